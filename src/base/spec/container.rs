//! Constants of bundles and their carriers (ClangOffloadBundler 22.1.8; LLVM's OffloadBinary.h).

use crate::outcome::Claim;

pub(crate) const BUNDLE_MAGIC: &str = "__CLANG_OFFLOAD_BUNDLE__";
/// The driver aligns bundles and payloads to this, so padding is always shorter.
pub(crate) const PAGE: u64 = 4096;

pub(crate) const TEXT_START: &str = " __CLANG_OFFLOAD_BUNDLE____START__ ";
pub(crate) const TEXT_END: &str = " __CLANG_OFFLOAD_BUNDLE____END__ ";
pub(crate) const TEXT_COMMENTS: [&str; 3] = ["//", "#", ";"];

pub(crate) const CCOB_MAGIC: &[u8] = b"CCOB";
pub(crate) const CCOB_ZLIB: u16 = 0;
pub(crate) const CCOB_ZSTD: u16 = 1;
/// The hash is this many leading bytes of the MD5 digest of the inflated bundle.
pub(crate) const CCOB_HASH_SIZE: usize = 8;

/// The widths of the total size and of the inflated size, which follow the magic, version and method.
pub(crate) fn ccob_size_widths(version: u16) -> Option<(usize, usize)> {
    match version {
        1 => Some((0, 4)),
        2 => Some((4, 4)),
        3 => Some((8, 8)),
        _ => None,
    }
}

pub(crate) const OFFLOAD_MAGIC: &[u8] = b"\x10\xff\x10\xad";
pub(crate) const OFFLOAD_HEADER_SIZE: u64 = 32;
pub(crate) const OFFLOAD_ENTRY_SIZE: u64 = 40;
pub(crate) const OFFLOAD_ALIGN: u64 = 8;
/// In version 2, marks an entry that has no image.
pub(crate) const OFFLOAD_NO_IMAGE: u64 = 1;
/// The offload kind of an image for OpenMP.
pub(crate) const OFFLOAD_OPENMP: u16 = 1;
pub(crate) const OFFLOAD_SECTION: &str = ".llvm.offloading";
pub(crate) const OFFLOAD_SECTION_TYPE: u32 = 0x6fff_4c0b;

pub(crate) const FATBIN_SECTION: &str = ".hip_fatbin";
pub(crate) const MACH_O_FATBIN_SECTION: &str = "__hip_fatbin";
/// A PE image cuts section names to this length.
pub(crate) const PE_NAME_LENGTH: usize = 8;

pub(crate) const BITCODE_MAGIC: &[u8] = b"BC\xc0\xde";
pub(crate) const SPIRV_MAGIC: &[u8] = b"\x03\x02\x23\x07";
pub(crate) const ZIP_MAGIC: &[u8] = b"PK\x03\x04";

// Split libraries (ROCm/rocm-kpack e3483286).
pub(crate) const KPACK_MAGIC: &[u8] = b"KPAK";
pub(crate) const KPACK_VERSION: u64 = 1;
pub(crate) const KPACK_HEADER_SIZE: usize = 64;
pub(crate) const KPACK_PLAIN: &str = "none";
pub(crate) const KPACK_ZSTD: &str = "zstd-per-kernel";
/// The section that marks a split library, in ELF and in PE.
pub(crate) const KPACK_REF_SECTIONS: [&str; 2] = [".rocm_kpack_ref", ".kpackrf"];
/// What each spelling of a device replaces in a search path.
pub(crate) const KPACK_PLACEHOLDER: &str = "@GFXARCH@";
/// The section with a record for each bundle that a library registers. A PE image cuts the name.
pub(crate) const WRAPPER_SECTION: &str = ".hipFatBinSegment";
/// The size of such a record, and its alignment.
pub(crate) const WRAPPER_SIZE: usize = 24;
pub(crate) const WRAPPER_ALIGN: usize = 8;
/// The magic of such a record whose bundle is in the library, and of one whose bundle has moved to archives.
pub(crate) const WRAPPER_OF_BUNDLE: u32 = 0x4849_5046;
pub(crate) const WRAPPER_OF_KPACK: u32 = 0x4b50_4948;

/// The claim for a version of the compressed bundle. One from the future is put to whoever reads version 2.
pub(crate) fn ccob_claim(version: u16) -> Claim {
    match version {
        1 => Claim::Ccob1,
        3 => Claim::Ccob3,
        _ => Claim::Ccob2,
    }
}

/// The claim for a version of the offload binary. One from the future is put to whoever reads version 1.
pub(crate) fn offload_claim(version: u64) -> Claim {
    if version == 2 { Claim::OffloadBinary2 } else { Claim::OffloadBinary1 }
}
