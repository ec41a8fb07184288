//! The binary bundle: a magic, a count, and a record for each entry.

use super::Next;
use crate::inspect::entry::{Damage, Entry, Label};
use crate::inspect::region::Region;
use crate::inspect::scan::Scan;
use crate::spec::Rule;
use crate::spec::container::BUNDLE_MAGIC;

const COUNT: u64 = BUNDLE_MAGIC.len() as u64;
const TABLE: u64 = COUNT + 8;
/// A record without its ID.
const RECORD: u64 = 24;
/// An offload kind and its hyphen are shorter.
const KIND: u64 = 16;

struct Record {
    at: u64,
    offset: u64,
    size: u64,
    id_length: u64,
}

impl Record {
    fn read(bundle: &Region, at: u64) -> Option<Record> {
        let [offset, size, id_length] = bundle.words(at)?;
        bundle.holds(at + RECORD, id_length).then_some(Record { at, offset, size, id_length })
    }

    fn end(&self) -> u64 {
        self.at + RECORD + self.id_length
    }
}

/// Whether a search has found a whole bundle, and not a magic in some payload or stream.
pub(super) fn is_plausible(bundle: &Region) -> bool {
    end_of_sound_table(bundle).is_some()
}

/// Where the table ends, if each record has an ID and a payload inside the bundle.
pub(super) fn end_of_sound_table(bundle: &Region) -> Option<u64> {
    let has_magic = *bundle.peek(0, COUNT) == *BUNDLE_MAGIC.as_bytes();
    let [count] = has_magic.then(|| bundle.words(COUNT))??;
    (0..count).try_fold(TABLE, |at, _| {
        Record::read(bundle, at).filter(|it| it.id_length > 0 && bundle.holds(it.offset, it.size)).map(|it| it.end())
    })
}

/// Whether ordinary data starts with a bundle. The magic and zeros, as a string constant has them, are none.
pub(super) fn is_embedded(bundle: &Region) -> bool {
    let has_kind =
        |first: Record| bundle.read(TABLE + RECORD, first.id_length.min(KIND)).is_some_and(|id| id.contains(&b'-'));
    bundle.words(COUNT) != Some([0]) && is_plausible(bundle) && Record::read(bundle, TABLE).is_some_and(has_kind)
}

/// Reads the bundle at the start of `bundle`, which reaches to the end of its container.
pub(super) fn read<'a>(scan: &mut Scan<'a>, bundle: &Region<'a>, index: u64) -> Next {
    let (records, mut intact) = table(scan, bundle);
    let table_end = records.last().map_or(TABLE.min(bundle.len()), Record::end);

    // An entry without bytes may have any offset, and one that leaves the container has its own finding.
    let has_bytes = |record: &Record| record.size > 0 && bundle.holds(record.offset, record.size);
    let mut starts: Vec<_> = records.iter().filter(|it| has_bytes(it)).map(|it| it.offset).collect();
    starts.sort_unstable();

    let mut end = table_end;
    for record in &records {
        let Some(id) = bundle.read(record.at + RECORD, record.id_length) else { break };
        let label = Label::Id(String::from_utf8_lossy(&id).into_owned());
        let range = (record.offset, record.size);
        let mut entry = Entry::within(bundle, range, Rule::BundleEntryInBounds, label, bundle.place(record.at));
        intact &= entry.damage.is_none();
        if has_bytes(record) {
            end = end.max(record.offset + record.size);
            entry.damage = overlap(record, table_end, &starts);
            intact &= entry.damage.is_none();
        }
        scan.add(Entry { bundle: Some(index), table_size: table_end, ..entry });
    }
    if intact { Next::At(end) } else { Next::Search(end) }
}

/// The records that can be read, and whether they are all.
fn table(scan: &mut Scan, bundle: &Region) -> (Vec<Record>, bool) {
    let mut records = Vec::new();
    let Some([count]) = bundle.words(COUNT) else {
        scan.report(Rule::BundleTableInBounds, bundle.place(COUNT), "the bundle's header is cut short");
        return (records, false);
    };
    let (room, limit) = ((bundle.len() - TABLE) / RECORD, scan.budget.limits.entries);
    // This may be one damaged count in a large library, so it does not stop the whole file.
    if count > limit && count <= room {
        let message = format_args!("a bundle has {count} entries, and the limit is {limit} (--max-entries)");
        scan.report(Rule::LimitResources, bundle.place(COUNT), message);
    }
    let (mut at, mut first_payload) = (TABLE, u64::MAX);
    while (records.len() as u64) < count {
        // Where the count is wrong, the table ends with its padding or its first payload.
        let believable = |record: &Record| {
            let is_padding = [record.offset, record.size, record.id_length] == [0; 3];
            let in_payload = count > room.min(limit) && record.end() > first_payload;
            !is_padding && !in_payload && scan.budget.entries(bundle.place(at), 1)
        };
        let Some(record) = Record::read(bundle, at).filter(believable) else {
            let message = format_args!("the bundle's table ends after {} of {count} entries", records.len());
            scan.report(Rule::BundleTableInBounds, bundle.place(at), message);
            return (records, false);
        };
        if let Err(message) = scan.budget.id(record.id_length) {
            scan.report(Rule::LimitResources, bundle.place(at), message);
            return (records, false);
        }
        if record.size > 0 {
            first_payload = first_payload.min(record.offset);
        }
        at = record.end();
        records.push(record);
    }
    (records, true)
}

/// Whether a payload starts in the table or runs into another. `starts` is sorted, and includes its own.
fn overlap(record: &Record, table_end: u64, starts: &[u64]) -> Option<Damage> {
    let next = starts.get(starts.partition_point(|&start| start < record.offset) + 1);
    let message = match next.filter(|&&next| next < record.offset + record.size) {
        _ if record.offset < table_end => "the payload starts inside the entry table".to_owned(),
        Some(next) => format!("the payload runs into the one at offset {next} of the bundle"),
        None => return None,
    };
    Some(Damage { rule: Rule::BundleNoOverlap, message, readable: true })
}
