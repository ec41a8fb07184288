//! Whether a file may be replaced.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use crate::os::output::FileId;
use crate::outcome::Escaped;

/// Knows the inputs of a command, and decides what its outputs may replace.
#[derive(Default)]
pub(crate) struct Guard {
    files: HashMap<FileId, PathBuf>,
    /// Their real paths.
    folders: Vec<PathBuf>,
}

impl Guard {
    /// Whatever among `inputs` is neither a regular file nor a folder is passed over.
    pub fn of(inputs: impl IntoIterator<Item = impl AsRef<Path>>) -> Guard {
        let mut guard = Guard::default();
        for path in inputs {
            guard.add_input(path.as_ref());
        }
        guard
    }

    pub fn add_input(&mut self, path: &Path) {
        if path.is_dir() {
            self.folders.extend(path.canonicalize());
        } else if path.is_file()
            && let Some(id) = FileId::of_path(path)
        {
            self.files.insert(id, path.into());
        }
    }

    /// Fails unless the path is free, or holds a file that may be replaced. `check_own` fails unless gfxconform wrote
    /// that file as such an output, and nobody has typed into it.
    pub fn check(&self, path: &Path, check_own: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
        let present = match path.symlink_metadata() {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(()),
            result => result?,
        };
        self.check_spares_inputs(path)?;
        if !present.is_file() {
            return Err(io::Error::other("it exists, and is no regular file"));
        }
        // A rename asks only the folder, and the superuser may write anything.
        if present.permissions().readonly() || File::options().append(true).open(path).is_err() {
            return Err(io::Error::new(ErrorKind::PermissionDenied, "it is read-only"));
        }
        // `mktemp` and `touch` make room for an output, but in a release an empty file is content.
        if present.len() == 0 && !self.is_in_input_folder(path) { Ok(()) } else { check_own() }
    }

    pub fn check_spares_inputs(&self, path: &Path) -> io::Result<()> {
        match FileId::of_path(path).and_then(|id| self.files.get(&id)) {
            Some(input) => {
                Err(io::Error::other(format!("it would overwrite the input {}", Escaped(&input.to_string_lossy()))))
            }
            None => Ok(()),
        }
    }

    fn is_in_input_folder(&self, path: &Path) -> bool {
        path.canonicalize().is_ok_and(|real| self.folders.iter().any(|folder| real.starts_with(folder)))
    }
}

/// Whether a file has just this content.
pub(crate) fn holds(path: &Path, content: &[u8]) -> bool {
    let has_size = path.metadata().is_ok_and(|present| present.is_file() && present.len() == content.len() as u64);
    has_size && fs::read(path).is_ok_and(|present| present == content)
}
