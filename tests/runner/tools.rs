//! The translators, on the real tools. `scripts/scoreboard check` runs those on the whole suite.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use gfxconform::run::Baseline;

use crate::common::{repository, skip, tool};
use crate::sandbox::{Sandbox, ids, with_result};

const BARE: [&str; 4] = ["small/bare/gfx900", "small/bare/gfx908", "small/bare/gfx909", "small/bare/gfx90a"];

#[track_caller]
fn assert_passes(inspector: &str, expected: &[&str]) {
    let report = Sandbox::new().run(&format!("--json {inspector}")).exits(0).json();
    assert_eq!(ids(with_result(&report, "passed")), expected);
}

#[test]
fn llvm_readobj_reads_code_objects() {
    let Some(_) = tool("llvm-readobj-22") else { return };
    assert_passes("--inspector llvm-readobj=llvm-readobj-22", &BARE);
}

#[test]
fn the_bundler_lists_bundles() {
    let Some(_) = tool("clang-offload-bundler-22") else { return };
    assert_passes("--inspector clang-offload-bundler=clang-offload-bundler-22", &["small/bundle/gfx1030"]);
}

#[test]
fn readelf_reads_headers() {
    let Some(_) = tool("readelf") else { return };
    assert_passes("--inspector readelf", &BARE);
}

#[test]
fn comgr_reads_code_objects() {
    let adapter = "python3 $REPO/conformance/adapters/comgr.py";
    if Sandbox::new().shell(&format!("{adapter} < /dev/null")).stderr.contains("package libamd-comgr2") {
        return skip("libamd-comgr2");
    }
    assert_passes(&format!("-- {adapter}"), &BARE);
}

fn fake_tool(sandbox: &Sandbox, script: &str) {
    sandbox.write("tool", format!("#!/bin/sh\n{script}"));
    // Through another process, since a file that this one has open for writing may be busy for `exec`.
    sandbox.shell("cp tool fake").exits(0);
    fs::set_permissions(sandbox.path("fake"), fs::Permissions::from_mode(0o755)).unwrap();
}

#[test]
fn a_translator_passes_on_a_wrong_answer_and_a_crash() {
    let Some(_) = tool("readelf") else { return };
    let sandbox = Sandbox::new();
    fake_tool(&sandbox, r#"readelf "$@" | grep -q gfx900 && kill -9 $$; readelf "$@" | sed s/gfx908/gfx906/"#);
    let report = sandbox.run("--json --inspector readelf=./fake").exits(1).json();
    assert_eq!(ids(with_result(&report, "crash")), BARE[..1]);
    assert_eq!(with_result(&report, "failed")[0]["differences"][0]["got"], "gfx906");
}

#[test]
fn a_tool_that_cannot_be_judged_is_explained() {
    let sandbox = Sandbox::new();
    sandbox.run("--inspector roc-obj-ls=absent").refuses("it is in the package hipcc");
    fake_tool(&sandbox, "echo Debian LLVM version 14.0.6");
    sandbox.run("--inspector llvm-objdump=./fake").refuses("llvm-objdump 14.0.6 reads none of these formats");
    fake_tool(&sandbox, "echo hello");
    sandbox.run("--inspector readelf=./fake").refuses("does not say which version of readelf it is");
}

#[test]
fn every_failure_of_a_real_tool_has_a_reason_and_a_cause() {
    let files: Vec<_> = fs::read_dir(repository("conformance/baselines")).unwrap().map(|e| e.unwrap().path()).collect();
    assert!(!files.is_empty());
    for path in files {
        let text = Baseline::load(&path).unwrap().to_string();
        assert!(!text.contains("- reason: ''"), "{}", path.display());
        assert_eq!(text.matches("\n- reason: ").count(), text.matches("\n  cause: ").count(), "{}", path.display());
    }
}

#[test]
fn llvm_objdump_and_the_bundler_are_judged_on_the_bytes_that_they_extract() {
    let Some(_) = tool("llvm-objdump-22").and(tool("clang-offload-bundler-22")) else { return };
    let sandbox = Sandbox::new();
    let cases = "--case payload/hosted/elf/code --case payload/hosted/compressed-v3 --case payload/keeps-its-zeros";
    let run = |tool| sandbox.shell(&format!("gfxconform run --json {cases} --inspector {tool}={tool}-22")).json();
    let report = run("llvm-objdump");
    assert_eq!(ids(with_result(&report, "passed")), ["payload/hosted/elf/code"]);
    assert_eq!(with_result(&report, "failed")[0]["differences"][0]["rule"], "payload.inflated");
    assert_eq!(ids(with_result(&run("clang-offload-bundler"), "passed")), ["payload/keeps-its-zeros"]);
}

#[test]
fn clang_judges_target_ids() {
    let Some(_) = tool("clang-22") else { return };
    let cases = "--case target-id/alias/fiji --case 'target-id/bad-feature/*' --case bare/v5/gfx900";
    let report = Sandbox::new().shell(&format!("gfxconform run --json {cases} --inspector clang=clang-22")).json();
    assert!(ids(with_result(&report, "passed")).len() > 10);
    assert_eq!(with_result(&report, "skipped")[0]["id"], "bare/v5/gfx900");
}
