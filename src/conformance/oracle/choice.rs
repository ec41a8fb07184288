//! The right answers to `pick` and `runs`. They follow LLVM's documents, and not what one release of ROCm refuses.
//!
//! A selector may go by the entry IDs alone, or look into the payloads. Where that makes a difference, both are right.

use super::entry::PredictedObject;
use super::gpu::{Fit, Gpu};
use super::id::{self, ParsedTarget};
use super::{Accept, Expectation, ExpectedLoad, ExpectedObject, RuleLog};
use crate::outcome::{FileStatus, Kind, OffloadKind, Setting, Verdict};
use crate::recipe::{Id, Suffix, TargetId};
use crate::spec::{PerFeature, Processor, Rule, SPIRV_PROCESSOR};

pub(super) fn runs(target: &TargetId, device: &TargetId, rules: &mut RuleLog) -> Expectation {
    let (gpu, code) = (Gpu::of(device), ParsedTarget::of(target));
    let needs = code.settings(false).map(Setting::explicit);
    let mut runs = Accept::from(gpu.fit(&code.processor, needs).is_some());
    if code.processor == SPIRV_PROCESSOR || gpu.is_open_to(&code.processor, needs) {
        runs = runs.or(true).or(false);
    }
    log_fit(&gpu, &code.processor, needs, rules);
    for id in [target, device] {
        id::log_spelling(id, rules);
    }
    rules.rests_on(Rule::LoadProcessor);
    Expectation { runs, ..Expectation::default() }
}

fn log_fit(gpu: &Gpu, processor: &str, needs: PerFeature<Option<bool>>, rules: &mut RuleLog) {
    let is_for_its_processor = gpu.fit(processor, PerFeature::all(None)).is_some();
    rules.uses_if(is_for_its_processor && needs != PerFeature::all(None), Rule::LoadFeatures);
    rules.uses_if(Processor::is_generic_name(processor), Rule::LoadGeneric);
}

/// One entry of the bundle to pick from.
pub(super) struct Offer {
    pub bundle_id: Accept<Option<String>>,
    pub sha256: Accept<String>,
    /// Nothing if the oracle cannot tell what it is for.
    pub predicted: Option<PredictedObject>,
}

/// What an entry is worth to a device.
#[derive(Clone, Copy, Default)]
struct Worth {
    /// Whether its target suits the device, whatever else speaks against it.
    is_suitable: bool,
    /// How it fits for every right selector.
    sure: Option<Fit>,
    /// How it fits for some right selector.
    possible: Option<Fit>,
}

/// `status` is that of the file.
pub(super) fn pick(
    offers: Vec<Offer>,
    device: &TargetId,
    status: Accept<FileStatus>,
    rules: &mut RuleLog,
) -> Expectation {
    let gpu = Gpu::of(device);
    id::log_spelling(device, rules);
    let worths = Vec::from_iter(offers.iter().map(|offer| worth(offer, &gpu, rules)));
    let best = worths.iter().filter_map(|worth| worth.sure).min();
    let is_right = |fit: Option<Fit>| fit.is_some() && (best.is_none() || fit <= best);
    rules.uses_if(worths.iter().any(|it| it.possible.is_some() && !is_right(it.possible)), Rule::LoadPreference);
    rules.rests_on(Rule::LoadProcessor);

    let indexes = |keep: &dyn Fn(&Worth) -> bool| {
        Vec::from_iter((0..).zip(&worths).filter(|(_, worth)| keep(worth)).map(|(index, _)| Some(index)))
    };
    let mut right = if best.is_some() { indexes(&|worth| is_right(worth.sure)) } else { vec![None] };
    right.extend(indexes(&|worth| is_right(worth.possible)));
    if rules.errors().next().is_some() {
        // All that is asked of a damaged file is not to hand out bytes that are no payload.
        right = [None].into_iter().chain(indexes(&|_| true)).collect();
        right.retain(|entry| entry.is_none_or(|index| offers[index as usize].sha256.first().is_some()));
    } else if status.iter().any(|status| !status.is_sound()) {
        right.push(None);
    }

    let listed = offers.into_iter().zip(worths).map(|(Offer { bundle_id, sha256, .. }, worth)| {
        let verdict = Accept::any_of(worth.is_suitable.then_some(Verdict::Yes));
        ExpectedObject { bundle_id, sha256, load: ExpectedLoad { verdict }, ..ExpectedObject::default() }
    });
    let mut expect =
        Expectation { status, objects: Some(listed.collect()), entry: Accept::any_of(right), ..Expectation::default() };
    expect.add_picked_hashes();
    expect
}

fn worth(offer: &Offer, gpu: &Gpu, rules: &mut RuleLog) -> Worth {
    let Some(object) = &offer.predicted else { return Worth { possible: Some(Fit::Exact), ..Worth::default() } };
    let Some(id) = object.id.as_ref().filter(|id| !id.is_host()) else { return Worth::default() };
    let is_for_hip = matches!(id.kind, Some(OffloadKind::Hip | OffloadKind::Hipv4 | OffloadKind::Hcc));
    if object.expected.kind.first() == Some(&Kind::Spirv) && !id.is_amdgpu() {
        return Worth { is_suitable: true, sure: None, possible: is_for_hip.then_some(Fit::Compiled) };
    }
    let by_code = gpu.fit_of_code(object);
    let Some(label) = object.from_container.as_ref().filter(|_| id.is_amdgpu()) else {
        return Worth { is_suitable: by_code.is_some(), sure: None, possible: by_code };
    };
    // Only the payload tells that a bare name is that of v2 or v3, where an absent feature is off.
    let (processor, needs) = (&label.target.processor, label.target.settings(false).map(Setting::explicit));
    log_fit(gpu, processor, needs, rules);
    let is_open = gpu.is_open_to(processor, needs);
    let Some(by_label) = gpu.fit(processor, needs).or(is_open.then_some(Fit::Generic)) else {
        return Worth { possible: by_code, ..Worth::default() };
    };

    let is_for_hsa = !matches!(id.triple()[2], "amdpal" | "mesa3d");
    let is_linked = object.unloadable_by != Rule::LoadSharedObject;
    rules.uses_if(id.kind == Some(OffloadKind::Hip), Rule::LoadHipKinds);
    rules.uses_if(!is_for_hip || !is_for_hsa, Rule::LoadCandidates);
    rules.uses_if(!is_linked, Rule::LoadSharedObject);
    let is_sure = !is_open && !object.is_refused && is_plain(id) && !gpu.is_open_to_code(object);
    let possible = (is_for_hip && is_for_hsa && is_linked).then_some(by_label).or(by_code);
    Worth { is_suitable: true, sure: by_code.filter(|_| is_sure), possible }
}

/// Whether the bundler's rule makes it compatible with what HIP asks for, but for its target.
fn is_plain(id: &Id) -> bool {
    let is_usual_triple = matches!(id.triple(), [_, "amd", "amdhsa", "" | "unknown"]);
    is_usual_triple && id.kind != Some(OffloadKind::Hcc) && id.suffix != Some(Suffix::Nul)
}
