//! Target IDs, note targets and bundle entry IDs: parse, print, compare, and match against a device.
//!
//! The syntax is in `grammar/*.pest`. Each type prints in canonical spelling and compares by meaning.
//!
//! ```
//! use gfxconform::id::{Device, EntryId, TargetId};
//!
//! let entry: EntryId = "hip-amdgcn-amd-amdhsa-unknown-gfx90a:xnack+:sramecc-".parse()?;
//! assert_eq!(entry.to_string(), "hip-amdgcn-amd-amdhsa--gfx90a:sramecc-:xnack+");
//! assert_eq!(entry, "hipv4-amdgpu9.0a-amd-amdhsa--:sramecc-:xnack+".parse()?);
//!
//! let device: Device = "gfx1151".parse()?;
//! assert!(device.runs(&"gfx11-generic".parse::<TargetId>()?.target()).is_ok());
//! # Ok::<(), gfxconform::id::IdError>(())
//! ```

mod device;
mod entry;
mod error;
mod note;
mod patterns;
mod suggest;
mod syntax;
mod target;
mod triple;

pub use device::{Device, Fit, Mismatch};
pub use entry::EntryId;
pub use error::IdError;
pub use note::NoteTarget;
#[doc(hidden)]
pub use patterns::pattern;
pub use target::TargetId;

use crate::outcome::{Finding, Form, IdOutcome};
use crate::spec::{Processor, Rule};

/// Something against the documents in an ID that is still valid.
#[derive(Clone, Debug)]
pub(crate) struct Warning {
    pub rule: Rule,
    pub offset: usize,
    pub message: String,
}

impl Warning {
    fn new(rule: Rule, offset: usize, message: impl Into<String>) -> Warning {
        Warning { rule, offset, message: message.into() }
    }

    fn into_finding(self) -> Finding {
        Finding::new(self.rule, self.offset as u64, self.message)
    }
}

/// Parses `text` as an ID of the given form, and says what it means or where it goes wrong.
///
/// ```
/// use gfxconform::outcome::Form;
///
/// assert_eq!(gfxconform::id::outcome(Form::Target, "fiji").canonical.as_deref(), Some("gfx803"));
/// assert_eq!(gfxconform::id::outcome(Form::Target, "gfx1100:xnack+").findings[0].offset, Some(7));
/// ```
#[doc(hidden)]
pub fn outcome(form: Form, text: &str) -> IdOutcome {
    describe(form, text).unwrap_or_else(|error| IdOutcome { findings: vec![error.finding()], ..IdOutcome::default() })
}

fn describe(form: Form, text: &str) -> Result<IdOutcome, IdError> {
    let mut warnings = Vec::new();
    let (canonical, target, kind, triple) = match form {
        Form::Target => {
            let id = TargetId::parse(text, &mut warnings)?;
            (id.to_string(), Some(id.target()), None, None)
        }
        Form::Note => {
            let id = NoteTarget::parse(text, &mut warnings)?;
            (id.to_string(), Some(id.target_id().target()), None, Some(id.triple()))
        }
        Form::Bundle => {
            let id = EntryId::parse(text, &mut warnings).0?;
            (id.to_string(), id.target_id().map(TargetId::target), Some(id.kind()), Some(id.triple()))
        }
    };
    let findings = warnings.into_iter().map(Warning::into_finding).collect();
    let isa_version = target.as_ref().and_then(|target| Processor::isa_version(&target.processor));
    Ok(IdOutcome {
        valid: true,
        canonical: Some(canonical),
        target,
        isa_version,
        kind,
        triple,
        message: None,
        findings,
    })
}

/// Parses what a user names a target by: a target ID, or the note form that `rocminfo` prints.
pub(crate) fn requested(text: &str) -> Result<TargetId, IdError> {
    if triple::is_amdgpu(text) && text.contains('-') {
        text.parse::<NoteTarget>().map(NoteTarget::into_target_id)
    } else {
        text.parse()
    }
}

/// Parses the `arch` string of an offload binary, whose `triple` says whose name it is.
pub(crate) fn offload_arch(triple: &str, arch: &str, warnings: &mut Vec<Warning>) -> Result<Option<TargetId>, IdError> {
    match arch {
        "" | "generic" => Ok(None),
        _ if is_for_amdgpu(triple) => TargetId::parse(arch, warnings).map(Some),
        _ => Ok(Some(TargetId::foreign(arch))),
    }
}

/// Whether the `triple` of an offload binary is ours. A kpack archive has none.
pub(crate) fn is_for_amdgpu(triple: &str) -> bool {
    triple.is_empty() || triple::is_amdgpu(triple)
}
