//! One question to a tool, which may take several of its commands.

use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::{Translated, Version};
use crate::adapter::{Error, Fault, Invocations, Reply, child};
use crate::os::process::Patience;
use crate::outcome::{Claims, FileStatus, Hex};

/// The fixture's name in the job's folder.
pub(crate) const FILE: &str = "FILE";
/// How many of its commands a job remembers. A bundle may take one for each of a thousand entries.
const MAX_INVOCATIONS: usize = 12;

/// Whether LLVM says that this is a file of another kind, such as a host entry. That does not mean damage.
fn is_of_another_kind(stderr: &str) -> bool {
    ["not recognized as a valid object file", "bitcode files are not supported"]
        .iter()
        .any(|words| stderr.contains(words))
}

/// What a translator has to hand.
pub(super) struct Job<'a> {
    pub version: Version,
    pub folder: &'a Path,
    pub claims: Claims,
    /// The device, or the ID to parse.
    pub target_id: Option<&'a str>,
    translated: &'a Translated,
    patience: Patience,
    /// The tool's first complaint.
    stderr: String,
    invocations: Invocations,
}

/// What a command printed.
pub(super) struct Printed {
    pub succeeded: bool,
    pub stdout: String,
    pub stderr: String,
}

impl<'a> Job<'a> {
    pub(super) fn new(
        translated: &'a Translated,
        folder: &'a Path,
        target_id: Option<&'a str>,
        patience: Patience,
    ) -> Job<'a> {
        let Translated { version, claims, .. } = *translated;
        Job { version, folder, claims, target_id, translated, patience, stderr: String::new(), invocations: Vec::new() }
    }

    /// Runs a tool whose arguments are the same for every case.
    pub(super) fn run_as_usual(&mut self) -> Result<Printed, Error> {
        self.run(&self.translated.tool.translator.usage.concat())
    }

    /// Runs the tool. These tools refuse a file with any ordinary exit code.
    pub(super) fn run(&mut self, arguments: &[&str]) -> Result<Printed, Error> {
        // The last one is always kept, since a crash ends the job.
        self.invocations.truncate(MAX_INVOCATIONS - 1);
        self.invocations.push(self.translated.tool.invocation(arguments));
        self.invocations.dedup();
        let mut command = Command::new(&self.translated.program);
        command.args(arguments).current_dir(self.folder).env("LC_ALL", "C");
        // Symbolizing a crash takes seconds.
        command.env("LLVM_DISABLE_SYMBOLIZATION", "1");
        let output = child::run(&mut command, self.patience)?;
        if output.has_died_of_panic() {
            return Err(output.ending().into());
        }
        if self.stderr.is_empty() && !is_of_another_kind(&output.stderr) {
            self.stderr.clone_from(&output.stderr);
        }
        let stdout = String::from_utf8_lossy(&output.stdout).into_owned();
        Ok(Printed { succeeded: output.code() == Some(0), stdout, stderr: output.stderr })
    }

    /// Adds what was run to a translator's outcome or fault.
    pub(super) fn conclude(self, outcome: Result<Value, Error>) -> Result<Reply, Error> {
        let Job { stderr, invocations, .. } = self;
        match outcome {
            Ok(outcome) => Ok(Reply { outcome, stderr, invocations }),
            Err(Error::Fault(fault)) => Err(Fault { invocations, ..fault }.into()),
            Err(error) => Err(error),
        }
    }
}

impl Printed {
    /// Whether the tool failed or warned.
    pub(super) fn complained(&self) -> bool {
        (!self.succeeded || !self.stderr.is_empty()) && !is_of_another_kind(&self.stderr)
    }

    /// What follows `label` on the first line that starts with it.
    pub(super) fn field(&self, label: &str) -> Option<&str> {
        self.stdout.lines().find_map(|line| line.trim_start().strip_prefix(label)).map(str::trim)
    }
}

/// An entry, with the bytes that the tool extracted for it, if any.
pub(super) fn extracted_entry(id: &str, payload: Option<&[u8]>) -> Value {
    json!({"bundle_id": id, "size": payload.map(<[u8]>::len), "sha256": payload.map(sha256)})
}

pub(super) fn sha256(payload: &[u8]) -> String {
    Hex(&Sha256::digest(payload)).to_string()
}

/// Reads `hipv4-amdgcn-amd-amdhsa--gfx906   file://FILE#offset=8192&size=2976`, as ROCm's and LLVM's listers print.
pub(super) fn entry_with_uri(line: &str) -> Option<Value> {
    let (id, uri) = line.rsplit_once("file://")?;
    let offset = uri.split_once("#offset=").and_then(|(_, rest)| rest.split('&').next()?.parse::<u64>().ok());
    Some(json!({"bundle_id": id.trim_matches([' ', '\t']), "offset": offset}))
}

/// A tool's way to give a status is to list things, or not, and to complain, or not.
pub(super) fn file_status(has_listed: bool, has_complained: bool) -> FileStatus {
    match (has_listed, has_complained) {
        (true, false) => FileStatus::Complete,
        (true, true) => FileStatus::Partial,
        (false, false) => FileStatus::NoCode,
        (false, true) => FileStatus::Malformed,
    }
}
