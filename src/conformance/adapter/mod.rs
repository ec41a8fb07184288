//! Ways to reach an inspector: a closure in this process, a program, a known tool behind a translator, or a file of
//! its replies.

#[cfg(feature = "cli")]
pub(crate) mod answers;
mod child;
mod footprint;
mod in_process;
mod members;
mod per_file;
mod reply;
mod scratch;
mod stderr;
mod stream;
#[cfg(feature = "cli")]
pub(crate) mod tools;

use std::io;

use serde::{Deserialize, Serialize};
use serde_json::Value;

pub use in_process::InProcess;
pub(crate) use per_file::PerFile;
pub(crate) use reply::is_word_field;
pub use scratch::ScratchFile;
pub(crate) use stream::Stream;

pub(crate) use crate::os::interrupt::interrupted;
pub use crate::outcome::Question;
use crate::outcome::{Claim, ClaimList, Claims, Escaped, Hello, words};

/// Something that the suite can judge. It is asked from several threads at once.
pub trait Inspector: Sync {
    /// Its name, version and claims.
    fn hello(&self) -> Hello;

    /// Asks one question. After an [`Error::Fault`] it must be ready for the next.
    fn ask(&self, question: Question<'_>) -> Result<Reply, Error>;

    /// As [`Inspector::ask`], with the ID that the question has in an export. Only a record of replies has a use for it,
    /// and a twin's takes building two fixtures, so it is given on demand.
    #[doc(hidden)]
    fn ask_by_id(&self, _id: &dyn Fn() -> String, question: Question<'_>) -> Result<Reply, Error> {
        self.ask(question)
    }

    /// As [`Inspector::ask`] about a file that is on disk already, and may be too large to hold.
    #[doc(hidden)]
    fn ask_about(&self, file: ScratchFile<'_>) -> Result<Reply, Error> {
        let bytes = std::fs::read(file.path).map_err(Error::Io)?;
        self.ask(Question::Inspect { bytes: &bytes, targets: &[], device: None })
    }

    /// Says that no further question will come. An [`Error::Fault`] is a crash on the way out, and fails the run.
    fn finish(&self) -> Result<(), Error> {
        Ok(())
    }
}

/// The list of claims in a hello. An empty word, as a last comma leaves in the libraries, is passed over.
pub(crate) fn claim_list(hello: &Hello) -> Result<ClaimList, Error> {
    ClaimList::parse(hello.claims.iter().filter(|word| !word.trim().is_empty())).map_err(Error::UnknownClaim)
}

/// An inspector's answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reply {
    /// The outcome as JSON, where a missing field can be told from a null one.
    pub outcome: Value,
    /// The end of what it wrote to standard error meanwhile; shown if the case fails.
    pub stderr: String,
    pub(crate) invocations: Invocations,
}

/// The words of each command that a known tool was given for one question.
pub(crate) type Invocations = Vec<Vec<std::ffi::OsString>>;

impl From<Value> for Reply {
    fn from(outcome: Value) -> Reply {
        Reply { outcome, stderr: String::new(), invocations: Vec::new() }
    }
}

words! {
    /// How an inspector failed to answer.
    pub enum FaultKind {
        /// It panicked, was killed, or exited.
        Crash,
        /// It took too long.
        Timeout,
        /// What it printed is no outcome.
        ProtocolError,
    }
}

/// A failure to answer, which costs one case.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[error("{}{}", Escaped(message), quote_stderr(stderr))]
#[non_exhaustive]
pub struct Fault {
    /// What sort it is.
    pub kind: FaultKind,
    /// What happened.
    pub message: String,
    /// The end of standard error. A report keeps it with the case.
    #[serde(skip)]
    pub stderr: String,
    #[serde(skip)]
    pub(crate) gravity: Gravity,
    #[serde(skip)]
    pub(crate) invocations: Invocations,
}

/// When a fault fails its case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Gravity {
    /// An ordinary exit, which is a refusal of the input: where that is a wrong answer.
    Refusal,
    /// An uncaught exception: as a refusal, and always if the claims promise an answer.
    Death,
    /// Output that is no outcome: where there is a wrong answer at all.
    Garbled,
    /// A signal, a panic, a sanitizer's report, a broken adapter, a hang, or memory or output without end: always.
    #[default]
    Fatal,
}

impl Fault {
    /// A fault with nothing on standard error.
    pub fn new(kind: FaultKind, message: impl Into<String>) -> Fault {
        let gravity = if kind == FaultKind::ProtocolError { Gravity::Garbled } else { Gravity::Fatal };
        Fault { kind, message: message.into(), stderr: String::new(), gravity, invocations: Vec::new() }
    }

    /// Whether it is an ordinary exit, by which a program refuses its input.
    pub(crate) fn is_refusal(&self) -> bool {
        matches!(self.gravity, Gravity::Refusal | Gravity::Death)
    }

    /// Whether it fails its case under these claims even where no answer would be wrong.
    pub(crate) fn is_fatal(&self, claims: Claims) -> bool {
        self.gravity == Gravity::Fatal
            || self.gravity == Gravity::Death && claims.meets([Claim::Status, Claim::Recovers])
    }

    /// Its kind, with an ordinary exit told from a crash.
    pub(crate) fn name(&self) -> String {
        if self.is_refusal() { "exit".to_owned() } else { self.kind.to_string() }
    }
}

fn quote_stderr(stderr: &str) -> String {
    stderr.lines().map(|line| format!("\n  stderr: {}", Escaped(line))).collect()
}

/// Why there is no reply. All but a [`Fault`] end a run.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The inspector failed on this question.
    #[error(transparent)]
    Fault(#[from] Fault),
    /// The program could not be started.
    #[error("cannot start `{}`: {error}", Escaped(program))]
    #[non_exhaustive]
    Start {
        /// The program.
        program: String,
        /// The system's reason.
        error: io::Error,
    },
    /// The program started, and did not say who it is.
    #[error("`{}` did not answer hello: {fault}", Escaped(program))]
    #[non_exhaustive]
    Hello {
        /// The program.
        program: String,
        /// What it did instead.
        fault: Fault,
    },
    /// The transport cannot carry this question, so the claims are too wide.
    #[error("this inspector is only given files, so it cannot be judged on selections, devices or IDs; claim less")]
    FilesOnly,
    /// A scratch file or a pipe failed.
    #[error("cannot hand a case to the inspector: {0}")]
    Io(io::Error),
    /// This process was asked to stop.
    #[error("interrupted")]
    Interrupted,
    /// Its hello has a word that names no claim or no processor, so what was meant would go unchecked.
    #[error("in the inspector's hello, {0}")]
    UnknownClaim(String),
}
