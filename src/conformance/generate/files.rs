//! Drawing sound recipes.

use std::iter::repeat_n;

use super::Generator;
use crate::outcome::{Claim, OffloadKind};
use crate::recipe::*;
use crate::spec::container::TEXT_COMMENTS;
use crate::spec::shipped::MOST_ENTRIES;
use crate::spec::versions::{V2, V4, V5, V6, VERSIONS};
use crate::spec::{Feature, Processor, Support, elf};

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
const SHAPES: [(Claim, Shape); 31] = [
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
    (Claim::HostElf, Shape::Fatbin(HostFormat::Elf32Library)),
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
/// How many of the last shapes hold others.
const ARCHIVE_SHAPES: usize = 2;

impl Generator<'_, '_> {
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
            Shape::Text => Recipe::Text(self.text()),
            Shape::Fatbin(format) => self.host_with_fatbin(format),
            Shape::OffloadSection if self.has(Claim::HostElf) => {
                Recipe::Host(Host { format: HostFormat::ElfObject, offload: Some(self.offload()), ..Host::default() })
            }
            Shape::Offload | Shape::OffloadSection => Recipe::Offload(self.offload()),
            Shape::Sections => {
                Recipe::Host(Host { format: HostFormat::ElfObject, sections: self.named_entries(), ..Host::default() })
            }
            Shape::Archive => Recipe::Archive(self.archive()),
            Shape::Wheel => Recipe::Wheel(Archive {
                stored: !self.one_in(4),
                zip64: self.one_in(4),
                extra_size: self.rarely(8, Self::count).unwrap_or(0) as u16,
                comment_size: self.rarely(8, Self::count).unwrap_or(0) as u16,
                ..self.archive()
            }),
            Shape::Plain => Recipe::Plain(self.any()),
            Shape::Kpack => self.kpack(),
            Shape::Split => self.split_library(),
            Shape::Embedded => self.program_with_embedded_code(),
        }
    }

    fn text(&mut self) -> Text {
        let comment = Some(self.pick(&TEXT_COMMENTS).to_owned());
        let entries = self.named_entries();
        let mut quirks = self.several(&[0, 0, 1, 2], Self::any);
        // The large one is left to the suite.
        quirks.retain(|quirk| *quirk != TextQuirk::LongText);
        Text { comment, entries, quirks, defect: None }
    }

    fn host_with_fatbin(&mut self, format: HostFormat) -> Recipe {
        let fatbin = if self.one_in(16) { Vec::new() } else { self.bundles() };
        let host = Host { format, fatbin, ..Host::default() };
        let mut odd = Host { quirks: Vec::from_iter(self.rarely(4, Self::any)), ..host.clone() };
        if self.one_in(6) {
            self.enlarge_host(&mut odd);
        }
        valid_or(Recipe::Host(odd), Recipe::Host(host))
    }

    fn archive(&mut self) -> Archive {
        let members = self.several(&[1, 2], |generator| generator.shaped(&SHAPES[..SHAPES.len() - ARCHIVE_SHAPES]));
        let [more_members, name_length] = [128, 16].map(|chances| self.rarely(chances, Self::count).unwrap_or(0));
        Archive { members, more_members, name_length, long_names: self.one_in(2), ..Archive::default() }
    }

    fn offload(&mut self) -> Offload {
        let mut images = self.several(&[1, 2], Self::image);
        // An image has no entry ID to spell in other ways.
        for image in images.iter_mut().filter(|image| image.object.is_none()) {
            image.id = Id { target: Some(self.target(false, |_| true)), ..Id::default() };
        }
        Offload {
            version: self.claimed(&[(Claim::OffloadBinary1, 1), (Claim::OffloadBinary2, 2)]),
            offload_kind: self.rarely(2, |generator| generator.pick(&[1, 3])),
            images,
            ..Offload::default()
        }
    }

    fn image(&mut self) -> Entry {
        if self.one_in(3) { self.bitcode() } else { Entry::from(self.object()) }
    }

    /// Entries whose IDs become a comment or a section's name.
    fn named_entries(&mut self) -> Vec<Entry> {
        let mut entries = self.several(&[1, 2], Self::bitcode);
        for entry in &mut entries {
            entry.id.suffix = None;
        }
        entries.extend(self.rarely(2, Self::host_entry));
        entries
    }

    pub(super) fn bundles(&mut self) -> Vec<Bundle> {
        if self.has(Claim::Concatenated) && self.one_in(1024) {
            let bundle = Bundle { align: Some(8), gap: Some(Gap::Eight), ..Bundle::of([self.bitcode()]) };
            return vec![Bundle { more_bundles: self.count(), ..bundle }];
        }
        let counts: &[usize] = if self.has(Claim::Concatenated) { &[1, 1, 1, 1, 1, 2, 2, 3] } else { &[1] };
        let mut bundles = self.several(counts, Self::bundle);
        for bundle in bundles.iter_mut().rev().skip(1) {
            bundle.gap =
                self.rarely(2, |generator| generator.pick(&[Gap::Eight, Gap::None, Gap::Pages, Gap::Eight, Gap::Junk]));
        }
        bundles
    }

    pub(super) fn bundle(&mut self) -> Bundle {
        let entries = self.several(&[1, 1, 1, 2, 2, 3], Self::entry);
        self.bundle_of(entries)
    }

    /// With these entries, and perhaps the host's and others.
    pub(super) fn bundle_of(&mut self, mut entries: Vec<Entry>) -> Bundle {
        if self.one_in(256) {
            entries.resize_with(MOST_ENTRIES, || self.bitcode());
        }
        match self.below(6) {
            0 => {}
            5 => entries.push(self.host_entry()),
            _ => entries.insert(0, self.host_entry()),
        }
        let compress = self.compression();
        let align = Some(self.pick(&[8, 8, 8, 8, 1, 1, 64, 4096]));
        let mut bundle = Bundle { entries, align, reversed: self.one_in(8), compress, ..Bundle::default() };
        if self.one_in(32) {
            self.enlarge_bundle(&mut bundle);
        }
        bundle
    }

    fn compression(&mut self) -> Option<Compression> {
        let version = self.claimed(&[(Claim::Ccob3, 3), (Claim::Ccob2, 2), (Claim::Ccob1, 1)])?;
        if !self.one_in(6) {
            return None;
        }
        let method = if self.one_in(4) { Method::Zlib } else { Method::Zstd };
        let magics_inside = self.one_in(4) && (version > 1 || method == Method::Zlib);
        let mut compression = Compression { version: Some(version), method, magics_inside, ..Compression::default() };
        if self.one_in(8) {
            self.tune_compression(&mut compression);
        }
        Some(compression)
    }

    fn host_entry(&mut self) -> Entry {
        let payload = self.rarely(12, |generator| generator.pick(&[Payload::HostElf, Payload::Magics]));
        Entry { id: self.host_id(), payload, ..Entry::default() }
    }

    fn bitcode(&mut self) -> Entry {
        let target = self.target(false, |_| true);
        Entry { id: self.entry_id(target), payload: Some(Payload::Bitcode), ..Entry::default() }
    }

    pub(super) fn entry(&mut self) -> Entry {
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
            _ => self.code_entry(),
        }
    }

    /// An entry with a code object. Its ID may say less than the object does.
    fn code_entry(&mut self) -> Entry {
        let object = self.object();
        let mut label = object.built_for().into_owned();
        let id = match self.below(16) {
            12 | 13 => {
                label.parts.pop();
                self.entry_id(label)
            }
            14 => Id { target: Some(TargetId::default()), ..Id::default() },
            _ => self.entry_id(label),
        };
        Entry { id, ..object.into() }
    }

    /// A code object version; nothing for an object outside HSA.
    pub(super) fn version(&mut self) -> Option<u32> {
        // The newest stand first, since the first is drawn when the bytes run out.
        let weighted = VERSIONS.iter().rev().flat_map(|row| repeat_n((row.claim, Some(row.number)), row.weight));
        let versions = Vec::from_iter(weighted.chain([(Claim::NonHsa, None)]));
        self.claimed(&versions).unwrap_or(Some(V5))
    }

    pub(super) fn object(&mut self) -> Object {
        let version = self.version();
        let fits = |processor: &Processor| !processor.is_generic() || version >= Some(V6);
        let is_plus_form = (version < Some(V4)) != self.one_in(12);
        let is_unknown = self.one_in(32) && version >= Some(V4);
        let target = if is_unknown { self.unknown_target() } else { self.target(is_plus_form, fits) };
        let target = if version == Some(V2) && !fits_v2(&target) { TargetId::new("gfx803", []) } else { target };
        let mut object = Object {
            version,
            os: if version.is_some() { Os::Hsa } else { self.pick(&[Os::Pal, Os::Mesa, Os::None]) },
            file_type: if self.one_in(5) { FileType::Rel } else { FileType::Dyn },
            kernels: Some(Vec::new()),
            code_first: self.one_in(3),
            ..Object::from(target.clone())
        };
        let Some(version) = version else { return object };
        let layout = object.layout();
        let kernels = self.kernels(0, version, layout);
        let count = kernels.len();
        object.kernels = Some(kernels);
        self.perhaps_add_many_kernels(&mut object);
        if version > V2 {
            object.encoding = self.rarely(4, Self::any).unwrap_or_default();
            if self.one_in(8) {
                object.more_notes.push(Note { kernels: self.kernels(count, version, layout), ..Note::default() });
            }
            if self.one_in(12) {
                object.printf = vec!["1:1:4:%d".to_owned()];
                let other = self.pick(&["1:1:4:%d", "1:0:other"]);
                for note in &mut object.more_notes {
                    note.printf = vec![other.to_owned()];
                }
            }
        }
        if version >= V4 {
            object.note = self.rarely(3, |generator| generator.note_id(target));
        }
        self.perhaps_add_quirk(object)
    }

    /// Now and then, gives an object a quirk, an omitted key, odd flags or a large part, if that fits it.
    fn perhaps_add_quirk(&mut self, object: Object) -> Object {
        if self.below(12) < 8 {
            return object;
        }
        let mut odd = object.clone();
        match self.below(9) {
            8 => self.enlarge_object(&mut odd),
            6 => odd.omit.extend(KeyName::all().nth(self.below(KeyName::all().count()))),
            7 if odd.version >= Some(V6) => odd.e_flags = Some(odd.flags() ^ 1 << elf::GENERIC_VERSION_SHIFT),
            7 if odd.processor().is_some_and(|processor| processor.xnack == Support::No) => {
                odd.e_flags = Some(odd.flags() | Feature::Xnack.bit_v3())
            }
            _ => odd.quirks = self.several(&[1, 1, 2], Self::any),
        }
        odd.quirks.dedup();
        if odd.validate().is_ok() { odd } else { object }
    }
}

/// The changed recipe if it is valid. Which parts go together is for `validate` alone to say.
pub(super) fn valid_or(changed: Recipe, unchanged: Recipe) -> Recipe {
    if changed.validate().is_ok() { changed } else { unchanged }
}
