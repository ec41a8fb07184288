//! What can be odd or wrong in a code object.

use serde::{Deserialize, Serialize};

use super::KeyName;
use crate::outcome::words;

words! {
    /// Something unusual that leaves an object sound. Those of a kernel apply to the first.
    pub enum Quirk {
        /// `e_entry` is not 0.
        EntryPoint,
        /// Only program headers lead to the notes and symbols.
        NoSectionHeaders,
        /// The section count and the index of the section names are in section 0.
        ExtendedNumbering,
        /// There is `.dynsym` and no `.symtab`.
        Stripped,
        /// There is `.gnu.hash` in place of `.hash`.
        GnuHash,
        /// There are no symbols, descriptors or code.
        NoSymbols,
        /// `.bss` is larger than the file.
        LargeBss,
        /// `.rodata` has `SHF_MERGE`, as lld leaves it where the code has constants.
        MergedConstants,
        /// There is no metadata note.
        NoNote,
        /// The notes' section and segment are aligned to 8.
        #[serde(rename = "notes-aligned-to-8")]
        #[strum(serialize = "notes-aligned-to-8")]
        NotesAlignedTo8,
        /// Each note has a section and a segment of its own.
        NoteSections,
        /// Notes of other owners and types stand around the metadata.
        OtherNotes,
        /// `amdhsa.version` is that of another code object version.
        OtherMetadataVersion,
        /// Map keys are in descending order.
        ReversedKeys,
        /// Each map has further keys, with values of every type and with documented names nested inside.
        VendorKeys,
        /// Each map has a further key that holds MessagePack extension values.
        ExtensionValues,
        /// Each optional key of the version is present, as LLVM writes it.
        OptionalKeys,
        /// The disputed keys are present as the documents describe them.
        DocumentedKeys,
        /// An argument has a `.value_kind` that no version defines.
        UnknownValueKind,
        /// An argument has a `.value_kind` that v5 added.
        V5ValueKind,
        /// The descriptor has another group segment size.
        DescriptorGroupSize,
        /// The descriptor has another private segment size.
        DescriptorPrivateSize,
        /// The descriptor has another kernarg size.
        DescriptorKernargSize,
        /// The descriptor's kernarg size is 0, as from clang 11.
        DescriptorNoKernargSize,
        /// The descriptor's wave32 bit is flipped.
        DescriptorWavefront,
        /// The descriptor's dynamic stack bit is flipped.
        DescriptorDynamicStack,
        /// The descriptor is not aligned to 64.
        DescriptorMisaligned,
        /// The descriptor's symbol has a size of 32.
        DescriptorShort,
        /// v2: `e_flags` names no processor, as the documents have it.
        ShortFlags,
        /// v2: the ISA version keeps its even stepping with xnack on, as from clang 11.
        EvenStepping,
        /// v2: the ISA version of gfx802 and gfx803 is the older 8:0:0 and 8:0:4.
        OldStepping,
        /// v2: the YAML ends in a NUL.
        NulAfterYaml,
        /// The descriptor allocates the fewest registers that it can.
        DescriptorFewRegisters,
        /// The descriptor has an SGPR count on GFX10 or later, where that is reserved, as most shipped code has.
        DescriptorSgprField,
        /// One more kernel has a descriptor and code, and no metadata.
        UnlistedKernel,
        /// The kernel's `.kind` is no documented word.
        UnknownKernelKind,
        /// An argument's `.address_space` is no documented word.
        UnknownAddressSpace,
        /// An argument's `.pointee_align` is no power of two.
        OddPointeeAlign,
        /// The bytes of a section follow the section table.
        SectionAfterTable,
        /// The file ends in zeros that belong to no section.
        TrailingZeros,
        /// A section holds the magic of each container.
        MagicsInside,
        /// The section table runs against the order of the file.
        ReversedSections,
        /// The descriptor's symbol is local, so only `.symtab` has it.
        LocalDescriptor,
        /// The name and the type name of each visible argument are empty.
        EmptyStrings,
        /// Two dynamic relocations name defined symbols.
        Relocations,
        /// The second of two dynamic relocations names an undefined symbol.
        UndefinedRelocation,
    }
}

/// Damage to a code object. That of a note or a kernel applies to the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Defect {
    /// The file is ELF32.
    Elf32,
    /// The file is big-endian.
    BigEndian,
    /// The file ends inside its header.
    CutHeader,
    /// The file ends inside its section table.
    CutSectionTable,
    /// The program headers lie past the end.
    ProgramHeadersPastEnd,
    /// The section of the code lies past the end.
    CodePastEnd,
    /// The section or segment of the notes ends past the end.
    NotesPastEnd,
    /// A note's descriptor leaves its section.
    LongNote,
    /// A note's name leaves its section.
    LongNoteName,
    /// The MessagePack ends early.
    CutMetadata,
    /// Bytes follow the MessagePack map.
    TrailingMetadata,
    /// The MessagePack is an array.
    NotAMap,
    /// A value is 0xc1, which MessagePack never uses.
    ReservedByte,
    /// The kernel list claims four billion elements.
    HugeKernelCount,
    /// A vendor key holds arrays nested 100,000 deep.
    DeepMetadata,
    /// This key has a value of another type.
    WrongType(KeyName),
    /// This key's list has an element of another type.
    WrongElement(KeyName),
    /// This key appears twice.
    RepeatedKey(KeyName),
    /// A vendor key appears twice.
    RepeatedVendorKey,
    /// The kernel has no `.name`.
    NamelessKernel,
    /// No symbol has the name in `.symbol`.
    MissingDescriptor,
    /// The descriptor's symbol is undefined.
    UndefinedDescriptor,
    /// v2: the metadata is not YAML.
    BrokenYaml,
    /// v2: the ISA version note is too short.
    CutIsaNote,
    /// The entry point is not aligned to 256.
    EntryUnaligned,
    /// The entry point lies before the code.
    EntryBeforeCode,
    /// The entry point lies after the code.
    EntryPastCode,
    /// A loadable segment is larger in the file than in memory.
    SegmentLargerInFile,
    /// A loadable segment's offset and address differ modulo its alignment.
    SegmentMisaligned,
    /// A loadable segment's alignment is no power of two.
    SegmentOddAlignment,
    /// A loadable segment runs into the next.
    SegmentsOverlap,
    /// No segment is loadable.
    NoLoadableSegment,
}
