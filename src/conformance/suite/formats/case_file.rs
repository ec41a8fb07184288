//! The format of a case file.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::document::{CASES_KEY, CaseDocument};
use super::keyed_error::{KeyedError, from_tree};
use crate::oracle::Expectation;
use crate::outcome::{Claims, Form, SCHEMA};
use crate::recipe::{IdRecipe, Recipe, TargetId, is_default, record};
use crate::spec::Rule;
use crate::store::check_schema;
use crate::store::yaml;
use crate::suite::SuiteError;
use crate::suite::patch::Patch;

const MAX_ID_LENGTH: usize = 200;

/// A file of conformance cases.
#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[cfg_attr(test, schemars(rename = "CaseFile"))]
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
    /// One case, or with `for` a matrix of them. It has one of `fixture`, `file`, `corpus`, `parse`, `spell` and
    /// `runs`.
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
        /// Fields or bytes of the file to overwrite, after any cut.
        pub patch: Vec<Patch>,
        /// The text of an ID to parse, under its form.
        pub parse: BTreeMap<Form, String>,
        /// The parts of an ID to parse, under its form.
        pub spell: Option<IdRecipe>,
        /// A target, of which to ask whether it runs on `device`.
        pub runs: Option<TargetId>,
        /// Targets to select.
        pub targets: Vec<TargetId>,
        /// A device to load on.
        pub device: Option<TargetId>,
        /// Whether to ask which payload of the file's one bundle `device` should load.
        pub pick: bool,
        /// The right answer. With `fixture`, `spell` or `runs` it may be left to the oracle.
        pub expect: Option<Expectation>,
        /// Whether the file has no wrong answer, and need only be read without a crash or a hang.
        pub any_answer: bool,
    }
}

impl CaseFile<CaseSpec> {
    /// A case file with one case.
    pub(crate) fn text_of(case: &CaseSpec) -> Result<String, String> {
        // By way of JSON, which writes an enum as a map, as the loader reads it, and not as a YAML tag.
        let Value::Object(fields) = serde_json::to_value(case).map_err(|error| error.to_string())? else {
            return Err("a case is a map".into());
        };
        yaml_of(fields).map_err(|error| error.to_string())
    }
}

/// JSON sorts the keys of a map, and a reader looks for the name of a case first.
fn yaml_of(mut fields: serde_json::Map<String, Value>) -> yaml_serde::Result<String> {
    let heading: Vec<_> = ["id", "about", "rules"].into_iter().filter_map(|key| fields.remove_entry(key)).collect();
    let mut case = yaml_serde::Mapping::new();
    for (key, value) in heading.into_iter().chain(fields) {
        case.insert(key.into(), yaml_serde::to_value(value)?);
    }
    yaml_serde::to_string(&CaseFile { schema: SCHEMA, anchors: Value::Null, cases: vec![case] })
}

/// Gives `take` each case of a file, before expansion.
pub(crate) fn read(
    document: &CaseDocument,
    take: &mut dyn FnMut(Value) -> Result<(), String>,
) -> Result<(), SuiteError> {
    let tree = document.tree(take)?;
    check_version(&tree).map_err(|message| document.error(KeyedError::at("schema", message)))?;
    // The cases are still in the tree if `<<` has brought their list.
    let CaseFile { cases, .. } = from_tree(&tree).map_err(|error| document.error(error))?;
    cases.into_iter().try_for_each(take).map_err(|message| document.error(KeyedError::at("cases", message)))
}

/// Whether a YAML text is a baseline of cases or of gaps, which people keep beside their cases.
pub(crate) fn is_baseline(text: &str) -> bool {
    if text.lines().any(|line| line.starts_with("cases:")) {
        return false;
    }
    let Ok(Value::Object(file)) = yaml::tree(text, None) else { return false };
    let has = |key| file.contains_key(key);
    // The baseline of `init` has nothing but its version.
    !has(CASES_KEY) && (file.keys().eq(["schema"]) || ["failures", "passed", "record", "gaps"].into_iter().any(has))
}

fn check_version(tree: &Value) -> Result<(), String> {
    if !tree.is_object() {
        return Err("a case file is a map with `schema: 1` and `cases`".into());
    }
    let Some(version) = tree.get("schema") else {
        return Err(format!("the format version is missing; start the file with `schema: {SCHEMA}`"));
    };
    // Any other value is refused for its type.
    let Some(number) = version.as_u64() else { return Ok(()) };
    check_schema("it", number, SCHEMA).map_err(|error| format!("{error}; upgrade gfxconform"))
}

/// An ID becomes a path in an export, so it must be safe as one.
pub(crate) fn check_id(id: &str) -> Result<(), String> {
    if id.is_empty() {
        return Err("a case needs an `id`".into());
    } else if !is_case_id(id) {
        return Err(format!(
            "`{id}` is no case ID: it has at most {MAX_ID_LENGTH} letters, digits and `._+-`, in parts joined by `/` that start with neither `.` nor `-`"
        ));
    }
    Ok(())
}

pub(crate) fn is_case_id(text: &str) -> bool {
    text.len() <= MAX_ID_LENGTH && text.split('/').all(is_id_part)
}

fn is_id_part(part: &str) -> bool {
    !part.is_empty()
        && !part.starts_with(['.', '-'])
        && part.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"._+-".contains(&byte))
}
