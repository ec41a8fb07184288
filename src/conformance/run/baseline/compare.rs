//! Comparing a run with its baseline, and telling the inspector's changes from the suite's.

use std::collections::HashSet;

use super::{Baseline, Symptoms};
use crate::run::{CaseReport, CaseResult, Change, ChangeKind, Report};
use crate::spec::Level;
use crate::suite::{Case, Suite, Treatment};

/// How a case departs from the baseline.
#[derive(Clone, Copy)]
struct Departure {
    kind: ChangeKind,
    /// The suite is newer than the baseline, and asks less. That fails no run, and is never a wrong answer that the
    /// baseline lacks.
    is_by_suite: bool,
}

impl From<ChangeKind> for Departure {
    fn from(kind: ChangeKind) -> Departure {
        Departure { kind, is_by_suite: false }
    }
}

impl Baseline {
    /// Marks the known failures of `report`, and lists its departures.
    pub(crate) fn apply(&self, report: &mut Report, suite: &Suite) {
        (report.changes, report.suite_changes, report.unverified) = Default::default();
        let reads_more = report.cases.iter().any(|result| self.reads_further(result));
        for result in &mut report.cases {
            let Some(case) = suite.case(&result.id) else { continue };
            let departure = self.departure(result, case, report.level, reads_more);
            if result.result.is_failure() && departure.is_none_or(|departure| departure.is_by_suite) {
                result.result = CaseResult::Known;
                self.failures.get(&result.id).inspect(|label| label.explain(result));
                if !self.symptoms.contains_key(&result.id) {
                    report.unverified.push(result.id.clone());
                }
            }
            if let Some(Departure { kind, is_by_suite }) = departure {
                let changes = if is_by_suite { &mut report.suite_changes } else { &mut report.changes };
                changes.push(Change { id: result.id.clone(), kind });
            }
        }
        let gone = self.failures.keys().filter(|id| suite.case(id).is_none());
        report.changes.extend(gone.map(|id| Change { id: id.clone(), kind: ChangeKind::Gone }));
        report.dropped_claims = self.dropped_claims(report.inspector.claims);
        report.summary = report.cases.iter().map(|case| case.result).collect();
        // A filter or a shard may have left out all that passes.
        report.nothing_passes = report.summary.known > 0
            && report.summary.passed == 0
            && !self.passed.iter().any(|id| suite.case(id).is_some());

        let open: HashSet<_> = report.cases.iter().filter(|case| case.is_open_failure()).map(|case| &case.id).collect();
        report.causes.retain_mut(|cause| {
            cause.cases.retain(|id| open.contains(id));
            !cause.cases.is_empty()
        });
    }

    /// Whether a failure leaves the gate green.
    pub(in crate::conformance::run) fn accepts(&self, result: &CaseReport, case: &Case, level: Level) -> bool {
        self.departure(result, case, level, false).is_none_or(|departure| departure.is_by_suite)
    }

    /// Whether the inspector gave up on a case then, and gets to its fields now.
    fn reads_further(&self, result: &CaseReport) -> bool {
        self.symptoms.get(&result.id).is_some_and(Symptoms::stop_short)
            && match &result.symptoms {
                Some(now) => !now.stop_short(),
                None => result.result == CaseResult::Passed,
            }
    }

    /// `reads_more` says that the inspector reads some input that it used to give up on.
    fn departure(&self, result: &CaseReport, case: &Case, level: Level, reads_more: bool) -> Option<Departure> {
        let is_listed = self.failures.contains_key(&result.id);
        let is_now_skipped = result.result == CaseResult::Skipped && self.passed.contains(&result.id);
        if !(is_listed || is_now_skipped || result.result.is_failure()) {
            return None;
        }
        let case = &*case.with_content();
        let has_changed = || self.symptoms.get(&result.id).is_some_and(|symptoms| !symptoms.are_of(case));
        match result.result {
            // A case that fails only a `should` rule passes at `must` without being mended.
            CaseResult::Passed if level < self.level => None,
            CaseResult::Passed => Some(Departure { kind: ChangeKind::NowPasses, is_by_suite: has_changed() }),
            CaseResult::Skipped => {
                Some(Departure { kind: ChangeKind::NowSkipped, is_by_suite: self.treatment(case) != Treatment::Judge })
            }
            _ if is_listed => {
                let (then, now) = self.symptoms.get(&result.id).zip(result.symptoms.as_ref())?;
                if if level < self.level { then.may_include(now) } else { then.are_like(now) } {
                    return None;
                }
                let kind =
                    if self.reads_further(result) { ChangeKind::Uncovered } else { ChangeKind::FailsDifferently };
                // A changed case may ask less, but it excuses no mistake that is new.
                Some(Departure { kind, is_by_suite: then.include(now) && has_changed() })
            }
            _ => Some(self.new_failure(result, case, reads_more).into()),
        }
    }

    /// What becomes of a case under the baseline's own scope.
    fn treatment(&self, case: &Case) -> Treatment {
        self.scope.as_ref().map_or(Treatment::Judge, |scope| case.treatment(scope, Level::May))
    }

    fn new_failure(&self, result: &CaseReport, case: &Case, reads_more: bool) -> ChangeKind {
        let (has_passed, has_survived) = (self.passed.contains(&result.id), self.survived.contains(&result.id));
        let treatment = self.treatment(case);
        // It was judged and did not pass, so its twin was refused; or it passed, perhaps by being refused.
        let may_have_been_refused = has_survived && treatment == Treatment::Judge && case.content().twin.is_some()
            || has_passed && case.is_oddity();
        // Whether the baseline's own claims would have let it fail so.
        let was_liable = match (treatment, &result.fault, &self.scope) {
            (Treatment::Judge, ..) => true,
            (Treatment::Survive(_), Some(fault), Some(scope)) => fault.is_fatal(scope.claims()),
            _ => false,
        };
        if reads_more && may_have_been_refused {
            ChangeKind::Uncovered
        } else if has_passed || was_liable && has_survived {
            ChangeKind::Regressed
        } else if was_liable {
            ChangeKind::NewCase
        } else {
            ChangeKind::NewClaim
        }
    }
}
