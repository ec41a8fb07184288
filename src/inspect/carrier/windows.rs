//! COFF objects and PE images.

use std::mem::offset_of;

use object::read::coff::CoffHeader;
use object::{LittleEndian as LE, U16, U32, pe, pod};

use super::sections::{Role, Sections};
use crate::inspect::elf;
use crate::inspect::entry::Context;
use crate::inspect::region::Region;
use crate::inspect::scan::Scan;
use crate::spec::Rule;

/// Linkers put the PE header right after a short DOS stub. In a file that only starts with `MZ`, its offset is noise.
const LONGEST_STUB: u64 = 1 << 16;
const FILE_HEADER: u64 = size_of::<pe::ImageFileHeader>() as u64;

pub(super) fn read_object<'a>(scan: &mut Scan<'a>, file: &Region<'a>) {
    match file.record::<pe::ImageFileHeader>(0) {
        // Two bytes are a weak magic, and an object has no optional header.
        Some(header) if header.size_of_optional_header.get(LE) != 0 => {}
        Some(header) => {
            Sections::read(scan, file, |sections| list_sections(sections, file, &header, FILE_HEADER, false))
        }
        None => report_cut(scan, file),
    }
}

pub(super) fn read_big_object<'a>(scan: &mut Scan<'a>, file: &Region<'a>) {
    match file.record::<pe::AnonObjectHeaderBigobj>(0) {
        Some(header) if header.class_id != pe::ANON_OBJECT_HEADER_BIGOBJ_CLASS_ID => {}
        Some(header) => Sections::read(scan, file, |sections| {
            list_sections(sections, file, &header, size_of_val(&header) as u64, false)
        }),
        None => report_cut(scan, file),
    }
}

pub(super) fn read_image<'a>(scan: &mut Scan<'a>, file: &Region<'a>) {
    let Some(dos) = file.record::<pe::ImageDosHeader>(0) else { return report_cut(scan, file) };
    let signature_at = u64::from(dos.nt_headers_offset());
    let signature = file.record::<U32<LE>>(signature_at).map(|it| it.get(LE));
    if signature.map_or(signature_at > LONGEST_STUB, |signature| signature != pe::IMAGE_NT_SIGNATURE) {
        return;
    }
    let header_at = signature_at + size_of::<u32>() as u64;
    let Some(header) = file.record::<pe::ImageFileHeader>(header_at) else { return report_cut(scan, file) };
    let optional_size = header.size_of_optional_header.get(LE).into();
    let Some(optional) = file.slice(header_at + FILE_HEADER, optional_size) else { return report_cut(scan, file) };

    let context = Context { is_linked: true, ..scan.context.clone() };
    let list = |sections: &mut Sections| {
        list_sections(sections, file, &header, header_at + FILE_HEADER + optional_size, true);
        if let Some((offset, size)) = certificates(&optional) {
            sections.require("the certificate table", offset.into(), size.into());
        }
    };
    scan.within(context, |scan| Sections::read(scan, file, list));
}

/// The one data directory that gives a file offset: that of the signature at the end of the file.
fn certificates(optional: &Region) -> Option<(u32, u32)> {
    let (size, count_at) = match optional.record::<U16<LE>>(0)?.get(LE) {
        pe::IMAGE_NT_OPTIONAL_HDR64_MAGIC => {
            (size_of::<pe::ImageOptionalHeader64>(), offset_of!(pe::ImageOptionalHeader64, number_of_rva_and_sizes))
        }
        _ => (size_of::<pe::ImageOptionalHeader32>(), offset_of!(pe::ImageOptionalHeader32, number_of_rva_and_sizes)),
    };
    let count = optional.record::<U32<LE>>(count_at as u64)?.get(LE) as usize;
    let index = Some(pe::IMAGE_DIRECTORY_ENTRY_SECURITY).filter(|&index| index < count)?;
    let at = size + index * size_of::<pe::ImageDataDirectory>();
    optional.record::<pe::ImageDataDirectory>(at as u64).map(|directory| directory.address_range())
}

fn report_cut(scan: &mut Scan, file: &Region) {
    scan.report(Rule::CarrierInBounds, file.place(0), "the COFF or PE header is cut short");
}

fn list_sections<H: CoffHeader>(sections: &mut Sections, file: &Region, header: &H, table_at: u64, image: bool) {
    let table_size = u64::from(header.number_of_sections()) * size_of::<pe::ImageSectionHeader>() as u64;
    sections.require("the section table", table_at, table_size);
    let Some(table) = file.read(table_at, table_size) else { return };
    let strings = string_table(sections, file, header).and_then(|(at, size)| file.read(at, size));

    for section in pod::slice_from_all_bytes::<pe::ImageSectionHeader>(&table).unwrap_or_default() {
        let name = match (section.name_offset(), &strings) {
            (Ok(Some(offset)), Some(strings)) => elf::string(strings, offset).unwrap_or_else(|| {
                let message = "a section's name lies outside the string table";
                sections.scan.report(Rule::CarrierInBounds, file.place(table_at), message);
                b""
            }),
            _ => section.raw_name(),
        };
        if !file.pay(table_at, name.len() as u64) {
            return;
        }
        let (offset, raw_size) = (section.pointer_to_raw_data.get(LE).into(), section.size_of_raw_data.get(LE).into());
        // An image pads its raw data, and the padding must be there too. Uninitialised data has no offset.
        let size = if image { section.pe_file_range().1.into() } else { raw_size };
        if offset != 0 && file.holds(offset, size) {
            sections.require("a section with its padding", offset, raw_size);
        }
        let role = if image { Role::in_image(name) } else { Role::of(name) };
        // A long name that cannot be looked up may be that of any section.
        let role = role.or((!name.starts_with(b"/")).then_some(Role::Ordinary));
        sections.add(name, role, (offset != 0 || raw_size == 0 && !image).then_some((offset, size)));

        let relocations = u64::from(section.number_of_relocations.get(LE)) * size_of::<pe::ImageRelocation>() as u64;
        sections.require("a table of relocations", section.pointer_to_relocations.get(LE).into(), relocations);
    }
}

/// The offset and size of the string table, which follows the symbols and starts with its own size.
fn string_table<H: CoffHeader>(sections: &mut Sections, file: &Region, header: &H) -> Option<(u64, u64)> {
    let symbols_at = Some(u64::from(header.pointer_to_symbol_table())).filter(|&at| at != 0)?;
    let symbols_size = u64::from(header.number_of_symbols()) * size_of::<H::SymbolBytes>() as u64;
    sections.require("the symbol table", symbols_at, symbols_size + size_of::<u32>() as u64);
    let at = symbols_at + symbols_size;
    let size = file.record::<U32<LE>>(at)?.get(LE).into();
    sections.require("the string table", at, size).then_some((at, size))
}
