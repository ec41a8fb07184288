//! An inspector that misbehaves costs only the cases that it spoils.

use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::process::Command;

use serde_json::Value;

use crate::sandbox::{CASES, SPOILED, Sandbox, eventually, ids, with_result};

/// Checks both transports, and returns the stream's first spoiled case.
#[track_caller]
fn spoils(mode: &str, options: &str, result: &str, message: &str) -> Value {
    let transports = [("{}", &SPOILED[..1], CASES - 3), ("", &SPOILED[..], CASES - 2)];
    let [_, case] = transports.map(|(placeholder, expected, passed)| {
        let sandbox = Sandbox::new();
        let report = sandbox.run_faulty(&format!("--json {options}"), &format!("{mode} {placeholder}")).exits(1).json();
        let spoiled = with_result(&report, result);
        assert_eq!(ids(spoiled.clone()), expected, "{report:#}");
        assert_eq!(report["summary"]["passed"], passed);
        assert_eq!(report["summary"]["failed"], expected.len());
        assert!(spoiled[0]["fault"]["message"].as_str().unwrap().contains(message), "{:#}", spoiled[0]);
        assert_is_clean(&sandbox);
        spoiled[0].clone()
    });
    case
}

#[track_caller]
fn assert_is_clean(sandbox: &Sandbox) {
    assert_eq!(fs::read_dir(sandbox.path("tmp")).unwrap().count(), 0, "scratch files are left");
    for id in fs::read_to_string(sandbox.path("children")).unwrap_or_default().lines() {
        eventually("a child is left", || {
            // Where nothing reaps orphans, a killed one stays as a zombie.
            let state = Command::new("ps").args(["-o", "stat=", "-p", id]).output().unwrap().stdout;
            matches!(state.trim_ascii().first(), None | Some(b'Z'))
        });
    }
}

#[test]
fn a_hang_times_out_and_its_group_is_killed() {
    assert_eq!(spoils("hang", "--timeout 5s", "timeout", "did not answer within 5s")["stderr"], "about to misbehave");
}

#[test]
fn a_signal_is_a_crash() {
    assert_eq!(spoils("abort", "", "crash", "SIGKILL")["stderr"], "about to misbehave");
}

#[test]
fn an_early_exit_is_a_crash() {
    spoils("exit", "", "crash", "exit status: 3");
}

#[test]
fn an_exit_is_seen_while_a_child_holds_the_pipes() {
    spoils("exit-with-child", "", "crash", "exit status: 3");
}

#[test]
fn children_of_a_passing_inspector_are_ended() {
    for mode in ["leave-child", "leave-child {}"] {
        let sandbox = Sandbox::new();
        sandbox.run_faulty("", mode).exits(0);
        assert!(!sandbox.read("children").is_empty());
        assert_is_clean(&sandbox);
    }
}

#[test]
fn a_reply_of_countless_values_is_not_parsed_and_a_long_one_is() {
    spoils("many-values", "--timeout 1m", "protocol-error", "too many values");
    Sandbox::new().run_faulty("--timeout 1m", "long-string").exits(0);
}

#[test]
fn a_flood_on_stdout_is_cut_off() {
    spoils("flood-stdout", "--timeout 1m", "protocol-error", "printed over 64 MiB");
}

#[test]
fn only_the_end_of_a_flood_on_stderr_is_kept() {
    let case = spoils("flood-stderr", "--timeout 1m", "crash", "exit status: 1");
    let stderr = case["stderr"].as_str().unwrap();
    assert!(stderr.len() <= 2048 && stderr.ends_with("noise\nlast words"), "{stderr}");
}

#[test]
fn unreadable_replies_are_protocol_errors() {
    spoils("log", "", "protocol-error", "logs belong on stderr): `INFO: reading");
    spoils("twice", "", "protocol-error", "trailing characters");
    spoils("not-utf8", "", "protocol-error", "not UTF-8");
    spoils("not-an-object", "", "protocol-error", "not a JSON object");
}

#[test]
fn a_stray_line_does_not_shift_the_replies_that_follow() {
    let sandbox = Sandbox::new();
    let report = sandbox.run_faulty("--json -j 1", "json-log").exits(1).json();
    assert_eq!(ids(with_result(&report, "protocol-error")), SPOILED);
    assert_eq!(report["summary"]["passed"], CASES - 2);
    // Only Linux tells the writer of a pipe how much is unread.
    if cfg!(target_os = "linux") {
        sandbox.run_faulty("-j 1 --case small/bare/gfx908,small/bare/gfx909", "late-echo").exits(0);
    }
}

#[test]
fn a_reply_that_breaks_the_schema_is_reported_with_its_path() {
    spoils("schema", "", "protocol-error", "at objects[0].target.xnack: ");
    let report = Sandbox::new().run_faulty("--json", "newer-schema").exits(1).json();
    assert_eq!(report["cases"][1]["fault"]["message"], "the reply has schema 2, and this release reads 1");
}

#[test]
fn an_interrupt_ends_the_group_and_reports_what_was_done() {
    for (name, number) in [("-INT", 2), ("-TERM", 15), ("-HUP", 1)] {
        let sandbox = Sandbox::new();
        let line = "exec env --default-signal=HUP gfxconform run --suite suite -j 1 --timeout 10m --junit out.xml \
                    --json-file out.json --write-baseline known.yaml -- python3 faulty.py hang > out.txt";
        let mut runner = sandbox.command(line).spawn().unwrap();
        eventually("it never hung", || fs::metadata(sandbox.path("children")).is_ok_and(|file| file.len() > 0));
        sandbox.shell(&format!("kill {name} {}", runner.id())).exits(0);
        assert_eq!(runner.wait().unwrap().signal(), Some(number));
        let report: Value = serde_json::from_str(&sandbox.read("out.json")).unwrap();
        assert_eq!(
            (&report["interrupted"], ids(with_result(&report, "passed"))),
            (&true.into(), vec!["small/bare/gfx900"])
        );
        assert!(sandbox.read("out.txt").contains("Interrupted, with 6 cases to go"));
        assert!(sandbox.read("out.xml").contains("<error") && !sandbox.path("known.yaml").exists());
        assert_is_clean(&sandbox);
    }
}

const HELLO: &str = r#"{"protocol": 1, "name": "mute", "claims": ["inspect", "parse-target", "bare", "v4", "v5", "status", "processor", "features"]}"#;

#[test]
fn an_inspector_that_never_reads_cannot_block_the_runner() {
    let sandbox = Sandbox::new();
    // More than a pipe holds.
    let id = "x".repeat(200_000);
    let case =
        format!("{{id: long, rules: [target.processor-syntax], parse: {{target: {id}}}, expect: {{valid: false}}}}");
    sandbox.write("suite/small.yaml", format!("schema: 1\ncases: [{case}]"));
    sandbox.write("deaf", format!("echo '{HELLO}'; exec sleep 600"));
    let report = sandbox.run("--json --timeout 2s -- sh deaf").exits(1).json();
    assert_eq!(with_result(&report, "timeout").len(), 1);
}

#[test]
fn an_inspector_that_can_answer_nothing_ends_the_run_early() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "dies",
        format!("echo >> starts; read hello; echo '{HELLO}'; read request; echo no luck >&2; kill -9 $$"),
    );
    sandbox
        .shell("gfxconform run -j 2 -- sh dies")
        .refuses("crashed: ended with signal: 9 (SIGKILL)\n  stderr: no luck");
    assert!(sandbox.read("starts").len() < 20);
    sandbox.run("-- sh -c 'exit 7' sh {}").refuses("crashed: ended with exit status: 7");
    sandbox.shell("gfxconform run -- true {}").refuses("answered none of the first cases");
    assert_is_clean(&sandbox);
}

#[test]
fn a_selection_in_which_every_case_crashes_is_still_reported() {
    let sandbox = Sandbox::new();
    sandbox.write("picky", r#"grep -q gfx90 "$1" && exit 9; gfxconform inspect --json "$1""#);
    let report = sandbox.run("--json -j 1 --case small/bare -- sh picky {}").exits(1).json();
    assert_eq!(with_result(&report, "crash").len(), 4);
}

#[test]
fn an_empty_outcome_passes_nothing() {
    let report =
        Sandbox::new().shell("gfxconform run --json --shard 1/10 -- sh -c 'echo \"{}\"' sh {}").exits(1).json();
    assert_eq!(report["summary"]["passed"], 0);
}

#[test]
fn an_inspector_that_does_not_start_is_explained() {
    let sandbox = Sandbox::new();
    sandbox.run("-- ./absent").refuses("cannot start `./absent`: No such file");
    sandbox.run("-- ./absent {}").refuses("cannot start `./absent`: No such file");
    sandbox.run("-- true").refuses("did not answer hello: ended with exit status: 0\nIf it reads one file");
    sandbox.run("--timeout 100ms -- sleep 600").refuses("did not answer within 100ms\nIt must flush");
    sandbox.run("-- echo Welcome").refuses("logs belong on stderr): `Welcome`");
    sandbox.run(r#"-- echo '{"protocol": 2, "name": "", "claims": []}'"#).refuses("it speaks protocol 2");
    sandbox.run(r#"-- echo '{"protocol": 1, "name": ""}'"#).refuses("missing field `claims`");
    assert_is_clean(&sandbox);
}

#[test]
fn an_inspector_that_no_longer_starts_ends_the_run() {
    let sandbox = Sandbox::new();
    let once = format!("[ -e ran ] && exit 4; touch ran; read hello; echo '{HELLO}'; read request; echo '{{}}'");
    sandbox.write("once", once);
    sandbox.shell("gfxconform run -j 1 -- sh once").refuses("did not answer hello: ended with exit status: 4");
}
