//! `run --answers`, on what `export` asks.

use serde_json::{Value, json};

use crate::sandbox::{Sandbox, ids, utf16, with_result};

/// Exports cases to `out`, and gives the hello and the labelled replies of an adapter to its requests.
fn collected(sandbox: &Sandbox, selection: &str, adapter: &str) -> Vec<Value> {
    sandbox.shell(&format!("gfxconform export out {selection}")).exits(0);
    let replies = sandbox.shell(&format!("cd out && {adapter} < requests.jsonl")).exits(0).stdout;
    let labelled = |(request, reply): (&str, &str)| {
        let [request, mut reply] = [request, reply].map(|line| line.parse::<Value>().unwrap());
        request.get("id").into_iter().for_each(|id| reply["id"] = id.clone());
        reply
    };
    sandbox.read("out/requests.jsonl").lines().zip(replies.lines()).map(labelled).collect()
}

fn text(lines: &[Value]) -> String {
    lines.iter().map(|line| format!("{line}\n")).collect()
}

fn results(report: &Value) -> Vec<(&Value, &Value)> {
    report["cases"].as_array().unwrap().iter().map(|case| (&case["id"], &case["result"])).collect()
}

#[test]
fn answers_get_the_verdicts_of_a_live_run() {
    let (sandbox, adapter) = (Sandbox::new(), "python3 $REPO/conformance/adapters/stream.py");
    let claims = "--claims unbundler,bare,code-object-version,notices-elf";
    sandbox.write("answers", text(&collected(&sandbox, claims, adapter)));
    let live = sandbox.shell(&format!("gfxconform run --json {claims} -- {adapter}")).exits(1).json();
    let recorded = sandbox.shell(&format!("gfxconform run --json {claims} --answers - < answers")).exits(1);
    assert_eq!((results(&recorded.json()), recorded.stderr.as_str()), (results(&live), ""));
    assert!(with_result(&live, "passed").iter().any(|case| case["id"] == "truncated/entry-table"));

    let exported =
        sandbox.shell(&format!("gfxconform run --json {claims} --suite out --answers answers")).exits(1).json();
    for count in ["passed", "failed"] {
        assert_eq!(exported["summary"][count], live["summary"][count]);
    }
    let repeat = with_result(&exported, "failed")[0]["repeat"].as_str().unwrap();
    assert!(sandbox.shell(repeat).exits(1).stdout.contains("0 passed, 1 failed"), "{repeat}");
}

#[test]
fn answers_for_some_processors_are_judged_on_their_export() {
    let sandbox = Sandbox::new();
    let case = "--case truncated/elf-header --processors gfx942";
    sandbox.write("answers", text(&collected(&sandbox, case, "gfxconform serve")));
    let judged = sandbox.shell(&format!("gfxconform run {case} --suite out --answers answers")).exits(0);
    assert!(judged.stdout.contains("1 passed"), "{}", judged.stdout);
    let refused = sandbox.shell(&format!("gfxconform run {case} --answers answers")).exits(2);
    assert!(refused.stderr.contains("export as --suite"), "{}", refused.stderr);
    let explained = sandbox.shell("gfxconform explain truncated/elf-header --processors gfx942").exits(0);
    assert!(explained.stdout.contains("It is asked with gfx942 for gfx9"), "{}", explained.stdout);
}

#[test]
fn a_refusal_passes_only_if_its_twin_is_accepted() {
    let sandbox = Sandbox::new();
    let mut lines = collected(&sandbox, "--case truncated/entry-table", "gfxconform serve");
    assert_eq!(ids(&lines[1..]), ["truncated/entry-table", "truncated/entry-table~twin"]);
    let judged = |lines: &[Value], code| {
        sandbox.write("answers", text(lines));
        let ran = sandbox.shell("gfxconform run --json --suite out --answers answers --claims unbundler").exits(code);
        ran.json()["cases"][0]["result"].clone()
    };
    assert_eq!(judged(&lines, 0), "passed");
    assert_eq!(judged(&lines[..2], 1), "protocol-error", "the parser may have crashed on the twin");
    lines[2] = json!({"id": lines[2]["id"], "status": "malformed", "objects": []});
    assert_eq!(judged(&lines, 2), "skipped");
}

#[test]
fn an_answer_to_a_case_of_another_suite_is_no_success() {
    let sandbox = Sandbox::new();
    let mut lines = collected(&sandbox, "--suite suite", "gfxconform serve");
    lines.push(json!({"id": "another/case", "valid": false}));
    sandbox.write("answers", text(&lines));
    sandbox.run("--answers answers").refuses("some answers were not judged");
}

#[test]
fn a_case_without_an_answer_fails_even_if_any_answer_would_do() {
    let sandbox = Sandbox::new();
    let lines = collected(&sandbox, "--case truncated/elf-header,bare/v5/gfx942", "gfxconform serve");
    let (cut, rest): (Vec<_>, Vec<_>) = lines.into_iter().partition(|line| line["id"] == "truncated/elf-header");
    sandbox.write("answers", format!("{}{:.40}\n{{\"id\": \"absent\"}}", text(&rest), cut[0].to_string()));
    let ran = sandbox.shell("gfxconform run --json --suite out --answers answers --claims kernel-loader").exits(1);
    assert_eq!(ids(with_result(&ran.json(), "protocol-error")), ["truncated/elf-header"]);
    assert_eq!(ids(with_result(&ran.json(), "passed")), ["bare/v5/gfx942"]);
    for warning in ["answers:4: this is no JSON object", "answers:5: the suite has no case `absent`"] {
        assert!(ran.stderr.contains(warning), "{}", ran.stderr);
    }
}

#[test]
fn a_file_as_users_save_it_gives_the_same_or_names_the_cause() {
    let sandbox = Sandbox::new();
    let lines = collected(&sandbox, "--suite suite", "gfxconform serve");
    let run = |content: &[u8], options: &str| {
        sandbox.write("answers", content);
        sandbox.run(&format!("--answers answers {options}"))
    };
    let clean = run(text(&lines).as_bytes(), "").exits(0).stdout;
    let reversed = Vec::from_iter(lines.iter().rev().cloned());
    let saved = format!("\u{feff}{}\n  # twice\n{}", text(&reversed), text(&lines)).replace('\n', "\r\n");
    let again = run(saved.trim_end().as_bytes(), "").exits(0);
    assert_eq!((again.stdout, again.stderr), (clean, String::new()));

    run(text(&lines[1..]).as_bytes(), "--claims all").exits(0);
    run(text(&lines[1..]).as_bytes(), "").refuses("no reply to hello, so give --claims");
    run(text(&lines).as_bytes(), "--json-file answers").refuses("would overwrite the input");
    run(text(&lines[..1]).as_bytes(), "").refuses("no line is a JSON object with the `id`");
    run(&utf16(&text(&lines)), "").exits(0);
    run(br#"{"protocol": 2, "name": "x", "claims": []}"#, "").refuses("line 1: it speaks protocol 2");
    let twice = text(&[lines[1].clone(), json!({"id": lines[1]["id"], "objects": []})]);
    run(twice.as_bytes(), "").refuses("line 2: `small/bare/gfx900` has another answer on line 1");
}

#[test]
fn a_lenient_reader_may_leave_out_valid_and_a_log_line_may_not() {
    let sandbox = Sandbox::new();
    let lines = [
        json!({"id": "small/id/gfx906", "target": {"processor": "gfx906"}}),
        json!({"id": "small/id/gfx908", "target": "my::module", "level": "info"}),
    ];
    sandbox.write("answers", text(&lines));
    let report = sandbox.run("--json --answers answers --claims id-reader").exits(1).json();
    assert_eq!(ids(with_result(&report, "passed")), ["small/id/gfx906"]);
    assert_eq!(ids(with_result(&report, "protocol-error")), ["small/id/gfx908"]);
}

#[test]
fn answers_of_the_first_protocol_are_read() {
    let line = "cd $REPO/tests/data/v1 && gfxconform run --json --suite export --answers answers.jsonl";
    let report = Sandbox::new().shell(line).exits(0).json();
    assert_eq!(ids(with_result(&report, "passed")), ["v1/parts", "v1/text"]);
}
