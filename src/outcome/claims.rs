//! What an inspector says that it handles.

use std::borrow::Cow;
use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};
use std::sync::LazyLock;

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use strum::VariantArray;

use super::words;

words! {
    /// One capability. A case that needs an unclaimed one is skipped, and an unclaimed field is not compared.
    #[derive(strum::EnumMessage)]
    pub enum Claim {
        /// Answers `inspect` requests.
        Inspect,
        /// Honours `targets` in an `inspect` request.
        Select,
        /// Honours `device` in an `inspect` request.
        Device,
        /// Parses target IDs.
        ParseTarget,
        /// Parses note targets.
        ParseNote,
        /// Parses bundle entry IDs.
        ParseBundle,

        /// Code objects outside any bundle.
        Bare,
        /// Binary bundles that are a file of their own.
        Bundle,
        /// Several bundles, one after another.
        Concatenated,
        /// Compressed bundles of version 1.
        Ccob1,
        /// Compressed bundles of version 2.
        Ccob2,
        /// Compressed bundles of version 3.
        Ccob3,
        /// Text bundles.
        TextBundle,
        /// One section for each entry, as `-fgpu-rdc` writes.
        BundleSections,
        /// LLVM offload binaries of version 1.
        OffloadBinary1,
        /// LLVM offload binaries of version 2.
        OffloadBinary2,
        /// Host ELF files, with the bundles in their `.hip_fatbin`.
        HostElf,
        /// COFF objects, with the bundles in their `.hip_fatbin`.
        Coff,
        /// PE images, with the bundles in their `.hip_fat`.
        Pe,
        /// `.a` archives.
        Archive,
        /// Wheels and other zip files.
        Wheel,

        /// Code object v2.
        V2,
        /// Code object v3.
        V3,
        /// Code object v4.
        V4,
        /// Code object v5.
        V5,
        /// Code object v6.
        V6,
        /// Code objects for PAL, Mesa or no operating system.
        NonHsa,

        /// `status` of the file and of each object.
        Status,
        /// `objects` is in file order and `kernels` in note order; without this, any order passes.
        Order,
        /// `objects` includes host entries; without this, they are ignored.
        HostEntries,
        /// `bundle`.
        BundleIndex,
        /// `bundle_id`.
        BundleId,
        /// `kind` of an object or of an entry ID.
        Kind,
        /// `code_object_version`.
        CodeObjectVersion,
        /// `target.processor`.
        Processor,
        /// `target.sramecc` and `target.xnack`.
        Features,
        /// `declared.bundle`.
        DeclaredBundle,
        /// `declared.note`.
        DeclaredNote,
        /// `declared.flags`.
        DeclaredFlags,
        /// `consistency`.
        Consistency,
        /// `kernels`, with each one's `name`.
        KernelNames,
        /// Each kernel's `symbol`, sizes, register counts and `arg_count`.
        KernelFigures,
        /// Each kernel's `uses_dynamic_stack`.
        DynamicStack,
        /// Which object has the `load.verdict` `best`, by processor and features.
        LoadChoice,
        /// Every `load.verdict`, by the runtime's whole rule.
        LoadVerdict,
        /// `canonical` of an ID.
        Canonical,
        /// `triple` of an ID.
        Triple,

        /// Follows the in-tree inspector exactly: its rule IDs and offsets in findings, and the first of several right answers.
        Reference,

        /// Does not call a file sound whose bundle table, compressed bundle, offload binary, text bundle or carrier is broken.
        NoticesContainer,
        /// Does not call a file sound whose compressed bundle has a wrong hash.
        NoticesHash,
        /// Does not call a file sound if a code object's headers, tables or notes are broken.
        NoticesElf,
        /// Does not call a file sound if a code object's metadata or descriptors are broken.
        NoticesMetadata,
        /// Does not call a file sound that holds an invalid ID.
        NoticesId,
        /// Does not call a file sound whose declarations conflict.
        NoticesConflict,

        /// Still lists the sound neighbours of damage; without this, refusing the whole file is right.
        Recovers,
        /// Takes IDs apart without validating them, so that an invalid ID has no wrong answer.
        LenientIds,
    }
}

words! {
    /// The sorts of claim.
    pub enum ClaimGroup {
        /// What can be asked.
        Operations,
        /// What can be opened.
        Containers,
        /// Which code objects can be read.
        Versions,
        /// What is reported.
        Fields,
        /// What damage is noticed.
        Notices,
    }
}

impl Claim {
    /// Its group; `reference`, `recovers` and `lenient-ids` are in none.
    pub fn group(self) -> Option<ClaimGroup> {
        match self {
            Claim::Reference | Claim::Recovers | Claim::LenientIds => None,
            _ if self >= Claim::NoticesContainer => Some(ClaimGroup::Notices),
            _ if self >= Claim::Status => Some(ClaimGroup::Fields),
            _ if self >= Claim::V2 => Some(ClaimGroup::Versions),
            _ if self >= Claim::Bare => Some(ClaimGroup::Containers),
            _ => Some(ClaimGroup::Operations),
        }
    }

    /// What it promises, in a sentence.
    pub fn description(self) -> &'static str {
        strum::EnumMessage::get_documentation(&self).unwrap_or_default()
    }
}

/// A set of claims.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Claims(u64);

const _: () = assert!(Claim::VARIANTS.len() <= u64::BITS as usize);

impl Claims {
    /// Every operation, container, version and field. [`Claim::Status`] among them implies all that can be noticed.
    pub fn all() -> Claims {
        use ClaimGroup::{Containers, Fields, Operations, Versions};
        [Operations, Containers, Versions, Fields].map(Claims::group).into_iter().collect()
    }

    /// With what `status` implies: `recovers`, and each `notices-*` claim that `lenient-ids` does not contradict.
    pub(crate) fn with_implied(self) -> Claims {
        if !self.contains(Claim::Status) {
            return self;
        }
        let implied = Claims::group(ClaimGroup::Notices) | Claim::Recovers;
        self | if self.contains(Claim::LenientIds) { implied - Claim::NoticesId } else { implied }
    }

    /// Every claim of one group.
    pub fn group(group: ClaimGroup) -> Claims {
        // The judge asks for these several times a case.
        static GROUPS: LazyLock<Vec<Claims>> = LazyLock::new(|| {
            let members = |group| Claim::VARIANTS.iter().copied().filter(move |claim| claim.group() == Some(group));
            ClaimGroup::VARIANTS.iter().map(|group| members(*group).collect()).collect()
        });
        GROUPS[group as usize]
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
        Claims(1 << claim as u64)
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
