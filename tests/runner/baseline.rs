//! The regression gate.

use serde_json::{Value, json};

use crate::sandbox::{CASES, SPOILED, Sandbox, ids, with_result};

const REASON: &str = "'Drops a digit: see #12.'\n  cause: wrong";

/// A sandbox whose `known.yaml` accepts the faulty inspector's wrong answers, with a reason.
fn accepted() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.run_faulty("--write-baseline known.yaml", "wrong").exits(0);
    sandbox.write("known.yaml", sandbox.read("known.yaml").replace("''", REASON));
    sandbox
}

fn changes(kind: &str, ids: &[&str]) -> Value {
    ids.iter().map(|id| json!({"id": id, "kind": kind})).collect()
}

#[test]
fn listed_failures_pass_and_carry_their_reason() {
    let report = accepted().run_faulty("--json --baseline known.yaml", "wrong").exits(0).json();
    assert_eq!(report["summary"], json!({"passed": CASES - 2, "failed": 0, "skipped": 0, "known": 2}));
    let known = with_result(&report, "known");
    assert_eq!(ids(known.clone()), SPOILED);
    assert_eq!((&known[0]["reason"], &known[0]["cause"]), (&json!("Drops a digit: see #12."), &json!("wrong")));
}

#[test]
fn the_file_has_a_group_for_each_cause() {
    let sandbox = Sandbox::new();
    sandbox.run_faulty("--claims inspect,parse-target,bare,versions,processor --write-baseline b", "wrong").exits(0);
    insta::assert_snapshot!(sandbox.read("b"));
}

#[test]
fn a_new_failure_fails() {
    let sandbox = Sandbox::new();
    sandbox.run_faulty("--write-baseline known.yaml", "sound").exits(0);
    let report = sandbox.run_faulty("--json --baseline known.yaml", "wrong").exits(1).json();
    assert_eq!(report["changes"], changes("regressed", &SPOILED));
}

#[test]
fn a_listed_case_that_passes_fails() {
    let report = accepted().run_faulty("--json --baseline known.yaml", "sound").exits(1).json();
    assert_eq!(report["changes"], changes("now-passes", &SPOILED));
}

#[test]
fn dropping_a_claim_hides_nothing() {
    let sandbox = accepted();
    let run = |claims| sandbox.run_faulty(&format!("--json --baseline known.yaml --claims {claims}"), "wrong");
    let report = run("no-parse-target").exits(1).json();
    assert_eq!(report["changes"], changes("now-skipped", &["small/id/gfx906", "small/id/gfx908"]));
    // No case of this suite needs this field, so none is skipped.
    let report = run("no-consistency").exits(1).json();
    assert_eq!((&report["changes"], &report["dropped_claims"]), (&json!([]), &json!(["consistency"])));
    assert_eq!(run("no-operations").exits(1).json()["summary"]["skipped"], CASES);
}

#[test]
fn failures_in_new_cases_and_under_new_claims_are_told_apart() {
    let sandbox = Sandbox::new();
    sandbox.run_faulty("--write-baseline known.yaml --claims no-parse-target --case '*/*/gfx900'", "wrong").exits(0);
    let report = sandbox.run_faulty("--json --baseline known.yaml", "wrong").exits(1).json();
    assert_eq!(
        report["changes"],
        json!([{"id": SPOILED[0], "kind": "new-case"}, {"id": SPOILED[1], "kind": "new-claim"}])
    );
    sandbox.run_faulty("--baseline known.yaml", "sound").exits(0);
}

#[test]
fn a_listed_case_that_the_suite_lacks_fails() {
    let sandbox = accepted();
    sandbox.write("known.yaml", sandbox.read("known.yaml").replace(SPOILED[1], "small/id/typo"));
    let ran = sandbox.run_faulty("--baseline known.yaml --claims no-bundle", "wrong").exits(1);
    insta::assert_snapshot!(ran.stdout);
}

#[test]
fn rewriting_keeps_reasons_and_cases_that_were_not_run() {
    let sandbox = accepted();
    let before = sandbox.read("known.yaml");
    for options in ["", "--shard 1/3", "--case small/id/gfx906"] {
        sandbox.run_faulty(&format!("--write-baseline known.yaml {options}"), "wrong").exits(0);
        assert_eq!(sandbox.read("known.yaml"), before, "{options}");
    }
    sandbox.run_faulty("--baseline known.yaml --write-baseline copy.yaml", "wrong").exits(0);
    assert_eq!(sandbox.read("copy.yaml"), before);
    sandbox.run_faulty("--baseline known.yaml --write-baseline known.yaml", "sound").exits(1);
    assert!(sandbox.read("known.yaml").contains("failures: []\nformer:\n- reason: 'Drops a digit: see #12.'"));
    sandbox.run_faulty("--write-baseline known.yaml", "wrong").exits(0);
    assert_eq!(sandbox.read("known.yaml"), before, "a failure that returns gets its reason back");
}

#[test]
fn shards_filters_and_fail_fast_use_the_whole_baseline() {
    let sandbox = accepted();
    for options in ["--shard 1/2", "--shard 2/2", "--case small/bare/gfx900", "--level must", "--fail-fast"] {
        let report = sandbox.run_faulty(&format!("--json --baseline known.yaml {options}"), "wrong").exits(0).json();
        assert_eq!(report["not_run"], 0);
    }
    sandbox.run_faulty("--write-baseline known.yaml --level must", "wrong").refuses("was written at level should");
}

#[test]
fn a_file_saved_by_another_editor_means_the_same() {
    let sandbox = accepted();
    let text = sandbox.read("known.yaml").replace("record:", "\n# Mine.\n\nrecord:  ");
    let text = &text[text.find("schema").unwrap()..];
    sandbox.write("known.yaml", format!("\u{feff}{}", text.trim_end().replace('\n', "\r\n")));
    assert_eq!(sandbox.run_faulty("--json --baseline known.yaml", "wrong").exits(0).json()["summary"]["known"], 2);
}

#[test]
fn a_bad_file_is_named_and_left_alone() {
    let sandbox = Sandbox::new();
    sandbox.run("--baseline absent.yaml").refuses("baseline absent.yaml: No such file");
    for (text, reason) in [
        ("schema: 4\nnovel: 1", "it has schema 4"),
        ("schema: 3\nrecord: {cases: {small: 'id/ gfx908=x'}}", "`gfx908=x` in the line of `small`"),
        ("schema: 3\nfailures:\n- {cases: [a], id: 1}\n- {cases: [b], id: 1}", "two groups of failures have `id: 1`"),
        ("small/bare/gfx908", "expected a baseline"),
        ("schema: 1\nfailures:\n- cases: [a]\n  reasons: x", "unknown field `reasons`"),
        ("schema: 1\nfailures:\n- cases: [a]\n  cause: x", "line 4"),
        ("schema: 1\nfailures:\n- {reason: x, cases: [a]}\n- {reason: y, cases: [a]}", "a is in two groups"),
    ] {
        sandbox.write("bad.yaml", text);
        sandbox.run("--baseline bad.yaml").refuses(reason);
        sandbox.run("--write-baseline bad.yaml").refuses(reason);
        assert_eq!(sandbox.read("bad.yaml"), text);
    }
}

#[test]
fn a_known_failure_cannot_get_worse_unseen() {
    let sandbox = accepted();
    for mode in ["worse", "abort", "exit", "log"] {
        for level in ["should", "must"] {
            let report =
                sandbox.run_faulty(&format!("--json --baseline known.yaml --level {level}"), mode).exits(1).json();
            assert_eq!(report["changes"], changes("fails-differently", &SPOILED), "{mode}");
        }
    }
    assert_eq!(
        sandbox.run_faulty("--json --baseline known.yaml --fail-fast", "worse").exits(1).json()["not_run"],
        CASES - 2
    );
    sandbox.run_faulty("--write-baseline known.yaml", "exit").exits(0);
    sandbox.run_faulty("--baseline known.yaml", "exit").exits(0);
    sandbox.run_faulty("--baseline known.yaml", "abort").exits(1);
}

#[test]
fn what_a_changed_case_brings_is_reported_and_does_not_fail() {
    let sandbox = accepted();
    let eased = "spell: {target: $processor}\n    expect: {target: {processor: [$processor, gfx90]}}";
    sandbox.write("suite/small.yaml", sandbox.read("suite/small.yaml").replace("spell: {target: $processor}", eased));
    let report = sandbox.run_faulty("--json --baseline known.yaml", "wrong").exits(0).json();
    assert_eq!(report["suite_changes"], changes("now-passes", &SPOILED[1..]));
    assert!(
        sandbox.run_faulty("--baseline known.yaml", "wrong").stdout.contains("SUITE Listed as failing, and passes now")
    );
    sandbox.run_faulty("--baseline known.yaml --case small/id", "abort").exits(1);
}

#[test]
fn rewriting_keeps_all_that_a_person_typed() {
    let sandbox = Sandbox::new();
    sandbox.run_faulty("--write-baseline known.yaml", "wrong").exits(0);
    let second_group = "- reason: |\n    Two lines,\n    # and no comment.\n  cause: wrong # so far\n  \
        summary: gets `target.processor` wrong for every input for `gfx908`\n  cases:\n  - small/id/gfx908 # since May\n";
    let typed = sandbox
        .read("known.yaml")
        .replacen("''", "Fixed in PR #4521", 1)
        .replace("failures:\n", "# Ours.\nfailures:\n# The table.\n")
        .replace("  - small/id/gfx908\n", second_group);
    sandbox.write("known.yaml", format!("{typed}# The end.\n"));
    let report = sandbox.run_faulty("--json --baseline known.yaml", "wrong").exits(0).json();
    let reasons: Vec<_> = with_result(&report, "known").iter().map(|case| case["reason"].as_str().unwrap()).collect();
    assert_eq!(reasons, ["Fixed in PR #4521", "Two lines,\n# and no comment.\n"]);

    let expected = sandbox.read("known.yaml").replace("Fixed in PR #4521", "'Fixed in PR #4521'");
    for _ in 0..2 {
        sandbox.run_faulty("--write-baseline known.yaml", "wrong").exits(0);
        assert_eq!(sandbox.read("known.yaml"), expected);
    }
    sandbox.run_faulty("--write-baseline known.yaml", "sound").exits(0);
    for text in ["PR #4521", "Two lines", "# so far", "# Ours.", "# The table.", "gfx908 # since May", "# The end."] {
        assert_eq!(sandbox.read("known.yaml").matches(text).count(), 1, "{text}");
    }
}

#[test]
fn the_baseline_of_another_suite_is_left_alone() {
    let sandbox = accepted();
    let before = sandbox.read("known.yaml");
    sandbox.shell("gfxconform run --case plus-form --write-baseline known.yaml").refuses("baseline of another suite");
    assert_eq!(sandbox.read("known.yaml"), before);
}

#[test]
fn shards_that_write_at_once_lose_nothing() {
    let sandbox = Sandbox::new();
    sandbox.run_faulty("--write-baseline whole.yaml", "wrong").exits(0);
    let shard = "gfxconform run --suite suite --write-baseline shared.yaml --shard $i/7 -- python3 faulty.py wrong";
    sandbox.shell(&format!("for i in 1 2 3 4 5 6 7; do {shard} & done; wait")).exits(0);
    let record = |file| sandbox.read(file).split_once("\nrecord:").unwrap().1.to_owned();
    assert_eq!(record("shared.yaml"), record("whole.yaml"));
    // One shard cannot know what the failures of the others have in common with its own.
    sandbox.run_faulty("--baseline shared.yaml", "wrong").exits(0);
    sandbox.run_faulty("--write-baseline shared.yaml", "wrong").exits(0);
    assert_eq!(sandbox.read("shared.yaml"), sandbox.read("whole.yaml"));
}

#[test]
fn one_reason_stands_for_hundreds_of_cases_until_its_group_is_deleted() {
    let sandbox = Sandbox::new();
    sandbox.write("adapter", r#"gfxconform serve | sed -u 's/"code_object_version":4/"code_object_version":5/'"#);
    let run = |option| sandbox.shell(&format!("gfxconform run --json --case bare {option} known.yaml -- sh adapter"));
    run("--write-baseline").exits(0);
    let text = sandbox.read("known.yaml");
    assert!(text.lines().count() < 20 && text.matches("- reason:").count() == 1, "{text}");

    sandbox.write("known.yaml", text.replace("reason: ''", "reason: Off by one."));
    let report = run("--baseline").exits(0).json();
    let known = with_result(&report, "known");
    assert!(known.len() > 100 && known.iter().all(|case| case["reason"] == "Off by one."));

    let (start, end) = (text.find("failures:").unwrap(), text.find("\nrecord:").unwrap());
    sandbox.write("known.yaml", [&text[..start], &text[end..]].concat());
    assert_eq!(run("--baseline").exits(1).json()["summary"]["failed"], known.len());
}
