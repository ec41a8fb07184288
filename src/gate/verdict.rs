//! What the gate says of a release.

use std::collections::BTreeSet;
use std::sync::Arc;

use schemars::JsonSchema;
use serde::Serialize;

use super::runtime::Service;
use crate::outcome::{FileStatus, Finding, words};

/// The result of `check`.
#[derive(Clone, Debug, Default, Serialize, JsonSchema)]
#[schemars(rename = "Check")]
#[non_exhaustive]
pub struct Verdict {
    /// The format version: 1.
    pub schema: u32,
    /// Whether there is AMD GPU code, all of it serves every device, and nothing is damaged or unread.
    pub passed: bool,
    /// The GPUs that were asked about.
    pub devices: Vec<String>,
    /// How many files and members of packages were read.
    pub inspected: u64,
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
    /// The paths that could not be read.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unreadable: Vec<Unreadable>,
    /// What the baseline accepts and is no gap any more.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub stale: Vec<String>,
    /// The GPUs without code that might run a sibling's.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub overrides: Vec<Override>,
    #[serde(skip)]
    pub(crate) inputs_without_code: Vec<String>,
    #[serde(skip)]
    pub(crate) needs_code_in_each_input: bool,
}

/// A file with AMD GPU code, or with an error.
#[derive(Clone, Debug, Serialize, JsonSchema)]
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
    /// Empty if it has no such code, or is judged in a set or through a split library.
    pub devices: Vec<Answer>,
    /// What is wrong with it.
    pub errors: Vec<Finding>,
    /// The baseline's reason, if it accepts those errors.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub accepted: Option<String>,
    #[serde(skip)]
    pub(super) known_as: KnownAs,
}

/// Files that are shipped one for each GPU, and so are judged together.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct SetVerdict {
    /// Their package; null on disk. Here and in `folder`, `gfx*` stands for the name of any GPU.
    pub path: Option<String>,
    /// Their folder.
    pub folder: String,
    /// The path of the file, if there is just one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub only_file: Option<String>,
    /// How many files there are.
    pub files: u64,
    /// How many AMD objects they hold.
    pub objects: u64,
    /// The processors that those are for.
    pub processors: Vec<String>,
    /// How it serves each device.
    pub devices: Vec<Answer>,
    #[serde(skip)]
    pub(super) known_as: KnownAs,
}

/// The paths by which a baseline knows a file or a set.
#[derive(Clone, Debug)]
pub(super) struct KnownAs {
    /// From the root of its package, or from the directory that was named.
    pub short: String,
    /// With the packages around it as folders.
    pub full: String,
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
#[derive(Clone, Debug, Serialize, JsonSchema)]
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
    /// What the code needs of the runtime's release.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub runtime_conditions: BTreeSet<String>,
    /// In a set, how many files load.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub count: Option<u64>,
    /// The baseline's reason, if it accepts the gap.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub accepted: Option<String>,
    /// All the names of each part that is missing; none if the whole is.
    #[serde(skip)]
    pub(super) parts: Vec<Arc<[String]>>,
}

/// A GPU that only a part of the release serves.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct NearMiss {
    /// Its processor.
    pub device: String,
    /// The files and sets that do not.
    pub held_back_by: Vec<String>,
}

/// A path that could not be read.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Unreadable {
    /// The path.
    pub path: String,
    /// What the system said.
    pub error: String,
}

/// A GPU that might run a sibling's code, at the risk of wrong results or a crash.
#[derive(Clone, Debug, Serialize, JsonSchema)]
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
    pub(super) fn served(device: String, Service { coverage, settings, releases }: Service) -> Answer {
        let (lacking, reason, missing, count, accepted, parts) = Default::default();
        let (verdict, conditions, runtime_conditions) = (coverage, settings, releases);
        Answer { device, verdict, lacking, conditions, reason, missing, runtime_conditions, count, accepted, parts }
    }

    /// Makes it a gap in these parts, or in the whole if there are none.
    pub(super) fn lack(&mut self, reason: String, parts: Vec<Arc<[String]>>) {
        self.missing = parts.iter().filter_map(|names| names.first().cloned()).collect();
        (self.verdict, self.reason, self.parts) = (Coverage::No, Some(reason), parts);
    }

    /// How many bundles or files lack code, unless all do.
    #[cfg(feature = "cli")]
    pub(crate) fn lacking_parts(&self) -> usize {
        self.parts.len()
    }

    /// Whether code is missing, and no baseline accepts that.
    pub fn is_gap(&self) -> bool {
        self.verdict == Coverage::No && self.accepted.is_none()
    }
}

impl FileVerdict {
    /// `path(member)`
    pub fn name(&self) -> String {
        self.member.as_ref().map_or_else(|| self.path.clone(), |member| format!("{}({member})", self.path))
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
        self.path.as_ref().map_or_else(|| inner.clone(), |package| format!("{package}({inner})"))
    }
}

impl Verdict {
    /// Every answer, of files and of sets.
    pub fn answers(&self) -> impl Iterator<Item = &Answer> {
        self.files.iter().flat_map(|file| &file.devices).chain(self.sets.iter().flat_map(|set| &set.devices))
    }

    /// Those of each file and each set, in the order of [`Verdict::answers`].
    pub(super) fn answer_lists(&mut self) -> impl Iterator<Item = &mut Vec<Answer>> {
        self.files.iter_mut().map(|file| &mut file.devices).chain(self.sets.iter_mut().map(|set| &mut set.devices))
    }

    pub(crate) fn has_code(&self) -> bool {
        !self.sets.is_empty() || self.files.iter().any(|file| file.bundles > 0)
    }

    /// The devices that have answers, in their order.
    pub(crate) fn answered(&self) -> Vec<&str> {
        super::survey::distinct(self.answers().map(|answer| answer.device.as_str()))
    }

    /// Turns answers for every GPU into the list of those that are served, and drops the GPUs that nothing is for.
    pub(super) fn ask_what_is_served(&mut self) {
        let devices_with = |is_wanted: fn(&Answer) -> bool| {
            BTreeSet::from_iter(self.answers().filter(|it| is_wanted(it)).map(|it| it.device.clone()))
        };
        let with_code = devices_with(|answer| answer.verdict < Coverage::Jit || !answer.parts.is_empty());
        let with_gap = devices_with(|answer| answer.verdict == Coverage::No);
        for answers in self.answer_lists() {
            answers.retain(|it| with_code.contains(&it.device) || !with_gap.contains(&it.device));
        }
        (self.devices, self.serves) = (Vec::new(), Some(Vec::new()));
    }

    /// Works out what follows from the answers.
    pub(super) fn conclude(&mut self) {
        let gaps = BTreeSet::from_iter(self.answers().filter(|it| it.is_gap()).map(|it| it.device.clone()));
        self.overrides.retain(|it| gaps.contains(&it.device));
        if self.serves.is_some() {
            let (missed, served): (Vec<_>, _) =
                self.answered().into_iter().map(str::to_owned).partition(|it| gaps.contains(it));
            self.near_misses = Some(missed.into_iter().map(|device| self.near_miss(device)).collect());
            self.serves = Some(served);
        }
        self.passed = self.has_code()
            && self.serves.as_ref().map_or(gaps.is_empty(), |served| !served.is_empty())
            && !self.files.iter().any(FileVerdict::is_faulty)
            && self.unreadable.is_empty()
            && self.stale.is_empty()
            && (!self.needs_code_in_each_input || self.inputs_without_code.is_empty());
    }

    fn near_miss(&self, device: String) -> NearMiss {
        let lacks = |answers: &[Answer]| answers.iter().any(|answer| answer.device == device && answer.is_gap());
        let files = self.files.iter().filter(|file| lacks(&file.devices)).map(FileVerdict::name);
        let sets = self.sets.iter().filter(|set| lacks(&set.devices)).map(SetVerdict::name);
        NearMiss { held_back_by: files.chain(sets).collect(), device }
    }
}
