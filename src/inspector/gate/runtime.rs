//! What ROCm's runtime would load from one bundle on one device, whose features are all set.
//!
//! It picks the entry for the device's processor, else that for its family, else one to compile, and loads that alone.
//! The result is a [`Service`], which says how well the device is served, or the reason why nothing loads.

use std::collections::BTreeSet;

use super::gap::{Fault, Refusal};
use super::shipped::{AmdBundle, AmdEntry};
use super::verdict::Coverage;
use crate::id::Device;
use crate::inspect::Loading;
use crate::spec::RocmRelease;

/// What the runtime can do, beyond what the device decides.
#[derive(Clone, Copy, Debug)]
pub(super) struct Runtime {
    pub release: RocmRelease,
    pub max_code_object_version: Option<u32>,
    /// Whether code that must be compiled at load time counts as missing.
    pub refuses_jit: bool,
}

impl Default for Runtime {
    fn default() -> Runtime {
        Runtime { release: RocmRelease::NEWEST, max_code_object_version: None, refuses_jit: false }
    }
}

/// How a device is served.
#[derive(Clone)]
pub(super) struct Service {
    pub coverage: Coverage,
    /// What the code needs of a runtime, where the release does not tell.
    pub runtime_conditions: BTreeSet<String>,
}

/// How a device is served, or why it is not.
pub(super) type LoadResult = Result<Service, Refusal>;

impl Service {
    pub fn unconditional(coverage: Coverage) -> Service {
        Service { coverage, runtime_conditions: BTreeSet::new() }
    }

    /// Adds code that must load as well: the worse coverage counts, and the conditions of both.
    pub fn require(&mut self, other: Service) {
        self.coverage = self.coverage.max(other.coverage);
        self.runtime_conditions.extend(other.runtime_conditions);
    }
}

impl Runtime {
    /// Tries one entry.
    pub fn load(&self, entry: &AmdEntry, device: &Device) -> LoadResult {
        let unloadable = |reason: String| Refusal::new(Fault::Unloadable, reason);
        let Loading { is_jit, conditions, .. } = entry.candidate.on(device, Some(self.release)).map_err(|reason| {
            Refusal::new(
                if entry.candidate.fit(device).is_ok() { Fault::Unloadable } else { Fault::OtherSetting },
                reason,
            )
        })?;
        if let Some(version) = entry.code_object_version
            && let Some(newest) = self.max_code_object_version
            && version > newest
        {
            return Err(unloadable(format!("it is code object v{version}, and the runtime takes up to v{newest}")));
        }
        if is_jit && self.refuses_jit {
            let format = if entry.is_spirv() { "SPIR-V" } else { "bitcode" };
            let reason = format!("it is {format}, and code that is compiled at load time does not count");
            return Err(Refusal::new(Fault::Absent, reason));
        }
        let coverage = if is_jit { Coverage::Jit } else { entry.rank_on(device) };
        Ok(Service { coverage, runtime_conditions: conditions.into_iter().collect() })
    }

    /// Loads what the runtime, or the program itself, takes from a bundle.
    pub fn choose(&self, bundle: &AmdBundle, device: &Device) -> LoadResult {
        let entries = Vec::from_iter(bundle.entries.iter().filter(|entry| entry.is_for(device)));
        let chosen = match bundle.index {
            Some(_) => self.load_by_id(&entries, device),
            None => self.load_each(&entries, device),
        };
        chosen.unwrap_or_else(|| {
            // The reason of an entry that was shipped for this very device says most.
            let closest = entries.iter().find(|entry| must_load(entry, device, Coverage::No)).or(entries.first());
            match closest {
                Some(entry) => self.load(entry, device),
                None => Err(Refusal::built_only_for(bundle.entries.iter().filter_map(|it| it.processor.as_deref()))),
            }
        })
    }

    /// The runtime goes by the labels, and does not fall back from an entry that is broken.
    fn load_by_id(&self, entries: &[&AmdEntry], device: &Device) -> Option<LoadResult> {
        let found = entries.iter().filter(|entry| entry.candidate.is_found(device, self.release));
        Some(self.load(found.min_by_key(|entry| entry.rank_on(device))?, device))
    }

    /// What a program loads itself are no alternatives: each object has kernels of its own, and must load.
    fn load_each(&self, entries: &[&AmdEntry], device: &Device) -> Option<LoadResult> {
        let results = Vec::from_iter(entries.iter().map(|entry| self.load(entry, device)));
        let mut best = results.iter().flatten().min_by_key(|service| service.coverage)?.clone();
        for (entry, result) in entries.iter().zip(results) {
            match result {
                _ if !entry.has_kernels || !must_load(entry, device, best.coverage) => {}
                Ok(service) => best.runtime_conditions.extend(service.runtime_conditions),
                refused => return Some(refused),
            }
        }
        Some(Ok(best))
    }
}

impl AmdEntry {
    /// How well its label says that it serves a device which it [is for](AmdEntry::is_for).
    fn rank_on(&self, device: &Device) -> Coverage {
        match self.processor.as_deref() {
            _ if self.is_spirv() => Coverage::Jit,
            Some(processor) if processor != device.processor() => Coverage::Generic,
            _ => Coverage::Yes,
        }
    }
}

/// Whether an entry is shipped to run on the device, so that it is a fault if it does not load.
///
/// `others` is how well the code beside it serves the device.
pub(super) fn must_load(entry: &AmdEntry, device: &Device, others: Coverage) -> bool {
    // SPIR-V is a fallback for any GPU, and nobody means to load unlinked code or a debug copy.
    if entry.is_spirv() || entry.candidate.is_by_product {
        return false;
    }
    match entry.candidate.fit(device) {
        // Generic code is a fallback too, which is not needed beside code for the device's own processor.
        Ok(fit) => !fit.generic || others != Coverage::Yes,
        Err(_) => false,
    }
}
