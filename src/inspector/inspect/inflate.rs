//! Keeps what a compressed stream inflates to: in memory, or in a temporary file if it is large.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read, Write};
use std::sync::mpsc::{self, SyncSender};
use std::thread;

use fast_md5::Md5;
use tempfile::{SpooledData, SpooledTempFile};
use zstd::stream::raw::{DParameter, Decoder, InBuffer, Operation, OutBuffer};

use super::budget::Budget;
use super::codec;
use super::error::FormatError;
use super::limits::OverLimit;
use super::memory::Buffer;
use super::region::{Data, Region};
use crate::spec::Rule;

const CHUNK: usize = 256 << 10;
/// Most streams of unknown length are small, and zeroing a whole chunk would take longer than they do.
const SPOOL_CHUNK: usize = 32 << 10;
/// This many chunks may wait for the hashing thread.
const BACKLOG: usize = 8;
/// A stream that inflates to less is done before a thread has started.
const LARGE: u64 = 1 << 20;
/// This much of a zstd stream inflates to a few chunks.
const ZSTD_STEP: u64 = 32 << 10;

/// Why a stream does not inflate to the size that its header states.
pub(super) enum InflateError {
    /// The stream ends after this many bytes.
    Short(u64),
    /// The stream goes on.
    Long,
    Stream(io::Error),
}

impl InflateError {
    /// The error for the stream in `packed`, which should inflate to `size` bytes. Damage falls under `rule`.
    pub fn explain(self, packed: &Region, size: u64, rule: Rule) -> FormatError {
        let place = packed.place(0);
        let message = match self {
            InflateError::Short(found) => format!("it inflates to {found} bytes, not {size}"),
            InflateError::Long => format!("it inflates to more than {size} bytes"),
            InflateError::Stream(error) => {
                let error = codec::blame_window(error, packed.limits());
                if OverLimit::is_cause_of(&error) {
                    return FormatError::new(Rule::LimitResources, place, error.to_string());
                }
                format!("its stream does not inflate: {error}")
            }
        };
        FormatError::new(rule, place, message)
    }
}

/// Reads a stream of exactly `size` bytes, which have been charged to the budget, and adds them to `hash`.
pub(super) fn exactly(
    mut stream: impl Read,
    size: u64,
    hash: Option<&mut Md5>,
    budget: &Budget,
) -> Result<Data<'static>, InflateError> {
    let data = front(&mut stream, size, hash, budget)?;
    // This read also makes the stream check its own checksum.
    if stream.read(&mut [0]).map_err(InflateError::Stream)? > 0 {
        return Err(InflateError::Long);
    }
    Ok(data)
}

/// As [`exactly`], for a stream that may go on.
pub(super) fn front(
    stream: impl Read,
    size: u64,
    hash: Option<&mut Md5>,
    budget: &Budget,
) -> Result<Data<'static>, InflateError> {
    let data = match budget.memory.lease(size) {
        Some(room) => {
            let mut bytes = Buffer::to_fill(room);
            with_hasher(hash, size, |hasher| fill_memory(stream, &mut bytes, hasher))?;
            Data::Inflated(bytes)
        }
        None => Data::File(with_hasher(hash, size, |hasher| fill_file(stream, size, hasher, budget))?),
    };
    budget.allow_reading(size);
    Ok(data)
}

fn fill_memory<'c>(
    mut stream: impl Read,
    bytes: &'c mut [u8],
    hasher: &mut Hasher<'_, 'c>,
) -> Result<(), InflateError> {
    let mut done = 0;
    for chunk in bytes.chunks_mut(CHUNK) {
        fill(&mut stream, chunk, &mut done)?;
        hasher.update(Cow::Borrowed(chunk));
    }
    Ok(())
}

fn fill_file(mut stream: impl Read, size: u64, hasher: &mut Hasher, budget: &Budget) -> Result<File, InflateError> {
    let mut file = tempfile::tempfile().map_err(|error| InflateError::Stream(no_room(error, budget)))?;
    let mut done = 0;
    while done < size {
        let mut chunk = vec![0; (size - done).min(CHUNK as u64) as usize];
        fill(&mut stream, &mut chunk, &mut done)?;
        file.write_all(&chunk).map_err(|error| InflateError::Stream(no_room(error, budget)))?;
        hasher.update(Cow::Owned(chunk));
    }
    Ok(file)
}

/// Fills one chunk, and adds its length to `done`.
fn fill(stream: &mut impl Read, mut chunk: &mut [u8], done: &mut u64) -> Result<(), InflateError> {
    while !chunk.is_empty() {
        let count = stream.read(chunk).map_err(InflateError::Stream)?;
        if count == 0 {
            return Err(InflateError::Short(*done));
        }
        *done += count as u64;
        chunk = &mut chunk[count..];
    }
    Ok(())
}

/// A temporary file that cannot be written is no fault of the input, so the whole inspection fails.
fn no_room(error: io::Error, budget: &Budget) -> io::Error {
    budget.fail(0, io::Error::new(error.kind(), format!("cannot inflate to a temporary file: {error}")));
    error
}

/// As [`exactly`], for a large zstd stream that is all of `packed`. The result serves as the decoder's window, which would
/// else add a quarter to the peak memory of a real library. Returns nothing if anything is wrong: [`exactly`] then says
/// what.
pub(super) fn zstd_in_place(packed: &Region, size: u64, hash: Option<&mut Md5>) -> Option<Data<'static>> {
    if size < LARGE {
        return None;
    }
    let budget = packed.budget();
    let mut bytes = Buffer::to_fill(budget.memory.lease(size)?);
    let mut decoder = codec::zstd_decoder(&budget.limits).ok()?;
    decoder.set_parameter(DParameter::StableOutBuffer(true)).ok()?;
    with_hasher(hash, size, |hasher| decode_into(&mut decoder, packed, &mut bytes, hasher)).ok()?;
    budget.allow_reading(size);
    Some(Data::Inflated(bytes))
}

/// Fails unless `packed` is whole frames that fill `bytes`.
fn decode_into(decoder: &mut Decoder, packed: &Region, bytes: &mut [u8], hasher: &mut Hasher) -> io::Result<()> {
    let (mut written, mut has_frame_ended) = (0, false);
    for at in (0..packed.len()).step_by(ZSTD_STEP as usize) {
        let part = packed.peek(at, ZSTD_STEP);
        packed.charge(at, part.len() as u64)?;
        let mut input = InBuffer::around(&part);
        while input.pos() < part.len() {
            let mut output = OutBuffer::around_pos(&mut *bytes, written);
            has_frame_ended = decoder.run(&mut input, &mut output)? == 0;
            let end = output.pos();
            // The decoder holds all of the buffer, so the other thread gets copies.
            hasher.update_with_copy(&bytes[written..end]);
            written = end;
        }
    }
    if has_frame_ended && written == bytes.len() { Ok(()) } else { Err(io::ErrorKind::UnexpectedEof.into()) }
}

/// Charges and inflates the `size` bytes of the stream in `packed`, which `open` opens. Damage falls under `rule`.
/// With `only`, no more than that many of them are inflated.
pub(super) fn region<'a, R: Read>(
    packed: &Region<'a>,
    size: u64,
    only: Option<u64>,
    rule: Rule,
    open: impl FnOnce() -> io::Result<R>,
) -> Result<Region<'a>, FormatError> {
    let budget = packed.budget();
    budget.charge_stream(size).map_err(|error| error.at(packed.place(0)))?;
    let wanted = only.unwrap_or(size).min(size);
    let data = match open() {
        Ok(stream) if only.is_some() => front(stream, wanted, None, budget),
        Ok(stream) => exactly(stream, size, None, budget),
        Err(error) => Err(InflateError::Stream(error)),
    };
    let data = data.map_err(|error| error.explain(packed, size, rule))?;
    Ok(packed.inflated(data, wanted).into_front_of(size))
}

/// As much of a stream as could be read.
pub(super) struct Spooled {
    pub data: Data<'static>,
    pub size: u64,
    /// Why there is no more, if the stream has not ended.
    pub ending: io::Result<()>,
}

/// Keeps a stream of unknown length.
pub(super) fn spool(stream: impl Read, budget: &Budget) -> Spooled {
    let (mut file, mut size) = (SpooledTempFile::new(budget.memory.room() as usize), 0);
    let ending = copy_within_limit(stream, &mut file, &mut size, budget);
    budget.allow_reading(size);
    let data = match file.into_inner() {
        SpooledData::InMemory(bytes) => Data::Inflated(Buffer::adopt(bytes.into_inner(), &budget.memory)),
        SpooledData::OnDisk(file) => Data::File(file),
    };
    Spooled { data, size, ending }
}

fn copy_within_limit(mut stream: impl Read, file: &mut impl Write, size: &mut u64, budget: &Budget) -> io::Result<()> {
    let mut chunk = vec![0; SPOOL_CHUNK];
    loop {
        let count = stream.read(&mut chunk)?;
        if count == 0 {
            return Ok(());
        }
        budget.limits.check_inflated_size(*size + count as u64)?;
        file.write_all(&chunk[..count]).map_err(|error| no_room(error, budget))?;
        *size += count as u64;
    }
}

/// Where the chunks of an inflated stream go to be hashed.
enum Hasher<'h, 'c> {
    None,
    ThisThread(&'h mut Md5),
    OtherThread(SyncSender<Cow<'c, [u8]>>),
}

impl<'c> Hasher<'_, 'c> {
    fn update(&mut self, chunk: Cow<'c, [u8]>) {
        match self {
            Hasher::None => {}
            Hasher::ThisThread(hash) => hash.update(&chunk),
            // The receiver outlives the sender, so this cannot fail.
            Hasher::OtherThread(sender) => _ = sender.send(chunk),
        }
    }

    fn update_with_copy(&mut self, bytes: &[u8]) {
        if !matches!(self, Hasher::None) {
            for chunk in bytes.chunks(CHUNK) {
                self.update(Cow::Owned(chunk.to_vec()));
            }
        }
    }
}

/// Runs `produce`, which hands `size` bytes to a hasher. MD5 is as slow as zstd, so a large input has a thread for it.
fn with_hasher<'c, T>(hash: Option<&mut Md5>, size: u64, produce: impl FnOnce(&mut Hasher<'_, 'c>) -> T) -> T {
    match hash {
        None => produce(&mut Hasher::None),
        Some(hash) if size < LARGE => produce(&mut Hasher::ThisThread(hash)),
        // The thread is not rayon's: every thread of that pool may be in `produce`, waiting for room in its channel.
        Some(hash) => thread::scope(|scope| {
            let (sender, chunks) = mpsc::sync_channel::<Cow<[u8]>>(BACKLOG);
            scope.spawn(|| {
                for chunk in chunks {
                    hash.update(&chunk);
                }
            });
            produce(&mut Hasher::OtherThread(sender))
        }),
    }
}
