//! Which objects and kernels a job is about, and which objects the runtime would take for a device.

use std::collections::HashSet;

use crate::id::{Device, TargetId};
use crate::inspect::{self, File};
use crate::outcome::{Kind, Object, Verdict};

/// By default everything. Each kind of choice narrows it, and several of one kind are alternatives.
#[derive(Clone, Debug, Default)]
pub struct Selection {
    pub(super) targets: Vec<TargetId>,
    pub(super) devices: Vec<Device>,
    pub(super) kernels: Vec<String>,
}

impl Selection {
    /// Objects with exactly this target.
    pub fn target(mut self, target: TargetId) -> Selection {
        self.targets.push(target);
        self
    }

    /// The objects that the runtime would take for this GPU, with either setting of a feature that it omits.
    pub fn device(mut self, device: Device) -> Selection {
        self.devices.push(device);
        self
    }

    /// Kernels with this name, and the objects that have one.
    ///
    /// The name is as stored, as demangled, or that of the function alone. If no kernel has it, those that contain it
    /// are taken, and `*` in it stands for any characters. Under a limit, only a name with `*` matches a part.
    pub fn kernel(mut self, name: impl Into<String>) -> Selection {
        self.kernels.push(name.into());
        self
    }

    /// Whether some device may take an object. Which one of a bundle it does take shows only with the whole file.
    pub(super) fn may_load(&self, object: &Object) -> bool {
        match &object.target {
            _ if self.devices.is_empty() || object.kind == Kind::Spirv => true,
            Some(target) => self.devices.iter().any(|device| device.runs(target).is_ok()),
            None => true,
        }
    }
}

/// For each object of a file, the best verdict that it gets with any setting of the device's open features.
///
/// What is compiled at load time is `best` where its bundle has nothing better, since the runtime then takes it.
pub(super) fn load_verdicts(file: &File, device: &Device) -> Vec<Verdict> {
    let objects = &file.outcome.objects;
    let mut best = vec![Verdict::No; objects.len()];
    for variant in device.settled() {
        let loads = inspect::verdicts(&file.candidates, &variant);
        let mut served_bundles = HashSet::new();
        for (object, load) in objects.iter().zip(&loads) {
            if load.verdict == Verdict::Best {
                served_bundles.insert(object.bundle);
            }
        }
        for ((object, load), best) in objects.iter().zip(&loads).zip(&mut best) {
            if load.verdict == Verdict::Jit && !served_bundles.contains(&object.bundle) {
                *best = Verdict::Best;
            } else {
                // Verdicts are ordered from the best down.
                *best = load.verdict.min(*best);
            }
        }
    }
    best
}
