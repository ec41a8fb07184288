//! Baselines: what an inspector did before, so that only a change fails a run.

mod comments;
mod compare;
mod file;
mod symptoms;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

#[cfg(feature = "cli")]
pub(crate) use file::BaselineFile;
pub(super) use symptoms::Symptoms;

use super::{CaseReport, CaseResult, Cause, Report, fuzz};
use crate::outcome::{Claims, Escaped, saved};
use crate::spec::{Level, Rule};
use crate::suite::{Filter, Suite};
use comments::Comment;

/// Counts the changes to which cases a set of claims is judged on. Format version 1 has revision 1.
const REVISION: u32 = 2;
/// The most bytes of a file, which has room for every case of the largest suite.
const LONGEST: u64 = 64 << 20;

/// Which cases an inspector passed, and which it failed and how, with a reason for each group of failures.
///
/// `Display` gives the file's text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Baseline {
    revision: u32,
    inspector: String,
    level: Level,
    claims: Claims,
    failures: Labelled,
    /// How each case fails. One without an entry may fail in any way.
    symptoms: BTreeMap<String, Symptoms>,
    /// The kinds of failure that `fuzz` finds.
    kinds: Labelled,
    /// Cases that fail no more, kept for what a person wrote about them.
    former: Labelled,
    passed: BTreeSet<String>,
    survived: BTreeSet<String>,
    comments: Vec<Comment>,
}

/// The label of each case ID, or of each kind of failure.
type Labelled = BTreeMap<String, Label>;

/// What a group of failures has in common.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Label {
    cause: Option<Cause>,
    reason: String,
    rule: Option<Rule>,
}

impl Label {
    fn unexplained(rule: Option<Rule>) -> Label {
        Label { cause: None, reason: String::new(), rule }
    }

    fn is_explained(&self) -> bool {
        self.cause.is_some() || !self.reason.is_empty()
    }

    /// Gives a known failure this cause and reason.
    pub(super) fn explain(&self, failure: &mut CaseReport) {
        failure.cause = self.cause;
        failure.reason = if self.reason.is_empty() { None } else { Some(self.reason.clone()) };
    }
}

/// A baseline file that cannot be used.
#[derive(Debug, thiserror::Error)]
#[error("baseline {}: {}", Escaped(&path.to_string_lossy()), Escaped(message))]
pub struct BaselineError {
    path: PathBuf,
    message: String,
}

impl Baseline {
    /// Reads a baseline file of any format version so far.
    pub fn load(path: &Path) -> Result<Baseline, BaselineError> {
        let failed = |message| BaselineError { path: path.into(), message };
        let text = saved::read_file(path, LONGEST).map_err(|error| failed(error.to_string()))?;
        file::parse(&text).map_err(failed)
    }

    fn empty(level: Level) -> Baseline {
        Baseline {
            revision: REVISION,
            inspector: String::new(),
            level,
            claims: Claims::default(),
            failures: Labelled::new(),
            symptoms: BTreeMap::new(),
            kinds: Labelled::new(),
            former: Labelled::new(),
            passed: BTreeSet::new(),
            survived: BTreeSet::new(),
            comments: Vec::new(),
        }
    }

    /// The baseline that accepts `report`. From `previous` it keeps every reason and comment, and the cases of `suite`
    /// that were not run.
    pub fn record(report: &Report, suite: &Suite, previous: Option<&Baseline>) -> Baseline {
        let mut new = previous.cloned().unwrap_or(Baseline::empty(report.level));
        new.forget_cases_outside(suite);
        for case in &report.cases {
            new.record_case(case);
        }
        new.prune_former();
        // After a partial run, the other cases stay as an earlier revision judged them.
        if covers_suite(report, suite) {
            new.revision = REVISION;
        }
        Baseline { inspector: report.inspector.title(), level: report.level, claims: report.inspector.claims, ..new }
    }

    fn forget_cases_outside(&mut self, suite: &Suite) {
        let is_portable = |id: &String| suite.case(id).is_some_and(|case| !case.is_in_tree_only());
        self.former.extend(self.failures.extract_if(.., |id, _| !is_portable(id)));
        self.passed.retain(is_portable);
        self.survived.retain(is_portable);
        self.symptoms.retain(|id, _| is_portable(id));
    }

    /// Replaces what it says of a case. A case that fails, or fails again, keeps the label that it had.
    fn record_case(&mut self, case: &CaseReport) {
        let id = &case.id;
        self.former.extend(self.failures.remove_entry(id));
        self.passed.remove(id);
        self.survived.remove(id);
        self.symptoms.remove(id);
        if case.result.is_failure() {
            let label = self.former.remove(id).unwrap_or(Label::unexplained(case.blamed()));
            self.failures.insert(id.clone(), label);
            if let Some(symptoms) = &case.symptoms {
                self.symptoms.insert(id.clone(), symptoms.clone());
            }
        } else if case.result == CaseResult::Passed {
            self.passed.insert(id.clone());
        } else if case.survived {
            self.survived.insert(id.clone());
        }
    }

    /// Keeps a former failure only if it holds a person's words that no present one has.
    fn prune_former(&mut self) {
        let in_use: BTreeSet<_> = self.failures.values().map(|label| (label.cause, &label.reason)).collect();
        self.former.retain(|_, label| label.is_explained() && !in_use.contains(&(label.cause, &label.reason)));
    }

    /// The baseline that accepts what a fuzz run found, beside all that `previous` holds: another seed may find it.
    pub fn record_fuzz(report: &fuzz::Report, previous: Option<&Baseline>) -> Baseline {
        let mut new = previous.cloned().unwrap_or(Baseline::empty(report.level));
        for group in &report.groups {
            new.kinds.entry(group.kind.clone()).or_insert(Label::unexplained(Some(group.case.rules()[0])));
        }
        // Where the file also serves `run`, these are that command's.
        if new.ids().next().is_none() {
            new.inspector = report.inspector.title();
            new.level = report.level;
            new.claims = report.inspector.claims;
        }
        new
    }

    /// The level that it was written at.
    pub fn level(&self) -> Level {
        self.level
    }

    /// The claims that it was written under.
    pub fn claims(&self) -> Claims {
        self.claims
    }

    /// The name and version of the inspector that it was written for.
    #[cfg(feature = "cli")]
    pub(crate) fn inspector(&self) -> &str {
        &self.inspector
    }

    /// Every case that it says how the inspector did on.
    pub(crate) fn ids(&self) -> impl Iterator<Item = &String> {
        self.failures.keys().chain(&self.passed).chain(&self.survived)
    }

    /// The label of a kind of failure that `fuzz` is known to find.
    pub(super) fn known_kind(&self, kind: &str) -> Option<&Label> {
        self.kinds.get(kind)
    }

    /// Its claims that are no longer made or implied.
    pub(super) fn dropped_claims(&self, now: Claims) -> Claims {
        use crate::outcome::Claim::{LenientIds, OneKernel};
        // To give up one of these is to promise more.
        self.claims - now.with_implied() - [LenientIds, OneKernel]
    }
}

/// Whether a run had every case of the suite at its level.
fn covers_suite(report: &Report, suite: &Suite) -> bool {
    let was_run: BTreeSet<_> = report.cases.iter().map(|case| case.id.as_str()).collect();
    let filter = Filter::default().with_level(report.level);
    suite.select(&filter).iter().all(|case| was_run.contains(case.id()))
}
