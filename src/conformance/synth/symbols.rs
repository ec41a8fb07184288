//! The symbol tables of a code object.

use object::elf;
use object::write::elf::{GnuHashTable, Rel, Sym};

use super::elf::{AddedSection, ElfBuilder, section};
use crate::recipe::{Object, Quirk};

/// The symbol that the last dynamic relocation names.
pub(super) const RELOCATED: &str = "$relocated";
/// The address of a symbol, in 64 bits.
const R_AMDGPU_ABS64: elf::RelocationType = elf::RelocationType(3);

pub(super) struct Symbol {
    pub is_local: bool,
    pub name: String,
    pub kind: elf::SymbolType,
    pub section: Option<u32>,
    pub value: u64,
    pub size: u64,
}

/// Adds `.strtab` and `.symtab`, and returns the index of the latter. Local symbols stand first.
pub(super) fn add_symbols(file: &mut ElfBuilder, symbols: &[Symbol]) -> u32 {
    let (names, table) = symbol_table(file, symbols);
    let names = file.add(".strtab", file.encoder.strtab_section_header(), &names);
    let locals = symbols.partition_point(|symbol| symbol.is_local) as u32;
    file.add(".symtab", file.encoder.symtab_section_header(names.index, 1 + locals), &table).index
}

/// The string table and the symbol table.
fn symbol_table(file: &ElfBuilder, symbols: &[Symbol]) -> (Vec<u8>, Vec<u8>) {
    let (mut names, mut table) = (vec![0], Vec::new());
    file.encoder.null_symbol(&mut table);
    for symbol in symbols {
        let record = Sym {
            section: symbol.section,
            st_name: names.len() as u32,
            st_info: elf::SymbolInfo::new(if symbol.is_local { elf::STB_LOCAL } else { elf::STB_GLOBAL }, symbol.kind),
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

pub(super) fn add_dynamic_symbols(
    file: &mut ElfBuilder,
    symbols: &[Symbol],
    object: &Object,
) -> object::write::Result<()> {
    let encoder = file.encoder;
    let symbols = &symbols[symbols.partition_point(|symbol| symbol.is_local)..];
    let (names, table) = symbol_table(file, symbols);
    let names = file.add(".dynstr", encoder.dynstr_section_header(), &names);
    let table = file.add(".dynsym", encoder.dynsym_section_header(names.index, 1), &table);
    let (count, mut hashes) = (symbols.len() as u32, Vec::new());
    let name = |index: u32| symbols[index as usize].name.as_bytes();
    let (hash_tag, hash) = if object.has(Quirk::GnuHash) {
        let shape =
            GnuHashTable { symbol_base: 1, bloom_shift: 26, bloom_count: 1, bucket_count: 1, symbol_count: count };
        encoder.gnu_hash_table(&mut hashes, &shape, |index| elf::gnu_hash(name(index)));
        (elf::DT_GNU_HASH, file.add(".gnu.hash", encoder.gnu_hash_section_header(table.index), &hashes))
    } else {
        // Index 0 is the null symbol, which has no hash.
        encoder.hash_table(&mut hashes, 3, count + 1, |index| Some(elf::hash(name(index.checked_sub(1)?))));
        (elf::DT_HASH, file.add(".hash", encoder.hash_section_header(table.index), &hashes))
    };
    let mut tags = vec![
        (elf::DT_SYMTAB, table.address),
        (elf::DT_SYMENT, encoder.sym_size()),
        (elf::DT_STRTAB, names.address),
        (elf::DT_STRSZ, names.size),
        (hash_tag, hash.address),
    ];
    if let Some(index) = symbols.iter().position(|symbol| has_relocations(object) && symbol.name == RELOCATED) {
        let added = add_relocations(file, table.index, [1, index as u32 + 1]);
        tags.extend([(elf::DT_RELA, added.address), (elf::DT_RELASZ, added.size), (elf::DT_RELAENT, added.size / 2)]);
    }
    let mut dynamic = Vec::new();
    for (tag, value) in tags.into_iter().chain([(elf::DT_NULL, 0)]) {
        encoder.dynamic(&mut dynamic, tag, value)?;
    }
    let dynamic = file.add(".dynamic", encoder.dynamic_section_header(names.index), &dynamic);
    file.add_segment(elf::PT_DYNAMIC, dynamic, 8);
    Ok(())
}

pub(super) fn has_relocations(object: &Object) -> bool {
    object.has(Quirk::Relocations) || object.has(Quirk::UndefinedRelocation)
}

/// Adds two pointers, and the relocations that fill them with the addresses of these symbols.
fn add_relocations(file: &mut ElfBuilder, symbol_table: u32, symbols: [u32; 2]) -> AddedSection {
    let pointers = file.add(".got", section(elf::SHT_PROGBITS, elf::SHF_ALLOC | elf::SHF_WRITE, 8), &[0; 16]);
    let mut bytes = Vec::new();
    for (r_sym, r_offset) in symbols.into_iter().zip([pointers.address, pointers.address + 8]) {
        file.encoder.relocation(&mut bytes, true, &Rel { r_offset, r_sym, r_type: R_AMDGPU_ABS64, r_addend: 0 });
    }
    let mut header = file.encoder.relocation_section_header(true);
    (header.sh_flags, header.sh_link) = (elf::SHF_ALLOC, symbol_table);
    file.add(".rela.dyn", header, &bytes)
}
