//! Inflates a member of a zip file in one go, with a decoder that is used again.

use std::io::Read;

use flate2::Crc;
use zip::{CompressionMethod, ZipArchive};

use crate::inspect::codec::Deflate;
use crate::inspect::memory::{Buffer, Lease};
use crate::inspect::region::{Cursor, Region};
use crate::inspect::stream::{Codec, Stream};

/// A member in deflate, which nearly all are. The other methods can each take a large window.
#[derive(Clone)]
pub(super) struct Deflated<'a> {
    packed: Region<'a>,
    pub size: u64,
    crc: u32,
}

impl<'a> Deflated<'a> {
    pub fn of(zip: &mut ZipArchive<Cursor>, index: usize, file: &Region<'a>) -> Option<Deflated<'a>> {
        let member = zip.by_index_raw(index).ok()?;
        let is_plain = member.compression() == CompressionMethod::Deflated && !member.encrypted();
        let packed = file.slice(member.data_start()?, member.compressed_size())?;
        let size = member.size();
        (is_plain && size > 0 && file.budget().admits(size)).then(|| Deflated { packed, size, crc: member.crc32() })
    }

    /// Nothing if anything is wrong with it: the `zip` crate's reader then says what.
    pub fn inflate(&self, room: Lease) -> Option<Buffer> {
        let mut stream = Stream::new(Codec::Deflate(Deflate::new(false)), self.packed.clone(), self.size);
        let (mut bytes, mut crc) = (Buffer::to_fill(room), Crc::new());
        stream.read_exact(&mut bytes).ok()?;
        crc.update(&bytes);
        (stream.read(&mut [0]).ok()? == 0 && crc.sum() == self.crc).then_some(bytes)
    }
}
