//! The result of a run, as `run --json` prints it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::judge::Difference;
use super::worker::Trial;
use crate::adapter::{Fault, FaultKind};
use crate::outcome::{Claims, SCHEMA, words};
use crate::spec::{Level, Rule};
use crate::suite::Case;

/// How many differences a report keeps for one case.
const MAX_DIFFERENCES: usize = 20;
/// How many characters of JSON a report keeps of one answered value.
const MAX_VALUE: usize = 4096;

/// What one inspector did on the selected cases. `Display` gives the summary that the command prints.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Report {
    /// The format version: 1.
    pub schema: u32,
    /// Who was judged.
    pub inspector: Identity,
    /// The weakest level of rule that could fail.
    pub level: Level,
    /// How many of `cases` had each result.
    pub summary: Summary,
    /// How many selected cases were left out after a first failure.
    #[serde(default)]
    pub not_run: usize,
    /// Where the run departs from its baseline.
    #[serde(default)]
    pub changes: Vec<Change>,
    /// The baseline's claims that the inspector no longer makes. Their fields go unchecked, so any fails the run.
    #[serde(default)]
    pub dropped_claims: Claims,
    /// The cases, in the suite's order.
    pub cases: Vec<CaseReport>,
}

/// An inspector, as a report names it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Identity {
    /// Its name.
    pub name: String,
    /// Its version; empty if it gave none.
    pub version: String,
    /// What it was judged on.
    pub claims: Claims,
}

/// Counts of cases. Each case is in exactly one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Summary {
    /// Answered rightly.
    pub passed: usize,
    /// Answered wrongly or not at all, and not in the baseline.
    pub failed: usize,
    /// Not asked, for want of a claim.
    pub skipped: usize,
    /// Failed, as the baseline says.
    pub known: usize,
}

/// One case of a run.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct CaseReport {
    /// The case's ID.
    pub id: String,
    /// How it came out.
    pub result: CaseResult,
    /// The rules that the case tests.
    pub rules: Vec<Rule>,
    /// Where the answer is wrong: the first 20 places.
    pub differences: Vec<Difference>,
    /// Why there is no answer.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fault: Option<Fault>,
    /// The claims that a skipped case needs and the inspector lacks.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unclaimed: Option<Claims>,
    /// What a failed case is about.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub about: Option<String>,
    /// The end of the inspector's standard error during a failed case.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stderr: Option<String>,
    /// A shell command that repeats a failed case.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub repeat: Option<String>,
    /// The baseline's class for a known failure.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cause: Option<Cause>,
    /// The baseline's reason for a known failure.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
}

words! {
    /// How a case came out.
    pub enum CaseResult {
        /// Every claimed field is right.
        Passed,
        /// The answer has differences.
        Failed,
        /// It needs a claim that the inspector lacks.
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
    pub enum Cause {
        /// The inspector sets out to do this, and gets it wrong.
        Wrong,
        /// The inspector is older than the feature.
        Older,
        /// The inspector does not try: it checks less, or reads another source.
        ByDesign,
    }
}

/// One departure from a baseline. Each fails the run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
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
        let (changes, dropped_claims) = Default::default();
        Report { schema: SCHEMA, inspector, level, summary, not_run: 0, changes, dropped_claims, cases }
    }

    /// Whether some case was judged, none failed unexpectedly, and nothing departs from the baseline.
    pub fn is_success(&self) -> bool {
        self.summary.judged() > 0 && self.summary.failed == 0 && !self.departs()
    }

    /// Whether `other` could be another shard of the same run.
    #[cfg(feature = "cli")]
    pub(crate) fn is_sibling(&self, other: &Report) -> bool {
        let ids: std::collections::HashSet<_> = self.cases.iter().map(|case| &case.id).collect();
        (&self.inspector, self.level) == (&other.inspector, other.level)
            && !other.cases.iter().any(|case| ids.contains(&case.id))
    }

    /// Adds the cases of another shard.
    #[cfg(feature = "cli")]
    pub(crate) fn absorb(&mut self, other: Report) {
        self.cases.extend(other.cases);
        self.summary = self.cases.iter().map(|case| case.result).collect();
    }

    /// Whether anything departs from the baseline.
    pub(crate) fn departs(&self) -> bool {
        !self.changes.is_empty() || !self.dropped_claims.is_empty()
    }
}

impl Identity {
    /// The name and the version.
    pub(crate) fn title(&self) -> String {
        format!("{} {}", self.name, self.version).trim().to_owned()
    }
}

impl Summary {
    /// How many cases were put to the inspector.
    pub fn judged(self) -> usize {
        self.passed + self.failed + self.known
    }

    pub(crate) fn count(&mut self, result: CaseResult) {
        *match result {
            CaseResult::Passed => &mut self.passed,
            CaseResult::Skipped => &mut self.skipped,
            CaseResult::Known => &mut self.known,
            _ => &mut self.failed,
        } += 1;
    }
}

impl FromIterator<CaseResult> for Summary {
    fn from_iter<I: IntoIterator<Item = CaseResult>>(results: I) -> Summary {
        let mut summary = Summary::default();
        results.into_iter().for_each(|result| summary.count(result));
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
        let (result, differences, fault, unclaimed, stderr) = match trial {
            Trial::Skipped(claims) => (CaseResult::Skipped, Vec::new(), None, Some(claims), None),
            Trial::Answered { differences, .. } if differences.is_empty() => {
                (CaseResult::Passed, differences, None, None, None)
            }
            Trial::Answered { differences, stderr } => (CaseResult::Failed, differences, None, None, Some(stderr)),
            Trial::Fault(mut fault) => {
                let stderr = std::mem::take(&mut fault.stderr);
                (fault.kind.into(), Vec::new(), Some(fault), None, Some(stderr))
            }
        };
        CaseReport {
            id: case.id().to_owned(),
            result,
            rules: case.rules().to_vec(),
            differences: differences.into_iter().take(MAX_DIFFERENCES).map(bounded).collect(),
            fault,
            unclaimed,
            about: result.is_failure().then(|| case.about().to_owned()),
            stderr: stderr.filter(|text| !text.is_empty()),
            repeat: None,
            cause: None,
            reason: None,
        }
    }

    /// The rule that a failure is filed under: that of its first difference, else the case's first.
    pub(crate) fn blamed(&self) -> Option<Rule> {
        self.differences.first().map(|difference| difference.rule).or(self.rules.first().copied())
    }
}

/// Keeps an inspector that answers every case with megabytes from filling memory.
fn bounded(mut difference: Difference) -> Difference {
    let text = difference.got.as_ref().map(Value::to_string).unwrap_or_default();
    if let Some((end, _)) = text.char_indices().nth(MAX_VALUE) {
        difference.got = Some(format!("{}…", &text[..end]).into());
    }
    difference
}
