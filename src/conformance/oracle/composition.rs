//! The rules on which entries may share a bundle.

use std::collections::HashMap;

use super::entry::PredictedObject;
use super::{RuleLog, id};
use crate::outcome::{OffloadKind, Setting};
use crate::recipe::Id;
use crate::spec::{PerFeature, Rule};

/// What sets apart entries of one offload kind and one processor.
#[derive(PartialEq)]
struct Variant {
    triple: String,
    settings: Option<PerFeature<Option<bool>>>,
    /// Which features its ID writes, where one that is left out means `any`.
    written: Option<PerFeature<bool>>,
}

pub(super) fn check(bundle: &[PredictedObject], rules: &mut RuleLog) {
    if bundle.len() < 2 {
        return;
    }
    let mut earlier = HashMap::<_, Vec<Variant>>::new();
    for object in bundle {
        let Some(id) = &object.id else { continue };
        let target = object.from_container.as_ref().map(|declaration| &declaration.target);
        let written = match target {
            Some(target) if id.is_amdgpu() && !object.is_before_v4 && !target.is_plus_form => {
                Some(target.written.map(|on| on.is_some()))
            }
            _ => None,
        };
        let settings = target.map(|target| target.settings(false).map(Setting::explicit));
        let variant = Variant { triple: comparable_triple(id), settings, written };

        let others = earlier.entry((comparable_kind(id), target.map(|target| &target.processor))).or_default();
        for other in others.iter() {
            rules.breaks_if(other.triple == variant.triple && other.settings == settings, Rule::BundleUniqueIds);
            rules.breaks_if(written.zip(other.written).is_some_and(|(a, b)| a != b), Rule::BundleAnyNotMixed);
        }
        if !others.contains(&variant) {
            others.push(variant);
        }
    }
}

/// The bundler takes `hip` and `hipv4` for one kind.
fn comparable_kind(id: &Id) -> Option<OffloadKind> {
    if id.kind == Some(OffloadKind::Hipv4) { Some(OffloadKind::Hip) } else { id.kind }
}

/// Every spelling of the AMDGPU architecture means the same.
fn comparable_triple(id: &Id) -> String {
    if id.is_amdgpu() { id::triple(&Id { arch: None, ..id.clone() }) } else { id::triple(id) }
}
