//! Copies payloads to new files. Writing takes several times as long as reading, so rayon's threads do it.
//!
//! The walk's thread reads a payload, and hands the file and its bytes to the pool. While too many writes are pending,
//! it writes them itself. That bounds the memory, and the walk never depends on a free thread.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};

use tempfile::TempPath;

use crate::inspect::Found;

/// The most bytes of one pending write. Of a larger payload, the walk's own thread writes all but the last part.
const PART: u64 = 8 << 20;
/// More would only wait for the disk.
const MOST_WRITERS: usize = 4;

pub(super) struct Copier<'c, 'scope> {
    folder: &'c Path,
    scope: &'c rayon::Scope<'scope>,
    writes: &'scope Writes,
}

/// What the walk and the writers share.
#[derive(Default)]
struct Writes {
    /// How many have been handed to the pool, and have not ended.
    pending: AtomicUsize,
    /// The first error that has not been reported yet.
    failure: Mutex<Option<io::Error>>,
}

/// Runs `work` with a copier into `folder`, and waits until all is written.
///
/// It also returns the error of a write that failed after the last [`Copier::copy`].
pub(super) fn with_copier<T>(folder: &Path, work: impl FnOnce(&Copier) -> T) -> (T, io::Result<()>) {
    let writes = Writes::default();
    let result = rayon::in_place_scope(|scope| work(&Copier { folder, scope, writes: &writes }));
    (result, writes.take_failure())
}

impl Copier<'_, '_> {
    /// The new file, if the payload has bytes and all are there. Why some are not is among its file's findings.
    ///
    /// The file is complete only when [`with_copier`] returns. An error may be that of an earlier copy.
    pub fn copy(&self, found: &Found) -> io::Result<Option<TempPath>> {
        self.writes.take_failure()?;
        let Some(mut left @ 1..) = found.object().size else { return Ok(None) };
        // Unlike a temporary file, this has the permissions of any new one.
        let new_file = tempfile::Builder::new().make_in(self.folder, |path| File::create_new(path))?;
        let (mut file, path) = new_file.into_parts();
        let mut payload = found.metered_payload();
        let mut part = vec![0; left.min(PART) as usize];
        loop {
            part.truncate(left.min(PART) as usize);
            if payload.read_exact(&mut part).is_err() {
                return Ok(None);
            }
            left -= part.len() as u64;
            if left == 0 {
                self.write_last_part(file, part);
                return Ok(Some(path));
            }
            file.write_all(&part)?;
        }
    }

    fn write_last_part(&self, file: File, part: Vec<u8>) {
        let writes = self.writes;
        // One more than there are writers, so that each finds its next write waiting.
        let most_pending = rayon::current_num_threads().min(MOST_WRITERS) + 1;
        if writes.pending.load(Ordering::Relaxed) >= most_pending {
            writes.write(file, part);
            return;
        }
        writes.pending.fetch_add(1, Ordering::Relaxed);
        self.scope.spawn(move |_| {
            writes.write(file, part);
            writes.pending.fetch_sub(1, Ordering::Relaxed);
        });
    }
}

impl Writes {
    fn write(&self, mut file: File, bytes: Vec<u8>) {
        if let Err(error) = file.write_all(&bytes) {
            self.failure.lock().unwrap_or_else(PoisonError::into_inner).get_or_insert(error);
        }
    }

    fn take_failure(&self) -> io::Result<()> {
        match self.failure.lock().unwrap_or_else(PoisonError::into_inner).take() {
            Some(error) => Err(error),
            None => Ok(()),
        }
    }
}
