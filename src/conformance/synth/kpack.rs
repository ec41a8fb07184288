//! kpack archives, and the section that marks a split library.

use std::collections::BTreeSet;

use super::host_file::HostSection;
use super::msgpack::{Map, Pack};
use super::payload::payload;
use super::{Append, Built, FAR, Placed};
use crate::recipe::{Encoding, Entry, Kpack, KpackDefect, Place};
use crate::spec::container::*;

const LIBRARY: &str = "lib/libfixture.so";

pub(super) fn archive(kpack: &Kpack) -> Built<Placed> {
    let count = kpack.entries.len();
    let ordinal_of = |index: usize| if kpack.reversed { count - 1 - index } else { index };
    let has = |defect, index: usize| kpack.defect == Some(defect) && index + 1 == count;

    let mut file = Placed::from(vec![0; KPACK_HEADER_SIZE]);
    if kpack.compress {
        file.bytes.put(count as u64, 4);
    }
    let (mut blobs, mut sizes) = (Vec::new(), vec![0; count]);
    // Reversing is its own inverse, so this is the order of the ordinals.
    for index in (0..count).map(ordinal_of) {
        let payload = payload(&kpack.entries[index])?;
        let size = payload.bytes.len() as u64;
        sizes[index] = size + u64::from(has(KpackDefect::WrongSize, index));
        if kpack.compress {
            let mut frame = zstd::bulk::compress(&payload.bytes, 1)?;
            frame[0] ^= u8::from(has(KpackDefect::BrokenFrame, index));
            file.bytes.put(frame.len() as u64, 4);
            file.bytes.extend(frame);
            file.adopt(payload, Place::Compressed);
        } else {
            let start = file.append(payload);
            let offset = if has(KpackDefect::PayloadPastEnd, index) { FAR } else { start };
            blobs.push(Pack::Map(vec![("offset", Pack::Integer(offset)), ("size", Pack::Integer(size))]));
        }
    }
    let table_at = file.bytes.len();
    let scheme: Map = if kpack.compress {
        vec![
            ("compression_scheme", Pack::text(KPACK_ZSTD)),
            ("zstd_offset", Pack::Integer(KPACK_HEADER_SIZE as u64)),
            ("zstd_size", Pack::Integer((table_at - KPACK_HEADER_SIZE) as u64)),
        ]
    } else {
        vec![("compression_scheme", Pack::text(KPACK_PLAIN)), ("blobs", Pack::Array(blobs))]
    };
    let mut records = Vec::new();
    for (index, size) in sizes.into_iter().enumerate() {
        let ordinal = if has(KpackDefect::OrdinalPastEnd, index) { count } else { ordinal_of(index) };
        let [ordinal, size] = [ordinal as u64, size].map(Pack::Integer);
        records.push(Pack::Map(vec![("type", Pack::text("hsaco")), ("ordinal", ordinal), ("original_size", size)]));
    }
    write_table(kpack, records, scheme, &mut file.bytes)?;

    let mut header = KPACK_MAGIC.to_vec();
    header.put(kpack.header_version(), 4);
    header.put(if kpack.defect == Some(KpackDefect::TablePastEnd) { FAR } else { table_at as u64 }, 8);
    file.bytes[..header.len()].copy_from_slice(&header);
    match kpack.defect {
        Some(KpackDefect::CutHeader) => file.bytes.truncate(header.len() - 4),
        Some(KpackDefect::CutTable) => file.bytes.truncate(table_at.midpoint(file.bytes.len())),
        _ => {}
    }
    Ok(file)
}

/// `records` has one for each entry, and `scheme` has the keys that say where the payloads are.
fn write_table(kpack: &Kpack, records: Vec<Pack<'static>>, scheme: Map, out: &mut Vec<u8>) -> Built<()> {
    let targets = Vec::from_iter(kpack.entries.iter().map(target_of));
    let keys = kpack.keys();
    let names = Vec::from_iter((0..keys.len()).map(|index| format!("{LIBRARY}#{index}")));
    let mut records = targets.iter().map(String::as_str).zip(records);
    let mut toc = Map::new();
    for (name, entries) in names.iter().zip(keys) {
        toc.push((name, Pack::Map(records.by_ref().take(entries.len()).collect())));
    }
    let served = BTreeSet::from_iter(&targets).into_iter().map(Pack::text);
    let table = vec![
        ("format_version", Pack::Integer(kpack.header_version())),
        ("group_name", Pack::text("fixture")),
        // A label, which a reader must not take for a target.
        ("gfx_arch_family", Pack::text("gfx701")),
        ("gfx_arches", Pack::Array(served.collect())),
        ("toc", Pack::Map(toc)),
    ];
    Pack::Map([table, scheme].concat()).write(out, Encoding::default())
}

fn target_of(entry: &Entry) -> String {
    entry.full_id().written_target().map(ToString::to_string).unwrap_or_default()
}

/// The marker of a split library.
pub(super) fn marker_section(is_pe: bool) -> Built<HostSection> {
    let paths = Pack::Array(vec![Pack::text(format!("../.kpack/fixture_{KPACK_PLACEHOLDER}.kpack"))]);
    let mut marker = Vec::new();
    Pack::Map(vec![("kpack_search_paths", paths), ("kernel_name", Pack::text(LIBRARY))])
        .write(&mut marker, Encoding::default())?;
    let [in_elf, in_pe] = KPACK_REF_SECTIONS;
    Ok(HostSection::new(if is_pe { in_pe } else { in_elf }, marker))
}
