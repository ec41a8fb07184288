//! Memory for inflated data. A file and all that lies inside it share one allowance, however deep they nest.
//!
//! Faulting in new pages takes longer than inflating into them, so a buffer that is dropped serves the next.

use std::mem;
use std::ops::{Deref, DerefMut};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use memmap2::MmapMut;

use crate::os;

/// What does not fit goes to a temporary file.
const ALLOWANCE: u64 = 128 << 20;
/// The most for one member or compressed bundle.
const LARGEST: u64 = 64 << 20;
/// Work that is done ahead of the scan leaves room for the scan's own.
const AHEAD_ALLOWANCE: u64 = ALLOWANCE - LARGEST;
/// So much always fits, so that small data needs no temporary folder. Only a batch of it is kept at a time.
const SMALL: u64 = 1 << 20;
/// The heap serves less than this well.
const SMALLEST_SPARE: usize = 128 << 10;
/// No new memory is taken while spares bring the total past this.
const WITH_SPARES: u64 = 96 << 20;
const HUGE_PAGE: usize = 2 << 20;

/// The allowance. Its clones share it.
#[derive(Clone, Default)]
pub(super) struct Memory(Arc<Mutex<Account>>);

#[derive(Default)]
struct Account {
    leased: u64,
    /// What buffers have left, the latest last.
    spares: Vec<Bytes>,
}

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
        ALLOWANCE.saturating_sub(self.account().leased).clamp(SMALL, LARGEST)
    }

    fn lease_within(&self, size: u64, allowance: u64) -> Option<Lease> {
        let mut account = self.account();
        let total = account.leased.checked_add(size)?;
        if total > allowance || size > LARGEST {
            return None;
        }
        account.leased = total;
        Some(Lease { memory: self.clone(), size })
    }

    fn account(&self) -> MutexGuard<'_, Account> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Account {
    /// A spare that is little larger than `size`. Without one, the oldest make way for new memory.
    fn take_spare(&mut self, size: usize) -> Option<Bytes> {
        let sizes = size..=Bytes::capacity_for(size + size / 2);
        if let Some(at) = self.spares.iter().rposition(|spare| sizes.contains(&spare.all().len())) {
            return Some(self.spares.remove(at));
        }
        let mut held = self.spares.iter().map(|spare| spare.all().len() as u64).sum::<u64>() + self.leased;
        while held > WITH_SPARES && !self.spares.is_empty() {
            held -= self.spares.remove(0).all().len() as u64;
        }
        None
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        self.memory.account().leased -= self.size;
    }
}

/// Bytes that count against the allowance.
pub(super) struct Buffer {
    bytes: Bytes,
    size: usize,
    lease: Option<Lease>,
    is_reusable: bool,
}

enum Bytes {
    Heap(Vec<u8>),
    Pages(MmapMut),
}

impl Bytes {
    fn new(size: usize) -> Bytes {
        if size >= HUGE_PAGE
            && let Ok(pages) = os::file::huge_pages(Bytes::capacity_for(size))
        {
            return Bytes::Pages(pages);
        }
        Bytes::Heap(vec![0; size])
    }

    fn capacity_for(size: usize) -> usize {
        if size >= HUGE_PAGE { size.next_multiple_of(HUGE_PAGE) } else { size }
    }

    fn all(&self) -> &[u8] {
        match self {
            Bytes::Heap(bytes) => bytes,
            Bytes::Pages(pages) => pages,
        }
    }
}

impl Buffer {
    /// As many bytes as the lease is for. They are left from other data, so all must be written.
    pub fn to_fill(lease: Lease) -> Buffer {
        let size = lease.size as usize;
        let is_reusable = size >= SMALLEST_SPARE;
        let spare = if is_reusable { lease.memory.account().take_spare(size) } else { None };
        Buffer { bytes: spare.unwrap_or_else(|| Bytes::new(size)), size, lease: Some(lease), is_reusable }
    }

    /// Bytes that are already there, and for which there was [`Memory::room`].
    pub fn adopt(bytes: Vec<u8>, memory: &Memory) -> Buffer {
        let size = bytes.len();
        Buffer { bytes: Bytes::Heap(bytes), size, lease: memory.lease(size as u64), is_reusable: false }
    }
}

impl Drop for Buffer {
    fn drop(&mut self) {
        if let Some(lease) = &self.lease
            && self.is_reusable
        {
            lease.memory.account().spares.push(mem::replace(&mut self.bytes, Bytes::Heap(Vec::new())));
        }
    }
}

impl Deref for Buffer {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.bytes.all()[..self.size]
    }
}

impl DerefMut for Buffer {
    fn deref_mut(&mut self) -> &mut [u8] {
        match &mut self.bytes {
            Bytes::Heap(bytes) => &mut bytes[..self.size],
            Bytes::Pages(pages) => &mut pages[..self.size],
        }
    }
}
