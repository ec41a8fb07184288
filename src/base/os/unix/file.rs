//! Positioned reads, and memory to inflate into.

use std::fs::File;
use std::io;
use std::os::unix::fs::FileExt;

use memmap2::MmapMut;
use rustix::buffer::spare_capacity;

pub(crate) fn read_exact_at(file: &File, buffer: &mut [u8], offset: u64) -> io::Result<()> {
    file.read_exact_at(buffer, offset)
}

/// One read nearly always gives all, and then nothing is zeroed first.
pub(crate) fn bytes_at(file: &File, size: usize, offset: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(size);
    let count =
        if size == 0 { 0 } else { rustix::io::pread(file, spare_capacity(&mut bytes), offset).unwrap_or(0).min(size) };
    bytes.resize(size, 0);
    file.read_exact_at(&mut bytes[count..], offset + count as u64).map(|()| bytes)
}

/// Zeros, in large pages where the system has them to give.
pub(crate) fn huge_pages(size: usize) -> io::Result<MmapMut> {
    let pages = MmapMut::map_anon(size)?;
    #[cfg(target_os = "linux")]
    let _ = pages.advise(memmap2::Advice::HugePage);
    Ok(pages)
}
