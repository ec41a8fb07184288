//! Memory for inflated data. A file and all that lies inside it share one allowance, however deep they nest.

use std::ops::{Deref, DerefMut};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use memmap2::MmapMut;

use crate::os;

/// What does not fit goes to a temporary file.
const ALLOWANCE: u64 = 128 << 20;
/// The most for one member or compressed bundle.
const LARGEST: u64 = 64 << 20;
/// Work that is done ahead of the walk leaves room for the walk's own.
const AHEAD_ALLOWANCE: u64 = ALLOWANCE - LARGEST;
/// So much always fits, so that small data needs no temporary folder. Only a batch of it is kept at a time.
const SMALL: u64 = 1 << 20;
const HUGE_PAGE: usize = 2 << 20;

/// How many bytes are in use.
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
        let add = |used: u64| used.checked_add(size).filter(|&total| total <= allowance && size <= LARGEST);
        self.0.fetch_update(Relaxed, Relaxed, add).ok().map(|_| Lease { memory: self.clone(), size })
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        self.memory.0.fetch_sub(self.size, Relaxed);
    }
}

/// Bytes that count against the allowance.
pub(super) struct Buffer {
    bytes: Bytes,
    _lease: Option<Lease>,
}

enum Bytes {
    Heap(Vec<u8>),
    /// With how many of its bytes are used. The system takes these back at once, where a heap may keep them.
    Pages(MmapMut, usize),
}

impl Buffer {
    /// As many zeros as the lease is for.
    pub fn zeroed(lease: Lease) -> Buffer {
        let size = lease.size as usize;
        // Faulting in small pages one by one takes longer than inflating into them.
        let pages = (size >= HUGE_PAGE).then(|| os::file::huge_pages(size.next_multiple_of(HUGE_PAGE)).ok()).flatten();
        let bytes = pages.map_or_else(|| Bytes::Heap(vec![0; size]), |pages| Bytes::Pages(pages, size));
        Buffer { bytes, _lease: Some(lease) }
    }

    /// Bytes that are already there, and for which there was [`Memory::room`].
    pub fn adopt(bytes: Vec<u8>, memory: &Memory) -> Buffer {
        Buffer { _lease: memory.lease(bytes.len() as u64), bytes: Bytes::Heap(bytes) }
    }
}

impl Deref for Buffer {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        match &self.bytes {
            Bytes::Heap(bytes) => bytes,
            Bytes::Pages(pages, size) => &pages[..*size],
        }
    }
}

impl DerefMut for Buffer {
    fn deref_mut(&mut self) -> &mut [u8] {
        match &mut self.bytes {
            Bytes::Heap(bytes) => bytes,
            Bytes::Pages(pages, size) => &mut pages[..*size],
        }
    }
}
