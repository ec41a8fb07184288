//! What ROCm's runtime would load from one bundle on one device.
//!
//! Each entry for the device's processor or family is tried, and the best that loads is taken. The result is a
//! [`Service`], which says how well the device is served and on which conditions, or the reason why nothing loads.

use std::collections::BTreeSet;

use indexmap::IndexSet;

use super::shipped::{AmdBundle, AmdEntry};
use super::verdict::{Answer, Coverage};
use crate::id::Device;
use crate::inspect::Loading;
use crate::spec::RocmRelease;

/// What the runtime can do, beyond what the device decides.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Runtime {
    pub release: Option<RocmRelease>,
    pub max_code_object_version: Option<u32>,
    /// Whether code that must be compiled at load time counts as missing.
    pub refuses_jit: bool,
}

/// How a device is served.
#[derive(Clone)]
pub(super) struct Service {
    pub coverage: Coverage,
    /// The settings that the code needs and the device leaves open, such as `xnack-`.
    pub feature_conditions: BTreeSet<String>,
    /// What the code needs of the runtime's release.
    pub runtime_conditions: BTreeSet<String>,
}

/// How a device is served, or why it is not.
pub(super) type LoadResult = Result<Service, String>;

impl Service {
    pub fn unconditional(coverage: Coverage) -> Service {
        Service { coverage, feature_conditions: BTreeSet::new(), runtime_conditions: BTreeSet::new() }
    }

    /// The best of several ways to serve a device. A setting stays a condition only if all of them need it.
    pub fn best<'s>(alternatives: impl Iterator<Item = &'s Service> + Clone) -> Option<Service> {
        let best = alternatives.clone().min_by_key(|service| (service.coverage, service.runtime_conditions.len()));
        let mut best = best?.clone();
        for other in alternatives {
            best.feature_conditions.retain(|setting| other.feature_conditions.contains(setting));
        }
        Some(best)
    }

    /// Adds code that must load as well: the worse coverage counts, and the conditions of both.
    pub fn require(&mut self, other: Service) {
        self.coverage = self.coverage.max(other.coverage);
        self.feature_conditions.extend(other.feature_conditions);
        self.runtime_conditions.extend(other.runtime_conditions);
    }

    pub fn into_answer(self, device: &Device) -> Answer {
        Answer {
            conditions: self.feature_conditions,
            runtime_conditions: self.runtime_conditions,
            ..Answer::new(device.to_string(), self.coverage)
        }
    }
}

/// An entry that has been tried on a device.
struct Attempt<'b> {
    entry: &'b AmdEntry,
    result: LoadResult,
}

impl Runtime {
    /// Tries one entry.
    pub fn load(&self, entry: &AmdEntry, device: &Device) -> LoadResult {
        let Loading { fit, is_jit, conditions } = entry.candidate.on(device, self.release)?;
        if let Some(version) = entry.code_object_version
            && let Some(newest) = self.max_code_object_version
            && version > newest
        {
            return Err(format!("it is code object v{version}, and the runtime takes up to v{newest}"));
        }
        if is_jit && self.refuses_jit {
            let format = if entry.is_spirv() { "SPIR-V" } else { "bitcode" };
            return Err(format!("it is {format}, and code that is compiled at load time does not count"));
        }
        let coverage = if is_jit {
            Coverage::Jit
        } else if fit.generic {
            Coverage::Generic
        } else {
            Coverage::Yes
        };
        Ok(Service {
            coverage,
            feature_conditions: fit.conditions.into_iter().collect(),
            runtime_conditions: conditions.into_iter().collect(),
        })
    }

    /// Tries each entry of a bundle that is for the device, and takes the best.
    pub fn choose(&self, bundle: &AmdBundle, device: &Device) -> LoadResult {
        let entries = bundle.entries.iter().filter(|entry| entry.is_for(device));
        let attempts = Vec::from_iter(entries.map(|entry| Attempt { entry, result: self.load(entry, device) }));
        let Some(mut best) = Service::best(attempts.iter().flat_map(|attempt| &attempt.result)) else {
            return closest_refusal(bundle, attempts, device);
        };
        if bundle.index.is_none() {
            // What a program loads itself are no alternatives: each object has kernels of its own, and must load.
            for Attempt { entry, result } in attempts {
                if entry.has_kernels && must_load(entry, device, best.coverage) {
                    best.runtime_conditions.extend(result?.runtime_conditions);
                }
            }
        }
        Ok(best)
    }
}

/// Why nothing loads. The reason of an entry that was shipped for this very device says most.
fn closest_refusal(bundle: &AmdBundle, mut attempts: Vec<Attempt>, device: &Device) -> LoadResult {
    if attempts.is_empty() {
        return Err(built_only_for(bundle.entries.iter().filter_map(|entry| entry.processor.as_deref())));
    }
    let closest = attempts.iter().position(|attempt| must_load(attempt.entry, device, Coverage::No));
    attempts.swap_remove(closest.unwrap_or(0)).result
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

/// The reason for a gap where all the code is for other processors.
pub(super) fn built_only_for<'p>(processors: impl Iterator<Item = &'p str>) -> String {
    let distinct: IndexSet<&str, foldhash::fast::RandomState> = processors.collect();
    if distinct.is_empty() {
        return "it has code for no GPU that the runtime would look up".to_owned();
    }
    format!("built only for {}", Vec::from_iter(distinct).join(", "))
}
