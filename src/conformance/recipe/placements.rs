//! Where a recipe's payloads went in its file. Only the builder knows that, and the oracle takes its word.

use std::collections::HashMap;
use std::ptr;

use super::{Entry, Object};

/// The part of a recipe that a payload was built from, known by its address: equal entries are different payloads.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Origin(usize);

impl From<&Entry> for Origin {
    fn from(entry: &Entry) -> Origin {
        Origin(ptr::from_ref(entry).addr())
    }
}

/// A bare code object.
impl From<&Object> for Origin {
    fn from(object: &Object) -> Origin {
        Origin(ptr::from_ref(object).addr())
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Place {
    At(u64),
    Compressed,
    /// In a stored member of a zip file, to which a zip library gives no offset.
    Unstated,
}

pub(crate) struct Placement {
    pub place: Place,
    pub size: u64,
    /// In lower-case hex.
    pub sha256: String,
}

/// It holds for the very value from which the file was built, and not for a clone.
pub(crate) type Placements = HashMap<Origin, Placement>;
