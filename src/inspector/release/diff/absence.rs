//! What one build has and the other lacks. From old to new that is what is lost, and from new to old what is gained.
//!
//! A kernel is looked for in up to three places, so that code which has only moved is neither lost nor new:
//!
//! 1. in the counterpart of its file;
//! 2. among the kernels that the other build's files have and their counterparts lack, in which case it has moved;
//! 3. if its file has no counterpart, anywhere in the other build.
//!
//! A target is looked for in the counterpart of its library or set, or else in the whole of the other build.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use super::builds::{Builds, Instance};
use super::code::{Code, TargetCode};
use super::groups::FileGroup;
use super::side::{BySide, Side};

/// What the other build lacks of one target.
#[derive(Default)]
pub(super) struct Absence<'s> {
    /// The files that have the target, where nothing takes its place in the other build.
    pub missing_in: BTreeSet<usize>,
    /// The files that have the target, where the other build has it too and it does not load.
    pub unloadable_in: BTreeSet<usize>,
    /// The targets that take its place.
    pub covered_by: BTreeSet<&'s str>,
    /// The kernels that the other build lacks, by the ID of their name. Those of the files in `missing_in` are left out.
    pub kernels: BTreeMap<usize, Vec<Instance<'s>>>,
}

impl Absence<'_> {
    /// Whether a file has lost the target as a whole.
    pub fn is_total_in(&self, file: usize) -> bool {
        self.missing_in.contains(&file) || self.unloadable_in.contains(&file)
    }
}

/// By target.
pub(super) type Absences<'s> = BTreeMap<&'s str, Absence<'s>>;

/// The kernels of one name and target, and those that were found for them in the other build. Neither list is empty.
pub(super) struct KernelMatch<'k, 's> {
    pub target: &'s str,
    pub kernels: &'k [Instance<'s>],
    pub found_target: &'s str,
    pub found: &'k [Instance<'s>],
}

type OnMatch<'m, 's> = dyn FnMut(KernelMatch<'_, 's>) + 'm;

/// Files that are compared with each other, and their code.
pub(super) struct GroupCode<'s> {
    pub files: FileGroup,
    pub code: BySide<Code<'s>>,
}

/// What each build has and the other lacks.
pub(super) struct Differences<'s> {
    pub absences: BySide<Absences<'s>>,
    /// The old kernels that the counterparts of their files do not have.
    pub unmatched: Code<'s>,
    /// Those of them that have not moved to another file either.
    pub unmoved: Code<'s>,
}

/// Two builds whose files have been paired.
pub(super) struct Comparison<'b, 's> {
    pub builds: &'b Builds<'s>,
    /// Kernels are compared in these.
    pub pairs: Vec<GroupCode<'s>>,
    /// Targets are compared in these.
    pub sets: Vec<GroupCode<'s>>,
}

impl<'b, 's> Comparison<'b, 's> {
    pub fn new(builds: &'b Builds<'s>, pairs: Vec<FileGroup>, sets: Vec<FileGroup>) -> Comparison<'b, 's> {
        Comparison { builds, pairs: with_code(builds, pairs), sets: with_code(builds, sets) }
    }

    /// `on_match` gets the old kernels that are still there, with the new ones.
    pub fn differences(&self, on_match: &mut OnMatch<'_, 's>) -> Differences<'s> {
        let unmatched = BySide {
            old: self.lacking_in_counterparts(Side::Old, on_match),
            new: self.lacking_in_counterparts(Side::New, &mut |_| {}),
        };
        // A kernel that is unmatched on both sides has only moved to another file.
        let mut unmoved = BySide::<Code>::default();
        match_kernels(&unmatched.old, &unmatched.new, &mut unmoved.old, on_match);
        match_kernels(&unmatched.new, &unmatched.old, &mut unmoved.new, &mut |_| {});
        let absences = BySide::from_fn(|side| self.absences_of(side, &unmoved[side]));
        Differences { absences, unmatched: unmatched.old, unmoved: unmoved.old }
    }

    /// The kernels of one side that the counterparts of their files do not have.
    fn lacking_in_counterparts(&self, side: Side, on_match: &mut OnMatch<'_, 's>) -> Code<'s> {
        let mut unmatched = Code::default();
        for GroupCode { code, .. } in &self.pairs {
            match_kernels(&code[side], &code[side.other()], &mut unmatched, on_match);
        }
        unmatched.sort();
        unmatched
    }

    fn absences_of(&self, side: Side, unmoved: &Code<'s>) -> Absences<'s> {
        let other = &self.builds[side.other()];
        let other_build = Code::of(other, 0..other.files().len());
        let mut absences = self.absent_targets(side, unmoved, &other_build);

        // A file with a counterpart lacks what that lacks, even if another library has it. Any other file lacks only
        // what the other build has nowhere.
        let paired = self.paired_files(side);
        let of_paired_files = unmoved.instances().filter(|(_, kernel)| paired.contains(&kernel.file));
        let mut nowhere = Code::default();
        match_kernels(unmoved, &other_build, &mut nowhere, &mut |_| {});
        for (target, kernel) in of_paired_files.chain(nowhere.instances()) {
            let absence = absences.entry(target).or_default();
            if !absence.missing_in.contains(&kernel.file) {
                absence.kernels.entry(kernel.name_id).or_default().push(kernel);
            }
        }
        absences
    }

    /// The files of one side that have a counterpart.
    pub fn paired_files(&self, side: Side) -> HashSet<usize> {
        let pairs = self.pairs.iter().filter(|pair| pair.files.has_both_sides());
        pairs.flat_map(|pair| &pair.files[side]).copied().collect()
    }

    /// `unmoved` has the kernels of this side that are neither in their file's counterpart nor have moved.
    fn absent_targets(&self, side: Side, unmoved: &Code<'s>, other_build: &Code<'s>) -> Absences<'s> {
        let with_unmoved: HashSet<_> = unmoved.instances().map(|(target, kernel)| (target, kernel.file)).collect();
        let mut absences = Absences::new();
        for set in &self.sets {
            let counterpart = if set.files.has_both_sides() { &set.code[side.other()] } else { other_build };
            for (&target, code) in &set.code[side].targets {
                let absence = absences.entry(target).or_default();
                if let Some(targets) = replacements(target, code, counterpart) {
                    absence.covered_by.extend(targets.into_iter().filter(|&other| other != target));
                } else if counterpart.targets.contains_key(target) {
                    absence.unloadable_in.extend(&code.files);
                } else {
                    let has_moved = !code.kernels.is_empty()
                        && code.files.iter().all(|&file| !with_unmoved.contains(&(target, file)))
                        && replacements(target, code, other_build).is_some();
                    if !has_moved {
                        absence.missing_in.extend(&code.files);
                    }
                }
            }
        }
        absences
    }
}

fn with_code<'s>(builds: &Builds<'s>, groups: Vec<FileGroup>) -> Vec<GroupCode<'s>> {
    let mut with_code = Vec::with_capacity(groups.len());
    for files in groups {
        let code = BySide::from_fn(|side| Code::of(&builds[side], files[side].iter().copied()));
        with_code.push(GroupCode { files, code });
    }
    with_code
}

/// The targets of `other` that take the place of a target, if any do. Code that loads needs code that loads.
fn replacements<'s>(target: &str, code: &TargetCode, other: &Code<'s>) -> Option<Vec<&'s str>> {
    let chosen = other.substitutes(target).choose(|substitute| substitute.loads || !code.loads)?;
    Some(chosen.iter().map(|substitute| substitute.target).collect())
}

/// Adds to `unmatched` the kernels of `code` that `other` lacks on some device. `on_match` gets the rest.
fn match_kernels<'s>(code: &Code<'s>, other: &Code<'s>, unmatched: &mut Code<'s>, on_match: &mut OnMatch<'_, 's>) {
    for (&target, of_target) in &code.targets {
        let substitutes = other.substitutes(target);
        for kernels in of_target.by_name() {
            let name_id = kernels[0].name_id;
            let Some(chosen) = substitutes.choose(|substitute| !substitute.named(name_id).is_empty()) else {
                unmatched.targets.entry(target).or_default().kernels.extend(kernels);
                continue;
            };
            for substitute in chosen {
                let found = substitute.code.named(name_id);
                on_match(KernelMatch { target, kernels, found_target: substitute.target, found });
            }
        }
    }
}
