//! Writing a suite as plain files, for tests in any language.

use std::borrow::Cow;
use std::collections::HashSet;
use std::io;
use std::path::Path;

use serde::Serialize;

use crate::outcome::{PROTOCOL, Request, SCHEMA};
use crate::recipe::RecipeError;
use crate::store::{FileSink, Guard, Kind, OutputFolder};
use crate::suite::formats::index::{INDEX, IndexedCase, REVISION, Twin};
use crate::suite::input::CaseInput;
use crate::suite::{Case, Filter, Suite, SuiteError};

const REQUESTS: &str = "requests.jsonl";

/// A line of `requests.jsonl`.
#[derive(Serialize)]
struct RequestLine<'a> {
    id: &'a str,
    #[serde(flatten)]
    request: &'a Request,
}

fn fixture_path(id: &str, input: &CaseInput) -> Option<String> {
    if input.is_id() { None } else { Some(format!("fixtures/{id}.bin")) }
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
            damaged_field: case.demands.damaged_field,
            traits: Some(case.content().traits.clone()),
            tags: case.tags.clone(),
            twin: Twin::of(case),
        }
    }
}

/// The folder of an export. One from an earlier release lists no checksums, and is known by its index.
pub(crate) fn open<'g>(path: &Path, guard: &'g Guard) -> io::Result<OutputFolder<'g>> {
    let folder = OutputFolder::open(path, guard)?;
    if folder.lists(INDEX) || Kind::Index.check(&path.join(INDEX)).is_err() {
        return Ok(folder);
    }
    let has_own_requests = Kind::Requests.check(&path.join(REQUESTS)).is_ok();
    Ok(folder.also_owning(move |name| name != REQUESTS || has_own_requests))
}

/// Gives each file of an export. The index comes last, so that it names nothing absent.
pub(crate) fn each_file(cases: &[&Case], take: FileSink) -> io::Result<()> {
    // One case a line, so that two exports diff well.
    let mut index = format!("{{\"schema\": {SCHEMA}, \"revision\": {REVISION}, \"cases\": [");
    // All that an inspector would be asked on the stream transport, each question once.
    let mut requests = serde_json::to_string(&Request::Hello { protocol: PROTOCOL })? + "\n";
    let mut asked = HashSet::new();
    for (number, case) in cases.iter().enumerate() {
        let case = case.with_content();
        let indexed = IndexedCase::from(&*case);
        each_fixture(&case, &indexed, take)?;
        index.extend([if number == 0 { "\n" } else { ",\n" }, &serde_json::to_string(&indexed)?]);
        let twin = indexed.twin.iter().map(|twin| (&twin.id, &twin.request));
        for (id, request) in [(&indexed.id, &indexed.request)].into_iter().chain(twin) {
            if asked.insert(id.clone()) {
                requests += &(serde_json::to_string(&RequestLine { id, request })? + "\n");
            }
        }
    }
    index += "\n]}\n";
    take(REQUESTS, requests.as_bytes())?;
    take(INDEX, index.as_bytes())
}

fn each_fixture(case: &Case, indexed: &IndexedCase, take: FileSink) -> io::Result<()> {
    if let Some(file) = &indexed.file {
        take(file, &built(case, case.try_fixture())?)?;
    }
    // A sound case is its own twin.
    if let Some(Twin { id, file: Some(file), .. }) = &indexed.twin
        && let Some(twin) = &case.content().twin
        && *id != case.id
    {
        take(file, &built(case, twin.fixture())?)?;
    }
    Ok(())
}

pub(crate) fn built<'f>(case: &Case, fixture: Result<Option<Cow<'f, [u8]>>, RecipeError>) -> io::Result<Cow<'f, [u8]>> {
    Ok(fixture.map_err(|error| io::Error::other(format!("{}: {error}", case.id())))?.unwrap_or_default())
}

impl Suite {
    /// Writes the fixture of each case that passes the filter under `folder`, then `requests.jsonl` and `index.json`.
    ///
    /// It writes nothing if one of them would replace a file that is not from an export, or that has been edited.
    pub fn export(&self, filter: &Filter, folder: &Path) -> Result<(), SuiteError> {
        let (cases, guard) = (self.select(filter), Guard::of(&self.files));
        let write = || {
            let folder = open(folder, &guard)?;
            folder.check_all(|take| each_file(&cases, take))?;
            folder.write_all(|take| each_file(&cases, take))
        };
        write().map_err(|error| SuiteError(error.to_string()))
    }
}
