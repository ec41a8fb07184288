//! The sections of a host file that hold device code, whatever its object format.

use crate::inspect::container::Run;
use crate::inspect::entry::{Entry, Label};
use crate::inspect::findings::Quoted;
use crate::inspect::region::Region;
use crate::inspect::scan::Scan;
use crate::spec::Rule;
use crate::spec::container::{BUNDLE_MAGIC, FATBIN_SECTION, OFFLOAD_SECTION, PE_NAME_LENGTH};

const RUNS: [(&str, Run); 2] = [(FATBIN_SECTION, Run::Bundles), (OFFLOAD_SECTION, Run::OffloadBinaries)];

pub(super) enum Role<'n> {
    Containers(Run),
    /// One entry, whose ID is in the section's name.
    Entry(&'n [u8]),
}

impl Role<'_> {
    pub fn of(name: &[u8]) -> Option<Role<'_>> {
        let run = RUNS.iter().find(|(known, _)| known.as_bytes() == name).map(|(_, run)| Role::Containers(*run));
        run.or_else(|| name.strip_prefix(BUNDLE_MAGIC.as_bytes()).map(Role::Entry))
    }

    /// As [`Role::of`], for a name that the linker may have cut.
    pub fn in_image(name: &[u8]) -> Option<Role<'_>> {
        let cut = RUNS.iter().find(|(known, _)| known.as_bytes()[..PE_NAME_LENGTH] == *name);
        cut.map(|(_, run)| Role::Containers(*run)).or_else(|| Role::of(name))
    }
}

/// Reads the sections of one host file, in header order.
pub(super) struct Sections<'s, 'a> {
    pub scan: &'s mut Scan<'a>,
    file: &'s Region<'a>,
    /// The bundle that the file's per-target sections make up.
    bundle: Option<u64>,
}

impl<'s, 'a> Sections<'s, 'a> {
    pub fn new(scan: &'s mut Scan<'a>, file: &'s Region<'a>) -> Sections<'s, 'a> {
        Sections { scan, file, bundle: None }
    }

    /// `range` is the offset and size of the section's bytes, if it has any in the file.
    pub fn read(&mut self, name: &[u8], role: Option<Role>, range: Option<(u64, u64)>) {
        let Some((offset, size)) = range else {
            if role.is_some() {
                let message = format_args!("section {} has no bytes in this file, as in a debug file", Quoted(name));
                self.scan.report(Rule::CarrierNobits, self.file.place(0), message);
            }
            return;
        };
        let place = self.file.place(offset);
        if let Some(Role::Entry(id)) = role {
            if let Err(message) = self.scan.budget.id(id.len() as u64) {
                return self.scan.report(Rule::LimitResources, place, message);
            }
            let bundle = *self.bundle.get_or_insert_with(|| self.scan.next_bundle(place));
            let label = Label::Id(String::from_utf8_lossy(id).into_owned());
            let entry = Entry::within(self.file, (offset, size), Rule::CarrierInBounds, label, place);
            self.scan.budget.entries(place, 1);
            return self.scan.add(Entry { bundle: Some(bundle), ..entry });
        }
        self.require(format_args!("section {}", Quoted(name)), offset, size);
        if let Some(Role::Containers(run)) = role {
            run.read(self.scan, &self.file.clip(offset, size));
        }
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
