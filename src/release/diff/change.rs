//! How the kernels of one name differ between two builds.

use std::cmp::Reverse;
use std::sync::Arc;

use indexmap::IndexMap;

use super::code::{Instance, Side};
use super::{ArgumentChange, FigureChange, KernelChange};
use crate::outcome::Argument;
use crate::release::{KernelName, Measure};

/// What the kinds of the arguments that the runtime fills in start with. v2 capitalises it.
const HIDDEN: &str = "hidden";

/// Neither list of `kernels` is empty.
pub(super) fn between(sides: &[Side; 2], name: &KernelName, kernels: [&[Instance]; 2]) -> Option<KernelChange> {
    let figures = Vec::from_iter(Measure::all().filter_map(|measure| figure_change(sides, kernels, measure)));
    let args = argument_change(sides, kernels);
    (!figures.is_empty() || args.is_some()).then(|| KernelChange {
        name: name.clone(),
        file: sides[1].file_names[kernels[1][0].file].clone(),
        new_target: None,
        figures,
        args,
    })
}

/// Nothing tells which copy of a kernel became which. So equally many are compared by rank, and else the largest are.
fn figure_change(sides: &[Side; 2], kernels: [&[Instance]; 2], measure: Measure) -> Option<FigureChange> {
    let [old, new] = [0, 1].map(|which| {
        let mut values = Vec::from_iter(kernels[which].iter().filter_map(|it| sides[which].measure(it, measure)));
        values.sort_unstable_by_key(|&value| Reverse(value));
        values
    });
    let compared = if old.len() == new.len() { old.len() } else { 1 };
    let changed = old.into_iter().zip(new).take(compared).filter(|(old, new)| old != new);
    let (old, new) = changed.max_by_key(|&(old, new)| (new > old, new.abs_diff(old)))?;
    Some(FigureChange { figure: measure, old, new })
}

/// A layout that only one side has, beside one of the other side.
fn argument_change(sides: &[Side; 2], kernels: [&[Instance]; 2]) -> Option<ArgumentChange> {
    let layouts = [0, 1].map(|which| Vec::from_iter(kernels[which].iter().map(|it| sides[which].arguments(it))));
    if layouts[0] == layouts[1] {
        return None;
    }
    let differing = |with_hidden: bool| {
        let [old, new] = layouts
            .each_ref()
            .map(|all| IndexMap::<_, _>::from_iter(all.iter().map(|&layout| (essence(layout, with_hidden), layout))));
        let lost = old.iter().find(|(key, _)| !new.contains_key(*key)).map(|(_, layout)| *layout);
        let gained = new.iter().find(|(key, _)| !old.contains_key(*key)).map(|(_, layout)| *layout);
        lost.or(gained)?;
        let [old, new] = [lost.unwrap_or(layouts[0][0]), gained.unwrap_or(layouts[1][0])].map(Arc::clone);
        Some(ArgumentChange { old, new, only_hidden: with_hidden })
    };
    differing(false).or_else(|| differing(true))
}

fn essence(layout: &[Argument], with_hidden: bool) -> Vec<&Argument> {
    layout.iter().filter(|argument| with_hidden || !is_hidden(argument)).collect()
}

pub(crate) fn is_hidden(argument: &Argument) -> bool {
    let start = argument.value_kind.as_ref().and_then(|kind| kind.get(..HIDDEN.len()));
    start.is_some_and(|start| start.eq_ignore_ascii_case(HIDDEN))
}
