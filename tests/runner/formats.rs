//! Files and messages of each released version, which every later release must still read. Never rewrite them.

use serde_json::Value;

use crate::sandbox::Sandbox;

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
fn a_version_2_baseline_still_gates() {
    let ran = Sandbox::new().run_faulty("--json --baseline $REPO/tests/data/v2/baseline.yaml", "wrong").exits(0);
    assert_eq!(ran.json()["cases"][1]["reason"], "Drops a digit.");
    Sandbox::new().run_faulty("--baseline $REPO/tests/data/v2/baseline.yaml", "abort").exits(1);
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
            ("claims", Some(Value::Array(new))) => old.as_array().unwrap().iter().all(|claim| new.contains(claim)),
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
