//! Containers: bundles, plain, compressed or in text, offload binaries, and archives of code objects. This file
//! walks from one to the next.

pub(super) mod aks2;
mod bundle;
mod ccob;
pub(super) mod embedded;
pub(super) mod kpack;
mod offload;
pub(super) mod text;

use memchr::memmem;

use super::region::Region;
use super::scan::Scan;
use crate::spec::Rule;
use crate::spec::container::{BUNDLE_MAGIC, CCOB_MAGIC, OFFLOAD_MAGIC, PAGE};

/// So many bytes decide whether junk begins like a magic.
const LIKENESS: usize = 4;

/// The containers that can follow one another in a section or file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Run {
    Bundles,
    OffloadBinaries,
}

/// Where the walk goes on after a container, counted from that container's start.
enum Next {
    At(u64),
    /// Its end is not known. The damage has been reported, so the search for the next one is silent.
    Search(u64),
}

impl Run {
    pub fn magics(self) -> &'static [&'static [u8]] {
        const BUNDLES: &[&[u8]] = &[BUNDLE_MAGIC.as_bytes(), CCOB_MAGIC];
        match self {
            Run::Bundles => BUNDLES,
            Run::OffloadBinaries => &[OFFLOAD_MAGIC],
        }
    }

    /// Reads every container in `region`, going by their sizes. Only damage makes it search.
    pub fn read<'a>(self, scan: &mut Scan<'a>, region: &Region<'a>) {
        self.read_as(scan, region, None);
    }

    /// `offload_run` is the bundle index of the offload binaries, if they lie in one that has taken it.
    fn read_as<'a>(self, scan: &mut Scan<'a>, region: &Region<'a>, mut offload_run: Option<u64>) {
        ccob::foresee(region);
        let (mut at, mut ahead) = (0, ccob::Ahead::default());
        while let Some(start) = region.first_nonzero(at) {
            let rest = region.from(start);
            let next = if !self.starts(&rest) {
                Next::At(self.junk(scan, &rest, at == 0))
            } else if self == Run::OffloadBinaries {
                let index = *offload_run.get_or_insert_with(|| scan.next_bundle(rest.place(0)));
                offload::read(scan, &rest, index)
            } else {
                let index = scan.next_bundle(rest.place(0));
                if *rest.peek(0, 4) == *CCOB_MAGIC {
                    ccob::read(scan, &rest, index, &mut ahead)
                } else {
                    bundle::read(scan, &rest, index)
                }
            };
            at = start
                + match next {
                    Next::At(end) => end,
                    Next::Search(from) => self.search(&rest, from),
                };
        }
    }

    fn starts(self, region: &Region) -> bool {
        let head = region.peek(0, BUNDLE_MAGIC.len() as u64);
        self.magics().iter().any(|magic| head.starts_with(magic))
    }

    /// The offset of the next container that is more than a stray magic, or else of the end.
    fn search(self, region: &Region, mut from: u64) -> u64 {
        let first_magic = |bytes: &[u8]| self.magics().iter().filter_map(|magic| memmem::find(bytes, magic)).min();
        // Each attempt reads a window, however near its hit is.
        while region.pay(from, PAGE)
            && let Some(hit) = region.search(from, BUNDLE_MAGIC.len(), first_magic)
        {
            let rest = region.from(hit);
            if ccob::is_plausible(&rest) || bundle::is_plausible(&rest) || offload::is_plausible(&rest) {
                return hit;
            }
            from = hit + 1;
        }
        region.len()
    }

    /// Reports the bytes at the start of `rest`, which begin no container. Returns their end.
    fn junk(self, scan: &mut Scan, rest: &Region, first: bool) -> u64 {
        let junk = rest.clip(0, self.search(rest, 1));
        // A magic that the search passed over, or one that is cut short at the end, may be a container that is lost.
        let holds_magic = self.magics().iter().any(|magic| junk.find(0, magic).is_some());
        let head = junk.peek(0, LIKENESS as u64);
        let (rule, message) = if holds_magic || self.magics().iter().any(|magic| resembles(&head, magic)) {
            (Rule::BundleMagic, "a magic is damaged or cut short")
        } else if first {
            (Rule::BundleMagic, "the section does not start with a magic")
        } else if junk.first_nonzero(PAGE - 1).is_some() {
            (Rule::BundleMagic, "a page or more of data belongs to no bundle")
        } else {
            (Rule::BundleZeroPadding, "the padding is not zero")
        };
        scan.report(rule, rest.place(0), message);
        junk.len()
    }
}

/// Whether `head` is the start of `magic`: cut short, with one byte changed, or with the first one zeroed and skipped.
fn resembles(head: &[u8], magic: &[u8]) -> bool {
    let written = &head[..head.iter().position(|&byte| byte == 0).unwrap_or(head.len())];
    let same = head.iter().zip(magic).filter(|(found, wanted)| found == wanted).count();
    magic.starts_with(written) || same >= LIKENESS - 1 || head.starts_with(&magic[1..LIKENESS])
}
