//! Code objects and their kernels.

use std::borrow::Cow;

use super::shorthand;
use super::{Argument, Defect, Id, Kernel, KeyName, MetadataKey, Quirk, TargetId, pad_name};
use crate::outcome::{Setting, words};
use crate::spec::metadata::TopKey;
use crate::spec::versions::{V2, V4, V5, V6};
use crate::spec::{FIRST_GENERIC_VERSION, Feature, PerFeature, Processor, Support, elf};

/// The `EF_AMDGPU_MACH` of a processor that the table lacks: far from any that LLVM has given out.
const UNASSIGNED_MACH: u8 = 0xd7;
const DEFAULT_PROCESSOR: &str = "gfx900";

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
        #[cfg_attr(test, schemars(with = "Vec<shorthand::Either<String, Kernel>>"))]
        pub kernels: Option<Vec<Kernel>>,
        /// How many numbered copies of the last of those kernels follow it.
        pub more_kernels: u32,
        /// `amdhsa.printf` of the first note.
        pub printf: Vec<String>,
        /// Further metadata notes, as a linker leaves them.
        pub more_notes: Vec<Note>,
        /// How many bytes of noise lie in a section before the notes and all else, which moves them.
        pub padding: u32,
        /// Zeros before the section table bring the file to this size, or to the multiple of 8 above it.
        pub size: u32,
        /// The address of the file's first byte, a multiple of 4096.
        pub base_address: u64,
        /// How many more small sections stand before the others.
        pub more_sections: u32,
        /// How many unused program headers stand before the others.
        pub more_segments: u32,
        /// How many symbols of data stand before those of the kernels.
        pub more_symbols: u32,
        /// How many keys of a vendor the top map of the first note has. The first holds a list of as many items.
        pub more_keys: u32,
        /// That map has a key of a vendor with this many bytes of binary data.
        pub binary_size: u32,
        /// A note of another owner stands first, whose name and whose contents each have this many bytes.
        pub other_note_size: u32,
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
        #[cfg_attr(test, schemars(with = "Vec<shorthand::Either<String, Kernel>>"))]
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

    /// The `.value_kind` of an argument. A quirk may give the object's first argument another.
    pub(crate) fn value_kind<'a>(&self, argument: &'a Argument, is_first: bool) -> &'a str {
        if is_first && self.has(Quirk::UnknownValueKind) {
            "by_reference"
        } else if is_first && self.has(Quirk::V5ValueKind) {
            "hidden_heap_v1"
        } else {
            argument.kind()
        }
    }

    pub(crate) fn omits(&self, key: MetadataKey) -> bool {
        self.omit.contains(&KeyName(key))
    }

    /// Its `target`, or the default.
    pub(crate) fn built_for(&self) -> Cow<'_, TargetId> {
        match &self.target {
            Some(target) => Cow::Borrowed(target),
            None => Cow::Owned(TargetId::new(DEFAULT_PROCESSOR, [])),
        }
    }

    pub(crate) fn processor(&self) -> Option<&'static Processor> {
        Processor::named(&self.built_for().processor)
    }

    /// The code object version, which only HSA has.
    pub(crate) fn hsa_version(&self) -> Option<u32> {
        match (self.os, self.version) {
            (Os::Hsa, Some(version)) => Some(version),
            (Os::Hsa, None) if self.target.as_ref().is_some_and(TargetId::is_generic) => Some(V6),
            (Os::Hsa, None) => Some(V5),
            _ => None,
        }
    }

    /// The value of `e_flags`.
    pub(crate) fn flags(&self) -> u32 {
        if let Some(flags) = self.e_flags {
            return flags;
        }
        let (target, processor) = (self.built_for(), self.processor());
        let written = target.written();
        if self.has(Quirk::ShortFlags) {
            return if written[Feature::Xnack] == Some(true) { elf::XNACK_V2 } else { 0 };
        }
        let mut flags = u32::from(processor.map_or(UNASSIGNED_MACH, |processor| processor.mach));
        // Outside HSA, the flags are laid out as in v3.
        let version = self.hsa_version();
        if version < Some(V4) {
            for feature in Feature::all().filter(|feature| written[*feature] == Some(true)) {
                flags |= feature.bit_v3();
            }
            return flags;
        }
        let support = processor.map_or(PerFeature::all(Support::Yes), Processor::support);
        for feature in Feature::all() {
            let setting = match written[feature] {
                Some(true) => Setting::On,
                Some(false) => Setting::Off,
                None if support[feature] == Support::No => Setting::Unsupported,
                None if target.is_plus_form() => Setting::Off,
                None => Setting::Any,
            };
            let bits = elf::SETTINGS_V4.iter().position(|known| *known == setting).unwrap_or(0);
            flags |= (bits as u32) << feature.shift_v4();
        }
        if version >= Some(V6) && target.is_generic() {
            flags |= u32::from(FIRST_GENERIC_VERSION) << elf::GENERIC_VERSION_SHIFT;
        }
        flags
    }

    /// Every metadata note, with the `amdhsa.target` that it really has.
    pub(crate) fn notes(&self) -> Vec<Note> {
        let Some(version) = self.hsa_version() else { return Vec::new() };
        if self.has(Quirk::NoNote) {
            return Vec::new();
        }
        let mut notes =
            vec![Note { note: self.note.clone(), kernels: self.first_kernels(), printf: self.printf.clone() }];
        notes.extend(self.more_notes.iter().cloned());
        let layout = self.layout();
        for kernel in notes.iter_mut().flat_map(|note| &mut note.kernels) {
            pad_name(&mut kernel.name, kernel.name_length);
            if version > V2 {
                kernel.add_usual_keys(version, layout);
            }
        }
        // Before v4, a note has a target only if the recipe gives it one.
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

    /// The kernels of the first note, with the copies that `more_kernels` asks for.
    fn first_kernels(&self) -> Vec<Kernel> {
        let listed = match &self.kernels {
            Some(kernels) => kernels.as_slice(),
            None => &[Kernel::from("kernel".to_owned())],
        };
        let mut kernels = listed.to_vec();
        if let Some(last) = listed.last() {
            for number in 1..=self.more_kernels {
                kernels.push(Kernel { name: format!("{}_{number}", last.name), link_name: None, ..last.clone() });
            }
        }
        kernels
    }
}
