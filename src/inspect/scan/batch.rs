//! Reads a batch of entries, on all cores if it is large.
//!
//! A file with too many kernels would be refused only after millions had been checked and listed. So one whose kernels
//! come too fast is first gone through for their counts alone.

use super::Scan;
use crate::inspect::entry::{Entry, Inspected};
use crate::inspect::options::Depth;
use crate::inspect::region::Region;
use crate::inspect::{Options, carrier, parallel};

/// So many kernels are read in any file without counting them first.
const UNCOUNTED_KERNELS: u64 = 100_000;

impl<'a> Scan<'a> {
    /// An entry has no result if the budget stopped before it was done.
    pub(super) fn inspect_batch(&mut self, batch: &[Entry<'a>]) -> Vec<Option<Inspected>> {
        let file = self.file.clone().filter(|_| self.options.depth == Depth::Everything && !self.are_kernels_counted);
        let Some((file, first)) = file.zip(batch.first()) else { return self.inspect_each(batch) };

        // Half of the limit, spread evenly over the file.
        let share =
            u128::from(self.budget.limits.kernels / 2) * u128::from(first.place) / u128::from(file.len().max(1));
        let mark = self.budget.pause_past(UNCOUNTED_KERNELS.max(share.try_into().unwrap_or(u64::MAX)));
        let inspected = self.inspect_each(batch);
        if !self.budget.resume() {
            return inspected;
        }
        self.are_kernels_counted = true;
        if let Some(place) = self.place_of_excess(&file) {
            self.budget.refuse_kernels(place);
            return inspected;
        }
        drop(inspected);
        self.budget.rewind(mark);
        self.inspect_each(batch)
    }

    fn inspect_each(&self, batch: &[Entry]) -> Vec<Option<Inspected>> {
        let (options, budget) = (self.options, self.budget);
        let going = || budget.stopped().is_none() && !budget.is_paused();
        let read = |entry: &Entry| going().then(|| entry.inspect(options)).filter(|_| going());
        let size = batch.iter().map(|entry| entry.payload.len()).fold(0, u64::saturating_add);
        parallel::map(batch, size, read)
    }

    /// Where the file's kernels pass the limit, if they do.
    fn place_of_excess(&self, file: &Region) -> Option<u64> {
        let mut options = Options::default().limits(self.budget.limits);
        options.depth = Depth::KernelCounts;
        self.budget.rehearse(file.len(), |budget| {
            let mut scan = Scan::new(&options, budget, None);
            carrier::read(&mut scan, &file.as_file(budget));
            scan.read_waiting();
            budget.stopped().filter(|_| budget.has_too_many_kernels()).map(|stop| file.place(stop.place))
        })
    }
}
