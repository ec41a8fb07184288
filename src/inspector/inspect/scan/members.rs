//! Scans one member of a package. In a walk each is a file of its own; else all are part of one outcome.

use std::io::{self, Read};

use super::Scan;
use super::sink::WalkPosition;
use super::streams::Origin;
use crate::inspect::budget::Stopped;
use crate::inspect::codec::blame_window;
use crate::inspect::error::FormatError;
use crate::inspect::findings::Quoted;
use crate::inspect::limits::OverLimit;
use crate::inspect::location::resolve;
use crate::inspect::memory::Buffer;
use crate::inspect::package::exact::Exact;
use crate::inspect::package::{LinkKind, drain};
use crate::inspect::region::Region;
use crate::outcome::name_text;

/// Linux unpacks no longer one.
pub(super) const LONGEST_PATH: usize = 4096;

/// What a package says of a member.
pub(super) struct Member<'m> {
    pub name: &'m [u8],
    pub size: u64,
    pub place: u64,
}

/// The bytes of a member.
pub(super) enum Content<'s, 'a> {
    /// They lie in the package as they are.
    InPlace(Region<'a>),
    Inflated(Buffer),
    Stream(&'s mut dyn Read),
    Unreadable(FormatError),
}

impl<'a> Scan<'a> {
    /// The package's position, if its members are files of their own. Those of a package in an `ar` archive are not.
    fn walk_of_members(&self) -> Option<&WalkPosition<'a>> {
        self.walk.as_ref().filter(|_| self.context.member.is_none())
    }

    /// Whether a link in this zip file is one when it is unpacked. pip writes its target into a file.
    pub(super) fn keeps_zip_links(&self) -> bool {
        let is_wheel = |walk: &WalkPosition| walk.location.own_path().ends_with(".whl");
        self.options.is_for_gate && !self.walk.as_ref().is_some_and(is_wheel)
    }

    /// Reads a member from the package's own stream. An error means that the package cannot be read past it.
    pub(super) fn read_member_in_stream(&mut self, member: &Member, stream: impl Read) -> io::Result<()> {
        let mut stream = Exact::new(stream, member.size);
        self.read_member(member, Content::Stream(&mut stream))?;
        self.check_running()?;
        match drain(&mut stream) {
            Err(error) if !OverLimit::is_cause_of(&error) => {
                Err(io::Error::other(format!("nothing can be read from member {} on", Quoted(member.name))))
            }
            ending => ending,
        }
    }

    pub(super) fn read_member(&mut self, member: &Member, content: Content<'_, 'a>) -> Result<(), Stopped> {
        self.has_members = true;
        if self.ok_or_report(check_name(member.name, member.place)).is_none() {
            return Ok(());
        }
        self.charge_member(member.place)?;
        if let Some(package) = self.walk_of_members() {
            let position = package.of_member(member.name);
            return self.read_as_own_file(position, member.size, content);
        }
        let origin = Origin { compressed_at: Some(member.place), size: Some(member.size) };
        self.descend(member.place, Some(member.name), |scan| scan.read_content(content, origin))
    }

    /// Gives a member a scan and a budget of its own, in which offsets count from the member's start.
    fn read_as_own_file(
        &mut self,
        position: WalkPosition<'a>,
        size: u64,
        content: Content<'_, 'a>,
    ) -> Result<(), Stopped> {
        let (sink, location) = (position.sink, position.location.clone());
        let scanned = self.budget.for_member(size, |budget| {
            let content = match content {
                Content::InPlace(bytes) => Content::InPlace(bytes.as_file(budget)),
                other => other,
            };
            let origin = Origin { compressed_at: None, size: Some(size) };
            let mut own = Scan::new(self.options, budget, Some(position));
            (own.nesting, own.context.is_taken) = (self.nesting, self.context.is_taken);
            own.run(|own| own.descend(0, None, |own| own.read_content(content, origin)))
        });
        self.traits.is_opened = true;
        self.budget.check_running()?;
        sink.file(location, scanned);
        Ok(())
    }

    fn read_content(&mut self, content: Content<'_, 'a>, origin: Origin) -> Result<(), Stopped> {
        let ending = match content {
            Content::InPlace(bytes) => return self.read_file(&bytes),
            Content::Inflated(bytes) => self.read_buffer(bytes, origin),
            Content::Stream(stream) => self.read_stream(stream, origin),
            Content::Unreadable(error) => {
                self.report(FormatError { place: origin.place(), ..error });
                return Ok(());
            }
        };
        let ending = ending.map_err(|error| blame_window(error, &self.budget.limits));
        self.report_ending(ending, origin.place(), "the member");
        self.check_running()
    }

    /// Adds a member that is another name for `target`.
    pub(super) fn add_link(&mut self, name: &[u8], target: &[u8], kind: LinkKind, place: u64) -> Result<(), Stopped> {
        self.has_members = true;
        if self.ok_or_report(check_name(name, place).and(check_name(target, place))).is_none() {
            return Ok(());
        }
        self.charge_member(place)?;
        if let Some(package) = self.walk_of_members() {
            let from = match kind {
                LinkKind::Hard => b"",
                LinkKind::Symbolic => name,
            };
            let target = resolve(&name_text(from), &name_text(target));
            package.sink.link(&package.of_member(name).location, &package.of_member(target.as_bytes()).location, kind);
        }
        Ok(())
    }

    /// Tells the walk of the package's container images, each with the names of its layers.
    pub(super) fn tell_images(&self, images: &[Vec<String>]) {
        if let Some(package) = self.walk_of_members()
            && !images.is_empty()
        {
            package.sink.images(&package.location, images);
        }
    }

    fn charge_member(&mut self, place: u64) -> Result<(), Stopped> {
        if !self.budget.has_entries_left() {
            // Once the budget has stopped, the entries of earlier members would be lost.
            self.inspect_queue();
        }
        self.budget.charge_entries(place, 1)
    }
}

fn check_name(name: &[u8], place: u64) -> Result<(), FormatError> {
    if name.len() > LONGEST_PATH {
        return Err(OverLimit(format!("the name of member {} has over {LONGEST_PATH} bytes", Quoted(name))).at(place));
    }
    Ok(())
}
