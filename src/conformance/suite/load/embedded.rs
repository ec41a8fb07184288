//! The case files that are built in.

use include_dir::{Dir, include_dir};

use super::Loader;
use crate::suite::formats::document::CaseDocument;
use crate::suite::{Case, Filter, SuiteError};

static CASES: Dir = include_dir!("$CARGO_MANIFEST_DIR/conformance/cases");

/// All cases, or those whose IDs a filter takes.
pub(crate) fn cases(wanted: Option<&Filter>) -> Result<Vec<Case>, SuiteError> {
    let mut documents = Vec::new();
    for file in CASES.files() {
        let text = file.contents_utf8().unwrap_or_default();
        if wanted.is_none_or(|wanted| wanted.patterns.iter().any(|pattern| may_hold(text, pattern))) {
            documents.push(CaseDocument::new(file.path().to_str().unwrap_or_default(), text));
        }
    }
    Loader::only(wanted).load(&documents)
}

/// Each of our files spells out the first part of its IDs, so most need no parsing.
fn may_hold(text: &str, pattern: &str) -> bool {
    let start = pattern.split(|c: char| !c.is_ascii_alphanumeric() && c != '-').next().unwrap_or_default();
    text.contains(&format!("id: {start}"))
}
