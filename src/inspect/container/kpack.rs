//! The kpack archive, which holds the code that was taken out of split libraries.

use indexmap::IndexMap;
use serde::Deserialize;

use crate::inspect::entry::{Damage, Entry, Label};
use crate::inspect::inflate;
use crate::inspect::region::Region;
use crate::inspect::scan::Scan;
use crate::inspect::stream::{Codec, Stream};
use crate::inspect::{Options, code, codec};
use crate::spec::Rule;
use crate::spec::container::{KPACK_PLAIN, KPACK_VERSION, KPACK_ZSTD};

/// Twice what the packer writes. A value of one byte can take a hundred once it is read.
const VALUES_FOR_AN_ENTRY: u64 = 32;

/// The table of contents, without the labels that the runtime does not read.
#[derive(Deserialize)]
struct Table {
    gfx_arches: Vec<String>,
    /// By key, then by target ID.
    toc: IndexMap<String, IndexMap<String, Record>>,
    compression_scheme: Option<String>,
    #[serde(default)]
    blobs: Vec<Blob>,
    #[serde(default)]
    zstd_offset: u64,
    #[serde(default)]
    zstd_size: u64,
}

#[derive(Deserialize)]
struct Record {
    ordinal: usize,
    #[serde(default)]
    original_size: u64,
}

#[derive(Clone, Copy, Deserialize)]
struct Blob {
    offset: u64,
    size: u64,
}

/// Where the payloads are, by ordinal.
enum Payloads<'a> {
    Plain(Vec<Blob>),
    Frames(Vec<Region<'a>>),
}

pub(in crate::inspect) fn read<'a>(scan: &mut Scan<'a>, file: &Region<'a>) {
    scan.holds_container = true;
    let Some([magic_and_version, table_at]) = file.words(0) else {
        return scan.report(Rule::KpackIntact, file.place(0), "the header of a kpack archive is cut short");
    };
    let version = magic_and_version >> 32;
    if version != KPACK_VERSION {
        return scan.report_version(Rule::KpackKnownVersion, file.place(0), "a kpack archive", version);
    }
    let place = file.place(table_at);
    let Some(bytes) = file.read(table_at, file.len().saturating_sub(table_at)) else { return };
    let most = scan.budget.limits.entries.saturating_add(1).saturating_mul(VALUES_FOR_AN_ENTRY);
    if code::count_values(&bytes, most) > most {
        let message = format_args!("the kpack archive's table has over {most} values (--max-entries)");
        return scan.report(Rule::LimitResources, place, message);
    }
    let table: Table = match rmp_serde::from_slice(&bytes) {
        Ok(table) => table,
        Err(error) => {
            let message = format_args!("the kpack archive's table is damaged or cut off: {:.200}", error.to_string());
            return scan.report(Rule::KpackIntact, place, message);
        }
    };
    let payloads = match table.compression_scheme.as_deref() {
        None | Some(KPACK_PLAIN) => Payloads::Plain(table.blobs),
        Some(KPACK_ZSTD) => Payloads::Frames(frames(scan, &file.clip(table.zstd_offset, table.zstd_size))),
        Some(scheme) => {
            let message = format_args!("a kpack archive has the unknown compression scheme `{scheme:.80}`");
            return scan.report(Rule::KpackIntact, place, message);
        }
    };
    scan.traits.kpack_targets = Some(table.gfx_arches);
    // Each key was a bundle before the library was split.
    for (key, records) in table.toc {
        let bundle = Some(scan.next_bundle(place));
        for (target, record) in records {
            if let Err(message) = scan.budget.id(target.len() as u64) {
                scan.report(Rule::LimitResources, place, message);
            } else if scan.budget.entries(place, 1) {
                let label = Label::Offload { triple: String::new(), arch: target };
                let entry = Entry { bundle, ..payloads.entry(file, &record, label, place, scan.options) };
                let (context, inflated) = match payloads.frame(&record) {
                    Some(frame) => (scan.next_stream(frame.len()), entry.payload.len()),
                    None => (scan.context.clone(), 0),
                };
                let add = |scan: &mut Scan<'a>| scan.add(entry.needing_code(Rule::KpackIntact, scan.options));
                scan.within(context, |scan| scan.descend(place, Some(key.as_bytes()), add));
                scan.inflated(inflated);
            }
        }
    }
}

/// The frames of the zstd area, as far as their lengths lead.
fn frames<'a>(scan: &mut Scan, area: &Region<'a>) -> Vec<Region<'a>> {
    let (mut frames, mut at) = (Vec::new(), 4);
    let [count] = area.half_words(0).unwrap_or([0]);
    while (frames.len() as u64) < count.min(scan.budget.limits.entries) {
        let Some(frame) = area.half_words(at).and_then(|[length]| area.slice(at + 4, length)) else {
            let message = format_args!("the zstd area ends after {} of {count} frames", frames.len());
            scan.report(Rule::KpackIntact, area.place(at), message);
            break;
        };
        at += 4 + frame.len();
        frames.push(frame);
    }
    frames
}

impl<'a> Payloads<'a> {
    fn frame(&self, record: &Record) -> Option<&Region<'a>> {
        if let Payloads::Frames(frames) = self { frames.get(record.ordinal) } else { None }
    }

    fn entry(&self, file: &Region<'a>, record: &Record, label: Label, place: u64, options: &Options) -> Entry<'a> {
        let missing = || (Rule::KpackIntact, format!("there is no payload with the ordinal {}", record.ordinal));
        let payload = match self {
            Payloads::Plain(blobs) => match blobs.get(record.ordinal) {
                Some(blob) => return Entry::within(file, (blob.offset, blob.size), Rule::KpackIntact, label, place),
                None => Err(missing()),
            },
            Payloads::Frames(_) => {
                self.frame(record).ok_or_else(missing).and_then(|frame| inflate(frame, record.original_size, options))
            }
        };
        match payload {
            Ok(payload) => Entry::new(None, label, place, payload),
            Err((rule, message)) => Entry {
                size: record.original_size,
                damage: Some(Damage { rule, message, readable: false }),
                ..Entry::new(None, label, place, file.clip(0, 0))
            },
        }
    }
}

fn inflate<'a>(frame: &Region<'a>, size: u64, options: &Options) -> Result<Region<'a>, (Rule, String)> {
    inflate::region(frame, size, options.is_shallow().then_some(0), Rule::KpackIntact, |limits| {
        Ok(Stream::new(Codec::Zstd(codec::zstd_decoder(limits)?), frame.clone(), size))
    })
}
