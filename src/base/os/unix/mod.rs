//! Linux and macOS.

#[cfg(feature = "runner")]
pub(super) mod child;
#[cfg(feature = "inspect")]
pub(super) mod file;
#[cfg(any(feature = "release", feature = "runner"))]
#[cfg_attr(not(feature = "cli"), allow(dead_code))]
pub(crate) mod output;
#[cfg(feature = "cli")]
pub(crate) mod signals;
