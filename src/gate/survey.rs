//! Follows the walk, and keeps what the gate needs of each file that has AMD GPU code or an error.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use super::Unreadable;
use super::image::Layers;
use super::names::{self, GpuName};
use crate::id::{EntryId, TargetId};
use crate::inspect::{self, Candidate, File, FileLocation, Found, Input, Options, Split, Visitor};
use crate::outcome::{FileStatus, Finding, Kind, Object, Severity, path_text};
use crate::spec::{Rule, SPIRV_PROCESSOR};

#[derive(Default)]
pub(super) struct Survey {
    pub inputs: Vec<PathBuf>,
    pub shipped: Vec<Shipped>,
    /// The packages on disk, which are named if they hold no code.
    pub packages: BTreeSet<PathBuf>,
    pub inspected: u64,
    pub unreadable: Vec<Unreadable>,
}

/// Hears of all that a survey reads, and can cancel it.
#[allow(unused_variables)]
pub(crate) trait Listener {
    fn object(&mut self, found: &mut Found) {}

    /// Returns its own number for the file.
    fn file(&mut self, file: &File) -> usize {
        0
    }

    fn progress(&mut self, done: u64, total: u64);

    fn is_cancelled(&self) -> bool {
        false
    }

    /// Whether to keep programs and libraries without AMD GPU code too.
    fn wants_every_program(&self) -> bool {
        false
    }
}

impl<F: FnMut(u64, u64)> Listener for F {
    fn progress(&mut self, done: u64, total: u64) {
        self(done, total);
    }
}

#[derive(Clone)]
pub(super) struct Shipped {
    /// What the listener knows it by.
    #[cfg_attr(not(feature = "release"), allow(dead_code))]
    pub number: usize,
    pub input: usize,
    pub location: FileLocation,
    pub content: Rc<Content>,
}

pub(super) struct Content {
    pub status: FileStatus,
    pub errors: Vec<Finding>,
    pub shape: Shape,
    pub units: Vec<Unit>,
    /// Those of its offers, each once, in the order of the file.
    pub processors: Vec<String>,
}

pub(super) enum Shape {
    /// Code objects outside any bundle or program.
    Bare,
    Bundled,
    Program(Option<Split>),
    /// A kpack archive, with the target IDs that it says it serves.
    Archive(Vec<String>),
}

/// Code from which one object is chosen for a device.
#[derive(Default)]
pub(super) struct Unit {
    /// Absent for the objects that no runtime chooses among, as the program picks them itself.
    pub bundle: Option<u64>,
    /// In a kpack archive, its key.
    pub key: Option<String>,
    /// The names of its kernels, the most telling first.
    pub kernels: Arc<[String]>,
    pub offers: Vec<Offer>,
}

/// An AMD entry, as far as the gate needs it.
pub(super) struct Offer {
    pub candidate: Candidate,
    pub processor: Option<String>,
    /// The target ID of its entry, as written.
    pub label: Option<String>,
    pub version: Option<u32>,
    pub has_kernels: bool,
}

impl Survey {
    pub fn of(inputs: Vec<Input>, options: &Options, listener: &mut dyn Listener) -> Survey {
        let survey =
            Survey { inputs: inputs.iter().map(|input| input.name().to_owned()).collect(), ..Survey::default() };
        let (kernels, links, layers) = Default::default();
        let mut surveyor = Surveyor { survey, listener, kernels, links, layers };
        // None of the surveyor's methods fails, and a listener knows that it has cancelled.
        _ = inspect::walk(inputs, options, &mut surveyor);
        surveyor.follow_links();
        surveyor.survey
    }

    /// For each input, the folder from which the paths of its files on disk count.
    pub fn roots(&self) -> Vec<&Path> {
        self.inputs.iter().map(|input| if input.is_dir() { input } else { input.parent().unwrap_or(input) }).collect()
    }
}

impl Content {
    pub fn has_code(&self) -> bool {
        !self.units.is_empty() || self.split().is_some()
    }

    pub fn split(&self) -> Option<&Split> {
        if let Shape::Program(split) = &self.shape { split.as_ref() } else { None }
    }

    pub fn offers(&self) -> impl Iterator<Item = &Offer> {
        self.units.iter().flat_map(|unit| &unit.offers)
    }
}

impl Offer {
    pub fn is_spirv(&self) -> bool {
        self.processor.as_deref() == Some(SPIRV_PROCESSOR)
    }
}

struct Surveyor<'p> {
    survey: Survey,
    listener: &'p mut dyn Listener,
    /// For each bundle of the file that is being read, the longest list of kernels so far.
    kernels: HashMap<Option<u64>, Vec<String>>,
    /// Each link, with its target.
    links: HashMap<FileLocation, FileLocation>,
    layers: Layers,
}

impl Visitor for Surveyor<'_> {
    fn object(&mut self, mut found: Found<'_>) -> io::Result<()> {
        self.listener.object(&mut found);
        let (longest, kernels) = (self.kernels.entry(found.location.bundle).or_default(), found.take_kernels());
        if kernels.len() > longest.len() {
            *longest = kernels.into_iter().map(|kernel| kernel.name).collect();
        }
        Ok(())
    }

    fn file(&mut self, file: File) -> io::Result<()> {
        let number = self.listener.file(&file);
        self.survey.inspected += 1;
        self.layers.note(&file.location);
        if !file.location.members.is_empty() && !self.survey.packages.contains(&file.location.path) {
            self.survey.packages.insert(file.location.path.clone());
        }
        let (input, location) = (file.input, file.location.clone());
        let is_wanted = file.traits.is_program && self.listener.wants_every_program();
        let content = content(file, std::mem::take(&mut self.kernels));
        if content.has_code() || !content.errors.is_empty() || is_wanted {
            self.survey.shipped.push(Shipped { number, input, location, content: content.into() });
        }
        Ok(())
    }

    fn unreadable(&mut self, path: &Path, error: io::Error) -> io::Result<()> {
        self.kernels.clear();
        self.survey.unreadable.push(Unreadable { path: path_text(path).into_owned(), error: error.to_string() });
        Ok(())
    }

    fn link(&mut self, link: &FileLocation, target: &FileLocation) -> io::Result<()> {
        self.layers.note(link);
        self.links.insert(link.clone(), target.clone());
        Ok(())
    }

    fn images(&mut self, package: &FileLocation, images: &[Vec<String>]) -> io::Result<()> {
        // Docker saves a layer that occurs twice as a link.
        let saved_as = |layer: &String| {
            let mut link = package.clone();
            link.members.push(layer.clone());
            self.links.get(&link).unwrap_or(&link).own_path()
        };
        let images = Vec::from_iter(images.iter().map(|layers| layers.iter().map(saved_as).collect()));
        self.follow_links();
        self.layers.flatten(package, &images, &mut self.survey.shipped);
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
    /// A file for one GPU belongs to the folder of each of its names.
    fn follow_links(&mut self) {
        let by_location: HashMap<_, _> = self.survey.shipped.iter().map(|file| (&file.location, file)).collect();
        let mut linked = Vec::new();
        for (link, target) in BTreeMap::from_iter(self.links.drain()) {
            let Some(file) = by_location.get(&target).filter(|it| !matches!(it.content.shape, Shape::Program(_)))
            else {
                continue;
            };
            let (path, target_path) = (link.own_path(), target.own_path());
            if names::split_path(&path).0 != names::split_path(&target_path).0 && !GpuName::all_in(&path).is_empty() {
                linked.push(Shipped { location: link, ..Shipped::clone(file) });
            }
        }
        self.survey.shipped.extend(linked);
    }
}

fn content(file: File, kernels: HashMap<Option<u64>, Vec<String>>) -> Content {
    let errors = file.outcome.all_findings().map(|(_, finding)| finding).filter(|it| it.severity == Severity::Error);
    let (mut status, mut errors) = (file.outcome.status, Vec::from_iter(errors.cloned()));
    if let Some(fault) = fault_of_name(&file) {
        (status, errors) = (FileStatus::Malformed, vec![Finding::new(Rule::CarrierUnread, 0, fault)]);
    }
    if status == FileStatus::NoCode && file.traits.split.is_some() {
        // A split library has code, though elsewhere.
        status = FileStatus::Complete;
    }
    let mut units = units(&file.outcome.objects, file.candidates, kernels);
    let shape = match file.traits.kpack_targets {
        Some(targets) => {
            // The runtime looks up no target that `gfx_arches` lacks.
            let listed = BTreeSet::from_iter(&targets);
            let is_listed = |offer: &Offer| offer.label.as_ref().is_some_and(|label| listed.contains(label));
            units.iter_mut().for_each(|unit| unit.offers.retain(is_listed));
            Shape::Archive(targets)
        }
        None if file.traits.is_program => Shape::Program(file.traits.split),
        None if units.iter().any(|unit| unit.bundle.is_some()) => Shape::Bundled,
        None => Shape::Bare,
    };
    let processors = distinct(units.iter().flat_map(|unit| &unit.offers).filter_map(|offer| offer.processor.as_ref()));
    Content { status, errors, shape, processors: processors.into_iter().cloned().collect(), units }
}

/// Why a file without code is not what its name promises.
fn fault_of_name(file: &File) -> Option<&'static str> {
    let path = file.location.own_path();
    let is_code = file.outcome.status == FileStatus::NoCode && names::is_named_as_code(&path);
    if file.traits.is_lfs_pointer && (is_code || names::is_named_as_carrier(&path)) {
        Some("it is a Git LFS pointer, in place of the file itself")
    } else {
        is_code.then_some("it is named as GPU code, and holds none")
    }
}

fn units(objects: &[Object], candidates: Vec<Candidate>, mut kernels: HashMap<Option<u64>, Vec<String>>) -> Vec<Unit> {
    let mut processors: HashMap<Option<u64>, BTreeSet<_>> = HashMap::new();
    for object in objects.iter().filter(|object| object.embedded_in.is_some()) {
        processors.entry(object.bundle).or_default().extend(object.target.as_ref().map(|target| &target.processor));
    }
    let mut units: BTreeMap<Option<u64>, Unit> = BTreeMap::new();
    for (object, candidate) in objects.iter().zip(candidates).filter(|(object, _)| is_for_amd(object)) {
        // A program that embeds a bundle for each GPU picks among them as it does among bare objects.
        let bundle = object.bundle.filter(|_| processors.get(&object.bundle).is_none_or(|own| own.len() > 1));
        let unit =
            units.entry(bundle).or_insert_with(|| Unit { bundle, key: object.member.clone(), ..Unit::default() });
        unit.offers.push(Offer {
            candidate,
            processor: object.target.as_ref().map(|target| target.processor.clone()),
            label: object.declared.bundle.clone(),
            version: object.code_object_version,
            has_kernels: object.kernel_count > Some(0),
        });
    }
    // A template's kernel can be in many bundles, and then names none of them.
    let mut bundles_with: HashMap<String, u64> = HashMap::new();
    kernels.values().flatten().for_each(|name| *bundles_with.entry(name.clone()).or_default() += 1);
    for unit in units.values_mut() {
        let mut names = kernels.remove(&unit.bundle).unwrap_or_default();
        names.sort_by_cached_key(|name| (bundles_with[name], name.len(), name.clone()));
        unit.kernels = names.into();
    }
    // A release can have tens of thousands of these, each with a few offers.
    units.values_mut().for_each(|unit| unit.offers.shrink_to_fit());
    let mut units = Vec::from_iter(units.into_values());
    units.shrink_to_fit();
    units
}

pub(crate) fn is_for_amd(object: &Object) -> bool {
    object.kind == Kind::Amdgpu
        || object.target.as_ref().is_some_and(|target| target.processor.parse::<TargetId>().is_ok())
        || object.bundle_id.as_ref().is_some_and(|id| id.parse::<EntryId>().is_ok_and(|id| id.is_amdgpu()))
}

/// Each item once, in the order in which they first occur.
pub(super) fn distinct<T: Ord + Copy>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut seen = BTreeSet::new();
    items.into_iter().filter(|item| seen.insert(*item)).collect()
}
