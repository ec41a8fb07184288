//! Writing sections as an ELF, COFF, PE or Mach-O file.

use object::write::StandardSection;
use object::write::elf::FileHeader;
use object::write::pe::{NtHeaders, Writer};
use object::{Architecture, BinaryFormat, Endianness, Object as _, ObjectSection, SectionKind, elf, pe};

use super::elf::{ElfBuilder, Ending, NO_FLAGS, section};
use super::{Built, Placed, big_coff};
use crate::recipe::{Host, HostDefect, HostFormat, HostQuirk};
use crate::spec::container::*;

/// `ret`.
const CODE: &[u8] = b"\xc3";
const FILLER_PREFIX: &str = ".pad";
const IMAGE_BASE: u64 = 0x1000_0000;
const BSS_SIZE: u32 = 1 << 24;

/// A section of a host file, other than that of its code.
pub(super) struct HostSection {
    pub name: String,
    pub content: Placed,
}

impl HostSection {
    pub fn new(name: impl Into<String>, content: impl Into<Placed>) -> HostSection {
        HostSection { name: name.into(), content: content.into() }
    }

    /// One that is only there to take up room.
    pub fn filler(number: u32, content: Vec<u8>) -> HostSection {
        HostSection::new(format!("{FILLER_PREFIX}{number}"), content)
    }
}

pub(super) struct HostFile {
    pub bytes: Vec<u8>,
    /// Where each [`HostSection`] starts.
    pub offsets: Vec<u64>,
    /// Where each is loaded, in a library.
    pub addresses: Vec<u64>,
}

pub(super) fn write(host: &Host, sections: &[HostSection]) -> Built<HostFile> {
    if host.format.is_elf() {
        elf_file(host, sections)
    } else if host.format.is_pe() {
        pe_file(host, sections)
    } else {
        object_file(host, sections)
    }
}

fn elf_file(host: &Host, sections: &[HostSection]) -> Built<HostFile> {
    let (endian, is_64, e_machine) = match host.format {
        HostFormat::Elf32 | HostFormat::Elf32Library => (Endianness::Little, false, elf::EM_386),
        HostFormat::ElfBigEndian => (Endianness::Big, true, elf::EM_PPC64),
        _ => (Endianness::Little, true, elf::EM_X86_64),
    };
    let is_linked = host.format.is_elf_library();
    let mut file = ElfBuilder::new(endian, is_64, e_machine, is_linked.into());
    if is_linked {
        file.map_sections(elf::PF_R, 1);
    }
    let text = file.add(".text", section(elf::SHT_PROGBITS, elf::SHF_ALLOC | elf::SHF_EXECINSTR, 16), CODE);
    if host.defect == Some(HostDefect::CodePastEnd) {
        file.header_of(text).sh_offset = file.far();
    }
    let mut offsets = Vec::new();
    for HostSection { name, content: Placed { bytes: content, .. } } in sections {
        let header = match name.as_str() {
            FATBIN_SECTION if host.has(HostQuirk::Nobits) => {
                // Its offset is that of the next section, which holds what it would have.
                file.add_nobits(name);
                offsets.push(file.add(".debug_info", section(elf::SHT_PROGBITS, NO_FLAGS, 8), content).offset);
                continue;
            }
            OFFLOAD_SECTION => section(elf::SectionType(OFFLOAD_SECTION_TYPE), elf::SHF_EXCLUDE, OFFLOAD_ALIGN),
            _ if name.starts_with(BUNDLE_MAGIC) => section(elf::SHT_PROGBITS, elf::SHF_EXCLUDE, 1),
            _ if name.starts_with(FILLER_PREFIX) => section(elf::SHT_PROGBITS, elf::SHF_ALLOC, 1),
            _ => section(elf::SHT_PROGBITS, elf::SHF_ALLOC, PAGE),
        };
        let placed = file.add(name, header, content);
        offsets.push(placed.offset);
        if name == FATBIN_SECTION && host.defect == Some(HostDefect::FatbinPastEnd) {
            file.header_of(placed).sh_offset = file.far();
        }
    }
    if host.has(HostQuirk::LargeBss) {
        file.add_nobits(".bss");
    }
    let e_type = if is_linked { elf::ET_DYN } else { elf::ET_REL };
    let ending = Ending {
        no_section_headers: host.has(HostQuirk::NoSectionHeaders),
        extended_numbering: host.has(HostQuirk::ExtendedNumbering),
        program_headers_past_end: host.defect == Some(HostDefect::ProgramHeadersPastEnd),
        reversed_sections: host.has(HostQuirk::ReversedSections),
        ..Ending::default()
    };
    let bytes = file.finish(&FileHeader { e_type, e_machine, ..FileHeader::default() }, &ending)?;
    Ok(HostFile { bytes, addresses: offsets.clone(), offsets })
}

/// A COFF or Mach-O object.
fn object_file(host: &Host, sections: &[HostSection]) -> Built<HostFile> {
    let format = if host.format == HostFormat::MachO { BinaryFormat::MachO } else { BinaryFormat::Coff };
    let mut file = object::write::Object::new(format, Architecture::X86_64, Endianness::Little);
    let text = file.section_id(StandardSection::Text);
    file.set_section_data(text, CODE, 16);
    file.add_file_symbol(b"fixture".to_vec());
    for HostSection { name, content } in sections {
        // COFF has no segments.
        let section = file.add_section(b"__HIP".to_vec(), name.clone().into_bytes(), SectionKind::ReadOnlyData);
        file.set_section_data(section, &content.bytes, 8);
    }
    if host.has(HostQuirk::LargeBss) {
        let bss = file.section_id(StandardSection::UninitializedData);
        file.append_section_bss(bss, BSS_SIZE.into(), 8);
    }
    let mut bytes = file.write()?;
    if host.format == HostFormat::BigCoff {
        bytes = big_coff::from_coff(&bytes)?;
    }
    // The writer does not tell where it puts a section.
    let written = object::File::parse(bytes.as_slice())?;
    let offsets = written.sections().skip(1).map(|section| section.file_range().unwrap_or_default().0).collect();
    Ok(HostFile { bytes, offsets, addresses: Vec::new() })
}

fn pe_file(host: &Host, sections: &[HostSection]) -> Built<HostFile> {
    let (is_64, has_bss) = (host.format == HostFormat::Pe, host.has(HostQuirk::LargeBss));
    // A `WIN_CERTIFICATE` of revision 2 and type 2, with 8 empty bytes.
    let certificate = [&16u32.to_le_bytes()[..], b"\0\x02\x02\0", &[0; 8]].concat();
    let padding: &[u8] = if host.has(HostQuirk::DirtyPadding) { BUNDLE_MAGIC.as_bytes() } else { &[] };
    let mut bytes = Vec::new();
    let mut file = Writer::new(is_64, PAGE as u32, 512, &mut bytes);
    file.reserve_dos_header_and_stub();
    file.reserve_nt_headers(pe::IMAGE_NUMBEROF_DIRECTORY_ENTRIES);
    file.reserve_section_headers(1 + sections.len() as u16 + u16::from(has_bss));
    let mut contents = vec![(file.reserve_text_section(CODE.len() as u32), CODE.to_vec())];
    for HostSection { name, content: Placed { bytes: content, .. } } in sections {
        let short_name =
            std::array::from_fn::<_, PE_NAME_LENGTH, _>(|at| name.as_bytes().get(at).copied().unwrap_or(0));
        let raw = [content, padding].concat();
        let flags = pe::IMAGE_SCN_CNT_INITIALIZED_DATA | pe::IMAGE_SCN_MEM_READ;
        contents.push((file.reserve_section(short_name, flags, content.len() as u32, raw.len() as u32), raw));
    }
    if has_bss {
        file.reserve_bss_section(BSS_SIZE);
    }
    if host.has(HostQuirk::Signed) {
        file.reserve_certificate_table(certificate.len() as u32);
    }
    file.write_dos_header_and_stub()?;
    file.write_nt_headers(nt_headers(is_64));
    file.write_section_headers();
    for (range, raw) in &contents {
        file.write_section(range.file_offset, raw);
    }
    if host.has(HostQuirk::Signed) {
        file.write_certificate_table(&certificate);
    }
    let offsets = contents.iter().skip(1).map(|(range, _)| range.file_offset.into()).collect();
    let addresses = contents.iter().skip(1).map(|(range, _)| IMAGE_BASE + u64::from(range.virtual_address)).collect();
    Ok(HostFile { bytes, offsets, addresses })
}

fn nt_headers(is_64: bool) -> NtHeaders {
    NtHeaders {
        machine: if is_64 { pe::IMAGE_FILE_MACHINE_AMD64 } else { pe::IMAGE_FILE_MACHINE_I386 },
        time_date_stamp: 0,
        characteristics: pe::IMAGE_FILE_EXECUTABLE_IMAGE | pe::IMAGE_FILE_DLL,
        major_linker_version: 14,
        minor_linker_version: 0,
        address_of_entry_point: 0,
        image_base: IMAGE_BASE,
        major_operating_system_version: 6,
        minor_operating_system_version: 0,
        major_image_version: 0,
        minor_image_version: 0,
        major_subsystem_version: 6,
        minor_subsystem_version: 0,
        subsystem: pe::IMAGE_SUBSYSTEM_WINDOWS_GUI,
        dll_characteristics: pe::DllFlags(0),
        size_of_stack_reserve: 1 << 20,
        size_of_stack_commit: PAGE,
        size_of_heap_reserve: 1 << 20,
        size_of_heap_commit: PAGE,
    }
}
