//! Bundle entry IDs.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;

use super::syntax::{self, Parts, Text};
use super::triple::Triple;
use super::{IdError, TargetId, Warning};
use crate::outcome::{Form, OffloadKind};
use crate::spec::Rule;

/// The ID of a bundle entry: an offload kind, a triple and perhaps a target ID. `hip` equals `hipv4`.
///
/// ```
/// use gfxconform::id::EntryId;
/// use gfxconform::outcome::OffloadKind;
///
/// let entry: EntryId = "hip-amdgcn-amd-amdhsa-gfx10-3-generic".parse()?;
/// assert_eq!(entry.kind(), OffloadKind::Hip);
/// assert_eq!(entry.triple(), "amdgcn-amd-amdhsa");
/// assert_eq!(entry.target_id().unwrap().processor(), "gfx10-3-generic");
/// # Ok::<(), gfxconform::id::IdError>(())
/// ```
#[derive(Clone, Debug)]
pub struct EntryId {
    kind: OffloadKind,
    architecture: Architecture,
    target: Option<TargetId>,
}

#[derive(Clone, Debug)]
enum Architecture {
    Amdgpu(Triple),
    /// The host's or another device's. Such an ID is its own canonical spelling.
    Open {
        triple: String,
        id: String,
    },
}

impl EntryId {
    /// The offload kind, as written.
    pub fn kind(&self) -> OffloadKind {
        self.kind
    }

    /// The triple, without an empty or `unknown` environment.
    pub fn triple(&self) -> String {
        match &self.architecture {
            Architecture::Amdgpu(triple) => triple.short().to_owned(),
            Architecture::Open { triple, .. } => triple.clone(),
        }
    }

    /// The target ID, written or implied. A host entry has none.
    pub fn target_id(&self) -> Option<&TargetId> {
        self.target.as_ref()
    }

    /// Whether it is a device entry with an AMDGPU triple.
    pub fn is_amdgpu(&self) -> bool {
        matches!(self.architecture, Architecture::Amdgpu(_))
    }

    /// The kind, with `hipv4` folded into `hip`.
    pub(crate) fn runtime(&self) -> OffloadKind {
        if self.kind == OffloadKind::Hipv4 { OffloadKind::Hip } else { self.kind }
    }

    /// Returns the ID, and its target ID as written, whether or not it is valid.
    pub(crate) fn parse<'t>(text: &'t str, warnings: &mut Vec<Warning>) -> (Result<EntryId, IdError>, Option<&'t str>) {
        let source = Text { form: Form::Bundle, text };
        match source.parts() {
            Ok(parts) => {
                let is_well_formed = parts.end == text.len();
                let written =
                    if is_well_formed { parts.target.or(parts.open_name) } else { syntax::damaged_target(text) };
                (EntryId::from_parts(source, &parts, warnings), written)
            }
            Err(error) => (Err(error), syntax::damaged_target(text)),
        }
    }

    fn from_parts(text: Text, parts: &Parts, warnings: &mut Vec<Warning>) -> Result<EntryId, IdError> {
        let kind = parts.kind.parse().map_err(|_| text.fault(Rule::EntryKind, 0, "unknown offload kind"))?;
        let (architecture, target) = match parts.open_triple {
            Some(triple) => {
                let id = text.text.trim_end_matches('\0').to_owned();
                let target = parts.open_name.filter(|_| kind != OffloadKind::Host).map(TargetId::foreign);
                (Architecture::Open { triple: without_default_environment(triple).to_owned(), id }, target)
            }
            None => {
                let (triple, target) = Triple::with_target(text, parts, warnings)?;
                (Architecture::Amdgpu(triple), target)
            }
        };
        text.finish(parts)?;
        let id = EntryId { kind, architecture, target };
        if id.is_amdgpu() && id.target.is_none() {
            warnings.push(Warning::new(Rule::EntryHasTarget, parts.end, "there is no target ID"));
        }
        if let Some(offset) = parts.trailing_hyphen {
            warnings.push(Warning::new(Rule::EntryTrailingHyphen, offset, "a hyphen follows the target ID"));
        }
        if let Some(offset) = parts.nul_padding {
            warnings.push(Warning::new(Rule::EntryNoNul, offset, "NUL bytes follow the ID"));
        }
        Ok(id)
    }

    /// All that two IDs must share to be equal.
    fn meaning(&self) -> impl Eq + Hash {
        let platform = match &self.architecture {
            Architecture::Amdgpu(triple) => triple.platform(),
            Architecture::Open { triple, .. } => (triple.as_str(), ""),
        };
        (self.runtime(), self.is_amdgpu(), platform, &self.target)
    }
}

fn without_default_environment(triple: &str) -> &str {
    match triple.match_indices('-').nth(2).map(|(at, _)| triple.split_at(at)) {
        Some((three_fields, "-" | "-unknown")) => three_fields,
        _ => triple,
    }
}

impl FromStr for EntryId {
    type Err = IdError;

    fn from_str(text: &str) -> Result<EntryId, IdError> {
        EntryId::parse(text, &mut Vec::new()).0
    }
}

impl fmt::Display for EntryId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.architecture {
            Architecture::Open { id, .. } => f.write_str(id),
            Architecture::Amdgpu(triple) => {
                write!(f, "{}-{triple}-", self.kind)?;
                match &self.target {
                    Some(target) => target.fmt(f),
                    None => Ok(()),
                }
            }
        }
    }
}

impl PartialEq for EntryId {
    fn eq(&self, other: &EntryId) -> bool {
        self.meaning() == other.meaning()
    }
}

impl Eq for EntryId {}

impl Hash for EntryId {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.meaning().hash(state);
    }
}
