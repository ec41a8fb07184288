//! Decompressors within the limits, and how a stream that fails says why.

use std::cell::Cell;
use std::io::{self, BufRead, ErrorKind, Read};

use flate2::{Decompress, FlushDecompress, Status};
use zstd::stream::raw::{DParameter, Decoder};
use zstd::zstd_safe::get_error_name;
use zstd::zstd_safe::zstd_sys::ZSTD_ErrorCode::ZSTD_error_frameParameter_windowTooLarge;

use super::budget::Budget;
use super::gzip::Gzip;
use super::limits::{Limit, Limits, OverLimit};

/// The logarithms of the window sizes that zstd takes as a limit.
const LEAST_WINDOW_LOG: u32 = 10;
const GREATEST_WINDOW_LOG: u32 = 31;
/// What an xz decoder needs beside its dictionary, in KiB.
const XZ_OVERHEAD: u64 = 1024;

#[derive(Clone, Copy, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Compression {
    Gzip,
    Zlib,
    Xz,
    Zstd,
    Bzip2,
}

/// Turns a decoder's refusal of a large window into the limit that it is.
pub(super) fn blame_window(error: io::Error, limits: &Limits) -> io::Error {
    // The zstd crate keeps only the name of an error, so the library is asked for that of this code.
    let too_large = get_error_name((ZSTD_error_frameParameter_windowTooLarge as usize).wrapping_neg());
    if error.kind() == ErrorKind::OutOfMemory || error.to_string().contains(too_large) {
        let how = format_args!("its stream needs a window of over {} bytes", limits.window_size);
        return limits.exceeded(Limit::WindowSize, how).into();
    }
    error
}

pub(super) fn zstd_decoder(limits: &Limits) -> io::Result<Decoder<'static>> {
    let mut decoder = Decoder::new()?;
    let log = limits.window_size.max(1).ilog2().clamp(LEAST_WINDOW_LOG, GREATEST_WINDOW_LOG);
    decoder.set_parameter(DParameter::WindowLogMax(log))?;
    Ok(decoder)
}

/// What one call of a decoder has done.
pub(super) struct DecodeStep {
    pub read: usize,
    pub written: usize,
    /// Whether it has come to the end of a deflate stream or of a zstd frame.
    pub is_at_end: bool,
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

    pub fn run(&mut self, input: &[u8], output: &mut [u8]) -> io::Result<DecodeStep> {
        // The decoder is gone only while this is dropped.
        let Some(decoder) = &mut self.0 else { return Ok(DecodeStep { read: 0, written: 0, is_at_end: true }) };
        let (read_before, written_before) = (decoder.total_in(), decoder.total_out());
        let status = decoder.decompress(input, output, FlushDecompress::None)?;
        Ok(DecodeStep {
            read: (decoder.total_in() - read_before) as usize,
            written: (decoder.total_out() - written_before) as usize,
            is_at_end: status == Status::StreamEnd,
        })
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
            Compression::Zlib => Box::new(flate2::bufread::ZlibDecoder::new(input)),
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

impl Metered<'_> {
    fn explain(&self, error: io::Error) -> io::Error {
        let error = blame_window(error, &self.budget.limits);
        if OverLimit::is_cause_of(&error) {
            error
        } else if error.kind() == ErrorKind::UnexpectedEof {
            io::Error::other(format!("the {} stream is cut short", self.compression))
        } else {
            io::Error::other(format!("the {} stream does not inflate: {error}", self.compression))
        }
    }
}

impl Read for Metered<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.decoder.read(buffer).map_err(|error| self.explain(error))?;
        self.budget.charge_inflated(count as u64)?;
        Ok(count)
    }
}
