//! What a job has once a release has been read: each file with its AMD objects, and the job's own data on those that
//! are selected.
//!
//! Which object a device would load shows only when whole files and their archives are known. So the reader collects
//! data on every object that may be selected, and [`Contents::apply_selection`] drops the rest afterwards.

use std::collections::BTreeSet;

use super::{Problem, Selection};
use crate::gate::inventory::InventoryFile;
use crate::gate::ledger::Unit;
use crate::id::{Device, TargetId};
use crate::outcome::{Object, Verdict, shortened};
use crate::spec::Processor;

/// So many characters of the list of a release's targets are quoted in a message.
const TARGET_LIST_LENGTH: usize = 600;

/// `T` is the job's data on one object.
pub(super) struct Contents<T> {
    /// The files with AMD GPU code or an error, and all programs.
    pub files: Vec<FileContents<T>>,
    pub units: Vec<Unit>,
    /// The paths that could not be read, and then those of the files.
    pub problems: Vec<Problem>,
    /// A sentence for each target or device of the selection that nothing answers to.
    pub unmatched: Vec<String>,
}

pub(super) struct FileContents<T> {
    pub file: InventoryFile,
    pub objects: Vec<AmdObject<T>>,
}

/// An object for an AMD GPU.
pub(super) struct AmdObject<T> {
    /// What the inspector says of it, without its kernels.
    pub object: Object,
    /// Whether some runtime loads it on some device.
    pub is_loadable: bool,
    /// For each device of the selection, how the runtime ranks it in its bundle.
    pub load_verdicts: Vec<Verdict>,
    /// The indexes of the selection's targets that it has.
    pub matched_targets: Vec<usize>,
    /// The job's data, which is absent unless the object is selected.
    pub selected: Option<T>,
}

impl<T> AmdObject<T> {
    /// For an object in a kpack archive, the IDs of the split libraries whose code it is.
    pub fn libraries<'f>(&self, file: &'f InventoryFile) -> Option<&'f BTreeSet<usize>> {
        file.archive_use.as_ref()?.libraries.get(self.object.member.as_ref()?)
    }

    /// Whether the runtime would take it for the selection's device with this index.
    fn is_chosen_for(&self, device: usize, file: &InventoryFile) -> bool {
        if let Some(archive_use) = &file.archive_use
            && let Some(target_id) = &self.object.declared.bundle
            && let Some(key) = self.object.member.as_ref().filter(|_| self.libraries(file).is_some())
        {
            // For a split library the runtime looks up one target ID, and compares no entries.
            let is_taken = archive_use.lookups[device].contains(&(key.clone(), target_id.clone()));
            return is_taken && self.load_verdicts[device] != Verdict::No;
        }
        self.load_verdicts[device] == Verdict::Best
    }
}

impl<T> Contents<T> {
    fn objects(&self) -> impl Iterator<Item = &AmdObject<T>> {
        self.files.iter().flat_map(|file| &file.objects)
    }

    /// The job's data on each selected object.
    pub fn selected(&self) -> impl Iterator<Item = &T> {
        self.objects().filter_map(|object| object.selected.as_ref())
    }

    /// Deselects what no device of the selection takes, and notes what was asked for in vain.
    pub fn apply_selection(&mut self, selection: &Selection) {
        if self.objects().next().is_none() {
            self.unmatched.push("there is no AMD GPU code".to_owned());
            return;
        }
        let mut unmatched = self.absent_targets(&selection.targets);
        if !selection.devices.is_empty() {
            unmatched.extend(self.keep_chosen_objects(&selection.devices));
        }
        if !unmatched.is_empty() {
            let present = self.present_targets().join(", ");
            let present = shortened(&present, TARGET_LIST_LENGTH);
            self.unmatched
                .extend(unmatched.iter().map(|complaint| format!("{complaint}; there is code for {present}")));
        }
    }

    /// A sentence for each target that no object has.
    fn absent_targets(&self, targets: &[TargetId]) -> Vec<String> {
        let mut complaints = Vec::new();
        for (index, target) in targets.iter().enumerate() {
            if !self.objects().any(|object| object.matched_targets.contains(&index)) {
                complaints.push(format!("no code has exactly the target {target}"));
            }
        }
        complaints
    }

    /// Deselects the objects that none of the devices takes. Returns a sentence for each device that takes none.
    fn keep_chosen_objects(&mut self, devices: &[Device]) -> Vec<String> {
        let mut is_served = vec![false; devices.len()];
        for FileContents { file, objects } in &mut self.files {
            for object in objects.iter_mut().filter(|object| object.selected.is_some()) {
                let mut is_chosen = false;
                for (device, is_served) in is_served.iter_mut().enumerate() {
                    if object.is_chosen_for(device, file) {
                        is_chosen = true;
                        *is_served = true;
                    }
                }
                if !is_chosen {
                    object.selected = None;
                }
            }
        }
        let unserved = devices.iter().zip(is_served).filter(|(_, is_served)| !is_served);
        unserved.map(|(device, _)| format!("no selected code loads on {device}")).collect()
    }

    /// The targets of all objects, selected or not, in the order of the processor table.
    fn present_targets(&self) -> Vec<String> {
        let mut ranked = BTreeSet::new();
        for target in self.objects().filter_map(|amd| amd.object.target.as_ref()) {
            ranked.insert((Processor::rank(&target.processor), target.to_string()));
        }
        ranked.into_iter().map(|(_, target)| target).collect()
    }
}
