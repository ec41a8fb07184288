//! What a build has lost and gained since another.

// `pairing` groups the files. `absence` then looks for each target and kernel of either side on the other, through
// `code`; and `change` compares the kernels that it finds there.

mod absence;
mod change;
mod code;
mod pairing;
mod policy;
mod report;
mod snapshot;

use std::collections::{BTreeMap, BTreeSet, HashMap};

pub use policy::{Criterion, Policy};
pub use report::{ArgumentChange, Build, Diff, FigureChange, KernelChange, PairedFiles, TargetDiff, Totals};
#[cfg(feature = "cli")]
pub(crate) use snapshot::SnapshotFile;
pub use snapshot::{Snapshot, SnapshotError};

use super::{KernelName, Measure};
use crate::outcome::SCHEMA;
use crate::spec::Processor;
use absence::{Absence, Direction, Grouped};
use code::{Instance, Side};
use pairing::Pairing;

/// Compares two builds.
pub fn diff(old: &Snapshot, new: &Snapshot, policy: &Policy) -> Diff {
    let (sides, names) = Side::both([&old.0, &new.0]);
    let Pairing { pairs, groups, unpaired: [files_lost, files_new], renamed } = Pairing::of(&sides);
    let [pairs, groups] = [pairs, groups].map(|files| Grouped::new(&sides, files));
    let [forward, backward] = [0, 1].map(|which| Direction { sides: &sides, pairs: &pairs, groups: &groups, which });

    let mut changes: HashMap<&str, Vec<KernelChange>> = HashMap::new();
    let mut compare = |(target, old): (_, &[Instance]), (new_target, new): (&str, &[Instance])| {
        if let Some(change) = change::between(&sides, &names[old[0].name_id], [old, new]) {
            let new_target = (new_target != target).then(|| new_target.to_owned());
            changes.entry(target).or_default().push(KernelChange { new_target, ..change });
        }
    };
    let strays = [forward.strays(&mut compare), backward.strays(&mut |_, _| {})];
    let (mut losses, mut gains) = (forward.absences(&strays, &mut compare), backward.absences(&strays, &mut |_, _| {}));

    let mut diff = Diff { schema: SCHEMA, files_lost, files_new, files_paired: renamed, ..Diff::default() };
    let old_files = |files: &BTreeSet<usize>| files.iter().map(|&at| sides[0].file_names[at].to_string()).collect();
    for (target, [old, new]) in totals(&sides).into_iter().filter(|(target, _)| policy.compares(target)) {
        let (loss, gain) = (losses.remove(target).unwrap_or_default(), gains.remove(target).unwrap_or_default());
        if !gain.missing_in.is_empty() || old.objects == 0 || !gain.covered_by.is_empty() {
            diff.targets_new.push(target.to_owned());
        }
        diff.old.totals.add(old);
        diff.new.totals.add(new);
        let spills = |kernel: &Instance| sides[1].measure(kernel, Measure::VGPR_SPILLS) > Some(0);
        diff.targets.push(TargetDiff {
            target: target.to_owned(),
            old,
            new,
            lost_in: old_files(&loss.missing_in),
            unloadable_in: old_files(&loss.unloadable_in),
            covered_by: loss.covered_by.iter().map(ToString::to_string).collect(),
            kernels_lost: sorted_names(&loss, &names, |_| true),
            kernels_new: sorted_names(&gain, &names, |_| true),
            kernels_new_spilling: sorted_names(&gain, &names, spills),
            ..with_changes(changes.remove(target).unwrap_or_default())
        });
    }
    diff.targets_lost = diff.targets.iter().filter(|it| it.is_lost()).map(|it| it.target.clone()).collect();
    for (build, Snapshot(snapshot)) in [(&mut diff.old, old), (&mut diff.new, new)] {
        build.files = snapshot.files.iter().filter(|file| file.has_code()).count() as u64;
        build.problems = snapshot.problems.clone();
    }
    policy.judge(&mut diff);
    diff
}

/// The old and the new sums of each target, in the order of the processor table.
fn totals<'s>(sides: &[Side<'s>; 2]) -> Vec<(&'s str, [Totals; 2])> {
    let mut totals: BTreeMap<&str, [Totals; 2]> = BTreeMap::new();
    for (which, side) in sides.iter().enumerate() {
        for (target, code) in side.files().iter().flat_map(|file| &file.targets) {
            totals.entry(target).or_default()[which].add(code.totals);
        }
    }
    let mut totals = Vec::from_iter(totals);
    totals.sort_by_cached_key(|(target, _)| Processor::rank(target));
    totals
}

fn sorted_names(absence: &Absence, names: &[KernelName], is_wanted: impl Fn(&Instance) -> bool) -> Vec<KernelName> {
    let wanted = absence.kernels.iter().filter(|(_, kernels)| kernels.iter().any(&is_wanted));
    let mut sorted = Vec::from_iter(wanted.map(|(&name_id, _)| names[name_id].clone()));
    sorted.sort_unstable_by(|one, other| one.stored().cmp(other.stored()));
    sorted
}

fn with_changes(mut kernels_changed: Vec<KernelChange>) -> TargetDiff {
    kernels_changed.sort_by(|one, other| one.name.stored().cmp(other.name.stored()));
    let (mut increased, mut decreased) = (BTreeMap::new(), BTreeMap::new());
    for of_name in kernels_changed.chunk_by(|one, other| one.name.stored() == other.name.stored()) {
        for measure in Measure::all() {
            let changes = || of_name.iter().filter_map(|kernel| kernel.of(measure));
            for (counts, goes_up) in [(&mut increased, true), (&mut decreased, false)] {
                if changes().any(|change| (change.new > change.old) == goes_up) {
                    *counts.entry(measure.field()).or_default() += 1;
                }
            }
        }
    }
    TargetDiff { increased, decreased, kernels_changed, ..TargetDiff::default() }
}
