//! What keeps ROCm's runtime from loading sound code for the right GPU, and in which releases.

use std::fmt;
use std::str::FromStr;

use Refused::*;

/// A release of ROCm, such as 6.3. A patch number is read and dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RocmRelease(u32, u32);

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
    /// These releases. Of the others, nothing is known.
    Within(RocmRelease, RocmRelease),
    /// Any runtime but the one that the text describes. The release of ROCm does not tell which it is.
    Unless(&'static str),
    /// Every release up to this major version, and any later one unless it is what the text says.
    ThroughMajorThenUnless(u32, &'static str),
}

macro_rules! restrictions {
    ($($name:ident $refused:expr, $text:literal $source:ident;)*) => {
        /// One reason for which a runtime refuses code.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub(crate) enum Restriction { $($name),* }

        /// When it is refused, what the code is, and the source.
        const ROWS: &[(Refused, &str, &str)] = &[$(($refused, $text, $source)),*];
    };
}

const ROCR: &str = "ROCr's loader, rocm-systems 1b1610fc, run with a mock agent";
const COMGR: &str = "comgr 6.3.3, run";
const CLR: &str = "CLR's source";
const CLR_AND_LLVM: &str = "CLR's source; LLVM PR 130963";
const OPENMP: &str = "libomptarget 22's source; LLVM PR 131033";
const UNTRIED: &str = "not tried with libomptarget";

const ROCM_6_3: RocmRelease = RocmRelease(6, 3);

restrictions! {
    DebugCopy Always, "it is a debug-only copy, without its code" ROCR;
    NoSectionHeaders Always, "it has no section headers" ROCR;
    ElfVersion Always, "its `e_version` is not 1" ROCR;
    Stripped Always, "it has no `.symtab`, as after `llvm-strip`, so its kernels are not found" ROCR;
    LocalDescriptor Always, "a kernel's descriptor has a local symbol, so that kernel is not found" ROCR;
    UndefinedSymbol Always, "a relocation names an undefined symbol" ROCR;
    NoMetadata Always, "it has no metadata note" COMGR;
    SubarchId Always, "HIP finds no entry whose ID has an `amdgpu` triple" COMGR;
    NoTargetId Always, "HIP finds no entry whose ID lacks a target ID" COMGR;
    OddId Always, "in a plain bundle, HIP finds no entry whose ID has a final hyphen, an alias or another system than `amdhsa`" COMGR;
    LooseTriple Within(ROCM_6_3, ROCM_6_3), "a plain bundle has an entry ID with three triple fields or an `unknown` environment" COMGR;
    LongTable Within(ROCM_6_3, ROCM_6_3), "a plain bundle has an entry table of over 4,096 bytes" COMGR;
    CompressedV3 Through(ROCM_6_3), "it is in a compressed bundle of version 3" COMGR;
    V6 Through(RocmRelease(6, 2)), "it is code object v6" CLR_AND_LLVM;
    Compressed Through(RocmRelease(6, 1)), "it is in a compressed bundle" CLR;
    V2 Within(RocmRelease(5, 6), RocmRelease(6, 2)), "it is code object v2" CLR;
    OldOpenMp Unless("a libomptarget older than 21"), "it is an OpenMP image older than code object v5" OPENMP;
    OpenMpUndefinedSymbol Unless("an OpenMP runtime that defines such symbols"), "a relocation of an OpenMP image names an undefined symbol" UNTRIED;
    UnmappedGeneric ThroughMajorThenUnless(7, "a runtime that knows the GPU's family"), "it is generic code, and CLR maps this GPU to no generic processor" CLR;
}

/// The longest entry table of a plain bundle that comgr 6.3.3 reads.
pub(crate) const LONGEST_TABLE: u64 = 4096;
/// The members of a family that the newest CLR which was read leaves out of its map of generic processors.
pub(crate) const UNMAPPED_DEVICES: [&str; 6] = ["gfx1154", "gfx1170", "gfx1171", "gfx1172", "gfx1251", "gfx1310"];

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
        let (refused, text, _) = ROWS[self as usize];
        match (refused, release.filter(|release| refused.by(*release))) {
            (Always, _) => Effect::Refusal(text.to_owned()),
            (_, Some(release)) => Effect::Refusal(format!("{text}, which ROCm {release} does not load")),
            (Through(_), None) if release.is_some() => Effect::None,
            (_, None) => Effect::Condition(format!("needs {refused}: {text}")),
        }
    }
}

impl Refused {
    /// Whether this release is known to refuse the code.
    fn by(self, release: RocmRelease) -> bool {
        match self {
            Always => true,
            Through(last) => release <= last,
            Within(first, last) => (first..=last).contains(&release),
            Unless(_) => false,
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
            Within(first, last) if first == last => write!(f, "a ROCm release other than {first}"),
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
        let row = |(refused, text, source): &(Refused, &str, &str)| format!("| {text} | {refused} | {source} |\n");
        let table: String = ROWS.iter().map(row).collect();
        assert!(manual.contains(&table), "docs/gating.md should have:\n{table}");
    }
}
