//! Running an inspector's process, with its misbehaviour put as faults.

use std::ops::RangeInclusive;
use std::process::{Command, ExitStatus};
use std::time::Duration;

use super::{Error, Fault, FaultKind, Gravity};
use crate::os::process::{Group, MAX_GROWTH, MAX_STDOUT, Stop, Until, exit_code};

/// How a shell reports that the command which it ran died of a signal.
const SIGNAL_CODES: RangeInclusive<i32> = 129..=192;

/// What a process printed during one exchange.
pub(super) struct Output {
    /// `None` while it runs.
    pub status: Option<ExitStatus>,
    pub stdout: Vec<u8>,
    pub stderr: String,
}

impl Output {
    /// The exit code, if it exited and was not killed.
    pub(super) fn code(&self) -> Option<i32> {
        self.status.and_then(exit_code)
    }

    pub(super) fn fault(&self, kind: FaultKind, message: impl Into<String>) -> Fault {
        Fault { stderr: self.stderr.clone(), ..Fault::new(kind, message) }
    }

    pub(super) fn crash(&self) -> Fault {
        let status = self.status.map(|status| status.to_string()).unwrap_or_default();
        // Whether a core was dumped depends on the machine, and not on the inspector.
        let fault = self.fault(FaultKind::Crash, format!("ended with {}", status.trim_end_matches(" (core dumped)")));
        let is_ordinary = self.code().is_some_and(|code| !SIGNAL_CODES.contains(&code));
        Fault { gravity: if is_ordinary { Gravity::Refusal } else { Gravity::Fatal }, ..fault }
    }
}

pub(super) fn program_name(command: &Command) -> String {
    command.get_program().to_string_lossy().into_owned()
}

/// A copy of a command's program, arguments, folder and added environment, with each argument passed through `map`.
pub(super) fn copy(command: &Command, map: impl FnMut(&std::ffi::OsStr) -> std::ffi::OsString) -> Command {
    let mut copy = Command::new(command.get_program());
    copy.args(command.get_args().map(map));
    for (name, value) in command.get_envs() {
        match value {
            Some(value) => copy.env(name, value),
            None => copy.env_remove(name),
        };
    }
    if let Some(folder) = command.get_current_dir() {
        copy.current_dir(folder);
    }
    copy
}

pub(super) fn spawn(command: &mut Command) -> Result<Group, Error> {
    Group::spawn(command).map_err(|error| Error::Start { program: program_name(command), error })
}

pub(super) fn exchange(group: &mut Group, input: &[u8], until: Until, timeout: Duration) -> Result<Output, Error> {
    let stop = group.exchange(input, until, timeout).map_err(Error::Io)?;
    let output = Output { status: None, stdout: group.take_stdout(), stderr: group.take_stderr() };
    let fault = match stop {
        Stop::Line => return Ok(output),
        Stop::Exited(status) => return Ok(Output { status: Some(status), ..output }),
        Stop::Interrupted => return Err(Error::Interrupted),
        Stop::TimedOut if until == Until::Line && !output.stdout.trim_ascii().is_empty() => {
            output.fault(FaultKind::Timeout, format!("did not end its line within {timeout:?}"))
        }
        Stop::TimedOut => output.fault(FaultKind::Timeout, format!("did not answer within {timeout:?}")),
        Stop::TooMuchMemory => {
            output.fault(FaultKind::Crash, format!("was killed for taking over {} GiB", MAX_GROWTH >> 30))
        }
        Stop::TooMuchOutput => output.fault(FaultKind::ProtocolError, format!("printed over {} MiB", MAX_STDOUT >> 20)),
    };
    Err(Fault { gravity: Gravity::Fatal, ..fault }.into())
}

/// Runs a command to its end.
pub(super) fn run(command: &mut Command, timeout: Duration) -> Result<Output, Error> {
    exchange(&mut spawn(command)?, &[], Until::Exit, timeout)
}
