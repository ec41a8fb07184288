//! From case files to cases. All are counted before any is built, so that a suite past the limit is refused quickly.

pub(crate) mod embedded;
pub(crate) mod folder;
pub(crate) mod import;

use std::collections::HashMap;

use serde_json::Value;

use crate::suite::formats::case_file;
use crate::suite::formats::compact::CompactTree;
use crate::suite::formats::document::{CASES_KEY, CaseDocument};
use crate::suite::formats::keyed_error::KeyedError;
use crate::suite::formats::matrix::Matrix;
use crate::suite::formats::stated::{self, StatedCase};
use crate::suite::patch::budget::ExpansionBudget;
use crate::suite::source::CaseSource;
use crate::suite::{Case, Filter, SuiteError};
use folder::Folder;

const MAX_CASES: usize = 100_000;
const NO_FOLDER: &str = "only a suite in a folder can name a file";

#[derive(Default)]
pub(crate) struct Loader<'a> {
    folder: Option<&'a mut Folder>,
    /// If there is one, only the cases whose IDs it takes are built.
    wanted: Option<&'a Filter>,
    count: usize,
    budget: ExpansionBudget,
}

impl<'a> Loader<'a> {
    pub fn in_folder(folder: &'a mut Folder) -> Loader<'a> {
        Loader { folder: Some(folder), ..Loader::default() }
    }

    pub fn only(wanted: Option<&'a Filter>) -> Loader<'a> {
        Loader { wanted, ..Loader::default() }
    }

    pub fn load(mut self, documents: &[CaseDocument]) -> Result<Vec<Case>, SuiteError> {
        let templates = documents.iter().map(|document| self.templates(document)).collect::<Result<Vec<_>, _>>()?;
        let mut cases = Vec::with_capacity(self.count);
        // By the ID in lower case: an export must not depend on the file system.
        let mut files_by_id = HashMap::new();
        for (document, templates) in documents.iter().zip(templates) {
            for (index, template) in templates.into_iter().enumerate() {
                let report = |error: KeyedError| document.error(error.within(CASES_KEY, index));
                let matrix = Matrix::of(template.expand()).map_err(report)?;
                for number in 0..matrix.len() {
                    let Some(case) = self.case(&matrix, number).map_err(report)? else { continue };
                    if let Some(first) = files_by_id.insert(case.id().to_lowercase(), document.name) {
                        let message =
                            format!("the case ID `{}` is already used in {first}; give this case another", case.id());
                        return Err(report(KeyedError::at("id", message)));
                    }
                    cases.push(case);
                }
            }
        }
        Ok(cases)
    }

    /// The cases of a file, before expansion.
    fn templates(&mut self, document: &CaseDocument) -> Result<Vec<CompactTree>, SuiteError> {
        let too_many = || format!("the suite comes to more than {MAX_CASES} cases here; split it into several");
        if let Some(line) = document.line_of_case(MAX_CASES) {
            return Err(SuiteError::at(format_args!("{}:{line}", document.name), too_many()));
        }
        let mut templates = Vec::new();
        case_file::read(document, &mut |template: Value| {
            templates.push(CompactTree::of(&template));
            // A mistake in its axes is reported when it is expanded.
            self.count = self.count.saturating_add(Matrix::of(template).map_or(1, |matrix| matrix.len()));
            if self.count > MAX_CASES { Err(too_many()) } else { Ok(()) }
        })?;
        Ok(templates)
    }

    /// One case of a matrix, if it is wanted. Its content is built to find its mistakes and its demands, and is then
    /// dropped.
    fn case(&mut self, matrix: &Matrix, number: usize) -> Result<Option<Case>, KeyedError> {
        if let Some(wanted) = self.wanted
            && let Some(id) = matrix.id(number)
            && !wanted.takes_id(&id)
        {
            return Ok(None);
        }
        let tree = matrix.case(number, &mut self.budget)?;
        let spec = stated::read_spec(&tree)?;
        let id = spec.id.clone();
        let mut file = None;
        let mut read_file = |name: &str| {
            let bytes = self.folder.as_mut().ok_or(NO_FOLDER)?.fixture(name)?;
            Ok(file.insert(bytes).clone())
        };
        match stated::draft(spec, &mut read_file, &mut self.budget) {
            Ok(draft) => {
                let source = CaseSource::Stated(StatedCase { spec: CompactTree::of(&tree), file });
                Ok(Some(Case::deferred(draft, source)))
            }
            // In a matrix, the line alone does not tell which case is at fault.
            Err(error) if matrix.has_axes() => Err(KeyedError { message: format!("{id}: {}", error.message), ..error }),
            Err(error) => Err(error),
        }
    }
}
