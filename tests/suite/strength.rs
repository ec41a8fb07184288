//! Wrong inspectors fail, and right ones pass.

use gfxconform::adapter::{InProcess, Inspector, Question};
use gfxconform::outcome::{Claim, Claims, Hello};
use gfxconform::recipe::Recipe;
use gfxconform::run::{self, Report, fuzz};
use gfxconform::suite::{Filter, Suite};
use serde_json::{Value, json};

use crate::SUITE;
use crate::faulty::{self, Faulty, LOST_SUFFIX};
use crate::{faulty_choices, faulty_details, faulty_sizes};

pub fn all_faulty() -> impl Iterator<Item = &'static Faulty> {
    faulty::ALL.iter().chain(faulty_details::ALL).chain(faulty_sizes::ALL).chain(faulty_choices::ALL)
}

pub fn judged(suite: &Suite, inspector: &dyn Inspector, filter: Filter) -> Report {
    let mut options = run::Options::default();
    options.filter = filter;
    run::run(suite, inspector, &options).unwrap()
}

pub fn fuzzed(inspector: &dyn Inspector, cases: u64, jobs: usize) -> fuzz::Report {
    let mut options = fuzz::Options::default();
    (options.seed, options.cases, options.jobs) = (1, cases, jobs.try_into().ok());
    fuzz::fuzz(inspector, &options).unwrap()
}

#[test]
fn each_faulty_inspector_fails_under_the_rule_that_names_its_mistake() {
    assert_eq!(all_faulty().count(), 101);
    let escaped = all_faulty().filter(|faulty| {
        let inspector = faulty::inspector(Claims::all(), Some(faulty));
        let report = judged(&SUITE, &inspector, Filter::default().with_rules([faulty.rule]).unwrap());
        !report.cases.iter().flat_map(|case| &case.differences).any(|difference| difference.rule.id() == faulty.rule)
    });
    assert_eq!(escaped.map(|faulty| faulty.name).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn fuzzing_finds_each_faulty_inspector_within_20000_cases() {
    let escaped = all_faulty().filter(|faulty| {
        let inspector = faulty::inspector(faulty.claims(), Some(faulty));
        // A longer run starts with the cases of a shorter one.
        [30, 300, 3000, 20_000].into_iter().all(|cases| fuzzed(&inspector, cases, 2).failed == 0)
    });
    assert_eq!(escaped.map(|faulty| faulty.name).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn fuzzing_passes_the_in_tree_inspector() {
    let report = fuzzed(&faulty::inspector(Claims::all(), None), 5000, 2);
    assert_eq!((report.cases, report.groups.first().map(|group| &group.yaml)), (5000, None));
}

#[test]
fn a_reader_may_meet_a_limit_before_it_comes_to_the_damage() {
    let cases = "
        schema: 1
        anchors: [&long {id: {kind: host, length: 5000}}]
        cases:
          - id: $row
            about: An ID is too long for the in-tree inspector, and the file is damaged behind it.
            rules: [status.damage]
            for:
              row:
                entry: {bundle: {entries: [*long, gfx906, {object: {defect: entry-before-code}}]}}
                host: {host: {format: pe, defect: cut-end, fatbin: [{entries: [*long, gfx906]}]}}
                version: {bundles: [{entries: [*long]}, {entries: [{object: {version: 7}}]}]}
            fixture: $row";
    let suite = Suite::from_yaml("long.yaml", cases).unwrap();
    let report = judged(&suite, &faulty::inspector(Claims::all(), None), Filter::default());
    assert_eq!((report.cases.len(), report.summary.failed), (3, 0), "{report}");
}

#[test]
fn a_lost_suffix_shrinks_to_one_entry_and_replays() {
    let inspector = faulty::inspector(Claims::all(), Some(LOST_SUFFIX));
    let report = fuzzed(&inspector, 400, 1);
    assert!(!report.groups.is_empty());
    for group in &report.groups {
        let Some(Recipe::Bundle(bundle)) = group.case.recipe() else { panic!("{}", group.yaml) };
        let [entry] = &bundle.entries[..] else { panic!("{}", group.yaml) };
        assert!(entry.object.as_ref().unwrap().kernels.as_ref().unwrap().len() <= 1, "{}", group.yaml);

        let replay = Suite::from_yaml("found.yaml", &group.yaml).unwrap();
        assert_eq!(replay.cases()[0].fixture(), group.case.fixture());
        assert_eq!(judged(&replay, &inspector, Filter::default()).summary.failed, 1);
        assert_eq!(judged(&replay, &faulty::inspector(Claims::all(), None), Filter::default()).summary.passed, 1);
    }
    assert_eq!(json!(fuzzed(&inspector, 400, 3)), json!(report), "the number of jobs must not matter");
}

/// Rewrites the replies of the in-tree inspector.
pub fn rewritten(claims: Claims, rewrite: impl Fn(&mut Value) + Sync) -> impl Inspector {
    let right = faulty::inspector(claims, None);
    faulty::Replying(faulty::hello(claims), move |question: Question| {
        let mut reply = right.ask(question).unwrap().outcome;
        rewrite(&mut reply);
        reply
    })
}

#[test]
fn an_inspector_that_is_right_in_another_way_passes() {
    fn restyle(value: &mut Value) {
        if let Some(map) = value.as_object_mut() {
            map.retain(|key, _| {
                !["findings", "member", "offset", "size", "kernel_count", "reason"].contains(&key.as_str())
            });
            map.values_mut().for_each(restyle);
            if map.get("processor").and_then(Value::as_str).is_some_and(|name| name.starts_with("gfx125")) {
                map.extend(["sramecc", "xnack"].map(|feature| (feature.into(), json!("unsupported"))));
            }
            map.insert("findings".into(), json!([{"rule": "E042", "severity": "note", "message": "hello"}]));
            map.insert("vendor_extension".into(), json!({"a": [1]}));
        }
        value.as_array_mut().into_iter().flatten().for_each(restyle);
    }
    // It drops sizes and offsets.
    let claims = Claims::all() - [Claim::Payload, Claim::Offset, Claim::KernelArgs];
    let inspector = rewritten(claims, |reply| {
        let canonical = reply["canonical"].as_str().unwrap_or_default();
        if canonical.starts_with("gfx125") && canonical.contains(':') {
            *reply = json!({"valid": false});
        } else if reply["status"] == "malformed" && !reply["findings"].to_string().contains("ccob.known") {
            *reply = json!({"status": "partial", "objects": []});
        }
        restyle(reply);
    });
    let report = judged(&SUITE, &inspector, Filter::default());
    assert_eq!(report.summary.failed, 0, "{report}");
    assert_eq!(
        report.summary.passed,
        judged(&SUITE, &faulty::inspector(claims, None), Filter::default()).summary.passed
    );
}

#[test]
fn order_and_host_entries_count_only_if_claimed() {
    let rewrite = |reply: &mut Value| {
        if let Some(objects) = reply.get_mut("objects").and_then(Value::as_array_mut) {
            objects.retain(|object| object["kind"] != "host");
            objects.reverse();
        }
    };
    let failures = |claims| {
        judged(
            &SUITE,
            &rewritten(claims, rewrite),
            Filter::default().with_cases(["bundle", "concatenated", "size/entries", "shipped/rocsparse"]).unwrap(),
        )
        .summary
        .failed
    };
    assert_eq!(failures(Claims::all() - [Claim::Order, Claim::HostEntries]), 0);
    assert!(failures(Claims::all() - Claim::Order) > 0);
    assert!(failures(Claims::all() - Claim::HostEntries) > 0);
}

#[test]
fn a_small_inspector_is_judged_on_hundreds_of_cases() {
    use Claim::*;
    for claims in
        [Claims::from([Inspect, Bare, V4, V5, Processor, KernelNames]), [ParseTarget, Processor, Features].into()]
    {
        let summary = judged(&SUITE, &faulty::inspector(claims, None), Filter::default()).summary;
        assert!(summary.passed >= 200 && summary.failed == 0, "{claims}: {summary:?}");
    }
}

#[test]
fn no_constant_answer_passes_much() {
    let answers = [
        json!({}),
        json!({"status": "no-code", "objects": [], "valid": true}),
        json!({"status": "partial", "objects": [], "valid": false}),
        json!({"status": "malformed", "objects": [], "valid": false}),
        json!({"status": "partial", "objects": [{}], "valid": false}),
    ];
    for answer in answers {
        let inspector = InProcess::new(Hello::new("constant", "", Claims::all()), |_| &answer);
        let report = judged(&SUITE, &inspector, Filter::default().with_tags(["curated"]));
        // What passes are the oddities that a strict reader may refuse.
        assert!(report.summary.passed * 20 < report.cases.len(), "{answer}: {:?}", report.summary);
    }
}

#[test]
fn an_inspector_that_counts_registers_as_the_documents_do_passes() {
    let inspector = rewritten(Claims::all(), |reply| {
        for object in reply.get_mut("objects").and_then(Value::as_array_mut).into_iter().flatten() {
            let is_gfx9 = object["declared"]["flags"].as_str().is_some_and(|name| name.starts_with("gfx9"));
            for kernel in object["kernels"].as_array_mut().unwrap() {
                let registers = &mut kernel["allocated_registers"];
                if registers.is_object() {
                    let sgprs = registers["sgprs"].as_u64().unwrap_or(128);
                    registers["sgprs"] = json!(if is_gfx9 { sgprs.next_multiple_of(16) } else { sgprs });
                    registers["waves"] = json!(8);
                }
            }
        }
    });
    let report = judged(&SUITE, &inspector, Filter::default().with_cases(["registers", "descriptor"]).unwrap());
    assert!(report.is_success() && report.summary.passed > 100, "{report}");
}

#[test]
fn the_runtimes_facts_fail_no_inspector_that_claims_only_the_choice() {
    let claims = Claims::all() - Claim::LoadVerdict;
    let filter = || Filter::default().with_cases(["load/runtime", "loading/spelt"]).unwrap();
    let by_the_documents = rewritten(claims, |reply| {
        for object in reply["objects"].as_array_mut().unwrap() {
            if object["load"]["reason"].as_str().unwrap().contains("HIP finds no entry") {
                object["load"]["verdict"] = json!("best");
            }
        }
    });
    for inspector in [&by_the_documents as &dyn Inspector, &faulty::inspector(claims, None)] {
        let summary = judged(&SUITE, inspector, filter()).summary;
        assert_eq!((summary.passed, summary.failed, summary.skipped), (13, 0, 5));
    }
}
