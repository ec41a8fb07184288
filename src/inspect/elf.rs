//! The header and tables of an ELF file, host or device, in either class and byte order.

use object::elf::{self as raw, FileHeader32, FileHeader64};
use object::read::elf::{FileHeader, ProgramHeader, SectionHeader};
use object::{Endianness, pod};

use super::region::Region;
use crate::spec;

/// The bytes up to the end of `e_machine`.
pub(super) const IDENTIFYING_SIZE: u64 = 20;
pub(super) const EI_CLASS: usize = 4;
pub(super) const EI_DATA: usize = 5;
pub(super) const EI_OSABI: usize = 7;
pub(super) const EI_ABIVERSION: usize = 8;
const E_MACHINE: usize = 18;

/// Whether `head` starts an AMDGPU object. One that is not little-endian is still one, and has its own finding.
pub(super) fn is_amdgpu(head: &[u8]) -> bool {
    let machine = head.get(E_MACHINE..E_MACHINE + 2).unwrap_or_default();
    head.starts_with(spec::elf::MAGIC)
        && (machine == raw::EM_AMDGPU.0.to_le_bytes() || machine == raw::EM_AMDGPU.0.to_be_bytes())
}

pub(super) struct Elf {
    pub file_type: raw::FileType,
    pub entry: u64,
    pub flags: u32,
    /// `e_version`.
    pub version: u32,
    pub tables: Result<Tables, Fault>,
}

pub(super) struct Tables {
    pub sections: Vec<Section>,
    pub segments: Vec<Segment>,
    /// The index of the section that holds the section names, or 0.
    pub names: usize,
    /// Where the last of the two tables ends.
    pub end: u64,
    /// Why there are no segments, if they cannot be read.
    pub segments_fault: Option<Fault>,
}

/// What cannot be read, and the offset at which it should be.
pub(super) struct Fault(pub u64, pub &'static str);

pub(super) struct Section {
    pub name: u32,
    pub kind: raw::SectionType,
    pub address: u64,
    pub offset: u64,
    pub size: u64,
    pub link: u32,
    /// Whether it is in memory when the program runs.
    pub is_loaded: bool,
    pub is_code: bool,
}

pub(super) struct Segment {
    pub kind: raw::ProgramType,
    pub address: u64,
    pub offset: u64,
    /// In the file.
    pub size: u64,
    pub memory_size: u64,
    pub align: u64,
    pub is_code: bool,
}

impl Tables {
    pub fn loadable(&self) -> impl Iterator<Item = &Segment> {
        self.segments.iter().filter(|segment| segment.kind == raw::PT_LOAD)
    }
}

impl Section {
    pub fn has_bytes(&self) -> bool {
        self.kind != raw::SHT_NOBITS && self.kind != raw::SHT_NULL
    }

    pub fn leaves(&self, file: &Region) -> bool {
        self.has_bytes() && !file.holds(self.offset, self.size)
    }
}

impl Elf {
    pub fn read(file: &Region) -> Result<Elf, Fault> {
        if *file.peek(EI_CLASS as u64, 1) == [raw::ELFCLASS32.0] {
            read::<FileHeader32<Endianness>>(file)
        } else {
            read::<FileHeader64<Endianness>>(file)
        }
    }
}

fn read<H: FileHeader<Endian = Endianness>>(file: &Region) -> Result<Elf, Fault> {
    let header = file.record::<H>(0).ok_or(Fault(0, "the ELF header is cut short"))?;
    let endian = header.endian().ok().filter(|_| header.is_supported());
    let endian = endian.ok_or(Fault(0, "the ELF header has an unknown class, byte order or version"))?;
    Ok(Elf {
        file_type: header.e_type(endian),
        entry: header.e_entry(endian).into(),
        flags: header.e_flags(endian).0,
        version: header.e_version(endian),
        tables: tables(file, &header, endian),
    })
}

fn tables<H: FileHeader<Endian = Endianness>>(file: &Region, header: &H, endian: Endianness) -> Result<Tables, Fault> {
    let (sections_at, segments_at) = (header.e_shoff(endian).into(), header.e_phoff(endian).into());
    let (mut section_count, mut segment_count) = (header.e_shnum(endian).into(), header.e_phnum(endian).into());
    let mut names = header.e_shstrndx(endian).0.into();
    let section_fault = || Fault(sections_at, "the section table is cut short or has the wrong entry size");

    // Numbers too large for the header are in section 0.
    if sections_at != 0 && (section_count == 0 || segment_count == u64::from(raw::PN_XNUM) || names == XINDEX) {
        let zero = file.record::<H::SectionHeader>(sections_at).ok_or_else(section_fault)?;
        if section_count == 0 {
            section_count = zero.sh_size(endian).into();
        }
        if segment_count == u64::from(raw::PN_XNUM) {
            segment_count = zero.sh_info(endian).into();
        }
        if names == XINDEX {
            names = zero.sh_link(endian) as usize;
        }
    }

    let sections =
        table(file, sections_at, section_count, header.e_shentsize(endian), |it: &H::SectionHeader| Section {
            name: it.sh_name(endian),
            kind: it.sh_type(endian),
            address: it.sh_addr(endian).into(),
            offset: it.sh_offset(endian).into(),
            size: it.sh_size(endian).into(),
            link: it.sh_link(endian),
            is_loaded: it.sh_flags(endian).contains(raw::SHF_ALLOC),
            is_code: it.sh_flags(endian).contains(raw::SHF_EXECINSTR),
        });
    let segments =
        table(file, segments_at, segment_count, header.e_phentsize(endian), |it: &H::ProgramHeader| Segment {
            kind: it.p_type(endian),
            address: it.p_vaddr(endian).into(),
            offset: it.p_offset(endian).into(),
            size: it.p_filesz(endian).into(),
            memory_size: it.p_memsz(endian).into(),
            align: it.p_align(endian).into(),
            is_code: it.p_flags(endian).contains(raw::PF_X),
        });
    let sections = sections.ok_or_else(section_fault)?;
    let segments_fault = segments
        .is_none()
        .then_some(Fault(segments_at, "the program header table is cut short or has the wrong entry size"));
    if !sections.is_empty() && names >= sections.len() {
        return Err(Fault(0, "e_shstrndx names no section"));
    }
    let segments = segments.unwrap_or_default();
    let end_of = |at: u64, count: usize, size: usize| if count == 0 { 0 } else { at + (count * size) as u64 };
    let end = end_of(sections_at, sections.len(), size_of::<H::SectionHeader>()).max(end_of(
        segments_at,
        segments.len(),
        size_of::<H::ProgramHeader>(),
    ));
    Ok(Tables { sections, segments, names, end, segments_fault })
}

const XINDEX: usize = raw::SHN_XINDEX.0 as usize;

fn table<R: pod::Pod, T>(
    file: &Region,
    at: u64,
    count: u64,
    entry_size: u16,
    convert: impl Fn(&R) -> T,
) -> Option<Vec<T>> {
    if at == 0 || count == 0 {
        return Some(Vec::new());
    }
    let size = count.checked_mul(entry_size.into()).filter(|_| usize::from(entry_size) == size_of::<R>())?;
    Some(pod::slice_from_all_bytes(&file.read(at, size)?).ok()?.iter().map(convert).collect())
}

/// The string at `offset` of a string table.
pub(super) fn string(table: &[u8], offset: u32) -> Option<&[u8]> {
    let rest = table.get(offset as usize..)?;
    Some(&rest[..memchr::memchr(0, rest).unwrap_or(rest.len())])
}
