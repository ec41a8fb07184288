//! The rule, the offset and the suggestion for common slips.

use gfxconform::id;
use gfxconform::outcome::Form::{Bundle, Note, Target};

#[test]
fn a_fault_has_a_rule_an_offset_and_perhaps_a_suggestion() {
    #[rustfmt::skip]
    let slips = [
        (Target, "GFX90A", "target.processor-syntax", 0, Some("gfx90a")),
        (Target, "90a", "target.processor-syntax", 0, Some("gfx90a")),
        (Target, "gfx11", "target.processor-syntax", 0, Some("gfx11-generic")),
        (Target, "gfx10.3-generic", "target.processor-syntax", 0, Some("gfx10-3-generic")),
        (Target, "gfx90", "target.processor-syntax", 0, None),
        (Target, "sm_70", "target.processor-syntax", 0, None),
        (Target, "", "target.processor-syntax", 0, None),
        (Target, "gfx90a:", "target.feature-syntax", 6, Some("gfx90a")),
        (Target, "gfx90a:xnack", "target.feature-syntax", 6, Some("gfx90a:xnack+")),
        (Target, "gfx906-xnack", "target.feature-syntax", 6, Some("gfx906:xnack+")),
        (Target, "gfx906:sram-ecc-", "target.feature-syntax", 6, Some("gfx906:sramecc-")),
        (Target, "gfx906+xnack:sramecc-", "target.feature-syntax", 12, Some("gfx906:xnack+:sramecc-")),
        (Target, "gfx90a:cumode+", "target.feature-syntax", 6, None),
        (Target, "gfx90a:xnack+:xnack-", "target.feature-once", 13, Some("gfx90a:xnack+")),
        (Target, "gfx1100:xnack+:foo+", "target.feature-supported", 7, None),
        (Note, "gfx900", "triple.syntax", 0, Some("amdgcn-amd-amdhsa--gfx900")),
        (Note, "amdgcn9.00-amd-amdhsa--gfx900", "triple.syntax", 0, Some("amdgcn-amd-amdhsa--gfx900")),
        (Note, "amdgpu9.0-amd-amdhsa--gfx900", "triple.subarch-known", 6, Some("amdgcn-amd-amdhsa--gfx900")),
        (Note, "amdgpu9-amd-amdhsa--gfx90a", "triple.subarch-matches", 6, Some("amdgcn-amd-amdhsa--gfx90a")),
        (Note, "amdgcn-amd-amdhsa--", "target.processor-syntax", 19, None),
        (Bundle, "amdgcn-amd-amdhsa--gfx900", "entry.kind", 0, Some("hipv4-amdgcn-amd-amdhsa--gfx900")),
        (Bundle, "hipv5-amdgcn-amd-amdhas--gfx900", "entry.kind", 0, Some("hipv4-amdgcn-amd-amdhsa--gfx900")),
        (Bundle, "hip-amdgcn-intel-amdhsa--gfx900", "triple.syntax", 11, Some("hip-amdgcn-amd-amdhsa--gfx900")),
        (Bundle, "hip-amdgcn-amd-amdhsa-gfx90", "target.processor-syntax", 22, None),
        (Bundle, "openmp-nvptx64-nvidia-cuda--sm_70:xnack+", "target.feature-syntax", 33, None),
    ];
    for (form, text, rule, offset, suggestion) in slips {
        let outcome = id::outcome(form, text);
        let [finding] = outcome.findings.as_slice() else { panic!("{text}: {outcome:?}") };
        let suggested = finding.message.split_once("did you mean `").and_then(|(_, rest)| rest.strip_suffix("`?"));
        assert_eq!(
            (outcome.valid, &*finding.rule, finding.offset, suggested),
            (false, rule, Some(offset), suggestion),
            "{text}"
        );
    }
}
