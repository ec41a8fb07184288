//! Memory for inflated data. A file and all that lies inside it share one allowance, however deep they nest.

use std::ops::{Deref, DerefMut};
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use crate::os;

/// What does not fit goes to a temporary file.
const ALLOWANCE: u64 = 128 << 20;
/// The most for one member or compressed bundle.
const LARGEST: u64 = 64 << 20;
/// Work that is done ahead of the scan leaves room for the scan's own.
const AHEAD_ALLOWANCE: u64 = ALLOWANCE - LARGEST;
/// So much always fits, so that small data needs no temporary folder. Only a batch of it is kept at a time.
const SMALL: u64 = 1 << 20;
/// Faulting in small pages takes a tenth of the time of inflating into them.
const HUGE_PAGE: usize = 2 << 20;

/// How much of the allowance is leased. Its clones share it.
#[derive(Clone, Default)]
pub(super) struct Memory(Arc<AtomicU64>);

/// A part of the allowance, which returns when this is dropped.
pub(super) struct Lease {
    memory: Memory,
    size: u64,
}

impl Memory {
    /// Room for `size` bytes, if they fit.
    pub fn lease(&self, size: u64) -> Option<Lease> {
        self.lease_within(size, if size <= SMALL { u64::MAX } else { ALLOWANCE })
    }

    /// Room for data that is not needed yet.
    pub fn lease_ahead(&self, size: u64) -> Option<Lease> {
        self.lease_within(size, AHEAD_ALLOWANCE)
    }

    /// The most that one lease can have now.
    pub fn room(&self) -> u64 {
        ALLOWANCE.saturating_sub(self.0.load(Relaxed)).clamp(SMALL, LARGEST)
    }

    fn lease_within(&self, size: u64, allowance: u64) -> Option<Lease> {
        let with_size = |leased: u64| leased.checked_add(size).filter(|total| *total <= allowance && size <= LARGEST);
        self.0.fetch_update(Relaxed, Relaxed, with_size).ok()?;
        Some(Lease { memory: self.clone(), size })
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        self.memory.0.fetch_sub(self.size, Relaxed);
    }
}

/// Bytes that count against the allowance.
pub(super) struct Buffer {
    bytes: Box<dyn DerefMut<Target = [u8]> + Send + Sync>,
    size: usize,
    _lease: Option<Lease>,
}

impl Buffer {
    /// As many zeros as the lease is for.
    pub fn to_fill(lease: Lease) -> Buffer {
        let size = lease.size as usize;
        let pages = (size >= HUGE_PAGE).then(|| os::file::huge_pages(size.next_multiple_of(HUGE_PAGE)));
        match pages {
            Some(Ok(pages)) => Buffer { bytes: Box::new(pages), size, _lease: Some(lease) },
            _ => Buffer { bytes: Box::new(vec![0; size]), size, _lease: Some(lease) },
        }
    }

    /// Bytes that are already there, and for which there was [`Memory::room`].
    pub fn adopt(bytes: Vec<u8>, memory: &Memory) -> Buffer {
        let size = bytes.len();
        Buffer { bytes: Box::new(bytes), size, _lease: memory.lease(size as u64) }
    }
}

impl Deref for Buffer {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.bytes[..self.size]
    }
}

impl DerefMut for Buffer {
    fn deref_mut(&mut self) -> &mut [u8] {
        &mut self.bytes[..self.size]
    }
}
