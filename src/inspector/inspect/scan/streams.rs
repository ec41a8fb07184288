//! Scans bytes that come from front to back: a compressed file, a member of a package, or standard input.
//!
//! These functions return an error once the stream can be read no further. Whoever opened the stream reports it.

use std::io::{self, BufReader, Read};

use super::Scan;
use super::sink::WithProgress;
use crate::inspect::budget::Stopped;
use crate::inspect::codec::{Compression, Metered};
use crate::inspect::error::FormatError;
use crate::inspect::format::{Format, HEAD, Streamed};
use crate::inspect::inflate::{self, InflateError};
use crate::inspect::memory::Buffer;
use crate::inspect::package::{self, deb, drain, rpm, sqlite};
use crate::inspect::region::{Data, Region};

const BUFFER: usize = 32 << 10;

/// What is known of a stream beside its bytes.
#[derive(Clone, Copy, Default)]
pub(super) struct Origin {
    /// Where its compressed form starts in the file, unless its offsets are the file's own.
    pub compressed_at: Option<u64>,
    /// Its length, if a header gives it.
    pub size: Option<u64>,
}

impl Origin {
    /// The offset to give in a finding.
    pub fn place(self) -> u64 {
        self.compressed_at.unwrap_or(0)
    }

    /// The origin of a stream inside this one.
    fn inner(self) -> Origin {
        Origin { compressed_at: Some(self.place()), size: None }
    }
}

impl<'a> Scan<'a> {
    /// Reads a file in one of the formats that need no seeking.
    pub(super) fn read_streamed_file(&mut self, file: &Region<'a>, format: Streamed) -> Result<(), Stopped> {
        let origin = Origin { compressed_at: Some(file.place(0)), size: Some(file.len()) };
        let ending = match format {
            Streamed::Tar => self.within(self.context.clone().unclaimable(), |scan| scan.read_tar_in_place(file)),
            _ => self.read_as(format, &mut BufReader::with_capacity(BUFFER, file.cursor()), origin),
        };
        self.report_ending(ending, origin.place(), "the file");
        self.check_running()
    }

    /// Reports why the stream that `what` names could not be read to its end, if it could not.
    pub(super) fn report_ending(&mut self, ending: io::Result<()>, place: u64, what: &str) {
        if let Err(error) = ending {
            self.report(package::stream_error(&error, place, what));
        }
    }

    /// Reads a stream to its end, whatever it holds: only there does a checksum show that it has been altered.
    pub(super) fn read_stream(&mut self, stream: &mut dyn Read, origin: Origin) -> io::Result<()> {
        self.read_identified(&read_head(stream)?, stream, origin)
    }

    /// As [`Scan::read_stream`], for a member that has been inflated and found whole.
    pub(super) fn read_buffer(&mut self, bytes: Buffer, origin: Origin) -> io::Result<()> {
        let head = &bytes[..bytes.len().min(HEAD as usize)];
        if !matches!(Format::of(head), Some(Format::Seekable(_))) {
            return self.read_stream(&mut &bytes[..], origin);
        }
        let size = bytes.len() as u64;
        self.budget.allow_reading(size);
        Ok(self.read_kept(Data::Inflated(bytes), size, origin)?)
    }

    /// `rest` is what follows `head`.
    fn read_identified(&mut self, head: &[u8], rest: &mut dyn Read, origin: Origin) -> io::Result<()> {
        let stream = &mut head.chain(rest);
        match Format::of(head) {
            Some(Format::Seekable(_)) => return self.keep_and_read(&mut self.with_progress(stream), origin),
            Some(Format::Streamed(format)) => self.read_as(format, stream, origin)?,
            None => self.read_unknown(stream, head),
        }
        self.check_running()?;
        drain(&mut self.with_progress(stream))
    }

    fn with_progress<R>(&self, stream: R) -> WithProgress<'a, R> {
        WithProgress::new(stream, self.walk.as_ref().map(|walk| walk.sink))
    }

    fn read_as(&mut self, format: Streamed, stream: &mut dyn Read, origin: Origin) -> io::Result<()> {
        self.within(self.context.clone().unclaimable(), |scan| scan.read_streamed(format, stream, origin))
    }

    fn read_streamed(&mut self, format: Streamed, stream: &mut dyn Read, origin: Origin) -> io::Result<()> {
        let place = origin.place();
        match format {
            Streamed::Compressed(compression) => self.read_compressed(compression, stream, origin)?,
            Streamed::Tar => self.read_tar_stream(stream, place)?,
            Streamed::Cpio => self.read_cpio(stream, place)?,
            Streamed::Deb => self.read_package_payload(&mut deb::payload(stream)?, origin.inner())?,
            Streamed::Rpm => {
                self.rpm_files = rpm::read_headers(stream, &self.budget.limits)?;
                self.read_package_payload(stream, origin.inner())?;
            }
            Streamed::Sqlite if sqlite::holds_kernels(stream)? => {
                self.report(FormatError::unread(place, "an SQLite kernel database"));
            }
            Streamed::Sqlite => {}
            Streamed::LfsPointer => self.traits.is_lfs_pointer = true,
            Streamed::Unread(what) => self.report(FormatError::unread(place, what)),
        }
        Ok(())
    }

    /// Reads the archive inside a deb or an RPM package. It holds all the files, so it must not pass unread.
    fn read_package_payload(&mut self, stream: &mut dyn Read, origin: Origin) -> io::Result<()> {
        self.is_package = false;
        self.read_stream(stream, origin)?;
        if !self.is_package && !self.findings.has_errors() {
            let what = "a package whose files are cut off, or in an archive of another kind";
            self.report(FormatError::unread(origin.place(), what));
        }
        Ok(())
    }

    fn read_compressed(&mut self, compression: Compression, stream: &mut dyn Read, origin: Origin) -> io::Result<()> {
        let budget = self.budget;
        let decoder = compression.decoder(BufReader::with_capacity(BUFFER, stream), &budget.limits)?;
        let mut inflated = BufReader::with_capacity(BUFFER, Metered { decoder, compression, budget });
        let head = read_head(&mut inflated)?;
        // One compression belongs to its file, and each further one counts as nesting.
        if matches!(Format::of(&head), Some(Format::Streamed(Streamed::Compressed(_)))) {
            self.descend(origin.place(), None, |scan| scan.read_identified(&head, &mut inflated, origin.inner()))
        } else {
            self.read_identified(&head, &mut inflated, origin.inner())
        }
    }

    /// Keeps all of a file whose format is read by offsets, and then reads it.
    fn keep_and_read(&mut self, stream: &mut dyn Read, origin: Origin) -> io::Result<()> {
        let Some(size) = origin.size else {
            // What came in front of any damage is still read.
            let spooled = inflate::spool(stream, self.budget);
            self.read_kept(spooled.data, spooled.size, origin)?;
            return spooled.ending;
        };
        self.budget.limits.check_inflated_size(size)?;
        match inflate::exactly(stream, size, None, self.budget) {
            Ok(data) => Ok(self.read_kept(data, size, origin)?),
            Err(InflateError::Stream(error)) => Err(error),
            Err(InflateError::Short(_) | InflateError::Long) => {
                Err(io::Error::other("its size is not the recorded one"))
            }
        }
    }

    fn read_kept(&mut self, data: Data<'static>, size: u64, origin: Origin) -> Result<(), Stopped> {
        self.read_file(&Region::new(data, size, self.budget, origin.compressed_at))?;
        self.note_inflated(size);
        Ok(())
    }
}

/// The bytes that tell the format of a stream.
fn read_head(stream: &mut dyn Read) -> io::Result<Vec<u8>> {
    let mut head = Vec::with_capacity(HEAD as usize);
    stream.take(HEAD).read_to_end(&mut head)?;
    Ok(head)
}
