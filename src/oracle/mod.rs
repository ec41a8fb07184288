//! The right answer for a recipe, worked out from its parts. The oracle never sees bytes or the text of an ID, and
//! shares no logic with the inspector. It says what every reader must answer, and nothing of the in-tree inspector's own.
//!
//! ```
//! use gfxconform::outcome::Setting;
//! use gfxconform::recipe::{IdRecipe, Part, TargetId};
//!
//! let id = IdRecipe::Target(TargetId::new("gfx90a", [Part::XnackOn, Part::SrameccOff]));
//! assert_eq!(id.to_string(), "gfx90a:xnack+:sramecc-");
//! let right = gfxconform::oracle::id(&id)?;
//! assert!(right.canonical.allows(&Some("gfx90a:sramecc-:xnack+".to_owned())));
//! assert!(!right.target.first().unwrap().as_ref().unwrap().xnack.allows(&Setting::Any));
//! # Ok::<(), gfxconform::recipe::RecipeError>(())
//! ```

mod accept;
mod composition;
mod container;
mod declarations;
mod entry;
mod expectation;
mod id;
mod kernels;
mod launch;
mod load;
#[cfg(feature = "cli")]
mod opinion;
mod rules;
#[cfg(feature = "runner")]
mod stated;

pub use accept::Accept;
pub use expectation::{
    Expectation, ExpectedArgument, ExpectedDeclared, ExpectedDescriptor, ExpectedKernel, ExpectedLoad, ExpectedObject,
    ExpectedRegisters, ExpectedTarget,
};

#[cfg(feature = "cli")]
pub(crate) use opinion::rule_on_reading;
pub(crate) use rules::RuleLog;

use crate::outcome::Claim;
use crate::recipe::{IdRecipe, InputTraits, Placements, Query, Recipe, RecipeError};

/// The right outcome of inspecting a recipe's file. It states no payload's size, hash or offset, which only building
/// the file tells; `suite::Case::of_recipe` adds them.
pub fn file(recipe: &Recipe, query: &Query) -> Result<Expectation, RecipeError> {
    recipe.validate()?;
    query.validate()?;
    Ok(rule_on_file(recipe, query, &Placements::new()).expect)
}

/// The right outcome of parsing an ID.
pub fn id(id: &IdRecipe) -> Result<Expectation, RecipeError> {
    Ok(rule_on_id(id)?.expect)
}

/// A right answer, the rules that decide it, and the traits of its input.
#[cfg_attr(not(feature = "runner"), allow(dead_code))]
pub(crate) struct Ruling {
    pub expect: Expectation,
    pub log: RuleLog,
    pub traits: InputTraits,
}

/// The recipe and the query must have been validated. `placements` count only for a recipe that is expanded.
pub(crate) fn rule_on_file(recipe: &Recipe, query: &Query, placements: &Placements) -> Ruling {
    let mut log = RuleLog::default();
    let (expect, traits) = container::expect(&recipe.expanded(), query, placements, &mut log);
    Ruling { expect, log, traits }
}

pub(crate) fn rule_on_id(id: &IdRecipe) -> Result<Ruling, RecipeError> {
    id.validate()?;
    let mut log = RuleLog::default();
    let expect = id::expect(id, &mut log);
    let mut traits = InputTraits::default();
    traits.whole.add_if(log.unshipped_since(rules::Checkpoint::START).next().is_some(), Claim::Unshipped);
    Ok(Ruling { expect, log, traits })
}
