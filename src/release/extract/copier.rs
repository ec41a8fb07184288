//! Copies payloads to new files. Writing takes several times as long as reading, so other threads do it.

use std::fs::File;
use std::io::{self, Read, Write};
use std::num::NonZeroUsize;
use std::path::Path;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Mutex, PoisonError};
use std::thread;

use tempfile::TempPath;

use crate::inspect::Found;

/// Of a larger payload, the walk's own thread writes all but the last part.
const PART: u64 = 8 << 20;
/// More would only wait for the disk.
const MOST_WRITERS: usize = 4;

type Job = (File, Vec<u8>);

pub(super) struct Copier<'a> {
    folder: &'a Path,
    jobs: SyncSender<Job>,
    failure: &'a Mutex<Option<io::Error>>,
}

/// Runs `work` with a copier into `folder`, and waits until all is written. Also gives an error that `work` has not got.
pub(super) fn with_copier<T>(folder: &Path, work: impl FnOnce(&Copier) -> T) -> (T, io::Result<()>) {
    let (jobs, queue) = mpsc::sync_channel(1);
    let (queue, failure) = (Mutex::new(queue), Mutex::new(None));
    let result = thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, NonZeroUsize::get).min(MOST_WRITERS) {
            scope.spawn(|| write_all(&queue, &failure));
        }
        work(&Copier { folder, jobs, failure: &failure })
    });
    (result, failure.into_inner().unwrap_or_else(PoisonError::into_inner).map_or(Ok(()), Err))
}

fn write_all(queue: &Mutex<Receiver<Job>>, failure: &Mutex<Option<io::Error>>) {
    let next = || queue.lock().unwrap_or_else(PoisonError::into_inner).recv();
    while let Ok((mut file, bytes)) = next() {
        if let Err(error) = file.write_all(&bytes) {
            failure.lock().unwrap_or_else(PoisonError::into_inner).get_or_insert(error);
        }
    }
}

impl Copier<'_> {
    /// The new file, if the payload has bytes and all are there. Why some are not is among its file's findings.
    pub fn copy(&self, found: &Found) -> io::Result<Option<TempPath>> {
        self.failure.lock().unwrap_or_else(PoisonError::into_inner).take().map_or(Ok(()), Err)?;
        let Some(mut left @ 1..) = found.object().size else { return Ok(None) };
        // Unlike a temporary file, this has the permissions of any new one.
        let (mut file, path) = tempfile::Builder::new().make_in(self.folder, |it| File::create_new(it))?.into_parts();
        let (mut payload, mut part) = (found.metered_payload(), Vec::new());
        while left > 0 {
            file.write_all(&part)?;
            part.resize(left.min(PART) as usize, 0);
            if payload.read_exact(&mut part).is_err() {
                return Ok(None);
            }
            left -= part.len() as u64;
        }
        self.jobs.send((file, part)).map_err(|_| io::Error::other("no thread is left to write"))?;
        Ok(Some(path))
    }
}
