//! The cases of a user's own files, whose answers are the in-tree inspector's.

use std::sync::Arc;

use tempfile::TempPath;

use super::draft::Draft;
use super::draft::content::CaseContent;
use super::input::{CaseInput, Spooled};
use super::{Case, Cases, OPINION_TAG, Suite};
use crate::oracle::{self, Expectation};
use crate::outcome::{Claim, Claims, FileStatus, Reading};
use crate::recipe::{Query, TargetId};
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
        let (needs, file) = (reading.needs().unwrap_or_default(), spooled(path, size, &reading));
        let draft = Draft::generated(file, oracle::rule_on_reading(reading, lists_kernels));
        Case::titled(title, draft, needs | Claim::Inspect)
    }

    /// The case that asks which payload of such a file's one bundle a device should load.
    pub(crate) fn of_picking(
        title: Title,
        path: Arc<TempPath>,
        size: u64,
        reading: &Reading,
        device: &TargetId,
    ) -> Case {
        let mut draft = Draft::generated(spooled(path, size, reading), oracle::rule_on_picking(reading, device));
        draft.ask(&Query { device: Some(device.clone()), pick: true, ..Query::default() });
        Case::titled(title, draft, reading.needs().unwrap_or_default() | Claim::Pick)
    }

    /// The case that asks whether a target of a user's file runs on a device; nothing if the target is not valid.
    pub(crate) fn of_found_pair(title: Title, target: &TargetId, device: &TargetId) -> Option<Case> {
        Some(Case::titled(title, Draft::of_pair(target, device).ok()?, Claim::Runs.into()))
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
        draft.demands.needs = needs;
        Case::built(Draft { id, about, tags: vec![OPINION_TAG.to_owned()], ..draft })
    }

    /// What is left once it has been asked: enough to tell whether some scope would judge it.
    pub(crate) fn without_file(&self) -> Case {
        if self.is_id() {
            return self.clone();
        }
        let (full, mut outline) = (self.content(), Expectation::default());
        outline.entry = full.expect.entry.clone();
        outline.status = full.expect.status.clone();
        outline.objects = full.expect.objects.as_ref().map(|objects| {
            objects.iter().map(|object| object.kind.first().copied().unwrap_or_default().into()).collect()
        });
        let content = CaseContent::new(CaseInput::File(Arc::default()), outline);
        self.with_body(CaseContent { traits: full.traits.clone(), is_pick: full.is_pick, ..content })
    }
}

fn spooled(path: Arc<TempPath>, size: u64, reading: &Reading) -> CaseInput {
    let objects = || reading.outcome.objects.iter();
    let inflated = objects().filter_map(|object| object.size).fold(0, u64::saturating_add);
    let kernels: u64 = objects().filter_map(|object| object.kernel_count).sum();
    CaseInput::Spooled(Spooled { path, size, weight: size.max(inflated).saturating_add(kernels * KERNEL_WEIGHT) })
}

impl Suite {
    pub(crate) fn of_own_files(cases: Vec<Case>) -> Suite {
        Suite::of(Cases::new(cases), Vec::new())
    }
}
