//! The rules on which entries may share a bundle.

use std::collections::hash_map::{Entry, HashMap};

use foldhash::fast::RandomState;

use super::inspected::Inspected;
use crate::id::{EntryId, TargetId};
use crate::outcome::OffloadKind;
use crate::spec::versions::V4;
use crate::spec::{PerFeature, Rule};

/// The entries of a file so far, each by its bundle.
#[derive(Default)]
pub(super) struct Composition {
    /// The latest object with each ID.
    ids: HashMap<(Option<u64>, EntryId), usize, RandomState>,
    /// The first target for each runtime and processor.
    targets: HashMap<(Option<u64>, OffloadKind, String), TargetId, RandomState>,
}

impl Composition {
    /// Compares the object that has this index with the earlier ones.
    pub fn add(&mut self, index: usize, inspected: &mut Inspected, is_shallow: bool) {
        let Inspected { object, findings, id, place, .. } = inspected;
        let Some(id) = id.take() else { return };
        if let Some(earlier) = self.ids.insert((object.bundle, id.clone()), index) {
            let message = format_args!("object {earlier} has the same ID, and tools differ on which one they take");
            findings.push(Rule::BundleUniqueIds, *place, message);
        }

        // Before v4 there is no `any`. Where no payload is read, only the offload kind tells the version.
        let has_any = match object.code_object_version {
            Some(version) => version >= V4,
            None => !is_shallow || id.kind() == OffloadKind::Hipv4,
        };
        let Some(target) = id.target_id() else { return };
        if !id.is_amdgpu() || !has_any || target.is_plus_form() {
            return;
        }
        match self.targets.entry((object.bundle, id.runtime(), target.processor().to_owned())) {
            Entry::Vacant(slot) => {
                slot.insert(target.clone());
            }
            Entry::Occupied(first) if written_features(first.get()) != written_features(target) => {
                let message = format_args!("the bundle also has {}; a feature is any in all or in none", first.get());
                findings.push(Rule::BundleAnyNotMixed, *place, message);
            }
            Entry::Occupied(_) => {}
        }
    }
}

/// Which features a target ID sets, on or off.
fn written_features(target: &TargetId) -> PerFeature<bool> {
    target.written().map(|setting| setting.is_some())
}
