//! What Unix knows of a path that is to be written.

use std::fs::{File, Metadata};
use std::os::fd::AsFd;
use std::os::unix::fs::{MetadataExt, chown};
use std::path::Path;

/// The same for every name of one file.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct FileId(u64, u64);

impl FileId {
    pub(crate) fn of(metadata: &Metadata) -> FileId {
        FileId(metadata.dev(), metadata.ino())
    }

    pub(crate) fn of_stream(stream: impl AsFd) -> Option<FileId> {
        let file = File::from(stream.as_fd().try_clone_to_owned().ok()?);
        Some(FileId::of(&file.metadata().ok()?))
    }
}

/// Whether the names in this folder stand for open descriptors, as `/dev/fd/3` does.
pub(crate) fn holds_descriptors(folder: &Path) -> bool {
    folder.canonicalize().is_ok_and(|real| real == Path::new("/dev/fd") || real.starts_with("/proc"))
}

/// Gives a file the owner of the one that it replaced, where this process may.
pub(crate) fn restore_owner(path: &Path, old: &Metadata) {
    let _ = chown(path, Some(old.uid()), Some(old.gid()));
}
