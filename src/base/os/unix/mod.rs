//! Linux and macOS.

#[cfg(feature = "runner")]
pub(super) mod child;
#[cfg(feature = "inspect")]
pub(super) mod file;
#[cfg(any(feature = "release", feature = "runner"))]
pub(crate) mod output;
#[cfg(feature = "cli")]
pub(crate) mod signals;
