//! The documented metadata keys, by the names that recipes give them.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::outcome::spelling::suggestion;
use crate::spec::metadata::{ArgumentKey, KernelKey, Key, TopKey, Type};

/// A documented metadata key: `amdhsa.version`, a kernel's `.sgpr_count`, or an argument's `.args.size`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyName(pub(crate) MetadataKey);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MetadataKey {
    Top(TopKey),
    Kernel(KernelKey),
    Argument(ArgumentKey),
}

impl KeyName {
    /// Every documented key.
    pub fn all() -> impl Iterator<Item = KeyName> {
        let top = TopKey::ALL.iter().copied().map(MetadataKey::Top);
        let kernel = KernelKey::ALL.iter().copied().map(MetadataKey::Kernel);
        top.chain(kernel).chain(ArgumentKey::ALL.iter().copied().map(MetadataKey::Argument)).map(KeyName)
    }

    pub(crate) fn is_required(self) -> bool {
        match self.0 {
            MetadataKey::Top(key) => TopKey::REQUIRED & key.bit() != 0,
            MetadataKey::Kernel(key) => KernelKey::REQUIRED & key.bit() != 0,
            MetadataKey::Argument(key) => ArgumentKey::REQUIRED & key.bit() != 0,
        }
    }

    /// The fields for which an inspector reads it. One that gives each status reads the other keys too.
    #[cfg(feature = "runner")]
    pub(crate) fn read_for(self) -> crate::outcome::Claims {
        use crate::outcome::{Claim, Claims};
        use crate::spec::figures::Figure;
        let of_descriptor =
            Claims::from([Claim::Descriptor, Claim::Directives, Claim::AllocatedRegisters, Claim::CodeSize]);
        match self.0 {
            MetadataKey::Top(TopKey::Kernels) => Figure::KERNEL_CLAIMS,
            MetadataKey::Top(TopKey::Target) => [Claim::DeclaredNote, Claim::Consistency].into(),
            MetadataKey::Kernel(KernelKey::Name) => Claim::KernelNames.into(),
            MetadataKey::Kernel(KernelKey::Symbol) => of_descriptor | Claim::Symbol,
            MetadataKey::Kernel(KernelKey::Args) => [Claim::KernelArgs, Claim::ArgCount].into(),
            MetadataKey::Kernel(KernelKey::UsesDynamicStack) => Claim::UsesDynamicStack.into(),
            MetadataKey::Kernel(key) if let Some(figure) = Figure::with_key(key) => figure.claim().into(),
            MetadataKey::Argument(key @ (ArgumentKey::Offset | ArgumentKey::Size | ArgumentKey::ValueKind)) => {
                Claim::KernelArgs.part(key.name().trim_start_matches('.'))
            }
            _ => Claim::Status.into(),
        }
    }

    pub(crate) fn kind(self) -> Type {
        match self.0 {
            MetadataKey::Top(key) => key.kind(),
            MetadataKey::Kernel(key) => key.kind(),
            MetadataKey::Argument(key) => key.kind(),
        }
    }
}

impl fmt::Display for KeyName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            MetadataKey::Top(key) => f.write_str(key.name()),
            MetadataKey::Kernel(key) => f.write_str(key.name()),
            MetadataKey::Argument(key) => write!(f, ".args{}", key.name()),
        }
    }
}

impl Serialize for KeyName {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for KeyName {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<KeyName, D::Error> {
        let name = String::deserialize(deserializer)?;
        if let Some(key) = KeyName::all().find(|key| key.to_string() == name) {
            return Ok(key);
        }
        let known: Vec<_> = KeyName::all().map(|key| key.to_string()).collect();
        let mut hint = suggestion(&name, known.iter().map(String::as_str));
        if hint.is_empty() {
            hint = format!(", expected one of `{}`", known.join("`, `"));
        }
        Err(de::Error::custom(format_args!("unknown key `{name}`{hint}")))
    }
}

#[cfg(test)]
mod schema {
    use std::borrow::Cow;

    use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};

    use super::*;

    impl JsonSchema for KeyName {
        fn schema_name() -> Cow<'static, str> {
            "KeyName".into()
        }

        fn json_schema(_: &mut SchemaGenerator) -> Schema {
            json_schema!({"description": "A documented metadata key.", "enum": KeyName::all().collect::<Vec<_>>()})
        }
    }
}
