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
mod choice;
mod composition;
mod container;
mod declarations;
mod directives;
mod entry;
mod expectation;
mod gpu;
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
pub(crate) use directives::ExpectedDirectives;
pub use expectation::{Expectation, ExpectedKernel, ExpectedObject, ExpectedTarget};
pub(crate) use expectation::{ExpectedArgument, ExpectedDeclared, ExpectedDescriptor, ExpectedLoad, ExpectedRegisters};

#[cfg(feature = "cli")]
pub(crate) use opinion::{rule_on_picking, rule_on_reading};
pub(crate) use rules::RuleLog;

use crate::outcome::Claim;
use crate::recipe::{IdRecipe, InputTraits, Placements, Query, Recipe, RecipeError, TargetId};

/// The right outcome of inspecting a recipe's file. It states no payload's size, hash or offset, which only building
/// the file tells; `suite::Case::of_recipe` adds them.
pub fn file(recipe: &Recipe, query: &Query) -> Result<Expectation, RecipeError> {
    recipe.validate()?;
    query.validate_for(recipe)?;
    Ok(rule_on_file(recipe, query, &Placements::new()).expect)
}

/// The right outcome of parsing an ID.
pub fn id(id: &IdRecipe) -> Result<Expectation, RecipeError> {
    Ok(rule_on_id(id)?.expect)
}

/// The right answer to whether code for `target` runs on `device`.
pub fn runs(target: &TargetId, device: &TargetId) -> Result<Expectation, RecipeError> {
    Ok(rule_on_pair(target, device)?.expect)
}

/// A right answer, the rules that decide it, and the traits of its input.
pub(crate) struct Ruling {
    pub expect: Expectation,
    pub log: RuleLog,
    pub traits: InputTraits,
}

/// The recipe and the query must have been validated. `placements` count only for a recipe that is expanded.
pub(crate) fn rule_on_file(recipe: &Recipe, query: &Query, placements: &Placements) -> Ruling {
    let mut log = RuleLog::default();
    let recipe = &*recipe.expanded();
    let (Some(bundle), Some(device)) = (recipe.only_bundle().filter(|_| query.pick), &query.device) else {
        let (expect, traits) = container::expect(recipe, query, placements, &mut log);
        return Ruling { expect, log, traits };
    };
    let (of_file, mut traits) = container::expect(recipe, &Query::default(), placements, &mut log);
    traits.entries.clear();
    let mut offers = Vec::new();
    for entry in &bundle.entries {
        let predicted = entry::entry(entry, entry::Holder::Bundle, false, &mut RuleLog::default());
        let sha256 = Accept::any_of(placements.get(&entry.into()).map(|payload| payload.sha256.clone()));
        traits.entries.push(predicted.traits.clone());
        offers.push(choice::Offer {
            bundle_id: predicted.expected.bundle_id.clone(),
            sha256,
            predicted: Some(predicted),
        });
    }
    Ruling { expect: choice::pick(offers, device, of_file.status, &mut log), log, traits }
}

pub(crate) fn rule_on_pair(target: &TargetId, device: &TargetId) -> Result<Ruling, RecipeError> {
    Query::of_pair(target, device).validate()?;
    let mut log = RuleLog::default();
    Ok(Ruling { expect: choice::runs(target, device, &mut log), log, traits: InputTraits::default() })
}

pub(crate) fn rule_on_id(id: &IdRecipe) -> Result<Ruling, RecipeError> {
    id.validate()?;
    let mut log = RuleLog::default();
    let expect = id::expect(id, &mut log);
    let mut traits = InputTraits::default();
    traits.whole.add_if(log.unshipped_since(rules::Checkpoint::START).next().is_some(), Claim::Unshipped);
    Ok(Ruling { expect, log, traits })
}
