//! The readers of carriers: the host files and `ar` archives that hold containers and code objects.
//!
//! Each takes a [`Region`](super::region::Region), and gives sections or members and
//! [`FormatError`](super::error::FormatError)s.

pub(super) mod archive;
pub(super) mod bitcode;
pub(super) mod host;
pub(super) mod host_elf;
pub(super) mod mach_o;
pub(super) mod split;
pub(super) mod windows;
