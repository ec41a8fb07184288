//! AMDGPU triples, and how a sub-architecture bears on the target ID that follows.

use std::fmt;

use pest::Span;

use super::syntax::{Parts, Text};
use super::{IdError, TargetId, Warning};
use crate::spec::{Processor, Rule, Subarch};

/// Whether a triple, valid or not, claims to be for an AMD GPU.
pub(super) fn is_amdgpu(triple: &str) -> bool {
    triple.starts_with("amdgcn") || triple.starts_with("amdgpu")
}

/// An AMDGPU triple. It prints with all four fields.
#[derive(Clone, Debug)]
pub(super) struct Triple(String);

impl Triple {
    /// Judges a triple and its target ID, which is absent if no processor is written or implied.
    pub fn with_target(
        text: Text,
        parts: &Parts,
        warnings: &mut Vec<Warning>,
    ) -> Result<(Triple, Option<TargetId>), IdError> {
        let implied = match parts.subarch {
            Some(subarch) => check_subarch(text, subarch, parts, warnings)?,
            None => None,
        };
        if let Some(offset) = parts.short_separator {
            let message = "the triple has three fields; in front of a target ID it needs four";
            warnings.push(Warning::new(Rule::TripleThreeFields, offset, message));
        }
        let target = TargetId::from_parts(text, parts, implied, warnings)?;
        let environment = if parts.environment == "unknown" { "" } else { parts.environment };
        Ok((Triple([parts.architecture, parts.vendor, parts.os, environment].join("-")), target))
    }

    /// Without an empty environment.
    pub fn short(&self) -> &str {
        self.0.strip_suffix('-').unwrap_or(&self.0)
    }

    /// The operating system and the environment: all that it says beyond its target ID.
    pub fn platform(&self) -> (&str, &str) {
        let mut fields = self.0.split('-').skip(2).map(|field| if field == "unknown" { "" } else { field });
        (fields.next().unwrap_or(""), fields.next().unwrap_or(""))
    }
}

impl fmt::Display for Triple {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// Checks that a sub-architecture exists and covers the processor. Returns the processor that it implies.
fn check_subarch(
    text: Text,
    span: Span,
    parts: &Parts,
    warnings: &mut Vec<Warning>,
) -> Result<Option<&'static Processor>, IdError> {
    let (subarch, offset) = (span.as_str(), span.start());
    let written = parts.processor.map(|name| name.as_str());
    let row = written.and_then(Processor::named);
    // A future GPU brings its own sub-architecture, and the processor's warning covers both.
    if row.is_none() && written.is_some_and(|name| spells(subarch, name)) {
        return Ok(None);
    }
    let Some(known) = Subarch::named(subarch) else {
        return Err(text.fault(Rule::TripleSubarchKnown, offset, format!("there is no sub-architecture {subarch}")));
    };
    let implied = known.implied();
    let Some(name) = written else { return Ok(Some(implied)) };
    let is_covered = match (row, known) {
        (None, _) => false,
        (Some(row), Subarch::Minor(own)) => row == own,
        (Some(row), Subarch::Major(head)) => row.family() == head.family(),
    };
    if !is_covered {
        let message = format!("sub-architecture {subarch} does not cover {name}");
        // Code for the generic processor still runs on the one that the sub-architecture names.
        if row.is_none() || row != implied.generic() {
            return Err(text.fault(Rule::TripleSubarchMatches, offset, message));
        }
        warnings.push(Warning::new(Rule::TripleSubarchGeneric, offset, message));
    }
    Ok(Some(implied))
}

/// Whether `subarch` is what LLVM would call the processor: `14.00` for gfx1400, `14.1` for gfx14-1-generic.
fn spells(subarch: &str, processor: &str) -> bool {
    let name = processor.strip_prefix("gfx").unwrap_or("");
    if let Some(family) = name.strip_suffix("-generic") {
        return subarch == family.replace('-', ".");
    }
    let (digits, variant) = name.split_once('-').unwrap_or((name, ""));
    let (major, rest) = digits.split_at(digits.len().saturating_sub(2));
    subarch == format!("{major}.{rest}{variant:.1}")
}
