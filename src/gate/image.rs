//! Saved container images, which ship what is left when each layer has been laid over those below it.
//!
//! The walk reads every layer as an ordinary package, since the manifest may come last. [`Layers`] records their paths
//! meanwhile. Once the manifest is known, it drops the files that a higher layer replaces or deletes, and takes the
//! layer's name out of the location of the others.

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;

use super::names::{WHITEOUT, file_name, folder_of, folder_prefix};
use super::shipped::ShippedFile;
use crate::inspect::FileLocation;

/// In a folder, it deletes all that lower layers have there.
const OPAQUE_WHITEOUT: &str = ".wh..wh..opq";

/// The paths in each package that is inside another, and so may turn out to be a layer.
#[derive(Default)]
pub(super) struct Layers {
    /// The file on disk that is being read.
    outermost: PathBuf,
    /// The key is the list of members that leads to the inner package.
    paths: HashMap<Vec<String>, HashSet<String>>,
}

impl Layers {
    /// Records the path of a file or a link in each inner package around it.
    pub fn record(&mut self, FileLocation { path, members }: &FileLocation) {
        if *path != self.outermost {
            *self = Layers { outermost: path.clone(), paths: HashMap::new() };
        }
        for depth in 1..members.len() {
            self.paths.entry(members[..depth].to_vec()).or_default().insert(members[depth].clone());
        }
    }

    /// Replaces the files of the layers in `package` with those that each image shows.
    ///
    /// An image is the list of its layers, the lowest first.
    pub fn flatten(&self, package: &FileLocation, images: &[Vec<String>], files: &mut Vec<ShippedFile>) {
        let layers: HashSet<&String> = images.iter().flatten().collect();
        let in_layers = Vec::from_iter(files.extract_if(.., |file| {
            PathInLayer::of(&file.location, package).is_some_and(|found| layers.contains(found.layer))
        }));
        let mut visible = Vec::from_iter(images.iter().map(|image| self.visible_files(package, image, &in_layers)));
        visible.retain(|of_image| !of_image.is_empty());

        let layer_at = package.members.len();
        for (of_image, number) in visible.iter().zip(1..) {
            for &file in of_image {
                let mut file = file.clone();
                if visible.len() > 1 {
                    file.location.members[layer_at] = format!("image {number}");
                } else {
                    file.location.members.remove(layer_at);
                }
                files.push(file);
            }
        }
    }

    /// The files that are in a layer of the image, and that no higher layer hides.
    fn visible_files<'f>(
        &self,
        package: &FileLocation,
        image: &[String],
        files: &'f [ShippedFile],
    ) -> Vec<&'f ShippedFile> {
        let paths_by_level = Vec::from_iter(image.iter().map(|layer| self.paths_in(package, layer)));
        let mut visible = Vec::new();
        for file in files {
            let Some(PathInLayer { layer, path }) = PathInLayer::of(&file.location, package) else { continue };
            // An image can have one layer twice, and then the higher one counts.
            let Some(level) = image.iter().rposition(|name| name == layer) else { continue };
            let mut higher_layers = paths_by_level[level + 1..].iter().flatten();
            if !higher_layers.any(|paths| hides(paths, path)) {
                visible.push(file);
            }
        }
        visible
    }

    fn paths_in(&self, package: &FileLocation, layer: &str) -> Option<&HashSet<String>> {
        let mut members = package.members.clone();
        members.push(layer.to_owned());
        self.paths.get(&members)
    }
}

/// Where a file lies in a saved image.
struct PathInLayer<'f> {
    layer: &'f String,
    path: &'f String,
}

impl<'f> PathInLayer<'f> {
    /// There is none unless the file is in a package that is a member of `package`.
    fn of(file: &'f FileLocation, package: &FileLocation) -> Option<PathInLayer<'f>> {
        match file.members.strip_prefix(package.members.as_slice())? {
            [layer, path, ..] if file.path == package.path => Some(PathInLayer { layer, path }),
            _ => None,
        }
    }
}

/// Whether a layer with these paths replaces or deletes a path, or a folder above it, by the rules of OCI images.
fn hides(layer: &HashSet<String>, mut path: &str) -> bool {
    while !path.is_empty() {
        let folder = folder_prefix(path);
        let whiteout = format!("{folder}{WHITEOUT}{}", file_name(path));
        if layer.contains(path) || layer.contains(&whiteout) || layer.contains(&format!("{folder}{OPAQUE_WHITEOUT}")) {
            return true;
        }
        path = folder_of(path);
    }
    false
}
