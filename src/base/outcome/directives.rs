//! A kernel descriptor, decoded.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::spec::descriptor::{Layout, Words};
use crate::spec::directives::{COUNT, Directive, NAMES};

/// A descriptor's fields, under the names of LLVM's `.amdhsa_*` directives without that prefix. It has those of one
/// processor.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Directives {
    /// A bit for each row of the table that has a value.
    present: u64,
    values: [u32; COUNT],
}

impl Directives {
    pub(crate) fn of(words: &Words, layout: Layout) -> Directives {
        let mut directives = Directives::default();
        for (index, directive) in Directive::all().iter().enumerate() {
            directives.set_at(index, directive.value(words, layout).map(|value| value as u32));
        }
        directives
    }

    /// The value of a directive such as `user_sgpr_count`.
    pub fn get(&self, name: &str) -> Option<u32> {
        self.iter().find(|(own, _)| *own == name).map(|(_, value)| value)
    }

    /// Each name and value, in the order of their bits.
    pub fn iter(&self) -> impl Iterator<Item = (&'static str, u32)> {
        self.indexed().map(|(index, value)| (NAMES[index], value))
    }

    /// Each value with the index of its row in the table.
    pub(crate) fn indexed(&self) -> impl Iterator<Item = (usize, u32)> {
        self.values.iter().copied().enumerate().filter(|(index, _)| self.present >> index & 1 == 1)
    }

    /// A name that the table lacks is passed over.
    pub(crate) fn set(&mut self, name: &str, value: Option<u32>) {
        if let Some(index) = NAMES.iter().position(|own| *own == name) {
            self.set_at(index, value);
        }
    }

    fn set_at(&mut self, index: usize, value: Option<u32>) {
        self.present = self.present & !(1 << index) | u64::from(value.is_some()) << index;
        self.values[index] = value.unwrap_or(0);
    }
}

impl Default for Directives {
    fn default() -> Directives {
        Directives { present: 0, values: [0; COUNT] }
    }
}

impl fmt::Debug for Directives {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.iter()).finish()
    }
}

impl Serialize for Directives {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter())
    }
}

impl<'de> Deserialize<'de> for Directives {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Directives, D::Error> {
        let mut directives = Directives::default();
        for (name, value) in BTreeMap::<String, Option<u32>>::deserialize(deserializer)? {
            directives.set(&name, value);
        }
        Ok(directives)
    }
}

#[cfg(test)]
mod schema {
    use std::borrow::Cow;

    use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
    use serde_json::{Map, json};

    use super::*;

    impl JsonSchema for Directives {
        fn schema_name() -> Cow<'static, str> {
            "Directives".into()
        }

        fn json_schema(_: &mut SchemaGenerator) -> Schema {
            let property =
                |name| json!({"description": format!("`.amdhsa_{name}`."), "type": "integer", "format": "uint32"});
            json_schema!({
                "description": "A descriptor's fields, under the names of LLVM's directives. It has those of one processor.",
                "type": "object",
                "properties": Map::from_iter(NAMES.map(|name| (name.to_owned(), property(name)))),
            })
        }
    }
}
