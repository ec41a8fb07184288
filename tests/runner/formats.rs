//! Files and messages of each released version, which every later release must still read. Never rewrite them.

use gfxconform::outcome::{Claim, Claims};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::sandbox::{SPOILED, Sandbox};

#[test]
fn a_version_1_baseline_still_gates() {
    let ran = Sandbox::new().run_faulty("--json --baseline $REPO/tests/data/v1/baseline.yaml", "wrong").exits(0);
    assert_eq!(ran.json()["cases"][1]["reason"], "Drops a digit.");
}

#[test]
fn a_version_1_baseline_still_fails_on_a_change_of_the_inspector() {
    let report =
        Sandbox::new().run_faulty("--json --baseline $REPO/tests/data/v1/baseline.yaml", "sound").exits(1).json();
    assert_eq!(report["changes"][0]["kind"], "now-passes");
}

#[test]
fn baselines_of_versions_2_and_3_still_gate() {
    for version in ["v2", "v3"] {
        let option = format!("--baseline $REPO/tests/data/{version}/baseline.yaml");
        let report = Sandbox::new().run_faulty(&format!("--json {option}"), "wrong").exits(0).json();
        assert_eq!((&report["cases"][1]["reason"], &report["unverified"]), (&json!("Drops a digit."), &Value::Null));
        Sandbox::new().run_faulty(&option, "abort").exits(1);
    }
}

#[test]
fn what_a_version_1_baseline_cannot_verify_is_said_until_it_is_rewritten() {
    let sandbox = Sandbox::new();
    sandbox.write("known.yaml", include_str!("../data/v1/baseline.yaml"));
    let shown = sandbox.run_faulty("--baseline known.yaml --junit out.xml --markdown out.md", "worse").exits(0).stdout;
    for output in [shown, sandbox.read("out.xml"), sandbox.read("out.md")] {
        assert!(output.contains("does not say how"), "{output}");
    }
    assert_eq!(sandbox.run_faulty("--json --baseline known.yaml", "worse").json()["unverified"], json!(SPOILED));
    sandbox.run_faulty("--write-baseline known.yaml", "wrong").exits(0);
    sandbox.run_faulty("--baseline known.yaml", "worse").exits(1);
}

#[test]
fn an_earlier_baseline_is_regrouped_by_cause_with_all_that_a_person_typed() {
    for old in [include_str!("../data/v1/baseline.yaml"), include_str!("../data/v2/baseline.yaml")] {
        let sandbox = Sandbox::new();
        let typed = old
            .replace("claims:\n", "# Why so many?\nclaims:\n")
            .replace("- v3\n", "- v3 # for now\n")
            .replace("  rule: flags.processor\n", "  rule: flags.processor # the table\n")
            .replace("  - small/id/gfx908\n", "  - small/id/gfx908 # since May\n")
            .replace("- small/bare/gfx909\n", "- small/bare/gfx909 # mended in June\n");
        let rewritten = |text: &str| {
            sandbox.write("known.yaml", text);
            sandbox.run_faulty("--write-baseline known.yaml", "wrong").exits(0);
            sandbox.read("known.yaml")
        };
        let new = rewritten(&typed);
        for words in ["Drops a digit.", "Why so many?", "for now", "the table", "since May", "mended in June"] {
            assert_eq!(new.matches(words).count(), 1, "{words}\n{new}");
        }
        assert_eq!(rewritten(&new), new);
        let two_reasons = rewritten(&typed.replacen("Drops a digit.", "Ours.", 1));
        assert!(two_reasons.contains("reason: Ours.") && two_reasons.contains("reason: Drops a digit."));
    }
}

#[test]
fn an_earlier_baseline_pins_what_all_was() {
    let sandbox = Sandbox::new();
    sandbox.write("adapter", r#"gfxconform serve | sed -u '1s/"claims":.*/"claims":["all"]}/'"#);
    let report = sandbox.run("--json --baseline $REPO/tests/data/v1/baseline.yaml -- sh adapter").json();
    let claims = Claims::deserialize(&report["inspector"]["claims"]).unwrap();
    assert!(claims.contains(Claim::Wheel) && !claims.contains(Claim::Kpack) && !claims.contains(Claim::Payload));
    assert!(!claims.contains(Claim::Pick) && !claims.contains(Claim::Runs));
}

#[test]
fn a_version_1_report_is_still_drawn() {
    let page = Sandbox::new().shell("gfxconform report $REPO/tests/data/v1/report.json").exits(0).stdout;
    assert!(page.contains("Drops a digit.") && page.contains("ended with exit status: 3"));
}

/// Whether `new` says all that `old` said. Fields may be added, and so may claims.
fn extends(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (Value::Object(new), Value::Object(old)) => old.iter().all(|(key, old)| match (key.as_str(), new.get(key)) {
            ("version" | "message" | "reason", Some(new)) => new.is_string(),
            ("claims", Some(new)) => Claims::deserialize(new).unwrap().contains(Claims::deserialize(old).unwrap()),
            (_, new) => new.is_some_and(|new| extends(new, old)),
        }),
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(n, o)| extends(n, o))
        }
        _ => new == old,
    }
}

#[test]
fn version_1_requests_still_get_their_replies() {
    let stdout = Sandbox::new().shell("cd $REPO && gfxconform serve < tests/data/v1/requests.jsonl").exits(0).stdout;
    let old = include_str!("../data/v1/replies.jsonl");
    assert_eq!(stdout.lines().count(), old.lines().count());
    for (new, old) in stdout.lines().zip(old.lines()) {
        assert!(extends(&serde_json::from_str(new).unwrap(), &serde_json::from_str(old).unwrap()), "{new}\n{old}");
    }
}

#[test]
fn version_1_replies_are_still_understood() {
    let sandbox = Sandbox::new();
    // Replays the greeting, then the reply for the case that is run.
    sandbox
        .write("replay", r#"for n in 1 "$1"; do read request; sed -n "${n}p" $REPO/tests/data/v1/replies.jsonl; done"#);
    sandbox.run("--case small/id/gfx906 -- sh replay 2").exits(0);
    let report = sandbox.run("--json --case small/bare/gfx900 -- sh replay 4").exits(1).json();
    assert_eq!(report["cases"][0]["result"], "failed", "another file's outcome is wrong, and no protocol error");
}
