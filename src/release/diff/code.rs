//! The kernels of some files by target, and what stands in for a target that is not there.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use indexmap::IndexSet;

use super::snapshot::{SavedFile, SavedKernel, SnapshotFile};
use crate::id::{Device, TargetId};
use crate::outcome::Argument;
use crate::release::{KernelName, Measure};
use crate::spec::Processor;

/// One build, with its kernels' names and layouts numbered as the other build's are.
pub(super) struct Side<'s> {
    snapshot: &'s SnapshotFile,
    name_ids: Vec<usize>,
    layouts: Vec<Layout<'s>>,
    pub file_names: Vec<Arc<str>>,
}

#[derive(Clone, Copy)]
pub(super) struct Layout<'s> {
    pub arguments: &'s Arc<[Argument]>,
    pub id: usize,
    /// That of its arguments without the hidden ones.
    pub explicit_id: usize,
}

/// One kernel of one object.
#[derive(Clone, Copy)]
pub(super) struct Instance<'s> {
    pub name_id: usize,
    pub file: usize,
    saved: &'s SavedKernel,
}

impl<'s> Side<'s> {
    /// The two sides, and the name of each number.
    pub fn both(snapshots: [&'s SnapshotFile; 2]) -> ([Side<'s>; 2], Vec<KernelName>) {
        let (mut ids, mut names) = (HashMap::new(), Vec::new());
        let mut id = |name: &'s Arc<str>| {
            *ids.entry(name).or_insert_with(|| {
                names.push(KernelName::new(name.clone()));
                names.len() - 1
            })
        };
        let mut known = IndexSet::new();
        let mut layout = |arguments: &'s Arc<[Argument]>| Layout {
            arguments,
            id: known.insert_full(Vec::from_iter(arguments.iter())).0,
            explicit_id: known.insert_full(arguments.iter().filter(|it| !it.is_hidden()).collect()).0,
        };
        let sides = snapshots.map(|snapshot| Side {
            snapshot,
            name_ids: snapshot.names.iter().map(&mut id).collect(),
            layouts: snapshot.layouts.iter().map(&mut layout).collect(),
            file_names: snapshot.files.iter().map(|file| file.name().into()).collect(),
        });
        (sides, names)
    }

    pub fn files(&self) -> &'s [SavedFile] {
        &self.snapshot.files
    }

    pub fn name_id(&self, kernel: &SavedKernel) -> usize {
        self.name_ids[kernel.0]
    }

    pub fn measure(&self, kernel: &Instance, measure: Measure) -> Option<u64> {
        let SavedKernel(_, figures, _, code_size) = *kernel.saved;
        measure.implied_by(&self.snapshot.figures[figures], code_size)
    }

    pub fn layout(&self, kernel: &Instance) -> Layout<'s> {
        self.layouts[kernel.saved.2]
    }

    pub fn code(&self, files: impl IntoIterator<Item = usize>) -> Code<'s> {
        let mut code = Code::default();
        for file in files {
            for (target, saved) in &self.files()[file].targets {
                let own = code.targets.entry(target).or_default();
                own.loads |= saved.loads;
                own.files.push(file);
                own.kernels.extend(saved.kernels.iter().map(|saved| Instance {
                    name_id: self.name_id(saved),
                    file,
                    saved,
                }));
            }
        }
        code.sorted()
    }
}

#[derive(Default)]
pub(super) struct Code<'s> {
    pub targets: BTreeMap<&'s str, TargetCode<'s>>,
}

#[derive(Default)]
pub(super) struct TargetCode<'s> {
    pub loads: bool,
    pub files: Vec<usize>,
    /// In the order of their names' numbers.
    pub kernels: Vec<Instance<'s>>,
}

impl<'s> TargetCode<'s> {
    /// The kernels of each name. A template's kernel is in each bundle that uses it.
    pub fn by_name(&self) -> impl Iterator<Item = &[Instance<'s>]> {
        self.kernels.chunk_by(|one, other| one.name_id == other.name_id)
    }

    pub fn named(&self, name_id: usize) -> &[Instance<'s>] {
        let rest = &self.kernels[self.kernels.partition_point(|kernel| kernel.name_id < name_id)..];
        &rest[..rest.partition_point(|kernel| kernel.name_id == name_id)]
    }
}

impl<'s> Code<'s> {
    pub fn sorted(mut self) -> Code<'s> {
        self.targets.values_mut().for_each(|code| code.kernels.sort_by_key(|kernel| kernel.name_id));
        self
    }

    /// The targets here that may take the place of one from the other build.
    pub fn substitutes(&self, target: &str, needs_loading: bool) -> Substitutes<'_, 's> {
        let usable = |name: &str| {
            let (name, code) = self.targets.get_key_value(name)?;
            (code.loads || !needs_loading).then_some((*name, code))
        };
        let of_device = |device: &Device| Vec::from_iter(device.spellings().iter().filter_map(|name| usable(name)));
        Substitutes { same: usable(target), of_devices: devices(target).iter().map(of_device).collect() }
    }
}

type Named<'c, 's> = (&'s str, &'c TargetCode<'s>);

pub(super) struct Substitutes<'c, 's> {
    same: Option<Named<'c, 's>>,
    /// For each device that runs the target, those that it runs, the closest first.
    of_devices: Vec<Vec<Named<'c, 's>>>,
}

impl<'c, 's> Substitutes<'c, 's> {
    /// The target itself, or else the closest one for each of its devices, among those that `suits` takes.
    pub fn find(&self, suits: impl Fn(&TargetCode) -> bool) -> Option<Vec<Named<'c, 's>>> {
        if let Some(same) = self.same.filter(|(_, code)| suits(code)) {
            return Some(vec![same]);
        }
        let closest = |runnable: &Vec<Named<'c, 's>>| runnable.iter().find(|(_, code)| suits(code)).copied();
        let found: BTreeMap<_, _> = self.of_devices.iter().map(closest).collect::<Option<_>>()?;
        (!found.is_empty()).then(|| found.into_iter().collect())
    }
}

/// Each GPU that runs a target, with each setting of its features that does.
fn devices(target: &str) -> Vec<Device> {
    let Ok(target) = target.parse().map(|id: TargetId| id.target()) else { return Vec::new() };
    let is_member = |row: &&Processor| row.generic().is_some_and(|generic| generic.name == target.processor);
    let names = Processor::all().iter().filter(is_member).map(|row| row.name).chain([target.processor.as_str()]);
    // A generic processor is no device.
    let settled = names.filter_map(|name| name.parse().ok()).flat_map(|device: Device| device.settled());
    settled.filter(|device| device.runs(&target).is_ok()).collect()
}
