//! Drawing selections and devices.

use super::Generator;
use crate::outcome::Claim;
use crate::recipe::{Bundle, Entry, Host, Object, Part, Query, Recipe, TargetId};
use crate::spec::versions::V4;
use crate::spec::{Processor, Support};

/// What the entry that a loader must pass over is built for.
const OTHER_PROCESSOR: &str = "gfx1036";

impl Generator<'_, '_> {
    /// A processor near one that the recipe holds, so that the answer is not always no.
    fn nearby_processor(&mut self, recipe: &mut Recipe) -> &'static Processor {
        let own: Vec<_> = recipe.objects_mut().into_iter().filter_map(|object| object.processor()).collect();
        if own.is_empty() || self.one_in(4) { self.processor(|_| true) } else { self.pick(&own) }
    }

    /// Most often one that takes some of the recipe's code.
    pub fn device_for(&mut self, recipe: &mut Recipe) -> TargetId {
        let near = self.nearby_processor(recipe);
        let members: Vec<_> = Processor::all().iter().filter(|member| member.generic() == Some(near)).collect();
        let device = if members.is_empty() { near } else { self.pick(&members) };
        self.with_features(device, false)
    }

    pub fn query(&mut self, recipe: &Recipe) -> Query {
        let mut query = Query::default();
        match self.below(8) {
            4 | 5 if self.has(Claim::Select) => {
                let recipe = &mut recipe.clone();
                query.targets = self.several(&[1, 1, 2], |generator| {
                    let (processor, is_plus_form) = (generator.nearby_processor(recipe), generator.one_in(4));
                    let target = generator.with_features(processor, is_plus_form);
                    generator.respelt(target)
                });
            }
            6 | 7 if self.has(Claim::Device) && self.has(Claim::LoadVerdict) => {
                query.device = Some(self.device_for(&mut recipe.clone()));
            }
            _ => {}
        }
        query
    }

    /// A choice that processor, family and features alone decide, for an inspector that claims only `load-choice`.
    pub fn simple_load_choice(&mut self) -> (Recipe, Query) {
        let processor = self.processor(|processor| !processor.is_generic());
        let version = self.version().filter(|version| *version >= V4);
        // Generic code, of the device's family or of another, stands in for its own.
        let is_generic = self.has(Claim::V6) && self.one_in(3);
        let built_for = match processor.generic() {
            _ if !is_generic => processor,
            Some(own) if self.one_in(2) => own,
            _ => self.processor(Processor::is_generic),
        };
        let mut targets = vec![self.with_features(built_for, false)];
        if processor.name != OTHER_PROCESSOR {
            targets.push(TargetId::new(OTHER_PROCESSOR, []));
        }
        let mut entries = vec![Entry::host()];
        for target in targets {
            let version = version.filter(|_| !target.is_generic());
            entries.push(Object { version, kernels: Some(Vec::new()), ..Object::from(target) }.into());
        }
        let bundle = Bundle { align: Some(8), ..Bundle::of(entries) };
        let written =
            processor.support().map(|support| if support == Support::Yes { Some(self.one_in(2)) } else { None });
        let device = Some(TargetId::new(processor.name, Part::colon_form(written)));
        let recipe = if self.has(Claim::Bundle) {
            Recipe::Bundle(bundle)
        } else {
            Recipe::Host(Host { fatbin: vec![bundle], ..Host::default() })
        };
        (recipe, Query { device, ..Query::default() })
    }
}
