//! Binary, compressed and text bundles.

use std::io::Write;

use md5::{Digest, Md5};

use super::{Built, FAR, Fields, Placed, TEXT, host, magics, object};
use crate::recipe::{
    Bundle, BundleDefect, Compression, CompressionDefect, Entry, EntryDefect, Gap, Method, Payload, Place, Text,
    TextDefect, TextQuirk,
};
use crate::spec::container::*;

const RECORD_SIZE: usize = 24;
const HEADER_SIZE: usize = BUNDLE_MAGIC.len() + 8;

/// Bundles, one after another.
pub(super) fn run(bundles: &[Bundle]) -> Built<Placed> {
    let mut run = Placed::default();
    for (index, bundle) in bundles.iter().enumerate() {
        let plain = plain(bundle)?;
        match &bundle.compress {
            Some(compression) => {
                run.bytes.extend(compressed(&plain.bytes, compression)?);
                run.adopt(plain, Place::Compressed);
            }
            None => _ = run.append(plain),
        }
        let bytes = &mut run.bytes;
        match bundle.gap.unwrap_or(if index + 1 < bundles.len() { Gap::Page } else { Gap::None }) {
            Gap::None => {}
            Gap::Eight => bytes.pad_to(8),
            Gap::Page => bytes.pad_to(PAGE),
            Gap::Pages => bytes.resize(bytes.len().next_multiple_of(PAGE as usize) + 2 * PAGE as usize, 0),
            Gap::Junk => bytes.extend(b"\0\0junk\0\0"),
            Gap::PageOfJunk => bytes.extend(vec![b'x'; PAGE as usize + 8]),
            Gap::BrokenMagic => bytes.extend([&BUNDLE_MAGIC.as_bytes()[..23], b"X", &[0; 8]].concat()),
        }
    }
    Ok(run)
}

pub(super) fn payload(entry: &Entry) -> Built<Placed> {
    Ok(Placed::payload(entry, payload_bytes(entry)?))
}

fn payload_bytes(entry: &Entry) -> Built {
    match (&entry.object, entry.payload) {
        (Some(code), _) => object::code_object(code),
        (_, Some(Payload::Bitcode)) => Ok([BITCODE_MAGIC, b"\x35\x14\0\0\x05\0\0\0\x62\x0c\x30\x24"].concat()),
        (_, Some(Payload::Spirv)) => Ok([SPIRV_MAGIC, b"\0\x04\x01\0\0\0\0\0\x01\0\0\0\0\0\0\0"].concat()),
        (_, Some(Payload::Text)) => Ok(TEXT.to_vec()),
        (_, Some(Payload::HostElf)) => Ok(host::file(&Default::default())?.bytes),
        (_, Some(Payload::Magics)) => Ok(magics()),
        (_, Some(Payload::EndsInZeros)) => Ok([b"data".as_slice(), &[0; 28]].concat()),
        (None, None) => Ok(Vec::new()),
    }
}

struct Record {
    offset: u64,
    size: u64,
    id: String,
}

fn plain(bundle: &Bundle) -> Built<Placed> {
    let record = |entry: &Entry| {
        let padding = if entry.defect == Some(EntryDefect::LongId) { "x".repeat(70_000) } else { String::new() };
        Record { offset: 0, size: 0, id: entry.full_id().to_string() + &padding }
    };
    let mut records: Vec<_> = bundle.entries.iter().map(record).collect();
    let copies = if bundle.defect == Some(BundleDefect::SharedPayload) { 5000 } else { 0 };
    let record_size = |record: &Record| RECORD_SIZE + record.id.len();
    let table_size = records.iter().map(record_size).sum::<usize>() + copies * records.last().map_or(0, record_size);

    let mut file = Placed::from(vec![0; HEADER_SIZE + table_size]);
    let mut order: Vec<_> = bundle.entries.iter().zip(&mut records).collect();
    if bundle.reversed {
        order.reverse();
    }
    for (entry, record) in order {
        let payload = payload(entry)?;
        let size = payload.bytes.len() as u64;
        let mut place = |payload: Placed| {
            file.bytes.pad_to(bundle.align.unwrap_or(8).into());
            file.append(payload)
        };
        // A record that points elsewhere leaves no orphaned bytes, which would be a second defect.
        (record.offset, record.size) = match entry.defect {
            Some(EntryDefect::OffsetPastEnd) => (FAR, size),
            Some(EntryDefect::WrappingOffset) => (PAGE.wrapping_neg(), size.min(PAGE / 2)),
            Some(EntryDefect::SizePastEnd) => (place(Placed::default()), FAR),
            Some(EntryDefect::WrappingSize) => (place(Placed::default()), u64::MAX - 15),
            Some(EntryDefect::OverlapsTable) => (BUNDLE_MAGIC.len() as u64, 16),
            _ => (place(payload), size),
        };
    }
    if let Some(index) = bundle.entries.iter().position(|entry| entry.defect == Some(EntryDefect::OverlapsNext)) {
        records[index].size = records[index + 1].offset - records[index].offset + 1;
    }

    let mut table = BUNDLE_MAGIC.as_bytes().to_vec();
    table
        .put(if bundle.defect == Some(BundleDefect::HugeCount) { 1 << 60 } else { (records.len() + copies) as u64 }, 8);
    for (index, record) in records.iter().chain(records.last().into_iter().cycle().take(copies)).enumerate() {
        let is_huge = index == 0 && bundle.defect == Some(BundleDefect::HugeIdLength);
        let id_length = if is_huge { 1 << 60 } else { record.id.len() as u64 };
        [record.offset, record.size, id_length].into_iter().for_each(|field| table.put(field, 8));
        table.extend(record.id.as_bytes());
    }
    let bytes = &mut file.bytes;
    bytes[..table.len()].copy_from_slice(&table);
    bytes.truncate(match bundle.defect {
        Some(BundleDefect::CutMagic) => BUNDLE_MAGIC.len() - 1,
        Some(BundleDefect::CutCount) => HEADER_SIZE - 4,
        Some(BundleDefect::CutRecord) => HEADER_SIZE + RECORD_SIZE - 4,
        Some(BundleDefect::CutId) => HEADER_SIZE + RECORD_SIZE + 4,
        Some(BundleDefect::CutPayload) => bytes.len() - 1,
        _ => bytes.len(),
    });
    Ok(file)
}

fn compressed(plain: &[u8], compression: &Compression) -> Built {
    use CompressionDefect::*;
    let defect = compression.defect;
    let plain = if defect == Some(NotABundle) { TEXT } else { plain };
    let mut stream = stream(plain, compression)?;
    match defect {
        Some(BrokenStream) => stream[0] ^= 0x55,
        Some(BytesAfterStream) => stream.extend(b"surplus bytes"),
        _ => {}
    }
    let version = compression.header_version();
    let (total_width, inflated_width) = ccob_size_widths(version).unwrap_or((8, 8));
    let header_size = CCOB_MAGIC.len() + 4 + total_width + inflated_width + CCOB_HASH_SIZE;
    let method = match (defect, compression.method) {
        (Some(UnknownMethod), _) => 7,
        (_, Method::Zstd) => CCOB_ZSTD,
        (_, Method::Zlib) => CCOB_ZLIB,
    };
    let total = match defect {
        Some(TotalTooLarge) => 1 << 28,
        Some(TotalTooSmall) => header_size - 1,
        _ => header_size + stream.len(),
    };
    let inflated = match defect {
        Some(InflatedTooLarge) => plain.len() as u64 + 1,
        Some(InflatedTooSmall) => plain.len() as u64 - 1,
        Some(InflatedHuge) => u64::MAX,
        _ => plain.len() as u64,
    };
    let mut hash = Md5::digest(plain);
    hash[CCOB_HASH_SIZE - 1] ^= u8::from(defect == Some(WrongHash));

    let mut bytes = CCOB_MAGIC.to_vec();
    for (value, width) in
        [(version.into(), 2), (method.into(), 2), (total as u64, total_width), (inflated, inflated_width)]
    {
        bytes.put(value, width);
    }
    bytes.extend(&hash[..CCOB_HASH_SIZE]);
    bytes.extend(&stream);
    match defect {
        Some(CutHeader) => bytes.truncate(header_size - 1),
        Some(CutStream) => bytes.truncate(header_size + stream.len() / 2),
        _ => {}
    }
    Ok(bytes)
}

fn stream(plain: &[u8], compression: &Compression) -> Built {
    if compression.method == Method::Zlib {
        // Stored blocks leave the bundle's own magic, and those of its payloads, in plain sight.
        let level = flate2::Compression::new(if compression.magics_inside { 0 } else { 1 });
        let mut encoder = flate2::write::ZlibEncoder::new(Vec::new(), level);
        encoder.write_all(plain)?;
        return Ok(encoder.finish()?);
    }
    let mut stream = zstd::bulk::compress(plain, 1)?;
    if compression.magics_inside {
        let (skippable_frame, content) = (0x184d_2a50, magics());
        stream.put(skippable_frame, 4);
        stream.put(content.len() as u64, 4);
        stream.extend(content);
    }
    Ok(stream)
}

pub(super) fn text(bundle: &Text) -> Placed {
    let has = |quirk| bundle.quirks.contains(&quirk);
    let comment = bundle.comment.as_deref().unwrap_or(TEXT_COMMENTS[0]);
    let newline = if has(TextQuirk::Crlf) { "\r\n" } else { "\n" };
    let mut file = Placed::from(Vec::from(if has(TextQuirk::ByteOrderMark) { "\u{feff}" } else { "" }));
    for (index, entry) in bundle.entries.iter().enumerate() {
        let (id, is_last) = (entry.full_id(), index + 1 == bundle.entries.len());
        let before = if index == 0 && has(TextQuirk::Trimmed) { "" } else { newline };
        file.bytes.extend(format!("{before}{comment}{TEXT_START}{id}{newline}").bytes());
        let name = ["line", "next", "last"][index % 3];
        let lines = format!("{comment} a comment{newline}int {name};{newline}");
        file.append(Placed::payload(entry, lines.repeat(if has(TextQuirk::LongText) { 3100 } else { 1 }).into()));
        let end = match bundle.defect {
            Some(TextDefect::NoFirstEnd) if index == 0 => String::new(),
            Some(TextDefect::NoLastEnd) if is_last => String::new(),
            Some(TextDefect::OtherEnd) if is_last => format!("{newline}{comment}{TEXT_END}{id}0{newline}"),
            _ => format!("{newline}{comment}{TEXT_END}{id}{newline}"),
        };
        file.bytes.extend((end + &newline.repeat(if has(TextQuirk::BlankLines) { 2 } else { 0 })).bytes());
    }
    if has(TextQuirk::Trimmed) {
        file.bytes.truncate(file.bytes.trim_ascii_end().len());
    }
    file
}
