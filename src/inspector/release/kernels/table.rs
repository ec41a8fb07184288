//! The table of kernels, and how its rows are made.

use std::hash::Hash;
use std::sync::Arc;

use foldhash::HashSet;
use serde::{Serialize, Serializer};

use super::allocation;
use crate::outcome::{Argument, Descriptor, Directives, Kernel, Object, Registers};
use crate::release::{Figures, KernelName, Measure, Origin, Problem};

/// What `kernels` prints.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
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
    /// How many of those kernels do not state a number that is limited, and so break that limit.
    pub unstated: u64,
    /// What the selection asks for in vain.
    pub unmatched: Vec<String>,
    /// The files that could not be read whole.
    pub problems: Vec<Problem>,
    /// The rows.
    pub kernels: Vec<KernelRow>,
}

/// One kernel of one object.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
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
    /// The fields that the metadata omits or understates, each with what the descriptor gives; absent if there is none.
    #[serde(serialize_with = "as_map", skip_serializing_if = "<[_]>::is_empty")]
    #[cfg_attr(test, schemars(with = "std::collections::BTreeMap<String, u64>", default))]
    understated: Arc<[(Measure, u64)]>,
    /// The fields that are absent unless asked for.
    #[serde(flatten)]
    pub launch: Option<Box<Launch>>,
    /// The fields whose limits it breaks; absent if there is none.
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    #[cfg_attr(test, schemars(with = "Vec<String>", default))]
    pub breaks: Box<[Measure]>,
}

/// What launching a kernel takes, as in an outcome.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Launch {
    /// `.symbol`, which names the descriptor.
    pub symbol: Option<Arc<str>>,
    /// `.args`, hidden arguments included.
    pub args: Option<Arc<[Argument]>>,
    /// Null if there is none, as in v2.
    pub descriptor: Option<Descriptor>,
    /// The descriptor, decoded.
    pub directives: Option<Arc<Directives>>,
    /// What the descriptor allocates.
    pub allocated_registers: Option<Registers>,
}

fn demangled<S: Serializer>(name: &KernelName, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(name.demangled())
}

fn as_map<S: Serializer>(pairs: &[(Measure, u64)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(pairs.iter().copied())
}

impl KernelRow {
    /// The descriptor's value, if the metadata omits or understates it. Limits go by that.
    pub fn allocated(&self, measure: Measure) -> Option<u64> {
        self.understated.iter().find(|(understated, _)| *understated == measure).map(|&(_, value)| value)
    }

    /// The value in a numeric column, if it is stated. A dynamic stack counts as 1.
    pub fn measure(&self, measure: Measure) -> Option<u64> {
        measure.stated(&self.figures, self.code_size)
    }
}

/// Makes rows that share equal values. A release can have a million kernels, and few distinct sets of figures.
#[derive(Default)]
pub(super) struct RowBuilder {
    /// Whether a row gets its [`Launch`].
    has_details: bool,
    /// Stands in until the file is known to be part of the release.
    unknown_origin: Arc<Origin>,
    figures: HashSet<Arc<Figures>>,
    understated: HashSet<Arc<[(Measure, u64)]>>,
    symbols: HashSet<Arc<str>>,
    layouts: HashSet<Arc<[Argument]>>,
    directives: HashSet<Arc<Directives>>,
}

impl RowBuilder {
    pub fn new(has_details: bool) -> RowBuilder {
        RowBuilder { has_details, ..RowBuilder::default() }
    }

    /// A row that lacks only its origin and the limits that it breaks.
    pub fn row(&mut self, name: KernelName, kernel: Kernel, object: &Object) -> KernelRow {
        let figures = intern(&mut self.figures, Figures::of(&kernel).into());
        let understated = intern(&mut self.understated, allocation::understated(&kernel, &figures, object).into());
        let details = kernel.details.unwrap_or_default();
        let mut launch = None;
        if self.has_details {
            launch = Some(Box::new(Launch {
                symbol: kernel.symbol.map(|symbol| intern(&mut self.symbols, symbol.into())),
                args: details.args.map(|args| intern(&mut self.layouts, args.into())),
                descriptor: details.descriptor,
                directives: details.directives.map(|directives| intern(&mut self.directives, directives.into())),
                allocated_registers: details.allocated_registers,
            }));
        }
        KernelRow {
            origin: self.unknown_origin.clone(),
            demangled: name.clone(),
            name,
            figures,
            code_size: details.code_size,
            understated,
            launch,
            breaks: Box::default(),
        }
    }
}

/// The copy of a value that is already known, or else the value itself, which is known from then on.
fn intern<T: Eq + Hash + ?Sized>(known: &mut HashSet<Arc<T>>, value: Arc<T>) -> Arc<T> {
    if let Some(shared) = known.get(&value) {
        return shared.clone();
    }
    known.insert(value.clone());
    value
}
