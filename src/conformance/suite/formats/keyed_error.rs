//! A mistake in the tree of a case file, with the keys that lead to it, and how reading a type from a tree finds one.

use std::fmt;

use serde::de::{self, DeserializeOwned, Expected, Unexpected};
use serde_json::Value;
use serde_path_to_error::Segment;

use crate::recipe::JsonTree;
use crate::store::yaml::Step;
use crate::suite::suggestion;

/// What is wrong, and where in the tree.
pub(crate) struct KeyedError {
    pub path: Vec<Step>,
    pub message: String,
}

impl KeyedError {
    pub fn at(key: &str, message: impl fmt::Display) -> KeyedError {
        KeyedError { path: vec![Step::Key(key.to_owned())], message: message.to_string() }
    }

    /// The same error, seen from the map that has a list under `key` with this value at `index`.
    pub fn within(mut self, key: &str, index: usize) -> KeyedError {
        self.path.splice(..0, [Step::Key(key.to_owned()), Step::Index(index)]);
        self
    }
}

/// Reads a type from a tree. A misspelt name gets the nearest right one.
pub(crate) fn from_tree<T: DeserializeOwned>(tree: &Value) -> Result<T, KeyedError> {
    let error = match serde_path_to_error::deserialize(JsonTree::<TypeError>::new(tree)) {
        Ok(value) => return Ok(value),
        Err(error) => error,
    };
    let mut path = Vec::new();
    for segment in error.path() {
        path.push(match segment {
            Segment::Seq { index } => Step::Index(*index),
            key => Step::Key(key.to_string()),
        });
    }
    if let TypeError::UnknownVariant { name, .. } = error.inner() {
        // A variant may be a key, and the path stops short of it.
        path.push(Step::Key(name.clone()));
    }
    Err(KeyedError { path, message: error.inner().to_string() })
}

/// Why a tree is not of a type.
#[derive(Debug)]
enum TypeError {
    UnknownField { name: String, known: &'static [&'static str] },
    UnknownVariant { name: String, known: &'static [&'static str] },
    Other(String),
}

impl de::Error for TypeError {
    fn custom<T: fmt::Display>(message: T) -> TypeError {
        TypeError::Other(message.to_string())
    }

    fn unknown_field(name: &str, known: &'static [&'static str]) -> TypeError {
        TypeError::UnknownField { name: name.to_owned(), known }
    }

    fn unknown_variant(name: &str, known: &'static [&'static str]) -> TypeError {
        TypeError::UnknownVariant { name: name.to_owned(), known }
    }

    /// In JSON's words: "null" in place of "unit value".
    fn invalid_type(found: Unexpected, expected: &dyn Expected) -> TypeError {
        TypeError::custom(serde_json::Error::invalid_type(found, expected))
    }
}

impl fmt::Display for TypeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (noun, name, known) = match self {
            TypeError::UnknownField { name, known } => ("field", name, known),
            TypeError::UnknownVariant { name, known } => ("variant", name, known),
            TypeError::Other(message) => return f.write_str(message),
        };
        let hint = suggestion(name, known.iter().copied());
        match known {
            _ if !hint.is_empty() => write!(f, "unknown {noun} `{name}`{hint}"),
            [only] => write!(f, "unknown {noun} `{name}`, expected `{only}`"),
            [first, second] => write!(f, "unknown {noun} `{name}`, expected `{first}` or `{second}`"),
            _ => write!(f, "unknown {noun} `{name}`, expected one of `{}`", known.join("`, `")),
        }
    }
}

impl std::error::Error for TypeError {}
