//! Walks the inputs once, and lists the files that have AMD GPU code or an error.
//!
//! The walk shows each object of a file, and then the file, of which the survey keeps a [`ShippedFile`]. Links and the
//! layers of container images are resolved when the walk has shown all that they may refer to. A [`Listener`] hears of
//! the same objects and files, so that other jobs need not read them again.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::{io, mem};

use indexmap::IndexSet;

use super::gpu_name::mentions_gpu;
use super::image::Layers;
use super::names::folder_of;
use super::shipped::{Content, KernelNames, ShippedFile};
use super::verdict::Unreadable;
use crate::id::Device;
use crate::inspect::{self, File, FileLocation, Found, Input, Options, Visitor};
use crate::outcome::path_text;
use crate::spec::Processor;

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
}

/// Hears of all that a survey reads, and can cancel it.
#[allow(unused_variables)]
pub(crate) trait Listener {
    /// Gets each object while its bytes are at hand.
    fn object(&mut self, found: &mut Found) {}

    /// Gets each file after its objects, and returns an ID by which it will know the file again.
    fn file(&mut self, file: &File) -> usize {
        0
    }

    /// Gets the bytes that have been read, and their total.
    fn progress(&mut self, done: u64, total: u64);

    fn is_cancelled(&self) -> bool {
        false
    }

    /// Whether to keep programs and libraries without AMD GPU code too.
    fn wants_every_program(&self) -> bool {
        false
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
        let names = inputs.iter().map(|input| input.name().to_owned()).collect();
        let mut surveyor = Surveyor {
            survey: Survey { inputs: names, ..Survey::default() },
            listener,
            kernel_names: KernelNames::new(),
            links: HashMap::new(),
            layers: Layers::default(),
        };
        // None of the surveyor's methods fails, and a listener knows that it has cancelled.
        _ = inspect::walk(inputs, options, &mut surveyor);
        surveyor.follow_links();
        surveyor.survey
    }

    /// For each input, the folder to which the paths of its files on disk are relative.
    pub fn roots(&self) -> Vec<&Path> {
        self.inputs.iter().map(|input| if input.is_dir() { input } else { input.parent().unwrap_or(input) }).collect()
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
    /// Those of the file that is being read.
    kernel_names: KernelNames,
    /// The target of each link that has not been followed yet.
    links: HashMap<FileLocation, FileLocation>,
    layers: Layers,
}

impl Visitor for Surveyor<'_> {
    fn object(&mut self, mut found: Found<'_>) -> io::Result<()> {
        self.listener.object(&mut found);
        // The entries of a bundle are builds of one source file, so the one with the most kernels stands for all.
        let kernels = found.take_kernels();
        let longest = self.kernel_names.entry(found.location.bundle).or_default();
        if kernels.len() > longest.len() {
            *longest = kernels.into_iter().map(|kernel| kernel.name).collect();
        }
        Ok(())
    }

    fn file(&mut self, file: File) -> io::Result<()> {
        let id = self.listener.file(&file);
        self.survey.inspected += 1;
        self.layers.record(&file.location);
        if !file.location.members.is_empty() && !self.survey.packages.contains(&file.location.path) {
            self.survey.packages.insert(file.location.path.clone());
        }
        let (input, location) = (file.input, file.location.clone());
        let is_wanted = file.traits.is_program && self.listener.wants_every_program();
        let content = Content::of(file, mem::take(&mut self.kernel_names));
        if content.has_code() || !content.errors.is_empty() || is_wanted {
            self.survey.files.push(ShippedFile { id, input, location, content: content.into() });
        }
        Ok(())
    }

    fn unreadable(&mut self, path: &Path, error: io::Error) -> io::Result<()> {
        self.kernel_names.clear();
        self.survey.unreadable.push(Unreadable { path: path_text(path).into_owned(), error: error.to_string() });
        Ok(())
    }

    fn link(&mut self, link: &FileLocation, target: &FileLocation) -> io::Result<()> {
        self.layers.record(link);
        self.links.insert(link.clone(), target.clone());
        Ok(())
    }

    fn images(&mut self, package: &FileLocation, images: &[Vec<String>]) -> io::Result<()> {
        let mut resolved = Vec::new();
        for layers in images {
            resolved.push(layers.iter().map(|layer| self.resolve_layer(package, layer)).collect());
        }
        self.follow_links();
        self.layers.flatten(package, &resolved, &mut self.survey.files);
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
    /// The member that holds the files of a layer. Docker saves a layer that occurs twice as a link.
    fn resolve_layer(&self, package: &FileLocation, layer: &str) -> String {
        let mut location = package.clone();
        location.members.push(layer.to_owned());
        self.links.get(&location).unwrap_or(&location).own_path()
    }

    /// Adds a file under the name of a link too, where that makes it a member of another set.
    fn follow_links(&mut self) {
        let by_location: HashMap<_, _> = self.survey.files.iter().map(|file| (&file.location, file)).collect();
        let mut linked = Vec::new();
        for (link, target) in BTreeMap::from_iter(self.links.drain()) {
            let Some(&file) = by_location.get(&target) else { continue };
            // A library is judged once, however many names it has: `libx.so` is usually a link to `libx.so.1`.
            if file.content.is_program() {
                continue;
            }
            let link_path = link.own_path();
            if folder_of(&link_path) != folder_of(&target.own_path()) && mentions_gpu(&link_path) {
                linked.push(ShippedFile { location: link, ..file.clone() });
            }
        }
        self.survey.files.extend(linked);
    }
}
