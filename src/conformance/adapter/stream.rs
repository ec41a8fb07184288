//! The stream transport: long-lived processes that answer a line with a line.

use std::ffi::OsStr;
use std::process::Command;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::child::{self, Output, Process};
use super::reply::Subject;
use super::scratch::{Scratch, ScratchFile, hide_path};
use super::{Error, Fault, Gravity, Inspector, Question, Reply, reply};
use crate::os::process::{Patience, Until};
use crate::outcome::{Hello, PROTOCOL, Request};

/// How many restarts in a row may fail before the inspector is given up.
const MAX_FAILED_STARTS: u32 = 5;
/// How long a process that is given up has to exit once its input is closed: time to write coverage data, say.
const GRACE: Duration = Duration::from_secs(1);
/// The longest wait for its exit at the end of a run. A sanitizer takes seconds to report a leak.
const LAST_GRACE: Duration = Duration::from_secs(10);
/// A program may leave the newline of a request unread.
const NEWLINE: u64 = 1;

/// A program that speaks the stream protocol. There is one process for each thread that asks, and a new one after
/// each fault.
pub(crate) struct Stream {
    command: Command,
    hello: Hello,
    timeout: Duration,
    idle: Mutex<Vec<Process>>,
    failed_starts: AtomicU32,
    scratch: Scratch,
}

impl Stream {
    /// Starts the program and asks who it is. It has `timeout` for each reply, this one included.
    pub fn start(command: Command, timeout: Duration) -> Result<Stream, Error> {
        let scratch = Scratch::new()?;
        let (process, hello) = greet(&command, timeout).map_err(|error| unstartable(&command, error))?;
        Ok(Stream { command, hello, timeout, idle: Mutex::new(vec![process]), failed_starts: 0.into(), scratch })
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Process>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Asks a process that has answered before, unless there is none or it is out of step. A stray line that was taken
    /// for this reply would shift all that follow.
    fn ask_idle(&self, request: &Request, patience: Patience) -> Result<Option<(Process, Output)>, Error> {
        let Some(mut process) = self.idle().pop() else { return Ok(None) };
        process.drain().map_err(Error::Io)?;
        if process.take_stdout().trim_ascii().is_empty() {
            let output = converse(&mut process, request, patience)?;
            // A line that comes before the request is read is no reply to it.
            if process.unread_input() <= NEWLINE {
                return Ok(Some((process, output)));
            }
        }
        child::dismiss(process, GRACE)?;
        Ok(None)
    }

    fn ask_fresh(&self, request: &Request, patience: Patience) -> Result<(Process, Output), Error> {
        match greet(&self.command, self.timeout) {
            Ok((mut process, _)) => {
                self.failed_starts.store(0, Ordering::Relaxed);
                let output = converse(&mut process, request, patience)?;
                Ok((process, output))
            }
            Err(error) if self.failed_starts.fetch_add(1, Ordering::Relaxed) < MAX_FAILED_STARTS => Err(match error {
                // It has not seen the case, so it has refused nothing.
                Error::Fault(fault) => Fault { gravity: Gravity::Fatal, ..fault }.into(),
                other => other,
            }),
            Err(error) => Err(unstartable(&self.command, error)),
        }
    }

    fn send(&self, request: &Request, subject: Subject) -> Result<Reply, Error> {
        let patience = Patience::for_input(self.timeout, subject.weight());
        let (process, output) = match self.ask_idle(request, patience)? {
            Some(answered) => answered,
            None => self.ask_fresh(request, patience)?,
        };
        match reply::outcome(&output, subject) {
            Ok(reply) => {
                self.idle().push(process);
                Ok(reply)
            }
            // The line may have been its last words.
            Err(fault) => child::dismiss(process, GRACE).and(Err(fault.into())),
        }
    }

    fn send_file(&self, file: ScratchFile, targets: &[String], device: Option<&str>) -> Result<Reply, Error> {
        let (path, targets, device) = (file.path.to_owned(), targets.to_vec(), device.map(str::to_owned));
        hide_path(self.send(&Request::Inspect { path, targets, device }, Subject::File(file.weight)), file.path)
    }

    /// Ends every process, and gives the first crash.
    fn dismiss_all(&self, patience: Duration) -> Result<(), Error> {
        let idle = std::mem::take(&mut *self.idle());
        // All wait at once, so that the time is spent once and not for each process.
        std::thread::scope(|scope| {
            let waits = Vec::from_iter(idle.into_iter().map(|it| scope.spawn(move || child::dismiss(it, patience))));
            waits.into_iter().flat_map(|wait| wait.join()).collect()
        })
    }
}

impl Inspector for Stream {
    fn hello(&self) -> Hello {
        self.hello.clone()
    }

    fn ask(&self, question: Question<'_>) -> Result<Reply, Error> {
        match question {
            Question::Parse { form, text } => self.send(&Request::Parse { form, text: text.to_owned() }, Subject::Id),
            Question::Inspect { bytes, targets, device, .. } => {
                self.scratch.with_file(bytes, |file| self.send_file(file, targets, device))
            }
            Question::Pick { bytes, device } => self.scratch.with_file(bytes, |ScratchFile { path, weight }| {
                let request = Request::Pick { path: path.to_owned(), device: device.to_owned() };
                hide_path(self.send(&request, Subject::Bundle(weight)), path)
            }),
            Question::Runs { target, device } => {
                self.send(&Request::Runs { target: target.to_owned(), device: device.to_owned() }, Subject::Pair)
            }
        }
    }

    fn ask_about(&self, file: ScratchFile<'_>) -> Result<Reply, Error> {
        self.send_file(file, &[], None)
    }

    fn finish(&self) -> Result<(), Error> {
        self.dismiss_all(self.timeout.clamp(GRACE, LAST_GRACE))
    }
}

impl Drop for Stream {
    fn drop(&mut self) {
        let _ = self.dismiss_all(GRACE);
    }
}

fn greet(command: &Command, timeout: Duration) -> Result<(Process, Hello), Error> {
    let mut process = child::spawn(&mut child::copy(command, OsStr::to_owned))?;
    let hello = reply::hello(&converse(&mut process, &Request::Hello { protocol: PROTOCOL }, timeout.into())?)?;
    Ok((process, hello))
}

/// Makes a fault in a greeting end the run.
fn unstartable(command: &Command, error: Error) -> Error {
    match error {
        Error::Fault(fault) => Error::Hello { program: child::program_name(command), fault },
        other => other,
    }
}

fn converse(process: &mut Process, request: &Request, patience: Patience) -> Result<Output, Error> {
    let mut line = serde_json::to_vec(request).map_err(|error| Error::Io(error.into()))?;
    line.push(b'\n');
    let output = child::exchange(process, &line, Until::Line, patience)?;
    if output.status.is_none() {
        return Ok(output);
    }
    let fault = output.ending();
    Err(Error::Fault(match fault.gravity {
        Gravity::Fatal => fault,
        _ if matches!(request, Request::Hello { .. }) => fault,
        // It has not seen the case, so it has refused nothing.
        _ if process.unread_input() > NEWLINE => {
            Fault { gravity: Gravity::Fatal, message: format!("{} before it read the request", fault.message), ..fault }
        }
        // On this transport a refusal is a reply, so any exit is as good as an uncaught exception.
        _ => Fault { gravity: Gravity::Death, ..fault },
    }))
}
