//! Positioned reads, and memory to inflate into. The reads move the file's cursor, so nothing else may depend on it.

use std::fs::File;
use std::io::{self, ErrorKind};
use std::os::windows::fs::FileExt;

use memmap2::MmapMut;

pub(crate) fn read_exact_at(file: &File, mut buffer: &mut [u8], mut offset: u64) -> io::Result<()> {
    while !buffer.is_empty() {
        let length = file.seek_read(buffer, offset)?;
        offset = offset.checked_add(length as u64).filter(|_| length > 0).ok_or(ErrorKind::UnexpectedEof)?;
        buffer = &mut buffer[length..];
    }
    Ok(())
}

pub(crate) fn bytes_at(file: &File, size: usize, offset: u64) -> io::Result<Vec<u8>> {
    let mut bytes = vec![0; size];
    read_exact_at(file, &mut bytes, offset).map(|()| bytes)
}

/// Zeros. Large pages would take a privilege.
pub(crate) fn huge_pages(size: usize) -> io::Result<MmapMut> {
    MmapMut::map_anon(size)
}
