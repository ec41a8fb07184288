//! Code objects and bundles in a program's ordinary data, where nothing but their own headers leads to them.

use std::sync::LazyLock;

use memchr::memmem::Finder;
use object::elf::{ET_DYN, ET_REL, SHT_STRTAB};

use super::{Next, bundle, ccob};
use crate::inspect::elf::{self, Elf};
use crate::inspect::entry::{Entry, Label};
use crate::inspect::parallel;
use crate::inspect::region::Region;
use crate::inspect::scan::Scan;
use crate::spec::container::{BUNDLE_MAGIC, CCOB_MAGIC};

/// So many bytes are searched at once.
const WINDOW: u64 = 256 << 10;
/// So many are searched on all cores.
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

/// Adds what is whole in `data`. A magic without its tables behind it is no object, and no damage.
pub(in crate::inspect) fn read<'a>(scan: &mut Scan<'a>, data: &Region<'a>) {
    let (mut at, mut ahead) = (0, ccob::Ahead::default());
    let mut stretch = WINDOW;
    while at < data.len() && data.pay(at, stretch.min(data.len() - at)) {
        let end = data.len().min(at + stretch);
        let hits = magics_between(data, at, end);
        // What is found is passed over, so only data without magics is searched far ahead.
        stretch = if hits.is_empty() { LONGEST_STRETCH.min(stretch * 4) } else { WINDOW };
        for (hit, magic) in hits {
            if hit >= at {
                at = hit + read_one(scan, &data.from(hit), magic, &mut ahead).unwrap_or(0);
            }
        }
        at = at.max(end);
    }
}

/// The magics of a whole number of windows, in order.
fn magics_between(data: &Region, start: u64, end: u64) -> Vec<(u64, Magic)> {
    let windows = Vec::from_iter((start..end).step_by(WINDOW as usize));
    parallel::map(&windows, end - start, |&window| magics(data, window)).concat()
}

/// The magics that start in the window at `start`, in order.
fn magics(data: &Region, start: u64) -> Vec<(u64, Magic)> {
    let bytes = data.peek(start, WINDOW + BUNDLE_MAGIC.len() as u64);
    let mut hits = Vec::new();
    for (magic, finder) in &*FINDERS {
        let is_wanted =
            |&at: &usize| (at as u64) < WINDOW && (*magic != Magic::CodeObject || elf::is_amdgpu(&bytes[at..]));
        hits.extend(finder.find_iter(&bytes).filter(is_wanted).map(|at| (start + at as u64, *magic)));
    }
    hits.sort_unstable();
    hits
}

/// Returns how many bytes it takes, if it is more than a stray magic.
fn read_one<'a>(scan: &mut Scan<'a>, rest: &Region<'a>, magic: Magic, ahead: &mut ccob::Ahead<'a>) -> Option<u64> {
    let place = rest.place(0);
    let (Next::At(end) | Next::Search(end)) = match magic {
        Magic::CodeObject => {
            let object = whole_object(rest)?;
            let size = object.len();
            scan.budget.entries(place, 1).then(|| scan.add(Entry::new(None, Label::None, place, object)))?;
            Next::At(size)
        }
        Magic::Bundle => {
            let index = bundle::is_embedded(rest).then(|| scan.next_bundle(place))?;
            bundle::read(scan, rest, index)
        }
        Magic::Compressed => {
            let index = ccob::is_embedded(rest).then(|| scan.next_bundle(place))?;
            ccob::read(scan, rest, index, ahead)
        }
    };
    Some(end)
}

/// The ELF file at the start of `rest`, if its tables are in order and all that they name is there.
fn whole_object<'a>(rest: &Region<'a>) -> Option<Region<'a>> {
    let elf = Elf::read(rest).ok().filter(|elf| [ET_DYN, ET_REL].contains(&elf.file_type))?;
    let tables = elf.tables.ok().filter(|tables| tables.segments_fault.is_none())?;
    let is_in_order = match tables.sections.get(tables.names) {
        Some(names) => names.kind == SHT_STRTAB,
        None => tables.loadable().next().is_some(),
    };
    let sections = tables.sections.iter().filter(|it| it.has_bytes()).map(|it| (it.offset, it.size));
    let segments = tables.segments.iter().map(|it| (it.offset, it.size));
    let ends = sections.chain(segments).filter(|(_, size)| *size > 0).map(|(offset, size)| offset.saturating_add(size));
    rest.slice(0, ends.fold(tables.end, u64::max)).filter(|_| is_in_order)
}
