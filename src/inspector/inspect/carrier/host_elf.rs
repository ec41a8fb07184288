//! A host object, library or program in ELF.

use object::elf::{ET_DYN, ET_EXEC, SHT_PROGBITS};

use super::host::{HostFile, OnError, Role, SectionList};
use crate::inspect::container::sequence::Family;
use crate::inspect::elf::{self, Elf, ElfError, Section, Tables};
use crate::inspect::error::FormatError;
use crate::inspect::region::{Extent, Region};
use crate::spec::Rule;
use crate::spec::container::OFFLOAD_SECTION_TYPE;

pub(in crate::inspector::inspect) fn read(file: &Region, on_error: OnError) -> Result<Option<HostFile>, FormatError> {
    let elf = Elf::read(file).map_err(|error| out_of_bounds(file, error))?;
    let tables = elf.tables.map_err(|error| out_of_bounds(file, error))?;
    if let Some(error) = tables.segments_error {
        on_error(out_of_bounds(file, error));
    }
    let mut list = SectionList::new(file, on_error);
    match tables.sections.get(tables.names) {
        Some(names) if tables.names != 0 => list_sections(&mut list, &tables, names),
        _ => list_whole_file(&mut list, &tables),
    }
    let is_linked = [ET_DYN, ET_EXEC].contains(&elf.file_type);
    let is_debug_copy = tables.lacks_its_code();
    let map_error = if is_linked && !is_debug_copy { map_error(file, &tables) } else { None };
    Ok(Some(HostFile { is_linked, is_debug_copy, map_error, ..list.finish() }))
}

/// What is wrong with the first segment that the system cannot map. Unlike ROCr's loader, it lets segments overlap.
fn map_error(file: &Region, tables: &Tables) -> Option<FormatError> {
    tables.loadable().find_map(|segment| {
        let is_cut = segment.size > 0 && !file.holds(segment.offset, segment.size);
        let problem = if is_cut { "runs past the end of the file" } else { segment.problem()? };
        let message = format!("it cannot be mapped: the segment at address {:#x} {problem}", segment.address);
        Some(FormatError::new(Rule::CarrierInBounds, file.place(segment.offset.min(file.len())), message))
    })
}

fn out_of_bounds(file: &Region, error: ElfError) -> FormatError {
    FormatError::new(Rule::CarrierInBounds, file.place(error.offset), error.message)
}

fn list_sections(list: &mut SectionList, tables: &Tables, names: &Section) {
    let Some(names) = list.read_table("the table of section names", names.extent()) else { return };
    // Section 0 is a placeholder.
    for section in tables.sections.iter().skip(1) {
        let name = elf::string(&names, section.name).unwrap_or_else(|| {
            let message = "a section's name lies outside the table of section names";
            list.report(Rule::CarrierInBounds, section.offset, message);
            b""
        });
        // Many sections can share one long name.
        if list.file.charge(section.offset, name.len() as u64).is_err() {
            return;
        }
        list.add(name, role(section, name), section.has_bytes().then_some(section.extent()));
    }
}

fn role(section: &Section, name: &[u8]) -> Option<Role> {
    if section.kind.0 == OFFLOAD_SECTION_TYPE {
        return Some(Role::Containers(Family::OffloadBinaries));
    }
    let is_ordinary = section.is_loaded && section.kind == SHT_PROGBITS;
    Role::of(name).or(is_ordinary.then_some(Role::Ordinary))
}

/// Without section names, all of the file is searched as ordinary data.
fn list_whole_file(list: &mut SectionList, tables: &Tables) {
    let file = list.file;
    // Only here do segments count: a debug file keeps the program headers of the file that it was split from.
    if let Some(segment) = tables.segments.iter().find(|segment| !file.holds(segment.offset, segment.size)) {
        return list.require("a segment", segment.extent());
    }
    let message = "there are no named sections, so only device code that is whole can be found";
    list.report(Rule::CarrierSectionTable, 0, message);
    list.add(b"", Some(Role::Ordinary), Some(Extent { offset: 0, size: file.len() }));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::inspect::carrier::host::HostSection;
    use crate::inspect::testing::{read_host, u32s, u64s};

    /// A shared library for x86-64: the header, 3 section headers at 64, and the 13 bytes of their names at 256.
    fn library(fatbin_offset: u64) -> Vec<u8> {
        let ident = b"\x7fELF\x02\x01\x01\0\0\0\0\0\0\0\0\0\x03\0\x3e\0\x01\0\0\0";
        let header = [ident, &u64s(&[0, 0, 64])[..], b"\0\0\0\0\x40\0\0\0\0\0\x40\0\x03\0\x02\0"].concat();
        let section = |name, kind, offset, size| [u32s(&[name, kind]), u64s(&[0, 0, offset, size, 0, 0, 0])].concat();
        let sections = [section(0, 0, 0, 0), section(1, 1, fatbin_offset, 8), section(0, 3, 256, 13)].concat();
        [&header[..], &sections, b"\0.hip_fatbin\0"].concat()
    }

    #[test]
    fn a_section_is_known_by_its_name_and_listed_even_if_it_leaves_the_file() {
        for (offset, expected) in [(261, vec![]), (262, vec![(Rule::CarrierInBounds, 262)])] {
            let (host, errors) = read_host(read, &library(offset));
            let host = host.unwrap();
            assert_eq!(host.sections, [HostSection::new(".hip_fatbin", Role::Containers(Family::Bundles), offset, 8)]);
            assert_eq!((host.is_linked, errors), (true, expected));
        }
    }

    #[test]
    fn a_cut_section_table_gives_no_sections() {
        let (host, errors) = read_host(read, &library(0)[..255]);
        assert_eq!((host.is_none(), errors), (true, vec![(Rule::CarrierInBounds, 64)]));
    }
}
