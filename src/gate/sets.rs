//! Which files are shipped one for each GPU, and so are judged together.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::names::{self, GpuName, split_path};
use super::survey::{Shape, Shipped};
use crate::outcome::slashed_path;

/// With fewer names in common, the other GPUs do not show what one should have.
const FEWEST_COMMON_NAMES: usize = 4;
/// A GPU is gutted if it has under this part of what the others have in common. One other GPU shows less than several,
/// since a healthy library can have three times the files for one GPU that it has for another.
const PART_BESIDE_SEVERAL: usize = 2;
const PART_BESIDE_ONE: usize = 8;

/// Where a set is. `gfx*` stands for the name of any GPU.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct SetPath {
    /// The packages around it, the outermost first.
    pub packages: Vec<String>,
    /// Its folder; or, for libraries that differ only in the GPU of their name, that name.
    pub folder: String,
}

pub(super) struct Set<'s> {
    pub path: SetPath,
    pub members: Vec<Member<'s>>,
    pub census: Census,
}

pub(super) struct Member<'s> {
    pub file: &'s Shipped,
    /// Its path inside the set.
    pub name: String,
    /// The GPUs that its name says it is for, or else that its folder's name does.
    pub named_for: Vec<GpuName>,
}

/// Sorts files into those that are judged alone, and sets.
pub(super) fn group<'s>(files: Vec<&'s Shipped>) -> (Vec<&'s Shipped>, Vec<Set<'s>>) {
    let mut siblings: HashMap<SetPath, BTreeSet<String>> = HashMap::new();
    for folder in files.iter().flat_map(|file| gpu_folders(file)) {
        siblings.entry(folder.path).or_default().insert(folder.name);
    }
    let (mut alone, mut sets) = (Vec::new(), BTreeMap::<SetPath, Vec<Member>>::new());
    for file in files {
        let own_path = file.location.own_path();
        let name = split_path(&own_path).1;
        let named_for = GpuName::all_in(name);
        if let Some(folder) = gpu_folders(file).into_iter().find(|folder| siblings[&folder.path].len() > 1) {
            let named_for = if named_for.is_empty() { GpuName::all_in(&folder.name) } else { named_for };
            sets.entry(folder.path).or_default().push(Member { file, name: folder.below, named_for });
        } else if let Some(path) = own_set(file, &named_for) {
            sets.entry(path).or_default().push(Member { file, name: name.to_owned(), named_for });
        } else {
            alone.push(file);
        }
    }
    // A library or a bundle that has no company is no set.
    let is_single = |_: &SetPath, members: &mut Vec<Member>| matches!(&members[..], [only] if !matches!(only.file.content.shape, Shape::Bare));
    alone.extend(sets.extract_if(.., is_single).map(|(_, members)| members[0].file));
    (alone, sets.into_iter().map(|(path, members)| Set { path, census: Census::of(&members), members }).collect())
}

/// The path on disk, and then each member. Packages that differ only in the GPU of their name unpack into one tree.
fn segments(file: &Shipped) -> Vec<String> {
    let on_disk = slashed_path(&file.location.path);
    let mut segments = [vec![on_disk], file.location.members.clone()].concat();
    for package in segments.iter_mut().rev().skip(1) {
        let name_at = package.len() - split_path(package).1.len();
        *package = package[..name_at].to_owned() + &names::for_any_gpu(&package[name_at..]);
    }
    segments
}

/// A folder above a file that has a GPU in its name.
struct GpuFolder {
    path: SetPath,
    name: String,
    /// The file's path from there.
    below: String,
}

/// The outermost first.
fn gpu_folders(file: &Shipped) -> Vec<GpuFolder> {
    let (segments, mut folders) = (segments(file), Vec::new());
    for (depth, segment) in segments.iter().enumerate() {
        for (end, _) in segment.match_indices('/') {
            let name = split_path(&segment[..end]).1;
            if !GpuName::all_in(name).is_empty() {
                let folder = segment[..end - name.len()].to_owned() + &names::for_any_gpu(name);
                let below = [&[segment[end + 1..].to_owned()], &segments[depth + 1..]].concat().join("/");
                let path = SetPath { packages: segments[..depth].to_vec(), folder };
                folders.push(GpuFolder { path, name: name.to_owned(), below });
            }
        }
    }
    folders
}

/// The set of a file that is in no folder for one GPU.
fn own_set(file: &Shipped, named_for: &[GpuName]) -> Option<SetPath> {
    let mut packages = segments(file);
    let own_path = packages.pop()?;
    let (folder, name) = split_path(&own_path);
    let folder = match file.content.shape {
        Shape::Bare => folder.to_owned(),
        _ if named_for.is_empty() => return None,
        Shape::Bundled if file.content.processors.len() == 1 => folder.to_owned(),
        // Two libraries in one folder do not stand in for each other.
        _ => own_path[..own_path.len() - name.len()].to_owned() + &names::for_any_gpu(name),
    };
    Some(SetPath { packages, folder })
}

impl Member<'_> {
    /// Whether its name promises code for a processor, though it may have none.
    pub fn is_named_for(&self, processor: &str) -> bool {
        let content = &self.file.content;
        let is_misnamed = || !self.named_for.iter().any(|gpu| content.processors.iter().any(|it| gpu.covers(it)));
        match content.shape {
            Shape::Program(_) => self.named_for.iter().any(|gpu| gpu.covers(processor)),
            _ => self.named_for.iter().any(|gpu| gpu.is(processor)) && is_misnamed(),
        }
    }
}

/// How often each name occurs, with `gfx*` for its GPU. Hashes make several files alike.
type Names = BTreeMap<String, usize>;

/// The files of a set, by processor.
pub(super) struct Census(BTreeMap<String, Names>);

impl Census {
    fn of(members: &[Member]) -> Census {
        let mut by_processor: BTreeMap<String, Vec<&Member>> = BTreeMap::new();
        for member in members {
            // Generic code and SPIR-V are fallbacks, of which there may be little.
            let own =
                member.file.content.offers().filter(|offer| !offer.is_spirv()).filter_map(|it| it.processor.as_ref());
            for processor in BTreeSet::from_iter(own.filter(|name| !name.ends_with("-generic"))) {
                by_processor.entry(processor.clone()).or_default().push(member);
            }
        }
        Census(by_processor.into_iter().map(|(processor, members)| (processor, count_names(members))).collect())
    }

    /// If a processor has lost most of what all the others have: the names that it lacks, and how many they have.
    pub fn lost<'m>(
        &self,
        processor: &str,
        loading: impl IntoIterator<Item = &'m Member<'m>>,
    ) -> Option<(Vec<String>, usize)> {
        let others = Vec::from_iter(self.0.iter().filter(|(other, _)| *other != processor).map(|(_, names)| names));
        let fewest =
            |name: &String| others.iter().map(|names| names.get(name).copied().unwrap_or(0)).min().unwrap_or(0);
        let common: Names = others.first()?.keys().map(|name| (name.clone(), fewest(name))).collect();
        let (own, total) = (count_names(loading), common.values().sum::<usize>());
        let part = if others.len() > 1 { PART_BESIDE_SEVERAL } else { PART_BESIDE_ONE };
        // Files of its own under other names make up for those that it lacks.
        let is_gutted = total >= FEWEST_COMMON_NAMES && own.values().sum::<usize>() * part < total;
        let lacking = common.into_iter().filter(|(name, count)| own.get(name).copied().unwrap_or(0) < *count);
        is_gutted.then(|| (lacking.map(|(name, _)| name).collect(), total))
    }
}

/// The variants of one file for several feature settings count once.
fn count_names<'m>(members: impl IntoIterator<Item = &'m Member<'m>>) -> Names {
    let files = BTreeSet::from_iter(members.into_iter().map(|it| names::for_any_gpu(&it.name)));
    let mut names = Names::new();
    files.iter().for_each(|name| *names.entry(names::stable(name)).or_default() += 1);
    names
}
