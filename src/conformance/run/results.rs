//! The result of a run, as `run --json` prints it.

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::baseline::Symptoms;
use super::causes::{Cause, Evidence};
use super::examiner::{Answer, Trial};
use super::judge::Difference;
use crate::adapter::{Fault, FaultKind, Invocations};
use crate::outcome::{ClaimGroup, ClaimList, Claims, Hello, SCHEMA, shortened, stored_list, words};
use crate::recipe::is_default;
use crate::spec::{Level, Rule};
use crate::suite::{Case, Scope};

/// How many differences a report keeps for one case.
const MAX_DIFFERENCES: usize = 20;
/// How many characters of an inspector's name and version a report keeps.
const MAX_NAME: usize = 100;
/// How many characters of JSON a report keeps of one answered value.
const MAX_VALUE: usize = 4096;

/// What one inspector did on the selected cases. `Display` gives the summary that the command prints.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Report {
    /// The format version: 1.
    pub schema: u32,
    /// Who was judged.
    pub inspector: Identity,
    /// What was run, as shell commands in which `FILE` is the input. A known tool may have been given further options.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub commands: Vec<String>,
    /// The weakest level of rule that could fail.
    pub level: Level,
    /// How many of `cases` had each result.
    pub summary: Summary,
    /// Why cases fail that no baseline lists, the largest first. Each such case is in exactly one.
    #[serde(default)]
    pub causes: Vec<Cause>,
    /// How many selected cases were left out after a first failure or an interrupt.
    #[serde(default)]
    pub not_run: usize,
    /// Whether a signal ended the run early.
    #[serde(default, skip_serializing_if = "is_default")]
    pub interrupted: bool,
    /// Where the run departs from its baseline. Each fails the run.
    #[serde(default)]
    pub changes: Vec<Change>,
    /// Where it departs because the suite is newer than the baseline. None fails the run.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub suite_changes: Vec<Change>,
    /// The known failures of which the baseline does not say how they failed, so that any failure passes for them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unverified: Vec<String>,
    /// The baseline's claims that the inspector no longer makes. Their fields go unchecked, so any fails the run.
    #[serde(default)]
    pub dropped_claims: Claims,
    /// Whether no case passes, here or in the baseline. Such a baseline guards nothing, so this fails the run.
    #[serde(default, skip_serializing_if = "is_default")]
    pub nothing_passes: bool,
    /// How the inspector crashed when its input ended. It fails the run.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub crash_at_exit: Option<CrashAtExit>,
    /// Whether the cases are pieces of the files of `--files`, whose answers are gfxconform's own reading.
    #[serde(default, skip_serializing_if = "is_default")]
    pub second_opinion: bool,
    /// The files of `--files` that gfxconform itself finds damaged or cannot read. Each keeps the run from passing.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unread: Vec<UnreadFile>,
    /// The cases, in the suite's order.
    pub cases: Vec<CaseReport>,
}

/// A user's file on which there is no second opinion.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct UnreadFile {
    /// Its path, with the members that lead to it.
    pub file: String,
    /// The first thing that is wrong.
    pub message: String,
}

/// A crash after the last answer. It belongs to no case, so no baseline accepts it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct CrashAtExit {
    /// What happened.
    pub message: String,
    /// The end of the inspector's standard error.
    pub stderr: String,
}

impl From<Fault> for CrashAtExit {
    fn from(Fault { message, stderr, .. }: Fault) -> CrashAtExit {
        CrashAtExit { message, stderr }
    }
}

/// An inspector, as a report names it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Identity {
    /// Its name.
    pub name: String,
    /// Its version; empty if it gave none.
    pub version: String,
    /// What it was judged on, and `no-` with each trait that it leaves out.
    #[serde(serialize_with = "write_claims", deserialize_with = "read_claims")]
    pub claims: Claims,
    /// The processors that it was judged on, if not all.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub processors: Vec<String>,
    /// The words that its claims were given in; nothing in a stored report.
    #[serde(skip)]
    pub(super) list: Option<ClaimList>,
}

fn write_claims<S: Serializer>(claims: &Claims, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(ClaimList::exactly(*claims).words())
}

fn read_claims<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Claims, D::Error> {
    Ok(stored_list(deserializer)?.claims())
}

/// Counts of cases. Each case is in exactly one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Summary {
    /// Answered rightly.
    pub passed: usize,
    /// Answered wrongly or not at all, and not in the baseline.
    pub failed: usize,
    /// Not judged, mostly for want of a claim.
    pub skipped: usize,
    /// Failed, as the baseline says.
    pub known: usize,
}

/// One case of a run.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct CaseReport {
    /// The case's ID.
    pub id: String,
    /// How it came out.
    pub result: CaseResult,
    /// The rules that the case tests.
    pub rules: Vec<Rule>,
    /// The level by which `--level` selects it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub level: Option<Level>,
    /// What its input is, as claims: the operation, the containers, the versions and the traits.
    #[serde(default, skip_serializing_if = "is_default")]
    pub input: Claims,
    /// Where the answer is wrong: the first 20 places.
    pub differences: Vec<Difference>,
    /// Why there is no answer.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fault: Option<Fault>,
    /// The claims that a skipped case needs and the inspector lacks.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unclaimed: Option<Claims>,
    /// Whether a skipped case was asked all the same, and did not crash or hang the inspector.
    #[serde(default, skip_serializing_if = "is_default")]
    pub survived: bool,
    /// A word for the list of claims that would put the cause of its failure out of scope.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hint: Option<String>,
    /// What a failed case is about.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub about: Option<String>,
    /// The `message` of a wrong reply.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub message: Option<String>,
    /// The end of the inspector's standard error during a failed case.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stderr: Option<String>,
    /// A shell command that repeats a failed case.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub repeat: Option<String>,
    /// Shell commands for a bug report. They fetch a failed case's input and, where they can, run the inspector on it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub steps: Vec<String>,
    /// The baseline's class for a known failure.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cause: Option<CauseClass>,
    /// The baseline's reason for a known failure.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    #[serde(skip)]
    pub(crate) invocations: Invocations,
    #[serde(skip)]
    pub(super) symptoms: Option<Symptoms>,
    /// Kept until the causes are found.
    #[serde(skip)]
    pub(super) evidence: Option<Box<Evidence>>,
    /// Whether it was to be judged, and its refusal shows nothing.
    #[serde(skip)]
    pub(crate) is_unproven: bool,
}

words! {
    /// How a case came out.
    pub enum CaseResult {
        /// Every claimed field is right.
        Passed,
        /// The answer has differences.
        Failed,
        /// It needs a claim that the inspector lacks, or the inspector refuses sound input too.
        Skipped,
        /// It failed in some way, and the baseline lists it.
        Known,
        /// The inspector panicked, was killed, or exited.
        Crash,
        /// The inspector took too long.
        Timeout,
        /// What the inspector printed is no outcome.
        ProtocolError,
    }
}

words! {
    /// The class of a known failure.
    pub enum CauseClass {
        /// The inspector sets out to do this, and gets it wrong.
        Wrong,
        /// The inspector is older than the feature.
        Older,
        /// The inspector does not try: it checks less, or reads another source.
        ByDesign,
    }
}

/// One departure from a baseline.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Change {
    /// The case's ID.
    pub id: String,
    /// What changed.
    pub kind: ChangeKind,
}

words! {
    /// How a case departs from a baseline.
    #[derive(strum::EnumMessage)]
    pub enum ChangeKind {
        /// Passed before, and fails now.
        Regressed,
        /// Fails, and is new to the baseline.
        NewCase,
        /// Fails, and was not claimed before.
        NewClaim,
        /// Listed as failing, and passes now.
        NowPasses,
        /// Judged before, and skipped now.
        NowSkipped,
        /// Listed as failing, and not in the suite.
        Gone,
        /// Listed as failing, and fails in another way now.
        FailsDifferently,
        /// Fails in a way that a listed failure had hidden, which is mended.
        Uncovered,
        // Only stored reports have it.
        /// Fails, and was not judged under the same claims before.
        NewlyJudged,
    }
}

impl ChangeKind {
    /// What happened, in words.
    pub(crate) fn description(self) -> &'static str {
        strum::EnumMessage::get_documentation(&self).unwrap_or_default().trim_end_matches('.')
    }
}

impl Report {
    pub(super) fn new(inspector: Identity, level: Level, cases: Vec<CaseReport>) -> Report {
        let summary = cases.iter().map(|case| case.result).collect();
        Report {
            schema: SCHEMA,
            inspector,
            commands: Vec::new(),
            level,
            summary,
            causes: Vec::new(),
            not_run: 0,
            interrupted: false,
            changes: Vec::new(),
            suite_changes: Vec::new(),
            unverified: Vec::new(),
            dropped_claims: Claims::default(),
            nothing_passes: false,
            crash_at_exit: None,
            second_opinion: false,
            unread: Vec::new(),
            cases,
        }
    }

    /// Whether the run was whole and showed something, no case failed unexpectedly, and nothing departs from the baseline.
    pub fn is_success(&self) -> bool {
        self.shows_something() && !self.interrupted && self.unread.is_empty() && !self.finds_fault()
    }

    /// Whether something speaks against the inspector.
    pub(crate) fn finds_fault(&self) -> bool {
        self.summary.failed > 0 || self.departs() || self.nothing_passes || self.crash_at_exit.is_some()
    }

    /// Whether some case was judged, or just such cases of a suite were selected as need only be survived.
    pub(crate) fn shows_something(&self) -> bool {
        self.summary.judged() > 0 || !self.second_opinion && self.needed_only_surviving()
    }

    pub(crate) fn needed_only_surviving(&self) -> bool {
        !self.cases.is_empty() && self.cases.iter().all(CaseReport::needed_only_surviving)
    }

    /// Whether `other` could be another shard of the same run.
    #[cfg(feature = "cli")]
    pub(crate) fn is_sibling(&self, other: &Report) -> bool {
        let ids: HashSet<_> = self.cases.iter().map(|case| &case.id).collect();
        (&self.inspector, self.level) == (&other.inspector, other.level)
            && !other.cases.iter().any(|case| ids.contains(&case.id))
    }

    /// Adds the cases of another shard.
    #[cfg(feature = "cli")]
    pub(crate) fn absorb(&mut self, other: Report) {
        self.cases.extend(other.cases);
        self.causes.extend(other.causes);
        self.unread.extend(other.unread);
        self.summary = self.cases.iter().map(|case| case.result).collect();
    }

    /// Takes the causes of its failures, and gives each case the hint of its own.
    pub(super) fn explain(&mut self, causes: Vec<Cause>) {
        self.causes = causes;
        let hints: HashMap<_, _> = self
            .cause_of_each_case()
            .into_iter()
            .filter_map(|(id, cause)| Some((id.to_owned(), cause.claims.first()?.clone())))
            .collect();
        for case in &mut self.cases {
            (case.hint, case.evidence) = (hints.get(&case.id).cloned(), None);
        }
        self.mark_uncovered_causes();
    }

    fn mark_uncovered_causes(&mut self) {
        let uncovered = self.changes.iter().filter(|change| change.kind == ChangeKind::Uncovered);
        let uncovered: HashSet<_> = uncovered.map(|change| &change.id).collect();
        for cause in &mut self.causes {
            cause.uncovered = cause.cases.iter().all(|id| uncovered.contains(id));
        }
    }

    /// By the ID of the case.
    pub(crate) fn cause_of_each_case(&self) -> HashMap<&str, &Cause> {
        self.causes.iter().flat_map(|cause| cause.cases.iter().map(move |id| (id.as_str(), cause))).collect()
    }

    /// Whether anything departs from the baseline.
    pub(crate) fn departs(&self) -> bool {
        !self.changes.is_empty() || !self.dropped_claims.is_empty()
    }
}

impl Identity {
    /// Nothing if a stored report names processors that this release lacks.
    pub(crate) fn scope(&self) -> Option<Scope> {
        let list = self.list.clone().unwrap_or_else(|| ClaimList::exactly(self.claims));
        Scope::from(list).meaning(self.claims).with_processors(&self.processors).ok()
    }

    pub(super) fn new(hello: &Hello, scope: &Scope) -> Identity {
        Identity {
            name: shortened(&hello.name, MAX_NAME).into_owned(),
            version: shortened(&hello.version, MAX_NAME).into_owned(),
            claims: scope.claims(),
            processors: scope.processors().map(str::to_owned).collect(),
            list: Some(scope.list().clone()),
        }
    }

    /// The name and the version.
    pub(crate) fn title(&self) -> String {
        format!("{} {}", self.name, self.version).trim().to_owned()
    }
}

impl Summary {
    /// How many cases the inspector was judged on.
    pub fn judged(self) -> usize {
        self.passed + self.failed + self.known
    }

    pub(crate) fn count(&mut self, result: CaseResult) {
        match result {
            CaseResult::Passed => self.passed += 1,
            CaseResult::Skipped => self.skipped += 1,
            CaseResult::Known => self.known += 1,
            _ => self.failed += 1,
        }
    }
}

impl FromIterator<CaseResult> for Summary {
    fn from_iter<I: IntoIterator<Item = CaseResult>>(results: I) -> Summary {
        let mut summary = Summary::default();
        for result in results {
            summary.count(result);
        }
        summary
    }
}

impl CaseResult {
    /// Whether the answer was wrong or missing, known or not.
    pub fn is_failure(self) -> bool {
        !matches!(self, CaseResult::Passed | CaseResult::Skipped)
    }
}

impl From<FaultKind> for CaseResult {
    fn from(kind: FaultKind) -> CaseResult {
        match kind {
            FaultKind::Crash => CaseResult::Crash,
            FaultKind::Timeout => CaseResult::Timeout,
            FaultKind::ProtocolError => CaseResult::ProtocolError,
        }
    }
}

impl CaseReport {
    pub(crate) fn new(case: &Case, trial: Trial) -> CaseReport {
        let mut report = CaseReport {
            id: case.id().to_owned(),
            result: CaseResult::Skipped,
            rules: case.rules().to_vec(),
            level: Some(case.level()),
            input: (case.needs() - Claims::ANSWER - ClaimGroup::Notices - ClaimGroup::Recovery) | case.traits(),
            differences: Vec::new(),
            fault: None,
            unclaimed: None,
            survived: false,
            hint: None,
            about: None,
            message: None,
            stderr: None,
            repeat: None,
            steps: Vec::new(),
            invocations: Vec::new(),
            cause: None,
            reason: None,
            symptoms: Symptoms::of(case, &trial),
            evidence: Evidence::of(case, &trial).map(Box::new),
            is_unproven: false,
        };
        match trial {
            Trial::Skipped(unclaimed) => report.unclaimed = Some(unclaimed),
            Trial::Survived(unclaimed) => {
                report.survived = true;
                report.unclaimed = Some(unclaimed).filter(|claims| !claims.is_empty());
            }
            Trial::Unproven => report.withdraw_pass(),
            Trial::Answered(answer) if answer.differences.is_empty() => report.result = CaseResult::Passed,
            Trial::Answered(Answer { differences, stderr, message, invocations, .. }) => {
                report.invocations = invocations;
                report.result = CaseResult::Failed;
                report.stderr = Some(stderr);
                report.message = message.map(|text| shortened(&text, MAX_VALUE).into_owned());
                report.differences = differences.into_iter().take(MAX_DIFFERENCES).map(bounded).collect();
            }
            Trial::Fault(mut fault) => {
                report.result = fault.kind.into();
                report.stderr = Some(std::mem::take(&mut fault.stderr));
                report.invocations = std::mem::take(&mut fault.invocations);
                report.fault = Some(fault);
            }
        }
        report.stderr.take_if(|text| text.is_empty());
        if report.result.is_failure() {
            report.about = Some(case.about().to_owned());
        }
        report
    }

    /// For a refusal by an inspector that refuses sound input too.
    pub(super) fn withdraw_pass(&mut self) {
        self.result = CaseResult::Skipped;
        self.survived = true;
        self.is_unproven = true;
    }

    /// Whether it failed, and no baseline lists that.
    pub(crate) fn is_open_failure(&self) -> bool {
        self.result.is_failure() && self.result != CaseResult::Known
    }

    /// Whether the inspector did all that its claims ask here, by living through the case.
    pub(crate) fn needed_only_surviving(&self) -> bool {
        self.survived && !self.is_unproven
    }

    /// The rule that a failure is filed under: that of its first difference, else the case's first.
    pub(crate) fn blamed(&self) -> Option<Rule> {
        match self.differences.first() {
            Some(difference) => Some(difference.rule),
            // `status.damage` stands first in a damaged case, and does not say what the damage is.
            None => self.rules.iter().copied().find(|rule| *rule != Rule::StatusDamage),
        }
    }
}

/// Keeps an inspector that answers every case with megabytes from filling memory.
fn bounded(mut difference: Difference) -> Difference {
    if let Some(got) = &mut difference.got {
        let text = got.to_string();
        let start = shortened(&text, MAX_VALUE);
        if start != text {
            *got = start.into();
        }
    }
    difference
}
