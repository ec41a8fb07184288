//! What a release ships, without a verdict: images are flattened, and split libraries have their archives.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::Path;

use super::split::{Archives, archive_key};
pub(crate) use super::survey::{Listener, is_for_amd};
use super::survey::{Shape, Shipped, Survey};
use super::{Unreadable, every_device, sets};
use crate::id::Device;
use crate::inspect::{FileLocation, Input, Options};
use crate::outcome::{FileStatus, Finding, slashed_path};

pub(crate) struct Inventory {
    pub items: Vec<Item>,
    pub unreadable: Vec<Unreadable>,
}

/// A file with AMD GPU code or an error, or a program that the listener wants.
pub(crate) struct Item {
    /// What the listener knows it by.
    pub number: usize,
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
    pub usage: Option<Usage>,
}

/// How split libraries use a kpack archive.
#[derive(Default)]
pub(crate) struct Usage {
    /// Whether it was read only because a library refers to it.
    pub is_beside: bool,
    /// The numbers of the libraries that have each key.
    pub libraries: HashMap<String, BTreeSet<usize>>,
    /// The target IDs that the runtime looks up in it, each with the index of a device that does so.
    pub lookups: HashSet<(usize, String)>,
}

impl Inventory {
    /// Archives on disk that were not named are read for the devices, or for all if there is none.
    pub fn of(inputs: Vec<Input>, devices: &[Device], mut options: Options, listener: &mut dyn Listener) -> Inventory {
        options.is_for_gate = true;
        let mut survey = Survey::of(inputs, &options, listener);
        let named: HashSet<_> = survey.shipped.iter().map(|file| file.number).collect();
        let sought = if devices.is_empty() { every_device(&survey) } else { devices.to_vec() };
        let archives = Archives::find(&mut survey, &sought, &options, listener);

        // Links, and layers that several images share, give one file more places.
        let mut seen = HashSet::new();
        let files = Vec::from_iter(survey.shipped.iter().filter(|file| seen.insert(file.number)));
        let (set_of, roots) = (set_numbers(&files), survey.roots());
        let with_archives: HashSet<_> = files.iter().flat_map(|it| archives.users_of(it)).map(|it| it.number).collect();
        let item = |file: &&Shipped| {
            let split = file.content.split().filter(|_| !with_archives.contains(&file.number));
            Item {
                number: file.number,
                location: file.location.clone(),
                route: route(&file.location, &survey.inputs[file.input], roots[file.input]),
                set: set_of.get(&file.number).copied(),
                is_program: matches!(file.content.shape, Shape::Program(_)),
                status: file.content.status,
                errors: file.content.errors.clone(),
                missing_archives: split.map(|split| split.search_paths.join(" or ")),
                usage: archives
                    .is_in_use(file)
                    .then(|| Usage { is_beside: !named.contains(&file.number), ..usage(file, &archives, devices) }),
            }
        };
        Inventory { items: files.iter().map(item).collect(), unreadable: survey.unreadable.clone() }
    }
}

/// The set of each file that is in one, by the file's number.
fn set_numbers(files: &[&Shipped]) -> HashMap<usize, usize> {
    let (_, sets) = sets::group(files.iter().copied().filter(|file| file.content.has_code()).collect());
    let mut numbers = HashMap::new();
    for (index, set) in sets.iter().enumerate() {
        numbers.extend(set.members.iter().map(|member| (member.file.number, index)));
    }
    numbers
}

fn route(file: &FileLocation, input: &Path, root: &Path) -> Vec<String> {
    if file.path == input && !file.members.is_empty() {
        return file.members.clone();
    }
    // An archive beside a library has an absolute path, which says more of the machine than of the release.
    let inside = file.path.strip_prefix(root).ok().filter(|inside| inside.is_relative());
    let on_disk = inside.or(file.path.file_name().map(Path::new)).unwrap_or(&file.path);
    [vec![slashed_path(on_disk)], file.members.clone()].concat()
}

fn usage(archive: &Shipped, archives: &Archives, devices: &[Device]) -> Usage {
    let mut usage = Usage::default();
    for library in archives.users_of(archive) {
        let Some(split) = library.content.split() else { continue };
        for &index in &split.indexes {
            usage.libraries.entry(archive_key(split, index)).or_default().insert(library.number);
        }
        for (index, device) in devices.iter().enumerate() {
            let opened = archives.opened(library, split, device).into_iter();
            usage.lookups.extend(opened.filter(|(it, _)| **it == archive.location).map(|(_, target)| (index, target)));
        }
    }
    usage
}
