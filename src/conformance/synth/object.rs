//! Code objects: the ELF file around the notes, with descriptors and symbols.

use std::ops::Range;

use object::write::elf::{FileHeader, Rel, SectionHeader};
use object::{Endianness, elf};

use super::elf::{AddedSection, ElfBuilder, Ending, NO_FLAGS, section};
use super::symbols::{RELOCATED, Symbol, add_dynamic_symbols, add_symbols, has_relocations};
use super::{Built, TEXT, magics, noise, notes};
use crate::recipe::{CodeLayout, Defect, FileType, Note, Object, Os, Quirk};
use crate::spec::descriptor::{self, ENTRY_ALIGN, ENTRY_OFFSET};
use crate::spec::elf as amdgpu;
use crate::spec::versions::V2;

const S_ENDPGM: [u8; 4] = 0xbf81_0000_u32.to_le_bytes();
/// In v2 a kernel's own symbol has this type, and there is no descriptor.
const STT_AMDGPU_HSA_KERNEL: elf::SymbolType = elf::SymbolType(10);
/// The distance from the place of the relocation to its symbol, in 64 bits.
const R_AMDGPU_REL64: elf::RelocationType = elf::RelocationType(5);

pub(super) fn code_object(object: &Object) -> Built {
    let has_defect = |defect| object.defect == Some(defect);
    let metadata = object.notes();
    let mut records = notes::records(object, &metadata)?;
    if !object.has(Quirk::NoteSections) && records.len() > 1 {
        records = vec![records.concat()];
    }

    let is_linked = object.file_type != FileType::Rel;
    let has_symbols = !object.has(Quirk::NoSymbols);
    let endian = if has_defect(Defect::BigEndian) { Endianness::Big } else { Endianness::Little };
    let layout = object.code_layout(&metadata);
    // With symbols come a segment for the code, one for descriptors behind it, one for the rest, and the dynamic one.
    let of_symbols = if has_symbols { 3 + usize::from(has_descriptors_last(object, &layout)) } else { 0 };
    let segments = if is_linked { 1 + records.len() + of_symbols + object.more_segments as usize } else { 0 };
    let mut file = ElfBuilder::new(endian, !has_defect(Defect::Elf32), elf::EM_AMDGPU, segments);
    file.base_address = object.base_address;
    if is_linked {
        file.map_sections(elf::PF_R, 1);
    }
    add_fillers(&mut file, object);
    add_notes(&mut file, object, &records);
    let (symbols, rodata) =
        if has_symbols { add_kernels(&mut file, object, &metadata, &layout) } else { Default::default() };
    if has_symbols && is_linked {
        add_dynamic_symbols(&mut file, &symbols, object)?;
    }
    if object.has(Quirk::LargeBss) {
        file.add_nobits(".bss");
    }
    // As from clang: a PROGBITS section whose name starts like that of the notes.
    file.add(".note.GNU-stack", section(elf::SHT_PROGBITS, NO_FLAGS, 1), &[]);
    if has_symbols && !object.has(Quirk::Stripped) && !object.has(Quirk::NoSectionHeaders) {
        let table = add_symbols(&mut file, &symbols);
        if let Some(rodata) = rodata
            && !is_linked
        {
            add_relocations(&mut file, &layout, &symbols, table, rodata);
        }
    }
    if object.has(Quirk::MagicsInside) {
        file.add(".debug_str", section(elf::SHT_PROGBITS, NO_FLAGS, 8), &magics());
    }
    damage_segments(&mut file, object.defect);
    for _ in 0..object.more_segments {
        file.add_segment(elf::PT_NULL, AddedSection::default(), 0);
    }
    file.segments.rotate_right(object.more_segments as usize);

    let ending = Ending {
        no_section_headers: object.has(Quirk::NoSectionHeaders),
        extended_numbering: object.has(Quirk::ExtendedNumbering),
        program_headers_past_end: has_defect(Defect::ProgramHeadersPastEnd),
        reversed_sections: object.has(Quirk::ReversedSections),
        size: object.size.into(),
        last_section: object.has(Quirk::SectionAfterTable).then_some(TEXT),
    };
    let mut bytes = file.finish(&file_header(object), &ending)?;
    match object.defect {
        Some(Defect::CutHeader) => bytes.truncate(40),
        Some(Defect::CutSectionTable) => bytes.truncate(bytes.len() - 24),
        _ if object.has(Quirk::TrailingZeros) => bytes.extend([0; 100]),
        _ => {}
    }
    Ok(bytes)
}

/// Sections that only move the others.
fn add_fillers(file: &mut ElfBuilder, object: &Object) {
    for number in 0..object.more_sections {
        file.add(&format!(".pad{number}"), section(elf::SHT_PROGBITS, NO_FLAGS, 1), &[0]);
    }
    if object.padding > 0 {
        file.add(".pad", section(elf::SHT_PROGBITS, NO_FLAGS, 1), &noise(object.padding as usize));
    }
}

fn add_notes(file: &mut ElfBuilder, object: &Object, records: &[Vec<u8>]) {
    for (index, record) in records.iter().enumerate() {
        let align = if object.has(Quirk::NotesAlignedTo8) { 8 } else { amdgpu::NOTE_ALIGN as u64 };
        let name = if index == 0 { ".note".to_owned() } else { format!(".note.{index}") };
        let mut placed = file.add(&name, section(elf::SHT_NOTE, elf::SHF_ALLOC, align), record);
        if index == 0 && object.defect == Some(Defect::NotesPastEnd) {
            placed.size = 1 << 24;
            file.header_of(placed).sh_size = placed.size;
        }
        if object.file_type != FileType::Rel {
            file.add_segment(elf::PT_NOTE, placed, align);
        }
    }
}

fn file_header(object: &Object) -> FileHeader {
    FileHeader {
        os_abi: elf::OsAbi(match object.os {
            Os::Hsa => amdgpu::OSABI_HSA,
            Os::Pal => amdgpu::OSABI_PAL,
            Os::Mesa => amdgpu::OSABI_MESA,
            Os::None => amdgpu::OSABI_NONE,
        }),
        abi_version: object.hsa_version().map_or(0, |version| (version - V2) as u8),
        e_type: match object.file_type {
            FileType::Dyn => elf::ET_DYN,
            FileType::Rel => elf::ET_REL,
            FileType::Exec => elf::ET_EXEC,
        },
        e_machine: elf::EM_AMDGPU,
        e_entry: if object.has(Quirk::EntryPoint) { 0x100 } else { 0 },
        e_flags: elf::FileFlags(object.flags()),
    }
}

fn has_descriptors_last(object: &Object, layout: &CodeLayout) -> bool {
    object.code_first && !layout.descriptors.is_empty()
}

/// Adds the code and the descriptors. Returns the symbols, in the order of their table, and the descriptors' section.
fn add_kernels(
    file: &mut ElfBuilder,
    object: &Object,
    notes: &[Note],
    layout: &CodeLayout,
) -> (Vec<Symbol>, Option<AddedSection>) {
    let map_sections = |file: &mut ElfBuilder, flags, align| {
        if object.file_type != FileType::Rel {
            file.map_sections(flags, align);
        }
    };
    let before_code = if object.code_first { None } else { add_descriptors(file, object, layout) };
    map_sections(file, elf::PF_R | elf::PF_X, ENTRY_ALIGN);
    let text = add_code(file, object, layout);
    let rodata = if has_descriptors_last(object, layout) {
        map_sections(file, elf::PF_R, ENTRY_ALIGN);
        add_descriptors(file, object, layout)
    } else {
        before_code
    };
    map_sections(file, elf::PF_R | elf::PF_W, 8);
    let version = object.hsa_version().unwrap_or(0);
    let unlisted = object.unlisted_kernel();
    let kernels = notes.iter().flat_map(|note| &note.kernels).chain(&unlisted).zip(&layout.kernels);
    // In a relocatable file, a symbol's value is an offset in its section.
    let address = |section: AddedSection, part: &Range<u64>, at: u64| {
        at - part.start + if object.file_type == FileType::Rel { 0 } else { section.address }
    };

    let mut symbols = Vec::from_iter((0..object.more_symbols).map(|number| Symbol {
        is_local: false,
        name: format!("$data{number}"),
        kind: elf::STT_OBJECT,
        section: Some(text.index),
        value: address(text, &layout.code, layout.code.start),
        size: 0,
    }));
    for (kernel, placed) in kernels.clone() {
        symbols.push(Symbol {
            is_local: false,
            name: kernel.code_symbol().to_owned(),
            kind: if version == V2 { STT_AMDGPU_HSA_KERNEL } else { elf::STT_FUNC },
            section: Some(text.index),
            value: address(text, &layout.code, placed.code_at),
            size: kernel.code_bytes().into(),
        });
    }
    if has_relocations(object) {
        let section = (!object.has(Quirk::UndefinedRelocation)).then_some(text.index);
        let value = section.map_or(0, |_| text.address);
        symbols.push(Symbol {
            is_local: false,
            name: RELOCATED.into(),
            kind: elf::STT_OBJECT,
            section,
            value,
            size: 0,
        });
    }
    let Some(rodata) = rodata else { return (symbols, None) };
    for (index, (kernel, placed)) in kernels.enumerate() {
        let defect = object.defect.filter(|_| index == 0);
        let is_defined = defect != Some(Defect::UndefinedDescriptor);
        symbols.push(Symbol {
            is_local: index == 0 && object.has(Quirk::LocalDescriptor),
            name: kernel.symbol(version) + if defect == Some(Defect::MissingDescriptor) { "x" } else { "" },
            kind: elf::STT_OBJECT,
            section: is_defined.then_some(rodata.index),
            value: if is_defined { address(rodata, &layout.descriptors, placed.descriptor_at) } else { 0 },
            size: if index == 0 && object.has(Quirk::DescriptorShort) { 32 } else { descriptor::SIZE as u64 },
        });
    }
    symbols.sort_by_key(|symbol| !symbol.is_local);
    (symbols, Some(rodata))
}

fn add_code(file: &mut ElfBuilder, object: &Object, layout: &CodeLayout) -> AddedSection {
    let code = S_ENDPGM.repeat((layout.code.end - layout.code.start) as usize / S_ENDPGM.len());
    let text = file.add(".text", section(elf::SHT_PROGBITS, elf::SHF_ALLOC | elf::SHF_EXECINSTR, ENTRY_ALIGN), &code);
    if object.defect == Some(Defect::CodePastEnd) {
        file.header_of(text).sh_offset = file.far();
    }
    text
}

fn add_descriptors(file: &mut ElfBuilder, object: &Object, layout: &CodeLayout) -> Option<AddedSection> {
    let mut bytes = vec![0; (layout.descriptors.end - layout.descriptors.start) as usize];
    if bytes.is_empty() {
        return None;
    }
    for placed in &layout.kernels {
        let at = (placed.descriptor_at - layout.descriptors.start) as usize;
        bytes[at..][..descriptor::SIZE].copy_from_slice(placed.descriptor.map(u64::to_le_bytes).as_flattened());
    }
    file.pad_to(ENTRY_ALIGN);
    let flags = if object.has(Quirk::MergedConstants) { elf::SHF_ALLOC | elf::SHF_MERGE } else { elf::SHF_ALLOC };
    Some(file.add(".rodata", section(elf::SHT_PROGBITS, flags, descriptor::SIZE as u64), &bytes))
}

/// Has the linker fill in each entry offset.
fn add_relocations(
    file: &mut ElfBuilder,
    layout: &CodeLayout,
    symbols: &[Symbol],
    symbol_table: u32,
    rodata: AddedSection,
) {
    let (mut bytes, field) = (Vec::new(), ENTRY_OFFSET.first as u64 / 8);
    let functions = symbols.iter().zip(1..).filter(|(symbol, _)| symbol.kind == elf::STT_FUNC);
    for (placed, (_, r_sym)) in layout.kernels.iter().zip(functions) {
        let r_offset = placed.descriptor_at - layout.descriptors.start + field;
        let relocation = Rel { r_offset, r_sym, r_type: R_AMDGPU_REL64, r_addend: field as i64 };
        file.encoder.relocation(&mut bytes, true, &relocation);
    }
    let header = file.encoder.relocation_section_header(true);
    let header = SectionHeader { sh_link: symbol_table, sh_info: rodata.index, ..header };
    file.add(".rela.rodata", header, &bytes);
}

/// Such damage falls on the segment of the code, so that the others still lead to the notes and symbols.
fn damage_segments(file: &mut ElfBuilder, defect: Option<Defect>) {
    if defect == Some(Defect::NoLoadableSegment) {
        for segment in file.loadable() {
            segment.p_type = elf::PT_NULL;
        }
    }
    let mut later = file.loadable().skip(1);
    let Some((code, next)) = later.next().zip(later.next()) else { return };
    match defect {
        Some(Defect::SegmentLargerInFile) => code.p_memsz -= 1,
        Some(Defect::SegmentMisaligned) => code.p_offset -= 4,
        Some(Defect::SegmentOddAlignment) => code.p_align = 3 << 10,
        Some(Defect::SegmentsOverlap) => code.p_memsz = next.p_vaddr - code.p_vaddr + 1,
        _ => {}
    }
}
