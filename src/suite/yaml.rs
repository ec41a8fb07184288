//! A case file as a JSON tree that matrices can rewrite, and the way back from a fault in the tree to its line.

use std::cell::Cell;
use std::fmt;

use serde::de::{self, DeserializeOwned, DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::{Map, Value};

use super::{SuiteError, suggestion};
use crate::spec::Rule;

/// Aliases may expand a file to this many times its size, counting each node as a byte.
const MAX_EXPANSION: usize = 50;
const MAX_BRACKETS: i64 = 512;
/// What editors and web pages slip into a file, and the YAML parser refuses without naming it.
const UNSEEN: [(&str, &str); 3] =
    [("\t", "tab, and indent with spaces"), ("\u{a0}", "no-break space"), ("```", "Markdown fence")];
const MERGE_KEY: &str = "<<";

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
pub(super) fn typed<T: DeserializeOwned>(value: Value) -> Result<T, Fault> {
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
    name: &'a str,
    text: &'a str,
}

impl<'a> Document<'a> {
    pub fn new(name: &'a str, text: &'a str) -> Document<'a> {
        Document { name, text: text.trim_start_matches('\u{feff}') }
    }

    pub fn tree(&self) -> Result<Value, SuiteError> {
        // The YAML scanner takes quadratic time on open brackets, before its own depth limit applies.
        let mut depth = 0;
        for (index, line) in self.text.lines().enumerate() {
            for byte in line.bytes() {
                depth = (depth + i64::from(b"[{".contains(&byte)) - i64::from(b"]}".contains(&byte))).max(0);
                if depth > MAX_BRACKETS {
                    let place = format!("{}:{}", self.name, index + 1);
                    return Err(SuiteError::at(place, format_args!("brackets nest more than {MAX_BRACKETS} deep")));
                }
            }
        }
        let budget = Cell::new(self.text.len().saturating_mul(MAX_EXPANSION).clamp(1 << 16, 1 << 26));
        Tree(&budget).deserialize(yaml_serde::Deserializer::from_str(self.text)).map_err(|error| {
            let line = error.location().map_or(1, |at| at.line());
            // A stray character can spoil the line after its own.
            let nearby = || self.text.lines().take(line).skip(line.saturating_sub(2));
            let culprit = UNSEEN.iter().find(|(mark, _)| nearby().any(|text| text.contains(mark)));
            let hint = culprit.map(|(_, name)| format!("; remove the {name}")).unwrap_or_default();
            SuiteError::at(format_args!("{}:{line}", self.name), format_args!("{error}{hint}"))
        })
    }

    pub fn error(&self, Fault { path, message }: Fault) -> SuiteError {
        let found = Locate(&path).deserialize(yaml_serde::Deserializer::from_str(self.text)).err();
        let line = found.and_then(|error| error.location()).map_or(1, |at| at.line());
        let key = path.iter().rfind(|step| step.parse::<usize>().is_err() && !message.contains(&format!("`{step}`")));
        let context = key.filter(|key| *key != "cases").map(|key| format!("in `{key}`: ")).unwrap_or_default();
        SuiteError(format!("{}:{line}: {context}{message}", self.name))
    }
}

/// Builds the tree within a budget, refusing a repeated key, which `Value` would drop.
#[derive(Clone, Copy)]
struct Tree<'a>(&'a Cell<usize>);

impl Tree<'_> {
    fn spend<E: de::Error>(self, cost: usize) -> Result<(), E> {
        self.0.set(self.0.get().checked_sub(cost).ok_or_else(|| E::custom("aliases expand this file past the limit"))?);
        Ok(())
    }
}

impl<'de> DeserializeSeed<'de> for Tree<'_> {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Value, D::Error> {
        self.spend(16)?;
        deserializer.deserialize_any(self)
    }
}

macro_rules! scalars {
    ($($method:ident $type:ty),*) => {$(
        fn $method<E>(self, value: $type) -> Result<Value, E> {
            Ok(value.into())
        }
    )*};
}

impl<'de> Visitor<'de> for Tree<'_> {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a value without a `!` tag")
    }

    scalars!(visit_bool bool, visit_i64 i64, visit_u64 u64, visit_f64 f64);

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_none<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Value, E> {
        self.spend(text.len()).map(|()| text.into())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Value, A::Error> {
        std::iter::from_fn(|| items.next_element_seed(self).transpose()).collect()
    }

    fn visit_map<A: MapAccess<'de>>(self, mut pairs: A) -> Result<Value, A::Error> {
        let mut map = Map::new();
        while let Some(key) = pairs.next_key_seed(MapKey(|key: &str| {
            map.contains_key(key).then(|| format!("the key `{key}` appears twice"))
        }))? {
            self.spend(key.len())?;
            map.insert(key, pairs.next_value_seed(self)?);
        }
        match map.remove(MERGE_KEY) {
            Some(Value::Object(merged)) => Ok(Value::Object(merged.into_iter().chain(map).collect())),
            Some(_) => Err(de::Error::custom("`<<` merges one map")),
            None => Ok(Value::Object(map)),
        }
    }
}

/// Reads a key, and fails on the key's own line if the function objects to it.
struct MapKey<F>(F);

impl<'de, F: FnOnce(&str) -> Option<String>> DeserializeSeed<'de> for MapKey<F> {
    type Value = String;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<String, D::Error> {
        deserializer.deserialize_str(self)
    }
}

impl<F: FnOnce(&str) -> Option<String>> Visitor<'_> for MapKey<F> {
    type Value = String;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a key")
    }

    fn visit_str<E: de::Error>(self, key: &str) -> Result<String, E> {
        (self.0)(key).map_or_else(|| Ok(key.to_owned()), |objection| Err(E::custom(objection)))
    }
}

/// Follows a path as far as the document has it, and fails there: only errors carry a line.
struct Locate<'a>(&'a [String]);

impl<'de> DeserializeSeed<'de> for Locate<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Locate<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the end of the path")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        if let Some((Ok(index), rest)) = self.0.split_first().map(|(step, rest)| (step.parse::<usize>(), rest)) {
            (0..index).try_for_each(|_| items.next_element::<IgnoredAny>().map(drop))?;
            items.next_element_seed(Locate(rest))?;
        }
        Err(de::Error::custom(""))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut pairs: A) -> Result<(), A::Error> {
        if let Some((step, rest)) = self.0.split_first() {
            let is_end = |key: &str| (key == step && rest.is_empty()).then(String::new);
            while let Some(key) = pairs.next_key_seed(MapKey(is_end))? {
                if key == *step {
                    return pairs.next_value_seed(Locate(rest));
                }
                pairs.next_value::<IgnoredAny>()?;
            }
        }
        Err(de::Error::custom(""))
    }
}
