//! Sorts the files with code into those that must each serve every GPU, and sets of files that are shipped one for
//! each GPU.
//!
//! No format says which is which, so this goes by the layouts that projects use. The first that fits decides:
//!
//! 1. All below sibling folders that differ only in a GPU, such as `hsa/gfx942` and `hsa/gfx950`, is one set.
//! 2. The bare code objects of a folder are a set, with the bundles there that are for one GPU and name one.
//! 3. Libraries, archives and bundles whose names differ only in a GPU are a set.
//! 4. Any other file stands alone.

use std::collections::{BTreeMap, BTreeSet};
use std::iter;

use indexmap::IndexMap;

use super::census::Census;
use super::gpu_name::{GpuName, for_any_gpu, mentions_gpu};
use super::names::{file_name, folder_of, folder_prefix};
use super::shipped::{FileKind, ShippedFile};
use crate::outcome::slashed_path;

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
    /// There is at least one.
    pub members: Vec<SetMember<'s>>,
    pub census: Census,
}

pub(super) struct SetMember<'s> {
    pub file: &'s ShippedFile,
    /// Its path inside the set.
    pub name: String,
    /// The GPUs that its name mentions, or else that its folder's name does.
    named_gpus: Vec<GpuName>,
}

pub(super) struct Grouping<'s> {
    /// The files that are in no set.
    pub alone: Vec<&'s ShippedFile>,
    pub sets: Vec<Set<'s>>,
}

pub(super) fn group<'s>(files: Vec<&'s ShippedFile>) -> Grouping<'s> {
    // Whether a folder has a sibling for another GPU shows only when all files have been looked at.
    let mut siblings = SiblingFolders::default();
    let folders_by_file = Vec::from_iter(files.iter().map(|file| siblings.add_folders_above(file)));

    let mut alone = Vec::new();
    let mut members_by_path: BTreeMap<SetPath, Vec<SetMember>> = BTreeMap::new();
    for (file, folders) in files.into_iter().zip(folders_by_file) {
        let own_path = file.location.own_path();
        let name = file_name(&own_path);
        let mut named_gpus = GpuName::all_in(name);
        if let Some((path, folder)) = siblings.outermost_with_sibling(folders) {
            if named_gpus.is_empty() {
                named_gpus = GpuName::all_in(&folder.name);
            }
            members_by_path.entry(path.clone()).or_default().push(SetMember { file, name: folder.below, named_gpus });
        } else if let Some(path) = set_by_file_name(file, &named_gpus) {
            members_by_path.entry(path).or_default().push(SetMember { file, name: name.to_owned(), named_gpus });
        } else {
            alone.push(file);
        }
    }

    let mut sets = Vec::new();
    for (path, members) in members_by_path {
        match &members[..] {
            // A library or a bundle that has no company is no set.
            [only] if !matches!(only.file.content.kind, FileKind::Bare) => alone.push(only.file),
            _ => {
                let census = Census::of(members.iter().map(|member| (member.name.as_str(), &*member.file.content)));
                sets.push(Set { path, members, census });
            }
        }
    }
    Grouping { alone, sets }
}

/// The names of the folders that differ only in a GPU, by the set that they would form.
#[derive(Default)]
struct SiblingFolders(IndexMap<SetPath, BTreeSet<String>>);

/// A folder above a file that has a GPU in its name.
struct GpuFolder {
    /// Its place in [`SiblingFolders`], which saves keeping a path for each file.
    siblings: usize,
    name: String,
    /// The file's path from there.
    below: String,
}

impl SiblingFolders {
    /// Records each folder above a file that has a GPU in its name, and returns them, the outermost first.
    fn add_folders_above(&mut self, file: &ShippedFile) -> Box<[GpuFolder]> {
        let paths = nested_paths(file);
        let mut folders = Vec::new();
        for (depth, path) in paths.iter().enumerate() {
            for (slash, _) in path.match_indices('/') {
                let (folder, rest) = (&path[..slash], &path[slash + 1..]);
                let name = file_name(folder);
                if !mentions_gpu(name) {
                    continue;
                }
                let set = self.0.entry(SetPath { packages: paths[..depth].to_vec(), folder: blank_last_part(folder) });
                let below = Vec::from_iter(iter::once(rest).chain(paths[depth + 1..].iter().map(String::as_str)));
                folders.push(GpuFolder { siblings: set.index(), name: name.to_owned(), below: below.join("/") });
                set.or_default().insert(name.to_owned());
            }
        }
        folders.into()
    }

    /// A folder without a sibling, such as `build-gfx942`, says nothing of how the files below it are meant.
    fn outermost_with_sibling(&self, folders: Box<[GpuFolder]>) -> Option<(&SetPath, GpuFolder)> {
        for folder in folders {
            let (path, names) = self.0.get_index(folder.siblings)?;
            if names.len() > 1 {
                return Some((path, folder));
            }
        }
        None
    }
}

/// The set of a file that is not below sibling folders for several GPUs.
fn set_by_file_name(file: &ShippedFile, named_gpus: &[GpuName]) -> Option<SetPath> {
    let mut packages = nested_paths(file);
    let own_path = packages.pop()?;
    let folder = match file.content.kind {
        FileKind::Bare => folder_of(&own_path).to_owned(),
        _ if named_gpus.is_empty() => return None,
        // Such a bundle only wraps a code object, as in Tensile's libraries.
        FileKind::Bundles if file.content.processors.len() == 1 => folder_of(&own_path).to_owned(),
        // Two libraries in one folder do not stand in for each other.
        _ => blank_last_part(&own_path),
    };
    Some(SetPath { packages, folder })
}

/// The path on disk, and then the path in each package that leads to the file.
fn nested_paths(file: &ShippedFile) -> Vec<String> {
    let mut paths = vec![slashed_path(&file.location.path)];
    paths.extend_from_slice(&file.location.members);
    // Packages that differ only in the GPU of their name unpack into one tree.
    for package in &mut paths[..file.location.members.len()] {
        *package = blank_last_part(package);
    }
    paths
}

/// The path with `gfx*` for each GPU in its last part.
fn blank_last_part(path: &str) -> String {
    folder_prefix(path).to_owned() + &for_any_gpu(file_name(path))
}

impl SetMember<'_> {
    /// Whether it must serve a processor because of its name, whatever code it has.
    pub fn is_named_for(&self, processor: &str) -> bool {
        if self.file.content.is_program() {
            return self.named_gpus.iter().any(|gpu| gpu.covers(processor));
        }
        // The target of a code object is more exact than its name, which matters only if the two have nothing in common.
        self.named_gpus.iter().any(|gpu| gpu.is(processor)) && self.is_misnamed()
    }

    /// Whether it has no code for any GPU that its name mentions.
    fn is_misnamed(&self) -> bool {
        let processors = &self.file.content.processors;
        !self.named_gpus.iter().any(|gpu| processors.iter().any(|processor| gpu.covers(processor)))
    }
}
