//! Finds the files that every other GPU of a set has, and one lacks.
//!
//! Without an index, nothing lists the files that a GPU should have. Healthy libraries ship more for some GPUs, and one
//! other GPU shows nothing; but a file that two or more others all have is meant to be there.

use std::collections::{BTreeMap, BTreeSet};

use super::gpu_name::for_any_gpu;
use crate::id::Device;
use crate::names;
use crate::spec::{Processor, SPIRV_PROCESSOR};

const FEWEST_OTHERS: usize = 2;

/// The names of the files of a set by processor, with `gfx*` for each GPU in them.
#[derive(Default)]
pub(super) struct Census(BTreeMap<String, BTreeSet<String>>);

impl Census {
    /// Takes the name of each file, and the processors that it has code for.
    pub fn of<'s>(files: impl Iterator<Item = (&'s str, &'s [String])>) -> Census {
        let mut census = Census::default();
        for (name, processors) in files {
            for processor in processors.iter().filter(|processor| *processor != SPIRV_PROCESSOR) {
                census.0.entry(processor.clone()).or_default().extend(spellings(name));
            }
        }
        // Generic code under names of its own is a fallback, of which a healthy set may have little.
        let native = census.0.iter().filter(|(processor, _)| !Processor::is_generic_name(processor));
        let native: BTreeSet<String> = native.flat_map(|(_, names)| names).cloned().collect();
        census.0.retain(|_, names| !names.is_disjoint(&native));
        census
    }

    /// The names that a device lacks, given those of the files that are there for it.
    pub fn missing<'n>(&self, device: &Device, present: impl Iterator<Item = &'n str>) -> Vec<&str> {
        let (own, others): (Vec<_>, Vec<_>) = self.0.iter().partition(|(processor, _)| device.runs_code_for(processor));
        if own.is_empty() || others.len() < FEWEST_OTHERS {
            return Vec::new();
        }
        let present: BTreeSet<String> = present.flat_map(spellings).collect();
        let is_missing =
            |name: &&String| !present.contains(*name) && others.iter().all(|(_, names)| names.contains(*name));
        let mut missing = Vec::from_iter(others[0].1.iter().filter(is_missing).map(String::as_str));
        // Where the exact name is known, that without its hash says no more.
        let implied = missing.iter().map(|name| (names::stable(name), name)).filter(|(stable, name)| stable != *name);
        let implied: BTreeSet<String> = implied.map(|(stable, _)| stable).collect();
        missing.retain(|name| !implied.contains(*name));
        missing
    }
}

/// A file's name for any GPU, and the same without hashes, since those may differ from GPU to GPU.
fn spellings(name: &str) -> [String; 2] {
    let general = for_any_gpu(name);
    [names::stable(&general), general]
}
