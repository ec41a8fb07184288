//! The keys of a baseline file.

use serde::{Deserialize, Serialize};

use super::record::Record;
use crate::run::CauseClass;
use crate::spec::Level;

/// The format version that is written.
pub(super) const SCHEMA: u32 = 3;

/// A baseline file, in YAML.
#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "a baseline")]
#[cfg_attr(test, schemars(rename = "Baseline"))]
pub(crate) struct BaselineFile {
    /// The format version: 3.
    pub(super) schema: u32,
    /// Whose results these are.
    #[serde(default)]
    pub(super) inspector: String,
    /// The level of the run; `should` if absent.
    pub(super) level: Option<Level>,
    /// The claims of the run, as `--claims` takes them. None may be dropped.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) claims: Option<String>,
    /// The processors of the run, if not all.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) processors: Vec<String>,
    /// The known failures, by their cause.
    #[serde(default)]
    pub(super) failures: Vec<Group>,
    /// The kinds of failure that `fuzz` is known to find, each as a rule and a symptom.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) fuzz: Vec<Group>,
    /// Groups with a reason whose cases fail no more. They decide nothing, and may be deleted.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) former: Vec<Group>,
    #[serde(default)]
    pub(super) record: Record,
}

/// Failures with one cause.
#[derive(Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields, expecting = "a group with `reason` and `cases`")]
pub(super) struct Group {
    /// Why they fail, in your words.
    pub reason: Option<String>,
    /// The class of the reason.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cause: Option<CauseClass>,
    /// What goes wrong, in the words of the run.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub summary: String,
    /// The IDs of some of its cases.
    pub cases: Vec<String>,
    /// How many further cases `record` gives it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub more: Option<usize>,
    /// Its number in `record`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<usize>,
}
