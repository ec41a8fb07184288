//! The outcome of inspecting a file.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Kernel, SCHEMA, if_well_typed, words};
use crate::spec::{Feature, PerFeature, Rule};

/// Everything that an inspector says of one file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct Outcome {
    /// The format version: 1.
    pub schema: u32,
    /// How much could be read.
    pub status: FileStatus,
    /// True if only containers and their tables were read: no status then speaks of a payload, and each `kind` is the
    /// one that the entry's label suggests. Else absent.
    #[serde(skip_serializing_if = "Option::is_none", deserialize_with = "if_well_typed")]
    pub shallow: Option<bool>,
    /// Why the inspector refuses it, in the parser's own words. It is shown with a failure, and never judged.
    #[serde(skip_serializing_if = "Option::is_none", deserialize_with = "if_well_typed")]
    pub message: Option<String>,
    /// What concerns the file or its containers, and no single object.
    pub findings: Vec<Finding>,
    /// Every entry in file order, host entries included.
    pub objects: Vec<Object>,
}

impl Outcome {
    /// The findings of the file, then those of each object with its index.
    pub(crate) fn all_findings(&self) -> impl Iterator<Item = (Option<usize>, &Finding)> {
        let of_objects = self.objects.iter().enumerate();
        let of_objects = of_objects.flat_map(|(index, object)| object.findings.iter().map(move |it| (Some(index), it)));
        self.findings.iter().map(|finding| (None, finding)).chain(of_objects)
    }
}

impl Default for Outcome {
    fn default() -> Outcome {
        Outcome {
            schema: SCHEMA,
            status: FileStatus::default(),
            shallow: None,
            message: None,
            findings: Vec::new(),
            objects: Vec::new(),
        }
    }
}

words! {
    /// How much of a file could be read.
    #[derive(Default)]
    pub enum FileStatus {
        /// Everything was read, and nothing is damaged or in conflict.
        Complete,
        /// Something was read, and something is damaged or in conflict.
        Partial,
        /// The format is recognised, and nothing is readable.
        Malformed,
        /// Nothing is readable, because its version or its format is one that the inspector does not read.
        Unsupported,
        /// The file holds no device code.
        #[default]
        NoCode,
        /// Reading it would pass a stated limit.
        OverLimit,
    }
}

impl FileStatus {
    /// Whether all is well: `complete` or `no-code`.
    pub fn is_sound(self) -> bool {
        matches!(self, FileStatus::Complete | FileStatus::NoCode)
    }
}

/// A bundle entry, an image of an offload binary, or a bare code object.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct Object {
    /// The index of the containing bundle in the file; null for a bare code object.
    pub bundle: Option<u64>,
    /// The entry ID as written; null for a bare code object and in an offload binary.
    pub bundle_id: Option<String>,
    /// The archive member that holds it.
    pub member: Option<String>,
    /// The section in whose ordinary data it was found, which is empty in a file without sections; else absent.
    #[serde(skip_serializing_if = "Option::is_none", deserialize_with = "if_well_typed")]
    pub embedded_in: Option<String>,
    /// Where the payload starts in the file; null inside compressed data.
    pub offset: Option<u64>,
    /// The size of the payload in bytes, uncompressed.
    pub size: Option<u64>,
    /// In a compressed container, its share of the compressed bytes, in proportion to `size`; else absent.
    #[serde(skip_serializing_if = "Option::is_none", deserialize_with = "if_well_typed")]
    pub stored_size: Option<u64>,
    /// The SHA-256 of the payload, uncompressed, in lower-case hex. It is absent unless asked for.
    #[serde(skip_serializing_if = "Option::is_none", deserialize_with = "if_well_typed")]
    pub sha256: Option<String>,
    /// What the payload is.
    pub kind: Kind,
    /// How much of it could be read.
    pub status: ObjectStatus,
    /// 2 to 6, or higher if unsupported; null unless it is an HSA code object.
    pub code_object_version: Option<u32>,
    /// From the entry ID, else the note, else `e_flags`.
    pub target: Option<Target>,
    /// The major and minor version and the stepping of that processor; null for a generic processor or none.
    #[serde(deserialize_with = "if_well_typed")]
    pub isa_version: Option<[u32; 3]>,
    /// What each source says.
    pub declared: Declared,
    /// How the sources agree.
    pub consistency: Consistency,
    /// Whether it loads on the requested device; absent without one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub load: Option<Load>,
    /// What concerns this object.
    pub findings: Vec<Finding>,
    /// How many kernels it has, even where they are not listed.
    pub kernel_count: Option<u64>,
    /// The kernels of all notes, in note order.
    pub kernels: Vec<Kernel>,
}

impl Object {
    /// The bytes that it takes of its file.
    pub(crate) fn size_as_stored(&self) -> Option<u64> {
        self.stored_size.or(self.size)
    }
}

words! {
    /// What a payload is: `host` by its entry ID, the others by their magic.
    #[derive(Default)]
    pub enum Kind {
        /// The host's entry.
        Host,
        /// An AMDGPU code object.
        Amdgpu,
        /// A SPIR-V module.
        Spirv,
        /// LLVM bitcode.
        Bitcode,
        /// Anything else, text included.
        #[default]
        Other,
    }
}

words! {
    /// How much of an object could be read.
    #[derive(Default)]
    pub enum ObjectStatus {
        /// It is sound.
        #[default]
        Complete,
        /// It has none of the requested targets.
        NotSelected,
        /// It was read, and is damaged or in conflict.
        Partial,
        /// Its payload is not readable.
        Malformed,
        /// Its version is newer than the inspector knows.
        Unsupported,
    }
}

/// What a target ID means.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct Target {
    /// The primary name, such as `gfx90a` or `gfx10-3-generic`.
    pub processor: String,
    /// The `sramecc` feature.
    pub sramecc: Setting,
    /// The `xnack` feature.
    pub xnack: Setting,
}

impl Target {
    /// A target with the given features.
    pub fn new(processor: impl Into<String>, sramecc: Setting, xnack: Setting) -> Target {
        Target { processor: processor.into(), sramecc, xnack }
    }

    /// Each feature's name and setting, in canonical order.
    pub fn features(&self) -> [(&'static str, Setting); 2] {
        [Feature::Sramecc, Feature::Xnack].map(|feature| (feature.name(), self.settings()[feature]))
    }

    pub(crate) fn with(processor: impl Into<String>, settings: PerFeature<Setting>) -> Target {
        Target { processor: processor.into(), sramecc: settings[Feature::Sramecc], xnack: settings[Feature::Xnack] }
    }

    pub(crate) fn settings(&self) -> PerFeature<Setting> {
        PerFeature::from_fn(|feature| match feature {
            Feature::Sramecc => self.sramecc,
            Feature::Xnack => self.xnack,
        })
    }
}

/// The canonical spelling: `gfx90a:sramecc+:xnack-`.
impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.processor)?;
        self.settings().iter().try_for_each(|(feature, setting)| match setting.explicit() {
            Some(on) => write!(f, ":{}{}", feature.name(), if on { '+' } else { '-' }),
            None => Ok(()),
        })
    }
}

words! {
    /// The state of a target feature.
    #[derive(Default)]
    pub enum Setting {
        /// The code needs it on.
        On,
        /// The code needs it off.
        Off,
        /// The code runs either way.
        #[default]
        Any,
        /// The processor lacks it.
        Unsupported,
    }
}

impl Setting {
    /// `Some(true)` for on, `Some(false)` for off, and `None` where the code demands nothing.
    pub fn explicit(self) -> Option<bool> {
        match self {
            Setting::On => Some(true),
            Setting::Off => Some(false),
            Setting::Any | Setting::Unsupported => None,
        }
    }
}

/// The three places that declare an object's target.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct Declared {
    /// The target ID of the entry, as written.
    pub bundle: Option<String>,
    /// The first `amdhsa.target`, whole, as written.
    pub note: Option<String>,
    /// `e_flags` in canonical spelling; null if it names no known processor.
    pub flags: Option<String>,
}

words! {
    /// How an object's declarations agree.
    #[derive(Default)]
    pub enum Consistency {
        /// They all mean the same.
        Consistent,
        /// Features differ, but only by omission.
        ProcessorOnly,
        /// They name other processors, or have on against off.
        Conflict,
        /// There is just one.
        SingleSource,
        /// There is none.
        #[default]
        Unknown,
    }
}

/// Whether an object loads on a device.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct Load {
    /// The answer.
    pub verdict: Verdict,
    /// Why, in words.
    pub reason: String,
}

words! {
    /// The runtime's answer for one object.
    #[derive(Default)]
    pub enum Verdict {
        /// It loads, and is the one that the runtime takes from its bundle.
        Best,
        /// It loads, and another entry is preferred.
        Yes,
        /// It is SPIR-V, or bitcode for OpenMP, compiled at load time.
        Jit,
        /// It does not load.
        #[default]
        No,
    }
}

/// Something that an inspector noticed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct Finding {
    /// The inspector's own name for what it checked.
    pub rule: String,
    /// Only an error lowers a status.
    pub severity: Severity,
    /// What is wrong, in words.
    pub message: String,
    /// The place, in bytes from the start of the file or ID. Inside compressed data, where that data starts.
    pub offset: Option<u64>,
    /// How many findings it stands for, if it sums up those that are not listed.
    #[serde(skip_serializing_if = "Option::is_none", deserialize_with = "if_well_typed")]
    pub count: Option<u64>,
}

impl Finding {
    /// A finding under one of the catalogue's rules, with that rule's severity.
    pub fn new(rule: Rule, offset: u64, message: impl Into<String>) -> Finding {
        let severity = rule.severity().unwrap_or_default();
        Finding { rule: rule.id().to_owned(), severity, message: message.into(), offset: Some(offset), count: None }
    }

    /// The true number of findings in a list.
    pub fn total<'f>(findings: impl IntoIterator<Item = &'f Finding>) -> u64 {
        findings.into_iter().map(|finding| finding.count.unwrap_or(1)).fold(0, u64::saturating_add)
    }
}

words! {
    /// How much a finding weighs.
    #[derive(Default)]
    pub enum Severity {
        /// Damage or a conflict; it lowers the status.
        Error,
        /// Against the documents, but shipped.
        Warning,
        /// Worth knowing.
        #[default]
        Note,
    }
}
