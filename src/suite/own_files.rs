//! The cases of a user's own files, whose answers are the in-tree inspector's.

use std::sync::Arc;

use tempfile::TempPath;

use super::content::CaseContent;
use super::draft::Draft;
use super::input::{CaseInput, Spooled};
use super::{Case, Cases, OPINION_TAG, Suite};
use crate::oracle::{self, Expectation};
use crate::outcome::{Claim, Claims, FileStatus, Reading};
use crate::spec::Rule;

/// A kernel is as much work for a reader as so many bytes of a payload.
const KERNEL_WEIGHT: u64 = 4096;

/// What a case is called, and where in the user's files it lies.
#[derive(Clone)]
pub(crate) struct Title {
    pub id: String,
    pub about: String,
}

impl Case {
    /// The case for a sound file of `size` bytes.
    pub(crate) fn of_reading(
        title: Title,
        path: Arc<TempPath>,
        size: u64,
        reading: Reading,
        lists_kernels: bool,
    ) -> Case {
        let objects = || reading.outcome.objects.iter();
        let inflated = objects().filter_map(|object| object.size).fold(0, u64::saturating_add);
        let kernels: u64 = objects().filter_map(|object| object.kernel_count).sum();
        let file = Spooled { path, size, weight: size.max(inflated).saturating_add(kernels * KERNEL_WEIGHT) };
        let needs = reading.needs().unwrap_or_default();
        let draft = Draft::generated(CaseInput::Spooled(file), oracle::rule_on_reading(reading, lists_kernels));
        Case::titled(title, draft, needs)
    }

    /// A case that stands for code which is not handed over, since it takes these claims to get at it.
    pub(crate) fn unopened(title: Title, needs: Claims) -> Case {
        let expect = Expectation { status: FileStatus::Complete.into(), ..Expectation::default() };
        let mut draft =
            Draft::new(CaseContent::new(CaseInput::File(Arc::default()), expect), vec![Rule::StatusSound], None);
        draft.demands = draft.demands.without_fields();
        Case::titled(title, draft, needs)
    }

    fn titled(Title { id, about }: Title, mut draft: Draft, needs: Claims) -> Case {
        draft.demands.needs = needs | Claim::Inspect;
        Case::built(Draft { id, about, tags: vec![OPINION_TAG.to_owned()], ..draft })
    }

    /// What is left once it has been asked: enough to tell whether some scope would judge it.
    pub(crate) fn without_file(&self) -> Case {
        let (full, mut outline) = (self.content(), Expectation::default());
        outline.status = full.expect.status.clone();
        outline.objects = full.expect.objects.as_ref().map(|objects| {
            objects.iter().map(|object| object.kind.first().copied().unwrap_or_default().into()).collect()
        });
        let content = CaseContent::new(CaseInput::File(Arc::default()), outline);
        self.with_body(CaseContent { traits: full.traits.clone(), ..content })
    }
}

impl Suite {
    pub(crate) fn of_own_files(cases: Vec<Case>) -> Suite {
        Suite::of(Cases::new(cases), Vec::new())
    }
}
