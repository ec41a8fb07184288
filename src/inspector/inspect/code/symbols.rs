//! Finds an object's symbols, and the bytes that a symbol names.

use std::collections::HashMap;

use foldhash::fast::RandomState;
use object::elf::{self, Dyn64, FileHeader64, Sym64};
use object::read::elf::GnuHashTable;
use object::{LittleEndian as LE, U32, pod};

use crate::inspect::elf::{Section, Segment, Tables, string};
use crate::inspect::region::{Extent, Region};

pub(super) type Symbol = Sym64<LE>;

/// A table's symbols and their names.
struct SymbolTable<'a> {
    symbols: Region<'a>,
    names: Region<'a>,
}

/// Why no symbol can be looked up.
pub(super) enum LookupError {
    Unreadable,
    NoSymbols,
}

/// Looks up a defined symbol for each name, among those that `is_candidate` takes. `on_other` gets the other candidates
/// of the first table.
pub(super) fn find<'n>(
    object: &Region,
    elf_tables: &Tables,
    names: impl ExactSizeIterator<Item = Option<&'n [u8]>>,
    is_candidate: impl Fn(&Symbol) -> bool,
    mut on_other: impl FnMut(&[u8], &Symbol),
) -> Result<Vec<Option<Symbol>>, LookupError> {
    // Each distinct name, with its place in the list of those found.
    let mut wanted = HashMap::with_capacity_and_hasher(names.len(), RandomState::default());
    let mut slots = Vec::with_capacity(names.len());
    for name in names {
        let next = wanted.len();
        slots.push(name.map(|name| *wanted.entry(name).or_insert(next)));
    }
    let (mut found, mut has_symbols) = (vec![None; wanted.len()], false);
    for table in tables(object, elf_tables) {
        let (table, is_first) = (table.ok_or(LookupError::Unreadable)?, !has_symbols);
        table.visit(
            |symbol| symbol.st_shndx.get(LE) != elf::SHN_UNDEF && is_candidate(symbol),
            |name, symbol| match wanted.get(name) {
                Some(&slot) if found[slot].is_none() => found[slot] = Some(*symbol),
                None if is_first => on_other(name, symbol),
                _ => {}
            },
        )?;
        has_symbols |= !table.is_empty();
        if has_symbols && found.iter().all(Option::is_some) {
            break;
        }
    }
    if !has_symbols {
        return Err(LookupError::NoSymbols);
    }
    Ok(slots.into_iter().map(|slot| found[slot?]).collect())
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
    let Some(section) = first_of_kind(tables, elf::SHT_SYMTAB) else { return false };
    let Some(table) = from_section(object, tables, section) else { return false };
    let mut is_found = false;
    table.visit(is_candidate, |name, _| is_found |= is_wanted(name)).is_ok() && is_found
}

impl SymbolTable<'_> {
    /// The first symbol is a placeholder.
    fn is_empty(&self) -> bool {
        self.symbols.len() < 2 * size_of::<Symbol>() as u64
    }

    /// Visits the candidates, each with its name.
    fn visit(
        &self,
        is_candidate: impl Fn(&Symbol) -> bool,
        mut visit: impl FnMut(&[u8], &Symbol),
    ) -> Result<(), LookupError> {
        let bytes = self.symbols.read(0, self.symbols.len()).ok_or(LookupError::Unreadable)?;
        let names = self.names.read(0, self.names.len()).ok_or(LookupError::Unreadable)?;
        let symbols: &[Symbol] = whole_records(&bytes).ok_or(LookupError::Unreadable)?;
        // Reading the table was charged for each name once, but names can overlap.
        let mut credit = names.len();
        for symbol in symbols.iter().filter(|symbol| is_candidate(symbol)) {
            let name = string(&names, symbol.st_name.get(LE)).unwrap_or_default();
            if name.len() > credit && self.names.charge(0, name.len() as u64).is_err() {
                return Err(LookupError::Unreadable);
            }
            credit = credit.saturating_sub(name.len());
            visit(name, symbol);
        }
        Ok(())
    }
}

/// The records that `bytes` holds whole.
fn whole_records<T: pod::Pod>(bytes: &[u8]) -> Option<&[T]> {
    let (records, _rest) = pod::slice_from_bytes(bytes, bytes.len() / size_of::<T>()).ok()?;
    Some(records)
}

fn first_of_kind(tables: &Tables, kind: elf::SectionType) -> Option<&Section> {
    tables.sections.iter().find(|section| section.kind == kind)
}

/// The symbol tables, with the dynamic one first. `None` stands for one that cannot be read.
fn tables<'a>(object: &Region<'a>, tables: &Tables) -> Vec<Option<SymbolTable<'a>>> {
    if tables.sections.is_empty() {
        let dynamic = tables.segments.iter().find(|segment| segment.kind == elf::PT_DYNAMIC);
        return Vec::from_iter(dynamic.map(|segment| from_dynamic(object, tables, segment)));
    }
    let sections = [elf::SHT_DYNSYM, elf::SHT_SYMTAB].into_iter().filter_map(|kind| first_of_kind(tables, kind));
    sections.map(|section| from_section(object, tables, section)).collect()
}

fn from_section<'a>(object: &Region<'a>, tables: &Tables, section: &Section) -> Option<SymbolTable<'a>> {
    let names = tables.sections.get(section.link as usize).filter(|names| names.kind == elf::SHT_STRTAB)?;
    Some(SymbolTable {
        symbols: object.slice(section.offset, section.size)?,
        names: object.slice(names.offset, names.size)?,
    })
}

/// Finds the table as a loader does, by the entries of the dynamic segment.
fn from_dynamic<'a>(object: &Region<'a>, tables: &Tables, segment: &Segment) -> Option<SymbolTable<'a>> {
    let bytes = object.read(segment.offset, segment.size)?;
    let entries: &[Dyn64<LE>] = whole_records(&bytes)?;
    let Some(symbols_at) = dynamic_value(entries, elf::DT_SYMTAB) else {
        return Some(SymbolTable { symbols: object.clip(0, 0), names: object.clip(0, 0) });
    };
    let names_at = dynamic_value(entries, elf::DT_STRTAB)?;

    // Nothing records the number of symbols but a hash table. Without one, the names follow the symbols.
    let count = if let Some(hash) = dynamic_value(entries, elf::DT_HASH) {
        // Its second word is `nchain`, which equals the number of symbols.
        mapped_bytes(object, tables, hash)?.record::<U32<LE>>(4)?.get(LE).into()
    } else if let Some(hash) = dynamic_value(entries, elf::DT_GNU_HASH) {
        let hash = mapped_bytes(object, tables, hash)?;
        let bytes = hash.read(0, hash.len())?;
        let table = GnuHashTable::<FileHeader64<LE>>::parse(LE, &bytes).ok()?;
        table.symbol_table_length(LE).unwrap_or(table.symbol_base()).into()
    } else {
        names_at.checked_sub(symbols_at)? / size_of::<Symbol>() as u64
    };
    Some(SymbolTable {
        symbols: mapped_bytes(object, tables, symbols_at)?.slice(0, count.checked_mul(size_of::<Symbol>() as u64)?)?,
        names: mapped_bytes(object, tables, names_at)?.slice(0, dynamic_value(entries, elf::DT_STRSZ)?)?,
    })
}

fn dynamic_value(entries: &[Dyn64<LE>], tag: elf::DynamicTag) -> Option<u64> {
    let mut entries = entries.iter().take_while(|entry| entry.d_tag.get(LE) != elf::DT_NULL);
    Some(entries.find(|entry| entry.d_tag.get(LE) == tag)?.d_val.get(LE))
}

fn mapped_bytes<'a>(object: &Region<'a>, tables: &Tables, address: u64) -> Option<Region<'a>> {
    let Extent { offset, size } = mapped(tables, address)?;
    Some(object.clip(offset, size))
}

/// The bytes from an address to the end of its segment.
fn mapped(tables: &Tables, address: u64) -> Option<Extent> {
    tables.loadable().find_map(|segment| rest_from(address, segment.address, segment.extent()))
}

/// The bytes from `address` to the end of a part that is loaded at `start`, if the address lies in it.
fn rest_from(address: u64, start: u64, part: Extent) -> Option<Extent> {
    let inside = address.checked_sub(start).filter(|&inside| inside < part.size)?;
    Some(Extent { offset: part.offset.checked_add(inside)?, size: part.size - inside })
}

/// Where a symbol's bytes are.
pub(super) enum SymbolBytes {
    /// At the start of this extent, which reaches to the end of their section.
    File(Extent),
    /// In a section without bytes, as in a debug file.
    NoBytes,
    Nowhere,
}

pub(super) fn locate(tables: &Tables, symbol: &Symbol) -> SymbolBytes {
    let (index, address) = (symbol.st_shndx.get(LE), symbol.st_value.get(LE));
    let found = match index.index().and_then(|index| tables.sections.get(usize::from(index))) {
        Some(section) if !section.has_bytes() => return SymbolBytes::NoBytes,
        Some(section) => rest_from(address, section.address, section.extent()),
        None if tables.sections.is_empty() => mapped(tables, address),
        // The index is in a further table, which an object needs only past 65,279 sections.
        None if index == elf::SHN_XINDEX => return SymbolBytes::NoBytes,
        None => None,
    };
    found.map_or(SymbolBytes::Nowhere, SymbolBytes::File)
}
