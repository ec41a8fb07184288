//! What a parser leaves out has no wrong answer, and leaving it out hides no other fault.

use std::collections::BTreeSet;

use gfxconform::adapter::{InProcess, Inspector, Question};
use gfxconform::outcome::{Claim, Hello, Request};
use gfxconform::run::{self, CaseResult, Report};
use gfxconform::spec::{Level, Rule};
use gfxconform::suite::{Case, Filter, Scope, Suite};
use serde_json::{Value, json};

use crate::fairness::{claims, on};
use crate::strength::{fuzzed, judged, rewritten};
use crate::{SUITE, faulty};

const ID_AND_BUNDLE_READER: &str = "id-reader,invalid-ids,inspect,bundle,versions,bundle-id";
const SELECTOR: &str = "inspect,device,bundle,versions,load-choice";

type IdTest = fn(&str) -> bool;

fn whole(inspector: &dyn Inspector) -> Report {
    judged(&SUITE, inspector, Filter::default())
}

fn objects(reply: &mut Value) -> impl Iterator<Item = &mut Value> {
    reply.get_mut("objects").and_then(Value::as_array_mut).into_iter().flatten()
}

fn kernels(reply: &mut Value) -> impl Iterator<Item = &mut Value> {
    objects(reply).flat_map(|object| object["kernels"].as_array_mut().unwrap())
}

/// Refuses the IDs that it does not know, and passes over the entries that have one.
fn picky(hello: Hello, is_unknown: IdTest) -> impl Inspector {
    let right = faulty::inspector(claims("all"), None);
    InProcess::new(hello, move |question| {
        let mut reply = right.ask(question).unwrap().outcome;
        if matches!(question, Question::Parse { text, .. } if is_unknown(text)) {
            reply = json!({"valid": false, "message": "never heard of it"});
        } else if let Some(objects) = reply.get_mut("objects").and_then(Value::as_array_mut) {
            objects.retain(|object| !object["bundle_id"].as_str().is_some_and(is_unknown));
        }
        reply
    })
}

#[track_caller]
fn assert_passes_only_without<I: Inspector>(list: &str, removal: &str, inspector: impl Fn(&str) -> I) {
    let narrowed = inspector(&format!("{list},{removal}"));
    let report = whole(&narrowed);
    assert!(report.is_success() && report.summary.passed > 100, "{removal}: {report}");
    let found = fuzzed(&narrowed, 600, 2);
    assert_eq!(found.groups.first().map(|group| &group.yaml), None, "{removal}");
    let report = whole(&inspector(list));
    let first = report.causes.first().unwrap_or_else(|| panic!("{removal} is not needed"));
    assert_eq!(first.claims.join(","), removal, "{report}");
}

#[test]
fn each_spelling_can_be_left_out() {
    let spellings: [(&str, IdTest); 6] = [
        ("no-generic-targets", |id| id.contains("gfx") && id.contains("-generic")),
        ("no-aliases", |id| ["fiji", "tahiti", "polaris1", "tonga", "hawaii"].iter().any(|name| id.contains(name))),
        ("no-plus-form", |id| id.contains("+xnack") || id.contains("+sram")),
        ("no-subarch-triples", |id| id.contains("amdgpu")),
        ("no-other-kinds", |id| ["openmp-", "sycl-", "hcc-"].iter().any(|kind| id.starts_with(kind))),
        ("no-other-architectures", |id| ["nvptx", "sm_", "spirv"].iter().any(|word| id.contains(word))),
    ];
    for (removal, is_unknown) in spellings {
        let inspector = |list: &str| picky(faulty::hello(claims(list)), is_unknown);
        let report = whole(&inspector(&format!("{ID_AND_BUNDLE_READER},{removal}")));
        assert!(report.is_success() && report.summary.passed > 1000, "{removal}: {report}");
        assert_eq!(fuzzed(&inspector(&format!("{ID_AND_BUNDLE_READER},{removal}")), 600, 2).failed, 0, "{removal}");
        assert!(!whole(&inspector(ID_AND_BUNDLE_READER)).is_success(), "{removal} is not needed");
    }
}

/// Refuses the code objects whose ELF header it does not like.
fn loader(list: &str, is_refused: fn(&[u8]) -> bool) -> impl Inspector + use<> {
    let right = faulty::inspector(claims(list), None);
    InProcess::new(faulty::hello(claims(list)), move |question| match question {
        Question::Inspect { bytes, .. } if bytes.len() >= 64 && is_refused(bytes) => json!({"status": "unsupported"}),
        _ => right.ask(question).unwrap().outcome,
    })
}

#[test]
fn a_loader_may_refuse_what_is_not_linked_or_names_no_processor() {
    let is_relocatable = |elf: &[u8]| elf[16] == 1;
    assert_passes_only_without("kernel-loader,relocatable", "no-relocatable", |list| loader(list, is_relocatable));
    let names_none = |elf: &[u8]| elf[48] == 0;
    assert_passes_only_without("kernel-loader", "no-unknown-processors", |list| loader(list, names_none));
    let report = whole(&loader("kernel-loader", is_relocatable));
    assert!(
        report
            .cases
            .iter()
            .any(|case| case.id.starts_with("corpus/") && case.unclaimed == Some(Claim::Relocatable.into()))
    );
}

#[test]
fn what_is_left_out_must_still_be_survived() {
    let right = faulty::inspector(claims("kernel-loader"), None);
    let crasher = InProcess::new(faulty::hello(claims("kernel-loader")), |question| {
        assert!(!matches!(question, Question::Inspect { bytes, .. } if bytes.get(16) == Some(&1)), "not ET_DYN");
        right.ask(question).unwrap().outcome
    });
    let report = on(&crasher, "bare/v5/gfx900,quirk/v5-rel/no-note");
    assert_eq!((report.summary.passed, report.summary.failed), (1, 1), "{report}");
    assert!(report.causes[0].claims.is_empty(), "no claim excuses a crash");
}

#[test]
fn the_entries_inside_the_scope_of_a_mixed_file_are_judged() {
    let recipe = json!({"bundles": [{"entries": ["gfx11-generic", "gfx942", "gfx1100"]}]});
    let case = Case::of_recipe(serde_json::from_value(recipe).unwrap(), &Default::default()).unwrap();
    let scope = Scope::parse("inspect,bundle,versions,processor,no-generic-targets").unwrap();
    let scope = scope.with_processors(["gfx11*"]).unwrap();
    let passes = |processors: &[&str]| {
        let objects = Vec::from_iter(processors.iter().map(|name| json!({"target": {"processor": name}})));
        run::judge(&case, &json!({"objects": objects}), &scope, Level::Should).is_empty()
    };
    assert!(passes(&["gfx1100"]) && passes(&["gfx11", "gfx9", "gfx1100"]));
    assert!(!passes(&[]) && !passes(&["gfx11-generic", "gfx942"]) && !passes(&["gfx11-generic", "gfx942", "gfx110"]));
}

#[test]
fn a_reader_of_some_processors_names_them_in_its_hello() {
    let is_old = |id: &str| ["gfx6", "gfx7", "gfx8"].iter().any(|major| id.contains(major));
    let reader = |processors: &[&str]| {
        let mut hello = faulty::hello(claims(ID_AND_BUNDLE_READER));
        hello.processors = processors.iter().map(ToString::to_string).collect();
        picky(hello, is_old)
    };
    let report = whole(&reader(&["gfx9*", "gfx1*"]));
    assert!(report.is_success() && report.summary.passed > 1000, "{report}");
    assert_eq!(fuzzed(&reader(&["gfx9*", "gfx1*"]), 600, 2).failed, 0);
    let report = whole(&reader(&["gfx803", "gfx9*"]));
    assert_eq!(report.causes[0].traits, ["processor: gfx803"], "{report}");
    let error = run::run(&SUITE, &reader(&["gfx9*", "gxf11*"]), &run::Options::default()).unwrap_err();
    assert!(error.to_string().contains("no processor matches `gxf11*`"), "{error}");
}

fn reader_of(processor: &str, list: &str) -> impl Inspector + use<> {
    let mut hello = faulty::hello(claims(list));
    hello.processors = vec![processor.to_owned()];
    let right = faulty::inspector(claims(list), None);
    InProcess::new(hello, move |question| right.ask(question).unwrap().outcome)
}

/// What the cases that passed are there to test.
fn tested_rules(report: &Report) -> BTreeSet<Rule> {
    let passed = report.cases.iter().filter(|case| case.result == CaseResult::Passed);
    passed.map(|case| SUITE.case(&case.id).unwrap().rules()[0]).collect()
}

#[test]
fn a_loader_for_one_processor_is_judged_on_all_that_is_not_about_others() {
    let list = "kernel-loader,details,notices";
    let is_general = |rule: &Rule| ["elf.", "note.", "metadata.", "kernel."].iter().any(|it| rule.id().starts_with(it));
    let general =
        Vec::from_iter(tested_rules(&whole(&faulty::inspector(claims(list), None))).into_iter().filter(is_general));
    assert!(general.len() > 30);
    for processor in ["gfx803", "gfx942", "gfx1151", "gfx1250"] {
        let reader = reader_of(processor, list);
        let report = whole(&reader);
        assert!(report.is_success(), "{processor}: {report}");
        let tested = tested_rules(&report);
        assert_eq!(
            Vec::from_iter(general.iter().filter(|rule| !tested.contains(rule))),
            [&Rule::StatusSound; 0],
            "{processor}"
        );
        assert!(report.cases.iter().any(|case| case.id == "bare/v5/gfx900" && case.survived));
        let found = fuzzed(&reader, 600, 2);
        assert!(found.failed == 0 && (1..400).contains(&found.survived), "{processor}: {}", found.survived);
    }
}

#[test]
fn a_case_asks_no_more_on_another_processor() {
    let failed = |processors: &[&str]| {
        let mut hello = faulty::hello(claims("all"));
        hello.processors = processors.iter().map(ToString::to_string).collect();
        let wrong = rewritten(claims("all"), |reply| objects(reply).for_each(|object| object["size"] = json!(7)));
        let report = on(&InProcess::new(hello, |question| wrong.ask(question).unwrap().outcome), "bundle,subarch-note");
        BTreeSet::from_iter(report.cases.into_iter().filter(|it| it.result == CaseResult::Failed).map(|it| it.id))
    };
    let (anywhere, on_two) = (failed(&[]), failed(&["gfx942", "gfx1100"]));
    assert!(!on_two.is_empty() && on_two.is_subset(&anywhere), "{:?}", on_two.difference(&anywhere));
}

#[test]
fn a_users_own_case_keeps_its_processor() {
    let text = "{schema: 1, cases: [{id: mine, about: A crash., rules: [kernel.list], fixture: {object: {}}}]}";
    let suite = Suite::from_yaml("mine.yaml", text).unwrap();
    let report = judged(&suite, &reader_of("gfx942", "kernel-loader"), Filter::default());
    assert!(report.cases[0].survived, "{report}");
}

#[test]
fn a_field_can_be_claimed_part_by_part() {
    let without = |field: &'static str, part: &'static str| {
        move |list: &str| {
            rewritten(claims(list), move |reply| {
                kernels(reply).filter_map(|it| it[field].as_object_mut()).for_each(|parts| _ = parts.remove(part));
            })
        }
    };
    assert_passes_only_without("kernel-loader,descriptor", "no-descriptor.rsrc3", without("descriptor", "rsrc3"));
    let (registers, no_agprs) = ("kernel-loader,allocated-registers", "no-allocated-registers.agprs");
    assert_passes_only_without(registers, no_agprs, without("allocated_registers", "agprs"));
    assert_passes_only_without("id-reader,isa-version", "no-isa-version.stepping", |list| {
        rewritten(claims(list), |reply| _ = reply["isa_version"].as_array_mut().map(Vec::pop))
    });
    assert_passes_only_without("id-reader,invalid-ids,features", "no-features.unsupported", |list| {
        rewritten(claims(list), |reply| {
            *reply = reply.to_string().replace("\"unsupported\"", "\"any\"").parse().unwrap()
        })
    });
    let wrong_rsrc1 = |reply: &mut Value| kernels(reply).for_each(|kernel| kernel["descriptor"] = json!({"rsrc1": 7}));
    assert!(!on(&rewritten(claims("kernel-loader,descriptor.rsrc1"), wrong_rsrc1), "descriptor").is_success());
}

#[test]
fn a_reader_of_descriptors_and_symbols_passes() {
    let list = "kernel-loader,uses-dynamic-stack,group-segment-fixed-size,private-segment-fixed-size";
    let reader = rewritten(claims(list), |reply| {
        for kernel in kernels(reply) {
            let descriptor = kernel["descriptor"].take();
            let Some(properties) = descriptor["properties"].as_u64() else { continue };
            kernel["uses_dynamic_stack"] = json!(properties & 1 << 11 != 0);
            for size in ["group_segment_fixed_size", "private_segment_fixed_size"] {
                kernel[size] = descriptor[size].clone();
            }
        }
        objects(reply).for_each(|object| object["kernels"].as_array_mut().unwrap().reverse());
    });
    let report = whole(&reader);
    assert!(report.is_success() && report.summary.passed > 500, "{report}");
    assert_eq!(fuzzed(&reader, 2000, 2).groups.first().map(|group| &group.yaml), None);
}

#[test]
fn a_wrong_type_is_damage_only_to_a_reader_of_that_key() {
    let result = |field| {
        let trusting = |reply: &mut Value| reply["status"] = json!("complete");
        let reader = rewritten(claims(&format!("kernel-loader,notices-metadata,{field}")), trusting);
        on(&reader, "wrong-type/sgpr_count").cases[0].result
    };
    assert_eq!(["sgpr-count", "vgpr-count"].map(result), [CaseResult::Failed, CaseResult::Skipped]);
}

#[test]
fn a_selector_must_take_generic_code_and_only_that_of_its_family() {
    for verdict in ["no", "best"] {
        let selector = |list: &str| {
            rewritten(claims(list), move |reply| {
                let generic = objects(reply).filter(|it| it["bundle_id"].to_string().contains("-generic"));
                generic.for_each(|object| object["load"]["verdict"] = json!(verdict));
            })
        };
        let report = whole(&selector(SELECTOR));
        let mut differences = report.cases.iter().flat_map(|case| &case.differences);
        assert!(differences.any(|difference| difference.rule.id() == "load.generic"), "{verdict}: {report}");
        assert!(fuzzed(&selector(SELECTOR), 1000, 2).failed > 0, "{verdict}");
    }
}

#[test]
fn a_rule_on_target_ids_is_asked_in_every_form() {
    for rule in Rule::all().iter().filter(|rule| rule.id().starts_with("target.") && rule.level() < Level::May) {
        let cases = SUITE.cases().iter().filter(|case| case.rules().contains(rule));
        let forms = BTreeSet::from_iter(cases.filter_map(|case| match case.request("".as_ref()) {
            Request::Parse { form, .. } => Some(form.to_string()),
            _ => None,
        }));
        // A target ID alone is stored nowhere.
        let possible = if rule.id() == "target.stored-form" { 2 } else { 3 };
        assert!(forms.is_empty() || forms.len() == possible, "{rule} is asked only as {forms:?}");
    }
}

#[test]
fn the_seed_faults_are_inside_every_profile() {
    for profile in ["unbundler", "id-reader", "kernel-loader"] {
        for spelling in ["+xnack", "amdgpu9.00", "-generic"] {
            let right = faulty::inspector(claims(profile), None);
            let reader = InProcess::new(faulty::hello(claims(profile)), |question| {
                let input = match question {
                    Question::Parse { text, .. } => text.as_bytes(),
                    Question::Inspect { bytes, .. } => bytes,
                    _ => unreachable!(),
                };
                match memchr::memmem::find(input, spelling.as_bytes()) {
                    Some(_) => json!({"valid": false, "status": "malformed"}),
                    None => right.ask(question).unwrap().outcome,
                }
            });
            assert!(!whole(&reader).is_success(), "{profile} misses {spelling}");
        }
    }
}

#[test]
fn an_oddity_may_be_refused_beside_damage_too() {
    let strict = rewritten(claims("all"), |reply| {
        if reply.to_string().contains(r#""severity":"warning""#) && reply["status"] == "partial" {
            let is_odd = |object: &Value| object["findings"].to_string().contains("note.present");
            if reply["objects"].as_array().unwrap().iter().any(is_odd) {
                *reply = json!({"status": "malformed", "objects": []});
            }
        }
    });
    assert_eq!(fuzzed(&strict, 4000, 2).groups.first().map(|group| &group.yaml), None);
}
