//! Holds a verdict against a baseline: which gaps it accepts, which are new, and which of its entries are stale.
//!
//! An entry lists several paths and devices. It is taken apart into clauses, one for each path and device. Each gap of
//! the verdict looks for clauses that accept it, and marks them as used. A clause that nothing has used is stale, unless
//! its device was not asked about.

use std::collections::{HashMap, HashSet};

use super::clauses::{Clause, ClauseIndex, ListedName, ListedNames, Scope, clauses_of, covers};
use super::{Baseline, Entry};
use crate::gate::names;
use crate::gate::verdict::{Answer, BaselinePaths, Coverage, FileVerdict, Verdict};
use crate::spec::Rule;

/// What one path lacks for one device. Without a device, it is a file that cannot be read.
#[derive(Clone, Default)]
pub(super) struct Gap {
    pub path: String,
    pub device: Option<String>,
    pub kernels: Vec<String>,
    pub files: Vec<String>,
}

/// What the parts of a gap are, and so under which key an entry lists them.
#[derive(Clone, Copy)]
enum PartKind {
    BundleOfFile,
    FileOfSet,
}

/// What the baseline makes of one gap.
enum Ruling {
    Accepted {
        reason: String,
    },
    /// `missing` names the parts that no entry lists.
    New {
        missing: Vec<String>,
    },
}

/// What is to become of one entry.
#[derive(Default)]
pub(super) struct Review {
    /// The gaps that are still there, or are on a device that was not asked about.
    pub standing: Vec<Gap>,
    /// In words, what it accepts that is no gap.
    pub stale: Vec<String>,
}

/// The comparison of one verdict with one baseline.
pub(super) struct Audit<'b> {
    entries: &'b [Entry],
    /// The devices that the verdict is about.
    asked: Vec<String>,
    /// Each clause that has accepted something, with the names through which it has.
    used: HashMap<Clause<'b>, HashSet<&'b str>>,
    /// For each file with errors, in the verdict's order, the reason that accepts them.
    accepted_errors: Vec<Option<String>>,
    /// One for each answer that is `no`, in the verdict's order.
    rulings: Vec<Ruling>,
    /// What a baseline would have to add.
    pub new_gaps: Vec<Gap>,
}

/// What an audit consults, and does not change.
struct Lookup<'b> {
    clauses: ClauseIndex<'b>,
    short_paths: ShortPaths,
}

impl Verdict {
    /// Accepts the gaps that a baseline lists. The verdict then fails on any other, and on an entry that is stale.
    pub fn accept(&mut self, baseline: &Baseline) {
        let audit = Audit::of(self, &baseline.entries);
        self.stale = audit.reviews().flat_map(|review| review.stale).collect();
        let with_errors = self.files.iter_mut().filter(|file| !file.errors.is_empty());
        for (file, reason) in with_errors.zip(audit.accepted_errors) {
            file.accepted = reason;
        }
        let gaps = self.answer_lists().flatten().filter(|answer| answer.verdict == Coverage::No);
        for (answer, ruling) in gaps.zip(audit.rulings) {
            match ruling {
                Ruling::Accepted { reason } => answer.accepted = Some(reason),
                Ruling::New { missing } => {
                    answer.accepted = None;
                    answer.missing = missing;
                }
            }
        }
        self.conclude();
    }
}

impl<'b> Audit<'b> {
    pub fn of(verdict: &Verdict, entries: &'b [Entry]) -> Audit<'b> {
        let mut asked = verdict.devices.clone();
        asked.extend(verdict.answered_devices().into_iter().map(str::to_owned));
        let mut audit = Audit {
            entries,
            asked,
            used: HashMap::new(),
            accepted_errors: Vec::new(),
            rulings: Vec::new(),
            new_gaps: Vec::new(),
        };
        let lookup = Lookup { clauses: ClauseIndex::of(entries), short_paths: ShortPaths::of(verdict) };
        for file in verdict.files.iter().filter(|file| !file.errors.is_empty()) {
            audit.check_errors(file, &lookup);
        }
        for file in &verdict.files {
            audit.check_answers(&file.baseline_paths, &file.devices, PartKind::BundleOfFile, &lookup);
        }
        for set in &verdict.sets {
            audit.check_answers(&set.baseline_paths, &set.devices, PartKind::FileOfSet, &lookup);
        }
        audit
    }

    fn check_errors(&mut self, file: &FileVerdict, Lookup { clauses, short_paths }: &Lookup<'b>) {
        let reason = self.use_whole(&clauses.matching(&file.baseline_paths, None));
        // A format that cannot be read may be meant. Damage is not, so only a person can write an entry for it.
        if reason.is_none() && file.errors.iter().all(|error| error.rule == Rule::CarrierUnread.id()) {
            self.new_gaps.push(Gap { path: short_paths.path_to_write(&file.baseline_paths), ..Gap::default() });
        }
        self.accepted_errors.push(reason);
    }

    fn check_answers(&mut self, paths: &BaselinePaths, answers: &[Answer], kind: PartKind, lookup: &Lookup<'b>) {
        let Lookup { clauses, short_paths } = lookup;
        for answer in answers.iter().filter(|answer| answer.verdict == Coverage::No) {
            let ruling = self.rule_on(paths, answer, clauses);
            if let Ruling::New { missing } = &ruling {
                self.new_gaps.push(new_gap(short_paths.path_to_write(paths), &answer.device, missing, kind));
            }
            self.rulings.push(ruling);
        }
    }

    /// A gap is accepted by a clause that lists no names, or if each of its parts is listed.
    fn rule_on(&mut self, paths: &BaselinePaths, answer: &Answer, clauses: &ClauseIndex<'b>) -> Ruling {
        let scopes = clauses.matching(paths, Some(&answer.device));
        let mut listed = ListedNames::new(clauses, &scopes);
        // The names are matched even if the whole is accepted, so that they do not count as stale.
        let (mut first_match, mut missing) = (None, Vec::new());
        for part in &answer.parts {
            match listed.take_for(part) {
                Some(ListedName { clause, name, .. }) => {
                    self.used.entry(clause).or_default().insert(name);
                    first_match.get_or_insert(clause);
                }
                None => missing.extend(part.first().cloned()),
            }
        }
        if let Some(reason) = self.use_whole(&scopes) {
            return Ruling::Accepted { reason };
        }
        match first_match {
            Some(clause) if missing.is_empty() => Ruling::Accepted { reason: self.reason_of(clause) },
            _ => Ruling::New { missing },
        }
    }

    /// Marks the clauses without names as used, and returns the reason of the first.
    fn use_whole(&mut self, scopes: &[&Scope<'b>]) -> Option<String> {
        for scope in scopes {
            // Those of a scope are used together, so one that is marked stands for all.
            for clause in scope.whole_clauses() {
                if self.used.insert(clause, HashSet::new()).is_some() {
                    break;
                }
            }
        }
        let first = scopes.iter().filter_map(|scope| scope.whole_clauses().next()).min()?;
        Some(self.reason_of(first))
    }

    fn reason_of(&self, clause: Clause) -> String {
        self.entries[clause.entry].reason.clone().unwrap_or_default()
    }

    /// One for each entry of the baseline.
    pub fn reviews(&self) -> impl Iterator<Item = Review> {
        (0..self.entries.len()).map(|index| self.review(index))
    }

    fn review(&self, index: usize) -> Review {
        let entry = &self.entries[index];
        let mut review = Review::default();
        for clause in clauses_of(entry, index) {
            let mut gap = Gap {
                path: clause.path.to_owned(),
                device: clause.device.map(str::to_owned),
                kernels: entry.kernels.clone(),
                files: entry.files.clone(),
            };
            if !self.was_asked_about(clause) {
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

    fn was_asked_about(&self, clause: Clause) -> bool {
        let Some(device) = clause.device else { return true };
        self.asked.iter().any(|asked| covers(device, asked))
    }
}

/// The gap to record for the parts that no entry lists, or for the whole if there are none.
fn new_gap(path: String, device: &str, missing: &[String], kind: PartKind) -> Gap {
    let mut names = Vec::from_iter(missing.iter().map(|name| names::stable(name)));
    names.sort();
    let gap = Gap { path, device: Some(device.to_owned()), ..Gap::default() };
    match kind {
        PartKind::BundleOfFile => Gap { kernels: names, ..gap },
        PartKind::FileOfSet => Gap { files: names, ..gap },
    }
}

/// How many files and sets of a verdict have each short path, once hashes and versions are taken out.
struct ShortPaths(HashMap<String, usize>);

impl ShortPaths {
    fn of(verdict: &Verdict) -> ShortPaths {
        let files = verdict.files.iter().map(|file| &file.baseline_paths);
        let sets = verdict.sets.iter().map(|set| &set.baseline_paths);
        let mut counts = HashMap::new();
        for paths in files.chain(sets) {
            *counts.entry(names::stable(&paths.short)).or_default() += 1;
        }
        ShortPaths(counts)
    }

    /// The short path, unless two packages have it: a gap of one must not be accepted for the other.
    fn path_to_write(&self, paths: &BaselinePaths) -> String {
        let short = names::stable(&paths.short);
        if self.0.get(&short) == Some(&1) { short } else { names::stable(&paths.full) }
    }
}
