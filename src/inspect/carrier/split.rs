//! The marks of a split library, whose code has moved to kpack archives.

use serde::Deserialize;

use crate::inspect::region::{Region, little_endian};
use crate::inspect::scan::Scan;
use crate::spec::Rule;
use crate::spec::container::{WRAPPER_OF_BUNDLE, WRAPPER_OF_KPACK};

/// The size of a wrapper record, and where it has its index.
const WRAPPER_SIZE: usize = 24;
const INDEX: std::ops::Range<usize> = 16..20;
/// The runtime reads no more of the marker.
const LONGEST_MARKER: u64 = 64 << 10;
/// The splitter writes one or two, and each is tried with every spelling of every device.
const MOST_SEARCH_PATHS: usize = 64;

/// Where the runtime looks for a split library's code.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(not(feature = "gate"), allow(dead_code))]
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

/// Reads the marker and the wrapper records. Says whether the library still registers a bundle of its own.
pub(super) fn read(scan: &mut Scan, marker: &Region, wrappers: Option<&Region>) -> bool {
    let records = wrappers.and_then(|wrappers| wrappers.read(0, wrappers.len())).unwrap_or_default();
    let with_magic =
        |magic: u32| records.chunks_exact(WRAPPER_SIZE).filter(move |it| it.starts_with(&magic.to_le_bytes()));
    let place = marker.place(0);
    match rmp_serde::from_slice::<Split>(&marker.peek(0, LONGEST_MARKER)) {
        Ok(split) if split.search_paths.is_empty() => {
            scan.report(Rule::KpackIntact, place, "the marker of a split library has no search path");
        }
        Ok(split) if split.search_paths.len() > MOST_SEARCH_PATHS => {
            let message = format_args!("a split library has over {MOST_SEARCH_PATHS} search paths");
            scan.report(Rule::LimitResources, place, message);
        }
        Ok(mut split) => {
            split.indexes = with_magic(WRAPPER_OF_KPACK).map(|record| little_endian(&record[INDEX])).collect();
            if records.is_empty() {
                // Without the records only the first index is certain.
                split.indexes.push(0);
            }
            let paths = split.search_paths.join(", ");
            scan.report(Rule::KpackSplit, place, format_args!("it is a split library, whose code is in {paths:.400}"));
            if scan.budget.entries(place, split.indexes.len() as u64) {
                scan.traits.split = Some(split);
            }
        }
        Err(error) => {
            let message = format_args!("the marker of a split library is damaged: {:.200}", error.to_string());
            scan.report(Rule::KpackIntact, place, message);
        }
    }
    with_magic(WRAPPER_OF_BUNDLE).next().is_some()
}
