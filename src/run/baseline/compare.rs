//! Comparing a run with its baseline, and telling the inspector's changes from the suite's.

use super::{Baseline, REVISION};
use crate::adapter::Gravity;
use crate::outcome::Claims;
use crate::run::{CaseReport, CaseResult, Change, ChangeKind, Report};
use crate::spec::{Level, Rule};
use crate::suite::{Case, Suite, Treatment};

/// Revision 1 paired up no longer list of kernels than this, in a reply without an order.
const LONGEST_PAIRED_LIST: usize = 100;

/// Who caused a departure from the baseline.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Origin {
    Inspector,
    Suite,
}

impl Origin {
    fn suite_if(condition: bool) -> Origin {
        if condition { Origin::Suite } else { Origin::Inspector }
    }
}

impl Baseline {
    /// Marks the known failures of `report`, and lists its departures.
    pub(crate) fn apply(&self, report: &mut Report, suite: &Suite) {
        let mut departures = Vec::new();
        for result in &mut report.cases {
            let Some(case) = suite.case(&result.id) else { continue };
            let departure = self.departure(result, case, report.level, report.inspector.claims);
            if result.result.is_failure() && departure.is_none_or(|(_, origin)| origin == Origin::Suite) {
                result.result = CaseResult::Known;
                if let Some(label) = self.failures.get(&result.id) {
                    result.cause = label.cause;
                    result.reason = Some(label.reason.clone()).filter(|reason| !reason.is_empty());
                }
            }
            departures.extend(departure.map(|(kind, origin)| (Change { id: result.id.clone(), kind }, origin)));
        }
        for id in self.failures.keys() {
            let departure = match suite.case(id) {
                None => (ChangeKind::Gone, Origin::Inspector),
                Some(case) if case.is_in_tree_only() && report.cases.iter().all(|it| it.id != *id) => {
                    (ChangeKind::NowSkipped, Origin::Suite)
                }
                Some(_) => continue,
            };
            departures.push((Change { id: id.clone(), kind: departure.0 }, departure.1));
        }
        let of = |wanted| departures.iter().filter(|(_, origin)| *origin == wanted).map(|(it, _)| it.clone()).collect();
        (report.changes, report.suite_changes) = (of(Origin::Inspector), of(Origin::Suite));
        report.dropped_claims = self.dropped_claims(report.inspector.claims);
        report.summary = report.cases.iter().map(|case| case.result).collect();
    }

    /// Whether a failure leaves the gate green.
    pub(in crate::run) fn accepts(&self, result: &CaseReport, case: &Case, level: Level, claims: Claims) -> bool {
        self.departure(result, case, level, claims).is_none_or(|(_, origin)| origin == Origin::Suite)
    }

    fn departure(
        &self,
        result: &CaseReport,
        case: &Case,
        level: Level,
        claims: Claims,
    ) -> Option<(ChangeKind, Origin)> {
        let is_listed = self.failures.contains_key(&result.id);
        let is_now_skipped = result.result == CaseResult::Skipped && self.passed.contains(&result.id);
        if !(is_listed || is_now_skipped || result.result.is_failure()) {
            return None;
        }
        let case = &*case.unfolded();
        match result.result {
            // A case that fails only a `should` rule passes at `must` without being mended.
            CaseResult::Passed if is_listed && level >= self.level => {
                Some((ChangeKind::NowPasses, Origin::suite_if(self.is_eased(result, case))))
            }
            CaseResult::Skipped => {
                let is_unjudged = case.is_in_tree_only() || !self.claims.is_empty() && !self.judges(case);
                // Revision 1 credited a refusal without asking about the sound twin.
                let is_uncredited =
                    self.revision < REVISION && result.survived && case.treatment(claims) == Treatment::Judge;
                Some((ChangeKind::NowSkipped, Origin::suite_if(is_unjudged || is_uncredited)))
            }
            CaseResult::Passed => None,
            _ if is_listed => self.other_failure(result, case, level),
            _ => Some(self.new_failure(result, case)),
        }
    }

    fn judges(&self, case: &Case) -> bool {
        case.treatment(self.claims) == Treatment::Judge
    }

    /// Whether the answer that failed then may pass now.
    fn is_eased(&self, result: &CaseReport, case: &Case) -> bool {
        match self.symptoms.get(&result.id) {
            Some(symptoms) => !symptoms.are_of(case),
            None => self.revision < REVISION && (result.is_irregular || self.level == Level::Must || has_choices(case)),
        }
    }

    fn other_failure(&self, result: &CaseReport, case: &Case, level: Level) -> Option<(ChangeKind, Origin)> {
        let (then, now) = self.symptoms.get(&result.id).zip(result.symptoms.as_ref())?;
        let is_same = if level < self.level { then.include(now) } else { then.are_like(now) };
        (!is_same).then(|| (ChangeKind::FailsDifferently, Origin::suite_if(!then.are_of(case) && !is_fatal(result))))
    }

    fn new_failure(&self, result: &CaseReport, case: &Case) -> (ChangeKind, Origin) {
        let was_liable = match case.treatment(self.claims) {
            Treatment::Judge => true,
            Treatment::Survive(_) => is_fatal(result),
            Treatment::Skip(_) => self.claims.is_empty(),
        };
        // Revision 1 asked a case only of those who claimed all that it needs. That hid crashes, which is no excuse.
        let was_skipped =
            self.revision < REVISION && !self.claims.is_empty() && !(case.needs() - self.claims).is_empty();
        if self.revision < REVISION && fails_on_objects_at_a_limit(result, case) {
            (ChangeKind::NewlyJudged, Origin::Suite)
        } else if self.passed.contains(&result.id) || was_liable && self.survived.contains(&result.id) {
            (ChangeKind::Regressed, Origin::Inspector)
        } else if !was_liable {
            (ChangeKind::NewClaim, Origin::Inspector)
        } else if was_skipped && !is_fatal(result) {
            (ChangeKind::NewlyJudged, Origin::Suite)
        } else {
            (ChangeKind::NewCase, Origin::Inspector)
        }
    }
}

fn is_fatal(result: &CaseReport) -> bool {
    result.fault.as_ref().is_some_and(|fault| fault.gravity == Gravity::Fatal)
}

/// Where a file that strains a limit may be called complete, revision 1 compared only its status.
fn fails_on_objects_at_a_limit(result: &CaseReport, case: &Case) -> bool {
    let is_open = case.tested_rule() == Rule::LimitResources && case.expectation().status.has_several();
    is_open
        && result.result == CaseResult::Failed
        && result.differences.iter().all(|it| it.field.starts_with("objects"))
}

/// Whether a case leaves a reader some choice. Only in such cases did revision 1 allow less.
fn has_choices(case: &Case) -> bool {
    let expect = case.expectation();
    let has_open_object = expect.objects.iter().flatten().any(|object| {
        let features = object.target.iter().flatten().flat_map(|target| target.settings().values());
        let is_open_target = object.target.has_several() || features.into_iter().any(|it| it.has_several());
        let has_no_kernels = object.kernels.is_none() && object.code_object_version.first().is_some();
        is_open_target
            || has_no_kernels && case.rules().iter().any(|rule| rule.severity().is_some())
            || object.kernels.as_ref().is_some_and(|kernels| kernels.len() > LONGEST_PAIRED_LIST)
    });
    case.demands.damage.is_some()
        || expect.status.has_several()
        || expect.valid.has_several()
        || expect.more_objects
        || has_open_object
}
