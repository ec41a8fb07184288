//! Two snapshots, made ready to be compared.
//!
//! Each snapshot numbers the names and the argument layouts of its kernels in its own way. Here they get IDs that both
//! share, so that a million kernels can be compared by number and not by text.

use std::sync::Arc;

use foldhash::HashMap;
use indexmap::IndexSet;

use super::side::BySide;
use super::snapshot::{SavedFile, SavedKernel, SnapshotFile};
use crate::gate::ledger::Unit;
use crate::outcome::Argument;
use crate::release::{KernelName, Measure};

pub(super) type Builds<'s> = BySide<IndexedBuild<'s>>;

/// One snapshot, with the shared IDs.
pub(super) struct IndexedBuild<'s> {
    snapshot: &'s SnapshotFile,
    /// One for each of the snapshot's names.
    name_ids: Vec<usize>,
    /// One for each of the snapshot's layouts.
    layouts: Vec<ArgumentLayout<'s>>,
    /// One for each of the snapshot's files.
    pub file_names: Vec<Arc<str>>,
}

/// The arguments of a kernel. Equal lists have equal IDs.
#[derive(Clone, Copy)]
pub(super) struct ArgumentLayout<'s> {
    pub arguments: &'s Arc<[Argument]>,
    pub id: usize,
    /// The ID of the list without its hidden arguments, which is all that a caller passes.
    pub explicit_id: usize,
}

/// One kernel of one object.
#[derive(Clone, Copy)]
pub(super) struct Instance<'s> {
    pub name_id: usize,
    /// The index of its file in its build.
    pub file: usize,
    pub saved: &'s SavedKernel,
}

/// Gives out the shared IDs.
#[derive(Default)]
pub(super) struct Indexer<'s> {
    name_ids: HashMap<&'s str, usize>,
    /// The ID of a name is its index here.
    names: Vec<KernelName>,
    layouts: IndexSet<Vec<&'s Argument>>,
}

impl<'s> Indexer<'s> {
    pub fn index(&mut self, snapshot: &'s SnapshotFile) -> IndexedBuild<'s> {
        IndexedBuild {
            snapshot,
            name_ids: snapshot.names.iter().map(|name| self.name_id(name)).collect(),
            layouts: snapshot.layouts.iter().map(|arguments| self.layout(arguments)).collect(),
            file_names: snapshot.files.iter().map(|file| file.name().into()).collect(),
        }
    }

    /// The name that has each ID.
    pub fn into_names(self) -> Vec<KernelName> {
        self.names
    }

    fn name_id(&mut self, name: &'s Arc<str>) -> usize {
        let next_id = self.names.len();
        let id = *self.name_ids.entry(name).or_insert(next_id);
        if id == next_id {
            self.names.push(KernelName::new(name.clone()));
        }
        id
    }

    fn layout(&mut self, arguments: &'s Arc<[Argument]>) -> ArgumentLayout<'s> {
        let (id, _) = self.layouts.insert_full(arguments.iter().collect());
        let (explicit_id, _) = self.layouts.insert_full(arguments.iter().filter(|arg| !arg.is_hidden()).collect());
        ArgumentLayout { arguments, id, explicit_id }
    }
}

impl<'s> IndexedBuild<'s> {
    pub fn files(&self) -> &'s [SavedFile] {
        &self.snapshot.files
    }

    pub fn units(&self) -> &'s [Unit] {
        &self.snapshot.units
    }

    /// The file's own unit, or its set.
    pub fn unit_of(&self, file: usize) -> Option<&'s Unit> {
        self.units().get(self.files()[file].unit?)
    }

    pub fn is_in_a_set(&self, file: usize) -> bool {
        self.unit_of(file).is_some_and(|unit| unit.is_set)
    }

    /// The names of the files with these indexes.
    pub fn names_of<'i>(&self, files: impl IntoIterator<Item = &'i usize>) -> Vec<String> {
        files.into_iter().map(|&file| self.file_names[file].to_string()).collect()
    }

    pub fn instance(&self, file: usize, saved: &'s SavedKernel) -> Instance<'s> {
        Instance { name_id: self.name_ids[saved.name_index()], file, saved }
    }

    pub fn measure(&self, Instance { saved, .. }: &Instance, measure: Measure) -> Option<u64> {
        measure.stated_or_implied(&self.snapshot.figures[saved.figures_index()], saved.code_size())
    }

    pub fn layout(&self, kernel: &Instance) -> ArgumentLayout<'s> {
        self.layouts[kernel.saved.layout_index()]
    }
}
