//! Writing the files that a command is asked for.

use std::fs;
use std::path::Path;

use anyhow::Context;

use crate::suite::write_whole;

/// Writes a whole file or leaves the old one, and makes its folder.
pub(super) fn write(path: &Path, content: impl AsRef<[u8]>) -> anyhow::Result<()> {
    // The user named this path, so a link or a device, such as /dev/stdout, is written through and not replaced.
    if fs::symlink_metadata(path).is_ok_and(|metadata| !metadata.is_file()) {
        return fs::write(path, content).with_context(|| format!("cannot write {}", path.display()));
    }
    write_whole(path, content.as_ref()).context("cannot write a result")
}
