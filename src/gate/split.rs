//! Finds a split library's code in kpack archives, as the runtime does (rocm-kpack e3483286, `loader.cpp`).

use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

use super::runtime::{Runtime, Served, Service};
use super::survey::{Content, Listener, Shape, Shipped, Survey, Unit};
use crate::id::Device;
use crate::inspect::{self, FileLocation, Input, Options, Split};
use crate::spec::container::KPACK_PLACEHOLDER;

/// Folders of a wheel whose files are installed beside its others.
const WHEEL_ROOTS: [&str; 2] = [".data/purelib/", ".data/platlib/"];

/// Where a file is once everything is installed. Packages that are named together unpack into one tree.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Installed {
    OnDisk(PathBuf),
    FromPackage(String),
}

impl Installed {
    fn of(file: &FileLocation) -> Option<Installed> {
        match file.members.last() {
            None => file.path.canonicalize().ok().map(Installed::OnDisk),
            Some(member) => Some(Installed::FromPackage(inspect::resolve("", without_wheel_root(member)))),
        }
    }

    /// Where a library's search path leads with this spelling of a device.
    fn sought(library: &FileLocation, search_path: &str, spelling: &str) -> Option<Installed> {
        let path = search_path.replacen(KPACK_PLACEHOLDER, spelling, 1).replace('\\', "/");
        match library.members.last() {
            None => library.path.parent()?.join(path).canonicalize().ok().map(Installed::OnDisk),
            Some(member) => Some(Installed::FromPackage(inspect::resolve(without_wheel_root(member), &path))),
        }
    }
}

fn without_wheel_root(member: &str) -> &str {
    let inside = |root: &&str| member.split_once(root).filter(|(top, _)| !top.contains('/'));
    WHEEL_ROOTS.iter().find_map(inside).map_or(member, |(_, rest)| rest)
}

struct Archive {
    location: FileLocation,
    content: Rc<Content>,
    /// The index of the unit of each key.
    keys: HashMap<String, usize>,
}

impl Archive {
    fn targets(&self) -> &[String] {
        if let Shape::Archive(targets) = &self.content.shape { targets } else { &[] }
    }

    fn unit(&self, key: &str) -> Option<&Unit> {
        self.content.units.get(*self.keys.get(key)?)
    }
}

#[derive(Default)]
pub(super) struct Archives {
    installed: HashMap<Installed, Vec<Archive>>,
    /// The libraries that refer to each archive.
    users: HashMap<FileLocation, Vec<Shipped>>,
}

impl Archives {
    /// Indexes the survey's archives, and adds those on disk that its libraries would open for these devices.
    pub fn find(survey: &mut Survey, devices: &[Device], options: &Options, listener: &mut dyn Listener) -> Archives {
        let mut archives = Archives::default();
        let libraries = Vec::from_iter(survey.shipped.iter().filter(|file| file.content.split().is_some()).cloned());
        if libraries.is_empty() {
            return archives;
        }
        survey.shipped.iter().for_each(|file| archives.add(file));
        let of_devices = devices.iter().flat_map(Device::settled).flat_map(|device| device.spellings());
        let of_archives = archives.installed.values().flatten().flat_map(|archive| archive.targets().to_vec());
        let possible: BTreeSet<String> = of_devices.chain(of_archives).collect();

        let mut read: HashSet<_> = survey.shipped.iter().filter_map(|file| Installed::of(&file.location)).collect();
        for library in &libraries {
            for place in sought(library, &possible) {
                if let Installed::OnDisk(path) = &place
                    && path.is_file()
                    && read.insert(place.clone())
                {
                    let beside = Survey::of(vec![Input::Path(path.clone())], options, listener);
                    archives.add_beside(library, beside, survey);
                }
                let found = archives.installed.get(&place).into_iter().flatten();
                for archive in found {
                    archives.users.entry(archive.location.clone()).or_default().push(library.clone());
                }
            }
        }
        archives
    }

    fn add(&mut self, file: &Shipped) {
        if let Some(place) =
            matches!(file.content.shape, Shape::Archive(_)).then(|| Installed::of(&file.location)).flatten()
        {
            let keys = file.content.units.iter().zip(0..).filter_map(|(unit, index)| Some((unit.key.clone()?, index)));
            let archive =
                Archive { location: file.location.clone(), content: file.content.clone(), keys: keys.collect() };
            self.installed.entry(place).or_default().push(archive);
        }
    }

    /// Adds an archive that was not named, for the library that needs it.
    fn add_beside(&mut self, library: &Shipped, beside: Survey, survey: &mut Survey) {
        survey.inspected += beside.inspected;
        survey.unreadable.extend(beside.unreadable);
        for file in beside.shipped {
            self.add(&file);
            survey.shipped.push(Shipped { input: library.input, ..file });
        }
    }

    /// Whether it is judged through the libraries whose code it holds, and not by itself.
    pub fn is_in_use(&self, file: &Shipped) -> bool {
        self.users.contains_key(&file.location)
    }

    #[cfg(feature = "release")]
    pub fn users_of(&self, archive: &Shipped) -> &[Shipped] {
        self.users.get(&archive.location).map_or(&[], Vec::as_slice)
    }

    /// The archives that the runtime opens for a library on a device, each with the target ID that it looks up there.
    #[cfg(feature = "release")]
    pub fn opened(&self, library: &Shipped, split: &Split, device: &Device) -> Vec<(&FileLocation, String)> {
        let opened = device.settled().into_iter().filter_map(|variant| self.open(library, split, &variant));
        opened.map(|(archive, spelling)| (&archive.location, spelling)).collect()
    }

    /// How each bundle of a split library is served. A feature that the device leaves open can have either setting.
    pub fn serve(&self, library: &Shipped, split: &Split, device: &Device, runtime: &Runtime) -> Vec<Served> {
        let variants = Vec::from_iter(device.settled().into_iter().map(|it| (self.open(library, split, &it), it)));
        let serve = |index: &u64| {
            let key = archive_key(split, *index);
            let results = Vec::from_iter(variants.iter().map(|(opened, variant)| {
                let (archive, spelling) = opened.as_ref().ok_or_else(|| no_archive(split, device))?;
                let mut service = load(archive, &key, spelling, variant, runtime)?;
                service.settings = settings_beyond(device, variant);
                Ok::<_, String>(service)
            }));
            let with_archive = variants.iter().position(|(opened, _)| opened.is_some()).unwrap_or(0);
            Service::best(results.iter().flatten()).map_or_else(|| results[with_archive].clone(), Ok)
        };
        split.indexes.iter().map(serve).collect()
    }

    /// The first archive that lists one of the device's spellings, with that spelling. The runtime looks in no other.
    fn open(&self, library: &Shipped, split: &Split, device: &Device) -> Option<(&Archive, String)> {
        let spellings = device.spellings();
        let places = split.search_paths.iter().flat_map(|path| {
            spellings.iter().filter_map(move |spelling| Installed::sought(&library.location, path, spelling))
        });
        // Of two packages with the same path, the library's own is the one that goes with it.
        let is_foreign = |archive: &&Archive| archive.location.package() != library.location.package();
        let found =
            Vec::from_iter(places.filter_map(|place| self.installed.get(&place)?.iter().min_by_key(is_foreign)));
        spellings
            .iter()
            .find_map(|spelling| Some((*found.iter().find(|it| it.targets().contains(spelling))?, spelling.clone())))
    }

    /// The kernels of a bundle that has moved, as any archive has them; or else its key.
    pub fn kernels(&self, split: &Split, index: u64) -> Arc<[String]> {
        let key = archive_key(split, index);
        let units = self.installed.values().flatten().filter_map(|archive| archive.unit(&key));
        let kernels = units.map(|unit| &unit.kernels).filter(|kernels| !kernels.is_empty()).min();
        kernels.iter().flat_map(|kernels| kernels.iter().cloned()).chain([key]).collect()
    }
}

pub(super) fn archive_key(split: &Split, index: u64) -> String {
    format!("{}#{index}", split.kernel_name)
}

fn sought(library: &Shipped, spellings: &BTreeSet<String>) -> Vec<Installed> {
    let paths = library.content.split().into_iter().flat_map(|split| &split.search_paths);
    let expand =
        |path| spellings.iter().filter_map(move |it| Installed::sought(&library.location, String::as_str(path), it));
    paths.flat_map(expand).collect()
}

fn load(archive: &Archive, key: &str, spelling: &str, device: &Device, runtime: &Runtime) -> Served {
    let mut offers = archive.unit(key).into_iter().flat_map(|unit| &unit.offers);
    let offer = offers.find(|offer| offer.label.as_deref() == Some(spelling));
    let offer = offer.ok_or_else(|| format!("{} lacks this code for {spelling}", archive.location))?;
    runtime.load(offer, device)
}

fn no_archive(split: &Split, device: &Device) -> String {
    let paths = split.search_paths.iter().map(|path| path.replacen(KPACK_PLACEHOLDER, device.processor(), 1));
    format!("it is a split library, and no archive for this GPU is at {:.400}", Vec::from_iter(paths).join(" or "))
}

fn settings_beyond(device: &Device, variant: &Device) -> BTreeSet<String> {
    let asked = device.to_string();
    variant.to_string().split(':').filter(|part| !asked.split(':').any(|it| it == *part)).map(str::to_owned).collect()
}
