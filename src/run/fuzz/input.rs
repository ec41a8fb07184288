//! A generated input, and the case and the case file that it makes.

use arbitrary::Unstructured;

use super::Error;
use crate::generate::{Shrink, Space, entropy};
use crate::outcome::{Claim, Claims, Role};
use crate::recipe::{IdRecipe, Query, Recipe};
use crate::suite::{Case, CaseFile, CaseSpec};

#[derive(Clone)]
#[allow(clippy::large_enum_variant, reason = "most inputs are files, and few are stored")]
pub(super) enum Input {
    File((Recipe, Query)),
    Id(IdRecipe),
}

/// The numbered inputs of one seed.
pub(super) struct Inputs {
    seed: u64,
    space: Space,
    has_files: bool,
    has_ids: bool,
}

impl Inputs {
    pub fn new(seed: u64, claims: Claims) -> Result<Inputs, Error> {
        let has_files = claims.contains(Claim::Inspect) && claims.meets(Claims::of_role(Role::Container));
        let has_ids = claims.meets([Claim::ParseTarget, Claim::ParseNote, Claim::ParseBundle]);
        if !has_files && !has_ids {
            return Err(Error::NoClaims);
        }
        Ok(Inputs { seed, space: Space::within(claims).with_damage(), has_files, has_ids })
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
    pub fn simpler(&self, claims: Claims) -> Vec<Input> {
        match self {
            Input::File(file) => file.simpler(claims).into_iter().map(Input::File).collect(),
            Input::Id(id) => id.simpler(claims).into_iter().map(Input::Id).collect(),
        }
    }

    pub fn into_case(self) -> Result<Case, Error> {
        let case = match self {
            Input::File((recipe, query)) => Case::of_recipe(recipe, &query),
            Input::Id(id) => Case::of_id(&id),
        };
        case.map_err(|error| Error::Generator(error.to_string()))
    }

    /// A case file for this input, under the name and the rules of `case`.
    pub fn into_yaml(self, case: &Case) -> Result<String, Error> {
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
