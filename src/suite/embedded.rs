//! The case files that are built in.

use include_dir::{Dir, include_dir};

use super::load::Loader;
use super::yaml::CaseDocument;
use super::{Case, Filter, IN_TREE_TAG, SuiteError};
use crate::outcome::Claim;

static CASES: Dir = include_dir!("$CARGO_MANIFEST_DIR/conformance/cases");
static IN_TREE_CASES: Dir = include_dir!("$CARGO_MANIFEST_DIR/conformance/in-tree");

/// All cases, or those whose IDs a filter takes.
pub(super) fn cases(wanted: Option<&Filter>) -> Result<Vec<Case>, SuiteError> {
    let mut cases = Loader::only(wanted).load(&documents(&CASES, wanted))?;
    for mut case in Loader::only(wanted).load(&documents(&IN_TREE_CASES, wanted))? {
        case.demands = case.demands.needing(Claim::Reference.into());
        case.tags.push(IN_TREE_TAG.to_owned());
        cases.push(case);
    }
    Ok(cases)
}

fn documents(folder: &'static Dir, wanted: Option<&Filter>) -> Vec<CaseDocument<'static>> {
    let mut documents = Vec::new();
    for file in folder.files() {
        let text = file.contents_utf8().unwrap_or_default();
        if wanted.is_none_or(|wanted| wanted.patterns.iter().any(|pattern| may_hold(text, pattern))) {
            documents.push(CaseDocument::new(file.path().to_str().unwrap_or_default(), text));
        }
    }
    documents
}

/// Each of our files spells out the first part of its IDs, so most need no parsing.
fn may_hold(text: &str, pattern: &str) -> bool {
    let start = pattern.split(|c: char| !c.is_ascii_alphanumeric() && c != '-').next().unwrap_or_default();
    text.contains(&format!("id: {start}"))
}
