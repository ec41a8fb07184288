//! The runtime's question: does this object load on that device, and which one of a bundle is taken?

use std::collections::HashMap;

use super::code::Code;
use super::entry::{Entry, Label};
use crate::id::{Device, EntryId, Fit};
use crate::outcome::{Kind, Load, Object, ObjectStatus, OffloadKind, Target, Verdict};
use crate::spec::runtime::{Effect, LONGEST_TABLE, Restriction, UNMAPPED_DEVICES};
use crate::spec::versions::{V2, V5, V6};
use crate::spec::{FIRST_GENERIC_VERSION, RocmRelease, Rule, SPIRV_PROCESSOR};

/// What the runtime sees in an object.
#[derive(Clone, Debug)]
pub(crate) struct Candidate {
    bundle: Option<u64>,
    /// Why no device takes it.
    obstacle: Option<&'static str>,
    /// What keeps some releases of the runtime, or all, from taking it.
    restrictions: Vec<Restriction>,
    /// The target that a device must suit.
    demands: Option<Target>,
    /// What is compiled at load time, if it is.
    jit: Option<Kind>,
    generic_version: u8,
    /// Whether it is a step or a by-product of a build, which nobody means to load: unlinked code or a debug copy.
    #[cfg_attr(not(feature = "gate"), allow(dead_code))]
    pub is_by_product: bool,
    /// The indexes of the requested targets that it has.
    #[cfg_attr(not(feature = "release"), allow(dead_code))]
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
        demands: Option<Target>,
        selected_by: Vec<usize>,
    ) -> Candidate {
        let is_jit = match object.kind {
            Kind::Spirv => demands.as_ref().is_some_and(|target| target.processor == SPIRV_PROCESSOR),
            // Before the host's link, such bitcode is only an input to it.
            Kind::Bitcode => entry.is_openmp && entry.context.is_linked,
            _ => false,
        };
        let mut restrictions = Vec::new();
        for &restriction in &code.restrictions {
            let is_of_openmp = restriction == Restriction::UndefinedSymbol && entry.is_openmp;
            restrictions.push(if is_of_openmp { Restriction::OpenMpUndefinedSymbol } else { restriction });
        }
        restrictions.extend(restrictions_around(entry, object, code.version));
        Candidate {
            bundle: object.bundle,
            obstacle: obstacle(object, id, code, is_jit),
            restrictions,
            demands,
            jit: is_jit.then_some(object.kind),
            generic_version: code.generic_version,
            is_by_product: !code.shared && !is_jit || code.restrictions.contains(&Restriction::DebugCopy),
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
        let is_unmapped = fit.generic && UNMAPPED_DEVICES.contains(&device.processor());
        let conditions = self.conditions(fit.generic, is_unmapped.then_some(&Restriction::UnmappedGeneric), release)?;
        Ok(Loading { fit, is_jit: self.jit.is_some(), conditions })
    }

    /// What a runtime needs to take it on a device that its target suits, or why it does not take it.
    fn conditions(
        &self,
        is_generic: bool,
        of_device: Option<&Restriction>,
        release: Option<RocmRelease>,
    ) -> Result<Vec<String>, String> {
        if let Some(obstacle) = self.obstacle {
            return Err(obstacle.to_owned());
        }
        if is_generic && self.jit.is_none() && self.generic_version < FIRST_GENERIC_VERSION {
            return Err(format!("it has no generic version, and the device needs {FIRST_GENERIC_VERSION} or later"));
        }
        let mut conditions = Vec::new();
        for restriction in self.restrictions.iter().chain(of_device) {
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
        self.conditions(processor.is_some_and(|row| row.is_generic()), None, None).is_ok()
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

/// Why no device takes an object, if none does.
fn obstacle(object: &Object, id: Option<&EntryId>, code: &Code, is_jit: bool) -> Option<&'static str> {
    let for_hip = id.is_none_or(|id| matches!(id.runtime(), OffloadKind::Hip | OffloadKind::Hcc));
    match object.kind {
        Kind::Host => Some("it is the host's entry"),
        _ if object.status == ObjectStatus::Unsupported => Some("its version is newer than this release knows"),
        _ if object.status != ObjectStatus::Complete => Some("it is damaged or in conflict"),
        _ if !for_hip => Some("the HIP runtime takes only hip, hipv4 and hcc entries"),
        _ if is_jit => None,
        Kind::Spirv => Some("it is SPIR-V, and not for amdgcnspirv"),
        Kind::Bitcode => Some("it is bitcode, which has yet to be linked"),
        Kind::Other => Some("it is not a code object"),
        Kind::Amdgpu if code.version.is_none() => Some("it is not an HSA code object"),
        Kind::Amdgpu if !code.shared => Some("it is not linked: the loader takes only ET_DYN"),
        Kind::Amdgpu => None,
    }
}

/// What the version of an object, its entry ID and its bundle mean to the runtime.
fn restrictions_around(entry: &Entry, object: &Object, version: Option<u32>) -> impl Iterator<Item = Restriction> {
    let spelling = match &entry.label {
        Label::Id(text) if object.kind == Kind::Amdgpu => Spelling::of(text),
        _ => Spelling::default(),
    };
    let compression = entry.context.compression;
    let is_plain = compression.is_none();
    let found = [
        (Restriction::SubarchId, spelling.has_amdgpu_triple),
        (Restriction::NoTargetId, spelling.lacks_target),
        (Restriction::OddId, is_plain && spelling.is_odd),
        (Restriction::LooseTriple, is_plain && spelling.has_loose_triple),
        (Restriction::LongTable, is_plain && entry.table_size > LONGEST_TABLE),
        (Restriction::CompressedV3, compression >= Some(3)),
        (Restriction::V6, version >= Some(V6)),
        (Restriction::Compressed, matches!(compression, Some(..3))),
        (Restriction::V2, version == Some(V2)),
        (Restriction::OldOpenMp, entry.is_openmp && version.is_some_and(|version| version < V5)),
    ];
    found.into_iter().filter_map(|(restriction, holds)| holds.then_some(restriction))
}

/// How a valid entry ID is written, where comgr compares text and not meaning.
#[derive(Default)]
struct Spelling {
    has_amdgpu_triple: bool,
    lacks_target: bool,
    is_odd: bool,
    has_loose_triple: bool,
}

impl Spelling {
    fn of(text: &str) -> Spelling {
        let mut warnings = Vec::new();
        let (Ok(id), written) = EntryId::parse(text, &mut warnings) else { return Spelling::default() };
        let warns = |rule| warnings.iter().any(|warning| warning.rule == rule);
        let is_alias =
            written.zip(id.target_id()).is_some_and(|(written, target)| !written.starts_with(target.processor()));
        // The offload kind comes first, and the vendor stands between the architecture and the system.
        let mut fields = text.split('-').skip(1);
        let (architecture, system, environment) = (fields.next().unwrap_or_default(), fields.nth(1), fields.next());
        Spelling {
            has_amdgpu_triple: architecture.starts_with("amdgpu"),
            lacks_target: warns(Rule::EntryHasTarget),
            is_odd: warns(Rule::EntryTrailingHyphen) || is_alias || system != Some("amdhsa"),
            has_loose_triple: warns(Rule::TripleThreeFields) || environment == Some("unknown"),
        }
    }
}

/// Which of the entries of a bundle that load the runtime takes: the first exact one, else the first generic one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Preference {
    is_generic: bool,
    index: usize,
}

/// The verdict on each object of a file.
pub(crate) fn verdicts(candidates: &[Candidate], device: &Device) -> Vec<Load> {
    let loadings: Vec<_> = candidates.iter().map(|candidate| candidate.on(device, None)).collect();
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
