//! Stored files: reading them as users save them, their format versions, and writing them without losing any.
//!
//! One rule holds for every output: it replaces only a file of its own kind that gfxconform wrote, never an input, never
//! a read-only file, and never what a person typed. [`Guard`] is that rule. What gfxconform wrote is known by its content
//! for a single file (`kind`), and by a list of checksums for the files of a folder (`folder`).

#[cfg(feature = "runner")]
mod folder;
#[cfg(any(feature = "release", feature = "runner"))]
mod guard;
#[cfg(feature = "runner")]
mod kind;
#[cfg(any(feature = "release", feature = "runner"))]
pub(crate) mod saved;
mod version;
#[cfg(feature = "runner")]
mod whole;
pub(crate) mod yaml;

#[cfg(any(feature = "release", feature = "runner"))]
pub(crate) use guard::{Guard, holds};
pub(crate) use version::check_schema;
#[cfg(feature = "runner")]
pub(crate) use {
    folder::{FileSink, OutputFolder},
    kind::Kind,
    whole::{lock_beside, write_whole},
};

/// Puts the path in front of the reason why it was not written.
pub(crate) fn cannot_write(path: &std::path::Path, error: std::io::Error) -> std::io::Error {
    let path = path.to_string_lossy();
    std::io::Error::new(error.kind(), format!("cannot write {}: {error}", crate::outcome::Escaped(&path)))
}
