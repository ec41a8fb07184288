//! What each release of the runtime loads.

use std::process::Command;
use std::{env, fs};

use gfxconform::gate::{self, Answer, Coverage, Gate};
use gfxconform::inspect::Input;
use serde_json::{Value, json};

use crate::common;
use crate::support::{checked, fixture, folder_of, library};

/// How some bytes serve one device, with this release of ROCm.
fn answer_of(bytes: &[u8], device: &str, release: Option<&str>) -> Answer {
    let gate = Gate::default().devices(gate::devices(device).unwrap()).rocm(release.map(|text| text.parse().unwrap()));
    gate.check([Input::Stream("x".into(), Box::new(bytes))]).answers().next().unwrap().clone()
}

fn answer(recipe: &Value, device: &str, release: Option<&str>) -> Answer {
    answer_of(&fixture(recipe.clone()), device, release)
}

fn bundle(entries: Value, compress: Value) -> Value {
    json!({"bundle": {"entries": entries, "compress": compress}})
}

fn plain(entries: Value) -> Value {
    bundle(entries, Value::Null)
}

#[test]
fn a_release_counts_what_it_loads_and_the_newest_is_the_default() {
    let three_fields = json!([{"id": {"fields": 3}, "object": {"target": "gfx803"}}]);
    for (recipe, device, refusing, taking, loads_today) in [
        (bundle(json!(["gfx803"]), json!({"version": 2})), "gfx803", "6.1.2", "6.2", true),
        (bundle(json!(["gfx803"]), json!({"version": 3})), "gfx803", "6.3", "7.0", true),
        (json!({"object": {"target": "gfx803", "version": 6}}), "gfx803", "6.2", "6.3", true),
        (json!({"object": {"target": "gfx803", "version": 2}}), "gfx803", "5.6", "5.5", true),
        (plain(json!(["gfx11-generic"])), "gfx1100", "6.3", "6.4", true),
        (plain(json!(["amdgcnspirv"])), "gfx1100", "6.3", "6.4", true),
        (plain(json!(["gfx12-5-generic"])), "gfx1250", "7.14", "7.15", true),
        (plain(json!(["gfx11-generic"])), "gfx1154", "7.1", "8.0", false),
        (plain(json!(["gfx9-generic"])), "gfx906", "7.0", "6.4", false),
        (plain(three_fields.clone()), "gfx803", "6.3", "4.0", false),
        (bundle(three_fields, json!({"version": 2})), "gfx803", "7.0", "6.3", false),
    ] {
        let loads = [Some(refusing), Some(taking), None].map(|release| !answer(&recipe, device, release).is_gap());
        assert_eq!(loads, [false, true, loads_today], "{recipe}");
    }
    assert!(!answer(&plain(json!(["gfx9-generic"])), "gfx900", None).is_gap());
    assert_eq!(checked(&folder_of(&[("l", &library(&[("k", &["gfx900"])]))]), "l")["rocm"], "7.15");
}

#[test]
fn only_what_no_release_is_known_to_decide_stays_a_condition() {
    let conditions =
        |version, release| answer(&json!({"object": {"version": version}}), "gfx900", release).runtime_conditions.len();
    assert_eq!([conditions(3, None), conditions(3, Some("7.0")), conditions(6, None)], [1, 0, 0]);
}

#[test]
fn the_runtime_falls_back_from_an_entry_that_it_does_not_find_and_not_from_a_broken_one() {
    let stripped = json!({"object": {"target": "gfx1100", "quirks": ["stripped"]}});
    let unlinked = json!({"object": {"target": "gfx1100", "type": "rel"}});
    let hidden = json!({"id": {"suffix": "hyphen"}, "object": {"target": "gfx1100"}});
    for (fallback, served) in [("gfx11-generic", Coverage::Generic), ("amdgcnspirv", Coverage::Jit)] {
        let verdict = |native: &Value, device| answer(&plain(json!([fallback, native])), device, None).verdict;
        assert_eq!(
            [&stripped, &unlinked, &hidden].map(|it| verdict(it, "gfx1100")),
            [Coverage::No, Coverage::No, served]
        );
        assert_eq!(verdict(&stripped, "gfx1101"), served);
    }
}

#[test]
fn xnack_is_off_unless_the_device_says_so_and_sramecc_may_be_either() {
    let judged = |target: &str, device| {
        let answer = answer_of(&library(&[("k", &[target])]), device, None);
        (answer.verdict, Vec::from_iter(answer.conditions).concat())
    };
    assert_eq!(judged("gfx90a:xnack+", "gfx90a").0, Coverage::No);
    assert_eq!(judged("gfx90a:xnack+", "gfx90a:xnack+"), (Coverage::Yes, String::new()));
    assert_eq!(judged("gfx90a:xnack-", "gfx90a"), (Coverage::Yes, String::new()));
    assert_eq!(judged("gfx90a:sramecc+", "gfx90a"), (Coverage::Yes, "sramecc+".to_owned()));
    let opposed = library(&[("a", &["gfx90a:sramecc+"]), ("b", &["gfx90a:sramecc-"])]);
    assert!(answer_of(&opposed, "gfx90a", None).is_gap());
}

/// `COMGR` is the path of `libamd_comgr.so` of ROCm 6.3 or 7.0. The right answers are that library's.
#[test]
fn the_gate_finds_the_entries_that_comgr_finds() {
    let Some(python) = common::tool("python3") else { return };
    let Some(comgr) = env::var_os("COMGR") else { return common::skip("comgr, at the path in COMGR,") };
    let ids = json!([
        {}, {"kind": "hip"}, {"kind": "hcc"}, {"kind": "openmp"}, {"fields": 3}, {"env": "unknown"}, {"env": "gnu"},
        {"vendor": "unknown"}, {"vendor": ""}, {"os": "amdpal"}, {"arch": "amdgpu8.03"}, {"target": ""}, {"target": "fiji"},
        {"suffix": "hyphen"}, {"suffix": "nul"},
    ]);
    let mut tables =
        Vec::from_iter(ids.as_array().unwrap().iter().map(|id| json!([{"id": id, "object": {"target": "gfx803"}}])));
    tables.push(std::iter::repeat_n("host", 80).chain(["gfx803"]).collect());
    let methods = [Value::Null, json!({"version": 2}), json!({"version": 3})];
    let recipes =
        Vec::from_iter(tables.iter().flat_map(|it| methods.iter().map(|method| bundle(it.clone(), method.clone()))));

    let folder = folder_of(&[]);
    let paths = Vec::from_iter((0..recipes.len()).map(|index| folder.path().join(index.to_string())));
    paths.iter().zip(&recipes).for_each(|(path, recipe)| fs::write(path, fixture(recipe.clone())).unwrap());
    let mut lookup = Command::new(python);
    lookup.arg("tests/inspect/comgr_lookup.py").arg(comgr).arg("amdgcn-amd-amdhsa--gfx803").args(&paths);
    // Its cache takes one compressed bundle for another.
    let output = lookup.env("AMD_COMGR_CACHE", "0").output().unwrap();
    let printed = String::from_utf8_lossy(&output.stdout);
    let [release, answers @ ..] = &Vec::from_iter(printed.lines())[..] else { panic!("{output:?}") };
    assert!(answers.len() == recipes.len() && answers.contains(&"found") && answers.contains(&"missed"), "{output:?}");
    for (recipe, said) in recipes.iter().zip(answers) {
        assert_eq!(answer(recipe, "gfx803", Some(release)).is_gap(), *said == "missed", "{release}: {recipe}");
    }
}
