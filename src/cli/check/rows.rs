//! The rows of `check`'s table. Each is a file, a set, or several sets that are alike.
//!
//! Some packages have a folder for each kernel, and so hundreds of sets of which the same is to be said.

use std::collections::{BTreeMap, BTreeSet};

use crate::cli::columns::{counted, grouped};
use crate::gate::{Answer, Coverage, FileVerdict, SetVerdict, Verdict};
use crate::names::folder_prefix;

/// So many like folders side by side become one row.
const FOLDED_FROM: usize = 3;

pub(super) struct Row<'v> {
    /// The package that holds it.
    pub package: Option<&'v str>,
    pub name: String,
    /// Absent in a row of sets.
    pub file: Option<&'v FileVerdict>,
    /// Absent in a row of one file, or of several sets.
    pub set: Option<&'v SetVerdict>,
    pub answers: Vec<Answer>,
}

/// What sets must have in common to share a row.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct SetKey<'v> {
    package: &'v Option<String>,
    parent_folder: &'v str,
    processors: &'v [String],
    answers: Vec<AnswerKey<'v>>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct AnswerKey<'v> {
    verdict: Coverage,
    conditions: &'v BTreeSet<String>,
    reason: &'v Option<String>,
    missing: &'v [String],
    accepted: &'v Option<String>,
}

/// Those on disk first, then those of each package. In each, the files come before the sets.
pub(super) fn of(verdict: &Verdict) -> Vec<Row<'_>> {
    let mut rows = Vec::from_iter(verdict.files.iter().map(Row::of_file));
    rows.extend(rows_of_sets(&verdict.sets));
    rows.sort_by_key(|row| row.package);
    rows
}

fn rows_of_sets(sets: &[SetVerdict]) -> Vec<Row<'_>> {
    let mut alike: BTreeMap<SetKey, Vec<&SetVerdict>> = BTreeMap::new();
    for set in sets {
        alike.entry(SetKey::of(set)).or_default().push(set);
    }
    let mut rows = Vec::new();
    for sets in alike.into_values() {
        if sets.len() >= FOLDED_FROM {
            rows.push(Row::of_like_sets(&sets));
        } else {
            rows.extend(sets.into_iter().map(Row::of_set));
        }
    }
    rows.sort_by(|one, other| one.name.cmp(&other.name));
    rows
}

/// How a sentence names one of these rows: with its package, unless all have the same.
pub(super) fn naming<'v>(rows: &[Row<'v>]) -> fn(&Row<'v>) -> String {
    let has_one_package = rows.windows(2).all(|pair| pair[0].package == pair[1].package);
    if has_one_package { |row| row.name.clone() } else { Row::full_name }
}

impl<'v> SetKey<'v> {
    fn of(set: &'v SetVerdict) -> SetKey<'v> {
        let mut answers = Vec::new();
        for Answer { verdict, conditions, reason, missing, accepted, .. } in &set.devices {
            answers.push(AnswerKey { verdict: *verdict, conditions, reason, missing, accepted });
        }
        SetKey { package: &set.path, parent_folder: folder_prefix(&set.folder), processors: &set.processors, answers }
    }
}

impl<'v> Row<'v> {
    fn of_file(file: &'v FileVerdict) -> Row<'v> {
        let (package, name) = match &file.member {
            Some(member) => (Some(file.path.as_str()), member),
            None => (None, &file.path),
        };
        Row { package, name: name.clone(), file: Some(file), set: None, answers: file.devices.clone() }
    }

    fn of_set(set: &'v SetVerdict) -> Row<'v> {
        let name = match &set.only_file {
            Some(file) => file.clone(),
            None => format!("{} ({})", set.folder, counted(set.files, "file")),
        };
        Row { package: set.path.as_deref(), name, file: None, set: Some(set), answers: set.devices.clone() }
    }

    /// `sets` is not empty, and all have the same [`SetKey`].
    fn of_like_sets(sets: &[&'v SetVerdict]) -> Row<'v> {
        let mut row = Row { set: None, ..Row::of_set(sets[0]) };
        let folders = grouped(sets.len() as u64);
        let files = counted(sets.iter().map(|set| set.files).sum(), "file");
        row.name = format!("{}* ({folders} folders, {files})", folder_prefix(&sets[0].folder));
        for (device, answer) in row.answers.iter_mut().enumerate() {
            answer.count = sets.iter().map(|set| set.devices[device].count).sum();
            for set in sets {
                answer.runtime_conditions.extend(set.devices[device].runtime_conditions.iter().cloned());
            }
        }
        row
    }

    pub fn is_faulty(&self) -> bool {
        self.file.is_some_and(FileVerdict::is_faulty)
    }

    /// What stands in place of its answers: that it has errors, unless those are accepted and it has answers.
    pub fn problem(&self) -> Option<&'static str> {
        match self.file?.is_faulty() {
            true => Some("ERROR"),
            false => self.file?.accepted.as_ref().filter(|_| self.answers.is_empty()).map(|_| "accepted"),
        }
    }

    /// Its name with its package.
    fn full_name(&self) -> String {
        match self.package {
            Some(package) => format!("{} in {package}", self.name),
            None => self.name.clone(),
        }
    }
}
