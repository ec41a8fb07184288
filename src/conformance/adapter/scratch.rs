//! Fixtures as files, for inspectors in other processes.

use std::fs;
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};

use serde_json::Value;
use tempfile::{TempDir, TempPath};

use super::{Error, Reply};

/// A private copy of an input, which an inspector may be shown.
#[doc(hidden)]
#[derive(Clone, Copy)]
pub struct ScratchFile<'a> {
    pub(crate) path: &'a Path,
    /// How much work it is, in bytes.
    pub(crate) weight: u64,
}

/// A private folder that goes when this is dropped.
pub(super) struct Scratch {
    folder: TempDir,
    next: AtomicU64,
}

impl Scratch {
    pub(super) fn new() -> Result<Scratch, Error> {
        let folder = TempDir::with_prefix("gfxconform-").map_err(Error::Io)?;
        Ok(Scratch { folder, next: AtomicU64::new(0) })
    }

    /// An empty folder of its own for one case.
    #[cfg(feature = "cli")]
    pub(super) fn folder(&self) -> Result<TempDir, Error> {
        TempDir::new_in(&self.folder).map_err(Error::Io)
    }

    /// Runs `ask` on a file that holds `bytes`. Its name says nothing of its case, and is never used twice, so that no
    /// cache can answer for it.
    pub(super) fn with_file(
        &self,
        bytes: &[u8],
        ask: impl FnOnce(ScratchFile) -> Result<Reply, Error>,
    ) -> Result<Reply, Error> {
        let name = format!("fixture-{}", self.next.fetch_add(1, Ordering::Relaxed));
        let path = TempPath::try_from_path(self.folder.path().join(name)).map_err(Error::Io)?;
        fs::write(&path, bytes).map_err(Error::Io)?;
        ask(ScratchFile { path: &path, weight: bytes.len() as u64 })
    }
}

/// Puts `FILE` for a scratch path in messages, so that two runs report the same.
pub(super) fn hide_path(mut result: Result<Reply, Error>, path: &Path) -> Result<Reply, Error> {
    let texts = match &mut result {
        Ok(Reply { stderr, outcome, .. }) => match outcome.get_mut("message") {
            Some(Value::String(message)) => vec![stderr, message],
            _ => vec![stderr],
        },
        Err(Error::Fault(fault)) => vec![&mut fault.stderr, &mut fault.message],
        Err(_) => Vec::new(),
    };
    for text in texts {
        *text = text.replace(&*path.to_string_lossy(), "FILE");
    }
    result
}
