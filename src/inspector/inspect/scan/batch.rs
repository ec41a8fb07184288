//! Inspects the entries of a file in batches, on all cores if a batch is large.
//!
//! A file with too many kernels would be refused only after millions had been checked and listed. So one whose kernels
//! come too fast is first gone through for their counts alone.

use std::mem;

use super::Scan;
use crate::inspect::budget::Stopped;
use crate::inspect::entry::Entry;
use crate::inspect::inspected::Inspected;
use crate::inspect::options::{Depth, Options};
use crate::inspect::parallel;
use crate::inspect::region::Region;

/// Entries wait until they span this many bytes, so that the threads have enough work and progress is still told.
const QUEUED_BYTES: u64 = 256 << 20;
/// Entries keep inflated data alive, so they wait only until there is this much of it.
const QUEUED_INFLATED_BYTES: u64 = 16 << 20;
/// This many entries are inspected at a time, and then dropped.
const LONGEST_BATCH: usize = 4096;
/// This many kernels are read in any file without counting them first.
const UNCOUNTED_KERNELS: u64 = 100_000;

/// The entries that wait to be inspected.
#[derive(Default)]
pub(super) struct Queue<'a> {
    batches: Vec<Vec<Entry<'a>>>,
    payload_bytes: u64,
    inflated_bytes: u64,
}

impl<'a> Scan<'a> {
    pub(super) fn enqueue(&mut self, entry: Entry<'a>) {
        self.queue.payload_bytes = self.queue.payload_bytes.saturating_add(entry.payload.len());
        match self.queue.batches.last_mut() {
            Some(batch) if batch.len() < LONGEST_BATCH => batch.push(entry),
            _ => self.queue.batches.push(vec![entry]),
        }
        if self.queue.payload_bytes >= QUEUED_BYTES {
            self.inspect_queue();
        }
    }

    /// Notes that the entries of `size` inflated bytes have been added.
    pub(super) fn note_inflated(&mut self, size: u64) {
        self.queue.inflated_bytes += size;
        if self.queue.inflated_bytes >= QUEUED_INFLATED_BYTES {
            self.inspect_queue();
        }
    }

    pub(super) fn inspect_queue(&mut self) {
        for batch in mem::take(&mut self.queue).batches {
            for (entry, inspected) in batch.iter().zip(self.inspect_batch(&batch)) {
                if let Ok(inspected) = inspected {
                    self.list(entry, inspected);
                }
            }
        }
    }

    fn list(&mut self, entry: &Entry, mut inspected: Inspected) {
        self.budget.set_progress(entry.payload.place(entry.payload.len()));
        if let Some(walk) = &self.walk
            && inspected.is_selected
        {
            walk.sink.object(&walk.location, entry, &mut inspected.object);
        }
        self.listing.add(inspected, self.options);
    }

    /// An entry has no result if the budget stopped before it was done.
    fn inspect_batch(&mut self, batch: &[Entry<'a>]) -> Vec<Result<Inspected, Stopped>> {
        let may_need_counting = self.options.depth == Depth::Everything && !self.are_kernels_counted;
        let (file, first) = match (&self.file, batch.first()) {
            (Some(file), Some(first)) if may_need_counting => (file.clone(), first),
            _ => return self.inspect_each(batch),
        };
        let checkpoint = self.budget.pause_past(self.likely_kernels(&file, first.place));
        let inspected = self.inspect_each(batch);
        let has_paused = self.budget.is_paused();
        self.budget.resume();
        if !has_paused || self.budget.is_stopped() {
            return inspected;
        }
        self.are_kernels_counted = true;
        if let Some(place) = self.place_of_excess(&file) {
            self.budget.refuse_kernels(place);
            return inspected;
        }
        drop(inspected);
        self.budget.rewind(checkpoint);
        self.inspect_each(batch)
    }

    /// How many kernels may lie in front of `place` without a count: half of the limit, spread evenly over the file.
    fn likely_kernels(&self, file: &Region, place: u64) -> u64 {
        let share = u128::from(self.budget.limits.kernels / 2) * u128::from(place) / u128::from(file.len().max(1));
        UNCOUNTED_KERNELS.max(share.try_into().unwrap_or(u64::MAX))
    }

    fn inspect_each(&self, batch: &[Entry]) -> Vec<Result<Inspected, Stopped>> {
        let (options, budget) = (self.options, self.budget);
        let size = batch.iter().map(|entry| entry.payload.len()).fold(0, u64::saturating_add);
        parallel::map(batch, size, |entry| {
            budget.check_not_paused()?;
            let inspected = Inspected::new(entry, options);
            // A stop or a pause in the middle has left it incomplete.
            budget.check_not_paused()?;
            Ok(inspected)
        })
    }

    /// Where the file's kernels pass the limit, if they do.
    fn place_of_excess(&self, file: &Region) -> Option<u64> {
        let mut options = Options::default().limits(self.budget.limits);
        options.depth = Depth::KernelCounts;
        self.budget.dry_run(file.len(), |budget| {
            Scan::new(&options, budget, None).run_on_region(&file.as_file(budget));
            let stop = budget.stop()?;
            budget.has_too_many_kernels().then_some(file.place(stop.place))
        })
    }
}
