//! What a release ships, for the jobs of [`release`](crate::release).
//!
//! It takes the gate's first steps: it surveys the inputs, flattens container images, finds the archives of split
//! libraries and groups files into sets. The result has each file once, with what those steps found out about it.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::Path;

use indexmap::IndexMap;

use super::judge::Judge;
use super::ledger::{ErrorScope, Unit};
use super::runtime::Runtime;
use super::shipped::ShippedFile;
pub(crate) use super::shipped::is_for_amd;
pub(crate) use super::split::SEARCH_PATHS_LENGTH;
use super::split::{Archives, archive_key};
pub(crate) use super::survey::Listener;
use super::survey::Survey;
use super::verdict::Unreadable;
use crate::id::Device;
use crate::inspect::{FileLocation, Input, Options};
use crate::outcome::{FileStatus, Finding, slashed_path};
use crate::spec::RocmRelease;

pub(crate) struct Inventory {
    pub files: Vec<InventoryFile>,
    /// What the gate says of each file that it judges alone, and of each set, if the listener wants that.
    pub units: Vec<Unit>,
    pub unreadable: Vec<Unreadable>,
}

/// A file at one place in the release.
pub(crate) struct Place {
    /// Its path from the directory or the package that was named, after those of the packages between.
    pub route: Vec<String>,
    /// The index of the unit that it is, or is in.
    pub unit: Option<usize>,
    pub name_in_set: Option<String>,
}

/// A file with AMD GPU code or an error, or a program that the listener wants.
pub(crate) struct InventoryFile {
    /// The count of the files that the listener had before it.
    pub id: usize,
    pub location: FileLocation,
    /// That of `location` is first. Links, and layers that several images share, give a file more.
    pub places: Vec<Place>,
    /// Which of its AMD objects are those of a runtime that the release ships.
    pub runtime_objects: BTreeSet<usize>,
    pub is_program: bool,
    pub status: FileStatus,
    pub errors: Vec<Finding>,
    /// For a split library of which no archive is there, where they should be.
    pub missing_archives: Option<String>,
    /// Present if it has errors, or lacks its archives.
    pub error_scope: Option<ErrorScope>,
    /// For a kpack archive to which split libraries refer, how they use it.
    pub archive_use: Option<ArchiveUse>,
}

/// How split libraries use a kpack archive.
pub(crate) struct ArchiveUse {
    /// Whether it is under one of the inputs. If not, it was read only because a library refers to it.
    pub is_named: bool,
    /// For each key, the IDs of the libraries that have it.
    pub libraries: HashMap<String, BTreeSet<usize>>,
    /// For each device that was asked about, each key with the target ID that the runtime takes from it.
    pub lookups: Vec<HashSet<(String, String)>>,
}

impl Inventory {
    /// Archives on disk that were not named are read for the devices, or for all if there is none.
    pub fn of(inputs: Vec<Input>, devices: &[Device], mut options: Options, listener: &mut dyn Listener) -> Inventory {
        options.is_for_gate = true;
        let mut survey = Survey::of(inputs, &options, listener);
        let named: HashSet<usize> = survey.files.iter().map(|file| file.id).collect();
        let archive_devices = if devices.is_empty() { survey.every_device() } else { devices.to_vec() };
        let archives = Archives::find(&mut survey, &archive_devices, &options, listener);

        let judge = Judge::new(&survey, &archives, Runtime::default());
        let (units, mut places) = if listener.wants_verdicts() { units(&survey, &judge) } else { Default::default() };
        let libraries = survey.files.iter().flat_map(|file| archives.libraries_using(file));
        let with_archive: HashSet<usize> = libraries.map(|library| library.id).collect();

        let (mut files, roots) = (IndexMap::new(), survey.roots());
        for file in &survey.files {
            let listed = files.entry(file.id).or_insert_with(|| {
                let split = file.content.split().filter(|_| !with_archive.contains(&file.id));
                let has_problem = split.is_some() || !file.content.errors.is_empty();
                InventoryFile {
                    id: file.id,
                    location: file.location.clone(),
                    places: Vec::new(),
                    runtime_objects: file.content.runtime_objects.clone(),
                    is_program: file.content.is_program(),
                    status: file.content.status,
                    errors: file.content.errors.clone(),
                    missing_archives: split.map(|split| split.search_paths.join(" or ")),
                    error_scope: has_problem.then(|| ErrorScope::of(judge.file_verdict(file, &[]))),
                    archive_use: archive_use(file, &archives, devices, &named),
                }
            });
            let (unit, name_in_set) = places.remove(&file.location).unzip();
            let route = route(&file.location, &survey.inputs[file.input], roots[file.input]);
            listed.places.push(Place { route, unit, name_in_set: name_in_set.flatten() });
        }
        Inventory { files: files.into_values().collect(), units, unreadable: survey.unreadable.clone() }
    }
}

/// For a file that is judged, the index of its unit and its name in a set.
type UnitsByFile<'s> = HashMap<&'s FileLocation, (usize, Option<String>)>;

/// Judges the release for every GPU that it has something for, with each setting of its features.
fn units<'s>(survey: &'s Survey, judge: &Judge<'s>) -> (Vec<Unit>, UnitsByFile<'s>) {
    let mut processors = survey.every_device();
    processors.retain(|device| survey.has_something_for(device));
    let devices = Vec::from_iter(processors.iter().flat_map(Device::settled));
    let (mut units, mut by_file) = (Vec::new(), HashMap::new());
    for file in survey.files.iter().filter(|file| judge.alone.contains(&file.location)) {
        by_file.insert(&file.location, (units.len(), None));
        units.push(Unit::of_file(judge.file_verdict(file, &devices)));
    }
    for set in &judge.sets {
        by_file.extend(set.members.iter().map(|it| (&it.file.location, (units.len(), Some(it.name.clone())))));
        units.push(Unit::of_set(judge.set_verdict(set, &devices)));
    }
    (units, by_file)
}

/// See [`Place::route`]. `root` is the folder of the input.
fn route(file: &FileLocation, input: &Path, root: &Path) -> Vec<String> {
    // The name of a package changes with each version.
    if file.path == input && !file.members.is_empty() {
        return file.members.clone();
    }
    let on_disk = match file.path.strip_prefix(root) {
        Ok(inside) if inside.is_relative() => inside,
        // An archive beside a library has an absolute path, which says more of the machine than of the release.
        _ => file.path.file_name().map_or(&*file.path, Path::new),
    };
    [vec![slashed_path(on_disk)], file.members.clone()].concat()
}

/// `named` has the IDs of the files under the inputs.
fn archive_use(
    file: &ShippedFile,
    archives: &Archives,
    devices: &[Device],
    named: &HashSet<usize>,
) -> Option<ArchiveUse> {
    let libraries = archives.libraries_using(file);
    if libraries.is_empty() {
        return None;
    }
    let mut found = ArchiveUse {
        is_named: named.contains(&file.id),
        libraries: HashMap::new(),
        lookups: vec![HashSet::new(); devices.len()],
    };
    for library in libraries {
        let Some(split) = library.content.split() else { continue };
        for &index in &split.indexes {
            found.libraries.entry(archive_key(split, index)).or_default().insert(library.id);
        }
        for (device, taken) in devices.iter().zip(&mut found.lookups) {
            for variant in device.settled() {
                let lookups = archives.lookups(library, split, &variant, RocmRelease::NEWEST);
                for key in split.indexes.iter().map(|&index| archive_key(split, index)) {
                    if let Some(lookup) = lookups.iter().find(|lookup| lookup.entry(&key).is_some())
                        && lookup.archive() == file.id
                    {
                        taken.insert((key, lookup.target_id.clone()));
                    }
                }
            }
        }
    }
    Some(found)
}
