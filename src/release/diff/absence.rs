//! What one build has and the other lacks. From old to new that is what is lost, and from new to old what is gained.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use super::code::{Code, Instance, Side};
use super::pairing::{Group, has_both};

/// Takes a target and its kernels of one name, and then the same of the other build.
pub(super) type Meet<'m, 's> = dyn FnMut((&'s str, &[Instance<'s>]), (&'s str, &[Instance<'s>])) + 'm;

/// What the other build lacks of one target.
#[derive(Default)]
pub(super) struct Absence<'s> {
    /// The files that have it, where nothing takes its place on the other side.
    pub missing_in: BTreeSet<usize>,
    /// Likewise, where it is there and does not load.
    pub unloadable_in: BTreeSet<usize>,
    pub covered_by: BTreeSet<&'s str>,
    /// By the number of their name, from files that are not in `missing_in`.
    pub kernels: BTreeMap<usize, Vec<Instance<'s>>>,
}

type Absences<'s> = BTreeMap<&'s str, Absence<'s>>;

/// Adds to `strays` the kernels of `here` that `there` lacks on some device. `meet` gets the others.
fn match_kernels<'s>(here: &Code<'s>, there: &Code<'s>, strays: &mut Code<'s>, meet: &mut Meet<'_, 's>) {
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

/// Groups of files, with the old and the new code of each.
pub(super) struct Grouped<'s>(Vec<(Group, [Code<'s>; 2])>);

impl<'s> Grouped<'s> {
    pub fn new(sides: &[Side<'s>; 2], groups: Vec<Group>) -> Grouped<'s> {
        let with_code = |group: Group| {
            let codes = [0, 1].map(|which| sides[which].code(group[which].iter().copied()));
            (group, codes)
        };
        Grouped(groups.into_iter().map(with_code).collect())
    }
}

/// One build, as it is held against the other.
pub(super) struct Direction<'d, 's> {
    pub sides: &'d [Side<'s>; 2],
    pub pairs: &'d Grouped<'s>,
    pub groups: &'d Grouped<'s>,
    /// 0 from old to new, and 1 from new to old.
    pub which: usize,
}

impl<'s> Direction<'_, 's> {
    /// The kernels that the counterparts of their files do not have.
    pub fn strays(&self, meet: &mut Meet<'_, 's>) -> Code<'s> {
        let mut strays = Code::default();
        for (_, codes) in &self.pairs.0 {
            match_kernels(&codes[self.which], &codes[1 - self.which], &mut strays, meet);
        }
        strays.sorted()
    }

    /// `strays` has those of both sides. A kernel that is among both has only moved to another file.
    pub fn absences(&self, strays: &[Code<'s>; 2], meet: &mut Meet<'_, 's>) -> Absences<'s> {
        let mut unmoved = Code::default();
        match_kernels(&strays[self.which], &strays[1 - self.which], &mut unmoved, meet);
        let other = &self.sides[1 - self.which];
        let everything = other.code(0..other.files().len());
        let mut absences = self.absent_targets(&unmoved, &everything);

        // A file without a counterpart is held against the whole of the other build.
        let mut nowhere = Code::default();
        match_kernels(&unmoved, &everything, &mut nowhere, &mut |_, _| {});
        let pairs = self.pairs.0.iter().filter(|(pair, _)| has_both(pair));
        let paired: HashSet<_> = pairs.flat_map(|(pair, _)| &pair[self.which]).collect();
        let of_paired = instances(&unmoved).filter(|(_, kernel)| paired.contains(&kernel.file));
        for (target, kernel) in of_paired.chain(instances(&nowhere)) {
            let absence = absences.entry(target).or_default();
            if !absence.missing_in.contains(&kernel.file) {
                absence.kernels.entry(kernel.name_id).or_default().push(kernel);
            }
        }
        absences
    }

    fn absent_targets(&self, unmoved: &Code<'s>, everything: &Code<'s>) -> Absences<'s> {
        let with_unmoved: HashSet<_> = instances(unmoved).map(|(target, kernel)| (target, kernel.file)).collect();
        let mut absences = Absences::new();
        for (group, codes) in &self.groups.0 {
            let there = if has_both(group) { &codes[1 - self.which] } else { everything };
            for (&target, code) in &codes[self.which].targets {
                let absence = absences.entry(target).or_default();
                let has_moved = || {
                    !code.kernels.is_empty()
                        && !code.files.iter().any(|&file| with_unmoved.contains(&(target, file)))
                        && everything.substitutes(target, code.loads).find(|_| true).is_some()
                };
                match there.substitutes(target, code.loads).find(|_| true) {
                    Some(found) => absence.covered_by.extend(found.iter().map(|it| it.0).filter(|it| *it != target)),
                    None if there.targets.contains_key(target) => absence.unloadable_in.extend(&code.files),
                    None if has_moved() => {}
                    None => absence.missing_in.extend(&code.files),
                }
            }
        }
        absences
    }
}

fn instances<'c, 's>(code: &'c Code<'s>) -> impl Iterator<Item = (&'s str, Instance<'s>)> + 'c {
    code.targets.iter().flat_map(|(&target, code)| code.kernels.iter().map(move |&kernel| (target, kernel)))
}
