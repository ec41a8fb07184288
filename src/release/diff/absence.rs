//! What one build has and the other lacks. From old to new that is what is lost, and from new to old what is gained.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use super::code::{Code, Instance, Side};
use super::pairing::{Group, has_both};

/// Takes a target and its kernels of one name, and then the same of the other build.
pub(super) type Meet<'m, 's> = dyn FnMut((&'s str, &[Instance<'s>]), (&'s str, &[Instance<'s>])) + 'm;

/// What the other build lacks of one target.
#[derive(Default)]
pub(super) struct Absence<'s> {
    /// The groups in which nothing takes its place.
    pub missing_in: Vec<usize>,
    /// Those in which it is there, and does not load.
    pub unloadable_in: Vec<usize>,
    pub covered_by: BTreeSet<&'s str>,
    /// By the number of their name, from the groups that still have the target.
    pub kernels: BTreeMap<usize, Vec<Instance<'s>>>,
}

/// Adds to `strays` the kernels of `here` that `there` lacks on some device. `meet` gets the others.
pub(super) fn match_kernels<'s>(here: &Code<'s>, there: &Code<'s>, strays: &mut Code<'s>, meet: &mut Meet<'_, 's>) {
    for (&target, code) in &here.targets {
        let substitutes = there.substitutes(target, false);
        for kernels in code.by_name() {
            let name_id = kernels[0].name_id;
            match substitutes.find(|other| !other.named(name_id).is_empty()) {
                Some(found) => {
                    found.iter().for_each(|(other, code)| meet((target, kernels), (other, code.named(name_id))))
                }
                None => strays.targets.entry(target).or_default().kernels.extend(kernels),
            }
        }
    }
}

/// One build, as it is held against the other.
pub(super) struct Direction<'d, 's> {
    pub sides: &'d [Side<'s>; 2],
    pub groups: &'d [Group],
    /// The old and the new code of each group.
    pub codes: &'d [[Code<'s>; 2]],
    /// 0 from old to new, and 1 from new to old.
    pub which: usize,
}

impl<'s> Direction<'_, 's> {
    /// The kernels that their own group does not have on the other side.
    pub fn strays(&self, meet: &mut Meet<'_, 's>) -> Code<'s> {
        let mut strays = Code::default();
        for codes in self.codes {
            match_kernels(&codes[self.which], &codes[1 - self.which], &mut strays, meet);
        }
        strays.sorted()
    }

    /// `strays` has those of both sides. A kernel that is among both has only moved to another file.
    pub fn absences(&self, strays: &[Code<'s>; 2], meet: &mut Meet<'_, 's>) -> BTreeMap<&'s str, Absence<'s>> {
        let (other, mut unmoved) = (&self.sides[1 - self.which], Code::default());
        match_kernels(&strays[self.which], &strays[1 - self.which], &mut unmoved, meet);
        let mut group_of = vec![0; self.sides[self.which].files().len()];
        for (index, group) in self.groups.iter().enumerate() {
            group[self.which].iter().for_each(|&file| group_of[file] = index);
        }
        // A file without a counterpart is held against the whole of the other build.
        let everything = other.code(0..other.files().len());
        let mut nowhere = Code::default();
        match_kernels(&unmoved, &everything, &mut nowhere, &mut |_, _| {});

        let mut absences: BTreeMap<_, Absence> = BTreeMap::new();
        let with_unmoved: HashSet<_> = instances(&unmoved).map(|(target, it)| (target, group_of[it.file])).collect();
        let mut gone = HashSet::new();
        for (index, (group, codes)) in self.groups.iter().zip(self.codes).enumerate() {
            let there = if has_both(group) { &codes[1 - self.which] } else { &everything };
            for (&target, code) in &codes[self.which].targets {
                let (absence, is_there) = (absences.entry(target).or_default(), there.targets.contains_key(target));
                let has_moved = !code.kernels.is_empty() && !with_unmoved.contains(&(target, index));
                match there.substitutes(target, code.loads).find(|_| true) {
                    Some(found) => absence.covered_by.extend(found.iter().map(|it| it.0).filter(|it| *it != target)),
                    None if is_there => absence.unloadable_in.push(index),
                    None if has_moved && everything.substitutes(target, code.loads).find(|_| true).is_some() => {}
                    None => {
                        absence.missing_in.push(index);
                        gone.insert((target, index));
                    }
                }
            }
        }
        let is_paired = |kernel: &Instance| has_both(&self.groups[group_of[kernel.file]]);
        let of_pairs = instances(&unmoved).filter(|(_, kernel)| is_paired(kernel));
        for (target, kernel) in of_pairs.chain(instances(&nowhere)) {
            if !gone.contains(&(target, group_of[kernel.file])) {
                absences.entry(target).or_default().kernels.entry(kernel.name_id).or_default().push(kernel);
            }
        }
        absences
    }
}

fn instances<'c, 's>(code: &'c Code<'s>) -> impl Iterator<Item = (&'s str, Instance<'s>)> + 'c {
    code.targets.iter().flat_map(|(&target, code)| code.kernels.iter().map(move |&kernel| (target, kernel)))
}
