//! Finds an object's symbols, and the bytes that a symbol names.

use std::collections::HashMap;

use foldhash::fast::RandomState;
use object::elf::{self, Dyn64, FileHeader64, Sym64};
use object::read::elf::GnuHashTable;
use object::{LittleEndian as LE, U32, pod};

use crate::inspect::elf::{Section, Tables, string};
use crate::inspect::region::Region;

pub(super) type Symbol = Sym64<LE>;

/// A table's symbols and their names.
struct SymbolTable<'a> {
    symbols: Region<'a>,
    names: Region<'a>,
}

/// Why no symbol can be looked up.
pub(super) enum Unavailable {
    Unreadable,
    NoSymbols,
}

/// Looks up a defined symbol for each name, among those that `is_candidate` takes. `unasked` gets the other candidates
/// of the first table.
pub(super) fn find<'n>(
    object: &Region,
    elf_tables: &Tables,
    names: impl ExactSizeIterator<Item = Option<&'n [u8]>>,
    is_candidate: impl Fn(&Symbol) -> bool,
    mut unasked: impl FnMut(&[u8], &Symbol),
) -> Result<Vec<Option<Symbol>>, Unavailable> {
    // Each distinct name, with its place in the list of those found.
    let mut wanted = HashMap::with_capacity_and_hasher(names.len(), RandomState::default());
    let mut slots = Vec::with_capacity(names.len());
    for name in names {
        let next = wanted.len();
        slots.push(name.map(|name| *wanted.entry(name).or_insert(next)));
    }
    let is_candidate = |symbol: &Symbol| symbol.st_shndx.get(LE) != elf::SHN_UNDEF && is_candidate(symbol);
    let (mut found, mut has_symbols) = (vec![None; wanted.len()], false);
    for table in tables(object, elf_tables) {
        let is_first = !has_symbols;
        let visit = |name: &[u8], symbol: &Symbol| match wanted.get(name) {
            Some(&slot) => _ = found[slot].get_or_insert(*symbol),
            None if is_first => unasked(name, symbol),
            None => {}
        };
        has_symbols |= table.and_then(|table| table.visit(is_candidate, visit)).ok_or(Unavailable::Unreadable)?;
        if has_symbols && found.iter().all(Option::is_some) {
            break;
        }
    }
    has_symbols.then(|| slots.into_iter().map(|slot| found[slot?]).collect()).ok_or(Unavailable::NoSymbols)
}

/// The size of the symbol of each name; an empty list if none can be looked up.
pub(super) fn sizes<'n>(
    object: &Region,
    tables: &Tables,
    names: impl ExactSizeIterator<Item = Option<&'n [u8]>>,
) -> Vec<Option<u64>> {
    let symbols = find(object, tables, names, |_| true, |_, _| {}).unwrap_or_default();
    symbols.into_iter().map(|symbol| Some(symbol?.st_size.get(LE))).collect()
}

/// Whether `.symtab` has a candidate whose name `is_wanted` takes.
pub(super) fn any_static(
    object: &Region,
    tables: &Tables,
    is_candidate: impl Fn(&Symbol) -> bool,
    is_wanted: impl Fn(&[u8]) -> bool,
) -> bool {
    let section = tables.sections.iter().find(|section| section.kind == elf::SHT_SYMTAB);
    let mut found = false;
    if let Some(table) = section.and_then(|section| from_section(object, tables, section)) {
        table.visit(is_candidate, |name, _| found |= is_wanted(name));
    }
    found
}

impl SymbolTable<'_> {
    /// Visits the candidates. Returns whether the table has any symbol.
    fn visit(&self, is_candidate: impl Fn(&Symbol) -> bool, mut visit: impl FnMut(&[u8], &Symbol)) -> Option<bool> {
        let (bytes, names) = (self.symbols.read(0, self.symbols.len())?, self.names.read(0, self.names.len())?);
        let symbols: &[Symbol] = pod::slice_from_bytes(&bytes, bytes.len() / size_of::<Symbol>()).ok()?.0;
        // Reading the table has paid for each name once, but names can overlap.
        let mut paid = names.len();
        for symbol in symbols.iter().filter(|symbol| is_candidate(symbol)) {
            let name = string(&names, symbol.st_name.get(LE)).unwrap_or_default();
            paid = paid.checked_sub(name.len()).or_else(|| self.names.pay(0, name.len() as u64).then_some(0))?;
            visit(name, symbol);
        }
        // The first symbol is a placeholder.
        Some(symbols.len() > 1)
    }
}

/// The symbol tables, with the dynamic one first. `None` stands for one that cannot be read.
fn tables<'a>(object: &Region<'a>, tables: &Tables) -> Vec<Option<SymbolTable<'a>>> {
    if tables.sections.is_empty() {
        let dynamic = tables.segments.iter().find(|segment| segment.kind == elf::PT_DYNAMIC);
        return Vec::from_iter(dynamic.map(|it| from_dynamic(object, tables, &object.read(it.offset, it.size)?)));
    }
    let of_kind = |kind| tables.sections.iter().find(|section| section.kind == kind);
    let sections = [elf::SHT_DYNSYM, elf::SHT_SYMTAB].into_iter().filter_map(of_kind);
    sections.map(|section| from_section(object, tables, section)).collect()
}

fn from_section<'a>(object: &Region<'a>, tables: &Tables, section: &Section) -> Option<SymbolTable<'a>> {
    let names = tables.sections.get(section.link as usize).filter(|names| names.kind == elf::SHT_STRTAB)?;
    Some(SymbolTable {
        symbols: object.slice(section.offset, section.size)?,
        names: object.slice(names.offset, names.size)?,
    })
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
    tables.loadable().find_map(|segment| within(address, segment.address, segment.offset, segment.size))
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
