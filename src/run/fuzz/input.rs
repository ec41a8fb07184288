//! The generated inputs, and the case file that one makes.

use arbitrary::Unstructured;

use super::Error;
use crate::generate::{Space, entropy};
use crate::outcome::{Claim, ClaimGroup};
use crate::run::reduce::Input;
use crate::suite::{Case, CaseFile, CaseSpec, Scope};

/// The numbered inputs of one seed.
pub(super) struct Inputs {
    seed: u64,
    space: Space,
    has_files: bool,
    has_ids: bool,
}

impl Inputs {
    pub fn new(seed: u64, scope: &Scope) -> Result<Inputs, Error> {
        let claims = scope.claims();
        let has_files = claims.contains(Claim::Inspect) && claims.meets(ClaimGroup::Containers);
        let has_ids = claims.meets([Claim::ParseTarget, Claim::ParseNote, Claim::ParseBundle]);
        if !has_files && !has_ids {
            return Err(Error::NoClaims);
        }
        let space = Space::within(claims).with_damage().favouring(|processor| scope.has_processor(processor.name));
        Ok(Inputs { seed, space, has_files, has_ids })
    }

    pub fn get(&self, number: u64) -> Input {
        let bytes = entropy(self.seed, number);
        let bytes = &mut Unstructured::new(&bytes);
        // Where both are claimed, every fourth input is an ID.
        if self.has_ids && (!self.has_files || number % 4 == 3) {
            Input::Id(self.space.id(bytes))
        } else {
            Input::File(self.space.queried_recipe(bytes))
        }
    }
}

impl Input {
    /// A case file for this input, under the name and the rules of `case`.
    pub(super) fn into_yaml(self, case: &Case) -> Result<String, Error> {
        let (id, about, rules) = (case.id.clone(), case.about.clone(), case.rules.clone());
        // The inspector that failed it must not skip it.
        let mut spec = CaseSpec { id, about, rules, any_field: true, ..CaseSpec::default() };
        match self {
            Input::File((recipe, query)) => {
                spec.fixture = Some(recipe);
                spec.targets = query.targets;
                spec.device = query.device;
            }
            Input::Id(id) => spec.spell = Some(id),
        }
        CaseFile::text_of(&spec).map_err(Error::Generator)
    }
}
