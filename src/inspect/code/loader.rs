//! What ROCr's loader and comgr need of a shared object, beyond its being sound.

use object::LittleEndian as LE;
use object::elf::{EV_CURRENT, SHN_UNDEF, SHT_DYNSYM, SHT_SYMTAB, STB_LOCAL, STT_OBJECT};

use super::Code;
use super::symbols::{self, Symbol};
use crate::inspect::elf::{Elf, Tables};
use crate::inspect::region::Region;
use crate::spec::descriptor::SYMBOL_SUFFIX;
use crate::spec::runtime::Hindrance;

pub(super) fn hindrances(object: &Region, elf: &Elf, tables: &Tables, code: &Code) -> Vec<Hindrance> {
    let has_kernels = code.kernel_count > Some(0);
    let is_local = |symbol: &Symbol| symbol.st_bind() == STB_LOCAL && symbol.st_type() == STT_OBJECT;
    let has_local_descriptor =
        symbols::any(object, tables, SHT_SYMTAB, is_local, |name| name.ends_with(SYMBOL_SUFFIX.as_bytes()));
    let is_undefined = |symbol: &Symbol| symbol.st_shndx.get(LE) == SHN_UNDEF;
    let has_undefined_symbol = symbols::any(object, tables, SHT_DYNSYM, is_undefined, |name| !name.is_empty());
    let found = [
        (Hindrance::DebugCopy, tables.sections.iter().any(|it| it.is_code && it.size > 0 && !it.has_bytes())),
        (Hindrance::NoSectionHeaders, tables.sections.is_empty()),
        (Hindrance::ElfVersion, elf.version != u32::from(EV_CURRENT.0)),
        (Hindrance::Stripped, has_kernels && !tables.sections.iter().any(|section| section.kind == SHT_SYMTAB)),
        (Hindrance::LocalDescriptor, has_local_descriptor),
        (Hindrance::UndefinedSymbol, has_undefined_symbol),
        (Hindrance::NoMetadata, !code.has_metadata),
    ];
    found.into_iter().filter_map(|(hindrance, holds)| holds.then_some(hindrance)).collect()
}
