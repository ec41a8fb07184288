//! Asks each file and each set about each device.
//!
//! It takes a survey with its kpack archives, and groups the files into sets. A file serves a device if each of its
//! bundles does. A set does if some of its files load, and none that is shipped for the device fails or is missing. The
//! result is a [`Verdict`] that has all the answers, and no conclusion yet.

use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};

use indexmap::IndexSet;

use super::census::Shortfall;
use super::runtime::{LoadResult, Runtime, Service, built_only_for, must_load};
use super::sets::{self, Grouping, Set, SetMember};
use super::shipped::{AmdBundle, ShippedFile};
use super::split::Archives;
use super::survey::Survey;
use super::verdict::{Answer, BaselinePaths, Coverage, FileVerdict, PartNames, SetVerdict, Verdict};
use crate::id::Device;
use crate::inspect::{FileLocation, Split, nested_name};
use crate::outcome::{SCHEMA, path_text, slashed_path};

/// What stands for the kernels of a bundle that has none.
const NO_KERNELS: &str = "(no kernels)";

pub(super) struct Judge<'s> {
    survey: &'s Survey,
    /// The folder of each input.
    roots: Vec<&'s Path>,
    archives: &'s Archives,
    runtime: Runtime,
    /// The files that must serve each device by themselves.
    alone: HashSet<&'s FileLocation>,
    sets: Vec<Set<'s>>,
}

/// A bundle of a file, wherever its code is.
#[derive(Clone, Copy)]
enum BundleRef<'f> {
    InFile(&'f AmdBundle),
    InArchive { split: &'f Split, index: u64 },
}

/// How one file of a set serves a device.
struct MemberAnswer<'s> {
    member: &'s SetMember<'s>,
    answer: Answer,
}

impl<'s> Judge<'s> {
    pub fn new(survey: &'s Survey, archives: &'s Archives, runtime: Runtime) -> Judge<'s> {
        let with_code = survey.files.iter().filter(|file| file.content.has_code());
        let judged = with_code.filter(|file| archives.libraries_using(file).is_empty());
        let Grouping { alone, sets } = sets::group(judged.collect());
        let alone = alone.into_iter().map(|file| &file.location).collect();
        Judge { survey, roots: survey.roots(), archives, runtime, alone, sets }
    }

    pub fn verdict(&self, devices: &[Device]) -> Verdict {
        let mut files = Vec::new();
        for file in &self.survey.files {
            if self.alone.contains(&file.location) {
                files.push(self.file_verdict(file, devices));
            } else if !file.content.errors.is_empty() {
                // Its set or its library answers for the devices, so it is listed only for its errors.
                files.push(self.file_verdict(file, &[]));
            }
        }
        let empty_inputs = self.inputs_without_code();
        let empty_paths: IndexSet<_> = empty_inputs.iter().copied().chain(self.packages_without_code()).collect();
        Verdict {
            schema: SCHEMA,
            devices: devices.iter().map(Device::to_string).collect(),
            inspected: self.survey.inspected,
            files,
            sets: self.sets.iter().map(|set| self.set_verdict(set, devices)).collect(),
            without_code: self.names_of_readable(empty_paths),
            inputs_without_code: self.names_of_readable(empty_inputs),
            unreadable: self.survey.unreadable.clone(),
            ..Verdict::default()
        }
    }

    /// The answers for one device, in the order of [`Verdict::answers`].
    pub fn answers(&self, device: &Device) -> Vec<Answer> {
        let files = self.survey.files.iter().filter(|file| self.alone.contains(&file.location));
        let sets = self.sets.iter().map(|set| self.set_answer(set, device));
        files.map(|file| self.file_answer(file, device)).chain(sets).collect()
    }

    /// An input with a damaged file is not among these, since that file may have held code.
    fn inputs_without_code(&self) -> Vec<&'s PathBuf> {
        let with_code: HashSet<usize> = self.survey.files.iter().map(|file| file.input).collect();
        let inputs = self.survey.inputs.iter().enumerate();
        inputs.filter(|(index, _)| !with_code.contains(index)).map(|(_, path)| path).collect()
    }

    fn packages_without_code(&self) -> Vec<&'s PathBuf> {
        let with_code: HashSet<&PathBuf> = self.survey.files.iter().map(|file| &file.location.path).collect();
        self.survey.packages.iter().filter(|package| !with_code.contains(package)).collect()
    }

    /// Nothing can be said of the code in a path that could not be read.
    fn names_of_readable(&self, paths: impl IntoIterator<Item = &'s PathBuf>) -> Vec<String> {
        let mut names = Vec::new();
        for path in paths {
            let name = path_text(path);
            if !self.survey.unreadable.iter().any(|unreadable| unreadable.path == name) {
                names.push(name.into_owned());
            }
        }
        names
    }

    fn file_verdict(&self, file: &ShippedFile, devices: &[Device]) -> FileVerdict {
        let ShippedFile { location, content, .. } = file;
        FileVerdict {
            path: path_text(&location.path).into_owned(),
            member: location.member(),
            status: content.status,
            bundles: content.bundle_count() as u64,
            devices: devices.iter().map(|device| self.file_answer(file, device)).collect(),
            errors: content.errors.clone(),
            accepted: None,
            baseline_paths: self.baseline_paths(file.input, &packages_around(location), &location.own_path()),
        }
    }

    fn set_verdict(&self, set: &Set, devices: &[Device]) -> SetVerdict {
        let (mut objects, mut processors) = (0, BTreeSet::new());
        for SetMember { file, .. } in &set.members {
            objects += file.content.entries().count() as u64;
            processors.extend(&file.content.processors);
        }
        let folder = if set.path.folder.is_empty() { "." } else { &set.path.folder };
        SetVerdict {
            path: package_name(set),
            folder: folder.to_owned(),
            only_file: if let [only] = &set.members[..] { Some(only.file.location.own_path()) } else { None },
            files: set.members.len() as u64,
            objects,
            processors: processors.into_iter().cloned().collect(),
            devices: devices.iter().map(|device| self.set_answer(set, device)).collect(),
            baseline_paths: self.baseline_paths(set.members[0].file.input, &set.path.packages, folder),
        }
    }

    /// A package's name and the directory of a build change from one release to the next, so `short` has neither.
    fn baseline_paths(&self, input: usize, packages: &[String], path: &str) -> BaselinePaths {
        let short = if packages.is_empty()
            && let Ok(inside) = Path::new(path).strip_prefix(self.roots[input])
        {
            if inside.as_os_str().is_empty() { ".".to_owned() } else { slashed_path(inside) }
        } else {
            path.to_owned()
        };
        BaselinePaths { short, full: [packages, &[path.to_owned()]].concat().join("/") }
    }

    /// A library has a bundle for each source file. The runtime chooses from each on its own, so the worst one counts.
    fn file_answer(&self, file: &ShippedFile, device: &Device) -> Answer {
        let mut service = Service::unconditional(Coverage::Yes);
        let (mut lacking, mut first_refusal) = (Vec::new(), None);
        for (bundle, result) in self.load_bundles(file, device) {
            match result {
                Ok(of_bundle) => service.require(of_bundle),
                Err(reason) => {
                    lacking.push(bundle);
                    first_refusal.get_or_insert(reason);
                }
            }
        }
        let mut answer = service.into_answer(device);
        answer.lacking = lacking.iter().filter_map(BundleRef::index).collect();
        if let Some(reason) = first_refusal {
            if lacking.len() == file.content.bundle_count() {
                answer.set_whole_gap(reason);
            } else {
                answer.set_gap(reason, lacking.into_iter().map(|bundle| self.names_of(bundle)).collect());
            }
        } else if let Some(feature) = contradiction(&answer.conditions) {
            // A device cannot have both settings at once.
            answer.set_whole_gap(format!("some of its code needs {feature}+, and some {feature}-"));
        }
        answer
    }

    /// Tries each bundle in the file, and then each that has been moved to an archive.
    fn load_bundles<'f>(&self, file: &'f ShippedFile, device: &Device) -> Vec<(BundleRef<'f>, LoadResult)> {
        let mut results = Vec::with_capacity(file.content.bundle_count());
        for bundle in &file.content.bundles {
            results.push((BundleRef::InFile(bundle), self.runtime.choose(bundle, device)));
        }
        if let Some(split) = file.content.split() {
            for (&index, result) in split.indexes.iter().zip(self.archives.load(file, split, device, &self.runtime)) {
                results.push((BundleRef::InArchive { split, index }, result));
            }
        }
        results
    }

    fn names_of(&self, bundle: BundleRef) -> PartNames {
        match bundle {
            BundleRef::InFile(bundle) if bundle.kernels.is_empty() => [NO_KERNELS.to_owned()].into(),
            BundleRef::InFile(bundle) => bundle.kernels.clone(),
            BundleRef::InArchive { split, index } => self.archives.names_of_bundle(split, index),
        }
    }

    /// Some file must load, and so must every file that is shipped for the device.
    fn set_answer(&self, set: &Set, device: &Device) -> Answer {
        let (mut loading, mut refused) = (Vec::new(), Vec::new());
        for member in set.members.iter().filter(|member| may_be_for(member, device)) {
            let answer = self.file_answer(member.file, device);
            let list = if answer.verdict == Coverage::No { &mut refused } else { &mut loading };
            list.push(MemberAnswer { member, answer });
        }
        let mut answer = combined_service(&loading).into_answer(device);
        answer.count = Some(loading.len() as u64);
        let failing = Vec::from_iter(refused.iter().filter(|file| is_required(file.member, device, answer.verdict)));

        if loading.is_empty() {
            let reason = match failing.first().copied().or(refused.first()) {
                Some(closest) => closest.reason(),
                None => {
                    let processors = set.members.iter().flat_map(|member| &member.file.content.processors);
                    built_only_for(processors.map(String::as_str))
                }
            };
            answer.set_whole_gap(reason);
        } else if let Some(first) = failing.first() {
            answer.set_gap(first.reason(), failing.iter().map(|file| [file.member.name.clone()].into()).collect());
        } else if answer.verdict == Coverage::Yes {
            // A GPU that only a fallback serves is not expected to have the files of the others.
            let names = loading.iter().map(|file| file.member.name.as_str());
            if let Some(Shortfall { missing_names, common_files }) = set.census.shortfall(device.processor(), names) {
                let own = loading.len();
                let reason = format!("it has only {own}, and the other GPUs have {common_files} files in common");
                answer.set_gap(reason, missing_names.into_iter().map(|name| [name].into()).collect());
            }
        }
        answer
    }
}

impl BundleRef<'_> {
    fn index(&self) -> Option<u64> {
        match *self {
            BundleRef::InFile(bundle) => bundle.index,
            BundleRef::InArchive { index, .. } => Some(index),
        }
    }
}

impl MemberAnswer<'_> {
    fn reason(&self) -> String {
        self.answer.reason.clone().unwrap_or_default()
    }
}

/// Whether a file of a set is worth trying on a device. A split library does not show which GPUs it has code for.
fn may_be_for(member: &SetMember, device: &Device) -> bool {
    let content = &member.file.content;
    content.has_entry_for(device) || content.split().is_some() || member.is_named_for(device.processor())
}

/// Whether a file of a set must load on a device that the other files serve as well as `others`.
fn is_required(member: &SetMember, device: &Device, others: Coverage) -> bool {
    let mut entries = member.file.content.entries();
    member.is_named_for(device.processor()) || entries.any(|entry| must_load(entry, device, others))
}

/// How the files of a set that load serve a device together.
fn combined_service(loading: &[MemberAnswer]) -> Service {
    let Some(first) = loading.first() else { return Service::unconditional(Coverage::No) };
    let coverage = loading.iter().map(|file| file.answer.verdict).min().unwrap_or(Coverage::No);
    let mut service =
        Service { feature_conditions: first.answer.conditions.clone(), ..Service::unconditional(coverage) };
    for MemberAnswer { answer, .. } in loading {
        // Files for `xnack+` and for `xnack-` stand in for each other, so only what all need is a condition.
        service.feature_conditions.retain(|setting| answer.conditions.contains(setting));
        // The runtime must take all the files that serve the device best, and need not take their fallbacks.
        if answer.verdict == coverage {
            service.runtime_conditions.extend(answer.runtime_conditions.iter().cloned());
        }
    }
    service
}

/// The package of a set. Its name has `gfx*` for a GPU only if the set is spread over several packages.
fn package_name(set: &Set) -> Option<String> {
    let mut packages = BTreeSet::new();
    for member in &set.members {
        let mut around = packages_around(&member.file.location);
        around.truncate(set.path.packages.len());
        packages.insert(around);
    }
    match packages.first() {
        Some(only) if packages.len() == 1 => nested_name(only),
        _ => nested_name(&set.path.packages),
    }
}

/// The packages that hold a file, the outermost first.
fn packages_around(file: &FileLocation) -> Vec<String> {
    let Some((_, inner_packages)) = file.members.split_last() else { return Vec::new() };
    let mut packages = vec![path_text(&file.path).into_owned()];
    packages.extend_from_slice(inner_packages);
    packages
}

/// A feature that is needed both on and off.
fn contradiction(settings: &BTreeSet<String>) -> Option<&str> {
    let mut needed_on = settings.iter().filter_map(|setting| setting.strip_suffix('+'));
    needed_on.find(|feature| settings.contains(&format!("{feature}-")))
}
