//! Scans tar, cpio and zip files for their members.

use std::io::{self, Read};
use std::mem;
use std::ops::ControlFlow;

use super::Scan;
use super::members::{Content, LONGEST_PATH, Member};
use super::streams::Origin;
use crate::inspect::budget::Stopped;
use crate::inspect::error::FormatError;
use crate::inspect::findings::Quoted;
use crate::inspect::package::cpio::{Cpio, CpioItem};
use crate::inspect::package::exact::Exact;
use crate::inspect::package::image::Manifests;
use crate::inspect::package::tar::{Tar, TarKind, TarMember, TarMembers};
use crate::inspect::package::zip::{self, Zip, ZipContent, ZipMember};
use crate::inspect::package::{LinkKind, drain};
use crate::inspect::region::Region;

/// Where a tar file is.
#[derive(Clone, Copy)]
enum TarSource<'r, 'a> {
    /// Its members are read where they lie, so that none is copied.
    File(&'r Region<'a>),
    /// All its members have this place, which is that of the stream.
    Stream(u64),
}

impl<'a> Scan<'a> {
    pub(super) fn read_tar_in_place(&mut self, file: &Region<'a>) -> io::Result<()> {
        self.read_tar(Tar::new(file.cursor()).members_with_seek()?, TarSource::File(file))
    }

    pub(super) fn read_tar_stream(&mut self, stream: &mut dyn Read, place: u64) -> io::Result<()> {
        self.read_tar(Tar::new(stream).members()?, TarSource::Stream(place))
    }

    fn read_tar(&mut self, mut members: TarMembers<impl Read>, source: TarSource<'_, 'a>) -> io::Result<()> {
        self.is_package = true;
        let mut manifests = Manifests::default();
        loop {
            self.check_running()?;
            let Some(member) = members.next_member()? else { break };
            self.read_tar_member(member, source, &mut manifests)?;
        }
        self.tell_images(manifests.images());
        manifests.check_layers()
    }

    fn read_tar_member(
        &mut self,
        TarMember { name, kind, mut content }: TarMember<impl Read>,
        source: TarSource<'_, 'a>,
        manifests: &mut Manifests,
    ) -> io::Result<()> {
        let place = match source {
            TarSource::File(file) => file.place(content.header_offset()),
            TarSource::Stream(place) => place,
        };
        let size = content.size();
        let member = Member { name: &name, size, place };
        manifests.note_member(&name);
        match kind {
            TarKind::File => {}
            // Its holes are filled with zeros that take no room in the file.
            TarKind::SparseFile => self.budget.charge_stream(size)?,
            TarKind::Link(kind) => return Ok(self.add_link(&name, &content.link_target(), kind, place)?),
            TarKind::Other => return Ok(()),
        }
        if content.is_pax_sparse()? {
            self.read_member(&member, Content::Unreadable(FormatError::unread(place, "a sparse pax member")))?;
            return drain(&mut content);
        }
        if Manifests::may_be(&name, size) {
            let mut text = Vec::new();
            Exact::new(content, size).read_to_end(&mut text)?;
            manifests.add(&name, &text);
            return self.read_member_in_stream(&member, text.as_slice());
        }
        if let (TarSource::File(file), TarKind::File) = (source, kind)
            && let Some(bytes) = file.slice(content.offset(), size)
        {
            return Ok(self.read_member(&member, Content::InPlace(bytes))?);
        }
        self.read_member_in_stream(&member, content)
    }

    pub(super) fn read_cpio(&mut self, stream: &mut dyn Read, place: u64) -> io::Result<()> {
        self.is_package = true;
        let mut cpio = Cpio::new(stream, mem::take(&mut self.rpm_files));
        loop {
            self.check_running()?;
            // Once there are members, another magic does not make it an archive of another format.
            match cpio.next_item(!self.has_members)? {
                CpioItem::File { name, size, hard_links } => {
                    self.read_member_in_stream(&Member { name: &name, size, place }, cpio.content(size))?;
                    cpio.end_file(size)?;
                    for link in hard_links {
                        self.add_link(&link, &name, LinkKind::Hard, place)?;
                    }
                }
                // The reader keeps each such name.
                CpioItem::EarlierName => self.budget.charge_entries(place, 1)?,
                CpioItem::SymbolicLink { name, target } => self.add_link(&name, &target, LinkKind::Symbolic, place)?,
                CpioItem::Other => {}
                CpioItem::Trailer => return Ok(()),
                CpioItem::OtherFormat => {
                    self.report(FormatError::unread(place, "a cpio archive of another format"));
                    return Ok(());
                }
            }
        }
    }

    pub(super) fn read_zip(&mut self, file: &Region<'a>) -> Result<(), Stopped> {
        let zip = self.ok_or_report(Zip::read(file));
        if let Some(zip) = &zip {
            self.report_if_any(zip.check_names().err());
            self.budget.check_stated_sizes(file.place(0), zip.members().map(|member| member.size))?;
        }
        let is_conda = zip.as_ref().is_some_and(Zip::is_conda);
        let mut on_member = |member: &ZipMember, content: ZipContent| {
            let mut context = self.context.clone();
            context.enclosure.is_stored = member.is_stored;
            match self.within(context, |scan| scan.read_zip_member(member, content, is_conda)) {
                Ok(()) => ControlFlow::Continue(()),
                Err(Stopped) => ControlFlow::Break(()),
            }
        };
        match zip {
            Some(zip) => zip.read_members(&mut on_member),
            None => zip::read_without_directory(file, &mut on_member),
        }
        self.check_running()
    }

    fn read_zip_member(&mut self, listed: &ZipMember, content: ZipContent, is_conda: bool) -> Result<(), Stopped> {
        if listed.is_directory() {
            return Ok(());
        }
        let member = Member { name: &listed.name, size: listed.size, place: listed.place };
        match (self.budget.charge_stream(member.size), content) {
            (Ok(()), ZipContent::Inflated(target)) if listed.is_link && self.keeps_zip_links() => {
                self.add_link(member.name, &target, LinkKind::Symbolic, member.place)?;
            }
            (Ok(()), ZipContent::Stream(stream)) if listed.is_link && self.keeps_zip_links() => {
                let mut target = Vec::new();
                let ending = stream.take(LONGEST_PATH as u64).read_to_end(&mut target).map(drop);
                self.report_ending(ending, member.place, &Quoted(member.name).to_string());
                self.add_link(member.name, &target, LinkKind::Symbolic, member.place)?;
            }
            // The members of such a part are the package's own.
            (charged, ZipContent::Stream(stream)) if is_conda && listed.is_conda_part() => {
                let origin = Origin { compressed_at: Some(member.place), size: Some(member.size) };
                let ending = match charged {
                    Ok(()) => self.read_stream(&mut Exact::new(stream, member.size), origin),
                    Err(error) => Err(error.into()),
                };
                self.report_ending(ending, member.place, &Quoted(member.name).to_string());
            }
            (Err(error), _) => self.read_member(&member, Content::Unreadable(error.at(member.place)))?,
            (Ok(()), ZipContent::Inflated(bytes)) => self.read_member(&member, Content::Inflated(bytes))?,
            (Ok(()), ZipContent::Stream(stream)) => {
                self.read_member(&member, Content::Stream(&mut Exact::new(stream, member.size)))?;
            }
            (Ok(()), ZipContent::Unreadable(error)) => self.read_member(&member, Content::Unreadable(error))?,
        }
        self.check_running()
    }
}
