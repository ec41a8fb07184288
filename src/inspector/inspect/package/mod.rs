//! The readers of packages, as they are downloaded.
//!
//! A zip file is read by its directory. The others are read from front to back, so they take any [`Read`] and fail with
//! an [`io::Error`], which has no offset; whoever opened the stream turns it into a [`FormatError`] with [`stream_error`].

pub(super) mod cpio;
pub(super) mod deb;
mod deflated;
pub(super) mod exact;
pub(super) mod image;
mod prefetch;
pub(super) mod rpm;
pub(super) mod sqlite;
pub(super) mod tar;
pub(super) mod zip;

use std::io::{self, Read};

use super::error::FormatError;
use super::limits::OverLimit;
use crate::spec::Rule;

/// What a link's target counts from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum LinkKind {
    /// The root of the package.
    Hard,
    /// The folder of the link.
    Symbolic,
}

/// The error for a stream, which `what` names, that can be read no further.
pub(super) fn stream_error(error: &io::Error, place: u64, what: &str) -> FormatError {
    if OverLimit::is_cause_of(error) {
        FormatError::new(Rule::LimitResources, place, error.to_string())
    } else if error.kind() == io::ErrorKind::Unsupported {
        FormatError::new(Rule::CarrierUnread, place, format!("{what} cannot be read: {error}"))
    } else {
        FormatError::new(Rule::CarrierMembersIntact, place, format!("{what} is damaged: {error}"))
    }
}

/// Reads a stream to its end, and keeps nothing.
pub(super) fn drain(stream: &mut dyn Read) -> io::Result<()> {
    io::copy(stream, &mut io::sink()).map(drop)
}

/// Passes over `size` bytes, or as many as there are.
fn skip(stream: &mut dyn Read, size: u64) -> io::Result<()> {
    drain(&mut stream.take(size))
}

/// Fills `buffer` with the part of a package that `what` names.
fn read_part(stream: &mut dyn Read, buffer: &mut [u8], what: &str) -> io::Result<()> {
    stream.read_exact(buffer).map_err(|error| match error.kind() {
        io::ErrorKind::UnexpectedEof => io::Error::other(format!("it is cut short in {what}")),
        _ => error,
    })
}

/// Makes a member's name what it is when unpacked: tar and cpio often put `./` in front.
fn unpacked_name(mut name: Vec<u8>) -> Vec<u8> {
    let mut rest = &name[..];
    while let Some(shorter) = rest.strip_prefix(b"./").or_else(|| rest.strip_prefix(b"/")) {
        rest = shorter;
    }
    name.drain(..name.len() - rest.len());
    name
}
