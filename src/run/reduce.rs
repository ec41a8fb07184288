//! Making an input smaller for as long as it fails in the same way.

use crate::generate::Shrink;
use crate::outcome::Claims;
use crate::recipe::{IdRecipe, Query, Recipe, RecipeError};
use crate::spec::{Level, Rule};
use crate::suite::Case;

/// An input that has simpler ones.
#[derive(Clone)]
#[allow(clippy::large_enum_variant, reason = "most inputs are files, and few are stored")]
pub(super) enum Input {
    File((Recipe, Query)),
    Id(IdRecipe),
}

/// What came of asking about a simpler input.
pub(super) enum Step {
    FailsAlike,
    Differs,
    /// It was not asked, and no further one will be.
    GiveUp,
}

impl Input {
    pub fn into_case(self) -> Result<Case, RecipeError> {
        match self {
            Input::File((recipe, query)) => Case::of_recipe(recipe, &query),
            Input::Id(id) => Case::of_id(&id),
        }
    }

    fn simpler(&self, claims: Claims) -> Vec<Input> {
        match self {
            Input::File(file) => file.simpler(claims).into_iter().map(Input::File).collect(),
            Input::Id(id) => id.simpler(claims).into_iter().map(Input::Id).collect(),
        }
    }

    /// Becomes each simpler input that fails alike, until none does. Says whether it got that far.
    pub fn reduce<E: From<RecipeError>>(
        &mut self,
        claims: Claims,
        mut ask: impl FnMut(&Case) -> Result<Step, E>,
    ) -> Result<bool, E> {
        let mut case = self.clone().into_case()?;
        // Steps before this one have been tried on a larger input, so they wait for the next round.
        let mut resume = 0;
        'input: loop {
            let mut candidates: Vec<_> = self.simpler(claims).into_iter().enumerate().collect();
            let middle = resume.min(candidates.len());
            candidates.rotate_left(middle);
            for (step, input) in candidates {
                let simpler = input.clone().into_case()?;
                // Leaving out a part can make an oddity of its own, which would then get the blame.
                if !oddities(&simpler).all(|rule| case.rules().contains(&rule)) {
                    continue;
                }
                match ask(&simpler)? {
                    Step::FailsAlike => {
                        (*self, case, resume) = (input, simpler, step);
                        continue 'input;
                    }
                    Step::Differs => {}
                    Step::GiveUp => return Ok(false),
                }
            }
            return Ok(true);
        }
    }
}

/// The rules that take an input beyond the documents.
fn oddities(case: &Case) -> impl Iterator<Item = Rule> {
    case.rules().iter().copied().filter(|rule| rule.level() == Level::Should && rule.severity().is_some())
}
