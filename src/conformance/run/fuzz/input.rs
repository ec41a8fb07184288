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
    /// The other sorts that are claimed, in the order of their turns.
    others: Vec<Sort>,
}

/// A question other than `inspect`.
#[derive(Clone, Copy)]
enum Sort {
    Id,
    Pick,
    Pair,
}

impl Inputs {
    pub fn new(seed: u64, shapes: &[Recipe], scope: &Scope) -> Result<Inputs, Error> {
        let claims = scope.claims();
        let has_containers = claims.meets(ClaimGroup::Containers);
        let has_files = claims.contains(Claim::Inspect) && has_containers;
        let ids = (claims.meets([Claim::ParseTarget, Claim::ParseNote, Claim::ParseBundle]), Sort::Id);
        let picks = (claims.contains(Claim::Pick) && has_containers, Sort::Pick);
        let turns = [ids, picks, ids, (claims.contains(Claim::Runs), Sort::Pair)];
        let others = Vec::from_iter(turns.into_iter().filter_map(|(is_claimed, sort)| is_claimed.then_some(sort)));
        if !has_files && others.is_empty() {
            return Err(Error::NoClaims);
        }
        let space = Space::within(claims).with_damage().favouring(|processor| scope.has_processor(processor.name));
        Ok(Inputs { seed, space, shapes: shapes.to_vec(), has_files, others })
    }

    pub fn get(&self, number: u64) -> Input {
        let bytes = entropy(self.seed, number);
        let bytes = &mut Unstructured::new(&bytes);
        // Where files are claimed too, every fourth input is of another sort.
        let turn = if self.has_files { (number % 4 == 3).then_some(number / 4) } else { Some(number) };
        let other = turn.and_then(|turn| self.others.get(turn.checked_rem(self.others.len() as u64)? as usize));
        let round = turn.and_then(|turn| turn.checked_div(self.others.len() as u64)).unwrap_or(number);
        let is_patched = round % PATCHED_ONE_IN == PATCHED_ONE_IN - 2;
        let space = if is_patched { self.space.sound() } else { self.space };
        let (recipe, query) = match other {
            Some(Sort::Id) => return Input::Id(self.space.id(bytes)),
            Some(Sort::Pair) => return Input::Pair(self.space.pair(bytes)),
            Some(Sort::Pick) => {
                self.shape(bytes).and_then(|shape| space.pick_from(shape, bytes)).unwrap_or_else(|| space.pick(bytes))
            }
            None => match self.shape(bytes) {
                Some(shape) => (space.recipe_from(shape, bytes), Query::default()),
                None => space.queried_recipe(bytes),
            },
        };
        // The recipe may have used up its bytes.
        let patches =
            is_patched.then(|| boundary_patches(&recipe, &mut Unstructured::new(&entropy(!self.seed, number))));
        match patches.filter(|patches| !patches.is_empty()) {
            Some(patches) => Input::Patched((recipe, if query.pick { query } else { Query::default() }), patches),
            None => Input::File((recipe, query)),
        }
    }

    /// Every other file starts from one of the user's, if there are any.
    fn shape(&self, bytes: &mut Unstructured) -> Option<&Recipe> {
        bytes.choose(&self.shapes).ok().filter(|_| bytes.ratio(1, 2).unwrap_or(true))
    }
}

impl Input {
    /// A case file for this input, under the name and the rules of `case`.
    pub(super) fn into_yaml(self, case: &Case) -> Result<String, Error> {
        let (id, about, rules) = (case.id.clone(), case.about.clone(), case.rules.clone());
        CaseFile::text_of(&CaseSpec { id, about, rules, ..self.into_spec() }).map_err(Error::Generator)
    }
}
