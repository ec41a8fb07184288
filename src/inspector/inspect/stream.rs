//! A deflate or zstd stream inside a file: that of a compressed bundle, a kpack frame or a zip member.

use std::io::{self, BufRead, BufReader, Read};

use zstd::stream::raw::Operation;
use zstd::zstd_safe::{MAGIC_SKIPPABLE_MASK, MAGIC_SKIPPABLE_START, MAGICNUMBER};

use crate::inspect::codec::{self, DecodeStep, Deflate};
use crate::inspect::region::{Cursor, Region, little_endian};

const INPUT_BUFFER: u64 = 128 << 10;
/// About what a stream adds to data that it cannot compress.
const FRAMING: u64 = 32;

enum Codec {
    Deflate(Deflate),
    Zstd(zstd::stream::raw::Decoder<'static>),
}

/// Inflates a stream that other data may follow, and counts its bytes.
pub(super) struct Stream<'a> {
    codec: Codec,
    region: Region<'a>,
    input: BufReader<Cursor<'a>>,
    consumed: u64,
    has_ended: bool,
}

impl<'a> Stream<'a> {
    /// Deflate data without a header, as a zip file has it.
    pub fn deflate(region: Region<'a>, inflated_size: u64) -> Stream<'a> {
        Stream::new(Codec::Deflate(Deflate::new(false)), region, inflated_size)
    }

    pub fn zlib(region: Region<'a>, inflated_size: u64) -> Stream<'a> {
        Stream::new(Codec::Deflate(Deflate::new(true)), region, inflated_size)
    }

    pub fn zstd(region: Region<'a>, inflated_size: u64) -> io::Result<Stream<'a>> {
        Ok(Stream::new(Codec::Zstd(codec::zstd_decoder(region.limits())?), region, inflated_size))
    }

    fn new(codec: Codec, region: Region<'a>, inflated_size: u64) -> Stream<'a> {
        // A compressed bundle of version 1 does not say where it ends, and a small one should not read far into the next.
        let capacity = (inflated_size + FRAMING).min(region.len()).min(INPUT_BUFFER);
        let input = BufReader::with_capacity(capacity as usize, region.cursor());
        Stream { codec, region, input, consumed: 0, has_ended: false }
    }

    /// How many bytes of the region have been inflated.
    pub fn consumed(&self) -> u64 {
        self.consumed
    }

    /// A zstd stream is any number of frames, some of them skippable.
    fn frame_follows(&self) -> bool {
        let Codec::Zstd(_) = self.codec else { return false };
        let magic = little_endian(&self.region.peek(self.consumed, 4)) as u32;
        magic == MAGICNUMBER || magic & MAGIC_SKIPPABLE_MASK == MAGIC_SKIPPABLE_START
    }
}

impl Read for Stream<'_> {
    fn read(&mut self, output: &mut [u8]) -> io::Result<usize> {
        while !self.has_ended {
            let input = self.input.fill_buf()?;
            let step = match &mut self.codec {
                Codec::Deflate(deflate) => deflate.run(input, output)?,
                Codec::Zstd(zstd) => {
                    let status = zstd.run_on_buffers(input, output)?;
                    DecodeStep {
                        read: status.bytes_read,
                        written: status.bytes_written,
                        is_at_end: status.remaining == 0,
                    }
                }
            };
            self.input.consume(step.read);
            self.consumed += step.read as u64;
            self.has_ended = step.is_at_end && !self.frame_follows();
            if step.written > 0 {
                return Ok(step.written);
            }
            if step.read == 0 && !step.is_at_end {
                return Err(io::Error::new(io::ErrorKind::UnexpectedEof, "it is cut short"));
            }
        }
        Ok(0)
    }
}
