//! Inputs that start from a recipe which is given, such as the like of a user's file.

use arbitrary::Unstructured;

use super::files::valid_or;
use super::{Generator, Space};
use crate::recipe::{Query, Recipe};

/// How many bundles, entries or kernels stay of each list. A whole seed is slow to build, so it is rare.
const KEPT: [usize; 4] = [1, 2, 3, 6];
const WHOLE_ONE_IN: usize = 64;

impl Space {
    /// Some of the seed's parts, perhaps with a defect.
    pub(crate) fn recipe_from(self, seed: &Recipe, bytes: &mut Unstructured) -> Recipe {
        let mut generator = Generator::new(self, bytes);
        let mut recipe = seed.clone();
        if !generator.one_in(WHOLE_ONE_IN) {
            generator.thin_out(&mut recipe);
        }
        generator.perhaps_damage(valid_or(recipe, seed.clone()))
    }

    /// Likewise, with a request to pick from it; nothing unless it has one bundle.
    pub(crate) fn pick_from(self, seed: &Recipe, bytes: &mut Unstructured) -> Option<(Recipe, Query)> {
        let mut recipe = Some(self.recipe_from(seed, bytes)).filter(|recipe| recipe.only_bundle().is_some())?;
        let device = Generator::new(self, bytes).device_for(&mut recipe);
        Some((recipe, Query { device: Some(device), pick: true, ..Query::default() }))
    }
}

impl Generator<'_, '_> {
    fn thin_out(&mut self, recipe: &mut Recipe) {
        match recipe {
            Recipe::Bundles(bundles) => self.keep_some(bundles),
            Recipe::Host(host) => {
                self.keep_some(&mut host.fatbin);
                self.keep_some(&mut host.embedded);
            }
            Recipe::Archive(archive) | Recipe::Wheel(archive) => {
                self.keep_some(&mut archive.members);
                return archive.members.iter_mut().for_each(|member| self.thin_out(member));
            }
            Recipe::Kpack(kpack) => self.keep_some(&mut kpack.entries),
            _ => {}
        }
        for bundle in recipe.bundles_mut() {
            self.keep_some(&mut bundle.entries);
        }
        for kernels in recipe.objects_mut().into_iter().flat_map(|object| &mut object.kernels) {
            self.keep_some(kernels);
        }
    }

    /// A run of neighbours.
    fn keep_some<T>(&mut self, items: &mut Vec<T>) {
        let count = self.pick(&KEPT);
        items.drain(..self.below(items.len().saturating_sub(count) + 1));
        items.truncate(count);
    }
}
