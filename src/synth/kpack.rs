//! kpack archives, and the sections that mark a split library.

use super::msgpack::{Map, Pack};
use super::{Built, FAR, Fields, Placed, bundle};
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
        let payload = bundle::payload(&kpack.entries[index])?;
        let size = payload.bytes.len() as u64;
        sizes[index] = size + u64::from(has(KpackDefect::WrongSize, index));
        if kpack.compress {
            let mut frame = zstd::bulk::compress(&payload.bytes, 1)?;
            frame[0] ^= u8::from(has(KpackDefect::BrokenFrame, index));
            file.bytes.put(frame.len() as u64, 4);
            file.bytes.extend(frame);
            file.adopt(payload, Place::Compressed);
        } else {
            let offset = Some(file.append(payload)).filter(|_| !has(KpackDefect::PayloadPastEnd, index)).unwrap_or(FAR);
            blobs.push(Pack::Map(vec![("offset", Pack::Integer(offset)), ("size", Pack::Integer(size))]));
        }
    }
    let table_at = file.bytes.len();
    let scheme: Map = match kpack.compress {
        false => vec![("compression_scheme", Pack::text(KPACK_PLAIN)), ("blobs", Pack::Array(blobs))],
        true => vec![
            ("compression_scheme", Pack::text(KPACK_ZSTD)),
            ("zstd_offset", Pack::Integer(KPACK_HEADER_SIZE as u64)),
            ("zstd_size", Pack::Integer((table_at - KPACK_HEADER_SIZE) as u64)),
        ],
    };
    let record = |index: usize| {
        let ordinal = if has(KpackDefect::OrdinalPastEnd, index) { count } else { ordinal_of(index) };
        let [ordinal, size] = [ordinal as u64, sizes[index]].map(Pack::Integer);
        Pack::Map(vec![("type", Pack::text("hsaco")), ("ordinal", ordinal), ("original_size", size)])
    };
    write_table(kpack, record, scheme, &mut file.bytes)?;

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

/// `record` gives that of the entry with an index, and `scheme` has the keys that say where the payloads are.
fn write_table(kpack: &Kpack, record: impl Fn(usize) -> Pack<'static>, scheme: Map, out: &mut Vec<u8>) -> Built<()> {
    let target = |entry: &Entry| entry.full_id().written_target().map(ToString::to_string).unwrap_or_default();
    let (targets, keys) = (Vec::from_iter(kpack.entries.iter().map(target)), kpack.keys());
    let names = Vec::from_iter((0..keys.len()).map(|index| format!("{LIBRARY}#{index}")));
    let mut records = targets.iter().enumerate().map(|(index, target)| (target.as_str(), record(index)));
    let toc = names
        .iter()
        .zip(keys)
        .map(|(name, key)| (name.as_str(), Pack::Map(records.by_ref().take(key.len()).collect())));
    let served = std::collections::BTreeSet::from_iter(&targets).into_iter().map(Pack::text);
    let table = vec![
        ("format_version", Pack::Integer(kpack.header_version())),
        ("group_name", Pack::text("fixture")),
        // A label, which a reader must not take for a target.
        ("gfx_arch_family", Pack::text("gfx701")),
        ("gfx_arches", Pack::Array(served.collect())),
        ("toc", Pack::Map(toc.collect())),
    ];
    Pack::Map([table, scheme].concat()).write(out, Encoding::default())
}

/// The wrapper records and the marker of a library that had so many bundles.
pub(super) fn marks(bundles: usize, is_pe: bool) -> Built<[(String, Placed); 2]> {
    let (mut wrappers, mut marker) = (Vec::new(), Vec::new());
    for index in 0..bundles as u64 {
        [(WRAPPER_OF_KPACK.into(), 4), (1, 4), (0, 8), (index, 8)]
            .into_iter()
            .for_each(|(it, width)| wrappers.put(it, width));
    }
    let paths = Pack::Array(vec![Pack::text(format!("../.kpack/fixture_{KPACK_PLACEHOLDER}.kpack"))]);
    Pack::Map(vec![("kpack_search_paths", paths), ("kernel_name", Pack::text(LIBRARY))])
        .write(&mut marker, Encoding::default())?;
    Ok([
        (WRAPPER_SECTION.to_owned(), wrappers.into()),
        (KPACK_REF_SECTIONS[usize::from(is_pe)].to_owned(), marker.into()),
    ])
}
