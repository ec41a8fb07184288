//! Which parts of a code object's recipe go together.

use std::collections::HashSet;

use super::id::{note_target, sound_target};
use super::{Checked, MAX_MORE_SECTIONS, RecipeError, Validator};
use crate::recipe::{Defect, FileType, Kernel, KeyName, MetadataKey, Note, Object, Quirk, TargetId, UNLISTED_KERNEL};
use crate::spec::metadata::{KernelKey, TopKey, Type};
use crate::spec::versions::{LATEST, V2};
use crate::spec::{Feature, Processor, SPIRV_PROCESSOR, XnackInV2};

impl Validator {
    pub(super) fn object(&mut self, object: &Object) -> Checked {
        sound_target(&object.built_for())?;
        require!(object.built_for().processor != SPIRV_PROCESSOR, "SPIR-V is a `payload`, not an `object`");
        self.object_size(object)?;
        let (version, notes) = (object.hsa_version(), object.notes());
        // `EI_ABIVERSION` is one byte, and counts from v2.
        require!(matches!(version, None | Some(V2..=257)), "`version` is 2 to {LATEST}, or up to 257 from the future");
        require!(version.is_some() || object.version.is_none(), "only HSA has a `version`");
        require!(version != Some(V2) || fits_v2(&object.built_for()), "v2 cannot name that target");
        let has_map = version > Some(V2) && !notes.is_empty();
        let uses_map = object.note.is_some() || !object.more_notes.is_empty() || !object.omit.is_empty();
        require!(has_map || !uses_map, "`note`, `more_notes` and `omit` need the metadata of v3 or later");
        let mut names = HashSet::new();
        if object.has(Quirk::UnlistedKernel) {
            names.insert(UNLISTED_KERNEL);
        }
        for note in &notes {
            note.note.iter().try_for_each(note_target)?;
            for kernel in &note.kernels {
                self.kernel(kernel, object)?;
                let symbol = kernel.code_symbol();
                require!(names.insert(symbol), "the symbols of kernel `{symbol}` are ambiguous");
            }
        }
        require!(
            has_map || object.more_keys.max(object.binary_size) == 0,
            "`more_keys` and `binary_size` need the metadata of v3 or later"
        );
        let is_linked = object.file_type != FileType::Rel;
        require!(is_linked || object.more_segments == 0, "`more_segments` is for a linked object");
        require!(is_linked || object.base_address == 0, "`base_address` is for a linked object");
        require!(object.base_address.is_multiple_of(4096), "`base_address` is a multiple of 4096");
        let highest = if object.defect == Some(Defect::Elf32) { 1 << 31 } else { 1 << 63 };
        require!(object.base_address <= highest, "`base_address` is at most {highest}");
        require!(
            object.more_sections.max(object.more_segments) <= MAX_MORE_SECTIONS,
            "`more_sections` and `more_segments` are at most {MAX_MORE_SECTIONS}"
        );
        ObjectParts::of(object, &notes, has_map).check()
    }

    /// Counted before names are padded and copies are made.
    fn object_size(&mut self, object: &Object) -> Checked {
        let before = self.size;
        self.grow(if object.defect == Some(Defect::DeepMetadata) { 1 << 17 } else { 8192 })?;
        let listed = object.kernels.iter().flatten();
        let last = listed.clone().next_back().map_or(Kernel::default().rough_size(), Kernel::rough_size);
        self.grow(last.saturating_mul(object.more_kernels.into()))?;
        for kernel in listed.chain(object.more_notes.iter().flat_map(|note| &note.kernels)) {
            self.grow(kernel.rough_size())?;
        }
        for printf in object.more_notes.iter().map(|note| &note.printf).chain([&object.printf]) {
            self.grow(1024 + printf.iter().map(|text| text.len() as u64 + 8).sum::<u64>())?;
        }
        let counts = [object.more_sections, object.more_segments, object.more_symbols, object.more_keys];
        self.grow(256 * counts.map(u64::from).iter().sum::<u64>())?;
        self.grow(u64::from(object.padding) + u64::from(object.binary_size) + 2 * u64::from(object.other_note_size))?;
        self.grow(u64::from(object.size).saturating_sub(self.size - before))
    }
}

/// Which parts an object has. Each omission, quirk and defect needs the part on which it falls.
#[derive(Clone, Copy)]
struct ObjectParts<'a> {
    object: &'a Object,
    is_v2: bool,
    is_linked: bool,
    has_sections: bool,
    has_note: bool,
    /// Whether it has the MessagePack metadata of v3 or later.
    has_map: bool,
    /// Whether its first note has a kernel.
    has_kernel: bool,
    first_has_args: bool,
    has_descriptor: bool,
}

impl<'a> ObjectParts<'a> {
    fn of(object: &'a Object, notes: &[Note], has_map: bool) -> ObjectParts<'a> {
        let first = notes.first().and_then(|note| note.kernels.first());
        ObjectParts {
            object,
            is_v2: object.hsa_version() == Some(V2),
            is_linked: object.file_type != FileType::Rel,
            has_sections: !object.has(Quirk::NoSectionHeaders),
            has_note: !notes.is_empty(),
            has_map,
            has_kernel: first.is_some(),
            first_has_args: first.is_some_and(|kernel| kernel.args > Some(0) || !kernel.arguments.is_empty())
                && !object.omits(MetadataKey::Kernel(KernelKey::Args)),
            has_descriptor: has_map
                && first.is_some()
                && !object.has(Quirk::NoSymbols)
                && !object.omits(MetadataKey::Kernel(KernelKey::Symbol)),
        }
    }

    fn check(self) -> Checked {
        for key in &self.object.omit {
            require!(self.has_map_for(*key), "there is no map to omit `{key}` from");
            require!(key.0 != MetadataKey::Kernel(KernelKey::Name), "write `defect: nameless-kernel` to omit `.name`");
            require!(key.0 != MetadataKey::Top(TopKey::Printf), "leave `printf` out to omit it");
        }
        for quirk in &self.object.quirks {
            require!(self.fits_quirk(*quirk), "the quirk `{quirk}` does not fit this object");
        }
        if let Some(defect) = self.object.defect {
            let is_current = self.object.hsa_version() <= Some(LATEST);
            require!(
                self.fits_defect(defect) && is_current,
                "the defect `{}` does not fit this object",
                <&str>::from(defect)
            );
        }
        Ok(())
    }

    fn has_map_for(self, key: KeyName) -> bool {
        match key.0 {
            MetadataKey::Top(_) => self.has_map,
            MetadataKey::Kernel(_) => self.has_map && self.has_kernel,
            MetadataKey::Argument(_) => self.has_map && self.first_has_args,
        }
    }

    fn fits_quirk(self, quirk: Quirk) -> bool {
        use Quirk::*;
        let ObjectParts {
            object,
            is_v2,
            is_linked,
            has_sections,
            has_map,
            has_kernel,
            first_has_args,
            has_descriptor,
            ..
        } = self;
        match quirk {
            EntryPoint | NoSymbols | LargeBss | NoNote | NotesAlignedTo8 | NoteSections | OtherNotes => true,
            NoSectionHeaders | Stripped | GnuHash => is_linked,
            Relocations | UndefinedRelocation => is_linked && !object.has(NoSymbols),
            TrailingZeros | MagicsInside => object.defect.is_none(),
            ExtendedNumbering | MergedConstants => has_sections,
            // The notes would have one order in the file and another in the table.
            ReversedSections => has_sections && !object.has(NoteSections),
            LocalDescriptor => has_descriptor && has_sections && !object.has(Stripped) && object.defect.is_none(),
            SectionAfterTable => has_sections && object.defect.is_none(),
            UnlistedKernel => has_map && !object.has(NoSymbols),
            UnknownKernelKind => has_map && has_kernel && object.omit.is_empty(),
            DescriptorSgprField if object.layout().counts_sgprs() => false,
            OtherMetadataVersion | ReversedKeys | VendorKeys | ExtensionValues => has_map,
            OptionalKeys | DocumentedKeys | EmptyStrings => has_map,
            UnknownValueKind | V5ValueKind | UnknownAddressSpace | OddPointeeAlign => {
                has_map && first_has_args && object.omit.is_empty()
            }
            ShortFlags | EvenStepping | OldStepping | NulAfterYaml => is_v2,
            // Each of the others alters the first descriptor, and two could undo one another.
            _ => {
                has_descriptor
                    && object.quirks.iter().filter(|quirk| alters_descriptor(**quirk)).count() == 1
                    && object.omit.is_empty()
            }
        }
    }

    fn fits_defect(self, defect: Defect) -> bool {
        use Defect::*;
        let ObjectParts {
            object, is_v2, is_linked, has_sections, has_note, has_map, has_kernel, has_descriptor, ..
        } = self;
        match defect {
            Elf32 | BigEndian => object.hsa_version().is_some(),
            CutHeader => true,
            CutSectionTable => has_sections,
            ProgramHeadersPastEnd => is_linked,
            CodePastEnd => has_sections && !object.has(Quirk::NoSymbols),
            NotesPastEnd | LongNote | LongNoteName => has_note,
            CutMetadata | TrailingMetadata | NotAMap | ReservedByte | DeepMetadata | RepeatedVendorKey => has_map,
            HugeKernelCount => has_map,
            WrongType(key) | RepeatedKey(key) => self.has_map_for(key),
            WrongElement(key) => {
                self.has_map_for(key) && matches!(key.kind(), Type::Integers(_) | Type::Strings | Type::Maps)
            }
            NamelessKernel => has_map && has_kernel,
            MissingDescriptor | UndefinedDescriptor => has_descriptor,
            EntryUnaligned | EntryBeforeCode | EntryPastCode => {
                has_descriptor && is_linked && !object.has(Quirk::DescriptorShort)
            }
            SegmentLargerInFile | SegmentMisaligned | SegmentOddAlignment | SegmentsOverlap | NoLoadableSegment => {
                object.file_type == FileType::Dyn
                    && has_sections
                    && !object.has(Quirk::NoSymbols)
                    && object.hsa_version().is_some()
            }
            BrokenYaml | CutIsaNote => is_v2 && has_note,
        }
    }
}

fn alters_descriptor(quirk: Quirk) -> bool {
    use Quirk::*;
    matches!(
        quirk,
        DescriptorGroupSize
            | DescriptorPrivateSize
            | DescriptorKernargSize
            | DescriptorNoKernargSize
            | DescriptorWavefront
            | DescriptorDynamicStack
            | DescriptorMisaligned
            | DescriptorShort
            | DescriptorFewRegisters
            | DescriptorSgprField
    )
}

/// Whether the v2 ISA version note can name it.
pub(crate) fn fits_v2(target: &TargetId) -> bool {
    let xnack = target.written()[Feature::Xnack] == Some(true);
    match Processor::named(&target.processor).and_then(Processor::xnack_in_v2) {
        Some(XnackInV2::Either) => true,
        Some(XnackInV2::On) => xnack,
        Some(XnackInV2::Off) => !xnack,
        None => false,
    }
}
