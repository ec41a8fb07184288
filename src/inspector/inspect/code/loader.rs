//! What ROCr's loader and comgr need of a shared object, beyond its being sound.

use object::elf::{EV_CURRENT, Rela64, SHN_UNDEF, SHT_DYNSYM, SHT_RELA, SHT_SYMTAB, STB_LOCAL, STT_OBJECT};
use object::{LittleEndian as LE, pod};

use super::Code;
use super::symbols::{self, Symbol};
use crate::inspect::elf::{Elf, Tables};
use crate::inspect::region::Region;
use crate::spec::descriptor::SYMBOL_SUFFIX;
use crate::spec::runtime::Restriction;

pub(super) fn restrictions(object: &Region, elf: &Elf, tables: &Tables, code: &Code) -> Vec<Restriction> {
    let has_kernels = code.kernel_count > Some(0);
    let has_local_descriptor =
        symbols::any_static(object, tables, is_local_object, |name| name.ends_with(SYMBOL_SUFFIX.as_bytes()));
    let found = [
        (Restriction::DebugCopy, tables.lacks_its_code()),
        (Restriction::NoSectionHeaders, tables.sections.is_empty()),
        (Restriction::ElfVersion, elf.version != u32::from(EV_CURRENT.0)),
        (Restriction::Stripped, has_kernels && !tables.sections.iter().any(|section| section.kind == SHT_SYMTAB)),
        (Restriction::LocalDescriptor, has_local_descriptor),
        (Restriction::UndefinedSymbol, needs_undefined_symbol(object, tables) == Some(true)),
        (Restriction::NoMetadata, !code.has_metadata),
    ];
    Restriction::those_that_hold(found).collect()
}

fn is_local_object(symbol: &Symbol) -> bool {
    symbol.st_bind() == STB_LOCAL && symbol.st_type() == STT_OBJECT
}

/// Only a relocation makes the loader look a symbol up. Much shipped code has undefined ones that none names.
/// Returns nothing if there are no relocations, or they cannot be read.
fn needs_undefined_symbol(object: &Region, tables: &Tables) -> Option<bool> {
    let index = tables.sections.iter().position(|section| section.kind == SHT_DYNSYM)?;
    let mut sections =
        tables.sections.iter().filter(|section| section.kind == SHT_RELA && section.link as usize == index).peekable();
    sections.peek()?;
    let table = object.read(tables.sections[index].offset, tables.sections[index].size)?;
    let symbols: &[Symbol] = pod::slice_from_all_bytes(&table).ok()?;
    for section in sections {
        let bytes = object.read(section.offset, section.size)?;
        let relocations: &[Rela64<LE>] = pod::slice_from_all_bytes(&bytes).ok()?;
        if relocations.iter().any(|relocation| is_undefined(symbols, relocation.r_sym(LE, false) as usize)) {
            return Some(true);
        }
    }
    Some(false)
}

fn is_undefined(symbols: &[Symbol], index: usize) -> bool {
    // Symbol 0 stands for none.
    index > 0 && symbols.get(index).is_none_or(|symbol| symbol.st_shndx.get(LE) == SHN_UNDEF)
}
