//! Scans a file by its format, and the sections and members of carriers.

use super::Scan;
use crate::inspect::budget::Stopped;
use crate::inspect::carrier::archive::Archive;
use crate::inspect::carrier::host::{HostFile, HostReader, HostSection, Role};
use crate::inspect::carrier::split::{Split, Wrappers};
use crate::inspect::carrier::{bitcode, host_elf, mach_o, windows};
use crate::inspect::container::sequence::Family;
use crate::inspect::elf;
use crate::inspect::entry::{Context, Entry, Label};
use crate::inspect::error::FormatError;
use crate::inspect::findings::Quoted;
use crate::inspect::format::{Format, HEAD, Seekable};
use crate::inspect::region::{Extent, Region};
use crate::outcome::{Claim, shortened};
use crate::spec::Rule;
use crate::spec::elf::MAGIC as ELF_MAGIC;

/// The most characters of a split library's search paths that go into a message.
const LONGEST_PATHS: usize = 400;

impl<'a> Scan<'a> {
    /// Reads a file, or a member of an archive, whatever it is.
    pub(super) fn read_file(&mut self, file: &Region<'a>) -> Result<(), Stopped> {
        self.file.get_or_insert_with(|| file.clone());
        let head = file.peek(0, HEAD);
        let format = match Format::of(&head) {
            Some(Format::Seekable(format)) => format,
            Some(Format::Streamed(format)) => return self.read_streamed_file(file, format),
            None => return self.read_unknown_file(file, &head),
        };
        if elf::is_amdgpu(&head) {
            return self.within(self.context.clone().needing(Claim::Bare), |scan| scan.add_bare_object(file.clone()));
        }
        let context = match format {
            // Its sections, and the header of each offload binary, tell which claim it takes.
            Seekable::Elf => self.offer([Claim::HostElf, Claim::BundleSections], file, None).needing(Claim::HostElf),
            Seekable::Containers(Family::OffloadBinaries) => self.offer(Family::OffloadBinaries.claims(), file, None),
            _ if let Some(claim) = format.claim() => self.offer(claim, file, None).needing(claim),
            _ => self.context.clone().unclaimable(),
        };
        self.within(context, |scan| scan.read_seekable(file, format))
    }

    fn read_seekable(&mut self, file: &Region<'a>, format: Seekable) -> Result<(), Stopped> {
        match format {
            Seekable::Elf => self.read_host(file, host_elf::read),
            Seekable::Pe => self.read_host(file, windows::read_image),
            Seekable::Coff => self.read_host(file, windows::read_object),
            Seekable::BigCoff => self.read_host(file, windows::read_big_object),
            Seekable::MachO => self.read_host(file, mach_o::read),
            Seekable::UniversalMachO => self.read_universal(file),
            Seekable::Archive => self.read_archive(file),
            Seekable::Zip => self.read_zip(file),
            Seekable::Containers(family) => self.read_sequence(family, file, None).map(drop),
            Seekable::Kpack => self.read_kpack(file),
            Seekable::Aks2 => self.read_aks2(file),
            Seekable::Bitcode => {
                self.report_if_any(bitcode::check(file).err());
                Ok(())
            }
            Seekable::Text => self.read_text_file(file),
            Seekable::Cut => {
                self.report(FormatError::new(Rule::BundleMagic, file.place(0), "the file ends inside a magic"));
                Ok(())
            }
        }
    }

    /// Adds a code object that is in no container.
    pub(super) fn add_bare_object(&mut self, object: Region<'a>) -> Result<(), Stopped> {
        let place = object.place(0);
        self.budget.charge_entries(place, 1)?;
        self.add(Entry::new(Label::None, place, object), None)
    }

    fn read_host(&mut self, file: &Region<'a>, read: HostReader) -> Result<(), Stopped> {
        let result = read(file, &mut |error| self.report(error));
        let Some(Some(host)) = self.ok_or_report(result) else {
            self.note_unknown(&file.peek(0, HEAD));
            return Ok(());
        };
        self.traits.is_program = true;
        let context = Context { is_linked: host.is_linked, ..self.context.clone() };
        self.within(context, |scan| scan.read_sections(file, &host))?;
        self.report_if_any(host.list_error);
        if let Some(error) = host.map_error
            && !self.findings.has_errors()
        {
            self.report_to_gate(error);
        }
        Ok(())
    }

    fn read_sections(&mut self, file: &Region<'a>, host: &HostFile) -> Result<(), Stopped> {
        // The marker of a split library stands last, and decides what the fat binary in front of it means.
        let mut is_fatbin_unused = false;
        let records = host.first(Role::Wrappers, file);
        let wrappers = || records.as_ref().map(Wrappers::read).unwrap_or_default();
        if let Some(marker) = host.first(Role::SplitMarker, file) {
            let wrappers = wrappers();
            self.read_split(&marker, &wrappers)?;
            is_fatbin_unused = !wrappers.has_bundle();
        }
        // The sections that each hold one entry make up one bundle.
        let mut bundle = None;
        for section in &host.sections {
            if is_fatbin_unused && section.role == Role::Containers(Family::Bundles) {
                continue;
            }
            let Some(extent) = section.extent else {
                self.report_if_any(section.error_without_bytes(file));
                if matches!(section.role, Role::Containers(_)) && host.is_linked && !host.is_debug_copy {
                    let message = format!("it registers code in {}, which has been cut out", Quoted(&section.name));
                    if section.role == Role::Containers(Family::Bundles) && wrappers().has_bundle() {
                        self.report(FormatError::new(Rule::CarrierWrappers, file.place(0), message));
                    } else {
                        self.report_to_gate(FormatError::new(Rule::CarrierInBounds, file.place(0), message));
                    }
                }
                continue;
            };
            let context = Context {
                section: Some(String::from_utf8_lossy(&section.name).into()),
                is_embedded: section.role == Role::Ordinary,
                is_in_fatbin: section.role == Role::Containers(Family::Bundles),
                ..self.context.clone()
            };
            self.within(context, |scan| scan.read_section(file, section, extent, &mut bundle))?;
        }
        Ok(())
    }

    fn read_section(
        &mut self,
        file: &Region<'a>,
        section: &HostSection,
        extent: Extent,
        bundle: &mut Option<u64>,
    ) -> Result<(), Stopped> {
        match section.role {
            Role::Containers(family) => {
                let is_elf = file.starts_with(ELF_MAGIC);
                let containers = file.clip(extent.offset, extent.size);
                let context = self.offer(family.claims(), &containers, None);
                self.within(context, |scan| scan.read_section_of_containers(family, &containers, is_elf))
            }
            // One that leaves the file is damaged, and what it seems to hold belongs to others.
            Role::Ordinary if let Some(data) = file.slice(extent.offset, extent.size) => {
                self.within(self.context.clone().needing(Claim::Embedded), |scan| scan.read_embedded(data))
            }
            Role::Entry => {
                let Some(entry) = self.ok_or_report(section.entry(file, extent)) else { return Ok(()) };
                let index = self.shared_bundle(bundle, entry.place)?;
                self.budget.charge_entries(entry.place, 1)?;
                // `host-elf` stands for the fat binary, which such a file need not have.
                let mut context = self.context.clone().needing(Claim::BundleSections);
                context.enclosure.needs = context.enclosure.needs - Claim::HostElf;
                self.within(context, |scan| scan.add(entry, Some(index)))
            }
            Role::Ordinary | Role::SplitMarker | Role::Wrappers => Ok(()),
        }
    }

    fn read_split(&mut self, marker: &Region, wrappers: &Wrappers) -> Result<(), Stopped> {
        let Some(split) = self.ok_or_report(Split::read(marker, wrappers)) else { return Ok(()) };
        let (place, paths) = (marker.place(0), split.search_paths.join(", "));
        let message = format!("it is a split library, whose code is in {}", shortened(&paths, LONGEST_PATHS));
        self.report(FormatError::new(Rule::KpackSplit, place, message));
        self.budget.charge_entries(place, split.indexes.len() as u64)?;
        self.traits.split = Some(split);
        Ok(())
    }

    fn read_universal(&mut self, file: &Region<'a>) -> Result<(), Stopped> {
        for slice in mach_o::slices(file) {
            let Some(slice) = self.ok_or_report(slice) else { break };
            self.budget.charge_entries(slice.place, 1)?;
            self.descend(slice.place, None, |scan| scan.read_file(&slice.content))?;
        }
        Ok(())
    }

    fn read_archive(&mut self, file: &Region<'a>) -> Result<(), Stopped> {
        let archive = Archive::new(file);
        let Some(members) = self.ok_or_report(archive.members()) else { return Ok(()) };
        for member in members {
            let Some(member) = self.ok_or_report(member) else { continue };
            self.budget.charge_entries(member.place, 1)?;
            // Many members can share one long name.
            self.budget.charge_read(member.place, member.name.len() as u64)?;
            self.report_if_any(member.error);
            if let Some(content) = member.content {
                self.descend(member.place, Some(member.name), |scan| scan.read_file(&content))?;
            }
        }
        Ok(())
    }
}
