//! Random recipes and IDs. One [`Space`] serves proptest, `Arbitrary` and the runner's fuzzing.
//!
//! With proptest, a failure shrinks part by part:
//!
//! ```
//! use gfxconform::{generate::Space, oracle};
//! use proptest::prelude::*;
//!
//! /// The parser under test.
//! fn processor(target_id: &str) -> &str {
//!     target_id.split([':', '+']).next().unwrap_or_default()
//! }
//!
//! let targets = Space::within([gfxconform::outcome::Claim::ParseTarget].into()).sound();
//! proptest!(|(id in targets.ids())| {
//!     let right = oracle::id(&id)?.target.first().cloned().flatten().unwrap();
//!     let text = id.to_string();
//!     prop_assume!(text.starts_with("gfx"), "it knows no aliases");
//!     prop_assert!(right.processor.allows(&processor(&text).to_owned()));
//! });
//! ```
//!
//! With `Arbitrary`, a libFuzzer target can take a [`Recipe`] or an [`IdRecipe`] as its input:
//!
//! ```
//! use arbitrary::{Arbitrary, Unstructured};
//! use gfxconform::outcome::FileStatus;
//! use gfxconform::recipe::{Query, Recipe};
//! use gfxconform::{oracle, synth};
//!
//! /// The parser under test.
//! fn is_blank(bytes: &[u8]) -> bool {
//!     bytes.iter().all(|byte| *byte == 0)
//! }
//!
//! let recipe = Recipe::arbitrary(&mut Unstructured::new(b"bytes from the fuzzer"))?;
//! let right = oracle::file(&recipe, &Query::default())?;
//! assert!(!is_blank(&synth::bytes(&recipe)?) || right.status.allows(&FileStatus::NoCode));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod choices;
mod damage;
mod files;
mod generator;
mod ids;
mod kernels;
mod queries;
mod releases;
#[cfg(feature = "runner")]
mod seeded;
mod shrink;
mod sizes;
mod strategy;

use arbitrary::{Arbitrary, Unstructured};
use proptest::strategy::Strategy;

use generator::Generator;
use strategy::Drawn;
pub(crate) use {
    generator::entropy,
    shrink::{Candidate, Pace, Shrink, and_then},
};

use crate::outcome::{Claim, ClaimGroup, Claims};
use crate::recipe::{IdRecipe, Query, Recipe, TargetId};
use crate::spec::Processor;

/// The inputs that an inspector with certain claims should handle: sound ones, and ones with a single defect.
#[derive(Clone, Copy, Debug)]
pub struct Space {
    claims: Claims,
    damages_files: bool,
    damages_ids: bool,
    /// A bit for each row of the processor table that is drawn more often than the rest.
    favoured: u128,
}

/// Every container, version and form.
impl Default for Space {
    fn default() -> Space {
        Space::within(Claims::all())
    }
}

impl Space {
    /// Only the claimed containers, versions and operations. Files are damaged only if `status`, `recovers` or a
    /// `notices-*` claim is made. Where no container or no form of ID is claimed, bare objects or target IDs stand in.
    pub fn within(claims: Claims) -> Space {
        let notices_damage = claims.meets(Claims::group(ClaimGroup::Notices) | [Claim::Status, Claim::Recovers]);
        Space { claims, damages_files: notices_damage, damages_ids: true, favoured: 0 }
    }

    /// With damaged files whatever the claims, as `fuzz` has it: a reader must survive what it does not notice.
    pub fn with_damage(self) -> Space {
        Space { damages_files: true, damages_ids: true, ..self }
    }

    /// With most inputs for these processors. The others still occur, since a reader must survive them.
    #[cfg(feature = "runner")]
    pub(crate) fn favouring(self, is_favoured: impl Fn(&Processor) -> bool) -> Space {
        let favoured = rows().filter(|(_, row)| is_favoured(row)).map(|(bit, _)| bit).sum();
        Space { favoured: if Processor::all().iter().all(is_favoured) { 0 } else { favoured }, ..self }
    }

    fn favoured_processors(self) -> impl Iterator<Item = &'static Processor> {
        // Each draw of a processor asks, and most spaces favour none.
        let up_to_last = rows().take_while(move |(bit, _)| *bit <= self.favoured);
        up_to_last.filter(move |(bit, _)| self.favoured & bit != 0).map(|(_, row)| row)
    }

    /// Without defects, conflicts or invalid IDs.
    pub fn sound(self) -> Space {
        Space { damages_files: false, damages_ids: false, ..self }
    }

    /// A proptest strategy for recipes.
    pub fn recipes(self) -> impl Strategy<Value = Recipe> {
        Drawn::new(self, Space::recipe)
    }

    /// A proptest strategy for recipes, each with a selection, a device or neither.
    pub fn queried_recipes(self) -> impl Strategy<Value = (Recipe, Query)> {
        Drawn::new(self, Space::queried_recipe)
    }

    /// A proptest strategy for IDs.
    pub fn ids(self) -> impl Strategy<Value = IdRecipe> {
        Drawn::new(self, Space::id)
    }

    /// A proptest strategy for files with one bundle, each with a request to pick from it.
    pub fn picks(self) -> impl Strategy<Value = (Recipe, Query)> {
        Drawn::new(self, Space::pick)
    }

    /// A proptest strategy for a target and a device, to ask whether the one runs on the other.
    pub fn pairs(self) -> impl Strategy<Value = (TargetId, TargetId)> {
        Drawn::new(self, Space::pair)
    }

    /// A recipe from a fuzzer's bytes. Any bytes give a valid one.
    pub fn recipe(self, bytes: &mut Unstructured) -> Recipe {
        let mut generator = Generator::new(self, bytes);
        let recipe = generator.sound_recipe();
        generator.perhaps_damage(recipe)
    }

    /// A recipe with a selection, a device or neither, from a fuzzer's bytes.
    pub fn queried_recipe(self, bytes: &mut Unstructured) -> (Recipe, Query) {
        let mut generator = Generator::new(self, bytes);
        if generator.one_in(8) && generator.has(Claim::Device) && !generator.has(Claim::LoadVerdict) {
            return generator.simple_load_choice();
        }
        let recipe = self.recipe(bytes);
        let query = Generator::new(self, bytes).query(&recipe);
        (recipe, query)
    }

    /// A file with one bundle and a request to pick from it, from a fuzzer's bytes.
    pub fn pick(self, bytes: &mut Unstructured) -> (Recipe, Query) {
        Generator::new(self, bytes).bundle_to_pick_from()
    }

    /// A target and a device from a fuzzer's bytes.
    pub fn pair(self, bytes: &mut Unstructured) -> (TargetId, TargetId) {
        Generator::new(self, bytes).pair()
    }

    /// An ID from a fuzzer's bytes.
    pub fn id(self, bytes: &mut Unstructured) -> IdRecipe {
        Generator::new(self, bytes).id_recipe()
    }
}

/// The processor table, with the bit of each row.
fn rows() -> impl Iterator<Item = (u128, &'static Processor)> {
    (0..u128::BITS).map(|index| 1 << index).zip(Processor::all())
}

impl<'a> Arbitrary<'a> for Recipe {
    fn arbitrary(bytes: &mut Unstructured<'a>) -> arbitrary::Result<Recipe> {
        Ok(Space::default().recipe(bytes))
    }
}

impl<'a> Arbitrary<'a> for IdRecipe {
    fn arbitrary(bytes: &mut Unstructured<'a>) -> arbitrary::Result<IdRecipe> {
        Ok(Space::default().id(bytes))
    }
}
