//! The way from the readers of one input to the walk's visitor.

use std::cell::{OnceCell, RefCell};
use std::io::{self, Read};

use super::{File, FileLocation, Found, Location, Visitor};
use crate::inspect::budget::Budget;
use crate::inspect::entry::Entry;
use crate::inspect::scan::Report;
use crate::outcome::{Object, name_text};

/// Progress is told after so many bytes of a stream.
const STEP: usize = 1 << 20;

/// Takes what the readers find. Once the visitor has failed, it takes no more.
pub(in crate::inspect) trait Outlet {
    fn is_open(&self) -> bool;
    /// Tells the progress alone.
    fn advance(&self);
    fn object(&self, file: &FileLocation, entry: &Entry, object: &mut Object);
    fn file(&self, location: FileLocation, report: Report);
    fn link(&self, link: &FileLocation, target: &FileLocation);
    fn images(&self, package: &FileLocation, images: &[Vec<String>]);
}

/// The place of one file in a walk.
pub(in crate::inspect) struct Post<'a> {
    pub outlet: &'a dyn Outlet,
    pub location: FileLocation,
    /// Whether its members are files of their own, if it is a package; and whether theirs are.
    pub opens_packages: bool,
    pub opens_inner_packages: bool,
}

impl<'a> Post<'a> {
    pub fn of_member(&self, name: &[u8]) -> Post<'a> {
        let mut location = self.location.clone();
        location.members.push(name_text(name).into_owned());
        Post { location, opens_packages: self.opens_inner_packages, ..*self }
    }
}

/// A stream that tells the progress, since one member can take many seconds to inflate.
pub(in crate::inspect) struct Advancing<'a, R> {
    pub stream: R,
    pub outlet: Option<&'a dyn Outlet>,
    pub untold: usize,
}

impl<R: Read> Read for Advancing<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if let Some(outlet) = self.outlet.filter(|_| self.untold >= STEP) {
            outlet.advance();
            self.untold = 0;
            if !outlet.is_open() {
                return Err(io::Error::other("reading has stopped"));
            }
        }
        self.stream.read(buffer).inspect(|count| self.untold = self.untold.saturating_add(*count))
    }
}

/// The outlet of one file on disk, or of one stream.
pub(super) struct ToVisitor<'v> {
    pub visitor: RefCell<&'v mut dyn Visitor>,
    pub failure: OnceCell<io::Error>,
    pub budget: &'v Budget,
    pub input: usize,
    /// The bytes of the files before it, and of all.
    pub progress: (u64, u64),
}

impl ToVisitor<'_> {
    fn tell(&self, event: impl FnOnce(&mut dyn Visitor) -> io::Result<()>) {
        if !self.is_open() {
            return;
        }
        let (mut visitor, (done, total)) = (self.visitor.borrow_mut(), self.progress);
        visitor.progress((done + self.budget.reached()).min(total), total);
        let told = if visitor.is_cancelled() { Err(io::ErrorKind::Interrupted.into()) } else { event(*visitor) };
        if let Err(error) = told {
            _ = self.failure.set(error);
        }
    }
}

impl Outlet for ToVisitor<'_> {
    fn is_open(&self) -> bool {
        self.failure.get().is_none()
    }

    fn advance(&self) {
        self.tell(|_| Ok(()));
    }

    fn object(&self, file: &FileLocation, entry: &Entry, object: &mut Object) {
        let label = object.bundle_id.clone().or_else(|| object.declared.bundle.clone());
        let (member, section) = (entry.context.member.as_deref(), entry.context.section.as_deref());
        let location = Location { file, member, section, bundle: entry.bundle, entry: label.as_deref() };
        self.tell(|visitor| visitor.object(Found { location, object, payload: &entry.payload }));
    }

    fn file(&self, location: FileLocation, report: Report) {
        if !report.is_told_by_members() {
            let Report { outcome, candidates, traits } = report;
            self.tell(|visitor| visitor.file(File { location, input: self.input, outcome, candidates, traits }));
        }
    }

    fn link(&self, link: &FileLocation, target: &FileLocation) {
        self.tell(|visitor| visitor.link(link, target));
    }

    fn images(&self, package: &FileLocation, images: &[Vec<String>]) {
        self.tell(|visitor| visitor.images(package, images));
    }
}
