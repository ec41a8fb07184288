//! The readers of containers: bundles (plain, compressed or in text), offload binaries, and archives of code objects.
//!
//! Each takes a [`Region`](super::region::Region), and gives entries and [`FormatError`]s.

pub(super) mod aks2;
pub(super) mod bundle;
pub(super) mod ccob;
pub(super) mod embedded;
pub(super) mod kpack;
pub(super) mod offload;
pub(super) mod sequence;
pub(super) mod text;

use super::error::FormatError;

/// Where the next container may start, counted from the start of this one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Next {
    /// This container ends here.
    At(u64),
    /// Its end is not known, so the next one is searched for from here. What lies between is not reported again.
    Search(u64),
}

impl Next {
    pub fn after(end: u64, is_intact: bool) -> Next {
        if is_intact { Next::At(end) } else { Next::Search(end) }
    }

    pub fn offset(self) -> u64 {
        let (Next::At(offset) | Next::Search(offset)) = self;
        offset
    }
}

/// Why nothing of a container can be read, and how to get past it.
#[derive(Debug)]
pub(super) struct ContainerError {
    pub error: FormatError,
    pub next: Next,
}
