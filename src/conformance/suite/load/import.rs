//! Reading an export back.

use std::collections::HashSet;
use std::path::Path;

use serde::de::IgnoredAny;
use serde_json::value::RawValue;

use super::folder::Folder;
use crate::outcome::{Escaped, Form, Request, SCHEMA};
use crate::store::check_schema;
use crate::suite::formats::case_file::check_id;
use crate::suite::formats::index::{ExportedCase, Index, IndexedCase};
use crate::suite::input::CaseInput;
use crate::suite::source::CaseSource;
use crate::suite::{Case, SuiteError};

/// Adds the cases of the export with this index. Another program's file of that name is passed over.
pub(crate) fn add(index: &Path, folder: &mut Folder, cases: &mut Vec<Case>) -> Result<(), SuiteError> {
    let text = folder.text(index)?;
    // An index that is cut must not pass for another program's.
    if !text.contains("\"cases\"") && serde_json::from_str::<IgnoredAny>(&text).is_ok() {
        return Ok(());
    }
    folder.note_input(index);
    let failed = |message| SuiteError::at(index.display(), message);
    cases.extend(read(&text, folder, index.parent().unwrap_or(index)).map_err(failed)?);
    let mut ids = HashSet::new();
    match cases.iter().find(|case| !ids.insert(case.id())) {
        Some(case) => Err(failed(format!("the case ID `{}` appears twice in the suite", case.id()))),
        None => Ok(()),
    }
}

fn read(text: &str, folder: &mut Folder, base: &Path) -> Result<Vec<Case>, String> {
    // One case is parsed at a time, since all of them together take far more memory than their text.
    let index: Index<&RawValue> = serde_json::from_str(text).map_err(|error| error.to_string())?;
    check_schema("it", index.schema, SCHEMA)?;
    let mut cases = Vec::with_capacity(index.cases.len());
    for json in index.cases.into_iter().map(RawValue::get) {
        let indexed: IndexedCase = serde_json::from_str(json).map_err(|error| in_whole_text(error, text))?;
        check_id(&indexed.id)?;
        let input = read_input(folder, base, &indexed.id, &indexed.request, indexed.file.as_deref())?;
        let twin = match &indexed.twin {
            Some(twin) => Some(read_input(folder, base, &twin.id, &twin.request, twin.file.as_deref())?),
            None => None,
        };
        let exported = ExportedCase { json: json.into(), input, twin, is_revision_1: index.revision.is_none() };
        cases.push(Case::deferred(exported.draft(indexed), CaseSource::Exported(Box::new(exported))));
    }
    Ok(cases)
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

fn read_input(
    folder: &mut Folder,
    base: &Path,
    id: &str,
    request: &Request,
    file: Option<&str>,
) -> Result<CaseInput, String> {
    match (request, file) {
        (Request::Parse { form, text }, _) => Ok(CaseInput::Id(*form, text.clone())),
        (Request::Runs { target, .. }, _) => Ok(CaseInput::Id(Form::Target, target.clone())),
        (Request::Inspect { .. } | Request::Pick { .. }, Some(file)) => {
            folder.fixture_under(base, file).map(CaseInput::File)
        }
        _ => Err(format!("the case `{}` has neither an ID to parse nor a file to inspect", Escaped(id))),
    }
}
