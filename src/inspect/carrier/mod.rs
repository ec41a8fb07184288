//! Carriers: the files that hold containers and code objects. This file tells them apart.

mod archive;
mod host_elf;
mod mach_o;
mod sections;
mod wheel;
mod windows;

use object::archive::{MAGIC as ARCHIVE_MAGIC, THIN_MAGIC};

use super::container::{Run, text};
use super::elf;
use super::entry::{Entry, Label};
use super::region::Region;
use super::scan::Scan;
use crate::spec::container::{BUNDLE_MAGIC, CCOB_MAGIC, OFFLOAD_MAGIC, ZIP_MAGIC};
use crate::spec::{self, Rule};

/// So many leading bytes tell the formats apart.
const HEAD: u64 = 64;

#[derive(Clone, Copy)]
enum Format {
    Elf,
    Containers(Run),
    Archive,
    Wheel,
    Pe,
    Coff,
    BigCoff,
    MachO,
    Text,
    /// The file ends inside a magic.
    Cut,
}

const MAGICS: &[(&[u8], Format)] = &[
    (spec::elf::MAGIC, Format::Elf),
    (BUNDLE_MAGIC.as_bytes(), Format::Containers(Run::Bundles)),
    (CCOB_MAGIC, Format::Containers(Run::Bundles)),
    (OFFLOAD_MAGIC, Format::Containers(Run::OffloadBinaries)),
    (&ARCHIVE_MAGIC, Format::Archive),
    (&THIN_MAGIC, Format::Archive),
    (ZIP_MAGIC, Format::Wheel),
    (b"MZ", Format::Pe),
    // A COFF object starts with its machine: x86-64, ARM64 or x86.
    (b"\x64\x86", Format::Coff),
    (b"\x64\xaa", Format::Coff),
    (b"\x4c\x01", Format::Coff),
    (b"\0\0\xff\xff\x02\0", Format::BigCoff),
    (b"\xcf\xfa\xed\xfe", Format::MachO),
];

impl Format {
    fn of(head: &[u8]) -> Option<Format> {
        // Zeros are a file's commonest content, and no sign of a cut.
        let cut = || head.iter().any(|&byte| byte != 0) && MAGICS.iter().any(|(magic, _)| magic.starts_with(head));
        let whole = MAGICS.iter().find(|(magic, _)| head.starts_with(magic)).map(|(_, format)| *format);
        whole.or_else(|| cut().then_some(Format::Cut)).or_else(|| text::may_start(head).then_some(Format::Text))
    }
}

/// Reads a file, or a member of an archive, whatever it is.
pub(super) fn read<'a>(scan: &mut Scan<'a>, file: &Region<'a>) {
    let (head, place) = (file.peek(0, HEAD), file.place(0));
    match Format::of(&head) {
        Some(Format::Elf) if elf::is_amdgpu(&head) => {
            scan.budget.entries(place, 1);
            scan.add(Entry::new(None, Label::None, place, file.clone()));
        }
        Some(Format::Elf) => host_elf::read(scan, file),
        Some(Format::Containers(run)) => run.read(scan, file),
        Some(Format::Archive) => archive::read(scan, file),
        Some(Format::Wheel) => wheel::read(scan, file),
        Some(Format::Pe) => windows::read_image(scan, file),
        Some(Format::Coff) => windows::read_object(scan, file),
        Some(Format::BigCoff) => windows::read_big_object(scan, file),
        Some(Format::MachO) => mach_o::read(scan, file),
        Some(Format::Text) => _ = text::read(scan, file, None),
        Some(Format::Cut) => scan.report(Rule::BundleMagic, place, "the file ends inside a magic"),
        None => {}
    }
}
