//! Containers that follow one another in a section or file, as a linker joins them, with zeros between.

use memchr::memmem;

use super::{Next, bundle, ccob, offload};
use crate::inspect::error::FormatError;
use crate::inspect::region::{Extent, Region};
use crate::outcome::{Claim, Claims};
use crate::spec::Rule;
use crate::spec::container::{BUNDLE_MAGIC, CCOB_MAGIC, OFFLOAD_MAGIC, PAGE};

/// This many bytes decide whether junk begins like a magic.
const COMPARED: usize = 4;

/// The containers that can follow one another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::inspector::inspect) enum Family {
    /// Plain and compressed bundles.
    Bundles,
    OffloadBinaries,
}

/// A container that has been found. Its region reaches to the end of the sequence.
pub(in crate::inspector::inspect) enum Container<'a> {
    Bundle(Region<'a>),
    Compressed(Region<'a>),
    OffloadBinary(Region<'a>),
}

/// Finds the containers of a region by their sizes. Only damage makes it search.
pub(in crate::inspector::inspect) struct Sequence<'a> {
    family: Family,
    region: Region<'a>,
    /// The start of the latest container; or, once that has been passed, where the padding starts.
    at: u64,
    /// The first run of zeros that is more than padding: it starts the region, or has room for a magic on a later page.
    pub void: Option<Extent>,
}

impl<'a> Sequence<'a> {
    pub fn new(family: Family, region: &Region<'a>) -> Sequence<'a> {
        Sequence { family, region: region.clone(), at: 0, void: None }
    }

    /// The next container, or an error for bytes that start none. Only its reader knows where a container ends, so each
    /// must be followed by [`Sequence::pass`].
    pub fn next_container(&mut self) -> Option<Result<Container<'a>, FormatError>> {
        let is_first = self.at == 0;
        let start = self.region.first_nonzero(self.at);
        let end = start.unwrap_or(self.region.len());
        let next_page = self.at.saturating_add(PAGE) / PAGE * PAGE;
        if is_first && end > 0 || end.saturating_sub(next_page) >= BUNDLE_MAGIC.len() as u64 {
            self.void.get_or_insert(Extent { offset: self.at, size: end - self.at });
        }
        self.at = start?;
        let rest = self.region.from(self.at);
        if !self.family.starts(&rest) {
            let junk = self.family.junk(&rest, is_first);
            self.at += junk.size;
            return Some(Err(junk.error));
        }
        Some(Ok(match self.family {
            Family::OffloadBinaries => Container::OffloadBinary(rest),
            Family::Bundles if rest.starts_with(CCOB_MAGIC) => Container::Compressed(rest),
            Family::Bundles => Container::Bundle(rest),
        }))
    }

    /// Moves past the latest container.
    pub fn pass(&mut self, next: Next) {
        self.at += match next {
            Next::At(end) => end,
            Next::Search(from) => self.family.search(&self.region.from(self.at), from),
        };
    }
}

/// Bytes that are neither padding nor a container.
pub(in crate::inspector::inspect) struct Junk {
    pub size: u64,
    pub error: FormatError,
}

impl Family {
    /// A reader opens a file of them if it makes one of these claims.
    pub fn claims(self) -> Claims {
        match self {
            Family::Bundles => Claim::Bundle.into(),
            Family::OffloadBinaries => [Claim::OffloadBinary1, Claim::OffloadBinary2].into(),
        }
    }

    fn magics(self) -> &'static [&'static [u8]] {
        const BUNDLES: &[&[u8]] = &[BUNDLE_MAGIC.as_bytes(), CCOB_MAGIC];
        match self {
            Family::Bundles => BUNDLES,
            Family::OffloadBinaries => &[OFFLOAD_MAGIC],
        }
    }

    fn starts(self, region: &Region) -> bool {
        let head = region.peek(0, BUNDLE_MAGIC.len() as u64);
        self.magics().iter().any(|magic| head.starts_with(magic))
    }

    fn first_magic(self, bytes: &[u8]) -> Option<usize> {
        self.magics().iter().filter_map(|magic| memmem::find(bytes, magic)).min()
    }

    /// The offset of the next container that is more than a stray magic, or else of the end.
    fn search(self, region: &Region, mut from: u64) -> u64 {
        // Each attempt reads a window, however near its hit is.
        while region.charge(from, PAGE).is_ok()
            && let Some(hit) = region.search(from, BUNDLE_MAGIC.len(), |bytes| self.first_magic(bytes))
        {
            let rest = region.from(hit);
            if ccob::is_plausible(&rest) || bundle::is_plausible(&rest) || offload::is_plausible(&rest) {
                return hit;
            }
            from = hit + 1;
        }
        region.len()
    }

    /// Describes the bytes from the start of `rest`, which begin no container, up to the next container.
    pub fn junk(self, rest: &Region, is_first: bool) -> Junk {
        let junk = rest.clip(0, self.search(rest, 1));
        // A magic that the search passed over, or one that is cut short at the end, may be a container that is lost.
        let holds_magic = self.magics().iter().any(|magic| junk.find(0, magic).is_some());
        let head = junk.peek(0, COMPARED as u64);
        let (rule, message) = if holds_magic || self.magics().iter().any(|magic| resembles(&head, magic)) {
            (Rule::BundleMagic, "a magic is damaged or cut short")
        } else if is_first {
            (Rule::BundleMagic, "the section does not start with a magic")
        } else if junk.first_nonzero(PAGE - 1).is_some() {
            (Rule::BundleMagic, "a page or more of data belongs to no bundle")
        } else {
            (Rule::BundleZeroPadding, "the padding is not zero")
        };
        Junk { size: junk.len(), error: FormatError::new(rule, rest.place(0), message) }
    }
}

/// Whether `head` is the start of `magic`: cut short, with one byte changed, or with the first one zeroed and skipped.
fn resembles(head: &[u8], magic: &[u8]) -> bool {
    let written = &head[..memchr::memchr(0, head).unwrap_or(head.len())];
    let same = head.iter().zip(magic).filter(|(found, wanted)| found == wanted).count();
    magic.starts_with(written) || same >= COMPARED - 1 || head.starts_with(&magic[1..COMPARED])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::inspect::testing::{region, rule_at};

    /// A bundle without entries has 32 bytes.
    const EMPTY: &[u8] = b"__CLANG_OFFLOAD_BUNDLE__\0\0\0\0\0\0\0\0";

    /// Where each bundle starts, or the rule that the bytes there break.
    fn starts(bytes: &[u8]) -> Vec<Result<u64, (Rule, u64)>> {
        let (mut sequence, mut found) = (Sequence::new(Family::Bundles, &region(bytes)), Vec::new());
        while let Some(container) = sequence.next_container() {
            match container {
                Ok(Container::Bundle(bundle)) => {
                    found.push(Ok(bundle.place(0)));
                    sequence.pass(Next::At(32));
                }
                Ok(_) => panic!("there are only plain bundles"),
                Err(error) => found.push(Err(rule_at(&error))),
            }
        }
        found
    }

    #[test]
    fn zeros_are_padding() {
        assert_eq!(starts(&[EMPTY, &[0; 8], EMPTY, &[0; 3]].concat()), [Ok(0), Ok(40)]);
    }

    #[test]
    fn junk_hides_no_bundle() {
        assert_eq!(starts(&[EMPTY, b"xy", EMPTY].concat()), [Ok(0), Err((Rule::BundleZeroPadding, 32)), Ok(34)]);
        assert_eq!(starts(&[b"xy", EMPTY].concat()), [Err((Rule::BundleMagic, 0)), Ok(2)]);
        assert_eq!(starts(&[EMPTY, b"__CLA"].concat()), [Ok(0), Err((Rule::BundleMagic, 32))]);
    }
}
