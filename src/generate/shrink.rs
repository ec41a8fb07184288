//! Inputs that are one step simpler than another, for reducing a failure.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_json::value::Index;

use crate::outcome::Claims;
use crate::recipe::{Entry, IdRecipe, Object, Query, Recipe};

/// Left out, `kernels` and `align` would vary by case, and an entry without `object` is another test.
const KEPT_KEYS: [&str; 4] = ["kernels", "align", "name", "object"];

pub(crate) trait Shrink: Sized {
    /// Valid inputs that are one step simpler, the largest steps first. They need no claim beyond `claims`.
    fn simpler(&self, claims: Claims) -> Vec<Self>;
}

impl Shrink for IdRecipe {
    fn simpler(&self, _: Claims) -> Vec<IdRecipe> {
        pruned(self).filter(|id| id.validate().is_ok()).collect()
    }
}

impl Shrink for Recipe {
    fn simpler(&self, claims: Claims) -> Vec<Recipe> {
        let allowed = claims | self.needs();
        let is_usable = |recipe: &Recipe| (recipe.needs() - allowed).is_empty() && recipe.validate().is_ok();
        contents(self).into_iter().chain(pruned(self)).chain(with_plain_code(self)).filter(is_usable).collect()
    }
}

impl Shrink for (Recipe, Query) {
    fn simpler(&self, claims: Claims) -> Vec<Self> {
        let (recipe, query) = self;
        let queries = pruned(query).filter(|query| query.validate().is_ok()).map(|query| (recipe.clone(), query));
        queries.chain(recipe.simpler(claims).into_iter().map(|recipe| (recipe, query.clone()))).collect()
    }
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

/// The input with one item or key less, or one value plainer. Its written form is the one description of its parts.
fn pruned<T: Serialize + DeserializeOwned + PartialEq>(input: &T) -> impl Iterator<Item = T> {
    let trees = serde_json::to_value(input).map(|tree| pruned_trees(&tree)).unwrap_or_default();
    trees.into_iter().filter_map(|tree| serde_json::from_value(tree).ok()).filter(move |simpler| simpler != input)
}

/// The trees with an item or a key of their own removed, then those with a change further in.
fn pruned_trees(tree: &Value) -> Vec<Value> {
    let (mut removed, mut changed) = (Vec::new(), Vec::new());
    match tree {
        Value::Array(items) => {
            for (index, item) in items.iter().enumerate() {
                removed.push([&items[..index], &items[index + 1..]].concat().into());
                changed.extend(pruned_trees(item).into_iter().map(|item| replaced(tree, index, item)));
            }
        }
        Value::Object(map) => {
            for (key, value) in map {
                if !KEPT_KEYS.contains(&key.as_str()) {
                    let mut rest = map.clone();
                    rest.remove(key);
                    removed.push(rest.into());
                }
                let plainer = match key.as_str() {
                    "align" => vec![8.into()],
                    "name" => vec!["k".into()],
                    _ => pruned_trees(value),
                };
                changed.extend(plainer.into_iter().map(|value| replaced(tree, key, value)));
            }
        }
        _ => {}
    }
    removed.append(&mut changed);
    removed
}

fn replaced(tree: &Value, place: impl Index, value: Value) -> Value {
    let mut copy = tree.clone();
    copy[place] = value;
    copy
}
