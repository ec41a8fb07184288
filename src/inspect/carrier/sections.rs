//! The sections of a host file that hold device code, whatever its object format.

use super::split;
use crate::inspect::container::{Run, embedded};
use crate::inspect::entry::{Context, Entry, Label};
use crate::inspect::findings::Quoted;
use crate::inspect::region::Region;
use crate::inspect::scan::Scan;
use crate::spec::Rule;
use crate::spec::container::{
    BUNDLE_MAGIC, FATBIN_SECTION, KPACK_REF_SECTIONS, OFFLOAD_SECTION, PE_NAME_LENGTH, WRAPPER_SECTION,
};

const ROLES: [(&str, Role); 5] = [
    (FATBIN_SECTION, Role::Containers(Run::Bundles)),
    (OFFLOAD_SECTION, Role::Containers(Run::OffloadBinaries)),
    (KPACK_REF_SECTIONS[0], Role::SplitMarker),
    (KPACK_REF_SECTIONS[1], Role::SplitMarker),
    (WRAPPER_SECTION, Role::Wrappers),
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Containers(Run),
    /// One entry, whose ID is in the section's name.
    Entry,
    SplitMarker,
    /// The records by which a library registers its bundles.
    Wrappers,
    /// The program's own code and data.
    Ordinary,
}

impl Role {
    /// The role that a name gives a section.
    pub fn of(name: &[u8]) -> Option<Role> {
        let known = ROLES.iter().find(|(known, _)| known.as_bytes() == name).map(|(_, role)| *role);
        known.or_else(|| name.starts_with(BUNDLE_MAGIC.as_bytes()).then_some(Role::Entry))
    }

    /// As [`Role::of`], for a name that the linker may have cut.
    pub fn in_image(name: &[u8]) -> Option<Role> {
        let cut = ROLES.iter().find(|(known, _)| known.as_bytes()[..PE_NAME_LENGTH] == *name);
        cut.map(|(_, role)| *role).or_else(|| Role::of(name))
    }
}

/// A section that may hold device code.
struct Section {
    name: Vec<u8>,
    role: Role,
    /// The offset and size of its bytes, if it has any in the file.
    range: Option<(u64, u64)>,
}

/// Collects the sections of one host file, and then reads them in header order.
pub(super) struct Sections<'s, 'a> {
    pub scan: &'s mut Scan<'a>,
    file: &'s Region<'a>,
    list: Vec<Section>,
    /// The bundle that the file's per-target sections make up.
    bundle: Option<u64>,
}

impl<'s, 'a> Sections<'s, 'a> {
    /// Reads the sections that `list` adds.
    pub fn read<T>(scan: &'s mut Scan<'a>, file: &'s Region<'a>, list: impl FnOnce(&mut Self) -> T) -> T {
        scan.traits.is_program = true;
        let mut sections = Sections { scan, file, list: Vec::new(), bundle: None };
        let result = list(&mut sections);
        // The marker stands last, and decides what the fat binary in front of it means.
        let ignores_fatbin = sections.first(Role::SplitMarker).is_some_and(|marker| {
            let wrappers = sections.first(Role::Wrappers);
            !split::read(sections.scan, &marker, wrappers.as_ref())
        });
        for section in std::mem::take(&mut sections.list) {
            if !(ignores_fatbin && section.role == Role::Containers(Run::Bundles)) {
                sections.read_one(&section);
            }
        }
        result
    }

    /// `range` is the offset and size of the section's bytes, if it has any in the file.
    pub fn add(&mut self, name: &[u8], role: Option<Role>, range: Option<(u64, u64)>) {
        if let Some((offset, size)) = range.filter(|_| role != Some(Role::Entry)) {
            self.require(format_args!("section {}", Quoted(name)), offset, size);
        }
        self.list.extend(role.map(|role| Section { name: name.to_vec(), role, range }));
    }

    fn first(&self, role: Role) -> Option<Region<'a>> {
        let (offset, size) = self.list.iter().find(|section| section.role == role)?.range?;
        Some(self.file.clip(offset, size))
    }

    fn read_one(&mut self, Section { name, role, range }: &Section) {
        let Some((offset, size)) = *range else {
            if matches!(role, Role::Containers(_) | Role::Entry) {
                let message = format_args!("section {} has no bytes in this file, as in a debug file", Quoted(name));
                self.scan.report(Rule::CarrierNobits, self.file.place(0), message);
            }
            return;
        };
        let (section, is_embedded) = (Some(String::from_utf8_lossy(name).into()), *role == Role::Ordinary);
        let context = Context { section, is_embedded, ..self.scan.context.clone() };
        let (file, bundle) = (self.file, &mut self.bundle);
        self.scan.within(context, |scan| match role {
            Role::Containers(run) => run.read(scan, &file.clip(offset, size)),
            // One that leaves the file is damaged, and what it seems to hold belongs to others.
            Role::Ordinary => file.slice(offset, size).iter().for_each(|data| embedded::read(scan, data)),
            Role::Entry => add_entry(scan, file, &name[BUNDLE_MAGIC.len()..], (offset, size), bundle),
            Role::SplitMarker | Role::Wrappers => {}
        });
    }

    /// Reports a part that leaves the file. Says whether it is inside.
    pub fn require(&mut self, part: impl std::fmt::Display, offset: u64, size: u64) -> bool {
        let inside = self.file.holds(offset, size);
        if !inside {
            let message =
                format_args!("{part} has {size} bytes at offset {offset}, and the file ends at {}", self.file.len());
            self.scan.report(Rule::CarrierInBounds, self.file.place(offset), message);
        }
        inside
    }
}

fn add_entry<'a>(scan: &mut Scan<'a>, file: &Region<'a>, id: &[u8], range: (u64, u64), bundle: &mut Option<u64>) {
    let place = file.place(range.0);
    if let Err(message) = scan.budget.id(id.len() as u64) {
        return scan.report(Rule::LimitResources, place, message);
    }
    let bundle = *bundle.get_or_insert_with(|| scan.next_bundle(place));
    let label = Label::Id(String::from_utf8_lossy(id).into_owned());
    let entry = Entry::within(file, range, Rule::CarrierInBounds, label, place);
    scan.budget.entries(place, 1);
    scan.add(Entry { bundle: Some(bundle), ..entry });
}
