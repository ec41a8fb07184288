//! What Unix knows of a path that is to be written.

use std::fs::{File, Metadata};
use std::io;
use std::os::fd::AsFd;
use std::os::unix::fs::{MetadataExt, chown};
use std::path::Path;

/// The same for every name of one file.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct FileId(u64, u64);

impl FileId {
    pub(crate) fn of_path(path: &Path) -> Option<FileId> {
        Some(FileId::of(&path.metadata().ok()?))
    }

    pub(crate) fn of_stream(stream: impl AsFd) -> Option<FileId> {
        let file = File::from(stream.as_fd().try_clone_to_owned().ok()?);
        Some(FileId::of(&file.metadata().ok()?))
    }

    fn of(metadata: &Metadata) -> FileId {
        FileId(metadata.dev(), metadata.ino())
    }
}

/// Waits until no other process holds the folder, and holds it for as long as the result lives.
pub(crate) fn lock_folder(folder: &Path) -> io::Result<File> {
    let lock = File::open(folder)?;
    lock.lock()?;
    Ok(lock)
}

/// Whether the names in this folder stand for open descriptors, as `/dev/fd/3` does.
pub(crate) fn holds_descriptors(folder: &Path) -> bool {
    folder.canonicalize().is_ok_and(|real| real == Path::new("/dev/fd") || real.starts_with("/proc"))
}

/// Gives a file the owner of the one that it replaced, where this process may.
pub(crate) fn restore_owner(path: &Path, old: &Metadata) {
    let _ = chown(path, Some(old.uid()), Some(old.gid()));
}
