//! Reading a type from a JSON tree, with errors of the caller's own type.

use std::marker::PhantomData;

use serde::de::value::{MapAccessDeserializer, MapDeserializer, SeqDeserializer, StrDeserializer};
use serde::de::{self, Deserializer, IntoDeserializer, Unexpected, Visitor};
use serde_json::{Map, Value};

/// Deserializes as `&Value` does. That always gives a `serde_json::Error`, which keeps nothing but its text, whereas `E`
/// may keep the names that an unknown field or variant was compared with.
pub(crate) struct JsonTree<'a, E> {
    value: &'a Value,
    error: PhantomData<E>,
}

impl<'a, E: de::Error> JsonTree<'a, E> {
    pub fn new(value: &'a Value) -> JsonTree<'a, E> {
        JsonTree { value, error: PhantomData }
    }

    fn entries(map: &'a Map<String, Value>) -> MapDeserializer<'a, impl Iterator<Item = (&'a str, Self)>, E> {
        MapDeserializer::new(map.iter().map(|(key, value)| (key.as_str(), JsonTree::new(value))))
    }
}

impl<'de, E: de::Error> Deserializer<'de> for JsonTree<'de, E> {
    type Error = E;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, E> {
        match self.value {
            Value::Null => visitor.visit_unit(),
            Value::Bool(value) => visitor.visit_bool(*value),
            Value::Number(number) => number.deserialize_any(visitor).map_err(E::custom),
            Value::String(text) => visitor.visit_borrowed_str(text),
            Value::Array(items) => SeqDeserializer::new(items.iter().map(JsonTree::new)).deserialize_any(visitor),
            Value::Object(map) => Self::entries(map).deserialize_any(visitor),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, E> {
        if self.value.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Result<V::Value, E> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        name: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, E> {
        match self.value {
            Value::String(variant) => visitor.visit_enum(StrDeserializer::new(variant)),
            Value::Object(map) if map.len() == 1 => visitor.visit_enum(MapAccessDeserializer::new(Self::entries(map))),
            Value::Object(_) => Err(E::invalid_value(Unexpected::Map, &"map with a single key")),
            // No other value is an enum, and serde_json says what it is instead.
            other => other.deserialize_enum(name, variants, visitor).map_err(E::custom),
        }
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 i128 u8 u16 u32 u64 u128 f32 f64 char str string bytes byte_buf unit unit_struct seq tuple
        tuple_struct map struct identifier ignored_any
    }
}

impl<'de, E: de::Error> IntoDeserializer<'de, E> for JsonTree<'de, E> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}
