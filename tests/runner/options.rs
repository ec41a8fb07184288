//! Transports, claims, and the options that shape a run.

use std::fs;

use serde_json::json;

use crate::sandbox::{CASES, SPOILED, Sandbox, ids, with_result};

#[test]
fn the_in_tree_inspector_passes_everything_in_process_and_as_a_stream() {
    for inspector in ["", "-- gfxconform serve"] {
        let stdout = Sandbox::new().shell(&format!("gfxconform run {inspector}")).exits(0).stdout;
        assert!(stdout.ends_with(" passed, 0 failed, 0 skipped\n"), "{stdout}");
    }
}

#[test]
fn per_file_judges_file_cases_and_skips_the_rest() {
    let sandbox = Sandbox::new();
    sandbox.write("option", r#"gfxconform inspect --json "${1#--input=}" | python3 -m json.tool"#);
    for inspector in ["-- gfxconform inspect --json {}", "--claims all,no-details -- sh option --input={}"] {
        let report = sandbox.run(&format!("--json {inspector}")).exits(0).json();
        assert_eq!(report["summary"], json!({"passed": CASES - 2, "failed": 0, "skipped": 2, "known": 0}));
        assert_eq!(with_result(&report, "skipped")[0]["unclaimed"], json!(["parse-target"]));
    }
}

#[test]
fn a_fixtures_path_says_nothing_about_its_case() {
    let sandbox = Sandbox::new();
    sandbox.write("spy", r#"echo "${1##*/}" >> names; gfxconform inspect --json "$1""#);
    sandbox.run("-j 1 -- sh spy {}").exits(0);
    assert_eq!(sandbox.read("names"), (0..CASES - 2).map(|n| format!("fixture-{n}\n")).collect::<String>());
}

#[test]
fn claims_take_names_groups_and_removals() {
    let sandbox = Sandbox::new();
    let claims = |list| sandbox.run(&format!("--json --claims {list}")).exits(0).json()["inspector"]["claims"].take();
    assert_eq!(
        claims("inspect,bare,versions,no-v2,no-v3,processor,no-traits,kernel-counts").as_array().unwrap()[..9],
        ["inspect", "bare", "v4", "v5", "v6", "non-hsa", "kernel-counts", "processor", "no-relocatable"]
    );
    let fewer = claims("no-bundle");
    assert!(
        fewer.as_array().unwrap().contains(&json!("wheel")) && !fewer.as_array().unwrap().contains(&json!("bundle"))
    );
    sandbox.run("--claims bare,procesor").refuses("`procesor` is no claim");
    sandbox.run("--claims unbundler,$UNSET").refuses("`` is no claim");
}

#[test]
fn a_run_that_judges_nothing_is_an_error() {
    let sandbox = Sandbox::new();
    sandbox.run("--claims bare,v4,processor --write-baseline b").refuses("needs these further claims: inspect");
    assert!(!sandbox.path("b").exists());
    sandbox.run("--shard 9/9").refuses("none is selected");
    let ran = sandbox.run(r#"-- echo '{"protocol": 1, "name": "x", "claims": ["inspekt"]}'"#).exits(2);
    assert!(ran.stderr.contains("`inspekt` is no claim"), "{ran:?}");
}

#[test]
fn shards_cover_each_case_once() {
    let sandbox = Sandbox::new();
    let shards = [1, 2, 3].map(|index| sandbox.run(&format!("--json --shard {index}/3")).exits(0).json());
    let mut all = ids(shards.iter().flat_map(|report| report["cases"].as_array().unwrap()));
    all.sort_unstable();
    assert_eq!(all, ids(sandbox.run("--json").json()["cases"].as_array().unwrap()));
}

#[test]
fn the_report_does_not_depend_on_the_number_of_jobs() {
    let sandbox = Sandbox::new();
    for options in ["--json", "--json --fail-fast"] {
        let [one, four] =
            [1, 4].map(|jobs| sandbox.run_faulty(&format!("{options} -j {jobs}"), "exit").exits(1).stdout);
        assert_eq!(one, four);
    }
}

#[test]
fn fail_fast_stops_at_the_first_failure() {
    let report = Sandbox::new().run_faulty("--json --fail-fast", "wrong").exits(1).json();
    assert_eq!(ids(report["cases"].as_array().unwrap()), ["small/bare/gfx900", SPOILED[0]]);
    assert_eq!(report["not_run"], CASES - 2);
}

#[test]
fn keep_writes_the_fixtures_of_failures() {
    let sandbox = Sandbox::new();
    sandbox.run_faulty("--keep kept", "wrong").exits(1);
    assert_eq!(fs::read_dir(sandbox.path("kept/small/bare")).unwrap().count(), 1);
    let outcome = sandbox.shell("gfxconform inspect --json kept/small/bare/gfx908.bin").exits(0).json();
    assert_eq!(outcome["objects"][0]["target"]["processor"], "gfx908");
}

#[test]
fn the_repeat_command_repeats_the_failure() {
    let sandbox = Sandbox::new();
    fs::rename(sandbox.path("faulty.py"), sandbox.path("it's $faulty.py")).unwrap();
    let report = sandbox
        .run(r#"--json --level must --claims no-pe --timeout 90s -- python3 "it's \$faulty.py" wrong {}"#)
        .json();
    let failure = with_result(&report, "failed")[0];
    let again = sandbox.shell(&failure["repeat"].as_str().unwrap().replacen("run", "run --json", 1)).exits(1).json();
    assert_eq!(again["cases"], json!([failure]));
    assert_eq!((&again["inspector"], &again["level"]), (&report["inspector"], &report["level"]));
}

#[test]
fn a_closed_pipe_does_not_turn_a_failure_into_success() {
    let sandbox = Sandbox::new();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let status = sandbox.command("gfxconform run --suite suite -- python3 faulty.py wrong").stdout(writer).status();
    assert_eq!(status.unwrap().code(), Some(1));
}

#[test]
fn bad_options_are_explained() {
    let sandbox = Sandbox::new();
    for (options, reason) in [
        ("--shard 0/2", "I from 1 to N"),
        ("--shard 3/2", "I from 1 to N"),
        ("--jobs 0", "from 1 to 256"),
        ("--timeout 0s", "more than zero"),
        ("--timeout 10", "time unit needed"),
        ("--inspector objdump", "the known tools are llvm-readobj"),
        ("--inspector llvm-readobj-22", "write llvm-readobj=llvm-readobj-22"),
        ("--inspector readelf -- cat", "cannot be used with"),
        ("--junit suite", "cannot write suite"),
    ] {
        sandbox.run(options).refuses(reason);
    }
}

#[test]
fn processors_narrow_a_run_and_a_baseline_holds_them() {
    let sandbox = Sandbox::new();
    let shown = sandbox.run_faulty("", "exit").exits(1).stdout;
    let (_, advice) = shown.trim_end().rsplit_once("refused wholesale: ").unwrap();
    let report = sandbox.run_faulty(&format!("--json --claims no-status,no-recovers {advice}"), "exit").exits(0).json();
    assert_eq!(ids(with_result(&report, "skipped")), SPOILED);

    sandbox.run_faulty("--write-baseline known.yaml", "sound").exits(0);
    sandbox.run_faulty("--baseline known.yaml --processors 'gfx90[069a],gfx10*'", "wrong").exits(1);
    sandbox.run("--processors gfx9O8").refuses("no processor matches `gfx9O8`");
}

#[test]
fn a_per_file_command_may_print_an_outcome_for_each_member_of_a_wheel() {
    let sandbox = Sandbox::new();
    let (claims, command) = ("--claims containers,versions,fields,details", "gfxconform inspect --json --full {}");
    let cases = "--case wheel --case damaged-wheel --case altered/wheel --case '*/*-a-wheel'";
    let report = sandbox.shell(&format!("gfxconform run --json {cases} {claims} -- {command}")).exits(0).json();
    assert!(with_result(&report, "passed").len() > 15);
    sandbox.shell(&format!("gfxconform fuzz --seed 1 --cases 400 {claims} -- {command}")).exits(0);
    sandbox.write("first-only", r#"gfxconform inspect --json "$1" | head -1"#);
    sandbox.shell("gfxconform run --case wheel -- sh first-only {}").exits(1);
}
