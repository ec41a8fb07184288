//! The baseline of `check`.

use std::fs;

use serde_json::json;
use tempfile::TempDir;

use crate::support::{checked, code, folder_of, library, passes, session, wheel};

const BOTH: &[&str] = &["gfx90a", "gfx942"];
const NEWER: &[&str] = &["gfx942"];
const CHECK: &str = "p.whl --device gfx90a,gfx942 --baseline gaps.yaml";
const WRITE: &str = "p.whl --device gfx90a,gfx942 --write-baseline gaps.yaml";

fn build(folder: &TempDir, name: &str, bundles: &[(&str, &[&str])]) {
    fs::write(folder.path().join("p.whl"), wheel(&[(name, &library(bundles))])).unwrap();
}

fn text(folder: &TempDir) -> String {
    fs::read_to_string(folder.path().join("gaps.yaml")).unwrap()
}

#[test]
fn it_survives_a_rebuild_and_fails_on_a_new_gap_or_a_stale_entry() {
    let folder = folder_of(&[]);
    build(&folder, "p.libs/libk-0a1b2c3d.so.1.2", &[("plain", BOTH), ("fp8", NEWER)]);
    assert!(!passes(&folder, "p.whl --device gfx90a") && passes(&folder, WRITE));

    build(&folder, "p.libs/libk-99887766.so.1.3.1", &[("fp8", NEWER), ("more", BOTH), ("plain", BOTH)]);
    assert!(passes(&folder, CHECK));
    assert!(passes(&folder, "p.whl --device gfx942 --baseline gaps.yaml"), "gfx90a is not asked about");
    assert_eq!(checked(&folder, "p.whl --baseline gaps.yaml")["serves"], json!(BOTH));

    build(&folder, "p.libs/libk-99887766.so.1", &[("fp8", NEWER), ("fp8", NEWER), ("plain", BOTH)]);
    assert!(!passes(&folder, CHECK), "one name accepts one bundle");
    build(&folder, "p.libs/libk-99887766.so.1", &[("fp8", NEWER), ("fp4", NEWER), ("plain", BOTH)]);
    assert_eq!(checked(&folder, CHECK)["files"][0]["devices"][0]["missing"], json!(["fp4"]));
    build(&folder, "p.libs/libk-99887766.so.1", &[("fp8", NEWER), ("plain", NEWER)]);
    assert!(!passes(&folder, CHECK), "all of it is missing");
    build(&folder, "p.libs/libk-more-99887766.so.1", &[("fp8", NEWER), ("plain", BOTH)]);
    assert!(!passes(&folder, CHECK), "it is another library");

    build(&folder, "p.libs/libk-99887766.so.1", &[("fp8", BOTH), ("plain", BOTH)]);
    assert_eq!(checked(&folder, CHECK)["stale"].as_array().unwrap().len(), 1);
    assert!(passes(&folder, WRITE) && passes(&folder, CHECK));
}

#[test]
fn rewriting_keeps_reasons_comments_and_other_devices() {
    let written = "\u{feff}# Ours.\r\nschema: 1\r\ngaps:\r\n  # By hand.\r\n  - {reason: No FP8, paths: [l*.so], devices: [gfx90a], kernels: ['*fp8*']} # kept\r\n\
                   \x20 - reason: Not yet # ask\r\n    paths: [l.so]\r\n    devices: [gfx90a, gfx908]\r\n    kernels: [mended]\r\n";
    let folder = folder_of(&[("gaps.yaml", written.as_bytes())]);
    build(&folder, "l.so", &[("a_fp8", NEWER), ("b_fp8", NEWER), ("mended", BOTH), ("_Z3newi", NEWER)]);
    let printed = session(&folder, &[&format!("check {CHECK}"), &format!("check {WRITE}")]);
    insta::assert_snapshot!(printed + &text(&folder));

    let once = text(&folder);
    assert!(passes(&folder, WRITE) && text(&folder) == once);
}

#[test]
fn a_hash_sign_in_a_reason_does_not_become_a_comment() {
    let written = "schema: 1\ngaps:\n- reason: 'See bug #12' # ask\n  paths: [l.so]\n  devices: [gfx90a]\n  kernels: [fp8, mended]\n";
    let folder = folder_of(&[("gaps.yaml", written.as_bytes())]);
    build(&folder, "l.so", &[("fp8", NEWER), ("mended", BOTH)]);
    assert!(passes(&folder, WRITE));
    let rewritten = text(&folder);
    assert!(!rewritten.contains("mended") && rewritten.contains("\n# ask\n"), "{rewritten}");
    assert_eq!(rewritten.matches("#12").count(), 1, "{rewritten}");
}

#[test]
fn it_accepts_sets_and_unread_files_and_is_never_written_for_damage() {
    let (gfx942, unread) = (code("gfx942"), b"7z\xbc\xaf\x27\x1c");
    let whole = library(&[("k", BOTH)]);
    let files = [("v1/aot/k.co", &gfx942[..]), ("v1/data.7z", unread), ("v1/l.so", &whole)];
    let folder = folder_of(&files);
    assert!(passes(&folder, "v1 --device gfx90a --write-baseline gaps.yaml"));
    fs::rename(folder.path().join("v1"), folder.path().join("next")).unwrap();
    assert!(passes(&folder, "next --device gfx90a --baseline gaps.yaml"));

    fs::write(folder.path().join("next/l.so"), &whole[..whole.len() - 1]).unwrap();
    assert!(!passes(&folder, "next --device gfx90a --write-baseline gaps.yaml"));
}

#[test]
fn a_baseline_that_is_given_decides_while_another_is_written() {
    let folder = folder_of(&[("gaps.yaml", b"schema: 1\n")]);
    build(&folder, "l.so", &[("k", NEWER)]);
    assert!(!passes(&folder, &format!("{CHECK} --write-baseline next.yaml")));
    assert!(passes(&folder, "p.whl --device gfx90a,gfx942 --baseline next.yaml"));
    assert!(!passes(&folder, &format!("{CHECK} --write-baseline gaps.yaml")) && passes(&folder, CHECK));
}

#[test]
fn no_reason_is_lost_to_a_failing_check_or_a_mended_gap() {
    let written = "schema: 1\ngaps:\n- reason: Needs FP8.\n  paths: [l.so]\n  devices: [gfx90a]\n";
    let whole = wheel(&[("l.so", &library(&[("k", NEWER)]))]);
    for broken in [&whole[..whole.len() / 2], b"<html>", b"", &wheel(&[("l.so", b"")])] {
        let folder = folder_of(&[("gaps.yaml", written.as_bytes()), ("p.whl", broken)]);
        assert!(!passes(&folder, WRITE));
        assert_eq!(text(&folder), written);
    }
    let folder = folder_of(&[("gaps.yaml", written.as_bytes())]);
    build(&folder, "l.so", &[("k", BOTH)]);
    assert!(passes(&folder, WRITE) && passes(&folder, WRITE) && passes(&folder, CHECK));
    assert_eq!(text(&folder), "schema: 1\ngaps:\n# No longer a gap: Needs FP8.\n");
}

#[test]
fn a_name_counts_only_for_the_paths_and_devices_of_its_entry() {
    let entry = |path, device, kernel| format!("- {{paths: ['{path}'], devices: [{device}], kernels: ['{kernel}']}}\n");
    let others = entry("m*", "gfx90a", "fp8") + &entry("*.so", "gfx908", "fp8") + &entry("*.so", "gfx90a", "*4");
    for (more, is_accepted) in [(String::new(), false), (entry("l*/", "gfx90a", "fp8"), true)] {
        let folder = folder_of(&[("gaps.yaml", format!("schema: 1\ngaps:\n{others}{more}").as_bytes())]);
        build(&folder, "l.so", &[("fp8", NEWER), ("fp4", NEWER), ("plain", BOTH)]);
        let answer = &checked(&folder, CHECK)["files"][0]["devices"][0];
        assert!(if is_accepted { answer["accepted"] == "" } else { answer["missing"] == json!(["fp8"]) }, "{answer}");
    }
}

#[test]
fn a_gap_of_one_package_is_not_accepted_for_another() {
    let [narrow, wide] = [NEWER, BOTH].map(|targets| wheel(&[("l.so", &library(&[("k", targets)]))]));
    let folder = folder_of(&[("linux.whl", &narrow), ("windows.whl", &wide)]);
    assert!(passes(&folder, "linux.whl windows.whl --device gfx90a --write-baseline gaps.yaml"));
    fs::write(folder.path().join("windows.whl"), &narrow).unwrap();
    assert!(!passes(&folder, "linux.whl windows.whl --device gfx90a --baseline gaps.yaml"));
}

#[test]
fn a_pattern_accepts_only_the_paths_that_it_matches() {
    let folder = folder_of(&[("gaps.yaml", b"schema: 1\ngaps:\n- paths: [lib/libk*.so]\n  devices: [gfx90a]\n")]);
    for (path, is_accepted) in
        [("lib/libk2.so", true), ("lib/other.so", false), ("bin/libk2.so", false), ("lib/libk/other.so", false)]
    {
        build(&folder, path, &[("k", NEWER)]);
        assert_eq!(passes(&folder, CHECK), is_accepted, "{path}");
    }
}

#[test]
fn a_file_of_a_set_is_accepted_by_its_name_and_no_other_with_it() {
    let (sound, misnamed) = (code("gfx90a"), code("gfx942"));
    let folder = folder_of(&[("l/a_gfx90a.co", &misnamed), ("l/b_gfx90a.co", &sound), ("l/c_gfx90a.co", &sound)]);
    assert!(passes(&folder, "l --device gfx90a --write-baseline gaps.yaml"));
    assert!(text(&folder).contains("a_gfx90a.co"), "{}", text(&folder));
    assert!(passes(&folder, "l --device gfx90a --baseline gaps.yaml"));

    fs::write(folder.path().join("l/b_gfx90a.co"), &misnamed).unwrap();
    assert!(!passes(&folder, "l --device gfx90a --baseline gaps.yaml"));
}

#[test]
fn a_file_of_format_version_1_opens() {
    let baseline: gfxconform::gate::Baseline = include_str!("../data/v1/gaps.yaml").parse().unwrap();
    let folder = folder_of(&[("gaps.yaml", baseline.to_string().as_bytes())]);
    build(&folder, "p/libk-0a1b2c3d.so.1", &[("plain", BOTH), ("fp8", NEWER)]);
    assert!(passes(&folder, CHECK));
}

#[test]
fn a_bad_baseline_is_named_and_left_as_it_is() {
    let folder = folder_of(&[
        ("k.co", &code("gfx942")),
        ("newer.yaml", b"schema: 2\nwaivers: []\n"),
        ("typo.yaml", b"schema: 1\ngaps:\n- paths: [a]\n  device: [gfx90a]\n"),
        ("gpu.yaml", b"schema: 1\ngaps:\n- paths: [a]\n  devices: [gfx90A]\n"),
        ("cases.yaml", b"schema: 2\nclaims: []\n"),
        ("latin.yaml", b"schema: 1\n# caf\xe9"),
    ]);
    insta::assert_snapshot!(session(
        &folder,
        &[
            "check k.co --baseline newer.yaml",
            "check k.co --baseline gpu.yaml",
            "check k.co --baseline cases.yaml",
            "check k.co --baseline latin.yaml",
            "check k.co --device gfx90a --write-baseline typo.yaml",
            "check k.co --device gfx90a --write-baseline k.co",
        ]
    ));
}
