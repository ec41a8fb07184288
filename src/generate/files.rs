//! Drawing sound recipes, and questions about them.

use std::iter::repeat_n;

use super::Dice;
use crate::outcome::{Claim, OffloadKind};
use crate::recipe::*;
use crate::spec::container::TEXT_COMMENTS;
use crate::spec::versions::{V4, V5, V6, VERSIONS};
use crate::spec::{Feature, Processor, Support, elf};

// A little past the most that was found in shipped libraries.
const MOST_ENTRIES: usize = 28;
const MOST_BUNDLES: usize = 240;

#[derive(Clone, Copy)]
enum Shape {
    Object,
    Bundles,
    Text,
    Offload,
    Fatbin(HostFormat),
    OffloadSection,
    Sections,
    Archive,
    Wheel,
    Plain,
    Kpack,
    Split,
    Embedded,
}

/// The common shapes stand several times. Those that hold others stand last.
const SHAPES: [(Claim, Shape); 30] = [
    (Claim::Bare, Shape::Object),
    (Claim::Bare, Shape::Object),
    (Claim::Bare, Shape::Object),
    (Claim::Bare, Shape::Object),
    (Claim::Bare, Shape::Object),
    (Claim::Bare, Shape::Object),
    (Claim::Bundle, Shape::Bundles),
    (Claim::Bundle, Shape::Bundles),
    (Claim::Bundle, Shape::Bundles),
    (Claim::Bundle, Shape::Bundles),
    (Claim::Bundle, Shape::Bundles),
    (Claim::Bundle, Shape::Bundles),
    (Claim::HostElf, Shape::Fatbin(HostFormat::Elf)),
    (Claim::HostElf, Shape::Fatbin(HostFormat::ElfObject)),
    (Claim::Coff, Shape::Fatbin(HostFormat::Coff)),
    (Claim::BigCoff, Shape::Fatbin(HostFormat::BigCoff)),
    (Claim::Pe, Shape::Fatbin(HostFormat::Pe)),
    (Claim::MachO, Shape::Fatbin(HostFormat::MachO)),
    (Claim::TextBundle, Shape::Text),
    (Claim::BundleSections, Shape::Sections),
    (Claim::OffloadBinary1, Shape::Offload),
    (Claim::OffloadBinary2, Shape::Offload),
    (Claim::OffloadBinary1, Shape::OffloadSection),
    (Claim::Status, Shape::Plain),
    (Claim::Kpack, Shape::Kpack),
    (Claim::Kpack, Shape::Kpack),
    (Claim::Kpack, Shape::Split),
    (Claim::Embedded, Shape::Embedded),
    (Claim::Archive, Shape::Archive),
    (Claim::Wheel, Shape::Wheel),
];

impl Dice<'_, '_> {
    pub fn sound_recipe(&mut self) -> Recipe {
        self.shaped(&SHAPES)
    }

    fn shaped(&mut self, shapes: &[(Claim, Shape)]) -> Recipe {
        match self.claimed(shapes).unwrap_or(Shape::Object) {
            Shape::Object => Recipe::Object(self.object()),
            Shape::Bundles => {
                let mut bundles = self.bundles();
                if bundles.len() == 1 { Recipe::Bundle(bundles.remove(0)) } else { Recipe::Bundles(bundles) }
            }
            Shape::Text => Recipe::Text(Text {
                comment: Some(self.pick(&TEXT_COMMENTS).to_owned()),
                entries: self.named_entries(),
                quirks: self
                    .several(&[0, 0, 1, 2], Self::any)
                    .into_iter()
                    .filter(|it| *it != TextQuirk::LongText)
                    .collect(),
                defect: None,
            }),
            Shape::Fatbin(format) => {
                let fatbin = if self.one_in(16) { Vec::new() } else { self.bundles() };
                let host = Recipe::Host(Host { format, fatbin, ..Host::default() });
                let quirk = self.rarely(4, Self::any);
                changed_if_valid(host, |recipe| {
                    if let Recipe::Host(host) = recipe {
                        host.quirks.extend::<Option<HostQuirk>>(quirk);
                    }
                })
            }
            Shape::OffloadSection if self.has(Claim::HostElf) => {
                Recipe::Host(Host { format: HostFormat::ElfObject, offload: Some(self.offload()), ..Host::default() })
            }
            Shape::Offload | Shape::OffloadSection => Recipe::Offload(self.offload()),
            Shape::Sections => {
                Recipe::Host(Host { format: HostFormat::ElfObject, sections: self.named_entries(), ..Host::default() })
            }
            Shape::Archive => Recipe::Archive(self.archive()),
            Shape::Wheel => Recipe::Wheel(Archive { stored: !self.one_in(4), ..self.archive() }),
            Shape::Plain => Recipe::Plain(self.any()),
            Shape::Kpack => self.kpack(),
            Shape::Split => self.split_library(),
            Shape::Embedded => self.program_with_embedded_code(),
        }
    }

    fn archive(&mut self) -> Archive {
        let members = self.several(&[1, 2], |dice| dice.shaped(&SHAPES[..SHAPES.len() - 2]));
        Archive { members, long_names: self.one_in(2), ..Archive::default() }
    }

    fn offload(&mut self) -> Offload {
        let image = |dice: &mut Self| match dice.one_in(3) {
            true => dice.bitcode(),
            false => Entry::from(dice.object()),
        };
        let mut images = self.several(&[1, 2], image);
        // An image has no entry ID to spell in other ways.
        for image in images.iter_mut().filter(|image| image.object.is_none()) {
            image.id = Id { target: Some(self.target(false, |_| true)), ..Id::default() };
        }
        Offload {
            version: self.claimed(&[(Claim::OffloadBinary1, 1), (Claim::OffloadBinary2, 2)]),
            offload_kind: self.rarely(2, |dice| dice.pick(&[1, 3])),
            images,
            defect: None,
        }
    }

    /// Entries whose IDs become a comment or a section's name.
    fn named_entries(&mut self) -> Vec<Entry> {
        let mut entries = self.several(&[1, 2], Self::bitcode);
        entries.iter_mut().for_each(|entry| entry.id.suffix = None);
        entries.extend(self.rarely(2, Self::host_entry));
        entries
    }

    pub(super) fn bundles(&mut self) -> Vec<Bundle> {
        if self.has(Claim::Concatenated) && self.one_in(1024) {
            // All alike, since lists this long are not paired up item by item.
            let bundle = Bundle { align: Some(8), gap: Some(Gap::Eight), ..Bundle::of([self.bitcode()]) };
            return vec![bundle; MOST_BUNDLES];
        }
        let counts: &[usize] = if self.has(Claim::Concatenated) { &[1, 1, 1, 1, 1, 2, 2, 3] } else { &[1] };
        let mut bundles = self.several(counts, Self::bundle);
        for bundle in bundles.iter_mut().rev().skip(1) {
            bundle.gap = self.rarely(2, |dice| dice.pick(&[Gap::Eight, Gap::None, Gap::Pages, Gap::Eight, Gap::Junk]));
        }
        bundles
    }

    pub(super) fn bundle(&mut self) -> Bundle {
        let mut entries = self.several(&[1, 1, 1, 2, 2, 3], Self::entry);
        if self.one_in(256) {
            entries.resize_with(MOST_ENTRIES, || self.bitcode());
        }
        match self.below(6) {
            0 => {}
            5 => entries.push(self.host_entry()),
            _ => entries.insert(0, self.host_entry()),
        }
        let version = self.claimed(&[(Claim::Ccob3, 3), (Claim::Ccob2, 2), (Claim::Ccob1, 1)]);
        let compress = version.filter(|_| self.one_in(6)).map(|version| {
            let method = if self.one_in(4) { Method::Zlib } else { Method::Zstd };
            let magics_inside = self.one_in(4) && (version > 1 || method == Method::Zlib);
            Compression { version: Some(version), method, magics_inside, defect: None }
        });
        let align = Some(self.pick(&[8, 8, 8, 8, 1, 1, 64, 4096]));
        Bundle { entries, align, reversed: self.one_in(8), compress, ..Bundle::default() }
    }

    fn host_entry(&mut self) -> Entry {
        let payload = self.rarely(12, |dice| dice.pick(&[Payload::HostElf, Payload::Magics]));
        Entry { id: self.host_id(), payload, ..Entry::default() }
    }

    fn bitcode(&mut self) -> Entry {
        let target = self.target(false, |_| true);
        Entry { id: self.entry_id(target), payload: Some(Payload::Bitcode), ..Entry::default() }
    }

    fn entry(&mut self) -> Entry {
        match self.below(20) {
            16 => self.bitcode(),
            17 => Entry {
                payload: Some(self.pick(&[Payload::Text, Payload::Magics, Payload::EndsInZeros])),
                ..self.bitcode()
            },
            18 | 19 => {
                let id = self.foreign_id();
                let payload = if id.kind == Some(OffloadKind::Openmp) { Payload::Text } else { Payload::Spirv };
                Entry { id, payload: Some(payload), ..Entry::default() }
            }
            _ => {
                let object = self.object();
                let mut label = object.built_for().into_owned();
                match self.below(16) {
                    12 | 13 => drop(label.parts.pop()),
                    14 => {
                        return Entry {
                            id: Id { target: Some(TargetId::default()), ..Id::default() },
                            ..object.into()
                        };
                    }
                    _ => {}
                }
                Entry { id: self.entry_id(label), ..object.into() }
            }
        }
    }

    fn version(&mut self) -> Option<u32> {
        // The newest stand first, since the first is drawn when the bytes run out.
        let weighted = VERSIONS.iter().rev().flat_map(|it| repeat_n((it.claim, Some(it.number)), it.weight));
        let versions = Vec::from_iter(weighted.chain([(Claim::NonHsa, None)]));
        self.claimed(&versions).unwrap_or(Some(V5))
    }

    pub(super) fn object(&mut self) -> Object {
        let version = self.version();
        let fits = |processor: &Processor| !processor.is_generic() || version >= Some(V6);
        let is_plus_form = version.is_none_or(|version| version < V4) != self.one_in(12);
        let is_unknown = self.one_in(32) && version.is_some_and(|version| version >= V4);
        let target = if is_unknown { self.unknown_target() } else { self.target(is_plus_form, fits) };
        let target = if version == Some(2) && !fits_v2(&target) { TargetId::new("gfx803", []) } else { target };
        let mut object = Object {
            version,
            os: if version.is_some() { Os::Hsa } else { self.pick(&[Os::Pal, Os::Mesa, Os::None]) },
            file_type: if self.one_in(5) { FileType::Rel } else { FileType::Dyn },
            kernels: Some(Vec::new()),
            code_first: self.one_in(3),
            ..Object::from(target.clone())
        };
        let Some(version) = version else { return object };
        let (mut count, layout) = (0, object.layout());
        let mut kernels = |dice: &mut Self| {
            dice.several(&[1, 1, 1, 1, 0, 2, 2, 3], |dice| {
                count += 1;
                dice.kernel(count, version, layout)
            })
        };
        object.kernels = Some(kernels(self));
        self.perhaps_crowd(&mut object);
        if version > 2 {
            object.encoding = self.rarely(4, Self::any).unwrap_or_default();
            object.more_notes.extend(self.rarely(8, |dice| Note { kernels: kernels(dice), ..Note::default() }));
            if self.one_in(12) {
                object.printf = vec!["1:1:4:%d".to_owned()];
                let other = vec![self.pick(&["1:1:4:%d", "1:0:other"]).to_owned()];
                object.more_notes.iter_mut().for_each(|note| note.printf = other.clone());
            }
        }
        if version >= V4 {
            object.note = self.rarely(3, |dice| dice.note_id(target));
        }
        self.perhaps_odd(object)
    }

    fn perhaps_odd(&mut self, object: Object) -> Object {
        let mut odd = match self.below(12) {
            0..8 => return object,
            _ => object.clone(),
        };
        match self.below(8) {
            6 => odd.omit.extend(KeyName::all().nth(self.below(KeyName::all().count()))),
            7 if odd.version >= Some(V6) => odd.e_flags = Some(odd.flags() ^ 1 << elf::GENERIC_VERSION_SHIFT),
            7 if odd.processor().is_some_and(|it| it.xnack == Support::No) => {
                odd.e_flags = Some(odd.flags() | Feature::Xnack.bit_v3())
            }
            _ => odd.quirks = self.several(&[1, 1, 2], Self::any),
        }
        odd.quirks.dedup();
        if odd.validate().is_ok() { odd } else { object }
    }

    /// A target near one that the recipe holds, so that the answer is not always no.
    fn nearby_processor(&mut self, recipe: &mut Recipe) -> &'static Processor {
        let own: Vec<_> = recipe.objects_mut().into_iter().filter_map(|object| object.processor()).collect();
        if own.is_empty() || self.one_in(4) { self.processor(|_| true) } else { self.pick(&own) }
    }

    pub fn query(&mut self, recipe: &Recipe) -> Query {
        let mut query = Query::default();
        match self.below(8) {
            4 | 5 if self.has(Claim::Select) => {
                let recipe = &mut recipe.clone();
                query.targets = self.several(&[1, 1, 2], |dice| {
                    let (processor, is_plus_form) = (dice.nearby_processor(recipe), dice.one_in(4));
                    let target = dice.featured(processor, is_plus_form);
                    dice.respelt(target)
                });
            }
            6 | 7 if self.has(Claim::Device) && self.has(Claim::LoadVerdict) => {
                let near = self.nearby_processor(&mut recipe.clone());
                let members: Vec<_> = Processor::all().iter().filter(|it| it.generic() == Some(near)).collect();
                let device = if members.is_empty() { near } else { self.pick(&members) };
                query.device = Some(self.featured(device, false));
            }
            _ => {}
        }
        query
    }

    /// A choice that processor and features alone decide, for an inspector that claims only `load-choice`.
    pub fn plain_choice(&mut self) -> (Recipe, Query) {
        let (processor, version) = (self.processor(|it| !it.is_generic()), self.version().filter(|it| *it >= V4));
        let targets = [self.featured(processor, false), TargetId::new("gfx1036", [])];
        let object = |target| Object { version, kernels: Some(Vec::new()), ..Object::from(target) }.into();
        let entries = targets.into_iter().take(if processor.name == "gfx1036" { 1 } else { 2 }).map(object);
        let bundle = Bundle { align: Some(8), ..Bundle::of([Entry::host()].into_iter().chain(entries)) };
        let written = processor.support().map(|it| (it == Support::Yes).then(|| self.one_in(2)));
        let device = Some(TargetId::new(processor.name, Part::colon_form(written)));
        let recipe = match self.has(Claim::Bundle) {
            true => Recipe::Bundle(bundle),
            false => Recipe::Host(Host { fatbin: vec![bundle], ..Host::default() }),
        };
        (recipe, Query { device, ..Query::default() })
    }
}

/// Which parts go together is for `validate` alone to say.
pub(super) fn changed_if_valid(recipe: Recipe, change: impl FnOnce(&mut Recipe)) -> Recipe {
    let mut changed = recipe.clone();
    change(&mut changed);
    if changed.validate().is_ok() { changed } else { recipe }
}
