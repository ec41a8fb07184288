//! What holds for the outcome of any bytes.

use std::collections::HashSet;

use gfxconform::inspect::{self, Options};
use gfxconform::outcome::{Consistency, FileStatus, Finding, ObjectStatus, Outcome, Severity, Verdict};
use gfxconform::spec::Rule;

fn has_error(findings: &[Finding]) -> bool {
    findings.iter().any(|finding| finding.severity == Severity::Error)
}

/// Inspects, and asserts that the parts of the outcome agree with one another and with the input.
pub(crate) fn checked(bytes: &[u8]) -> Outcome {
    let outcome = inspect::bytes(bytes, &Options::for_request(&[], Some("gfx906:xnack+")).unwrap());
    let is_harmed = has_error(&outcome.findings) || outcome.objects.iter().any(|object| has_error(&object.findings));
    assert_eq!(outcome.status.is_sound(), !is_harmed);
    assert!(outcome.status != FileStatus::NoCode || outcome.objects.is_empty());
    for finding in outcome.findings.iter().chain(outcome.objects.iter().flat_map(|object| &object.findings)) {
        assert_eq!(Rule::with_id(&finding.rule).and_then(Rule::severity), Some(finding.severity));
        assert!(finding.offset.is_some_and(|offset| offset <= bytes.len() as u64) && !finding.message.is_empty());
    }
    let mut chosen = HashSet::new();
    for object in &outcome.objects {
        let (is_sound, verdict) = (object.status == ObjectStatus::Complete, object.load.as_ref().unwrap().verdict);
        assert_eq!(is_sound, !has_error(&object.findings));
        assert!(is_sound || verdict == Verdict::No);
        assert!(!is_sound || object.consistency != Consistency::Conflict);
        assert_eq!(object.target.is_none(), object.consistency == Consistency::Unknown);
        assert_eq!(object.kernel_count.unwrap_or(0), object.kernels.len() as u64);
        assert!(verdict != Verdict::Best || object.bundle.is_none_or(|bundle| chosen.insert(bundle)));
    }
    outcome
}
