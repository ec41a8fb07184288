//! Inflates a member of a zip file in one go, with a decoder that is used again.

use std::io::Read;

use flate2::Crc;
use zip::CompressionMethod;
use zip::read::ZipFile;

use crate::inspect::memory::{Buffer, Lease};
use crate::inspect::region::Region;
use crate::inspect::stream::Stream;

/// A larger member that has not been prefetched is streamed, since it may not have to be kept.
const LARGEST_AT_ONCE: u64 = 1 << 20;

/// A member in deflate, which nearly all are. The other methods can each take a large window.
#[derive(Clone)]
pub(super) struct Deflated<'a> {
    packed: Region<'a>,
    pub size: u64,
    crc: u32,
}

impl<'a> Deflated<'a> {
    /// `start` is where the member's data lies in `file`.
    pub fn of(member: &ZipFile<impl Read>, file: &Region<'a>, start: u64) -> Option<Deflated<'a>> {
        let is_plain = member.compression() == CompressionMethod::Deflated && !member.encrypted();
        let packed = file.slice(start, member.compressed_size())?;
        let size = member.size();
        (is_plain && file.budget().can_inflate(size)).then_some(Deflated { packed, size, crc: member.crc32() })
    }

    pub fn inflate_if_small(&self) -> Option<Buffer> {
        if self.size > LARGEST_AT_ONCE {
            return None;
        }
        self.inflate(self.packed.budget().memory.lease(self.size)?)
    }

    /// Returns nothing if anything is wrong with it: the `zip` crate's reader then says what.
    pub fn inflate(&self, room: Lease) -> Option<Buffer> {
        let mut stream = Stream::deflate(self.packed.clone(), self.size);
        let (mut bytes, mut crc) = (Buffer::to_fill(room), Crc::new());
        stream.read_exact(&mut bytes).ok()?;
        crc.update(&bytes);
        (stream.read(&mut [0]).ok()? == 0 && crc.sum() == self.crc).then_some(bytes)
    }
}
