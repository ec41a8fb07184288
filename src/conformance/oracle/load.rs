//! Selection, and loading on a device.

use super::declarations::Declaration;
use super::entry::PredictedObject;
use super::gpu::{Fit, Gpu};
use super::id::ParsedTarget;
use super::{Accept, RuleLog};
use crate::outcome::{ObjectStatus, Setting, Verdict};
use crate::recipe::TargetId;
use crate::spec::Rule;

pub(super) fn select(object: &mut PredictedObject, targets: &[TargetId]) {
    if object.expected.optional || object.status() == Some(ObjectStatus::Unsupported) {
        // Its target depends on how much a reader salvages.
        (object.expected.status, object.expected.kernels) = Default::default();
    } else if targets.iter().any(|target| has_target(object, target)) {
        return;
    } else {
        object.expected.status = ObjectStatus::NotSelected.into();
        object.expected.kernels = Some(Vec::new());
    }
    // A reader need not extract what was not asked for.
    (object.expected.offset, object.expected.size, object.expected.sha256) = Default::default();
}

fn has_target(object: &PredictedObject, target: &TargetId) -> bool {
    let wanted = Declaration::of_id(ParsedTarget::of(target), object.is_before_v4);
    object.target.iter().chain(&object.from_container).any(|own| own.means_the_same(&wanted))
}

/// A code object that loads. A loader takes the least: the best fit, and of those the first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    fit: Fit,
    index: usize,
}

/// Gives each object of one bundle its verdict.
pub(super) fn choose(bundle: &mut [PredictedObject], device: &TargetId, rules: &mut RuleLog) {
    let gpu = Gpu::of(device);
    let mut candidates = Vec::new();
    for (index, object) in bundle.iter().enumerate() {
        if let Some(fit) = gpu.loads(object) {
            candidates.push(Candidate { fit, index });
        }
    }
    let best = candidates.iter().copied().min();
    let best_undisputed =
        candidates.iter().copied().filter(|candidate| !bundle[candidate.index].is_load_disputed).min();
    rules.uses_if(candidates.iter().any(|candidate| candidate.fit == Fit::Generic), Rule::LoadGeneric);
    rules.uses_if(candidates.len() > 1, Rule::LoadPreference);
    rules.uses_if(gpu.settings.values().any(|setting| setting == Setting::Any), Rule::LoadOmittedFeature);
    rules.rests_on(Rule::LoadProcessor);

    for (index, object) in bundle.iter_mut().enumerate() {
        object.expected.load.verdict = if let Some(fit) = gpu.loads(object) {
            let candidate = Candidate { fit, index };
            let mut verdict = Accept::from(if Some(candidate) == best { Verdict::Best } else { Verdict::Yes });
            // It is the best to a reader that passes over the disputed ones before it.
            if best_undisputed.is_none_or(|undisputed| candidate <= undisputed) {
                verdict.allow(Verdict::Best);
            }
            if object.is_load_disputed {
                verdict.allow(Verdict::No);
            }
            verdict
        } else if gpu.compiles(object) {
            rules.uses(Rule::LoadSpirv);
            Verdict::Jit.into()
        } else {
            Verdict::No.into()
        };
        let is_unloadable = object.loadable.is_none() || object.is_refused;
        rules.uses_if(is_unloadable && !object.expected.is_host(), object.unloadable_by);
    }
}
