//! The gaps that a release is meant to have, as a YAML file that people edit.
//!
//! This file parses it into entries. `audit` holds gaps against them, through `clauses`, and `accept` does so for a
//! verdict. `record` works out the entries that accept what is left, and `text` writes those without losing what a
//! person wrote.

mod accept;
pub(crate) mod audit;
mod clauses;
mod patterns;
mod record;
mod text;

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::id::Device;
use crate::outcome::{Escaped, SCHEMA};
use crate::store::{check_schema, yaml};

/// The gaps that `check` accepts and the losses that `diff` does, each with its reason.
///
/// It is read from YAML, and `Display` gives that text.
#[derive(Clone, Debug, Default)]
pub struct Baseline {
    entries: Vec<Entry>,
    /// The YAML that has these entries, with its comments.
    text: String,
}

/// Why text is no baseline of gaps.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Escaped(.0))]
pub struct BaselineError(String);

impl BaselineError {
    fn new(cause: impl ToString) -> BaselineError {
        BaselineError(cause.to_string())
    }
}

/// A baseline for `check` and `diff`, in YAML.
#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "a baseline of gaps")]
#[cfg_attr(test, schemars(rename = "Gaps"))]
pub(crate) struct BaselineFile {
    /// The format version: 1.
    #[allow(dead_code, reason = "it is read before the rest")]
    schema: u32,
    /// The gaps that are accepted.
    gaps: Option<Vec<Entry>>,
}

/// Gaps with one reason. In each name, `*` stands for any characters.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "a gap with `reason`, `paths` and `devices`")]
struct Entry {
    /// Why they are meant.
    reason: Option<String>,
    /// Whether it is about a loss since an earlier build. `check` then passes over it, and without `devices` it is for all.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    lost: bool,
    /// The files or sets, from the root of their package or from the directory that is named.
    paths: Vec<String>,
    /// The GPUs that lack code. Without any, it is the files' errors that are accepted.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    devices: Vec<String>,
    /// A kernel of each bundle that lacks code; without `devices`, each kernel that cannot be launched. Without
    /// `kernels` and `files`, all may lack code.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    kernels: Vec<String>,
    /// The files of a set that are missing, or do not load.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    files: Vec<String>,
}

impl FromStr for Baseline {
    type Err = BaselineError;

    fn from_str(text: &str) -> Result<Baseline, BaselineError> {
        /// Read first, since another version may have other fields.
        #[derive(Deserialize)]
        #[serde(expecting = "a baseline of gaps")]
        struct Version {
            schema: u32,
            claims: Option<serde::de::IgnoredAny>,
        }

        let text = text.trim_start_matches('\u{feff}');
        let document = yaml::Document::new(text).map_err(BaselineError::new)?;
        let version: Version = document.read().map_err(BaselineError::new)?;
        // Both kinds of baseline are YAML with a `schema`, so they are easily mixed up.
        if version.claims.is_some() {
            return Err(BaselineError::new("it is a baseline of cases, not of gaps"));
        }
        check_schema("it", version.schema, SCHEMA).map_err(BaselineError)?;
        let file: BaselineFile = document.read().map_err(BaselineError::new)?;
        let mut entries = file.gaps.unwrap_or_default();
        for (index, entry) in entries.iter_mut().enumerate() {
            entry.normalize().map_err(|fault| BaselineError(format!("gaps[{index}]: {fault}")))?;
        }
        Ok(Baseline { entries, text: text.to_owned() })
    }
}

impl fmt::Display for Baseline {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl Entry {
    /// Checks the entry, gives each device its canonical spelling, and replaces each family with its members.
    fn normalize(&mut self) -> Result<(), String> {
        if self.paths.is_empty() || self.devices.is_empty() && !self.files.is_empty() && !self.lost {
            return Err("a gap needs `paths`, and with `files` it needs `devices`".to_owned());
        }
        if !self.devices.is_empty() {
            let devices = super::devices(&self.devices.join(",")).map_err(|error| error.to_string())?;
            self.devices = devices.iter().map(Device::to_string).collect();
        }
        Ok(())
    }

    /// The kernels and files that it lists.
    fn names(&self) -> impl Iterator<Item = &String> {
        self.kernels.iter().chain(&self.files)
    }

    /// Whether it accepts only some parts of its paths.
    fn has_names(&self) -> bool {
        self.names().next().is_some()
    }
}
