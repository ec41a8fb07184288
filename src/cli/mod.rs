//! The command line: arguments and exit codes. Each subcommand has a file with its `Args` and its `run`.

mod check;
mod columns;
mod completions;
mod files;
mod id;
mod inspect;
mod limits;
mod selection;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

const AFTER_HELP: &str = "\
Examples:
  gfxconform run                             Judge the in-tree inspector
  gfxconform run --inspector llvm-readobj    Judge a known tool
  gfxconform run -- ./my-inspector {}        Judge your own

Exit codes:
  0  All is well
  1  The subject fell short
  2  The job could not be done";

/// The conformance suite for programs that read AMD GPU code objects and Clang offload bundles
#[derive(Parser)]
#[command(name = "gfxconform", version, after_help = AFTER_HELP, max_term_width = 120)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Inspect(inspect::Args),
    Check(check::Args),
    Id(id::Args),
    Completions(completions::Args),
}

impl Command {
    fn run(self) -> anyhow::Result<Exit> {
        match self {
            Command::Inspect(args) => inspect::run(args),
            Command::Check(args) => check::run(args),
            Command::Id(args) => id::run(args),
            Command::Completions(args) => completions::run(args),
        }
    }
}

/// How a job that could be done came out. One that could not is an error, and exits with 2.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Exit {
    Success = 0,
    FellShort = 1,
}

impl Exit {
    fn success_if(all_is_well: bool) -> Exit {
        if all_is_well { Exit::Success } else { Exit::FellShort }
    }
}

/// Buffered standard output that drops colours where they are not wanted. Flush it, so that a full disk is noticed.
///
/// JSON has no colours, and is written faster through a plain `BufWriter` on `io::stdout()`.
fn stdout() -> impl Write {
    BufWriter::new(anstream::stdout())
}

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    match Cli::parse().command.run() {
        Ok(exit) => ExitCode::from(exit as u8),
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            // With stderr gone too, the exit code is all that is left to say.
            let _ = writeln!(io::stderr(), "gfxconform: {error:#}");
            ExitCode::from(2)
        }
    }
}

/// Whether the reader of our output has had enough, as `head` does.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let from_io = error.downcast_ref::<io::Error>().map(io::Error::kind);
    let from_json = || error.downcast_ref::<serde_json::Error>()?.io_error_kind();
    from_io.or_else(from_json) == Some(io::ErrorKind::BrokenPipe)
}
