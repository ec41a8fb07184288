//! Comparing a run with its baseline, and telling the inspector's changes from the suite's.

use super::{Baseline, REVISION};
use crate::oracle::{ExpectedObject, ExpectedTarget};
use crate::outcome::Claims;
use crate::run::{CaseReport, CaseResult, Change, ChangeKind, Report};
use crate::spec::Level;
use crate::suite::{Case, Suite, Treatment};

/// Revision 1 paired up no longer list of kernels than this, in a reply without an order.
const LONGEST_PAIRED_LIST: usize = 100;

/// How a case departs from the baseline, by who caused it.
#[derive(Clone, Copy)]
enum Departure {
    /// It fails the run.
    ByInspector(ChangeKind),
    /// The suite is newer than the baseline, and asks less. It is never a wrong answer that the baseline lacks.
    BySuite(ChangeKind),
}

impl Departure {
    fn new(kind: ChangeKind, is_by_suite: bool) -> Departure {
        if is_by_suite { Departure::BySuite(kind) } else { Departure::ByInspector(kind) }
    }
}

impl Baseline {
    /// Marks the known failures of `report`, and lists its departures.
    pub(crate) fn apply(&self, report: &mut Report, suite: &Suite) {
        let mut departures = Vec::new();
        for result in &mut report.cases {
            let Some(case) = suite.case(&result.id) else { continue };
            let departure = self.departure(result, case, report.level, report.inspector.claims);
            if result.result.is_failure() && !matches!(departure, Some(Departure::ByInspector(_))) {
                result.result = CaseResult::Known;
                if let Some(label) = self.failures.get(&result.id) {
                    label.explain(result);
                }
            }
            if let Some(departure) = departure {
                departures.push((result.id.clone(), departure));
            }
        }
        for id in self.failures.keys() {
            match suite.case(id) {
                None => departures.push((id.clone(), Departure::ByInspector(ChangeKind::Gone))),
                // The case has left the portable suite since.
                Some(case) if case.is_in_tree_only() && report.cases.iter().all(|result| result.id != *id) => {
                    departures.push((id.clone(), Departure::BySuite(ChangeKind::NowSkipped)));
                }
                Some(_) => {}
            }
        }
        report.changes.clear();
        report.suite_changes.clear();
        for (id, departure) in departures {
            match departure {
                Departure::ByInspector(kind) => report.changes.push(Change { id, kind }),
                Departure::BySuite(kind) => report.suite_changes.push(Change { id, kind }),
            }
        }
        report.dropped_claims = self.dropped_claims(report.inspector.claims);
        report.summary = report.cases.iter().map(|case| case.result).collect();
        // A filter or a shard may have left out all that passes.
        report.nothing_passes = report.summary.known > 0
            && report.summary.passed == 0
            && !self.passed.iter().any(|id| suite.case(id).is_some());
    }

    /// Whether a failure leaves the gate green.
    pub(in crate::run) fn accepts(&self, result: &CaseReport, case: &Case, level: Level, claims: Claims) -> bool {
        !matches!(self.departure(result, case, level, claims), Some(Departure::ByInspector(_)))
    }

    fn departure(&self, result: &CaseReport, case: &Case, level: Level, claims: Claims) -> Option<Departure> {
        let is_listed = self.failures.contains_key(&result.id);
        let is_now_skipped = result.result == CaseResult::Skipped && self.passed.contains(&result.id);
        if !(is_listed || is_now_skipped || result.result.is_failure()) {
            return None;
        }
        let case = &*case.with_content();
        match result.result {
            // A case that fails only a `should` rule passes at `must` without being mended.
            CaseResult::Passed if is_listed && level >= self.level => {
                Some(Departure::new(ChangeKind::NowPasses, self.is_eased(result, case)))
            }
            CaseResult::Skipped => {
                let is_unjudged = case.is_in_tree_only() || !self.claims.is_empty() && !self.judges(case);
                // Revision 1 credited a refusal without asking about the sound twin.
                let is_uncredited =
                    self.revision < REVISION && result.survived && case.treatment(claims) == Treatment::Judge;
                Some(Departure::new(ChangeKind::NowSkipped, is_unjudged || is_uncredited))
            }
            CaseResult::Passed => None,
            _ if is_listed => self.other_failure(result, case, level),
            _ => Some(Departure::ByInspector(self.new_failure(result, case))),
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

    fn other_failure(&self, result: &CaseReport, case: &Case, level: Level) -> Option<Departure> {
        let (then, now) = self.symptoms.get(&result.id).zip(result.symptoms.as_ref())?;
        let is_same = if level < self.level { then.may_include(now) } else { then.are_like(now) };
        if is_same {
            return None;
        }
        // A changed case may ask less, but it excuses no mistake that is new.
        Some(Departure::new(ChangeKind::FailsDifferently, !then.are_of(case) && then.include(now)))
    }

    fn new_failure(&self, result: &CaseReport, case: &Case) -> ChangeKind {
        // Whether the baseline's own claims would have let it fail so.
        let was_liable = match case.treatment(self.claims) {
            Treatment::Judge => true,
            Treatment::Survive(_) => result.fault.as_ref().is_some_and(|fault| fault.is_fatal(self.claims)),
            Treatment::Skip(_) => self.claims.is_empty(),
        };
        if self.passed.contains(&result.id) || was_liable && self.survived.contains(&result.id) {
            ChangeKind::Regressed
        } else if was_liable {
            ChangeKind::NewCase
        } else {
            ChangeKind::NewClaim
        }
    }
}

/// Whether a case leaves a reader some choice. Only in such cases did revision 1 allow less.
fn has_choices(case: &Case) -> bool {
    let expect = case.expectation();
    case.demands.damage.is_some()
        || expect.status.has_several()
        || expect.valid.has_several()
        || expect.more_objects
        || expect.objects.iter().flatten().any(|object| object_has_choices(object, case))
}

fn object_has_choices(object: &ExpectedObject, case: &Case) -> bool {
    if object.target.has_several() || object.target.iter().flatten().any(has_open_feature) {
        return true;
    }
    match &object.kernels {
        Some(kernels) => kernels.len() > LONGEST_PAIRED_LIST,
        // A code object with an oddity, whose kernels a reader need not find.
        None => {
            object.code_object_version.first().is_some() && case.rules().iter().any(|rule| rule.severity().is_some())
        }
    }
}

fn has_open_feature(target: &ExpectedTarget) -> bool {
    target.settings().values().any(|setting| setting.has_several())
}
