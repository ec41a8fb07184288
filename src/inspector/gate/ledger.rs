//! What the gate says of a release on every GPU, in a form that a snapshot can keep.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::gap::{BaselinePaths, Fault, Part, Refusal};
use super::verdict::{Answer, Coverage, FileVerdict, SetVerdict};

/// A file that is judged alone, or a set. Each device here has all its features set.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Unit {
    pub paths: BaselinePaths,
    pub is_set: bool,
    /// Whether it is judged by Tensile's index.
    pub has_index: bool,
    /// The devices on which it has no gap.
    pub serves: Vec<String>,
    /// Those on the devices that it has some code for. On any other, all of it is missing.
    pub gaps: Vec<UnitGap>,
}

/// What a file or a set lacks on some devices.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct UnitGap {
    pub devices: Vec<String>,
    #[serde(flatten)]
    pub refusal: Refusal,
    /// There are none if nothing loads.
    pub parts: Vec<Part>,
}

/// What a baseline needs to accept the errors of a file.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct ErrorScope {
    pub paths: BaselinePaths,
    pub kind: ErrorKind,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum ErrorKind {
    Damage,
    /// It is in a format that is not read.
    Unread,
    /// It is a split library, and none of its archives is there.
    NoArchive,
    /// These kernels cannot be launched.
    Unlaunchable(Vec<String>),
}

impl Unit {
    pub(super) fn of_file(file: FileVerdict) -> Unit {
        Unit { paths: file.baseline_paths, ..Unit::of_answers(file.devices) }
    }

    pub(super) fn of_set(set: SetVerdict) -> Unit {
        Unit { paths: set.baseline_paths, is_set: true, has_index: set.has_index, ..Unit::of_answers(set.devices) }
    }

    fn of_answers(answers: Vec<Answer>) -> Unit {
        let (mut serves, mut gaps) = (Vec::new(), IndexMap::<_, Vec<_>>::new());
        for Answer { device, verdict, refusal, parts, .. } in answers {
            match refusal {
                None if verdict != Coverage::No => serves.push(device),
                Some(refusal) if refusal.fault != Fault::Absent || !parts.is_empty() => {
                    gaps.entry((refusal, parts)).or_default().push(device);
                }
                _ => {}
            }
        }
        let gaps = gaps.into_iter().map(|((refusal, parts), devices)| UnitGap { devices, refusal, parts }).collect();
        Unit { serves, gaps, ..Unit::default() }
    }

    pub fn is_serving(&self, device: &str) -> bool {
        self.serves.iter().any(|other| other == device)
    }

    /// The devices on which its index leads to something that is not there.
    pub fn with_broken_index(&self) -> impl Iterator<Item = &String> {
        let is_broken = |gap: &&UnitGap| gap.parts.iter().any(|part| part.refusal.fault == Fault::BrokenIndex);
        self.gaps.iter().filter(is_broken).flat_map(|gap| &gap.devices)
    }

    pub fn gap_on(&self, device: &str) -> Option<&UnitGap> {
        self.gaps.iter().find(|gap| gap.devices.iter().any(|other| other == device))
    }
}

impl ErrorScope {
    /// For a file with errors, or else a split library without its archives.
    pub(super) fn of(file: FileVerdict) -> ErrorScope {
        let kind = match file.may_be_meant() {
            _ if file.errors.is_empty() => ErrorKind::NoArchive,
            true if file.unlaunchable.is_empty() => ErrorKind::Unread,
            true => ErrorKind::Unlaunchable(file.unlaunchable),
            false => ErrorKind::Damage,
        };
        ErrorScope { paths: file.baseline_paths, kind }
    }
}
