//! A suite as plain files, for tests in any language.

use std::collections::HashSet;
use std::fs;
use std::io::{self, Write};
use std::path::Path;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::case::{Content, grounds};
use super::demands::{Demands, stated_damage};
use super::file::check_id;
use super::folder::Folder;
use super::source::{Json, Source};
use super::{Case, Filter, Subject, Suite, SuiteError};
use crate::oracle::Expectation;
use crate::outcome::{Claims, Escaped, PROTOCOL, Request, SCHEMA, check_schema};
use crate::recipe::is_default;
use crate::spec::{Level, Rule};

pub(super) const INDEX: &str = "index.json";
const REQUESTS: &str = "requests.jsonl";
/// Counts the changes that make answers in an earlier export too strict.
const REVISION: u32 = 2;

/// `index.json` of an exported suite.
#[derive(Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Index")]
pub(crate) struct Index<C = IndexedCase> {
    /// The format version: 1.
    schema: u32,
    /// Which release's fixtures these are; 1 if absent.
    #[serde(default)]
    revision: Option<u32>,
    /// The cases, in the order of their IDs.
    cases: Vec<C>,
}

/// One exported case.
#[derive(Serialize, Deserialize, JsonSchema)]
pub(crate) struct IndexedCase {
    /// Its stable ID.
    id: String,
    /// What it tests.
    about: String,
    /// Its fixture, relative to the index; null for an ID.
    file: Option<String>,
    /// What to ask. A `path` is that of `file`.
    request: Request,
    /// The right answer.
    expect: Expectation,
    /// The rules that make it right.
    rules: Vec<Rule>,
    /// The level of the rule that it tests.
    level: Level,
    /// Claims with which it can be judged.
    needs: Claims,
    /// The claims that can show its rules. Any one of them stands in for those among `needs`.
    #[serde(default, skip_serializing_if = "is_default")]
    shown_by: Claims,
    /// For a damaged file, the `notices-*` claims that cover the damage.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    damage: Option<Claims>,
    /// Its tags.
    tags: Vec<String>,
    /// The same input without its fault. A refusal of the case earns a pass only if this is accepted.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    twin: Option<Twin>,
}

/// A case's sound twin.
#[derive(Serialize, Deserialize, JsonSchema)]
pub(crate) struct Twin {
    /// The ID of its request. Several cases may share it, and for a sound file it is the case's own.
    id: String,
    /// Its fixture, relative to the index; null for an ID.
    file: Option<String>,
    /// What to ask.
    request: Request,
}

/// A line of `requests.jsonl`.
#[derive(Serialize)]
struct RequestLine<'a> {
    id: &'a str,
    #[serde(flatten)]
    request: &'a Request,
}

fn fixture_path(id: &str, subject: &Subject) -> Option<String> {
    (!matches!(subject, Subject::Id(..))).then(|| fixture_name(id))
}

fn fixture_name(id: &str) -> String {
    format!("fixtures/{id}.bin")
}

impl Twin {
    fn of(case: &Case) -> Option<Twin> {
        let subject = case.content().twin.as_ref()?;
        let id = case.twin_id(subject);
        let file = fixture_path(&id, subject);
        Some(Twin { request: case.request_for(subject, Path::new(file.as_deref().unwrap_or_default())), id, file })
    }
}

impl From<&Case> for IndexedCase {
    fn from(case: &Case) -> IndexedCase {
        let file = fixture_path(&case.id, &case.content().subject);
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
        let case = case.unfolded();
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
    if let (Some(file), Some(bytes)) = (&indexed.file, case.fixture()) {
        write_whole(&folder.join(file), &bytes)?;
    }
    let twin_file = indexed.twin.as_ref().filter(|twin| twin.id != case.id).and_then(|twin| twin.file.as_ref());
    if let Some(file) = twin_file
        && let Some(bytes) = case.content().twin.as_ref().and_then(Subject::fixture)
    {
        write_whole(&folder.join(file), &bytes)?;
    }
    Ok(())
}

/// Writes a file whole or not at all, making its folder and keeping its mode. It replaces a link, and does not follow it.
pub(crate) fn write_whole(path: &Path, bytes: &[u8]) -> Result<(), SuiteError> {
    let write = || -> io::Result<()> {
        let folder = path.parent().unwrap_or(Path::new(""));
        fs::create_dir_all(folder)?;
        let mut file = tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
        if let Some(old) = path.symlink_metadata().ok().filter(fs::Metadata::is_file) {
            file.as_file().set_permissions(old.permissions())?;
        }
        file.as_file_mut().write_all(bytes)?;
        file.persist(path).map(drop).map_err(|error| error.error)
    };
    write().map_err(|error| SuiteError::at(path.display(), error))
}

impl Suite {
    /// Writes the fixture of each case that passes the filter under `folder`, then `requests.jsonl` and `index.json`.
    pub fn export(&self, filter: &Filter, folder: &Path) -> Result<(), SuiteError> {
        write(&self.select(filter), folder)
    }
}

/// A case of an index, whose faults are found while the parser knows their lines.
#[derive(Deserialize)]
#[serde(from = "IndexedCase")]
struct Checked(Json);

impl From<IndexedCase> for Checked {
    fn from(case: IndexedCase) -> Checked {
        Checked(Json::of(&case))
    }
}

/// The cases of an export, in the order of their IDs.
pub(super) fn read(folder: &mut Folder) -> Result<Vec<Case>, SuiteError> {
    let path = folder.path.join(INDEX);
    let failed = |message: String| SuiteError::at(path.display(), message);
    let index: Index<Checked> = serde_json::from_str(&folder.text(&path)?).map_err(|it| failed(it.to_string()))?;
    check_schema("it", index.schema, SCHEMA).map_err(failed)?;
    let mut cases = Vec::with_capacity(index.cases.len());
    for Checked(record) in index.cases {
        let exported = Exported::read(record, index.revision.is_none(), folder).map_err(failed)?;
        cases.push(exported.case().map_err(failed)?.folded(Source::Exported(Box::new(exported))));
    }
    cases.sort_by(|a, b| a.id.cmp(&b.id));
    match cases.windows(2).find(|pair| pair[0].id == pair[1].id) {
        Some(pair) => Err(failed(format!("the case ID `{}` appears twice", pair[0].id))),
        None => Ok(cases),
    }
}

/// A case as an export has it.
#[derive(Clone, Debug)]
pub(super) struct Exported {
    record: Json,
    subject: Subject,
    twin: Option<Subject>,
    is_revision_1: bool,
}

impl Exported {
    fn read(record: Json, is_revision_1: bool, folder: &mut Folder) -> Result<Exported, String> {
        let IndexedCase { id, file, request, twin, .. } = indexed(&record)?;
        check_id(&id)?;
        let subject = read_subject(folder, &id, &request, file)?;
        let twin = twin.map(|twin| read_subject(folder, &twin.id, &twin.request, twin.file)).transpose()?;
        Ok(Exported { record, subject, twin, is_revision_1 })
    }

    pub fn case(&self) -> Result<Case, String> {
        let IndexedCase { id, about, request, mut expect, rules, needs, shown_by, damage, tags, .. } =
            indexed(&self.record)?;
        if let Subject::File(bytes) = &self.subject
            && self.is_revision_1
        {
            super::migrate::from_revision_1(&id, bytes, &mut expect);
        }
        let demands = Demands { needs, shown_by, damage: damage.or_else(|| stated_damage(&rules, &expect)) };
        let mut content = Content { twin: self.twin.clone(), ..Content::new(self.subject.clone(), expect) };
        if let Request::Inspect { targets, device, .. } = request {
            (content.targets, content.device) = (targets, device);
        }
        let grounds = grounds(&rules, None);
        let mut case = Case::nameless(rules, demands, grounds, content);
        (case.id, case.about, case.tags) = (id, about, tags);
        Ok(case)
    }
}

fn indexed(record: &Json) -> Result<IndexedCase, String> {
    serde_json::from_value(record.tree()).map_err(|error| error.to_string())
}

fn read_subject(folder: &mut Folder, id: &str, request: &Request, file: Option<String>) -> Result<Subject, String> {
    match (request, file) {
        (Request::Parse { form, text }, _) => Ok(Subject::Id(*form, text.clone())),
        (Request::Inspect { .. }, Some(file)) => folder.fixture(&file).map(Subject::File),
        _ => Err(format!("the case `{}` has neither an ID to parse nor a file to inspect", Escaped(id))),
    }
}
