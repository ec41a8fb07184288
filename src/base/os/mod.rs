//! Everything that is particular to Unix or to Windows. The two folders offer the same items.

#[cfg(feature = "inspect")]
pub(crate) mod file;
#[cfg(feature = "runner")]
pub(crate) mod interrupt;
#[cfg(feature = "runner")]
pub(crate) mod process;
#[cfg_attr(unix, path = "unix/mod.rs")]
#[cfg_attr(windows, path = "windows/mod.rs")]
mod system;

#[cfg(any(feature = "release", feature = "runner"))]
pub(crate) use system::output;
#[cfg(feature = "cli")]
pub(crate) use system::signals;
