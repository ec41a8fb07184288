//! Sets of claims.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

use strum::{EnumCount, VariantArray};

use super::{Claim, ClaimGroup};

/// A set of claims, and of parts of claims.
// One bit for each part, and one for a claim without parts.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Claims(u128);

/// The bits of each claim. One too many for a `u128` stops the build.
const BITS: [u128; Claim::VARIANTS.len()] = {
    let (mut bits, mut next, mut index) = ([0; Claim::VARIANTS.len()], 0, 0);
    while index < bits.len() {
        let parts = Claim::VARIANTS[index].parts().len();
        let end = next + if parts == 0 { 1 } else { parts };
        while next < end {
            bits[index] |= 1 << next;
            next += 1;
        }
        index += 1;
    }
    bits
};

const GROUPS: [u128; ClaimGroup::COUNT] = {
    let (mut groups, mut index) = ([0; ClaimGroup::COUNT], 0);
    while index < BITS.len() {
        groups[Claim::VARIANTS[index].group() as usize] |= BITS[index];
        index += 1;
    }
    groups
};

impl Claims {
    /// Every claim of this release.
    pub fn all() -> Claims {
        GROUPS.into_iter().map(Claims).collect()
    }

    /// Every claim of one group.
    pub const fn group(group: ClaimGroup) -> Claims {
        Claims(GROUPS[group as usize])
    }

    /// The claims for the fields of an answer.
    pub(crate) const ANSWER: Claims = Claims::group(ClaimGroup::Fields).with(Claims::group(ClaimGroup::Details));

    pub(crate) const fn of(claim: Claim) -> Claims {
        Claims(BITS[claim as usize])
    }

    pub(crate) const fn with(self, more: Claims) -> Claims {
        Claims(self.0 | more.0)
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
        self.0 == 0
    }

    /// The claims that it has in whole or in part, in the order of [`Claim`].
    pub fn iter(self) -> impl Iterator<Item = Claim> {
        Claim::VARIANTS.iter().copied().filter(move |claim| self.meets(*claim))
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
        let first = 1 << BITS[self as usize].trailing_zeros();
        Claims(self.parts().iter().position(|part| *part == key).map_or(0, |index| first << index))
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
        Claims(self.0 | other.into().0)
    }
}

impl<T: Into<Claims>> BitAnd<T> for Claims {
    type Output = Claims;

    fn bitand(self, other: T) -> Claims {
        Claims(self.0 & other.into().0)
    }
}

impl<T: Into<Claims>> Sub<T> for Claims {
    type Output = Claims;

    fn sub(self, other: T) -> Claims {
        Claims(self.0 & !other.into().0)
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
