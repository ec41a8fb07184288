//! The outcomes of choosing code for a device.

use serde::{Deserialize, Serialize};

use super::if_well_typed;

/// Which payload of a bundle a device should load.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct PickOutcome {
    /// The SHA-256 of that payload, uncompressed, in lower-case hex; null if there is none.
    pub sha256: Option<String>,
    /// Why there is none, or what is wrong with the file. It is shown with a failure, and never judged.
    #[serde(skip_serializing_if = "Option::is_none", deserialize_with = "if_well_typed")]
    pub message: Option<String>,
}

/// Whether code for a target runs on a device.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct RunsOutcome {
    /// The answer; null if the inspector refuses the question.
    pub runs: Option<bool>,
    /// Why it does not, or why the inspector refuses. It is shown with a failure, and never judged.
    #[serde(skip_serializing_if = "Option::is_none", deserialize_with = "if_well_typed")]
    pub message: Option<String>,
}
