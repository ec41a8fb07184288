//! Requests, typed outcomes and claims: what an inspector is asked and what it answers.
//!
//! The JSON Schemas in `conformance/schemas/` derive from these types. An inspector answers only the fields that it
//! claims, so every field of an outcome may be absent when one is read.

mod claim_list;
mod claims;
mod file;
mod id;
mod protocol;
mod text;

#[allow(unused_imports, reason = "for the command line")]
pub(crate) use claim_list::{ClaimEdit, PROFILES};
pub use claims::{Claim, ClaimGroup, Claims};
pub use file::{
    Consistency, Declared, FileStatus, Finding, Kernel, Kind, Load, Object, ObjectStatus, Outcome, Setting, Severity,
    Target, Verdict,
};
pub use id::{Form, IdOutcome, OffloadKind};
pub use protocol::{Hello, PROTOCOL, Request};
#[allow(unused_imports)]
pub(crate) use text::Escaped;

/// The format version that outcomes, case files, indexes and reports carry as `schema`.
pub(crate) const SCHEMA: u32 = 1;

/// Declares an enum whose JSON, YAML and printed spelling is its variant's name in kebab case.
macro_rules! words {
    ($(#[$meta:meta])* $visibility:vis enum $name:ident { $($body:tt)* }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(serde::Serialize, serde::Deserialize, schemars::JsonSchema)]
        #[derive(strum::Display, strum::EnumString, strum::VariantArray)]
        #[serde(rename_all = "kebab-case")]
        #[strum(serialize_all = "kebab-case")]
        #[non_exhaustive]
        $(#[$meta])*
        $visibility enum $name { $($body)* }
    };
}
pub(crate) use words;
