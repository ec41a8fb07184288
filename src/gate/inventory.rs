//! What a release ships, without a verdict, for the jobs of [`release`](crate::release).
//!
//! It takes the gate's first steps: it surveys the inputs, flattens container images, finds the archives of split
//! libraries and groups files into sets. The result has each file once, with what those steps found out about it.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::Path;

use super::sets;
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

pub(crate) struct Inventory {
    pub files: Vec<InventoryFile>,
    pub unreadable: Vec<Unreadable>,
}

/// A file with AMD GPU code or an error, or a program that the listener wants.
pub(crate) struct InventoryFile {
    /// The ID that the listener gave it.
    pub id: usize,
    pub location: FileLocation,
    /// Its path from the directory or the package that was named, after those of the packages between.
    pub route: Vec<String>,
    /// The files that are shipped one for each GPU share this number.
    pub set: Option<usize>,
    pub is_program: bool,
    pub status: FileStatus,
    pub errors: Vec<Finding>,
    /// For a split library of which no archive is there, where they should be.
    pub missing_archives: Option<String>,
    /// For a kpack archive to which split libraries refer, how they use it.
    pub archive_use: Option<ArchiveUse>,
}

/// How split libraries use a kpack archive.
pub(crate) struct ArchiveUse {
    /// Whether it is under one of the inputs. If not, it was read only because a library refers to it.
    pub is_named: bool,
    /// For each key, the IDs of the libraries that have it.
    pub libraries: HashMap<String, BTreeSet<usize>>,
    /// For each device that was asked about, the target IDs that the runtime looks up in it.
    pub lookups: Vec<HashSet<String>>,
}

impl Inventory {
    /// Archives on disk that were not named are read for the devices, or for all if there is none.
    pub fn of(inputs: Vec<Input>, devices: &[Device], mut options: Options, listener: &mut dyn Listener) -> Inventory {
        options.is_for_gate = true;
        let mut survey = Survey::of(inputs, &options, listener);
        let named: HashSet<usize> = survey.files.iter().map(|file| file.id).collect();
        let archive_devices = if devices.is_empty() { survey.every_device() } else { devices.to_vec() };
        let archives = Archives::find(&mut survey, &archive_devices, &options, listener);

        // Links, and layers that several images share, give one file more places. The first stands for all.
        let mut ids = HashSet::new();
        let distinct = Vec::from_iter(survey.files.iter().filter(|file| ids.insert(file.id)));
        let (set_numbers, roots) = (set_numbers(&distinct), survey.roots());
        let libraries = distinct.iter().flat_map(|file| archives.libraries_using(file));
        let with_archive: HashSet<usize> = libraries.map(|library| library.id).collect();

        let mut files = Vec::with_capacity(distinct.len());
        for file in distinct {
            let missing_archives = match file.content.split() {
                Some(split) if !with_archive.contains(&file.id) => Some(split.search_paths.join(" or ")),
                _ => None,
            };
            files.push(InventoryFile {
                id: file.id,
                location: file.location.clone(),
                route: route(&file.location, &survey.inputs[file.input], roots[file.input]),
                set: set_numbers.get(&file.id).copied(),
                is_program: file.content.is_program(),
                status: file.content.status,
                errors: file.content.errors.clone(),
                missing_archives,
                archive_use: archive_use(file, &archives, devices, &named),
            });
        }
        Inventory { files, unreadable: survey.unreadable }
    }
}

/// The number of the set of each file that is in one, by the file's ID.
fn set_numbers(files: &[&ShippedFile]) -> HashMap<usize, usize> {
    let with_code = files.iter().copied().filter(|file| file.content.has_code());
    let mut numbers = HashMap::new();
    for (number, set) in sets::group(with_code.collect()).sets.iter().enumerate() {
        for member in &set.members {
            numbers.insert(member.file.id, number);
        }
    }
    numbers
}

/// See [`InventoryFile::route`]. `root` is the folder of the input.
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
        for (device, target_ids) in devices.iter().zip(&mut found.lookups) {
            for variant in device.settled() {
                if let Some(lookup) = archives.lookup(library, split, &variant)
                    && *lookup.archive() == file.location
                {
                    target_ids.insert(lookup.target_id);
                }
            }
        }
    }
    Some(found)
}
