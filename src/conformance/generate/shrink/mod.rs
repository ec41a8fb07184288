//! Inputs that are one step simpler than another, for reducing a failure.

mod edits;

use std::rc::Rc;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::outcome::Claims;
use crate::recipe::{Entry, IdRecipe, Object, Query, Recipe, TargetId};
use edits::Edit;

/// A simpler input, if it turns out to be valid. It is made only when its turn comes, since a large input has thousands.
pub(crate) type Candidate<'a, T> = Box<dyn FnOnce() -> Option<T> + 'a>;

/// How far a candidate may be from its input.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Pace {
    /// Only the changes that bring a large input down quickly.
    Strides,
    Any,
}

pub(crate) trait Shrink: Sized {
    /// The inputs that are one change simpler, the largest changes first. They need no claim beyond `claims`.
    fn simpler(&self, claims: Claims, pace: Pace) -> Vec<Candidate<'_, Self>>;
}

impl Shrink for IdRecipe {
    fn simpler(&self, _: Claims, pace: Pace) -> Vec<Candidate<'_, IdRecipe>> {
        let candidates =
            [edited(self, edits::strides), if pace == Pace::Any { edited(self, edits::steps) } else { vec![] }];
        and_then(candidates.into_iter().flatten(), |id| id.validate().is_ok().then_some(id))
    }
}

impl Shrink for Recipe {
    fn simpler(&self, claims: Claims, pace: Pace) -> Vec<Candidate<'_, Recipe>> {
        let mut candidates = edited(self, edits::strides);
        if pace == Pace::Any {
            candidates.extend(contents(self).into_iter().map(|part| Box::new(|| Some(part)) as Candidate<Recipe>));
            candidates.extend(edited(self, edits::steps));
            candidates.push(Box::new(|| with_plain_code(self)));
        }
        let allowed = claims | self.needs();
        and_then(candidates, move |recipe| {
            (allowed.contains(recipe.needs()) && recipe.validate().is_ok()).then_some(recipe)
        })
    }
}

impl Shrink for (Recipe, Query) {
    fn simpler(&self, claims: Claims, pace: Pace) -> Vec<Candidate<'_, Self>> {
        let (recipe, query) = self;
        let queries = if pace == Pace::Any { edited(query, edits::steps) } else { Vec::new() };
        let mut candidates = and_then(queries, move |simpler| Some((recipe.clone(), simpler)));
        candidates.extend(and_then(recipe.simpler(claims, pace), move |recipe| Some((recipe, query.clone()))));
        and_then(candidates, |(recipe, simpler)| {
            (simpler.pick == query.pick && simpler.validate_for(&recipe).is_ok()).then_some((recipe, simpler))
        })
    }
}

/// A target and a device.
impl Shrink for (TargetId, TargetId) {
    fn simpler(&self, _: Claims, pace: Pace) -> Vec<Candidate<'_, Self>> {
        let pairs = if pace == Pace::Any { edited(self, edits::steps) } else { Vec::new() };
        and_then(pairs, |(target, device)| {
            Query::of_pair(&target, &device).validate().is_ok().then_some((target, device))
        })
    }
}

/// Candidates that each go through `next` once they are made.
pub(crate) fn and_then<'a, T: 'a, U>(
    candidates: impl IntoIterator<Item = Candidate<'a, T>>,
    next: impl Fn(T) -> Option<U> + Copy + 'a,
) -> Vec<Candidate<'a, U>> {
    candidates.into_iter().map(|make| Box::new(move || next(make()?)) as Candidate<U>).collect()
}

/// What a container holds, each as a file of its own.
fn contents(recipe: &Recipe) -> Vec<Recipe> {
    let objects = recipe.clone().objects_mut().into_iter().map(|object| Recipe::Object(object.clone())).collect();
    let containers = match recipe {
        Recipe::Object(_) => return Vec::new(),
        Recipe::Archive(archive) | Recipe::Wheel(archive) => archive.members.clone(),
        Recipe::Bundles(bundles) => bundles.iter().cloned().map(Recipe::Bundle).collect(),
        Recipe::Host(host) => {
            let mut containers = Vec::new();
            if !host.fatbin.is_empty() {
                containers.push(Recipe::Bundles(host.fatbin.clone()));
            }
            containers.extend(host.offload.clone().map(Recipe::Offload));
            containers
        }
        _ => Vec::new(),
    };
    [objects, containers].concat()
}

/// The recipe with a plain code object for each other payload. Dropping the last entry would leave nothing to get wrong.
fn with_plain_code(recipe: &Recipe) -> Option<Recipe> {
    let mut plainer = recipe.clone();
    for entry in plainer.bundles_mut().into_iter().flat_map(|bundle| &mut bundle.entries) {
        if entry.object.is_none() && !entry.id.is_host() {
            *entry = Entry::from(Object { kernels: Some(Vec::new()), ..Object::default() });
        }
    }
    if plainer == *recipe { None } else { Some(plainer) }
}

/// The input with each edit of its written form.
fn edited<T: Serialize + DeserializeOwned + PartialEq>(
    input: &T,
    edits: fn(&Value) -> Vec<Edit>,
) -> Vec<Candidate<'_, T>> {
    let tree = Rc::new(serde_json::to_value(input).unwrap_or_default());
    let candidate = |edit: Edit| {
        let tree = tree.clone();
        let make = move || serde_json::from_value(edit.applied_to(&tree)?).ok().filter(|simpler| simpler != input);
        Box::new(make) as Candidate<T>
    };
    edits(&tree).into_iter().map(candidate).collect()
}
