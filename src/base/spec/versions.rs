//! The code object versions (AMDGPUUsage 22.1.8: Header; Code Object Metadata). A new one is a row and a claim.

use crate::outcome::Claim;

pub(crate) struct Version {
    pub number: u32,
    pub claim: Claim,
    /// Its `amdhsa.version`, which cannot tell v5 from v6.
    pub metadata: [u64; 2],
    /// How often the generator draws it, against the others.
    pub weight: usize,
}

/// Under the HSA OS ABI, `EI_ABIVERSION` is the index into this table.
pub(crate) const VERSIONS: &[Version] = &[
    Version { number: 2, claim: Claim::V2, metadata: [1, 0], weight: 1 },
    Version { number: 3, claim: Claim::V3, metadata: [1, 0], weight: 3 },
    Version { number: 4, claim: Claim::V4, metadata: [1, 1], weight: 3 },
    Version { number: 5, claim: Claim::V5, metadata: [1, 2], weight: 3 },
    Version { number: 6, claim: Claim::V6, metadata: [1, 2], weight: 2 },
];

/// The first version: YAML metadata, and no descriptors.
pub(crate) const V2: u32 = VERSIONS[0].number;
/// The first version that has the colon form, `any`, and `amdhsa.target`.
pub(crate) const V4: u32 = 4;
/// The first version that marks a dynamic stack.
pub(crate) const V5: u32 = 5;
/// The first version that can hold a generic processor.
pub(crate) const V6: u32 = 6;
pub(crate) const LATEST: u32 = VERSIONS[VERSIONS.len() - 1].number;

impl Version {
    pub fn numbered(number: u32) -> Option<&'static Version> {
        VERSIONS.iter().find(|version| version.number == number)
    }

    /// The `amdhsa.version` of a known version, or of the latest.
    pub fn metadata_of(number: u32) -> [u64; 2] {
        Version::numbered(number).unwrap_or(&VERSIONS[VERSIONS.len() - 1]).metadata
    }
}
