//! What a user asks of the table of kernels, and how that filters, limits and orders its rows.

use std::cmp::Ordering;

use super::table::KernelRow;
use crate::release::{Column, Measure, Origin, Selection};
use crate::spec::Processor;

/// Which kernels to list, in which order, and what they must keep to. By default all, in the order of their files.
#[derive(Clone, Debug, Default)]
pub struct Query {
    pub(super) selection: Selection,
    /// A row must have one measure of each list above 0.
    filters: Vec<Vec<Measure>>,
    limits: Vec<Limit>,
    order: Vec<Column>,
    is_reversed: bool,
    top: Option<usize>,
    pub(super) has_details: bool,
}

#[derive(Clone, Copy, Debug)]
enum Limit {
    AtMost(Measure, u64),
    AtLeast(Measure, u64),
}

impl Query {
    /// Replaces the selection.
    pub fn select(self, selection: Selection) -> Query {
        Query { selection, ..self }
    }

    /// Keeps only the kernels for which one of these is above 0.
    pub fn having(mut self, any_of: impl IntoIterator<Item = Measure>) -> Query {
        self.filters.push(any_of.into_iter().collect());
        self
    }

    /// Adds a limit. With limits, only the kernels that break one are listed. A dynamic stack breaks any on scratch.
    pub fn at_most(mut self, measure: Measure, most: u64) -> Query {
        self.limits.push(Limit::AtMost(measure, most));
        self
    }

    /// Adds a lower limit, as on the code size of a kernel that must be no stub.
    pub fn at_least(mut self, measure: Measure, least: u64) -> Query {
        self.limits.push(Limit::AtLeast(measure, least));
        self
    }

    /// Adds a column to sort by. A measure has its largest first, and kernels that lack it last.
    pub fn sort(mut self, column: Column) -> Query {
        self.order.push(column);
        self
    }

    /// Whether to turn the order around.
    pub fn reverse(self, is_reversed: bool) -> Query {
        Query { is_reversed, ..self }
    }

    /// Lists only the first so many. Limits still hold for all.
    pub fn top(self, top: Option<usize>) -> Query {
        Query { top, ..self }
    }

    /// Whether to give each kernel's arguments and descriptor.
    pub fn details(self, has_details: bool) -> Query {
        Query { has_details, ..self }
    }
}

impl Query {
    pub(super) fn passes_filters(&self, row: &KernelRow) -> bool {
        self.filters.iter().all(|any_of| any_of.iter().any(|&measure| upper_bound(row, measure) > Some(0)))
    }

    pub(super) fn has_limits(&self) -> bool {
        !self.limits.is_empty()
    }

    /// Whether a kernel does not state some number that is limited.
    pub(super) fn lacks_limited_number(&self, row: &KernelRow) -> bool {
        self.limits.iter().any(|limit| limited_value(row, limit.measure()).is_none())
    }

    /// The measure of each limit that a kernel breaks.
    pub(super) fn broken_limits(&self, row: &KernelRow) -> Box<[Measure]> {
        self.limits.iter().filter(|limit| limit.is_broken_by(row)).map(Limit::measure).collect()
    }

    /// Sorts the rows, and keeps the first so many.
    pub(super) fn arrange(&self, rows: &mut Vec<KernelRow>) {
        if !self.order.is_empty() {
            rows.sort_by(|one, other| self.compare(one, other));
        } else if self.is_reversed {
            rows.reverse();
        }
        if let Some(top) = self.top {
            rows.truncate(top);
        }
    }

    fn compare(&self, one: &KernelRow, other: &KernelRow) -> Ordering {
        for &column in &self.order {
            let order = self.compare_by(column, one, other);
            if order.is_ne() {
                return order;
            }
        }
        Ordering::Equal
    }

    fn compare_by(&self, column: Column, one: &KernelRow, other: &KernelRow) -> Ordering {
        let (here, there) = (&one.origin, &other.origin);
        let order = match column {
            Column::File => (&here.path, &here.member, &here.key).cmp(&(&there.path, &there.member, &there.key)),
            Column::Bundle => here.bundle.cmp(&there.bundle),
            // This saves two searches of the processor table.
            Column::Target if here.target == there.target => Ordering::Equal,
            Column::Target => (rank(here), &here.target).cmp(&(rank(there), &there.target)),
            Column::Name => one.name.demangled().cmp(other.name.demangled()),
            Column::Measure(measure) => match (one.measure(measure), other.measure(measure)) {
                (Some(one), Some(other)) => other.cmp(&one),
                // A kernel that lacks the number comes last in either direction.
                (one, other) => return one.is_none().cmp(&other.is_none()),
            },
        };
        if self.is_reversed { order.reverse() } else { order }
    }
}

impl Limit {
    fn measure(&self) -> Measure {
        let (Limit::AtMost(measure, _) | Limit::AtLeast(measure, _)) = *self;
        measure
    }

    /// A kernel that does not state the number is not known to keep to it.
    fn is_broken_by(&self, row: &KernelRow) -> bool {
        let Some(value) = limited_value(row, self.measure()) else { return true };
        match *self {
            Limit::AtMost(_, most) => value > most,
            Limit::AtLeast(_, least) => value < least,
        }
    }
}

/// The place of an object's target in the processor table.
fn rank(origin: &Origin) -> usize {
    Processor::rank(origin.target.as_deref().unwrap_or_default())
}

/// How much of something a kernel may take. With a dynamic stack, the stated scratch is only a lower bound.
fn upper_bound(row: &KernelRow, measure: Measure) -> Option<u64> {
    if measure == Measure::SCRATCH && row.figures.uses_dynamic_stack == Some(true) {
        return Some(u64::MAX);
    }
    measure.stated_or_implied(&row.figures, row.code_size)
}

/// As [`upper_bound`], with the descriptor's word where that gives more.
fn limited_value(row: &KernelRow, measure: Measure) -> Option<u64> {
    let is_unbounded = measure == Measure::SCRATCH && row.allocated(Measure::DYNAMIC_STACK).is_some();
    upper_bound(row, measure).max(row.allocated(measure)).max(is_unbounded.then_some(u64::MAX))
}
