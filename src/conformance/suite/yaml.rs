//! The text of a case file, and the way back from a mistake in its tree to its line.

use libyaml_safer::EventData;
use serde_json::Value;

use super::SuiteError;
use super::keyed_error::{KeyedError, Step};
use super::tree::{CASES_KEY, TreeBuilder};
use crate::outcome::yaml::{Events, YamlError};

/// What editors and web pages slip into a file, and the YAML parser refuses without naming it.
const STRAY_MARKS: [(&str, &str); 3] =
    [("\t", "tab, and indent with spaces"), ("\u{a0}", "no-break space"), ("```", "Markdown fence")];

/// The text of a case file, and its name in errors.
pub(super) struct CaseDocument<'a> {
    pub name: &'a str,
    text: &'a str,
}

impl<'a> CaseDocument<'a> {
    pub fn new(name: &'a str, text: &'a str) -> CaseDocument<'a> {
        CaseDocument { name, text: text.trim_start_matches('\u{feff}') }
    }

    /// The tree, but for the cases that `take_case` gets as they are read. An error from that ends the reading.
    pub fn tree(&self, take_case: &mut dyn FnMut(Value) -> Result<(), String>) -> Result<Value, SuiteError> {
        TreeBuilder::new(self.text, take_case).document().map_err(|error| self.syntax_error(error))
    }

    fn syntax_error(&self, YamlError { line, mut message, .. }: YamlError) -> SuiteError {
        // A stray character can spoil the line after its own.
        let nearby: Vec<_> = self.text.lines().take(line).skip(line.saturating_sub(2)).collect();
        if let Some((_, name)) = STRAY_MARKS.iter().find(|(mark, _)| nearby.iter().any(|text| text.contains(mark))) {
            message += &format!("; remove the {name}");
        }
        SuiteError(format!("{}:{line}: {message}", self.name))
    }

    pub fn error(&self, KeyedError { path, message }: KeyedError) -> SuiteError {
        let line = line_of(&path, &mut Events::new(self.text)).unwrap_or(1);
        match context_key(&path, &message) {
            Some(key) => SuiteError(format!("{}:{line}: in `{key}`: {message}", self.name)),
            None => SuiteError(format!("{}:{line}: {message}", self.name)),
        }
    }
}

/// The innermost key that tells more than the message does.
fn context_key<'a>(path: &'a [Step], message: &str) -> Option<&'a str> {
    for step in path.iter().rev() {
        match step {
            Step::Key(key) if key == CASES_KEY => return None,
            Step::Key(key) if !message.contains(&format!("`{key}`")) => return Some(key),
            _ => {}
        }
    }
    None
}

/// Follows a path as far as the document has it. A path that ends in a key leads to the key's own line.
fn line_of(path: &[Step], events: &mut Events) -> Result<usize, YamlError> {
    let mut node = root(events)?;
    for (depth, step) in path.iter().enumerate() {
        let line = events.line();
        let found = match (&node, step) {
            (EventData::MappingStart { .. }, Step::Key(key)) => find_key(key, events)?,
            (EventData::SequenceStart { .. }, Step::Index(index)) => find_item(*index, events)?,
            _ => None,
        };
        let Some(found) = found else { return Ok(line) };
        let leads_to_value = matches!(step, Step::Key(_)) && depth + 1 < path.len();
        node = if leads_to_value { events.next()? } else { found };
    }
    Ok(events.line())
}

/// The keys of a text that is a map, unless `unwanted` is among them. It reads no further than that key.
pub(super) fn keys_unless(text: &str, unwanted: &str) -> Option<Vec<String>> {
    let (mut events, mut keys) = (Events::new(text), Vec::new());
    let EventData::MappingStart { .. } = root(&mut events).ok()? else { return None };
    loop {
        match events.next().ok()? {
            EventData::MappingEnd => return Some(keys),
            EventData::Scalar { value, .. } if value != unwanted => keys.push(value),
            _ => return None,
        }
        skip(events.next().ok()?, &mut events).ok()?;
    }
}

/// The event with which the first document's content starts.
fn root(events: &mut Events) -> Result<EventData, YamlError> {
    loop {
        match events.next()? {
            EventData::StreamStart { .. } | EventData::DocumentStart { .. } => {}
            event => return Ok(event),
        }
    }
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
