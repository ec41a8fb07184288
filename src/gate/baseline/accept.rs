//! Holds a verdict against a baseline: which gaps it accepts, which are new, and which of its entries are stale.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::{Baseline, Entry};
use crate::gate::names::{self, demangled};
use crate::gate::verdict::KnownAs;
use crate::gate::{Answer, Coverage, FileVerdict, Verdict};
use crate::spec::Rule;

/// What one path lacks for one device. Without a device, it is a file that cannot be read.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Gap {
    pub path: String,
    pub device: Option<String>,
    pub kernels: Vec<String>,
    pub files: Vec<String>,
}

/// One path and one device of an entry, by that entry's index.
type Clause<'b> = (usize, &'b str, Option<&'b str>);

pub(super) struct Audit<'b> {
    entries: &'b [Entry],
    /// Each path of an entry with that entry's index, under the path itself; or, if it has a `*`, under nothing.
    paths: HashMap<Option<String>, Vec<(usize, &'b str)>>,
    asked: Vec<String>,
    /// Each clause that has accepted something, with the names through which it has.
    used: HashMap<Clause<'b>, HashSet<&'b str>>,
    /// For each file with errors and then each gap, in the verdict's order: the reason that accepts it, or else the
    /// names of its parts that are new.
    findings: Vec<Result<String, Vec<String>>>,
    pub new_gaps: Vec<Gap>,
}

impl Verdict {
    /// Accepts the gaps that a baseline lists. The verdict then fails on any other, and on an entry that is stale.
    pub fn accept(&mut self, baseline: &Baseline) {
        let audit = Audit::of(self, &baseline.entries);
        self.stale =
            baseline.entries.iter().zip(0..).flat_map(|(entry, index)| audit.standing(entry, index).1).collect();
        let mut findings = audit.findings.into_iter();
        for file in self.files.iter_mut().filter(|file| !file.errors.is_empty()) {
            file.accepted = findings.next().and_then(Result::ok);
        }
        let answers = self.answer_lists().flatten();
        for (answer, finding) in answers.filter(|answer| answer.verdict == Coverage::No).zip(findings) {
            match finding {
                Ok(reason) => answer.accepted = Some(reason),
                Err(new) => (answer.accepted, answer.missing) = (None, new),
            }
        }
        self.conclude();
    }
}

impl<'b> Audit<'b> {
    pub fn of(verdict: &Verdict, entries: &'b [Entry]) -> Audit<'b> {
        let asked = verdict.devices.iter().map(String::as_str).chain(verdict.answered()).map(str::to_owned).collect();
        let mut paths: HashMap<_, Vec<_>> = HashMap::new();
        for (entry, index) in entries.iter().zip(0..) {
            for path in &entry.paths {
                let literal = Some(path.trim_end_matches('/')).filter(|path| !path.contains('*'));
                paths.entry(literal.map(str::to_owned)).or_default().push((index, path.as_str()));
            }
        }
        let mut audit =
            Audit { entries, paths, asked, used: HashMap::new(), findings: Vec::new(), new_gaps: Vec::new() };
        let files = verdict.files.iter().map(|file| (&file.known_as, &file.devices, false));
        let subjects = Vec::from_iter(files.chain(verdict.sets.iter().map(|set| (&set.known_as, &set.devices, true))));

        // Where two subjects have one short path, a gap of one must not be accepted for the other.
        let mut sharing: HashMap<String, usize> = HashMap::new();
        subjects.iter().for_each(|(paths, ..)| *sharing.entry(names::stable(&paths.short)).or_default() += 1);
        let written = |paths: &KnownAs| {
            Some(names::stable(&paths.short))
                .filter(|short| sharing[short] == 1)
                .unwrap_or_else(|| names::stable(&paths.full))
        };
        for file in verdict.files.iter().filter(|file| !file.errors.is_empty()) {
            audit.check_errors(file, written(&file.known_as));
        }
        for (paths, answers, is_set) in subjects {
            for answer in answers.iter().filter(|answer| answer.verdict == Coverage::No) {
                audit.check_gap(paths, answer, is_set, written(paths));
            }
        }
        audit
    }

    /// The clauses that are about a subject and a device.
    fn clauses(&self, paths: &KnownAs, device: Option<&str>) -> Vec<Clause<'b>> {
        let spellings =
            BTreeSet::from_iter([&paths.short, &paths.full].into_iter().flat_map(|it| [it.clone(), names::stable(it)]));
        let literals = spellings.iter().filter_map(|path| self.paths.get(&Some(path.clone()))).flatten();
        let patterns = self.paths.get(&None).into_iter().flatten();
        let patterns = patterns.filter(|(_, pattern)| spellings.iter().any(|path| matches_path(pattern, path)));
        let is_wanted = |own: &Option<&str>| own.zip(device).map_or(*own == device, |(own, it)| covers(own, it));
        let mut clauses = Vec::new();
        for &(index, path) in literals.chain(patterns) {
            clauses
                .extend(devices_of(&self.entries[index]).into_iter().filter(is_wanted).map(|own| (index, path, own)));
        }
        clauses.sort_unstable();
        clauses
    }

    /// Marks the clauses as used, and returns the reason of the first.
    fn accept_whole(&mut self, clauses: &[Clause<'b>]) -> Option<String> {
        clauses.iter().for_each(|clause| _ = self.used.entry(*clause).or_default());
        clauses.first().map(|clause| self.entries[clause.0].reason.clone().unwrap_or_default())
    }

    fn check_errors(&mut self, file: &FileVerdict, path: String) {
        let reason = self.accept_whole(&self.clauses(&file.known_as, None));
        if reason.is_none() && file.errors.iter().all(|error| error.rule == Rule::CarrierUnread.id()) {
            self.new_gaps.push(Gap { path, ..Gap::default() });
        }
        self.findings.push(reason.ok_or_else(Vec::new));
    }

    fn check_gap(&mut self, paths: &KnownAs, answer: &Answer, is_set: bool, path: String) {
        let entries = self.entries;
        let is_whole = |clause: &Clause| entries[clause.0].names().next().is_none();
        let (whole, named): (Vec<_>, Vec<_>) =
            self.clauses(paths, Some(&answer.device)).into_iter().partition(is_whole);
        let mut reason = self.accept_whole(&whole);
        let is_accepted_whole = reason.is_some();

        let mut offered =
            Offered::of(named.iter().flat_map(|it| entries[it.0].names().map(|name| (*it, name.as_str()))));
        let mut new = Vec::new();
        for part in &answer.parts {
            match part.iter().find_map(|name| offered.take(name)) {
                Some((clause, name)) => {
                    self.used.entry(clause).or_default().insert(name);
                    reason.get_or_insert_with(|| entries[clause.0].reason.clone().unwrap_or_default());
                }
                None => new.extend(part.first().cloned()),
            }
        }
        let reason = reason.filter(|_| is_accepted_whole || new.is_empty());
        if reason.is_none() {
            let mut written = Vec::from_iter(new.iter().map(|name| names::stable(name)));
            written.sort();
            let (kernels, files) = if is_set { (Vec::new(), written) } else { (written, Vec::new()) };
            self.new_gaps.push(Gap { path, device: Some(answer.device.clone()), kernels, files });
        }
        self.findings.push(reason.ok_or(new));
    }

    /// What of an entry still holds, or concerns a device that was not asked about; and, in words, what is stale.
    pub fn standing(&self, entry: &Entry, index: usize) -> (Vec<Gap>, Vec<String>) {
        let (mut standing, mut stale) = (Vec::new(), Vec::new());
        for (path, device) in
            entry.paths.iter().flat_map(|path| devices_of(entry).into_iter().map(move |it| (path, it)))
        {
            let is_asked = device.is_none_or(|device| self.asked.iter().any(|asked| covers(device, asked)));
            let used = self.used.get(&(index, path.as_str(), device));
            let subject =
                device.map_or_else(|| format!("the errors of {path}"), |device| format!("{path} on {device}"));
            let holds = |name: &&String| !is_asked || used.is_some_and(|used| used.contains(name.as_str()));
            stale.extend(entry.names().filter(|name| !holds(name)).map(|name| format!("{name} in {subject}")));
            if is_asked && used.is_none() {
                stale.extend(entry.names().next().is_none().then_some(subject));
                continue;
            }
            let [kernels, files] =
                [&entry.kernels, &entry.files].map(|names| names.iter().filter(holds).cloned().collect());
            standing.push(Gap { path: path.clone(), device: device.map(str::to_owned), kernels, files });
        }
        (standing, stale)
    }
}

/// The names that may accept the parts of one gap.
struct Offered<'b> {
    /// Each accepts one part, so that a kernel which many bundles share hides no further gap.
    literal: HashMap<&'b str, Vec<Clause<'b>>>,
    patterns: Vec<(Clause<'b>, &'b str)>,
}

impl<'b> Offered<'b> {
    fn of(names: impl Iterator<Item = (Clause<'b>, &'b str)>) -> Offered<'b> {
        let mut offered = Offered { literal: HashMap::new(), patterns: Vec::new() };
        for (clause, name) in names {
            if name.contains('*') {
                offered.patterns.push((clause, name));
            }
            offered.literal.entry(name).or_default().push(clause);
        }
        offered
    }

    fn take(&mut self, name: &str) -> Option<(Clause<'b>, &'b str)> {
        if self.literal.is_empty() {
            return None;
        }
        let spellings = [name.to_owned(), names::stable(name), demangled(name).into_owned()];
        let by_literal = spellings.iter().find_map(|spelling| {
            let (&written, _) = self.literal.get_key_value(spelling.as_str())?;
            Some((self.literal.get_mut(written)?.pop()?, written))
        });
        by_literal.or_else(|| {
            self.patterns.iter().copied().find(|it| spellings.iter().any(|name| names::matches(it.1, name)))
        })
    }
}

/// An entry without devices has one clause for each path too.
fn devices_of(entry: &Entry) -> Vec<Option<&str>> {
    if entry.devices.is_empty() {
        vec![None]
    } else {
        entry.devices.iter().map(|device| Some(device.as_str())).collect()
    }
}

/// Whether an entry's device is the one asked about, or that with fewer features.
fn covers(own: &str, asked: &str) -> bool {
    own.split(':').all(|part| asked.split(':').any(|other| other == part))
}

/// A `*` stays within one part of the path.
fn matches_path(pattern: &str, path: &str) -> bool {
    let (patterns, parts) = (pattern.trim_end_matches('/').split('/'), path.split('/'));
    patterns.clone().count() == parts.clone().count()
        && patterns.zip(parts).all(|(pattern, part)| names::matches(pattern, part))
}
