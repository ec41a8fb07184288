//! How the runtime chooses from one bundle.

use std::collections::BTreeSet;

use super::Coverage;
use super::survey::{Offer, Unit, distinct};
use crate::id::Device;
use crate::inspect::Loading;
use crate::spec::RocmRelease;

/// What the runtime can do, beyond what the device decides.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Runtime {
    pub release: Option<RocmRelease>,
    pub newest_version: Option<u32>,
    pub refuses_jit: bool,
}

/// How a device is served.
#[derive(Clone)]
pub(super) struct Service {
    pub coverage: Coverage,
    /// The settings that the code needs and the device leaves open.
    pub settings: BTreeSet<String>,
    /// What the code needs of the runtime's release.
    pub releases: BTreeSet<String>,
}

/// How a device is served, or why it is not.
pub(super) type Served = Result<Service, String>;

impl Service {
    /// Of alternatives: the best, with the settings that all of them need.
    pub fn best<'s>(alternatives: impl Iterator<Item = &'s Service> + Clone) -> Option<Service> {
        let mut best = alternatives.clone().min_by_key(|it| (it.coverage, it.releases.len()))?.clone();
        best.settings.retain(|setting| alternatives.clone().all(|other| other.settings.contains(setting)));
        Some(best)
    }
}

impl Runtime {
    pub fn load(&self, offer: &Offer, device: &Device) -> Served {
        let Loading { fit, is_jit, conditions } = offer.candidate.on(device, self.release)?;
        if let Some((version, newest)) = offer.version.zip(self.newest_version).filter(|(it, newest)| it > newest) {
            return Err(format!("it is code object v{version}, and the runtime takes up to v{newest}"));
        }
        let coverage = match (is_jit, fit.generic) {
            (true, _) if self.refuses_jit => {
                return Err(format!(
                    "it is {}, and --no-jit is given",
                    if offer.is_spirv() { "SPIR-V" } else { "bitcode" }
                ));
            }
            (true, _) => Coverage::Jit,
            (false, true) => Coverage::Generic,
            (false, false) => Coverage::Yes,
        };
        Ok(Service {
            coverage,
            settings: fit.conditions.into_iter().collect(),
            releases: conditions.into_iter().collect(),
        })
    }

    pub fn choose(&self, unit: &Unit, device: &Device) -> Served {
        let near = Vec::from_iter(unit.offers.iter().filter(|offer| is_near(offer, device)));
        let results = Vec::from_iter(near.iter().map(|offer| self.load(offer, device)));
        let Some(mut best) = Service::best(results.iter().flatten()) else {
            // The reason to give is that of the code which comes closest.
            let closest = near.iter().zip(results).min_by_key(|(offer, _)| !is_meant(offer, device, Coverage::Generic));
            let processors = unit.offers.iter().filter_map(|offer| offer.processor.as_deref());
            return closest.map_or_else(|| Err(built_only_for(processors)), |(_, refusal)| refusal);
        };
        if unit.bundle.is_none() {
            // These are no alternatives: each has kernels of its own.
            let needed =
                near.iter().zip(results).filter(|(it, _)| it.has_kernels && is_meant(it, device, best.coverage));
            for (_, result) in Vec::from_iter(needed) {
                best.releases.extend(result?.releases);
            }
        }
        Ok(best)
    }
}

/// Whether it is for the device's processor or family, or for any, whatever its features.
fn is_near(offer: &Offer, device: &Device) -> bool {
    offer.is_spirv() || offer.processor.as_ref().is_none_or(|processor| device.runs_code_for(processor))
}

/// Whether it is shipped to run on the device, which the rest serves as well as `coverage`. Generic code is a fallback.
pub(super) fn is_meant(offer: &Offer, device: &Device, coverage: Coverage) -> bool {
    let fit = offer.candidate.fit(device).ok().filter(|_| !offer.is_spirv() && !offer.candidate.is_by_product);
    fit.is_some_and(|fit| !fit.generic || coverage > Coverage::Yes)
}

pub(super) fn built_only_for<'p>(processors: impl Iterator<Item = &'p str>) -> String {
    match distinct(processors).as_slice() {
        [] => "it has code for no GPU that the runtime would look up".to_owned(),
        names => format!("built only for {}", names.join(", ")),
    }
}

/// Whether anything in it is for the device's processor or family, so that its refusal says more than whom it is for.
pub(super) fn comes_near<'o>(mut offers: impl Iterator<Item = &'o Offer>, device: &Device) -> bool {
    offers.any(|offer| is_near(offer, device))
}
