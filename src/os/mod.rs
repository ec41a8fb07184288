//! Everything that is particular to Unix.

#[cfg(feature = "inspect")]
pub(crate) mod file;
#[cfg(feature = "runner")]
pub(crate) mod process;
