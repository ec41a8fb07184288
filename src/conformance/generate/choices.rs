//! Drawing the questions `pick` and `runs`. Most of the code is nearly right for the device, since that is where
//! selectors go wrong.

use super::Generator;
use super::files::valid_or;
use crate::outcome::Claim;
use crate::recipe::{Bundle, Entry, FileType, Host, HostFormat, Object, Part, Query, Recipe, TargetId};
use crate::spec::versions::{V4, V6};
use crate::spec::{Processor, Support};

const HOSTS: [(Claim, Option<HostFormat>); 8] = [
    (Claim::Bundle, None),
    (Claim::Bundle, None),
    (Claim::Bundle, None),
    (Claim::HostElf, Some(HostFormat::Elf)),
    (Claim::Coff, Some(HostFormat::Coff)),
    (Claim::BigCoff, Some(HostFormat::BigCoff)),
    (Claim::Pe, Some(HostFormat::Pe)),
    (Claim::MachO, Some(HostFormat::MachO)),
];

impl Generator<'_, '_> {
    /// Most set each of their features, as a real one does.
    fn device(&mut self) -> (&'static Processor, TargetId) {
        let processor = self.processor(|processor| !processor.is_generic());
        if self.one_in(8) {
            return (processor, self.with_features(processor, false));
        }
        let written = processor.support().map(|support| (support == Support::Yes).then(|| self.one_in(2)));
        (processor, TargetId::new(processor.name, Part::colon_form(written)))
    }

    /// The device's own processor, a generic or another one of its major version, or any.
    fn processor_near(&mut self, device: &'static Processor, may_be_generic: bool) -> &'static Processor {
        let fits = |processor: &Processor| may_be_generic || !processor.is_generic();
        let kin =
            Vec::from_iter(Processor::all().iter().filter(|other| fits(other) && other.major() == device.major()));
        let generics = Vec::from_iter(kin.iter().copied().filter(|other| other.is_generic()));
        match self.below(8) {
            0..3 => device,
            3..6 if !generics.is_empty() => self.pick(&generics),
            3..7 => self.pick(&kin),
            _ => self.processor(fits),
        }
    }

    pub(super) fn pair(&mut self) -> (TargetId, TargetId) {
        let (processor, device) = self.device();
        let (near, is_plus_form) = (self.processor_near(processor, true), self.one_in(16));
        let target = if self.one_in(32) { self.unknown_target() } else { self.with_features(near, is_plus_form) };
        (self.respelt(target), self.respelt(device))
    }

    pub(super) fn bundle_to_pick_from(&mut self) -> (Recipe, Query) {
        let (processor, device) = self.device();
        let entries = self.several(&[1, 2, 2, 3, 4], |generator| generator.entry_near(processor));
        let bundle = self.bundle_of(entries);
        let sound = match self.claimed(&HOSTS).flatten() {
            Some(format) => Recipe::Host(Host { format, fatbin: vec![bundle], ..Host::default() }),
            None => Recipe::Bundle(bundle),
        };
        let sound = valid_or(sound, Recipe::Bundle(Bundle::of([Entry::host()])));
        let damaged = self.perhaps_damage(sound.clone());
        let recipe = if damaged.only_bundle().is_some() { damaged } else { sound };
        (recipe, Query { device: Some(device), pick: true, ..Query::default() })
    }

    fn entry_near(&mut self, device: &'static Processor) -> Entry {
        let version = self.version().filter(|_| !self.one_in(8));
        let Some(mut version) = version else { return self.entry() };
        let processor = self.processor_near(device, self.has(Claim::V6));
        if processor.is_generic() {
            version = V6;
        }
        let target = self.with_features(processor, version < V4);
        let object = Object {
            version: Some(version),
            file_type: if self.one_in(12) { FileType::Rel } else { FileType::Dyn },
            kernels: Some(self.kernels(0, version, processor.layout)),
            ..Object::from(target.clone())
        };
        if object.validate().is_err() {
            return self.entry();
        }
        Entry { id: self.entry_id(target), ..object.into() }
    }
}
