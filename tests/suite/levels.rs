//! `must` means that LLVM's documents say so about the very input, and then nothing wrong slips past `--level must`.

use gfxconform::inspect::{self, Options};
use gfxconform::outcome::{Claim, Claims, Request, Severity};
use gfxconform::run::CaseResult;
use gfxconform::spec::{Level, Processor, Standing};
use gfxconform::suite::{Case, Filter};
use serde_json::{Value, json};

use crate::SUITE;
use crate::strength::{judged, rewritten};

fn must_cases() -> Vec<&'static Case> {
    SUITE.select(&Filter::default().with_level(Level::Must))
}

#[test]
fn no_must_case_has_an_input_that_the_documents_lack() {
    let undocumented: Vec<_> = Processor::all().iter().filter(|it| it.standing != Standing::Documented).collect();
    assert!(must_cases().len() > 1000);
    for case in must_cases() {
        assert!(!case.traits().contains(Claim::Unshipped), "{}", case.id());
        let request = case.request("".as_ref());
        let outcome = case.fixture().map(|bytes| inspect::bytes(&bytes, &Options::default())).unwrap_or_default();
        let said = json!([request, outcome]).to_string();
        assert!(undocumented.iter().all(|it| !said.contains(it.name)) && !said.contains("gfx14"), "{}", case.id());
        if matches!(request, Request::Inspect { .. }) {
            let mut findings = outcome.findings.iter().chain(outcome.objects.iter().flat_map(|it| &it.findings));
            assert!(findings.all(|finding| finding.severity == Severity::Note), "{}", case.id());
        }
    }
}

fn spoil(value: &mut Value, key: &str, wrong: &Value) {
    match value {
        Value::Object(fields) => {
            fields.values_mut().for_each(|field| spoil(field, key, wrong));
            fields.entry(key).and_modify(|field| *field = if field.is_null() { Value::Null } else { wrong.clone() });
        }
        Value::Array(items) => items.iter_mut().for_each(|item| spoil(item, key, wrong)),
        _ => {}
    }
}

#[test]
fn a_documented_field_that_is_wrong_in_a_must_case_fails_at_must() {
    let mistakes = [
        ("valid", json!(false)),
        ("status", json!("malformed")),
        ("objects", json!([])),
        ("bundle_id", json!("x")),
        ("code_object_version", json!(9)),
        ("processor", json!("x")),
        ("xnack", json!("x")),
        ("group_segment_fixed_size", json!(3)),
    ];
    for (key, wrong) in mistakes {
        let report = judged(&SUITE, &rewritten(Claims::all(), |reply| spoil(reply, key, &wrong)), Filter::default());
        let failed =
            report.cases.iter().filter(|it| it.result == CaseResult::Failed && it.rules[0].level() == Level::Must);
        assert!(failed.clone().count() > 100, "{key}");
        for case in failed {
            // The documents speak of neither the notes of v2 as they are written, nor the flags outside HSA.
            let is_exempt = |rule: &str| ["note.v2-metadata", "flags.non-hsa"].contains(&rule);
            let mut rules = case.differences.iter().map(|difference| difference.rule);
            assert!(rules.any(|rule| rule.level() == Level::Must || is_exempt(rule.id())), "{key}: {case:?}");
        }
    }
}

#[test]
fn calling_every_id_invalid_fails_each_valid_one_at_must() {
    let inspector = rewritten(Claims::all(), |reply| spoil(reply, "valid", &json!(false)));
    let ids = SUITE.cases().iter().filter(|case| case.expectation().valid.first().is_some()).map(Case::id);
    let report = judged(&SUITE, &inspector, Filter::default().with_level(Level::Must).with_cases(ids).unwrap());
    let valid = report.cases.iter().filter(|it| !SUITE.case(&it.id).unwrap().expectation().valid.iter().any(|is| !is));
    assert_eq!((report.summary.passed, report.summary.failed), (0, valid.count()));
}
