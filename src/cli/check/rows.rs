//! The rows of `check`'s table: a file, a set, or several folders that are alike.

use std::collections::BTreeMap;

use crate::cli::columns::{counted, grouped};
use crate::gate::{Answer, FileVerdict, SetVerdict, Verdict};

/// So many like folders side by side become one row.
const FOLDED_FROM: usize = 3;

pub(super) struct Row<'r> {
    /// The package that holds it.
    pub package: Option<&'r str>,
    pub name: String,
    pub file: Option<&'r FileVerdict>,
    pub answers: Vec<Answer>,
}

/// Those on disk first, then those of each package.
pub(super) fn of(verdict: &Verdict) -> Vec<Row<'_>> {
    let mut alike: BTreeMap<_, Vec<&SetVerdict>> = BTreeMap::new();
    for set in &verdict.sets {
        let likeness = set.devices.iter().map(|it| (it.verdict, &it.conditions, &it.missing, &it.accepted));
        alike.entry((&set.path, parent(set), &set.processors, Vec::from_iter(likeness))).or_default().push(set);
    }
    let mut sets = Vec::new();
    for group in alike.into_values() {
        sets.extend(group.chunks(if group.len() < FOLDED_FROM { 1 } else { group.len() }).map(Row::of_sets));
    }
    sets.sort_by(|one, other| one.name.cmp(&other.name));
    let mut rows = Vec::from_iter(verdict.files.iter().map(Row::of_file).chain(sets));
    rows.sort_by_key(|row| row.package);
    rows
}

/// With its final slash.
fn parent(set: &SetVerdict) -> &str {
    &set.folder[..set.folder.rfind('/').map_or(0, |at| at + 1)]
}

impl<'r> Row<'r> {
    fn of_file(file: &'r FileVerdict) -> Row<'r> {
        let package = file.member.as_ref().map(|_| file.path.as_str());
        Row {
            package,
            name: file.member.as_ref().unwrap_or(&file.path).clone(),
            file: Some(file),
            answers: file.devices.clone(),
        }
    }

    /// `sets` is not empty.
    fn of_sets(sets: &[&'r SetVerdict]) -> Row<'r> {
        let (first, files) = (sets[0], counted(sets.iter().map(|set| set.files).sum(), "file"));
        let name = match sets.len() {
            1 => first.only_file.clone().unwrap_or_else(|| format!("{} ({files})", first.folder)),
            folders => format!("{}* ({} folders, {files})", parent(first), grouped(folders as u64)),
        };
        let mut answers = first.devices.clone();
        for (index, answer) in answers.iter_mut().enumerate() {
            answer.count = sets.iter().map(|set| set.devices[index].count).sum();
            answer.runtime_conditions.extend(sets.iter().flat_map(|set| set.devices[index].runtime_conditions.clone()));
        }
        Row { package: first.path.as_deref(), name, file: None, answers }
    }

    /// With its package.
    pub fn full_name(&self) -> String {
        self.package.map_or_else(|| self.name.clone(), |package| format!("{} in {package}", self.name))
    }
}
