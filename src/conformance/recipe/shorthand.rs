//! Lists whose items may be written short: `kernels: [a, b]`, `entries: [host, gfx900]`.

use std::fmt;
use std::marker::PhantomData;

use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer, StrDeserializer};
use serde::de::{self, Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};

/// A map is the long form, and anything else the short one. Unlike an untagged enum, it keeps the place of an error.
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[cfg_attr(test, schemars(untagged, inline))]
pub(crate) enum Either<Short, Long> {
    Short(Short),
    Long(Long),
}

impl<'de, Short: Deserialize<'de>, Long: Deserialize<'de>> Deserialize<'de> for Either<Short, Long> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(EitherVisitor(PhantomData))
    }
}

struct EitherVisitor<Short, Long>(PhantomData<(Short, Long)>);

impl<'de, Short: Deserialize<'de>, Long: Deserialize<'de>> Visitor<'de> for EitherVisitor<Short, Long> {
    type Value = Either<Short, Long>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a name or a map")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Self::Value, E> {
        Short::deserialize(StrDeserializer::new(text)).map(Either::Short)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<Self::Value, A::Error> {
        Short::deserialize(SeqAccessDeserializer::new(items)).map(Either::Short)
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Self::Value, A::Error> {
        Long::deserialize(MapAccessDeserializer::new(map)).map(Either::Long)
    }
}

/// Reads a `Vec<Long>`, or an `Option` of one.
pub(crate) fn list<'de, D, Short, Long, List>(deserializer: D) -> Result<List, D::Error>
where
    D: Deserializer<'de>,
    Short: Deserialize<'de>,
    Long: Deserialize<'de> + From<Short>,
    List: From<Vec<Long>>,
{
    let items = Vec::<Either<Short, Long>>::deserialize(deserializer)?.into_iter().map(|item| match item {
        Either::Short(short) => Long::from(short),
        Either::Long(long) => long,
    });
    Ok(items.collect::<Vec<_>>().into())
}
