//! The events of a YAML text, one at a time and within limits. `yaml_serde` keeps all of a text's events, which take
//! thirty times its size, and applies its own limits only after that.

use std::borrow::Cow;
use std::collections::HashMap;
use std::io::{BufReader, Chain, Cursor, Read};

use libyaml_safer::{EventData, Parser};

/// As in `yaml_serde`. The scanner takes quadratic time on open brackets.
const MAX_DEPTH: usize = 128;
/// What a node counts for beside its text.
const NODE_SIZE: usize = 16;
/// Aliases may expand a text by this many times its size, within these bounds.
const MAX_EXPANSION: usize = 50;
const EXPANSION_BOUNDS: (usize, usize) = (1 << 16, 1 << 28);
/// libyaml-safer 0.3 panics on a tag that a comma ends. This private-use character stands in for the `!` of a word that
/// may be one.
pub(crate) const HIDDEN_TAG: char = '\u{10fffd}';

/// A pattern such as `*.so` is far more common than an alias.
const ALIAS_HINT: &str =
    "YAML takes a value that starts with `*` for an alias, so put a pattern in quotes, as in '*.so'";

/// What is wrong, and on which line.
#[derive(Debug, thiserror::Error)]
#[error("line {line}: {message}")]
pub(crate) struct YamlError {
    pub line: usize,
    pub message: String,
    /// Whether `yaml_serde` would miss it, or word it badly.
    is_ours: bool,
}

type Input<'t> = BufReader<Chain<Cursor<Cow<'t, [u8]>>, &'static [u8]>>;

pub(crate) struct Events<'t> {
    text: &'t str,
    parser: Parser<Input<'t>>,
    /// That of the last event, from 1.
    line: usize,
    /// For each open list or map, its anchor and the size in front of it.
    open: Vec<(Option<String>, usize)>,
    anchored_sizes: HashMap<String, usize>,
    size: usize,
    expansion_left: usize,
}

impl<'t> Events<'t> {
    pub fn new(text: &'t str) -> Events<'t> {
        let mut parser = Parser::new();
        // It also panics on a block of text that has no last line break.
        let ending: &[u8] = if text.ends_with('\n') { b"" } else { b"\n" };
        parser.set_input(BufReader::new(Cursor::new(hide_tags(text)).chain(ending)));
        let expansion_left = text.len().saturating_mul(MAX_EXPANSION).clamp(EXPANSION_BOUNDS.0, EXPANSION_BOUNDS.1);
        Events { text, parser, line: 1, open: Vec::new(), anchored_sizes: HashMap::new(), size: 0, expansion_left }
    }

    /// The next event. Nothing may be asked after an error, or after the end of the stream.
    pub fn next(&mut self) -> Result<EventData, YamlError> {
        let event = self.parser.parse().map_err(|error| self.syntax_error(&error))?;
        self.line = event.start_mark.line as usize + 1;
        match &event.data {
            EventData::Scalar { anchor, value, .. } => {
                self.size += NODE_SIZE + value.len();
                if let Some(name) = anchor {
                    self.anchored_sizes.insert(name.clone(), NODE_SIZE + value.len());
                }
            }
            EventData::SequenceStart { anchor, .. } | EventData::MappingStart { anchor, .. } => {
                if self.open.len() == MAX_DEPTH {
                    return Err(self.own_error(format!("lists and maps nest more than {MAX_DEPTH} deep")));
                }
                self.open.push((anchor.clone(), self.size));
                self.size += NODE_SIZE;
            }
            EventData::SequenceEnd | EventData::MappingEnd => {
                if let Some((Some(name), before)) = self.open.pop() {
                    self.anchored_sizes.insert(name, self.size - before);
                }
            }
            EventData::Alias { anchor } => {
                let Some(&size) = self.anchored_sizes.get(anchor) else {
                    return Err(self.own_error(format!("no anchor `&{anchor}` is above it; {ALIAS_HINT}")));
                };
                let left = self.expansion_left.checked_sub(size);
                self.expansion_left = left.ok_or_else(|| self.own_error("aliases expand this file past the limit"))?;
                self.size += size;
            }
            _ => {}
        }
        Ok(event.data)
    }

    /// About how many bytes the nodes so far stand for, with each alias as what it names.
    #[cfg(feature = "runner")]
    pub fn size(&self) -> usize {
        self.size
    }

    #[cfg(feature = "runner")]
    pub fn line(&self) -> usize {
        self.line
    }

    /// An error on the line of the last event.
    pub fn error(&self, message: impl Into<String>) -> YamlError {
        YamlError { line: self.line, message: message.into(), is_ours: false }
    }

    fn own_error(&self, message: impl Into<String>) -> YamlError {
        YamlError { is_ours: true, ..self.error(message) }
    }

    fn syntax_error(&self, error: &libyaml_safer::Error) -> YamlError {
        let mut message = error.problem().to_owned();
        let line = match error.problem_mark() {
            Some(mark) => {
                message += &format!(" at column {}", mark.column + 1);
                mark.line as usize
            }
            // The parser gives no place for a character that YAML forbids.
            None => {
                self.text.lines().position(|line| line.contains(|c: char| c.is_control() && c != '\t')).unwrap_or(0)
            }
        };
        if let Some((context, mark)) = error.context().zip(error.context_mark()) {
            if context.ends_with("an alias") {
                let message = format!("at column {}, {ALIAS_HINT}", mark.column + 1);
                return YamlError { line: mark.line as usize + 1, message, is_ours: true };
            }
            message += &format!(", {context} at {mark}");
        }
        YamlError { line: line + 1, message, is_ours: false }
    }
}

fn hide_tags(text: &str) -> Cow<'_, [u8]> {
    if !text.contains('!') {
        return text.as_bytes().into();
    }
    let mut hidden = String::with_capacity(text.len());
    for word in text.split_inclusive(char::is_whitespace) {
        let (before_comma, rest) = word.split_at(word.rfind(',').unwrap_or(0));
        hidden.extend(before_comma.chars().map(|c| if c == '!' { HIDDEN_TAG } else { c }));
        hidden += rest;
    }
    hidden.into_bytes().into()
}

/// Refuses a text that would swamp `yaml_serde`, or that has a stray `*`. Any other fault is left for that to word.
pub(crate) fn check_limits(text: &str) -> Result<(), YamlError> {
    let mut events = Events::new(text);
    loop {
        match events.next() {
            Err(error) if error.is_ours => return Err(error),
            Ok(EventData::StreamEnd) | Err(_) => return Ok(()),
            Ok(_) => {}
        }
    }
}
