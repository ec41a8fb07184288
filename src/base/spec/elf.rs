//! AMDGPU's ELF constants (AMDGPUUsage 22.1.8: Header; Note Records; Kernel Descriptor).

use crate::outcome::Setting;

pub(crate) const MAGIC: &[u8] = b"\x7fELF";

pub(crate) const OSABI_NONE: u8 = 0;
pub(crate) const OSABI_HSA: u8 = 64;
pub(crate) const OSABI_PAL: u8 = 65;
pub(crate) const OSABI_MESA: u8 = 66;

pub(crate) const MACH_MASK: u32 = 0xff;
/// The lowest `EF_AMDGPU_MACH` of the `amdgcn` architecture.
pub(crate) const FIRST_AMDGCN_MACH: u8 = 0x20;
pub(crate) const XNACK_V2: u32 = 0x01;
/// From v4, each feature is a two-bit index into this table.
pub(crate) const SETTINGS_V4: [Setting; 4] = [Setting::Unsupported, Setting::Any, Setting::Off, Setting::On];
pub(crate) const GENERIC_VERSION_SHIFT: u32 = 24;

/// Names and descriptors are padded to 4 bytes, although the file is ELF64.
pub(crate) const NOTE_ALIGN: usize = 4;
pub(crate) const OWNER_V2: &[u8] = b"AMD";
pub(crate) const NT_V2_VERSION: u32 = 1;
pub(crate) const NT_V2_ISA_VERSION: u32 = 3;
pub(crate) const NT_V2_METADATA: u32 = 10;
pub(crate) const OWNER: &[u8] = b"AMDGPU";
pub(crate) const NT_METADATA: u32 = 32;

/// The v2 ISA versions that do not spell their processor, or that fix xnack on: `(version, processor, xnack)`.
pub(crate) const V2_ISA_EXCEPTIONS: &[([u32; 3], &str, bool)] = &[
    ([8, 0, 0], "gfx802", false),
    ([8, 0, 1], "gfx801", true),
    ([8, 0, 4], "gfx803", false),
    ([8, 1, 0], "gfx810", true),
    ([9, 0, 1], "gfx900", true),
    ([9, 0, 3], "gfx902", true),
    ([9, 0, 5], "gfx904", true),
    ([9, 0, 7], "gfx906", true),
];
