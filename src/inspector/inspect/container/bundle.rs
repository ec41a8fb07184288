//! The binary bundle: a magic, a count, and a table with a record for each entry.

use crate::inspect::entry::{Entry, EntryDamage, Label};
use crate::inspect::error::FormatError;
use crate::inspect::limits::Limit;
use crate::inspect::region::{Extent, Region};
use crate::spec::Rule;
use crate::spec::container::BUNDLE_MAGIC;

const COUNT_AT: u64 = BUNDLE_MAGIC.len() as u64;
const TABLE_AT: u64 = COUNT_AT + 8;
/// The size of a record without its ID.
const RECORD_SIZE: u64 = 24;
/// An offload kind and its hyphen are shorter.
const LONGEST_KIND: u64 = 16;

/// One record of the table. Its offsets count from the start of the bundle.
#[derive(Debug)]
pub(in crate::inspector::inspect) struct BundleRecord {
    /// Where the record itself starts.
    pub at: u64,
    offset: u64,
    size: u64,
    pub id_length: u64,
}

impl BundleRecord {
    fn read(bundle: &Region, at: u64) -> Option<BundleRecord> {
        let [offset, size, id_length] = bundle.u64s(at)?;
        bundle.holds(at + RECORD_SIZE, id_length).then_some(BundleRecord { at, offset, size, id_length })
    }

    fn end(&self) -> u64 {
        self.at + RECORD_SIZE + self.id_length
    }

    fn is_zeros(&self) -> bool {
        [self.offset, self.size, self.id_length] == [0; 3]
    }

    /// An entry without bytes may have any offset, and one that leaves the container has its own finding.
    fn has_bytes_in(&self, bundle: &Region) -> bool {
        self.size > 0 && bundle.holds(self.offset, self.size)
    }
}

pub(in crate::inspector::inspect) fn has_magic(bundle: &Region) -> bool {
    bundle.starts_with(BUNDLE_MAGIC.as_bytes())
}

/// Whether a search has found a whole bundle, and not a magic in some payload or stream.
pub(super) fn is_plausible(bundle: &Region) -> bool {
    end_of_sound_table(bundle).is_some()
}

/// Where the table ends, if each record has an ID and a payload inside the bundle.
pub(super) fn end_of_sound_table(bundle: &Region) -> Option<u64> {
    if !has_magic(bundle) {
        return None;
    }
    let [count] = bundle.u64s(COUNT_AT)?;
    let mut at = TABLE_AT;
    for _ in 0..count {
        let record = BundleRecord::read(bundle, at)?;
        if record.id_length == 0 || !bundle.holds(record.offset, record.size) {
            return None;
        }
        at = record.end();
    }
    Some(at)
}

/// Whether ordinary data starts with a bundle. The magic and zeros, as a string constant has them, are none.
pub(super) fn is_embedded(bundle: &Region) -> bool {
    if bundle.u64s(COUNT_AT) == Some([0]) || !is_plausible(bundle) {
        return false;
    }
    let Some(first) = BundleRecord::read(bundle, TABLE_AT) else { return false };
    bundle.read(TABLE_AT + RECORD_SIZE, first.id_length.min(LONGEST_KIND)).is_some_and(|id| id.contains(&b'-'))
}

/// An iterator over the records of a table. It ends after an error.
pub(in crate::inspector::inspect) struct BundleTable<'r, 'a> {
    bundle: &'r Region<'a>,
    /// What the header says.
    count: u64,
    read: u64,
    at: u64,
    /// The least offset of a payload so far.
    first_payload: u64,
}

impl<'r, 'a> BundleTable<'r, 'a> {
    /// Reads the header at the start of `bundle`, which reaches to the end of its container.
    pub fn read(bundle: &'r Region<'a>) -> Result<Self, FormatError> {
        let Some([count]) = bundle.u64s(COUNT_AT) else {
            let message = "the bundle's header is cut short";
            return Err(FormatError::new(Rule::BundleTableInBounds, bundle.place(COUNT_AT), message));
        };
        Ok(BundleTable { bundle, count, read: 0, at: TABLE_AT, first_payload: u64::MAX })
    }

    /// Refuses a count that could be true and is past the limit. The records can be read all the same, since this may be
    /// one damaged count in a large library.
    pub fn check_count(&self) -> Result<(), FormatError> {
        let (count, limits) = (self.count, self.bundle.limits());
        if count > limits.entries && count <= self.room() {
            let how = format_args!("a bundle has {count} entries, and the limit is {}", limits.entries);
            return Err(limits.exceeded(Limit::Entries, how).at(self.bundle.place(COUNT_AT)));
        }
        Ok(())
    }

    /// How many records the container has room for.
    fn room(&self) -> u64 {
        (self.bundle.len() - TABLE_AT) / RECORD_SIZE
    }

    /// Where the count is wrong, the table ends with its padding or its first payload.
    fn is_past_end(&self, record: &BundleRecord) -> bool {
        let is_count_doubtful = self.count > self.room().min(self.bundle.limits().entries);
        record.is_zeros() || is_count_doubtful && record.end() > self.first_payload
    }
}

impl Iterator for BundleTable<'_, '_> {
    type Item = Result<BundleRecord, FormatError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.read == self.count {
            return None;
        }
        let Some(record) = BundleRecord::read(self.bundle, self.at).filter(|record| !self.is_past_end(record)) else {
            let message = format!("the bundle's table ends after {} of {} entries", self.read, self.count);
            self.read = self.count;
            return Some(Err(FormatError::new(Rule::BundleTableInBounds, self.bundle.place(self.at), message)));
        };
        if record.size > 0 {
            self.first_payload = self.first_payload.min(record.offset);
        }
        self.read += 1;
        self.at = record.end();
        Some(Ok(record))
    }
}

/// The entries that the records of a table describe. Whether a payload overlaps another depends on all of them.
pub(in crate::inspector::inspect) struct BundleEntries<'r, 'a> {
    bundle: &'r Region<'a>,
    records: std::slice::Iter<'r, BundleRecord>,
    table_end: u64,
    /// The offsets of the payloads, sorted.
    starts: Vec<u64>,
    end: u64,
}

impl<'r, 'a> BundleEntries<'r, 'a> {
    pub fn new(bundle: &'r Region<'a>, records: &'r [BundleRecord]) -> Self {
        let table_end = records.last().map_or(TABLE_AT.min(bundle.len()), BundleRecord::end);
        let (mut starts, mut end) = (Vec::new(), table_end);
        for record in records.iter().filter(|record| record.has_bytes_in(bundle)) {
            starts.push(record.offset);
            end = end.max(record.offset + record.size);
        }
        starts.sort_unstable();
        BundleEntries { bundle, records: records.iter(), table_end, starts, end }
    }

    /// Where the bundle ends. It does not state its size, so this is the end of its table or of its last payload.
    pub fn end(&self) -> u64 {
        self.end
    }

    /// Whether a payload starts in the table or runs into another.
    fn overlap(&self, record: &BundleRecord) -> Option<EntryDamage> {
        let own = self.starts.partition_point(|&start| start < record.offset);
        let message = if record.offset < self.table_end {
            "the payload starts inside the entry table".to_owned()
        } else {
            let next = self.starts.get(own + 1).filter(|&&next| next < record.offset + record.size)?;
            format!("the payload runs into the one at offset {next} of the bundle")
        };
        Some(EntryDamage::readable(Rule::BundleNoOverlap, message))
    }
}

impl<'a> Iterator for BundleEntries<'_, 'a> {
    type Item = Entry<'a>;

    fn next(&mut self) -> Option<Entry<'a>> {
        let (bundle, record) = (self.bundle, self.records.next()?);
        let id = bundle.read(record.at + RECORD_SIZE, record.id_length)?;
        let label = Label::Id(String::from_utf8_lossy(&id).into_owned());
        let extent = Extent { offset: record.offset, size: record.size };
        let mut entry = Entry::within(bundle, extent, Rule::BundleEntryInBounds, label, bundle.place(record.at));
        entry.table_size = self.table_end;
        if record.has_bytes_in(bundle) {
            entry.damage = self.overlap(record);
        }
        Some(entry)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::inspect::testing::{bytes_of, damage, region, rule_at, u64s};

    /// A header of 32 bytes, two records of 26 with the IDs `a-` and `b-`, and 6 bytes of payloads from offset 84.
    fn bundle(count: u64, first: [u64; 2], second: [u64; 2]) -> Vec<u8> {
        let record = |[offset, size]: [u64; 2], id: &[u8]| [&u64s(&[offset, size, 2]), id].concat();
        [BUNDLE_MAGIC.as_bytes(), &u64s(&[count]), &record(first, b"a-"), &record(second, b"b-"), b"onetwo"].concat()
    }

    fn records(bundle: &Region) -> Vec<BundleRecord> {
        BundleTable::read(bundle).unwrap().map(Result::unwrap).collect()
    }

    #[test]
    fn each_record_gives_an_id_and_a_payload() {
        let bytes = [bundle(2, [87, 3], [84, 3]), vec![0; 9]].concat();
        let bundle = region(&bytes);
        let records = records(&bundle);
        let entries = BundleEntries::new(&bundle, &records);
        assert_eq!(entries.end(), 90);
        let found = Vec::from_iter(entries.map(|entry| (entry.place, bytes_of(&entry.payload), entry.label)));
        let id = |text: &str| Label::Id(text.to_owned());
        assert_eq!(found, [(32, b"two".to_vec(), id("a-")), (58, b"one".to_vec(), id("b-"))]);
    }

    #[test]
    fn a_payload_in_the_wrong_place_damages_its_entry_alone() {
        for (first, rule) in
            [([84, 4], Rule::BundleNoOverlap), ([80, 2], Rule::BundleNoOverlap), ([84, 7], Rule::BundleEntryInBounds)]
        {
            let bytes = bundle(2, first, [87, 3]);
            let bundle = region(&bytes);
            let found = Vec::from_iter(BundleEntries::new(&bundle, &records(&bundle)).map(|entry| damage(&entry)));
            assert_eq!(found, [Some(rule), None], "{first:?}");
        }
    }

    #[test]
    fn a_table_that_ends_early_gives_its_records_and_one_error() {
        let bytes = bundle(3, [84, 3], [87, 3]);
        let found = Vec::from_iter(BundleTable::read(&region(&bytes)).unwrap());
        let [Ok(_), Ok(_), Err(error)] = &found[..] else { panic!("{found:?}") };
        assert_eq!(rule_at(error), (Rule::BundleTableInBounds, 84));
        assert_eq!(rule_at(&BundleTable::read(&region(&bytes[..31])).err().unwrap()), (Rule::BundleTableInBounds, 24));
    }
}
