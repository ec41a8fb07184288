//! How a scan that is part of a walk hands over objects and members as it meets them.

use std::io::{self, Read};

use super::Scanned;
use crate::inspect::budget::Stopped;
use crate::inspect::entry::Entry;
use crate::inspect::location::{FileLocation, Location};
use crate::inspect::package::LinkKind;
use crate::inspect::region::Region;
use crate::outcome::{Claims, Object, name_text};

/// Progress is told after this many bytes of a stream.
const PROGRESS_STEP: usize = 1 << 20;

/// Takes what a scan finds. Once the walk's visitor has failed, it is closed and takes no more.
pub(in crate::inspector::inspect) trait Sink {
    fn is_open(&self) -> bool;
    fn progress(&self);
    fn object(&self, file: &FileLocation, entry: &Entry, object: &mut Object);
    /// Whether the piece is taken.
    fn piece(&self, location: Location, format: Claims, bytes: &Region) -> bool;
    fn file(&self, location: FileLocation, scanned: Scanned);
    fn link(&self, link: &FileLocation, target: &FileLocation, kind: LinkKind);
    fn images(&self, package: &FileLocation, images: &[Vec<String>]);
}

/// Where one file stands in a walk.
pub(in crate::inspector::inspect) struct WalkPosition<'a> {
    pub(super) sink: &'a dyn Sink,
    pub(super) location: FileLocation,
}

impl<'a> WalkPosition<'a> {
    /// The position of a file on disk, or of a stream.
    pub fn outermost(sink: &'a dyn Sink, location: FileLocation) -> WalkPosition<'a> {
        WalkPosition { sink, location }
    }

    pub(super) fn of_member(&self, name: &[u8]) -> WalkPosition<'a> {
        let mut location = self.location.clone();
        location.members.push(name_text(name).into_owned());
        WalkPosition { location, ..*self }
    }
}

/// A stream that tells the progress, since one member can take many seconds to inflate.
pub(super) struct WithProgress<'a, R> {
    stream: R,
    sink: Option<&'a dyn Sink>,
    /// The bytes that have been read since it last did.
    untold: usize,
}

impl<'a, R> WithProgress<'a, R> {
    pub fn new(stream: R, sink: Option<&'a dyn Sink>) -> Self {
        WithProgress { stream, sink, untold: 0 }
    }
}

impl<R: Read> Read for WithProgress<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if let Some(sink) = self.sink
            && self.untold >= PROGRESS_STEP
        {
            sink.progress();
            self.untold = 0;
            if !sink.is_open() {
                return Err(Stopped.into());
            }
        }
        let count = self.stream.read(buffer)?;
        self.untold = self.untold.saturating_add(count);
        Ok(count)
    }
}
