//! Tells whether a set has lost most of its files for one GPU, as when packaging has dropped them.
//!
//! Nothing lists the files that a GPU should have, and healthy libraries ship uneven numbers. So the names of the files
//! are counted for each processor, and one is held against the names that all the others have in common.

use std::collections::{BTreeMap, BTreeSet};

use super::gpu_name::for_any_gpu;
use super::names;
use super::shipped::Content;
use crate::spec::SPIRV_PROCESSOR;

/// With fewer files in common, the other GPUs do not show what one should have.
const FEWEST_COMMON_FILES: usize = 4;
/// A GPU falls short if several others have over so many times its files in common.
const RATIO_TO_SEVERAL: usize = 2;
/// One other GPU shows less: a healthy library can have three times the files for one that it has for another.
const RATIO_TO_ONE: usize = 8;

/// How many files have each name, with placeholders for GPUs, hashes and versions.
type NameCounts = BTreeMap<String, usize>;

/// The names of the files of a set, by processor.
pub(super) struct Census(BTreeMap<String, NameCounts>);

/// What one GPU lacks of the files that the others have.
pub(super) struct Shortfall {
    pub missing_names: Vec<String>,
    /// How many files the other GPUs have in common.
    pub common_files: usize,
}

impl Census {
    /// Takes the name and the content of each file of a set.
    pub fn of<'s>(files: impl Iterator<Item = (&'s str, &'s Content)>) -> Census {
        let mut names_by_processor: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
        for (name, content) in files {
            for processor in &content.processors {
                if !is_fallback(processor) {
                    names_by_processor.entry(processor).or_default().push(name);
                }
            }
        }
        let mut counts = BTreeMap::new();
        for (processor, names) in names_by_processor {
            counts.insert(processor.to_owned(), count_names(names));
        }
        Census(counts)
    }

    /// What a processor lacks, if the files that load on it are far fewer than all the other processors have.
    pub fn shortfall<'n>(&self, processor: &str, loading: impl IntoIterator<Item = &'n str>) -> Option<Shortfall> {
        let others = Vec::from_iter(self.0.iter().filter(|(other, _)| *other != processor).map(|(_, names)| names));
        let common = common_names(&others);
        let own = count_names(loading);
        // Only the totals are compared, so files of its own under other names make up for those that it lacks.
        let common_files: usize = common.values().sum();
        let own_files: usize = own.values().sum();
        let ratio = if others.len() > 1 { RATIO_TO_SEVERAL } else { RATIO_TO_ONE };
        if common_files < FEWEST_COMMON_FILES || own_files * ratio >= common_files {
            return None;
        }
        let mut missing_names = Vec::new();
        for (name, count) in common {
            if count_of(&own, &name) < count {
                missing_names.push(name);
            }
        }
        Some(Shortfall { missing_names, common_files })
    }
}

/// Generic code and SPIR-V are fallbacks, of which a healthy set may have little.
fn is_fallback(processor: &str) -> bool {
    // The name decides, since the table may not have this generic processor yet.
    processor == SPIRV_PROCESSOR || processor.ends_with("-generic")
}

fn count_names<'n>(names: impl IntoIterator<Item = &'n str>) -> NameCounts {
    // The variants of one file for several feature settings count once.
    let files: BTreeSet<String> = names.into_iter().map(for_any_gpu).collect();
    let mut counts = NameCounts::new();
    for name in files {
        *counts.entry(names::stable(&name)).or_default() += 1;
    }
    counts
}

/// The lowest count of each name.
fn common_names(processors: &[&NameCounts]) -> NameCounts {
    let Some((&first, rest)) = processors.split_first() else { return NameCounts::new() };
    let mut common = first.clone();
    for (name, lowest) in &mut common {
        for counts in rest {
            *lowest = count_of(counts, name).min(*lowest);
        }
    }
    common
}

fn count_of(counts: &NameCounts, name: &str) -> usize {
    counts.get(name).copied().unwrap_or(0)
}
