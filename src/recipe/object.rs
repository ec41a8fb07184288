//! Code objects and their kernels.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::shorthand::{self, Either};
use super::{Id, TargetId};
use crate::outcome::{Setting, words};
use crate::spec::metadata::{ArgumentKey, KernelKey, Key, TopKey, VALUE_KINDS};
use crate::spec::{FIRST_GENERIC_VERSION, Processor, Support, elf};

/// The `EF_AMDGPU_MACH` of a processor that the table lacks: far from any that LLVM has given out.
const UNASSIGNED_MACH: u8 = 0xd7;

record! {
    /// An inert ELF64 code object: headers, notes, descriptors and symbols, and no instruction but `s_endpgm`.
    pub struct Object {
        /// What it is built for; gfx900 by default. It gives `e_flags`, the notes and the entry ID.
        pub target: Option<TargetId>,
        /// The code object version: by default 5, or 6 for a generic processor. Above 6 it is one from the future.
        pub version: Option<u32>,
        /// The OS ABI.
        pub os: Os,
        /// `e_type`.
        #[serde(rename = "type")]
        pub file_type: FileType,
        /// `e_flags`, in place of the value that `target` gives.
        pub e_flags: Option<u32>,
        /// `amdhsa.target` of the first note, in place of the one that `target` gives.
        pub note: Option<Id>,
        /// The kernels of the first note. Left out, they are one named `kernel`; in a case file, they vary by case.
        #[serde(deserialize_with = "shorthand::list::<_, String, Kernel, _>")]
        #[schemars(with = "Vec<Either<String, Kernel>>")]
        pub kernels: Option<Vec<Kernel>>,
        /// `amdhsa.printf` of the first note.
        pub printf: Vec<String>,
        /// Further metadata notes, as a linker leaves them.
        pub more_notes: Vec<Note>,
        /// Which MessagePack widths are used.
        pub encoding: Encoding,
        /// Keys that are left out: of the first note, its first kernel, or that kernel's first argument.
        pub omit: Vec<KeyName>,
        /// Oddities that earn a warning at most.
        pub quirks: Vec<Quirk>,
        /// Damage.
        pub defect: Option<Defect>,
    }
}

record! {
    /// A metadata note after the first.
    pub struct Note {
        /// Its `amdhsa.target`, in place of the one that the object's `target` gives.
        pub note: Option<Id>,
        /// Its kernels.
        #[serde(deserialize_with = "shorthand::list::<_, String, Kernel, _>")]
        #[schemars(with = "Vec<Either<String, Kernel>>")]
        pub kernels: Vec<Kernel>,
        /// Its `amdhsa.printf`.
        pub printf: Vec<String>,
    }
}

record! {
    /// A kernel. A case file may write its name alone.
    pub struct Kernel {
        /// `.name`; its `.symbol` adds `.kd`.
        pub name: String,
        /// How many visible arguments of 8 bytes it has. Left out, there is no `.args`.
        pub args: Option<u32>,
        /// Whether each hidden argument of the object's version follows them.
        pub hidden_args: bool,
        /// 8 by default.
        pub kernarg_segment_align: Option<u32>,
        /// Bytes of LDS.
        pub group_segment_fixed_size: u32,
        /// Bytes of scratch.
        pub private_segment_fixed_size: u32,
        /// The key, if it is present.
        pub uses_dynamic_stack: Option<bool>,
        /// 64 by default.
        pub wavefront_size: Option<u32>,
        /// Scalar registers.
        pub sgpr_count: u32,
        /// Vector registers.
        pub vgpr_count: u32,
        /// The key, if it is present.
        pub agpr_count: Option<u32>,
        /// The key, if it is present.
        pub sgpr_spill_count: Option<u32>,
        /// The key, if it is present.
        pub vgpr_spill_count: Option<u32>,
        /// 256 by default.
        pub max_flat_workgroup_size: Option<u32>,
    }
}

words! {
    /// `EI_OSABI`.
    #[derive(Default)]
    pub enum Os {
        /// HSA, the only one with code object versions.
        #[default]
        Hsa,
        /// PAL.
        Pal,
        /// Mesa.
        Mesa,
        /// No operating system.
        None,
    }
}

words! {
    /// `e_type`.
    #[derive(Default)]
    pub enum FileType {
        /// `ET_DYN`, which the loader needs.
        #[default]
        Dyn,
        /// `ET_REL`.
        Rel,
        /// `ET_EXEC`, which no toolchain writes.
        Exec,
    }
}

words! {
    /// Which of MessagePack's equivalent encodings is used.
    #[derive(Default)]
    pub enum Encoding {
        /// The shortest, as LLVM writes.
        #[default]
        Shortest,
        /// At least `uint8` and `str8`.
        Wide8,
        /// At least `uint16`, `str16`, `array16` and `map16`.
        Wide16,
        /// `uint32`, `str32`, `array32` and `map32`.
        Wide32,
        /// `uint64`.
        Wide64,
        /// The shortest of `int8` to `int64`.
        Signed,
        /// `int64`.
        Signed64,
    }
}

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
    }
}

/// Damage to a code object. That of a note or a kernel applies to the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, strum::IntoStaticStr)]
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
}

/// A documented metadata key: `amdhsa.version`, a kernel's `.sgpr_count`, or an argument's `.args.size`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyName(pub(crate) MetadataKey);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MetadataKey {
    Top(TopKey),
    Kernel(KernelKey),
    Argument(ArgumentKey),
}

impl KeyName {
    /// Every documented key.
    pub fn all() -> impl Iterator<Item = KeyName> {
        let top = TopKey::ALL.iter().copied().map(MetadataKey::Top);
        let kernel = KernelKey::ALL.iter().copied().map(MetadataKey::Kernel);
        top.chain(kernel).chain(ArgumentKey::ALL.iter().copied().map(MetadataKey::Argument)).map(KeyName)
    }

    pub(crate) fn is_required(self) -> bool {
        match self.0 {
            MetadataKey::Top(key) => TopKey::REQUIRED & key.bit() != 0,
            MetadataKey::Kernel(key) => KernelKey::REQUIRED & key.bit() != 0,
            MetadataKey::Argument(key) => ArgumentKey::REQUIRED & key.bit() != 0,
        }
    }

    pub(crate) fn kind(self) -> crate::spec::metadata::Type {
        match self.0 {
            MetadataKey::Top(key) => key.kind(),
            MetadataKey::Kernel(key) => key.kind(),
            MetadataKey::Argument(key) => key.kind(),
        }
    }
}

impl std::fmt::Display for KeyName {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self.0 {
            MetadataKey::Top(key) => f.write_str(key.name()),
            MetadataKey::Kernel(key) => f.write_str(key.name()),
            MetadataKey::Argument(key) => write!(f, ".args{}", key.name()),
        }
    }
}

impl Serialize for KeyName {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for KeyName {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<KeyName, D::Error> {
        let name = String::deserialize(deserializer)?;
        KeyName::all().find(|key| key.to_string() == name).ok_or_else(|| {
            let known: Vec<_> = KeyName::all().map(|key| format!("`{key}`")).collect();
            de::Error::custom(format_args!("unknown key `{name}`, expected one of {}", known.join(", ")))
        })
    }
}

impl JsonSchema for KeyName {
    fn schema_name() -> Cow<'static, str> {
        "KeyName".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({"description": "A documented metadata key.", "enum": KeyName::all().collect::<Vec<_>>()})
    }
}

impl From<String> for Kernel {
    fn from(name: String) -> Kernel {
        Kernel { name, ..Kernel::default() }
    }
}

impl Kernel {
    /// The `.value_kind` of each argument.
    pub(crate) fn argument_kinds(&self, version: u32) -> impl Iterator<Item = &'static str> + Clone {
        let kinds = VALUE_KINDS.iter().filter(move |(_, since)| *since <= version.max(3)).map(|(kind, _)| *kind);
        let visible = kinds.clone().filter(|kind| !kind.starts_with("hidden_")).cycle();
        let with_hidden = self.hidden_args;
        visible
            .take(self.args.unwrap_or(0) as usize)
            .chain(kinds.filter(move |kind| with_hidden && kind.starts_with("hidden_")))
    }

    /// The length of `.args`, if it is present.
    pub(crate) fn arg_count(&self, version: u32) -> Option<u32> {
        (self.args.is_some() || self.hidden_args).then(|| self.argument_kinds(version).count() as u32)
    }

    pub(crate) fn kernarg_size(&self, version: u32) -> u32 {
        self.arg_count(version).unwrap_or(0) * 8
    }

    pub(crate) fn kernarg_align(&self) -> u32 {
        self.kernarg_segment_align.unwrap_or(8)
    }

    pub(crate) fn wavefront(&self) -> u32 {
        self.wavefront_size.unwrap_or(64)
    }

    pub(crate) fn max_workgroup(&self) -> u32 {
        self.max_flat_workgroup_size.unwrap_or(256)
    }

    pub(crate) fn symbol(&self, version: u32) -> String {
        [self.name.as_str(), if version == 2 { "@kd" } else { ".kd" }].concat()
    }
}

impl From<TargetId> for Object {
    fn from(target: TargetId) -> Object {
        Object { target: Some(target), ..Object::default() }
    }
}

impl Object {
    pub(crate) fn has(&self, quirk: Quirk) -> bool {
        self.quirks.contains(&quirk)
    }

    pub(crate) fn omits(&self, key: MetadataKey) -> bool {
        self.omit.contains(&KeyName(key))
    }

    pub(crate) fn built_for(&self) -> Cow<'_, TargetId> {
        self.target.as_ref().map_or_else(|| Cow::Owned(TargetId::new("gfx900", [])), Cow::Borrowed)
    }

    pub(crate) fn processor(&self) -> Option<&'static Processor> {
        Processor::named(&self.built_for().processor)
    }

    /// The code object version, which only HSA has.
    pub(crate) fn hsa_version(&self) -> Option<u32> {
        let usual = || if self.built_for().processor.ends_with("-generic") { elf::V6 } else { 5 };
        (self.os == Os::Hsa).then(|| self.version.unwrap_or_else(usual))
    }

    /// The value of `e_flags`.
    pub(crate) fn flags(&self) -> u32 {
        if let Some(flags) = self.e_flags {
            return flags;
        }
        let (target, processor) = (self.built_for(), self.processor());
        let written = target.written();
        let bit = |feature: usize, bit: u32| if written[feature] == Some(true) { bit } else { 0 };
        let mach = u32::from(processor.map_or(UNASSIGNED_MACH, |processor| processor.mach));
        let version = self.hsa_version().unwrap_or(3);
        if self.has(Quirk::ShortFlags) {
            return bit(1, elf::XNACK_V2);
        } else if version < elf::V4 {
            return mach | bit(0, elf::SRAMECC_V3) | bit(1, elf::XNACK_V3);
        }
        let support = processor.map_or([Support::Yes; 2], |processor| [processor.sramecc, processor.xnack]);
        let field = |feature: usize| {
            let setting = match written[feature] {
                Some(true) => Setting::On,
                Some(false) => Setting::Off,
                None if support[feature] == Support::No => Setting::Unsupported,
                None if target.is_plus_form() => Setting::Off,
                None => Setting::Any,
            };
            elf::SETTINGS_V4.iter().position(|known| *known == setting).unwrap_or(0) as u32
        };
        let generic = version >= elf::V6 && target.processor.ends_with("-generic");
        let generic_version = if generic { u32::from(FIRST_GENERIC_VERSION) } else { 0 };
        mach | field(0) << elf::SRAMECC_V4_SHIFT
            | field(1) << elf::XNACK_V4_SHIFT
            | generic_version << elf::GENERIC_VERSION_SHIFT
    }

    /// Every metadata note, with the `amdhsa.target` that it really has.
    pub(crate) fn notes(&self) -> Vec<Note> {
        let Some(version) = self.hsa_version().filter(|_| !self.has(Quirk::NoNote)) else { return Vec::new() };
        let kernels = self.kernels.clone().unwrap_or_else(|| vec![Kernel::from("kernel".to_owned())]);
        let mut notes = vec![Note { note: self.note.clone(), kernels, printf: self.printf.clone() }];
        notes.extend(self.more_notes.iter().cloned());
        for note in notes.iter_mut().filter(|note| version >= elf::V4 || note.note.is_some()) {
            note.note.get_or_insert_default().target.get_or_insert_with(|| self.built_for().into_owned());
        }
        if self.omits(MetadataKey::Top(TopKey::Target)) {
            notes[0].note = None;
        }
        if self.omits(MetadataKey::Top(TopKey::Kernels)) {
            notes[0].kernels.clear();
        }
        notes
    }
}
