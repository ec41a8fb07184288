//! All that can fail a comparison and that a baseline can accept, in the terms of a baseline: a path, devices and parts.
//!
//! None of it depends on the baseline, so that one comparison can be held against several.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use indexmap::{IndexMap, IndexSet};

use super::absence::{Absences, Comparison};
use super::builds::IndexedBuild;
use super::casualties::Casualty;
use super::criterion::Criterion;
use super::devices::devices_that_run;
use super::side::{BySide, Side};
use crate::gate::baseline::audit::PartKind;
use crate::gate::gap::{BaselinePaths, Part, PartNames};
use crate::gate::gpu_name::for_any_gpu;
use crate::gate::ledger::{Unit, UnitGap};
use crate::release::KernelName;

const NO_CODE: &str = "it has no code for this GPU";
/// What stands for the index of a set among its files.
const INDEX: &str = "(index)";

/// What a file or a set has lost, or lacks, on some devices.
#[derive(Clone, Debug)]
pub(super) struct Shortfall {
    pub criterion: Criterion,
    pub paths: BaselinePaths,
    /// For a loss, those of the counterparts, by which `check` knows it.
    pub new_paths: Vec<BaselinePaths>,
    /// Each has all its features set. There are none for code that is for no GPU in particular.
    pub devices: Vec<String>,
    pub reason: String,
    pub kind: PartKind,
    /// There are none if it is about the whole.
    pub parts: Vec<PartNames>,
}

/// The gaps that the gate finds on the devices for which the old build has code, and the indexes that are newly broken.
#[derive(Clone, Debug, Default)]
pub(super) struct Gaps {
    /// Those of the old build.
    pub old: Vec<Shortfall>,
    /// Those of the new build that are worse than the counterpart's.
    pub worse: Vec<Shortfall>,
    /// Its others. They fail on a device that the whole of the old build served.
    pub other: Vec<Shortfall>,
}

/// Gathers losses, and joins those that differ only in their target or their part.
pub(super) struct Losses<'c, 's> {
    old: &'c IndexedBuild<'s>,
    names: &'c [KernelName],
    /// For each new unit, the old ones that it shares files with.
    predecessors: HashMap<usize, BTreeSet<usize>>,
    /// For each old unit, likewise the new ones.
    successors: HashMap<usize, BTreeSet<usize>>,
    new_units: &'s [Unit],
    parts: IndexMap<Heading<'s>, BTreeMap<&'s str, IndexSet<PartNames>>>,
}

#[derive(PartialEq, Eq, Hash)]
struct Heading<'s> {
    criterion: Criterion,
    unit: Option<usize>,
    paths: BaselinePaths,
    reason: &'s str,
    kind: PartKind,
}

impl<'c, 's> Losses<'c, 's> {
    pub fn new(comparison: &Comparison<'c, 's>, names: &'c [KernelName]) -> Self {
        let builds = comparison.builds;
        let (mut predecessors, mut successors) = <(HashMap<_, BTreeSet<_>>, HashMap<_, BTreeSet<_>>)>::default();
        for pair in &comparison.pairs {
            let units_of =
                |side: Side| pair.files[side].iter().filter_map(move |&file| builds[side].files()[file].unit);
            let BySide { old, new } = BySide::from_fn(|side| BTreeSet::from_iter(units_of(side)));
            new.iter().for_each(|&unit| predecessors.entry(unit).or_default().extend(&old));
            old.iter().for_each(|&unit| successors.entry(unit).or_default().extend(&new));
        }
        Losses {
            old: &builds.old,
            names,
            predecessors,
            successors,
            new_units: builds.new.units(),
            parts: IndexMap::new(),
        }
    }

    pub fn add_targets(&mut self, absences: &Absences<'s>) {
        for (&target, absence) in absences {
            let reasons = [(&absence.missing_in, "the target is gone"), (&absence.unloadable_in, "it no longer loads")];
            for (files, reason) in reasons {
                files.iter().for_each(|&file| self.add(Criterion::LostTargets, file, target, reason, None));
            }
        }
    }

    pub fn add_kernels(&mut self, absences: &Absences<'s>) {
        for (&target, absence) in absences {
            for kernel in absence.kernels.values().flatten() {
                self.add_kernel(Criterion::LostKernels, kernel.file, target, "these kernels are gone", kernel.name_id);
            }
        }
    }

    pub fn add_unpaired(&mut self, files: &[usize]) {
        for &file in files {
            for target in self.old.files()[file].targets.keys() {
                self.add_file(Criterion::LostFiles, file, target, "there is no counterpart");
            }
        }
    }

    pub fn add_casualty(&mut self, Casualty { file, target, kernel }: Casualty<'s>) {
        match kernel {
            Some(kernel) => {
                self.add_kernel(Criterion::LostCode, file, target, "other targets keep these kernels", kernel)
            }
            None => self.add_file(Criterion::LostCode, file, target, "this code is gone"),
        }
    }

    fn add_file(&mut self, criterion: Criterion, file: usize, target: &'s str, reason: &'s str) {
        let name = self.old.files()[file].name_in_set.as_deref();
        let part = name.map(|name| (PartKind::Files, [name.into(), for_any_gpu(name).into()].into()));
        self.add(criterion, file, target, reason, part);
    }

    fn add_kernel(&mut self, criterion: Criterion, file: usize, target: &'s str, reason: &'s str, name_id: usize) {
        self.add(
            criterion,
            file,
            target,
            reason,
            Some((PartKind::Kernels, [self.names[name_id].shared_text()].into())),
        );
    }

    fn add(
        &mut self,
        criterion: Criterion,
        file: usize,
        target: &'s str,
        reason: &'s str,
        part: Option<(PartKind, PartNames)>,
    ) {
        let paths = self.old.unit_of(file).map(|unit| unit.paths.clone()).unwrap_or_else(|| {
            let route = &self.old.files()[file].route;
            BaselinePaths { short: route.last().cloned().unwrap_or_default(), full: route.join("/") }
        });
        let (kind, names) = part.unzip();
        let heading = Heading {
            criterion,
            unit: self.old.files()[file].unit,
            paths,
            reason,
            kind: kind.unwrap_or(PartKind::Kernels),
        };
        self.parts.entry(heading).or_default().entry(target).or_default().extend(names);
    }

    /// `is_compared` gets each target.
    pub fn finish(&self, is_compared: impl Fn(&str) -> bool) -> Vec<Shortfall> {
        let mut shortfalls = Vec::new();
        for (Heading { criterion, unit, paths, reason, kind }, by_target) in &self.parts {
            let mut devices_by_parts: IndexMap<(Vec<PartNames>, bool), Vec<String>> = IndexMap::new();
            for (target, parts) in by_target.iter().filter(|(target, _)| is_compared(target)) {
                let devices = Vec::from_iter(devices_that_run(target).iter().map(ToString::to_string));
                let parts = self.with_bundles(parts, *unit, devices.first());
                devices_by_parts.entry((parts, devices.is_empty())).or_default().extend(devices);
            }
            for ((parts, _), devices) in devices_by_parts {
                let (criterion, paths, reason, kind) = (*criterion, paths.clone(), (*reason).to_owned(), *kind);
                let new_paths = self.new_units_of(*unit).map(|unit| unit.paths.clone()).collect();
                shortfalls.push(Shortfall { criterion, paths, new_paths, devices, reason, kind, parts });
            }
        }
        shortfalls
    }

    /// Puts a bundle that now lacks a device in place of its kernels, so that one name accepts it here as in `check`.
    fn with_bundles(
        &self,
        parts: &IndexSet<PartNames>,
        old_unit: Option<usize>,
        device: Option<&String>,
    ) -> Vec<PartNames> {
        let mut bundles = HashMap::new();
        for gap in self.new_units_of(old_unit).filter_map(|unit| unit.gap_on(device?)) {
            bundles.extend(gap.parts.iter().flat_map(|Part { names, .. }| names.iter().map(move |name| (name, names))));
        }
        let parts =
            parts.iter().map(|names| names.first().and_then(|name| bundles.get(name)).copied().unwrap_or(names));
        IndexSet::<_>::from_iter(parts).into_iter().cloned().collect()
    }

    fn new_units_of(&self, old_unit: Option<usize>) -> impl Iterator<Item = &'s Unit> {
        old_unit.and_then(|unit| self.successors.get(&unit)).into_iter().flatten().map(|&unit| &self.new_units[unit])
    }

    fn old_units_of(&self, new_unit: usize) -> impl Iterator<Item = usize> {
        self.predecessors.get(&new_unit).into_iter().flatten().copied()
    }

    /// Without any catalog a Tensile library is a plain set, which the gate may well pass.
    pub fn indexes(&self, is_compared: impl Fn(&str) -> bool) -> Vec<Shortfall> {
        let (mut indexed, mut plain) = (BTreeSet::new(), BTreeSet::new());
        for (new, unit) in self.new_units.iter().enumerate() {
            if unit.has_index { &mut indexed } else { &mut plain }.extend(self.old_units_of(new));
        }
        let units = plain.difference(&indexed).map(|&old| &self.old.units()[old]);
        let loss = |unit: &Unit| Shortfall {
            criterion: Criterion::LostCode,
            paths: unit.paths.clone(),
            new_paths: Vec::new(),
            devices: unit.serves.iter().filter(|device| is_compared(device)).cloned().collect(),
            reason: "Tensile's index is gone".to_owned(),
            kind: PartKind::Files,
            parts: vec![[INDEX.into()].into()],
        };
        units.filter(|unit| unit.has_index).map(loss).filter(|loss| !loss.devices.is_empty()).collect()
    }

    /// `is_compared` gets each device.
    pub fn gaps(&self, is_compared: impl Fn(&str) -> bool) -> Gaps {
        let old_units = self.old.units();
        let in_part =
            |unit: &'s Unit| unit.gaps.iter().filter(|gap| !gap.parts.is_empty()).flat_map(|gap| &gap.devices);
        let mut devices: IndexSet<&String> =
            old_units.iter().flat_map(|unit| unit.serves.iter().chain(in_part(unit))).collect();
        devices.retain(|device| is_compared(device));

        let mut gaps = Gaps::default();
        for unit in old_units {
            gaps.old.extend(gaps_of(unit, devices.iter().copied()));
        }
        for (index, unit) in self.new_units.iter().enumerate() {
            let counterparts = || self.old_units_of(index).map(|old| &old_units[old]);
            // The gate fails a broken index even on a GPU that nobody asks about.
            let mut worse: IndexSet<&String> = unit.with_broken_index().filter(|device| is_compared(device)).collect();
            worse.retain(|&device| !counterparts().flat_map(Unit::with_broken_index).any(|other| other == device));
            worse.extend(devices.iter().filter(|device| counterparts().any(|old| is_worse(old, unit, device))));
            let other = Vec::from_iter(devices.difference(&worse).copied());
            gaps.worse.extend(gaps_of(unit, worse));
            gaps.other.extend(gaps_of(unit, other));
        }
        gaps
    }
}

/// Whether a unit does worse on a device than its counterpart did. Lacking what is new on other GPUs is not worse.
fn is_worse(old: &Unit, new: &Unit, device: &str) -> bool {
    let Some(old_gap) = old.gap_on(device).filter(|gap| !gap.parts.is_empty()) else { return old.is_serving(device) };
    let Some(new_gap) = new.gap_on(device).filter(|gap| !gap.parts.is_empty()) else { return true };
    let known = BTreeSet::from_iter(old_gap.parts.iter().flat_map(|part| part.names.iter()));
    new_gap
        .parts
        .iter()
        .any(|part| part.refusal.fault.is_breakage() && !part.names.iter().any(|name| known.contains(name)))
}

fn gaps_of<'d>(unit: &Unit, devices: impl IntoIterator<Item = &'d String>) -> Vec<Shortfall> {
    let mut by_gap: IndexMap<Option<&String>, (Option<&UnitGap>, Vec<String>)> = IndexMap::new();
    for device in devices.into_iter().filter(|device| !unit.is_serving(device)) {
        let gap = unit.gap_on(device);
        by_gap.entry(gap.and_then(|gap| gap.devices.first())).or_insert((gap, Vec::new())).1.push(device.clone());
    }
    let shortfall = |(gap, devices): (Option<&UnitGap>, _)| Shortfall {
        criterion: Criterion::NewGaps,
        paths: unit.paths.clone(),
        new_paths: Vec::new(),
        devices,
        reason: gap.map_or(NO_CODE, |gap| &gap.refusal.reason).to_owned(),
        kind: if unit.is_set { PartKind::Files } else { PartKind::Kernels },
        parts: gap.iter().flat_map(|gap| &gap.parts).map(|part| part.names.clone()).collect(),
    };
    by_gap.into_values().map(shortfall).collect()
}
