//! Loading, expanding and selecting cases. The default suite is embedded.
//!
//! ```
//! use gfxconform::suite::{Filter, Suite};
//!
//! let suite = Suite::embedded()?;
//! let filter = Filter::default().with_rules(["target.plus-form"])?;
//! assert!(suite.select(&filter).iter().any(|case| case.fixture().is_some()));
//! # Ok::<(), gfxconform::suite::SuiteError>(())
//! ```

mod case;
mod demands;
mod export;
mod file;
mod filter;
mod folder;
mod lists;
mod matrix;
mod migrate;
mod patch;
#[cfg(feature = "cli")]
pub(crate) mod seeds;
#[cfg(test)]
mod tests;
mod vary;
mod yaml;

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};

pub use case::Case;
pub use filter::Filter;
use folder::Folder;
#[allow(unused_imports, reason = "some are for the command line alone")]
pub(crate) use {
    case::Subject,
    demands::Treatment,
    export::{Index, write_whole},
    file::{CaseFile, CaseSpec},
};

use crate::outcome::{Claim, Escaped};

static CASES: Dir = include_dir!("$CARGO_MANIFEST_DIR/conformance/cases");
static IN_TREE_CASES: Dir = include_dir!("$CARGO_MANIFEST_DIR/conformance/in-tree");
static CORPUS: Dir = include_dir!("$CARGO_MANIFEST_DIR/corpus/files");

/// The tag of the cases that hold only the in-tree inspector to an answer.
const IN_TREE_TAG: &str = "in-tree";

/// A set of cases, in the order of their IDs.
#[derive(Clone, Debug)]
pub struct Suite {
    cases: Vec<Case>,
    /// The in-tree inspector's own tests. They are found by ID, and selected only by name or by their tag.
    in_tree: Vec<Case>,
    #[cfg_attr(not(feature = "cli"), allow(dead_code))]
    pub(crate) files: Vec<PathBuf>,
}

/// Why a suite cannot be loaded, selected from or written. It names the file and the line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Escaped(.0))]
pub struct SuiteError(String);

impl SuiteError {
    fn at(place: impl std::fmt::Display, message: impl std::fmt::Display) -> SuiteError {
        SuiteError(format!("{place}: {message}"))
    }
}

impl Suite {
    /// The suite that is built in.
    pub fn embedded() -> Result<Suite, SuiteError> {
        let mut loader = Loader::default();
        let portable = loader.add_embedded(&CASES)?;
        loader.add_embedded(&IN_TREE_CASES)?;
        for case in &mut loader.cases[portable..] {
            case.demands = case.demands.needing(Claim::Reference.into());
            case.tags.push(IN_TREE_TAG.to_owned());
        }
        Ok(loader.finish())
    }

    /// Loads one case file, each `.yaml` or `.yml` file under a folder, or a folder that [`Suite::export`] wrote.
    pub fn load(path: &Path) -> Result<Suite, SuiteError> {
        let (mut folder, files) = Folder::open(path)?;
        if files.is_empty() && path.join(export::INDEX).exists() {
            return export::read(&mut folder);
        }
        let texts = files.iter().map(|file| folder.text(file)).collect::<Result<Vec<_>, _>>()?;
        let mut loader = Loader { folder: Some(folder), ..Loader::default() };
        for (file, text) in files.iter().zip(texts) {
            loader.add(&file.display().to_string(), &text)?;
        }
        match loader.cases.is_empty() {
            true => Err(SuiteError::at(path.display(), "holds no cases; case files end in .yaml or .yml")),
            false => Ok(loader.finish()),
        }
    }

    /// Reads the text of one case file, whose cases name no `file`. `name` stands for it in errors.
    pub fn from_yaml(name: &str, text: &str) -> Result<Suite, SuiteError> {
        let mut loader = Loader::default();
        loader.add(name, text)?;
        Ok(loader.finish())
    }

    /// Every portable case.
    pub fn cases(&self) -> &[Case] {
        &self.cases
    }

    /// The portable cases, then the in-tree inspector's own.
    #[cfg_attr(not(feature = "cli"), allow(dead_code))]
    pub(crate) fn all_cases(&self) -> impl Iterator<Item = &Case> {
        self.cases.iter().chain(&self.in_tree)
    }

    /// The case with this ID, portable or not.
    pub fn case(&self, id: &str) -> Option<&Case> {
        [&self.cases, &self.in_tree]
            .into_iter()
            .find_map(|cases| cases.binary_search_by(|case| case.id().cmp(id)).ok().map(|index| &cases[index]))
    }

    /// The cases that pass a filter. Those of the in-tree inspector alone are taken only by ID, or by the tag `in-tree`.
    pub fn select(&self, filter: &Filter) -> Vec<&Case> {
        let own = if filter.names_cases() || filter.has_tag(IN_TREE_TAG) { &self.in_tree[..] } else { &[] };
        let mut cases: Vec<_> = self.cases.iter().chain(own).filter(|case| filter.takes(case)).collect();
        cases.sort_by_key(|case| case.id());
        cases
    }
}

#[derive(Default)]
struct Loader {
    folder: Option<Folder>,
    cases: Vec<Case>,
    /// The file that has each ID, by the ID in lower case: an export must not depend on the file system.
    files_by_id: HashMap<String, std::rc::Rc<str>>,
    budget: matrix::Budget,
}

impl Loader {
    /// Returns how many cases there are then.
    fn add_embedded(&mut self, folder: &Dir) -> Result<usize, SuiteError> {
        for file in folder.files() {
            self.add(&file.path().display().to_string(), file.contents_utf8().unwrap_or_default())?;
        }
        Ok(self.cases.len())
    }

    fn add(&mut self, name: &str, text: &str) -> Result<(), SuiteError> {
        let document = yaml::Document::new(name, text);
        let shared_name: std::rc::Rc<str> = name.into();
        for (index, template) in file::templates(&document)?.into_iter().enumerate() {
            let report = |fault: yaml::Fault| document.error(fault.within_case(index));
            let is_matrix = template.get(matrix::AXES).is_some();
            for value in matrix::expand(template, &mut self.budget).map_err(report)? {
                let case = file::case(value, is_matrix, self.folder.as_mut(), &mut self.budget).map_err(report)?;
                if let Some(first) = self.files_by_id.insert(case.id().to_lowercase(), shared_name.clone()) {
                    let message =
                        format!("the case ID `{}` is already used in {first}; give this case another", case.id());
                    return Err(report(yaml::Fault::at("id", message)));
                }
                self.cases.push(case);
            }
        }
        Ok(())
    }

    fn finish(mut self) -> Suite {
        self.cases.sort_by(|a, b| a.id().cmp(b.id()));
        let in_tree = self.cases.extract_if(.., |case| case.is_in_tree_only()).collect();
        Suite { cases: self.cases, in_tree, files: self.folder.iter().flat_map(Folder::files_read).collect() }
    }
}

/// `; did you mean `x`?` for the candidate nearest to a word, if one is near.
pub(crate) fn suggestion<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> String {
    let word: String = word.chars().take(200).flat_map(char::to_lowercase).collect();
    let scored = candidates.into_iter().map(|it| (strsim::normalized_damerau_levenshtein(&word, it), it));
    let nearest = scored.filter(|(score, _)| *score >= 0.5).max_by(|a, b| a.0.total_cmp(&b.0));
    nearest.map(|(_, candidate)| format!("; did you mean `{candidate}`?")).unwrap_or_default()
}
