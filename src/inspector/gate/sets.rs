//! Sorts the files with code into those that must each serve every GPU, and sets of files that are shipped one for
//! each GPU.
//!
//! The first that fits decides:
//!
//! 1. All below sibling folders that differ only in a GPU, such as `hsa/gfx942` and `hsa/gfx950`, is one set.
//! 2. A Tensile library is the set of its folder.
//! 3. Bare code objects, and bundles for one GPU, are judged with their folder, in the families that `ties` finds.
//! 4. Libraries, archives and bundles whose names differ only in a GPU are a set.
//! 5. Any other file stands alone.

use std::collections::{BTreeMap, BTreeSet};
use std::iter;

use indexmap::IndexMap;

use super::census::Census;
use super::folder::{Folder, blank_last_part, nested_paths};
use super::gpu_name::{GpuName, mentions_gpu};
use super::shipped::{FileKind, ShippedFile};
use super::tensile::{self, Library};
use super::ties::{self, Family};
use crate::names::{file_name, folder_above, folder_prefix};

pub(super) struct Set<'s> {
    /// Its folder; or, for libraries that differ only in the GPU of their name, that name.
    pub place: Folder,
    /// There is at least one.
    pub members: Vec<SetMember<'s>>,
    /// The Tensile libraries in it, each with the path from the set to its files.
    pub libraries: Vec<(String, Library<'s>)>,
    pub census: Census,
}

pub(super) struct SetMember<'s> {
    pub file: &'s ShippedFile,
    /// Its path inside the set.
    pub name: String,
    pub role: Role,
    /// The GPUs that its name mentions, or else that its folder's name does.
    named_gpus: Vec<GpuName>,
}

/// What says whether a GPU needs a file of a set.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    /// The index of its Tensile library.
    Indexed,
    /// Nothing does. It lies beside an index, which decides what is complete.
    BesideIndex,
    /// Each GPU needs some file of the family with this number.
    InFamily(usize),
}

/// The family of all files below folders for GPUs, and of libraries that differ in a GPU.
const ONLY_FAMILY: Role = Role::InFamily(usize::MAX);

pub(super) struct Grouping<'s> {
    /// The files that are in no set.
    pub alone: Vec<&'s ShippedFile>,
    pub sets: Vec<Set<'s>>,
}

/// Takes the files with code, and the catalogs.
pub(super) fn group(files: Vec<&ShippedFile>) -> Grouping<'_> {
    // Whether a folder has a sibling for another GPU shows only when all files have been looked at.
    let mut siblings = SiblingFolders::default();
    let mut sorter = Sorter { libraries: tensile::libraries(&files), ..Sorter::default() };
    let files = Vec::from_iter(
        files.into_iter().filter(|file| file.content.has_code() || sorter.role_by_index(file).is_some()),
    );
    let folders_by_file = Vec::from_iter(files.iter().map(|file| siblings.add_folders_above(file)));
    for (file, folders) in files.into_iter().zip(folders_by_file) {
        sorter.sort(file, siblings.outermost_with_sibling(folders));
    }
    sorter.sort_into_families();
    sorter.finish()
}

#[derive(Default)]
struct Sorter<'s> {
    libraries: BTreeMap<Folder, Library<'s>>,
    members: BTreeMap<Folder, Vec<SetMember<'s>>>,
    /// The files whose place depends on their ties.
    loose: Vec<(&'s ShippedFile, Folder)>,
    alone: Vec<&'s ShippedFile>,
}

impl<'s> Sorter<'s> {
    fn role_by_index(&self, file: &ShippedFile) -> Option<Role> {
        let is_governed = self.libraries.get(&Folder::of(file))?.governs(file_name(&file.location.own_path()));
        Some(if is_governed || file.content.is_catalog() { Role::Indexed } else { Role::BesideIndex })
    }

    /// `gpu_folder` is the folder for a GPU that the file lies below, with the set of its siblings.
    fn sort(&mut self, file: &'s ShippedFile, gpu_folder: Option<(&Folder, GpuFolder)>) {
        let (folder, path, by_index) = (Folder::of(file), file.location.own_path(), self.role_by_index(file));
        let (name, role) = (file_name(&path), by_index.unwrap_or(ONLY_FAMILY));
        // Such a bundle only wraps a code object.
        let is_object = match file.content.kind {
            FileKind::Bundles => file.content.processors.len() == 1,
            ref kind => matches!(kind, FileKind::Bare),
        };
        if by_index.is_some() && mentions_gpu(folder.name()) && self.libraries.contains_key(&folder.parent()) {
            // A Tensile library can have some GPUs in folders of their own, and the others beside those.
            self.add(folder.parent(), file, format!("{}/{name}", folder.name()), role, folder.name());
        } else if let Some((place, GpuFolder { name, below, .. })) = gpu_folder {
            self.add(place.clone(), file, below, role, &name);
        } else if role == Role::Indexed || role == Role::BesideIndex && is_object && mentions_gpu(name) {
            self.add(folder, file, name.to_owned(), role, "");
        } else if is_object {
            self.loose.push((file, folder));
        } else if mentions_gpu(name) {
            // Two libraries in one folder do not stand in for each other.
            self.add(Folder { path: blank_last_part(&path), ..folder }, file, name.to_owned(), ONLY_FAMILY, "");
        } else {
            self.alone.push(file);
        }
    }

    fn add(&mut self, place: Folder, file: &'s ShippedFile, name: String, role: Role, gpu_folder: &str) {
        let mut named_gpus = GpuName::all_in(file_name(&name));
        if named_gpus.is_empty() {
            named_gpus = GpuName::all_in(gpu_folder);
        }
        self.members.entry(place).or_default().push(SetMember { file, name, role, named_gpus });
    }

    /// A family for several GPUs in several folders is the set `*` of the folder above them all.
    fn sort_into_families(&mut self) {
        let loose = std::mem::take(&mut self.loose);
        for (number, Family { files, is_diverse }) in ties::families(&loose).into_iter().enumerate() {
            let folders = BTreeSet::from_iter(files.iter().map(|&index| loose[index].1.path.as_str()));
            let above = (is_diverse && folders.len() > 1).then(|| folder_above(folders.iter().copied()));
            for (file, folder) in files.into_iter().map(|index| &loose[index]) {
                let (path, role) = (file.location.own_path(), Role::InFamily(number));
                if let Some(above) = above {
                    let place = Folder { path: format!("{above}*"), ..folder.clone() };
                    self.add(place, file, path[above.len()..].to_owned(), role, "");
                } else if is_diverse || matches!(file.content.kind, FileKind::Bare) || mentions_gpu(file_name(&path)) {
                    self.add(folder.clone(), file, file_name(&path).to_owned(), role, "");
                } else {
                    self.alone.push(file);
                }
            }
        }
    }

    fn finish(mut self) -> Grouping<'s> {
        let mut sets = Vec::new();
        for (place, members) in self.members {
            // A library or a bundle that has no company is no set.
            if let [only] = &members[..]
                && only.role != Role::Indexed
                && !matches!(only.file.content.kind, FileKind::Bare)
            {
                self.alone.push(only.file);
                continue;
            }
            let mut libraries = Vec::new();
            for member in members.iter().filter(|member| member.role == Role::Indexed) {
                let library = self.libraries.remove(&Folder::of(member.file));
                libraries.extend(library.map(|library| (folder_prefix(&member.name).to_owned(), library)));
            }
            sets.push(Set { census: census(&members, &libraries), place, members, libraries });
        }
        Grouping { alone: self.alone, sets }
    }
}

/// Counts the files whose paths say which GPU they are for. A Tensile library counts as one.
fn census(members: &[SetMember], libraries: &[(String, Library)]) -> Census {
    let named = members.iter().filter(|member| member.is_counted());
    let libraries = Vec::from_iter(libraries.iter().map(|(path, library)| (path.as_str(), library.processors())));
    let libraries = libraries.iter().filter(|(path, _)| !is_at_top(path)).map(|(path, all)| (*path, &all[..]));
    Census::of(named.map(|member| (member.name.as_str(), &member.file.content.processors[..])).chain(libraries))
}

/// Whether a Tensile library with this path is what its set consists of, and not one thing in a tree for a GPU.
pub(super) fn is_at_top(path: &str) -> bool {
    path.is_empty() || path.matches('/').count() == 1 && path.starts_with("gfx")
}

/// The names of the folders that differ only in a GPU, by the set that they would form.
#[derive(Default)]
struct SiblingFolders(IndexMap<Folder, BTreeSet<String>>);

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
                let set = self.0.entry(Folder { packages: paths[..depth].to_vec(), path: blank_last_part(folder) });
                let below = Vec::from_iter(iter::once(rest).chain(paths[depth + 1..].iter().map(String::as_str)));
                folders.push(GpuFolder { siblings: set.index(), name: name.to_owned(), below: below.join("/") });
                set.or_default().insert(name.to_owned());
            }
        }
        folders.into()
    }

    /// A folder without a sibling, such as `build-gfx942`, says nothing of how the files below it are meant.
    fn outermost_with_sibling(&self, folders: Box<[GpuFolder]>) -> Option<(&Folder, GpuFolder)> {
        for folder in folders {
            let (place, names) = self.0.get_index(folder.siblings)?;
            if names.len() > 1 {
                return Some((place, folder));
            }
        }
        None
    }
}

impl SetMember<'_> {
    /// Whether the census counts it. Nobody means to load unlinked code or a debug copy.
    pub fn is_counted(&self) -> bool {
        matches!(self.role, Role::InFamily(_)) && !self.named_gpus.is_empty() && !self.is_by_product()
    }

    pub fn is_by_product(&self) -> bool {
        let mut entries = self.file.content.entries().peekable();
        entries.peek().is_some() && entries.all(|entry| entry.candidate.is_by_product)
    }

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
