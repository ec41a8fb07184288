//! One flat table of the kernels of a release.

use std::cmp::Ordering;
use std::collections::HashSet;
use std::hash::Hash;
use std::io;
use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Serialize, Serializer};

use super::kernel_name::Search;
use super::{Column, Figures, KernelName, Measure, Origin, Problem, Release, Selection};
use crate::inspect::Options;
use crate::outcome::{Argument, Descriptor, Kernel, Registers, SCHEMA};
use crate::spec::Processor;

/// Which kernels to list, in which order, and what they must keep to. By default all, in the order of their files.
#[derive(Clone, Debug, Default)]
pub struct Query {
    selection: Selection,
    filters: Vec<Vec<Measure>>,
    limits: Vec<Limit>,
    order: Vec<Column>,
    is_reversed: bool,
    top: Option<usize>,
    has_details: bool,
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

/// What `kernels` prints.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct KernelTable {
    /// The format version: 1.
    pub schema: u32,
    /// Whether there is no problem and no limit is broken. With limits, the selection must also have found kernels.
    pub passed: bool,
    /// How many kernels are selected and pass the filters. A kernel counts once in each object that has it.
    pub matched: u64,
    /// How many distinct names those have.
    pub names: u64,
    /// How many of those kernels break a limit; null without limits.
    pub over_limit: Option<u64>,
    /// How many of those kernels do not state a number that is limited. They break no limit by that.
    pub unstated: u64,
    /// What the selection asks for in vain.
    pub unmatched: Vec<String>,
    /// The files that could not be read whole.
    pub problems: Vec<Problem>,
    /// The rows.
    pub kernels: Vec<KernelRow>,
}

/// One kernel of one object.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct KernelRow {
    /// Its object.
    #[serde(flatten)]
    pub origin: Arc<Origin>,
    /// Its name as stored.
    pub name: KernelName,
    /// Its name as its source has it.
    #[serde(serialize_with = "demangled")]
    demangled: KernelName,
    /// Its numbers.
    #[serde(flatten)]
    pub figures: Arc<Figures>,
    /// The size in bytes of the symbol of its code, without the functions that it calls; null if there is none.
    pub code_size: Option<u64>,
    /// The fields that are absent unless asked for.
    #[serde(flatten)]
    pub launch: Option<Box<Launch>>,
    /// The fields whose limits it breaks; absent if there is none.
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    #[schemars(with = "Vec<String>", default)]
    pub breaks: Box<[Measure]>,
}

/// What launching a kernel takes, as in an outcome.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Launch {
    /// `.symbol`, which names the descriptor.
    pub symbol: Option<Arc<str>>,
    /// `.args`, hidden arguments included.
    pub args: Option<Arc<[Argument]>>,
    /// Null if there is none, as in v2.
    pub descriptor: Option<Descriptor>,
    /// What the descriptor allocates.
    pub allocated_registers: Option<Registers>,
}

fn demangled<S: Serializer>(name: &KernelName, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(name.demangled())
}

impl KernelRow {
    /// The value in a numeric column, if it is stated. A dynamic stack counts as 1.
    pub fn measure(&self, measure: Measure) -> Option<u64> {
        measure.of(&self.figures, self.code_size)
    }
}

impl Release<'_> {
    /// Lists kernels. Damage is no error: it is in the table, beside the kernels that could be read.
    ///
    /// # Errors
    ///
    /// If `progress` breaks.
    pub fn kernels(self, query: &Query) -> io::Result<KernelTable> {
        let (mut search, mut rows) = (Search::new(&query.selection.kernels), Rows::default());
        let mut contents = self.read(&query.selection, Options::default().details(true), &mut |_, kernels| {
            let row = |kernel: Kernel| Some(rows.make(search.candidate(&kernel.name)?, kernel, query.has_details));
            Ok(Box::from_iter(kernels.into_iter().filter_map(row)))
        })?;
        let mut unmatched = std::mem::take(&mut contents.unmatched);
        let wanted = search.conclude(contents.taken().flatten().map(|row| &row.name), &mut unmatched);
        if unmatched.is_empty() && contents.taken().all(|rows| rows.is_empty()) {
            unmatched.push("the selected code lists no kernels".to_owned());
        }

        let mut kernels = Vec::new();
        for (file, objects) in contents.files {
            for held in objects {
                let origin = Arc::new(held.origin(&file));
                let rows = held.taken.into_iter().flatten().filter(|row| wanted.has(&row.name) && query.admits(row));
                kernels.extend(rows.map(|row| KernelRow { origin: origin.clone(), ..row }));
            }
        }
        let matched = kernels.len() as u64;
        let names = HashSet::<_>::from_iter(kernels.iter().map(|row| row.name.stored())).len() as u64;
        let unstated = kernels.iter().filter(|row| query.limits.iter().any(|it| it.is_kept_by(row).is_none())).count();
        let over_limit = query.judge(&mut kernels);
        query.arrange(&mut kernels);
        let passed = contents.problems.is_empty() && over_limit.is_none_or(|over| over == 0 && unmatched.is_empty());
        let (problems, unstated) = (contents.problems, unstated as u64);
        Ok(KernelTable { schema: SCHEMA, passed, matched, names, over_limit, unstated, unmatched, problems, kernels })
    }
}

impl Query {
    fn admits(&self, row: &KernelRow) -> bool {
        self.filters.iter().all(|any_of| any_of.iter().any(|&measure| amount(row, measure) > Some(0)))
    }

    /// If there are limits, keeps the rows that break one, and counts them.
    fn judge(&self, rows: &mut Vec<KernelRow>) -> Option<u64> {
        self.limits.first()?;
        rows.retain_mut(|row| {
            let broken = self.limits.iter().filter(|limit| limit.is_kept_by(row) == Some(false));
            row.breaks = broken.map(|(Limit::AtMost(measure, _) | Limit::AtLeast(measure, _))| *measure).collect();
            !row.breaks.is_empty()
        });
        Some(rows.len() as u64)
    }

    fn arrange(&self, rows: &mut Vec<KernelRow>) {
        if self.order.is_empty() && self.is_reversed {
            rows.reverse();
        }
        rows.sort_by(|one, other| {
            let mut orders = self.order.iter().map(|&column| self.compare(column, one, other));
            orders.find(|order| order.is_ne()).unwrap_or(Ordering::Equal)
        });
        rows.truncate(self.top.unwrap_or(usize::MAX));
    }

    fn compare(&self, column: Column, one: &KernelRow, other: &KernelRow) -> Ordering {
        let (here, there) = (&one.origin, &other.origin);
        let rank = |origin: &Origin| Processor::rank(origin.target.as_deref().unwrap_or_default());
        let order = match column {
            Column::File => (&here.path, &here.member, &here.key).cmp(&(&there.path, &there.member, &there.key)),
            Column::Bundle => here.bundle.cmp(&there.bundle),
            Column::Target if here.target == there.target => Ordering::Equal,
            Column::Target => (rank(here), &here.target).cmp(&(rank(there), &there.target)),
            Column::Name => one.name.demangled().cmp(other.name.demangled()),
            Column::Measure(measure) => match (one.measure(measure), other.measure(measure)) {
                (Some(one), Some(other)) => other.cmp(&one),
                (one, other) => return one.is_none().cmp(&other.is_none()),
            },
        };
        if self.is_reversed { order.reverse() } else { order }
    }
}

impl Limit {
    /// Nothing, if the kernel does not state the number.
    fn is_kept_by(self, row: &KernelRow) -> Option<bool> {
        match self {
            Limit::AtMost(measure, most) => amount(row, measure).map(|amount| amount <= most),
            Limit::AtLeast(measure, least) => amount(row, measure).map(|amount| amount >= least),
        }
    }
}

/// How much of something a kernel may take. With a dynamic stack, the stated scratch is only a lower bound.
fn amount(row: &KernelRow, measure: Measure) -> Option<u64> {
    if measure == Measure::SCRATCH && row.figures.uses_dynamic_stack == Some(true) {
        return Some(u64::MAX);
    }
    measure.implied_by(&row.figures, row.code_size)
}

/// Makes rows that share what they have in common, which is nearly everything.
#[derive(Default)]
struct Rows {
    /// Stands in until the file is known to be part of the release.
    nowhere: Arc<Origin>,
    figures: HashSet<Arc<Figures>>,
    symbols: HashSet<Arc<str>>,
    layouts: HashSet<Arc<[Argument]>>,
}

impl Rows {
    fn make(&mut self, name: KernelName, kernel: Kernel, has_details: bool) -> KernelRow {
        let figures = shared(&mut self.figures, Figures::of(&kernel).into());
        let details = kernel.details.unwrap_or_default();
        let code_size = details.code_size;
        let launch = has_details.then(|| Launch {
            symbol: kernel.symbol.map(|symbol| shared(&mut self.symbols, symbol.into())),
            args: details.args.map(|args| shared(&mut self.layouts, args.into())),
            descriptor: details.descriptor,
            allocated_registers: details.allocated_registers,
        });
        let (origin, demangled, launch) = (self.nowhere.clone(), name.clone(), launch.map(Box::new));
        KernelRow { origin, name, demangled, figures, code_size, launch, breaks: Box::default() }
    }
}

fn shared<T: Eq + Hash + ?Sized>(known: &mut HashSet<Arc<T>>, value: Arc<T>) -> Arc<T> {
    known.get(&value).cloned().unwrap_or_else(|| {
        known.insert(value.clone());
        value
    })
}
