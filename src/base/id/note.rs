//! The value of `amdhsa.target`.

use std::fmt;
use std::str::FromStr;

use super::syntax::Text;
use super::triple::Triple;
use super::{IdError, TargetId, Warning};
use crate::outcome::Form;

/// A triple and a target ID, as in `amdhsa.target` and in the ISA names that `rocminfo` prints.
///
/// ```
/// use gfxconform::id::NoteTarget;
///
/// let note: NoteTarget = "amdgpu9.00-amd-amdhsa--".parse()?;
/// assert_eq!(note.target_id().processor(), "gfx900");
/// assert_eq!(note, "amdgcn-amd-amdhsa-unknown-gfx900".parse()?);
/// # Ok::<(), gfxconform::id::IdError>(())
/// ```
#[derive(Clone, Debug)]
pub struct NoteTarget {
    triple: Triple,
    target: TargetId,
}

impl NoteTarget {
    /// The triple, without an empty or `unknown` environment.
    pub fn triple(&self) -> String {
        self.triple.short().to_owned()
    }

    /// The target ID, written or implied.
    pub fn target_id(&self) -> &TargetId {
        &self.target
    }

    pub(crate) fn into_target_id(self) -> TargetId {
        self.target
    }

    pub(crate) fn parse(text: &str, warnings: &mut Vec<Warning>) -> Result<NoteTarget, IdError> {
        let text = Text { form: Form::Note, text };
        let parts = text.parts()?;
        let (triple, target) = Triple::with_target(text, &parts, warnings)?;
        text.finish(&parts)?;
        Ok(NoteTarget { triple, target: target.ok_or_else(|| text.processor_fault(parts.end))? })
    }
}

impl FromStr for NoteTarget {
    type Err = IdError;

    fn from_str(text: &str) -> Result<NoteTarget, IdError> {
        NoteTarget::parse(text, &mut Vec::new())
    }
}

impl fmt::Display for NoteTarget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.triple, self.target)
    }
}

impl PartialEq for NoteTarget {
    fn eq(&self, other: &NoteTarget) -> bool {
        (self.triple.platform(), &self.target) == (other.triple.platform(), &other.target)
    }
}

impl Eq for NoteTarget {}
