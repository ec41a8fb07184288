//! Passes what the scan of one input finds to the walk's visitor.

use std::cell::RefCell;
use std::io;

use super::{File, Found, Piece, Visitor};
use crate::inspect::budget::Budget;
use crate::inspect::entry::Entry;
use crate::inspect::location::{FileLocation, Location};
use crate::inspect::package::LinkKind;
use crate::inspect::region::Region;
use crate::inspect::scan::{Scanned, Sink};
use crate::outcome::{Claims, Object};

/// How far a walk has come, in bytes of the files on disk.
#[derive(Clone, Copy)]
pub(super) struct Progress {
    /// The bytes of the files that are done.
    pub done: u64,
    pub total: u64,
}

/// The sink of one file on disk, or of one stream. The scans of all its members share it.
pub(super) struct VisitorSink<'v> {
    visitor: RefCell<&'v mut dyn Visitor>,
    /// The visitor's first error.
    failure: RefCell<Option<io::Error>>,
    budget: &'v Budget,
    input: usize,
    progress: Progress,
}

impl<'v> VisitorSink<'v> {
    pub fn new(visitor: &'v mut dyn Visitor, budget: &'v Budget, input: usize, progress: Progress) -> Self {
        VisitorSink { visitor: RefCell::new(visitor), failure: RefCell::new(None), budget, input, progress }
    }

    /// Returns the visitor's error, if it has had one.
    pub fn finish(self) -> io::Result<()> {
        self.failure.into_inner().map_or(Ok(()), Err)
    }

    /// Tells the visitor the progress, and then an event unless it has cancelled the walk.
    fn tell(&self, event: impl FnOnce(&mut dyn Visitor) -> io::Result<()>) {
        if !self.is_open() {
            return;
        }
        let (mut visitor, Progress { done, total }) = (self.visitor.borrow_mut(), self.progress);
        visitor.progress((done + self.budget.progress()).min(total), total);
        let told = if visitor.is_cancelled() { Err(io::ErrorKind::Interrupted.into()) } else { event(*visitor) };
        self.failure.replace(told.err());
    }
}

impl Sink for VisitorSink<'_> {
    fn is_open(&self) -> bool {
        self.failure.borrow().is_none()
    }

    fn progress(&self) {
        self.tell(|_| Ok(()));
    }

    fn object(&self, file: &FileLocation, entry: &Entry, object: &mut Object) {
        let label = object.bundle_id.as_ref().or(object.declared.bundle.as_ref()).cloned();
        let (member, section) = (entry.context.member.as_deref(), entry.context.section.as_deref());
        let location = Location { file, member, section, bundle: entry.bundle, entry: label.as_deref() };
        let (payload, is_taken) = (&entry.payload, entry.context.is_taken);
        self.tell(|visitor| visitor.object(Found { location, object, payload, is_taken }));
    }

    fn piece(&self, location: Location, format: Claims, bytes: &Region) -> bool {
        let mut is_taken = false;
        self.tell(|visitor| visitor.piece(Piece { location, format, bytes }).map(|takes| is_taken = takes));
        is_taken
    }

    fn file(&self, location: FileLocation, scanned: Scanned) {
        if !scanned.is_told_by_members() {
            let Scanned { outcome, candidates, traits, .. } = scanned;
            self.tell(|visitor| visitor.file(File { location, input: self.input, outcome, candidates, traits }));
        }
    }

    fn link(&self, link: &FileLocation, target: &FileLocation, kind: LinkKind) {
        self.tell(|visitor| match kind {
            LinkKind::Hard => visitor.hard_link(link, target),
            LinkKind::Symbolic => visitor.link(link, target),
        });
    }

    fn images(&self, package: &FileLocation, images: &[Vec<String>]) {
        self.tell(|visitor| visitor.images(package, images));
    }
}
