//! Work that goes to all cores if there is enough of it.

use rayon::prelude::*;

/// Work on fewer bytes is done before threads have started.
pub(super) const SMALLEST: u64 = 2 << 20;

/// The results for items that span `size` bytes together, in their order.
pub(super) fn map<T: Sync, R: Send>(items: &[T], size: u64, work: impl Fn(&T) -> R + Send + Sync) -> Vec<R> {
    if size >= SMALLEST && items.len() > 1 {
        items.par_iter().map(work).collect()
    } else {
        items.iter().map(work).collect()
    }
}
