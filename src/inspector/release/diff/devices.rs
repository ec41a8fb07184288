//! From targets to the devices that run them, and from those back to short names.

use indexmap::IndexSet;

use crate::id::{Device, TargetId};
use crate::spec::Processor;

/// Each GPU that runs a target, with each setting of its features that does.
pub(super) fn devices_that_run(target: &str) -> Vec<Device> {
    let Ok(target_id) = target.parse::<TargetId>() else { return Vec::new() };
    let target = target_id.target();
    let mut processors = Vec::new();
    for row in Processor::all() {
        if row.generic().is_some_and(|generic| generic.name == target.processor) {
            processors.push(row.name);
        }
    }
    processors.push(&target.processor);

    let mut devices = Vec::new();
    for processor in processors {
        // A generic processor is no device.
        let Ok(device) = processor.parse::<Device>() else { continue };
        devices.extend(device.settled().into_iter().filter(|variant| variant.runs(&target).is_ok()));
    }
    devices
}

/// Names devices whose features are all set with as few features as will do: `gfx90a` for all four of its settings.
pub(super) fn shortest_names<'d>(devices: impl IntoIterator<Item = &'d String>) -> Vec<String> {
    let devices: IndexSet<&String> = devices.into_iter().collect();
    let is_all_there = |name: &String| {
        let variants = name.parse::<Device>().map(|device| device.settled());
        variants.is_ok_and(|variants| variants.iter().all(|variant| devices.contains(&variant.to_string())))
    };
    let mut names = IndexSet::new();
    for device in &devices {
        let mut parts = device.split(':');
        let processor = parts.next().unwrap_or_default();
        let mut shorter = [processor.to_owned()].into_iter().chain(parts.rev().map(|it| format!("{processor}:{it}")));
        names.insert(shorter.find(is_all_there).unwrap_or_else(|| (*device).clone()));
    }
    names.into_iter().collect()
}
