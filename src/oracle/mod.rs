//! The right answer for a recipe, worked out from its parts. The oracle never sees bytes or the text of an ID, and
//! shares no logic with the inspector.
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

mod container;
mod declarations;
mod entry;
mod expectation;
mod id;
mod kernels;
mod load;

pub use expectation::{
    Accept, Expectation, ExpectedDeclared, ExpectedKernel, ExpectedLoad, ExpectedObject, ExpectedTarget, Reference,
};

use crate::outcome::Severity;
use crate::recipe::{IdRecipe, Query, Recipe, RecipeError};
use crate::spec::Rule;

/// The right outcome of inspecting a recipe's file.
pub fn file(recipe: &Recipe, query: &Query) -> Result<Expectation, RecipeError> {
    Ok(file_with_rules(recipe, query)?.0)
}

/// The right outcome of parsing an ID.
pub fn id(id: &IdRecipe) -> Result<Expectation, RecipeError> {
    Ok(id_with_rules(id)?.0)
}

/// Also gives the rules that decide the answer, the most particular first.
pub(crate) fn file_with_rules(recipe: &Recipe, query: &Query) -> Result<(Expectation, Vec<Rule>), RecipeError> {
    recipe.validate()?;
    query.validate()?;
    let mut rules = Rules::default();
    let expectation = container::expect(recipe, query, &mut rules);
    Ok((expectation, rules.all()))
}

pub(crate) fn id_with_rules(id: &IdRecipe) -> Result<(Expectation, Vec<Rule>), RecipeError> {
    id.validate()?;
    let mut rules = Rules::default();
    let expectation = id::expect(id, &mut rules);
    Ok((expectation, rules.all()))
}

/// The rules that a recipe breaks, and those that it merely calls on.
#[derive(Default)]
struct Rules {
    broken: Vec<Rule>,
    /// Broken where damage may hide it.
    optional: Vec<Rule>,
    used: Vec<Rule>,
}

impl Rules {
    fn breaks(&mut self, rule: Rule) {
        self.broken.push(rule);
    }

    fn breaks_if(&mut self, condition: bool, rule: Rule) {
        self.broken.extend(condition.then_some(rule));
    }

    fn uses(&mut self, rule: Rule) {
        self.used.push(rule);
    }

    fn uses_if(&mut self, condition: bool, rule: Rule) {
        self.used.extend(condition.then_some(rule));
    }

    /// The errors among those broken after the first `mark`.
    fn errors_since(&self, mark: usize) -> impl Iterator<Item = Rule> {
        self.broken[mark..].iter().copied().filter(|rule| rule.severity() == Some(Severity::Error))
    }

    fn findings(&self) -> Vec<Rule> {
        let mut findings = self.broken.clone();
        findings.sort_by_key(|rule| (rule.severity(), *rule));
        findings.dedup();
        findings
    }

    fn all(self) -> Vec<Rule> {
        let mut all = self.findings();
        for rule in self.used {
            if !all.contains(&rule) {
                all.push(rule);
            }
        }
        all
    }
}
