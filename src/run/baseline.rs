//! Baselines: what an inspector did before, so that only a change fails a run.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{fmt, fs};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{CaseResult, Cause, Change, ChangeKind, Report};
use crate::outcome::{Claims, Escaped, SCHEMA};
use crate::spec::{Level, Rule};
use crate::suite::Suite;

const HEADER: &str = "\
# A gfxconform baseline. Give a group of failures a `reason`, and a `cause` of wrong, older or by-design; move cases
# between groups as you like. `--write-baseline` keeps these, and drops comments.
";

/// Which cases an inspector passed and which it failed, with a reason for each group of failures.
///
/// `Display` gives the file's text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Baseline {
    inspector: String,
    level: Level,
    claims: Claims,
    failures: BTreeMap<String, Label>,
    passed: BTreeSet<String>,
}

/// What a group of failures has in common.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Label {
    cause: Option<Cause>,
    reason: String,
    rule: Option<Rule>,
}

/// A baseline file, in YAML.
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a baseline")]
#[schemars(rename = "Baseline")]
pub(crate) struct BaselineFile {
    /// The format version: 1.
    schema: u32,
    /// Whose results these are; for the reader only.
    #[serde(default)]
    inspector: String,
    /// The level of the run; `should` if absent.
    level: Option<Level>,
    /// The claims of the run, none of which may be dropped.
    #[serde(default)]
    claims: Claims,
    /// The cases that are known to fail.
    #[serde(default)]
    failures: Vec<Group>,
    /// The cases that passed, and so must not become skipped.
    #[serde(default)]
    passed: Vec<String>,
}

/// Failures with one reason.
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a group with `reason` and `cases`")]
struct Group {
    /// Why they fail.
    #[serde(default)]
    reason: Option<String>,
    /// The class of the reason.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    cause: Option<Cause>,
    /// The rule that they broke when they were first written down.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    rule: Option<Rule>,
    /// Their IDs.
    cases: Vec<String>,
}

/// A baseline file that cannot be used.
#[derive(Debug, thiserror::Error)]
#[error("baseline {}: {}", Escaped(&path.to_string_lossy()), Escaped(message))]
pub struct BaselineError {
    path: PathBuf,
    message: String,
}

impl Baseline {
    /// Reads a baseline file.
    pub fn load(path: &Path) -> Result<Baseline, BaselineError> {
        let text = fs::read_to_string(path).map_err(|error| error.to_string());
        text.and_then(|text| Baseline::parse(&text)).map_err(|message| BaselineError { path: path.into(), message })
    }

    fn parse(text: &str) -> Result<Baseline, String> {
        /// Read first, since another version may have other fields.
        #[derive(Deserialize)]
        #[serde(expecting = "a baseline")]
        struct Version {
            schema: u32,
        }

        let text = text.trim_start_matches('\u{feff}');
        let Version { schema } = yaml_serde::from_str(text).map_err(|error| error.to_string())?;
        if schema != SCHEMA {
            return Err(format!("it has schema {schema}, and this release reads {SCHEMA}"));
        }
        let file: BaselineFile = yaml_serde::from_str(text).map_err(|error| error.to_string())?;
        let mut failures = BTreeMap::new();
        for Group { reason, cause, rule, cases } in file.failures {
            let label = Label { cause, reason: reason.unwrap_or_default(), rule };
            for id in cases {
                if failures.insert(id.clone(), label.clone()).is_some_and(|other| other != label) {
                    return Err(format!("{id} is in two groups of failures; keep it in one"));
                }
            }
        }
        Ok(Baseline {
            inspector: file.inspector,
            level: file.level.unwrap_or(Level::Should),
            claims: file.claims,
            passed: file.passed.into_iter().filter(|id| !failures.contains_key(id)).collect(),
            failures,
        })
    }

    /// The baseline that accepts `report`. From `previous` it keeps the reasons, and the cases of `suite` that were
    /// not run.
    pub fn record(report: &Report, suite: &Suite, previous: Option<&Baseline>) -> Baseline {
        let (mut failures, mut passed) =
            previous.map(|old| (old.failures.clone(), old.passed.clone())).unwrap_or_default();
        failures.retain(|id, _| suite.case(id).is_some());
        passed.retain(|id| suite.case(id).is_some());
        for case in &report.cases {
            let label = failures.remove(&case.id);
            passed.remove(&case.id);
            if case.result.is_failure() {
                let unexplained = Label { cause: None, reason: String::new(), rule: case.blamed() };
                failures.insert(case.id.clone(), label.unwrap_or(unexplained));
            } else if case.result == CaseResult::Passed {
                passed.insert(case.id.clone());
            }
        }
        let inspector = report.inspector.title();
        Baseline { inspector, level: report.level, claims: report.inspector.claims, failures, passed }
    }

    /// The level that it was written at.
    pub fn level(&self) -> Level {
        self.level
    }

    pub(super) fn lists(&self, id: &str) -> bool {
        self.failures.contains_key(id)
    }

    /// Marks the known failures of `report`, and lists its departures.
    pub(crate) fn apply(&self, report: &mut Report, suite: &Suite) {
        // A case that fails only a `should` rule passes at `must` without being mended.
        let is_as_strict = report.level >= self.level;
        let mut changes = Vec::new();
        for case in &mut report.cases {
            let (label, has_passed) = (self.failures.get(&case.id), self.passed.contains(&case.id));
            let unclaimed = suite.case(&case.id).map(|case| case.needs() - self.claims).unwrap_or_default();
            let kind = match (case.result, label) {
                (CaseResult::Passed, _) => (label.is_some() && is_as_strict).then_some(ChangeKind::NowPasses),
                (CaseResult::Skipped, _) => (label.is_some() || has_passed).then_some(ChangeKind::NowSkipped),
                (_, None) if has_passed => Some(ChangeKind::Regressed),
                (_, None) if unclaimed.is_empty() || self.claims.is_empty() => Some(ChangeKind::NewCase),
                (_, None) => Some(ChangeKind::NewClaim),
                (_, Some(label)) => {
                    case.result = CaseResult::Known;
                    case.cause = label.cause;
                    case.reason = Some(label.reason.clone()).filter(|reason| !reason.is_empty());
                    None
                }
            };
            changes.extend(kind.map(|kind| Change { id: case.id.clone(), kind }));
        }
        let gone = self.failures.keys().filter(|id| suite.case(id).is_none());
        changes.extend(gone.map(|id| Change { id: id.clone(), kind: ChangeKind::Gone }));
        report.changes = changes;
        report.dropped_claims = self.claims - report.inspector.claims;
        report.summary = report.cases.iter().map(|case| case.result).collect();
    }
}

impl fmt::Display for Baseline {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut groups = BTreeMap::<&Label, Vec<String>>::new();
        for (id, label) in &self.failures {
            groups.entry(label).or_default().push(id.clone());
        }
        let group = |(label, cases): (&Label, _)| Group {
            reason: Some(label.reason.clone()),
            cause: label.cause,
            rule: label.rule,
            cases,
        };
        let file = BaselineFile {
            schema: SCHEMA,
            inspector: self.inspector.clone(),
            level: Some(self.level),
            claims: self.claims,
            failures: groups.into_iter().map(group).collect(),
            passed: self.passed.iter().cloned().collect(),
        };
        write!(f, "{HEADER}{}", yaml_serde::to_string(&file).map_err(|_| fmt::Error)?)
    }
}
