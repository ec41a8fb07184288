//! How large shipped files get. Each figure is a round number past the most that was found in shipped libraries.

pub(crate) const MOST_ENTRIES: usize = 64;
pub(crate) const MOST_BUNDLES: usize = 1024;
pub(crate) const LONGEST_ID: usize = 100;
pub(crate) const LONGEST_NAME: usize = 8192;
pub(crate) const MOST_KERNELS: usize = 8192;
pub(crate) const MOST_ARGUMENTS: u32 = 256;
/// Of one map of the metadata.
pub(crate) const MOST_KEYS: u32 = 32;
pub(crate) const LONGEST_OTHER_NOTE: u32 = 64;
pub(crate) const MOST_SEGMENTS: u32 = 16;
/// Of a linked file. An object file has a section for each function.
pub(crate) const MOST_SECTIONS: u32 = 64;

/// The least values that need a sign bit or one more byte, of those that a small file can reach.
pub(crate) const WIDTH_BOUNDARIES: [u32; 4] = [1 << 7, 1 << 8, 1 << 15, 1 << 16];
