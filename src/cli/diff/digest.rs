//! What the summaries of a comparison say, for a terminal and for Markdown alike.

use std::cmp::Reverse;
use std::path::Path;

use indexmap::IndexMap;
use indicatif::HumanBytes;

use super::kinds::Kind;
use crate::cli::columns::{counted, grouped};
use crate::release::{Build, Criterion, Diff, Measure, TargetDiff, Totals};

/// The numbers in a target's row, after its name.
pub(super) const TARGET_HEADINGS: [&str; 7] = ["KERNELS", "LOST", "NEW", "MORE VSPILL", "CHANGED", "SIZE", "GROWTH"];

pub(super) struct Digest<'d> {
    pub diff: &'d Diff,
    /// The path of each build, and its sums.
    pub builds: [(String, String); 2],
    pub notes: Vec<Note>,
    /// Those that differ, the worst first.
    pub targets: Vec<&'d TargetDiff>,
}

/// A list of whole targets or files. Its items have text from outside.
pub(super) struct Note {
    pub title: &'static str,
    pub is_failure: bool,
    pub items: Vec<String>,
}

impl<'d> Digest<'d> {
    pub fn of(diff: &'d Diff, [old, new]: [&Path; 2]) -> Digest<'d> {
        let builds = [(old, &diff.old), (new, &diff.new)].map(|(path, it)| (path.to_string_lossy().into(), sums(it)));
        let mut targets = Vec::from_iter(diff.targets.iter().filter(|target| differs(target)));
        targets.sort_by_key(|it| {
            let growth = i128::from(it.new.size) - i128::from(it.old.size);
            // A note has already named those that only one build has.
            let is_in_both = it.old.objects > 0 && it.new.objects > 0;
            Reverse((is_in_both, it.is_lost(), it.kernels_lost.len(), spill_more(it), it.kernels_changed.len(), growth))
        });
        Digest { diff, builds, notes: notes(diff), targets }
    }

    /// Why it has failed, or else what has not happened. It has no text from a file.
    pub fn conclusion(&self) -> String {
        let diff = self.diff;
        if diff.passed {
            let is_same = self.targets.is_empty() && self.notes.is_empty();
            return if is_same { "no target, kernel or figure differs" } else { "no change is one that fails" }.into();
        }
        let unread = |(build, name): (&Build, &str)| {
            (!build.problems.is_empty()).then(|| format!("the {name} build could not be read whole"))
        };
        let mut faults = Vec::from_iter([(&diff.old, "old"), (&diff.new, "new")].into_iter().filter_map(unread));
        faults.extend(diff.unmatched.iter().cloned());
        faults.extend(diff.failed_on.iter().map(Criterion::to_string));
        let stored = [&diff.old, &diff.new].map(|build| build.totals.stored_size);
        faults.extend(diff.too_large.then(|| format!("the stored size has grown too much: {}", growth(stored))));
        faults.join("; ")
    }
}

fn sums(Build { files, totals, .. }: &Build) -> String {
    let Totals { objects, kernels, size, stored_size } = *totals;
    let [files, objects, kernels] =
        [(*files, "file"), (objects, "object"), (kernels, "kernel")].map(|(count, noun)| counted(count, noun));
    let stored =
        if stored_size == size { String::new() } else { format!(" compressed to {}", HumanBytes(stored_size)) };
    format!("{files}, {objects}, {kernels}, {}{stored}", HumanBytes(size))
}

fn differs(target: &TargetDiff) -> bool {
    let TargetDiff { old, new, kernels_lost, kernels_new, kernels_changed, .. } = target;
    let has_kernels = !(kernels_lost.is_empty() && kernels_new.is_empty() && kernels_changed.is_empty());
    target.is_lost() || has_kernels || (old.objects, old.kernels, old.size) != (new.objects, new.kernels, new.size)
}

fn spill_more(target: &TargetDiff) -> u64 {
    target.increased.get(Measure::VGPR_SPILLS.field()).copied().unwrap_or(0)
}

fn growth([old, new]: [u64; 2]) -> String {
    match (old, new) {
        _ if old == new => "0%".to_owned(),
        (0, _) => "new".to_owned(),
        (_, 0) => "gone".to_owned(),
        _ => format!("{:+.1}%", (new as f64 / old as f64 - 1.0) * 100.0),
    }
}

/// The cells under [`TARGET_HEADINGS`].
pub(super) fn target_row(target: &TargetDiff) -> [String; 7] {
    let TargetDiff { old, new, .. } = target;
    let kernels = match old.kernels == new.kernels {
        true => grouped(new.kernels),
        false => format!("{} → {}", grouped(old.kernels), grouped(new.kernels)),
    };
    let changed = target.kernels_changed.chunk_by(|one, other| one.name.stored() == other.name.stored()).count();
    let [lost, gained, changed] =
        [target.kernels_lost.len(), target.kernels_new.len(), changed].map(|count| grouped(count as u64));
    let size = HumanBytes(new.size).to_string();
    let growth =
        if new.objects == 0 && !target.is_lost() { "covered".to_owned() } else { growth([old.size, new.size]) };
    [kernels, lost, gained, grouped(spill_more(target)), changed, size, growth]
}

fn notes(diff: &Diff) -> Vec<Note> {
    // Targets of which the same is to be said share an item.
    let of_targets = |list: fn(&TargetDiff) -> &Vec<String>, link: &str| {
        let mut alike: IndexMap<_, Vec<&str>> = IndexMap::new();
        for target in diff.targets.iter().filter(|target| !list(target).is_empty()) {
            alike.entry(list(target)).or_default().push(&target.target);
        }
        alike.iter().map(|(list, targets)| format!("{} {link} {}", targets.join(", "), first_few(list))).collect()
    };
    let mut losses: Vec<String> = of_targets(|it| &it.lost_in, "in");
    let mut places = Vec::new();
    if losses.len() > 1 {
        // A summary may have room for one item, which must then name them all.
        let lost = diff.targets.iter().filter(|target| !target.lost_in.is_empty());
        places = std::mem::replace(&mut losses, vec![Vec::from_iter(lost.map(|it| it.target.as_str())).join(", ")]);
    }
    let problems = |build: &Build| build.problems.iter().map(ToString::to_string).collect();
    let fails = |criterion| diff.failed_on.contains(&criterion);
    let paired = diff.files_paired.iter().map(|it| format!("{} → {}", it.old.join(" + "), it.new.join(" + ")));
    let notes = [
        ("unread in old", true, problems(&diff.old)),
        ("unread in new", true, problems(&diff.new)),
        ("lost targets", fails(Criterion::LostTargets), losses),
        ("lost where", fails(Criterion::LostTargets), places),
        ("no longer loads", fails(Criterion::LostTargets), of_targets(|it| &it.unloadable_in, "in")),
        ("lost files", fails(Criterion::LostFiles), diff.files_lost.clone()),
        ("covered", false, of_targets(|it| &it.covered_by, "by")),
        ("new targets", false, Vec::from_iter(diff.targets_new.first().map(|_| diff.targets_new.join(", ")))),
        ("new files", false, diff.files_new.clone()),
        ("renamed", false, paired.collect()),
    ];
    let notes = notes.into_iter().filter(|(.., items)| !items.is_empty());
    notes.map(|(title, is_failure, items)| Note { title, is_failure, items }).collect()
}

fn first_few(names: &[String]) -> String {
    match names {
        [first, _, _, ..] => format!("{first} and {} more", grouped(names.len() as u64 - 1)),
        _ => names.join(" and "),
    }
}

/// `gfx942`, or `3 targets`.
pub(super) fn where_seen(kind: &Kind) -> String {
    if let [only] = kind.targets[..] { only.to_owned() } else { counted(kind.targets.len() as u64, "target") }
}
