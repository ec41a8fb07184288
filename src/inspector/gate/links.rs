//! Follows links as a loader would, on disk, in packages and in images.
//!
//! A file is read once, and judged at its own place. It is judged under a link's name too where that name says more: that
//! it is code, or for some GPU. A link that should lead to code, and does not, is an error.

use std::collections::{BTreeMap, HashSet};
use std::mem;

use super::extensions::{self, Promise};
use super::gpu_name::{GpuName, mentions_gpu};
use super::image::{self, Image};
use super::shipped::{FileKind, ShippedFile};
use super::tree::{Listing, Node, Tree};
use crate::inspect::FileLocation;
use crate::names::file_name;
use crate::outcome::slashed_path;

/// Links to folders can multiply a release. They may add this many names to it, which no real one comes near.
const MOST_ALIASES: usize = 1_000_000;

/// A link that is an error, and why.
pub(super) struct BadLink {
    pub location: FileLocation,
    pub message: String,
}

/// All paths and links that the walk has shown, until they have been followed.
#[derive(Default)]
pub(super) struct Links {
    /// By package.
    listings: BTreeMap<FileLocation, Listing>,
    /// The walk has followed these to their end already.
    on_disk: Vec<(FileLocation, FileLocation)>,
    aliases: usize,
    bad: Vec<BadLink>,
}

/// A link, and where it ends.
struct Followed {
    link: FileLocation,
    /// What it says.
    written: String,
    end: Option<FileLocation>,
}

impl Links {
    /// Records a file or a link in its package, and each inner package in the one around it.
    pub fn record(&mut self, location: &FileLocation, mut node: Node) {
        let mut location = location.clone();
        while let Some(member) = location.members.pop() {
            let listing = self.listings.entry(location.clone()).or_default();
            if listing.insert(member, mem::replace(&mut node, Node::File)).is_some() {
                break;
            }
        }
    }

    pub fn record_on_disk(&mut self, link: &FileLocation, target: &FileLocation) {
        self.on_disk.push((link.clone(), target.clone()));
    }

    /// Lays the layers of each image in a package on each other, and follows the links in what is left.
    pub fn flatten(&mut self, package: &FileLocation, images: &[Vec<String>], files: &mut Vec<ShippedFile>) {
        let is_inside =
            |inner: &FileLocation| inner.path == package.path && inner.members.starts_with(&package.members);
        let inside = BTreeMap::from_iter(self.listings.extract_if(package.clone().., |inner, _| is_inside(inner)));
        // The packages in a layer are about to move.
        let deeper = inside.iter().filter(|(inner, _)| inner.members.len() > package.members.len() + 1);
        let followed = deeper.flat_map(|(inner, listing)| follow_in(inner, &Tree(vec![listing]))).collect();
        self.apply(followed, files);

        let (outer, empty) = (Tree(Vec::from_iter(inside.get(package))), Listing::new());
        let image = |layers: &Vec<String>| {
            // Docker saves a layer that occurs twice as a link.
            let layers = Vec::from_iter(layers.iter().map(|layer| outer.resolve(layer).unwrap_or(layer.clone())));
            let listings = layers.iter().map(|layer| inside.get(&member_of(package, layer)).unwrap_or(&empty));
            Image { tree: Tree(listings.collect()), layers }
        };
        let trees = image::flatten(package, images.iter().map(image).collect(), files);
        self.apply(trees.iter().flat_map(|(root, tree)| follow_in(root, tree)).collect(), files);
    }

    /// Follows all that are left, and returns the bad ones.
    pub fn finish(mut self, files: &mut Vec<ShippedFile>) -> Vec<BadLink> {
        let mut followed = Vec::new();
        for (link, target) in mem::take(&mut self.on_disk) {
            let written = slashed_path(&target.path);
            followed.push(Followed { end: link.path.exists().then_some(target), link, written });
        }
        for (package, listing) in &self.listings {
            for mut link in follow_in(package, &Tree(vec![listing])) {
                link.end = link.end.or_else(|| self.end_in_another_package(&link.link.own_path(), listing));
                followed.push(link);
            }
        }
        self.apply(followed, files);
        self.bad
    }

    /// Packages that are named together unpack into one tree. One that has the link too is another build, and no part.
    fn end_in_another_package(&self, link: &str, own: &Listing) -> Option<FileLocation> {
        let mut others = self.listings.iter().filter(|(_, other)| !other.contains_key(link));
        others.find_map(|(package, other)| Some(member_of(package, &Tree(vec![other, own]).resolve(link)?)))
    }

    fn apply(&mut self, followed: Vec<Followed>, files: &mut Vec<ShippedFile>) {
        if followed.is_empty() {
            return;
        }
        let mut places = Places::of(files);
        let (mut to_folders, mut stored) = (Vec::new(), HashSet::new());
        for Followed { link, written, end } in followed {
            let Some(end) = end else {
                if extensions::should_have_code(&link.own_path())
                    || extensions::promise(&written) == Some(Promise::Code)
                {
                    self.bad.push(BadLink {
                        location: link,
                        message: format!("it is a link to {written}, which is not there"),
                    });
                }
                continue;
            };
            match places.at(&end) {
                Some(index) if says_more(&link, &files[index]) => {
                    if is_in_a_store(&files[index]) {
                        stored.insert(end);
                    }
                    alias(index, link, files, &mut places);
                }
                Some(_) => {}
                None => to_folders.push((link, end)),
            }
        }
        // What a link to a folder shows includes the links in there.
        let below = Vec::from_iter(to_folders.iter().map(|(link, end)| self.shown_by(link, end, &places, files)));
        for (index, location) in below.into_iter().flatten() {
            alias(index, location, files, &mut places);
        }
        files.retain(|file| !stored.contains(&file.location));
    }

    /// The files to which a link to a folder gives a name that matters, each with that name.
    fn shown_by(
        &mut self,
        link: &FileLocation,
        folder: &FileLocation,
        places: &Places,
        files: &[ShippedFile],
    ) -> Vec<(usize, FileLocation)> {
        let path = link.own_path();
        if extensions::promise(&path) == Some(Promise::Code) && places.below(folder).next().is_none() {
            let message = format!("it is named as GPU code, and is a link to {}, which holds none", folder.own_path());
            self.bad.push(BadLink { location: link.clone(), message });
        }
        let (names_gpu, mut shown) = (mentions_gpu(file_name(&path)), Vec::new());
        for (rest, index) in places.below(folder) {
            self.aliases += 1;
            if self.aliases > MOST_ALIASES {
                let message = format!("links to folders lead to more than {MOST_ALIASES} files");
                self.bad.push(BadLink { location: link.clone(), message });
                return Vec::new();
            }
            // A split library finds its archives by their paths.
            if names_gpu || matches!(files[index].content.kind, FileKind::Kpack { .. }) {
                shown.push((index, extended(link, rest)));
            }
        }
        shown
    }
}

fn alias(index: usize, location: FileLocation, files: &mut Vec<ShippedFile>, places: &mut Places) {
    // The file's errors are reported where it lies.
    if files[index].content.has_code() || files[index].content.is_catalog() {
        places.add(&location, files.len());
        files.push(ShippedFile { location, ..files[index].clone() });
    }
}

/// Where each link of a package or an image ends.
fn follow_in(package: &FileLocation, tree: &Tree) -> Vec<Followed> {
    let mut followed = Vec::new();
    for (_, link, node) in tree.links() {
        let (Node::Link(written) | Node::HardLink(written)) = node else { continue };
        let end = tree.resolve(link);
        if end.as_ref() != Some(link) {
            let end = end.map(|end| member_of(package, &end));
            followed.push(Followed { link: member_of(package, link), written: written.clone(), end });
        }
    }
    followed
}

/// Whether a link's name makes more of a file than its own does. `libx.so` is usually a link to `libx.so.1`.
fn says_more(link: &FileLocation, file: &ShippedFile) -> bool {
    let link = link.own_path();
    if file.content.is_program() {
        let own = GpuName::all_in(&file.location.own_path());
        return GpuName::all_in(&link).iter().any(|gpu| !own.iter().any(|other| other.is_same(gpu)));
    }
    mentions_gpu(&link) || extensions::promise(&link) == Some(Promise::Code)
}

/// Whether a file's own name says nothing, as where files are stored by their hashes. Only links then say what it is.
fn is_in_a_store(file: &ShippedFile) -> bool {
    let path = file.location.own_path();
    file.content.errors.is_empty() && extensions::promise(&path).is_none() && !mentions_gpu(&path)
}

fn member_of(package: &FileLocation, path: &str) -> FileLocation {
    let mut location = package.clone();
    location.members.push(path.to_owned());
    location
}

/// The location of what lies at `rest` below a folder.
fn extended(folder: &FileLocation, rest: &str) -> FileLocation {
    let mut location = folder.clone();
    match location.members.last_mut() {
        Some(path) => *path = format!("{path}/{rest}"),
        None => location.path.push(rest),
    }
    location
}

/// The index of each file, by its package and its path there.
struct Places(BTreeMap<(Option<FileLocation>, String), usize>);

impl Places {
    fn of(files: &[ShippedFile]) -> Places {
        Places(files.iter().map(|file| Places::key(&file.location)).zip(0..).collect())
    }

    fn key(location: &FileLocation) -> (Option<FileLocation>, String) {
        (location.package(), location.own_path())
    }

    fn add(&mut self, location: &FileLocation, index: usize) {
        self.0.insert(Places::key(location), index);
    }

    fn at(&self, location: &FileLocation) -> Option<usize> {
        self.0.get(&Places::key(location)).copied()
    }

    /// The files below a folder, each with its path from there.
    fn below(&self, folder: &FileLocation) -> impl Iterator<Item = (&str, usize)> {
        let (package, mut prefix) = Places::key(folder);
        prefix.push('/');
        self.0.range((package.clone(), prefix.clone())..).map_while(move |((other, path), &index)| {
            Some((path.strip_prefix(&prefix).filter(|_| *other == package)?, index))
        })
    }
}
