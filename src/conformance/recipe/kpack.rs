//! The kpack archive, which holds the code of split libraries.

use std::collections::HashSet;

use super::shorthand;
use super::{Entry, TargetId};
use crate::outcome::words;
use crate::spec::container::KPACK_VERSION;

record! {
    /// A kpack archive.
    pub struct Kpack {
        /// Its code objects, in table order. A processor that repeats starts the next key.
        #[serde(deserialize_with = "shorthand::list::<_, TargetId, Entry, _>")]
        #[cfg_attr(test, schemars(with = "Vec<shorthand::Either<TargetId, Entry>>"))]
        pub entries: Vec<Entry>,
        /// How many more entries stand before the last: each of its sort, small, and for another processor.
        pub more_entries: u32,
        /// Whether each payload is a zstd frame.
        pub compress: bool,
        /// Whether the ordinals run against the table order.
        pub reversed: bool,
        /// 1 by default. Another is written with the same layout.
        pub version: Option<u32>,
        /// Damage.
        pub defect: Option<KpackDefect>,
    }
}

words! {
    /// Damage to a kpack archive. That of an entry applies to the last.
    pub enum KpackDefect {
        /// The file ends inside the header.
        CutHeader,
        /// The file ends inside the table.
        CutTable,
        /// The table lies past the end.
        TablePastEnd,
        /// The ordinal names no payload.
        OrdinalPastEnd,
        /// Not compressed: the payload lies past the end.
        PayloadPastEnd,
        /// Compressed: `original_size` is one too large.
        WrongSize,
        /// Compressed: the frame's first byte is altered.
        BrokenFrame,
    }
}

impl Kpack {
    pub(crate) fn header_version(&self) -> u64 {
        self.version.map_or(KPACK_VERSION, u64::from)
    }

    /// The entries of each key.
    pub(crate) fn keys(&self) -> Vec<&[Entry]> {
        let processor = |entry: &Entry| entry.full_id().target.map(|target| target.processor);
        let (mut keys, mut start, mut seen) = (Vec::new(), 0, HashSet::new());
        for (index, entry) in self.entries.iter().enumerate() {
            if !seen.insert(processor(entry)) {
                keys.push(&self.entries[start..index]);
                (start, seen) = (index, HashSet::from([processor(entry)]));
            }
        }
        if start < self.entries.len() {
            keys.push(&self.entries[start..]);
        }
        keys
    }
}
