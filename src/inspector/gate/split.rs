//! Finds a split library's code in kpack archives, as the runtime does (rocm-kpack, `loader.cpp`).
//!
//! A split library keeps only search paths, each with a placeholder for a target ID, and a key for each bundle that has
//! been moved out. [`Archives::find`] works out where those paths lead once everything is installed, and reads the
//! archives on disk that were not among the inputs. [`Archives::load`] then says what loads for each key on a device.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::PathBuf;
use std::rc::Rc;

use super::gap::{Fault, PartNames, Refusal};
use super::runtime::{LoadResult, Runtime};
use super::shipped::{AmdBundle, AmdEntry, Content, FileKind, ShippedFile};
use super::survey::{Listener, Survey};
use crate::id::Device;
use crate::inspect::{self, FileLocation, Options, Split};
use crate::outcome::shortened;
use crate::spec::RocmRelease;
use crate::spec::container::KPACK_PLACEHOLDER;

/// Folders of a wheel whose files pip installs beside its others.
const WHEEL_ROOTS: [&str; 2] = [".data/purelib/", ".data/platlib/"];
/// So many characters of a library's search paths are quoted in a message.
pub(crate) const SEARCH_PATHS_LENGTH: usize = 400;

/// Where a file is once everything is installed. Packages that are named together unpack into one tree.
#[derive(Clone, PartialEq, Eq, Hash)]
enum InstalledPath {
    OnDisk(PathBuf),
    FromPackage(String),
}

impl InstalledPath {
    fn of(file: &FileLocation) -> Option<InstalledPath> {
        match file.members.last() {
            None => file.path.canonicalize().ok().map(InstalledPath::OnDisk),
            Some(member) => Some(InstalledPath::FromPackage(inspect::resolve("", without_wheel_root(member)))),
        }
    }

    /// Where a search path, which is relative to the library's folder, leads with this target ID.
    fn of_search_path(library: &FileLocation, search_path: &str, target_id: &str) -> Option<InstalledPath> {
        // A library for Windows may have backslashes, and is judged on any system.
        let path = search_path.replacen(KPACK_PLACEHOLDER, target_id, 1).replace('\\', "/");
        match library.members.last() {
            None => library.path.parent()?.join(path).canonicalize().ok().map(InstalledPath::OnDisk),
            Some(member) => Some(InstalledPath::FromPackage(inspect::resolve(without_wheel_root(member), &path))),
        }
    }
}

pub(super) fn without_wheel_root(member: &str) -> &str {
    for root in WHEEL_ROOTS {
        if let Some((distribution, rest)) = member.split_once(root)
            && !distribution.contains('/')
        {
            return rest;
        }
    }
    member
}

/// A kpack archive.
struct Archive {
    id: usize,
    location: FileLocation,
    content: Rc<Content>,
    /// For each key, the position of its code in `content.bundles`.
    keys: HashMap<String, usize>,
}

impl Archive {
    /// The target IDs that it says it serves.
    fn targets(&self) -> &[String] {
        if let FileKind::Kpack { targets } = &self.content.kind { targets } else { &[] }
    }

    fn bundle(&self, key: &str) -> Option<&AmdBundle> {
        self.content.bundles.get(*self.keys.get(key)?)
    }
}

/// An archive that the runtime opens for a library on a device, and the target ID that it looks up there.
pub(super) struct Lookup<'a> {
    archive: &'a Archive,
    pub target_id: String,
}

impl<'a> Lookup<'a> {
    /// The ID of the archive's file.
    #[cfg(feature = "release")]
    pub fn archive(&self) -> usize {
        self.archive.id
    }

    /// The runtime takes the entry with exactly its target ID, and tries no other.
    pub fn entry(&self, key: &str) -> Option<&'a AmdEntry> {
        self.archive.bundle(key)?.entries.iter().find(|entry| entry.target_id.as_ref() == Some(&self.target_id))
    }
}

/// The kpack archives of a release. It is empty if the release has no split library.
#[derive(Default)]
pub(super) struct Archives {
    /// Several packages can install an archive at one path.
    by_path: HashMap<InstalledPath, Vec<Archive>>,
    /// The libraries that refer to each archive, by its ID.
    libraries: HashMap<usize, Vec<ShippedFile>>,
}

impl Archives {
    /// Indexes the survey's archives, and adds to it those on disk that its libraries would open for these devices.
    pub fn find(survey: &mut Survey, devices: &[Device], options: &Options, listener: &mut dyn Listener) -> Archives {
        let mut archives = Archives::default();
        let libraries = Vec::from_iter(survey.files.iter().filter(|file| file.content.split().is_some()).cloned());
        if libraries.is_empty() {
            return archives;
        }
        for file in &survey.files {
            archives.add(file);
        }
        let target_ids = archives.target_ids_to_try(devices);
        let mut read: HashSet<_> = survey.files.iter().filter_map(|file| InstalledPath::of(&file.location)).collect();
        for library in &libraries {
            let Some(split) = library.content.split() else { continue };
            for path in searched_paths(library, split, &target_ids) {
                if let InstalledPath::OnDisk(on_disk) = &path
                    && on_disk.is_file()
                    && read.insert(path.clone())
                {
                    survey
                        .add(on_disk.clone(), library.input, options, listener)
                        .iter()
                        .for_each(|it| archives.add(it));
                }
                for archive in archives.by_path.get(&path).into_iter().flatten() {
                    archives.libraries.entry(archive.id).or_default().push(library.clone());
                }
            }
        }
        archives
    }

    /// Indexes a file, if it is an archive.
    fn add(&mut self, file: &ShippedFile) {
        let FileKind::Kpack { .. } = file.content.kind else { return };
        let Some(path) = InstalledPath::of(&file.location) else { return };
        let mut keys = HashMap::new();
        for (position, bundle) in file.content.bundles.iter().enumerate() {
            if let Some(key) = &bundle.key {
                keys.insert(key.clone(), position);
            }
        }
        let archive = Archive { id: file.id, location: file.location.clone(), content: file.content.clone(), keys };
        self.by_path.entry(path).or_default().push(archive);
    }

    /// What may fill the placeholder of a search path.
    fn target_ids_to_try(&self, devices: &[Device]) -> Vec<String> {
        let mut target_ids = BTreeSet::new();
        for variant in devices.iter().flat_map(Device::settled) {
            target_ids.extend(variant.spellings());
        }
        // An archive for a GPU that was not asked about still belongs to its library, and is not judged by itself.
        for archive in self.by_path.values().flatten() {
            target_ids.extend(archive.targets().iter().cloned());
        }
        target_ids.into_iter().collect()
    }

    /// The split libraries that refer to a file. If there are any, it is judged through them and not by itself.
    pub fn libraries_using(&self, file: &ShippedFile) -> &[ShippedFile] {
        self.libraries.get(&file.id).map_or(&[], Vec::as_slice)
    }

    /// How each moved bundle of a split library is served, in the order of `split.indexes`.
    pub fn load(&self, library: &ShippedFile, split: &Split, device: &Device, runtime: &Runtime) -> Vec<LoadResult> {
        let lookups = self.lookups(library, split, device, runtime.release);
        let load = |key: String| match (lookups.iter().find_map(|lookup| lookup.entry(&key)), lookups.first()) {
            (Some(entry), _) => runtime.load(entry, device),
            (None, Some(Lookup { archive, target_id })) => {
                Err(Refusal::new(Fault::Absent, format!("{} lacks this code for {target_id}", archive.location)))
            }
            (None, None) => Err(Refusal::new(Fault::Absent, no_archive(split, device))),
        };
        split.indexes.iter().map(|&index| load(archive_key(split, index))).collect()
    }

    /// Where the runtime looks for each key on a device without open features, in its order.
    ///
    /// It tries the device's target IDs from the closest on. An older one stays with the first archive that lists any.
    pub fn lookups(
        &self,
        library: &ShippedFile,
        split: &Split,
        device: &Device,
        release: RocmRelease,
    ) -> Vec<Lookup<'_>> {
        let target_ids = device.spellings();
        let paths = searched_paths(library, split, &target_ids);
        let found = Vec::from_iter(paths.iter().filter_map(|path| self.archive_at(path, library)));
        let mut lookups = Vec::new();
        for target_id in target_ids {
            let listing = found.iter().filter(|archive| archive.targets().contains(&target_id));
            lookups.extend(listing.map(|archive| Lookup { archive, target_id: target_id.clone() }));
        }
        if !release.searches_every_archive() {
            lookups.truncate(1);
        }
        lookups
    }

    /// Of two packages that install an archive at one path, the library's own is the one that goes with it.
    fn archive_at(&self, path: &InstalledPath, library: &ShippedFile) -> Option<&Archive> {
        let archives = self.by_path.get(path)?;
        let own = archives.iter().find(|archive| archive.location.package() == library.location.package());
        own.or(archives.first())
    }

    /// The names of a bundle that has been moved: its kernels, if any archive has them, and then its key.
    pub fn names_of_bundle(&self, split: &Split, index: u64) -> PartNames {
        let key = archive_key(split, index);
        let bundles = self.by_path.values().flatten().filter_map(|archive| archive.bundle(&key));
        // Any list will do, but the choice must not depend on the order of a hash map.
        let kernels = bundles.map(|bundle| &*bundle.kernels.names).filter(|kernels| !kernels.is_empty()).min();
        kernels.unwrap_or_default().iter().cloned().chain([key.into()]).collect()
    }
}

/// The key under which an archive has one bundle of a split library.
pub(super) fn archive_key(split: &Split, index: u64) -> String {
    format!("{}#{index}", split.kernel_name)
}

/// Where each search path of a library leads with each target ID, in the runtime's order.
fn searched_paths(library: &ShippedFile, split: &Split, target_ids: &[String]) -> Vec<InstalledPath> {
    let mut paths = Vec::new();
    for search_path in &split.search_paths {
        for target_id in target_ids {
            paths.extend(InstalledPath::of_search_path(&library.location, search_path, target_id));
        }
    }
    paths
}

fn no_archive(split: &Split, device: &Device) -> String {
    let paths = split.search_paths.iter().map(|path| path.replacen(KPACK_PLACEHOLDER, device.processor(), 1));
    let paths = Vec::from_iter(paths).join(" or ");
    format!("it is a split library, and no archive for this GPU is at {}", shortened(&paths, SEARCH_PATHS_LENGTH))
}
