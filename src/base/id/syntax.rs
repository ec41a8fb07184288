//! Runs the PEGs, and lays out what they matched for the checks of meaning.

use pest::error::InputLocation;
use pest::{Parser, Span};

use super::IdError;
use crate::outcome::Form;
use crate::spec;

#[derive(pest_derive::Parser)]
#[grammar = "../grammar/target.pest"]
#[grammar = "../grammar/triple.pest"]
#[grammar = "../grammar/entry.pest"]
struct Grammar;

/// The parts of the longest well-formed start of an ID.
///
/// The parts are judged before [`Text::finish`] looks at what follows them, so that the first fault is the one reported.
#[derive(Default)]
pub(super) struct Parts<'t> {
    pub kind: &'t str,
    pub architecture: &'t str,
    pub subarch: Option<Span<'t>>,
    pub vendor: &'t str,
    pub os: &'t str,
    pub environment: &'t str,
    /// The triple of the host or of another kind of device, whose fields are not checked.
    pub open_triple: Option<&'t str>,
    /// What follows such a triple, such as `sm_70`.
    pub open_name: Option<&'t str>,
    /// Where the hyphen after a three-field triple is.
    pub short_separator: Option<usize>,
    /// Where a target ID starts, or would.
    pub target_start: Option<usize>,
    pub target: Option<&'t str>,
    pub processor: Option<Span<'t>>,
    pub features: Vec<Span<'t>>,
    pub trailing_hyphen: Option<usize>,
    pub nul_padding: Option<usize>,
    pub end: usize,
}

/// An ID, and the form that it is read as.
#[derive(Clone, Copy)]
pub(super) struct Text<'t> {
    pub form: Form,
    pub text: &'t str,
}

impl<'t> Text<'t> {
    pub fn fault(self, rule: spec::Rule, offset: usize, message: impl Into<String>) -> IdError {
        IdError::new(self.form, self.text, rule, offset, message.into())
    }

    pub fn parts(self) -> Result<Parts<'t>, IdError> {
        let start = match self.form {
            Form::Target => Rule::target_id,
            Form::Note => Rule::note_target,
            Form::Bundle => Rule::entry_id,
        };
        let pairs = Grammar::parse(start, self.text).map_err(|error| {
            let (InputLocation::Pos(offset) | InputLocation::Span((offset, _))) = error.location;
            match (self.form, offset) {
                (Form::Target, _) => self.processor_fault(0),
                (Form::Bundle, 0) => self.kind_fault(),
                _ => self.triple_fault(offset),
            }
        })?;
        let mut parts = Parts::default();
        for pair in pairs.flatten() {
            let span = pair.as_span();
            match pair.as_rule() {
                Rule::host_kind | Rule::device_kind => parts.kind = span.as_str(),
                Rule::architecture => parts.architecture = span.as_str(),
                Rule::subarch => parts.subarch = Some(span),
                Rule::vendor => parts.vendor = span.as_str(),
                Rule::os => parts.os = span.as_str(),
                Rule::environment => parts.environment = span.as_str(),
                Rule::open_triple | Rule::short_triple => parts.open_triple = Some(span.as_str()),
                Rule::open_name => parts.open_name = Some(span.as_str()),
                Rule::short_separator => parts.short_separator = Some(span.start()),
                Rule::separator => parts.target_start = Some(span.end()),
                Rule::target_id | Rule::features_only => parts.target = Some(span.as_str()),
                Rule::processor => parts.processor = Some(span),
                Rule::colon_feature | Rule::plus_feature => parts.features.push(span),
                Rule::trailing_hyphen => parts.trailing_hyphen = Some(span.start()),
                Rule::nul_padding => parts.nul_padding = Some(span.start()),
                _ => {}
            }
            parts.end = parts.end.max(span.end());
        }
        Ok(parts)
    }

    /// Fails if anything follows the well-formed start.
    pub fn finish(self, parts: &Parts) -> Result<(), IdError> {
        let rest = &self.text[parts.end..];
        if rest.is_empty() {
            Ok(())
        } else if parts.target.or(parts.open_name).is_some() {
            let message = match parts.open_name {
                Some(_) => "only an AMDGPU target ID has features",
                None => "expected `:sramecc` or `:xnack` with `+` or `-`, or only features of the form `+xnack`",
            };
            Err(self.fault(spec::Rule::TargetFeatureSyntax, parts.end, message))
        } else if parts.target_start.is_some() || rest.get(..3).is_some_and(|start| start.eq_ignore_ascii_case("gfx")) {
            Err(self.processor_fault(parts.end))
        } else {
            Err(self.triple_fault(parts.end))
        }
    }

    pub fn processor_fault(self, offset: usize) -> IdError {
        let message = "expected a processor, such as `gfx90a`, `gfx1100` or `gfx11-generic`";
        self.fault(spec::Rule::TargetProcessorSyntax, offset, message)
    }

    fn kind_fault(self) -> IdError {
        let message = "expected an offload kind (`host`, `hip`, `hipv4`, `openmp`, `hcc` or `sycl`) and a hyphen";
        self.fault(spec::Rule::EntryKind, 0, message)
    }

    fn triple_fault(self, offset: usize) -> IdError {
        self.fault(spec::Rule::TripleSyntax, offset, "expected a triple, such as `amdgcn-amd-amdhsa`")
    }
}

/// What stands in the place of the target ID in an entry ID that is not well formed.
pub(super) fn damaged_target(text: &str) -> Option<&str> {
    let mut pairs = Grammar::parse(Rule::damaged_entry, text.trim_end_matches('\0')).ok()?;
    pairs.next().map(|pair| pair.as_str())
}
