//! Reads a release once, and keeps what a job takes from each selected object.

use std::collections::BTreeSet;
use std::ops::ControlFlow;
use std::{fmt, io, mem};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Release;
use super::selection::{self, Selection};
use crate::gate::inventory::{Inventory, Item, Listener, is_for_amd};
use crate::inspect::{File, FileLocation, Found, Options};
use crate::outcome::{Escaped, FileStatus, Finding, Kernel, Object, ObjectStatus, Verdict, path_text};
use crate::spec::Processor;

/// Where an object lies, and whom it is for. It prints as its file, and is safe for a terminal.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Origin {
    /// The file on disk, which may be a package.
    pub path: String,
    /// The member of that package. One of a package inside it is `outer(inner)`.
    pub member: Option<String>,
    /// Its name inside that file: the member of an `ar` archive, the key of a kpack archive, or the name in an `.aks2`.
    pub key: Option<String>,
    /// The index of its bundle in the file.
    pub bundle: Option<u64>,
    /// Its entry ID; in an offload binary or a kpack archive, its target ID.
    pub entry: Option<String>,
    /// Where it starts in the file; null inside compressed data.
    pub offset: Option<u64>,
    /// Its target ID in canonical spelling; null if it names no processor.
    pub target: Option<String>,
}

/// A file that could not be read whole. It prints as one line, and is safe for a terminal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Problem {
    /// The file on disk, which may be a package.
    pub path: String,
    /// The member of that package.
    pub member: Option<String>,
    /// How much of it could be read; null if it could not be opened, or reading failed.
    pub status: Option<FileStatus>,
    /// The first thing that is wrong.
    pub message: String,
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Escaped(&self.path).fmt(f)?;
        self.member.iter().chain(&self.key).try_for_each(|name| write!(f, "({})", Escaped(name)))
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Escaped(&self.path).fmt(f)?;
        self.member.iter().try_for_each(|member| write!(f, "({})", Escaped(member)))?;
        self.status.iter().try_for_each(|status| write!(f, ": {status}"))?;
        write!(f, ": {}", Escaped(&self.message))
    }
}

/// The files with AMD GPU code or an error, and all programs. `T` is what the job has taken from an object.
pub(super) struct Contents<T> {
    pub files: Vec<(Item, Vec<Held<T>>)>,
    pub problems: Vec<Problem>,
    /// A sentence for each target or device of the selection that nothing answers to.
    pub unmatched: Vec<String>,
}

/// An object for an AMD GPU, without its kernels.
pub(super) struct Held<T> {
    pub object: Object,
    pub is_loadable: bool,
    /// One for each device of the selection.
    choices: Vec<Verdict>,
    /// The indexes of the selection's targets that it has.
    selected_by: Vec<usize>,
    /// Absent unless it is selected.
    pub taken: Option<T>,
}

impl<T> Held<T> {
    pub fn origin(&self, file: &Item) -> Origin {
        let object = &self.object;
        Origin {
            path: path_text(&file.location.path).into_owned(),
            member: file.location.member(),
            key: object.member.clone(),
            bundle: object.bundle,
            entry: object.bundle_id.clone().or_else(|| object.declared.bundle.clone()),
            offset: object.offset,
            target: object.target.as_ref().map(ToString::to_string),
        }
    }

    /// The numbers of the split libraries whose code it is.
    pub fn libraries<'f>(&self, file: &'f Item) -> Option<&'f BTreeSet<usize>> {
        file.usage.as_ref()?.libraries.get(self.object.member.as_ref()?)
    }

    fn is_taken_by(&self, device: usize, file: &Item) -> bool {
        match (&file.usage, &self.object.declared.bundle) {
            // For a split library the runtime looks up one name, and compares no entries.
            (Some(usage), Some(target)) if self.libraries(file).is_some() => {
                self.choices[device] != Verdict::No && usage.lookups.contains(&(device, target.clone()))
            }
            _ => self.choices[device] == Verdict::Best,
        }
    }
}

type Take<'t, T> = dyn FnMut(&Found, Vec<Kernel>) -> io::Result<T> + 't;

impl Release<'_> {
    /// `take` gets each object that may be selected, with its kernels.
    pub(super) fn read<T>(
        self,
        selection: &Selection,
        options: Options,
        take: &mut Take<T>,
    ) -> io::Result<Contents<T>> {
        let Release { inputs, limits, mut progress } = self;
        let options = selection.targets.iter().cloned().fold(options.limits(limits), Options::target);
        let (total, pending, files, failure) = Default::default();
        let mut reader = Reader { selection, take, progress: &mut progress, total, pending, files, failure };
        let Inventory { items, unreadable } = Inventory::of(inputs, &selection.devices, options, &mut reader);
        // The walk may have ended for the very reason that the caller has to stop.
        reader.progress(reader.total, reader.total);
        reader.failure.map_or(Ok(()), Err)?;

        let unopened = unreadable.into_iter();
        let unopened = unopened.map(|it| Problem { path: it.path, member: None, status: None, message: it.error });
        let problems = unopened.chain(items.iter().filter_map(problem)).collect();
        let with_objects = |file: Item| {
            let mut objects = mem::take(&mut reader.files[file.number]);
            // One archive has the code of many libraries, of which only some may have been named.
            if file.usage.as_ref().is_some_and(|usage| usage.is_beside) {
                objects.retain(|held| held.libraries(&file).is_some());
            }
            (file, objects)
        };
        let mut contents =
            Contents { files: items.into_iter().map(with_objects).collect(), problems, unmatched: Vec::new() };
        contents.select(selection);
        Ok(contents)
    }
}

impl<T> Contents<T> {
    pub fn objects(&self) -> impl Iterator<Item = &Held<T>> {
        self.files.iter().flat_map(|(_, objects)| objects)
    }

    pub fn taken(&self) -> impl Iterator<Item = &T> {
        self.objects().filter_map(|held| held.taken.as_ref())
    }

    /// Drops what no device takes, and notes what was asked for in vain.
    fn select(&mut self, Selection { targets, devices, .. }: &Selection) {
        if self.objects().next().is_none() {
            self.unmatched.push("there is no AMD GPU code".to_owned());
            return;
        }
        let is_present = |index: &usize| self.objects().any(|held| held.selected_by.contains(index));
        let absent = targets.iter().enumerate().filter(|(index, _)| !is_present(index));
        let mut unmatched =
            Vec::from_iter(absent.map(|(_, target)| format!("no code has exactly the target {target}")));

        let mut is_served = vec![false; devices.len()];
        for (file, objects) in self.files.iter_mut().filter(|_| !devices.is_empty()) {
            for held in objects.iter_mut().filter(|held| held.taken.is_some()) {
                let takers = Vec::from_iter((0..devices.len()).filter(|&device| held.is_taken_by(device, file)));
                takers.iter().for_each(|&device| is_served[device] = true);
                held.taken.take_if(|_| takers.is_empty());
            }
        }
        let unserved = devices.iter().zip(is_served).filter(|(_, is_served)| !is_served);
        unmatched.extend(unserved.map(|(device, _)| format!("no selected code loads on {device}")));
        if unmatched.is_empty() {
            return;
        }

        let present = self.objects().filter_map(|held| held.object.target.as_ref());
        let present = BTreeSet::from_iter(present.map(|it| (Processor::rank(&it.processor), it.to_string())));
        let present = Vec::from_iter(present.into_iter().map(|(_, target)| target)).join(", ");
        self.unmatched =
            unmatched.into_iter().map(|fault| format!("{fault}; there is code for {present:.600}")).collect();
    }
}

fn problem(file: &Item) -> Option<Problem> {
    let (status, message) = match (&file.errors[..], &file.missing_archives) {
        ([Finding { rule, offset, message, .. }, rest @ ..], _) => {
            let place = offset.map(|offset| format!(" at {offset:#x}")).unwrap_or_default();
            let more = if rest.is_empty() { String::new() } else { format!(" (and {} more)", Finding::total(rest)) };
            (file.status, format!("{rule}{place}: {message}{more}"))
        }
        ([], Some(paths)) => (FileStatus::Partial, format!("it is a split library, and no archive is at {paths:.400}")),
        ([], None) => return None,
    };
    let path = path_text(&file.location.path).into_owned();
    Some(Problem { path, member: file.location.member(), status: Some(status), message })
}

struct Reader<'r, 't, T> {
    selection: &'r Selection,
    take: &'r mut Take<'t, T>,
    progress: &'r mut dyn FnMut(u64, u64) -> ControlFlow<()>,
    /// The bytes of all files on disk.
    total: u64,
    /// The file that is being read, and what has been taken from each object that the walk has shown of it.
    pending: (FileLocation, Vec<Option<T>>),
    files: Vec<Vec<Held<T>>>,
    failure: Option<io::Error>,
}

impl<T> Reader<'_, '_, T> {
    /// Where reading fails, the walk shows objects and never their file.
    fn pending_of(&mut self, file: &FileLocation) -> &mut Vec<Option<T>> {
        if self.pending.0 != *file {
            self.pending = (file.clone(), Vec::new());
        }
        &mut self.pending.1
    }
}

impl<T> Listener for Reader<'_, '_, T> {
    fn object(&mut self, found: &mut Found) {
        let (kernels, mut taken) = (found.take_kernels(), None);
        if is_for_amd(found.object()) && self.selection.may_load(found.object()) {
            taken = (self.take)(found, kernels).map_err(|error| self.failure = Some(error)).ok();
        }
        self.pending_of(found.location.file).push(taken);
    }

    fn file(&mut self, file: &File) -> usize {
        let mut pending = mem::take(self.pending_of(&file.location)).into_iter();
        let (objects, devices) = (&file.outcome.objects, &self.selection.devices);
        let choices =
            Vec::from_iter(devices.iter().map(|device| selection::choices(objects, &file.candidates, device)));
        let mut held = Vec::new();
        for (index, (object, candidate)) in objects.iter().zip(&file.candidates).enumerate() {
            let taken = if object.status == ObjectStatus::NotSelected { None } else { pending.next().flatten() };
            if is_for_amd(object) {
                let choices = choices.iter().map(|of_device| of_device[index]).collect();
                let (is_loadable, selected_by) = (candidate.is_loadable(), candidate.selected_by.clone());
                held.push(Held { object: object.clone(), is_loadable, choices, selected_by, taken });
            }
        }
        self.files.push(held);
        self.files.len() - 1
    }

    fn is_cancelled(&self) -> bool {
        self.failure.is_some()
    }

    /// A library that is still there, and has lost all its code, differs from one that has been removed.
    fn wants_every_program(&self) -> bool {
        true
    }

    fn progress(&mut self, done: u64, total: u64) {
        self.total = total;
        if (self.progress)(done, total).is_break() {
            self.failure.get_or_insert_with(|| io::ErrorKind::Interrupted.into());
        }
    }
}
