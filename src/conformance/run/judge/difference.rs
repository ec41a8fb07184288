//! One wrong field of a reply.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Mistake;
use crate::spec::Rule;

/// One field in which a reply is wrong.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Difference {
    /// Its path in the reply, such as `objects[1].target.xnack`.
    pub field: String,
    /// The right value, or a list of the right values.
    pub expected: Value,
    /// The inspector's value; absent if the field is missing.
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "present")]
    pub got: Option<Value>,
    /// The rule that it breaks.
    pub rule: Rule,
    #[serde(skip)]
    pub(crate) mistake: Mistake,
}

impl Difference {
    /// Its field, whichever item of a list it is in: `objects.target.xnack`.
    pub(crate) fn field_without_indexes(&self) -> String {
        let names: Vec<_> = self.field.split('.').filter_map(|step| step.split('[').next()).collect();
        names.join(".")
    }

    /// Whether `expected` lists several right values. A report does not say so, but few fields hold a list themselves.
    pub(crate) fn has_alternatives(&self) -> bool {
        let Value::Array(items) = &self.expected else { return false };
        match self.field.rsplit('.').next() {
            Some("kernels" | "args" | "order") => false,
            Some("isa_version") => !items.iter().all(Value::is_number),
            _ => items.len() > 1,
        }
    }
}

/// Keeps a null apart from an absent field.
fn present<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Option<Value>, D::Error> {
    Value::deserialize(deserializer).map(Some)
}
