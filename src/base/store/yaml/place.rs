//! From a path in a tree back to its line. `yaml_serde` tells a place only in an error, so the search ends in one.

use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};

use super::tree::KeyUnless;

/// One step from a map or a list to a value in it.
pub(crate) enum Step {
    Key(String),
    Index(usize),
}

/// Follows a path as far as the text has it. A path that ends in a key leads to the key's own line.
pub(crate) fn line_of(path: &[Step], text: &str) -> Option<usize> {
    Some(Search(path).deserialize(yaml_serde::Deserializer::from_str(text)).err()?.location()?.line())
}

struct Search<'p>(&'p [Step]);

impl<'de> DeserializeSeed<'de> for Search<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Search<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("the rest of the path")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        if let [Step::Index(index), rest @ ..] = self.0 {
            for _ in 0..*index {
                items.next_element::<IgnoredAny>()?;
            }
            items.next_element_seed(Search(rest))?;
        }
        Err(Error::custom("here"))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<(), A::Error> {
        if let [Step::Key(wanted), rest @ ..] = self.0 {
            while let Some(key) = entries.next_key_seed(KeyUnless(&|key| rest.is_empty() && key == wanted))? {
                if key == *wanted {
                    return entries.next_value_seed(Search(rest));
                }
                entries.next_value::<IgnoredAny>()?;
            }
        }
        Err(Error::custom("here"))
    }
}
