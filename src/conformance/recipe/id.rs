//! IDs as parts, and how they are spelt.

use std::fmt;

use serde::de::{self, SeqAccess, Visitor};
use serde::ser::SerializeSeq;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use strum::VariantArray;

use super::pad_name;
use crate::outcome::{Form, OffloadKind, words};
use crate::spec::{Feature, PerFeature, Processor};

/// A target ID. A case file writes `gfx90a`, or `[gfx90a, sramecc+, xnack-]`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct TargetId {
    /// A name or alias from the processor table, a well-formed name outside it, or nothing.
    pub processor: String,
    /// What follows, in the order written.
    pub parts: Vec<Part>,
}

/// A feature of a target ID as it is written, or a mistake in one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, VariantArray)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum Part {
    /// `:sramecc+`
    #[serde(rename = "sramecc+")]
    SrameccOn,
    /// `:sramecc-`
    #[serde(rename = "sramecc-")]
    SrameccOff,
    /// `:xnack+`
    #[serde(rename = "xnack+")]
    XnackOn,
    /// `:xnack-`
    #[serde(rename = "xnack-")]
    XnackOff,
    /// `+xnack`
    #[serde(rename = "+xnack")]
    PlusXnack,
    /// `+sramecc`
    #[serde(rename = "+sramecc")]
    PlusSramecc,
    /// `+sram-ecc`
    #[serde(rename = "+sram-ecc")]
    PlusSramEcc,
    /// The mistake `:xnack`.
    #[serde(rename = "no-sign")]
    NoSign,
    /// The mistake of a colon alone.
    #[serde(rename = "no-feature")]
    NoFeature,
    /// The mistake `:tgsplit+`.
    #[serde(rename = "unknown-feature")]
    UnknownFeature,
    /// The mistake `:sram-ecc+`.
    #[serde(rename = "old-spelling")]
    OldSpelling,
    /// The mistake of a processor in upper case.
    #[serde(rename = "upper-case")]
    UpperCase,
}

impl Part {
    pub(super) fn spelling(self) -> &'static str {
        match self {
            Part::SrameccOn => ":sramecc+",
            Part::SrameccOff => ":sramecc-",
            Part::XnackOn => ":xnack+",
            Part::XnackOff => ":xnack-",
            Part::PlusXnack => "+xnack",
            Part::PlusSramecc => "+sramecc",
            Part::PlusSramEcc => "+sram-ecc",
            Part::NoSign => ":xnack",
            Part::NoFeature => ":",
            Part::UnknownFeature => ":tgsplit+",
            Part::OldSpelling => ":sram-ecc+",
            Part::UpperCase => "",
        }
    }

    /// The feature that it sets and whether to on; nothing for a mistake.
    pub(crate) fn setting(self) -> Option<(Feature, bool)> {
        match self {
            Part::SrameccOn | Part::PlusSramecc | Part::PlusSramEcc => Some((Feature::Sramecc, true)),
            Part::SrameccOff => Some((Feature::Sramecc, false)),
            Part::XnackOn | Part::PlusXnack => Some((Feature::Xnack, true)),
            Part::XnackOff => Some((Feature::Xnack, false)),
            _ => None,
        }
    }

    pub(crate) fn is_plus_form(self) -> bool {
        self.spelling().starts_with('+')
    }

    /// The plus form as LLVM writes it.
    pub(crate) const PLUS_FORM: [Part; 2] = [Part::PlusXnack, Part::PlusSramEcc];

    /// The colon-form parts for these settings, in canonical order.
    pub(crate) fn colon_form(written: PerFeature<Option<bool>>) -> impl Iterator<Item = Part> {
        written.iter().filter_map(|(feature, on)| Part::with_colon(feature, on?))
    }

    fn with_colon(feature: Feature, on: bool) -> Option<Part> {
        Part::VARIANTS.iter().copied().find(|part| !part.is_plus_form() && part.setting() == Some((feature, on)))
    }

    /// Those of `parts` whose feature is written.
    pub(crate) fn among(parts: &[Part], written: PerFeature<Option<bool>>) -> impl Iterator<Item = Part> {
        parts.iter().copied().filter(move |part| part.setting().is_some_and(|(feature, _)| written[feature].is_some()))
    }
}

impl TargetId {
    /// A processor with these parts after it.
    pub fn new(processor: impl Into<String>, parts: impl IntoIterator<Item = Part>) -> TargetId {
        TargetId { processor: processor.into(), parts: parts.into_iter().collect() }
    }

    /// A processor in each setting of its features, as a real device has one.
    #[cfg(feature = "runner")]
    pub(crate) fn each_device(processor: &Processor) -> impl Iterator<Item = TargetId> {
        let mut states = vec![PerFeature::all(None)];
        for feature in Feature::all().filter(|feature| processor.support()[*feature] == crate::spec::Support::Yes) {
            for mut state in std::mem::take(&mut states) {
                for on in [false, true] {
                    state[feature] = Some(on);
                    states.push(state);
                }
            }
        }
        states.into_iter().map(|state| TargetId::new(processor.name, Part::colon_form(state)))
    }

    /// What is written for each feature; the first setting, if there are two.
    pub(crate) fn written(&self) -> PerFeature<Option<bool>> {
        let mut written = PerFeature::all(None);
        for (feature, on) in self.parts.iter().filter_map(|part| part.setting()) {
            written[feature].get_or_insert(on);
        }
        written
    }

    pub(crate) fn is_generic(&self) -> bool {
        Processor::is_generic_name(&self.processor)
    }

    pub(crate) fn is_plus_form(&self) -> bool {
        self.parts.iter().any(|part| part.is_plus_form())
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.processor.is_empty() && self.parts.is_empty()
    }
}

impl fmt::Display for TargetId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.parts.contains(&Part::UpperCase) {
            f.write_str(&self.processor.to_uppercase())?;
        } else {
            f.write_str(&self.processor)?;
        }
        self.parts.iter().try_for_each(|part| f.write_str(part.spelling()))
    }
}

impl Serialize for TargetId {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.parts.is_empty() {
            return serializer.serialize_str(&self.processor);
        }
        let mut list = serializer.serialize_seq(None)?;
        list.serialize_element(&self.processor)?;
        self.parts.iter().try_for_each(|part| list.serialize_element(part))?;
        list.end()
    }
}

impl<'de> Deserialize<'de> for TargetId {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<TargetId, D::Error> {
        deserializer.deserialize_any(TargetVisitor)
    }
}

struct TargetVisitor;

impl<'de> Visitor<'de> for TargetVisitor {
    type Value = TargetId;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a processor, or a list such as [gfx90a, xnack+]")
    }

    fn visit_str<E: de::Error>(self, processor: &str) -> Result<TargetId, E> {
        Ok(TargetId::new(processor, []))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<TargetId, A::Error> {
        let processor: String = items.next_element()?.ok_or_else(|| de::Error::invalid_length(0, &self))?;
        let mut parts = Vec::new();
        while let Some(part) = items.next_element()? {
            parts.push(part);
        }
        Ok(TargetId { processor, parts })
    }
}

#[cfg(test)]
mod schema {
    use std::borrow::Cow;

    use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};

    use super::*;

    impl JsonSchema for TargetId {
        fn schema_name() -> Cow<'static, str> {
            "TargetId".into()
        }

        fn json_schema(generator: &mut SchemaGenerator) -> Schema {
            json_schema!({
                "description": "A processor, or a list of a processor and its features.",
                "type": ["string", "array"],
                "prefixItems": [{"type": "string"}],
                "items": generator.subschema_for::<Part>(),
            })
        }
    }
}

record! {
    /// A note target or an entry ID. What is left out is as clang writes it for the object.
    pub struct Id {
        /// The offload kind of an entry ID: by default `hipv4`, or `hip` before v4 and for other payloads.
        pub kind: Option<OffloadKind>,
        /// By default `amdgcn`, or `x86_64` for the host.
        pub arch: Option<String>,
        /// By default `amd`, or `unknown` for the host.
        pub vendor: Option<String>,
        /// By default `amdhsa`, or `linux` for the host.
        pub os: Option<String>,
        /// By default empty, or `gnu` for the host.
        pub env: Option<String>,
        /// How many fields of the triple are written: 4 by default, 3 as clang 11 did, fewer for other architectures.
        pub fields: Option<u8>,
        /// By default that of the object; `""` for none.
        pub target: Option<TargetId>,
        /// The environment of an entry ID is padded until the ID has this many bytes.
        pub length: u32,
        /// A change to the end of an entry ID.
        pub suffix: Option<Suffix>,
    }
}

words! {
    /// How the end of an entry ID differs from the usual.
    pub enum Suffix {
        /// One more hyphen.
        Hyphen,
        /// Two NUL bytes.
        Nul,
        /// No hyphen after a triple that no target ID follows.
        NoHyphen,
    }
}

impl Id {
    pub(crate) fn is_host(&self) -> bool {
        self.kind == Some(OffloadKind::Host)
    }

    /// All four fields of the triple, written or not.
    pub(crate) fn triple(&self) -> [&str; 4] {
        let defaults =
            if self.is_host() { ["x86_64", "unknown", "linux", "gnu"] } else { ["amdgcn", "amd", "amdhsa", ""] };
        let given = [&self.arch, &self.vendor, &self.os, &self.env];
        std::array::from_fn(|field| given[field].as_deref().unwrap_or(defaults[field]))
    }

    /// The same ID with its `length` written out.
    pub(crate) fn padded(mut self) -> Id {
        if self.length > 0 {
            let mut env = self.triple()[3].to_owned();
            let rest = self.to_string().len() - env.len();
            pad_name(&mut env, self.length.saturating_sub(rest as u32));
            self.env = Some(env);
        }
        self
    }

    pub(crate) fn field_count(&self) -> usize {
        usize::from(self.fields.unwrap_or(4)).clamp(1, 4)
    }

    pub(crate) fn is_amdgpu(&self) -> bool {
        !self.is_host() && self.triple()[0].starts_with("amdg")
    }

    /// The target ID, unless none is written.
    pub(crate) fn written_target(&self) -> Option<&TargetId> {
        self.target.as_ref().filter(|target| !target.is_empty())
    }
}

/// The ID as it is written.
impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(kind) = self.kind {
            write!(f, "{kind}-")?;
        }
        f.write_str(&self.triple()[..self.field_count()].join("-"))?;
        match self.written_target() {
            Some(target) => write!(f, "-{target}")?,
            None if self.field_count() == 4 && self.suffix != Some(Suffix::NoHyphen) => f.write_str("-")?,
            None => {}
        }
        f.write_str(match self.suffix {
            Some(Suffix::Hyphen) => "-",
            Some(Suffix::Nul) => "\0\0",
            Some(Suffix::NoHyphen) | None => "",
        })
    }
}

/// An ID of one of the three forms. It prints as the text that a parser is given.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum IdRecipe {
    /// A target ID.
    Target(TargetId),
    /// A note target; it has no `kind`.
    Note(Id),
    /// An entry ID; it needs a `kind`.
    Bundle(Id),
    /// One of those with a part repeated. Any answer is right, so it finds only crashes and hangs.
    Repeated {
        /// The ID before the change.
        id: Box<IdRecipe>,
        /// The change.
        repeat: Repetition,
    },
}

record! {
    /// A part of an ID's text that is written many times over.
    pub struct Repetition {
        /// The byte at which the part starts.
        pub at: u32,
        /// How many bytes it has.
        pub length: u32,
        /// How many more times it is written.
        pub times: u32,
        /// Text that follows the whole ID.
        pub end: String,
    }
}

impl Repetition {
    pub(crate) fn applied_to(&self, id: &str) -> String {
        let (before, rest) = id.split_at(id.floor_char_boundary(self.at as usize));
        let part = &rest[..rest.floor_char_boundary(self.length as usize)];
        [before, &part.repeat(self.times as usize), rest, &self.end].concat()
    }

    pub(super) fn added_bytes(&self) -> u64 {
        u64::from(self.length) * u64::from(self.times)
    }
}

impl IdRecipe {
    /// The grammar that it follows.
    pub fn form(&self) -> Form {
        match self {
            IdRecipe::Target(_) => Form::Target,
            IdRecipe::Note(_) => Form::Note,
            IdRecipe::Bundle(_) => Form::Bundle,
            IdRecipe::Repeated { id, .. } => id.form(),
        }
    }
}

impl fmt::Display for IdRecipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            IdRecipe::Target(target) => target.fmt(f),
            IdRecipe::Note(id) | IdRecipe::Bundle(id) => id.fmt(f),
            IdRecipe::Repeated { id, repeat } => f.write_str(&repeat.applied_to(&id.to_string())),
        }
    }
}
