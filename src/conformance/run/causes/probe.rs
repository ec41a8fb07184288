//! Asking the inspector about simpler inputs, to find the difference that flips its verdict.

use super::evidence::{Evidence, Symptom};
use super::facts::{Fact, Facts};
use crate::adapter::{self, FaultKind};
use crate::recipe::{Query, Recipe, RecipeError};
use crate::run::examiner::Examiner;
use crate::run::reduce::{Input, Step};

/// What one example may cost. It counts questions and not time, so that the same answers give the same causes.
#[derive(Clone, Copy)]
pub(super) struct Allowance {
    pub questions: usize,
    /// Each costs a new process.
    pub faults: usize,
}

/// An input that fails as an example does, and is as simple as the allowance let it become.
pub(super) struct Reduced {
    pub recipe: Recipe,
    facts: Facts,
    /// Whether no simpler input fails so.
    is_finished: bool,
    /// The facts of each input that is one step simpler and speaks against the symptom.
    passing: Vec<Facts>,
}

impl Reduced {
    /// Its facts without one of which it does not fail.
    pub fn flipping_facts(&self) -> impl Iterator<Item = Fact<'_>> {
        self.facts.iter().filter(|fact| self.passing.iter().any(|passing| !passing.contains(*fact)))
    }

    pub fn is_like(&self, other: &Reduced) -> bool {
        self.is_finished && other.is_finished && self.facts == other.facts
    }
}

/// Nothing if no simpler input fails so.
pub(super) fn reduce(
    examiner: Examiner,
    recipe: &Recipe,
    (example, symptom): (&Evidence, Symptom),
    mut allowance: Allowance,
) -> Option<Reduced> {
    let (mut facts, mut passing, mut has_answer) = (example.facts.clone(), Vec::new(), false);
    let mut input = Input::File((recipe.clone(), Query::default()));
    let is_finished = input.reduce(examiner.scope.claims(), |case| {
        if allowance.questions == 0 || allowance.faults == 0 || adapter::interrupted() {
            return Ok::<_, RecipeError>(Step::GiveUp);
        }
        allowance.questions -= 1;
        // An inspector that can no longer be asked has given its verdicts already.
        let Ok(attempt) = examiner.try_case(case) else { return Ok(Step::GiveUp) };
        match attempt.fault.map(|fault| fault.kind) {
            Some(FaultKind::Timeout) => allowance.faults = 0,
            Some(_) => allowance.faults -= 1,
            None => {}
        }
        let Some(evidence) = Evidence::of(case, &attempt.trial) else { return Ok(Step::Differs) };
        if example.signature(symptom).fits(&evidence) {
            (facts, passing, has_answer) = (evidence.facts, Vec::new(), true);
            return Ok(Step::FailsAlike);
        }
        if evidence.speaks_against(symptom) {
            passing.push(evidence.facts);
        }
        Ok(Step::Differs)
    });
    match (input, is_finished) {
        (Input::File((recipe, _)), Ok(is_finished)) if has_answer => {
            Some(Reduced { recipe, facts, is_finished, passing })
        }
        _ => None,
    }
}
