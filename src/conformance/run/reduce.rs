//! Making an input smaller for as long as it fails in the same way.

use crate::generate::{Candidate, Pace, Shrink, and_then};
use crate::outcome::Claims;
use crate::recipe::{IdRecipe, Query, Recipe, RecipeError, TargetId};
use crate::spec::{Level, Rule};
use crate::suite::{Case, CaseSpec, Patch};

/// An input that has simpler ones.
#[derive(Clone)]
#[allow(clippy::large_enum_variant, reason = "most inputs are files, and few are stored")]
pub(super) enum Input {
    File((Recipe, Query)),
    /// A file with values that no recipe gives it, which has no wrong answer.
    Patched((Recipe, Query), Vec<Patch>),
    Id(IdRecipe),
    /// A target and a device.
    Pair((TargetId, TargetId)),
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
            Input::Patched(file, patches) => Case::of_patches(file, patches),
            Input::Pair((target, device)) => Case::of_pair(&target, &device),
            Input::Id(id) => Case::of_id(&id),
        }
    }

    /// As a case file has it, but for its name and its rules.
    pub fn into_spec(self) -> CaseSpec {
        let spec = match self {
            Input::File(file) => CaseSpec::of_file(file),
            Input::Patched(file, patches) => CaseSpec::of_patches(file, patches),
            Input::Pair((target, device)) => {
                CaseSpec { runs: Some(target), device: Some(device), ..CaseSpec::default() }
            }
            Input::Id(id) => CaseSpec { spell: Some(id), ..CaseSpec::default() },
        };
        // The inspector that failed it must not skip it.
        CaseSpec { any_field: true, ..spec }
    }

    fn simpler(&self, claims: Claims, pace: Pace) -> Vec<Candidate<'_, Input>> {
        match self {
            Input::File(file) => and_then(file.simpler(claims, pace), |file| Some(Input::File(file))),
            Input::Pair(pair) => and_then(pair.simpler(claims, pace), |pair| Some(Input::Pair(pair))),
            Input::Patched(file, patches) => {
                let without = |index: usize| match [&patches[..index], &patches[index + 1..]].concat() {
                    rest if rest.is_empty() => Input::File(file.clone()),
                    rest => Input::Patched(file.clone(), rest),
                };
                let fewer = (0..patches.len()).map(|index| Box::new(move || Some(without(index))) as Candidate<Input>);
                let plainer = and_then(file.simpler(claims, pace), |it| Some(Input::Patched(it, patches.clone())));
                fewer.chain(plainer).collect()
            }
            Input::Id(id) => and_then(id.simpler(claims, pace), |id| Some(Input::Id(id))),
        }
    }

    /// Becomes each simpler input that fails alike, until none does. Says whether it got that far.
    pub fn reduce<E: From<RecipeError>>(
        &mut self,
        claims: Claims,
        mut ask: impl FnMut(&Case) -> Result<Step, E>,
    ) -> Result<bool, E> {
        let mut rules = self.clone().into_case()?.rules;
        for pace in [Pace::Strides, Pace::Any] {
            // Candidates before this one have been tried on a larger input, so they wait for the next round.
            let mut resume = 0;
            loop {
                match self.next_failing(claims, pace, resume, &rules, &mut ask)? {
                    Search::Found(place, input, own_rules) => (*self, rules, resume) = (input, own_rules, place),
                    Search::Exhausted => break,
                    Search::GivenUp => return Ok(false),
                }
            }
        }
        Ok(true)
    }

    fn next_failing<E>(
        &self,
        claims: Claims,
        pace: Pace,
        resume: usize,
        rules: &[Rule],
        ask: &mut impl FnMut(&Case) -> Result<Step, E>,
    ) -> Result<Search, E> {
        let mut candidates = Vec::from_iter(self.simpler(claims, pace).into_iter().enumerate());
        let middle = resume.min(candidates.len());
        candidates.rotate_left(middle);
        for (place, input) in candidates.into_iter().filter_map(|(place, make)| Some((place, make()?))) {
            // A simpler file may lack the field of a patch.
            let Ok(case) = input.clone().into_case() else { continue };
            // Leaving out a part can make an oddity of its own, which would then get the blame.
            if !oddities(&case).all(|rule| rules.contains(&rule)) {
                continue;
            }
            match ask(&case)? {
                Step::FailsAlike => return Ok(Search::Found(place, input, case.rules)),
                Step::Differs => {}
                Step::GiveUp => return Ok(Search::GivenUp),
            }
        }
        Ok(Search::Exhausted)
    }
}

/// How the search for a simpler input that fails alike has ended.
#[allow(clippy::large_enum_variant, reason = "there is one at a time")]
enum Search {
    /// With its place among the candidates, and its rules.
    Found(usize, Input, Vec<Rule>),
    Exhausted,
    GivenUp,
}

/// The rules that take an input beyond the documents.
fn oddities(case: &Case) -> impl Iterator<Item = Rule> {
    case.rules().iter().copied().filter(|rule| rule.level() == Level::Should && rule.severity().is_some())
}
