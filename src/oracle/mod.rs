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
mod container;
mod declarations;
mod entry;
mod expectation;
mod id;
mod kernels;
mod launch;
mod load;
mod rules;

pub use accept::Accept;
pub use expectation::{
    Expectation, ExpectedArgument, ExpectedDeclared, ExpectedDescriptor, ExpectedKernel, ExpectedLoad, ExpectedObject,
    ExpectedRegisters, ExpectedTarget, Reference,
};

pub(crate) use rules::Rules;

use crate::recipe::{IdRecipe, Placements, Query, Recipe, RecipeError};

/// The right outcome of inspecting a recipe's file. It states no payload's size, hash or offset, which only building
/// the file tells; `suite::Case::of_recipe` adds them.
pub fn file(recipe: &Recipe, query: &Query) -> Result<Expectation, RecipeError> {
    Ok(file_with_rules(recipe, query, &Placements::new())?.0)
}

/// The right outcome of parsing an ID.
pub fn id(id: &IdRecipe) -> Result<Expectation, RecipeError> {
    Ok(id_with_rules(id)?.0)
}

/// Also gives the rules that decide the answer.
pub(crate) fn file_with_rules(
    recipe: &Recipe,
    query: &Query,
    placements: &Placements,
) -> Result<(Expectation, Rules), RecipeError> {
    recipe.validate()?;
    query.validate()?;
    Ok(valid_file(recipe, query, placements))
}

/// As [`file_with_rules`], for a recipe and a query that have been validated.
pub(crate) fn valid_file(recipe: &Recipe, query: &Query, placements: &Placements) -> (Expectation, Rules) {
    let mut rules = Rules::default();
    let expectation = container::expect(recipe, query, placements, &mut rules);
    (expectation, rules)
}

pub(crate) fn id_with_rules(id: &IdRecipe) -> Result<(Expectation, Rules), RecipeError> {
    id.validate()?;
    let mut rules = Rules::default();
    let expectation = id::expect(id, &mut rules);
    Ok((expectation, rules))
}
