//! A host object, library or program in ELF.

use super::sections::{Role, Sections};
use crate::inspect::container::Run;
use crate::inspect::elf::{self, Elf, Fault};
use crate::inspect::region::Region;
use crate::inspect::scan::Scan;
use crate::spec::Rule;
use crate::spec::container::OFFLOAD_SECTION_TYPE;

pub(super) fn read<'a>(scan: &mut Scan<'a>, file: &Region<'a>) {
    let tables = match Elf::read(file).and_then(|elf| elf.tables) {
        Ok(tables) => tables,
        Err(Fault(offset, message)) => return scan.report(Rule::CarrierInBounds, file.place(offset), message),
    };
    if let Some(Fault(offset, message)) = tables.segments_fault {
        scan.report(Rule::CarrierInBounds, file.place(offset), message);
    }
    let mut sections = Sections::new(scan, file);
    let Some(names) = tables.sections.get(tables.names).filter(|_| tables.names != 0) else {
        // Only here do segments count: a debug file keeps the program headers of the file that it was split from.
        if tables.segments.iter().all(|segment| sections.require("a segment", segment.offset, segment.size)) {
            let message = "there are no named sections, so any device code cannot be found";
            scan.report(Rule::CarrierSectionTable, file.place(0), message);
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
        sections.read(name, by_type.or(Role::of(name)), section.has_bytes().then_some((section.offset, section.size)));
    }
}
