//! The generated inputs, and the case file that one makes.

use arbitrary::Unstructured;

use super::Error;
use crate::generate::{Space, entropy};
use crate::outcome::{Claim, ClaimGroup};
use crate::recipe::{Query, Recipe};
use crate::run::reduce::Input;
use crate::suite::{Case, CaseFile, CaseSpec, Scope, boundary_patches};

/// One input in so many is a file with boundary values.
const PATCHED_ONE_IN: u64 = 8;

/// The numbered inputs of one seed.
pub(super) struct Inputs {
    seed: u64,
    space: Space,
    shapes: Vec<Recipe>,
    has_files: bool,
    has_ids: bool,
}

impl Inputs {
    pub fn new(seed: u64, shapes: &[Recipe], scope: &Scope) -> Result<Inputs, Error> {
        let claims = scope.claims();
        let has_files = claims.contains(Claim::Inspect) && claims.meets(ClaimGroup::Containers);
        let has_ids = claims.meets([Claim::ParseTarget, Claim::ParseNote, Claim::ParseBundle]);
        if !has_files && !has_ids {
            return Err(Error::NoClaims);
        }
        let space = Space::within(claims).with_damage().favouring(|processor| scope.has_processor(processor.name));
        Ok(Inputs { seed, space, shapes: shapes.to_vec(), has_files, has_ids })
    }

    pub fn get(&self, number: u64) -> Input {
        let bytes = entropy(self.seed, number);
        let bytes = &mut Unstructured::new(&bytes);
        // Where both are claimed, every fourth input is an ID.
        if self.has_ids && (!self.has_files || number % 4 == 3) {
            return Input::Id(self.space.id(bytes));
        }
        let is_patched = number % PATCHED_ONE_IN == PATCHED_ONE_IN - 2;
        let space = if is_patched { self.space.sound() } else { self.space };
        let (recipe, query) = match bytes.choose(&self.shapes) {
            Ok(shape) if bytes.ratio(1, 2).unwrap_or(true) => (space.recipe_from(shape, bytes), Query::default()),
            _ => space.queried_recipe(bytes),
        };
        // The recipe may have used up its bytes.
        let patches =
            is_patched.then(|| boundary_patches(&recipe, &mut Unstructured::new(&entropy(!self.seed, number))));
        match patches.filter(|patches| !patches.is_empty()) {
            Some(patches) => Input::Patched(recipe, patches),
            None => Input::File((recipe, query)),
        }
    }
}

impl Input {
    /// A case file for this input, under the name and the rules of `case`.
    pub(super) fn into_yaml(self, case: &Case) -> Result<String, Error> {
        let (id, about, rules) = (case.id.clone(), case.about.clone(), case.rules.clone());
        CaseFile::text_of(&CaseSpec { id, about, rules, ..self.into_spec() }).map_err(Error::Generator)
    }
}
