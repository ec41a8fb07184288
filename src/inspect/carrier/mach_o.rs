//! A 64-bit Mach-O object, library or program.

use object::LittleEndian as LE;
use object::macho::MachHeader64;
use object::read::macho::{MachHeader, Section, Segment};

use super::sections::{Role, Sections};
use crate::inspect::container::Run;
use crate::inspect::region::Region;
use crate::inspect::scan::Scan;
use crate::spec::Rule;
use crate::spec::container::MACH_O_FATBIN_SECTION;

pub(super) fn read<'a>(scan: &mut Scan<'a>, file: &Region<'a>) {
    if read_commands(&mut Sections::new(scan, file), file).is_none() {
        scan.report(Rule::CarrierInBounds, file.place(0), "the Mach-O header or a load command is cut short");
    }
}

fn read_commands(sections: &mut Sections, file: &Region) -> Option<()> {
    let header = file.record::<MachHeader64<LE>>(0)?;
    let front = file.read(0, size_of_val(&header) as u64 + u64::from(header.sizeofcmds(LE)))?;
    let mut commands = header.load_commands(LE, &*front, 0).ok()?;
    while let Some(command) = commands.next().ok()? {
        if let Some(symbols) = command.symtab().ok()? {
            sections.require("the string table", symbols.stroff.get(LE).into(), symbols.strsize.get(LE).into());
        }
        let Some((segment, table)) = command.segment_64().ok()? else { continue };
        for section in segment.sections(LE, table).ok()? {
            let is_fatbin = section.name() == MACH_O_FATBIN_SECTION.as_bytes();
            // Uninitialised data, and the sections of a debug file, have no offset.
            let range = Some((section.offset.get(LE).into(), section.size(LE))).filter(|(offset, _)| *offset != 0);
            sections.read(section.name(), is_fatbin.then_some(Role::Containers(Run::Bundles)), range);
        }
    }
    Some(())
}
