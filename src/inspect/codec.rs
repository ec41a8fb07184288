//! Decompressors within the limits, and how a stream that fails says why.

use std::cell::Cell;
use std::io::{self, BufRead, ErrorKind, Read};

use flate2::{Decompress, FlushDecompress, Status};
use zstd::stream::raw::{DParameter, Decoder};

use super::Limits;
use super::budget::Budget;
use super::gzip::Gzip;

/// The logarithms of the window sizes that zstd takes as a limit.
const WINDOW_LOGS: (u32, u32) = (10, 31);
/// zstd reports an error by its name alone.
const WINDOW_TOO_LARGE: &str = "Frame requires too much memory";
/// What an xz decoder needs beside its dictionary, in KiB.
const XZ_OVERHEAD: u64 = 1024;

#[derive(Clone, Copy, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Compression {
    Gzip,
    Xz,
    Zstd,
    Bzip2,
}

/// A stream that has passed a limit fails with this kind of error; any other kind is damage.
pub(super) fn over_limit(message: String) -> io::Error {
    io::Error::new(ErrorKind::QuotaExceeded, message)
}

pub(super) fn is_over_limit(error: &io::Error) -> bool {
    error.kind() == ErrorKind::QuotaExceeded
}

/// Turns a decoder's refusal of a large window into the limit that it is.
pub(super) fn blame_window(error: io::Error, limits: &Limits) -> io::Error {
    if error.kind() == ErrorKind::OutOfMemory || error.to_string().contains(WINDOW_TOO_LARGE) {
        return over_limit(format!(
            "its stream needs a window of over {} bytes (--max-window-size)",
            limits.window_size
        ));
    }
    error
}

pub(super) fn zstd_decoder(limits: &Limits) -> io::Result<Decoder<'static>> {
    let mut decoder = Decoder::new()?;
    let log = limits.window_size.max(1).ilog2().clamp(WINDOW_LOGS.0, WINDOW_LOGS.1);
    decoder.set_parameter(DParameter::WindowLogMax(log))?;
    Ok(decoder)
}

/// A deflate decoder, which serves its thread's next stream once it is dropped.
///
/// Its state is aligned, and before version 2.38 glibc cannot put an aligned block where one has been freed. With a
/// decoder for each, the members of a wheel can leave 45 KB behind them apiece.
pub(super) struct Deflate(Option<Decompress>);

thread_local! {
    static SPARE_DECODER: Cell<Option<Decompress>> = const { Cell::new(None) };
}

impl Deflate {
    pub fn new(has_zlib_header: bool) -> Deflate {
        let mut decoder = SPARE_DECODER.take().unwrap_or_else(|| Decompress::new(has_zlib_header));
        decoder.reset(has_zlib_header);
        Deflate(Some(decoder))
    }

    /// Returns how many bytes were read and written, and whether the stream has ended.
    pub fn run(&mut self, input: &[u8], output: &mut [u8]) -> io::Result<(usize, usize, bool)> {
        let Some(decoder) = &mut self.0 else { return Ok((0, 0, true)) };
        let before = (decoder.total_in(), decoder.total_out());
        let has_ended = decoder.decompress(input, output, FlushDecompress::None)? == Status::StreamEnd;
        Ok(((decoder.total_in() - before.0) as usize, (decoder.total_out() - before.1) as usize, has_ended))
    }
}

impl Drop for Deflate {
    fn drop(&mut self) {
        SPARE_DECODER.set(self.0.take());
    }
}

impl Compression {
    /// Inflates all of `input`, which may be several streams in a row.
    pub fn decoder<'r>(self, input: impl BufRead + 'r, limits: &Limits) -> io::Result<Box<dyn Read + 'r>> {
        Ok(match self {
            Compression::Gzip => Box::new(Gzip::new(input)),
            Compression::Bzip2 => Box::new(bzip2::bufread::MultiBzDecoder::new(input)),
            Compression::Zstd => Box::new(zstd::stream::zio::Reader::new(input, zstd_decoder(limits)?)),
            Compression::Xz => {
                let memory = u32::try_from(limits.window_size / 1024 + XZ_OVERHEAD).unwrap_or(u32::MAX);
                Box::new(lzma_rust2::XzReader::new_mem_limit(input, true, memory))
            }
        })
    }
}

/// Charges a decoder's output to the budget as it comes.
pub(super) struct Metered<'r> {
    pub decoder: Box<dyn Read + 'r>,
    pub compression: Compression,
    pub budget: &'r Budget,
}

impl Read for Metered<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.decoder.read(buffer).map_err(|error| match blame_window(error, &self.budget.limits) {
            error if is_over_limit(&error) => error,
            error if error.kind() == ErrorKind::UnexpectedEof => {
                io::Error::other(format!("the {} stream is cut short", self.compression))
            }
            error => io::Error::other(format!("the {} stream does not inflate: {error}", self.compression)),
        })?;
        self.budget.inflate_more(count as u64).map_err(over_limit)?;
        Ok(count)
    }
}
