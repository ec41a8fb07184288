//! Holds gaps against a baseline: which it accepts, which are new, and which of its entries are stale.
//!
//! An entry lists several paths and devices. It is taken apart into clauses, one for each path and device. Each gap looks
//! for clauses that accept it, and marks them as used. A clause that nothing has used is stale, if it was asked about.

use std::collections::{HashMap, HashSet};

use super::clauses::{Clause, ClauseIndex, ListedName, ListedNames, Scope, clauses_of};
use super::{Baseline, Entry};
use crate::gate::gap::{BaselinePaths, PartNames};
use crate::names;

/// What one path lacks for one device, as it is written down. Without a device, it is about the errors of a file.
#[derive(Clone, Default)]
pub(crate) struct Gap {
    pub is_loss: bool,
    pub path: String,
    pub device: Option<String>,
    pub kernels: Vec<String>,
    pub files: Vec<String>,
}

/// What the parts of a gap are, and so under which key an entry lists them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum PartKind {
    Kernels,
    Files,
}

/// Which entries may accept a gap.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Consulted {
    /// Those that `check` goes by.
    Gaps,
    GapsAndLosses,
}

/// What the baseline makes of one gap.
pub(crate) enum Ruling {
    Accepted {
        reason: String,
    },
    /// `open` has the indexes of the parts that no entry lists.
    New {
        open: Vec<usize>,
    },
}

/// What is to become of one entry.
#[derive(Default)]
pub(super) struct Review {
    /// The gaps that are still there, or were not asked about.
    pub standing: Vec<Gap>,
    /// In words, what it accepts that is no gap.
    pub stale: Vec<String>,
}

/// The comparison of some gaps with one baseline.
pub(crate) struct Audit<'b> {
    pub(super) baseline: &'b Baseline,
    clauses: ClauseIndex<'b>,
    /// Each clause that has accepted something, with the names through which it has.
    used: HashMap<Clause<'b>, HashSet<&'b str>>,
}

impl<'b> Audit<'b> {
    pub fn new(baseline: &'b Baseline) -> Audit<'b> {
        Audit { baseline, clauses: ClauseIndex::of(&baseline.entries), used: HashMap::new() }
    }

    /// A gap is accepted by a clause that lists no names, or if each of its parts is listed.
    pub fn rule<'p>(
        &mut self,
        paths: &BaselinePaths,
        device: Option<&str>,
        parts: impl IntoIterator<Item = &'p PartNames>,
        consulted: Consulted,
    ) -> Ruling {
        let mut scopes = self.clauses.matching(paths, device);
        scopes.retain(|scope| !scope.is_of_losses || consulted == Consulted::GapsAndLosses);
        let mut listed = ListedNames::new(&self.clauses, &scopes);
        // The names are matched even if the whole is accepted, so that they do not count as stale.
        let (mut first_match, mut open) = (None, Vec::new());
        for (index, part) in parts.into_iter().enumerate() {
            match listed.take_for(part) {
                Some(ListedName { clause, name, .. }) => {
                    self.used.entry(clause).or_default().insert(name);
                    first_match.get_or_insert(clause);
                }
                None => open.push(index),
            }
        }
        match use_whole(&scopes, &mut self.used).or(first_match.filter(|_| open.is_empty())) {
            Some(clause) => {
                Ruling::Accepted { reason: self.baseline.entries[clause.entry].reason.clone().unwrap_or_default() }
            }
            None => Ruling::New { open },
        }
    }

    /// One for each entry. `was_asked` gets whether an entry is about losses, and one of its devices.
    pub(super) fn reviews(&self, was_asked: &dyn Fn(bool, Option<&str>) -> bool) -> Vec<Review> {
        self.baseline.entries.iter().enumerate().map(|(index, entry)| self.review(index, entry, was_asked)).collect()
    }

    fn review(&self, index: usize, entry: &Entry, was_asked: &dyn Fn(bool, Option<&str>) -> bool) -> Review {
        let mut review = Review::default();
        for clause in clauses_of(entry, index) {
            let mut gap = Gap {
                is_loss: entry.lost,
                path: clause.path.to_owned(),
                device: clause.device.map(str::to_owned),
                kernels: entry.kernels.clone(),
                files: entry.files.clone(),
            };
            if !was_asked(entry.lost, clause.device) {
                review.standing.push(gap);
                continue;
            }
            let Some(used_names) = self.used.get(&clause) else {
                if !entry.has_names() {
                    review.stale.push(clause.describe());
                }
                review.stale.extend(entry.names().map(|name| clause.describe_name(name)));
                continue;
            };
            let unused = entry.names().filter(|name| !used_names.contains(name.as_str()));
            review.stale.extend(unused.map(|name| clause.describe_name(name)));
            gap.kernels.retain(|name| used_names.contains(name.as_str()));
            gap.files.retain(|name| used_names.contains(name.as_str()));
            review.standing.push(gap);
        }
        review
    }
}

/// Marks the clauses without names as used, and returns the first.
fn use_whole<'b>(scopes: &[&Scope<'b>], used: &mut HashMap<Clause<'b>, HashSet<&'b str>>) -> Option<Clause<'b>> {
    for scope in scopes {
        // Those of a scope are used together, so one that is marked stands for all.
        for clause in scope.whole_clauses() {
            if used.insert(clause, HashSet::new()).is_some() {
                break;
            }
        }
    }
    scopes.iter().filter_map(|scope| scope.whole_clauses().next()).min()
}

impl Gap {
    /// The gap to record for some parts, or for the whole if there are none.
    pub fn new<'n>(path: String, device: Option<&str>, kind: PartKind, parts: impl Iterator<Item = &'n str>) -> Gap {
        let mut names = Vec::from_iter(parts.map(names::stable));
        names.sort();
        let gap = Gap { path, device: device.map(str::to_owned), ..Gap::default() };
        match kind {
            PartKind::Kernels => Gap { kernels: names, ..gap },
            PartKind::Files => Gap { files: names, ..gap },
        }
    }
}

/// How many files and sets of a release have each short path, once hashes and versions are taken out.
pub(crate) struct ShortPaths(HashMap<String, usize>);

impl ShortPaths {
    pub fn of<'p>(all: impl Iterator<Item = &'p BaselinePaths>) -> ShortPaths {
        let mut counts = HashMap::new();
        for paths in all {
            *counts.entry(names::stable(&paths.short)).or_default() += 1;
        }
        ShortPaths(counts)
    }

    /// The short path, unless two packages have it: a gap of one must not be accepted for the other.
    pub fn path_to_write(&self, paths: &BaselinePaths) -> String {
        let short = names::stable(&paths.short);
        if self.0.get(&short) > Some(&1) { names::stable(&paths.full) } else { short }
    }
}
