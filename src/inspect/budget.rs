//! Keeps one file within its limits.
//!
//! A limit on the whole file, or a failed read, stops the budget for good. From then on reads give nothing and findings
//! are dropped, so parsers unwind as they do on damage and need no second kind of error.

use std::io;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::{Arc, OnceLock};

use super::Limits;
use super::memory::Memory;

/// What any file may inflate to and read, however small it is.
const INFLATION_FLOOR: u64 = 512 << 20;
const READ_FLOOR: u64 = 16 << 20;
/// Less for a member, since a wheel can have very many.
const MEMBER_READ_FLOOR: u64 = 64 << 10;

pub(super) struct Budget {
    pub limits: Limits,
    /// A package shares these two with its members.
    pub memory: Memory,
    inflated: Arc<Allowance>,
    reads: Allowance,
    entries: Allowance,
    /// How many kernels have been met.
    kernels: AtomicU64,
    /// Past so many, no more are read until the work resumes.
    kernels_before_pause: AtomicU64,
    is_paused: AtomicBool,
    stop: OnceLock<Stop>,
    /// About how far the file has been read.
    reached: AtomicU64,
}

/// Why and where reading stopped.
pub(super) struct Stop {
    pub place: u64,
    pub message: String,
    failure: Option<io::Error>,
}

/// What had been used before work that may have to be done again.
pub(super) struct Mark {
    kernels: u64,
    reads_left: u64,
}

struct Allowance(AtomicU64);

impl Allowance {
    fn take(&self, amount: u64) -> bool {
        self.0.fetch_update(Relaxed, Relaxed, |left| left.checked_sub(amount)).is_ok()
    }

    fn add(&self, amount: u64) {
        _ = self.0.fetch_update(Relaxed, Relaxed, |left| Some(left.saturating_add(amount)));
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
            inflated: Allowance(file_size.saturating_mul(limits.inflation_ratio).max(INFLATION_FLOOR).into()).into(),
            reads: Allowance(file_size.saturating_mul(limits.read_ratio).saturating_add(READ_FLOOR).into()),
            entries: Allowance(limits.entries.into()),
            kernels: 0.into(),
            kernels_before_pause: u64::MAX.into(),
            is_paused: false.into(),
            stop: OnceLock::new(),
            reached: 0.into(),
        }
    }

    /// Runs `work` on a member that counts as a file of its own, except for what it inflates.
    pub fn lend<T>(&self, member_size: u64, work: impl FnOnce(&Budget) -> T) -> T {
        let lent = Budget {
            memory: self.memory.clone(),
            inflated: self.inflated.clone(),
            reads: Allowance(
                member_size.saturating_mul(self.limits.read_ratio).saturating_add(MEMBER_READ_FLOOR).into(),
            ),
            ..Budget::new(&self.limits, member_size)
        };
        let result = work(&lent);
        if let Some(error) = lent.into_failure() {
            self.fail(0, error);
        }
        result
    }

    /// Runs `work` on the whole file beforehand. What it inflates counts only if it finds a reason not to go on.
    pub fn rehearse<T>(&self, file_size: u64, work: impl FnOnce(&Budget) -> Option<T>) -> Option<T> {
        let before = self.inflated.left();
        let reason = self.lend(file_size, work);
        if reason.is_none() {
            self.inflated.add(before.saturating_sub(self.inflated.left()));
        }
        reason
    }

    /// Allows for `size` more bytes of a stream, whose length is not known beforehand.
    pub fn extend(&self, size: u64) {
        self.inflated.add(size.saturating_mul(self.limits.inflation_ratio));
    }

    pub fn reach(&self, place: u64) {
        self.reached.store(place, Relaxed);
    }

    pub fn reached(&self) -> u64 {
        self.reached.load(Relaxed)
    }

    pub fn stopped(&self) -> Option<&Stop> {
        self.stop.get()
    }

    pub fn has_failed(&self) -> bool {
        self.stopped().is_some_and(|stop| stop.failure.is_some())
    }

    pub fn into_failure(self) -> Option<io::Error> {
        self.stop.into_inner()?.failure
    }

    pub fn fail(&self, place: u64, error: io::Error) {
        self.stop.get_or_init(|| Stop { place, message: error.to_string(), failure: Some(error) });
    }

    /// Stops unless `within` holds. Says whether work goes on.
    fn require(&self, within: bool, place: u64, message: impl FnOnce(&Limits) -> String) -> bool {
        if !within {
            self.stop.get_or_init(|| Stop { place, message: message(&self.limits), failure: None });
        }
        self.stopped().is_none()
    }

    pub fn read(&self, place: u64, bytes: u64) -> bool {
        self.require(self.reads.take(bytes), place, |limits| {
            format!(
                "its parts overlap or repeat, and reading them takes over {} times its size (--max-read-ratio)",
                limits.read_ratio
            )
        })
    }

    pub fn table(&self, place: u64, bytes: u64) -> bool {
        self.require(bytes <= self.limits.table_size, place, |limits| {
            format!("a table has {bytes} bytes, and the limit is {} (--max-table-size)", limits.table_size)
        })
    }

    pub fn entries(&self, place: u64, count: u64) -> bool {
        self.require(self.entries.take(count), place, |limits| {
            format!("there are more than {} entries, bundles and members (--max-entries)", limits.entries)
        })
    }

    pub fn has_entries_left(&self) -> bool {
        self.entries.left() > 0
    }

    pub fn kernels(&self, place: u64, count: u64) -> bool {
        let met = self.kernels.fetch_add(count, Relaxed).saturating_add(count);
        if met > self.limits.kernels {
            self.refuse_kernels(place);
        } else if met > self.kernels_before_pause.load(Relaxed) {
            self.is_paused.store(true, Relaxed);
        }
        self.stopped().is_none() && !self.is_paused()
    }

    pub fn refuse_kernels(&self, place: u64) {
        self.require(false, place, |limits| format!("there are more than {} kernels (--max-kernels)", limits.kernels));
    }

    pub fn has_too_many_kernels(&self) -> bool {
        self.kernels.load(Relaxed) > self.limits.kernels
    }

    /// Pauses the reading of kernels once there are more than so many.
    pub fn pause_past(&self, kernels: u64) -> Mark {
        self.kernels_before_pause.store(kernels, Relaxed);
        Mark { kernels: self.kernels.load(Relaxed), reads_left: self.reads.left() }
    }

    pub fn is_paused(&self) -> bool {
        self.is_paused.load(Relaxed)
    }

    /// Ends [`Budget::pause_past`]. Says whether there was a pause that work can go on from.
    pub fn resume(&self) -> bool {
        self.kernels_before_pause.store(u64::MAX, Relaxed);
        self.is_paused.swap(false, Relaxed) && self.stopped().is_none()
    }

    pub fn rewind(&self, mark: Mark) {
        self.kernels.store(mark.kernels, Relaxed);
        self.reads.add(mark.reads_left.saturating_sub(self.reads.left()));
    }

    /// Whether one stream may inflate to `size` bytes, going by what is left now.
    pub fn admits(&self, size: u64) -> bool {
        size <= self.limits.inflated_size.min(self.inflated.left())
    }

    /// Checks, without taking them, that streams which inflate to `total` bytes together are allowed.
    pub fn foresee(&self, place: u64, total: u64) -> bool {
        self.require(total <= self.inflated.left(), place, past_ratio)
    }

    /// Checks the size of one compressed bundle or member, which is kept whole.
    pub fn keep(&self, size: u64) -> Result<(), String> {
        let limit = self.limits.inflated_size;
        if size > limit {
            return Err(format!("it inflates to {size} bytes, and the limit is {limit} (--max-inflated-size)"));
        }
        Ok(())
    }

    /// Takes the inflated size of one stream, or says why it is too large. The rest of the file is not affected.
    pub fn inflate(&self, size: u64) -> Result<(), String> {
        self.keep(size)?;
        let ratio = self.limits.inflation_ratio;
        if !self.inflated.take(size) {
            return Err(format!(
                "it inflates to {size} bytes, past {ratio} times the file's size (--max-inflation-ratio)"
            ));
        }
        Ok(())
    }

    /// Takes bytes that have come out of a stream which does not state its size.
    pub fn inflate_more(&self, size: u64) -> Result<(), String> {
        if self.inflated.take(size) { Ok(()) } else { Err(past_ratio(&self.limits)) }
    }

    /// Allows for reading bytes that have been inflated.
    pub fn grow(&self, size: u64) {
        self.reads.add(size.saturating_mul(self.limits.read_ratio));
    }

    /// Checks the length of an ID.
    pub fn id(&self, length: u64) -> Result<(), String> {
        let limit = self.limits.id_length;
        if length > limit {
            Err(format!("an ID has {length} bytes, and the limit is {limit} (--max-id-length)"))
        } else {
            Ok(())
        }
    }
}

fn past_ratio(limits: &Limits) -> String {
    format!("it inflates to over {} times its size (--max-inflation-ratio)", limits.inflation_ratio)
}
