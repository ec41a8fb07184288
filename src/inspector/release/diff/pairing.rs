//! Which files of two builds are compared with which.
//!
//! A rebuild renames files: versions, hashes and Python's ABI tags change. So files are paired by ever looser forms of
//! their names, and those that are left by a kernel that they have in common. The result has each file of either build
//! in one group with its counterparts.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::mem;

use super::builds::{Builds, IndexedBuild};
use super::groups::{FileGroup, Partition};
use super::report::PairedFiles;
use super::side::{BySide, Side};
use super::snapshot::SavedFile;
use crate::names::{self, ANY_HASH, ANY_VERSION, file_name, first_word};

/// What two files must have in common to be a pair.
#[derive(Clone, Copy)]
enum NameForm {
    /// The path, with the packages around it.
    Exact,
    /// The same without hashes and versions.
    Stable,
    /// The same without the packages.
    StableInPackage,
    /// The path in its package, without extensions.
    WithoutExtensions,
    /// The letters of that path, extensions included.
    LettersOfPath,
    /// The same without folders.
    LettersOfFileName,
}

const STRICTEST_FIRST: [NameForm; 6] = [
    NameForm::Exact,
    NameForm::Stable,
    NameForm::StableInPackage,
    NameForm::WithoutExtensions,
    NameForm::LettersOfPath,
    NameForm::LettersOfFileName,
];

pub(super) struct Pairing {
    /// Each file with its counterparts, if it has any. Kernels are compared in these.
    pub pairs: Vec<FileGroup>,
    /// The same, with the files of each set together. Targets are compared in these.
    pub sets: Vec<FileGroup>,
    /// The files with code that have no counterpart.
    pub unpaired: FileGroup,
    pub renamed: Vec<PairedFiles>,
}

impl Pairing {
    pub fn of(builds: &Builds) -> Pairing {
        let mut unpaired = FileGroup::from_fn(|side| (0..builds[side].files().len()).collect());
        let pairs = find_pairs(builds, &mut unpaired);

        let mut partition = partition_of(builds);
        let mut renamed = Vec::new();
        for pair in &pairs {
            partition.join(pair);
            let BySide { old, new } = names_of(builds, pair);
            if old != new {
                renamed.push(PairedFiles { old, new });
            }
        }
        let pairs = partition.groups();
        for side in Side::BOTH {
            for set in sets_of(builds, side) {
                partition.join(&set);
            }
        }
        Pairing { pairs, sets: partition.groups(), unpaired, renamed }
    }
}

/// Takes the files that have a counterpart out of `unpaired`, and the programs without code.
fn find_pairs(builds: &Builds, unpaired: &mut FileGroup) -> Vec<FileGroup> {
    let mut pairs = Vec::new();
    for form in STRICTEST_FIRST {
        pairs.extend(pair_by_name(builds, unpaired, form));
    }
    // A program without code matters only as the counterpart of one with code.
    pairs.retain(|pair| has_code(&builds.old, &pair.old) || has_code(&builds.new, &pair.new));
    for side in Side::BOTH {
        unpaired[side].retain(|&file| builds[side].files()[file].has_code());
    }
    pairs.extend(pair_by_kernels(builds, unpaired));
    // Whoever compares one file with another means them as a pair, whatever they are called.
    if pairs.is_empty() && unpaired.old.len() == 1 && unpaired.new.len() == 1 {
        pairs.push(mem::take(unpaired));
    }
    pairs
}

/// Takes the files whose names have the same form out of `unpaired`, where it is clear which goes with which.
fn pair_by_name(builds: &Builds, unpaired: &mut FileGroup, form: NameForm) -> Vec<FileGroup> {
    let mut by_name: BTreeMap<String, FileGroup> = BTreeMap::new();
    for side in Side::BOTH {
        for file in mem::take(&mut unpaired[side]) {
            by_name.entry(form.of(&builds[side].files()[file])).or_default()[side].push(file);
        }
    }
    let mut pairs = Vec::new();
    for mut alike in by_name.into_values() {
        if !pairs_in_order(builds, &alike) {
            unpaired.old.extend(alike.old);
            unpaired.new.extend(alike.new);
            continue;
        }
        for side in Side::BOTH {
            alike[side].sort_by_key(|&file| &builds[side].file_names[file]);
        }
        for (old, new) in alike.old.into_iter().zip(alike.new) {
            pairs.push(FileGroup { old: vec![old], new: vec![new] });
        }
    }
    unpaired.old.sort_unstable();
    unpaired.new.sort_unstable();
    pairs
}

/// Whether files that are alike can be paired in the order of their names.
fn pairs_in_order(builds: &Builds, FileGroup { old, new }: &FileGroup) -> bool {
    if old.len() != new.len() {
        return false;
    }
    // Versions that are shipped side by side keep their order, and hashes have none.
    old.len() == 1 || !old.iter().any(|&file| names::stable(&builds.old.file_names[file]).contains(ANY_HASH))
}

/// Takes the files that have a kernel in common out of `unpaired`. Several that are linked so become one group.
fn pair_by_kernels(builds: &Builds, unpaired: &mut FileGroup) -> Vec<FileGroup> {
    let mut files_by_kernel: HashMap<usize, FileGroup> = HashMap::new();
    for side in Side::BOTH {
        for &file in &unpaired[side] {
            for kernel in builds[side].files()[file].targets.values().flat_map(|target| &target.kernels) {
                let name_id = builds[side].instance(file, kernel).name_id;
                let files = &mut files_by_kernel.entry(name_id).or_default()[side];
                if files.last() != Some(&file) {
                    files.push(file);
                }
            }
        }
    }
    let mut partition = partition_of(builds);
    for files in files_by_kernel.values().filter(|files| files.has_both_sides()) {
        partition.join(files);
    }
    let mut pairs = partition.groups();
    pairs.retain(FileGroup::has_both_sides);
    for side in Side::BOTH {
        let paired: HashSet<&usize> = pairs.iter().flat_map(|pair| &pair[side]).collect();
        unpaired[side].retain(|file| !paired.contains(file));
    }
    pairs
}

/// The files of each set in one build.
fn sets_of(builds: &Builds, side: Side) -> impl Iterator<Item = FileGroup> {
    let mut sets: HashMap<usize, FileGroup> = HashMap::new();
    for (index, file) in builds[side].files().iter().enumerate() {
        if let Some(set) = file.unit.filter(|_| builds[side].is_in_a_set(index)) {
            sets.entry(set).or_default()[side].push(index);
        }
    }
    sets.into_values()
}

fn partition_of(builds: &Builds) -> Partition {
    Partition::new(BySide::from_fn(|side| builds[side].files().len()))
}

fn has_code(build: &IndexedBuild, files: &[usize]) -> bool {
    files.iter().any(|&file| build.files()[file].has_code())
}

fn names_of(builds: &Builds, files: &FileGroup) -> BySide<Vec<String>> {
    BySide::from_fn(|side| builds[side].names_of(&files[side]))
}

impl NameForm {
    fn of(self, file: &SavedFile) -> String {
        let path_in_package = file.route.last().map_or("", String::as_str);
        match self {
            NameForm::Exact => file.name(),
            NameForm::Stable => names::stable(&file.name()),
            NameForm::StableInPackage => names::stable(path_in_package),
            NameForm::WithoutExtensions => without_extensions(path_in_package).to_owned(),
            NameForm::LettersOfPath => letters_and_gpus(path_in_package),
            NameForm::LettersOfFileName => letters_and_gpus(file_name(path_in_package)),
        }
    }
}

/// A path up to the first dot of its last part, so that `x/lib.so.1` is `x/lib.dll`.
fn without_extensions(path: &str) -> &str {
    match file_name(path).split_once('.') {
        // In `Kernels.so-000-gfx90a.hsaco`, what follows the dot tells the file from those for other GPUs.
        Some((_, extensions)) if !extensions.contains("gfx") => &path[..path.len() - extensions.len()],
        _ => path,
    }
}

/// A name without any hash or number but a GPU's, so that `libx_rocm70.so` is `libx_rocm72-0a1b2c3d.so.1`.
fn letters_and_gpus(name: &str) -> String {
    let stable = names::stable(name).replace(ANY_HASH, "").replace(ANY_VERSION, "");
    let (mut kept, mut rest) = (String::new(), stable.as_str());
    while let Some(character) = rest.chars().next() {
        if rest.starts_with("gfx") {
            let gpu = first_word(rest);
            kept += gpu;
            rest = &rest[gpu.len()..];
            continue;
        }
        // The sign of a feature tells two files apart.
        if character.is_alphabetic() || "/+".contains(character) {
            kept.push(character);
        }
        rest = &rest[character.len_utf8()..];
    }
    kept
}
