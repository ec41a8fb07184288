//! Running an inspector's process, with its misbehaviour put as faults.

use std::env;
use std::ffi::OsString;
use std::ops::RangeInclusive;
use std::process::{Command, ExitStatus};
use std::time::Duration;

use super::stderr::{Sign, Stderr, StderrWatch};
use super::{Error, Fault, FaultKind, Gravity};
use crate::os::process::{Group, Patience, Stop, Until, exit_code};

/// The exit codes that no program chooses in order to refuse its input.
const CRASH_CODES: [RangeInclusive<i32>; 4] = [
    101..=101, // A panic in Rust.
    124..=124, // `timeout` has ended its command.
    126..=127, // A shell or the loader could not start a program.
    129..=192, // A shell's command died of a signal.
];

/// These make a sanitizer's finding a signal, which is seen even if its report goes to a file or a wrapper drops it.
const SANITIZER_OPTIONS: [&str; 5] = ["ASAN_OPTIONS", "LSAN_OPTIONS", "MSAN_OPTIONS", "TSAN_OPTIONS", "UBSAN_OPTIONS"];
const ABORT_ON_FINDING: &str = "halt_on_error=1:abort_on_error=1:";

pub(super) type Process = Group<StderrWatch>;

/// What a process printed during one exchange.
pub(super) struct Output {
    /// `None` while it runs.
    pub status: Option<ExitStatus>,
    pub stdout: Vec<u8>,
    pub stderr: String,
    sign: Option<(Sign, String)>,
}

impl Output {
    /// The exit code, if it exited and was not killed.
    pub(super) fn code(&self) -> Option<i32> {
        self.status.and_then(exit_code)
    }

    pub(super) fn fault(&self, kind: FaultKind, message: impl Into<String>) -> Fault {
        Fault { stderr: self.stderr.clone(), ..Fault::new(kind, message) }
    }

    /// Whether standard error has this sign, or a graver one.
    pub(super) fn shows(&self, sign: Sign) -> bool {
        self.sign.as_ref().is_some_and(|(found, _)| *found <= sign)
    }

    /// Whether it has crashed, whatever it has answered.
    fn has_crashed(&self) -> bool {
        let is_crash_code = |code| CRASH_CODES.iter().any(|codes| codes.contains(&code));
        self.shows(Sign::Sanitizer) || self.status.is_some() && self.code().is_none_or(is_crash_code)
    }

    /// Whether it has reported a panic, and not gone on to succeed.
    pub(super) fn has_died_of_panic(&self) -> bool {
        self.code() != Some(0) && self.shows(Sign::Panic)
    }

    /// The fault of a process that has crashed, or has ended without an answer.
    pub(super) fn ending(&self) -> Fault {
        let gravity = if self.has_crashed() || self.shows(Sign::Panic) {
            Gravity::Fatal
        } else if self.shows(Sign::StackTrace) {
            Gravity::Death
        } else {
            Gravity::Refusal
        };
        let mut message = match self.status {
            // Whether a core was dumped depends on the machine, and not on the inspector.
            Some(status) => format!("ended with {}", status.to_string().trim_end_matches(" (core dumped)")),
            None => "went on".to_owned(),
        };
        if let Some((_, line)) = self.sign.as_ref().filter(|_| self.shows(Sign::Panic)) {
            message += &format!(" after `{line}`");
        }
        Fault { gravity, ..self.fault(FaultKind::Crash, message) }
    }
}

pub(super) fn program_name(command: &Command) -> String {
    command.get_program().to_string_lossy().into_owned()
}

/// A copy of a command's program, arguments, folder and added environment, with each argument passed through `map`.
pub(super) fn copy(command: &Command, map: impl FnMut(&std::ffi::OsStr) -> OsString) -> Command {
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

pub(super) fn spawn(command: &mut Command) -> Result<Process, Error> {
    for name in SANITIZER_OPTIONS {
        let given = match command.get_envs().find(|(key, _)| *key == name) {
            Some((_, value)) => value.map(OsString::from),
            None => env::var_os(name),
        };
        // The last setting counts, so the user's own do.
        command.env(name, OsString::from_iter([ABORT_ON_FINDING.into(), given.unwrap_or_default()]));
    }
    Group::spawn(command).map_err(|error| Error::Start { program: program_name(command), error })
}

/// A crash is a fault here, so that no caller can take it for an answer or a refusal.
pub(super) fn exchange(process: &mut Process, input: &[u8], until: Until, patience: Patience) -> Result<Output, Error> {
    let (stop, timeout) = (process.exchange(input, until, patience).map_err(Error::Io)?, patience.time);
    let status = if let Stop::Exited(status) = stop { Some(status) } else { None };
    let Stderr { tail, sign } = process.take_stderr().finish();
    let output = Output { status, stdout: process.take_stdout(), stderr: tail, sign };
    let fault = match stop {
        Stop::Interrupted => return Err(Error::Interrupted),
        _ if output.has_crashed() => output.ending(),
        Stop::Line | Stop::Exited(_) => return Ok(output),
        Stop::TimedOut if until == Until::Line && !output.stdout.trim_ascii().is_empty() => {
            output.fault(FaultKind::Timeout, format!("did not end its line within {timeout:?}"))
        }
        Stop::TimedOut => output.fault(FaultKind::Timeout, format!("did not answer within {timeout:?}")),
        Stop::TooMuchMemory => {
            output.fault(FaultKind::Crash, format!("was killed for taking over {} GiB", patience.growth >> 30))
        }
        Stop::TooMuchOutput => {
            output.fault(FaultKind::ProtocolError, format!("printed over {} MiB", patience.output >> 20))
        }
    };
    Err(Fault { gravity: Gravity::Fatal, ..fault }.into())
}

/// Runs a command to its end.
pub(super) fn run(command: &mut Command, patience: Patience) -> Result<Output, Error> {
    exchange(&mut spawn(command)?, &[], Until::Exit, patience)
}

/// Closes the input of a process, and gives it so long to end. The error is its crash, if it crashes then.
pub(super) fn dismiss(mut process: Process, patience: Duration) -> Result<(), Error> {
    match exchange(&mut process, &[], Until::Exit, patience.into()) {
        Ok(output) if output.has_died_of_panic() => Err(output.ending().into()),
        // It owes no further answer, so only a crash counts.
        Err(Error::Fault(fault)) if fault.kind != FaultKind::Crash => Ok(()),
        result => result.map(drop),
    }
}
