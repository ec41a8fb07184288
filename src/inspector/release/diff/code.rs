//! The kernels of some files by target, and which targets can stand in for one that is not there.
//!
//! Others stand in for a target if every GPU that ran it, with each setting of its features, runs one of them. So
//! `gfx11-generic` stands in for `gfx1100`, and `gfx90a:xnack+` and `gfx90a:xnack-` together for `gfx90a`.

use std::collections::BTreeMap;

use super::builds::{IndexedBuild, Instance};
use super::devices::devices_that_run;

/// The code of some files of one build.
#[derive(Default)]
pub(super) struct Code<'s> {
    pub targets: BTreeMap<&'s str, TargetCode<'s>>,
}

#[derive(Default)]
pub(super) struct TargetCode<'s> {
    /// Whether some runtime loads one of its objects.
    pub loads: bool,
    /// The indexes of the files that have this target.
    pub files: Vec<usize>,
    /// In the order of the IDs of their names.
    pub kernels: Vec<Instance<'s>>,
}

impl<'s> TargetCode<'s> {
    /// The kernels of each name. A template's kernel is in each bundle that uses it.
    pub fn by_name(&self) -> impl Iterator<Item = &[Instance<'s>]> {
        self.kernels.chunk_by(|one, other| one.name_id == other.name_id)
    }

    pub fn named(&self, name_id: usize) -> &[Instance<'s>] {
        let rest = &self.kernels[self.kernels.partition_point(|kernel| kernel.name_id < name_id)..];
        &rest[..rest.partition_point(|kernel| kernel.name_id == name_id)]
    }
}

impl<'s> Code<'s> {
    /// `files` has indexes into the build's files.
    pub fn of(build: &IndexedBuild<'s>, files: impl IntoIterator<Item = usize>) -> Code<'s> {
        let mut code = Code::default();
        for file in files {
            for (target, saved) in &build.files()[file].targets {
                let of_target = code.targets.entry(target).or_default();
                of_target.loads |= saved.loads;
                of_target.files.push(file);
                of_target.kernels.extend(saved.kernels.iter().map(|kernel| build.instance(file, kernel)));
            }
        }
        code.sort();
        code
    }

    /// Restores the order of each target's kernels.
    pub fn sort(&mut self) {
        for code in self.targets.values_mut() {
            code.kernels.sort_by_key(|kernel| kernel.name_id);
        }
    }

    /// Every kernel, with its target.
    pub fn instances(&self) -> impl Iterator<Item = (&'s str, Instance<'s>)> {
        self.targets.iter().flat_map(|(&target, code)| code.kernels.iter().map(move |&kernel| (target, kernel)))
    }

    /// The targets here that may take the place of one from the other build.
    pub fn substitutes(&self, target: &str) -> Substitutes<'_, 's> {
        let mut by_device = Vec::new();
        for device in devices_that_run(target) {
            by_device.push(device.spellings().iter().filter_map(|target_id| self.substitute(target_id)).collect());
        }
        Substitutes { same: self.substitute(target), by_device }
    }

    fn substitute(&self, target: &str) -> Option<Substitute<'_, 's>> {
        let (target, code) = self.targets.get_key_value(target)?;
        Some(Substitute { target, code })
    }
}

/// A target with its code.
#[derive(Clone, Copy)]
pub(super) struct Substitute<'c, 's> {
    pub target: &'s str,
    pub code: &'c TargetCode<'s>,
}

/// All that may take the place of one target.
pub(super) struct Substitutes<'c, 's> {
    /// The target itself.
    same: Option<Substitute<'c, 's>>,
    /// For each device that runs the target, the targets here that it runs, the closest first.
    by_device: Vec<Vec<Substitute<'c, 's>>>,
}

impl<'c, 's> Substitutes<'c, 's> {
    /// Among the code that `suits` takes: the target itself, or else the closest one for each of its devices.
    ///
    /// There is none if some device is left without.
    pub fn choose(&self, suits: impl Fn(&TargetCode) -> bool) -> Option<Vec<Substitute<'c, 's>>> {
        if let Some(same) = self.same
            && suits(same.code)
        {
            return Some(vec![same]);
        }
        let mut chosen = BTreeMap::new();
        for runnable in &self.by_device {
            let closest = runnable.iter().find(|substitute| suits(substitute.code))?;
            chosen.insert(closest.target, *closest);
        }
        if chosen.is_empty() { None } else { Some(chosen.into_values().collect()) }
    }

    /// The least that any of the target's devices has of something, in all the code that it runs.
    pub fn least(&self, count: impl Fn(&TargetCode) -> usize) -> usize {
        let totals = self.by_device.iter().map(|runnable| runnable.iter().map(|it| count(it.code)).sum());
        totals.min().or(self.same.map(|same| count(same.code))).unwrap_or(0)
    }
}
