//! Finds an object's symbol tables, and the bytes that a symbol names.

use object::elf::{self, Dyn64, FileHeader64, Sym64};
use object::read::elf::GnuHashTable;
use object::{LittleEndian as LE, U32, pod};

use crate::inspect::elf::Tables;
use crate::inspect::region::Region;

pub(super) type Symbol = Sym64<LE>;

/// A table's symbols and their names.
pub(super) struct SymbolTable<'a> {
    pub symbols: Region<'a>,
    pub names: Region<'a>,
}

/// The symbol tables, with the dynamic one first. `None` stands for one that cannot be read.
pub(super) fn tables<'a>(object: &Region<'a>, tables: &Tables) -> Vec<Option<SymbolTable<'a>>> {
    if tables.sections.is_empty() {
        let dynamic = tables.segments.iter().find(|segment| segment.kind == elf::PT_DYNAMIC);
        return Vec::from_iter(dynamic.map(|it| from_dynamic(object, tables, &object.read(it.offset, it.size)?)));
    }
    let of_kind = |kind| tables.sections.iter().find(|section| section.kind == kind);
    let read = |section: &crate::inspect::elf::Section| {
        let names = tables.sections.get(section.link as usize).filter(|names| names.kind == elf::SHT_STRTAB)?;
        Some(SymbolTable {
            symbols: object.slice(section.offset, section.size)?,
            names: object.slice(names.offset, names.size)?,
        })
    };
    [elf::SHT_DYNSYM, elf::SHT_SYMTAB].into_iter().filter_map(of_kind).map(read).collect()
}

fn from_dynamic<'a>(object: &Region<'a>, tables: &Tables, dynamic: &[u8]) -> Option<SymbolTable<'a>> {
    let entries: &[Dyn64<LE>] = pod::slice_from_bytes(dynamic, dynamic.len() / size_of::<Dyn64<LE>>()).ok()?.0;
    let entries = entries.iter().take_while(|entry| entry.d_tag.get(LE) != elf::DT_NULL);
    let value = |tag| entries.clone().find(|entry| entry.d_tag.get(LE) == tag).map(|entry| entry.d_val.get(LE));
    let mapped = |address| mapped(tables, address).map(|(offset, size)| object.clip(offset, size));
    let Some(symbols_at) = value(elf::DT_SYMTAB) else {
        return Some(SymbolTable { symbols: object.clip(0, 0), names: object.clip(0, 0) });
    };
    let names_at = value(elf::DT_STRTAB)?;

    // Nothing records the number of symbols but a hash table. Without one, the names follow the symbols.
    let count = if let Some(hash) = value(elf::DT_HASH) {
        mapped(hash)?.record::<U32<LE>>(4)?.get(LE).into()
    } else if let Some(hash) = value(elf::DT_GNU_HASH) {
        let hash = mapped(hash)?;
        let bytes = hash.read(0, hash.len())?;
        let table = GnuHashTable::<FileHeader64<LE>>::parse(LE, &bytes).ok()?;
        table.symbol_table_length(LE).unwrap_or(table.symbol_base()).into()
    } else {
        names_at.checked_sub(symbols_at)? / size_of::<Symbol>() as u64
    };
    Some(SymbolTable {
        symbols: mapped(symbols_at)?.slice(0, count.checked_mul(size_of::<Symbol>() as u64)?)?,
        names: mapped(names_at)?.slice(0, value(elf::DT_STRSZ)?)?,
    })
}

/// The offset of an address, and the bytes from there to the end of its segment.
fn mapped(tables: &Tables, address: u64) -> Option<(u64, u64)> {
    let mut loaded = tables.segments.iter().filter(|segment| segment.kind == elf::PT_LOAD);
    loaded.find_map(|segment| within(address, segment.address, segment.offset, segment.size))
}

fn within(address: u64, start: u64, offset: u64, size: u64) -> Option<(u64, u64)> {
    let inside = address.checked_sub(start).filter(|&inside| inside < size)?;
    Some((offset.checked_add(inside)?, size - inside))
}

/// Where a symbol's bytes are.
pub(super) enum Location {
    /// At this offset, with so many bytes to the end of their section.
    File(u64, u64),
    /// In a section without bytes, as in a debug file.
    NoBytes,
    Nowhere,
}

pub(super) fn locate(tables: &Tables, symbol: &Symbol) -> Location {
    let (index, address) = (symbol.st_shndx.get(LE), symbol.st_value.get(LE));
    let found = match index.index().and_then(|index| tables.sections.get(usize::from(index))) {
        Some(section) if !section.has_bytes() => return Location::NoBytes,
        Some(section) => within(address, section.address, section.offset, section.size),
        None if tables.sections.is_empty() => mapped(tables, address),
        // The index is in a further table, which an object needs only past 65,279 sections.
        None if index == elf::SHN_XINDEX => return Location::NoBytes,
        None => None,
    };
    found.map_or(Location::Nowhere, |(offset, room)| Location::File(offset, room))
}
