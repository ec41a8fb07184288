//! The outcome of parsing an ID.

use serde::{Deserialize, Serialize};

use super::{Finding, Target, if_well_typed, words};

words! {
    /// Which grammar an ID follows.
    pub enum Form {
        /// A target ID: `gfx90a:xnack+`.
        Target,
        /// The value of `amdhsa.target`: `amdgcn-amd-amdhsa--gfx90a:xnack+`.
        Note,
        /// A bundle entry ID: `hipv4-amdgcn-amd-amdhsa--gfx90a:xnack+`.
        Bundle,
    }
}

words! {
    /// The first field of a bundle entry ID.
    pub enum OffloadKind {
        /// The host's own code.
        Host,
        /// HIP.
        Hip,
        /// HIP, as the classic driver labels v4 and later.
        Hipv4,
        /// OpenMP.
        Openmp,
        /// HIP's predecessor, which runtimes still take.
        Hcc,
        /// SYCL, from Intel's compiler.
        Sycl,
    }
}

/// The outcome of an ID. When it is not valid, only `findings` says more.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct IdOutcome {
    /// Whether the ID is well formed and means something.
    pub valid: bool,
    /// The ID in canonical spelling.
    pub canonical: Option<String>,
    /// What its target ID means; null if it has none.
    pub target: Option<Target>,
    /// The major and minor version and the stepping of its processor; null for a generic processor or none.
    #[serde(deserialize_with = "if_well_typed")]
    pub isa_version: Option<[u32; 3]>,
    /// The offload kind of an entry ID.
    pub kind: Option<OffloadKind>,
    /// The triple, without an empty or `unknown` environment.
    pub triple: Option<String>,
    /// Why the inspector refuses it, in the parser's own words. It is shown with a failure, and never judged.
    #[serde(skip_serializing_if = "Option::is_none", deserialize_with = "if_well_typed")]
    pub message: Option<String>,
    /// The fault of an invalid ID, or warnings on a valid one. Offsets count bytes of the ID.
    pub findings: Vec<Finding>,
}
