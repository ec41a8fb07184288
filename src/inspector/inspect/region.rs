//! A range of a file or of memory. Every read of the input is bounded, and charged to the budget, here.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::sync::Arc;

use object::pod::{self, Pod};

use super::budget::{Budget, Stopped};
use super::limits::Limits;
use super::memory::Buffer;
use crate::os;

/// A search reads this much first, then twice as much each time, so that a near hit is cheap and a far one is fast.
const WINDOWS: std::ops::RangeInclusive<u64> = 4096..=256 << 10;

/// An offset and a size as a header states them. They may lie outside the file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Extent {
    pub offset: u64,
    pub size: u64,
}

/// Where the bytes of a region are.
pub(super) enum Data<'a> {
    Borrowed(&'a [u8]),
    Inflated(Buffer),
    File(File),
}

/// What all regions of one file, or of one inflated stream, share.
struct Source<'a> {
    data: Arc<Data<'a>>,
    /// Where the file starts in the data.
    origin: u64,
    /// Where the data ends. A shallow reading inflates only the front of what a region stands for.
    end: u64,
    budget: &'a Budget,
    /// For inflated data, where its compressed form starts in the file.
    compressed_at: Option<u64>,
}

/// The input of every reader. Its offsets count from its own start, and a clone copies no bytes.
#[derive(Clone)]
pub(super) struct Region<'a> {
    source: Arc<Source<'a>>,
    start: u64,
    len: u64,
}

impl<'a> Region<'a> {
    pub fn new(data: Data<'a>, len: u64, budget: &'a Budget, compressed_at: Option<u64>) -> Region<'a> {
        Region {
            source: Arc::new(Source { data: data.into(), origin: 0, end: len, budget, compressed_at }),
            start: 0,
            len,
        }
    }

    /// The same bytes as a file of their own, with its own budget.
    pub fn as_file(&self, budget: &'a Budget) -> Region<'a> {
        let (data, origin) = (self.source.data.clone(), self.source.origin + self.start);
        let source = Source { data, origin, end: self.source.end, budget, compressed_at: None };
        Region { source: Arc::new(source), start: 0, len: self.len }
    }

    /// The region of `len` bytes of data that a stream in this region has inflated to.
    pub fn inflated(&self, data: Data<'a>, len: u64) -> Region<'a> {
        Region::new(data, len, self.budget(), Some(self.place(0)))
    }

    /// The region of `len` bytes that starts with this one. The rest reads as nothing.
    pub fn into_front_of(self, len: u64) -> Region<'a> {
        Region { len, ..self }
    }

    pub fn len(&self) -> u64 {
        self.len
    }

    pub fn budget(&self) -> &'a Budget {
        self.source.budget
    }

    pub fn limits(&self) -> &'a Limits {
        &self.source.budget.limits
    }

    /// Where it starts in the file, or in the inflated data.
    pub fn start(&self) -> u64 {
        self.start
    }

    /// Where it starts in the file, unless it is inflated.
    pub fn file_offset(&self) -> Option<u64> {
        self.source.compressed_at.is_none().then_some(self.start)
    }

    /// The *place* of the byte at `offset`: the file offset to give in a finding about it. An inflated byte has no offset
    /// in the file, so its place is where the compressed data starts.
    pub fn place(&self, offset: u64) -> u64 {
        self.source.compressed_at.unwrap_or(self.start + offset.min(self.len))
    }

    /// Whether `size` bytes at `offset` lie inside. No bytes do, wherever they are.
    pub fn holds(&self, offset: u64, size: u64) -> bool {
        size <= self.len.saturating_sub(offset)
    }

    /// A range, if all of it lies inside.
    pub fn slice(&self, offset: u64, size: u64) -> Option<Region<'a>> {
        if self.holds(offset, size) { Some(self.clip(offset, size)) } else { None }
    }

    /// As much of a range as lies inside.
    pub fn clip(&self, offset: u64, size: u64) -> Region<'a> {
        let offset = offset.min(self.len);
        Region { source: self.source.clone(), start: self.start + offset, len: size.min(self.len - offset) }
    }

    /// The rest from `offset` on.
    pub fn from(&self, offset: u64) -> Region<'a> {
        self.clip(offset, u64::MAX)
    }

    /// Reads a range, if it lies inside and the budget allows.
    pub fn read(&self, offset: u64, size: u64) -> Option<Cow<'_, [u8]>> {
        if !self.holds(offset, size) {
            return None;
        }
        self.budget().check_table_size(self.place(offset), size).ok()?;
        self.charge(offset, size).ok()?;
        let bytes = self.peek(offset, size);
        // There are fewer if the read has failed, or only the front has been inflated.
        (bytes.len() as u64 == size).then_some(bytes)
    }

    /// Reads one of `object`'s structures.
    pub fn record<T: Pod>(&self, offset: u64) -> Option<T> {
        pod::from_bytes::<T>(&self.read(offset, size_of::<T>() as u64)?).ok().map(|(record, _)| *record)
    }

    /// Reads `N` little-endian integers of 64 bits.
    pub fn u64s<const N: usize>(&self, offset: u64) -> Option<[u64; N]> {
        let bytes = self.read(offset, N as u64 * 8)?;
        Some(std::array::from_fn(|index| little_endian(&bytes[index * 8..][..8])))
    }

    /// Reads `N` little-endian integers of 32 bits.
    pub fn u32s<const N: usize>(&self, offset: u64) -> Option<[u64; N]> {
        let bytes = self.read(offset, N as u64 * 4)?;
        Some(std::array::from_fn(|index| little_endian(&bytes[index * 4..][..4])))
    }

    /// Charges the budget for work on `size` bytes at `offset`.
    pub fn charge(&self, offset: u64, size: u64) -> Result<(), Stopped> {
        self.budget().charge_read(self.place(offset), size)
    }

    pub fn starts_with(&self, magic: &[u8]) -> bool {
        *self.peek(0, magic.len() as u64) == *magic
    }

    /// Reads up to `size` bytes without a charge. The size must not come from the input.
    pub fn peek(&self, offset: u64, size: u64) -> Cow<'_, [u8]> {
        let (start, size) = self.in_data(offset, size);
        match &*self.source.data {
            Data::Borrowed(bytes) => Cow::Borrowed(&bytes[start as usize..][..size]),
            Data::Inflated(bytes) => Cow::Borrowed(&bytes[start as usize..][..size]),
            Data::File(file) => match os::file::bytes_at(file, size, start) {
                Ok(bytes) => Cow::Owned(bytes),
                Err(error) => {
                    self.budget().fail(self.place(offset), error);
                    Cow::Borrowed(&[])
                }
            },
        }
    }

    /// As [`Region::peek`]. Returns how many bytes there were.
    fn peek_into(&self, offset: u64, buffer: &mut [u8]) -> usize {
        let (start, size) = self.in_data(offset, buffer.len() as u64);
        match &*self.source.data {
            Data::File(file) => {
                if let Err(error) = os::file::read_exact_at(file, &mut buffer[..size], start) {
                    self.budget().fail(self.place(offset), error);
                    return 0;
                }
            }
            _ => buffer[..size].copy_from_slice(&self.peek(offset, size as u64)),
        }
        size
    }

    /// Where a range starts in the data, and how much of it is there.
    fn in_data(&self, offset: u64, size: u64) -> (u64, usize) {
        let offset = offset.min(self.len);
        let start = (self.source.origin + self.start + offset).min(self.source.end);
        (start, size.min(self.len - offset).min(self.source.end - start) as usize)
    }

    /// The first offset from `from` at which `find` hits. A hit must not span more than `width` bytes.
    pub fn search(&self, from: u64, width: usize, find: impl Fn(&[u8]) -> Option<usize>) -> Option<u64> {
        let (mut at, mut window) = (from, *WINDOWS.start());
        while at < self.len {
            // A hit in the overlap is left to the next window, where an earlier but longer one can be seen whole.
            let hit = find(&self.peek(at, window + width as u64)).map(|hit| hit as u64).filter(|&hit| hit < window);
            self.charge(at, hit.unwrap_or(window.min(self.len - at))).ok()?;
            if let Some(hit) = hit {
                return Some(at + hit);
            }
            at += window;
            window = (window * 2).min(*WINDOWS.end());
        }
        None
    }

    pub fn find(&self, from: u64, needle: &[u8]) -> Option<u64> {
        self.search(from, needle.len(), |bytes| memchr::memmem::find(bytes, needle))
    }

    pub fn first_nonzero(&self, from: u64) -> Option<u64> {
        self.search(from, 1, |bytes| {
            // Whole blocks compare as vectors.
            let skipped = bytes.as_chunks::<32>().0.iter().take_while(|block| **block == [0; 32]).count() * 32;
            bytes[skipped..].iter().position(|&byte| byte != 0).map(|at| skipped + at)
        })
    }

    /// A reader, for libraries that need one.
    pub fn cursor(&self) -> Cursor<'a> {
        Cursor { region: self.clone(), at: 0, is_charged: true }
    }

    /// A reader for the library's caller, whose work is not charged to the file.
    pub fn uncharged_cursor(&self) -> Cursor<'a> {
        Cursor { is_charged: false, ..self.cursor() }
    }
}

/// An integer of up to 8 bytes.
pub(super) fn little_endian(bytes: &[u8]) -> u64 {
    bytes.iter().rev().fold(0, |value, &byte| value << 8 | u64::from(byte))
}

/// Reads and seeks in a region.
pub(super) struct Cursor<'a> {
    region: Region<'a>,
    at: u64,
    is_charged: bool,
}

impl Read for Cursor<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.region.peek_into(self.at, buffer);
        self.region.charge(self.at, if self.is_charged { count as u64 } else { 0 })?;
        self.region.budget().set_progress(self.region.place(self.at));
        self.at += count as u64;
        Ok(count)
    }
}

impl Seek for Cursor<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let at = match to {
            SeekFrom::Start(at) => Some(at),
            SeekFrom::Current(by) => self.at.checked_add_signed(by),
            SeekFrom::End(by) => self.region.len.checked_add_signed(by),
        };
        self.at = at.ok_or(io::ErrorKind::InvalidInput)?;
        Ok(self.at)
    }
}
