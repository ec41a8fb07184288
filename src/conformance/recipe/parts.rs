//! Finding the bundles and the code objects of a recipe, at any depth.

use super::{Bundle, Entry, Object, Recipe};

#[derive(Default)]
struct Found<'a> {
    bundles: Vec<&'a mut Bundle>,
    /// The code objects that lie in no binary bundle.
    objects: Vec<&'a mut Object>,
}

impl<'a> Found<'a> {
    fn add(&mut self, recipe: &'a mut Recipe) {
        match recipe {
            Recipe::Object(object) => self.objects.push(object),
            Recipe::Bundle(bundle) => self.bundles.push(bundle),
            Recipe::Bundles(bundles) => self.bundles.extend(bundles),
            Recipe::Offload(offload) => self.add_entries(&mut offload.images),
            Recipe::Host(host) => {
                self.bundles.extend(&mut host.fatbin);
                if let Some(offload) = &mut host.offload {
                    self.add_entries(&mut offload.images);
                }
                self.add_entries(&mut host.sections);
                self.add_all(&mut host.embedded);
            }
            Recipe::Archive(archive) | Recipe::Wheel(archive) => self.add_all(&mut archive.members),
            Recipe::Kpack(kpack) => self.add_entries(&mut kpack.entries),
            Recipe::Text(_) | Recipe::Plain(_) => {}
        }
    }

    fn add_all(&mut self, recipes: &'a mut [Recipe]) {
        for recipe in recipes {
            self.add(recipe);
        }
    }

    fn add_entries(&mut self, entries: &'a mut [Entry]) {
        self.objects.extend(entries.iter_mut().flat_map(|entry| &mut entry.object));
    }
}

impl Recipe {
    /// Every binary bundle.
    pub(crate) fn bundles_mut(&mut self) -> Vec<&mut Bundle> {
        let mut found = Found::default();
        found.add(self);
        found.bundles
    }

    /// Every code object, those in binary bundles first. The kernels that a case gets depend on this order.
    pub(crate) fn objects_mut(&mut self) -> Vec<&mut Object> {
        let mut found = Found::default();
        found.add(self);
        let entries = found.bundles.into_iter().flat_map(|bundle| &mut bundle.entries);
        entries.flat_map(|entry| &mut entry.object).chain(found.objects).collect()
    }
}
