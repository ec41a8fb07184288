//! A folder of a release, wherever it lies.

use super::gpu_name::for_any_gpu;
use super::shipped::ShippedFile;
use crate::names::{file_name, folder_of, folder_prefix};
use crate::outcome::slashed_path;

/// `gfx*` stands for the name of any GPU: packages that differ only in that unpack into one tree.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Folder {
    /// The packages around it, the outermost first.
    pub packages: Vec<String>,
    pub path: String,
}

impl Folder {
    pub fn of(file: &ShippedFile) -> Folder {
        let mut packages = nested_paths(file);
        let path = packages.pop().unwrap_or_default();
        Folder { packages, path: folder_of(&path).to_owned() }
    }

    pub fn parent(&self) -> Folder {
        Folder { packages: self.packages.clone(), path: folder_of(&self.path).to_owned() }
    }

    pub fn name(&self) -> &str {
        file_name(&self.path)
    }
}

/// The path on disk, and then the path in each package that leads to the file.
pub(super) fn nested_paths(file: &ShippedFile) -> Vec<String> {
    let mut paths = vec![slashed_path(&file.location.path)];
    paths.extend_from_slice(&file.location.members);
    for package in &mut paths[..file.location.members.len()] {
        *package = blank_last_part(package);
    }
    paths
}

/// The path with `gfx*` for each GPU in its last part.
pub(super) fn blank_last_part(path: &str) -> String {
    folder_prefix(path).to_owned() + &for_any_gpu(file_name(path))
}
