//! The in-tree inspector: from bytes to an [`Outcome`].
//!
//! ```
//! use gfxconform::inspect::{self, Options};
//! use gfxconform::outcome::Verdict;
//!
//! let options = Options::default().device("gfx90a:xnack-".parse()?);
//! let outcome = inspect::file("corpus/files/bundle-v5-xnack-pair-llvm19.hipfb".as_ref(), &options)?;
//! let best = outcome.objects.iter().find(|object| object.load.as_ref().is_some_and(|it| it.verdict == Verdict::Best));
//! assert_eq!(best.unwrap().declared.bundle.as_deref(), Some("gfx90a:xnack-"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// A walk through carriers and containers collects entries in a `Scan`. Each entry is then read on its own: its payload
// by `code`, its declarations by `reconcile`.

mod budget;
mod carrier;
mod code;
mod composition;
mod container;
mod elf;
mod entry;
mod findings;
mod inflate;
mod load;
mod options;
mod reconcile;
mod region;
mod scan;

use std::fs::{self, File};
use std::io;
use std::path::Path;

#[cfg(feature = "cli")]
pub(crate) use load::Candidate;
pub use options::{Limits, Options};
pub(crate) use scan::{Observer, Report};

use crate::outcome::Outcome;
use budget::Budget;
use region::{Data, Region};
use scan::Scan;

/// Inspects bytes in memory. A wheel gives one outcome, whose objects name their members.
pub fn bytes(bytes: &[u8], options: &Options) -> Outcome {
    let budget = Budget::new(&options.limits, bytes.len() as u64);
    walk(Data::Memory(bytes.into()), bytes.len() as u64, &budget, options, None).outcome
}

/// Inspects a file, reading only its headers and notes unless the options are [full](Options::full).
///
/// # Errors
///
/// If it is not a regular file, cannot be read, or shrinks meanwhile. Damage is no error: it is in the outcome.
pub fn file(path: &Path, options: &Options) -> io::Result<Outcome> {
    observed(path, options, None).map(|report| report.outcome)
}

/// As [`file`]. An observer follows the progress, and may take each member of a wheel as a file of its own.
pub(crate) fn observed(path: &Path, options: &Options, observer: Option<&dyn Observer>) -> io::Result<Report> {
    // Opening a pipe would wait for its writer.
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::new(io::ErrorKind::InvalidInput, "not a regular file"));
    }
    let file = File::open(path)?;
    let size = file.metadata()?.len();
    let budget = Budget::new(&options.limits, size);
    let report = walk(Data::File(file), size, &budget, options, observer);
    budget.into_failure().map_or(Ok(report), Err)
}

fn walk<'a>(
    data: Data<'a>,
    size: u64,
    budget: &'a Budget,
    options: &'a Options,
    observer: Option<&'a dyn Observer>,
) -> Report {
    let mut scan = Scan::new(options, budget, observer);
    carrier::read(&mut scan, &Region::new(data, size, budget, None));
    scan.finish()
}
