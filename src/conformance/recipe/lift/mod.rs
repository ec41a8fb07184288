//! From what has been read of a user's file to a recipe for its like. A recipe has no room for machine code.

mod entry;
mod kernels;

use super::{Archive, Bundle, Compression, Entry, Gap, Host, HostFormat, Kpack, Method, Offload, Recipe, Text};
use crate::outcome::{self, Anatomy, Claim, Claims, Kind, Packing, Reading};
use crate::spec::container::{OFFLOAD_OPENMP, PAGE};

/// The format of a host file that is linked, and of one that is not.
const HOST_FORMATS: [(Claim, HostFormat, HostFormat); 6] = [
    (Claim::Pe, HostFormat::Pe, HostFormat::Pe),
    (Claim::Coff, HostFormat::Coff, HostFormat::Coff),
    (Claim::BigCoff, HostFormat::BigCoff, HostFormat::BigCoff),
    (Claim::MachO, HostFormat::MachO, HostFormat::MachO),
    (Claim::HostElf, HostFormat::Elf, HostFormat::ElfObject),
    (Claim::BundleSections, HostFormat::Elf, HostFormat::ElfObject),
];
const OFFLOAD_BINARIES: [Claim; 2] = [Claim::OffloadBinary1, Claim::OffloadBinary2];
/// A zstd frame that states no window has one as large as its content, which LLVM's may be up to this.
const WHOLE_WINDOW_LOG: u8 = 27;

/// How much of a file its recipe keeps.
#[derive(Clone, Copy)]
pub(crate) struct Likeness {
    pub extent: Extent,
    /// Otherwise each kernel gets a name of ours that is as long.
    pub keeps_names: bool,
    /// Whether the metadata has every optional key. A reading does not say which it has.
    pub has_optional_keys: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Extent {
    /// Every container and entry, and of each object the first kernel and those with the longest name and arguments.
    Outline,
    /// Every kernel too.
    Kernels,
    /// Every size too, with filling in place of code.
    Sizes,
}

type Found<'a> = (&'a outcome::Object, &'a Anatomy);

impl Recipe {
    /// What a reading must have for [`Recipe::like`].
    pub(crate) const FIELDS_TO_LIFT: Claims = Claims::of(Claim::KernelNames).with(Claims::of(Claim::KernelArgs));

    /// Nothing if no recipe can say what the file has.
    pub(crate) fn like(reading: &Reading, likeness: Likeness) -> Option<Recipe> {
        let recipe = likeness.file(&Vec::from_iter(reading.objects()), Claims::default())?;
        recipe.validate().ok().map(|()| recipe)
    }
}

impl Likeness {
    /// `opened` has the containers that lie around this file.
    fn file(self, found: &[Found], opened: Claims) -> Option<Recipe> {
        let (_, first) = found.first()?;
        let around = first.enclosure.needs - opened;
        if around.contains(Claim::Wheel) {
            Some(Recipe::Wheel(self.members(found, opened | Claim::Wheel)?))
        } else if around.contains(Claim::Archive) {
            Some(Recipe::Archive(self.members(found, opened | Claim::Archive)?))
        } else if let Some((_, linked, other)) = HOST_FORMATS.iter().find(|(claim, ..)| around.contains(*claim)) {
            Some(Recipe::Host(self.host(found, if first.is_in_linked_host { *linked } else { *other })?))
        } else {
            self.containers(found)
        }
    }

    fn members(self, found: &[Found], opened: Claims) -> Option<Archive> {
        let members = found.chunk_by(|(a, _), (b, _)| a.member == b.member).map(|member| self.file(member, opened));
        let name_length = found.iter().filter_map(|(object, _)| Some(object.member.as_ref()?.len())).max();
        Some(Archive {
            members: members.collect::<Option<_>>()?,
            name_length: name_length.unwrap_or(0).try_into().ok()?,
            stored: opened.contains(Claim::Wheel) && found.iter().any(|(_, anatomy)| anatomy.enclosure.is_stored),
            ..Archive::default()
        })
    }

    fn host(self, found: &[Found], format: HostFormat) -> Option<Host> {
        let mut host = Host { format, ..Host::default() };
        for group in by_bundle(found) {
            let needs = group[0].1.enclosure.needs;
            if needs.contains(Claim::Embedded) {
                host.embedded.push(self.containers(group)?);
            } else if needs.contains(Claim::BundleSections) {
                host.sections.extend(self.entries(group)?);
            } else if needs.meets(OFFLOAD_BINARIES) {
                host.offload = Some(self.offload(group)?);
            } else {
                host.fatbin.push(self.bundle(group)?);
            }
        }
        pack_tightly(&mut host.fatbin);
        Some(host)
    }

    /// What is in no host file and no archive.
    fn containers(self, found: &[Found]) -> Option<Recipe> {
        let (first, Anatomy { enclosure, .. }) = found.first()?;
        Some(if enclosure.needs.contains(Claim::Kpack) {
            Recipe::Kpack(Kpack { entries: self.entries(found)?, compress: first.offset.is_none(), ..Kpack::default() })
        } else if enclosure.needs.meets(OFFLOAD_BINARIES) {
            Recipe::Offload(self.offload(found)?)
        } else if enclosure.needs.contains(Claim::TextBundle) {
            Recipe::Text(Text { entries: self.entries(found)?, ..Text::default() })
        } else if first.bundle.is_none() {
            Recipe::Object(self.entries(found)?.pop()?.object?)
        } else {
            let mut bundles = by_bundle(found).map(|group| self.bundle(group)).collect::<Option<Vec<_>>>()?;
            pack_tightly(&mut bundles);
            if bundles.len() == 1 { Recipe::Bundle(bundles.pop()?) } else { Recipe::Bundles(bundles) }
        })
    }

    fn bundle(self, found: &[Found]) -> Option<Bundle> {
        let starts = || found.iter().filter(|(object, _)| object.size != Some(0)).map(|(_, anatomy)| anatomy.start);
        Some(Bundle {
            entries: self.entries(found)?,
            align: Some(1 << starts().fold(PAGE, |all, start| all | start).trailing_zeros()),
            reversed: starts().count() > 1 && starts().rev().is_sorted(),
            compress: found.first()?.1.enclosure.packing.map(compression),
            ..Bundle::default()
        })
    }

    fn offload(self, found: &[Found]) -> Option<Offload> {
        let (_, first) = found.first()?;
        Some(Offload {
            version: first.enclosure.needs.contains(Claim::OffloadBinary2).then_some(2),
            offload_kind: first.is_openmp.then_some(OFFLOAD_OPENMP),
            images: self.entries(found)?,
            ..Offload::default()
        })
    }

    fn entries(self, found: &[Found]) -> Option<Vec<Entry>> {
        found.iter().map(|(object, anatomy)| self.entry(object, anatomy)).collect()
    }

    fn entry(self, found: &outcome::Object, anatomy: &Anatomy) -> Option<Entry> {
        let mut entry = Entry::declaring(found, anatomy)?;
        let size = if self.extent == Extent::Sizes { found.size?.try_into().ok()? } else { 0 };
        match (&mut entry.object, &anatomy.code) {
            (Some(object), Some(code)) => {
                self.add_kernels(object, found, code)?;
                object.size = size;
            }
            // Its one byte marks the section, and is no payload.
            _ if found.kind == Kind::Host && anatomy.enclosure.needs.contains(Claim::BundleSections) => {
                entry.payload = None;
            }
            _ => entry.size = size,
        }
        Some(entry)
    }
}

/// A bare code object is a group of its own.
fn by_bundle<'f, 'a>(found: &'f [Found<'a>]) -> impl Iterator<Item = &'f [Found<'a>]> {
    found.chunk_by(|(a, _), (b, _)| a.bundle.is_some() && a.bundle == b.bundle)
}

/// Where payloads are not aligned to a page, nor are the bundles.
fn pack_tightly(bundles: &mut [Bundle]) {
    for bundle in bundles.iter_mut().rev().skip(1) {
        if bundle.compress.is_none() && bundle.align < Some(PAGE as u32) {
            bundle.gap = Some(Gap::Eight);
        }
    }
}

fn compression(Packing { version, is_zlib, window_log }: Packing) -> Compression {
    Compression {
        version: Some(version),
        method: if is_zlib { Method::Zlib } else { Method::Zstd },
        window_log: (!is_zlib).then_some(window_log.unwrap_or(WHOLE_WINDOW_LOG)),
        ..Compression::default()
    }
}
