//! The portable suite as the only test of `id` and `inspect`, for `scripts/mutants`.
//!
//! A mutant is rebuilt with the `inspect` feature alone, which is quick, and is judged by a runner that was built once
//! and is named by `GFXCONFORM`. So this program is both the test and, when the runner starts it, the inspector.

use std::io::{self, BufRead, Write};
use std::process::{Command, ExitCode};
use std::{env, error::Error, fs};

use gfxconform::inspect;
use gfxconform::outcome::{Question, Request};

fn main() -> Result<ExitCode, Box<dyn Error>> {
    if env::args().nth(1).as_deref() == Some("serve") {
        return serve().map(|()| ExitCode::SUCCESS);
    }
    let runner = env::var_os("GFXCONFORM").ok_or("run this through scripts/mutants")?;
    let mut command = Command::new(runner);
    command.args(["run", "--fail-fast", "--jobs", "1", "--"]).arg(env::current_exe()?).arg("serve");
    Ok(if command.status()?.success() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn serve() -> Result<(), Box<dyn Error>> {
    for line in io::stdin().lock().lines() {
        let request: Request = serde_json::from_str(&line?)?;
        let answer = match &request {
            // Reading from memory is under test as well as reading a file.
            Request::Inspect { path, device: Some(_), .. } => {
                inspect::answer(Question::new(&request, &fs::read(path)?).ok_or("no question")?)
            }
            _ => inspect::answer_request(&request),
        };
        let reply = serde_json::to_string(&answer);
        io::stdout().write_all((reply? + "\n").as_bytes())?;
    }
    Ok(())
}
