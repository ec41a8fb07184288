//! Reading what a program printed as a reply.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::child::Output;
use super::{Fault, FaultKind, Gravity, Question, Reply, footprint, members};
use crate::outcome::{Hello, IdOutcome, Outcome, PROTOCOL, PickOutcome, RunsOutcome, SCHEMA, shortened};
use crate::spec::Feature;
use crate::store::check_schema;

/// How many characters of unreadable output a message quotes.
const EXCERPT: usize = 120;
/// Every outcome has one of these.
const TELLING_FIELDS: [&str; 4] = ["schema", "objects", "status", "valid"];
/// Under `lenient-ids`, these may stand without `valid`.
const ID_FIELDS: [&str; 3] = ["canonical", "isa_version", "triple"];

/// Whether a field's value is a word from a list.
pub(crate) fn is_word_field(key: &str) -> bool {
    ["status", "kind", "consistency", "verdict", "severity"].contains(&key) || Feature::named(key).is_some()
}

/// What a reply is about.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Subject {
    Id,
    Pair,
    /// A file that is so many bytes of work.
    File(u64),
    /// Likewise, to pick from.
    Bundle(u64),
}

impl Subject {
    pub fn weight(self) -> u64 {
        if let Subject::File(weight) | Subject::Bundle(weight) = self { weight } else { 0 }
    }
}

impl Reply {
    /// Reads what a program printed in answer to a question, as the built-in transports do.
    pub fn read(printed: &[u8], question: Question<'_>) -> Result<Reply, Fault> {
        match question {
            Question::Inspect { bytes, .. } => Reply::about(Subject::File(bytes.len() as u64), printed),
            Question::Parse { .. } => Reply::about(Subject::Id, printed),
            Question::Pick { bytes, .. } => Reply::about(Subject::Bundle(bytes.len() as u64), printed),
            Question::Runs { .. } => Reply::about(Subject::Pair, printed),
        }
    }

    fn about(subject: Subject, printed: &[u8]) -> Result<Reply, Fault> {
        checked(printed, subject).map_err(|message| match serde_json::from_slice(printed) {
            Ok(AdapterError { adapter_error }) => {
                let message = format!("the adapter says: {}", shortened(&adapter_error, 3 * EXCERPT));
                Fault { gravity: Gravity::Fatal, ..Fault::new(FaultKind::ProtocolError, message) }
            }
            Err(_) => Fault::new(FaultKind::ProtocolError, message),
        })
    }
}

/// The reply of an adapter that is broken, or whose parser has crashed. It must not pass for a refusal.
#[derive(Deserialize)]
struct AdapterError {
    adapter_error: String,
}

pub(super) fn outcome(output: &Output, subject: Subject) -> Result<Reply, Fault> {
    let stderr = output.stderr.clone();
    match Reply::about(subject, &output.stdout) {
        Ok(reply) => Ok(Reply { stderr, ..reply }),
        Err(fault) => Err(Fault { stderr, ..fault }),
    }
}

fn checked(printed: &[u8], subject: Subject) -> Result<Reply, String> {
    footprint::check(printed, subject.weight().try_into().unwrap_or(usize::MAX))?;
    let parse = || match object(printed) {
        Ok(whole) if !whole["member"].is_string() => Ok(whole),
        part => members::joined(printed).map_or(part, Ok),
    };
    let mut value = parse()?;
    // A JSON log line would pass the schema, where every field is optional, and leave the true reply behind.
    if value != json!({}) && !is_outcome(&value, subject) {
        return Err(format!("the reply is no outcome: `{}`", shortened(&value.to_string(), EXCERPT)));
    }
    if check_types(&value, subject).is_err() {
        // Parsing twice keeps one tree at a time.
        drop_words_and_nulls(&mut value);
        check_types(&std::mem::take(&mut value), subject)?;
        value = parse()?;
    }
    Ok(value.into())
}

fn is_outcome(value: &Value, subject: Subject) -> bool {
    if has_any(value, &TELLING_FIELDS) {
        return true;
    }
    match subject {
        // A log line's `target` is a string.
        Subject::Id => value.get("target").is_some_and(|target| !target.is_string()) || has_any(value, &ID_FIELDS),
        Subject::Pair => has_any(value, &["runs"]),
        Subject::Bundle(_) => has_any(value, &["sha256"]),
        Subject::File(_) => false,
    }
}

fn has_any(value: &Value, fields: &[&str]) -> bool {
    fields.iter().any(|field| value.get(field).is_some())
}

fn check_types(value: &Value, subject: Subject) -> Result<(), String> {
    match subject {
        Subject::Id => typed::<IdOutcome>(value).map(drop),
        Subject::Pair => typed::<RunsOutcome>(value).map(drop),
        Subject::Bundle(_) => typed::<PickOutcome>(value).map(drop),
        Subject::File(_) => check_schema("the reply", typed::<Outcome>(value)?.schema, SCHEMA),
    }
}

/// A word that a parser echoes from its input, or a null for what it did not find, is an answer for the judge.
fn drop_words_and_nulls(value: &mut Value) {
    match value {
        Value::Object(fields) => {
            fields.retain(|key, value| !(value.is_null() || value.is_string() && is_word_field(key)));
            fields.values_mut().for_each(drop_words_and_nulls);
        }
        Value::Array(items) => items.iter_mut().for_each(drop_words_and_nulls),
        _ => {}
    }
}

pub(super) fn hello(output: &Output) -> Result<Hello, Fault> {
    read_hello(&output.stdout).map_err(|message| output.fault(FaultKind::ProtocolError, message))
}

pub(super) fn read_hello(printed: &[u8]) -> Result<Hello, String> {
    footprint::check(printed, 0)?;
    match typed::<Hello>(&object(printed)?)? {
        hello if hello.protocol == PROTOCOL => Ok(hello),
        hello => Err(format!("it speaks protocol {}, and this release speaks {PROTOCOL}", hello.protocol)),
    }
}

fn object(stdout: &[u8]) -> Result<Value, String> {
    let text = str::from_utf8(stdout.trim_ascii()).map_err(|error| format!("the reply is not UTF-8: {error}"))?;
    match serde_json::from_str(text) {
        Ok(value @ Value::Object(_)) => Ok(value),
        _ if text.is_empty() => Err("printed nothing".to_owned()),
        Ok(_) => Err(format!("the reply is not a JSON object: `{}`", shortened(text, EXCERPT))),
        Err(error) => {
            Err(format!("the reply is not JSON ({error}; logs belong on stderr): `{}`", shortened(text, EXCERPT)))
        }
    }
}

fn typed<T: DeserializeOwned>(value: &Value) -> Result<T, String> {
    serde_path_to_error::deserialize(value).map_err(|error| {
        let place = if error.path().iter().len() == 0 { String::new() } else { format!(" at {}", error.path()) };
        // serde quotes the offending value, whatever its size.
        format!("the reply breaks the schema{place}: {}", shortened(&error.inner().to_string(), 3 * EXCERPT))
    })
}
