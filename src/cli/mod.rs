//! The command line: arguments and exit codes. Each subcommand has a file with its `Args` and its `run`.

mod answers;
mod baseline;
mod check;
mod columns;
mod completions;
mod diff;
mod explain;
mod export;
mod extract;
mod files;
mod found;
mod fuzz;
mod gaps;
mod id;
mod in_tree;
mod init;
mod inspect;
mod inspector;
mod json;
mod kept;
mod kernels;
mod limits;
mod list;
mod output;
mod own_files;
mod release;
mod report;
mod run;
#[cfg(test)]
mod schemas;
mod scope;
mod selection;
mod serve;
mod shell;
mod steps;
mod tables;

use std::fmt::Display;
use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::outcome::Escaped;
use json::print_json;

const AFTER_HELP: &str = "\
Examples:
  gfxconform run                             Judge the in-tree inspector
  gfxconform run --inspector llvm-readobj    Judge a known tool
  gfxconform run -- ./my-inspector {}        Judge your own
  gfxconform init node --profile id-reader   Start an adapter for a library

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
    Init(init::Args),
    Run(Box<run::Args>),
    Fuzz(fuzz::Args),
    List(list::Args),
    Explain(explain::Args),
    Export(export::Args),
    Inspect(inspect::Args),
    Check(check::Args),
    Extract(extract::Args),
    Kernels(kernels::Args),
    Diff(diff::Args),
    Id(id::Args),
    Report(report::Args),
    Serve(serve::Args),
    Completions(completions::Args),
}

impl Command {
    fn run(self) -> anyhow::Result<Exit> {
        crate::os::signals::catch_file_size_limit()?;
        match self {
            Command::Init(args) => init::run(args),
            Command::Fuzz(args) => fuzz::run(args),
            Command::List(args) => list::run(args),
            Command::Explain(args) => explain::run(args),
            Command::Export(args) => export::run(args),
            Command::Inspect(args) => inspect::run(args),
            Command::Check(args) => check::run(args),
            Command::Extract(args) => extract::run(args),
            Command::Kernels(args) => kernels::run(args),
            Command::Diff(args) => diff::run(args),
            Command::Id(args) => id::run(args),
            Command::Run(args) => run::run(*args),
            Command::Report(args) => report::run(args),
            Command::Serve(args) => serve::run(args),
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
/// JSON must not pass through it, since it drops DEL from a string too.
fn stdout() -> impl Write {
    BufWriter::new(anstream::stdout())
}

/// Says something on standard error that does not stop the job.
fn warn(message: impl Display) {
    let _ = writeln!(io::stderr(), "gfxconform: warning: {message}");
}

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    let result = Cli::parse().command.run();
    // By now the command has ended its children and removed its scratch files.
    let _ = crate::os::interrupt::resume();
    match result {
        Ok(exit) => ExitCode::from(exit as u8),
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            let message = format!("{error:#}");
            let lines = Vec::from_iter(message.split('\n').map(|line| Escaped(line).to_string()));
            // With stderr gone too, the exit code is all that is left to say.
            let _ = writeln!(io::stderr(), "gfxconform: {}", lines.join("\n"));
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

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    #[test]
    fn each_command_says_what_it_does() {
        for command in super::Cli::command().get_subcommands() {
            assert!(command.get_about().is_some(), "{}", command.get_name());
        }
    }
}
