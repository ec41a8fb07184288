//! Target IDs: a processor and its features.

use std::borrow::Cow;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;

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
    name: Cow<'static, str>,
    /// Which features the processor has.
    has: PerFeature<bool>,
    written: PerFeature<Option<bool>>,
    plus_form: bool,
}

impl TargetId {
    /// The primary name of the processor.
    pub fn processor(&self) -> &str {
        &self.name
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
        PerFeature::from_fn(|feature| match (self.has[feature], self.written[feature]) {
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
        TargetId {
            name: name.to_owned().into(),
            has: PerFeature::all(false),
            written: PerFeature::all(None),
            plus_form: false,
        }
    }

    /// A well-formed processor name, without features.
    pub(crate) fn named(name: &str) -> TargetId {
        match Processor::named(name) {
            Some(row) => TargetId::of(row),
            None => TargetId { has: PerFeature::all(name != SPIRV_PROCESSOR), ..TargetId::foreign(name) },
        }
    }

    pub(crate) fn of(row: &'static Processor) -> TargetId {
        let has = row.support().map(|support| support != Support::No);
        TargetId { name: row.name.into(), has, written: PerFeature::all(None), plus_form: false }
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
            let word = span.as_str();
            let Some(feature) = Feature::named(word.trim_matches([':', '+', '-'])) else {
                return Err(text.fault(Rule::TargetFeatureSyntax, span.start(), "this is no feature".to_owned()));
            };
            let name = feature.name();
            if !id.has[feature] {
                let message = format!("{} has no {name} feature", id.name);
                return Err(text.fault(Rule::TargetFeatureSupported, span.start(), message));
            }
            if id.written[feature].replace(!word.ends_with('-')).is_some() {
                return Err(text.fault(Rule::TargetFeatureOnce, span.start(), format!("{name} appears twice")));
            }
            if id.written.iter().any(|(other, on)| other > feature && on.is_some()) {
                out_of_order = Some(span.start());
            }
            id.plus_form = word.starts_with('+');
        }
        if let Some(name) = parts.processor.filter(|_| id.is_unknown()) {
            let message = format!("{} is not in this release's processor table", id.name);
            warnings.push(Warning { rule: Rule::TargetUnknownProcessor, offset: name.start(), message });
        }
        let alias = parts.processor.filter(|name| name.as_str() != id.name).map(|name| name.start());
        if let Some(offset) = alias.or(out_of_order).filter(|_| !id.plus_form) {
            let message = format!("the canonical spelling is `{id}`");
            warnings.push(Warning { rule: Rule::TargetCanonical, offset, message });
        }
        Ok(Some(id))
    }

    /// Whether it is an AMD GPU that the processor table lacks.
    pub(crate) fn is_unknown(&self) -> bool {
        matches!(self.name, Cow::Owned(_)) && self.has.values().any(|has| has)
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
        (&self.name, self.settings()) == (&other.name, other.settings())
    }
}

impl Eq for TargetId {}

impl Hash for TargetId {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (&self.name, self.settings()).hash(state);
    }
}
