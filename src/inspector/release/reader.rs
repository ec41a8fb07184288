//! Reads a release once, on behalf of one job.
//!
//! The gate's inventory walks the inputs. A [`Reader`] listens to that walk, and hands each object that may be selected
//! to the job while its bytes are at hand. What the job returns is joined with the inventory into [`Contents`].

use std::ops::ControlFlow;
use std::{io, mem};

use super::contents::{AmdObject, Contents, FileContents};
use super::selection::{self, Selection};
use super::{Problem, Release};
use crate::gate::inventory::{Inventory, Listener, is_for_amd};
use crate::inspect::{File, FileLocation, Found, Options};
use crate::outcome::{Kernel, ObjectStatus};

/// Makes a job's data of one object and its kernels. An error ends the job.
type Collect<'c, T> = dyn FnMut(&Found, Vec<Kernel>) -> io::Result<T> + 'c;

impl Release<'_> {
    /// `collect` gets each object that may be selected.
    pub(super) fn read<T>(
        self,
        selection: &Selection,
        options: Options,
        collect: &mut Collect<T>,
    ) -> io::Result<Contents<T>> {
        let Release { inputs, limits, mut progress, wants_verdicts } = self;
        let mut options = options.limits(limits);
        for target in &selection.targets {
            options = options.target(target.clone());
        }
        let mut reader = Reader {
            selection,
            wants_verdicts,
            collect,
            progress: &mut progress,
            total_bytes: 0,
            current_file: FileLocation::default(),
            collected: Vec::new(),
            objects_by_file: Vec::new(),
            failure: None,
        };
        let inventory = Inventory::of(inputs, &selection.devices, options, &mut reader);
        // The walk may have ended for the very reason that the caller has to stop, such as a signal during a read.
        reader.progress(reader.total_bytes, reader.total_bytes);
        if let Some(error) = reader.failure {
            return Err(error);
        }
        let mut contents = join(inventory, reader.objects_by_file);
        contents.apply_selection(selection);
        Ok(contents)
    }
}

/// Gives each file of the inventory its objects. Those of other files, such as one that an image deletes, are dropped.
fn join<T>(inventory: Inventory, mut objects_by_file: Vec<Vec<AmdObject<T>>>) -> Contents<T> {
    let mut problems = Vec::from_iter(inventory.unreadable.into_iter().map(Problem::of_unreadable));
    let mut files = Vec::with_capacity(inventory.files.len());
    for file in inventory.files {
        problems.extend(Problem::of_file(&file));
        let mut objects = mem::take(&mut objects_by_file[file.id]);
        // One archive has the code of many libraries, of which only some may have been named.
        if file.archive_use.as_ref().is_some_and(|archive_use| !archive_use.is_named) {
            objects.retain(|object| object.libraries(&file).is_some());
        }
        files.push(FileContents { file, objects });
    }
    Contents { files, units: inventory.units, problems, unmatched: Vec::new() }
}

struct Reader<'r, 'c, T> {
    selection: &'r Selection,
    wants_verdicts: bool,
    collect: &'r mut Collect<'c, T>,
    progress: &'r mut dyn FnMut(u64, u64) -> ControlFlow<()>,
    /// The bytes of all files on disk.
    total_bytes: u64,
    /// The file that `collected` is about.
    current_file: FileLocation,
    /// For each object that the walk has shown of that file, the job's data if the object may be selected.
    collected: Vec<Option<T>>,
    /// The ID of a file is its index here.
    objects_by_file: Vec<Vec<AmdObject<T>>>,
    /// Why the job must end.
    failure: Option<io::Error>,
}

impl<T> Reader<'_, '_, T> {
    /// Where reading fails, the walk shows some objects and never their file. The next file must not inherit them.
    fn enter(&mut self, file: &FileLocation) {
        if self.current_file != *file {
            self.current_file = file.clone();
            self.collected.clear();
        }
    }
}

impl<T> Listener for Reader<'_, '_, T> {
    fn object(&mut self, found: &Found, kernels: Vec<Kernel>) {
        let mut data = None;
        if is_for_amd(found.object()) && self.selection.may_load(found.object()) {
            match (self.collect)(found, kernels) {
                Ok(collected) => data = Some(collected),
                Err(error) => self.failure = Some(error),
            }
        }
        self.enter(found.location.file);
        self.collected.push(data);
    }

    fn file(&mut self, file: &File) {
        self.enter(&file.location);
        let mut collected = mem::take(&mut self.collected).into_iter();
        let devices = self.selection.devices.iter();
        let verdicts_by_device = Vec::from_iter(devices.map(|device| selection::load_verdicts(file, device)));
        let mut objects = Vec::new();
        for (index, (object, candidate)) in file.outcome.objects.iter().zip(&file.candidates).enumerate() {
            // The walk has not shown an object whose target was not asked for.
            let selected = if object.status == ObjectStatus::NotSelected { None } else { collected.next().flatten() };
            if is_for_amd(object) {
                objects.push(AmdObject {
                    object: object.clone(),
                    is_loadable: candidate.is_loadable(),
                    load_verdicts: verdicts_by_device.iter().map(|verdicts| verdicts[index]).collect(),
                    matched_targets: candidate.selected_by.clone(),
                    selected,
                });
            }
        }
        self.objects_by_file.push(objects);
    }

    fn is_cancelled(&self) -> bool {
        self.failure.is_some()
    }

    /// A library that is still there, and has lost all its code, differs from one that has been removed.
    fn wants_every_program(&self) -> bool {
        true
    }

    fn wants_verdicts(&self) -> bool {
        self.wants_verdicts
    }

    fn progress(&mut self, done: u64, total: u64) {
        self.total_bytes = total;
        if (self.progress)(done, total).is_break() && self.failure.is_none() {
            self.failure = Some(io::ErrorKind::Interrupted.into());
        }
    }
}
