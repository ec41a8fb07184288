//! Giving a sound recipe one defect.

use super::Generator;
use super::files::valid_or;
use crate::outcome::Claim;
use crate::recipe::{
    Bundle, BundleDefect, Defect, Entry, EntryDefect, Gap, HostDefect, HostQuirk, Id, KeyName, Object, Recipe,
};
use crate::spec::versions::LATEST;

/// The defects that name no key and stay small. Their order decides what a seed generates, so it is not the enum's.
const OBJECT_DEFECTS: [Defect; 28] = {
    use Defect::*;
    [
        CutHeader,
        Elf32,
        BigEndian,
        CutSectionTable,
        ProgramHeadersPastEnd,
        CodePastEnd,
        NotesPastEnd,
        LongNote,
        LongNoteName,
        CutMetadata,
        TrailingMetadata,
        NotAMap,
        ReservedByte,
        HugeKernelCount,
        RepeatedVendorKey,
        NamelessKernel,
        MissingDescriptor,
        UndefinedDescriptor,
        BrokenYaml,
        CutIsaNote,
        EntryUnaligned,
        EntryBeforeCode,
        EntryPastCode,
        SegmentLargerInFile,
        SegmentMisaligned,
        SegmentOddAlignment,
        SegmentsOverlap,
        NoLoadableSegment,
    ]
};

impl Generator<'_, '_> {
    pub fn perhaps_damage(&mut self, recipe: Recipe) -> Recipe {
        if !(self.one_in(3) && self.space.damages_files) {
            return recipe;
        }
        let mut damaged = recipe.clone();
        // To find its way past both junk and damage is more than can be asked of a reader.
        for bundle in damaged.bundles_mut() {
            bundle.gap.take_if(|gap| *gap == Gap::Junk);
        }
        self.damage(&mut damaged);
        valid_or(damaged, recipe)
    }

    /// Damages a layer, or one of its parts.
    fn damage(&mut self, recipe: &mut Recipe) {
        let goes_deeper = !self.one_in(3);
        match recipe {
            Recipe::Object(object) => self.damage_object(object),
            Recipe::Bundle(bundle) => self.damage_bundle(bundle),
            Recipe::Bundles(bundles) => self.one_of(bundles, Self::damage_bundle),
            Recipe::Text(text) => text.defect = Some(self.any()),
            Recipe::Offload(offload) => match self.below(8) {
                0..4 => offload.defect = Some(self.any()),
                4 => offload.version = Some(3),
                _ => self.one_of(&mut offload.images, Self::damage_entry),
            },
            Recipe::Host(host) if goes_deeper => self.one_of(&mut host.fatbin, Self::damage_bundle),
            Recipe::Host(host) => {
                host.defect = Some(self.any());
                if host.defect == Some(HostDefect::StaleWrapper) {
                    host.quirks = vec![HostQuirk::Nobits];
                }
            }
            Recipe::Archive(archive) | Recipe::Wheel(archive) if goes_deeper => {
                self.one_of(&mut archive.members, Self::damage)
            }
            Recipe::Archive(archive) | Recipe::Wheel(archive) => archive.defect = Some(self.any()),
            Recipe::Kpack(kpack) => match self.below(8) {
                0..4 => kpack.defect = Some(self.any()),
                4 => kpack.version = Some(2),
                _ => self.one_of(&mut kpack.entries, Self::damage_entry),
            },
            Recipe::Plain(_) => {}
        }
    }

    fn one_of<T>(&mut self, parts: &mut [T], damage: fn(&mut Self, &mut T)) {
        if let Some(part) = parts.get_mut(self.below(parts.len())) {
            damage(self, part);
        }
    }

    fn damage_bundle(&mut self, bundle: &mut Bundle) {
        match (self.below(8), &mut bundle.compress) {
            (0..5, Some(compress)) => compress.defect = Some(self.any()),
            (5, Some(compress)) => compress.version = Some(4),
            // The large defects are left to the suite, which has them once.
            (0, None) => bundle.defect = Some(self.any()).filter(|defect| *defect != BundleDefect::SharedPayload),
            (1 | 2, None) => self.one_of(&mut bundle.entries, |generator, entry| {
                entry.defect = Some(generator.any()).filter(|defect| *defect != EntryDefect::LongId);
            }),
            (4, None) if self.one_in(4) => self.one_of(&mut bundle.entries, |generator, entry| {
                entry.repeat = Some(generator.repetition(entry.full_id().to_string().len()));
            }),
            (3, None) if self.has(Claim::Concatenated) => {
                bundle.gap = Some(self.pick(&[Gap::BrokenMagic, Gap::PageOfJunk]))
            }
            _ => self.one_of(&mut bundle.entries, Self::damage_entry),
        }
    }

    fn damage_entry(&mut self, entry: &mut Entry) {
        let Some(object) = &mut entry.object else { return };
        match self.below(4) {
            0 | 1 => self.damage_object(object),
            2 => entry.id = Id { target: Some(self.target(false, |_| true)), ..Id::default() },
            _ => entry.id = self.invalid_id(),
        }
    }

    fn damage_object(&mut self, object: &mut Object) {
        let key = KeyName::all().nth(self.below(KeyName::all().count()));
        match self.below(14) {
            0..6 => object.defect = Some(self.pick(&OBJECT_DEFECTS)),
            6 => object.defect = key.map(Defect::WrongType),
            7 => object.defect = key.map(self.pick(&[Defect::RepeatedKey, Defect::WrongElement])),
            8 => object.version = object.version.and(Some(self.pick(&[LATEST + 1, LATEST + 2, 101]))),
            9 => object.note = Some(self.invalid_id()),
            10 | 11 => self.one_of(object.kernels.as_deref_mut().unwrap_or_default(), Self::damage_kernel),
            _ => object.note = Some(Id { target: Some(self.target(false, |_| true)), ..Id::default() }),
        }
    }
}
