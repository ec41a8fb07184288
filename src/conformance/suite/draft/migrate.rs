//! Eases the answers in stored exports and case files that would now fail a right reader.

use super::content::CaseContent;
use crate::oracle::{Accept, Expectation};
use crate::outcome::{FileStatus, Verdict};

/// The decoy's entry ID, and the text behind it.
const DECOY: [&[u8]; 2] = [b"amdhsa--gfx701", b"strings:"];
/// The cases under `loading/spelt/` whose entry comgr does not find.
const LOST_SPELLINGS: [&str; 6] =
    ["alias", "amdgpu", "implied-processor", "major-subarch", "minor-subarch", "trailing-hyphen"];

pub(crate) fn from_revision_1(id: &str, fixture: &[u8], expect: &mut Expectation) {
    // The decoy was a whole bundle in ordinary data, which is device code.
    if DECOY.iter().all(|part| fixture.windows(part.len()).any(|window| window == *part)) {
        expect.status.allow(FileStatus::Complete);
        expect.more_objects = expect.objects.is_some();
        for object in expect.objects.iter_mut().flatten() {
            object.bundle = Default::default();
        }
    }
    if id.strip_prefix("loading/spelt/").is_some_and(|spelling| LOST_SPELLINGS.contains(&spelling)) {
        for object in expect.objects.iter_mut().flatten() {
            object.load.verdict.allow(Verdict::No);
        }
    }
}

/// A recipe's kernel used to lack the optional keys that it did not give, and a case may state that they are null.
pub(crate) fn allow_usual_keys(CaseContent { expect, oracle, .. }: &mut CaseContent) {
    fn allow<T: Clone + PartialEq>(stated: &mut Accept<Option<T>>, built: &Accept<Option<T>>, usual: T) {
        if stated.first() == Some(&None) && built.first() == Some(&Some(usual.clone())) {
            stated.allow(Some(usual));
        }
    }

    let built = oracle.iter().flat_map(|oracle| oracle.objects.iter().flatten());
    for (stated, built) in expect.objects.iter_mut().flatten().zip(built) {
        for (stated, built) in stated.kernels.iter_mut().flatten().zip(built.kernels.iter().flatten()) {
            allow(&mut stated.args, &built.args, Vec::new());
            allow(&mut stated.arg_count, &built.arg_count, 0);
            allow(&mut stated.agpr_count, &built.agpr_count, 0);
            allow(&mut stated.sgpr_spill_count, &built.sgpr_spill_count, 0);
            allow(&mut stated.vgpr_spill_count, &built.vgpr_spill_count, 0);
            allow(&mut stated.uses_dynamic_stack, &built.uses_dynamic_stack, false);
        }
    }
}
