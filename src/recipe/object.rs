//! Code objects and their kernels.

use std::borrow::Cow;

use super::shorthand::{self, Either};
use super::{Defect, Id, KeyName, MetadataKey, Quirk, TargetId};
use crate::outcome::{Setting, words};
use crate::spec::metadata::{TopKey, VALUE_KINDS};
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
        /// How many numbered copies of the last of those kernels follow it.
        pub more_kernels: u16,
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
        let mut kernels = self.kernels.clone().unwrap_or_else(|| vec![Kernel::from("kernel".to_owned())]);
        if let Some(last) = kernels.last().filter(|_| self.more_kernels > 0).cloned() {
            let copy = |number| Kernel { name: format!("{}_{number}", last.name), ..last.clone() };
            kernels.extend((1..=self.more_kernels).map(copy));
        }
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
