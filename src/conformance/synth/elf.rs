//! An ELF file built one section at a time, for code objects and host files alike.

use object::write::elf::{Encoder, FileHeader, FileHeaderLayout, ProgramHeader, SectionHeader};
use object::{Endianness, elf, pod};

use super::{Append, Built, FAR};

pub(super) const NO_FLAGS: elf::SectionFlags = elf::SectionFlags(0);
/// Larger than the fixtures that have such a section.
const NOBITS_SIZE: u64 = 0x21_10e0;

/// Each section's address is its offset after `base_address`.
pub(super) struct ElfBuilder {
    pub encoder: Encoder<Endianness>,
    pub base_address: u64,
    bytes: Vec<u8>,
    names: Vec<u8>,
    pub sections: Vec<SectionHeader>,
    pub segments: Vec<ProgramHeader>,
}

/// Where a section went.
#[derive(Clone, Copy, Default)]
pub(super) struct AddedSection {
    pub index: u32,
    pub offset: u64,
    pub address: u64,
    pub size: u64,
}

/// How the file is closed.
#[derive(Default)]
pub(super) struct Ending {
    pub no_section_headers: bool,
    pub extended_numbering: bool,
    pub program_headers_past_end: bool,
    pub reversed_sections: bool,
    /// Zeros before the section table bring the file to this size.
    pub size: u64,
    /// The bytes of a section that follows the section table.
    pub last_section: Option<&'static [u8]>,
}

pub(super) fn section(sh_type: elf::SectionType, sh_flags: elf::SectionFlags, sh_addralign: u64) -> SectionHeader {
    SectionHeader { sh_type, sh_flags, sh_addralign, ..SectionHeader::default() }
}

impl ElfBuilder {
    /// Leaves room for the file header and `segments` program headers.
    pub fn new(endian: Endianness, is_64: bool, machine: elf::Machine, segments: usize) -> ElfBuilder {
        let encoder = Encoder::new(endian, is_64, machine);
        let mut bytes = Vec::with_capacity(4096);
        bytes.resize((encoder.file_header_size() + segments as u64 * encoder.program_header_size()) as usize, 0);
        ElfBuilder { encoder, base_address: 0, bytes, names: vec![0], sections: Vec::new(), segments: Vec::new() }
    }

    /// Appends a section. One that is allocated joins the last loadable segment.
    pub fn add(&mut self, name: &str, mut header: SectionHeader, data: &[u8]) -> AddedSection {
        self.bytes.pad_to(header.sh_addralign.max(1));
        let (offset, size) = (self.bytes.len() as u64, data.len() as u64);
        let address = self.base_address + offset;
        self.bytes.extend_from_slice(data);
        (header.sh_name, header.sh_offset, header.sh_size) = (self.names.len() as u32, offset, size);
        if header.sh_flags.0 & elf::SHF_ALLOC.0 != 0
            && let Some(load) = self.loadable().last()
        {
            header.sh_addr = address;
            (load.p_filesz, load.p_memsz) = (offset + size - load.p_offset, offset + size - load.p_offset);
        }
        self.names.extend([name.as_bytes(), b"\0"].concat());
        self.sections.push(header);
        AddedSection { index: self.sections.len() as u32, offset, address, size }
    }

    /// Starts a loadable segment, which maps the sections that follow. The first also maps the headers.
    pub fn map_sections(&mut self, p_flags: elf::ProgramFlags, align: u64) {
        self.pad_to(align);
        let offset = if self.segments.is_empty() { 0 } else { self.bytes.len() as u64 };
        self.add_segment(elf::PT_LOAD, AddedSection { offset, ..AddedSection::default() }, 4096).p_flags = p_flags;
    }

    pub fn loadable(&mut self) -> impl Iterator<Item = &mut ProgramHeader> {
        self.segments.iter_mut().filter(|segment| segment.p_type == elf::PT_LOAD)
    }

    /// Returns the offset that is reached.
    pub fn pad_to(&mut self, align: u64) -> u64 {
        self.bytes.pad_to(align);
        self.bytes.len() as u64
    }

    pub fn add_segment(
        &mut self,
        p_type: elf::ProgramType,
        AddedSection { offset, size, .. }: AddedSection,
        p_align: u64,
    ) -> &mut ProgramHeader {
        let address = self.base_address + offset;
        let (p_offset, p_vaddr, p_paddr, p_filesz, p_memsz) = (offset, address, address, size, size);
        let p_flags = elf::PF_R;
        self.segments.push_mut(ProgramHeader {
            p_type,
            p_flags,
            p_offset,
            p_vaddr,
            p_paddr,
            p_filesz,
            p_memsz,
            p_align,
        })
    }

    /// Adds a NOBITS section that is larger than the file.
    pub fn add_nobits(&mut self, name: &str) {
        let placed = self.add(name, section(elf::SHT_NOBITS, elf::SHF_ALLOC, 8), &[]);
        self.header_of(placed).sh_size = NOBITS_SIZE;
        if let Some(load) = self.loadable().last() {
            load.p_memsz += NOBITS_SIZE;
        }
    }

    pub fn header_of(&mut self, placed: AddedSection) -> &mut SectionHeader {
        &mut self.sections[placed.index as usize - 1]
    }

    /// An offset past the end that also fits ELF32.
    pub fn far(&self) -> u64 {
        if self.encoder.is_64() { FAR } else { 1 << 30 }
    }

    pub fn finish(mut self, header: &FileHeader, ending: &Ending) -> Built {
        let mut layout = FileHeaderLayout { segment_num: self.segments.len() as u32, ..FileHeaderLayout::default() };
        if !self.segments.is_empty() {
            layout.e_phoff = if ending.program_headers_past_end { self.far() } else { self.encoder.file_header_size() };
        }
        if ending.no_section_headers {
            self.bytes.resize(self.bytes.len().max(ending.size.next_multiple_of(8) as usize), 0);
        } else {
            self.add_section_table(&mut layout, ending);
        }
        let mut front = Vec::new();
        self.encoder.file_header(&mut front, header, &layout)?;
        for segment in &self.segments {
            self.encoder.program_header(&mut front, segment);
        }
        self.bytes[..front.len()].copy_from_slice(&front);
        Ok(self.bytes)
    }

    /// Appends `.shstrtab` and the section headers, and says in `layout` where they are.
    fn add_section_table(&mut self, layout: &mut FileHeaderLayout, ending: &Ending) {
        let last = ending.last_section.map(|_| self.add(".comment", section(elf::SHT_PROGBITS, NO_FLAGS, 1), &[]));
        let names = [&self.names, b".shstrtab\0".as_slice()].concat();
        let count = self.add(".shstrtab", self.encoder.strtab_section_header(), &names).index + 1;
        let table_size = u64::from(count) * self.encoder.section_header_size();
        self.bytes.resize(self.bytes.len().max(ending.size.saturating_sub(table_size) as usize), 0);
        self.bytes.pad_to(8);
        layout.e_shoff = self.bytes.len() as u64;
        if let Some((last, data)) = last.zip(ending.last_section) {
            let header = self.header_of(last);
            (header.sh_offset, header.sh_size) = (layout.e_shoff + table_size, data.len() as u64);
        }
        let index = if ending.reversed_sections { 1 } else { count - 1 };
        if ending.reversed_sections {
            self.reverse_sections(count);
        }
        let mut null = SectionHeader::default();
        if ending.extended_numbering || count >= elf::SHN_LORESERVE.into() {
            (null.sh_size, null.sh_link) = (count.into(), index);
            // Past the reserved range, the encoder writes the escape values.
            (layout.section_num, layout.shstrtab_index) = (u32::MAX, u32::MAX);
        } else {
            (layout.section_num, layout.shstrtab_index) = (count, index);
        }
        for section in [&null].into_iter().chain(&self.sections) {
            self.encoder.section_header(&mut self.bytes, section);
        }
        self.bytes.extend(ending.last_section.unwrap_or_default());
    }

    /// Turns the table around, and mends each index into it. Only code objects have symbols, so those are of ELF64.
    fn reverse_sections(&mut self, count: u32) {
        let moved = |index: u32| count.saturating_sub(index) % count;
        self.sections.reverse();
        for section in &mut self.sections {
            section.sh_link = moved(section.sh_link);
            if section.sh_type == elf::SHT_RELA {
                section.sh_info = moved(section.sh_info);
            } else if [elf::SHT_SYMTAB, elf::SHT_DYNSYM].contains(&section.sh_type) {
                let table = &mut self.bytes[section.sh_offset as usize..][..section.sh_size as usize];
                let endian = self.encoder.endian();
                for symbol in pod::slice_from_all_bytes_mut::<elf::Sym64<Endianness>>(table).unwrap_or_default() {
                    let index = moved(symbol.st_shndx.get(endian).0.into());
                    symbol.st_shndx.set(endian, elf::SymbolSection(index as u16));
                }
            }
        }
    }
}
