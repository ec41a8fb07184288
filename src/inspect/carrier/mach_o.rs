//! A 64-bit Mach-O object, library or program, alone or in a universal file.

use object::macho::{FatArch32, FatHeader, MachHeader64};
use object::read::macho::{MachHeader, Section, Segment};
use object::{BigEndian, LittleEndian as LE};

use super::sections::{Role, Sections};
use crate::inspect::container::Run;
use crate::inspect::region::Region;
use crate::inspect::scan::Scan;
use crate::spec::Rule;
use crate::spec::container::MACH_O_FATBIN_SECTION;

pub(super) fn read<'a>(scan: &mut Scan<'a>, file: &Region<'a>) {
    if Sections::read(scan, file, |sections| read_commands(sections, file)).is_none() {
        scan.report(Rule::CarrierInBounds, file.place(0), "the Mach-O header or a load command is cut short");
    }
}

/// Reads the file for each architecture.
pub(super) fn read_universal<'a>(scan: &mut Scan<'a>, file: &Region<'a>) {
    let count = file.record::<FatHeader>(0).map_or(0, |header| header.nfat_arch.get(BigEndian) as usize);
    for at in (0..count).map(|index| (size_of::<FatHeader>() + index * size_of::<FatArch32>()) as u64) {
        let part = |it: FatArch32| file.slice(it.offset.get(BigEndian).into(), it.size.get(BigEndian).into());
        let Some(part) = file.record(at).and_then(part) else {
            return scan.report(Rule::CarrierInBounds, file.place(at), "a part of the universal file leaves it");
        };
        if scan.budget.entries(file.place(at), 1) {
            scan.descend(file.place(at), None, |scan| super::read(scan, &part));
        }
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
            let role = if is_fatbin { Role::Containers(Run::Bundles) } else { Role::Ordinary };
            sections.add(section.name(), Some(role), range);
        }
    }
    Some(())
}
