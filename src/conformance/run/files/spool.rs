//! Scratch copies of the pieces of a user's files. An inspector never sees the files themselves, so it cannot harm them.

use std::collections::HashSet;
use std::hash::{BuildHasher, Hasher};
use std::io::{self, Read, Write};
use std::sync::{Arc, Weak};
use std::thread;
use std::time::Duration;

use foldhash::quality::RandomState;
use tempfile::{TempDir, TempPath};

use crate::outcome::Claim;

/// No further piece is copied while those in use take this much scratch space.
const MOST_IN_USE: u64 = 256 << 20;
const PAUSE: Duration = Duration::from_millis(10);
const CHUNK: u64 = 1 << 20;

/// A private folder that goes when this is dropped.
pub(in crate::conformance::run) struct Spool {
    folder: TempDir,
    hasher: RandomState,
    /// The operation, the size and the hash of each piece so far. The hash has a random key, so no file can aim at
    /// another's.
    seen: HashSet<(Claim, u64, u64)>,
    /// The copies that may still be there, with their sizes.
    in_use: Vec<(Weak<TempPath>, u64)>,
}

/// It is removed when its last holder is dropped.
#[derive(Clone)]
pub(in crate::conformance::run) struct ScratchCopy {
    pub path: Arc<TempPath>,
    pub size: u64,
}

impl Spool {
    pub fn new() -> io::Result<Spool> {
        let folder = TempDir::with_prefix("gfxconform-")?;
        Ok(Spool { folder, hasher: RandomState::default(), seen: HashSet::new(), in_use: Vec::new() })
    }

    /// Nothing if an equal piece has been copied for this operation. It waits until other threads have made room.
    pub fn copy_if_new(&mut self, bytes: &mut dyn Read, operation: Claim) -> io::Result<Option<ScratchCopy>> {
        while self.bytes_in_use() >= MOST_IN_USE {
            thread::sleep(PAUSE);
        }
        let (copy, hash) = self.write(bytes)?;
        self.in_use.push((Arc::downgrade(&copy.path), copy.size));
        Ok(self.seen.insert((operation, copy.size, hash)).then_some(copy))
    }

    pub fn copy(&self, bytes: &mut dyn Read) -> io::Result<ScratchCopy> {
        Ok(self.write(bytes)?.0)
    }

    fn bytes_in_use(&mut self) -> u64 {
        self.in_use.retain(|(copy, _)| copy.strong_count() > 0);
        self.in_use.iter().map(|(_, size)| size).sum()
    }

    /// The name says nothing of the piece.
    fn write(&self, bytes: &mut dyn Read) -> io::Result<(ScratchCopy, u64)> {
        let (mut file, path) = tempfile::Builder::new().prefix("fixture-").tempfile_in(&self.folder)?.into_parts();
        let (mut hasher, mut size, mut chunk) = (self.hasher.build_hasher(), 0, Vec::with_capacity(CHUNK as usize));
        // Whole chunks, so that equal pieces are hashed in equal steps.
        while bytes.take(CHUNK).read_to_end(&mut chunk)? > 0 {
            hasher.write(&chunk);
            file.write_all(&chunk)?;
            size += chunk.len() as u64;
            chunk.clear();
        }
        Ok((ScratchCopy { path: Arc::new(path), size }, hasher.finish()))
    }
}
