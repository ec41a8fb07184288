//! The losses that fail `diff` by default, and the baseline that accepts them.

use std::fs;

use gfxconform::gate::{self, Gate};
use gfxconform::inspect::Input;
use gfxconform::release::{self, Policy, Release};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{
    Files, borrowed, bundle_of, code_with, each, fixture, folder_of, library, passes, per_gpu, result, session, tar,
};

const BOTH: &[&str] = &["gfx90a", "gfx942"];
const NEWER: &[&str] = &["gfx942"];

fn builds(old: &Files, new: &Files) -> TempDir {
    folder_of(&[("old", &tar(&borrowed(old))), ("new", &tar(&borrowed(new)))])
}

fn file(name: &str, bytes: Vec<u8>) -> Files {
    vec![(name.to_owned(), bytes)]
}

/// A library of one bundle, in which each target has its own kernels.
fn uneven(entries: &[(&str, &[&str])]) -> Files {
    let entry = |(target, kernels): &(&str, &[&str])| json!({"object": {"target": Vec::from_iter(target.split(':')), "kernels": kernels}});
    file("l.so", fixture(json!({"host": {"fatbin": [{"entries": Vec::from_iter(entries.iter().map(entry))}]}})))
}

/// What fails, which must be the same from a snapshot. A baseline that is written must then accept it, and suit `check`.
fn failed_on(old: &Files, new: &Files) -> Value {
    let folder = builds(old, new);
    let diff = result(&folder, "diff old new");
    session(&folder, &["diff old --write-snapshot old.json"]);
    assert_eq!(result(&folder, "diff old.json new"), diff);
    assert_eq!(result(&folder, "diff old new --write-baseline gaps.yaml")["passed"], true);
    for sides in ["old.json new", "new new"] {
        assert_eq!(result(&folder, &format!("diff {sides} --baseline gaps.yaml"))["passed"], true, "{sides}");
    }
    assert_eq!(result(&folder, "check new --device gfx90a,gfx942 --baseline gaps.yaml")["stale"], Value::Null);
    diff["failed_on"].clone()
}

#[test]
fn a_kernel_may_go_for_every_gpu_and_not_for_some() {
    let old = uneven(&[("gfx90a:xnack+", &["a", "b"]), ("gfx90a:xnack-", &["a", "b"]), ("gfx942", &["a", "b", "fp8"])]);
    let lost = |on: &[&str], off: &[&str], newer: &[&str]| {
        failed_on(&old, &uneven(&[("gfx90a:xnack+", on), ("gfx90a:xnack-", off), ("gfx942", newer)]))
    };
    assert_eq!(lost(&["a"], &["a"], &["a", "new"]), json!([]));
    assert_eq!(lost(&["a"], &["a"], &["a", "b", "fp8"]), json!(["lost-code"]));
    assert_eq!(lost(&["a"], &["a", "b"], &["a", "b", "fp8"]), json!(["lost-code"]), "one variant has lost it");
}

#[test]
fn a_bundle_is_lost_even_if_another_has_its_kernels_and_the_gpu_had_a_gap_before() {
    let with = |second: &[&str]| file("l.so", library(&[("k", BOTH), ("k", second), ("fp8", NEWER)]));
    assert_eq!(failed_on(&with(BOTH), &with(NEWER)), json!(["lost-code"]));
    assert_eq!(failed_on(&with(NEWER), &with(NEWER)), json!([]));
}

#[test]
fn a_file_is_lost_unless_its_code_is_elsewhere() {
    let files = |counts: [usize; 2]| per_gpu("@/attn#.co", &[("gfx90a", counts[0]), ("gfx942", counts[1])]);
    assert_eq!(failed_on(&files([11, 11]), &files([1, 11])), json!(["lost-code"]), "all have one kernel name");
    assert_eq!(failed_on(&files([3, 3]), &files([3, 5])), json!([]));

    let (kept, other) = (file("a.so", library(&[("a", BOTH)])), file("b.so", library(&[("a", BOTH), ("b", BOTH)])));
    assert_eq!(failed_on(&[kept.clone(), other].concat(), &kept), json!(["lost-code"]));
    assert_eq!(failed_on(&[kept.clone(), file("copy.so", kept[0].1.clone())].concat(), &kept), json!([]));
    let blit = fixture(json!({"host": {"embedded": [{"object": {"kernels": ["copy_image_default"]}}]}}));
    assert_eq!(failed_on(&[kept.clone(), file("libhsa-runtime64.so", blit)].concat(), &kept), json!([]));
}

#[test]
fn code_that_no_longer_loads_fails_though_its_kernels_are_there() {
    let stripped = fixture(json!({"object": {"target": "gfx90a", "kernels": ["k"], "quirks": ["stripped"]}}));
    // With the third GPU, gfx90a lacks a file before and after.
    for counts in [&[("gfx90a", 2), ("gfx942", 2)][..], &[("gfx90a", 2), ("gfx942", 3), ("gfx950", 3)]] {
        let old = per_gpu("t#_@.co", counts);
        let new = [&file("t0_gfx90a.co", stripped.clone())[..], &old[1..]].concat();
        assert_eq!(failed_on(&old, &new), json!(["new-gaps"]));
    }
    let spelt = |id: Value| {
        file("l.so", fixture(json!({"host": {"fatbin": [{"entries": [{"id": id, "object": {"target": "gfx942"}}]}]}})))
    };
    assert_eq!(failed_on(&spelt(json!({})), &spelt(json!({"fields": 3}))), json!(["new-gaps"]));
}

#[test]
fn a_new_file_fails_on_the_gpus_that_the_whole_release_served() {
    let (wide, narrow) = (file("a.so", library(&[("a", BOTH)])), file("b.so", library(&[("b", NEWER)])));
    let (before, more) = ([wide.clone(), narrow.clone()].concat(), file("c.so", library(&[("c", NEWER)])));
    assert_eq!(failed_on(&wide, &before), json!(["new-gaps"]));
    let folder = builds(&before, &[before.clone(), more].concat());
    assert_eq!(result(&folder, "diff old new")["passed"], true, "gfx90a was not served before");
    assert!(passes(&folder, "old --device gfx90a --write-baseline gaps.yaml"));
    assert_eq!(each(&result(&folder, "diff old new --baseline gaps.yaml")["losses"], "accepted"), json!(["", null]));
}

#[test]
fn what_check_has_accepted_is_accepted_here() {
    let two = |second| fixture(json!({"host": {"fatbin": [{"entries": BOTH}, bundle_of(second, json!(["b", "c"]))]}}));
    let unread = file("data.7z", b"7z\xbc\xaf\x27\x1c".to_vec());
    let folder = builds(
        &[file("before.so", two(BOTH)), unread.clone()].concat(),
        &[file("after.so", two(NEWER)), unread].concat(),
    );
    assert_eq!(result(&folder, "diff new new")["passed"], false);
    assert!(passes(&folder, "new --device gfx90a --write-baseline gaps.yaml"));
    for sides in ["new new", "old new"] {
        assert_eq!(result(&folder, &format!("diff {sides} --baseline gaps.yaml"))["passed"], true, "{sides}");
    }
}

#[test]
fn a_loss_is_accepted_by_name_and_its_entry_outlives_check_and_not_the_loss() {
    let with = |older: &[&str]| uneven(&[("gfx90a", older), ("gfx942", &["a", "b", "c"])]);
    let folder = builds(&with(&["a", "b", "c"]), &with(&["a", "b"]));
    let text = "schema: 1\ngaps:\n- {reason: Needs FP8, lost: true, paths: [l.so], devices: [gfx90a], kernels: [c]}\n";
    let (path, passed) = (folder.path().join("gaps.yaml"), |arguments| result(&folder, arguments)["passed"] == true);
    fs::write(&path, text).unwrap();
    fs::write(folder.path().join("worse"), tar(&borrowed(&with(&["a"])))).unwrap();
    assert!(passed("diff old new --baseline gaps.yaml") && !passed("diff old worse --baseline gaps.yaml"));
    assert!(
        passed("check new --device gfx90a --write-baseline gaps.yaml")
            && passed("diff new new --target gfx942 --write-baseline gaps.yaml")
    );
    assert_eq!(fs::read_to_string(&path).unwrap(), text);
    assert!(
        !passed("diff old worse --baseline gaps.yaml --write-baseline next.yaml")
            && passed("diff old worse --baseline next.yaml")
    );

    fs::write(folder.path().join("cut"), &fs::read(folder.path().join("new")).unwrap()[..2000]).unwrap();
    assert!(!passed("diff old cut --write-baseline gaps.yaml") && fs::read_to_string(&path).unwrap() == text);
    assert!(passed("diff new new --write-baseline gaps.yaml"));
    assert_eq!(fs::read_to_string(&path).unwrap(), "schema: 1\ngaps:\n# No longer a gap: Needs FP8\n");
}

#[test]
fn a_kernel_that_cannot_be_launched_is_called_that_and_accepted_by_its_name() {
    let with = |broken: &[&str]| {
        let kernel = |name| json!({"name": name, "kernarg_segment_size": if broken.contains(&name) { 4 } else { 8 }, "arguments": [{"offset": 0, "size": 8}]});
        let object = fixture(json!({"object": {"target": "gfx942", "kernels": [kernel("a"), kernel("b")]}}));
        [file("hsa/gfx942/k.co", object), file("hsa/gfx950/k.co", code_with("gfx950", &["a"]))].concat()
    };
    let folder = builds(&with(&["a"]), &with(&["a", "b"]));
    let printed = session(&folder, &["check old --device gfx942"]);
    assert!(
        printed.contains("failed: a kernel cannot be launched in 1 file") && !printed.contains("missing"),
        "{printed}"
    );
    assert!(
        passes(&folder, "old --device gfx942 --write-baseline gaps.yaml")
            && passes(&folder, "old --baseline gaps.yaml")
    );
    assert!(session(&folder, &["check new --baseline gaps.yaml"]).contains("not in the baseline: b"));
    let passed = |arguments: &str| result(&folder, &format!("diff {arguments}"))["passed"] == true;
    assert!(!passed("old old") && passed("old old --baseline gaps.yaml") && !passed("old new --baseline gaps.yaml"));
    fs::write(folder.path().join("mended"), tar(&borrowed(&with(&[])))).unwrap();
    assert!(passed("new mended"));
}

const TARGETS: [&str; 5] = ["gfx90a:xnack-", "gfx90a:xnack+", "gfx942", "gfx1100", "gfx11-generic"];

/// Each choice decides whether a target has a bundle's entry, or a file of a set, and whether that is stripped.
fn release_of(choices: &[u8]) -> Vec<u8> {
    let mut choices = choices.iter();
    let mut objects = |kernel: &str| {
        let chosen = TARGETS.iter().zip(&mut choices).filter(|(_, choice)| **choice != 0);
        Vec::from_iter(chosen.map(|(target, choice)| {
            let quirks = if *choice == 1 { json!(["stripped"]) } else { json!([]) };
            (
                target,
                json!({"object": {"target": Vec::from_iter(target.split(':')), "kernels": [kernel], "quirks": quirks}}),
            )
        }))
    };
    let bundles =
        ["a", "b"].map(|kernel| json!({"entries": Vec::from_iter(objects(kernel).into_iter().map(|it| it.1))}));
    let mut files = file("l.so", fixture(json!({"host": {"fatbin": bundles}})));
    for kernel in ["c", "d"] {
        files.extend(objects(kernel).into_iter().map(|(target, it)| (format!("k/{kernel}_{target}.co"), fixture(it))));
    }
    tar(&borrowed(&files))
}

proptest! {
    #![proptest_config(Config { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn whatever_check_passes_in_the_old_build_and_fails_in_the_new_one_fails(
        choices in prop::collection::vec(0..20u8, 20),
        (place, choice) in (0..20usize, 0..3u8),
    ) {
        let mut changed = choices.clone();
        changed[place] = choice;
        let (old, new) = (release_of(&choices), release_of(&changed));
        fn input(bytes: &[u8]) -> [Input<'_>; 1] {
            [Input::Stream("p".into(), Box::new(bytes))]
        }
        let [before, after] = [&old, &new].map(|bytes| Release::new(input(bytes)).snapshot().unwrap());
        let has_regressed = gate::devices("gfx90a gfx90a:xnack+ gfx942 gfx1100 gfx1101")?.into_iter().any(|device| {
            let gate = Gate::default().devices([device]);
            gate.check(input(&old)).passed && !gate.check(input(&new)).passed
        });
        let policy = Policy::default();
        prop_assert!(!has_regressed || !release::diff(&before, &after, &policy).passed);
        prop_assert!(release::diff(&after, &after, &policy).passed);
        let baseline = release::record_losses(&before, &after, &policy);
        prop_assert!(release::diff(&before, &after, &policy.baseline(baseline)).passed);
    }
}
