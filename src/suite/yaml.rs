//! A case file as JSON trees that matrices can rewrite, and the way back from a fault in a tree to its line.

use std::fmt;

use libyaml_safer::EventData;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::tree::Builder;
use super::{SuiteError, suggestion};
use crate::outcome::yaml::{Events, YamlError};
use crate::spec::Rule;

/// What editors and web pages slip into a file, and the YAML parser refuses without naming it.
const UNSEEN: [(&str, &str); 3] =
    [("\t", "tab, and indent with spaces"), ("\u{a0}", "no-break space"), ("```", "Markdown fence")];

/// What is wrong, and the keys and indexes that lead to it.
pub(super) struct Fault {
    path: Vec<String>,
    message: String,
}

impl Fault {
    pub fn at(key: &str, message: impl fmt::Display) -> Fault {
        Fault { path: vec![key.to_owned()], message: message.to_string() }
    }

    pub fn within_case(mut self, index: usize) -> Fault {
        self.path.splice(..0, ["cases".to_owned(), index.to_string()]);
        self
    }
}

/// Reads a type from the tree. A misspelt name gets the nearest right one.
pub(super) fn typed<T: DeserializeOwned>(value: &Value) -> Result<T, Fault> {
    serde_path_to_error::deserialize(value).map_err(|error| {
        let steps = error.path().iter().map(|step| step.to_string().trim_matches(['[', ']']).to_owned());
        let mut message = error.inner().to_string();
        // Serde quotes the unknown name, then the known ones.
        let mut quoted = message.split('`').skip(1).step_by(2);
        let hint = match quoted.next().filter(|_| message.starts_with("unknown ")) {
            Some(word) if message.starts_with("unknown rule") => suggestion(word, Rule::all().iter().map(|it| it.id())),
            Some(word) => suggestion(word, quoted),
            None => String::new(),
        };
        // A variant may be a key, and the path stops short of it.
        let variant = message.strip_prefix("unknown variant `").and_then(|rest| rest.split('`').next());
        let path = steps.chain(variant.map(str::to_owned)).collect();
        if !hint.is_empty() {
            message = message.split(", expected").next().unwrap_or_default().to_owned() + &hint;
        }
        Fault { path, message }
    })
}

pub(super) struct Document<'a> {
    pub name: &'a str,
    text: &'a str,
}

impl<'a> Document<'a> {
    pub fn new(name: &'a str, text: &'a str) -> Document<'a> {
        Document { name, text: text.trim_start_matches('\u{feff}') }
    }

    /// The tree, but for the cases that `take_case` gets as they are read. An error from that ends the reading.
    pub fn tree(&self, take_case: &mut dyn FnMut(Value) -> Result<(), String>) -> Result<Value, SuiteError> {
        Builder::new(self.text, take_case).document().map_err(|YamlError { line, message, .. }| {
            // A stray character can spoil the line after its own.
            let nearby = || self.text.lines().take(line).skip(line.saturating_sub(2));
            let culprit = UNSEEN.iter().find(|(mark, _)| nearby().any(|text| text.contains(mark)));
            let hint = culprit.map(|(_, name)| format!("; remove the {name}")).unwrap_or_default();
            SuiteError::at(format_args!("{}:{line}", self.name), format_args!("{message}{hint}"))
        })
    }

    pub fn error(&self, Fault { path, message }: Fault) -> SuiteError {
        let line = line_of(&path, &mut Events::new(self.text)).unwrap_or(1);
        let key = path.iter().rfind(|step| step.parse::<usize>().is_err() && !message.contains(&format!("`{step}`")));
        let context = key.filter(|key| *key != "cases").map(|key| format!("in `{key}`: ")).unwrap_or_default();
        SuiteError(format!("{}:{line}: {context}{message}", self.name))
    }
}

/// Follows a path as far as the document has it. A path that ends in a key leads to the key's own line.
fn line_of(path: &[String], events: &mut Events) -> Result<usize, YamlError> {
    let mut node = events.next()?;
    while matches!(node, EventData::StreamStart { .. } | EventData::DocumentStart { .. }) {
        node = events.next()?;
    }
    for (depth, step) in path.iter().enumerate() {
        let line = events.line();
        let found = match (&node, step.parse()) {
            (EventData::MappingStart { .. }, _) => find_key(step, events)?,
            (EventData::SequenceStart { .. }, Ok(index)) => find_item(index, events)?,
            _ => None,
        };
        let Some(found) = found else { return Ok(line) };
        let is_key = matches!(node, EventData::MappingStart { .. });
        node = if is_key && depth + 1 < path.len() { events.next()? } else { found };
    }
    Ok(events.line())
}

fn find_key(wanted: &str, events: &mut Events) -> Result<Option<EventData>, YamlError> {
    loop {
        let key = events.next()?;
        match &key {
            EventData::MappingEnd => return Ok(None),
            EventData::Scalar { value, .. } if value == wanted => return Ok(Some(key)),
            _ => skip(events.next()?, events)?,
        }
    }
}

fn find_item(index: usize, events: &mut Events) -> Result<Option<EventData>, YamlError> {
    for at in 0..=index {
        match events.next()? {
            EventData::SequenceEnd => break,
            item if at == index => return Ok(Some(item)),
            item => skip(item, events)?,
        }
    }
    Ok(None)
}

/// Passes over the node that starts with `event`.
fn skip(mut event: EventData, events: &mut Events) -> Result<(), YamlError> {
    let mut depth = 0;
    loop {
        match event {
            EventData::SequenceStart { .. } | EventData::MappingStart { .. } => depth += 1,
            EventData::SequenceEnd | EventData::MappingEnd => depth -= 1,
            _ => {}
        }
        if depth <= 0 {
            return Ok(());
        }
        event = events.next()?;
    }
}
