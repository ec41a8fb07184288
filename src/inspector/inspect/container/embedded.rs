//! Code objects and bundles in a program's ordinary data, where nothing but their own headers leads to them.

use std::sync::LazyLock;

use memchr::memmem::Finder;
use object::elf::{ET_DYN, ET_REL, SHT_STRTAB};

use super::{bundle, ccob};
use crate::inspect::elf::{self, Elf};
use crate::inspect::parallel;
use crate::inspect::region::Region;
use crate::spec::container::{BUNDLE_MAGIC, CCOB_MAGIC};

/// One thread searches this many bytes at once.
const WINDOW: u64 = 256 << 10;
/// All threads together search at most this many at once.
const LONGEST_STRETCH: u64 = 4 << 20;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Magic {
    CodeObject,
    Bundle,
    Compressed,
}

static FINDERS: LazyLock<[(Magic, Finder); 3]> = LazyLock::new(|| {
    [
        (Magic::CodeObject, Finder::new(crate::spec::elf::MAGIC)),
        (Magic::Bundle, Finder::new(BUNDLE_MAGIC)),
        (Magic::Compressed, Finder::new(CCOB_MAGIC)),
    ]
});

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Hit {
    at: u64,
    magic: Magic,
}

/// Device code that has been found. The region of a bundle reaches to the end of the data.
pub(in crate::inspector::inspect) enum Embedded<'a> {
    CodeObject(Region<'a>),
    Bundle(Region<'a>),
    Compressed(Region<'a>),
}

/// An iterator over what is whole in the data. A magic without its tables behind it is no object, and no damage.
pub(in crate::inspector::inspect) struct EmbeddedSearch<'a> {
    data: Region<'a>,
    /// The start of the latest find; or, once that has been passed, its end.
    at: u64,
    /// The magics that are left of the latest stretch, and where that ends.
    hits: std::vec::IntoIter<Hit>,
    searched_to: u64,
    /// The length of the next stretch.
    stretch: u64,
}

impl<'a> EmbeddedSearch<'a> {
    pub fn new(data: Region<'a>) -> EmbeddedSearch<'a> {
        EmbeddedSearch { data, at: 0, hits: Vec::new().into_iter(), searched_to: 0, stretch: WINDOW }
    }

    /// Passes over the `size` bytes of the latest find, so that nothing inside it is found again.
    pub fn pass(&mut self, size: u64) {
        self.at += size;
    }

    fn next_hit(&mut self) -> Option<Hit> {
        loop {
            if let Some(hit) = self.hits.find(|hit| hit.at >= self.at) {
                return Some(hit);
            }
            let start = self.at.max(self.searched_to);
            if start >= self.data.len() {
                return None;
            }
            self.searched_to = self.data.len().min(start + self.stretch);
            self.data.charge(start, self.searched_to - start).ok()?;
            let hits = hits_between(&self.data, start, self.searched_to);
            // What is found is passed over, so only data without magics is searched far ahead.
            self.stretch = if hits.is_empty() { LONGEST_STRETCH.min(self.stretch * 4) } else { WINDOW };
            self.hits = hits.into_iter();
        }
    }
}

impl<'a> Iterator for EmbeddedSearch<'a> {
    type Item = Embedded<'a>;

    fn next(&mut self) -> Option<Embedded<'a>> {
        loop {
            let hit = self.next_hit()?;
            self.at = hit.at;
            let rest = self.data.from(hit.at);
            match hit.magic {
                Magic::CodeObject if let Some(object) = whole_object(&rest) => {
                    return Some(Embedded::CodeObject(object));
                }
                Magic::Bundle if bundle::is_embedded(&rest) => return Some(Embedded::Bundle(rest)),
                Magic::Compressed if ccob::is_embedded(&rest) => return Some(Embedded::Compressed(rest)),
                _ => {}
            }
        }
    }
}

/// The magics of a whole number of windows, in order.
fn hits_between(data: &Region, start: u64, end: u64) -> Vec<Hit> {
    let windows = Vec::from_iter((start..end).step_by(WINDOW as usize));
    parallel::map(&windows, end - start, |&window| hits_in_window(data, window)).concat()
}

/// The magics that start in the window at `start`, in order.
fn hits_in_window(data: &Region, start: u64) -> Vec<Hit> {
    // A magic that starts in the window may end behind it.
    let bytes = data.peek(start, WINDOW + BUNDLE_MAGIC.len() as u64);
    let mut hits = Vec::new();
    for &(magic, ref finder) in &*FINDERS {
        for at in finder.find_iter(&bytes) {
            if (at as u64) < WINDOW && (magic != Magic::CodeObject || elf::is_amdgpu(&bytes[at..])) {
                hits.push(Hit { at: start + at as u64, magic });
            }
        }
    }
    hits.sort_unstable();
    hits
}

/// The ELF file at the start of `rest`, if its tables are in order and all that they name is there.
fn whole_object<'a>(rest: &Region<'a>) -> Option<Region<'a>> {
    let elf = Elf::read(rest).ok()?;
    let tables = elf.tables.ok()?;
    let is_in_order = match tables.sections.get(tables.names) {
        Some(names) => names.kind == SHT_STRTAB,
        None => tables.loadable().next().is_some(),
    };
    if ![ET_DYN, ET_REL].contains(&elf.file_type) || tables.segments_error.is_some() || !is_in_order {
        return None;
    }
    // ELF does not state a file's size, so the object ends with the last of its parts.
    let sections = tables.sections.iter().filter(|section| section.has_bytes()).map(elf::Section::extent);
    let mut end = tables.end;
    for part in sections.chain(tables.segments.iter().map(elf::Segment::extent)) {
        if part.size > 0 {
            end = end.max(part.offset.saturating_add(part.size));
        }
    }
    rest.slice(0, end)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::inspect::testing::{region, u64s};

    /// A bundle of 61 bytes with one empty entry.
    fn bundle() -> Vec<u8> {
        [BUNDLE_MAGIC.as_bytes(), &u64s(&[1, 0, 0, 5]), b"host-"].concat()
    }

    fn place_of_bundle(found: Option<Embedded>) -> Option<u64> {
        if let Some(Embedded::Bundle(bundle)) = found { Some(bundle.place(0)) } else { None }
    }

    #[test]
    fn a_bundle_is_found_across_the_edge_of_a_window_and_stray_magics_are_not() {
        let mut bytes = [b"CCOB\x7fELF", BUNDLE_MAGIC.as_bytes()].concat();
        bytes.resize(WINDOW as usize - 3, 0);
        bytes.extend(bundle());
        let mut search = EmbeddedSearch::new(region(&bytes));
        assert_eq!(place_of_bundle(search.next()), Some(WINDOW - 3));
        assert!(search.next().is_none());
    }

    #[test]
    fn nothing_is_found_in_what_has_been_passed() {
        let bytes = bundle().repeat(3);
        let mut search = EmbeddedSearch::new(region(&bytes));
        assert_eq!(place_of_bundle(search.next()), Some(0));
        search.pass(62);
        assert_eq!(place_of_bundle(search.next()), Some(122));
    }
}
