//! The fields of an ELF file, named as in the System V ABI and in AMDGPUUsage.

use object::{Endianness, elf};

use super::field::Member::{Bytes, Number};
use super::field::{Holds, MAX_ITEMS, Member, Span, Struct, sequence};
use crate::spec::descriptor::{self, SYMBOL_SUFFIX};
use crate::spec::elf::{MAGIC, NOTE_ALIGN, NT_METADATA, NT_V2_ISA_VERSION, OWNER, OWNER_V2};

#[rustfmt::skip]
const IDENT: &[Member] = &[
    Bytes("EI_MAG", 4), Number("EI_CLASS", 1), Number("EI_DATA", 1), Number("EI_VERSION", 1), Number("EI_OSABI", 1),
    Number("EI_ABIVERSION", 1), Bytes("EI_PAD", 7),
];

/// The structs that differ between ELF32 and ELF64.
struct Class {
    header: [Member; 13],
    section: [Member; 10],
    segment: [Member; 8],
    symbol: [Member; 6],
    dynamic: [Member; 2],
}

#[rustfmt::skip]
const ELF64: Class = Class {
    header: header(8),
    section: section(8),
    segment: [
        Number("p_type", 4), Number("p_flags", 4), Number("p_offset", 8), Number("p_vaddr", 8), Number("p_paddr", 8),
        Number("p_filesz", 8), Number("p_memsz", 8), Number("p_align", 8),
    ],
    symbol: [
        Number("st_name", 4), Number("st_info", 1), Number("st_other", 1), Number("st_shndx", 2), Number("st_value", 8),
        Number("st_size", 8),
    ],
    dynamic: [Number("d_tag", 8), Number("d_val", 8)],
};

#[rustfmt::skip]
const ELF32: Class = Class {
    header: header(4),
    section: section(4),
    segment: [
        Number("p_type", 4), Number("p_offset", 4), Number("p_vaddr", 4), Number("p_paddr", 4), Number("p_filesz", 4),
        Number("p_memsz", 4), Number("p_flags", 4), Number("p_align", 4),
    ],
    symbol: [
        Number("st_name", 4), Number("st_value", 4), Number("st_size", 4), Number("st_info", 1), Number("st_other", 1),
        Number("st_shndx", 2),
    ],
    dynamic: [Number("d_tag", 4), Number("d_val", 4)],
};

#[rustfmt::skip]
const fn header(word: u64) -> [Member; 13] {
    [
        Number("e_type", 2), Number("e_machine", 2), Number("e_version", 4), Number("e_entry", word),
        Number("e_phoff", word), Number("e_shoff", word), Number("e_flags", 4), Number("e_ehsize", 2),
        Number("e_phentsize", 2), Number("e_phnum", 2), Number("e_shentsize", 2), Number("e_shnum", 2),
        Number("e_shstrndx", 2),
    ]
}

#[rustfmt::skip]
const fn section(word: u64) -> [Member; 10] {
    [
        Number("sh_name", 4), Number("sh_type", 4), Number("sh_flags", word), Number("sh_addr", word),
        Number("sh_offset", word), Number("sh_size", word), Number("sh_link", 4), Number("sh_info", 4),
        Number("sh_addralign", word), Number("sh_entsize", word),
    ]
}

const NOTE: &[Member] = &[Number("n_namesz", 4), Number("n_descsz", 4), Number("n_type", 4)];

#[rustfmt::skip]
const ISA_VERSION: &[Member] = &[
    Number("vendor_name_size", 2), Number("architecture_name_size", 2), Number("major", 4), Number("minor", 4),
    Number("stepping", 4),
];

/// LLVM's `kernel_descriptor_t`.
#[rustfmt::skip]
const DESCRIPTOR: &[Member] = &[
    Number("group_segment_fixed_size", 4), Number("private_segment_fixed_size", 4), Number("kernarg_size", 4),
    Bytes("reserved0", 4), Number("kernel_code_entry_byte_offset", 8), Bytes("reserved1", 20),
    Number("compute_pgm_rsrc3", 4), Number("compute_pgm_rsrc1", 4), Number("compute_pgm_rsrc2", 4),
    Number("kernel_code_properties", 2), Number("kernarg_preload", 2), Bytes("reserved3", 4),
];

/// The tags that name their entries in the dynamic table.
const DYNAMIC_TAGS: [(elf::DynamicTag, &str); 7] = [
    (elf::DT_NULL, "DT_NULL"),
    (elf::DT_HASH, "DT_HASH"),
    (elf::DT_STRTAB, "DT_STRTAB"),
    (elf::DT_SYMTAB, "DT_SYMTAB"),
    (elf::DT_STRSZ, "DT_STRSZ"),
    (elf::DT_SYMENT, "DT_SYMENT"),
    (elf::DT_GNU_HASH, "DT_GNU_HASH"),
];

pub(super) fn file(mut file: Span<'_>) -> Option<Struct<'_>> {
    let [class, data, ..] = *file.bytes.strip_prefix(MAGIC)? else { return None };
    let class = if class == elf::ELFCLASS32.0 { &ELF32 } else { &ELF64 };
    if data == elf::ELFDATA2MSB.0 {
        file.endian = Endianness::Big;
    }
    let mut top = Struct::read(file, IDENT)?.followed_by(&class.header)?;
    let sections = sections(file, &top, class).unwrap_or_default();
    let segments = match file.skip(top.number("e_phoff")) {
        Some(table) => Struct::read_table(table, top.number("e_phnum"), &class.segment),
        None => Vec::new(),
    };
    let dynsym = symbols(&sections, elf::SHT_DYNSYM, class).unwrap_or_default();
    let symtab = symbols(&sections, elf::SHT_SYMTAB, class).unwrap_or_default();
    let descriptors = descriptors(if dynsym.is_empty() { &symtab } else { &dynsym }, &sections);

    // The lists that lie inside a section's `contents` come first, so that an offset gets the more exact name.
    top.add_list("note", notes(file, &sections, &segments));
    top.add_list("descriptor", descriptors);
    top.add_list("dynsym", dynsym);
    top.add_list("symtab", symtab);
    top.add_list("dynamic", dynamic_table(file, &segments, class).unwrap_or_default());
    top.add_list("segment", segments);
    top.add_list("section", sections);
    Some(top)
}

fn sections<'a>(file: Span<'a>, header: &Struct<'a>, class: &Class) -> Option<Vec<Struct<'a>>> {
    let table = file.skip(Some(header.number("e_shoff")).filter(|offset| *offset != 0)?)?;
    // With extended numbering, section 0 holds what the file header has no room for.
    let first = Struct::read(table, &class.section)?;
    let count = match header.number("e_shnum") {
        0 => first.number("sh_size"),
        count => count,
    };
    let names_index = match header.number("e_shstrndx") {
        index if index == u64::from(elf::SHN_XINDEX.0) => first.number("sh_link"),
        index => index,
    };
    let mut sections = Struct::read_table(table, count, &class.section);
    for section in &mut sections {
        if !is_of_type(section, elf::SHT_NULL) && !is_of_type(section, elf::SHT_NOBITS) {
            section.add("contents", section.extent(file, "sh_offset", "sh_size"), Holds::File);
        }
    }
    if let Some(names) = contents(&sections, names_index) {
        for section in &mut sections {
            section.name = names.text_at(section.number("sh_name"));
        }
    }
    Some(sections)
}

fn is_of_type(section: &Struct, sh_type: elf::SectionType) -> bool {
    section.number("sh_type") == u64::from(sh_type.0)
}

fn contents<'a>(sections: &[Struct<'a>], index: u64) -> Option<Span<'a>> {
    sections.get(usize::try_from(index).ok()?)?.span("contents")
}

/// The bytes of each segment of a type.
fn segment_contents<'a>(file: Span<'a>, segments: &[Struct<'a>], p_type: elf::ProgramType) -> Vec<Span<'a>> {
    let of_type = segments.iter().filter(|segment| segment.number("p_type") == u64::from(p_type.0));
    of_type.filter_map(|segment| segment.extent(file, "p_offset", "p_filesz")).collect()
}

fn symbols<'a>(sections: &[Struct<'a>], sh_type: elf::SectionType, class: &Class) -> Option<Vec<Struct<'a>>> {
    let table = sections.iter().find(|section| is_of_type(section, sh_type))?;
    let names = contents(sections, table.number("sh_link"))?;
    let mut symbols = Struct::read_table(table.span("contents")?, u64::MAX, &class.symbol);
    for symbol in &mut symbols {
        symbol.name = names.text_at(symbol.number("st_name"));
    }
    Some(symbols)
}

/// The kernel descriptors, each under the name of its kernel's symbol.
fn descriptors<'a>(symbols: &[Struct<'a>], sections: &[Struct<'a>]) -> Vec<Struct<'a>> {
    symbols.iter().filter_map(|symbol| descriptor(symbol, sections)).collect()
}

fn descriptor<'a>(symbol: &Struct<'a>, sections: &[Struct<'a>]) -> Option<Struct<'a>> {
    let kernel = symbol.name.strip_suffix(SYMBOL_SUFFIX)?;
    let section = sections.get(symbol.number("st_shndx") as usize)?;
    // In a relocatable file the value is an offset already, whatever address the section has.
    let value = symbol.number("st_value");
    let offset = value.checked_sub(section.number("sh_addr")).unwrap_or(value);
    let mut descriptor = Struct::read(section.span("contents")?.slice(offset, descriptor::SIZE as u64)?, DESCRIPTOR)?;
    descriptor.name = kernel;
    Some(descriptor)
}

fn dynamic_table<'a>(file: Span<'a>, segments: &[Struct<'a>], class: &Class) -> Option<Vec<Struct<'a>>> {
    let table = *segment_contents(file, segments, elf::PT_DYNAMIC).first()?;
    let mut entries = Struct::read_table(table, u64::MAX, &class.dynamic);
    for entry in &mut entries {
        if let Some((_, name)) = DYNAMIC_TAGS.iter().find(|(tag, _)| tag.0 as u64 == entry.number("d_tag")) {
            entry.name = name;
        }
    }
    Some(entries)
}

/// The notes of all note sections, or of all note segments where there are no sections.
fn notes<'a>(file: Span<'a>, sections: &[Struct<'a>], segments: &[Struct<'a>]) -> Vec<Struct<'a>> {
    let areas = if sections.is_empty() {
        segment_contents(file, segments, elf::PT_NOTE)
    } else {
        let note_sections = sections.iter().filter(|section| is_of_type(section, elf::SHT_NOTE));
        note_sections.filter_map(|section| section.span("contents")).collect()
    };
    areas.into_iter().flat_map(|area| sequence(area, note)).take(MAX_ITEMS).collect()
}

fn note(start: Span<'_>) -> Option<Struct<'_>> {
    let mut note = Struct::read(start, NOTE)?;
    let owner = take_padded(&mut note, "name", "n_namesz", Holds::Bytes)?.text().as_bytes();
    let holds = match (owner, note.number("n_type") as u32) {
        (OWNER, NT_METADATA) => Holds::MessagePack,
        (OWNER_V2, NT_V2_ISA_VERSION) => Holds::Struct(ISA_VERSION),
        _ => Holds::Bytes,
    };
    take_padded(&mut note, "desc", "n_descsz", holds)?;
    Some(note)
}

/// Names a part of a note, whose size a member gives, and passes over its padding.
fn take_padded<'a>(note: &mut Struct<'a>, name: &'a str, size: &str, holds: Holds) -> Option<Span<'a>> {
    let span = note.take(name, note.number(size), holds)?;
    let padding = span.len().next_multiple_of(NOTE_ALIGN as u64) - span.len();
    note.rest = note.rest.skip(padding.min(note.rest.len()))?;
    Some(span)
}
