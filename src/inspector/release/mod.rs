//! What is in a release: its code objects as files, its kernels as a table, and how it differs from another build.
//!
//! A [`Release`] takes files, directories, packages and streams. Each of its three jobs reads them once, and keeps only
//! what it needs of an object while the bytes are at hand.
//!
//! | job | takes | gives |
//! |---|---|---|
//! | [`Release::extract`] | a [`Selection`] and a folder | a file for each object, listed in an [`Extraction`] |
//! | [`Release::kernels`] | a [`Query`] | a [`KernelTable`] |
//! | [`Release::snapshot`] | | a [`Snapshot`], two of which [`diff()`] compares |
//!
//! ```
//! use gfxconform::inspect::Input;
//! use gfxconform::release::{self, Policy, Query, Release, Selection};
//!
//! let release = |name: &str| Release::new([Input::Path(format!("corpus/files/{name}").into())]);
//! let (old, new) = ("bundle-v5-xnack-pair-llvm19.hipfb", "ccob2-zstd-llvm19.hipfb");
//!
//! let out = tempfile::tempdir()?;
//! let extraction = release(new).extract(&Selection::default().device("gfx1100".parse()?), out.path(), false)?;
//! assert_eq!(extraction.files[0].name, "ccob2-zstd-llvm19.hipfb.0.gfx1100.co");
//!
//! let table = release(new).kernels(&Query::default().at_most("vgpr-spills".parse()?, 0))?;
//! assert!(table.passed && table.matched == 2);
//!
//! let diff = release::diff(&release(old).snapshot()?, &release(new).snapshot()?, &Policy::default());
//! assert_eq!(diff.targets_lost, ["gfx90a:xnack+"]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod columns;
mod contents;
mod diff;
mod extract;
mod kernel_name;
mod kernel_search;
mod kernels;
mod origin;
mod reader;
mod selection;

use std::ops::ControlFlow;

pub use columns::{Column, Figures, Measure, UnknownColumn};
#[cfg(test)]
pub(crate) use diff::SnapshotFile;
#[doc(hidden)]
pub use diff::record_losses;
pub use diff::{
    ArgumentChange, Build, Criterion, Diff, FigureChange, KernelChange, Loss, PairedFiles, Policy, Snapshot,
    SnapshotError, TargetDiff, Totals, diff,
};
pub use extract::{Extracted, Extraction};
pub use kernel_name::KernelName;
pub use kernels::{KernelRow, KernelTable, Launch, Query};
pub use origin::{Origin, Problem};
pub use selection::Selection;

use crate::inspect::{Input, Limits};

/// Files, directories, packages and streams that are read as one release.
///
/// As for the [gate](crate::gate), a container image is what its layers leave, and a split library brings its archives.
pub struct Release<'r> {
    inputs: Vec<Input<'r>>,
    limits: Limits,
    progress: Box<dyn FnMut(u64, u64) -> ControlFlow<()> + 'r>,
    /// Whether the job needs what the gate says of it.
    wants_verdicts: bool,
}

impl<'r> Release<'r> {
    /// Everything under the inputs. Nothing is read yet.
    pub fn new(inputs: impl IntoIterator<Item = Input<'r>>) -> Release<'r> {
        let progress = Box::new(|_, _| ControlFlow::Continue(()));
        Release { inputs: inputs.into_iter().collect(), limits: Limits::default(), progress, wants_verdicts: false }
    }

    /// Replaces the limits.
    pub fn limits(self, limits: Limits) -> Release<'r> {
        Release { limits, ..self }
    }

    /// Tells `progress` the bytes that have been read, and their total. If it breaks, the job ends with an error.
    pub fn progress(self, progress: impl FnMut(u64, u64) -> ControlFlow<()> + 'r) -> Release<'r> {
        Release { progress: Box::new(progress), ..self }
    }
}
