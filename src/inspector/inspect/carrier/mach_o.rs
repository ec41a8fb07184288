//! A 64-bit Mach-O object, library or program, alone or in a universal file.

use object::macho::{FatArch32, FatHeader, MachHeader64};
use object::read::macho::{MachHeader, Section, Segment};
use object::{BigEndian, LittleEndian as LE};

use super::host::{HostFile, OnError, Role, SectionList};
use crate::inspect::container::sequence::Family;
use crate::inspect::error::FormatError;
use crate::inspect::region::{Extent, Region};
use crate::spec::Rule;
use crate::spec::container::MACH_O_FATBIN_SECTION;

pub(in crate::inspector::inspect) fn read(file: &Region, on_error: OnError) -> Result<Option<HostFile>, FormatError> {
    let mut list = SectionList::new(file, on_error);
    let mut list_error = None;
    if list_sections(&mut list).is_none() {
        let message = "the Mach-O header or a load command is cut short";
        list_error = Some(FormatError::new(Rule::CarrierInBounds, file.place(0), message));
    }
    Ok(Some(HostFile { list_error, ..list.finish() }))
}

/// Returns nothing if the load commands cannot be read to their end.
fn list_sections(list: &mut SectionList) -> Option<()> {
    let file = list.file;
    let header = file.record::<MachHeader64<LE>>(0)?;
    let front = file.read(0, size_of_val(&header) as u64 + u64::from(header.sizeofcmds(LE)))?;
    let mut commands = header.load_commands(LE, &*front, 0).ok()?;
    while let Some(command) = commands.next().ok()? {
        // The string table is the last part of an object, so it shows one that is cut short.
        if let Some(symbols) = command.symtab().ok()? {
            let strings = Extent { offset: symbols.stroff.get(LE).into(), size: symbols.strsize.get(LE).into() };
            list.require("the string table", strings);
        }
        let Some((segment, table)) = command.segment_64().ok()? else { continue };
        for section in segment.sections(LE, table).ok()? {
            let is_fatbin = section.name() == MACH_O_FATBIN_SECTION.as_bytes();
            let role = if is_fatbin { Role::Containers(Family::Bundles) } else { Role::Ordinary };
            let extent = Extent { offset: section.offset.get(LE).into(), size: section.size(LE) };
            // Uninitialised data, and the sections of a debug file, have no offset.
            list.add(section.name(), Some(role), (extent.offset != 0).then_some(extent));
        }
    }
    Some(())
}

/// The file for one architecture in a universal file.
pub(in crate::inspector::inspect) struct Slice<'a> {
    /// Where the header describes it.
    pub place: u64,
    pub content: Region<'a>,
}

/// The slices of a universal file.
pub(in crate::inspector::inspect) fn slices<'a>(
    file: &Region<'a>,
) -> impl Iterator<Item = Result<Slice<'a>, FormatError>> {
    let count = file.record::<FatHeader>(0).map_or(0, |header| header.nfat_arch.get(BigEndian) as usize);
    (0..count).map(|index| slice(file, (size_of::<FatHeader>() + index * size_of::<FatArch32>()) as u64))
}

fn slice<'a>(file: &Region<'a>, at: u64) -> Result<Slice<'a>, FormatError> {
    let place = file.place(at);
    if let Some(arch) = file.record::<FatArch32>(at)
        && let Some(content) = file.slice(arch.offset.get(BigEndian).into(), arch.size.get(BigEndian).into())
    {
        return Ok(Slice { place, content });
    }
    Err(FormatError::new(Rule::CarrierInBounds, place, "a part of the universal file leaves it"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::inspect::carrier::host::HostSection;
    use crate::inspect::testing::{bytes_of, read_host, region, rule_at, u32s, u64s};

    /// A header that promises so many load commands, one `LC_SEGMENT_64` with one section, and its 4 bytes at 184.
    fn object(commands: u32) -> Vec<u8> {
        let header = u32s(&[0xfeed_facf, 0x0100_0007, 3, 1, commands, 152, 0, 0]);
        let segment = [u32s(&[0x19, 152]), vec![0; 48], u32s(&[0, 0, 1, 0])].concat();
        let section = [b"__hip_fatbin", &[0; 20][..], &u64s(&[0, 4]), &u32s(&[184]), &[0; 28]].concat();
        [header, segment, section, vec![0; 4]].concat()
    }

    #[test]
    fn the_sections_in_front_of_a_missing_command_are_listed() {
        for (commands, list_error) in [(1, None), (2, Some((Rule::CarrierInBounds, 0)))] {
            let (host, errors) = read_host(read, &object(commands));
            let host = host.unwrap();
            assert_eq!(host.sections, [HostSection::new("__hip_fatbin", Role::Containers(Family::Bundles), 184, 4)]);
            assert_eq!((host.list_error.as_ref().map(rule_at), errors), (list_error, vec![]));
        }
    }

    #[test]
    fn a_universal_file_gives_each_slice_that_lies_inside() {
        let header = [0xcafe_babe_u32, 2, 7, 3, 48, 2, 0, 7, 3, 50, 2, 0].map(u32::to_be_bytes);
        let bytes = [header.as_flattened(), b"abc"].concat();
        let found = Vec::from_iter(slices(&region(&bytes)));
        let [Ok(first), Err(error)] = &found[..] else { panic!("the second slice is one byte short") };
        assert_eq!((first.place, bytes_of(&first.content)), (8, b"ab".to_vec()));
        assert_eq!(rule_at(error), (Rule::CarrierInBounds, 28));
    }
}
