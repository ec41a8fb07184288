//! `run --files`: what an inspector is handed, and what counts as a pass.

use std::fs;

use serde_json::Value;

use crate::common::skip;
use crate::sandbox::{Ran, Sandbox, ids, with_result};

const OBJECT: &str = "7f454c46";
const BUNDLE: &str = "5f5f434c";
const COMPRESSED: &str = "43434f42";
const WHEEL: &str = "504b0304";

fn run(sandbox: &Sandbox, options: &str, mode: &str) -> Ran {
    sandbox.shell(&format!("rm -f asked; gfxconform run -j 1 {options} -- python3 narrow.py {mode}"))
}

#[test]
fn an_inspector_is_handed_what_it_claims_and_nothing_twice() {
    let sandbox = Sandbox::with_release();
    sandbox.shell("cp dist/wheel.bin dist/copy.bin").exits(0);
    for (claims, handed) in [
        ("kernel-loader", &[OBJECT; 3][..]),
        ("unbundler,ccob3", &[COMPRESSED, COMPRESSED, BUNDLE]),
        ("unbundler", &[BUNDLE; 3]),
        ("all,no-pick,no-runs", &[WHEEL]),
    ] {
        let report = run(&sandbox, &format!("--json --claims {claims} --files dist"), "right").exits(0).json();
        assert_eq!(Vec::from_iter(sandbox.read("asked").lines()), handed, "{claims}");
        assert_eq!(report["summary"]["passed"], handed.len());
    }
    assert_eq!(fs::read_dir(sandbox.path("tmp")).unwrap().count(), 0);
}

#[test]
fn a_selector_and_a_matcher_are_asked_for_the_devices_near_the_targets() {
    let sandbox = Sandbox::with_release();
    let report = run(&sandbox, "--json --claims selector,ccob3,runs --files dist", "right").exits(0).json();
    let passed = ids(with_result(&report, "passed"));
    for end in ["/pick/gfx1100", "/pick/gfx1101", "runs/gfx1100/gfx1100", "runs/gfx1100/gfx1101"] {
        assert_eq!(passed.iter().filter(|id| id.ends_with(end)).count(), 1, "{end}: {passed:?}");
    }
    assert_eq!(passed.iter().filter(|id| id.contains("runs/gfx942/gfx942")).count(), 4, "{passed:?}");

    let report = run(&sandbox, "--json --claims selector,ccob3 --files dist --out found", "no-gfx11").exits(1).json();
    let [failed] = ids(with_result(&report, "failed"))[..] else { panic!("{report}") };
    assert!(failed.ends_with("/pick/gfx1100"), "{failed}");
    assert_eq!(report["causes"][0]["saved"]["holds"], "nothing");
    run(&sandbox, "--claims selector --suite found", "no-gfx11").exits(1);
    run(&sandbox, "--claims selector --suite found", "right").exits(0);
}

#[test]
fn a_fault_is_a_disagreement_with_a_place_that_a_baseline_can_accept() {
    let sandbox = Sandbox::with_release();
    let loader = |options: &str, mode| run(&sandbox, &format!("--claims kernel-loader {options}"), mode);
    let stdout = loader("--files dist --keep kept", "short-names").exits(1).stdout;
    assert!(stdout.starts_with("FAIL disagrees on `name` for "), "{stdout}");
    sandbox.shell("gfxconform inspect kept/files/dist/wheel.bin/m0.o/0/gfx942.bin").exits(0);
    let (_, repeat) = stdout.lines().find_map(|line| line.split_once("repeat: ")).unwrap();
    assert!(sandbox.shell(repeat).exits(1).stdout.contains("0 passed, 1 failed"));

    loader("--files dist --write-baseline known.yaml", "short-names").exits(0);
    sandbox.shell("mkdir elsewhere && mv dist elsewhere").exits(0);
    let gated = "--files elsewhere/dist --baseline known.yaml";
    let report = loader(&format!("{gated} --json"), "short-names").exits(0).json();
    assert_eq!(ids(with_result(&report, "known")), ["files/dist/wheel.bin/m0.o/0/gfx942"]);
    loader(gated, "one-name").exits(1);
    loader(gated, "right").exits(1);
}

#[test]
fn standard_input_and_shards_have_the_same_pieces() {
    let sandbox = Sandbox::with_release();
    let passed = |line: &str| sandbox.shell(line).exits(0).json()["summary"]["passed"].as_u64().unwrap();
    let run = "gfxconform run --json --claims kernel-loader";
    assert_eq!(passed(&format!("tar c dist | gzip | {run} --out found --files -")), 3);
    assert_eq!([1, 2].map(|shard| passed(&format!("{run} --shard {shard}/2 --files dist"))), [2, 1]);
}

#[test]
fn a_file_that_cannot_be_read_whole_is_named_and_never_passes() {
    let sandbox = Sandbox::with_release();
    sandbox.shell("head -c 5000 $REPO/corpus/files/bundle-v4-llvm14.hipfb > dist/cut.hipfb").exits(0);
    let ran = run(&sandbox, "--claims kernel-loader --files dist absent.so", "right").exits(2);
    for line in ["UNREAD dist/cut.hipfb: ", "UNREAD absent.so: ", "3 passed"] {
        assert!(ran.stdout.contains(line), "{line}: {ran:?}");
    }
    run(&sandbox, "--files dist --write-baseline known.yaml", "right").refuses("cannot read all of 1 of the files");
    run(&sandbox, "--files dist --baseline known.yaml", "right").exits(2);
}

#[test]
fn nothing_to_ask_is_no_pass() {
    let sandbox = Sandbox::with_release();
    run(&sandbox, "--files narrow.py", "right").refuses("the files hold no device code");
    run(&sandbox, "--claims kernel-loader,no-v5 --files dist", "right").refuses("needs these further claims: v5");
    run(&sandbox, "--claims kernel-loader --processors gfx1200 --files dist", "right").refuses("that is left out");
    run(&sandbox, "--files dist --case files/other", "right").exits(2);
}

#[test]
fn a_large_file_has_more_time() {
    let sandbox = Sandbox::with_release();
    let object = "$REPO/corpus/files/raw-v5-gfx1100-many-args-llvm19.o";
    sandbox.shell(&format!("cp {object} small && cp {object} large && truncate -s 200M large")).exits(0);
    let report = run(&sandbox, "--json --claims all,no-runs --timeout 2s --files small large", "slow").exits(1).json();
    assert_eq!(ids(with_result(&report, "timeout")), ["files/small"]);
    assert_eq!(ids(with_result(&report, "passed")), ["files/large"]);
}

/// The second reader passes the suite with choices of its own, such as refusing an oddity.
#[test]
fn every_choice_that_the_suite_accepts_is_accepted() {
    let sandbox = Sandbox::new();
    if sandbox.shell("python3 -c 'import yaml, zstandard'").code != Some(0) {
        return skip("pyyaml or zstandard");
    }
    // The in-tree inspector reads relocations only if it is asked what loads, so it sees no damage in those.
    sandbox.shell("gfxconform export all && rm -r all/fixtures/high-bits/relocated-symbol").exits(0);
    let line = "gfxconform run --json --files all/fixtures -- python3 -B $REPO/tests/reader/main.py";
    // Many fixtures are damaged.
    let report = sandbox.shell(line).exits(2).json();
    assert_eq!(report["causes"], Value::Array(Vec::new()));
    assert!(report["summary"]["passed"].as_u64() > Some(3000), "{}", report["summary"]);
}
