//! Binary bundles.

use super::compressed::compressed;
use super::payload::payload;
use super::{Append, Built, FAR, Placed};
use crate::recipe::{Bundle, BundleDefect, Entry, EntryDefect, Gap, Place};
use crate::spec::container::{BUNDLE_MAGIC, PAGE};

const RECORD_SIZE: usize = 24;
const HEADER_SIZE: usize = BUNDLE_MAGIC.len() + 8;
const LONG_ID_PADDING: usize = 70_000;
/// How many more entries point at a shared payload.
const SHARING_ENTRIES: usize = 5000;
const HUGE: u64 = 1 << 60;

/// Bundles, one after another.
pub(super) fn concatenated(bundles: &[Bundle]) -> Built<Placed> {
    Ok(with_starts(bundles)?.0)
}

/// As [`concatenated`], with the offset of each.
pub(super) fn with_starts(bundles: &[Bundle]) -> Built<(Placed, Vec<u64>)> {
    let (mut file, mut starts) = (Placed::default(), Vec::new());
    for (index, bundle) in bundles.iter().enumerate() {
        starts.push(file.bytes.len() as u64);
        let plain = plain(bundle)?;
        if let Some(compression) = &bundle.compress {
            file.bytes.extend(compressed(&plain.bytes, compression)?);
            file.adopt(plain, Place::Compressed);
        } else {
            file.append(plain);
        }
        let usual_gap = if index + 1 < bundles.len() { Gap::Page } else { Gap::None };
        add_gap(&mut file.bytes, bundle.gap.unwrap_or(usual_gap));
    }
    Ok((file, starts))
}

fn add_gap(bytes: &mut Vec<u8>, gap: Gap) {
    match gap {
        Gap::None => {}
        Gap::Eight => bytes.pad_to(8),
        Gap::Page => bytes.pad_to(PAGE),
        Gap::Pages => bytes.resize(bytes.len().next_multiple_of(PAGE as usize) + 2 * PAGE as usize, 0),
        Gap::Junk => bytes.extend(b"\0\0junk\0\0"),
        Gap::PageOfJunk => bytes.extend(vec![b'x'; PAGE as usize + 8]),
        Gap::BrokenMagic => bytes.extend([&BUNDLE_MAGIC.as_bytes()[..23], b"X", &[0; 8]].concat()),
    }
}

/// One record of a bundle's table.
struct TableEntry {
    offset: u64,
    size: u64,
    id: String,
}

impl TableEntry {
    fn unplaced(entry: &Entry) -> TableEntry {
        let mut id = entry.full_id().to_string();
        if let Some(repeat) = &entry.repeat {
            id = repeat.applied_to(&id);
        }
        if entry.defect == Some(EntryDefect::LongId) {
            id += &"x".repeat(LONG_ID_PADDING);
        }
        TableEntry { offset: 0, size: 0, id }
    }

    /// Appends the entry's payload to the bundle, and records where it is, or where its defect says that it is.
    fn place(&mut self, entry: &Entry, file: &mut Placed, align: u64) -> Built<()> {
        let payload = payload(entry)?;
        let size = payload.bytes.len() as u64;
        // A record that points elsewhere leaves no orphaned bytes, which would be a second defect.
        (self.offset, self.size) = match entry.defect {
            Some(EntryDefect::OffsetPastEnd) => (FAR, size),
            Some(EntryDefect::WrappingOffset) => (PAGE.wrapping_neg(), size.min(PAGE / 2)),
            Some(EntryDefect::SizePastEnd) => (file.append_aligned(Placed::default(), align), FAR),
            Some(EntryDefect::WrappingSize) => (file.append_aligned(Placed::default(), align), u64::MAX - 15),
            Some(EntryDefect::OverlapsTable) => (BUNDLE_MAGIC.len() as u64, 16),
            _ => (file.append_aligned(payload, align), size),
        };
        Ok(())
    }
}

fn plain(bundle: &Bundle) -> Built<Placed> {
    let mut records: Vec<_> = bundle.entries.iter().map(TableEntry::unplaced).collect();
    let table_size: usize = with_copies(&records, bundle).map(|record| RECORD_SIZE + record.id.len()).sum();
    let mut file = Placed::from(vec![0; HEADER_SIZE + table_size]);
    let mut order: Vec<_> = bundle.entries.iter().zip(&mut records).collect();
    if bundle.reversed {
        order.reverse();
    }
    for (entry, record) in order {
        record.place(entry, &mut file, bundle.align.unwrap_or(8).into())?;
    }
    if let Some(index) = bundle.entries.iter().position(|entry| entry.defect == Some(EntryDefect::OverlapsNext)) {
        records[index].size = records[index + 1].offset - records[index].offset + 1;
    }

    let table = table(&records, bundle);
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

/// The records, then the copies of the last that share its payload.
fn with_copies<'a>(records: &'a [TableEntry], bundle: &Bundle) -> impl Iterator<Item = &'a TableEntry> {
    let copies = if bundle.defect == Some(BundleDefect::SharedPayload) { SHARING_ENTRIES } else { 0 };
    records.iter().chain(records.last().into_iter().cycle().take(copies))
}

fn table(records: &[TableEntry], bundle: &Bundle) -> Vec<u8> {
    let mut table = BUNDLE_MAGIC.as_bytes().to_vec();
    let count = with_copies(records, bundle).count() as u64;
    table.put(if bundle.defect == Some(BundleDefect::HugeCount) { HUGE } else { count }, 8);
    for (index, record) in with_copies(records, bundle).enumerate() {
        let is_huge = index == 0 && bundle.defect == Some(BundleDefect::HugeIdLength);
        table.put(record.offset, 8);
        table.put(record.size, 8);
        table.put(if is_huge { HUGE } else { record.id.len() as u64 }, 8);
        table.extend(record.id.as_bytes());
    }
    table
}
