//! What a build has lost and gained since another.
//!
//! It takes two snapshots and a policy, and gives a [`Diff`] with a [`TargetDiff`] for each target:
//!
//! 1. `builds` gives the kernels of both snapshots IDs that can be compared.
//! 2. `pairing` finds the counterpart of each file.
//! 3. `absence` looks for each target and kernel of either build in the other, through `code`.
//! 4. `change` compares the kernels that it finds there.
//! 5. `casualties` picks out the code that is lost though its target is not.
//! 6. `shortfalls` puts all losses, and the gate's gaps, in the terms of a baseline, and `acceptance` holds them against it.
//! 7. `policy` says whether the result passes.

mod absence;
mod acceptance;
mod builds;
mod casualties;
mod change;
mod code;
mod criterion;
mod devices;
mod groups;
mod pairing;
mod policy;
mod report;
mod shortfalls;
mod side;
mod snapshot;

use std::collections::{BTreeMap, HashMap};

pub use criterion::Criterion;
pub use policy::Policy;
pub use report::{ArgumentChange, Build, Diff, FigureChange, KernelChange, Loss, PairedFiles, TargetDiff, Totals};
#[cfg(test)]
pub(crate) use snapshot::SnapshotFile;
pub use snapshot::{Snapshot, SnapshotError};

use super::{KernelName, Measure};
use crate::gate::Baseline;
use crate::outcome::SCHEMA;
use crate::spec::Processor;
use absence::{Absence, Comparison, Differences};
use acceptance::{Evidence, Rulings};
use builds::{Builds, Indexer, Instance};
use pairing::Pairing;
use shortfalls::Losses;
use side::{BySide, Side};

/// Compares two builds.
pub fn diff(old: &Snapshot, new: &Snapshot, policy: &Policy) -> Diff {
    let (mut diff, evidence) = compare(old, new, policy);
    let Rulings { losses, errors, .. } = evidence.rulings(&policy.baseline);
    diff.losses = losses;
    for (build, accepted) in [(&mut diff.old, errors.old), (&mut diff.new, errors.new)] {
        build.problems.iter_mut().zip(accepted).for_each(|(problem, accepted)| problem.accepted = accepted);
    }
    policy.judge(&mut diff);
    diff
}

/// The policy's baseline with what it takes to accept the losses and the new gaps between two builds; never damage.
///
/// It keeps reasons and comments, and drops the losses that are none between these builds.
pub fn record_losses(old: &Snapshot, new: &Snapshot, policy: &Policy) -> Baseline {
    compare(old, new, policy).1.record(policy.baseline.clone())
}

/// Every difference, and what a baseline has a say in.
fn compare(old: &Snapshot, new: &Snapshot, policy: &Policy) -> (Diff, Evidence) {
    let mut indexer = Indexer::default();
    let builds = Builds { old: indexer.index(&old.0), new: indexer.index(&new.0) };
    let names = indexer.into_names();
    let Pairing { pairs, sets, unpaired, renamed } = Pairing::of(&builds);

    let mut changes: HashMap<&str, Vec<KernelChange>> = HashMap::new();
    let comparison = Comparison::new(&builds, pairs, sets);
    let differences = comparison.differences(&mut |matched| {
        if let Some(change) = change::between(&builds, &names[matched.kernels[0].name_id], &matched) {
            changes.entry(matched.target).or_default().push(change);
        }
    });

    let evidence = Evidence {
        errors: BySide { old: old.0.error_scopes.clone(), new: new.0.error_scopes.clone() },
        ..evidence(&comparison, &differences, &unpaired.old, &names, policy)
    };
    let mut absences = differences.absences;

    let mut diff = Diff {
        schema: SCHEMA,
        old: summary(old),
        new: summary(new),
        files_lost: builds.old.names_of(&unpaired.old),
        files_new: builds.new.names_of(&unpaired.new),
        files_paired: renamed,
        ..Diff::default()
    };
    for (target, totals) in totals_by_target(&builds) {
        if !policy.compares(target) {
            continue;
        }
        let loss = absences.old.remove(target).unwrap_or_default();
        let gain = absences.new.remove(target).unwrap_or_default();
        let mut target_diff = TargetDiff {
            target: target.to_owned(),
            old: totals.old,
            new: totals.new,
            lost_in: builds.old.names_of(&loss.missing_in),
            unloadable_in: builds.old.names_of(&loss.unloadable_in),
            covered_by: loss.covered_by.iter().map(ToString::to_string).collect(),
            kernels_lost: sorted_names(&loss, &names, |_| true),
            kernels_new: sorted_names(&gain, &names, |_| true),
            kernels_new_spilling: sorted_names(&gain, &names, |kernel| spills_vgprs(&builds, kernel)),
            ..TargetDiff::default()
        };
        add_changes(&mut target_diff, changes.remove(target).unwrap_or_default());

        if target_diff.is_lost() {
            diff.targets_lost.push(target.to_owned());
        }
        // A target ID is new to a library even if other code served its GPUs there before.
        if totals.old.objects == 0 || !gain.missing_in.is_empty() || !gain.covered_by.is_empty() {
            diff.targets_new.push(target.to_owned());
        }
        diff.old.totals.add(totals.old);
        diff.new.totals.add(totals.new);
        diff.targets.push(target_diff);
    }
    (diff, evidence)
}

/// The losses and gaps that the policy is about. `unpaired` has the old files without a counterpart.
fn evidence<'s>(
    comparison: &Comparison<'_, 's>,
    differences: &Differences<'s>,
    unpaired: &[usize],
    names: &[KernelName],
    policy: &Policy,
) -> Evidence {
    let mut losses = Losses::new(comparison, names);
    if policy.has(Criterion::LostTargets) {
        losses.add_targets(&differences.absences.old);
    }
    if policy.has(Criterion::LostCode) {
        casualties::find(comparison, differences).into_iter().for_each(|casualty| losses.add_casualty(casualty));
    }
    if policy.has(Criterion::LostFiles) {
        losses.add_unpaired(unpaired);
    }
    if policy.has(Criterion::LostKernels) {
        losses.add_kernels(&differences.absences.old);
    }
    let devices = policy.devices();
    let is_compared = |device: &str| devices.as_ref().is_none_or(|devices| devices.contains(device));
    let mut found = losses.finish(|target| policy.compares(target));
    if policy.has(Criterion::LostCode) {
        found.extend(losses.indexes(is_compared));
    }
    Evidence {
        losses: found,
        gaps: if policy.has(Criterion::NewGaps) { losses.gaps(is_compared) } else { Default::default() },
        paths: BySide::from_fn(|side| comparison.builds[side].units().iter().map(|unit| unit.paths.clone()).collect()),
        is_partial: devices.is_some(),
        ..Evidence::default()
    }
}

/// One side without its totals, which count only the targets that are compared.
fn summary(Snapshot(snapshot): &Snapshot) -> Build {
    let files = snapshot.files.iter().filter(|file| file.has_code()).count() as u64;
    Build { files, totals: Totals::default(), problems: snapshot.problems.clone() }
}

/// The sums of each target of either build, in the order of the processor table.
fn totals_by_target<'s>(builds: &Builds<'s>) -> Vec<(&'s str, BySide<Totals>)> {
    let mut totals: BTreeMap<&str, BySide<Totals>> = BTreeMap::new();
    for side in Side::BOTH {
        for (target, code) in builds[side].files().iter().flat_map(|file| &file.targets) {
            totals.entry(target).or_default()[side].add(code.totals);
        }
    }
    let mut totals = Vec::from_iter(totals);
    totals.sort_by_cached_key(|(target, _)| Processor::rank(target));
    totals
}

fn spills_vgprs(builds: &Builds, new_kernel: &Instance) -> bool {
    builds.new.measure(new_kernel, Measure::VGPR_SPILLS) > Some(0)
}

/// The names of the absent kernels of which some copy is wanted.
fn sorted_names(absence: &Absence, names: &[KernelName], is_wanted: impl Fn(&Instance) -> bool) -> Vec<KernelName> {
    let mut sorted = Vec::new();
    for (&name_id, kernels) in &absence.kernels {
        if kernels.iter().any(&is_wanted) {
            sorted.push(names[name_id].clone());
        }
    }
    sorted.sort_unstable_by(|one, other| one.stored().cmp(other.stored()));
    sorted
}

/// Lists the changed kernels of a target, and counts the names for which each number has gone up or down.
fn add_changes(target: &mut TargetDiff, mut changes: Vec<KernelChange>) {
    changes.sort_by(|one, other| one.name.stored().cmp(other.name.stored()));
    for of_name in changes.chunk_by(|one, other| one.name.stored() == other.name.stored()) {
        for measure in Measure::all() {
            // A name has a change for each file, so it can count both ways.
            let mut figures = of_name.iter().filter_map(|kernel| kernel.of(measure));
            if figures.clone().any(|figure| figure.new > figure.old) {
                *target.increased.entry(measure.field()).or_default() += 1;
            }
            if figures.any(|figure| figure.new < figure.old) {
                *target.decreased.entry(measure.field()).or_default() += 1;
            }
        }
    }
    target.kernels_changed = changes;
}
