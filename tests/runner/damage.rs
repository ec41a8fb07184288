//! Damaged files and refusals, as a parser in another process meets them.

use serde_json::json;

use crate::sandbox::{SPOILED, Sandbox, ids, with_result};

const DAMAGED: &str = "--case truncated,damaged-object/between-others";

#[test]
fn a_sound_unbundler_passes_its_profile_whether_it_answers_or_exits() {
    for mode in ["careful", "exiting"] {
        let report =
            Sandbox::new().shell(&format!("gfxconform run --json -- python3 unbundler.py {mode}")).exits(0).json();
        let (claims, passed) = (report["inspector"]["claims"].as_array().unwrap(), ids(with_result(&report, "passed")));
        assert!(
            claims.contains(&json!("notices-container"))
                && claims.contains(&json!("v3"))
                && !claims.contains(&json!("v2"))
        );
        for id in ["truncated/entry-table", "truncated/last-payload", "plus-form/entry-keeps-target", "payload/spirv"] {
            assert!(passed.contains(&id), "{mode}: {id}");
        }
        let in_payload =
            with_result(&report, "skipped").into_iter().find(|it| it["id"] == "damaged-object/between-others/elf32");
        assert_eq!(
            (&in_payload.unwrap()["survived"], &in_payload.unwrap()["unclaimed"]),
            (&json!(true), &json!(["notices-elf.tables"]))
        );
    }
}

#[test]
fn a_signal_fails_even_on_damage_that_is_not_claimed() {
    let sandbox = Sandbox::new();
    // A shell reports the signal as an exit code.
    for command in ["python3 unbundler.py trusting", "sh -c 'python3 unbundler.py trusting $1; exit' sh {}"] {
        let line = format!("gfxconform run --json {DAMAGED} --claims unbundler,no-notices -- {command}");
        let report = sandbox.shell(&line).exits(1).json();
        assert_eq!(
            (ids(with_result(&report, "crash")), &report["summary"]["failed"]),
            (vec!["truncated/entry-table"], &json!(1))
        );
    }
    let fuzz = "gfxconform fuzz --json --seed 1 --cases 500 --claims no-notices -- python3 unbundler.py";
    assert_eq!(
        sandbox.shell(&format!("{fuzz} trusting")).exits(1).json()["groups"][0]["kind"],
        "bundle.table-in-bounds crash"
    );
    assert!(sandbox.shell(&format!("{fuzz} careful")).exits(0).json()["survived"].as_u64() > Some(0));
}

#[test]
fn a_crash_on_a_file_that_was_survived_is_a_regression() {
    let sandbox = Sandbox::new();
    let run = |options: &str, mode: &str| {
        sandbox.shell(&format!(
            "gfxconform run --json {DAMAGED},bundle --claims no-notices {options} -- python3 unbundler.py {mode}"
        ))
    };
    run("--write-baseline known.yaml", "careful").exits(0);
    assert_eq!(
        run("--baseline known.yaml", "trusting").exits(1).json()["changes"],
        json!([{"id": "truncated/entry-table", "kind": "regressed"}])
    );
}

#[test]
fn unnoticed_damage_fails_with_a_hint() {
    let ran =
        Sandbox::new().shell("gfxconform run --case truncated/last-payload -- python3 unbundler.py trusting").exits(1);
    assert!(
        ran.stdout.contains("[bundle.entry-in-bounds, ") && ran.stdout.ends_with(" --claims no-notices-container\n"),
        "{ran:?}"
    );
}

#[test]
fn a_parser_that_refuses_most_files_by_exiting_is_judged_to_the_end() {
    let sandbox = Sandbox::new();
    let line = "gfxconform run --json --case 'bundled/v4/gfx103*,truncated/entry-table' -- python3 unbundler.py picky";
    let report = sandbox.shell(line).exits(1).json();
    assert_eq!(
        (ids(with_result(&report, "passed")), with_result(&report, "crash").len()),
        (vec!["bundled/v4/gfx1036"], 6)
    );
    assert_eq!(ids(with_result(&report, "skipped")), ["truncated/entry-table"], "it refuses the sound twin too");
    let report = sandbox
        .shell("gfxconform fuzz --json --seed 2 --cases 150 --time 1h -- python3 unbundler.py picky")
        .exits(1)
        .json();
    assert_eq!(report["generated"], 150);
}

#[test]
fn an_unknown_word_is_a_wrong_answer() {
    let sandbox = Sandbox::new();
    let report = sandbox.run_faulty("--json", "echo").exits(1).json();
    assert_eq!(ids(with_result(&report, "failed")), SPOILED);
    assert_eq!(with_result(&report, "failed")[0]["differences"][0]["got"], "maybe");
    sandbox.run_faulty("--claims no-features", "echo").exits(0);
}

#[test]
fn hints_name_only_claims_that_would_help() {
    let stdout = Sandbox::new().run("--claims bare,v4,processor -- gfxconform inspect --json {}").exits(0).stdout;
    assert!(stdout.contains("Skipped for want of: bundle (1)\n"), "{stdout}");
}
