//! Files that carry containers: host objects and libraries, archives and wheels.

use super::shorthand;
use super::{Bundle, Entry, Offload, Recipe, TargetId, pad_name};
use crate::outcome::words;

record! {
    /// A file for x86-64, with its sections in the order of these fields.
    pub struct Host {
        /// The format.
        pub format: HostFormat,
        /// The bundles of `.hip_fatbin`.
        pub fatbin: Vec<Bundle>,
        /// The contents of `.llvm.offloading`.
        pub offload: Option<Offload>,
        /// Entries with a section each, as `-fgpu-rdc` writes.
        #[serde(deserialize_with = "shorthand::list::<_, TargetId, Entry, _>")]
        #[cfg_attr(test, schemars(with = "Vec<shorthand::Either<TargetId, Entry>>"))]
        pub sections: Vec<Entry>,
        /// Sound code objects and bundles in ordinary data, with text and stray magics between them.
        pub embedded: Vec<Recipe>,
        /// ELF and PE libraries: the code of `fatbin` is in kpack archives. ELF keeps its bytes, and PE their end.
        pub split: bool,
        /// How many bytes of noise lie in a section before the others.
        pub padding: u32,
        /// How many more small sections stand before the others. Not for Mach-O.
        pub more_sections: u32,
        /// Libraries: how many bytes apart the records of `.hipFatBinSegment` lie. Only `split` has them unasked, 24 apart.
        pub wrapper_stride: Option<u32>,
        /// Oddities that earn a warning at most.
        pub quirks: Vec<HostQuirk>,
        /// Damage.
        pub defect: Option<HostDefect>,
    }
}

words! {
    /// The format of a host file.
    #[derive(Default)]
    pub enum HostFormat {
        /// An ELF shared library.
        #[default]
        Elf,
        /// A relocatable ELF object.
        ElfObject,
        /// A relocatable ELF32 object.
        Elf32,
        /// A relocatable big-endian ELF object.
        ElfBigEndian,
        /// A COFF object.
        Coff,
        /// A PE library.
        Pe,
        /// A 32-bit PE library.
        Pe32,
        /// A Mach-O object.
        MachO,
        /// A COFF object in the big format.
        BigCoff,
        /// An ELF32 shared library.
        Elf32Library,
    }
}

words! {
    /// Something unusual that leaves a host file sound.
    pub enum HostQuirk {
        /// Ordinary data, and sections with similar names, hold the magics and a bundle that ends after an ELF header.
        Decoy,
        /// ELF: `.hip_fatbin` is NOBITS, and its offset points at other data.
        Nobits,
        /// ELF: there are no section headers.
        NoSectionHeaders,
        /// ELF: the section count and the index of the section names are in section 0.
        ExtendedNumbering,
        /// There is uninitialised data that is larger than the file.
        LargeBss,
        /// PE: raw data past the virtual size is not zero.
        DirtyPadding,
        /// PE: a certificate table ends the file.
        Signed,
        /// ELF: the section table runs against the order of the file.
        ReversedSections,
    }
}

words! {
    /// Damage to a host file.
    pub enum HostDefect {
        /// It ends inside its header.
        CutHeader,
        /// Its last byte is missing.
        CutEnd,
        /// ELF: `.hip_fatbin` lies past the end.
        FatbinPastEnd,
        /// ELF: the code lies past the end.
        CodePastEnd,
        /// ELF: the program headers lie past the end.
        ProgramHeadersPastEnd,
        /// The magic of the first bundle in `.hip_fatbin` is overwritten.
        WipedMagic,
        /// With `nobits`: the last record of `.hipFatBinSegment` still registers a bundle in the file.
        StaleWrapper,
    }
}

record! {
    /// An archive or a wheel.
    pub struct Archive {
        /// Its members.
        pub members: Vec<Recipe>,
        /// How many members of text stand before them.
        pub more_members: u32,
        /// Their names are padded to this many bytes.
        pub name_length: u32,
        /// Whether their names are longer than an archive header holds.
        pub long_names: bool,
        /// Whether a wheel's members are stored, not deflated.
        pub stored: bool,
        /// Whether a wheel has its sizes in ZIP64 fields, and a ZIP64 end record.
        pub zip64: bool,
        /// Each member of a wheel has an extra field of this many bytes.
        pub extra_size: u16,
        /// A wheel and each of its members have a comment of this many bytes.
        pub comment_size: u16,
        /// How many more of its kind it is wrapped in. An inspector may refuse such a file.
        pub nesting: u16,
        /// Damage.
        pub defect: Option<ArchiveDefect>,
    }
}

words! {
    /// Damage to an archive or a wheel. It falls on one more member, of text, that follows the others.
    pub enum ArchiveDefect {
        /// The file ends inside that member.
        CutMember,
        /// Archive: the file ends inside that member's header.
        CutHeader,
        /// Archive: the symbol table names that member, and the file ends before it.
        MissingMember,
        /// Wheel: that member is a bundle whose bytes do not match their CRC.
        AlteredMember,
        /// The whole is wrapped in 40 more archives.
        DeepNesting,
    }
}

words! {
    /// A file that any reader can be given, and that holds no device code.
    pub enum Plain {
        /// No bytes.
        Empty,
        /// Text.
        Text,
        /// Zeros.
        Zeros,
        /// Text that holds the magic of each container, but not at its start.
        Magics,
        /// A Mach-O object without device code.
        MachO,
    }
}

impl HostFormat {
    pub(crate) fn is_elf(self) -> bool {
        self.is_elf_library() || matches!(self, HostFormat::ElfObject | HostFormat::Elf32 | HostFormat::ElfBigEndian)
    }

    pub(crate) fn is_elf_library(self) -> bool {
        matches!(self, HostFormat::Elf | HostFormat::Elf32Library)
    }

    pub(crate) fn is_pe(self) -> bool {
        matches!(self, HostFormat::Pe | HostFormat::Pe32)
    }
}

impl Host {
    pub(crate) fn has(&self, quirk: HostQuirk) -> bool {
        self.quirks.contains(&quirk)
    }
}

impl Archive {
    /// The bytes of each member's record that a reader passes over.
    pub(crate) fn skipped_size(&self) -> u32 {
        u32::from(self.extra_size) + u32::from(self.comment_size)
    }

    pub(crate) fn member_name(&self, index: usize) -> String {
        let mut stem = format!("{}{index}", if self.long_names { "member-with-a-long-name-" } else { "m" });
        pad_name(&mut stem, self.name_length.saturating_sub(2));
        stem + ".o"
    }
}
