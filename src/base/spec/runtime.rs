//! What keeps ROCm's runtime from loading sound code for the right GPU, and in which releases.

use std::fmt;
use std::str::FromStr;

use super::Rule;
use Refused::*;

/// A release of ROCm, such as 6.3. A patch number is read and dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RocmRelease(u32, u32);

impl RocmRelease {
    /// The newest release that the table knows: the first with the changes of August 2026.
    pub const NEWEST: RocmRelease = RocmRelease(7, 15);

    /// Whether the loader seeks each key of a split library in every archive for the GPU, and not just in the first
    /// (rocm-systems PR 9953).
    pub(crate) fn searches_every_archive(self) -> bool {
        self > ROCM_7_14
    }
}

/// Text that names no release of ROCm.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected a ROCm release, such as 6.3 or 7.0.2")]
#[non_exhaustive]
pub struct ReleaseError;

impl FromStr for RocmRelease {
    type Err = ReleaseError;

    fn from_str(text: &str) -> Result<RocmRelease, ReleaseError> {
        match text.split('.').map(str::parse).collect::<Result<Vec<u32>, _>>().as_deref() {
            Ok(&[major, minor] | &[major, minor, _]) => Ok(RocmRelease(major, minor)),
            _ => Err(ReleaseError),
        }
    }
}

impl fmt::Display for RocmRelease {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.0, self.1)
    }
}

/// Which releases refuse code.
#[derive(Clone, Copy)]
enum Refused {
    /// No release is known to take it.
    Always,
    /// This release and all before it.
    Through(RocmRelease),
    /// This release and all after it.
    Since(RocmRelease),
    /// These releases. Of the others, nothing is known.
    Within(RocmRelease, RocmRelease),
    /// Every release before this one. The later ones take it by accident, so it counts only where a release is named.
    UntilAccident(RocmRelease),
    /// Some release after this one, and all from there on.
    SometimeAfter(RocmRelease),
    /// Any runtime but the one that the text describes. The release of ROCm does not tell which it is.
    Unless(&'static str),
    /// Every release up to this major version, and any later one unless it is what the text says.
    ThroughMajorThenUnless(u32, &'static str),
}

/// When a restriction strikes.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    /// HIP does not find the entry, and so goes on to the next best.
    Lookup,
    /// HIP has picked the entry, and tries no other.
    Load,
}

macro_rules! restrictions {
    ($($name:ident $stage:ident $refused:expr, $text:literal $source:ident;)*) => {
        /// One reason for which a runtime refuses code.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub(crate) enum Restriction { $($name),* }

        /// At which stage and in which releases it is refused, what the code is, and the source.
        const ROWS: &[(Stage, Refused, &str, &str)] = &[$((Stage::$stage, $refused, $text, $source)),*];
    };
}

const ROCR: &str = "ROCr's loader at rocm-systems 1b1610fc, run";
const COMGR: &str = "comgr 6.3.3 and 7.0.2, run";
const COMGR_SOURCE: &str = "comgr's source";
const CLR: &str = "CLR's source";
const CLR_AND_COMGR: &str = "CLR's source; comgr 7.0.2, run";
const CLR_AND_LLVM: &str = "CLR's source; LLVM PR 130963";
const CLR_SPIRV: &str = "CLR's source; LLVM PR 168521";
const CLR_GFX1250: &str = "rocm-systems PR 9741";
const HIP_STRINGS: &str = "the strings of HIP 6.3.3 and 6.4.3";
const OPENMP: &str = "libomptarget 22's source; LLVM PR 131033";
const UNTRIED: &str = "not tried with libomptarget";

const ROCM_6_3: RocmRelease = RocmRelease(6, 3);
const ROCM_7_0: RocmRelease = RocmRelease(7, 0);
const ROCM_7_14: RocmRelease = RocmRelease(7, 14);

restrictions! {
    DebugCopy Load Always, "it is a debug-only copy, without its code" ROCR;
    NoSectionHeaders Load Always, "it has no section headers" ROCR;
    ElfVersion Load Always, "its `e_version` is not 1" ROCR;
    Stripped Load Always, "it has no `.symtab`, as after `llvm-strip`, so its kernels are not found" ROCR;
    LocalDescriptor Load Always, "a kernel's descriptor has a local symbol, so that kernel is not found" ROCR;
    UndefinedSymbol Load Always, "a relocation names an undefined symbol" ROCR;
    NoMetadata Load Always, "it has no metadata note" COMGR;
    SubarchId Lookup Always, "HIP finds no entry whose ID has an `amdgpu` triple" COMGR;
    NoTargetId Lookup Always, "HIP finds no entry whose ID lacks a target ID" COMGR;
    OddId Lookup Always, "HIP finds no entry whose ID has a final hyphen or NUL, an alias or another system than `amdhsa`" COMGR;
    ForeignId Lookup Since(ROCM_6_3), "its entry ID has the plus form, or another vendor or environment" COMGR;
    LooseTriple Lookup Since(ROCM_6_3), "a plain bundle has an entry ID with three triple fields or an `unknown` environment" COMGR;
    CompressedShortTriple Lookup Since(ROCM_7_0), "a compressed bundle has an entry ID with three triple fields" COMGR;
    CompressedHcc Lookup Since(ROCM_6_3), "a compressed bundle has an entry of kind `hcc`" COMGR;
    CompressedOpenMp Lookup UntilAccident(ROCM_6_3), "a compressed bundle has an entry of kind `openmp`" COMGR;
    LongTable Lookup Since(ROCM_6_3), "a plain bundle has an entry table of over 4,096 bytes" COMGR;
    CompressedV3 Lookup Through(ROCM_6_3), "it is in a compressed bundle of version 3" COMGR;
    Compressed Lookup Through(RocmRelease(6, 1)), "it is in a compressed bundle" CLR;
    Generic Lookup Through(ROCM_6_3), "it is generic code" HIP_STRINGS;
    GenericWithSramecc Lookup Since(ROCM_7_0), "it is a bundle's generic code without sramecc, and the GPU has that feature" CLR_AND_COMGR;
    GenericOnGfx1250 Lookup Through(ROCM_7_14), "it is generic code for gfx1250" CLR_GFX1250;
    UnmappedGeneric Lookup ThroughMajorThenUnless(7, "a runtime that knows the GPU's family"), "it is generic code, and CLR maps this GPU to no generic processor" CLR;
    Spirv Lookup Through(ROCM_6_3), "it is SPIR-V" HIP_STRINGS;
    SpirvId Lookup Since(RocmRelease(6, 4)), "it is SPIR-V under another triple than `spirv64-amd-amdhsa`" CLR_SPIRV;
    V6 Load Through(RocmRelease(6, 2)), "it is code object v6" CLR_AND_LLVM;
    V2 Load Within(RocmRelease(5, 6), RocmRelease(6, 2)), "it is code object v2" CLR;
    BeforeV4 Load SometimeAfter(ROCM_7_0), "it is older than code object v4" COMGR_SOURCE;
    OldOpenMp Load Unless("a libomptarget older than 21"), "it is an OpenMP image older than code object v5" OPENMP;
    OpenMpUndefinedSymbol Load Unless("an OpenMP runtime that defines such symbols"), "a relocation of an OpenMP image names an undefined symbol" UNTRIED;
}

/// The errors that keep one kernel from being launched. Its object still loads, with the other kernels.
pub(crate) const LAUNCH_RULES: [Rule; 4] =
    [Rule::KernelArgumentBounds, Rule::KernelWorkgroupSize, Rule::DescriptorPresent, Rule::DescriptorEntry];

/// HIP hands comgr this much of a plain bundle.
pub(crate) const LONGEST_TABLE: u64 = 4096;
/// The members of a family that the newest CLR which was read leaves out of its map of generic processors.
pub(crate) const UNMAPPED_DEVICES: [&str; 6] = ["gfx1154", "gfx1170", "gfx1171", "gfx1172", "gfx1251", "gfx1310"];
/// The member of a family that came into that map last.
pub(crate) const LATE_MAPPED_DEVICE: &str = "gfx1250";

/// What a restriction means under one release, or under any.
pub(crate) enum Effect {
    None,
    /// The code loads only if this holds.
    Condition(String),
    /// The code does not load, for this reason.
    Refusal(String),
}

impl Restriction {
    pub fn effect(self, release: Option<RocmRelease>) -> Effect {
        let (_, refused, text, _) = ROWS[self as usize];
        match (refused, release) {
            (Always, _) | (UntilAccident(_), None) => Effect::Refusal(text.to_owned()),
            (_, Some(release)) if refused.by(release) => {
                Effect::Refusal(format!("{text}, which ROCm {release} does not load"))
            }
            (Through(_) | Since(_) | UntilAccident(_), Some(_)) => Effect::None,
            (SometimeAfter(last), Some(release)) if release <= last => Effect::None,
            _ => Effect::Condition(format!("needs {refused}: {text}")),
        }
    }

    /// The restrictions that have `true` beside them.
    pub fn those_that_hold<const N: usize>(list: [(Restriction, bool); N]) -> impl Iterator<Item = Restriction> {
        list.into_iter().filter_map(|(restriction, holds)| holds.then_some(restriction))
    }

    /// Whether it keeps this release from finding an entry at all.
    pub fn hides_entry(self, release: RocmRelease) -> bool {
        let (stage, refused, ..) = ROWS[self as usize];
        stage == Stage::Lookup && refused.by(release)
    }
}

impl Refused {
    /// Whether this release is known to refuse the code.
    fn by(self, release: RocmRelease) -> bool {
        match self {
            Always => true,
            Through(last) => release <= last,
            Since(first) => release >= first,
            Within(first, last) => (first..=last).contains(&release),
            UntilAccident(first) => release < first,
            Unless(_) | SometimeAfter(_) => false,
            ThroughMajorThenUnless(major, _) => release.0 <= major,
        }
    }
}

/// The runtime that it takes.
impl fmt::Display for Refused {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Always => f.write_str("none"),
            Through(last) => write!(f, "a ROCm release after {last}"),
            Since(first) => write!(f, "a ROCm release before {first}"),
            UntilAccident(first) => write!(f, "ROCm {first} or later"),
            SometimeAfter(last) => write!(f, "a comgr that still takes it, as that of ROCm {last} does"),
            Within(first, last) => write!(f, "a ROCm release other than {first} to {last}"),
            Unless(runtime) | ThroughMajorThenUnless(_, runtime) => f.write_str(runtime),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_manual_has_the_table() {
        let manual = std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/gating.md")).unwrap();
        let row =
            |(_, refused, text, source): &(Stage, Refused, &str, &str)| format!("| {text} | {refused} | {source} |\n");
        let table: String = ROWS.iter().map(row).collect();
        assert!(manual.contains(&table), "docs/gating.md should have:\n{table}");
    }
}
