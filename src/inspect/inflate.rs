//! Keeps what a compressed stream inflates to: in memory, or in a temporary file if it is large.

use std::borrow::Cow;
use std::io::{self, Read, Write};
use std::sync::mpsc;
use std::{mem, thread};

use fast_md5::Md5;
use tempfile::{SpooledData, SpooledTempFile};
use zstd::stream::raw::{DParameter, InBuffer, Operation, OutBuffer};

use super::Limits;
use super::budget::Budget;
use super::codec::{self, over_limit};
use super::memory::Buffer;
use super::region::{Data, Region};
use crate::spec::Rule;

const CHUNK: usize = 256 << 10;
/// So many chunks may wait for the hashing thread.
const BACKLOG: usize = 8;
/// Less than this is hashed before a thread has started.
const HASHED_BESIDE: u64 = 1 << 20;
/// So much of a zstd stream inflates to a few chunks.
const ZSTD_STEP: u64 = 32 << 10;

pub(super) enum Fault {
    /// The stream ends after this many bytes.
    Short(u64),
    /// The stream goes on.
    Long,
    Stream(io::Error),
}

impl Fault {
    /// The rule that a stream which should inflate to `size` bytes has broken, and how. Damage falls under `rule`.
    pub fn explain(self, size: u64, rule: Rule, budget: &Budget) -> (Rule, String) {
        match self {
            Fault::Short(found) => (rule, format!("it inflates to {found} bytes, not {size}")),
            Fault::Long => (rule, format!("it inflates to more than {size} bytes")),
            Fault::Stream(error) => match codec::blame_window(error, &budget.limits) {
                error if codec::is_over_limit(&error) => (Rule::LimitResources, error.to_string()),
                error => (rule, format!("its stream does not inflate: {error}")),
            },
        }
    }
}

/// Reads exactly `size` bytes, which the budget has allowed, and with `hash` their MD5.
pub(super) fn inflate(
    mut stream: impl Read,
    size: u64,
    hash: Option<&mut Md5>,
    budget: &Budget,
) -> Result<Data<'static>, Fault> {
    let data = front(&mut stream, size, hash, budget)?;
    // This read also makes the stream check its own checksum.
    if stream.read(&mut [0]).map_err(Fault::Stream)? > 0 {
        return Err(Fault::Long);
    }
    Ok(data)
}

/// As [`inflate`], for a stream that may go on.
pub(super) fn front(
    mut stream: impl Read,
    size: u64,
    hash: Option<&mut Md5>,
    budget: &Budget,
) -> Result<Data<'static>, Fault> {
    let mut memory = budget.memory.lease(size).map(Buffer::to_fill);
    let no_room = |error| Fault::Stream(no_room(error, budget));
    let mut file = memory.is_none().then(tempfile::tempfile).transpose().map_err(no_room)?;
    let chunks = memory.iter_mut().flat_map(|memory| memory.chunks_mut(CHUNK));
    hashing(hash, size, |hash| {
        let mut done = 0;
        for chunk in chunks {
            fill(&mut stream, chunk, &mut done)?;
            hash(Cow::Borrowed(chunk));
        }
        while let Some(file) = file.as_mut().filter(|_| done < size) {
            let mut chunk = vec![0; (size - done).min(CHUNK as u64) as usize];
            fill(&mut stream, &mut chunk, &mut done)?;
            file.write_all(&chunk).map_err(no_room)?;
            hash(Cow::Owned(chunk));
        }
        Ok(())
    })?;
    budget.grow(size);
    Ok(memory.map(Data::Inflated).or(file.map(Data::File)).unwrap_or(Data::Borrowed(&[])))
}

/// As [`inflate`], for a large zstd stream that is all of `packed`. The result serves as the decoder's window, which would
/// else take as much memory again, and a quarter of the time. Nothing if anything is wrong: [`inflate`] then says what.
pub(super) fn zstd_in_place(packed: &Region, size: u64, hash: Option<&mut Md5>) -> Option<Data<'static>> {
    let budget = Some(packed.budget()).filter(|_| size >= HASHED_BESIDE)?;
    let (mut bytes, mut decoder) =
        (Buffer::to_fill(budget.memory.lease(size)?), codec::zstd_decoder(&budget.limits).ok()?);
    decoder.set_parameter(DParameter::StableOutBuffer(true)).ok()?;
    let is_hashed = hash.is_some();
    let is_whole = hashing(hash, size, |hash| {
        let (mut written, mut has_frame_ended) = (0, false);
        for at in (0..packed.len()).step_by(ZSTD_STEP as usize) {
            let part = packed.peek(at, ZSTD_STEP);
            packed.pay(at, part.len() as u64).then_some(())?;
            let mut input = InBuffer::around(&part);
            while input.pos() < part.len() {
                let mut output = OutBuffer::around_pos(&mut bytes[..], written);
                has_frame_ended = decoder.run(&mut input, &mut output).ok()? == 0;
                let new = mem::replace(&mut written, output.pos())..written;
                // The decoder holds all of the buffer, so the other thread gets copies.
                bytes[new].chunks(CHUNK).filter(|_| is_hashed).for_each(|chunk| hash(Cow::Owned(chunk.to_vec())));
            }
        }
        Some(has_frame_ended && written as u64 == size)
    })?;
    is_whole.then(|| budget.grow(size)).map(|()| Data::Inflated(bytes))
}

/// The `size` bytes that `decoder` makes of `packed`, or the rule that is broken and how. Damage falls under `rule`.
/// With `only`, no more than so many of them are inflated.
pub(super) fn region<'a, R: Read>(
    packed: &Region<'a>,
    size: u64,
    only: Option<u64>,
    rule: Rule,
    decoder: impl FnOnce(&Limits) -> io::Result<R>,
) -> Result<Region<'a>, (Rule, String)> {
    let budget = packed.budget();
    budget.inflate(size).map_err(|message| (Rule::LimitResources, message))?;
    let wanted = only.unwrap_or(size).min(size);
    let read =
        |stream| if only.is_some() { front(stream, wanted, None, budget) } else { inflate(stream, size, None, budget) };
    let data = decoder(&budget.limits).map_err(Fault::Stream).and_then(read);
    let data = data.map_err(|fault| fault.explain(size, rule, budget))?;
    Ok(Region::new(data, wanted, budget, Some(packed.place(0))).into_front_of(size))
}

/// Keeps a stream of unknown length as far as it can be read. Returns the data, its size, and how the stream ended.
pub(super) fn spool(mut stream: impl Read, budget: &Budget) -> (Data<'static>, u64, io::Result<()>) {
    let (mut file, mut size, mut chunk) = (SpooledTempFile::new(budget.memory.room() as usize), 0, vec![0; CHUNK]);
    let mut copy = || loop {
        let count = stream.read(&mut chunk)?;
        if count == 0 {
            return Ok(());
        }
        budget.keep(size + count as u64).map_err(over_limit)?;
        file.write_all(&chunk[..count]).map_err(|error| no_room(error, budget))?;
        size += count as u64;
    };
    let ending = copy();
    budget.grow(size);
    let data = match file.into_inner() {
        SpooledData::InMemory(bytes) => Data::Inflated(Buffer::adopt(bytes.into_inner(), &budget.memory)),
        SpooledData::OnDisk(file) => Data::File(file),
    };
    (data, size, ending)
}

fn no_room(error: io::Error, budget: &Budget) -> io::Error {
    budget.fail(0, io::Error::new(error.kind(), format!("cannot inflate to a temporary file: {error}")));
    error
}

fn fill(stream: &mut impl Read, mut chunk: &mut [u8], done: &mut u64) -> Result<(), Fault> {
    while !chunk.is_empty() {
        let count = stream.read(chunk).map_err(Fault::Stream)?;
        if count == 0 {
            return Err(Fault::Short(*done));
        }
        *done += count as u64;
        chunk = &mut chunk[count..];
    }
    Ok(())
}

/// Hashes the chunks that `produce` hands over. MD5 is as slow as zstd, so a large input has a thread for it.
fn hashing<'c, T>(hash: Option<&mut Md5>, size: u64, produce: impl FnOnce(&mut dyn FnMut(Cow<'c, [u8]>)) -> T) -> T {
    match hash {
        None => produce(&mut drop),
        Some(hash) if size < HASHED_BESIDE => produce(&mut |chunk| hash.update(&chunk)),
        Some(hash) => thread::scope(|scope| {
            let (sender, chunks) = mpsc::sync_channel::<Cow<[u8]>>(BACKLOG);
            scope.spawn(|| chunks.into_iter().for_each(|chunk| hash.update(&chunk)));
            // The receiver outlives the sender.
            produce(&mut |chunk| _ = sender.send(chunk))
        }),
    }
}
