//! One member of a package that is read as a stream.

use std::io::{self, Read};

use super::{Origin, drain, report_ending};
use crate::inspect::codec::{blame_window, is_over_limit};
use crate::inspect::findings::Quoted;
use crate::inspect::memory::Buffer;
use crate::inspect::scan::Scan;

/// A stream that must have the size which a header gives. It keeps its first error, since a decoder may not repeat it.
pub(super) struct Exact<R> {
    stream: R,
    size: u64,
    read: u64,
    failure: Option<(io::ErrorKind, String)>,
}

impl<R: Read> Exact<R> {
    pub fn new(stream: R, size: u64) -> Exact<R> {
        Exact { stream, size, read: 0, failure: None }
    }

    fn read_on(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.stream.read(buffer)?;
        self.read += count as u64;
        let Exact { size, read, .. } = *self;
        if read > size {
            Err(io::Error::other(format!("it has more than {size} bytes")))
        } else if count == 0 && read < size && !buffer.is_empty() {
            Err(io::Error::other(format!("it is cut short: it has {read} bytes, not {size}")))
        } else {
            Ok(count)
        }
    }
}

impl<R: Read> Read for Exact<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match &self.failure {
            Some((kind, message)) => Err(io::Error::new(*kind, message.clone())),
            None => self.read_on(buffer).inspect_err(|error| self.failure = Some((error.kind(), error.to_string()))),
        }
    }
}

/// What a package says of a member.
pub(super) struct Member<'m> {
    pub name: &'m [u8],
    pub size: u64,
    pub place: u64,
}

impl Member<'_> {
    /// Reads the member from the package's own stream. An error means that the package cannot be read past it.
    pub fn read_in_stream(&self, scan: &mut Scan, stream: impl Read) -> io::Result<()> {
        let mut stream = Exact::new(stream, self.size);
        scan.member(self.name, self.place, self.size, |scan, compressed_at| {
            self.read_content(scan, &mut stream, compressed_at);
        });
        if !scan.goes_on() {
            return Ok(());
        }
        drain(&mut stream).map_err(|error| match is_over_limit(&error) {
            true => error,
            false => io::Error::other(format!("nothing can be read from member {} on", Quoted(self.name))),
        })
    }

    /// Reads the member's bytes in the scan that the member has.
    pub fn read_content(&self, scan: &mut Scan, stream: &mut Exact<impl Read>, compressed_at: Option<u64>) {
        self.read_with(scan, compressed_at, |scan, origin| super::read(scan, stream, origin));
    }

    /// As [`Member::read_content`], for bytes that are at hand.
    pub fn read_inflated(&self, scan: &mut Scan, bytes: Buffer, compressed_at: Option<u64>) {
        self.read_with(scan, compressed_at, |scan, origin| super::read_inflated(scan, bytes, origin));
    }

    fn read_with(
        &self,
        scan: &mut Scan,
        compressed_at: Option<u64>,
        read: impl FnOnce(&mut Scan, Origin) -> io::Result<()>,
    ) {
        let origin = Origin { compressed_at, size: Some(self.size) };
        let ending = read(scan, origin).map_err(|error| blame_window(error, &scan.budget.limits));
        report_ending(scan, ending, origin.place(), "the member");
    }
}

/// A member's name as it is when unpacked: tar and cpio often put `./` in front.
pub(super) fn unpacked_name(mut name: &[u8]) -> &[u8] {
    while let Some(rest) = name.strip_prefix(b"./").or_else(|| name.strip_prefix(b"/")) {
        name = rest;
    }
    name
}
