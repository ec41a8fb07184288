//! The right values of one field.

use serde::de::{self, DeserializeOwned};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;

use crate::recipe::JsonTree;

/// The right values of one field: none stated, one, or a list of which any will do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Accept<T> {
    first: Option<T>,
    others: Vec<T>,
}

impl<T> Accept<T> {
    /// The first right value, if one is stated.
    pub fn first(&self) -> Option<&T> {
        self.first.as_ref()
    }

    /// Every right value.
    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.first.iter().chain(&self.others)
    }

    /// Whether any value is stated.
    #[cfg(feature = "runner")]
    pub(crate) fn is_stated(&self) -> bool {
        self.first.is_some()
    }

    /// Whether more than one value is right.
    pub(crate) fn has_several(&self) -> bool {
        !self.others.is_empty()
    }
}

impl<T: PartialEq> Accept<T> {
    /// Whether this value is right. Any is, if none is stated.
    pub fn allows(&self, value: &T) -> bool {
        self.first.is_none() || self.iter().any(|right| right == value)
    }

    /// These values, each once.
    pub(crate) fn any_of(values: impl IntoIterator<Item = T>) -> Accept<T> {
        let mut values = values.into_iter();
        let first = Accept { first: values.next(), others: Vec::new() };
        values.fold(first, Accept::or)
    }

    /// Also accepts `other`. Where no value is stated, it stays so.
    pub(crate) fn allow(&mut self, other: T) {
        if !self.allows(&other) {
            self.others.push(other);
        }
    }

    /// As [`Accept::allow`], for a chain.
    pub(crate) fn or(mut self, other: T) -> Accept<T> {
        self.allow(other);
        self
    }
}

/// The value of a key that a recipe may have left out. No document says what a reader gives for one that is absent, so
/// it may be null or empty.
pub(super) fn absent_if<T: Default + PartialEq>(is_absent: bool, value: Option<T>) -> Accept<Option<T>> {
    match value {
        Some(_) if !is_absent => value.into(),
        _ => Accept::any_of([None, Some(T::default())]),
    }
}

impl<T> Default for Accept<T> {
    fn default() -> Accept<T> {
        Accept { first: None, others: Vec::new() }
    }
}

impl<T> From<T> for Accept<T> {
    fn from(value: T) -> Accept<T> {
        Accept { first: Some(value), others: Vec::new() }
    }
}

impl<T: Serialize> Serialize for Accept<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.has_several() { serializer.collect_seq(self.iter()) } else { self.first.serialize(serializer) }
    }
}

impl<'de, T: DeserializeOwned + PartialEq + Serialize> Deserialize<'de> for Accept<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Accept<T>, D::Error> {
        let tree = Value::deserialize(deserializer)?;
        let read_one = || T::deserialize(JsonTree::<D::Error>::new(&tree));
        if !tree.is_array() {
            return read_one().map(Accept::from);
        }
        let error = match Vec::<T>::deserialize(JsonTree::new(&tree)) {
            Ok(choices) if !choices.is_empty() => return Ok(Accept::any_of(choices)),
            Ok(_) => de::Error::custom("a list of right values cannot be empty"),
            Err(error) => error,
        };
        // The list may itself be the value, as `args` and `isa_version` are. serde also reads a struct from a list,
        // which a case file does not mean.
        match read_one() {
            Ok(one) if serde_json::to_value(&one).is_ok_and(|written| written.is_array()) => Ok(one.into()),
            _ => Err(error),
        }
    }
}

#[cfg(test)]
mod schema {
    use std::borrow::Cow;

    use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};

    use super::*;

    impl<T: JsonSchema> JsonSchema for Accept<T> {
        fn inline_schema() -> bool {
            true
        }

        fn schema_name() -> Cow<'static, str> {
            format!("Accept_{}", T::schema_name()).into()
        }

        fn json_schema(generator: &mut SchemaGenerator) -> Schema {
            let one = generator.subschema_for::<T>();
            json_schema!({"anyOf": [one, {"type": "array", "items": one, "minItems": 1}]})
        }
    }
}
