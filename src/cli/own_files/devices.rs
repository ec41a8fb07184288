//! Which devices to ask about a user's code.

use crate::outcome::Target;
use crate::recipe::TargetId;
use crate::spec::Processor;

/// The devices on which a selector is likeliest to go wrong for these targets, in the table's order: each that takes
/// one of their processors, in every setting of its features, and their neighbours in one.
pub(super) fn near(targets: &[Target]) -> Vec<TargetId> {
    let built_for = Vec::from_iter(targets.iter().filter_map(|target| Processor::named(&target.processor)));
    let all = Vec::from_iter(Processor::all().iter().filter(|processor| !processor.is_generic()));
    let mut devices = Vec::new();
    for (index, device) in all.iter().copied().enumerate() {
        let follows = |code: &Processor| index.checked_sub(1).is_some_and(|before| all[before] == code);
        let is_neighbour = |code: &&Processor| follows(code) || code.is_generic() && code.major() == device.major();
        if built_for.iter().any(|code| *code == device || Some(*code) == device.generic()) {
            devices.extend(TargetId::each_device(device));
        } else if built_for.iter().any(is_neighbour) {
            devices.extend(TargetId::each_device(device).take(1));
        }
    }
    devices
}
