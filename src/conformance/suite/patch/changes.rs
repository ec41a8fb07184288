//! What a case's `cut` and `patch` do to its file, for showing to a user.

use std::collections::BTreeSet;
use std::fmt;

use serde::{Serialize, Serializer};

use super::budget::ExpansionBudget;
use super::fields::{self, Span};
use super::{Alteration, inflated};
use crate::outcome::Hex;
use crate::suite::input::CaseInput;

/// How many bytes of an old or a new value are shown.
const SHOWN_BYTES: usize = 32;

/// One change to a file.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum FileChange {
    Cut {
        #[serde(flatten)]
        position: Position,
        old_size: usize,
    },
    Patch {
        #[serde(flatten)]
        position: Position,
        size: usize,
        old: Stored,
        new: Stored,
    },
}

/// Where a change starts.
#[derive(Serialize)]
pub(crate) struct Position {
    offset: usize,
    /// The field of the unaltered file in which it starts, if one has a name.
    field: Option<String>,
    /// How far into that field.
    offset_in_field: Option<usize>,
    /// The compressed bundle in whose inflated data it lies.
    #[serde(skip_serializing_if = "Option::is_none")]
    inflated: Option<usize>,
}

/// What the changed bytes hold.
pub(crate) enum Stored {
    Number(u64),
    Bytes(Vec<u8>),
}

impl Alteration {
    /// Its changes, in the order in which they are made.
    pub(crate) fn changes(&self, input: &CaseInput) -> Result<Vec<FileChange>, String> {
        let mut changes = Vec::new();
        for index in BTreeSet::from_iter(self.patches.iter().filter_map(|patch| patch.inflated)) {
            let original = inflated(input, index)?;
            changes.extend(self.patch_changes(Some(index), &original, original.clone())?);
        }
        let original = &self.with_inner_patches(input, &mut ExpansionBudget::default())?;
        if let Some(length) = self.cut {
            changes.push(FileChange::Cut { position: Position::find(original, length), old_size: original.len() });
        }
        changes.extend(self.patch_changes(None, original, self.kept(original)?.to_vec())?);
        Ok(changes)
    }

    /// Those to `file`, which is what any cut leaves of `original`.
    fn patch_changes(
        &self,
        inflated: Option<usize>,
        original: &[u8],
        mut file: Vec<u8>,
    ) -> Result<Vec<FileChange>, String> {
        let mut changes = Vec::new();
        for patch in self.patches_in(inflated) {
            let overwrite = patch.resolve(original, &mut ExpansionBudget::default())?;
            let old_bytes = overwrite.apply(&mut file)?;
            let (offset, size) = (overwrite.offset, overwrite.bytes.len());
            let position = match &patch.field {
                Some(path) => Position { offset, field: Some(path.clone()), offset_in_field: Some(patch.at), inflated },
                None => Position { inflated, ..Position::find(original, offset) },
            };
            let [old, new] = [old_bytes, overwrite.bytes].map(|bytes| match overwrite.endian {
                Some(endian) if bytes.len() == size => Stored::Number(Span { offset, bytes: &bytes, endian }.number()),
                _ => Stored::Bytes(bytes),
            });
            changes.push(FileChange::Patch { position, size, old, new });
        }
        Ok(changes)
    }
}

impl Position {
    fn find(original: &[u8], offset: usize) -> Position {
        let (field, start) = fields::enclosing(original, offset).map(|(path, field)| (path, field.offset)).unzip();
        Position { offset, field, offset_in_field: start.map(|start| offset - start), inflated: None }
    }
}

impl fmt::Display for FileChange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            FileChange::Cut { position, old_size } => write!(f, "{position}: the file of {old_size} bytes is cut here"),
            FileChange::Patch { position, old, new, .. } => write!(f, "{position}: {old} becomes {new}"),
        }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(index) = self.inflated {
            write!(f, "in compressed bundle {index}, ")?;
        }
        match (&self.field, self.offset_in_field) {
            (None, _) => write!(f, "offset {}", self.offset),
            (Some(field), Some(within @ 1..)) => write!(f, "{field} + {within} (offset {})", self.offset),
            (Some(field), _) => write!(f, "{field} (offset {})", self.offset),
        }
    }
}

impl fmt::Display for Stored {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let bytes = match self {
            Stored::Number(number @ 0..10) => return write!(f, "{number}"),
            Stored::Number(number) => return write!(f, "{number} ({number:#x})"),
            Stored::Bytes(bytes) if bytes.is_empty() => return f.write_str("nothing"),
            Stored::Bytes(bytes) => bytes,
        };
        let shown = first_bytes(bytes);
        if shown.iter().any(u8::is_ascii_graphic) && shown.is_ascii() {
            write!(f, "\"{}\"", shown.escape_ascii())?;
        } else {
            let digits: Vec<_> = shown.iter().map(|byte| format!("{byte:02x}")).collect();
            write!(f, "[{}]", digits.join(" "))?;
        }
        if shown.len() < bytes.len() {
            write!(f, "… ({} bytes)", bytes.len())?;
        }
        Ok(())
    }
}

/// A number, or the first bytes in hex.
impl Serialize for Stored {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Stored::Number(number) => serializer.serialize_u64(*number),
            Stored::Bytes(bytes) => serializer.collect_str(&Hex(first_bytes(bytes))),
        }
    }
}

fn first_bytes(bytes: &[u8]) -> &[u8] {
    bytes.get(..SHOWN_BYTES).unwrap_or(bytes)
}
