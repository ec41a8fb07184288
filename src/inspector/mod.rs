//! Our own inspector, and the commands for releases that build on it.

#[cfg(feature = "gate")]
pub mod gate;
pub mod inspect;
#[cfg(feature = "gate")]
pub(crate) mod names;
#[cfg(feature = "release")]
pub mod release;
