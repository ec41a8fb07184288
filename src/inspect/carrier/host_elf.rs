//! A host object, library or program in ELF.

use object::elf::{ET_DYN, ET_EXEC, SHT_PROGBITS};

use super::sections::{Role, Sections};
use crate::inspect::container::Run;
use crate::inspect::elf::{self, Elf, Fault, Tables};
use crate::inspect::entry::Context;
use crate::inspect::region::Region;
use crate::inspect::scan::Scan;
use crate::spec::Rule;
use crate::spec::container::OFFLOAD_SECTION_TYPE;

pub(super) fn read<'a>(scan: &mut Scan<'a>, file: &Region<'a>) {
    let (file_type, tables) = match Elf::read(file).and_then(|elf| Ok((elf.file_type, elf.tables?))) {
        Ok(read) => read,
        Err(Fault(offset, message)) => return scan.report(Rule::CarrierInBounds, file.place(offset), message),
    };
    if let Some(Fault(offset, message)) = tables.segments_fault {
        scan.report(Rule::CarrierInBounds, file.place(offset), message);
    }
    let context = Context { is_linked: [ET_DYN, ET_EXEC].contains(&file_type), ..scan.context.clone() };
    scan.within(context, |scan| Sections::read(scan, file, |sections| list_sections(sections, file, &tables)));
}

fn list_sections(sections: &mut Sections, file: &Region, tables: &Tables) {
    let Some(names) = tables.sections.get(tables.names).filter(|_| tables.names != 0) else {
        // Only here do segments count: a debug file keeps the program headers of the file that it was split from.
        if tables.segments.iter().all(|segment| sections.require("a segment", segment.offset, segment.size)) {
            let message = "there are no named sections, so only device code that is whole can be found";
            sections.scan.report(Rule::CarrierSectionTable, file.place(0), message);
            sections.add(b"", Some(Role::Ordinary), Some((0, file.len())));
        }
        return;
    };
    if !sections.require("the table of section names", names.offset, names.size) {
        return;
    }
    let Some(names) = file.read(names.offset, names.size) else { return };
    for section in tables.sections.iter().skip(1) {
        let name = elf::string(&names, section.name).unwrap_or_else(|| {
            let message = "a section's name lies outside the table of section names";
            sections.scan.report(Rule::CarrierInBounds, file.place(section.offset), message);
            b""
        });
        if !file.pay(section.offset, name.len() as u64) {
            return;
        }
        let by_type = (section.kind.0 == OFFLOAD_SECTION_TYPE).then_some(Role::Containers(Run::OffloadBinaries));
        let ordinary = (section.is_loaded && section.kind == SHT_PROGBITS).then_some(Role::Ordinary);
        let range = section.has_bytes().then_some((section.offset, section.size));
        sections.add(name, by_type.or(Role::of(name)).or(ordinary), range);
    }
}
