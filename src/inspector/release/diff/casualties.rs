//! The code that a build has lost by accident, as far as that shows: where a target is still there, but not all of it.
//!
//! A kernel that goes for every GPU is an ordinary change. One that goes for some while others keep it is not, and nor is
//! a file whose code is now nowhere.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::absence::{Comparison, Differences, GroupCode};
use super::builds::{IndexedBuild, Instance};
use super::code::{Code, TargetCode};
use super::side::{BySide, Side};

/// What one old file has lost for one target.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Casualty<'s> {
    pub file: usize,
    pub target: &'s str,
    /// The ID of a kernel's name; nothing if the whole file is gone.
    pub kernel: Option<usize>,
}

pub(super) fn find<'s>(comparison: &Comparison<'_, 's>, differences: &Differences<'s>) -> BTreeSet<Casualty<'s>> {
    let paired = comparison.paired_files(Side::Old);
    let mut casualties = BTreeSet::from_iter(vanished_files(&comparison.builds.old, &paired, differences));
    for group in comparison.sets.iter().filter(|group| group.files.has_both_sides()) {
        for (target, copies) in thinned_kernels(comparison, group, &differences.unmoved) {
            let in_vanished = Vec::from_iter(copies.iter().filter(|copy| !paired.contains(&copy.file)));
            casualties.extend(in_vanished.iter().map(|copy| Casualty { file: copy.file, target, kernel: None }));
            if in_vanished.is_empty() {
                casualties.insert(Casualty { file: copies[0].file, target, kernel: Some(copies[0].name_id) });
            }
        }
    }
    // A lost target is a finding of its own.
    casualties
        .retain(|it| !differences.absences.old.get(it.target).is_some_and(|absence| absence.is_total_in(it.file)));
    casualties
}

/// The files without a counterpart of which no kernel has moved, unless other files still ship the very same kernels.
fn vanished_files<'s>(
    old: &IndexedBuild<'s>,
    paired: &HashSet<usize>,
    Differences { absences, unmatched, unmoved }: &Differences<'s>,
) -> Vec<Casualty<'s>> {
    let (before, after) = (kernels_by_file(unmatched), kernels_by_file(unmoved));
    let is_gone = |file: &usize| !paired.contains(file) && before.get(file) == after.get(file);
    let gone = Vec::from_iter((0..old.files().len()).filter(|&file| old.files()[file].has_code()).filter(is_gone));
    if gone.is_empty() {
        return Vec::new();
    }
    let kept = Code::of(old, paired.iter().copied());
    let mut casualties = Vec::new();
    for file in gone {
        for (target, code) in old.files()[file].targets.iter().filter(|(_, code)| code.loads) {
            let is_still_shipped = |saved| {
                let Instance { name_id, .. } = old.instance(file, saved);
                let twins = kept.targets.get(target.as_str()).map_or(&[][..], |code| code.named(name_id));
                let is_absent = absences.old.get(target.as_str()).is_some_and(|it| it.kernels.contains_key(&name_id));
                !is_absent && twins.iter().any(|twin| twin.saved == saved)
            };
            if code.kernels.is_empty() || !code.kernels.iter().all(is_still_shipped) {
                casualties.push(Casualty { file, target, kernel: None });
            }
        }
    }
    casualties
}

fn kernels_by_file(code: &Code) -> HashMap<usize, usize> {
    let mut counts = HashMap::new();
    for (_, kernel) in code.instances() {
        *counts.entry(kernel.file).or_default() += 1;
    }
    counts
}

/// The old copies of each kernel of which a library or a set has lost more for one target than for another.
///
/// One name can stand for much code: a template's kernel is in many bundles, and Triton's in thousands of files.
fn thinned_kernels<'g, 's>(
    comparison: &Comparison<'_, 's>,
    GroupCode { code: BySide { old, new }, .. }: &'g GroupCode<'s>,
    unmoved: &Code<'s>,
) -> Vec<(&'s str, &'g [Instance<'s>])> {
    let count = |side, code: &TargetCode, name_id| copies(&comparison.builds[side], code.named(name_id));
    let mut thinned = Vec::new();
    for (&target, code) in old.targets.iter().filter(|(_, code)| code.loads) {
        let substitutes = new.substitutes(target);
        for kernels in code.by_name() {
            let (name_id, had) = (kernels[0].name_id, copies(&comparison.builds.old, kernels));
            let has = substitutes.least(|code| count(Side::New, code, name_id));
            let has_moved =
                || has == 0 && unmoved.targets.get(target).is_none_or(|code| code.named(name_id).is_empty());
            let keeps_more = |(other, code): (&&str, &TargetCode)| {
                let other_had = old.targets.get(other).map_or(0, |code| count(Side::Old, code, name_id));
                let other_has = count(Side::New, code, name_id);
                other_has > has && other_had.saturating_sub(other_has) < had - has
            };
            if has < had && !has_moved() && new.targets.iter().any(keeps_more) {
                thinned.push((target, kernels));
            }
        }
    }
    thinned
}

/// A file of a set counts once: how many variants of a kernel it has for one GPU is a matter of tuning.
fn copies(build: &IndexedBuild, kernels: &[Instance]) -> usize {
    let by_file = kernels.chunk_by(|one, other| one.file == other.file);
    by_file.map(|of_file| if build.is_in_a_set(of_file[0].file) { 1 } else { of_file.len() }).sum()
}
