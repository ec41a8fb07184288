//! The files and links of a package once it is unpacked, or of a container image once its layers lie on each other.

use std::collections::BTreeMap;

use super::extensions::WHITEOUT;
use crate::names::{file_name, folder_of, folder_prefix};

/// In a folder, it deletes all that lower layers have there.
const OPAQUE_WHITEOUT: &str = ".wh..wh..opq";
/// As many links in a row as Linux follows.
const MOST_HOPS: usize = 40;

/// What a package has at a path. The target of a link counts from the root of the package.
pub(super) enum Node {
    File,
    Link(String),
    HardLink(String),
}

/// The members of one package, or of one layer.
pub(super) type Listing = BTreeMap<String, Node>;

/// Some listings, the lowest first.
pub(super) struct Tree<'l>(pub Vec<&'l Listing>);

impl<'l> Tree<'l> {
    /// The first layer above `level` that replaces or deletes a path.
    pub fn hider_of(&self, level: usize, path: &str) -> Option<usize> {
        (level + 1..self.0.len()).find(|&higher| hides(self.0[higher], path))
    }

    /// Each link that no layer hides, with its level.
    pub fn links(&self) -> impl Iterator<Item = (usize, &'l String, &'l Node)> {
        let all = self.0.iter().enumerate().flat_map(|(level, layer)| layer.iter().map(move |it| (level, it.0, it.1)));
        all.filter(|(level, path, node)| !matches!(node, Node::File) && self.hider_of(*level, path).is_none())
    }

    /// The file or the folder at the end of all links in a path, if it is there.
    pub fn resolve(&self, path: &str) -> Option<String> {
        let mut path = path.to_owned();
        for _ in 0..=MOST_HOPS {
            let mut ends = path.match_indices('/').map(|(slash, _)| slash).chain([path.len()]);
            match ends.find_map(|end| Some((self.target_of(&path[..end])?, end))) {
                Some((target, end)) => path = format!("{target}{}", &path[end..]).trim_start_matches('/').to_owned(),
                None => return (self.node(&path).is_some() || self.has_folder(&path)).then_some(path),
            }
        }
        None
    }

    fn node(&self, path: &str) -> Option<(usize, &'l Node)> {
        let (level, node) =
            self.0.iter().enumerate().rev().find_map(|(level, layer)| Some((level, layer.get(path)?)))?;
        self.hider_of(level, path).is_none().then_some((level, node))
    }

    /// A hard link whose other name has been hidden is the file itself.
    fn target_of(&self, path: &str) -> Option<&'l str> {
        match self.node(path)? {
            (_, Node::Link(target)) => Some(target),
            (level, Node::HardLink(target)) if self.hider_of(level, target).is_none() => Some(target),
            _ => None,
        }
    }

    fn has_folder(&self, path: &str) -> bool {
        let prefix = if path.is_empty() { String::new() } else { format!("{path}/") };
        self.0.iter().enumerate().any(|(level, layer)| {
            let first = layer.range(prefix.clone()..).next().filter(|(below, _)| below.starts_with(&prefix));
            first.is_some() && self.hider_of(level, path).is_none()
        })
    }
}

/// Whether a layer replaces or deletes a path, or a folder above it, by the rules of OCI images.
fn hides(layer: &Listing, mut path: &str) -> bool {
    while !path.is_empty() {
        let folder = folder_prefix(path);
        let marks = [format!("{folder}{WHITEOUT}{}", file_name(path)), format!("{folder}{OPAQUE_WHITEOUT}")];
        if layer.contains_key(path) || marks.iter().any(|mark| layer.contains_key(mark)) {
            return true;
        }
        path = folder_of(path);
    }
    false
}
