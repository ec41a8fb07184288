//! Saved container images, which ship what is left when each layer has been laid over those below it.

use std::collections::{HashMap, HashSet};

use super::names::{WHITEOUT, split_path};
use super::survey::Shipped;
use crate::inspect::FileLocation;

/// In a folder, it deletes all that lower layers have there.
const OPAQUE: &str = ".wh..wh..opq";

/// The paths in each package that is inside another. Which of those are layers shows only at the end.
#[derive(Default)]
pub(super) struct Layers {
    of_file: std::path::PathBuf,
    paths: HashMap<Vec<String>, HashSet<String>>,
}

impl Layers {
    pub fn note(&mut self, FileLocation { path, members }: &FileLocation) {
        if *path != self.of_file {
            *self = Layers { of_file: path.clone(), paths: HashMap::new() };
        }
        for depth in 1..members.len() {
            self.paths.entry(members[..depth].to_vec()).or_default().insert(members[depth].clone());
        }
    }

    /// Replaces the files of the layers in `package` with those that each image shows.
    pub fn flatten(&self, package: &FileLocation, images: &[Vec<String>], shipped: &mut Vec<Shipped>) {
        let depth = package.members.len();
        let layer_names: HashSet<_> = images.iter().flatten().collect();
        let is_in_layer = |Shipped { location, .. }: &mut Shipped| {
            let is_inside = location.path == package.path && location.members.starts_with(&package.members);
            is_inside && location.members.len() > depth + 1 && layer_names.contains(&location.members[depth])
        };
        let in_layers = Vec::from_iter(shipped.extract_if(.., is_in_layer));
        let shown = images.iter().map(|layers| self.shown(package, layers, &in_layers));
        let shown = Vec::from_iter(shown.filter(|files| !files.is_empty()));
        for (files, number) in shown.iter().zip(1..) {
            for mut file in files.iter().copied().cloned() {
                let image = (shown.len() > 1).then(|| format!("image {number}"));
                file.location.members.splice(depth..=depth, image);
                shipped.push(file);
            }
        }
    }

    fn shown<'f>(&self, package: &FileLocation, layers: &[String], files: &'f [Shipped]) -> Vec<&'f Shipped> {
        let depth = package.members.len();
        let paths_of = |layer: &String| self.paths.get(&[&package.members[..], std::slice::from_ref(layer)].concat());
        let paths = Vec::from_iter(layers.iter().map(paths_of));
        let is_shown = |file: &&Shipped| {
            let (layer, path) = (&file.location.members[depth], &file.location.members[depth + 1]);
            let level = layers.iter().rposition(|it| it == layer);
            level.is_some_and(|level| !paths[level + 1..].iter().flatten().any(|upper| hides(upper, path)))
        };
        files.iter().filter(is_shown).collect()
    }
}

/// Whether a layer replaces or deletes a path, or a folder above it.
fn hides(layer: &HashSet<String>, mut path: &str) -> bool {
    while !path.is_empty() {
        let (folder, name) = split_path(path);
        let in_folder = &path[..path.len() - name.len()];
        let marks = [path.to_owned(), format!("{in_folder}{WHITEOUT}{name}"), format!("{in_folder}{OPAQUE}")];
        if marks.iter().any(|mark| layer.contains(mark)) {
            return true;
        }
        path = folder;
    }
    false
}
