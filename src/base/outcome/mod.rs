//! Requests, typed outcomes and claims: what an inspector is asked and what it answers.
//!
//! The JSON Schemas in `conformance/schemas/` derive from these types. An inspector answers only the fields that it
//! claims, so every field of an outcome may be absent when one is read.

mod choice;
mod claim;
mod claim_list;
mod claims;
mod directives;
mod file;
mod id;
mod kernel;
mod protocol;
mod question;
mod reading;
pub(crate) mod spelling;
mod text;

pub use choice::{PickOutcome, RunsOutcome};
pub use claim::Claim;
#[doc(hidden)]
pub use claim::ClaimGroup;
pub(crate) use claim_list::{ClaimList, PROFILES, stored_list};
pub use claims::Claims;
pub use directives::Directives;
pub use file::{
    Consistency, Declared, FileStatus, Finding, Kind, Load, Object, ObjectStatus, Outcome, Setting, Severity, Target,
    Verdict,
};
pub use id::{Form, IdOutcome, OffloadKind};
pub use kernel::{Argument, Descriptor, Kernel, KernelDetails, Registers};
pub(crate) use protocol::PROTOCOL;
#[cfg(feature = "runner")]
pub(crate) use protocol::TWIN_MARK;
pub use protocol::{Hello, Request};
pub use question::Question;
pub(crate) use reading::{Anatomy, CodeAnatomy, Enclosure, Packing, Reading};
pub(crate) use text::{Escaped, Hex, name_text, path_text, shortened, slashed_path};

/// The format version that outcomes, case files, indexes and reports carry as `schema`.
pub(crate) const SCHEMA: u32 = 1;

/// Reads a field whose name an inspector that does not claim it may use for something else.
fn if_well_typed<'de, D: serde::Deserializer<'de>, T: serde::de::DeserializeOwned>(
    deserializer: D,
) -> Result<Option<T>, D::Error> {
    let value: serde_json::Value = serde::Deserialize::deserialize(deserializer)?;
    Ok(T::deserialize(value).ok())
}

/// Declares an enum whose JSON, YAML and printed spelling is its variant's name in kebab case.
macro_rules! words {
    ($(#[$meta:meta])* $visibility:vis enum $name:ident { $($body:tt)* }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(serde::Serialize, serde::Deserialize)]
        #[cfg_attr(test, derive(schemars::JsonSchema))]
        #[derive(strum::Display, strum::EnumString, strum::VariantArray)]
        #[serde(rename_all = "kebab-case")]
        #[strum(serialize_all = "kebab-case")]
        #[non_exhaustive]
        $(#[$meta])*
        $visibility enum $name { $($body)* }
    };
}
pub(crate) use words;
