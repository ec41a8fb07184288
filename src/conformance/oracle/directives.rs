//! The right values of a kernel's `directives`.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::Accept;
use crate::outcome::Directives;
use crate::outcome::spelling::suggestion;
use crate::spec::descriptor::{Layout, SGPR_GRANULE_GFX9};
use crate::spec::directives::NAMES;
use crate::spec::versions::V5;

/// The right values of an outcome's `Directives`. A directive that it leaves out is not compared.
// Not a map, since each kernel of each case has one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ExpectedDirectives {
    first: Box<Directives>,
    others: Vec<(&'static str, u32)>,
}

impl ExpectedDirectives {
    /// With the choices that the sources leave.
    pub(super) fn of(stored: Directives, layout: Layout, version: u32) -> ExpectedDirectives {
        const SGPRS: &str = "next_free_sgpr";
        let mut right = ExpectedDirectives { first: Box::new(stored), others: Vec::new() };
        if !layout.counts_sgprs() {
            right.first.set(SGPRS, None);
        } else if let Some(sgprs) = right.first.get(SGPRS).filter(|_| layout.is_gfx9()) {
            right.others.push((SGPRS, sgprs.next_multiple_of(SGPR_GRANULE_GFX9 as u32)));
        }
        // The documents give the bit its meaning from v5 on, and clang sets it before.
        if version < V5 {
            right.others.push(("uses_dynamic_stack", 0));
        }
        right
    }

    /// The right values of one directive.
    pub fn get(&self, name: &str) -> Accept<u32> {
        self.first.get(name).map(|first| self.choices(name, first)).unwrap_or_default()
    }

    /// The directives that it states, each with the index of its row in the table.
    pub(crate) fn indexed(&self) -> impl Iterator<Item = (usize, Accept<u32>)> {
        self.first.indexed().map(|(index, first)| (index, self.choices(NAMES[index], first)))
    }

    fn choices(&self, name: &str, first: u32) -> Accept<u32> {
        self.others.iter().filter(|(own, _)| *own == name).fold(first.into(), |right, (_, other)| right.or(*other))
    }
}

impl Serialize for ExpectedDirectives {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.indexed().map(|(index, right)| (NAMES[index], right)))
    }
}

impl<'de> Deserialize<'de> for ExpectedDirectives {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<ExpectedDirectives, D::Error> {
        let mut right = ExpectedDirectives::default();
        for (key, values) in BTreeMap::<String, Accept<u32>>::deserialize(deserializer)? {
            let Some(name) = NAMES.into_iter().find(|name| *name == key) else {
                return Err(de::Error::custom(format_args!("`{key}` is no directive{}", suggestion(&key, NAMES))));
            };
            right.first.set(name, values.first().copied());
            right.others.extend(values.iter().skip(1).map(|other| (name, *other)));
        }
        Ok(right)
    }
}

#[cfg(test)]
mod schema {
    use std::borrow::Cow;

    use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};

    use super::*;

    impl JsonSchema for ExpectedDirectives {
        fn schema_name() -> Cow<'static, str> {
            "ExpectedDirectives".into()
        }

        fn json_schema(generator: &mut SchemaGenerator) -> Schema {
            json_schema!({
                "description": "The right values of an outcome's `Directives`.",
                "type": "object",
                "propertyNames": {"enum": NAMES[..]},
                "additionalProperties": generator.subschema_for::<Accept<u32>>(),
            })
        }
    }
}
