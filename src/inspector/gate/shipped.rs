//! What the gate keeps of one file: its errors, what kind of file it is, and its AMD entries, bundle by bundle.
//!
//! [`Content::of`] makes that from the inspector's outcome, which is far too large to keep for a whole release.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::rc::Rc;

use indexmap::IndexSet;

use super::kernel_names::{BundleKernels, KernelNames};
use super::promise;
use crate::id::{Device, EntryId, TargetId};
use crate::inspect::{Candidate, Catalog, File, FileLocation, Split};
use crate::outcome::{FileStatus, Finding, Kind, Object, Severity};
use crate::spec::runtime::LAUNCH_RULES;
use crate::spec::tensile::is_named_as_catalog;
use crate::spec::{Rule, SPIRV_PROCESSOR};

/// A file at one place in the release. A link, or a layer that two images share, gives a file several.
#[derive(Clone)]
pub(super) struct ShippedFile {
    /// It is the same at each of its places.
    pub id: usize,
    /// The index of the input that led to it.
    pub input: usize,
    pub location: FileLocation,
    pub content: Rc<Content>,
}

pub(super) struct Content {
    pub status: FileStatus,
    pub errors: Vec<Finding>,
    /// The kernels that cannot be launched, if nothing else is wrong with the file.
    pub unlaunchable: Vec<String>,
    /// Which of its AMD objects are those of a runtime that the release ships. They are in no bundle here.
    pub runtime_objects: BTreeSet<usize>,
    pub kind: FileKind,
    pub bundles: Vec<AmdBundle>,
    /// The processors of its entries, each once, in the order of the file.
    pub processors: Vec<String>,
}

pub(super) enum FileKind {
    /// Code objects outside any bundle or program.
    Bare,
    /// Bundles outside any program.
    Bundles,
    /// A program or a library. It is *split* if its code has been moved to kpack archives.
    Program { split: Option<Split> },
    /// A kpack archive, with the target IDs that it says it serves.
    Kpack { targets: Vec<String> },
    /// An index or a shard of a Tensile library, with what it says if it could be read.
    Catalog(Option<Catalog>),
}

/// The AMD entries of one bundle, or of one key of a kpack archive. The runtime chooses one of them for a device.
#[derive(Default)]
pub(super) struct AmdBundle {
    /// Its index in the file. The objects that a program picks and loads itself are gathered under `None`.
    pub index: Option<u64>,
    /// In a kpack archive, its key.
    pub key: Option<String>,
    pub kernels: BundleKernels,
    pub entries: Vec<AmdEntry>,
}

/// A code object, or the SPIR-V or bitcode in place of one.
pub(super) struct AmdEntry {
    /// What decides whether the runtime loads it.
    pub candidate: Candidate,
    pub processor: Option<String>,
    /// The target ID that its container gives it, as written.
    pub target_id: Option<String>,
    pub code_object_version: Option<u32>,
    pub has_kernels: bool,
}

impl Content {
    /// `is_runtimes` says of each object whether it is that of a runtime.
    pub fn of(file: File, kernel_names: KernelNames, is_runtimes: &[bool]) -> Content {
        let (status, errors) = status_and_errors(&file);
        let unlaunchable = unlaunchable_kernels(&file, &errors);
        let mut objects = Vec::new();
        let mut runtime_objects = BTreeSet::new();
        for ((object, candidate), &is_runtimes) in file.outcome.objects.iter().zip(file.candidates).zip(is_runtimes) {
            match is_for_amd(object) {
                true if is_runtimes => _ = runtime_objects.insert(objects.len() + runtime_objects.len()),
                true => objects.push((object, candidate)),
                false => {}
            }
        }
        let mut bundles = amd_bundles(objects);
        let mut kernels = kernel_names.finish();
        for bundle in &mut bundles {
            bundle.kernels = kernels.remove(&bundle.index).unwrap_or_default();
        }
        let kind = if let Some(targets) = file.traits.kpack_targets {
            drop_unlisted_entries(&mut bundles, &targets);
            FileKind::Kpack { targets }
        } else if file.traits.catalog.is_some() || bundles.is_empty() && is_named_as_catalog(&file.location.own_path())
        {
            FileKind::Catalog(file.traits.catalog)
        } else if file.traits.is_program {
            FileKind::Program { split: file.traits.split }
        } else if bundles.iter().any(|bundle| bundle.index.is_some()) {
            FileKind::Bundles
        } else {
            FileKind::Bare
        };
        let mut content =
            Content { status, errors, unlaunchable, runtime_objects, kind, bundles, processors: Vec::new() };
        let processors: IndexSet<_> = content.entries().filter_map(|entry| entry.processor.as_ref()).collect();
        content.processors = processors.into_iter().cloned().collect();
        content
    }

    pub fn has_code(&self) -> bool {
        !self.bundles.is_empty() || self.split().is_some()
    }

    pub fn is_catalog(&self) -> bool {
        matches!(self.kind, FileKind::Catalog(_))
    }

    /// Whether it is anything to the gate.
    pub fn matters(&self) -> bool {
        self.has_code() || self.is_catalog() || !self.errors.is_empty() || !self.runtime_objects.is_empty()
    }

    pub fn kernel_names(&self) -> impl Iterator<Item = &str> {
        self.bundles.iter().flat_map(|bundle| bundle.kernels.names.iter().map(|name| &**name))
    }

    /// How many kernels only some targets of their bundle have.
    pub fn uneven_kernels(&self) -> u64 {
        self.bundles.iter().map(|bundle| bundle.kernels.uneven).sum()
    }

    pub fn is_program(&self) -> bool {
        matches!(self.kind, FileKind::Program { .. })
    }

    /// For a split library, where its code is to be found.
    pub fn split(&self) -> Option<&Split> {
        if let FileKind::Program { split } = &self.kind { split.as_ref() } else { None }
    }

    /// How many bundles it has, with those that have been moved to archives.
    pub fn bundle_count(&self) -> usize {
        self.bundles.len() + self.split().map_or(0, |split| split.indexes.len())
    }

    pub fn entries(&self) -> impl Iterator<Item = &AmdEntry> {
        self.bundles.iter().flat_map(|bundle| &bundle.entries)
    }

    /// Whether some entry [is for](AmdEntry::is_for) the device, though it may not load.
    pub fn has_entry_for(&self, device: &Device) -> bool {
        self.entries().any(|entry| entry.is_for(device))
    }
}

impl AmdEntry {
    pub fn is_spirv(&self) -> bool {
        self.processor.as_deref() == Some(SPIRV_PROCESSOR)
    }

    /// Whether it is for the device's processor, for its family or for any GPU, whatever features it needs.
    pub fn is_for(&self, device: &Device) -> bool {
        match &self.processor {
            Some(processor) => self.is_spirv() || device.runs_code_for(processor),
            None => true,
        }
    }
}

/// Whether an object is AMD GPU code, or its container says that it is.
pub(crate) fn is_for_amd(object: &Object) -> bool {
    if object.kind == Kind::Amdgpu {
        return true;
    }
    if object.target.as_ref().is_some_and(|target| target.processor.parse::<TargetId>().is_ok()) {
        return true;
    }
    matches!(object.bundle_id.as_deref().map(str::parse::<EntryId>), Some(Ok(id)) if id.is_amdgpu())
}

/// The gate differs from the inspector in two ways: it holds a file to its name, and it knows of kpack archives.
fn status_and_errors(file: &File) -> (FileStatus, Vec<Finding>) {
    if let Some(message) = promise::broken_by(file) {
        return (FileStatus::Malformed, vec![Finding::new(Rule::CarrierUnread, 0, message)]);
    }
    let findings = file.outcome.all_findings().map(|(_, finding)| finding);
    let errors = findings.filter(|finding| finding.severity == Severity::Error).cloned().collect();
    match file.outcome.status {
        // A split library has code, though elsewhere.
        FileStatus::NoCode if file.traits.split.is_some() => (FileStatus::Complete, errors),
        status => (status, errors),
    }
}

fn unlaunchable_kernels(file: &File, errors: &[Finding]) -> Vec<String> {
    if !errors.iter().all(|error| LAUNCH_RULES.iter().any(|rule| error.rule == rule.id())) {
        return Vec::new();
    }
    let names: IndexSet<&String> = file.candidates.iter().flat_map(|candidate| &candidate.unlaunchable).collect();
    names.into_iter().cloned().collect()
}

/// Sorts the AMD objects of a file into their bundles.
fn amd_bundles(objects: Vec<(&Object, Candidate)>) -> Vec<AmdBundle> {
    let for_one_gpu = embedded_bundles_for_one_gpu(objects.iter().map(|(object, _)| *object));
    let mut by_index: BTreeMap<Option<u64>, AmdBundle> = BTreeMap::new();
    for (object, candidate) in objects {
        // A program that embeds a bundle for each GPU picks among them as it does among bare objects.
        let index = object.bundle.filter(|index| !for_one_gpu.contains(index));
        let bundle = by_index.entry(index);
        let bundle = bundle.or_insert_with(|| AmdBundle { index, key: object.member.clone(), ..AmdBundle::default() });
        bundle.entries.push(AmdEntry {
            candidate,
            processor: object.target.as_ref().map(|target| target.processor.clone()),
            target_id: object.declared.bundle.clone(),
            code_object_version: object.code_object_version,
            has_kernels: object.kernel_count > Some(0),
        });
    }
    // A release can have tens of thousands of bundles, each with a few entries.
    let mut bundles = Vec::from_iter(by_index.into_values());
    bundles.shrink_to_fit();
    for bundle in &mut bundles {
        bundle.entries.shrink_to_fit();
    }
    bundles
}

/// The indexes of the bundles that lie in a program's ordinary data and have code for at most one processor.
fn embedded_bundles_for_one_gpu<'o>(objects: impl Iterator<Item = &'o Object>) -> BTreeSet<u64> {
    let mut processors: HashMap<u64, BTreeSet<&String>> = HashMap::new();
    for object in objects {
        if let Some(index) = object.bundle
            && object.embedded_in.is_some()
        {
            processors.entry(index).or_default().extend(object.target.as_ref().map(|target| &target.processor));
        }
    }
    processors.retain(|_, of_bundle| of_bundle.len() <= 1);
    processors.into_keys().collect()
}

/// The runtime looks up no target that the `gfx_arches` of a kpack archive lacks, even if the archive has code for it.
fn drop_unlisted_entries(bundles: &mut [AmdBundle], gfx_arches: &[String]) {
    let listed = BTreeSet::from_iter(gfx_arches);
    for bundle in bundles {
        bundle.entries.retain(|entry| entry.target_id.as_ref().is_some_and(|target| listed.contains(target)));
    }
}
