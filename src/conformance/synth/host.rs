//! Host files, and which sections they have.

use object::{Endianness, elf};

use super::host_file::{self, HostFile, HostSection};
use super::payload::payload;
use super::{Append, Built, Placed, TEXT, bundle, kpack, magics, noise, offload};
use crate::recipe::{Bundle, Entry, Host, HostDefect, HostFormat, HostQuirk, Place, Recipe, TargetId};
use crate::spec::container::*;

pub(super) fn file(host: &Host) -> Built<Placed> {
    let (fatbin, starts) = bundle::with_starts(&host.fatbin)?;
    let sections = sections(host, fatbin)?;
    let HostFile { mut bytes, offsets, addresses } = host_file::write(host, &sections)?;
    let index_of = |name| sections.iter().position(|section| section.name == name);
    if let Some((fatbin, section)) = index_of(FATBIN_SECTION).zip(index_of(WRAPPER_SECTION)) {
        let records = wrappers(host, starts.iter().map(|start| addresses[fatbin] + start));
        bytes[offsets[section] as usize..][..records.len()].copy_from_slice(&records);
    }
    match host.defect {
        // Far enough to tell the format, and short of the end of its headers.
        Some(HostDefect::CutHeader) => bytes.truncate(if host.format.is_pe() { 160 } else { 40 }),
        Some(HostDefect::CutEnd) => bytes.truncate(bytes.len() - 1),
        _ => {}
    }
    let mut file = Placed::from(bytes);
    for (section, offset) in sections.into_iter().zip(offsets) {
        file.adopt(section.content, Place::At(offset));
    }
    Ok(file)
}

/// Each section but the code.
fn sections(host: &Host, mut fatbin: Placed) -> Built<Vec<HostSection>> {
    let mut sections = Vec::from_iter((0..host.more_sections).map(|index| HostSection::filler(index, vec![0])));
    if host.padding > 0 {
        sections.push(HostSection::filler(host.more_sections, noise(host.padding as usize)));
    }
    if host.has(HostQuirk::Decoy) {
        let decoy = decoy()?;
        let names = match host.format {
            HostFormat::MachO => ["__const", "__hip_fatbin_not"],
            format if format.is_pe() => [".rdata", ".hip_fa"],
            _ => [".rodata", ".hip_fatbin_not"],
        };
        sections.extend(names.map(|name| HostSection::new(name, decoy.clone())));
    }
    if !host.fatbin.is_empty() {
        if host.defect == Some(HostDefect::WipedMagic) {
            for byte in fatbin.bytes.iter_mut().take(BUNDLE_MAGIC.len()) {
                *byte = b'?';
            }
        }
        if host.split && host.format.is_pe() {
            // In a split DLL, only a remnant of the bundles is left.
            fatbin = fatbin.bytes.split_off(fatbin.bytes.len() / 2).into();
        }
        let name = if host.format == HostFormat::MachO { MACH_O_FATBIN_SECTION } else { FATBIN_SECTION };
        sections.push(HostSection::new(name, fatbin));
    }
    if let Some(binaries) = &host.offload {
        sections.push(HostSection::new(OFFLOAD_SECTION, offload::concatenated(binaries)?));
    }
    for entry in &host.sections {
        let mut content = payload(entry)?;
        if entry.id.is_host() {
            // The host's code is the file itself, so this section only marks its entry and is no payload.
            content = if entry.has_bytes() { content.bytes.into() } else { vec![0].into() };
        }
        sections.push(HostSection::new(format!("{BUNDLE_MAGIC}{}", entry.full_id()), content));
    }
    if !host.embedded.is_empty() {
        let name = if host.format == HostFormat::MachO { "__data" } else { ".data" };
        sections.push(HostSection::new(name, ordinary_data(&host.embedded)?));
    }
    if host.split || host.wrapper_stride.is_some() || host.defect == Some(HostDefect::StaleWrapper) {
        sections.push(HostSection::new(WRAPPER_SECTION, wrappers(host, host.fatbin.iter().map(|_| 0))));
    }
    if host.split {
        sections.push(kpack::marker_section(host.format.is_pe())?);
    }
    Ok(sections)
}

/// The records that register the bundles at these addresses: a magic, a version, a pointer, and an index once split.
fn wrappers(host: &Host, addresses: impl Iterator<Item = u64>) -> Vec<u8> {
    let mut records = Vec::new();
    for (index, address) in addresses.enumerate() {
        let is_stale = host.defect == Some(HostDefect::StaleWrapper) && index + 1 == host.fatbin.len();
        let has_moved = host.split && !is_stale;
        records.put(if has_moved { WRAPPER_OF_KPACK } else { WRAPPER_OF_BUNDLE }.into(), 4);
        records.put(1, 4);
        records.put(if has_moved { 0 } else { address }, 8);
        records.put(if has_moved { index as u64 } else { 0 }, 8);
        records.pad_to(host.wrapper_stride.map_or(WRAPPER_SIZE as u64, u64::from));
    }
    records
}

/// A bundle that ends after the ELF header of its payload, and then each magic. Nothing in it is whole.
fn decoy() -> Built {
    let mut bytes = bundle::concatenated(&[Bundle::of([Entry::from(TargetId::new("gfx701", []))])])?.bytes;
    let payload_at = bytes.windows(elf::ELFMAG.len()).position(|window| window == elf::ELFMAG).unwrap_or(0);
    bytes.truncate(payload_at + size_of::<elf::FileHeader64<Endianness>>());
    Ok([bytes, magics()].concat())
}

/// Code among other data. The first two parts touch, and none is aligned.
fn ordinary_data(embedded: &[Recipe]) -> Built<Placed> {
    let mut data = Placed::from(magics());
    data.bytes.resize(data.bytes.len() | 1, b'.');
    for (index, recipe) in embedded.iter().enumerate() {
        data.bytes.extend(if index > 1 { TEXT } else { &[] });
        data.append(super::any_file(recipe)?);
    }
    data.bytes.extend(TEXT);
    Ok(data)
}
