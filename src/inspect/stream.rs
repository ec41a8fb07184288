//! A deflate or zstd stream inside a file: that of a compressed bundle, a kpack frame or a zip member.

use std::io::{self, BufRead, BufReader, Read};

use zstd::stream::raw::Operation;
use zstd::zstd_safe::{MAGIC_SKIPPABLE_MASK, MAGIC_SKIPPABLE_START, MAGICNUMBER};

use crate::inspect::codec::Deflate;
use crate::inspect::region::{Cursor, Region, little_endian};

const INPUT_BUFFER: u64 = 128 << 10;
/// About what a stream adds to data that it cannot compress.
const FRAMING: u64 = 32;

pub(super) enum Codec {
    Deflate(Deflate),
    Zstd(zstd::stream::raw::Decoder<'static>),
}

/// Inflates a stream that other data may follow, and counts its bytes.
pub(super) struct Stream<'a> {
    codec: Codec,
    region: Region<'a>,
    input: BufReader<Cursor<'a>>,
    pub consumed: u64,
    ended: bool,
}

impl<'a> Stream<'a> {
    pub fn new(codec: Codec, region: Region<'a>, inflated_size: u64) -> Stream<'a> {
        // Version 1 does not say where it ends, and a small bundle should not read far into the next.
        let capacity = (inflated_size + FRAMING).min(region.len()).min(INPUT_BUFFER);
        let input = BufReader::with_capacity(capacity as usize, region.cursor());
        Stream { codec, region, input, consumed: 0, ended: false }
    }

    /// A zstd stream is any number of frames, some of them skippable.
    fn frame_follows(&self) -> bool {
        let magic = little_endian(&self.region.peek(self.consumed, 4)) as u32;
        magic == MAGICNUMBER || magic & MAGIC_SKIPPABLE_MASK == MAGIC_SKIPPABLE_START
    }
}

impl Read for Stream<'_> {
    fn read(&mut self, output: &mut [u8]) -> io::Result<usize> {
        while !self.ended {
            let input = self.input.fill_buf()?;
            let (read, written, frame_ended) = match &mut self.codec {
                Codec::Deflate(deflate) => {
                    let (read, written, has_ended) = deflate.run(input, output)?;
                    self.ended = has_ended;
                    (read, written, false)
                }
                Codec::Zstd(zstd) => {
                    let status = zstd.run_on_buffers(input, output)?;
                    (status.bytes_read, status.bytes_written, status.remaining == 0)
                }
            };
            self.input.consume(read);
            self.consumed += read as u64;
            self.ended |= frame_ended && !self.frame_follows();
            if written > 0 {
                return Ok(written);
            }
            if read == 0 && !frame_ended && !self.ended {
                return Err(io::Error::new(io::ErrorKind::UnexpectedEof, "it is cut short"));
            }
        }
        Ok(0)
    }
}
