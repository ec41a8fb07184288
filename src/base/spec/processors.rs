//! The processor table. A new GPU is one row.

use std::collections::HashMap;
use std::sync::LazyLock;

use Standing::{Documented, Newer, Retired};
use Support::{Disputed, No, Yes};

use super::descriptor::Layout::{self, *};
use super::{Feature, PerFeature};

/// Sources: AMDGPUUsage 22.1.8 (Processors; Header), and the output of clang 19 and 23 for the rest. `llvm` is the first
/// release from 5 on whose `llc -mcpu=help`, or for 23 whose clang, lists the name.
#[rustfmt::skip]
const PROCESSORS: &[Processor] = &[
    //  name                mach  sramecc   xnack     family  layout  llvm      standing    aliases
    row("gfx600",           0x20, No,       No,       "6",    Gfx6,   Some(5),  Documented, &["tahiti"]),
    row("gfx601",           0x21, No,       No,       "6",    Gfx6,   Some(5),  Documented, &["pitcairn", "verde"]),
    row("gfx602",           0x3a, No,       No,       "6",    Gfx6,   Some(12), Documented, &["hainan", "oland"]),
    row("gfx700",           0x22, No,       No,       "7",    Gfx6,   Some(5),  Documented, &["kaveri"]),
    row("gfx701",           0x23, No,       No,       "7",    Gfx6,   Some(5),  Documented, &["hawaii"]),
    row("gfx702",           0x24, No,       No,       "7",    Gfx6,   Some(5),  Documented, &[]),
    row("gfx703",           0x25, No,       No,       "7",    Gfx6,   Some(5),  Documented, &["kabini", "mullins"]),
    row("gfx704",           0x26, No,       No,       "7",    Gfx6,   Some(6),  Documented, &["bonaire"]),
    row("gfx705",           0x3b, No,       No,       "7",    Gfx6,   Some(12), Documented, &[]),
    row("gfx801",           0x28, No,       Yes,      "8",    Gfx6,   Some(5),  Documented, &["carrizo"]),
    row("gfx802",           0x29, No,       No,       "8",    Gfx6,   Some(5),  Documented, &["iceland", "tonga"]),
    row("gfx803",           0x2a, No,       No,       "8",    Gfx6,   Some(5),  Documented, &["fiji", "polaris10", "polaris11"]),
    row("gfx805",           0x3c, No,       No,       "8",    Gfx6,   Some(12), Documented, &["tongapro"]),
    row("gfx810",           0x2b, No,       Yes,      "",     Gfx6,   Some(5),  Documented, &["stoney"]),
    row("gfx900",           0x2c, No,       Yes,      "9",    Gfx9,   Some(5),  Documented, &[]),
    row("gfx902",           0x2d, No,       Yes,      "9",    Gfx9,   Some(5),  Documented, &[]),
    row("gfx904",           0x2e, No,       Yes,      "9",    Gfx9,   Some(7),  Documented, &[]),
    row("gfx906",           0x2f, Yes,      Yes,      "9",    Gfx9,   Some(7),  Documented, &[]),
    row("gfx908",           0x30, Yes,      Yes,      "",     Gfx908, Some(9),  Documented, &[]),
    row("gfx909",           0x31, No,       Yes,      "9",    Gfx9,   Some(8),  Documented, &[]),
    row("gfx90a",           0x3f, Yes,      Yes,      "",     Gfx90a, Some(13), Documented, &[]),
    row("gfx90c",           0x32, No,       Yes,      "9",    Gfx9,   Some(12), Documented, &[]),
    row("gfx940",           0x40, Yes,      Yes,      "",     Gfx942, Some(15), Retired,    &[]),
    row("gfx941",           0x4b, Yes,      Yes,      "",     Gfx942, Some(17), Retired,    &[]),
    row("gfx942",           0x4c, Yes,      Yes,      "9.4",  Gfx942, Some(17), Documented, &[]),
    row("gfx950",           0x4f, Yes,      Yes,      "9.4",  Gfx942, Some(20), Documented, &[]),
    row("gfx1010",          0x33, No,       Yes,      "10.1", Gfx10,  Some(9),  Documented, &[]),
    row("gfx1011",          0x34, No,       Yes,      "10.1", Gfx10,  Some(9),  Documented, &[]),
    row("gfx1012",          0x35, No,       Yes,      "10.1", Gfx10,  Some(9),  Documented, &[]),
    row("gfx1013",          0x42, No,       Yes,      "10.1", Gfx10,  Some(13), Documented, &[]),
    row("gfx1030",          0x36, No,       No,       "10.3", Gfx10,  Some(11), Documented, &[]),
    row("gfx1031",          0x37, No,       No,       "10.3", Gfx10,  Some(12), Documented, &[]),
    row("gfx1032",          0x38, No,       No,       "10.3", Gfx10,  Some(12), Documented, &[]),
    row("gfx1033",          0x39, No,       No,       "10.3", Gfx10,  Some(12), Documented, &[]),
    row("gfx1034",          0x3e, No,       No,       "10.3", Gfx10,  Some(13), Documented, &[]),
    row("gfx1035",          0x3d, No,       No,       "10.3", Gfx10,  Some(13), Documented, &[]),
    row("gfx1036",          0x45, No,       No,       "10.3", Gfx10,  Some(15), Documented, &[]),
    row("gfx1100",          0x41, No,       No,       "11",   Gfx11,  Some(15), Documented, &[]),
    row("gfx1101",          0x46, No,       No,       "11",   Gfx11,  Some(15), Documented, &[]),
    row("gfx1102",          0x47, No,       No,       "11",   Gfx11,  Some(15), Documented, &[]),
    row("gfx1103",          0x44, No,       No,       "11",   Gfx11,  Some(15), Documented, &[]),
    row("gfx1150",          0x43, No,       No,       "11",   Gfx11,  Some(17), Documented, &[]),
    row("gfx1151",          0x4a, No,       No,       "11",   Gfx11,  Some(17), Documented, &[]),
    row("gfx1152",          0x55, No,       No,       "11",   Gfx11,  Some(19), Documented, &[]),
    row("gfx1153",          0x58, No,       No,       "11",   Gfx11,  Some(20), Documented, &[]),
    row("gfx1154",          0x57, No,       No,       "11",   Gfx11,  Some(23), Newer,      &[]),
    row("gfx1170",          0x5d, No,       No,       "11.7", Gfx117, Some(23), Newer,      &[]),
    row("gfx1171",          0x5e, No,       No,       "11.7", Gfx117, Some(23), Newer,      &[]),
    row("gfx1172",          0x5c, No,       No,       "11.7", Gfx117, Some(23), Newer,      &[]),
    row("gfx1200",          0x48, No,       No,       "12",   Gfx12,  Some(18), Documented, &[]),
    row("gfx1201",          0x4e, No,       No,       "12",   Gfx12,  Some(18), Documented, &[]),
    row("gfx1250",          0x49, Disputed, Disputed, "12.5", Gfx125, Some(21), Documented, &[]),
    row("gfx1250-strict",   0xeb, Disputed, Disputed, "",     Gfx125, None,     Newer,      &[]),
    row("gfx1251",          0x5a, Disputed, Disputed, "12.5", Gfx125, Some(22), Documented, &[]),
    row("gfx1310",          0x50, No,       No,       "13",   Gfx13,  Some(23), Newer,      &[]),
    row("gfx9-generic",     0x51, No,       Yes,      "9",    Gfx9,   Some(19), Documented, &[]),
    row("gfx9-4-generic",   0x5f, Yes,      Yes,      "9.4",  Gfx942, Some(20), Documented, &[]),
    row("gfx10-1-generic",  0x52, No,       Yes,      "10.1", Gfx10,  Some(19), Documented, &[]),
    row("gfx10-3-generic",  0x53, No,       No,       "10.3", Gfx10,  Some(19), Documented, &[]),
    row("gfx11-generic",    0x54, No,       No,       "11",   Gfx11,  Some(19), Documented, &[]),
    row("gfx11-7-generic",  0x62, No,       No,       "11.7", Gfx117, Some(23), Newer,      &[]),
    row("gfx12-generic",    0x59, No,       No,       "12",   Gfx12,  Some(19), Documented, &[]),
    row("gfx12-5-generic",  0x5b, Disputed, Disputed, "12.5", Gfx125, Some(23), Newer,      &[]),
    row("gfx13-generic",    0x63, No,       No,       "13",   Gfx13,  Some(23), Newer,      &[]),
];

/// The processors that the ISA version note of v2 can name (AMDGPUUsage 22.1.8: Code Object V2 Note Records). No later
/// processor joins them.
#[rustfmt::skip]
const IN_V2: &[(XnackInV2, &[&str])] = &[
    (XnackInV2::Either, &[
        "gfx600", "gfx601", "gfx602", "gfx700", "gfx701", "gfx702", "gfx703", "gfx704", "gfx705", "gfx802", "gfx803",
        "gfx805", "gfx900", "gfx902", "gfx904", "gfx906",
    ]),
    (XnackInV2::On,  &["gfx801", "gfx810"]),
    (XnackInV2::Off, &["gfx90c"]),
];

/// Second spellings of family sub-architectures (LLVM's Triple.cpp).
const FAMILY_ALIASES: &[(&str, &str)] = &[("9.5", "9.4"), ("10", "10.1")];

/// The `r600` processors, in the order of their `EF_AMDGPU_MACH` values from 1. They have no target IDs.
pub(crate) const R600_PROCESSORS: [&str; 16] = [
    "r600", "r630", "rs880", "rv670", "rv710", "rv730", "rv770", "cedar", "cypress", "juniper", "redwood", "sumo",
    "barts", "caicos", "cayman", "turks",
];

/// The name that stands for AMD-flavoured SPIR-V where a processor is expected.
pub(crate) const SPIRV_PROCESSOR: &str = "amdgcnspirv";

/// The generic version in which every processor so far joined its family (ROCR's isa.cpp).
pub(crate) const FIRST_GENERIC_VERSION: u8 = 1;

/// Whether a processor has a target feature.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Support {
    /// It lacks the feature.
    No,
    /// It has the feature.
    Yes,
    /// LLVM's documents and releases disagree, so a reader accepts both.
    Disputed,
}

/// How a processor relates to the LLVM 22 documents.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Standing {
    /// They list it.
    Documented,
    /// Earlier releases compiled for it.
    Retired,
    /// Later releases compile for it.
    Newer,
}

/// With which setting of `xnack` a v2 code object can name a processor.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum XnackInV2 {
    On,
    Off,
    /// Any that the processor has.
    Either,
}

/// One row of the processor table.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Processor {
    /// The primary name.
    pub name: &'static str,
    /// The `EF_AMDGPU_MACH` value.
    pub mach: u8,
    /// Whether it has `sramecc`.
    pub sramecc: Support,
    /// Whether it has `xnack`.
    pub xnack: Support,
    /// Whether the LLVM 22 documents list it.
    pub standing: Standing,
    /// The first major release of LLVM that has this name, of 5 and later; nothing if no release has it yet.
    pub first_llvm: Option<u8>,
    /// Its other names.
    pub aliases: &'static [&'static str],
    /// The major sub-architecture that covers it, or nothing.
    family: &'static str,
    pub(crate) layout: Layout,
}

#[allow(clippy::too_many_arguments, reason = "one for each column")]
const fn row(
    name: &'static str,
    mach: u8,
    sramecc: Support,
    xnack: Support,
    family: &'static str,
    layout: Layout,
    first_llvm: Option<u8>,
    standing: Standing,
    aliases: &'static [&'static str],
) -> Processor {
    Processor { name, mach, sramecc, xnack, standing, first_llvm, aliases, family, layout }
}

impl Processor {
    /// Every processor, oldest first, with the generic ones last.
    pub fn all() -> &'static [Processor] {
        PROCESSORS
    }

    /// Every primary name, and the one that stands for SPIR-V.
    pub(crate) fn names() -> impl Iterator<Item = &'static str> {
        PROCESSORS.iter().map(|row| row.name).chain([SPIRV_PROCESSOR])
    }

    /// Looks up a primary name or an alias.
    pub fn named(name: &str) -> Option<&'static Processor> {
        static BY_NAME: LazyLock<HashMap<&str, &Processor>> = LazyLock::new(|| {
            let mut by_name = HashMap::new();
            for row in PROCESSORS {
                by_name.insert(row.name, row);
                by_name.extend(row.aliases.iter().map(|alias| (*alias, row)));
            }
            by_name
        });
        BY_NAME.get(name).copied()
    }

    /// Looks up an `EF_AMDGPU_MACH` value.
    pub fn with_mach(mach: u8) -> Option<&'static Processor> {
        PROCESSORS.iter().find(|row| row.mach == mach)
    }

    /// Whether this row stands for a family of devices.
    pub fn is_generic(&self) -> bool {
        Processor::is_generic_name(self.name)
    }

    /// Whether a name stands for a family of devices. It need not be in the table.
    pub(crate) fn is_generic_name(name: &str) -> bool {
        name.ends_with("-generic")
    }

    /// How a v2 code object names it; nothing if none can.
    pub(crate) fn xnack_in_v2(&self) -> Option<XnackInV2> {
        IN_V2.iter().find(|(_, names)| names.contains(&self.name)).map(|(xnack, _)| *xnack)
    }

    /// The generic processor whose code runs on this device.
    pub fn generic(&self) -> Option<&'static Processor> {
        let head = Subarch::family_head(self.family()?)?;
        (head.is_generic() && !self.is_generic()).then_some(head)
    }

    /// Where a processor, or a target ID in the colon form, stands in the table's order. Other names come last.
    pub(crate) fn rank(target: &str) -> usize {
        let name = target.split(':').next().unwrap_or_default();
        PROCESSORS.iter().position(|row| row.name == name).unwrap_or(usize::MAX)
    }

    pub(crate) fn support(&self) -> PerFeature<Support> {
        PerFeature::from_fn(|feature| match feature {
            Feature::Sramecc => self.sramecc,
            Feature::Xnack => self.xnack,
        })
    }

    /// Its major and minor version and its stepping. A generic processor has none.
    ///
    /// `name` need not be in the table: `gfx` is followed by a decimal number and two hexadecimal digits.
    pub(crate) fn isa_version(name: &str) -> Option<[u32; 3]> {
        let digits = name.strip_prefix("gfx").filter(|_| !Processor::is_generic_name(name))?.split('-').next()?;
        let (major, rest) = digits.split_at_checked(digits.len().checked_sub(2)?)?;
        let rest = u32::from_str_radix(rest, 16).ok()?;
        Some([major.parse().ok()?, rest >> 4, rest & 0xf])
    }

    /// What LLVM's `getIsaVersion` gives for a generic processor: the numbers in its name, but for gfx11-generic.
    pub(crate) fn generic_isa_version(name: &str) -> Option<[u32; 3]> {
        let numbers = name.strip_prefix("gfx")?.strip_suffix("-generic")?;
        let (major, minor) = numbers.split_once('-').unwrap_or((numbers, "0"));
        Some([major.parse().ok()?, minor.parse().ok()?, if numbers == "11" { 3 } else { 0 }])
    }

    /// Its major version, generic or not.
    pub(crate) fn major(&self) -> Option<u32> {
        Processor::isa_version(self.name).or(Processor::generic_isa_version(self.name)).map(|[major, ..]| major)
    }

    /// The major sub-architecture that covers it: `10.3` for gfx1030.
    pub(crate) fn family(&self) -> Option<&'static str> {
        Some(self.family).filter(|family| !family.is_empty())
    }

    /// Each sub-architecture that covers it: its own, and then each spelling of its family's.
    pub(crate) fn subarchs(&self) -> Vec<String> {
        let spellings = FAMILY_ALIASES.iter().filter(|(_, family)| *family == self.family).map(|(alias, _)| *alias);
        self.subarch().into_iter().chain(self.family().into_iter().chain(spellings).map(str::to_owned)).collect()
    }

    /// The sub-architecture that names it alone: `9.0a` for gfx90a, `12.50s` for gfx1250-strict.
    pub(crate) fn subarch(&self) -> Option<String> {
        if self.is_generic() || self.standing == Retired {
            return None;
        }
        let digits = self.name.strip_prefix("gfx")?;
        let (digits, variant) = digits.split_once('-').unwrap_or((digits, ""));
        let (major, rest) = digits.split_at_checked(digits.len().checked_sub(2)?)?;
        Some(format!("{major}.{rest}{}", variant.get(..1).unwrap_or("")))
    }
}

/// What follows `amdgpu` in a triple.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Subarch {
    /// One processor, such as `9.0a`.
    Minor(&'static Processor),
    /// A family, such as `10.3`, with the processor that it means when none is given.
    Major(&'static Processor),
}

impl Subarch {
    /// The first field of a triple, such as `amdgpu9.0a` for `9.0a`.
    pub(crate) fn architecture(name: impl AsRef<str>) -> String {
        format!("amdgpu{}", name.as_ref())
    }

    /// Sub-architectures are strings: `9.5` is a family and `9.50` is gfx950.
    pub(crate) fn named(name: &str) -> Option<Subarch> {
        let family = match FAMILY_ALIASES.iter().find(|(alias, _)| *alias == name) {
            Some((_, family)) => family,
            None => name,
        };
        if let Some(head) = Self::family_head(family) {
            return Some(Subarch::Major(head));
        }
        // Spelling a row's sub-architecture allocates, so only rows with the same first digits are spelt.
        let digits = name.replace('.', "");
        let mut candidates = PROCESSORS.iter().filter(|row| row.name.get(3..6) == digits.get(..3));
        candidates.find(|row| row.subarch().as_deref() == Some(name)).map(Subarch::Minor)
    }

    /// The processor that it means when none is given.
    pub(crate) fn implied(self) -> &'static Processor {
        let (Subarch::Minor(processor) | Subarch::Major(processor)) = self;
        processor
    }

    /// A family's generic processor, or its first member if it has none.
    fn family_head(family: &str) -> Option<&'static Processor> {
        static HEADS: LazyLock<HashMap<&str, &Processor>> = LazyLock::new(|| {
            // Of several rows, the last is kept.
            let rows = PROCESSORS.iter().rev().chain(PROCESSORS.iter().filter(|row| row.is_generic()));
            rows.filter_map(|row| Some((row.family()?, row))).collect()
        });
        HEADS.get(family).copied()
    }
}
