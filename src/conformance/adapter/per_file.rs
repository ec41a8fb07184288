//! The per-file transport: one process for each fixture.

use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use super::reply::Subject;
use super::scratch::{Scratch, ScratchFile, hide_path};
use super::stderr::Sign;
use super::{Error, Inspector, Question, Reply, child, reply};
use crate::os::process::Patience;
use crate::outcome::{Claim, ClaimGroup, Claims, Hello};

/// A command that is run once for each fixture and prints one outcome.
pub(crate) struct PerFile {
    command: Command,
    hello: Hello,
    timeout: Duration,
    scratch: Scratch,
}

impl PerFile {
    /// An inspector whose argument `{}`, or `--option={}`, stands for the fixture. It exits with 0 or 1.
    pub fn new(command: Command, hello: Hello, timeout: Duration) -> Result<PerFile, Error> {
        Ok(PerFile { command, hello, timeout, scratch: Scratch::new()? })
    }

    /// What a command is taken to claim if nothing says otherwise: `inspect`, and the groups of containers, versions and
    /// fields.
    pub fn claims() -> Claims {
        let groups = [ClaimGroup::Containers, ClaimGroup::Versions, ClaimGroup::Fields];
        Claims::from_iter(groups) | Claim::Inspect
    }

    /// What precedes the path, if this argument stands for the fixture.
    pub(crate) fn placeholder(argument: &OsStr) -> Option<&str> {
        let prefix = argument.to_str()?.strip_suffix("{}")?;
        (prefix.is_empty() || (prefix.starts_with('-') && prefix.ends_with('='))).then_some(prefix)
    }

    fn command_for(&self, path: &Path) -> Command {
        child::copy(&self.command, |argument| match PerFile::placeholder(argument) {
            Some(prefix) => OsString::from_iter([prefix.as_ref(), path.as_os_str()]),
            None => argument.to_owned(),
        })
    }

    fn run_on(&self, ScratchFile { path, weight }: ScratchFile) -> Result<Reply, Error> {
        let output = child::run(&mut self.command_for(path), Patience::for_input(self.timeout, weight))?;
        let has_outcome = match output.code() {
            Some(0) => true,
            // An error also exits with 1, and prints no outcome.
            Some(1) => output.stdout.contains(&b'{'),
            _ => false,
        };
        if !has_outcome {
            return Err(output.ending().into());
        }
        match reply::outcome(&output, Subject::File(weight)) {
            // It died while it printed, or in front of a pipe that hides its exit code.
            Err(_) if output.shows(Sign::StackTrace) => Err(output.ending().into()),
            reply => Ok(reply?),
        }
    }
}

impl Inspector for PerFile {
    fn hello(&self) -> Hello {
        self.hello.clone()
    }

    fn ask(&self, question: Question<'_>) -> Result<Reply, Error> {
        let Question::Inspect { bytes, targets: [], device: None, .. } = question else { return Err(Error::FilesOnly) };
        self.scratch.with_file(bytes, |file| self.ask_about(file))
    }

    fn ask_about(&self, file: ScratchFile<'_>) -> Result<Reply, Error> {
        hide_path(self.run_on(file), file.path)
    }
}
