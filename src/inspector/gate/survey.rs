//! Walks the inputs once, and lists the files that have AMD GPU code, an index of it, or an error.
//!
//! The walk shows each object of a file, and then the file, of which the survey keeps a [`ShippedFile`]. Links and the
//! layers of container images are resolved when the walk has shown all that they may refer to. A [`Listener`] hears of
//! the same objects and files, so that other jobs need not read them again.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{io, mem};

use indexmap::IndexSet;

use super::gpu_name::names_gpu;
use super::kernel_names::{Interner, KernelNames};
use super::links::{BadLink, Links};
use super::shipped::{Content, ShippedFile};
use super::tree::Node;
use super::vendored::{self, RuntimeObjects};
use super::verdict::Unreadable;
use crate::id::Device;
use crate::inspect::{self, File, FileLocation, Found, Input, Options, Traits, Visitor};
use crate::names::file_name;
use crate::outcome::{FileStatus, Finding, Kernel, Kind, Outcome, path_text};
use crate::spec::{Processor, Rule};

#[derive(Default)]
pub(super) struct Survey {
    /// The paths that were named.
    pub inputs: Vec<PathBuf>,
    pub files: Vec<ShippedFile>,
    /// The packages on disk, with or without code.
    pub packages: BTreeSet<PathBuf>,
    /// How many files and members of packages were read.
    pub inspected: u64,
    pub unreadable: Vec<Unreadable>,
    next_id: usize,
}

/// Hears of all that a survey reads, and can cancel it.
#[allow(unused_variables)]
pub(crate) trait Listener {
    /// Gets each object and its kernels while its bytes are at hand.
    fn object(&mut self, found: &Found, kernels: Vec<Kernel>) {}

    /// Gets each file after its objects. A file's ID is the count of those that the listener has had before it.
    fn file(&mut self, file: &File) {}

    /// Gets the bytes that have been read, and their total.
    fn progress(&mut self, done: u64, total: u64);

    fn is_cancelled(&self) -> bool {
        false
    }

    /// Whether to keep programs and libraries without AMD GPU code too.
    fn wants_every_program(&self) -> bool {
        false
    }

    /// Whether it is to be judged which GPUs each file and each set serves. That takes the names of all kernels.
    fn wants_verdicts(&self) -> bool {
        true
    }
}

/// A function is a listener that hears only of progress.
impl<F: FnMut(u64, u64)> Listener for F {
    fn progress(&mut self, done: u64, total: u64) {
        self(done, total);
    }
}

impl Survey {
    pub fn of(inputs: Vec<Input>, options: &Options, listener: &mut dyn Listener) -> Survey {
        Survey::with_ids_from(0, inputs, options, listener)
    }

    /// Reads a file that was not named, as a part of the input with this index. Returns what has been kept of it.
    pub fn add(
        &mut self,
        path: PathBuf,
        input: usize,
        options: &Options,
        listener: &mut dyn Listener,
    ) -> &[ShippedFile] {
        let (added, start) =
            (Survey::with_ids_from(self.next_id, vec![Input::Path(path)], options, listener), self.files.len());
        self.next_id = added.next_id;
        self.inspected += added.inspected;
        self.unreadable.extend(added.unreadable);
        self.files.extend(added.files.into_iter().map(|file| ShippedFile { input, ..file }));
        &self.files[start..]
    }

    fn with_ids_from(next_id: usize, inputs: Vec<Input>, options: &Options, listener: &mut dyn Listener) -> Survey {
        let names = Vec::from_iter(inputs.iter().map(|input| input.name().to_owned()));
        let mut surveyor = Surveyor {
            is_about_a_runtime: vendored::is_the_release(&names),
            survey: Survey { inputs: names, next_id, ..Survey::default() },
            listener,
            current: CurrentFile::default(),
            interner: Interner::default(),
            links: Links::default(),
        };
        // None of the surveyor's methods fails, and a listener knows that it has cancelled.
        _ = inspect::walk(inputs, options, &mut surveyor);
        for link in mem::take(&mut surveyor.links).finish(&mut surveyor.survey.files) {
            surveyor.add_bad_link(link);
        }
        surveyor.survey
    }

    /// For each input, the folder to which the paths of its files on disk are relative.
    pub fn roots(&self) -> Vec<&Path> {
        self.inputs.iter().map(|input| if input.is_dir() { input } else { input.parent().unwrap_or(input) }).collect()
    }

    /// Whether some entry is for a device, or some catalog is named for it.
    pub fn has_something_for(&self, device: &Device) -> bool {
        let is_named_for_it = |file: &ShippedFile| names_gpu(file_name(&file.location.own_path()), device.processor());
        self.files
            .iter()
            .any(|file| file.content.has_entry_for(device) || file.content.is_catalog() && is_named_for_it(file))
    }

    /// The GPUs of the processor table, and then those that only this release knows.
    pub fn every_device(&self) -> Vec<Device> {
        let mut names: IndexSet<&str> = Processor::all().iter().map(|row| row.name).collect();
        for file in &self.files {
            names.extend(file.content.processors.iter().map(String::as_str));
        }
        // A generic processor is no device, and so does not parse.
        names.into_iter().filter_map(|name| name.parse().ok()).collect()
    }
}

struct Surveyor<'l> {
    survey: Survey,
    listener: &'l mut dyn Listener,
    is_about_a_runtime: bool,
    current: CurrentFile,
    interner: Interner,
    links: Links,
}

/// What the objects of the file that is being read have shown.
#[derive(Default)]
struct CurrentFile {
    kernel_names: KernelNames,
    runtime_objects: RuntimeObjects,
}

impl Visitor for Surveyor<'_> {
    fn object(&mut self, mut found: Found<'_>) -> io::Result<()> {
        let kernels = found.take_kernels();
        let is_runtimes = !self.is_about_a_runtime && self.current.runtime_objects.note(found.object(), &kernels);
        if found.object().kind == Kind::Amdgpu && !is_runtimes && self.listener.wants_verdicts() {
            self.current.kernel_names.add(found.location.bundle, &kernels, &mut self.interner);
        }
        self.listener.object(&found, kernels);
        Ok(())
    }

    fn file(&mut self, file: File) -> io::Result<()> {
        self.survey.inspected += 1;
        self.links.record(&file.location, Node::File);
        if !file.location.members.is_empty() && !self.survey.packages.contains(&file.location.path) {
            self.survey.packages.insert(file.location.path.clone());
        }
        self.add(file);
        Ok(())
    }

    fn unreadable(&mut self, path: &Path, error: io::Error) -> io::Result<()> {
        self.current = CurrentFile::default();
        self.survey.unreadable.push(Unreadable { path: path_text(path).into_owned(), error: error.to_string() });
        Ok(())
    }

    fn link(&mut self, link: &FileLocation, target: &FileLocation) -> io::Result<()> {
        if link.members.is_empty() {
            self.links.record_on_disk(link, target);
        } else {
            self.links.record(link, Node::Link(target.own_path()));
        }
        Ok(())
    }

    fn hard_link(&mut self, link: &FileLocation, target: &FileLocation) -> io::Result<()> {
        // tar records a file that it is given twice as a link to itself.
        if link != target {
            self.links.record(link, Node::HardLink(target.own_path()));
        }
        Ok(())
    }

    fn images(&mut self, package: &FileLocation, images: &[Vec<String>]) -> io::Result<()> {
        self.links.flatten(package, images, &mut self.survey.files);
        Ok(())
    }

    fn progress(&mut self, done: u64, total: u64) {
        self.listener.progress(done, total);
    }

    fn is_cancelled(&self) -> bool {
        self.listener.is_cancelled()
    }
}

impl Surveyor<'_> {
    fn add(&mut self, mut file: File) {
        self.listener.file(&file);
        let (id, input, location) = (self.survey.next_id, file.input, file.location.clone());
        self.survey.next_id += 1;
        let CurrentFile { kernel_names, runtime_objects } = mem::take(&mut self.current);
        let mut is_runtimes = runtime_objects.of(&file);
        if self.is_about_a_runtime {
            is_runtimes.fill(false);
        }
        for reference in file.traits.catalog.iter_mut().flat_map(|catalog| &mut catalog.references) {
            reference.name = self.interner.get(&reference.name);
        }
        let is_wanted = file.traits.is_program && self.listener.wants_every_program();
        let content = Content::of(file, kernel_names, &is_runtimes);
        if content.matters() || is_wanted {
            self.survey.files.push(ShippedFile { id, input, location, content: content.into() });
        }
    }

    /// Lists it as a file that could not be read.
    fn add_bad_link(&mut self, BadLink { location, message }: BadLink) {
        let findings = vec![Finding::new(Rule::CarrierUnread, 0, message)];
        let outcome = Outcome { status: FileStatus::Malformed, findings, ..Outcome::default() };
        let input = self.survey.inputs.iter().position(|input| location.path.starts_with(input)).unwrap_or(0);
        self.add(File { location, input, outcome, candidates: Vec::new(), traits: Traits::default() });
    }
}
