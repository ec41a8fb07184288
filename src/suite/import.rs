//! Reading an export back.

use serde_json::value::RawValue;

use super::file::check_id;
use super::folder::Folder;
use super::index::{ExportedCase, INDEX, Index, IndexedCase};
use super::input::CaseInput;
use super::source::CaseSource;
use super::{Case, SuiteError};
use crate::outcome::{Escaped, Request, SCHEMA, check_schema};

/// The cases of an export, in the order of their IDs.
pub(super) fn read(folder: &mut Folder) -> Result<Vec<Case>, SuiteError> {
    let path = folder.path.join(INDEX);
    let text = folder.text(&path)?;
    cases(&text, folder).map_err(|message| SuiteError::at(path.display(), message))
}

fn cases(text: &str, folder: &mut Folder) -> Result<Vec<Case>, String> {
    // One case is parsed at a time, since all of them together take far more memory than their text.
    let index: Index<&RawValue> = serde_json::from_str(text).map_err(|error| error.to_string())?;
    check_schema("it", index.schema, SCHEMA)?;
    let mut cases = Vec::with_capacity(index.cases.len());
    for json in index.cases.into_iter().map(RawValue::get) {
        let indexed: IndexedCase = serde_json::from_str(json).map_err(|error| in_whole_text(error, text))?;
        check_id(&indexed.id)?;
        let input = read_input(folder, &indexed.id, &indexed.request, indexed.file.as_deref())?;
        let twin = match &indexed.twin {
            Some(twin) => Some(read_input(folder, &twin.id, &twin.request, twin.file.as_deref())?),
            None => None,
        };
        let exported = ExportedCase { json: json.into(), input, twin, is_revision_1: index.revision.is_none() };
        cases.push(Case::deferred(exported.draft(indexed), CaseSource::Exported(Box::new(exported))));
    }
    cases.sort_by(|a, b| a.id.cmp(&b.id));
    match cases.windows(2).find(|pair| pair[0].id == pair[1].id) {
        Some(pair) => Err(format!("the case ID `{}` appears twice", pair[0].id)),
        None => Ok(cases),
    }
}

/// The error of one case counts lines from that case. Parsing the whole index meets it again, at its true line.
fn in_whole_text(error: serde_json::Error, text: &str) -> String {
    /// A case that is dropped once it has been parsed.
    #[derive(serde::Deserialize)]
    #[serde(from = "IndexedCase")]
    struct Dropped;

    impl From<IndexedCase> for Dropped {
        fn from(_: IndexedCase) -> Dropped {
            Dropped
        }
    }

    serde_json::from_str::<Index<Dropped>>(text).err().unwrap_or(error).to_string()
}

fn read_input(folder: &mut Folder, id: &str, request: &Request, file: Option<&str>) -> Result<CaseInput, String> {
    match (request, file) {
        (Request::Parse { form, text }, _) => Ok(CaseInput::Id(*form, text.clone())),
        (Request::Inspect { .. }, Some(file)) => folder.fixture(file).map(CaseInput::File),
        _ => Err(format!("the case `{}` has neither an ID to parse nor a file to inspect", Escaped(id))),
    }
}
