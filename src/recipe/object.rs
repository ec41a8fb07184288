//! Code objects and their kernels.

use std::borrow::Cow;
use std::ops::BitOr;

use super::shorthand::{self, Either};
use super::{Defect, Id, Kernel, KeyName, MetadataKey, Quirk, TargetId};
use crate::outcome::{Setting, words};
use crate::spec::metadata::TopKey;
use crate::spec::versions::{V4, V6};
use crate::spec::{FIRST_GENERIC_VERSION, Feature, PerFeature, Processor, Support, elf};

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
        /// Whether the code lies before the descriptors, so that entry offsets are negative. Linkers put it after.
        pub code_first: bool,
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

impl From<TargetId> for Object {
    fn from(target: TargetId) -> Object {
        Object { target: Some(target), ..Object::default() }
    }
}

impl Object {
    pub(crate) fn has(&self, quirk: Quirk) -> bool {
        self.quirks.contains(&quirk)
    }

    /// The `.value_kind` that a quirk gives the first argument.
    pub(crate) fn odd_value_kind(&self) -> Option<&'static str> {
        let kinds = [(Quirk::UnknownValueKind, "by_reference"), (Quirk::V5ValueKind, "hidden_heap_v1")];
        kinds.into_iter().find(|(quirk, _)| self.has(*quirk)).map(|(_, kind)| kind)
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
        let usual = || if self.built_for().processor.ends_with("-generic") { V6 } else { 5 };
        (self.os == Os::Hsa).then(|| self.version.unwrap_or_else(usual))
    }

    /// The value of `e_flags`.
    pub(crate) fn flags(&self) -> u32 {
        if let Some(flags) = self.e_flags {
            return flags;
        }
        let (target, processor) = (self.built_for(), self.processor());
        let written = target.written();
        let mach = u32::from(processor.map_or(UNASSIGNED_MACH, |processor| processor.mach));
        let version = self.hsa_version().unwrap_or(3);
        if self.has(Quirk::ShortFlags) {
            return if written[Feature::Xnack] == Some(true) { elf::XNACK_V2 } else { 0 };
        } else if version < V4 {
            let turned_on = Feature::all().filter(|feature| written[*feature] == Some(true));
            return turned_on.fold(mach, |flags, feature| flags | feature.bit_v3());
        }
        let support = processor.map_or(PerFeature::all(Support::Yes), Processor::support);
        let field = |feature: Feature| {
            let setting = match written[feature] {
                Some(true) => Setting::On,
                Some(false) => Setting::Off,
                None if support[feature] == Support::No => Setting::Unsupported,
                None if target.is_plus_form() => Setting::Off,
                None => Setting::Any,
            };
            (elf::SETTINGS_V4.iter().position(|known| *known == setting).unwrap_or(0) as u32) << feature.shift_v4()
        };
        let generic = version >= V6 && target.processor.ends_with("-generic");
        let generic_version = if generic { u32::from(FIRST_GENERIC_VERSION) } else { 0 };
        Feature::all().map(field).fold(mach | generic_version << elf::GENERIC_VERSION_SHIFT, BitOr::bitor)
    }

    /// Every metadata note, with the `amdhsa.target` that it really has.
    pub(crate) fn notes(&self) -> Vec<Note> {
        let Some(version) = self.hsa_version().filter(|_| !self.has(Quirk::NoNote)) else { return Vec::new() };
        let mut kernels = self.kernels.clone().unwrap_or_else(|| vec![Kernel::from("kernel".to_owned())]);
        if let Some(last) = kernels.last().filter(|_| self.more_kernels > 0).cloned() {
            let copy = |number| Kernel { name: format!("{}_{number}", last.name), link_name: None, ..last.clone() };
            kernels.extend((1..=self.more_kernels).map(copy));
        }
        let mut notes = vec![Note { note: self.note.clone(), kernels, printf: self.printf.clone() }];
        notes.extend(self.more_notes.iter().cloned());
        for note in notes.iter_mut().filter(|note| version >= V4 || note.note.is_some()) {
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
