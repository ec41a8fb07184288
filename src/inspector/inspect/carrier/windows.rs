//! COFF objects and PE images.

use std::borrow::Cow;
use std::mem::offset_of;

use object::read::coff::CoffHeader;
use object::{LittleEndian as LE, U16, U32, pe, pod};

use super::host::{HostFile, OnError, Role, SectionList};
use crate::inspect::elf;
use crate::inspect::error::FormatError;
use crate::inspect::region::{Extent, Region};
use crate::spec::Rule;

/// Linkers put the PE header right after a short DOS stub. In a file that only starts with `MZ`, its offset is noise.
const LONGEST_STUB: u64 = 1 << 16;
const FILE_HEADER_SIZE: u64 = size_of::<pe::ImageFileHeader>() as u64;

#[derive(Clone, Copy, PartialEq, Eq)]
enum CoffKind {
    Object,
    /// A program or a DLL.
    Image,
}

pub(in crate::inspector::inspect) fn read_object(
    file: &Region,
    on_error: OnError,
) -> Result<Option<HostFile>, FormatError> {
    let header = file.record::<pe::ImageFileHeader>(0).ok_or_else(|| cut_header(file))?;
    // Two bytes are a weak magic, and an object has no optional header.
    if header.size_of_optional_header.get(LE) != 0 {
        return Ok(None);
    }
    let mut list = SectionList::new(file, on_error);
    list_sections(&mut list, &header, FILE_HEADER_SIZE, CoffKind::Object);
    Ok(Some(list.finish()))
}

/// Reads an object in the format of `/bigobj`, which has 32 bits for the number of sections.
pub(in crate::inspector::inspect) fn read_big_object(
    file: &Region,
    on_error: OnError,
) -> Result<Option<HostFile>, FormatError> {
    let header = file.record::<pe::AnonObjectHeaderBigobj>(0).ok_or_else(|| cut_header(file))?;
    if header.class_id != pe::ANON_OBJECT_HEADER_BIGOBJ_CLASS_ID {
        return Ok(None);
    }
    let mut list = SectionList::new(file, on_error);
    list_sections(&mut list, &header, size_of_val(&header) as u64, CoffKind::Object);
    Ok(Some(list.finish()))
}

pub(in crate::inspector::inspect) fn read_image(
    file: &Region,
    on_error: OnError,
) -> Result<Option<HostFile>, FormatError> {
    let dos = file.record::<pe::ImageDosHeader>(0).ok_or_else(|| cut_header(file))?;
    let signature_at = u64::from(dos.nt_headers_offset());
    let is_image = match file.record::<U32<LE>>(signature_at) {
        Some(signature) => signature.get(LE) == pe::IMAGE_NT_SIGNATURE,
        None => signature_at <= LONGEST_STUB,
    };
    if !is_image {
        return Ok(None);
    }
    let header_at = signature_at + size_of::<u32>() as u64;
    let header = file.record::<pe::ImageFileHeader>(header_at).ok_or_else(|| cut_header(file))?;
    let (optional_at, optional_size) = (header_at + FILE_HEADER_SIZE, header.size_of_optional_header.get(LE).into());
    let optional = file.slice(optional_at, optional_size).ok_or_else(|| cut_header(file))?;

    let mut list = SectionList::new(file, on_error);
    list_sections(&mut list, &header, optional_at + optional_size, CoffKind::Image);
    if let Some(certificates) = certificates(&optional) {
        list.require("the certificate table", certificates);
    }
    Ok(Some(HostFile { is_linked: true, ..list.finish() }))
}

fn cut_header(file: &Region) -> FormatError {
    FormatError::new(Rule::CarrierInBounds, file.place(0), "the COFF or PE header is cut short")
}

/// The one data directory that gives a file offset: that of the signature at the end of the file.
fn certificates(optional: &Region) -> Option<Extent> {
    let (directories_at, count_at) = match optional.record::<U16<LE>>(0)?.get(LE) {
        pe::IMAGE_NT_OPTIONAL_HDR64_MAGIC => {
            (size_of::<pe::ImageOptionalHeader64>(), offset_of!(pe::ImageOptionalHeader64, number_of_rva_and_sizes))
        }
        _ => (size_of::<pe::ImageOptionalHeader32>(), offset_of!(pe::ImageOptionalHeader32, number_of_rva_and_sizes)),
    };
    let count = optional.record::<U32<LE>>(count_at as u64)?.get(LE) as usize;
    if count <= pe::IMAGE_DIRECTORY_ENTRY_SECURITY {
        return None;
    }
    let at = directories_at + pe::IMAGE_DIRECTORY_ENTRY_SECURITY * size_of::<pe::ImageDataDirectory>();
    let (offset, size) = optional.record::<pe::ImageDataDirectory>(at as u64)?.address_range();
    Some(Extent { offset: offset.into(), size: size.into() })
}

fn list_sections(list: &mut SectionList, header: &impl CoffHeader, table_at: u64, kind: CoffKind) {
    let size = u64::from(header.number_of_sections()) * size_of::<pe::ImageSectionHeader>() as u64;
    let Some(table) = list.read_table("the section table", Extent { offset: table_at, size }) else { return };
    let strings = read_strings(list, header);
    // Stripping an image takes its string table away. A table that cannot be read has been reported.
    let needs_names = matches!(kind, CoffKind::Object) && (strings.is_some() || header.pointer_to_symbol_table() == 0);
    for section in pod::slice_from_all_bytes::<pe::ImageSectionHeader>(&table).unwrap_or_default() {
        // A name of more than 8 bytes is written as `/` and its offset in the string table.
        let name = match (section.name_offset(), &strings) {
            (Ok(Some(offset)), Some(strings)) => elf::string(strings, offset).unwrap_or_else(|| {
                list.report(Rule::CarrierInBounds, table_at, "a section's name lies outside the string table");
                b""
            }),
            (Ok(Some(_)), None) | (Err(_), _) if needs_names => {
                list.report(Rule::CarrierInBounds, table_at, "a section's long name cannot be looked up");
                section.raw_name()
            }
            _ => section.raw_name(),
        };
        // Many sections can share one long name.
        if list.file.charge(table_at, name.len() as u64).is_err() {
            return;
        }
        add_section(list, section, name, kind);
    }
}

fn add_section(list: &mut SectionList, section: &pe::ImageSectionHeader, name: &[u8], kind: CoffKind) {
    let (offset, raw_size) = (section.pointer_to_raw_data.get(LE).into(), section.size_of_raw_data.get(LE).into());
    let (size, role) = match kind {
        CoffKind::Object => (raw_size, Role::of(name)),
        CoffKind::Image => (section.pe_file_range().1.into(), Role::in_image(name)),
    };
    // An image pads its raw data, and the padding must be there too.
    if offset != 0 && list.file.holds(offset, size) {
        list.require("a section with its padding", Extent { offset, size: raw_size });
    }
    // A long name that cannot be looked up may be that of any section.
    let role = if name.starts_with(b"/") { role } else { role.or(Some(Role::Ordinary)) };
    // Uninitialised data has no offset. Nor has an empty section of an object, which lacks nothing.
    let has_bytes = offset != 0 || raw_size == 0 && kind == CoffKind::Object;
    list.add(name, role, has_bytes.then_some(Extent { offset, size }));

    let size = u64::from(section.number_of_relocations.get(LE)) * size_of::<pe::ImageRelocation>() as u64;
    list.require("a table of relocations", Extent { offset: section.pointer_to_relocations.get(LE).into(), size });
}

/// Reads the string table, which follows the symbols and starts with its own size.
fn read_strings<'l, H: CoffHeader>(list: &mut SectionList<'l, '_>, header: &H) -> Option<Cow<'l, [u8]>> {
    let symbols_at = u64::from(header.pointer_to_symbol_table());
    if symbols_at == 0 {
        return None;
    }
    let symbols_size = u64::from(header.number_of_symbols()) * size_of::<H::SymbolBytes>() as u64;
    list.require("the symbol table", Extent { offset: symbols_at, size: symbols_size + size_of::<u32>() as u64 });
    let offset = symbols_at + symbols_size;
    let size = list.file.record::<U32<LE>>(offset)?.get(LE).into();
    list.read_table("the string table", Extent { offset, size })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::inspect::carrier::host::HostSection;
    use crate::inspect::container::sequence::Family;
    use crate::inspect::testing::{read_host, u32s};

    const FATBIN: Role = Role::Containers(Family::Bundles);

    /// A file header for x86-64 and the header of one section, of 60 bytes together. The section uses 3 of its 4 bytes.
    fn headers(name: &[u8; 8], offset: u32, symbols_at: u32) -> Vec<u8> {
        [b"\x64\x86\x01\0", &u32s(&[0, symbols_at, 0, 0])[..], name, &u32s(&[3, 0, 4, offset, 0, 0, 0, 0])].concat()
    }

    #[test]
    fn an_object_has_long_names_in_its_string_table() {
        let bytes = [&headers(b"/4\0\0\0\0\0\0", 60, 64)[..], b"data", &u32s(&[16]), b".hip_fatbin\0"].concat();
        let (host, errors) = read_host(read_object, &bytes);
        assert_eq!((host.unwrap().sections, errors), (vec![HostSection::new(".hip_fatbin", FATBIN, 60, 4)], vec![]));
        assert_eq!(read_host(read_object, &bytes[..79]).1, [(Rule::CarrierInBounds, 64)]);
        for lost in [headers(b"/x\0\0\0\0\0\0", 60, 64), headers(b"/4\0\0\0\0\0\0", 60, 0)] {
            assert_eq!(read_host(read_object, &[&lost, &bytes[60..]].concat()).1, [(Rule::CarrierInBounds, 20)]);
        }
    }

    #[test]
    fn an_image_cuts_names_and_pads_sections() {
        let stub = [b"MZ", &[0; 58][..], &u32s(&[64])].concat();
        let bytes = [&stub[..], b"PE\0\0", &headers(b".hip_fat", 128, 0), b"abc\0"].concat();
        let (host, errors) = read_host(read_image, &bytes);
        assert_eq!((host.unwrap().sections, errors), (vec![HostSection::new(".hip_fat", FATBIN, 128, 3)], vec![]));
        assert_eq!(read_host(read_image, &bytes[..131]).1, [(Rule::CarrierInBounds, 128)]);

        let (host, errors) = read_host(read_image, &[&stub[..], b"text"].concat());
        assert_eq!((host.is_none(), errors), (true, vec![]), "without the signature it is no image");
    }
}
