//! The kpack archive, which holds the code that was taken out of split libraries.

use indexmap::IndexMap;
use serde::Deserialize;

use crate::inspect::entry::{Entry, EntryDamage, Label};
use crate::inspect::error::FormatError;
use crate::inspect::findings::LONGEST_CAUSE;
use crate::inspect::limits::Limit;
use crate::inspect::region::{Extent, Region};
use crate::inspect::stream::Stream;
use crate::inspect::{code, inflate};
use crate::outcome::shortened;
use crate::spec::Rule;
use crate::spec::container::{KPACK_PLAIN, KPACK_VERSION, KPACK_ZSTD};

/// Twice what the packer writes. A value of one byte can take a hundred once it is read.
const VALUES_FOR_AN_ENTRY: u64 = 32;
/// The most characters of an unknown compression scheme that go into a message.
const LONGEST_SCHEME: usize = 80;

/// The records of an archive: by key, then by target ID. Each key was a bundle before the library was split.
type Records = IndexMap<String, IndexMap<String, Record>>;

/// The table of contents, without the labels that the runtime does not read.
#[derive(Deserialize)]
struct Table {
    gfx_arches: Vec<String>,
    toc: Records,
    compression_scheme: Option<String>,
    #[serde(default)]
    blobs: Vec<Blob>,
    #[serde(default)]
    zstd_offset: u64,
    #[serde(default)]
    zstd_size: u64,
}

/// What the table says of one code object.
#[derive(Deserialize)]
pub(in crate::inspector::inspect) struct Record {
    ordinal: usize,
    #[serde(default)]
    original_size: u64,
}

#[derive(Deserialize)]
struct Blob {
    offset: u64,
    size: u64,
}

/// An archive whose table has been read.
pub(in crate::inspector::inspect) struct Kpack<'a> {
    /// The target IDs that it says it serves.
    pub targets: Vec<String>,
    pub records: Records,
    pub payloads: Payloads<'a>,
    /// Present if only the first of the zstd frames are there.
    pub frames_error: Option<FormatError>,
}

/// The payloads of an archive, which are inflated when they are asked for.
pub(in crate::inspector::inspect) struct Payloads<'a> {
    file: Region<'a>,
    /// Where the table is, which describes every entry.
    pub place: u64,
    storage: Storage<'a>,
}

/// Where the payloads are, by ordinal.
enum Storage<'a> {
    Plain(Vec<Blob>),
    Frames(Vec<Region<'a>>),
}

impl<'a> Kpack<'a> {
    pub fn read(file: &Region<'a>) -> Result<Kpack<'a>, FormatError> {
        let Some([magic_and_version, table_at]) = file.u64s(0) else {
            return Err(damaged(file.place(0), "the header of a kpack archive is cut short".to_owned()));
        };
        let version = magic_and_version >> 32;
        if version != KPACK_VERSION {
            return Err(FormatError::unknown_version(
                Rule::KpackKnownVersion,
                file.place(0),
                "a kpack archive",
                version,
            ));
        }
        let (table, place) = (read_table(&file.from(table_at))?, file.place(table_at));
        let (mut frames, mut frames_error) = (Vec::new(), None);
        let storage = match table.compression_scheme.as_deref() {
            None | Some(KPACK_PLAIN) => Storage::Plain(table.blobs),
            Some(KPACK_ZSTD) => {
                frames_error = read_frames(&file.clip(table.zstd_offset, table.zstd_size), &mut frames).err();
                Storage::Frames(frames)
            }
            Some(scheme) => {
                let scheme = shortened(scheme, LONGEST_SCHEME);
                return Err(damaged(place, format!("a kpack archive has the unknown compression scheme `{scheme}`")));
            }
        };
        let payloads = Payloads { file: file.clone(), place, storage };
        Ok(Kpack { targets: table.gfx_arches, records: table.toc, payloads, frames_error })
    }
}

fn damaged(place: u64, message: String) -> FormatError {
    FormatError::new(Rule::KpackIntact, place, message)
}

fn read_table(table: &Region) -> Result<Table, FormatError> {
    let (bytes, limits) = (table.read(0, table.len()).unwrap_or_default(), table.limits());
    let most = limits.entries.saturating_add(1).saturating_mul(VALUES_FOR_AN_ENTRY);
    if code::count_values(&bytes, most) > most {
        let how = format_args!("the kpack archive's table has over {most} values");
        return Err(limits.exceeded(Limit::Entries, how).at(table.place(0)));
    }
    rmp_serde::from_slice(&bytes).map_err(|error| {
        let cause = error.to_string();
        let message = format!("the kpack archive's table is damaged or cut off: {}", shortened(&cause, LONGEST_CAUSE));
        damaged(table.place(0), message)
    })
}

/// The zstd area is a count, and then each frame behind its length. Both numbers have 32 bits.
fn read_frames<'a>(area: &Region<'a>, frames: &mut Vec<Region<'a>>) -> Result<(), FormatError> {
    let [count] = area.u32s(0).unwrap_or([0]);
    let mut at = 4;
    for index in 0..count.min(area.limits().entries) {
        let Some(frame) = area.u32s(at).and_then(|[length]| area.slice(at + 4, length)) else {
            return Err(damaged(area.place(at), format!("the zstd area ends after {index} of {count} frames")));
        };
        at += 4 + frame.len();
        frames.push(frame);
    }
    Ok(())
}

impl<'a> Payloads<'a> {
    /// The size of the record's zstd frame, if it has one.
    pub fn frame_size(&self, record: &Record) -> Option<u64> {
        match &self.storage {
            Storage::Plain(_) => None,
            Storage::Frames(frames) => frames.get(record.ordinal).map(Region::len),
        }
    }

    /// The entry for one target of a key. A shallow reading inflates nothing.
    pub fn entry(&self, target: String, record: &Record, is_shallow: bool) -> Entry<'a> {
        let label = Label::Offload { triple: String::new(), arch: target };
        let entry = match &self.storage {
            Storage::Plain(blobs) if let Some(&Blob { offset, size }) = blobs.get(record.ordinal) => {
                Entry::within(&self.file, Extent { offset, size }, Rule::KpackIntact, label, self.place)
            }
            Storage::Frames(frames) if let Some(frame) = frames.get(record.ordinal) => {
                match inflate_frame(frame, record.original_size, is_shallow) {
                    Ok(payload) => Entry::new(label, self.place, payload),
                    Err(error) => self.lost(label, record, EntryDamage::unreadable(error.rule, error.message)),
                }
            }
            _ => {
                let message = format!("there is no payload with the ordinal {}", record.ordinal);
                self.lost(label, record, EntryDamage::unreadable(Rule::KpackIntact, message))
            }
        };
        if is_shallow { entry } else { entry.requiring_code(Rule::KpackIntact) }
    }

    /// The entry of a record whose payload cannot be had.
    fn lost(&self, label: Label, record: &Record, damage: EntryDamage) -> Entry<'a> {
        Entry {
            size: record.original_size,
            damage: Some(damage),
            ..Entry::new(label, self.place, self.file.clip(0, 0))
        }
    }
}

fn inflate_frame<'a>(frame: &Region<'a>, size: u64, is_shallow: bool) -> Result<Region<'a>, FormatError> {
    inflate::region(frame, size, is_shallow.then_some(0), Rule::KpackIntact, || Stream::zstd(frame.clone(), size))
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::inspect::testing::{bytes_of, damage, region, rule_at, u32s, u64s};

    /// A header of 16 bytes, the data, and a table in which the key `k` has one record.
    fn archive(data: &[u8], ordinal: u64, mut table: Value) -> Vec<u8> {
        table["gfx_arches"] = json!(["gfx90a"]);
        table["toc"] = json!({"k": {"gfx90a": {"ordinal": ordinal, "original_size": 3}}});
        [b"KPAK\x01\0\0\0", &u64s(&[16 + data.len() as u64])[..], data, &rmp_serde::to_vec(&table).unwrap()].concat()
    }

    fn only_entry<'a>(kpack: &Kpack<'a>, is_shallow: bool) -> Entry<'a> {
        kpack.payloads.entry("gfx90a".to_owned(), &kpack.records["k"]["gfx90a"], is_shallow)
    }

    #[test]
    fn an_ordinal_leads_to_a_blob() {
        for (ordinal, payload, rule) in [(0, &b"bc"[..], None), (1, b"", Some(Rule::KpackIntact))] {
            let bytes = archive(b"abc", ordinal, json!({"blobs": [{"offset": 17, "size": 2}]}));
            let entry = only_entry(&Kpack::read(&region(&bytes)).unwrap(), true);
            assert_eq!((entry.place, &bytes_of(&entry.payload)[..], damage(&entry)), (19, payload, rule));
        }
    }

    #[test]
    fn the_frames_in_front_of_a_missing_one_are_read() {
        let frame = zstd::encode_all(&b"abc"[..], 1).unwrap();
        let area = [u32s(&[2, frame.len() as u32]), frame].concat();
        let table = json!({"compression_scheme": "zstd-per-kernel", "zstd_offset": 16, "zstd_size": area.len()});
        let bytes = archive(&area, 0, table);
        let kpack = Kpack::read(&region(&bytes)).unwrap();
        assert_eq!(bytes_of(&only_entry(&kpack, false).payload), b"abc");
        assert_eq!(rule_at(&kpack.frames_error.unwrap()), (Rule::KpackIntact, 16 + area.len() as u64));
    }
}
