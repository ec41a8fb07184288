//! Carriers: the files that hold containers and code objects. This file sends each to its reader.

mod archive;
mod host_elf;
mod mach_o;
mod sections;
mod split;
mod windows;

pub(crate) use split::Split;

use super::container::{aks2, kpack, text};
use super::entry::{Entry, Label};
use super::format::{Format, HEAD, Seekable};
use super::region::Region;
use super::scan::Scan;
use super::{elf, package};
use crate::spec::Rule;

/// Reads a file, or a member of an archive, whatever it is.
pub(super) fn read<'a>(scan: &mut Scan<'a>, file: &Region<'a>) {
    scan.file.get_or_insert_with(|| file.clone());
    let (head, place) = (file.peek(0, HEAD), file.place(0));
    let format = match Format::of(&head) {
        Some(Format::Seekable(format)) => format,
        Some(Format::Streamed(format)) => return package::read_file(scan, file, format),
        None => return,
    };
    match format {
        Seekable::Elf if elf::is_amdgpu(&head) => {
            scan.budget.entries(place, 1);
            scan.add(Entry::new(None, Label::None, place, file.clone()));
        }
        Seekable::Elf => host_elf::read(scan, file),
        Seekable::Containers(run) => run.read(scan, file),
        Seekable::Archive => archive::read(scan, file),
        Seekable::Zip => package::zip::read(scan, file),
        Seekable::Pe => windows::read_image(scan, file),
        Seekable::Coff => windows::read_object(scan, file),
        Seekable::BigCoff => windows::read_big_object(scan, file),
        Seekable::MachO => mach_o::read(scan, file),
        Seekable::UniversalMachO => mach_o::read_universal(scan, file),
        Seekable::Kpack => kpack::read(scan, file),
        Seekable::Aks2 => aks2::read(scan, file),
        Seekable::Text => _ = text::read(scan, file, None),
        Seekable::Cut => scan.report(Rule::BundleMagic, place, "the file ends inside a magic"),
    }
}
