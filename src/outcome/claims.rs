//! Sets of claims.

use std::borrow::Cow;
use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};
use std::sync::LazyLock;

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use strum::{EnumCount, VariantArray};

use super::{Claim, ClaimGroup, Role};

/// A set of claims.
// One bit for each, at its place in `Claim`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Claims(u128);

const _: () = assert!(Claim::VARIANTS.len() <= u128::BITS as usize);

impl Claims {
    /// Every claim of this release that promises something. It grows with each release.
    pub fn all() -> Claims {
        Claims::every() | Claims::of_role(Role::Notice) | Claim::Recovers
    }

    /// Every operation, container, version and field. [`Claim::Status`] among them implies the rest of [`Claims::all`].
    pub fn every() -> Claims {
        [Role::Operation, Role::Container, Role::Version, Role::Field].map(Claims::of_role).into_iter().collect()
    }

    /// The claims that stand for others.
    pub(crate) const BROAD: [Claim; 3] = [Claim::Status, Claim::KernelFigures, Claim::DynamicStack];

    /// With the claims for the single fields that its claims cover.
    pub(crate) fn with_parts(self) -> Claims {
        // The judge asks for these several times a case.
        static PARTS: LazyLock<[Claims; Claims::BROAD.len()]> = LazyLock::new(|| Claims::BROAD.map(Claim::parts));
        let mut claims = self;
        for (broad, parts) in Claims::BROAD.into_iter().zip(*PARTS) {
            if self.contains(broad) {
                claims = claims | parts;
            }
        }
        claims
    }

    /// Also with what `status` implies: `recovers`, and each `notices-*` claim that `lenient-ids` does not contradict.
    pub(crate) fn with_implied(self) -> Claims {
        if !self.contains(Claim::Status) {
            return self.with_parts();
        }
        let implied = Claims::of_role(Role::Notice) | Claim::Recovers;
        self.with_parts() | if self.contains(Claim::LenientIds) { implied - Claim::NoticesId } else { implied }
    }

    /// Every claim of one group.
    pub fn group(group: ClaimGroup) -> Claims {
        Claim::VARIANTS.iter().copied().filter(|claim| claim.group() == Some(group)).collect()
    }

    pub(crate) fn of_role(role: Role) -> Claims {
        const SETS: [u128; Role::COUNT] = {
            let (mut sets, mut index) = ([0; Role::COUNT], 0);
            while index < Claim::VARIANTS.len() {
                sets[Claim::VARIANTS[index].role() as usize] |= 1 << index;
                index += 1;
            }
            sets
        };
        Claims(SETS[role as usize])
    }

    /// Whether the two sets have a claim in common.
    pub(crate) fn meets(self, other: impl Into<Claims>) -> bool {
        !(self & other).is_empty()
    }

    /// Whether the set has this claim.
    pub fn contains(self, claim: Claim) -> bool {
        self.meets(claim)
    }

    /// Whether the set has no claim.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The claims, in the order of [`Claim`].
    pub fn iter(self) -> impl Iterator<Item = Claim> {
        Claim::VARIANTS.iter().copied().filter(move |claim| self.contains(*claim))
    }
}

impl From<Claim> for Claims {
    fn from(claim: Claim) -> Claims {
        Claims(1 << claim as u128)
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
        f.debug_set().entries(self.iter()).finish()
    }
}

/// The names, joined by commas.
impl fmt::Display for Claims {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.iter().map(|claim| claim.to_string()).collect::<Vec<_>>().join(","))
    }
}

impl Serialize for Claims {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de> Deserialize<'de> for Claims {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Claims, D::Error> {
        Ok(Vec::<Claim>::deserialize(deserializer)?.into_iter().collect())
    }
}

impl JsonSchema for Claims {
    fn schema_name() -> Cow<'static, str> {
        "Claims".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        Vec::<Claim>::json_schema(generator)
    }
}
