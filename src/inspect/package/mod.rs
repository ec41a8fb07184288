//! Packages and compressed files, as they are downloaded. All but zip files are read from front to back.
//!
//! A reader of a stream returns an error once the stream can be read no further. Whoever opened the stream reports it.

mod ahead;
pub(super) mod cpio;
mod deb;
mod deflated;
mod image;
mod member;
mod rpm;
pub(super) mod tar;
pub(super) mod zip;

use std::io::{self, BufReader, Read};

use super::carrier;
use super::codec::{self, Compression, Metered};
use super::findings::Harm;
use super::format::{Format, HEAD, Streamed};
use super::inflate::{self, Fault};
use super::memory::Buffer;
use super::region::{Data, Region};
use super::scan::Scan;
use crate::spec::Rule;

const BUFFER: usize = 128 << 10;
/// A database has its schema in its first pages.
const SCHEMA_SIZE: u64 = 256 << 10;
/// The names in a schema that show a database of kernels: MIOpen's column, and rocFFT's table.
const KERNEL_SCHEMAS: [&str; 2] = ["kernel_blob", "cache_v1"];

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
    fn place(self) -> u64 {
        self.compressed_at.unwrap_or(0)
    }

    /// That of a stream inside this one.
    fn inner(self) -> Origin {
        Origin { compressed_at: Some(self.place()), size: None }
    }
}

/// Reads a file in one of the formats that need no seeking.
pub(super) fn read_file<'a>(scan: &mut Scan<'a>, file: &Region<'a>, format: Streamed) {
    let origin = Origin { compressed_at: Some(file.place(0)), size: Some(file.len()) };
    let ending = match format {
        Streamed::Tar => tar::read_file(scan, file),
        _ => read_as(scan, &mut BufReader::with_capacity(BUFFER, file.cursor()), format, origin),
    };
    report_ending(scan, ending, origin.place(), "the file");
}

pub(super) fn report_ending(scan: &mut Scan, ending: io::Result<()>, place: u64, what: &str) {
    match ending {
        Ok(()) => {}
        Err(error) if codec::is_over_limit(&error) => scan.report(Rule::LimitResources, place, error),
        Err(error) if error.kind() == io::ErrorKind::Unsupported => {
            scan.report(Rule::CarrierUnread, place, format_args!("{what} cannot be read: {error}"));
        }
        Err(error) => scan.report(Rule::CarrierMembersIntact, place, format_args!("{what} is damaged: {error}")),
    }
}

/// Reads a stream to its end, whatever it holds: only there does a checksum show that it has been altered.
pub(super) fn read(scan: &mut Scan, stream: &mut dyn Read, origin: Origin) -> io::Result<()> {
    let (format, mut stream) = identify(stream)?;
    read_identified(scan, &mut stream, format, origin)
}

/// Reads the archive inside a deb or an RPM package. It holds all the files, so it must not pass unread.
fn read_payload(scan: &mut Scan, stream: &mut dyn Read, origin: Origin) -> io::Result<()> {
    scan.is_package = false;
    read(scan, stream, origin)?;
    if !scan.is_package && scan.harm() == Harm::None {
        report_unread(scan, origin.place(), "a package whose files are cut off, or in an archive of another kind");
    }
    Ok(())
}

fn identify(stream: &mut dyn Read) -> io::Result<(Option<Format>, impl Read)> {
    let mut head = Vec::with_capacity(HEAD as usize);
    stream.take(HEAD).read_to_end(&mut head)?;
    Ok((Format::of(&head), io::Cursor::new(head).chain(stream)))
}

fn read_identified(scan: &mut Scan, stream: &mut dyn Read, format: Option<Format>, origin: Origin) -> io::Result<()> {
    match format {
        Some(Format::Seekable(_)) => return read_whole(scan, &mut scan.advancing(stream), origin),
        Some(Format::Streamed(format)) => read_as(scan, stream, format, origin)?,
        None => {}
    }
    if scan.goes_on() { drain(&mut scan.advancing(stream)) } else { Ok(()) }
}

fn read_as(scan: &mut Scan, stream: &mut dyn Read, format: Streamed, origin: Origin) -> io::Result<()> {
    match format {
        Streamed::Compressed(compression) => return read_compressed(scan, stream, compression, origin),
        Streamed::Tar => return tar::read_stream(scan, stream, origin.place()),
        Streamed::Deb => return deb::read(scan, stream, origin.inner()),
        Streamed::Rpm => return rpm::read(scan, stream, origin.inner()),
        Streamed::Cpio => return cpio::read(scan, stream, origin.place()),
        Streamed::Sqlite if holds_kernels(stream)? => report_unread(scan, origin.place(), "an SQLite kernel database"),
        Streamed::Sqlite => {}
        Streamed::LfsPointer => scan.traits.is_lfs_pointer = true,
        Streamed::Unread(what) => report_unread(scan, origin.place(), what),
    }
    Ok(())
}

fn report_unread(scan: &mut Scan, place: u64, what: &str) {
    scan.report(Rule::CarrierUnread, place, format_args!("it is {what}, which this release does not read"));
}

fn holds_kernels(database: &mut dyn Read) -> io::Result<bool> {
    let mut front = Vec::new();
    database.take(SCHEMA_SIZE).read_to_end(&mut front)?;
    Ok(KERNEL_SCHEMAS.iter().any(|name| memchr::memmem::find(&front, name.as_bytes()).is_some()))
}

fn read_compressed(scan: &mut Scan, stream: &mut dyn Read, compression: Compression, origin: Origin) -> io::Result<()> {
    let budget = scan.budget;
    let decoder = compression.decoder(BufReader::with_capacity(BUFFER, stream), &budget.limits)?;
    let mut inflated = BufReader::with_capacity(BUFFER, Metered { decoder, compression, budget });
    let (format, mut inflated) = identify(&mut inflated)?;
    if !matches!(format, Some(Format::Streamed(Streamed::Compressed(_)))) {
        return read_identified(scan, &mut inflated, format, origin.inner());
    }
    // One compression belongs to its file, and each further one counts as nesting.
    let mut ending = Ok(());
    scan.descend(origin.place(), None, |scan| ending = read_identified(scan, &mut inflated, format, origin.inner()));
    ending
}

/// Keeps a file that is read by offsets.
fn read_whole(scan: &mut Scan, stream: &mut dyn Read, origin: Origin) -> io::Result<()> {
    let budget = scan.budget;
    let (data, size, ending) = match origin.size {
        None => inflate::spool(stream, budget),
        Some(size) => {
            budget.keep(size).map_err(codec::over_limit)?;
            match inflate::inflate(stream, size, None, budget) {
                Ok(data) => (data, size, Ok(())),
                Err(Fault::Stream(error)) => return Err(error),
                Err(Fault::Short(_) | Fault::Long) => return Err(io::Error::other("its size is not the recorded one")),
            }
        }
    };
    read_kept(scan, data, size, origin);
    ending
}

/// As [`read`], for a member that has been inflated and found whole.
fn read_inflated(scan: &mut Scan, bytes: Buffer, origin: Origin) -> io::Result<()> {
    if !matches!(Format::of(&bytes[..bytes.len().min(HEAD as usize)]), Some(Format::Seekable(_))) {
        return read(scan, &mut &bytes[..], origin);
    }
    let size = bytes.len() as u64;
    scan.budget.grow(size);
    read_kept(scan, Data::Inflated(bytes), size, origin);
    Ok(())
}

fn read_kept(scan: &mut Scan, data: Data<'static>, size: u64, origin: Origin) {
    carrier::read(scan, &Region::new(data, size, scan.budget, origin.compressed_at));
    scan.inflated(size);
}

fn drain(stream: &mut dyn Read) -> io::Result<()> {
    io::copy(stream, &mut io::sink()).map(drop)
}

/// Fills `buffer` with the part of a package that `what` names.
fn read_part(stream: &mut dyn Read, buffer: &mut [u8], what: &str) -> io::Result<()> {
    stream.read_exact(buffer).map_err(|error| match error.kind() {
        io::ErrorKind::UnexpectedEof => io::Error::other(format!("it is cut short in {what}")),
        _ => error,
    })
}
