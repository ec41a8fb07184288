//! The runtime's question: does this object load on that device, and which one of a bundle is taken?

use std::collections::HashMap;
use std::iter;

use super::code::Code;
use super::entry::Entry;
use super::findings::Findings;
use super::lookup;
use crate::id::{Device, EntryId, Fit};
use crate::outcome::{Kind, Load, Object, ObjectStatus, Target, Verdict};
use crate::spec::runtime::{Effect, Restriction};
use crate::spec::versions::{V2, V4, V5, V6};
use crate::spec::{FIRST_GENERIC_VERSION, RocmRelease, SPIRV_PROCESSOR};

/// What the runtime sees in an object.
#[derive(Clone, Debug)]
pub(crate) struct Candidate {
    bundle: Option<u64>,
    /// Why no device takes it.
    obstacle: Option<&'static str>,
    /// How HIP comes by it.
    lookup: lookup::Way,
    /// Whether it is in a static library or a host object, and so is linked before anything loads it.
    is_link_input: bool,
    /// The kernels that cannot be launched, though the object loads.
    pub unlaunchable: Box<[String]>,
    /// What keeps some releases of the runtime, or all, from taking it.
    restrictions: Vec<Restriction>,
    /// The target that a device must suit.
    demands: Option<Target>,
    /// What is compiled at load time, if it is.
    jit: Option<Kind>,
    generic_version: u8,
    /// Whether it is a step or a by-product of a build, which nobody means to load: unlinked code or a debug copy.
    pub is_by_product: bool,
    /// The indexes of the requested targets that it has.
    pub selected_by: Vec<usize>,
}

/// How an object loads on a device.
pub(crate) struct Loading {
    pub fit: Fit,
    pub is_jit: bool,
    /// What it needs of the runtime's release.
    pub conditions: Vec<String>,
}

impl Candidate {
    pub(super) fn new(
        entry: &Entry,
        object: &Object,
        id: Option<&EntryId>,
        code: &Code,
        findings: &Findings,
        demands: Option<Target>,
        selected_by: Vec<usize>,
    ) -> Candidate {
        let is_jit = match object.kind {
            Kind::Spirv => demands.as_ref().is_some_and(|target| target.processor == SPIRV_PROCESSOR),
            // Before the host's link, such bitcode is only an input to it.
            Kind::Bitcode => entry.is_openmp && entry.context.is_linked,
            _ => false,
        };
        let is_unlinked = object.kind == Kind::Bitcode || code.version.is_some() && !code.shared;
        let is_link_input = is_unlinked && entry.context.awaits_link();
        let mut restrictions = Vec::new();
        if !is_link_input {
            restrictions.extend(own_restrictions(entry, code));
            restrictions.extend(lookup::restrictions(entry, object.kind, id));
        }
        let way = lookup::Way::of(entry, id, &restrictions);
        Candidate {
            bundle: object.bundle,
            obstacle: match damage(object, findings) {
                None if is_link_input => None,
                None => unfitness(object, way, code, is_jit),
                damage => damage,
            },
            lookup: way,
            is_link_input,
            unlaunchable: findings.unlaunchable().into(),
            restrictions,
            demands,
            jit: is_jit.then_some(object.kind),
            generic_version: code.generic_version,
            is_by_product: !code.shared && !is_jit && !is_link_input
                || code.restrictions.contains(&Restriction::DebugCopy),
            selected_by,
        }
    }

    /// For an object whose payload has not been looked at.
    pub(super) fn unread(self) -> Candidate {
        Candidate { obstacle: Some("its payload was not read"), ..self }
    }

    /// Whether its target suits a device, whatever else is wrong with it.
    pub(crate) fn fit(&self, device: &Device) -> Result<Fit, String> {
        match &self.demands {
            _ if self.jit == Some(Kind::Spirv) => Ok(Fit { generic: false, conditions: Vec::new() }),
            Some(target) => device.runs(target).map_err(|mismatch| mismatch.to_string()),
            None => Err(self.obstacle.unwrap_or("it names no processor").to_owned()),
        }
    }

    /// How it loads on a device, or why it does not. Without a release, what depends on one is a condition.
    pub(crate) fn on(&self, device: &Device, release: Option<RocmRelease>) -> Result<Loading, String> {
        let fit = self.fit(device)?;
        let conditions = self.conditions(fit.generic, self.restrictions_on(device, &fit), release)?;
        Ok(Loading { fit, is_jit: self.jit.is_some(), conditions })
    }

    /// Whether the runtime would find it by its label for a device, whatever it then makes of the payload.
    #[cfg(feature = "gate")]
    pub(crate) fn is_found(&self, device: &Device, release: RocmRelease) -> bool {
        let is_sought = self.is_link_input || self.lookup != lookup::Way::Never;
        let is_hidden = |fit| self.restrictions_on(device, &fit).any(|restriction| restriction.hides_entry(release));
        is_sought && self.fit(device).is_ok_and(|fit| !is_hidden(fit))
    }

    fn restrictions_on(&self, device: &Device, fit: &Fit) -> impl Iterator<Item = Restriction> + use<'_> {
        let of_generic_code = lookup::restrictions_on_generic_code(device, self.lookup);
        let applies = fit.generic && !self.is_link_input;
        self.restrictions.iter().copied().chain(of_generic_code.filter(move |_| applies))
    }

    /// As [`Candidate::on`], for the object as it is. One that has yet to be linked, or has a bad kernel, will not do.
    fn as_it_is(&self, device: &Device) -> Result<Loading, String> {
        let loading = self.on(device, None)?;
        if self.is_link_input {
            Err("it has yet to be linked".to_owned())
        } else if !self.unlaunchable.is_empty() {
            Err("it has a kernel that cannot be launched".to_owned())
        } else {
            Ok(loading)
        }
    }

    /// What a runtime needs to take it on a device that its target suits, or why it does not take it.
    fn conditions(
        &self,
        is_generic: bool,
        restrictions: impl Iterator<Item = Restriction>,
        release: Option<RocmRelease>,
    ) -> Result<Vec<String>, String> {
        if let Some(obstacle) = self.obstacle {
            return Err(obstacle.to_owned());
        }
        if is_generic && self.jit.is_none() && !self.is_link_input && self.generic_version < FIRST_GENERIC_VERSION {
            return Err(format!("it has no generic version, and the device needs {FIRST_GENERIC_VERSION} or later"));
        }
        let mut conditions = Vec::new();
        for restriction in restrictions {
            match restriction.effect(release) {
                Effect::Refusal(reason) => return Err(reason),
                Effect::Condition(condition) => conditions.push(condition),
                Effect::None => {}
            }
        }
        Ok(conditions)
    }

    /// Whether some runtime takes it, on a device that its target suits.
    #[cfg(feature = "release")]
    pub(crate) fn is_loadable(&self) -> bool {
        let processor = self.demands.as_ref().and_then(|target| crate::spec::Processor::named(&target.processor));
        self.conditions(processor.is_some_and(|row| row.is_generic()), self.restrictions.iter().copied(), None).is_ok()
    }

    fn reason(&self, Loading { fit, conditions, .. }: &Loading) -> String {
        let target = self.demands.as_ref().map(Target::to_string).unwrap_or_default();
        let mut reason = match self.jit {
            Some(Kind::Spirv) => "SPIR-V, compiled at load time".to_owned(),
            Some(_) => format!("OpenMP bitcode for {target}, compiled at load time"),
            None if fit.generic => format!("built for {target}, the device's family"),
            None => format!("built for {target}"),
        };
        if !fit.conditions.is_empty() {
            reason += &format!("; loads if the device has {}", fit.conditions.join(" and "));
        }
        for condition in conditions {
            reason += "; ";
            reason += condition;
        }
        reason
    }
}

/// What is wrong with an object as a whole, if anything is.
fn damage(object: &Object, findings: &Findings) -> Option<&'static str> {
    match object.status {
        _ if object.kind == Kind::Host => Some("it is the host's entry"),
        ObjectStatus::Unsupported => Some("its version is newer than this release knows"),
        ObjectStatus::Complete => None,
        ObjectStatus::Partial if findings.are_errors_of_launch_only() => None,
        _ => Some("it is damaged or in conflict"),
    }
}

/// Why no device takes a sound object, if none does.
fn unfitness(object: &Object, way: lookup::Way, code: &Code, is_jit: bool) -> Option<&'static str> {
    match object.kind {
        _ if object.size == Some(0) => Some("it is empty"),
        _ if way == lookup::Way::Never => Some("the HIP runtime takes only hip, hipv4 and hcc entries"),
        _ if is_jit => None,
        Kind::Spirv => Some("it is SPIR-V, and not for amdgcnspirv"),
        Kind::Bitcode => Some("it is bitcode, which has yet to be linked"),
        Kind::Other | Kind::Host => Some("it is not a code object"),
        Kind::Amdgpu if code.version.is_none() => Some("it is not an HSA code object"),
        Kind::Amdgpu if !code.shared => Some("it is not linked: the loader takes only ET_DYN"),
        Kind::Amdgpu => None,
    }
}

/// What a payload and its version mean to the runtime.
fn own_restrictions(entry: &Entry, code: &Code) -> impl Iterator<Item = Restriction> {
    let is_before = |later| code.version.is_some_and(|version| version < later);
    let of_version = [
        (Restriction::V6, code.version >= Some(V6)),
        (Restriction::V2, code.version == Some(V2)),
        (Restriction::BeforeV4, !entry.is_openmp && is_before(V4)),
        (Restriction::OldOpenMp, entry.is_openmp && is_before(V5)),
    ];
    let of_payload = code.restrictions.iter().map(|&restriction| match restriction {
        Restriction::UndefinedSymbol if entry.is_openmp => Restriction::OpenMpUndefinedSymbol,
        other => other,
    });
    of_payload.chain(Restriction::those_that_hold(of_version))
}

/// Which of the entries of a bundle that load the runtime takes: the first exact one, else the first generic one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Preference {
    is_generic: bool,
    index: usize,
}

/// The verdict on each object of a file.
pub(crate) fn verdicts(candidates: &[Candidate], device: &Device) -> Vec<Load> {
    let loadings: Vec<_> = candidates.iter().map(|candidate| candidate.as_it_is(device)).collect();
    let mut best_by_bundle = HashMap::new();
    for (index, (candidate, loading)) in candidates.iter().zip(&loadings).enumerate() {
        if let (Some(bundle), Ok(Loading { fit, is_jit: false, .. })) = (candidate.bundle, loading) {
            let preference = Preference { is_generic: fit.generic, index };
            let best = best_by_bundle.entry(bundle).or_insert(preference);
            *best = preference.min(*best);
        }
    }
    let mut loads = Vec::with_capacity(candidates.len());
    for (index, (candidate, loading)) in candidates.iter().zip(loadings).enumerate() {
        let best = candidate.bundle.and_then(|bundle| best_by_bundle.get(&bundle));
        loads.push(match (loading, best) {
            (Err(reason), _) => Load { verdict: Verdict::No, reason },
            (Ok(loading), _) if loading.is_jit => Load { verdict: Verdict::Jit, reason: candidate.reason(&loading) },
            (Ok(loading), Some(best)) if best.index != index => {
                let reason = format!("{}; object {} is preferred", candidate.reason(&loading), best.index);
                Load { verdict: Verdict::Yes, reason }
            }
            (Ok(loading), _) => Load { verdict: Verdict::Best, reason: candidate.reason(&loading) },
        });
    }
    loads
}

/// Which entry of one bundle a device should load, whatever a release of the runtime makes of its ID or its bundle.
pub(super) fn pick(candidates: &[Candidate], device: &Device) -> Option<usize> {
    let suitable = candidates.iter().enumerate().filter_map(|(index, candidate)| {
        let fit = candidate.fit(device).ok()?;
        let is_for_hip = !candidate.restrictions.contains(&Restriction::CompressedOpenMp);
        let loads = !candidate.is_link_input && candidate.conditions(fit.generic, iter::empty(), None).is_ok();
        (is_for_hip && loads).then_some((candidate.jit.is_some(), Preference { is_generic: fit.generic, index }))
    });
    suitable.min().map(|(_, preference)| preference.index)
}
