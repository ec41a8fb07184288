//! The fields of COFF objects and PE images, named as in Microsoft's PE Format.

use object::pe;

use super::field::Member::{Bytes, Number};
use super::field::{Holds, Member, Span, Struct};

#[rustfmt::skip]
const FILE_HEADER: &[Member] = &[
    Number("Machine", 2), Number("NumberOfSections", 2), Number("TimeDateStamp", 4), Number("PointerToSymbolTable", 4),
    Number("NumberOfSymbols", 4), Number("SizeOfOptionalHeader", 2), Number("Characteristics", 2),
];
#[rustfmt::skip]
const SECTION: &[Member] = &[
    Bytes("Name", 8), Number("VirtualSize", 4), Number("VirtualAddress", 4), Number("SizeOfRawData", 4),
    Number("PointerToRawData", 4), Number("PointerToRelocations", 4), Number("PointerToLinenumbers", 4),
    Number("NumberOfRelocations", 2), Number("NumberOfLinenumbers", 2), Number("Characteristics", 4),
];
const DIRECTORY: &[Member] = &[Number("VirtualAddress", 4), Number("Size", 4)];

/// An object has no magic, so it is known by its machine.
const MACHINES: [pe::Machine; 3] =
    [pe::IMAGE_FILE_MACHINE_AMD64, pe::IMAGE_FILE_MACHINE_I386, pe::IMAGE_FILE_MACHINE_ARM64];
const E_LFANEW_OFFSET: u64 = 60;

pub(super) fn object(file: Span<'_>) -> Option<Struct<'_>> {
    let mut top = Struct::read(file, FILE_HEADER)?;
    if !MACHINES.iter().any(|machine| u64::from(machine.0) == top.number("Machine")) {
        return None;
    }
    top.add_list("section", sections(file, &top)?);
    Some(top)
}

pub(super) fn pe_image(file: Span<'_>) -> Option<Struct<'_>> {
    if !file.bytes.starts_with(b"MZ") {
        return None;
    }
    let mut top = Struct::read(file, &[Bytes("e_magic", 2)])?;
    top.rest = file.skip(E_LFANEW_OFFSET)?;
    top.rest = file.skip(top.take("e_lfanew", 4, Holds::Number)?.number())?;
    let mut top = top.followed_by(&[Bytes("Signature", 4)])?.followed_by(FILE_HEADER)?;
    let sections = sections(file, &top)?;

    // The count of data directories is the last member of the optional header.
    let optional_header = top.rest;
    let is_pe32 = top.take("Magic", 2, Holds::Number)?.number() == u64::from(pe::IMAGE_NT_OPTIONAL_HDR32_MAGIC);
    let size = if is_pe32 { size_of::<pe::ImageOptionalHeader32>() } else { size_of::<pe::ImageOptionalHeader64>() };
    top.rest = optional_header.skip(size as u64 - 4)?;
    let count = top.take("NumberOfRvaAndSizes", 4, Holds::Number)?.number();
    let mut directories = Struct::read_table(top.rest, count, DIRECTORY);
    if let Some(certificates) = directories.get_mut(pe::IMAGE_DIRECTORY_ENTRY_SECURITY) {
        certificates.name = "CertificateTable";
    }
    top.add_list("directory", directories);
    top.add_list("section", sections);
    Some(top)
}

/// `header` has been read to the end of the file header.
fn sections<'a>(file: Span<'a>, header: &Struct<'a>) -> Option<Vec<Struct<'a>>> {
    let table = header.rest.skip(header.number("SizeOfOptionalHeader"))?;
    let symbols_size = header.number("NumberOfSymbols") * pe::IMAGE_SIZEOF_SYMBOL as u64;
    let strings = file.skip(header.number("PointerToSymbolTable") + symbols_size);
    let mut sections = Struct::read_table(table, header.number("NumberOfSections"), SECTION);
    for section in &mut sections {
        section.name = section.span("Name")?.text();
        // A long name is written as a slash and its offset in the string table.
        if let (Some(digits), Some(strings)) = (section.name.strip_prefix('/'), strings)
            && let Ok(offset) = digits.parse()
        {
            section.name = strings.text_at(offset);
        }
        if section.number("PointerToRawData") != 0 {
            section.add("contents", section.extent(file, "PointerToRawData", "SizeOfRawData"), Holds::File);
        }
    }
    Some(sections)
}
