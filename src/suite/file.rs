//! The format of a case file, and how one of its cases becomes a [`Case`].

use std::collections::BTreeMap;
use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::matrix::Budget;
use super::patch::{self, Patch};
use super::source::Json;
use super::yaml::{Document, Fault, typed};
use super::{CORPUS, Case, Subject, SuiteError, suggestion, vary};
use crate::oracle::{self, Expectation, Rules};
use crate::outcome::{Claim, Claims, Form, SCHEMA, check_schema};
use crate::recipe::{IdRecipe, Placements, Query, Recipe, TargetId, is_default, record};
use crate::spec::{Level, Rule};

const MAX_ID_LENGTH: usize = 200;

/// A file of conformance cases.
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "CaseFile")]
pub(crate) struct CaseFile<C> {
    /// The format version: 1.
    pub schema: u32,
    /// Any values, to be named by YAML anchors.
    #[serde(default, skip_serializing_if = "is_default")]
    pub anchors: Value,
    /// The cases.
    pub cases: Vec<C>,
}

record! {
    /// One case, or with `for` a matrix of them. It has one of `fixture`, `file`, `corpus`, `parse` and `spell`.
    pub struct CaseSpec {
        /// A stable name of parts joined by `/`.
        pub id: String,
        /// What it tests, in a sentence.
        pub about: String,
        /// The rules that make its answer right, the one that it tests first.
        pub rules: Vec<Rule>,
        /// Further tags to select it by.
        pub tags: Vec<String>,
        /// Claims that it needs beyond those that its recipe and its first rule imply.
        pub needs: Claims,
        /// Whether it is judged even without a claim for a field that shows one of its rules.
        pub any_field: bool,
        /// Variables, each with a list of values, a map from labels to values, or the name of a built-in list.
        #[serde(rename = "for")]
        pub axes: BTreeMap<String, Value>,
        /// The recipe of the file to inspect.
        pub fixture: Option<Recipe>,
        /// A file to inspect, relative to the suite's folder.
        pub file: Option<String>,
        /// A file of the built-in corpus to inspect.
        pub corpus: Option<String>,
        /// Keep only this many bytes of the file.
        pub cut: Option<usize>,
        /// Bytes of the file to overwrite, after any cut.
        pub patch: Vec<Patch>,
        /// The text of an ID to parse, under its form.
        pub parse: BTreeMap<Form, String>,
        /// The parts of an ID to parse, under its form.
        pub spell: Option<IdRecipe>,
        /// Targets to select.
        pub targets: Vec<TargetId>,
        /// A device to load on.
        pub device: Option<TargetId>,
        /// The right answer. With `fixture` or `spell` it may be left to the oracle.
        pub expect: Option<Expectation>,
    }
}

impl CaseFile<CaseSpec> {
    /// A case file with one case.
    pub(crate) fn text_of(case: &CaseSpec) -> Result<String, String> {
        // By way of JSON, which writes an enum as a map, as the loader reads it, and not as a YAML tag.
        let Value::Object(mut fields) = serde_json::to_value(case).map_err(|error| error.to_string())? else {
            return Err("a case is a map".into());
        };
        let heading: Vec<_> = ["id", "about", "rules"].into_iter().filter_map(|key| fields.remove_entry(key)).collect();
        let pair = |(key, value)| Ok((yaml_serde::Value::String(key), yaml_serde::to_value(value)?));
        let ordered: yaml_serde::Result<yaml_serde::Mapping> = heading.into_iter().chain(fields).map(pair).collect();
        let file = ordered.map(|case| CaseFile { schema: SCHEMA, anchors: Value::Null, cases: vec![case] });
        file.and_then(|file| yaml_serde::to_string(&file)).map_err(|error| error.to_string())
    }
}

/// Gives `take` each case of a file, before expansion.
pub(super) fn read(document: &Document, take: &mut dyn FnMut(Value) -> Result<(), String>) -> Result<(), SuiteError> {
    let tree = document.tree(take)?;
    let problem = match tree.get("schema") {
        _ if !tree.is_object() => "a case file is a map with `schema: 1` and `cases`".to_owned(),
        None => format!("the format version is missing; start the file with `schema: {SCHEMA}`"),
        Some(version) if let Some(Err(error)) = version.as_u64().map(|found| check_schema("it", found, SCHEMA)) => {
            format!("{error}; upgrade gfxconform")
        }
        Some(_) => {
            // The cases are still in the tree if an alias stands for their list.
            let CaseFile { cases, .. } = typed(&tree).map_err(|fault| document.error(fault))?;
            return cases.into_iter().try_for_each(take).map_err(|message| document.error(Fault::at("cases", message)));
        }
    };
    Err(document.error(Fault::at("schema", problem)))
}

pub(super) fn check_id(id: &str) -> Result<(), String> {
    let is_part = |part: &str| {
        !part.is_empty()
            && !part.starts_with(['.', '-'])
            && part.bytes().all(|c| c.is_ascii_alphanumeric() || b"._+-".contains(&c))
    };
    match id {
        "" => Err("a case needs an `id`".into()),
        _ if id.len() <= MAX_ID_LENGTH && id.split('/').all(is_part) => Ok(()),
        _ => Err(format!(
            "`{id}` is no case ID: it has at most {MAX_ID_LENGTH} letters, digits and `._+-`, in parts joined by `/` that start with neither `.` nor `-`"
        )),
    }
}

/// A case as its file states it, with the variables filled in.
#[derive(Clone, Debug)]
pub(super) struct Stated {
    pub spec: Json,
    /// The bytes of its `file`.
    pub file: Option<Arc<[u8]>>,
}

impl Stated {
    pub fn case(&self) -> Option<Case> {
        let mut read_file = |_: &str| self.file.clone().ok_or_else(String::new);
        case(&self.spec.tree(), false, &mut read_file, &mut Budget::default()).ok()
    }
}

type ReadFile<'a> = &'a mut dyn FnMut(&str) -> Result<Arc<[u8]>, String>;

pub(super) fn case(value: &Value, is_matrix: bool, read_file: ReadFile, budget: &mut Budget) -> Result<Case, Fault> {
    let mut spec: CaseSpec = typed(value)?;
    check_id(&spec.id).map_err(|message| Fault::at("id", message))?;
    // In a matrix, the line alone does not tell which case is at fault.
    let id = spec.id.clone();
    let fault =
        |key: &str, message: String| Fault::at(key, if is_matrix { format!("{id}: {message}") } else { message });
    if spec.rules.iter().all(|rule| rule.level() == Level::May) {
        let message = "a case cites a `must` or `should` rule in `rules`; `gfxconform list --rules` shows them";
        return Err(fault("rules", message.into()));
    }
    let subjects = [spec.fixture.is_some(), spec.file.is_some(), spec.corpus.is_some(), spec.spell.is_some()];
    if subjects.into_iter().filter(|is_given| *is_given).count() + spec.parse.len() != 1 {
        return Err(fault("id", "a case has exactly one of `fixture`, `file`, `corpus`, `parse` and `spell`".into()));
    }
    let query = Query { targets: std::mem::take(&mut spec.targets), device: spec.device.take() };
    let (subject, from_oracle) = subject(&mut spec, &query, read_file).map_err(|(key, message)| fault(key, message))?;

    let is_altered = spec.cut.is_some() || !spec.patch.is_empty();
    let is_curated = spec.expect.is_some();
    let (from_oracle, called) = from_oracle.filter(|_| !is_altered).unzip();
    let (expect, oracle) = match (spec.expect, from_oracle) {
        (Some(stated), oracle) => (stated, oracle.map(Box::new)),
        (None, Some(oracle)) => (oracle, None),
        (None, None) => {
            return Err(fault(
                "id",
                "the oracle answers only for unaltered recipes, so this case needs `expect`".into(),
            ));
        }
    };
    check_expectation(&expect, &subject, &query).map_err(|message| fault("expect", message.into()))?;
    let unplaced = (!is_curated && matches!(subject, Subject::Recipe(_))).then_some(&query);
    let mut case = Case::new(subject, spec.rules, expect, called.as_ref(), unplaced).asking(&query);
    let (is_damaged, content) = (case.demands.damage.is_some(), case.content_mut());
    content.oracle = oracle;
    if is_damaged || content.expect.valid.iter().any(|is_valid| !is_valid) {
        content.twin = content.subject.twin(is_altered);
    }
    if is_altered {
        let fixture = content.subject.fixture();
        let mut bytes =
            fixture.ok_or_else(|| fault("patch", "`cut` and `patch` are for files, not IDs".into()))?.into_owned();
        patch::apply(&spec.patch, spec.cut, &mut bytes, budget).map_err(|message| fault("patch", message))?;
        content.subject = Subject::File(bytes.into());
    }
    let group = spec.id.split_once('/').map(|(group, _)| group.to_owned());
    case.tags =
        group.into_iter().chain([if is_curated { "curated" } else { "generated" }.into()]).chain(spec.tags).collect();
    let demands = if spec.any_field { case.demands.without_fields() } else { case.demands };
    case.demands = demands.needing(spec.needs - Claim::Reference);
    (case.id, case.about) = (spec.id, spec.about);
    Ok(case)
}

type Answer = (Expectation, Rules);

/// What the case asks about, and the oracle's answer if it has one. An error names the key at fault.
fn subject(
    spec: &mut CaseSpec,
    query: &Query,
    read_file: ReadFile,
) -> Result<(Subject, Option<Answer>), (&'static str, String)> {
    if let Some(mut recipe) = spec.fixture.take() {
        vary::vary(&mut recipe, &spec.id);
        recipe.validate().map_err(|error| ("fixture", error.to_string()))?;
        let answer = match oracle::file_with_rules(&recipe, query, &Placements::new()) {
            // With a stated answer, a request may be any text.
            Err(error) if spec.expect.is_none() => {
                return Err((if query.device.is_some() { "device" } else { "targets" }, error.to_string()));
            }
            answer => answer.ok(),
        };
        Ok((Subject::Recipe(Box::new(recipe)), answer))
    } else if let Some(id) = &spec.spell {
        let answer = oracle::id_with_rules(id).map_err(|error| ("spell", error.to_string()))?;
        Ok((Subject::Id(id.form(), id.to_string()), Some(answer)))
    } else if let Some((form, text)) = spec.parse.pop_first() {
        Ok((Subject::Id(form, text), None))
    } else if let Some(name) = &spec.corpus {
        let names = CORPUS.files().filter_map(|file| file.path().to_str());
        let missing = || ("corpus", format!("the corpus has no file `{name}`{}", suggestion(name, names)));
        Ok((Subject::Corpus(CORPUS.get_file(name).ok_or_else(missing)?), None))
    } else {
        let bytes = read_file(spec.file.as_deref().unwrap_or_default()).map_err(|message| ("file", message))?;
        Ok((Subject::File(bytes), None))
    }
}

/// Refuses an expectation that would not be compared, since its case could never fail.
fn check_expectation(expect: &Expectation, subject: &Subject, query: &Query) -> Result<(), &'static str> {
    let of_file = expect.status.first().is_some() || expect.objects.is_some();
    let Expectation { valid, canonical, target, isa_version, kind, triple, .. } = expect;
    let texts = is_default(canonical) && is_default(triple);
    let of_id = !(texts && is_default(valid) && is_default(target) && is_default(isa_version) && is_default(kind));
    match subject {
        Subject::Id(..) if !is_default(query) => Err("`targets` and `device` are for files, not IDs"),
        Subject::Id(..) if of_file || !of_id => {
            Err("an ID has `valid`, `canonical`, `target`, `isa_version`, `kind` and `triple`")
        }
        Subject::Id(..) => Ok(()),
        _ if of_id || !of_file => Err("a file has `status` and `objects`"),
        _ if query.device.is_none() && expect.stated().contains(Claim::LoadVerdict) => Err("`load` needs a `device`"),
        _ => Ok(()),
    }
}
