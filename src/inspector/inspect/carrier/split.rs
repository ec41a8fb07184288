//! The marks of a split library, whose code has moved to kpack archives.

use std::borrow::Cow;

use serde::Deserialize;

use crate::inspect::error::FormatError;
use crate::inspect::findings::LONGEST_CAUSE;
use crate::inspect::limits::OverLimit;
use crate::inspect::region::{Region, little_endian};
use crate::outcome::shortened;
use crate::spec::Rule;
use crate::spec::container::{WRAPPER_ALIGN, WRAPPER_OF_BUNDLE, WRAPPER_OF_KPACK, WRAPPER_SIZE};

/// Where a wrapper record has its index.
const INDEX: std::ops::Range<usize> = 16..20;
/// The runtime reads no more of the marker.
const LONGEST_MARKER: u64 = 64 << 10;
/// The splitter writes one or two, and each is tried with every spelling of every device.
const MOST_SEARCH_PATHS: usize = 64;

/// Where the runtime looks for a split library's code.
#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Split {
    /// Relative to the library's folder.
    #[serde(rename = "kpack_search_paths")]
    pub search_paths: Vec<String>,
    /// With `#` and an index, it is a key of an archive.
    pub kernel_name: String,
    /// One for each bundle that has moved.
    #[serde(skip)]
    pub indexes: Vec<u64>,
}

/// The records by which a library registers its bundles with the runtime.
#[derive(Default)]
pub(in crate::inspector::inspect) struct Wrappers<'r>(Cow<'r, [u8]>);

impl<'r> Wrappers<'r> {
    pub fn read(section: &'r Region) -> Wrappers<'r> {
        Wrappers(section.read(0, section.len()).unwrap_or_default())
    }

    /// Whether the library still registers a bundle of its own.
    pub fn has_bundle(&self) -> bool {
        self.with_magic(WRAPPER_OF_BUNDLE).next().is_some()
    }

    fn moved_indexes(&self) -> Vec<u64> {
        if self.0.is_empty() {
            // Without the records only the first index is certain.
            return vec![0];
        }
        self.with_magic(WRAPPER_OF_KPACK).map(|record| little_endian(&record[INDEX])).collect()
    }

    fn with_magic(&self, magic: u32) -> impl Iterator<Item = &[u8]> {
        self.records().filter(move |record| record.starts_with(&magic.to_le_bytes()))
    }

    /// A sanitizer pads each record, so the next is found by its magic.
    fn records(&self) -> impl Iterator<Item = &[u8]> {
        let mut rest = &*self.0;
        std::iter::from_fn(move || {
            let magics = [WRAPPER_OF_BUNDLE, WRAPPER_OF_KPACK].map(u32::to_le_bytes);
            let skipped = rest.chunks(WRAPPER_ALIGN).position(|word| magics.iter().any(|it| word.starts_with(it)))?;
            let record;
            (record, rest) = rest[skipped * WRAPPER_ALIGN..].split_at_checked(WRAPPER_SIZE)?;
            Some(record)
        })
    }
}

impl Split {
    /// Reads the marker section, which is a MessagePack map.
    pub(in crate::inspector::inspect) fn read(marker: &Region, wrappers: &Wrappers) -> Result<Split, FormatError> {
        let place = marker.place(0);
        let split: Split = rmp_serde::from_slice(&marker.peek(0, LONGEST_MARKER)).map_err(|error| {
            let cause = error.to_string();
            let message = format!("the marker of a split library is damaged: {}", shortened(&cause, LONGEST_CAUSE));
            FormatError::new(Rule::KpackIntact, place, message)
        })?;
        if split.search_paths.is_empty() {
            return Err(FormatError::new(Rule::KpackIntact, place, "the marker of a split library has no search path"));
        }
        if split.search_paths.len() > MOST_SEARCH_PATHS {
            return Err(OverLimit(format!("a split library has over {MOST_SEARCH_PATHS} search paths")).at(place));
        }
        Ok(Split { indexes: wrappers.moved_indexes(), ..split })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::inspect::testing::{region, u32s};

    fn marker(paths: &[u8]) -> Vec<u8> {
        [b"\x82\xabkernel_name\xa1k\xb2kpack_search_paths", paths].concat()
    }

    #[test]
    fn the_wrappers_say_which_bundles_have_moved() {
        let records = [b"HIPK", &u32s(&[1, 0, 0, 7, 0])[..], b"FPIH", &u32s(&[1, 0, 0, 0, 0])].concat();
        let (section, marker) = (region(&records), marker(b"\x91\xa1p"));
        let wrappers = Wrappers::read(&section);
        let split = Split::read(&region(&marker), &wrappers).unwrap();
        assert_eq!((split.search_paths, split.indexes, wrappers.has_bundle()), (vec!["p".to_owned()], vec![7], true));
        assert_eq!(Split::read(&region(&marker), &Wrappers::default()).unwrap().indexes, [0]);
    }

    #[test]
    fn padded_wrappers_are_all_found() {
        let records = [3, 4].map(|index| [b"HIPK", &u32s(&[1, 0, 0, index, 0])[..], &[0; 40]].concat()).concat();
        assert_eq!(Wrappers::read(&region(&records)).moved_indexes(), [3, 4]);
    }

    #[test]
    fn a_marker_that_is_cut_or_has_no_path_is_damage() {
        for paths in [b"\x90", b"\x91"] {
            assert_eq!(Split::read(&region(&marker(paths)), &Wrappers::default()).unwrap_err().rule, Rule::KpackIntact);
        }
    }
}
