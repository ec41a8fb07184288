//! Positioned reads, and memory to inflate into.

use std::fs::File;
use std::io;
use std::os::unix::fs::FileExt;

use memmap2::MmapMut;

pub(crate) fn read_exact_at(file: &File, buffer: &mut [u8], offset: u64) -> io::Result<()> {
    file.read_exact_at(buffer, offset)
}

/// Zeros, in large pages where the system has them to give.
pub(crate) fn huge_pages(size: usize) -> io::Result<MmapMut> {
    let pages = MmapMut::map_anon(size)?;
    #[cfg(target_os = "linux")]
    let _ = pages.advise(memmap2::Advice::HugePage);
    Ok(pages)
}
