//! Which files of two builds are compared with which.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::PairedFiles;
use super::code::Side;
use super::snapshot::SavedFile;
use crate::gate::names::{self, split_path};

/// What two files must have in common to be a pair, from the strictest down.
const KEYS: [fn(&SavedFile) -> String; 6] = [
    |file| file.name(),
    |file| names::stable(&file.name()),
    |file| names::stable(own_path(file)),
    |file| without_extensions(own_path(file)),
    |file| bare(own_path(file)),
    |file| bare(split_path(own_path(file)).1),
];

/// The indexes of some old files, and of the new ones that they are compared with. One list may be empty.
pub(super) type Group = [Vec<usize>; 2];

pub(super) struct Pairing {
    /// Each file with its counterpart, if it has one. Kernels are compared in these.
    pub pairs: Vec<Group>,
    /// The same, with the files of each set together. Targets are compared in these.
    pub groups: Vec<Group>,
    /// The old files with code, and the new ones, that have no counterpart.
    pub unpaired: [Vec<String>; 2],
    pub renamed: Vec<PairedFiles>,
}

impl Pairing {
    pub fn of(sides: &[Side; 2]) -> Pairing {
        let mut left = sides.each_ref().map(|side| Vec::from_iter(0..side.files().len()));
        let mut pairs = Vec::new();
        for key in KEYS {
            pairs.extend(pair_by_name(sides, &mut left, key));
        }
        // A program without code matters only as the counterpart of one with code.
        let has_code = |which: usize, at: usize| sides[which].files()[at].has_code();
        pairs.retain(|pair| (0..2).any(|which| pair[which].iter().any(|&at| has_code(which, at))));
        (0..2).for_each(|which| left[which].retain(|&at| has_code(which, at)));
        pairs.extend(pair_by_kernels(sides, &mut left));
        if pairs.is_empty() && left.iter().all(|files| files.len() == 1) {
            pairs.push(std::mem::take(&mut left));
        }

        let mut joined = Joined::new(sides);
        pairs.iter().for_each(|pair| joined.join_all(pair));
        let with_unpaired = joined.groups();
        for (which, side) in sides.iter().enumerate() {
            let mut firsts = HashMap::new();
            for (index, file) in side.files().iter().enumerate() {
                let first = file.set.map_or(index, |set| *firsts.entry(set).or_insert(index));
                joined.join((which, first), (which, index));
            }
        }
        let names =
            |group: &Group| [0, 1].map(|it| Vec::from_iter(group[it].iter().map(|&at| sides[it].files()[at].name())));
        let renamed =
            pairs.iter().map(names).filter(|[old, new]| old != new).map(|[old, new]| PairedFiles { old, new });
        Pairing { pairs: with_unpaired, groups: joined.groups(), unpaired: names(&left), renamed: renamed.collect() }
    }
}

fn own_path(file: &SavedFile) -> &str {
    file.route.last().map_or("", String::as_str)
}

/// So that `x/lib.so.1` is `x/lib.dll`. What has a GPU behind its first dot keeps its name.
fn without_extensions(path: &str) -> String {
    let extensions = split_path(path).1.split_once('.').map_or("", |(_, extensions)| extensions);
    if extensions.contains("gfx") { path } else { &path[..path.len() - extensions.len()] }.to_owned()
}

/// A name without any hash or number but a GPU's, so that `libx_rocm70.so` is `libx_rocm72-0a1b2c3d.so.1`.
fn bare(name: &str) -> String {
    let stable = names::stable(name).replace("{hash}", "").replace("{version}", "");
    let (mut bare, mut rest) = (String::new(), stable.as_str());
    while let Some(character) = rest.chars().next() {
        let gpu =
            rest.starts_with("gfx").then(|| rest.find(|it: char| !it.is_ascii_alphanumeric()).unwrap_or(rest.len()));
        let (front, back) = rest.split_at(gpu.unwrap_or(character.len_utf8()));
        // The sign of a feature tells two files apart.
        if gpu.is_some() || character.is_alphabetic() || "/+".contains(character) {
            bare += front;
        }
        rest = back;
    }
    bare
}

/// Takes the files with equal keys out of `left`, where it is clear which goes with which.
fn pair_by_name(sides: &[Side; 2], left: &mut Group, key: fn(&SavedFile) -> String) -> Vec<Group> {
    let mut alike: BTreeMap<String, Group> = BTreeMap::new();
    for (which, files) in std::mem::take(left).into_iter().enumerate() {
        files.into_iter().for_each(|at| alike.entry(key(&sides[which].files()[at])).or_default()[which].push(at));
    }
    let mut pairs = Vec::new();
    for mut group in alike.into_values() {
        (0..2).for_each(|which| group[which].sort_by_key(|&at| &sides[which].file_names[at]));
        let [old, new] = group;
        // Versions that are shipped side by side keep their order, and hashes have none.
        let has_hash = |&at: &usize| names::stable(&sides[0].file_names[at]).contains("{hash}");
        if old.len() == new.len() && (old.len() == 1 || !old.iter().any(has_hash)) {
            pairs.extend(old.into_iter().zip(new).map(|(old, new)| [vec![old], vec![new]]));
        } else {
            left[0].extend(old);
            left[1].extend(new);
        }
    }
    left.iter_mut().for_each(|files| files.sort_unstable());
    pairs
}

/// Takes the files that have a kernel in common out of `left`.
fn pair_by_kernels(sides: &[Side; 2], left: &mut Group) -> Vec<Group> {
    let mut holders: HashMap<usize, Group> = HashMap::new();
    for (which, side) in sides.iter().enumerate() {
        for &at in &left[which] {
            for kernel in side.files()[at].targets.values().flat_map(|target| &target.kernels) {
                let files = &mut holders.entry(side.name_id(kernel)).or_default()[which];
                files.extend(Some(at).filter(|at| files.last() != Some(at)));
            }
        }
    }
    let mut joined = Joined::new(sides);
    holders.values().filter(|group| has_both(group)).for_each(|group| joined.join_all(group));
    let pairs = Vec::from_iter(joined.groups().into_iter().filter(has_both));
    for (which, files) in left.iter_mut().enumerate() {
        let paired: HashSet<_> = pairs.iter().flat_map(|pair| &pair[which]).collect();
        files.retain(|at| !paired.contains(at));
    }
    pairs
}

pub(super) fn has_both(group: &Group) -> bool {
    group.iter().all(|files| !files.is_empty())
}

/// A disjoint-set forest over the old files and then the new ones. A file is its side and its index.
struct Joined {
    parents: Vec<usize>,
    old_count: usize,
}

impl Joined {
    fn new([old, new]: &[Side; 2]) -> Joined {
        Joined { parents: (0..old.files().len() + new.files().len()).collect(), old_count: old.files().len() }
    }

    fn root(&mut self, (which, index): (usize, usize)) -> usize {
        let mut node = which * self.old_count + index;
        while self.parents[node] != node {
            self.parents[node] = self.parents[self.parents[node]];
            node = self.parents[node];
        }
        node
    }

    fn join(&mut self, one: (usize, usize), other: (usize, usize)) {
        let (one, other) = (self.root(one), self.root(other));
        self.parents[one.max(other)] = one.min(other);
    }

    /// The group has an old file.
    fn join_all(&mut self, group: &Group) {
        for (which, files) in group.iter().enumerate() {
            files.iter().for_each(|&index| self.join((0, group[0][0]), (which, index)));
        }
    }

    fn groups(&mut self) -> Vec<Group> {
        let mut groups: BTreeMap<usize, Group> = BTreeMap::new();
        for (which, count) in [self.old_count, self.parents.len() - self.old_count].into_iter().enumerate() {
            (0..count).for_each(|index| groups.entry(self.root((which, index))).or_default()[which].push(index));
        }
        groups.into_values().collect()
    }
}
