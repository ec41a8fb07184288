//! What a suite keeps of a case between its uses. A recipe and its answer take a hundred times the memory of the text
//! that they come from, so they are built again when they are needed.

use super::draft::content::CaseContent;
use super::formats::index::ExportedCase;
use super::formats::stated::StatedCase;

#[derive(Clone, Debug)]
pub(super) enum CaseSource {
    Stated(StatedCase),
    Exported(Box<ExportedCase>),
}

impl CaseSource {
    pub fn content(&self) -> CaseContent {
        let draft = match self {
            CaseSource::Stated(stated) => stated.draft_again(),
            CaseSource::Exported(exported) => exported.draft_again(),
        };
        draft.expect("the suite has built this case from the same source").content
    }
}
