//! LLVM's offload binary, in which the strings `triple` and `arch` take the place of an entry ID.

use super::{Next, Run};
use crate::inspect::entry::{Damage, Entry, Label};
use crate::inspect::region::{Region, little_endian};
use crate::inspect::scan::Scan;
use crate::spec::Rule;
use crate::spec::container::{
    OFFLOAD_ENTRY_SIZE, OFFLOAD_HEADER_SIZE, OFFLOAD_MAGIC, OFFLOAD_NO_IMAGE, OFFLOAD_OPENMP,
};

const KEYS: [&[u8]; 2] = [b"triple\0", b"arch\0"];

/// The size of a string record. That of version 2 ends with the length of the value.
fn string_record_size(version: u64) -> Option<u64> {
    match version {
        1 => Some(16),
        2 => Some(24),
        _ => None,
    }
}

/// Whether a search has found a header, and not four bytes that happen to spell the magic.
pub(super) fn is_plausible(binary: &Region) -> bool {
    *binary.peek(0, 4) == *OFFLOAD_MAGIC && string_record_size(little_endian(&binary.peek(4, 4))).is_some()
}

/// Reads the offload binary at the start of `rest`, which reaches to the end of its container.
pub(super) fn read<'a>(scan: &mut Scan<'a>, rest: &Region<'a>, index: u64) -> Next {
    let place = rest.place(0);
    let Some([magic_and_version, size, entries_at, extent]) = rest.words(0) else {
        scan.report(Rule::OffloadInBounds, place, "the header of an offload binary is cut short");
        return Next::At(rest.len());
    };
    let version = magic_and_version >> 32;
    let Some(record_size) = string_record_size(version) else {
        scan.report_version(Rule::OffloadKnownVersion, place, "an offload binary", version);
        return Next::Search(1);
    };
    let Some(binary) = rest.slice(0, size).filter(|_| size >= OFFLOAD_HEADER_SIZE) else {
        let message = format_args!("an offload binary has a size of {size}, and {} bytes are there", rest.len());
        scan.report(Rule::OffloadInBounds, place, message);
        return Next::Search(1);
    };
    // The last field is the size of the one entry in version 1, and the number of entries in version 2.
    let (count, table_size) = match version {
        1 => (1, extent.max(OFFLOAD_ENTRY_SIZE)),
        _ => (extent, extent.saturating_mul(OFFLOAD_ENTRY_SIZE)),
    };
    if !binary.holds(entries_at, table_size) {
        scan.report(Rule::OffloadInBounds, place, "the entries of an offload binary leave it");
        return Next::Search(1);
    }
    let mut intact = scan.budget.entries(place, count);
    for at in (0..count).map(|entry| entries_at + entry * OFFLOAD_ENTRY_SIZE) {
        let Some([kinds_and_flags, strings_at, string_count, image_at, image_size]) = binary.words(at) else { break };
        if version > 1 && (kinds_and_flags >> 32) & OFFLOAD_NO_IMAGE != 0 {
            continue;
        }
        let (label, damage) = match label(&binary, strings_at, string_count, record_size) {
            Ok(label) => (label, None),
            Err((rule, message)) => (Label::None, Some(Damage { rule, message, readable: true })),
        };
        let entry = Entry::within(&binary, (image_at, image_size), Rule::OffloadInBounds, label, binary.place(at));
        intact &= entry.damage.is_none();
        let is_openmp = (kinds_and_flags >> 16) as u16 == OFFLOAD_OPENMP;
        let entry = Entry { bundle: Some(index), is_openmp, damage: entry.damage.or(damage), ..entry };
        if entry.damage.is_none() && is_plausible(&entry.payload) {
            scan.descend(entry.place, None, |scan| Run::OffloadBinaries.read_as(scan, &entry.payload, Some(index)));
        } else {
            scan.add(entry);
        }
    }
    if intact { Next::At(size) } else { Next::Search(size) }
}

fn label(binary: &Region, at: u64, count: u64, record_size: u64) -> Result<Label, (Rule, String)> {
    let leaves = || (Rule::OffloadInBounds, "the entry's strings leave the offload binary".to_owned());
    let table = binary.read(at, count.saturating_mul(record_size)).ok_or_else(leaves)?;
    let mut values = [None, None];
    for record in table.chunks_exact(record_size as usize) {
        let (key_at, value_at) = (little_endian(&record[..8]), little_endian(&record[8..16]));
        let length = match &record[16..] {
            [] => binary.find(value_at, b"\0").ok_or_else(leaves)? - value_at,
            length => little_endian(length),
        };
        if !binary.holds(key_at, 1) || !binary.holds(value_at, length) {
            return Err(leaves());
        }
        let key = binary.peek(key_at, KEYS[0].len() as u64);
        if let Some(wanted) = KEYS.iter().position(|wanted| key.starts_with(wanted)) {
            binary.budget().id(length).map_err(|message| (Rule::LimitResources, message))?;
            let value = binary.read(value_at, length).ok_or_else(leaves)?;
            values[wanted] = Some(String::from_utf8_lossy(&value).trim_end_matches('\0').to_owned());
        }
    }
    let [triple, arch] = values.map(Option::unwrap_or_default);
    Ok(Label::Offload { triple, arch })
}
