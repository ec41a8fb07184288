//! Holds each kernel's metadata against its descriptor.

use std::collections::HashMap;

use foldhash::fast::RandomState;
use object::elf::{SHN_UNDEF, STT_FUNC};
use object::{LittleEndian as LE, pod};

use super::metadata::Record;
use super::symbols::{self, Location, Symbol, SymbolTable};
use crate::inspect::elf::{self, Tables};
use crate::inspect::findings::{Findings, Harm, Quoted};
use crate::inspect::region::{Region, little_endian};
use crate::spec::Rule;
use crate::spec::elf::{V4, descriptor};

const SIZE: u64 = descriptor::SIZE as u64;
/// Descriptors are read at once unless that takes more than this many bytes for each.
const SPREAD: u64 = 1024;

/// The symbols that the kernels name, each with its place in the list of those found.
type Wanted<'n> = HashMap<&'n [u8], usize, RandomState>;

pub(super) fn check(object: &Region, tables: &Tables, version: u32, kernels: &[Record], findings: &mut Findings) {
    let kernels: Vec<_> = kernels.iter().filter_map(|kernel| Some((kernel, kernel.symbol?))).collect();
    if kernels.is_empty() {
        return;
    }
    let Some(symbols) = find_symbols(object, tables, kernels.iter().map(|it| it.1), findings) else { return };
    // Without sections, each symbol is looked up in every segment.
    if tables.sections.is_empty() && !object.pay(0, (tables.segments.len() * kernels.len()) as u64) {
        return;
    }

    let mut located = Vec::with_capacity(kernels.len());
    for ((kernel, name), symbol) in kernels.into_iter().zip(symbols) {
        let name = Quoted(name);
        let Some(symbol) = symbol else {
            findings.push(
                Rule::DescriptorPresent,
                kernel.place,
                format_args!("the descriptor {name} is not among the symbols"),
            );
            continue;
        };
        let (address, size) = (symbol.st_value.get(LE), symbol.st_size.get(LE));
        if size != SIZE || !address.is_multiple_of(SIZE) {
            let message =
                format_args!("the descriptor {name} has {size} bytes at {address:#x}, not {SIZE} aligned to {SIZE}");
            findings.push(Rule::DescriptorLayout, kernel.place, message);
        }
        match symbols::locate(tables, &symbol) {
            Location::File(offset, SIZE..) if size == SIZE && object.holds(offset, SIZE) => {
                located.push((kernel, offset))
            }
            Location::File(_, room) if room >= size.min(SIZE) => {}
            Location::NoBytes => {}
            _ => findings.push(
                Rule::DescriptorPresent,
                kernel.place,
                format_args!("the descriptor {name} lies outside its section"),
            ),
        }
    }

    let offsets = located.iter().map(|&(_, offset)| offset);
    let Some((first, last)) = offsets.clone().min().zip(offsets.max()) else { return };
    let together =
        (last - first <= located.len() as u64 * SPREAD).then(|| object.read(first, last - first + SIZE)).flatten();
    for (kernel, offset) in located {
        let bytes = match &together {
            Some(all) => Some(all[(offset - first) as usize..].into()),
            None => object.read(offset, SIZE),
        };
        let Some(bytes) = bytes else { return };
        compare(kernel, &bytes, version, object.place(offset), findings);
    }
}

/// The symbol of each name; or nothing, with a finding, if there are no symbols to look in.
fn find_symbols<'n>(
    object: &Region,
    tables: &Tables,
    names: impl ExactSizeIterator<Item = &'n [u8]>,
    findings: &mut Findings,
) -> Option<Vec<Option<Symbol>>> {
    let mut wanted = Wanted::with_capacity_and_hasher(names.len(), RandomState::default());
    let slots: Vec<_> = names
        .map(|name| {
            let next = wanted.len();
            *wanted.entry(name).or_insert(next)
        })
        .collect();
    let (mut found, mut any) = (vec![None; wanted.len()], false);
    for table in symbols::tables(object, tables) {
        let Some(has_symbols) = table.and_then(|table| search(&table, &wanted, &mut found)) else {
            // A table that leaves the object has been reported with its section.
            if findings.harm() == Harm::None {
                findings.push(Rule::ElfInBounds, object.place(0), "a symbol table or its names cannot be read");
            }
            return None;
        };
        any |= has_symbols;
        if found.iter().all(Option::is_some) {
            break;
        }
    }
    if !any {
        findings.push(
            Rule::DescriptorNoSymbols,
            object.place(0),
            "there are kernels, and no symbols for their descriptors",
        );
    }
    any.then(|| slots.into_iter().map(|slot| found[slot]).collect())
}

/// Looks for the wanted names in one table. Returns whether it has any symbol.
fn search(table: &SymbolTable, wanted: &Wanted, found: &mut [Option<Symbol>]) -> Option<bool> {
    let (bytes, names) = (table.symbols.read(0, table.symbols.len())?, table.names.read(0, table.names.len())?);
    let symbols: &[Symbol] = pod::slice_from_bytes(&bytes, bytes.len() / size_of::<Symbol>()).ok()?.0;
    // Reading the table has paid for each name once, but names can overlap.
    let mut paid = names.len();
    for symbol in symbols.iter().filter(|it| it.st_shndx.get(LE) != SHN_UNDEF && it.st_type() != STT_FUNC) {
        let name = elf::string(&names, symbol.st_name.get(LE)).unwrap_or_default();
        paid = paid.checked_sub(name.len()).or_else(|| table.names.pay(0, name.len() as u64).then_some(0))?;
        if let Some(&slot) = wanted.get(name) {
            found[slot].get_or_insert(*symbol);
        }
    }
    // The first symbol is a placeholder.
    Some(symbols.len() > 1)
}

fn compare(kernel: &Record, bytes: &[u8], version: u32, place: u64, findings: &mut Findings) {
    let field = |offset: usize| little_endian(&bytes[offset..offset + 4]);
    let bit = |mask: u32| u64::from(field(descriptor::PROPERTIES) as u32 & mask != 0);
    let figures = &kernel.figures;
    // Clang 11 leaves the kernarg size at 0, and before v5 the dynamic stack bit is set without the key.
    let kernarg = figures.kernarg_segment_size.filter(|_| field(descriptor::KERNARG) != 0);
    let dynamic_stack = figures.uses_dynamic_stack.filter(|_| version > V4);
    for (what, in_metadata, in_descriptor) in [
        ("group segment size", figures.group_segment_fixed_size, field(descriptor::GROUP_SEGMENT)),
        ("private segment size", figures.private_segment_fixed_size, field(descriptor::PRIVATE_SEGMENT)),
        ("kernarg size", kernarg, field(descriptor::KERNARG)),
        ("wave32 flag", figures.wavefront_size.map(|size| (size == 32).into()), bit(descriptor::WAVE32)),
        ("dynamic stack flag", dynamic_stack.map(u64::from), bit(descriptor::DYNAMIC_STACK)),
    ] {
        if let Some(in_metadata) = in_metadata.filter(|&value| value != in_descriptor) {
            let name = Quoted(kernel.name);
            let message = format_args!(
                "the {what} of kernel {name} is {in_metadata} in the metadata and {in_descriptor} in the descriptor"
            );
            findings.push(Rule::DescriptorAgrees, place, message);
        }
    }
}
