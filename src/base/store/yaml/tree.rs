//! From a YAML text to a JSON tree. Unlike `serde_json`'s own reading, this refuses a repeated key, follows `<<`, and
//! bounds what aliases expand to.

use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, EnumAccess, Error, MapAccess, SeqAccess, Visitor};
use serde_json::{Map, Value};

use super::{YamlError, screen};

const MERGE_KEY: &str = "<<";
/// What a node counts for beside its text.
const NODE_SIZE: usize = 16;
/// Aliases may expand a text by this many times its size, within these bounds.
const MAX_EXPANSION: usize = 50;
const EXPANSION_BOUNDS: (usize, usize) = (1 << 16, 1 << 28);

/// Takes the items of one list as they are read, and leaves it empty in the tree. Its error ends the reading.
pub(crate) struct Items<'a> {
    /// The list's key in the outermost map.
    pub key: &'a str,
    pub take: &'a mut dyn FnMut(Value) -> Result<(), String>,
}

pub(crate) fn tree(text: &str, items: Option<Items>) -> Result<Value, YamlError> {
    screen(text)?;
    let expansion = text.len().saturating_mul(MAX_EXPANSION).clamp(EXPANSION_BOUNDS.0, EXPANSION_BOUNDS.1);
    let mut reading = Reading { room: text.len().saturating_mul(NODE_SIZE).saturating_add(expansion), items };
    let mut documents = yaml_serde::Deserializer::from_str(text);
    let tree = documents.next().map(|first| Node(&mut reading, Role::Root).deserialize(first));
    let tree = tree.transpose().map_err(|error| YamlError::of(text, error))?;
    documents.try_for_each(|second| second.deserialize_any(NoDocument)).map_err(|error| YamlError::of(text, error))?;
    Ok(tree.unwrap_or_default())
}

struct Reading<'a> {
    room: usize,
    items: Option<Items<'a>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Root,
    /// The list whose items are taken.
    List,
    Item,
    Other,
}

struct Node<'r, 'a>(&'r mut Reading<'a>, Role);

impl Node<'_, '_> {
    fn charge<E: Error>(&mut self, length: usize) -> Result<(), E> {
        let left = self.0.room.checked_sub(NODE_SIZE + length);
        self.0.room = left.ok_or_else(|| E::custom("aliases expand this file past the limit"))?;
        Ok(())
    }

    /// An error must arise while the node is read, for `yaml_serde` to give it the node's place.
    fn finish<E: Error>(mut self, value: impl Into<Value>) -> Result<Value, E> {
        let value = value.into();
        self.charge(value.as_str().map_or(0, str::len))?;
        match &mut self.0.items {
            Some(items) if self.1 == Role::Item => (items.take)(value).map(|()| Value::Null).map_err(E::custom),
            _ => Ok(value),
        }
    }
}

impl<'de> DeserializeSeed<'de> for Node<'_, '_> {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Value, D::Error> {
        deserializer.deserialize_any(self)
    }
}

macro_rules! scalars {
    ($($method:ident: $type:ty),*) => {
        $(fn $method<E: Error>(self, value: $type) -> Result<Value, E> {
            self.finish(value)
        })*
    };
}

impl<'de> Visitor<'de> for Node<'_, '_> {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a value")
    }

    scalars!(visit_bool: bool, visit_i64: i64, visit_u64: u64, visit_str: &str);

    // A number that JSON cannot hold is text.
    fn visit_f64<E: Error>(self, value: f64) -> Result<Value, E> {
        if value.is_finite() { self.finish(value) } else { self.finish(yaml_serde::Number::from(value).to_string()) }
    }

    fn visit_i128<E: Error>(self, value: i128) -> Result<Value, E> {
        self.finish(value.to_string())
    }

    fn visit_u128<E: Error>(self, value: u128) -> Result<Value, E> {
        self.finish(value.to_string())
    }

    fn visit_unit<E: Error>(self) -> Result<Value, E> {
        self.finish(())
    }

    fn visit_none<E: Error>(self) -> Result<Value, E> {
        self.finish(())
    }

    fn visit_enum<A: EnumAccess<'de>>(self, _: A) -> Result<Value, A::Error> {
        Err(Error::custom("expected a value without a `!` tag"))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Value, A::Error> {
        let role = if self.1 == Role::List { Role::Item } else { Role::Other };
        let mut list = Vec::new();
        while let Some(item) = items.next_element_seed(Node(self.0, role))? {
            list.extend((role == Role::Other).then_some(item));
        }
        self.finish(list)
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut entries: A) -> Result<Value, A::Error> {
        let mut map = Map::new();
        while let Some(key) = entries.next_key_seed(KeyUnless(&|key| map.contains_key(key)))? {
            self.charge(key.len())?;
            let is_list = self.1 == Role::Root && self.0.items.as_ref().is_some_and(|items| items.key == key);
            let value = entries.next_value_seed(Node(self.0, if is_list { Role::List } else { Role::Other }))?;
            map.insert(key, value);
        }
        match map.remove(MERGE_KEY) {
            Some(Value::Object(merged)) => self.finish(Map::from_iter(merged.into_iter().chain(map))),
            Some(_) => Err(Error::custom("`<<` merges one map")),
            None => self.finish(map),
        }
    }
}

/// Reads a key as text, whatever it looks like, and fails at one that is refused.
pub(super) struct KeyUnless<'f>(pub &'f dyn Fn(&str) -> bool);

impl<'de> DeserializeSeed<'de> for KeyUnless<'_> {
    type Value = String;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<String, D::Error> {
        deserializer.deserialize_str(self)
    }
}

impl Visitor<'_> for KeyUnless<'_> {
    type Value = String;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a key")
    }

    fn visit_str<E: Error>(self, key: &str) -> Result<String, E> {
        if self.0(key) { Err(E::custom(format!("the key `{key}` appears twice"))) } else { Ok(key.to_owned()) }
    }
}

/// Fails at whatever it is given.
struct NoDocument;

impl Visitor<'_> for NoDocument {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("one YAML document in the file, and no second")
    }
}
