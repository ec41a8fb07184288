//! The parts of an input that could each be a file of their own, for handing to another inspector.

use std::io::Read;

use crate::inspect::budget::Budget;
use crate::inspect::location::Location;
use crate::inspect::region::Region;
use crate::inspect::scan::Scan;
use crate::inspect::{Limits, Options};
use crate::outcome::{Claims, Reading};

/// A file, a member, a section, a bundle or a code object, while its bytes are at hand.
#[doc(hidden)]
pub struct Piece<'p> {
    pub(crate) location: Location<'p>,
    /// A reader opens its format if it makes one of these claims.
    pub(crate) format: Claims,
    pub(in crate::inspector::inspect) bytes: &'p Region<'p>,
}

impl Piece<'_> {
    pub(crate) fn size(&self) -> u64 {
        self.bytes.len()
    }

    pub(crate) fn reader(&self) -> impl Read {
        self.bytes.uncharged_cursor()
    }

    /// Checks it as a file of its own, and lists no kernels. Past `most_kernels` it stops, and is over the limit.
    pub(crate) fn survey(&self, most_kernels: u64) -> Reading {
        let limits = Limits { kernels: most_kernels.min(self.bytes.limits().kernels), ..*self.bytes.limits() };
        let (options, budget) = (Options::default().kernels(false).limits(limits), Budget::new(&limits, self.size()));
        Scan::new(&options.with_anatomy(), &budget, None).run_on_region(&self.bytes.as_file(&budget)).into_reading()
    }
}
