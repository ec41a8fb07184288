//! Inflates the next members of a zip file on other cores, while the walk reads them one by one.

use std::collections::VecDeque;
use std::io::{BufReader, Read};
use std::mem;
use std::sync::{Arc, Mutex, PoisonError};

use flate2::Crc;
use flate2::bufread::DeflateDecoder;
use zip::ZipArchive;

use crate::inspect::memory::{Buffer, Lease, Memory};
use crate::inspect::region::Cursor;

/// The most members that are under way or waiting.
const WINDOW: usize = 64;
const INPUT_BUFFER: u64 = 256 << 10;

/// A deflated member that is worth it.
#[derive(Clone, Copy)]
pub(super) struct Wanted {
    pub index: usize,
    pub size: u64,
}

enum Job {
    Waiting(Lease),
    /// Without bytes if anything is wrong with the member: the walk then reads it itself, and says what.
    Done(Option<Buffer>),
}

pub(super) struct Ahead<'s, 'scope, 'a> {
    scope: &'s rayon::Scope<'scope>,
    zip: ZipArchive<Cursor<'a>>,
    memory: &'a Memory,
    upcoming: VecDeque<Wanted>,
    started: VecDeque<(usize, Arc<Mutex<Job>>)>,
}

impl<'s, 'scope, 'a: 'scope> Ahead<'s, 'scope, 'a> {
    pub fn new(
        scope: &'s rayon::Scope<'scope>,
        zip: ZipArchive<Cursor<'a>>,
        memory: &'a Memory,
        wanted: Vec<Wanted>,
    ) -> Self {
        Ahead { scope, zip, memory, upcoming: wanted.into(), started: VecDeque::new() }
    }

    /// The bytes of a member, if they have been inflated. Each member must be asked for, in order.
    pub fn take(&mut self, index: usize) -> Option<Buffer> {
        // The walk would only wait for this one.
        self.upcoming.pop_front_if(|next| next.index == index);
        self.start_more();
        let (_, job) = self.started.pop_front_if(|(started, _)| *started == index)?;
        // One that no thread has begun is taken back, so the walk never depends on a free thread.
        let mut job = job.lock().unwrap_or_else(PoisonError::into_inner);
        match mem::replace(&mut *job, Job::Done(None)) {
            Job::Done(bytes) => bytes,
            Job::Waiting(_) => None,
        }
    }

    fn start_more(&mut self) {
        while self.started.len() < WINDOW
            && let Some(&Wanted { index, size }) = self.upcoming.front()
            && let Some(lease) = self.memory.lease_ahead(size)
        {
            let (job, mut zip) = (Arc::new(Mutex::new(Job::Waiting(lease))), self.zip.clone());
            self.upcoming.pop_front();
            self.started.push_back((index, job.clone()));
            self.scope.spawn(move |_| {
                let mut job = job.lock().unwrap_or_else(PoisonError::into_inner);
                if let Job::Waiting(lease) = mem::replace(&mut *job, Job::Done(None)) {
                    *job = Job::Done(inflate(&mut zip, index, Buffer::to_fill(lease)));
                }
            });
        }
    }
}

/// The `zip` crate's own reader takes its input in parts so small that the decoder copies most of its output twice.
fn inflate(zip: &mut ZipArchive<Cursor>, index: usize, mut bytes: Buffer) -> Option<Buffer> {
    let raw = zip.by_index_raw(index).ok().filter(|raw| !raw.encrypted())?;
    let (recorded, capacity) = (raw.crc32(), raw.compressed_size().min(INPUT_BUFFER));
    let mut stream = DeflateDecoder::new(BufReader::with_capacity(capacity as usize, raw));
    stream.read_exact(&mut bytes).ok()?;
    let mut crc = Crc::new();
    crc.update(&bytes);
    (stream.read(&mut [0]).ok()? == 0 && crc.sum() == recorded).then_some(bytes)
}
