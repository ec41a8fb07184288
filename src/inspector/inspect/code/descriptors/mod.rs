//! Finds each kernel's descriptor, and checks that it leads to code.

mod fields;
mod warnings;

use std::borrow::Cow;
use std::ops::RangeInclusive;

use object::LittleEndian as LE;
use object::elf::STT_FUNC;

use super::metadata::KernelRecord;
use super::symbols::{self, LookupError, Symbol, SymbolBytes};
use crate::inspect::elf::Tables;
use crate::inspect::findings::{Findings, Quoted};
use crate::inspect::region::Region;
use crate::outcome::Directives;
use crate::spec::Rule;
use crate::spec::descriptor::{self, ENTRY_ALIGN, ENTRY_OFFSET, Layout};

const SIZE: u64 = descriptor::SIZE as u64;
/// Descriptors are read at once unless that takes more than this many bytes for each.
const SPREAD: u64 = 1024;

/// What it takes to read the descriptors of one object.
pub(super) struct Descriptors<'d> {
    pub object: &'d Region<'d>,
    pub tables: &'d Tables,
    pub version: u32,
    /// That of the processor in `e_flags`, if it is known.
    pub layout: Option<Layout>,
    pub is_linked: bool,
}

/// A descriptor whose bytes are in the object.
struct Located {
    /// The index of its kernel.
    kernel: usize,
    address: u64,
    offset: u64,
}

/// The bytes of an object from its first descriptor to the end of its last.
struct DescriptorArea<'r> {
    offset: u64,
    bytes: Cow<'r, [u8]>,
}

impl Descriptors<'_> {
    /// Checks each descriptor, and gives it to the kernels that have room for details.
    pub fn read(&self, kernels: &mut [KernelRecord], findings: &mut Findings) {
        let Some(symbols) = self.symbols(kernels, findings) else { return };
        let code = self.code_ranges();
        // Without sections, each symbol is looked up in every segment.
        let segments = if self.tables.sections.is_empty() { self.tables.segments.len() } else { 0 };
        if self.object.charge(0, (segments * kernels.len()) as u64).is_err() {
            return;
        }
        let mut located = Vec::with_capacity(kernels.len());
        for (index, (kernel, symbol)) in kernels.iter().zip(symbols).enumerate() {
            located.extend(self.locate(index, kernel, symbol, findings));
        }

        let together = self.read_together(&located);
        let reserved = self.layout.map(Layout::reserved).unwrap_or_default();
        for Located { kernel, address, offset } in located {
            let bytes = match &together {
                Some(area) => Some(area.bytes[(offset - area.offset) as usize..].into()),
                None => self.object.read(offset, SIZE),
            };
            let Some(words) = bytes.as_deref().and_then(fields::words) else { return };
            let (kernel, place) = (&mut kernels[kernel], self.object.place(offset));
            // Until it is linked, a relocation stands in for the entry offset.
            if self.is_linked {
                check_entry(kernel, address.wrapping_add(ENTRY_OFFSET.get(&words)), &code, place, findings);
            }
            let registers = self.layout.map(|layout| fields::registers(&words, layout));
            warnings::compare(kernel, &words, self.version, place, findings);
            warnings::check_registers(kernel, registers.as_ref(), place, findings);
            warnings::check_reserved(kernel, &words, &reserved, place, findings);
            if let Some(details) = &mut kernel.figures.details {
                (details.descriptor, details.allocated_registers) = (Some(fields::stored(&words)), registers);
                details.directives = self.layout.map(|layout| Directives::of(&words, layout));
            }
        }
    }

    /// The symbol that each kernel names; or nothing, if there are no symbols to look in.
    fn symbols(&self, kernels: &[KernelRecord], findings: &mut Findings) -> Option<Vec<Option<Symbol>>> {
        let (names, place) = (kernels.iter().map(|kernel| kernel.symbol), self.object.place(0));
        // Where a kernel was lost or names no descriptor, the one that it had is no surprise.
        let is_list_whole = !findings.has_errors() && names.clone().all(|name| name.is_some());
        let on_unlisted = |name: &[u8], symbol: &Symbol| {
            if is_list_whole {
                warnings::check_unlisted(name, symbol, place, findings);
            }
        };
        match symbols::find(self.object, self.tables, names.clone(), |symbol| symbol.st_type() != STT_FUNC, on_unlisted)
        {
            Ok(symbols) => return Some(symbols),
            Err(_) if names.flatten().next().is_none() => {}
            Err(LookupError::NoSymbols) => findings.push(
                Rule::DescriptorNoSymbols,
                place,
                "there are kernels, and no symbols for their descriptors",
            ),
            // A table that leaves the object has been reported with its section.
            Err(LookupError::Unreadable) if findings.has_errors() => {}
            Err(LookupError::Unreadable) => {
                findings.push(Rule::ElfInBounds, place, "a symbol table or its names cannot be read")
            }
        }
        None
    }

    /// The descriptor of the kernel that has this index, if all its bytes are there.
    fn locate(
        &self,
        index: usize,
        kernel: &KernelRecord,
        symbol: Option<Symbol>,
        findings: &mut Findings,
    ) -> Option<Located> {
        let name = Quoted(kernel.symbol?);
        let problem = match symbol {
            None => "is not among the symbols",
            Some(symbol) => {
                let (address, size) = (symbol.st_value.get(LE), symbol.st_size.get(LE));
                warnings::check_layout(&name, address, size, kernel.place, findings);
                match symbols::locate(self.tables, &symbol) {
                    SymbolBytes::File(rest) if rest.size >= size.min(SIZE) => {
                        let is_whole = size == SIZE && self.object.holds(rest.offset, SIZE);
                        return is_whole.then_some(Located { kernel: index, address, offset: rest.offset });
                    }
                    SymbolBytes::NoBytes => return None,
                    _ => "lies outside its section",
                }
            }
        };
        let message = format_args!("the descriptor {name} {problem}");
        findings.push_unlaunchable(kernel.name, Rule::DescriptorPresent, kernel.place, message);
        None
    }

    /// Reads all descriptors at once, if they lie close together.
    fn read_together(&self, located: &[Located]) -> Option<DescriptorArea<'_>> {
        let offsets = located.iter().map(|descriptor| descriptor.offset);
        let (first, last) = (offsets.clone().min()?, offsets.max()?);
        if last - first > located.len() as u64 * SPREAD {
            return None;
        }
        Some(DescriptorArea { offset: first, bytes: self.object.read(first, last - first + SIZE)? })
    }

    /// The addresses of the code, in order. Each range includes its end, where an empty kernel may stand.
    fn code_ranges(&self) -> Vec<RangeInclusive<u64>> {
        let mut ranges = Vec::new();
        for section in self.tables.sections.iter().filter(|section| section.is_code) {
            ranges.push(section.address..=section.address.saturating_add(section.size));
        }
        if self.tables.sections.is_empty() {
            for segment in self.tables.loadable().filter(|segment| segment.is_code) {
                ranges.push(segment.address..=segment.address.saturating_add(segment.size));
            }
        }
        ranges.sort_by_key(|range| (*range.start(), *range.end()));
        ranges
    }
}

fn check_entry(kernel: &KernelRecord, entry: u64, code: &[RangeInclusive<u64>], place: u64, findings: &mut Findings) {
    let nearest = code[..code.partition_point(|range| *range.start() <= entry)].last();
    // Where nothing is marked as code, there is no telling; the loader itself ignores the marks.
    let problem = if !code.is_empty() && !nearest.is_some_and(|range| range.contains(&entry)) {
        "lies outside the code"
    } else if !entry.is_multiple_of(ENTRY_ALIGN) {
        "is not aligned to 256"
    } else {
        return;
    };
    let message = format_args!("the entry point of kernel {} at {entry:#x} {problem}", Quoted(kernel.name));
    findings.push_unlaunchable(kernel.name, Rule::DescriptorEntry, place, message);
}
