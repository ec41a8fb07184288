//! The sections of a host file that may hold device code, whatever its object format.

use std::borrow::Cow;
use std::fmt::Display;

use crate::inspect::container::sequence::Family;
use crate::inspect::entry::{Entry, Label};
use crate::inspect::error::FormatError;
use crate::inspect::findings::Quoted;
use crate::inspect::region::{Extent, Region};
use crate::spec::Rule;
use crate::spec::container::{
    BUNDLE_MAGIC, FATBIN_SECTION, KPACK_REF_SECTIONS, OFFLOAD_SECTION, PE_NAME_LENGTH, WRAPPER_SECTION,
};

const ROLES: [(&str, Role); 5] = [
    (FATBIN_SECTION, Role::Containers(Family::Bundles)),
    (OFFLOAD_SECTION, Role::Containers(Family::OffloadBinaries)),
    (KPACK_REF_SECTIONS[0], Role::SplitMarker),
    (KPACK_REF_SECTIONS[1], Role::SplitMarker),
    (WRAPPER_SECTION, Role::Wrappers),
];

/// What a section holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::inspector::inspect) enum Role {
    Containers(Family),
    /// One entry, whose ID follows the bundle magic in the section's name.
    Entry,
    /// Where the code of a split library has moved to.
    SplitMarker,
    /// The records by which a library registers its bundles.
    Wrappers,
    /// The program's own code and data.
    Ordinary,
}

impl Role {
    /// The role that a name gives a section.
    pub(super) fn of(name: &[u8]) -> Option<Role> {
        match ROLES.iter().find(|(known, _)| known.as_bytes() == name) {
            Some(&(_, role)) => Some(role),
            None => name.starts_with(BUNDLE_MAGIC.as_bytes()).then_some(Role::Entry),
        }
    }

    /// As [`Role::of`], for a name that the linker of a PE image may have cut.
    pub(super) fn in_image(name: &[u8]) -> Option<Role> {
        match ROLES.iter().find(|(known, _)| known.as_bytes()[..PE_NAME_LENGTH] == *name) {
            Some(&(_, role)) => Some(role),
            None => Role::of(name),
        }
    }
}

/// A host object, library or program.
#[derive(Default)]
pub(in crate::inspector::inspect) struct HostFile {
    /// Those that have a role, in the order of their headers.
    pub sections: Vec<HostSection>,
    /// Whether it is a program or a shared library.
    pub is_linked: bool,
    /// Whether it is a debug file, which keeps the headers of the file that it was split from, without the bytes.
    pub is_debug_copy: bool,
    /// Why the system cannot load it, though its sections can be read.
    pub map_error: Option<FormatError>,
    /// Present if damage has ended the list of sections early.
    pub list_error: Option<FormatError>,
}

#[derive(Debug, PartialEq, Eq)]
pub(in crate::inspector::inspect) struct HostSection {
    pub name: Vec<u8>,
    pub role: Role,
    /// Its bytes, if it has any in the file.
    pub extent: Option<Extent>,
}

/// Takes each error that does not keep the sections from being listed. Every section can have one, so they are not
/// gathered.
pub(in crate::inspector::inspect) type OnError<'e> = &'e mut dyn FnMut(FormatError);

/// The reader of one object format. It returns nothing for a file that only starts like one.
pub(in crate::inspector::inspect) type HostReader = fn(&Region, OnError) -> Result<Option<HostFile>, FormatError>;

impl HostFile {
    /// The bytes of the first section with a role.
    pub fn first<'a>(&self, role: Role, file: &Region<'a>) -> Option<Region<'a>> {
        let Extent { offset, size } = self.sections.iter().find(|section| section.role == role)?.extent?;
        Some(file.clip(offset, size))
    }
}

impl HostSection {
    /// The entry that a section with [`Role::Entry`] is, whose bytes are at `extent`.
    pub fn entry<'a>(&self, file: &Region<'a>, extent: Extent) -> Result<Entry<'a>, FormatError> {
        let (id, place) = (self.name.get(BUNDLE_MAGIC.len()..).unwrap_or_default(), file.place(extent.offset));
        file.limits().check_id_length(id.len() as u64).map_err(|error| error.at(place))?;
        let label = Label::Id(String::from_utf8_lossy(id).into_owned());
        Ok(Entry::within(file, extent, Rule::CarrierInBounds, label, place))
    }

    /// What to say of a section that has no bytes in the file, if it would hold device code.
    pub fn error_without_bytes(&self, file: &Region) -> Option<FormatError> {
        if !matches!(self.role, Role::Containers(_) | Role::Entry) {
            return None;
        }
        let message = format!("section {} has no bytes in this file, as in a debug file", Quoted(&self.name));
        Some(FormatError::new(Rule::CarrierNobits, file.place(0), message))
    }

    #[cfg(test)]
    pub(super) fn new(name: &str, role: Role, offset: u64, size: u64) -> HostSection {
        HostSection { name: name.into(), role, extent: Some(Extent { offset, size }) }
    }
}

/// Gathers the sections of a [`HostFile`], and checks that the parts which its headers name are there.
pub(super) struct SectionList<'l, 'a> {
    pub file: &'l Region<'a>,
    on_error: OnError<'l>,
    sections: Vec<HostSection>,
}

impl<'l, 'a> SectionList<'l, 'a> {
    pub fn new(file: &'l Region<'a>, on_error: OnError<'l>) -> Self {
        SectionList { file, on_error, sections: Vec::new() }
    }

    pub fn add(&mut self, name: &[u8], role: Option<Role>, extent: Option<Extent>) {
        // An entry that leaves the file gets the finding itself.
        if let Some(extent) = extent
            && role != Some(Role::Entry)
        {
            self.require(format_args!("section {}", Quoted(name)), extent);
        }
        if let Some(role) = role {
            self.sections.push(HostSection { name: name.to_vec(), role, extent });
        }
    }

    /// Reports a part that leaves the file.
    pub fn require(&mut self, part: impl Display, Extent { offset, size }: Extent) {
        if !self.file.holds(offset, size) {
            let end = self.file.len();
            let message = format!("{part} has {size} bytes at offset {offset}, and the file ends at {end}");
            self.report(Rule::CarrierInBounds, offset, message);
        }
    }

    /// Reads a table, or reports that it leaves the file.
    pub fn read_table(&mut self, table: &str, extent: Extent) -> Option<Cow<'l, [u8]>> {
        self.require(table, extent);
        self.file.read(extent.offset, extent.size)
    }

    pub fn report(&mut self, rule: Rule, offset: u64, message: impl Into<Cow<'static, str>>) {
        (self.on_error)(FormatError::new(rule, self.file.place(offset), message));
    }

    pub fn finish(self) -> HostFile {
        HostFile { sections: self.sections, ..HostFile::default() }
    }
}
