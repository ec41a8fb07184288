//! Asks each file and each set about each device.
//!
//! It takes a survey with its kpack archives, groups the files into sets, and has the examiner answer for each. The
//! result is a [`Verdict`] that has all the answers, and no conclusion yet.

use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};

use indexmap::IndexSet;

use super::examiner::Examiner;
use super::gap::BaselinePaths;
use super::runtime::Runtime;
use super::sets::{self, Grouping, Set, SetMember};
use super::shipped::ShippedFile;
use super::split::Archives;
use super::survey::Survey;
use super::verdict::{Answer, FileVerdict, SetVerdict, Verdict};
use crate::id::Device;
use crate::inspect::{FileLocation, nested_name};
use crate::outcome::{SCHEMA, path_text, slashed_path};

pub(super) struct Judge<'s> {
    survey: &'s Survey,
    /// The folder of each input.
    roots: Vec<&'s Path>,
    pub examiner: Examiner<'s>,
    /// The files that must serve each device by themselves.
    pub alone: HashSet<&'s FileLocation>,
    pub sets: Vec<Set<'s>>,
}

impl<'s> Judge<'s> {
    pub fn new(survey: &'s Survey, archives: &'s Archives, runtime: Runtime) -> Judge<'s> {
        let files = survey.files.iter().filter(|file| file.content.has_code() || file.content.is_catalog());
        let Grouping { alone, sets } =
            sets::group(files.filter(|file| archives.libraries_using(file).is_empty()).collect());
        let alone = alone.into_iter().map(|file| &file.location).collect();
        Judge { survey, roots: survey.roots(), examiner: Examiner { archives, runtime }, alone, sets }
    }

    pub fn verdict(&self, devices: &[Device]) -> Verdict {
        let (mut files, mut ids) = (Vec::new(), HashSet::new());
        for file in &self.survey.files {
            let is_first_place = ids.insert(file.id);
            if self.alone.contains(&file.location) {
                files.push(self.file_verdict(file, devices));
            } else if is_first_place && !file.content.errors.is_empty() {
                // Its set or its library answers for the devices, so it is listed only for its errors.
                files.push(self.file_verdict(file, &[]));
            }
        }
        let with_code = self.survey.files.iter().filter(|file| file.content.has_code());
        let runtimes = self.survey.files.iter().filter(|file| !file.content.runtime_objects.is_empty());
        let empty_inputs = self.inputs_without_code();
        let empty_paths: IndexSet<_> = empty_inputs.iter().copied().chain(self.packages_without_code()).collect();
        Verdict {
            schema: SCHEMA,
            devices: devices.iter().map(Device::to_string).collect(),
            rocm: self.examiner.runtime.release.to_string(),
            inspected: self.survey.inspected,
            with_code: with_code.map(|file| file.id).collect::<HashSet<_>>().len() as u64,
            runtimes: runtimes.map(|file| file.location.to_string()).collect(),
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
        let sets = self.sets.iter().map(|set| self.examiner.set(set, device));
        files.map(|file| self.examiner.file(file, device)).chain(sets).collect()
    }

    /// A damaged file is among these, since it may have held code.
    fn files_that_may_have_code(&self) -> impl Iterator<Item = &'s ShippedFile> {
        self.survey.files.iter().filter(|file| file.content.has_code() || !file.content.errors.is_empty())
    }

    fn inputs_without_code(&self) -> Vec<&'s PathBuf> {
        let with_code: HashSet<usize> = self.files_that_may_have_code().map(|file| file.input).collect();
        let inputs = self.survey.inputs.iter().enumerate();
        inputs.filter(|(index, _)| !with_code.contains(index)).map(|(_, path)| path).collect()
    }

    fn packages_without_code(&self) -> Vec<&'s PathBuf> {
        let with_code: HashSet<&PathBuf> = self.files_that_may_have_code().map(|file| &file.location.path).collect();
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

    pub fn file_verdict(&self, file: &ShippedFile, devices: &[Device]) -> FileVerdict {
        let ShippedFile { location, content, .. } = file;
        FileVerdict {
            path: path_text(&location.path).into_owned(),
            member: location.member(),
            status: content.status,
            bundles: content.bundle_count() as u64,
            uneven_kernels: content.uneven_kernels(),
            devices: devices.iter().map(|device| self.examiner.file(file, device)).collect(),
            errors: content.errors.clone(),
            unlaunchable: content.unlaunchable.clone(),
            unlisted: Vec::new(),
            accepted: None,
            baseline_paths: self.baseline_paths(file.input, &packages_around(location), &location.own_path()),
        }
    }

    pub fn set_verdict(&self, set: &Set, devices: &[Device]) -> SetVerdict {
        let with_code =
            Vec::from_iter(set.members.iter().map(|SetMember { file, .. }| file).filter(|it| it.content.has_code()));
        let processors = BTreeSet::from_iter(with_code.iter().flat_map(|file| &file.content.processors));
        let folder = if set.place.path.is_empty() { "." } else { &set.place.path };
        SetVerdict {
            path: package_name(set),
            folder: folder.to_owned(),
            only_file: if let [only] = &set.members[..] { Some(only.file.location.own_path()) } else { None },
            files: with_code.len() as u64,
            objects: with_code.iter().map(|file| file.content.entries().count() as u64).sum(),
            processors: processors.into_iter().cloned().collect(),
            has_index: !set.libraries.is_empty(),
            uneven_kernels: with_code.iter().map(|file| file.content.uneven_kernels()).sum(),
            devices: devices.iter().map(|device| self.examiner.set(set, device)).collect(),
            baseline_paths: self.baseline_paths(set.members[0].file.input, &set.place.packages, folder),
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
}

/// The package of a set. Its name has `gfx*` for a GPU only if the set is spread over several packages.
fn package_name(set: &Set) -> Option<String> {
    let mut packages = BTreeSet::new();
    for member in &set.members {
        let mut around = packages_around(&member.file.location);
        around.truncate(set.place.packages.len());
        packages.insert(around);
    }
    match packages.first() {
        Some(only) if packages.len() == 1 => nested_name(only),
        _ => nested_name(&set.place.packages),
    }
}

/// The packages that hold a file, the outermost first.
fn packages_around(file: &FileLocation) -> Vec<String> {
    let Some((_, inner_packages)) = file.members.split_last() else { return Vec::new() };
    let mut packages = vec![path_text(&file.path).into_owned()];
    packages.extend_from_slice(inner_packages);
    packages
}
