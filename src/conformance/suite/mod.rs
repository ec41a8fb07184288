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

mod boundaries;
mod case;
mod draft;
mod formats;
mod input;
mod load;
#[cfg(feature = "cli")]
mod own_files;
pub(crate) mod patch;
mod selection;
mod source;
#[cfg(test)]
mod tests;
pub(crate) mod writing;

use std::borrow::Cow;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use include_dir::{Dir, include_dir};

pub use case::Case;
use formats::document::CaseDocument;
#[cfg(test)]
pub(crate) use formats::index::Index;
use load::folder::{Folder, Listing};
use load::{Loader, embedded, import};
#[cfg(feature = "cli")]
pub(crate) use own_files::Title;
#[cfg(feature = "cli")]
pub(crate) use patch::changes::FileChange;
pub use selection::filter::Filter;
pub use selection::scope::Scope;
pub(crate) use {
    boundaries::boundary_patches,
    formats::case_file::{CaseFile, CaseSpec, is_case_id},
    input::CaseInput,
    patch::Patch,
    selection::treatment::{Duties, Treatment},
};

use crate::outcome::Escaped;
use crate::outcome::spelling::suggestion;

static CORPUS: Dir = include_dir!("$CARGO_MANIFEST_DIR/corpus/files");

/// The tags of a case whose file states its answer, and of one that leaves it to the oracle.
const CURATED_TAG: &str = "curated";
const GENERATED_TAG: &str = "generated";
/// The tag of a case whose answer is the in-tree inspector's.
const OPINION_TAG: &str = "second-opinion";

/// A set of cases, in the order of their IDs.
#[derive(Clone, Debug)]
pub struct Suite {
    /// Empty only in the built-in suite, for as long as `part` will do.
    whole: OnceLock<Cases>,
    part: Option<Subset>,
    /// The files that it was read from.
    pub(crate) files: Vec<PathBuf>,
    is_built_in: bool,
}

/// The cases of the built-in suite whose IDs match some patterns.
#[derive(Clone, Debug)]
struct Subset {
    patterns: Vec<String>,
    cases: Cases,
}

impl Subset {
    /// Whether it has every case that a filter can take.
    fn covers(&self, filter: &Filter) -> bool {
        filter.names_cases() && filter.patterns.iter().all(|pattern| self.patterns.contains(pattern))
    }
}

/// In the order of their IDs.
#[derive(Clone, Debug)]
struct Cases(Vec<Case>);

impl Cases {
    fn new(mut cases: Vec<Case>) -> Cases {
        cases.sort_unstable_by(|a, b| a.id().cmp(b.id()));
        Cases(cases)
    }

    fn find(&self, id: &str) -> Option<&Case> {
        self.0.get(self.0.binary_search_by(|case| case.id().cmp(id)).ok()?)
    }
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
        Ok(Suite { is_built_in: true, ..Suite::of(Cases::new(embedded::cases(None)?), Vec::new()) })
    }

    /// The same suite, with only the cases that a filter names built at once. The others follow if they are needed.
    pub(crate) fn embedded_for(filter: &Filter) -> Result<Suite, SuiteError> {
        if !filter.names_cases() {
            return Suite::embedded();
        }
        let part = Subset { patterns: filter.patterns.clone(), cases: Cases::new(embedded::cases(Some(filter))?) };
        Ok(Suite { whole: OnceLock::new(), part: Some(part), files: Vec::new(), is_built_in: true })
    }

    /// Loads one case file, or all under a folder: each `.yaml` or `.yml` file but for baselines, and each export.
    pub fn load(path: &Path) -> Result<Suite, SuiteError> {
        let (mut folder, Listing { case_files, indexes }) = Folder::open(path)?;
        let mut texts = Vec::new();
        for file in &case_files {
            let text = folder.text(file)?;
            if !formats::case_file::is_baseline(&text) {
                texts.push((file.display().to_string(), text));
                folder.note_input(file);
            } else if file == path {
                return Err(SuiteError::at(path.display(), "it is a baseline, and holds no cases"));
            }
        }
        let documents = Vec::from_iter(texts.iter().map(|(name, text)| CaseDocument::new(name, text)));
        let mut cases = Loader::in_folder(&mut folder).load(&documents)?;
        for index in &indexes {
            import::add(index, &mut folder, &mut cases)?;
        }
        if cases.is_empty() {
            return Err(SuiteError::at(path.display(), "holds no cases; case files end in .yaml or .yml"));
        }
        Ok(Suite::of(Cases::new(cases), folder.inputs()))
    }

    /// Reads the text of one case file, whose cases name no `file`. `name` stands for it in errors.
    pub fn from_yaml(name: &str, text: &str) -> Result<Suite, SuiteError> {
        Ok(Suite::of(Cases::new(Loader::default().load(&[CaseDocument::new(name, text)])?), Vec::new()))
    }

    fn of(cases: Cases, files: Vec<PathBuf>) -> Suite {
        Suite { whole: cases.into(), part: None, files, is_built_in: false }
    }

    fn whole(&self) -> &Cases {
        self.whole.get_or_init(|| Cases::new(embedded::cases(None).expect("a test loads the built-in suite")))
    }

    /// The suite as it is asked in a scope: a built-in case that would say nothing there gets the scope's processors.
    /// A user's cases stay as they are, since one may hold a crash on the very processor that is left out.
    pub(crate) fn fitted_to(&self, scope: &Scope) -> Cow<'_, Suite> {
        if !self.is_built_in || scope.processors().next().is_none() {
            return Cow::Borrowed(self);
        }
        let mut suite = self.clone();
        for Cases(cases) in suite.part.iter_mut().map(|part| &mut part.cases).chain(suite.whole.get_mut()) {
            for case in cases {
                if let Some(fitted) = case.with_stand_ins(scope) {
                    *case = fitted;
                }
            }
        }
        Cow::Owned(suite)
    }

    /// Every case.
    pub fn cases(&self) -> &[Case] {
        &self.whole().0
    }

    /// The case with this ID.
    pub fn case(&self, id: &str) -> Option<&Case> {
        self.part.as_ref().and_then(|part| part.cases.find(id)).or_else(|| self.whole().find(id))
    }

    /// The cases that pass a filter.
    pub fn select(&self, filter: &Filter) -> Vec<&Case> {
        let Cases(cases) = match &self.part {
            Some(part) if part.covers(filter) => &part.cases,
            _ => self.whole(),
        };
        cases.iter().filter(|case| filter.takes(case)).collect()
    }
}
