//! What a suite keeps of a case between its uses. A recipe and its answer take a hundred times the memory of the text
//! that they come from, so they are built again when they are needed.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Case;
use super::export::Exported;
use super::file::Stated;

#[derive(Clone, Debug)]
pub(super) enum Source {
    Stated(Stated),
    Exported(Box<Exported>),
}

impl Source {
    pub fn case(&self) -> Case {
        let case = match self {
            Source::Stated(stated) => stated.case(),
            Source::Exported(exported) => exported.case().ok(),
        };
        case.expect("the suite has built this case from the same source")
    }
}

/// A tree, kept as its text.
#[derive(Clone, Debug)]
pub(super) struct Json(Box<str>);

impl Json {
    pub fn of(tree: &impl Serialize) -> Json {
        Json(serde_json::to_string(tree).unwrap_or_default().into())
    }

    pub fn tree(&self) -> Value {
        let mut parser = serde_json::Deserializer::from_str(&self.0);
        // The tree has been within the loader's own limits.
        parser.disable_recursion_limit();
        Value::deserialize(&mut parser).unwrap_or_default()
    }
}
