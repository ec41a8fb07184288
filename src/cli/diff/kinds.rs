//! Sorts what has become of single kernels into kinds of change, such as "more scratch", for a summary.
//!
//! Each row of [`KINDS`] picks its kernels from every target of a [`Diff`]. The kinds come out with those that fail the
//! comparison first, and each has its kernels from the largest change down.

use std::cmp::Reverse;
use std::collections::HashSet;

use crate::cli::columns::{counted, grouped};
use crate::outcome::Argument;
use crate::release::{ArgumentChange, Criterion, Diff, FigureChange, KernelChange, KernelName, Measure, TargetDiff};

/// Which kernels belong to a kind of change.
#[derive(Clone, Copy)]
enum Test {
    Lost,
    New,
    NewSpilling,
    More(Measure),
    Less(Measure),
    LessOfAny(&'static [Measure]),
    AnyDiffers(&'static [Measure]),
    ExplicitArguments,
    HiddenArguments,
}

/// What a kernel can take less of. The first that has gone down is shown.
const RESOURCES: &[Measure] = &[
    Measure::VGPR_SPILLS,
    Measure::DYNAMIC_STACK,
    Measure::SCRATCH,
    Measure::SGPR_SPILLS,
    Measure::LDS,
    Measure::VGPRS,
    Measure::AGPRS,
    Measure::SGPRS,
];

/// The title of each kind and what tells it, from the worst down.
const KINDS: &[(&str, Test)] = &[
    ("lost", Test::Lost),
    ("more VGPR spills", Test::More(Measure::VGPR_SPILLS)),
    ("new, and spill VGPRs", Test::NewSpilling),
    ("now a dynamic stack", Test::More(Measure::DYNAMIC_STACK)),
    ("more scratch", Test::More(Measure::SCRATCH)),
    ("other arguments", Test::ExplicitArguments),
    ("other launch size", Test::AnyDiffers(&[Measure::WAVE, Measure::WORKGROUP])),
    ("more LDS", Test::More(Measure::LDS)),
    ("more SGPR spills", Test::More(Measure::SGPR_SPILLS)),
    ("more VGPRs", Test::More(Measure::VGPRS)),
    ("more AGPRs", Test::More(Measure::AGPRS)),
    ("more SGPRs", Test::More(Measure::SGPRS)),
    ("larger code", Test::More(Measure::CODE_SIZE)),
    ("smaller code", Test::Less(Measure::CODE_SIZE)),
    ("other hidden arguments", Test::HiddenArguments),
    ("fewer resources", Test::LessOfAny(RESOURCES)),
    ("new", Test::New),
];

/// One kind of change that some kernel has.
pub(super) struct ChangeKind<'d> {
    pub title: &'static str,
    /// Whether it is a reason why the comparison has failed.
    pub is_failure: bool,
    /// How many distinct names its kernels have.
    pub names: u64,
    targets: Vec<&'d str>,
    /// The worst of its kernels.
    pub kernels: Vec<ChangedKernel<'d>>,
    /// How many more there are.
    pub omitted: usize,
}

pub(super) struct ChangedKernel<'d> {
    pub target: &'d str,
    pub name: &'d KernelName,
    detail: Detail<'d>,
}

#[derive(Clone, Copy)]
enum Detail<'d> {
    /// The title says it all.
    None,
    Number(&'d FigureChange),
    /// The kind has several numbers, so this one is shown with its name.
    NamedNumber(&'d FigureChange),
    Arguments(&'d ArgumentChange),
}

/// The kinds that occur, each with up to `most_kernels` kernels. They are made one by one, since each can be large.
pub(super) fn of(diff: &Diff, most_kernels: usize) -> impl Iterator<Item = ChangeKind<'_>> {
    let mut kinds = KINDS.to_vec();
    kinds.sort_by_key(|(_, test)| !test.has_failed(diff));
    kinds.into_iter().filter_map(move |(title, test)| ChangeKind::find(diff, title, test, most_kernels))
}

impl<'d> ChangeKind<'d> {
    fn find(diff: &'d Diff, title: &'static str, test: Test, most_kernels: usize) -> Option<ChangeKind<'d>> {
        let (mut targets, mut kernels) = (Vec::new(), Vec::new());
        for target in &diff.targets {
            let of_target = test.kernels(target);
            if !of_target.is_empty() {
                targets.push(target.target.as_str());
                kernels.extend(of_target);
            }
        }
        if kernels.is_empty() {
            return None;
        }
        let names = kernels.iter().map(|kernel| kernel.name.stored()).collect::<HashSet<_>>().len() as u64;
        let omitted = kernels.len().saturating_sub(most_kernels);
        kernels.sort_by_key(|kernel| Reverse(kernel.magnitude()));
        kernels.truncate(most_kernels);
        kernels.shrink_to_fit();
        Some(ChangeKind { title, is_failure: test.has_failed(diff), names, targets, kernels, omitted })
    }

    /// `gfx942`, or `3 targets`.
    pub fn describe_targets(&self) -> String {
        match self.targets[..] {
            [only] => only.to_owned(),
            _ => counted(self.targets.len() as u64, "target"),
        }
    }
}

impl Test {
    fn has_failed(self, diff: &Diff) -> bool {
        diff.failed_on.iter().any(|&criterion| self.meets(criterion))
    }

    fn meets(self, criterion: Criterion) -> bool {
        match self {
            Test::Lost => criterion == Criterion::LostKernels,
            Test::NewSpilling => criterion == Criterion::NewSpills,
            Test::ExplicitArguments => criterion == Criterion::Arguments,
            Test::More(measure) => criterion.measures().contains(&measure),
            _ => false,
        }
    }

    fn kernels(self, diff: &TargetDiff) -> Vec<ChangedKernel<'_>> {
        let names = match self {
            Test::Lost => &diff.kernels_lost,
            Test::New => &diff.kernels_new,
            Test::NewSpilling => &diff.kernels_new_spilling,
            _ => return self.kernels_of_both_builds(diff),
        };
        names.iter().map(|name| ChangedKernel { target: &diff.target, name, detail: Detail::None }).collect()
    }

    fn kernels_of_both_builds(self, diff: &TargetDiff) -> Vec<ChangedKernel<'_>> {
        let mut kernels = Vec::new();
        for change in &diff.kernels_changed {
            if let Some(detail) = self.detail(change) {
                kernels.push(ChangedKernel { target: &diff.target, name: &change.name, detail });
            }
        }
        kernels
    }

    /// How a kernel has changed in this way, if it has.
    fn detail(self, kernel: &KernelChange) -> Option<Detail<'_>> {
        match (self, &kernel.args) {
            (Test::More(measure), _) => kernel.of(measure).filter(|change| change.new > change.old).map(Detail::Number),
            (Test::Less(measure), _) => decrease(kernel, measure).map(Detail::Number),
            (Test::LessOfAny(measures), _) => {
                measures.iter().find_map(|&measure| decrease(kernel, measure)).map(Detail::NamedNumber)
            }
            (Test::AnyDiffers(measures), _) => {
                measures.iter().find_map(|&measure| kernel.of(measure)).map(Detail::NamedNumber)
            }
            (Test::ExplicitArguments, Some(change)) if !change.only_hidden => Some(Detail::Arguments(change)),
            (Test::HiddenArguments, Some(change)) if change.only_hidden => Some(Detail::Arguments(change)),
            _ => None,
        }
    }
}

fn decrease(kernel: &KernelChange, measure: Measure) -> Option<&FigureChange> {
    kernel.of(measure).filter(|change| change.new < change.old)
}

impl ChangedKernel<'_> {
    fn magnitude(&self) -> u64 {
        match self.detail {
            Detail::Number(change) | Detail::NamedNumber(change) => change.new.abs_diff(change.old),
            Detail::None | Detail::Arguments(_) => 0,
        }
    }

    /// What has changed. It has no text from a file.
    pub fn change(&self) -> String {
        match self.detail {
            Detail::None => String::new(),
            Detail::Number(change) => describe_numbers(change),
            Detail::NamedNumber(change) => format!("{} {}", change.figure.short_name(), describe_numbers(change)),
            Detail::Arguments(change) => describe_arguments(change),
        }
    }
}

fn describe_numbers(change: &FigureChange) -> String {
    format!("{} → {}", grouped(change.old), grouped(change.new))
}

/// The first argument that differs, or the counts if those do.
fn describe_arguments(change: &ArgumentChange) -> String {
    let mut old = Vec::from_iter(change.old.iter());
    let mut new = Vec::from_iter(change.new.iter());
    if !change.only_hidden {
        old.retain(|argument| !argument.is_hidden());
        new.retain(|argument| !argument.is_hidden());
    }
    if old.len() == new.len()
        && let Some(index) = old.iter().zip(&new).position(|(old, new)| old != new)
    {
        let (old, new) = (size_and_offset(old[index]), size_and_offset(new[index]));
        return if old == new { format!("arg {index}: another kind") } else { format!("arg {index}: {old} → {new}") };
    }
    format!("{} → {} args", old.len(), new.len())
}

/// `8 at 16`
fn size_and_offset(argument: &Argument) -> String {
    format!("{} at {}", number_or_unknown(argument.size), number_or_unknown(argument.offset))
}

fn number_or_unknown(number: Option<u64>) -> String {
    match number {
        Some(number) => number.to_string(),
        None => "?".to_owned(),
    }
}
