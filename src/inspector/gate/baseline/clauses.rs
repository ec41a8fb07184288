//! Finds what a baseline says of one path, one device and one kernel or file.
//!
//! A release can have thousands of gaps and a baseline thousands of names, so nothing is tried one by one: plain names
//! are looked up in a hash map, and `patterns` finds those with `*`.

use std::collections::{BTreeSet, HashMap};

use super::Entry;
use super::patterns::Patterns;
use crate::gate::gap::{BaselinePaths, PartNames};
use crate::names::{self, Pattern, demangled};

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

/// The entries that list one path with one device. Their indexes are in order.
pub(super) struct Scope<'b> {
    path: &'b str,
    device: Option<&'b str>,
    /// Whether they are about losses.
    pub is_of_losses: bool,
    /// Those that accept all of it.
    whole: Vec<usize>,
    /// Those that accept only the kernels and files which they name.
    partial: Vec<usize>,
}

impl<'b> Scope<'b> {
    fn clause(&self, entry: usize) -> Clause<'b> {
        Clause { entry, path: self.path, device: self.device }
    }

    /// The clauses that list no names.
    pub fn whole_clauses(&self) -> impl Iterator<Item = Clause<'b>> {
        self.whole.iter().map(|entry| self.clause(*entry))
    }

    fn is_about(&self, device: Option<&str>) -> bool {
        match (self.device, device) {
            (Some(listed), Some(asked)) => covers(listed, asked),
            (None, None) => true,
            (None, Some(_)) => self.is_of_losses,
            (Some(_), None) => false,
        }
    }
}

/// Where a name is listed.
#[derive(Clone, Copy)]
struct Place {
    entry: usize,
    /// Its index among the names of the entry.
    position: usize,
}

/// The entries of a baseline, by their paths and by their names.
pub(super) struct ClauseIndex<'b> {
    /// By the path without a last slash.
    scopes: HashMap<&'b str, Vec<Scope<'b>>>,
    path_patterns: Patterns<'b>,
    /// Each kernel and file, with each place that lists it, in order.
    names: HashMap<&'b str, Vec<Place>>,
    name_patterns: Patterns<'b>,
}

impl<'b> ClauseIndex<'b> {
    pub fn of(entries: &'b [Entry]) -> ClauseIndex<'b> {
        let (mut scopes, mut names) = (HashMap::<_, Vec<Scope>>::new(), HashMap::<_, Vec<_>>::new());
        for (index, entry) in entries.iter().enumerate() {
            for Clause { path, device, .. } in clauses_of(entry, index) {
                let of_path = scopes.entry(path.trim_end_matches('/')).or_default();
                let is_of_losses = entry.lost;
                let place =
                    of_path.iter().position(|it| (it.path, it.device, it.is_of_losses) == (path, device, is_of_losses));
                let scope = match place {
                    Some(place) => &mut of_path[place],
                    None => {
                        of_path.push_mut(Scope { path, device, is_of_losses, whole: Vec::new(), partial: Vec::new() })
                    }
                };
                let listing = if entry.has_names() { &mut scope.partial } else { &mut scope.whole };
                if listing.last() != Some(&index) {
                    listing.push(index);
                }
            }
            for (position, name) in entry.names().enumerate() {
                names.entry(name.as_str()).or_default().push(Place { entry: index, position });
            }
        }
        let path_patterns = Patterns::of(scopes.keys().copied(), Pattern::of_path);
        let name_patterns = Patterns::of(names.keys().copied(), Pattern::of_name);
        ClauseIndex { scopes, path_patterns, names, name_patterns }
    }

    /// What is listed about a file or a set on a device.
    pub fn matching(&self, BaselinePaths { short, full }: &BaselinePaths, device: Option<&str>) -> Vec<&Scope<'b>> {
        // A person may have written either path, with or without its hashes and versions.
        let (stable_short, stable_full) = (names::stable(short), names::stable(full));
        let spellings = [short, full, &stable_short, &stable_full].map(String::as_str);
        let mut paths = BTreeSet::from(spellings);
        paths.extend(self.path_patterns.matching(&spellings).map(|pattern| -> &str { pattern }));
        let scopes = paths.into_iter().filter_map(|path| self.scopes.get(path)).flatten();
        scopes.filter(|scope| scope.is_about(device)).collect()
    }

    /// Each time that one of the scopes lists a name, in the order of the entries.
    fn listings(&self, name: &str, scopes: &[&Scope<'b>]) -> Vec<ListedName<'b>> {
        let Some((&name, places)) = self.names.get_key_value(name) else { return Vec::new() };
        let mut listings = Vec::new();
        for scope in scopes {
            for Place { entry, position } in places_among(places, &scope.partial) {
                listings.push(ListedName { clause: scope.clause(entry), position, name });
            }
        }
        listings.sort();
        listings
    }
}

/// The places that are in one of these entries. Either list may be long, so the shorter one is walked.
fn places_among(places: &[Place], entries: &[usize]) -> Vec<Place> {
    if places.len() <= entries.len() {
        return places.iter().copied().filter(|place| entries.binary_search(&place.entry).is_ok()).collect();
    }
    let mut found = Vec::new();
    for &entry in entries {
        let start = places.partition_point(|place| place.entry < entry);
        found.extend(places[start..].iter().take_while(|place| place.entry == entry));
    }
    found
}

/// One name in the `kernels` or `files` of a clause.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct ListedName<'b> {
    pub clause: Clause<'b>,
    position: usize,
    pub name: &'b str,
}

/// The names that may accept the parts of one gap. A pattern accepts any number of them.
pub(super) struct ListedNames<'i, 'b> {
    index: &'i ClauseIndex<'b>,
    scopes: &'i [&'i Scope<'b>],
    /// What is left of each name that has been met. Each accepts one part, so that a kernel which many bundles share
    /// hides no further gap.
    literals: HashMap<String, Vec<ListedName<'b>>>,
}

impl<'i, 'b> ListedNames<'i, 'b> {
    pub fn new(index: &'i ClauseIndex<'b>, scopes: &'i [&'i Scope<'b>]) -> ListedNames<'i, 'b> {
        ListedNames { index, scopes, literals: HashMap::new() }
    }

    /// The listed name that accepts a part under any of its names. A literal one is used up by that.
    pub fn take_for(&mut self, part: &PartNames) -> Option<ListedName<'b>> {
        // This saves demangling every kernel where the baseline lists none.
        if self.scopes.iter().all(|scope| scope.partial.is_empty()) {
            return None;
        }
        part.iter().find_map(|name| self.take(name))
    }

    fn take(&mut self, name: &str) -> Option<ListedName<'b>> {
        let (index, scopes) = (self.index, self.scopes);
        let spellings = [name, &names::stable(name), &demangled(name)];
        // A name with `*` is a literal too: in a demangled name, that is a pointer.
        for spelling in spellings.into_iter().filter(|spelling| index.names.contains_key(spelling)) {
            let left = self.literals.entry(spelling.to_owned()).or_insert_with(|| index.listings(spelling, scopes));
            if let Some(listed) = left.pop() {
                return Some(listed);
            }
        }
        // Where several match, the first in the file counts.
        index.name_patterns.matching(&spellings).flat_map(|pattern| index.listings(pattern, scopes)).min()
    }
}

/// Whether a listed device is the one asked about, or that with fewer features: `gfx90a` covers `gfx90a:xnack-`.
///
/// A device that omits xnack has it off.
pub(super) fn covers(listed: &str, asked: &str) -> bool {
    let is_implied = |part: &str| part == "xnack-" && !asked.contains("xnack");
    listed.split(':').all(|part| is_implied(part) || asked.split(':').any(|other| other == part))
}
