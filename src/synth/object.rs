//! Code objects: the ELF file around the notes, with descriptors and symbols.

use object::write::elf::{FileHeader, GnuHashTable, Sym};
use object::{Endianness, elf};

use super::elf::{Builder, Ending, Placed, section};
use super::{Built, Fields, notes};
use crate::recipe::{DESCRIPTOR_SURPLUS, Defect, FileType, Kernel, Object, Os, Quirk};
use crate::spec::elf::{self as amdgpu, descriptor};

const S_ENDPGM: [u8; 4] = 0xbf81_0000_u32.to_le_bytes();
/// In v2 a kernel's own symbol has this type, and there is no descriptor.
const STT_AMDGPU_HSA_KERNEL: elf::SymbolType = elf::SymbolType(10);

struct Symbol {
    name: String,
    kind: elf::SymbolType,
    section: Option<u32>,
    value: u64,
    size: u64,
}

pub(super) fn code_object(object: &Object) -> Built {
    let has_defect = |defect| object.defect == Some(defect);
    let metadata = object.notes();
    let kernels: Vec<&Kernel> = metadata.iter().flat_map(|note| &note.kernels).collect();
    let mut records = notes::records(object, &metadata)?;
    if !object.has(Quirk::NoteSections) && records.len() > 1 {
        records = vec![records.concat()];
    }

    let is_linked = object.file_type != FileType::Rel;
    let has_symbols = !object.has(Quirk::NoSymbols);
    let endian = if has_defect(Defect::BigEndian) { Endianness::Big } else { Endianness::Little };
    let segments = if is_linked { 1 + records.len() + usize::from(has_symbols) } else { 0 };
    let mut file = Builder::new(endian, !has_defect(Defect::Elf32), elf::EM_AMDGPU, segments);
    if is_linked {
        file.map_sections();
    }
    for (index, record) in records.iter().enumerate() {
        let align = if object.has(Quirk::NotesAlignedTo8) { 8 } else { amdgpu::NOTE_ALIGN as u64 };
        let name = if index == 0 { ".note".to_owned() } else { format!(".note.{index}") };
        let mut placed = file.add(&name, section(elf::SHT_NOTE, elf::SHF_ALLOC, align), record);
        if index == 0 && has_defect(Defect::NotesPastEnd) {
            placed.size = 1 << 24;
            file.header_of(placed).sh_size = placed.size;
        }
        if is_linked {
            file.add_segment(elf::PT_NOTE, placed, align);
        }
    }
    let symbols = if has_symbols { add_kernels(&mut file, object, &kernels) } else { Vec::new() };
    if has_symbols && is_linked {
        add_dynamic_symbols(&mut file, &symbols, object.has(Quirk::GnuHash))?;
    }
    if object.has(Quirk::LargeBss) {
        file.add_nobits(".bss");
    }
    // As from clang: a PROGBITS section whose name starts like that of the notes.
    file.add(".note.GNU-stack", section(elf::SHT_PROGBITS, elf::SectionFlags(0), 1), &[]);
    if has_symbols && !object.has(Quirk::Stripped) && !object.has(Quirk::NoSectionHeaders) {
        let (names, table) = symbol_table(&file, &symbols);
        let names = file.add(".strtab", file.encoder.strtab_section_header(), &names);
        file.add(".symtab", file.encoder.symtab_section_header(names.index, 1), &table);
    }

    let ending = Ending {
        no_section_headers: object.has(Quirk::NoSectionHeaders),
        extended_numbering: object.has(Quirk::ExtendedNumbering),
        program_headers_past_end: has_defect(Defect::ProgramHeadersPastEnd),
    };
    let mut bytes = file.finish(&file_header(object), &ending)?;
    match object.defect {
        Some(Defect::CutHeader) => bytes.truncate(40),
        Some(Defect::CutSectionTable) => bytes.truncate(bytes.len() - 24),
        _ => {}
    }
    Ok(bytes)
}

fn file_header(object: &Object) -> FileHeader {
    FileHeader {
        os_abi: elf::OsAbi(match object.os {
            Os::Hsa => amdgpu::OSABI_HSA,
            Os::Pal => amdgpu::OSABI_PAL,
            Os::Mesa => amdgpu::OSABI_MESA,
            Os::None => amdgpu::OSABI_NONE,
        }),
        abi_version: object.hsa_version().map_or(0, |version| (version - amdgpu::VERSIONS.start()) as u8),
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

/// Adds the code that all kernels share and a descriptor for each, and returns their symbols.
fn add_kernels(file: &mut Builder, object: &Object, kernels: &[&Kernel]) -> Vec<Symbol> {
    let version = object.hsa_version().unwrap_or(0);
    let address = |placed: Placed| if object.file_type == FileType::Rel { 0 } else { placed.offset };
    let text = file.add(".text", section(elf::SHT_PROGBITS, elf::SHF_ALLOC | elf::SHF_EXECINSTR, 256), &S_ENDPGM);
    if object.defect == Some(Defect::CodePastEnd) {
        file.header_of(text).sh_offset = file.far();
    }
    let kind = if version == 2 { STT_AMDGPU_HSA_KERNEL } else { elf::STT_FUNC };
    let code =
        |name: &str| Symbol { name: name.into(), kind, section: Some(text.index), value: address(text), size: 4 };
    let mut symbols: Vec<_> = kernels.iter().map(|kernel| code(&kernel.name)).collect();
    if version == 2 || kernels.is_empty() {
        return symbols;
    }

    // Descriptors lie in the reverse of the kernels' order, so that only `.symbol` leads to the right one.
    let rodata_offset = (text.offset + text.size).next_multiple_of(descriptor::SIZE as u64);
    let mut rodata = Vec::new();
    for (index, kernel) in kernels.iter().enumerate().rev() {
        let has = |quirk| index == 0 && object.has(quirk);
        let defect = object.defect.filter(|_| index == 0);
        rodata.resize(rodata.len() + if has(Quirk::DescriptorMisaligned) { 16 } else { 0 }, 0);
        let at = Placed { offset: rodata_offset, ..Placed::default() };
        let value = address(at) + rodata.len() as u64;
        let to_code = if object.file_type == FileType::Rel { 0 } else { text.offset.wrapping_sub(value) };
        rodata.extend(kernel_descriptor(kernel, version, to_code, has));
        symbols.push(Symbol {
            name: kernel.symbol(version) + if defect == Some(Defect::MissingDescriptor) { "x" } else { "" },
            kind: elf::STT_OBJECT,
            section: Some(text.index + 1).filter(|_| defect != Some(Defect::UndefinedDescriptor)),
            value: if defect == Some(Defect::UndefinedDescriptor) { 0 } else { value },
            size: if has(Quirk::DescriptorShort) { 32 } else { descriptor::SIZE as u64 },
        });
    }
    file.add(".rodata", section(elf::SHT_PROGBITS, elf::SHF_ALLOC, descriptor::SIZE as u64), &rodata);
    symbols
}

/// The register fields stay 0, as the scalar one is from gfx10 on: only the metadata has the counts.
fn kernel_descriptor(kernel: &Kernel, version: u32, to_code: u64, has: impl Fn(Quirk) -> bool) -> Vec<u8> {
    let size = |size: u32, quirk| u64::from(size.wrapping_add(if has(quirk) { DESCRIPTOR_SURPLUS } else { 0 }));
    let bit = |bit: u32, is_set: bool, quirk| if is_set != has(quirk) { bit } else { 0 };
    let kernarg = size(kernel.kernarg_size(version), Quirk::DescriptorKernargSize);
    let properties = bit(descriptor::WAVE32, kernel.wavefront() == 32, Quirk::DescriptorWavefront)
        | bit(descriptor::DYNAMIC_STACK, kernel.uses_dynamic_stack == Some(true), Quirk::DescriptorDynamicStack);
    let fields = [
        (descriptor::GROUP_SEGMENT, size(kernel.group_segment_fixed_size, Quirk::DescriptorGroupSize), 4),
        (descriptor::PRIVATE_SEGMENT, size(kernel.private_segment_fixed_size, Quirk::DescriptorPrivateSize), 4),
        (descriptor::KERNARG, if has(Quirk::DescriptorNoKernargSize) { 0 } else { kernarg }, 4),
        (descriptor::CODE_OFFSET, to_code, 8),
        (descriptor::PROPERTIES, u64::from(properties), 2),
        (descriptor::SIZE, 0, 0),
    ];
    let mut bytes = Vec::with_capacity(descriptor::SIZE);
    for (offset, value, width) in fields {
        bytes.resize(offset, 0);
        bytes.put(value, width);
    }
    bytes
}

/// The string table and the symbol table.
fn symbol_table(file: &Builder, symbols: &[Symbol]) -> (Vec<u8>, Vec<u8>) {
    let (mut names, mut table) = (vec![0], Vec::new());
    file.encoder.null_symbol(&mut table);
    for symbol in symbols {
        let record = Sym {
            section: symbol.section,
            st_name: names.len() as u32,
            st_info: elf::SymbolInfo::new(elf::STB_GLOBAL, symbol.kind),
            st_other: elf::SymbolOther(elf::STV_PROTECTED.0),
            st_shndx: elf::SHN_UNDEF,
            st_value: symbol.value,
            st_size: symbol.size,
        };
        file.encoder.symbol(&mut table, &record);
        names.extend(symbol.name.bytes().chain([0]));
    }
    (names, table)
}

fn add_dynamic_symbols(file: &mut Builder, symbols: &[Symbol], gnu_hash: bool) -> object::write::Result<()> {
    let encoder = file.encoder;
    let (names, table) = symbol_table(file, symbols);
    let names = file.add(".dynstr", encoder.dynstr_section_header(), &names);
    let table = file.add(".dynsym", encoder.dynsym_section_header(names.index, 1), &table);
    let (count, mut hashes) = (symbols.len() as u32, Vec::new());
    let name = |index: u32| symbols[index as usize].name.as_bytes();
    let (hash_tag, hash) = if gnu_hash {
        let shape =
            GnuHashTable { symbol_base: 1, bloom_shift: 26, bloom_count: 1, bucket_count: 1, symbol_count: count };
        encoder.gnu_hash_table(&mut hashes, &shape, |index| elf::gnu_hash(name(index)));
        (elf::DT_GNU_HASH, file.add(".gnu.hash", encoder.gnu_hash_section_header(table.index), &hashes))
    } else {
        encoder.hash_table(&mut hashes, 3, count + 1, |index| Some(elf::hash(name(index.checked_sub(1)?))));
        (elf::DT_HASH, file.add(".hash", encoder.hash_section_header(table.index), &hashes))
    };
    let mut dynamic = Vec::new();
    for (tag, value) in [
        (elf::DT_SYMTAB, table.offset),
        (elf::DT_SYMENT, encoder.sym_size()),
        (elf::DT_STRTAB, names.offset),
        (elf::DT_STRSZ, names.size),
        (hash_tag, hash.offset),
        (elf::DT_NULL, 0),
    ] {
        encoder.dynamic(&mut dynamic, tag, value)?;
    }
    let dynamic = file.add(".dynamic", encoder.dynamic_section_header(names.index), &dynamic);
    file.add_segment(elf::PT_DYNAMIC, dynamic, 8);
    Ok(())
}
