//! The in-tree inspector: from bytes to an [`Outcome`], or a [`walk`] through packages and directories.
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

// A walk through packages, carriers and containers collects entries in a `Scan`. Each entry is then read on its own:
// its payload by `code`, its declarations by `reconcile`.

mod answer;
mod budget;
mod carrier;
mod code;
mod codec;
mod composition;
mod container;
mod elf;
mod entry;
mod findings;
mod format;
mod gzip;
mod inflate;
mod load;
mod memory;
mod options;
mod package;
mod parallel;
mod reconcile;
mod region;
mod scan;
mod stored;
mod stream;
mod walk;

use std::path::Path;
use std::{fs, io};

pub use answer::{Answer, answer, answer_request, hello};
#[cfg(feature = "release")]
pub(crate) use load::verdicts;
pub use options::{Limits, Options};
pub use walk::{File, FileLocation, Found, Input, Location, Visitor, walk};
#[cfg(feature = "gate")]
pub(crate) use {carrier::Split, load::Candidate, load::Loading, walk::nested_name, walk::resolve};

use crate::outcome::Outcome;
use budget::Budget;
use region::{Data, Region};
use scan::Scan;

/// Inspects bytes in memory. A package gives one outcome, whose objects name their members.
pub fn bytes(bytes: &[u8], options: &Options) -> Outcome {
    let budget = Budget::new(&options.limits, bytes.len() as u64);
    whole(Data::Borrowed(bytes), bytes.len() as u64, &budget, options)
}

/// Inspects a file. Of its device code it reads only headers and notes, unless the options are [full](Options::full).
///
/// # Errors
///
/// If it is not a regular file, cannot be read, or shrinks meanwhile. Damage is no error: it is in the outcome.
pub fn file(path: &Path, options: &Options) -> io::Result<Outcome> {
    let (file, size) = open(path)?;
    let budget = Budget::new(&options.limits, size);
    let outcome = whole(Data::File(file), size, &budget, options);
    budget.into_failure().map_or(Ok(outcome), Err)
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

fn whole<'a>(data: Data<'a>, size: u64, budget: &'a Budget, options: &'a Options) -> Outcome {
    let mut scan = Scan::new(options, budget, None);
    carrier::read(&mut scan, &Region::new(data, size, budget, None));
    scan.finish().outcome
}
