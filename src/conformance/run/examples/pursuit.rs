//! Asking whether one input after another fails as a cause does.

use crate::adapter::{self, FaultKind};
use crate::outcome::Claims;
use crate::recipe::RecipeError;
use crate::run::causes::{Evidence, Signature};
use crate::run::examiner::Examiner;
use crate::run::reduce::{Input, Step};
use crate::run::{CaseReport, Cause};
use crate::spec::Rule;
use crate::suite::Case;

/// What one cause may cost. It counts questions and not time, so that the same answers give the same case.
const MOST_QUESTIONS: usize = 1500;
const MOST_HANGS: usize = 6;

pub(super) struct Pursuit<'a> {
    examiner: Examiner<'a>,
    signature: Option<Signature>,
    questions: usize,
    hangs: usize,
    /// The rule that the latest input to fail alike breaks.
    pub rule: Rule,
}

impl<'a> Pursuit<'a> {
    pub fn of(cause: &Cause, examiner: Examiner<'a>) -> Pursuit<'a> {
        Pursuit { examiner, signature: cause.signature.clone(), questions: 0, hangs: 0, rule: Rule::StatusSound }
    }

    pub fn claims(&self) -> Claims {
        self.examiner.scope.claims()
    }

    pub fn is_over(&self) -> bool {
        self.questions >= MOST_QUESTIONS || self.hangs >= MOST_HANGS || adapter::interrupted()
    }

    pub fn fails_alike(&mut self, case: &Case) -> bool {
        if self.is_over() {
            return false;
        }
        self.questions += 1;
        // An inspector that can no longer be asked has given its verdicts already.
        let Ok(attempt) = self.examiner.try_case(case) else { return false };
        self.hangs += usize::from(attempt.fault.is_some_and(|fault| fault.kind == FaultKind::Timeout));
        let evidence = Evidence::of(case, &attempt.trial);
        let is_alike = self.signature.as_ref().zip(evidence).is_some_and(|(wanted, found)| wanted.fits(&found));
        if is_alike {
            self.rule = CaseReport::new(case, attempt.trial).blamed().unwrap_or(case.tested_rule());
        }
        is_alike
    }

    /// The simplest input that it finds, with the rule that this breaks. Nothing if `input` does not fail alike.
    pub fn reduced(&mut self, mut input: Input) -> Option<(Input, Rule)> {
        if !self.fails_alike(&input.clone().into_case().ok()?) {
            return None;
        }
        let step = |pursuit: &mut Pursuit, case: &Case| match pursuit.fails_alike(case) {
            true => Step::FailsAlike,
            false if pursuit.is_over() => Step::GiveUp,
            false => Step::Differs,
        };
        input.reduce(self.claims(), |case| Ok::<_, RecipeError>(step(self, case))).ok()?;
        Some((input, self.rule))
    }
}
