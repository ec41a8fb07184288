//! What the summaries of a comparison say, for a terminal and for Markdown alike.
//!
//! From a [`Diff`] it makes a line on each build, notes on whole targets and files, a row for each target that differs,
//! and a conclusion. What has become of single kernels is in `kinds`.

use std::cmp::Reverse;
use std::path::Path;

use indexmap::IndexMap;
use indicatif::HumanBytes;

use crate::cli::columns::{counted, grouped};
use crate::cli::gaps;
use crate::names::demangled;
use crate::outcome::shortened;
use crate::release::{Build, Criterion, Diff, Loss, Measure, PairedFiles, TargetDiff, Totals};

/// So many characters of the name of a lost file or kernel are shown. Those of Tensile's files need nearly all.
const NAME_LENGTH: usize = 140;
/// The numbers in a target's row, after its name.
pub(super) const TARGET_HEADINGS: [&str; 7] = ["KERNELS", "LOST", "NEW", "MORE VSPILL", "CHANGED", "SIZE", "GROWTH"];

pub(super) struct Digest<'d> {
    pub diff: &'d Diff,
    pub builds: [BuildLine; 2],
    pub notes: Vec<Note>,
    /// Those that differ, the worst first.
    pub targets: Vec<&'d TargetDiff>,
}

pub(super) struct BuildLine {
    /// `old` or `new`.
    pub side: &'static str,
    pub path: String,
    pub totals: String,
}

/// A list of whole targets or files. It is not empty, and its items have text from outside.
pub(super) struct Note {
    pub title: &'static str,
    /// Whether it is a reason why the comparison has failed.
    pub is_failure: bool,
    pub items: Vec<String>,
}

impl<'d> Digest<'d> {
    pub fn of(diff: &'d Diff, old_path: &Path, new_path: &Path) -> Digest<'d> {
        let builds = [BuildLine::of("old", old_path, &diff.old), BuildLine::of("new", new_path, &diff.new)];
        let mut targets = Vec::from_iter(diff.targets.iter().filter(|target| differs(target)));
        targets.sort_by_key(|target| Reverse(severity(target)));
        Digest { diff, builds, notes: notes(diff), targets }
    }

    /// Why it has failed, or else what has not happened. It has no text from a file.
    pub fn conclusion(&self) -> String {
        let diff = self.diff;
        if diff.passed {
            let is_same = self.targets.is_empty() && self.notes.is_empty();
            return if is_same { "no target, kernel or figure differs" } else { "no change is one that fails" }.into();
        }
        let mut reasons = Vec::new();
        for (build, side) in [(&diff.old, "old"), (&diff.new, "new")] {
            if !problems(build).is_empty() {
                reasons.push(format!("the {side} build has errors, or could not be read whole"));
            }
        }
        reasons.extend_from_slice(&diff.unmatched);
        reasons.extend(diff.failed_on.iter().map(Criterion::to_string));
        if diff.too_large {
            let growth = growth(diff.old.totals.stored_size, diff.new.totals.stored_size);
            reasons.push(format!("the stored size has grown too much: {growth}"));
        }
        reasons.join("; ")
    }
}

impl BuildLine {
    fn of(side: &'static str, path: &Path, build: &Build) -> BuildLine {
        let Totals { objects, kernels, size, stored_size } = build.totals;
        let counts = [counted(build.files, "file"), counted(objects, "object"), counted(kernels, "kernel")];
        let mut totals = format!("{}, {}", counts.join(", "), HumanBytes(size));
        if stored_size != size {
            totals += &format!(" compressed to {}", HumanBytes(stored_size));
        }
        BuildLine { side, path: path.to_string_lossy().into_owned(), totals }
    }
}

fn differs(target: &TargetDiff) -> bool {
    let TargetDiff { old, new, kernels_lost, kernels_new, kernels_changed, .. } = target;
    let kernels_differ = !(kernels_lost.is_empty() && kernels_new.is_empty() && kernels_changed.is_empty());
    target.is_lost() || kernels_differ || (old.objects, old.kernels, old.size) != (new.objects, new.kernels, new.size)
}

/// A key that is greater for a target which more deserves a row in a short table.
fn severity(target: &TargetDiff) -> impl Ord + use<> {
    // A note has already named those that only one build has.
    let is_in_both = target.old.objects > 0 && target.new.objects > 0;
    let growth = i128::from(target.new.size) - i128::from(target.old.size);
    let (lost, changed) = (target.kernels_lost.len(), target.kernels_changed.len());
    (is_in_both, target.is_lost(), lost, names_that_spill_more(target), changed, growth)
}

fn names_that_spill_more(target: &TargetDiff) -> u64 {
    target.increased.get(Measure::VGPR_SPILLS.field()).copied().unwrap_or(0)
}

fn growth(old: u64, new: u64) -> String {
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
    let kernels = if old.kernels == new.kernels {
        grouped(new.kernels)
    } else {
        format!("{} → {}", grouped(old.kernels), grouped(new.kernels))
    };
    let changed_names = target.kernels_changed.chunk_by(|one, other| one.name.stored() == other.name.stored());
    let is_covered = new.objects == 0 && !target.is_lost();
    [
        kernels,
        grouped(target.kernels_lost.len() as u64),
        grouped(target.kernels_new.len() as u64),
        grouped(names_that_spill_more(target)),
        grouped(changed_names.count() as u64),
        HumanBytes(new.size).to_string(),
        if is_covered { "covered".to_owned() } else { growth(old.size, new.size) },
    ]
}

fn notes(diff: &Diff) -> Vec<Note> {
    let mut lost_targets = items_by_target(diff, "in", |target| &target.lost_in);
    let mut lost_where = Vec::new();
    if lost_targets.len() > 1 {
        // A summary may have room for one item, which must then name them all.
        let lost = diff.targets.iter().filter(|target| !target.lost_in.is_empty());
        lost_where = lost_targets;
        lost_targets = vec![Vec::from_iter(lost.map(|target| target.target.as_str())).join(", ")];
    }
    let unloadable = items_by_target(diff, "in", |target| &target.unloadable_in);
    let covered = items_by_target(diff, "by", |target| &target.covered_by);
    let new_targets = if diff.targets_new.is_empty() { Vec::new() } else { vec![diff.targets_new.join(", ")] };
    let fails_on_targets = diff.failed_on.contains(&Criterion::LostTargets);
    let fails_on_files = diff.failed_on.contains(&Criterion::LostFiles);

    let mut notes = vec![
        Note { title: "errors in old", is_failure: true, items: problems(&diff.old) },
        Note { title: "errors in new", is_failure: true, items: problems(&diff.new) },
        Note { title: "lost targets", is_failure: fails_on_targets, items: lost_targets },
        Note { title: "lost where", is_failure: fails_on_targets, items: lost_where },
        Note { title: "no longer loads", is_failure: fails_on_targets, items: unloadable },
        Note { title: "lost code", is_failure: true, items: losses(diff, Criterion::LostCode) },
        Note { title: "new gaps", is_failure: true, items: losses(diff, Criterion::NewGaps) },
        Note { title: "accepted", is_failure: false, items: accepted(diff) },
        Note { title: "lost files", is_failure: fails_on_files, items: diff.files_lost.clone() },
        Note { title: "covered", is_failure: false, items: covered },
        Note { title: "new targets", is_failure: false, items: new_targets },
        Note { title: "new files", is_failure: false, items: diff.files_new.clone() },
        Note { title: "renamed", is_failure: false, items: diff.files_paired.iter().map(renaming).collect() },
    ];
    notes.retain(|note| !note.items.is_empty());
    notes
}

/// Items such as `gfx906, gfx908 in libx.so`, of one list that each target has. Targets with equal lists share an item.
fn items_by_target(diff: &Diff, preposition: &str, list_of: fn(&TargetDiff) -> &Vec<String>) -> Vec<String> {
    let mut targets_by_list: IndexMap<&Vec<String>, Vec<&str>> = IndexMap::new();
    for target in &diff.targets {
        let list = list_of(target);
        if !list.is_empty() {
            targets_by_list.entry(list).or_default().push(&target.target);
        }
    }
    let mut items = Vec::new();
    for (list, targets) in targets_by_list {
        items.push(format!("{} {preposition} {}", targets.join(", "), one_or_two(list)));
    }
    items
}

/// `a`, `a and b`, or `a and 2 more`.
fn one_or_two(names: &[String]) -> String {
    match names {
        [first, _, _, ..] => format!("{first} and {} more", grouped(names.len() as u64 - 1)),
        _ => names.join(" and "),
    }
}

fn problems(build: &Build) -> Vec<String> {
    build.problems.iter().filter(|problem| problem.accepted.is_none()).map(ToString::to_string).collect()
}

fn losses(diff: &Diff, criterion: Criterion) -> Vec<String> {
    let open = diff.losses.iter().filter(|loss| loss.criterion == criterion && loss.accepted.is_none());
    open.map(|loss| describe_loss(loss, &loss.reason)).collect()
}

fn accepted(diff: &Diff) -> Vec<String> {
    let losses = diff.losses.iter().filter_map(|loss| Some(describe_loss(loss, gaps::reason(loss.accepted.as_ref()?))));
    let problems = diff.new.problems.iter().filter_map(|problem| {
        Some(format!(
            "{}: {}",
            problem.member.as_ref().unwrap_or(&problem.path),
            gaps::reason(problem.accepted.as_ref()?)
        ))
    });
    losses.chain(problems).collect()
}

/// `a.co and 2 more in kernels, on gfx942: this code is gone`
fn describe_loss(Loss { path, devices, missing, .. }: &Loss, reason: &str) -> String {
    let names = Vec::from_iter(missing.iter().map(|name| shortened(&demangled(name), NAME_LENGTH).into_owned()));
    let what = if names.is_empty() { path.clone() } else { format!("{} in {path}", one_or_two(&names)) };
    let on = if devices.is_empty() { String::new() } else { format!(", on {}", one_or_two(devices)) };
    format!("{what}{on}: {reason}")
}

fn renaming(PairedFiles { old, new }: &PairedFiles) -> String {
    format!("{} → {}", old.join(" + "), new.join(" + "))
}
