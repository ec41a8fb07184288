//! From the events of a case file to JSON trees, one case at a time.

use std::collections::HashMap;

use libyaml_safer::{EventData, ScalarStyle};
use serde_json::{Map, Number, Value};

use crate::outcome::yaml::{Events, HIDDEN_TAG, YamlError};

pub(super) const CASES_KEY: &str = "cases";
const MERGE_KEY: &str = "<<";
const STANDARD_TAG: &str = "tag:yaml.org,2002:";
const NO_TAGS: &str = "expected a value without a `!` tag";
/// The most that one case, or the rest of the file, may come to.
const MAX_SIZE: usize = 64 << 20;

pub(super) struct TreeBuilder<'a> {
    events: Events<'a>,
    /// As JSON text, which takes a twentieth of a tree's memory.
    anchors: HashMap<String, String>,
    take_case: &'a mut dyn FnMut(Value) -> Result<(), String>,
    /// The size of the cases that have been taken.
    taken: usize,
}

impl<'a> TreeBuilder<'a> {
    pub fn new(text: &'a str, take_case: &'a mut dyn FnMut(Value) -> Result<(), String>) -> TreeBuilder<'a> {
        TreeBuilder { events: Events::new(text), anchors: HashMap::new(), take_case, taken: 0 }
    }

    pub fn document(mut self) -> Result<Value, YamlError> {
        let mut tree = None;
        loop {
            match self.events.next()? {
                EventData::StreamEnd => return Ok(tree.unwrap_or_default()),
                EventData::DocumentStart { .. } if tree.is_some() => {
                    return Err(self.events.error("a case file is one YAML document, and a second starts here"));
                }
                EventData::StreamStart { .. } | EventData::DocumentStart { .. } | EventData::DocumentEnd { .. } => {}
                EventData::MappingStart { .. } => tree = Some(self.map(true)?),
                start => tree = Some(self.node(start)?),
            }
        }
    }

    fn node(&mut self, start: EventData) -> Result<Value, YamlError> {
        if self.events.size() - self.taken > MAX_SIZE {
            return Err(self
                .events
                .error(format!("this value is past the limit of {} MiB for one case", MAX_SIZE >> 20)));
        }
        let (anchor, value) = match start {
            EventData::Alias { anchor } => return self.alias(&anchor),
            EventData::Scalar { tag: Some(tag), .. }
            | EventData::SequenceStart { tag: Some(tag), .. }
            | EventData::MappingStart { tag: Some(tag), .. }
                if tag.starts_with('!') && tag != "!" =>
            {
                return Err(self.events.error(NO_TAGS));
            }
            EventData::Scalar { anchor, tag, value, style, .. } => {
                let is_text = match tag.as_ref().and_then(|tag| tag.strip_prefix(STANDARD_TAG)) {
                    Some(kind) => !["bool", "int", "float", "null"].contains(&kind),
                    None => style != ScalarStyle::Plain,
                };
                let text = self.text(value, style)?;
                (anchor, if is_text { text.into() } else { plain(text) })
            }
            EventData::SequenceStart { anchor, .. } => (anchor, self.list()?),
            EventData::MappingStart { anchor, .. } => (anchor, self.map(false)?),
            _ => return Err(self.events.error("expected a value")),
        };
        if let Some(name) = anchor {
            self.anchors.insert(name, value.to_string());
        }
        Ok(value)
    }

    fn alias(&self, name: &str) -> Result<Value, YamlError> {
        let json =
            self.anchors.get(name).ok_or_else(|| self.events.error(format!("no anchor `&{name}` is above it")))?;
        serde_json::from_str(json).map_err(|_| self.events.error("aliases nest lists and maps past the limit"))
    }

    /// Undoes what [`Events`] did to keep a `!` from the parser.
    fn text(&self, scalar: String, style: ScalarStyle) -> Result<String, YamlError> {
        match scalar.find(HIDDEN_TAG) {
            None => Ok(scalar),
            Some(0) if style == ScalarStyle::Plain => Err(self.events.error(NO_TAGS)),
            Some(_) => Ok(scalar.replace(HIDDEN_TAG, "!")),
        }
    }

    fn list(&mut self) -> Result<Value, YamlError> {
        let mut items = Vec::new();
        loop {
            match self.events.next()? {
                EventData::SequenceEnd => return Ok(items.into()),
                start => items.push(self.node(start)?),
            }
        }
    }

    /// Refuses a repeated key, which `Value` would drop.
    fn map(&mut self, is_root: bool) -> Result<Value, YamlError> {
        let mut map = Map::new();
        while let Some(key) = self.key()? {
            if map.contains_key(&key) {
                return Err(self.events.error(format!("the key `{key}` appears twice")));
            }
            let value = match self.events.next()? {
                EventData::SequenceStart { anchor: None, tag: None, .. } if is_root && key == CASES_KEY => {
                    self.cases()?
                }
                start => self.node(start)?,
            };
            if key == MERGE_KEY && !value.is_object() {
                return Err(self.events.error("`<<` merges one map"));
            }
            map.insert(key, value);
        }
        Ok(Value::Object(match map.remove(MERGE_KEY) {
            Some(Value::Object(merged)) => merged.into_iter().chain(map).collect(),
            _ => map,
        }))
    }

    /// The next key of a map, which is text whatever it looks like.
    fn key(&mut self) -> Result<Option<String>, YamlError> {
        match self.events.next()? {
            EventData::MappingEnd => Ok(None),
            EventData::Scalar { anchor, value, style, .. } => {
                let key = self.text(value, style)?;
                if let Some(name) = anchor {
                    self.anchors.insert(name, plain(key.clone()).to_string());
                }
                Ok(Some(key))
            }
            start => match self.node(start)? {
                Value::String(key) => Ok(Some(key)),
                Value::Array(_) | Value::Object(_) => Err(self.events.error("expected a key, not a list or a map")),
                other => Ok(Some(other.to_string())),
            },
        }
    }

    /// Hands over each item of the list, and leaves an empty one.
    fn cases(&mut self) -> Result<Value, YamlError> {
        loop {
            let before = self.events.size();
            let case = match self.events.next()? {
                EventData::SequenceEnd => return Ok(Value::Array(Vec::new())),
                start => self.node(start)?,
            };
            (self.take_case)(case).map_err(|message| self.events.error(message))?;
            self.taken += self.events.size() - before;
        }
    }
}

/// What a scalar without quotes stands for.
fn plain(text: String) -> Value {
    match text.as_bytes() {
        b"" | b"~" | b"null" | b"Null" | b"NULL" => Value::Null,
        b"true" | b"True" | b"TRUE" => true.into(),
        b"false" | b"False" | b"FALSE" => false.into(),
        [b'0'..=b'9' | b'+' | b'-' | b'.', ..] if let Some(number) = number(&text) => number.into(),
        _ => text.into(),
    }
}

fn number(text: &str) -> Option<Number> {
    if !text.bytes().all(|byte| byte.is_ascii_hexdigit() || b"+-.xo".contains(&byte)) {
        return None;
    }
    // YAML has more spellings than JSON, and its parser takes far longer to start.
    match text.parse::<Number>() {
        Ok(number) if number.is_u64() => Some(number),
        _ => yaml_serde::from_str(text).ok(),
    }
}
