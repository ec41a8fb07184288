//! An inspector is judged on what it sets out to do, and on all of that.

use gfxconform::adapter::{InProcess, Inspector, Question};
use gfxconform::generate::Space;
use gfxconform::inspect;
use gfxconform::outcome::{Claim, ClaimGroup, Claims, Hello};
use gfxconform::run::{self, Baseline, CaseResult, Report};
use gfxconform::spec::Level;
use gfxconform::suite::{Case, Filter, Scope};
use proptest::strategy::{Strategy, ValueTree};
use serde_json::{Value, json};

use crate::strength::{fuzzed, judged, rewritten};
use crate::{SUITE, common, faulty};

pub fn claims(list: &str) -> Claims {
    Scope::parse(list).unwrap().claims()
}

pub fn on(inspector: &dyn Inspector, cases: &str) -> Report {
    judged(&SUITE, inspector, Filter::default().with_cases(cases.split(',')).unwrap())
}

fn has_finding(reply: &Value, is_meant: impl Fn(&Value) -> bool) -> bool {
    let holders = [reply].into_iter().chain(reply["objects"].as_array().into_iter().flatten());
    holders.filter_map(|holder| holder["findings"].as_array()).flatten().any(is_meant)
}

fn refuse_if(reply: &mut Value, is_meant: impl Fn(&Value) -> bool) {
    if has_finding(reply, is_meant) {
        *reply = json!({"status": "malformed", "objects": [], "valid": false});
    }
}

#[test]
fn status_gives_way_to_its_parts() {
    assert_eq!(claims("status,no-recovers") - ClaimGroup::Traits, Claims::group(ClaimGroup::Notices));
    assert_eq!(claims("status,no-notices") - ClaimGroup::Traits, Claim::Recovers.into());
    assert_eq!(claims("all,no-status"), Claims::all() - Claim::Status);
    assert_eq!(claims("status,no-status"), ClaimGroup::Traits.into());
    assert!(!claims("status,lenient-ids").contains(Claim::NoticesId));
}

#[test]
fn refusing_a_damaged_file_whole_fails_only_those_who_claim_to_recover() {
    let refuser = |list| rewritten(claims(list), |reply| refuse_if(reply, |finding| finding["severity"] == "error"));
    let report = judged(&SUITE, &refuser("all,no-recovers"), Filter::default());
    assert!(report.is_success() && report.summary.passed > 3300, "{report}");
    assert_eq!(fuzzed(&refuser("all,no-recovers"), 2000, 2).failed, 0);
    for list in ["all", "unbundler,recovers"] {
        let report = on(&refuser(list), "truncated/last-payload");
        assert_eq!(
            (report.cases[0].result, report.cases[0].hint.as_deref()),
            (CaseResult::Failed, Some("no-recovers"))
        );
    }
}

#[test]
fn a_reader_that_recovers_may_leave_out_what_is_damaged_and_need_keep_no_order() {
    let leaves_out = |reply: &mut Value| {
        for objects in reply.get_mut("objects").and_then(Value::as_array_mut).into_iter() {
            objects.retain(|object| object["status"] != "malformed");
        }
    };
    let cases = "damaged-entry,damaged-object/between-others,truncated";
    for list in ["all", "all,no-order", "all,no-status,recovers"] {
        assert!(on(&rewritten(claims(list), leaves_out), cases).is_success(), "{list}");
    }
    let reversed = |reply: &mut Value| reply["objects"][0]["kernels"].as_array_mut().unwrap().reverse();
    assert!(on(&rewritten(claims("kernel-loader"), reversed), "large/many-kernels").is_success());
}

#[test]
fn each_notices_claim_fails_a_reader_that_overlooks_its_damage_and_no_other() {
    let examples = [
        (Claim::NoticesContainer, "truncated/last-payload"),
        (Claim::NoticesHash, "damaged-ccob/wrong-hash"),
        (Claim::NoticesElf, "damaged-object/v4-dyn/long-note"),
        (Claim::NoticesMetadata, "wrong-type/sgpr_count"),
        (Claim::NoticesId, "invalid-declaration/entry-no-sign"),
        (Claim::NoticesConflict, "declared/bare-conflict"),
    ];
    let all_examples = examples.map(|(_, id)| id).join(",");
    for (claim, id) in examples {
        let claims = claims("inspect,containers,versions,sgpr-count") | claim;
        let report = on(&rewritten(claims, |reply| reply["status"] = json!("complete")), &all_examples);
        let judged: Vec<_> =
            report.cases.iter().filter(|case| !case.survived).map(|it| (it.id.as_str(), it.result)).collect();
        assert_eq!(judged, [(id, CaseResult::Failed)]);
        assert_eq!(on(&faulty::inspector(claims, None), &all_examples).summary.passed, 1);
    }
}

#[test]
fn a_false_alarm_fails_a_notices_claim() {
    let report = on(&rewritten(claims("unbundler"), |reply| reply["status"] = json!("partial")), "bundle/every-entry");
    assert_eq!(report.summary.failed, 3);
}

#[test]
fn a_false_alarm_fails_the_claim_status_where_a_case_states_no_status() {
    assert!(SUITE.case("load/xnack-off").unwrap().expectation().status.first().is_none());
    for list in ["all", "all,no-status"] {
        let report = on(&rewritten(claims(list), |reply| reply["status"] = json!("partial")), "load/xnack-off");
        assert_eq!((report.summary.failed, report.cases[0].differences[0].field.as_str()), (1, "status"), "{list}");
    }
}

#[test]
fn a_lenient_reader_of_ids_has_no_wrong_answer_to_an_invalid_one() {
    let splitter = |list| {
        InProcess::new(faulty::hello(claims(list)), |question| match question {
            Question::Parse { text, .. } => {
                json!({"valid": true, "target": {"processor": text.split([':', '+']).next()}})
            }
            _ => unreachable!(),
        })
    };
    let cases = "target-id/colon,target-id/bad-feature";
    let report = on(&splitter("id-reader"), cases);
    assert!(report.is_success() && report.cases.iter().filter(|case| case.survived).count() > 20, "{report}");
    assert!(on(&splitter("id-reader,no-lenient-ids"), cases).to_string().ends_with("--claims no-invalid-ids\n"));
    assert!(!on(&splitter("id-reader"), "entry-id/colon").is_success());
}

#[test]
fn a_case_is_judged_on_any_claimed_field_that_shows_its_rule() {
    for field in ["processor", "features", "bundle-id", "declared-bundle"] {
        let inspector = faulty::inspector(claims(&format!("inspect,bundle,v3,{field}")), None);
        assert_eq!(on(&inspector, "plus-form/entry-keeps-target").summary.passed, 1, "{field}");
    }
    let loader = faulty::inspector(claims("kernel-loader"), None);
    assert!(judged(&SUITE, &loader, Filter::default()).summary.passed > 700);
    assert_eq!(on(&loader, "flags/v3").summary.judged(), 0);
}

#[test]
fn a_choice_by_processor_and_features_is_not_held_to_the_rest_of_the_runtime() {
    let chooser = faulty::inspector(claims("inspect,device,bundle,versions,load-choice"), None);
    let beyond = "load/generic-version-*,load/device-omits-xnack,load/openmp-and-hcc,load/exact-before-generic";
    assert_eq!(on(&chooser, beyond).summary.judged(), 0);
    assert!(on(&chooser, "loading/own/*").summary.passed > 40);
}

#[test]
fn a_difference_shows_only_claimed_fields() {
    let inspector = rewritten(claims("parse-target,processor"), |reply| reply["target"] = Value::Null);
    assert_eq!(
        on(&inspector, "target-id/features/both").cases[0].differences[0].expected,
        json!({"processor": "gfx90a"})
    );
}

#[test]
fn a_magic_inside_a_payload_is_filed_under_its_rule() {
    let right = faulty::inspector(Claims::all(), None);
    let scanner = InProcess::new(Hello::new("scanner", "", Claims::all()), |question| {
        let mut reply = right.ask(question).unwrap().outcome;
        if matches!(question, Question::Inspect { bytes, .. } if bytes.starts_with(b"__CLANG") && bytes.windows(10).any(|it| it == b"strings:__"))
        {
            reply["objects"].as_array_mut().unwrap().push(json!({}));
        }
        reply
    });
    let kinds: Vec<_> = fuzzed(&scanner, 3000, 2).groups.into_iter().map(|group| group.kind).collect();
    assert_eq!(kinds, ["bundle.ends-by-size objects.length=more"]);
}

#[test]
fn a_case_that_a_version_1_baseline_lists_as_passed_cannot_fail_unseen() {
    let silent = rewritten(Claims::all(), |reply| *reply = json!({"status": "complete", "objects": []}));
    let mut options = run::Options::default();
    options.filter = Filter::default().with_cases(["limit/deep-metadata", "limit/inflated-size-*"]).unwrap();
    options.baseline = Some(Baseline::load(common::repository("tests/data/v1/strict-baseline.yaml").as_ref()).unwrap());
    let report = run::run(&SUITE, &silent, &options).unwrap();
    assert!(!report.is_success() && report.summary.failed == 3, "{report}");
}

#[test]
fn the_default_space_draws_every_container_and_version() {
    let mut drawn = Claims::default();
    let mut runner = proptest::test_runner::TestRunner::deterministic();
    for _ in 0..2000 {
        drawn = drawn | Space::default().recipes().new_tree(&mut runner).unwrap().current().needs();
    }
    assert_eq!(claims("containers,versions,no-traits") - drawn, Claims::default());
}

#[test]
fn a_misspelt_claim_is_an_error_in_the_library_too() {
    let mut hello = Hello::new("", "", claims("id-reader"));
    hello.claims.push("featurs".to_owned());
    let error = run::run(&SUITE, &InProcess::new(hello, inspect::answer), &run::Options::default()).unwrap_err();
    assert!(error.to_string().contains("`featurs` is no claim"), "{error}");
}

fn single_fields() -> Claims {
    let kernel = json!(gfxconform::outcome::Kernel::default());
    let fields = kernel.as_object().unwrap().keys().filter(|field| *field != "name");
    fields.map(|field| field.replace('_', "-").parse::<Claim>().unwrap()).collect()
}

#[test]
fn each_field_of_a_kernel_has_a_claim_that_judges_it_alone() {
    let cases = "kernels/own-figures,dynamic-stack/control";
    for claim in single_fields().iter() {
        let field = claim.to_string().replace('-', "_");
        let spoil = |reply: &mut Value| reply["objects"][0]["kernels"][0][&field] = json!(77);
        let failures = |list: &str| on(&rewritten(claims(list), spoil), cases).summary.failed;
        assert!(failures(&format!("inspect,bare,v5,order,{claim}")) > 0, "{claim}");
        assert!(failures("all") > 0, "{claim}");
        assert_eq!(failures(&format!("all,no-{claim}")), 0, "{claim}");
    }
}

#[test]
fn a_loader_of_one_kernel_is_judged_on_objects_that_have_one() {
    let first_only = |reply: &mut Value| _ = reply["objects"][0]["kernels"].as_array_mut().map(|it| it.truncate(1));
    let summary = |list, rewrite: &(dyn Fn(&mut Value) + Sync)| {
        let summary = on(&rewritten(claims(list), rewrite), "kernels/own-figures,kernels/large-figures").summary;
        (summary.passed, summary.failed, summary.skipped)
    };
    assert_eq!(summary("kernel-loader,kernel-figures", &first_only), (1, 1, 0));
    assert_eq!(summary("kernel-loader,kernel-figures,one-kernel", &first_only), (1, 0, 1));
    let nameless = |reply: &mut Value| reply["objects"][0]["kernels"][0]["name"] = json!("");
    assert_eq!(summary("kernel-loader,kernel-figures,one-kernel", &nameless), (0, 1, 1));
}

#[test]
fn a_figure_may_come_from_the_descriptor() {
    let inspector = rewritten(claims("kernel-loader,group-segment-fixed-size"), |reply| {
        for kernel in reply["objects"][0]["kernels"].as_array_mut().into_iter().flatten() {
            kernel["group_segment_fixed_size"] = kernel["descriptor"]["group_segment_fixed_size"].clone();
        }
    });
    let summary = on(&inspector, "omitted-key/v5/group_segment_fixed_size,kernels/descriptor-differs").summary;
    assert_eq!((summary.passed, summary.failed), (2, 0));
}

#[test]
fn fields_that_are_not_claimed_may_be_of_any_type() {
    let kernel = json!({"name": "k", "args": 3, "descriptor": "k.kd", "code_size": "large"});
    let reply = json!({"objects": [{"sha256": [1, 2], "kernels": [kernel]}]});
    let request = SUITE.case("kernels/absent-is-null").unwrap().request("".as_ref());
    let question = Question::new(&request, &[]).unwrap();
    assert_eq!(gfxconform::adapter::Reply::read(reply.to_string().as_bytes(), question).unwrap().outcome, reply);
}

#[test]
fn a_long_list_of_objects_may_be_in_any_order() {
    let bundles = vec![json!({"entries": [{"id": {"target": "gfx900"}, "payload": "bitcode"}]}); 120];
    let case =
        Case::of_recipe(serde_json::from_value(json!({"bundles": bundles})).unwrap(), &Default::default()).unwrap();
    let mut outcome = inspect::bytes(&case.fixture().unwrap(), &inspect::Options::default().full(true));
    outcome.objects.reverse();
    let differences = |list| run::judge(&case, &json!(outcome), claims(list), Level::Should).len();
    assert_eq!(differences("all,details,no-order"), 0);
    assert!(differences("all,details") > 0);
}
