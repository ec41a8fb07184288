//! Selection, and loading on a device.

use super::declarations::Declaration;
use super::entry::{Loadable, Seen};
use super::id::Meaning;
use super::{Accept, RuleLog};
use crate::outcome::{ObjectStatus, Setting, Verdict};
use crate::recipe::TargetId;
use crate::spec::{FIRST_GENERIC_VERSION, PerFeature, Processor, Rule};

pub(super) fn select(seen: &mut Seen, targets: &[TargetId]) {
    let is_wanted = |target| {
        let wanted = Declaration::of_id(Meaning::of(target), seen.is_old);
        seen.target.iter().chain(&seen.label).any(|own| own.means_the_same(&wanted))
    };
    let is_selected = targets.iter().any(is_wanted);
    if seen.expected.optional || seen.status() == Some(ObjectStatus::Unsupported) {
        // Its target depends on how much a reader salvages.
        (seen.expected.status, seen.expected.kernels) = Default::default();
    } else if !is_selected {
        seen.expected.status = ObjectStatus::NotSelected.into();
        seen.expected.kernels = Some(Vec::new());
    } else {
        return;
    }
    // A reader need not extract what was not asked for.
    (seen.expected.offset, seen.expected.size, seen.expected.sha256) = Default::default();
}

/// Gives each object of one bundle its verdict.
pub(super) fn choose(bundle: &mut [Seen], device: &TargetId, rules: &mut RuleLog) {
    let device = Meaning::of(device);
    let settings = device.settings(false);
    let generic = Processor::named(&device.processor).and_then(Processor::generic).map(|generic| generic.name);
    // Whether it suits the device, and then whether only as a member of its family.
    let suits = |processor: &str, needs: PerFeature<Option<bool>>| {
        let fits = needs.values().zip(settings.values()).all(|(need, has)| match has {
            Setting::Any => true,
            _ => need.is_none() || need == has.explicit(),
        });
        (fits && (processor == device.processor || Some(processor) == generic)).then_some(processor != device.processor)
    };
    // Lower is preferred.
    let rank = |seen: &Seen| {
        let (Some(Loadable::Code { needs, generic_version }), Some(target)) = (&seen.loadable, &seen.target) else {
            return None;
        };
        let is_covering = suits(&target.meaning.processor, *needs)?;
        (!is_covering || *generic_version >= FIRST_GENERIC_VERSION).then_some(u8::from(is_covering))
    };
    let is_compiled = |seen: &Seen| match (&seen.loadable, &seen.target) {
        (Some(Loadable::Bitcode), Some(it)) => {
            suits(&it.meaning.processor, it.settings.map(Setting::explicit)).is_some()
        }
        (loadable, _) => matches!(loadable, Some(Loadable::Spirv)),
    };
    let ranks: Vec<_> = bundle.iter().map(rank).collect();
    let loading = || ranks.iter().enumerate().filter_map(|(index, rank)| Some(((*rank)?, index)));
    let (best, surely_best) = (loading().min(), loading().filter(|(_, index)| !bundle[*index].is_doubted).min());
    rules.uses_if(ranks.contains(&Some(1)), Rule::LoadGeneric);
    rules.uses_if(ranks.iter().flatten().count() > 1, Rule::LoadPreference);
    rules.uses_if(settings.values().any(|it| it == Setting::Any), Rule::LoadOmittedFeature);
    rules.rests_on(Rule::LoadProcessor);
    for (index, (seen, rank)) in bundle.iter_mut().zip(ranks).enumerate() {
        let verdict = match rank {
            Some(rank) if best == Some((rank, index)) => Verdict::Best,
            Some(_) => Verdict::Yes,
            None if is_compiled(seen) => Verdict::Jit,
            None => Verdict::No,
        };
        rules.uses_if(verdict == Verdict::Jit, Rule::LoadSpirv);
        let unfit = match seen {
            Seen { is_relocatable: true, .. } => Rule::LoadSharedObject,
            Seen { is_hindered: true, .. } => Rule::LoadRuntime,
            _ => Rule::LoadCandidates,
        };
        rules.uses_if(seen.loadable.is_none() && !seen.expected.is_host(), unfit);
        let mut right = Accept::from(verdict);
        if rank.is_some_and(|rank| surely_best.is_none_or(|sure| (rank, index) <= sure)) {
            right = right.or(Verdict::Best);
        }
        if rank.is_some() && seen.is_doubted {
            right = right.or(Verdict::No);
        }
        seen.expected.load.verdict = right;
    }
}
