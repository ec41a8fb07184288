//! The in-tree inspector: from bytes to an [`Outcome`], or a [`walk`] through packages and directories.
//!
//! ```
//! use gfxconform::inspect::{self, Options};
//! use gfxconform::outcome::Verdict;
//!
//! let options = Options::default().device("gfx90a:xnack-".parse()?);
//! let outcome = inspect::file("corpus/files/bundle-v5-xnack-pair-llvm19.hipfb".as_ref(), &options)?;
//! let best = outcome.objects.iter().find(|object| matches!(&object.load, Some(load) if load.verdict == Verdict::Best));
//! assert_eq!(best.unwrap().declared.bundle.as_deref(), Some("gfx90a:xnack-"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// The readers in `package`, `carrier` and `container` each know one format, and give items and errors. `scan`
// drives them and gathers entries. `inspected` then makes an object of each entry: `code` reads its payload, and
// `reconcile` compares its declarations.

mod answer;
mod budget;
mod carrier;
mod code;
mod codec;
mod composition;
mod container;
mod elf;
mod entry;
mod error;
mod findings;
mod format;
mod gzip;
mod inflate;
mod inspected;
mod limits;
mod load;
mod location;
mod lookup;
mod memory;
mod options;
mod package;
mod parallel;
mod reconcile;
mod region;
mod scan;
mod stored;
mod stream;
mod tensile;
#[cfg(test)]
mod testing;
mod walk;

use std::path::Path;
use std::{fs, io};

pub use answer::{Answer, answer, hello};
pub use limits::Limits;
#[cfg(feature = "release")]
pub(crate) use load::verdicts;
pub use location::{FileLocation, Location};
pub use options::Options;
pub use walk::{File, Found, Input, Piece, Visitor, walk};
#[cfg(feature = "cli")]
pub(crate) use {answer::answer_request, answer::answer_within, limits::Limit};
#[cfg(feature = "gate")]
pub(crate) use {
    carrier::split::Split, load::Candidate, load::Loading, location::nested_name, location::resolve, scan::Traits,
    tensile::Catalog, tensile::Reference, tensile::Referent,
};

use crate::outcome::Outcome;
use budget::Budget;
use region::Data;
use scan::{Scan, Scanned};

/// Inspects bytes in memory. A package gives one outcome, whose objects name their members.
pub fn bytes(bytes: &[u8], options: &Options) -> Outcome {
    scan_bytes(bytes, options).outcome
}

fn scan_bytes(bytes: &[u8], options: &Options) -> Scanned {
    let budget = Budget::new(&options.limits, bytes.len() as u64);
    Scan::new(options, &budget, None).run_on_data(Data::Borrowed(bytes), bytes.len() as u64)
}

/// Inspects a file. Of its device code it reads only headers and notes, unless the options are [full](Options::full).
///
/// # Errors
///
/// If it is not a regular file, cannot be read, or shrinks meanwhile. Damage is no error: it is in the outcome.
pub fn file(path: &Path, options: &Options) -> io::Result<Outcome> {
    Ok(scan_file(path, options)?.outcome)
}

/// As [`file`], with how the file is built.
#[cfg(feature = "cli")]
pub(crate) fn reading(path: &Path, options: Options) -> io::Result<crate::outcome::Reading> {
    Ok(scan_file(path, &options.with_anatomy())?.into_reading())
}

fn scan_file(path: &Path, options: &Options) -> io::Result<Scanned> {
    let (file, size) = open(path)?;
    let budget = Budget::new(&options.limits, size);
    let scanned = Scan::new(options, &budget, None).run_on_data(Data::File(file), size);
    budget.into_failure().map_or(Ok(scanned), Err)
}

/// The file and its size.
fn open(path: &Path) -> io::Result<(fs::File, u64)> {
    // Opening a pipe would wait for its writer.
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::new(io::ErrorKind::InvalidInput, "not a regular file"));
    }
    let file = fs::File::open(path)?;
    let size = file.metadata()?.len();
    Ok((file, size))
}
