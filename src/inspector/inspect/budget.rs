//! Keeps one file within its limits.
//!
//! A limit on the whole file, or a failed read, stops the budget for good. From then on reads give nothing and the scan
//! drops all errors, so a reader unwinds as it does on damage and needs no second kind of error.

use std::fmt::Display;
use std::io;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::{Arc, OnceLock};

use super::limits::{Limit, Limits, OverLimit};
use super::memory::Memory;

/// What any file may inflate to and read, however small it is.
const INFLATION_FLOOR: u64 = 512 << 20;
const READ_FLOOR: u64 = 16 << 20;
/// A member gets less, since a wheel can have very many.
const MEMBER_READ_FLOOR: u64 = 64 << 10;

/// What one file has left of its limits. All threads that read the file share it.
pub(super) struct Budget {
    pub limits: Limits,
    /// A package shares these two with its members.
    pub memory: Memory,
    inflated: Arc<Allowance>,
    reads: Allowance,
    entries: Allowance,
    /// How many kernels have been met.
    kernels: AtomicU64,
    /// Past this many kernels, no more are read until the work resumes.
    kernels_before_pause: AtomicU64,
    is_paused: AtomicBool,
    stop: OnceLock<Stop>,
    /// About how far the file has been read.
    progress: AtomicU64,
}

/// The work on a file is to end. Whoever ends it keeps the reason: see [`Budget::stop`].
#[derive(Debug, thiserror::Error)]
#[error("reading has stopped")]
pub(super) struct Stopped;

impl From<Stopped> for io::Error {
    fn from(stopped: Stopped) -> io::Error {
        io::Error::other(stopped)
    }
}

/// Why and where reading stopped.
pub(super) struct Stop {
    pub place: u64,
    pub message: String,
    /// Present if the cause is a failed read, and not a limit.
    failure: Option<io::Error>,
}

/// What had been used before work that may have to be done again.
pub(super) struct Checkpoint {
    kernels: u64,
    reads_left: u64,
}

/// How many bytes or entries are left.
struct Allowance(AtomicU64);

/// An allowance has less than was asked for.
struct Exhausted;

impl Allowance {
    fn new(amount: u64) -> Allowance {
        Allowance(AtomicU64::new(amount))
    }

    fn take(&self, amount: u64) -> Result<(), Exhausted> {
        match self.0.fetch_update(Relaxed, Relaxed, |left| left.checked_sub(amount)) {
            Ok(_) => Ok(()),
            Err(_) => Err(Exhausted),
        }
    }

    fn add(&self, amount: u64) {
        self.0.update(Relaxed, Relaxed, |left| left.saturating_add(amount));
    }

    fn left(&self) -> u64 {
        self.0.load(Relaxed)
    }
}

impl Budget {
    pub fn new(limits: &Limits, file_size: u64) -> Budget {
        Budget {
            limits: *limits,
            memory: Memory::default(),
            inflated: Arc::new(Allowance::new(file_size.saturating_mul(limits.inflation_ratio).max(INFLATION_FLOOR))),
            reads: Allowance::new(file_size.saturating_mul(limits.read_ratio).saturating_add(READ_FLOOR)),
            entries: Allowance::new(limits.entries),
            kernels: AtomicU64::new(0),
            kernels_before_pause: AtomicU64::new(u64::MAX),
            is_paused: AtomicBool::new(false),
            stop: OnceLock::new(),
            progress: AtomicU64::new(0),
        }
    }

    /// Runs `work` with the budget of a member, which counts as a file of its own except for what it inflates.
    pub fn for_member<T>(&self, member_size: u64, work: impl FnOnce(&Budget) -> T) -> T {
        let reads = member_size.saturating_mul(self.limits.read_ratio).saturating_add(MEMBER_READ_FLOOR);
        let own = Budget {
            memory: self.memory.clone(),
            inflated: self.inflated.clone(),
            reads: Allowance::new(reads),
            ..Budget::new(&self.limits, member_size)
        };
        let result = work(&own);
        if let Some(error) = own.into_failure() {
            self.fail(0, error);
        }
        result
    }

    /// Runs `work` on the whole file beforehand. What it inflates counts only if it finds a reason not to go on.
    pub fn dry_run<T>(&self, file_size: u64, work: impl FnOnce(&Budget) -> Option<T>) -> Option<T> {
        let before = self.inflated.left();
        let reason = self.for_member(file_size, work);
        if reason.is_none() {
            self.inflated.add(before.saturating_sub(self.inflated.left()));
        }
        reason
    }

    pub fn set_progress(&self, place: u64) {
        self.progress.store(place, Relaxed);
    }

    pub fn progress(&self) -> u64 {
        self.progress.load(Relaxed)
    }
}

/// Stopping.
impl Budget {
    /// Why reading has stopped, if it has. Only the first reason is kept.
    pub fn stop(&self) -> Option<&Stop> {
        self.stop.get()
    }

    pub fn is_stopped(&self) -> bool {
        self.stop().is_some()
    }

    pub fn check_running(&self) -> Result<(), Stopped> {
        if self.is_stopped() { Err(Stopped) } else { Ok(()) }
    }

    /// Stops because the input, or a temporary file, cannot be used.
    pub fn fail(&self, place: u64, error: io::Error) {
        self.stop.get_or_init(|| Stop { place, message: error.to_string(), failure: Some(error) });
    }

    pub fn has_failed(&self) -> bool {
        self.stop().is_some_and(|stop| stop.failure.is_some())
    }

    pub fn into_failure(self) -> Option<io::Error> {
        self.stop.into_inner()?.failure
    }

    #[cold]
    fn stop_at_limit(&self, place: u64, limit: Limit, how: impl Display) -> Stopped {
        self.stop.get_or_init(|| Stop { place, message: self.limits.exceeded(limit, how).0, failure: None });
        Stopped
    }
}

/// Reads and entries.
impl Budget {
    pub fn charge_read(&self, place: u64, bytes: u64) -> Result<(), Stopped> {
        if self.reads.take(bytes).is_err() {
            let ratio = self.limits.read_ratio;
            let how = format_args!("its parts overlap or repeat, and reading them takes over {ratio} times its size");
            return Err(self.stop_at_limit(place, Limit::ReadRatio, how));
        }
        self.check_running()
    }

    /// Allows for reading bytes that have been inflated.
    pub fn allow_reading(&self, inflated_size: u64) {
        self.reads.add(inflated_size.saturating_mul(self.limits.read_ratio));
    }

    pub fn check_table_size(&self, place: u64, bytes: u64) -> Result<(), Stopped> {
        let limit = self.limits.table_size;
        if bytes > limit {
            let how = format_args!("a table has {bytes} bytes, and the limit is {limit}");
            return Err(self.stop_at_limit(place, Limit::TableSize, how));
        }
        self.check_running()
    }

    pub fn charge_entries(&self, place: u64, count: u64) -> Result<(), Stopped> {
        if self.entries.take(count).is_err() {
            let how = format_args!("there are more than {} entries, bundles and members", self.limits.entries);
            return Err(self.stop_at_limit(place, Limit::Entries, how));
        }
        self.check_running()
    }

    pub fn has_entries_left(&self) -> bool {
        self.entries.left() > 0
    }
}

/// Kernels.
impl Budget {
    /// This also fails during a pause: see [`Budget::pause_past`].
    pub fn charge_kernels(&self, place: u64, count: u64) -> Result<(), Stopped> {
        let met = self.kernels.fetch_add(count, Relaxed).saturating_add(count);
        if met > self.limits.kernels {
            return Err(self.refuse_kernels(place));
        }
        if met > self.kernels_before_pause.load(Relaxed) {
            self.is_paused.store(true, Relaxed);
        }
        self.check_not_paused()
    }

    /// Fails during a pause, and after a stop.
    pub fn check_not_paused(&self) -> Result<(), Stopped> {
        if self.is_paused() { Err(Stopped) } else { self.check_running() }
    }

    /// Stops because the kernels pass their limit at `place`.
    pub fn refuse_kernels(&self, place: u64) -> Stopped {
        self.stop_at_limit(place, Limit::Kernels, format_args!("there are more than {} kernels", self.limits.kernels))
    }

    pub fn has_too_many_kernels(&self) -> bool {
        self.kernels.load(Relaxed) > self.limits.kernels
    }

    /// Pauses the reading of kernels once there are more than `kernels`, until [`Budget::resume`].
    pub fn pause_past(&self, kernels: u64) -> Checkpoint {
        self.kernels_before_pause.store(kernels, Relaxed);
        Checkpoint { kernels: self.kernels.load(Relaxed), reads_left: self.reads.left() }
    }

    pub fn is_paused(&self) -> bool {
        self.is_paused.load(Relaxed)
    }

    pub fn resume(&self) {
        self.kernels_before_pause.store(u64::MAX, Relaxed);
        self.is_paused.store(false, Relaxed);
    }

    /// Gives back the kernels and reads that have been charged since the checkpoint.
    pub fn rewind(&self, checkpoint: Checkpoint) {
        self.kernels.store(checkpoint.kernels, Relaxed);
        self.reads.add(checkpoint.reads_left.saturating_sub(self.reads.left()));
    }
}

/// Inflation.
impl Budget {
    /// Allows for inflating `size` more bytes of an input whose length is not known beforehand.
    pub fn allow_inflating(&self, size: u64) {
        self.inflated.add(size.saturating_mul(self.limits.inflation_ratio));
    }

    /// Whether one stream may inflate to `size` bytes, going by what is left now.
    pub fn can_inflate(&self, size: u64) -> bool {
        size <= self.limits.inflated_size.min(self.inflated.left())
    }

    /// Checks the sizes that the headers of many streams state, so that a bomb in many parts is refused before any part
    /// is inflated. Nothing is charged.
    pub fn check_stated_sizes(&self, place: u64, sizes: impl Iterator<Item = u64>) -> Result<(), Stopped> {
        // A stream that is too large by itself is refused alone, when it is reached.
        let total = sizes.filter(|&size| self.can_inflate(size)).fold(0, u64::saturating_add);
        if total > self.inflated.left() {
            return Err(self.stop_at_limit(place, Limit::InflationRatio, self.past_ratio()));
        }
        self.check_running()
    }

    /// Charges the size that the header of one stream states.
    pub fn charge_stream(&self, size: u64) -> Result<(), OverLimit> {
        self.limits.check_inflated_size(size)?;
        if self.inflated.take(size).is_err() {
            let ratio = self.limits.inflation_ratio;
            let how = format_args!("it inflates to {size} bytes, past {ratio} times the file's size");
            return Err(self.limits.exceeded(Limit::InflationRatio, how));
        }
        Ok(())
    }

    /// Charges bytes that have come out of a stream which does not state its size.
    pub fn charge_inflated(&self, size: u64) -> Result<(), OverLimit> {
        self.inflated.take(size).map_err(|Exhausted| self.limits.exceeded(Limit::InflationRatio, self.past_ratio()))
    }

    fn past_ratio(&self) -> String {
        format!("it inflates to over {} times its size", self.limits.inflation_ratio)
    }
}
