//! The runtime's question: does this object load on that device, and which one of a bundle is taken?

use std::collections::HashMap;

use super::code::Code;
use crate::id::{Device, EntryId, Fit};
use crate::outcome::{Kind, Load, Object, ObjectStatus, OffloadKind, Target, Verdict};
use crate::spec::{FIRST_GENERIC_VERSION, SPIRV_PROCESSOR};

/// What the runtime sees in an object.
#[derive(Clone, Debug)]
pub(crate) struct Candidate {
    bundle: Option<u64>,
    /// Why no device takes it.
    obstacle: Option<&'static str>,
    demands: Option<Target>,
    jit: bool,
    generic_version: u8,
}

impl Candidate {
    pub(super) fn new(object: &Object, id: Option<&EntryId>, code: &Code, demands: Option<Target>) -> Candidate {
        let jit = object.kind == Kind::Spirv && demands.as_ref().is_some_and(|it| it.processor == SPIRV_PROCESSOR);
        let for_hip = id.is_none_or(|id| matches!(id.runtime(), OffloadKind::Hip | OffloadKind::Hcc));
        let obstacle = match object.kind {
            Kind::Host => Some("it is the host's entry"),
            _ if object.status == ObjectStatus::Unsupported => Some("its version is newer than this release knows"),
            _ if object.status != ObjectStatus::Complete => Some("it is damaged or in conflict"),
            _ if !for_hip => Some("the HIP runtime takes only hip, hipv4 and hcc entries"),
            _ if jit => None,
            Kind::Spirv => Some("it is SPIR-V, and not for amdgcnspirv"),
            Kind::Bitcode => Some("it is bitcode, which has yet to be linked"),
            Kind::Other => Some("it is not a code object"),
            Kind::Amdgpu if code.version.is_none() => Some("it is not an HSA code object"),
            Kind::Amdgpu if !code.shared => Some("it is not linked: the loader takes only ET_DYN"),
            Kind::Amdgpu => None,
        };
        Candidate { bundle: object.bundle, obstacle, demands, jit, generic_version: code.generic_version }
    }

    /// How it runs on a device, or why it does not. SPIR-V has no fit, since it is compiled for the device.
    pub(crate) fn on(&self, device: &Device) -> Result<Option<Fit>, String> {
        let fit = match &self.demands {
            _ if self.jit => None,
            Some(target) => Some(device.runs(target).map_err(|mismatch| mismatch.to_string())?),
            None => return Err(self.obstacle.unwrap_or("it names no processor").to_owned()),
        };
        if let Some(obstacle) = self.obstacle {
            return Err(obstacle.to_owned());
        }
        if fit.as_ref().is_some_and(|fit| fit.generic) && self.generic_version < FIRST_GENERIC_VERSION {
            return Err(format!("it has no generic version, and the device needs {FIRST_GENERIC_VERSION} or later"));
        }
        Ok(fit)
    }

    fn reason(&self, fit: &Fit) -> String {
        let target = self.demands.as_ref().map(Target::to_string).unwrap_or_default();
        let family = if fit.generic { ", the device's family" } else { "" };
        match fit.conditions.as_slice() {
            [] => format!("built for {target}{family}"),
            conditions => format!("built for {target}{family}; loads if the device has {}", conditions.join(" and ")),
        }
    }
}

pub(super) fn verdicts(candidates: &[Candidate], device: &Device) -> Vec<Load> {
    let fits: Vec<_> = candidates.iter().map(|candidate| candidate.on(device)).collect();
    // The least of (generic, index) is the first exact entry, else the first generic one.
    let mut best = HashMap::new();
    for (index, (candidate, fit)) in candidates.iter().zip(&fits).enumerate() {
        if let (Some(bundle), Ok(Some(fit))) = (candidate.bundle, fit) {
            let rank = best.entry(bundle).or_insert((fit.generic, index));
            *rank = (fit.generic, index).min(*rank);
        }
    }
    let load = |(index, (candidate, fit)): (usize, (&Candidate, Result<Option<Fit>, String>))| {
        let preferred = candidate.bundle.and_then(|bundle| best.get(&bundle)).map(|rank| rank.1);
        let (verdict, reason) = match (fit, preferred.filter(|&other| other != index)) {
            (Err(reason), _) => (Verdict::No, reason),
            (Ok(None), _) => (Verdict::Jit, "SPIR-V, compiled at load time".to_owned()),
            (Ok(Some(fit)), None) => (Verdict::Best, candidate.reason(&fit)),
            (Ok(Some(fit)), Some(other)) => {
                (Verdict::Yes, format!("{}; object {other} is preferred", candidate.reason(&fit)))
            }
        };
        Load { verdict, reason }
    };
    candidates.iter().zip(fits).enumerate().map(load).collect()
}
