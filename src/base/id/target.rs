//! Target IDs: a processor and its features.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;

use pest::Span;

use super::syntax::{Parts, Text};
use super::{IdError, Warning};
use crate::outcome::{Form, Setting, Target};
use crate::spec::{Feature, PerFeature, Processor, Rule, SPIRV_PROCESSOR, Support};

/// A processor and its features, in the colon form or the plus form.
///
/// ```
/// use gfxconform::id::TargetId;
/// use gfxconform::outcome::Setting;
///
/// let id: TargetId = "gfx906+xnack".parse()?;
/// assert_eq!(id.target().sramecc, Setting::Off);
/// assert_eq!(id, "gfx906:xnack+:sramecc-".parse()?);
/// assert_eq!(id.to_string(), "gfx906:sramecc-:xnack+");
/// # Ok::<(), gfxconform::id::IdError>(())
/// ```
#[derive(Clone, Debug)]
pub struct TargetId {
    processor: NamedProcessor,
    /// For each feature that is spelt out, whether it is on.
    written: PerFeature<Option<bool>>,
    plus_form: bool,
}

/// What the name in front of the features stands for.
#[derive(Clone, Debug)]
enum NamedProcessor {
    Known(&'static Processor),
    /// An AMD GPU that is newer than the table. It may have any feature.
    Unknown(String),
    /// SPIR-V, or a processor of another architecture. It has no features.
    Foreign(String),
}

impl NamedProcessor {
    fn has(&self, feature: Feature) -> bool {
        match self {
            NamedProcessor::Known(row) => row.support()[feature] != Support::No,
            NamedProcessor::Unknown(_) => true,
            NamedProcessor::Foreign(_) => false,
        }
    }
}

impl TargetId {
    /// The primary name of the processor.
    pub fn processor(&self) -> &str {
        match &self.processor {
            NamedProcessor::Known(row) => row.name,
            NamedProcessor::Unknown(name) | NamedProcessor::Foreign(name) => name,
        }
    }

    /// What it means. A name without features is read as the colon form.
    pub fn target(&self) -> Target {
        Target::with(self.processor(), self.settings())
    }

    pub(crate) fn settings(&self) -> PerFeature<Setting> {
        self.settings_with(PerFeature::all(self.omitted()))
    }

    /// The features, with those that it omits taken from `omitted`.
    pub(crate) fn settings_with(&self, omitted: PerFeature<Setting>) -> PerFeature<Setting> {
        PerFeature::from_fn(|feature| match (self.processor.has(feature), self.written[feature]) {
            (false, _) => Setting::Unsupported,
            (true, Some(true)) => Setting::On,
            (true, Some(false)) => Setting::Off,
            (true, None) => omitted[feature],
        })
    }

    /// What an absent feature means in this form.
    pub(crate) fn omitted(&self) -> Setting {
        if self.plus_form { Setting::Off } else { Setting::Any }
    }

    /// The features that it spells out.
    pub(crate) fn written(&self) -> PerFeature<Option<bool>> {
        self.written
    }

    pub(crate) fn is_plus_form(&self) -> bool {
        self.plus_form
    }

    /// A target of another architecture.
    pub(crate) fn foreign(name: &str) -> TargetId {
        TargetId::without_features(NamedProcessor::Foreign(name.to_owned()))
    }

    /// A well-formed processor name, without features.
    pub(crate) fn named(name: &str) -> TargetId {
        match Processor::named(name) {
            Some(row) => TargetId::of(row),
            None if name == SPIRV_PROCESSOR => TargetId::foreign(name),
            None => TargetId::without_features(NamedProcessor::Unknown(name.to_owned())),
        }
    }

    pub(crate) fn of(row: &'static Processor) -> TargetId {
        TargetId::without_features(NamedProcessor::Known(row))
    }

    fn without_features(processor: NamedProcessor) -> TargetId {
        TargetId { processor, written: PerFeature::all(None), plus_form: false }
    }

    pub(crate) fn parse(text: &str, warnings: &mut Vec<Warning>) -> Result<TargetId, IdError> {
        let text = Text { form: Form::Target, text };
        let parts = text.parts()?;
        let id = TargetId::from_parts(text, &parts, None, warnings)?.ok_or_else(|| text.processor_fault(0))?;
        text.finish(&parts)?;
        Ok(id)
    }

    /// Judges the processor and the features. `implied` is the processor to take if none is written.
    pub(super) fn from_parts(
        text: Text,
        parts: &Parts,
        implied: Option<&'static Processor>,
        warnings: &mut Vec<Warning>,
    ) -> Result<Option<TargetId>, IdError> {
        let mut id = match (parts.processor, implied, parts.features.first()) {
            (Some(name), ..) => TargetId::named(name.as_str()),
            (None, Some(row), _) => TargetId::of(row),
            (None, None, Some(feature)) => return Err(text.processor_fault(feature.start())),
            (None, None, None) => return Ok(None),
        };
        let mut out_of_order = None;
        for span in &parts.features {
            let feature = id.add_feature(text, *span)?;
            if id.written.iter().any(|(other, is_on)| other > feature && is_on.is_some()) {
                out_of_order = Some(span.start());
            }
        }
        let mut alias = None;
        if let Some(name) = parts.processor {
            if id.is_unknown() {
                let message = format!("{} is not in this release's processor table", id.processor());
                warnings.push(Warning::new(Rule::TargetUnknownProcessor, name.start(), message));
            } else if name.as_str() != id.processor() {
                alias = Some(name.start());
            }
        }
        // The documents give a canonical spelling for the colon form alone.
        if let Some(offset) = alias.or(out_of_order)
            && !id.plus_form
        {
            let message = format!("the canonical spelling is `{id}`");
            warnings.push(Warning::new(Rule::TargetCanonical, offset, message));
        }
        Ok(Some(id))
    }

    /// Adds the feature that `span` spells, such as `:xnack-` or `+xnack`, and says which it was.
    fn add_feature(&mut self, text: Text, span: Span) -> Result<Feature, IdError> {
        let (word, offset) = (span.as_str(), span.start());
        let Some(feature) = Feature::named(word.trim_matches([':', '+', '-'])) else {
            return Err(text.fault(Rule::TargetFeatureSyntax, offset, "this is no feature"));
        };
        let name = feature.name();
        if !self.processor.has(feature) {
            let message = format!("{} has no {name} feature", self.processor());
            return Err(text.fault(Rule::TargetFeatureSupported, offset, message));
        }
        if self.written[feature].is_some() {
            return Err(text.fault(Rule::TargetFeatureOnce, offset, format!("{name} appears twice")));
        }
        // The plus form names only the features that are on.
        self.written[feature] = Some(!word.ends_with('-'));
        self.plus_form = word.starts_with('+');
        Ok(feature)
    }

    /// Whether it is an AMD GPU that the processor table lacks.
    pub(crate) fn is_unknown(&self) -> bool {
        matches!(self.processor, NamedProcessor::Unknown(_))
    }
}

impl FromStr for TargetId {
    type Err = IdError;

    fn from_str(text: &str) -> Result<TargetId, IdError> {
        TargetId::parse(text, &mut Vec::new())
    }
}

impl fmt::Display for TargetId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.target().fmt(f)
    }
}

impl PartialEq for TargetId {
    fn eq(&self, other: &TargetId) -> bool {
        (self.processor(), self.settings()) == (other.processor(), other.settings())
    }
}

impl Eq for TargetId {}

impl Hash for TargetId {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.processor(), self.settings()).hash(state);
    }
}
