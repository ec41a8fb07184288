//! What a case gives an inspector to read.

use std::borrow::Cow;
use std::sync::Arc;

use tempfile::TempPath;

use crate::outcome::Form;
use crate::recipe::{Recipe, RecipeError};
use crate::synth;

/// A file to inspect, or an ID to parse.
#[derive(Clone, Debug)]
pub(crate) enum CaseInput {
    Recipe(Box<Recipe>),
    Corpus(&'static include_dir::File<'static>),
    File(Arc<[u8]>),
    Spooled(Spooled),
    Id(Form, String),
}

/// A scratch copy of a user's file, or of a part of one. It goes with the last case that has it.
#[derive(Clone, Debug)]
pub(crate) struct Spooled {
    pub path: Arc<TempPath>,
    pub size: u64,
    /// How much work it is, in bytes.
    pub weight: u64,
}

impl CaseInput {
    /// The file; nothing for an ID. A recipe is valid by now, so it fails only if a compressor or a writer does.
    pub(crate) fn fixture(&self) -> Result<Option<Cow<'_, [u8]>>, RecipeError> {
        Ok(match self {
            CaseInput::Recipe(recipe) => Some(synth::file(recipe)?.bytes.into()),
            CaseInput::Corpus(file) => Some(file.contents().into()),
            CaseInput::File(bytes) => Some(Cow::Borrowed(bytes)),
            CaseInput::Spooled(file) => Some(std::fs::read(&*file.path).map_err(RecipeError::new)?.into()),
            CaseInput::Id(..) => None,
        })
    }

    pub(super) fn is_id(&self) -> bool {
        matches!(self, CaseInput::Id(..))
    }

    /// The same input without its fault, where that is known. For a file that is then cut or patched, it is the file as
    /// it is.
    pub(super) fn twin(&self, is_altered: bool) -> Option<CaseInput> {
        match self {
            CaseInput::Recipe(recipe) if !matches!(**recipe, Recipe::Plain(_)) => {
                let mut twin = recipe.clone();
                twin.repair();
                twin.validate().ok()?;
                Some(CaseInput::Recipe(twin))
            }
            CaseInput::Corpus(_) if is_altered => Some(self.clone()),
            CaseInput::Id(form, _) => {
                let text = match form {
                    Form::Target => "gfx906",
                    Form::Note => "amdgcn-amd-amdhsa--gfx906",
                    Form::Bundle => "hipv4-amdgcn-amd-amdhsa--gfx906",
                };
                Some(CaseInput::Id(*form, text.to_owned()))
            }
            _ => None,
        }
    }
}
