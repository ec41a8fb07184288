//! The kinds of change to kernels, from the worst down, each with its kernels from the worst down.

use std::cmp::Reverse;
use std::collections::HashSet;

use crate::cli::columns::grouped;
use crate::outcome::Argument;
use crate::release::{ArgumentChange, Criterion, Diff, FigureChange, KernelChange, KernelName, Measure, TargetDiff};

#[derive(Clone, Copy)]
enum Test {
    Lost,
    New,
    NewSpilling,
    More(Measure),
    Less(&'static [Measure]),
    Other(&'static [Measure]),
    Arguments { only_hidden: bool },
}

const SAVINGS: &[Measure] = &[
    Measure::VGPR_SPILLS,
    Measure::DYNAMIC_STACK,
    Measure::SCRATCH,
    Measure::SGPR_SPILLS,
    Measure::LDS,
    Measure::VGPRS,
    Measure::AGPRS,
    Measure::SGPRS,
];

const KINDS: [(&str, Test); 17] = [
    ("lost", Test::Lost),
    ("more VGPR spills", Test::More(Measure::VGPR_SPILLS)),
    ("new, and spill VGPRs", Test::NewSpilling),
    ("now a dynamic stack", Test::More(Measure::DYNAMIC_STACK)),
    ("more scratch", Test::More(Measure::SCRATCH)),
    ("other arguments", Test::Arguments { only_hidden: false }),
    ("other launch size", Test::Other(&[Measure::WAVE, Measure::WORKGROUP])),
    ("more LDS", Test::More(Measure::LDS)),
    ("more SGPR spills", Test::More(Measure::SGPR_SPILLS)),
    ("more VGPRs", Test::More(Measure::VGPRS)),
    ("more AGPRs", Test::More(Measure::AGPRS)),
    ("more SGPRs", Test::More(Measure::SGPRS)),
    ("larger code", Test::More(Measure::CODE_SIZE)),
    ("smaller code", Test::Less(&[Measure::CODE_SIZE])),
    ("other hidden arguments", Test::Arguments { only_hidden: true }),
    ("fewer resources", Test::Less(SAVINGS)),
    ("new", Test::New),
];

pub(super) struct Kind<'d> {
    pub title: &'static str,
    pub is_failure: bool,
    /// How many distinct names its kernels have.
    pub names: u64,
    pub targets: Vec<&'d str>,
    pub items: Vec<Item<'d>>,
    /// How many more there are.
    pub omitted: usize,
}

pub(super) struct Item<'d> {
    pub target: &'d str,
    pub name: &'d KernelName,
    detail: Detail<'d>,
}

#[derive(Clone, Copy)]
enum Detail<'d> {
    None,
    Number(&'d FigureChange),
    /// Of a kind that has several numbers.
    NamedNumber(&'d FigureChange),
    Arguments(&'d ArgumentChange),
}

/// Those that occur, each with its worst so many kernels. The ones that fail the comparison come first.
pub(super) fn of(diff: &Diff, most: usize) -> impl Iterator<Item = Kind<'_>> {
    let mut kinds = KINDS.map(|(title, test)| (title, test, diff.failed_on.iter().any(|&it| test.meets(it))));
    kinds.sort_by_key(|(.., is_failure)| !is_failure);
    kinds.into_iter().filter_map(move |(title, test, is_failure)| {
        let mut items = Vec::from_iter(diff.targets.iter().flat_map(|target| test.items(target)));
        let targets = items.chunk_by(|one, other| one.target == other.target).map(|run| run[0].target).collect();
        let names = HashSet::<_>::from_iter(items.iter().map(|item| item.name.stored())).len() as u64;
        let omitted = items.len().saturating_sub(most);
        items.sort_by_key(|item| Reverse(item.weight()));
        items.truncate(most);
        items.shrink_to_fit();
        (names > 0).then_some(Kind { title, is_failure, names, targets, items, omitted })
    })
}

impl Test {
    fn meets(self, criterion: Criterion) -> bool {
        match self {
            Test::Lost => criterion == Criterion::LostKernels,
            Test::NewSpilling => criterion == Criterion::NewSpills,
            Test::Arguments { only_hidden: false } => criterion == Criterion::Arguments,
            Test::More(measure) => criterion.measures().contains(&measure),
            _ => false,
        }
    }

    fn items(self, of: &TargetDiff) -> Vec<Item<'_>> {
        let item = |name, detail| Item { target: &of.target, name, detail };
        let names = match self {
            Test::Lost => &of.kernels_lost,
            Test::New => &of.kernels_new,
            Test::NewSpilling => &of.kernels_new_spilling,
            _ => return of.kernels_changed.iter().filter_map(|it| Some(item(&it.name, self.detail(it)?))).collect(),
        };
        names.iter().map(|name| item(name, Detail::None)).collect()
    }

    fn detail(self, kernel: &KernelChange) -> Option<Detail<'_>> {
        let changes = |measures: &'static [Measure]| measures.iter().filter_map(|&measure| kernel.of(measure));
        match self {
            Test::More(measure) => kernel.of(measure).filter(|it| it.new > it.old).map(Detail::Number),
            Test::Less(measures @ [_]) => changes(measures).find(|it| it.new < it.old).map(Detail::Number),
            Test::Less(measures) => changes(measures).find(|it| it.new < it.old).map(Detail::NamedNumber),
            Test::Other(measures) => changes(measures).next().map(Detail::NamedNumber),
            Test::Arguments { only_hidden } => {
                kernel.args.as_ref().filter(|it| it.only_hidden == only_hidden).map(Detail::Arguments)
            }
            Test::Lost | Test::New | Test::NewSpilling => None,
        }
    }
}

impl Item<'_> {
    fn weight(&self) -> u64 {
        match self.detail {
            Detail::Number(change) | Detail::NamedNumber(change) => change.new.abs_diff(change.old),
            _ => 0,
        }
    }

    /// What has changed. It has no text from a file.
    pub fn change(&self) -> String {
        let numbers = |change: &FigureChange| format!("{} → {}", grouped(change.old), grouped(change.new));
        match self.detail {
            Detail::None => String::new(),
            Detail::Number(change) => numbers(change),
            Detail::NamedNumber(change) => format!("{} {}", change.figure.names().0, numbers(change)),
            Detail::Arguments(change) => arguments(change),
        }
    }
}

/// The first difference.
fn arguments(ArgumentChange { old, new, only_hidden }: &ArgumentChange) -> String {
    let [old, new] = [old, new].map(|all| Vec::from_iter(all.iter().filter(|it| *only_hidden || !it.is_hidden())));
    let place = |argument: &Argument| {
        let [size, offset] = [argument.size, argument.offset].map(|it| it.map_or("?".to_owned(), |it| it.to_string()));
        format!("{size} at {offset}")
    };
    match old.iter().zip(&new).zip(0..).find(|((old, new), _)| old != new) {
        Some(((old_one, new_one), index)) if old.len() == new.len() => match [place(old_one), place(new_one)] {
            [old, new] if old == new => format!("arg {index}: another kind"),
            [old, new] => format!("arg {index}: {old} → {new}"),
        },
        _ => format!("{} → {} args", old.len(), new.len()),
    }
}
