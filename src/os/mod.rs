//! Everything that is particular to Unix.

#[cfg(feature = "inspect")]
pub(crate) mod file;
#[cfg(feature = "cli")]
pub(crate) mod output;
#[cfg(feature = "runner")]
pub(crate) mod process;
