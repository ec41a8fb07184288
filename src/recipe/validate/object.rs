//! Which parts of a code object's recipe go together.

use std::collections::HashSet;

use super::id::{note_target, sound_target};
use super::{Checked, RecipeError, Validator};
use crate::recipe::{Defect, FileType, KeyName, MetadataKey, Note, Object, Quirk, TargetId, UNLISTED_KERNEL};
use crate::spec::metadata::{KernelKey, TopKey, Type};
use crate::spec::versions::LATEST;
use crate::spec::{Feature, Processor, SPIRV_PROCESSOR};

impl Validator {
    pub(super) fn object(&mut self, object: &Object) -> Checked {
        sound_target(&object.built_for())?;
        require!(object.built_for().processor != SPIRV_PROCESSOR, "SPIR-V is a `payload`, not an `object`");
        // Counted before the copies are made.
        let copied =
            object.kernels.iter().flatten().next_back().map_or(0, |it| it.name.len() + 64 * it.arguments.len());
        self.grow(copied as u64 * u64::from(object.more_kernels))?;
        let (version, notes) = (object.hsa_version(), object.notes());
        require!(
            version.is_none_or(|it| (2..=257).contains(&it)),
            "`version` is 2 to {LATEST}, or up to 257 from the future"
        );
        require!(version.is_some() || object.version.is_none(), "only HSA has a `version`");
        require!(version != Some(2) || fits_v2(&object.built_for()), "v2 cannot name that target");
        let has_map = version.is_some_and(|version| version > 2) && !notes.is_empty();
        let uses_map = object.note.is_some() || !object.more_notes.is_empty() || !object.omit.is_empty();
        require!(has_map || !uses_map, "`note`, `more_notes` and `omit` need the metadata of v3 or later");
        let mut names: HashSet<_> = object.has(Quirk::UnlistedKernel).then_some(UNLISTED_KERNEL).into_iter().collect();
        self.grow(if object.defect == Some(Defect::DeepMetadata) { 1 << 17 } else { 4096 })?;
        for note in &notes {
            note.note.iter().try_for_each(note_target)?;
            self.grow(1024 + note.printf.iter().map(|text| text.len() as u64 + 8).sum::<u64>())?;
            for kernel in &note.kernels {
                self.kernel(kernel, object)?;
                let symbol = kernel.code_symbol();
                require!(names.insert(symbol), "the symbols of kernel `{symbol}` are ambiguous");
            }
        }
        flaws(object, &notes, has_map)
    }
}

/// Each omission, quirk and defect needs the part on which it falls.
fn flaws(object: &Object, notes: &[Note], has_map: bool) -> Checked {
    let version = object.hsa_version();
    let first = notes.first().and_then(|note| note.kernels.first());
    let first_has_args = first.is_some_and(|kernel| kernel.args > Some(0) || !kernel.arguments.is_empty())
        && !object.omits(MetadataKey::Kernel(KernelKey::Args));
    let holds = |key: KeyName| match key.0 {
        MetadataKey::Top(_) => has_map,
        MetadataKey::Kernel(_) => has_map && first.is_some(),
        MetadataKey::Argument(_) => has_map && first_has_args,
    };
    for key in &object.omit {
        require!(holds(*key), "there is no map to omit `{key}` from");
        require!(key.0 != MetadataKey::Kernel(KernelKey::Name), "write `defect: nameless-kernel` to omit `.name`");
        require!(key.0 != MetadataKey::Top(TopKey::Printf), "leave `printf` out to omit it");
    }

    let (is_v2, is_linked) = (version == Some(2), object.file_type != FileType::Rel);
    let has_sections = !object.has(Quirk::NoSectionHeaders);
    let has_descriptor = has_map
        && first.is_some()
        && !object.has(Quirk::NoSymbols)
        && !object.omits(MetadataKey::Kernel(KernelKey::Symbol));
    let descriptor_quirks = Quirk::DescriptorGroupSize..=Quirk::DescriptorShort;
    let on_registers = [Quirk::DescriptorFewRegisters, Quirk::DescriptorSgprField];
    let on_descriptor =
        object.quirks.iter().filter(|quirk| descriptor_quirks.contains(quirk) || on_registers.contains(quirk)).count();
    for quirk in &object.quirks {
        use Quirk::*;
        let fits = match quirk {
            EntryPoint | NoSymbols | LargeBss | NoNote | NotesAlignedTo8 | NoteSections | OtherNotes => true,
            NoSectionHeaders | Stripped | GnuHash => is_linked,
            TrailingZeros | MagicsInside => object.defect.is_none(),
            ExtendedNumbering => has_sections,
            SectionAfterTable => has_sections && object.defect.is_none(),
            UnlistedKernel => has_map && !object.has(NoSymbols),
            UnknownKernelKind => has_map && first.is_some() && object.omit.is_empty(),
            DescriptorSgprField if object.layout().counts_sgprs() => false,
            OtherMetadataVersion | ReversedKeys | VendorKeys | ExtensionValues => has_map,
            OptionalKeys | DocumentedKeys => has_map,
            UnknownValueKind | V5ValueKind | UnknownAddressSpace | OddPointeeAlign => {
                has_map && first_has_args && object.omit.is_empty()
            }
            ShortFlags | EvenStepping | OldStepping | NulAfterYaml => is_v2,
            _ => has_descriptor && on_descriptor == 1 && object.omit.is_empty(),
        };
        require!(fits, "the quirk `{quirk}` does not fit this object");
    }
    if let Some(defect) = object.defect {
        use Defect::*;
        let fits = match defect {
            Elf32 | BigEndian => version.is_some(),
            CutHeader => true,
            CutSectionTable => has_sections,
            ProgramHeadersPastEnd => is_linked,
            CodePastEnd => has_sections && !object.has(Quirk::NoSymbols),
            NotesPastEnd | LongNote | LongNoteName => !notes.is_empty(),
            CutMetadata | TrailingMetadata | NotAMap | ReservedByte | DeepMetadata | RepeatedVendorKey => has_map,
            HugeKernelCount => has_map,
            WrongType(key) | RepeatedKey(key) => holds(key),
            WrongElement(key) => holds(key) && matches!(key.kind(), Type::Integers(_) | Type::Strings | Type::Maps),
            NamelessKernel => has_map && first.is_some(),
            MissingDescriptor | UndefinedDescriptor => has_descriptor,
            EntryUnaligned | EntryBeforeCode | EntryPastCode => {
                has_descriptor && is_linked && !object.has(Quirk::DescriptorShort)
            }
            SegmentLargerInFile | SegmentMisaligned | SegmentOddAlignment | SegmentsOverlap | NoLoadableSegment => {
                object.file_type == FileType::Dyn && has_sections && !object.has(Quirk::NoSymbols) && version.is_some()
            }
            BrokenYaml | CutIsaNote => is_v2 && !notes.is_empty(),
        };
        let is_current = version.is_none_or(|version| version <= LATEST);
        require!(fits && is_current, "the defect `{}` does not fit this object", <&str>::from(defect));
    }
    Ok(())
}

/// Whether the v2 ISA version note can name it (AMDGPUUsage: Code Object V2 Note Records).
pub(crate) fn fits_v2(target: &TargetId) -> bool {
    let xnack = target.written()[Feature::Xnack] == Some(true);
    match Processor::named(&target.processor).map_or("", |processor| processor.name) {
        "gfx801" | "gfx810" => xnack,
        "gfx90c" => !xnack,
        name => name.len() == 6 && name <= "gfx906",
    }
}
