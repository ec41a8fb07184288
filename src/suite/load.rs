//! From case files to cases. All are counted before any is built, so that a suite past the limit is refused quickly.

use std::collections::HashMap;

use serde_json::Value;

use super::file::{self, Stated};
use super::folder::Folder;
use super::matrix::{Budget, Matrix};
use super::source::{Json, Source};
use super::yaml::{Document, Fault};
use super::{Case, Filter, SuiteError};

const MAX_CASES: usize = 100_000;
const NO_FOLDER: &str = "only a suite in a folder can name a file";

#[derive(Default)]
pub(super) struct Loader<'a> {
    folder: Option<&'a mut Folder>,
    /// If there is one, only the cases whose IDs it takes are built.
    wanted: Option<&'a Filter>,
    count: usize,
    budget: Budget,
}

impl<'a> Loader<'a> {
    pub fn in_folder(folder: &'a mut Folder) -> Loader<'a> {
        Loader { folder: Some(folder), ..Loader::default() }
    }

    pub fn only(wanted: Option<&'a Filter>) -> Loader<'a> {
        Loader { wanted, ..Loader::default() }
    }

    pub fn load(mut self, documents: &[Document]) -> Result<Vec<Case>, SuiteError> {
        let templates = documents.iter().map(|document| self.templates(document)).collect::<Result<Vec<_>, _>>()?;
        let mut cases = Vec::with_capacity(self.count);
        // By the ID in lower case: an export must not depend on the file system.
        let mut files_by_id = HashMap::new();
        for (document, templates) in documents.iter().zip(templates) {
            for (index, template) in templates.into_iter().enumerate() {
                let report = |fault: Fault| document.error(fault.within_case(index));
                let matrix = Matrix::of(template.tree()).map_err(report)?;
                for number in 0..matrix.len() {
                    let Some(case) = self.case(&matrix, number).map_err(report)? else { continue };
                    if let Some(first) = files_by_id.insert(case.id().to_lowercase(), document.name) {
                        let message =
                            format!("the case ID `{}` is already used in {first}; give this case another", case.id());
                        return Err(report(Fault::at("id", message)));
                    }
                    cases.push(case);
                }
            }
        }
        Ok(cases)
    }

    /// The cases of a file, before expansion.
    fn templates(&mut self, document: &Document) -> Result<Vec<Json>, SuiteError> {
        let mut templates = Vec::new();
        file::read(document, &mut |template: Value| {
            templates.push(Json::of(&template));
            // A fault in its axes is reported when it is expanded.
            self.count = self.count.saturating_add(Matrix::of(template).map_or(1, |matrix| matrix.len()));
            match self.count {
                ..=MAX_CASES => Ok(()),
                _ => Err(format!("the suite comes to more than {MAX_CASES} cases here; split it into several")),
            }
        })?;
        Ok(templates)
    }

    /// One case of a matrix, if it is wanted. It is built to find its faults and its demands, and then folded.
    fn case(&mut self, matrix: &Matrix, number: usize) -> Result<Option<Case>, Fault> {
        if self.wanted.is_some_and(|wanted| matrix.id(number).is_some_and(|id| !wanted.takes_id(&id))) {
            return Ok(None);
        }
        let (spec, mut named_file) = (matrix.case(number, &mut self.budget)?, None);
        let mut read_file = |name: &str| {
            let bytes = self.folder.as_mut().ok_or(NO_FOLDER)?.fixture(name)?;
            Ok(named_file.insert(bytes).clone())
        };
        let case = file::case(&spec, matrix.has_axes(), &mut read_file, &mut self.budget)?;
        Ok(Some(case.folded(Source::Stated(Stated { spec: Json::of(&spec), file: named_file }))))
    }
}
