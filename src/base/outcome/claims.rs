//! Sets of claims.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

use strum::{EnumCount, VariantArray};

use super::{Claim, ClaimGroup};

/// A set of claims, and of parts of claims.
// One bit for each part, and one for a claim without parts. The highest word is first, so that sets order as numbers.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Claims([u64; WORDS]);

/// One bit too many for them stops the build.
const WORDS: usize = 3;
const NONE: Claims = Claims([0; WORDS]);

/// The first bit of each claim, and then the number of bits.
const STARTS: [usize; Claim::VARIANTS.len() + 1] = {
    let (mut starts, mut index) = ([0; Claim::VARIANTS.len() + 1], 0);
    while index < Claim::VARIANTS.len() {
        let parts = Claim::VARIANTS[index].parts().len();
        starts[index + 1] = starts[index] + if parts == 0 { 1 } else { parts };
        index += 1;
    }
    starts
};

const WHOLE: [Claims; Claim::VARIANTS.len()] = {
    let (mut whole, mut index) = ([NONE; Claim::VARIANTS.len()], 0);
    while index < whole.len() {
        let mut bit = STARTS[index];
        while bit < STARTS[index + 1] {
            whole[index] = whole[index].with(Claims::bit(bit));
            bit += 1;
        }
        index += 1;
    }
    whole
};

const GROUPS: [Claims; ClaimGroup::COUNT] = {
    let (mut groups, mut index) = ([NONE; ClaimGroup::COUNT], 0);
    while index < WHOLE.len() {
        let group = Claim::VARIANTS[index].group() as usize;
        groups[group] = groups[group].with(WHOLE[index]);
        index += 1;
    }
    groups
};

impl Claims {
    /// Every claim of this release.
    pub fn all() -> Claims {
        GROUPS.into_iter().collect()
    }

    /// Every claim of one group.
    pub const fn group(group: ClaimGroup) -> Claims {
        GROUPS[group as usize]
    }

    /// The claims for the fields of an answer.
    pub(crate) const ANSWER: Claims = Claims::group(ClaimGroup::Fields).with(Claims::group(ClaimGroup::Details));

    pub(crate) const fn of(claim: Claim) -> Claims {
        WHOLE[claim as usize]
    }

    const fn bit(number: usize) -> Claims {
        let mut words = [0; WORDS];
        words[WORDS - 1 - number / 64] = 1 << (number % 64);
        Claims(words)
    }

    pub(crate) const fn with(self, more: Claims) -> Claims {
        let (Claims([high, middle, low]), Claims(more)) = (self, more);
        Claims([high | more[0], middle | more[1], low | more[2]])
    }

    const fn within(self, mask: [u64; WORDS]) -> Claims {
        let Claims([high, middle, low]) = self;
        Claims([high & mask[0], middle & mask[1], low & mask[2]])
    }

    /// Whether the two sets have anything in common.
    pub(crate) fn meets(self, other: impl Into<Claims>) -> bool {
        !(self & other).is_empty()
    }

    /// Whether the set has all of this claim, or of these.
    pub fn contains(self, other: impl Into<Claims>) -> bool {
        (other.into() - self).is_empty()
    }

    /// Whether the set has no claim.
    pub fn is_empty(self) -> bool {
        self == NONE
    }

    /// The claims that it has in whole or in part, in the order of [`Claim`].
    pub fn iter(self) -> impl Iterator<Item = Claim> {
        Claim::VARIANTS.iter().copied().filter(move |claim| self.meets(*claim))
    }

    /// For people to read: a claim stands for a long list of its parts.
    #[cfg(feature = "runner")]
    pub(crate) fn in_outline(self) -> Claims {
        const MOST_PARTS: usize = 8;
        self | Claims::from_iter(self.iter().filter(|claim| (self & *claim).names().len() > MOST_PARTS))
    }

    /// The name of each claim that it has whole, and of each part of another, such as `descriptor.rsrc1`.
    pub(crate) fn names(self) -> Vec<String> {
        let mut names = Vec::new();
        for claim in self.iter() {
            if self.contains(claim) {
                names.push(claim.to_string());
            } else {
                let parts = claim.parts().iter().filter(|part| self.meets(claim.part(part)));
                names.extend(parts.map(|part| format!("{claim}.{}", part.replace('_', "-"))));
            }
        }
        names
    }
}

impl Claim {
    /// One of its [parts](Claim::parts); none if it has no such part.
    pub fn part(self, key: &str) -> Claims {
        self.parts().iter().position(|part| *part == key).map_or(NONE, |index| self.part_at(index))
    }

    /// The part that has this place among its parts.
    pub(crate) const fn part_at(self, index: usize) -> Claims {
        Claims::bit(STARTS[self as usize] + index)
    }
}

impl From<Claim> for Claims {
    fn from(claim: Claim) -> Claims {
        Claims::of(claim)
    }
}

impl From<ClaimGroup> for Claims {
    fn from(group: ClaimGroup) -> Claims {
        Claims::group(group)
    }
}

impl<const N: usize> From<[Claim; N]> for Claims {
    fn from(claims: [Claim; N]) -> Claims {
        claims.into_iter().collect()
    }
}

impl<T: Into<Claims>> FromIterator<T> for Claims {
    fn from_iter<I: IntoIterator<Item = T>>(claims: I) -> Claims {
        claims.into_iter().fold(Claims::default(), |set, more| set | more)
    }
}

impl<T: Into<Claims>> BitOr<T> for Claims {
    type Output = Claims;

    fn bitor(self, other: T) -> Claims {
        self.with(other.into())
    }
}

impl<T: Into<Claims>> BitAnd<T> for Claims {
    type Output = Claims;

    fn bitand(self, other: T) -> Claims {
        self.within(other.into().0)
    }
}

impl<T: Into<Claims>> Sub<T> for Claims {
    type Output = Claims;

    fn sub(self, other: T) -> Claims {
        self.within(other.into().0.map(|word| !word))
    }
}

impl fmt::Debug for Claims {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.names()).finish()
    }
}

/// The names, joined by commas.
impl fmt::Display for Claims {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.names().join(","))
    }
}
