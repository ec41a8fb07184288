//! The header and tables of an ELF file, host or device, in either class and byte order.

use object::elf::{self as raw, FileHeader32, FileHeader64};
use object::read::elf::{FileHeader, ProgramHeader, SectionHeader};
use object::{Endianness, pod};

use super::region::{Extent, Region};
use crate::spec;

/// The bytes up to the end of `e_machine`.
pub(super) const IDENTIFYING_SIZE: u64 = 20;
pub(super) const EI_CLASS: usize = 4;
pub(super) const EI_DATA: usize = 5;
pub(super) const EI_OSABI: usize = 7;
pub(super) const EI_ABIVERSION: usize = 8;
const E_MACHINE: usize = 18;
const XINDEX: usize = raw::SHN_XINDEX.0 as usize;

/// Whether `head` starts an AMDGPU object. One that is not little-endian is still one, and has its own finding.
pub(super) fn is_amdgpu(head: &[u8]) -> bool {
    let machine = head.get(E_MACHINE..E_MACHINE + 2).unwrap_or_default();
    head.starts_with(spec::elf::MAGIC)
        && (machine == raw::EM_AMDGPU.0.to_le_bytes() || machine == raw::EM_AMDGPU.0.to_be_bytes())
}

/// The fields of the ELF header that matter here. They can be sound although the tables are not.
pub(super) struct Elf {
    pub file_type: raw::FileType,
    pub entry: u64,
    pub flags: u32,
    /// `e_version`.
    pub version: u32,
    pub tables: Result<Tables, ElfError>,
}

/// The section headers and the program headers.
pub(super) struct Tables {
    pub sections: Vec<Section>,
    pub segments: Vec<Segment>,
    /// The index of the section that holds the section names, or 0.
    pub names: usize,
    /// Where the last of the two tables ends.
    pub end: u64,
    /// Why there are no segments, if they cannot be read.
    pub segments_error: Option<ElfError>,
}

/// What cannot be read, and the offset at which it should be.
#[derive(Clone, Copy)]
pub(super) struct ElfError {
    pub offset: u64,
    pub message: &'static str,
}

pub(super) struct Section {
    /// An offset in the table of section names.
    pub name: u32,
    pub kind: raw::SectionType,
    pub address: u64,
    pub offset: u64,
    pub size: u64,
    pub link: u32,
    /// Whether it is in memory when the program runs.
    pub is_loaded: bool,
    pub is_code: bool,
    pub is_merged: bool,
}

pub(super) struct Segment {
    pub kind: raw::ProgramType,
    pub address: u64,
    pub offset: u64,
    /// Its size in the file.
    pub size: u64,
    pub memory_size: u64,
    pub align: u64,
    pub is_code: bool,
}

impl Tables {
    pub fn loadable(&self) -> impl Iterator<Item = &Segment> {
        self.segments.iter().filter(|segment| segment.kind == raw::PT_LOAD)
    }

    /// Whether a section of code has no bytes, as after `objcopy --only-keep-debug`.
    pub fn lacks_its_code(&self) -> bool {
        self.sections.iter().any(|section| section.is_code && section.size > 0 && !section.has_bytes())
    }
}

impl Section {
    pub fn has_bytes(&self) -> bool {
        self.kind != raw::SHT_NOBITS && self.kind != raw::SHT_NULL
    }

    pub fn extent(&self) -> Extent {
        Extent { offset: self.offset, size: self.size }
    }

    fn from_header(header: &impl SectionHeader<Endian = Endianness>, endian: Endianness) -> Section {
        Section {
            name: header.sh_name(endian),
            kind: header.sh_type(endian),
            address: header.sh_addr(endian).into(),
            offset: header.sh_offset(endian).into(),
            size: header.sh_size(endian).into(),
            link: header.sh_link(endian),
            is_loaded: header.sh_flags(endian).contains(raw::SHF_ALLOC),
            is_code: header.sh_flags(endian).contains(raw::SHF_EXECINSTR),
            is_merged: header.sh_flags(endian).contains(raw::SHF_MERGE),
        }
    }
}

impl Segment {
    pub fn extent(&self) -> Extent {
        Extent { offset: self.offset, size: self.size }
    }

    /// What keeps any loader from mapping it.
    pub fn problem(&self) -> Option<&'static str> {
        // 0 means the same as 1.
        let align = self.align.max(1);
        if self.size > self.memory_size {
            Some("is larger in the file than in memory")
        } else if !align.is_power_of_two() {
            Some("has an alignment that is no power of two")
        } else if self.size > 0 && self.offset % align != self.address % align {
            Some("has an offset and an address that differ modulo its alignment")
        } else {
            None
        }
    }

    fn from_header(header: &impl ProgramHeader<Endian = Endianness>, endian: Endianness) -> Segment {
        Segment {
            kind: header.p_type(endian),
            address: header.p_vaddr(endian).into(),
            offset: header.p_offset(endian).into(),
            size: header.p_filesz(endian).into(),
            memory_size: header.p_memsz(endian).into(),
            align: header.p_align(endian).into(),
            is_code: header.p_flags(endian).contains(raw::PF_X),
        }
    }
}

impl Elf {
    pub fn read(file: &Region) -> Result<Elf, ElfError> {
        if *file.peek(EI_CLASS as u64, 1) == [raw::ELFCLASS32.0] {
            read::<FileHeader32<Endianness>>(file)
        } else {
            read::<FileHeader64<Endianness>>(file)
        }
    }
}

fn read<H: FileHeader<Endian = Endianness>>(file: &Region) -> Result<Elf, ElfError> {
    let header = file.record::<H>(0).ok_or(ElfError { offset: 0, message: "the ELF header is cut short" })?;
    let endian = match header.endian() {
        Ok(endian) if header.is_supported() => endian,
        _ => return Err(ElfError { offset: 0, message: "the ELF header has an unknown class, byte order or version" }),
    };
    Ok(Elf {
        file_type: header.e_type(endian),
        entry: header.e_entry(endian).into(),
        flags: header.e_flags(endian).0,
        version: header.e_version(endian),
        tables: tables(file, &header, endian),
    })
}

fn tables<H: FileHeader<Endian = Endianness>>(
    file: &Region,
    header: &H,
    endian: Endianness,
) -> Result<Tables, ElfError> {
    let mut sections = HeaderTable {
        offset: header.e_shoff(endian).into(),
        count: header.e_shnum(endian).into(),
        entry_size: header.e_shentsize(endian),
    };
    let mut segments = HeaderTable {
        offset: header.e_phoff(endian).into(),
        count: header.e_phnum(endian).into(),
        entry_size: header.e_phentsize(endian),
    };
    let mut names = header.e_shstrndx(endian).0.into();
    let sections_error =
        ElfError { offset: sections.offset, message: "the section table is cut short or has the wrong entry size" };
    let segments_error = ElfError {
        offset: segments.offset,
        message: "the program header table is cut short or has the wrong entry size",
    };

    // Numbers too large for the header are in section 0.
    let has_many_segments = segments.count == u64::from(raw::PN_XNUM);
    if sections.offset != 0 && (sections.count == 0 || has_many_segments || names == XINDEX) {
        let zero = file.record::<H::SectionHeader>(sections.offset).ok_or(sections_error)?;
        if sections.count == 0 {
            sections.count = zero.sh_size(endian).into();
        }
        if has_many_segments {
            segments.count = zero.sh_info(endian).into();
        }
        if names == XINDEX {
            names = zero.sh_link(endian) as usize;
        }
    }

    let section_list = sections.read(file, |header: &H::SectionHeader| Section::from_header(header, endian));
    let segment_list = segments.read(file, |header: &H::ProgramHeader| Segment::from_header(header, endian));
    let section_list = section_list.ok_or(sections_error)?;
    if !section_list.is_empty() && names >= section_list.len() {
        return Err(ElfError { offset: 0, message: "e_shstrndx names no section" });
    }
    Ok(Tables {
        end: sections.end().max(if segment_list.is_some() { segments.end() } else { 0 }),
        segments_error: segment_list.is_none().then_some(segments_error),
        sections: section_list,
        segments: segment_list.unwrap_or_default(),
        names,
    })
}

/// Where the ELF header says that the section headers or the program headers are.
struct HeaderTable {
    offset: u64,
    count: u64,
    entry_size: u16,
}

impl HeaderTable {
    fn is_absent(&self) -> bool {
        self.offset == 0 || self.count == 0
    }

    fn end(&self) -> u64 {
        if self.is_absent() { 0 } else { self.offset.saturating_add(self.count.saturating_mul(self.entry_size.into())) }
    }

    fn read<R: pod::Pod, T>(&self, file: &Region, convert: impl Fn(&R) -> T) -> Option<Vec<T>> {
        if self.is_absent() {
            return Some(Vec::new());
        }
        if usize::from(self.entry_size) != size_of::<R>() {
            return None;
        }
        let bytes = file.read(self.offset, self.count.checked_mul(self.entry_size.into())?)?;
        Some(pod::slice_from_all_bytes(&bytes).ok()?.iter().map(convert).collect())
    }
}

/// The string at `offset` of a string table.
pub(super) fn string(table: &[u8], offset: u32) -> Option<&[u8]> {
    let rest = table.get(offset as usize..)?;
    Some(&rest[..memchr::memchr(0, rest).unwrap_or(rest.len())])
}
