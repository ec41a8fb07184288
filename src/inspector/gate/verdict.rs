//! What the gate says of a release: an answer for each file or set and each device, and whether the whole has passed.
//!
//! The judge fills in the answers. [`Verdict::conclude`] derives the rest from them.

use std::collections::BTreeSet;

use indexmap::IndexSet;
use serde::Serialize;

use super::gap::{BaselinePaths, Fault, Part, Refusal};
use crate::outcome::{FileStatus, Finding, words};
use crate::spec::Rule;

/// The result of `check`.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[cfg_attr(test, schemars(rename = "Check"))]
#[non_exhaustive]
pub struct Verdict {
    /// The format version: 1.
    pub schema: u32,
    /// Whether there is AMD GPU code, all of it serves every device, and nothing is damaged or unread.
    pub passed: bool,
    /// The GPUs that were asked about.
    pub devices: Vec<String>,
    /// The release of ROCm for which it was judged.
    pub rocm: String,
    /// How many files and members of packages were read.
    pub inspected: u64,
    /// How many of those have AMD GPU code.
    pub with_code: u64,
    /// The files that are judged alone, and those with errors.
    pub files: Vec<FileVerdict>,
    /// The files that are shipped one for each GPU.
    pub sets: Vec<SetVerdict>,
    /// If no GPU was asked about: the processors that the whole release serves, in the table's order.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub serves: Option<Vec<String>>,
    /// If no GPU was asked about: those that only a part of the release serves.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub near_misses: Option<Vec<NearMiss>>,
    /// The named paths, and the packages under them, that hold no AMD GPU code.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub without_code: Vec<String>,
    /// The files with an HSA, HIP or OpenCL runtime's own kernels, which are not counted as code.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub runtimes: Vec<String>,
    /// The paths that could not be read.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unreadable: Vec<Unreadable>,
    /// What the baseline accepts and is no gap any more.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub stale: Vec<String>,
    /// The GPUs without code that might run a sibling's.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub overrides: Vec<Override>,
    /// The named paths that hold no AMD GPU code.
    #[serde(skip)]
    pub(crate) inputs_without_code: Vec<String>,
    /// Whether such a path fails the release.
    #[serde(skip)]
    pub(crate) needs_code_in_each_input: bool,
}

/// A file with AMD GPU code, or with an error.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct FileVerdict {
    /// The file, or the outermost package.
    pub path: String,
    /// Its name in the package.
    pub member: Option<String>,
    /// How much of it could be read.
    pub status: FileStatus,
    /// How many of its bundles have AMD entries. Objects in its ordinary data count as one more.
    pub bundles: u64,
    /// How many kernels only some targets of their bundle have. That is no failure.
    pub uneven_kernels: u64,
    /// Empty if it has no such code, or is judged in a set or through a split library.
    pub devices: Vec<Answer>,
    /// What is wrong with it.
    pub errors: Vec<Finding>,
    /// If the errors are all about kernels that cannot be launched, their names.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unlaunchable: Vec<String>,
    /// Those of them that the baseline does not list.
    #[serde(skip)]
    pub(crate) unlisted: Vec<String>,
    /// The baseline's reason, if it accepts those errors.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub accepted: Option<String>,
    #[serde(skip)]
    pub(crate) baseline_paths: BaselinePaths,
}

/// Files that are shipped one for each GPU, and so are judged together.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct SetVerdict {
    /// Their package; null on disk. Here and in `folder`, `gfx*` stands for the name of any GPU.
    pub path: Option<String>,
    /// Their folder.
    pub folder: String,
    /// The path of the file, if there is just one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub only_file: Option<String>,
    /// How many files with code there are.
    pub files: u64,
    /// How many AMD objects they hold.
    pub objects: u64,
    /// The processors that those are for.
    pub processors: Vec<String>,
    /// Whether it is judged by Tensile's index.
    pub has_index: bool,
    /// How many kernels only some targets of their bundle have.
    pub uneven_kernels: u64,
    /// How it serves each device.
    pub devices: Vec<Answer>,
    #[serde(skip)]
    pub(crate) baseline_paths: BaselinePaths,
}

words! {
    /// How well a device is served, best first.
    pub enum Coverage {
        /// By code for its own processor.
        Yes,
        /// By code for its family.
        Generic,
        /// By code that is compiled at load time.
        Jit,
        /// Something has no code that loads.
        No,
    }
}

/// How one file or set serves one device.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Answer {
    /// The device.
    pub device: String,
    /// That of the bundle which serves it worst.
    pub verdict: Coverage,
    /// The indexes of the bundles that lack code for it.
    pub lacking: Vec<u64>,
    /// The settings that the code needs and the device leaves open.
    pub conditions: BTreeSet<String>,
    /// Why it is not served.
    pub reason: Option<String>,
    /// Where only a part is missing: a kernel of each bundle that lacks code, or each file of a set.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub missing: Vec<String>,
    /// What the code needs of a runtime, where the release does not tell.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub runtime_conditions: BTreeSet<String>,
    /// In a set, how many files load.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub count: Option<u64>,
    /// The baseline's reason, if it accepts the gap.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub accepted: Option<String>,
    /// Why it is not served, with the kind of that.
    #[serde(skip)]
    pub(crate) refusal: Option<Refusal>,
    /// The parts that lack code. It is empty if the whole file or set does.
    #[serde(skip)]
    pub(crate) parts: Vec<Part>,
    /// The indexes of those that no baseline accepts.
    #[serde(skip)]
    pub(super) open: Vec<usize>,
}

/// A GPU that only a part of the release serves.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct NearMiss {
    /// Its processor.
    pub device: String,
    /// The files and sets that do not.
    pub held_back_by: Vec<String>,
}

/// A path that could not be read.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Unreadable {
    /// The path.
    pub path: String,
    /// What the system said.
    pub error: String,
}

/// A GPU that might run a sibling's code, at the risk of wrong results or a crash.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Override {
    /// The GPU without code.
    pub device: String,
    /// The processor of its family that has code.
    pub sibling: String,
    /// The value of `HSA_OVERRIDE_GFX_VERSION` that stands for the sibling.
    pub version: String,
}

impl Answer {
    /// An answer without a gap, which has yet to name its device.
    pub(super) fn new(verdict: Coverage, runtime_conditions: BTreeSet<String>) -> Answer {
        Answer {
            device: String::new(),
            verdict,
            lacking: Vec::new(),
            conditions: BTreeSet::new(),
            reason: None,
            missing: Vec::new(),
            runtime_conditions,
            count: None,
            accepted: None,
            refusal: None,
            parts: Vec::new(),
            open: Vec::new(),
        }
    }

    /// Records that the whole file or set fails to serve the device.
    pub(super) fn set_whole_gap(&mut self, refusal: Refusal) {
        self.verdict = Coverage::No;
        self.reason = Some(refusal.reason.clone());
        self.refusal = Some(refusal);
    }

    /// Records that these parts fail to serve the device, if there are any.
    pub(super) fn set_gap(&mut self, parts: Vec<Part>) {
        self.parts = parts;
        self.leave_open((0..self.parts.len()).collect());
    }

    /// Has the answer speak of the parts with these indexes, if there are any.
    pub(super) fn leave_open(&mut self, open: Vec<usize>) {
        let Some(&first) = open.first() else { return };
        self.set_whole_gap(self.parts[first].refusal.clone());
        self.open = open;
        self.missing = self.open_parts().map(|part| part.name().to_owned()).collect();
    }

    pub(crate) fn open_parts(&self) -> impl Iterator<Item = &Part> + Clone {
        self.open.iter().map(|&index| &self.parts[index])
    }

    /// The kind of the gap, or of each of its parts that is not accepted.
    pub(crate) fn faults(&self) -> impl Iterator<Item = Fault> {
        let refusals = self.refusal.iter().chain(self.open_parts().map(|part| &part.refusal));
        refusals.map(|refusal| refusal.fault)
    }

    /// Whether something that was shipped for the device is broken, and not just absent.
    pub(crate) fn is_broken(&self) -> bool {
        self.faults().any(Fault::is_breakage)
    }

    /// Whether the whole file or set fails to serve the device, and not just some of its parts.
    pub(crate) fn is_whole_gap(&self) -> bool {
        self.verdict == Coverage::No && self.parts.is_empty()
    }

    /// Whether nothing at all was built for the device.
    pub(crate) fn has_no_code(&self) -> bool {
        self.is_whole_gap() && self.faults().all(|fault| fault == Fault::Absent)
    }

    /// Whether code is missing, and no baseline accepts that.
    pub fn is_gap(&self) -> bool {
        self.verdict == Coverage::No && self.accepted.is_none()
    }

    /// Whether one of the answers is a gap on this device.
    pub(crate) fn has_gap<'a>(answers: impl IntoIterator<Item = &'a Answer>, device: &str) -> bool {
        answers.into_iter().any(|answer| answer.device == device && answer.is_gap())
    }
}

impl FileVerdict {
    /// `path(member)`
    pub fn name(&self) -> String {
        match &self.member {
            Some(member) => format!("{}({member})", self.path),
            None => self.path.clone(),
        }
    }

    /// Whether its errors may be meant. Other damage is not, so only a person can write an entry for it.
    pub(crate) fn may_be_meant(&self) -> bool {
        let is_unread = self.status == FileStatus::Unsupported || self.status == FileStatus::Partial;
        !self.unlaunchable.is_empty()
            || is_unread && self.errors.iter().all(|error| error.rule == Rule::CarrierUnread.id())
    }

    /// Whether it has errors that no baseline accepts.
    pub fn is_faulty(&self) -> bool {
        !self.errors.is_empty() && self.accepted.is_none()
    }
}

impl SetVerdict {
    /// `path(folder)`, or its only file in place of the folder.
    pub fn name(&self) -> String {
        let inner = self.only_file.as_ref().unwrap_or(&self.folder);
        match &self.path {
            Some(package) => format!("{package}({inner})"),
            None => inner.clone(),
        }
    }
}

impl Verdict {
    /// Every answer, of files and of sets.
    pub fn answers(&self) -> impl Iterator<Item = &Answer> {
        self.files.iter().flat_map(|file| &file.devices).chain(self.sets.iter().flat_map(|set| &set.devices))
    }

    /// The list of answers of each file and each set, in the order of [`Verdict::answers`].
    pub(super) fn answer_lists(&mut self) -> impl Iterator<Item = &mut Vec<Answer>> {
        self.files.iter_mut().map(|file| &mut file.devices).chain(self.sets.iter_mut().map(|set| &mut set.devices))
    }

    pub(crate) fn has_code(&self) -> bool {
        !self.sets.is_empty() || self.files.iter().any(|file| file.bundles > 0)
    }

    /// The devices that have answers, in their order.
    pub(super) fn answered_devices(&self) -> IndexSet<&str> {
        self.answers().map(|answer| answer.device.as_str()).collect()
    }

    /// Turns a verdict on every possible GPU into one that says which GPUs are served.
    ///
    /// It keeps the answers for the GPUs that are served, and for those that have some compiled code of their own,
    /// whether or not it loads.
    pub(super) fn turn_into_overview(&mut self) {
        let (mut with_code, mut with_gap) = (BTreeSet::new(), BTreeSet::new());
        for answer in self.answers() {
            // SPIR-V suits every GPU, so it does not show that the release was meant for this one.
            if answer.verdict != Coverage::Jit && !answer.has_no_code() {
                with_code.insert(answer.device.clone());
            }
            if answer.verdict == Coverage::No {
                with_gap.insert(answer.device.clone());
            }
        }
        for answers in self.answer_lists() {
            answers.retain(|answer| with_code.contains(&answer.device) || !with_gap.contains(&answer.device));
        }
        self.devices.clear();
        self.serves = Some(Vec::new());
    }

    /// Derives `passed`, `serves` and `near_misses` from the answers, and drops the hints for gaps that are accepted.
    pub(super) fn conclude(&mut self) {
        let gaps = self.answers().filter(|answer| answer.is_gap());
        let with_gap: BTreeSet<String> = gaps.map(|answer| answer.device.clone()).collect();
        self.overrides.retain(|hint| with_gap.contains(&hint.device));
        if self.serves.is_some() {
            self.list_served_devices(&with_gap);
        }
        let serves_enough = match &self.serves {
            Some(served) => !served.is_empty() && self.devices_with(&[Fault::BrokenIndex]).is_empty(),
            None => with_gap.is_empty(),
        };
        self.passed = self.has_code()
            && serves_enough
            && !self.files.iter().any(FileVerdict::is_faulty)
            && self.unreadable.is_empty()
            && self.stale.is_empty()
            && (!self.needs_code_in_each_input || self.inputs_without_code.is_empty());
    }

    /// The devices with a gap of one of these kinds that no baseline accepts, in their order.
    pub(crate) fn devices_with(&self, faults: &[Fault]) -> Vec<&str> {
        let gaps = self.answers().filter(|answer| answer.is_gap() && answer.faults().any(|it| faults.contains(&it)));
        let with_gap: BTreeSet<&str> = gaps.map(|answer| answer.device.as_str()).collect();
        self.answered_devices().into_iter().filter(|device| with_gap.contains(device)).collect()
    }

    fn list_served_devices(&mut self, with_gap: &BTreeSet<String>) {
        let (mut served, mut near_misses) = (Vec::new(), Vec::new());
        for device in self.answered_devices() {
            if with_gap.contains(device) {
                near_misses.push(self.near_miss(device));
            } else {
                served.push(device.to_owned());
            }
        }
        self.serves = Some(served);
        self.near_misses = Some(near_misses);
    }

    fn near_miss(&self, device: &str) -> NearMiss {
        let files = self.files.iter().filter(|file| Answer::has_gap(&file.devices, device)).map(FileVerdict::name);
        let sets = self.sets.iter().filter(|set| Answer::has_gap(&set.devices, device)).map(SetVerdict::name);
        NearMiss { device: device.to_owned(), held_back_by: files.chain(sets).collect() }
    }
}
