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
mod export;
mod file;
mod filter;
mod folder;
mod lists;
mod matrix;
mod patch;
#[cfg(feature = "cli")]
pub(crate) mod seeds;
#[cfg(test)]
mod tests;
mod vary;
mod yaml;

use std::collections::HashMap;
use std::path::Path;

use include_dir::{Dir, include_dir};

pub use case::Case;
pub use filter::Filter;
use folder::Folder;
#[allow(unused_imports, reason = "some are for the command line alone")]
pub(crate) use {
    case::Subject,
    export::{Index, write_whole},
    file::{CaseFile, CaseSpec},
};

use crate::outcome::Escaped;

static CASES: Dir = include_dir!("$CARGO_MANIFEST_DIR/conformance/cases");
static CORPUS: Dir = include_dir!("$CARGO_MANIFEST_DIR/corpus/files");

/// A set of cases, in the order of their IDs.
#[derive(Clone, Debug)]
pub struct Suite {
    cases: Vec<Case>,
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
        for file in CASES.files() {
            loader.add(&file.path().display().to_string(), file.contents_utf8().unwrap_or_default())?;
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

    /// Every case.
    pub fn cases(&self) -> &[Case] {
        &self.cases
    }

    /// The case with this ID.
    pub fn case(&self, id: &str) -> Option<&Case> {
        self.cases.binary_search_by(|case| case.id().cmp(id)).ok().map(|index| &self.cases[index])
    }

    /// The cases that pass a filter.
    pub fn select(&self, filter: &Filter) -> Vec<&Case> {
        self.cases.iter().filter(|case| filter.takes(case)).collect()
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
        Suite { cases: self.cases }
    }
}

/// `; did you mean `x`?` for the candidate nearest to a word, if one is near.
pub(crate) fn suggestion<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> String {
    let word: String = word.chars().take(200).flat_map(char::to_lowercase).collect();
    let scored = candidates.into_iter().map(|it| (strsim::normalized_damerau_levenshtein(&word, it), it));
    let nearest = scored.filter(|(score, _)| *score >= 0.5).max_by(|a, b| a.0.total_cmp(&b.0));
    nearest.map(|(_, candidate)| format!("; did you mean `{candidate}`?")).unwrap_or_default()
}
