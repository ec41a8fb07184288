//! Saved container images, which ship what is left when each layer has been laid over those below it.
//!
//! The walk reads every layer as an ordinary package, since the manifest may come last. Once that is known, [`flatten`]
//! drops the files that a higher layer replaces or deletes, and takes the layer's name out of the location of the others.

use std::collections::{HashMap, HashSet};

use super::shipped::ShippedFile;
use super::tree::{Node, Tree};
use crate::inspect::FileLocation;

/// One image of a package.
pub(super) struct Image<'l> {
    /// The members that hold its layers, the lowest first.
    pub layers: Vec<String>,
    pub tree: Tree<'l>,
}

/// Replaces the files of the layers in `package` with those that each image shows.
///
/// Returns the tree of each image that has any, with the package that its files are now in.
pub(super) fn flatten<'l>(
    package: &FileLocation,
    images: Vec<Image<'l>>,
    files: &mut Vec<ShippedFile>,
) -> Vec<(FileLocation, Tree<'l>)> {
    let layers: HashSet<&String> = images.iter().flat_map(|image| &image.layers).collect();
    let in_layers = Vec::from_iter(files.extract_if(.., |file| {
        PathInLayer::of(&file.location, package).is_some_and(|found| layers.contains(found.layer))
    }));
    let mut shown = Vec::from_iter(images.into_iter().map(|image| (image.files(package, &in_layers), image.tree)));
    shown.retain(|(of_image, _)| !of_image.is_empty());

    let (is_only_image, mut trees) = (shown.len() == 1, Vec::new());
    for ((of_image, tree), number) in shown.into_iter().zip(1..) {
        let mut root = package.clone();
        root.members.extend((!is_only_image).then(|| format!("image {number}")));
        for mut file in of_image {
            file.location.members.splice(..=package.members.len(), root.members.iter().cloned());
            files.push(file);
        }
        trees.push((root, tree));
    }
    trees
}

impl Image<'_> {
    /// The files of its layers that it shows. One whose own name is hidden stays under each hard link to it.
    fn files(&self, package: &FileLocation, files: &[ShippedFile]) -> Vec<ShippedFile> {
        let mut hard_links: HashMap<&String, Vec<(usize, &String)>> = HashMap::new();
        for (level, link, node) in self.tree.links() {
            if let Node::HardLink(target) = node {
                hard_links.entry(target).or_default().push((level, link));
            }
        }
        let mut shown = Vec::new();
        for file in files {
            let Some(PathInLayer { layer, path }) = PathInLayer::of(&file.location, package) else { continue };
            // An image can have one layer twice, and then the higher one counts.
            let Some(level) = self.layers.iter().rposition(|name| name == layer) else { continue };
            let Some(hider) = self.tree.hider_of(level, path) else {
                shown.push(file.clone());
                continue;
            };
            for (_, link) in hard_links.get(path).into_iter().flatten().filter(|(at, _)| (level..hider).contains(at)) {
                shown.push_mut(file.clone()).location.members[package.members.len() + 1] = (*link).clone();
            }
        }
        shown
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
