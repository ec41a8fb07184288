//! Replacing a file at one stroke.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use crate::os::output::{lock_folder, restore_owner};

/// Writes a file whole or not at all. It makes the folder, and keeps the mode and the owner of the file that it replaces.
pub(crate) fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder = made_folder(path)?;
    // A plain temporary file could be read by its owner alone.
    let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    if let Ok(old) = path.metadata() {
        file.as_file().set_permissions(old.permissions())?;
        restore_owner(file.path(), &old);
    }
    file.as_file_mut().write_all(bytes)?;
    file.persist(path)?;
    Ok(())
}

/// Keeps other runs from rewriting a file for as long as the result lives. The file itself is replaced, so a lock on it
/// would not hold.
pub(crate) fn lock_beside(path: &Path) -> io::Result<File> {
    lock_folder(made_folder(path)?)
}

fn made_folder(file: &Path) -> io::Result<&Path> {
    let folder = file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    Ok(folder)
}
