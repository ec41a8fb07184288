//! Writing cases out: as an export, as seeds for a fuzzer, and as case files.

pub(crate) mod export;
#[cfg(feature = "cli")]
pub(crate) mod restate;
#[cfg(feature = "cli")]
pub(crate) mod seeds;
