//! What Windows knows of a path that is to be written.

use std::fs::{File, Metadata};
use std::io::{self, ErrorKind};
use std::os::windows::fs::OpenOptionsExt;
use std::os::windows::io::AsHandle;
use std::path::Path;
use std::thread::sleep;
use std::time::{Duration, Instant};

const ERROR_SHARING_VIOLATION: i32 = 32;
const FILE_FLAG_DELETE_ON_CLOSE: u32 = 0x0400_0000;
const LOCK_RETRY: Duration = Duration::from_millis(10);
/// A lock that is being deleted denies access, as a folder that is not ours does for good.
const LONGEST_DENIAL: Duration = Duration::from_secs(10);

/// The same for every name of one file.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct FileId(u64, u64);

impl FileId {
    pub(crate) fn of_path(path: &Path) -> Option<FileId> {
        FileId::of(&File::options().access_mode(0).open(path).ok()?)
    }

    pub(crate) fn of_stream(stream: impl AsHandle) -> Option<FileId> {
        FileId::of(&stream.as_handle().try_clone_to_owned().ok()?.into())
    }

    fn of(file: &File) -> Option<FileId> {
        let facts = winapi_util::file::information(file).ok()?;
        Some(FileId(facts.volume_serial_number(), facts.file_index()))
    }
}

/// Waits until no other process holds the folder, and holds it for as long as the result lives.
///
/// A folder cannot be locked, so a file in it stands for it.
pub(crate) fn lock_folder(folder: &Path) -> io::Result<File> {
    let (mut options, start) = (File::options(), Instant::now());
    options.write(true).create(true).share_mode(0).custom_flags(FILE_FLAG_DELETE_ON_CLOSE);
    loop {
        match options.open(folder.join(".gfxconform.lock")) {
            Err(error) if error.raw_os_error() == Some(ERROR_SHARING_VIOLATION) => sleep(LOCK_RETRY),
            Err(error) if error.kind() == ErrorKind::PermissionDenied && start.elapsed() < LONGEST_DENIAL => {
                sleep(LOCK_RETRY)
            }
            result => return result,
        }
    }
}

/// No folder has names for open handles.
pub(crate) fn holds_descriptors(_folder: &Path) -> bool {
    false
}

/// A new file inherits its folder's access rights.
pub(crate) fn restore_owner(_path: &Path, _old: &Metadata) {}
