//! How the kernels of one name differ between two builds, in their numbers and in their arguments.
//!
//! Each side may have several, since a template's kernel is in each bundle that uses it. Nothing tells which copy became
//! which, so the two are compared as collections of values.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::iter;
use std::sync::Arc;

use super::absence::KernelMatch;
use super::builds::{Builds, IndexedBuild, Instance};
use super::report::{ArgumentChange, FigureChange, KernelChange};
use super::side::BySide;
use crate::outcome::Argument;
use crate::release::{KernelName, Measure};

/// Which arguments of a kernel are compared.
#[derive(Clone, Copy, PartialEq)]
enum Compared {
    /// Those that a caller passes.
    Explicit,
    /// Also the hidden ones, which the runtime fills in.
    All,
}

/// How the old kernels of a match differ from the new ones, if they do.
pub(super) fn between(builds: &Builds, name: &KernelName, matched: &KernelMatch) -> Option<KernelChange> {
    let kernels = BySide { old: matched.kernels, new: matched.found };
    let figures = Vec::from_iter(Measure::all().filter_map(|measure| figure_change(builds, kernels, measure)));
    let args = argument_change(builds, kernels, Compared::Explicit)
        .or_else(|| argument_change(builds, kernels, Compared::All));
    if figures.is_empty() && args.is_none() {
        return None;
    }
    Some(KernelChange {
        name: name.clone(),
        file: builds.new.file_names[kernels.new[0].file].clone(),
        new_target: if matched.found_target == matched.target { None } else { Some(matched.found_target.to_owned()) },
        figures,
        args,
    })
}

/// The worst change of one number. The largest values are compared, and then by rank those that only one side has.
fn figure_change(builds: &Builds, kernels: BySide<&[Instance]>, measure: Measure) -> Option<FigureChange> {
    let old = values_largest_first(&builds.old, kernels.old, measure);
    let new = values_largest_first(&builds.new, kernels.new, measure);
    let largest = (*old.first()?, *new.first()?);
    let by_rank = without(&old, &new).zip(without(&new, &old));
    let changes = iter::once(largest).chain(by_rank).filter(|(old, new)| old != new);
    // Any increase is worse than any decrease.
    let (old, new) = changes.max_by_key(|&(old, new)| (new > old, new.abs_diff(old)))?;
    Some(FigureChange { figure: measure, old, new })
}

fn values_largest_first(build: &IndexedBuild, kernels: &[Instance], measure: Measure) -> Vec<u64> {
    let mut values = Vec::from_iter(kernels.iter().filter_map(|kernel| build.measure(kernel, measure)));
    values.sort_unstable_by_key(|&value| Reverse(value));
    values
}

/// The values that are left when each of `others` has cancelled one that equals it. Both have their largest first.
fn without(values: &[u64], others: &[u64]) -> impl Iterator<Item = u64> {
    let mut others = others.iter().copied().peekable();
    values.iter().copied().filter(move |&value| {
        // The larger ones can cancel nothing from here on.
        while others.next_if(|&other| other > value).is_some() {}
        others.next_if_eq(&value).is_none()
    })
}

/// The argument lists of some kernels, by their IDs.
type Layouts<'s> = BTreeMap<usize, &'s Arc<[Argument]>>;

/// A layout that only one side has, beside one of the other side.
fn argument_change(builds: &Builds, kernels: BySide<&[Instance]>, compared: Compared) -> Option<ArgumentChange> {
    let old = layouts(&builds.old, kernels.old, compared);
    let new = layouts(&builds.new, kernels.new, compared);
    let (lost, gained) = (first_not_in(&old, &new), first_not_in(&new, &old));
    if lost.is_none() && gained.is_none() {
        return None;
    }
    Some(ArgumentChange {
        old: lost.or(old.values().next().copied())?.clone(),
        new: gained.or(new.values().next().copied())?.clone(),
        // All arguments are compared only when the explicit ones have been found equal.
        only_hidden: compared == Compared::All,
    })
}

fn layouts<'s>(build: &IndexedBuild<'s>, kernels: &[Instance], compared: Compared) -> Layouts<'s> {
    let mut layouts = Layouts::new();
    for kernel in kernels {
        let layout = build.layout(kernel);
        let id = match compared {
            Compared::Explicit => layout.explicit_id,
            Compared::All => layout.id,
        };
        layouts.insert(id, layout.arguments);
    }
    layouts
}

fn first_not_in<'s>(layouts: &Layouts<'s>, others: &Layouts) -> Option<&'s Arc<[Argument]>> {
    let (_, arguments) = layouts.iter().find(|(id, _)| !others.contains_key(id))?;
    Some(arguments)
}
