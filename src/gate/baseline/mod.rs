//! The gaps that a release is meant to have.

mod accept;
mod text;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::str::FromStr;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Verdict;
use crate::id::Device;
use crate::outcome::{Escaped, SCHEMA, check_schema, yaml};
use accept::{Audit, Gap};

/// The gaps that `check` accepts, each with its reason. It is read from YAML, and `Display` gives that text.
#[derive(Clone, Debug, Default)]
pub struct Baseline {
    entries: Vec<Entry>,
    text: String,
}

/// Why text is no baseline of gaps.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Escaped(.0))]
pub struct BaselineError(String);

/// A baseline for `check`, in YAML.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a baseline of gaps")]
#[schemars(rename = "Gaps")]
pub(crate) struct BaselineFile {
    /// The format version: 1.
    #[allow(dead_code, reason = "it is read before the rest")]
    schema: u32,
    /// The gaps that are accepted.
    gaps: Option<Vec<Entry>>,
}

/// Gaps with one reason. In each name, `*` stands for any characters.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a gap with `reason`, `paths` and `devices`")]
struct Entry {
    /// Why they are meant.
    reason: Option<String>,
    /// The files or sets, from the root of their package or from the directory that is named.
    paths: Vec<String>,
    /// The GPUs that lack code. Without any, it is the files' errors that are accepted.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    devices: Vec<String>,
    /// A kernel of each bundle that lacks code. Without `kernels` and `files`, all may lack it.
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
        yaml::check_limits(text).map_err(|error| BaselineError(error.to_string()))?;
        let failed = |error: yaml_serde::Error| BaselineError(error.to_string());
        match yaml_serde::from_str(text).map_err(failed)? {
            Version { claims: Some(_), .. } => {
                return Err(BaselineError("it is a baseline of cases, not of gaps".into()));
            }
            Version { schema, .. } => check_schema("it", schema, SCHEMA).map_err(BaselineError)?,
        }
        let mut entries = yaml_serde::from_str::<BaselineFile>(text).map_err(failed)?.gaps.unwrap_or_default();
        for (index, entry) in entries.iter_mut().enumerate() {
            entry.spell_devices().map_err(|fault| BaselineError(format!("gaps[{index}]: {fault}")))?;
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
    /// Checks it, and gives each device its canonical spelling. A family stands for its members.
    fn spell_devices(&mut self) -> Result<(), String> {
        if self.paths.is_empty() || self.devices.is_empty() && self.names().next().is_some() {
            return Err("a gap needs `paths`, and with `kernels` or `files` it needs `devices`".to_owned());
        }
        if !self.devices.is_empty() {
            let devices = super::devices(&self.devices.join(",")).map_err(|error| error.to_string())?;
            self.devices = devices.iter().map(Device::to_string).collect();
        }
        Ok(())
    }

    fn names(&self) -> impl Iterator<Item = &String> {
        self.kernels.iter().chain(&self.files)
    }
}

impl Baseline {
    /// The baseline that accepts the gaps of a verdict, and the containers that could not be read; never damage.
    ///
    /// It keeps the reasons and comments of `previous`, and what that says of devices which were not asked about.
    pub fn record(verdict: &Verdict, previous: Option<&Baseline>) -> Baseline {
        let previous = previous.cloned().unwrap_or_default();
        let audit = Audit::of(verdict, &previous.entries);
        let revise = |(entry, index): (&Entry, usize)| {
            let (standing, stale) = audit.standing(entry, index);
            (!stale.is_empty()).then(|| merge(standing, entry.reason.clone()))
        };
        let revisions = Vec::from_iter(previous.entries.iter().zip(0..).map(revise));
        text::rewrite(&previous, revisions, merge(audit.new_gaps.clone(), Some(String::new())))
    }
}

/// As few entries as say the same: one for all the devices of a path, and then for all the paths that are alike.
fn merge(gaps: Vec<Gap>, reason: Option<String>) -> Vec<Entry> {
    let mut devices_of: BTreeMap<Gap, Vec<String>> = BTreeMap::new();
    for mut gap in gaps {
        let device = gap.device.take();
        let devices = devices_of.entry(Gap { device: device.as_ref().map(|_| String::new()), ..gap }).or_default();
        devices.extend(device.filter(|device| !devices.contains(device)));
    }
    let mut paths_of: BTreeMap<Entry, BTreeSet<String>> = BTreeMap::new();
    for (Gap { path, kernels, files, .. }, devices) in devices_of {
        paths_of
            .entry(Entry { reason: reason.clone(), paths: Vec::new(), devices, kernels, files })
            .or_default()
            .insert(path);
    }
    paths_of.into_iter().map(|(entry, paths)| Entry { paths: paths.into_iter().collect(), ..entry }).collect()
}
