//! Eases the answers of an earlier export that have since been shown to fail a right reader.

use crate::oracle::Expectation;
use crate::outcome::{FileStatus, Verdict};

/// The decoy's entry ID, and the text behind it.
const DECOY: [&[u8]; 2] = [b"amdhsa--gfx701", b"strings:"];
/// The cases under `loading/spelt/` whose entry comgr does not find.
const LOST_SPELLINGS: [&str; 6] =
    ["alias", "amdgpu", "implied-processor", "major-subarch", "minor-subarch", "trailing-hyphen"];

pub(super) fn from_revision_1(id: &str, fixture: &[u8], expect: &mut Expectation) {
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
