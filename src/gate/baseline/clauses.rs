//! Finds what a baseline says of one path, one device and one kernel or file.
//!
//! A release can have thousands of gaps and a baseline thousands of names, so plain names are looked up in a hash map,
//! and only the patterns with `*` are tried one by one.

use std::collections::{BTreeSet, HashMap};

use super::Entry;
use crate::gate::demangle::demangled;
use crate::gate::names;
use crate::gate::verdict::{BaselinePaths, PartNames};

/// One path and one device of an entry. Without a device, it is about the errors of a file.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Clause<'b> {
    /// The index of the entry in the baseline.
    pub entry: usize,
    pub path: &'b str,
    pub device: Option<&'b str>,
}

impl Clause<'_> {
    pub fn describe(&self) -> String {
        match self.device {
            Some(device) => format!("{} on {device}", self.path),
            None => format!("the errors of {}", self.path),
        }
    }

    pub fn describe_name(&self, name: &str) -> String {
        format!("{name} in {}", self.describe())
    }

    fn is_about(&self, device: Option<&str>) -> bool {
        match (self.device, device) {
            (Some(listed), Some(asked)) => covers(listed, asked),
            (None, None) => true,
            _ => false,
        }
    }
}

/// Each path of the entry at `index` with each of its devices.
pub(super) fn clauses_of(entry: &Entry, index: usize) -> impl Iterator<Item = Clause<'_>> {
    entry.paths.iter().flat_map(move |path| clauses_of_path(entry, index, path))
}

fn clauses_of_path<'b>(entry: &'b Entry, index: usize, path: &'b str) -> Vec<Clause<'b>> {
    if entry.devices.is_empty() {
        return vec![Clause { entry: index, path, device: None }];
    }
    entry.devices.iter().map(|device| Clause { entry: index, path, device: Some(device) }).collect()
}

/// One of the `paths` of an entry.
struct ListedPath<'b> {
    /// The index of the entry in the baseline.
    entry: usize,
    path: &'b str,
}

/// The entries of a baseline, by their paths.
pub(super) struct ClauseIndex<'b> {
    entries: &'b [Entry],
    literals: HashMap<&'b str, Vec<ListedPath<'b>>>,
    patterns: Vec<ListedPath<'b>>,
}

impl<'b> ClauseIndex<'b> {
    pub fn of(entries: &'b [Entry]) -> ClauseIndex<'b> {
        let mut index = ClauseIndex { entries, literals: HashMap::new(), patterns: Vec::new() };
        for (entry, Entry { paths, .. }) in entries.iter().enumerate() {
            for path in paths {
                if path.contains('*') {
                    index.patterns.push(ListedPath { entry, path });
                } else {
                    index.literals.entry(path.trim_end_matches('/')).or_default().push(ListedPath { entry, path });
                }
            }
        }
        index
    }

    /// The clauses that are about a file or a set on a device, in the order of their entries.
    pub fn matching(&self, BaselinePaths { short, full }: &BaselinePaths, device: Option<&str>) -> Vec<Clause<'b>> {
        // A person may have written either path, with or without its hashes and versions.
        let spellings = BTreeSet::from([short.clone(), full.clone(), names::stable(short), names::stable(full)]);
        let mut found = Vec::new();
        for spelling in &spellings {
            found.extend(self.literals.get(spelling.as_str()).into_iter().flatten());
        }
        for pattern in &self.patterns {
            if spellings.iter().any(|spelling| matches_path(pattern.path, spelling)) {
                found.push(pattern);
            }
        }
        let mut clauses = Vec::new();
        for &ListedPath { entry, path } in found {
            clauses.extend(clauses_of_path(&self.entries[entry], entry, path));
        }
        clauses.retain(|clause| clause.is_about(device));
        clauses.sort_unstable();
        clauses
    }
}

/// One name in the `kernels` or `files` of a clause.
#[derive(Clone, Copy)]
pub(super) struct ListedName<'b> {
    pub clause: Clause<'b>,
    pub name: &'b str,
}

/// The names that may accept the parts of one gap.
#[derive(Default)]
pub(super) struct ListedNames<'b> {
    /// Each accepts one part, so that a kernel which many bundles share hides no further gap.
    literals: HashMap<&'b str, Vec<ListedName<'b>>>,
    /// Each accepts any number of parts.
    patterns: Vec<ListedName<'b>>,
}

impl<'b> ListedNames<'b> {
    pub fn add(&mut self, listed: ListedName<'b>) {
        // A name with `*` is a literal too: in a demangled name, that is a pointer.
        self.literals.entry(listed.name).or_default().push(listed);
        if listed.name.contains('*') {
            self.patterns.push(listed);
        }
    }

    /// The listed name that accepts a part under any of its names. A literal one is used up by that.
    pub fn take_for(&mut self, part: &PartNames) -> Option<ListedName<'b>> {
        // This saves demangling every kernel where the baseline lists none.
        if self.literals.is_empty() {
            return None;
        }
        part.iter().find_map(|name| self.take(name))
    }

    fn take(&mut self, name: &str) -> Option<ListedName<'b>> {
        let spellings = [name, &names::stable(name), &demangled(name)];
        for spelling in spellings {
            if let Some(listed) = self.literals.get_mut(spelling).and_then(Vec::pop) {
                return Some(listed);
            }
        }
        for pattern in &self.patterns {
            if spellings.iter().any(|spelling| names::matches(pattern.name, spelling)) {
                return Some(*pattern);
            }
        }
        None
    }
}

/// Whether a listed device is the one asked about, or that with fewer features: `gfx90a` covers `gfx90a:xnack-`.
pub(super) fn covers(listed: &str, asked: &str) -> bool {
    listed.split(':').all(|part| asked.split(':').any(|other| other == part))
}

/// A `*` stays within one part of the path, as in a shell.
fn matches_path(pattern: &str, path: &str) -> bool {
    let (patterns, parts) = (pattern.trim_end_matches('/').split('/'), path.split('/'));
    patterns.clone().count() == parts.clone().count()
        && patterns.zip(parts).all(|(pattern, part)| names::matches(pattern, part))
}
