//! The rules on which entries may share a bundle.

use std::collections::hash_map::{Entry, HashMap};

use super::entry::Inspected;
use crate::spec::Rule;
use crate::spec::versions::V4;

pub(super) fn check(objects: &mut [Inspected]) {
    let (mut ids, mut shapes) = (HashMap::new(), HashMap::new());
    for (index, Inspected { object, findings, id, place, .. }) in objects.iter_mut().enumerate() {
        let Some(id) = &*id else { continue };
        if let Some(earlier) = ids.insert((object.bundle, id), index) {
            let message = format_args!("object {earlier} has the same ID, and tools differ on which one they take");
            findings.push(Rule::BundleUniqueIds, *place, message);
        }

        // Before v4 there is no `any`.
        let has_any = id.is_amdgpu() && object.code_object_version.is_none_or(|version| version >= V4);
        let Some(target) = id.target_id().filter(|target| has_any && !target.is_plus_form()) else { continue };
        let shape = target.written().map(|feature| feature.is_some());
        match shapes.entry((object.bundle, id.runtime(), target.processor())) {
            Entry::Vacant(slot) => _ = slot.insert((shape, target)),
            Entry::Occupied(first) if first.get().0 != shape => {
                let message = format_args!("the bundle also has {}; a feature is any in all or in none", first.get().1);
                findings.push(Rule::BundleAnyNotMixed, *place, message);
            }
            Entry::Occupied(_) => {}
        }
    }
}
