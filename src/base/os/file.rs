//! Positioned reads, and memory to inflate into.

use std::fs::File;
use std::io;

pub(crate) use super::system::file::huge_pages;

/// Fills `buffer` from `offset`, whatever other threads read. Unlike a mapping, it fails with an error, and not with a
/// signal, if the file has shrunk.
pub(crate) fn read_exact_at(file: &File, buffer: &mut [u8], offset: u64) -> io::Result<()> {
    super::system::file::read_exact_at(file, buffer, offset).map_err(explain_end)
}

/// As [`read_exact_at`], into a new buffer.
pub(crate) fn bytes_at(file: &File, size: usize, offset: u64) -> io::Result<Vec<u8>> {
    super::system::file::bytes_at(file, size, offset).map_err(explain_end)
}

fn explain_end(error: io::Error) -> io::Error {
    match error.kind() {
        io::ErrorKind::UnexpectedEof => io::Error::new(error.kind(), "the file shrank while it was being read"),
        _ => error,
    }
}
