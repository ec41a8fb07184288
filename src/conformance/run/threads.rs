//! The threads on which cases are put to an inspector.

use std::num::NonZeroUsize;
use std::{io, thread};

use rayon::ThreadPoolBuilder;

use crate::adapter;

/// How many cases to ask at once: as many as were asked for, or one for each core.
pub(super) fn job_count(asked: Option<NonZeroUsize>) -> usize {
    match asked.or(thread::available_parallelism().ok()) {
        Some(count) => count.get(),
        None => 1,
    }
}

/// Calls `work` on each of `count` threads at once, with that thread's number.
///
/// The threads mostly wait for an inspector's process, so they get a pool of their own: the global one has only one for
/// each core.
pub(super) fn on_threads<R: Send>(count: usize, work: impl Fn(usize) -> R + Sync) -> Result<Vec<R>, adapter::Error> {
    // rayon takes zero to mean one for each core.
    if count == 0 {
        return Ok(Vec::new());
    }
    match ThreadPoolBuilder::new().num_threads(count).build() {
        Ok(pool) => Ok(pool.broadcast(|thread| work(thread.index()))),
        Err(error) => Err(adapter::Error::Io(io::Error::other(error))),
    }
}
