//! The result of a comparison.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Criterion;
use crate::outcome::Argument;
use crate::release::{KernelName, Measure, Problem};

/// What `diff` prints.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Diff {
    /// The format version: 1.
    pub schema: u32,
    /// Whether both builds were read whole and have code, and nothing that fails has happened.
    pub passed: bool,
    /// The criteria that were asked for, and are met.
    pub failed_on: Vec<Criterion>,
    /// Whether the stored size has grown by more than is allowed.
    pub too_large: bool,
    /// What there is nothing to compare of: a build without code, or a target that was asked for.
    pub unmatched: Vec<String>,
    /// What meets a criterion on lost targets, files, kernels or code, or on new gaps, and whether it is accepted.
    pub losses: Vec<Loss>,
    /// The earlier build.
    pub old: Build,
    /// The later build.
    pub new: Build,
    /// The targets that some library or set has lost, so that a GPU which ran it has nothing in its place.
    pub targets_lost: Vec<String>,
    /// The target IDs that some library or set did not have before.
    pub targets_new: Vec<String>,
    /// The old files without a counterpart.
    pub files_lost: Vec<String>,
    /// The new files without a counterpart.
    pub files_new: Vec<String>,
    /// The files that are compared under another name.
    pub files_paired: Vec<PairedFiles>,
    /// Each target of either build, in the order of the processor table.
    pub targets: Vec<TargetDiff>,
}

impl Diff {
    /// Whether both builds have code, and were read whole but for what is accepted.
    pub(crate) fn is_sound(&self) -> bool {
        self.unmatched.is_empty() && self.old.problems.iter().chain(&self.new.problems).all(|it| it.accepted.is_some())
    }
}

/// What a file or a set has lost, or has come to lack.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Loss {
    /// The criterion that it meets.
    pub criterion: Criterion,
    /// The file or the set, as a baseline names it.
    pub path: String,
    /// The GPUs that it is about; none for SPIR-V.
    pub devices: Vec<String>,
    /// What has happened.
    pub reason: String,
    /// The kernels, a kernel of each bundle, or the files of a set; none if it is about the whole.
    pub missing: Vec<String>,
    /// The baseline's reason, if it accepts it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub accepted: Option<String>,
}

/// One side.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Build {
    /// How many files have AMD GPU code.
    pub files: u64,
    /// The sums of the targets that are compared.
    #[serde(flatten)]
    pub totals: Totals,
    /// The files that could not be read whole.
    pub problems: Vec<Problem>,
}

/// Sums over objects.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Totals {
    /// How many there are.
    pub objects: u64,
    /// Their kernels. One counts once in each object that has it.
    pub kernels: u64,
    /// Their bytes, inflated.
    pub size: u64,
    /// Their bytes in their files. Of a compressed container, each has a share in proportion to its size.
    pub stored_size: u64,
}

impl Totals {
    pub(super) fn add(&mut self, other: Totals) {
        self.objects = self.objects.saturating_add(other.objects);
        self.kernels = self.kernels.saturating_add(other.kernels);
        self.size = self.size.saturating_add(other.size);
        self.stored_size = self.stored_size.saturating_add(other.stored_size);
    }
}

/// Old files and the new ones that they are compared with; nearly always one of each.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct PairedFiles {
    /// Their paths in the earlier build.
    pub old: Vec<String>,
    /// Their paths in the later build.
    pub new: Vec<String>,
}

/// What has become of one target.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct TargetDiff {
    /// Its target ID.
    pub target: String,
    /// Its code in the earlier build.
    pub old: Totals,
    /// Its code in the later build.
    pub new: Totals,
    /// The old files that had it, of each library or set that has lost it.
    pub lost_in: Vec<String>,
    /// Likewise where it is still there, in code that no runtime loads.
    pub unloadable_in: Vec<String>,
    /// The targets that have taken its place on all its GPUs. Its kernels are then compared with theirs.
    pub covered_by: Vec<String>,
    /// The names of the kernels that are gone, sorted. Those of a library that has lost the target are not listed.
    pub kernels_lost: Vec<KernelName>,
    /// The names of the kernels that are new, likewise.
    pub kernels_new: Vec<KernelName>,
    /// Those of the new kernels that spill VGPRs.
    pub kernels_new_spilling: Vec<KernelName>,
    /// For each number that has changed, of how many kernel names it has gone up.
    pub increased: BTreeMap<&'static str, u64>,
    /// Likewise, down.
    pub decreased: BTreeMap<&'static str, u64>,
    /// The kernels that both builds have and that differ, sorted by name; once for each file.
    pub kernels_changed: Vec<KernelChange>,
}

impl TargetDiff {
    pub(crate) fn is_lost(&self) -> bool {
        !self.lost_in.is_empty() || !self.unloadable_in.is_empty()
    }
}

/// How a kernel differs.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct KernelChange {
    /// Its name as stored.
    pub name: KernelName,
    /// A new file that has it.
    pub file: Arc<str>,
    /// The target that has it now; absent if that is the same.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub new_target: Option<String>,
    /// The numbers that differ.
    pub figures: Vec<FigureChange>,
    /// Absent if the arguments are laid out as before.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub args: Option<ArgumentChange>,
}

impl KernelChange {
    /// How one number differs, if it does.
    pub fn of(&self, measure: Measure) -> Option<&FigureChange> {
        self.figures.iter().find(|change| change.figure == measure)
    }
}

/// A number that differs. A dynamic stack counts as 1.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct FigureChange {
    /// The name of its field in an outcome, such as `vgpr_spill_count`.
    #[cfg_attr(test, schemars(with = "String"))]
    pub figure: Measure,
    /// In the earlier build.
    pub old: u64,
    /// In the later build.
    pub new: u64,
}

/// Arguments of which the offsets, sizes or kinds differ.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct ArgumentChange {
    /// In the earlier build.
    pub old: Arc<[Argument]>,
    /// In the later build.
    pub new: Arc<[Argument]>,
    /// Whether only those differ that the runtime fills in, so that no caller is affected.
    pub only_hidden: bool,
}
