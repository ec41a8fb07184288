//! The name of a kernel, as stored and as demangled.

use std::sync::{Arc, OnceLock};

use serde::{Serialize, Serializer};

use crate::names::demangled;

/// A kernel's name, which is cheap to clone and is demangled at most once. In JSON it is the name as stored.
#[derive(Clone, Debug)]
pub struct KernelName(Arc<Spellings>);

#[derive(Debug)]
struct Spellings {
    stored: Arc<str>,
    demangled: OnceLock<Box<str>>,
}

impl KernelName {
    pub(super) fn new(stored: Arc<str>) -> KernelName {
        KernelName(Arc::new(Spellings { stored, demangled: OnceLock::new() }))
    }

    /// `.name`.
    pub fn stored(&self) -> &str {
        &self.0.stored
    }

    /// As its source has it; or as stored, if it is not mangled or cannot be demangled.
    pub fn demangled(&self) -> &str {
        self.0.demangled.get_or_init(|| demangled(self.stored()).into())
    }

    /// The name as stored, without a copy.
    pub(super) fn shared_text(&self) -> Arc<str> {
        self.0.stored.clone()
    }
}

impl Serialize for KernelName {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.stored())
    }
}

#[cfg(test)]
mod schema {
    use std::borrow::Cow;

    use schemars::{JsonSchema, Schema, SchemaGenerator};

    use super::*;

    impl JsonSchema for KernelName {
        fn schema_name() -> Cow<'static, str> {
            String::schema_name()
        }

        fn inline_schema() -> bool {
            true
        }

        fn json_schema(generator: &mut SchemaGenerator) -> Schema {
            String::json_schema(generator)
        }
    }
}
