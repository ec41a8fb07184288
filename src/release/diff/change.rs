//! How the kernels of one name differ between two builds.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use super::code::{Instance, Side};
use super::{ArgumentChange, FigureChange, KernelChange};
use crate::release::{KernelName, Measure};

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

/// Nothing tells which copy of a kernel became which. So the largest are compared, and then by rank those that differ.
fn figure_change(sides: &[Side; 2], kernels: [&[Instance]; 2], measure: Measure) -> Option<FigureChange> {
    let [old, new] = [0, 1].map(|which| {
        let mut values = Vec::from_iter(kernels[which].iter().filter_map(|it| sides[which].measure(it, measure)));
        values.sort_unstable_by_key(|&value| Reverse(value));
        values
    });
    let largest = old.first().copied().zip(new.first().copied());
    let compared = largest.into_iter().chain(without(&old, &new).zip(without(&new, &old)));
    let (old, new) =
        compared.filter(|(old, new)| old != new).max_by_key(|&(old, new)| (new > old, new.abs_diff(old)))?;
    Some(FigureChange { figure: measure, old, new })
}

/// The values that are left when each of `others` has cancelled one that equals it. Both have their largest first.
fn without<'v>(values: &'v [u64], others: &'v [u64]) -> impl Iterator<Item = u64> + 'v {
    let mut others = others.iter().copied().peekable();
    values.iter().copied().filter(move |&value| {
        while others.next_if(|&other| other > value).is_some() {}
        others.next_if_eq(&value).is_none()
    })
}

/// A layout that only one side has, beside one of the other side.
fn argument_change(sides: &[Side; 2], kernels: [&[Instance]; 2]) -> Option<ArgumentChange> {
    let differing = |only_hidden: bool| {
        let [old, new] = [0, 1].map(|which| {
            let layouts = kernels[which].iter().map(|kernel| sides[which].layout(kernel));
            BTreeMap::from_iter(layouts.map(|it| (if only_hidden { it.id } else { it.explicit_id }, it.arguments)))
        });
        let lost = old.iter().find(|(id, _)| !new.contains_key(id));
        let gained = new.iter().find(|(id, _)| !old.contains_key(id));
        lost.or(gained)?;
        let (old, new) = (lost.or(old.first_key_value())?.1, gained.or(new.first_key_value())?.1);
        Some(ArgumentChange { old: Arc::clone(old), new: Arc::clone(new), only_hidden })
    };
    differing(false).or_else(|| differing(true))
}
