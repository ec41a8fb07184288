//! How the results of every job name an object, and a file that could not be read whole.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::gate::Unreadable;
use crate::gate::inventory::{InventoryFile, SEARCH_PATHS_LENGTH};
use crate::gate::ledger::{ErrorKind, ErrorScope};
use crate::outcome::{Escaped, FileStatus, Finding, Object, path_text, shortened};

/// Where an object lies, and whom it is for. It prints as its file, and is safe for a terminal.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Origin {
    /// The file on disk, which may be a package.
    pub path: String,
    /// The member of that package. One of a package inside it is `outer(inner)`.
    pub member: Option<String>,
    /// Its name inside that file: the member of an `ar` archive, the key of a kpack archive, or the name in an `.aks2`.
    pub key: Option<String>,
    /// The index of its bundle in the file.
    pub bundle: Option<u64>,
    /// Its entry ID; in an offload binary or a kpack archive, its target ID.
    pub entry: Option<String>,
    /// Where it starts in the file; null inside compressed data.
    pub offset: Option<u64>,
    /// Its target ID in canonical spelling; null if it names no processor.
    pub target: Option<String>,
}

/// A file that could not be read whole. It prints as one line, and is safe for a terminal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Problem {
    /// The file on disk, which may be a package.
    pub path: String,
    /// The member of that package.
    pub member: Option<String>,
    /// How much of it could be read; null if it could not be opened, or reading failed.
    pub status: Option<FileStatus>,
    /// The first thing that is wrong.
    pub message: String,
    /// In a comparison, why it is no failure: the baseline's reason, if it gives one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub accepted: Option<String>,
}

impl Origin {
    pub(super) fn of(object: &Object, file: &InventoryFile) -> Origin {
        Origin {
            path: path_text(&file.location.path).into_owned(),
            member: file.location.member(),
            key: object.member.clone(),
            bundle: object.bundle,
            entry: object.bundle_id.as_ref().or(object.declared.bundle.as_ref()).cloned(),
            offset: object.offset,
            target: object.target.as_ref().map(ToString::to_string),
        }
    }
}

impl Problem {
    pub(super) fn of_unreadable(Unreadable { path, error }: Unreadable) -> Problem {
        Problem { path, member: None, status: None, message: error, accepted: None }
    }

    /// There is one if the file has an error, or is a split library without its archives.
    pub(super) fn of_file(file: &InventoryFile) -> Option<Problem> {
        let (status, message) = if let Some((first, others)) = file.errors.split_first() {
            let is_of_launch = matches!(file.error_scope, Some(ErrorScope { kind: ErrorKind::Unlaunchable(_), .. }));
            let start = if is_of_launch { "a kernel cannot be launched: " } else { "" };
            (file.status, start.to_owned() + &describe_errors(first, others))
        } else {
            let paths = shortened(file.missing_archives.as_ref()?, SEARCH_PATHS_LENGTH);
            (FileStatus::Partial, format!("it is a split library, and no archive is at {paths}"))
        };
        let path = path_text(&file.location.path).into_owned();
        Some(Problem { path, member: file.location.member(), status: Some(status), message, accepted: None })
    }
}

fn describe_errors(Finding { rule, offset, message, .. }: &Finding, others: &[Finding]) -> String {
    let mut text = match offset {
        Some(offset) => format!("{rule} at {offset:#x}: {message}"),
        None => format!("{rule}: {message}"),
    };
    if !others.is_empty() {
        text += &format!(" (and {} more)", Finding::total(others));
    }
    text
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Escaped(&self.path).fmt(f)?;
        for name in self.member.iter().chain(&self.key) {
            write!(f, "({})", Escaped(name))?;
        }
        Ok(())
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Escaped(&self.path).fmt(f)?;
        if let Some(member) = &self.member {
            write!(f, "({})", Escaped(member))?;
        }
        if let Some(status) = self.status {
            write!(f, ": {status}")?;
        }
        write!(f, ": {}", Escaped(&self.message))
    }
}
