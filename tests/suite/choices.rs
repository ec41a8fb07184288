//! `pick` and `runs` take each right selector, whichever way it chooses, and cover what they promise.

use std::collections::BTreeSet;
use std::path::Path;

use gfxconform::adapter::{InProcess, Inspector, Question};
use gfxconform::id::{Device, EntryId, TargetId};
use gfxconform::inspect::{self, Options};
use gfxconform::outcome::{Claim, Claims, Hello, Object, OffloadKind, Request};
use gfxconform::run::judge;
use gfxconform::spec::{Level, Processor};
use gfxconform::suite::{Filter, Scope, Suite};
use serde_json::json;

use crate::SUITE;
use crate::strength::{fuzzed, judged};

/// It never looks into a payload, wants each feature that an entry sets, and takes the last of equals.
fn by_ids(knows_families: bool, claims: &str) -> impl Inspector {
    let mut hello = Hello::new("by IDs", "", Claims::default());
    hello.claims = claims.split(',').map(str::to_owned).collect();
    InProcess::new(hello, move |question| {
        let Question::Pick { bytes, device, .. } = question else { panic!("it claims only `pick`") };
        let device: Device = device.parse().unwrap();
        let rank = |object: &Object| {
            let id: EntryId = object.bundle_id.as_ref()?.parse().ok()?;
            let is_for_hip =
                matches!(id.kind(), OffloadKind::Hip | OffloadKind::Hipv4) && id.triple().contains("amdhsa");
            let fit = device.runs(&id.target_id()?.target()).ok()?;
            (is_for_hip && fit.conditions.is_empty() && (knows_families || !fit.generic)).then_some(!fit.generic)
        };
        let objects = inspect::bytes(bytes, &Options::default().full(true)).objects;
        let best = objects.iter().filter(|object| rank(object).is_some()).max_by_key(|object| rank(object));
        json!({"sha256": best.and_then(|object| object.sha256.as_ref())})
    })
}

#[test]
fn a_selector_that_goes_by_ids_alone_passes_its_profile() {
    let inspector = by_ids(true, "selector,containers,notices-container");
    let report = judged(&SUITE, &inspector, Filter::default());
    assert!(report.is_success() && report.summary.passed > 200, "{report}");
    let report = fuzzed(&inspector, 3000, 2);
    assert_eq!(report.groups.first().map(|group| &group.yaml), None);
}

#[test]
fn with_relocatable_objects_it_fails_on_just_those() {
    let report = judged(&SUITE, &by_ids(true, "selector,relocatable"), Filter::default());
    let failed = Vec::from_iter(report.cases.iter().filter(|case| case.result.is_failure()).map(|case| &case.id));
    assert_eq!(failed, ["pick/relocatable-alone", "pick/relocatable-and-generic"]);
}

#[test]
fn an_entry_outside_the_scope_may_be_picked_only_for_a_device_that_it_suits() {
    let mistakes = |id: &str, scope: Scope, entry: usize| {
        let case = SUITE.case(id).unwrap();
        let reply = json!({"sha256": case.expectation().objects.as_ref().unwrap()[entry].sha256});
        judge(case, &reply, scope, Level::Should).len()
    };
    let selector = || Scope::parse("selector").unwrap();
    assert_eq!(mistakes("pick/relocatable-and-generic", selector(), 1), 0);
    assert_eq!(mistakes("pick/last-entry", selector().with_processors(["gfx103*"]).unwrap(), 1), 1);
}

#[test]
fn a_wrong_pick_is_shown_by_the_ids_of_the_entries() {
    let case = SUITE.case("pick/last-entry").unwrap();
    let reply = json!({"sha256": case.expectation().objects.as_ref().unwrap()[1].sha256});
    let differences = judge(case, &reply, Claims::all(), Level::Must);
    let [difference] = &differences[..] else { panic!("{differences:?}") };
    assert_eq!(difference.expected, "that of hipv4-amdgcn-amd-amdhsa--gfx1030");
    assert_eq!(difference.got, Some(json!("that of hipv4-amdgcn-amd-amdhsa--gfx906")));
}

#[test]
fn code_that_only_the_runtime_refuses_may_be_picked_or_passed_over() {
    for id in ["{target: ''}", "{}"] {
        let entry = format!("{{id: {id}, object: {{target: gfx906, kernels: [k], quirks: [stripped]}}}}");
        let keys = format!("fixture: {{bundle: {{entries: [{entry}]}}}}, pick: true, device: gfx906");
        let file = format!("{{schema: 1, cases: [{{id: a, about: b, rules: [load.processor], {keys}}}]}}");
        let suite = Suite::from_yaml("a.yaml", &file).unwrap();
        assert_eq!(json!(suite.cases()[0].expectation().entry), json!([null, 0]), "{id}");
    }
}

#[test]
fn silence_is_no_answer() {
    for id in ["pick/no-entry", "runs/generic-by-number"] {
        for reply in [json!({}), json!({"status": "malformed", "objects": []})] {
            assert_eq!(judge(SUITE.case(id).unwrap(), &reply, Claims::all(), Level::Must).len(), 1, "{id}: {reply}");
        }
    }
}

#[test]
fn runs_is_asked_of_every_generic_processor_on_every_device() {
    let pairs = SUITE.cases().iter().filter(|case| case.needs().contains(Claim::Runs));
    let pair = |request| if let Request::Runs { target, device, .. } = request { (target, device) } else { panic!() };
    let asked = BTreeSet::from_iter(pairs.map(|case| pair(case.request(Path::new("")))));
    let (generics, devices): (Vec<_>, Vec<_>) = Processor::all().iter().partition(|it| it.is_generic());
    for (generic, device) in generics.iter().flat_map(|generic| devices.iter().map(move |it| (generic.name, it.name))) {
        assert!(asked.contains(&(generic.to_owned(), device.to_owned())), "{generic} on {device}");
    }
    assert_eq!(asked.iter().filter(|(_, device)| device.starts_with("gfx950:sramecc")).count(), 2 * 9 * 4);
}

#[test]
fn a_case_that_could_not_fail_or_be_asked_is_refused() {
    for (keys, message) in [
        ("fixture: {bundle: {entries: [gfx900]}}, pick: true", "`pick` has a `device`"),
        ("fixture: {object: {}}, pick: true, device: gfx900", "one binary bundle"),
        (
            "fixture: {bundle: {entries: [gfx900]}}, pick: true, device: gfx900, expect: {entry: 1}",
            "the index of an `entry`",
        ),
        ("fixture: {bundle: {entries: [gfx900]}}, expect: {status: complete, entry: 0}", "are for `pick`"),
        ("runs: gfx900", "`runs` has a `device`"),
        ("runs: gfx900, device: gfx9-generic", "a device is a real processor"),
        ("runs: gfx900, device: gfx900, expect: {valid: true}", "has `runs` alone"),
        ("fixture: {object: {kernels: [{name: k, directives: {tg_split: 1}}]}}", "this processor has no `tg_split`"),
        ("fixture: {object: {kernels: [{name: k, directives: {ieee_mod: 1}}]}}", "`ieee_mode`"),
    ] {
        let file = format!("{{schema: 1, cases: [{{id: a, about: b, rules: [load.processor], {keys}}}]}}");
        let error = Suite::from_yaml("a.yaml", &file).unwrap_err().to_string();
        assert!(error.contains(message), "{keys}: {error}");
    }
}

#[test]
fn what_a_selector_or_a_matcher_never_takes_is_told_as_a_matter_of_scope() {
    let inspector = InProcess::new(Hello::new("exact", "", [Claim::Runs].into()), |question| {
        let Question::Runs { target, device, .. } = question else { panic!("it claims only `runs`") };
        let (device, target): (Device, TargetId) = (device.parse().unwrap(), target.parse().unwrap());
        json!({"runs": device.runs(&target.target()).is_ok_and(|fit| !fit.generic)})
    });
    let report = judged(&SUITE, &inspector, Filter::default());
    let [cause] = &report.causes[..] else { panic!("{report}") };
    assert_eq!((&cause.claims[..], cause.wholesale), (&["no-generic-targets".to_owned()][..], true));
    assert!(cause.input.as_ref().unwrap().contains("-generic on gfx"), "{cause:?}");

    let report = judged(&SUITE, &by_ids(false, "selector"), Filter::default());
    let [cause] = &report.causes[..] else { panic!("{report}") };
    assert_eq!((&cause.claims[..], cause.wholesale), (&["no-generic-targets".to_owned()][..], true));
}
