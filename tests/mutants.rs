//! The portable suite as the only test of `id` and `inspect`, for `scripts/mutants`.
//!
//! A mutant is rebuilt with the `inspect` feature alone, which is quick, and is judged by a runner that was built once
//! and is named by `GFXCONFORM`. So this program is both the test and, when the runner starts it, the inspector.

use std::io::{self, BufRead, Write};
use std::process::{Command, ExitCode};
use std::{env, error::Error, fs};

use gfxconform::outcome::{Claims, Hello, Request};
use gfxconform::{id, inspect};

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
        let reply = match serde_json::from_str(&line?)? {
            Request::Parse { form, text, .. } => serde_json::to_string(&id::outcome(form, &text)),
            Request::Inspect { path, targets, device, .. } => {
                let options = inspect::Options::for_request(&targets, device.as_deref())?;
                // Both entry points are under test.
                serde_json::to_string(&match device {
                    Some(_) => inspect::bytes(&fs::read(path)?, &options),
                    None => inspect::file(&path, &options)?,
                })
            }
            _ => serde_json::to_string(&Hello::new("mutant", "", Claims::every())),
        };
        io::stdout().write_all((reply? + "\n").as_bytes())?;
    }
    Ok(())
}
