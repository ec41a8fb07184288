//! Baselines: what an inspector did before, so that only a change fails a run.

mod comments;
mod compare;
mod file;
mod symptoms;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

#[cfg(feature = "cli")]
pub(crate) use file::BaselineFile;
pub(super) use symptoms::Symptoms;

use super::{CaseResult, Cause, Report, fuzz};
use crate::outcome::{Claims, Escaped, saved};
use crate::spec::{Level, Rule};
use crate::suite::{Case, Filter, Suite};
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

type Labelled = BTreeMap<String, Label>;

/// What a group of failures has in common.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Label {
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
        let text =
            fs::File::open(path).and_then(|file| saved::read_text(file, LONGEST)).map_err(|error| error.to_string());
        text.and_then(|text| file::parse(&text)).map_err(|message| BaselineError { path: path.into(), message })
    }

    fn empty(level: Level) -> Baseline {
        let (inspector, claims, failures, symptoms, kinds, former, passed, survived, comments) = Default::default();
        Baseline {
            revision: REVISION,
            inspector,
            level,
            claims,
            failures,
            symptoms,
            kinds,
            former,
            passed,
            survived,
            comments,
        }
    }

    /// The baseline that accepts `report`. From `previous` it keeps every reason and comment, and the cases of `suite`
    /// that were not run.
    pub fn record(report: &Report, suite: &Suite, previous: Option<&Baseline>) -> Baseline {
        let mut new = previous.cloned().unwrap_or_else(|| Baseline::empty(report.level));
        let is_portable = |id: &String| suite.case(id).is_some_and(|case| !case.is_in_tree_only());
        new.former.extend(new.failures.extract_if(.., |id, _| !is_portable(id)));
        new.passed.retain(is_portable);
        new.survived.retain(is_portable);
        new.symptoms.retain(|id, _| is_portable(id));
        for case in &report.cases {
            let id = &case.id;
            new.former.extend(new.failures.remove_entry(id));
            new.passed.remove(id);
            new.survived.remove(id);
            new.symptoms.remove(id);
            if case.result.is_failure() {
                let label = new.former.remove(id).unwrap_or(Label::unexplained(case.blamed()));
                new.failures.insert(id.clone(), label);
                new.symptoms.extend(case.symptoms.clone().map(|symptoms| (id.clone(), symptoms)));
            } else if case.result == CaseResult::Passed {
                new.passed.insert(id.clone());
            } else if case.survived {
                new.survived.insert(id.clone());
            }
        }
        let in_use: BTreeSet<_> = new.failures.values().map(|label| (label.cause, &label.reason)).collect();
        new.former.retain(|_, label| label.is_explained() && !in_use.contains(&(label.cause, &label.reason)));

        // What was not run stays as an earlier revision judged it.
        let was_run: BTreeSet<_> = report.cases.iter().map(|case| case.id.as_str()).collect();
        if suite
            .select(&Filter::default().with_level(report.level))
            .into_iter()
            .map(Case::id)
            .all(|id| was_run.contains(id))
        {
            new.revision = REVISION;
        }
        Baseline { inspector: report.inspector.title(), level: report.level, claims: report.inspector.claims, ..new }
    }

    /// The baseline that accepts what a fuzz run found, beside all that `previous` holds: another seed may find it.
    pub fn record_fuzz(report: &fuzz::Report, previous: Option<&Baseline>) -> Baseline {
        let mut new = previous.cloned().unwrap_or_else(|| Baseline::empty(report.level));
        for group in &report.groups {
            new.kinds.entry(group.kind.clone()).or_insert(Label::unexplained(Some(group.case.rules()[0])));
        }
        // Where the file also serves `run`, these are that command's.
        if new.ids().next().is_none() {
            (new.inspector, new.level, new.claims) = (report.inspector.title(), report.level, report.inspector.claims);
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

    /// The reason and the cause of a kind of failure that `fuzz` is known to find.
    pub(super) fn known_kind(&self, kind: &str) -> Option<(Option<String>, Option<Cause>)> {
        let label = self.kinds.get(kind)?;
        Some((Some(label.reason.clone()).filter(|reason| !reason.is_empty()), label.cause))
    }

    /// Its claims that are no longer made or implied.
    pub(super) fn dropped_claims(&self, now: Claims) -> Claims {
        use crate::outcome::Claim::{LenientIds, OneKernel};
        // To give up one of these is to promise more.
        self.claims - now.with_implied() - [LenientIds, OneKernel]
    }
}
