//! Writing a suite as plain files, for tests in any language.

use std::borrow::Cow;
use std::collections::HashSet;
use std::fs;
use std::io::{self, Write};
use std::path::Path;

use serde::Serialize;

use super::index::{INDEX, IndexedCase, REVISION, Twin};
use super::input::CaseInput;
use super::{Case, Filter, Suite, SuiteError};
use crate::outcome::{PROTOCOL, Request, SCHEMA};
use crate::recipe::RecipeError;

const REQUESTS: &str = "requests.jsonl";

/// A line of `requests.jsonl`.
#[derive(Serialize)]
struct RequestLine<'a> {
    id: &'a str,
    #[serde(flatten)]
    request: &'a Request,
}

fn fixture_path(id: &str, input: &CaseInput) -> Option<String> {
    if input.is_id() { None } else { Some(fixture_name(id)) }
}

fn fixture_name(id: &str) -> String {
    format!("fixtures/{id}.bin")
}

impl Twin {
    fn of(case: &Case) -> Option<Twin> {
        let input = case.content().twin.as_ref()?;
        let id = case.twin_id(input);
        let file = fixture_path(&id, input);
        Some(Twin { request: case.request_for(input, Path::new(file.as_deref().unwrap_or_default())), id, file })
    }
}

impl From<&Case> for IndexedCase {
    fn from(case: &Case) -> IndexedCase {
        let file = fixture_path(&case.id, &case.content().input);
        IndexedCase {
            id: case.id.clone(),
            about: case.about.clone(),
            request: case.request(Path::new(file.as_deref().unwrap_or_default())),
            file,
            expect: case.expectation().portable(),
            rules: case.rules.clone(),
            level: case.level(),
            needs: case.demands.needs,
            shown_by: case.demands.shown_by,
            damage: case.demands.damage,
            tags: case.tags.clone(),
            twin: Twin::of(case),
        }
    }
}

/// Every file that an export of these cases may write, relative to its folder.
#[cfg(feature = "cli")]
pub(crate) fn files(cases: &[&Case]) -> impl Iterator<Item = String> {
    let ids = cases.iter().flat_map(|case| [case.id.clone(), format!("{}{}", case.id, crate::outcome::TWIN_MARK)]);
    ids.map(|id| fixture_name(&id)).chain([REQUESTS, INDEX].map(str::to_owned))
}

/// Writes an export. The index comes last, so that it names nothing absent.
pub(crate) fn write(cases: &[&Case], folder: &Path) -> Result<(), SuiteError> {
    let unwritable = |error| SuiteError::at(folder.join(INDEX).display(), error);
    // One case a line, so that two exports diff well.
    let mut index = format!("{{\"schema\": {SCHEMA}, \"revision\": {REVISION}, \"cases\": [");
    // All that an inspector would be asked on the stream transport, each question once.
    let mut requests = serde_json::to_string(&Request::Hello { protocol: PROTOCOL }).map_err(unwritable)? + "\n";
    let mut asked = HashSet::new();
    for (number, case) in cases.iter().enumerate() {
        let case = case.with_content();
        let indexed = IndexedCase::from(&*case);
        write_fixtures(&case, &indexed, folder)?;
        index.extend([if number == 0 { "\n" } else { ",\n" }, &serde_json::to_string(&indexed).map_err(unwritable)?]);
        let twin = indexed.twin.iter().map(|twin| (&twin.id, &twin.request));
        for (id, request) in [(&indexed.id, &indexed.request)].into_iter().chain(twin) {
            if asked.insert(id.clone()) {
                requests += &(serde_json::to_string(&RequestLine { id, request }).map_err(unwritable)? + "\n");
            }
        }
    }
    index += "\n]}\n";
    write_whole(&folder.join(REQUESTS), requests.as_bytes())?;
    write_whole(&folder.join(INDEX), index.as_bytes())
}

fn write_fixtures(case: &Case, indexed: &IndexedCase, folder: &Path) -> Result<(), SuiteError> {
    if let Some(file) = &indexed.file {
        write_fixture(&folder.join(file), case.try_fixture())?;
    }
    // A sound case is its own twin.
    if let Some(Twin { id, file: Some(file), .. }) = &indexed.twin
        && let Some(twin) = &case.content().twin
        && *id != case.id
    {
        write_fixture(&folder.join(file), twin.fixture())?;
    }
    Ok(())
}

fn write_fixture(path: &Path, fixture: Result<Option<Cow<[u8]>>, RecipeError>) -> Result<(), SuiteError> {
    match fixture.map_err(|error| SuiteError::at(path.display(), error))? {
        Some(bytes) => write_whole(path, &bytes),
        None => Ok(()),
    }
}

/// Writes a file whole or not at all, making its folder and keeping its mode. It replaces a link, and does not follow it.
pub(crate) fn write_whole(path: &Path, bytes: &[u8]) -> Result<(), SuiteError> {
    write_and_rename(path, bytes).map_err(|error| SuiteError::at(path.display(), error))
}

fn write_and_rename(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder = path.parent().unwrap_or(Path::new(""));
    fs::create_dir_all(folder)?;
    // A plain temporary file could be read by its owner alone.
    let mut file = tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
    if let Ok(old) = path.symlink_metadata()
        && old.is_file()
    {
        file.as_file().set_permissions(old.permissions())?;
    }
    file.as_file_mut().write_all(bytes)?;
    file.persist(path)?;
    Ok(())
}

impl Suite {
    /// Writes the fixture of each case that passes the filter under `folder`, then `requests.jsonl` and `index.json`.
    pub fn export(&self, filter: &Filter, folder: &Path) -> Result<(), SuiteError> {
        write(&self.select(filter), folder)
    }
}
