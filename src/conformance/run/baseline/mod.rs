//! Baselines: what an inspector did before, so that only a change fails a run.

mod comments;
mod compare;
mod file;
mod migrate;
mod record;
mod shape;
mod symptoms;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

#[cfg(test)]
pub(crate) use shape::BaselineFile;
pub(super) use symptoms::Symptoms;

use super::{CaseReport, CaseResult, Cause, CauseClass, Identity, Report};
use crate::outcome::{Claims, Escaped};
use crate::spec::Level;
use crate::store::saved;
use crate::suite::{Scope, Suite};
use comments::Comment;

/// The most bytes of a file, which has room for every case of the largest suite.
const LONGEST: u64 = 64 << 20;

/// Which cases an inspector passed, and which it failed and how, with a reason for each cause.
///
/// `Display` gives the file's text.
#[derive(Clone, Debug)]
pub struct Baseline {
    inspector: String,
    level: Level,
    /// Nothing in one that has not been written yet. Its list is empty if it is from an earlier release.
    scope: Option<Scope>,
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
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Label {
    class: Option<CauseClass>,
    reason: String,
    summary: String,
}

impl Label {
    /// What a person wrote, if anything.
    fn explanation(&self) -> Option<(Option<CauseClass>, &str)> {
        (self.class.is_some() || !self.reason.is_empty()).then_some((self.class, &self.reason))
    }

    /// Gives a known failure this class and reason.
    pub(super) fn explain(&self, failure: &mut CaseReport) {
        failure.cause = self.class;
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
            inspector: String::new(),
            level,
            scope: None,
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
        // A few cases say less of a cause than the run that saw them all.
        let was_run: BTreeSet<_> = report.cases.iter().map(|case| &case.id).collect();
        let is_whole = new.failures.keys().all(|id| was_run.contains(id));
        for case in &report.cases {
            new.record_case(case);
        }
        for cause in &report.causes {
            new.record_cause(cause, is_whole);
        }
        new.prune_former();
        new.written_for(&report.inspector, report.level)
    }

    fn written_for(self, inspector: &Identity, level: Level) -> Baseline {
        Baseline { inspector: inspector.title(), level, scope: inspector.scope(), ..self }
    }

    fn forget_cases_outside(&mut self, suite: &Suite) {
        let is_in_suite = |id: &String| suite.case(id).is_some();
        self.former.extend(self.failures.extract_if(.., |id, _| !is_in_suite(id)));
        self.passed.retain(is_in_suite);
        self.survived.retain(is_in_suite);
        self.symptoms.retain(|id, _| is_in_suite(id));
    }

    /// Files the cases of a cause together. If its cases have one reason, those that have none get it too.
    fn record_cause(&mut self, cause: &Cause, is_whole: bool) {
        let labels = || cause.cases.iter().filter_map(|id| self.failures.get(id));
        let explanations: BTreeSet<_> = labels().filter_map(Label::explanation).collect();
        let mut shared = labels()
            .find(|label| explanations.len() == 1 && label.explanation().is_some())
            .cloned()
            .unwrap_or_default();
        if is_whole || shared.summary.is_empty() {
            shared.summary.clone_from(&cause.summary);
        }
        for id in &cause.cases {
            match self.failures.get_mut(id) {
                Some(label) if label.explanation().is_none() && (is_whole || label.summary.is_empty()) => {
                    label.clone_from(&shared)
                }
                Some(label) if is_whole => label.summary.clone_from(&cause.summary),
                _ => {}
            }
        }
    }

    /// Replaces what it says of a case. A case that fails, or fails again, keeps the label that it had.
    fn record_case(&mut self, case: &CaseReport) {
        let id = &case.id;
        self.former.extend(self.failures.remove_entry(id));
        self.passed.remove(id);
        self.survived.remove(id);
        self.symptoms.remove(id);
        if case.result.is_failure() {
            let label = self.former.remove(id).unwrap_or_default();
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
        let in_use: BTreeSet<_> = self.failures.values().filter_map(Label::explanation).collect();
        self.former.retain(|_, label| label.explanation().is_some_and(|words| !in_use.contains(&words)));
    }

    /// The baseline that accepts kinds of failure, each with its summary, beside all that `previous` holds: another
    /// seed may find that.
    pub(super) fn record_kinds(
        kinds: impl Iterator<Item = (String, String)>,
        inspector: &Identity,
        level: Level,
        previous: Option<&Baseline>,
    ) -> Baseline {
        let mut new = previous.cloned().unwrap_or(Baseline::empty(level));
        for (kind, summary) in kinds {
            new.kinds.entry(kind).or_insert(Label { summary, ..Label::default() });
        }
        // Where the file also serves `run`, the inspector and its claims are that command's.
        if new.ids().next().is_none() { new.written_for(inspector, level) } else { new }
    }

    /// The level that it was written at.
    pub fn level(&self) -> Level {
        self.level
    }

    /// What it was written under; nothing if it does not say.
    pub fn scope(&self) -> Option<&Scope> {
        self.scope.as_ref()
    }

    /// Named sets of claims grow from release to release, and that must turn no gate red. So the list that it was written
    /// with keeps the meaning that it had.
    pub(crate) fn pin(&self, scope: Scope) -> Scope {
        let Some(own) = &self.scope else { return scope };
        let is_same_list = match own.list().words().next() {
            Some(_) => own.list() == scope.list(),
            None => migrate::earlier_meaning(scope.list()) == Some(own.claims()),
        };
        if is_same_list { scope.meaning(own.claims()) } else { scope }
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

    /// Its claims that are no longer made.
    pub(super) fn dropped_claims(&self, now: Claims) -> Claims {
        self.scope.as_ref().map(|scope| scope.claims() - now).unwrap_or_default()
    }
}
