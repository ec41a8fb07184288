//! How large shipped files get. Each figure is a little past the most that was found in shipped libraries, which
//! had 586,000 kernels.

pub(crate) const MOST_ENTRIES: usize = 28;
pub(crate) const MOST_BUNDLES: usize = 240;
pub(crate) const LONGEST_ID: usize = 100;
pub(crate) const LONGEST_NAME: usize = 1100;
pub(crate) const MOST_KERNELS: u32 = 1200;
pub(crate) const MOST_ARGUMENTS: u32 = 160;
pub(crate) const LARGEST_KERNARG_SEGMENT: u32 = 4096;
/// Of one map of the metadata.
pub(crate) const MOST_KEYS: u32 = 32;
/// Of what a reader passes over: a vendor's note or value, or a comment or an extra field of a wheel.
pub(crate) const LONGEST_EXTRA: u32 = 64;
pub(crate) const MOST_SEGMENTS: u32 = 16;
/// Of a linked file. An object file has a section for each function.
pub(crate) const MOST_SECTIONS: u32 = 64;

/// The least values that need a sign bit or one more byte, of those that a small file can reach.
pub(crate) const WIDTH_BOUNDARIES: [u32; 4] = [1 << 7, 1 << 8, 1 << 15, 1 << 16];
