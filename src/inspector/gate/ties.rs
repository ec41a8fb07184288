//! Finds the files that stand in for each other on different GPUs, among those that lie in no folder for a GPU.
//!
//! In one folder, the files with a GPU in their names are tied, and so are files with the same kernels. Folders whose
//! code is all for one GPU are tied more widely, as in a compiler's cache: by the same name in sibling folders, or by the
//! same kernels anywhere in their package. A *family* is the files that are tied, and serves a GPU if one of them does.

use std::collections::{BTreeSet, HashMap};

use super::folder::Folder;
use super::gpu_name::mentions_gpu;
use super::partition::Partition;
use super::shipped::ShippedFile;
use crate::names::file_name;

/// What two files can have in common.
#[derive(PartialEq, Eq, Hash)]
enum Tie<'f> {
    GpuInName(&'f Folder),
    KernelsInFolder(&'f Folder, Vec<&'f str>),
    NameInSiblings(Folder, String),
    KernelsInPackage(&'f [String], Vec<&'f str>),
}

/// Files that are tied, by their indexes.
pub(super) struct Family {
    pub files: Vec<usize>,
    /// Whether they are for more than one processor.
    pub is_diverse: bool,
}

/// Each file comes with its folder. The families are in the order of their first files.
pub(super) fn families(files: &[(&ShippedFile, Folder)]) -> Vec<Family> {
    let mut processors: HashMap<&Folder, BTreeSet<&String>> = HashMap::new();
    for (file, folder) in files {
        processors.entry(folder).or_default().extend(&file.content.processors);
    }
    let (mut partition, mut first_with) = (Partition::new(files.len()), HashMap::new());
    for (index, (file, folder)) in files.iter().enumerate() {
        for tie in ties(file, folder, processors[folder].len() == 1) {
            partition.join(*first_with.entry(tie).or_insert(index), index);
        }
    }
    let family = |indexes: Vec<usize>| {
        let processors = BTreeSet::from_iter(indexes.iter().flat_map(|&index| &files[index].0.content.processors));
        Family { is_diverse: processors.len() > 1, files: indexes }
    };
    partition.groups().map(family).collect()
}

fn ties<'f>(file: &'f ShippedFile, folder: &'f Folder, is_folder_for_one_gpu: bool) -> Vec<Tie<'f>> {
    let name = file_name(&file.location.own_path()).to_owned();
    let kernels = Vec::from_iter(BTreeSet::from_iter(file.content.kernel_names()));
    let mut ties = Vec::new();
    if mentions_gpu(&name) {
        ties.push(Tie::GpuInName(folder));
    } else if is_folder_for_one_gpu {
        ties.push(Tie::NameInSiblings(folder.parent(), name));
        ties.extend((!kernels.is_empty()).then(|| Tie::KernelsInPackage(&folder.packages, kernels.clone())));
    }
    ties.extend((!kernels.is_empty()).then_some(Tie::KernelsInFolder(folder, kernels)));
    ties
}
