//! The terminal summary, JUnit, Markdown and the scoreboard.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};

use crate::common::{GFXCONFORM, node_with, repository, tool};
use crate::sandbox::{Ran, Sandbox};

#[test]
fn terminal_summary_of_wrong_answers() {
    insta::assert_snapshot!(Sandbox::new().run_faulty("--claims no-bundle", "wrong").exits(1).stdout);
}

#[test]
fn terminal_summary_of_crashes() {
    let sandbox = Sandbox::new();
    insta::assert_snapshot!(sandbox.run_faulty("", "exit").exits(1).stdout);
    let verbose = sandbox.run_faulty("--verbose", "exit").exits(1).stdout;
    assert_eq!(verbose.matches("crash: ended with exit status: 3").count(), 2, "{verbose}");
}

#[test]
fn thousands_of_failures_with_one_cause_take_a_few_lines() {
    let sandbox = Sandbox::new();
    sandbox.write("renames", r#"gfxconform serve | python3 -uc 'for line in open(0): print(line.replace("\"xnack\":", "\"XNACK\":"), end="")'"#);
    let stdout = sandbox.shell("gfxconform run -- sh renames").exits(1).stdout;
    assert!(stdout.starts_with("FAIL gives no `target.xnack` for every input ("), "{stdout}");
    assert!(stdout.lines().count() < 10 && stdout.ends_with(" --claims no-features.xnack\n"), "{stdout}");
}

#[test]
fn markdown_summary() {
    let sandbox = Sandbox::new();
    sandbox.run_faulty("--write-baseline known.yaml", "sound").exits(0);
    sandbox.run_faulty("--baseline known.yaml --markdown out/summary.md", "markup").exits(1);
    insta::assert_snapshot!(sandbox.read("out/summary.md"));
}

#[test]
fn an_inspectors_text_cannot_drive_the_terminal() {
    let stdout = Sandbox::new().run_faulty("--verbose", "markup").exits(1).stdout;
    assert!(stdout.contains(r"\u{1b}[2J"), "{stdout}");
    assert!(!stdout.contains(['\x1b', '\x07', '\u{202e}']) && !stdout.contains("\n# heading"), "{stdout}");
}

/// Each test of a JUnit file, as an XML parser reads it.
fn junit(sandbox: &Sandbox, options: &str, mode: &str) -> String {
    sandbox.run_faulty(&format!("--junit out.xml {options}"), mode);
    sandbox.write(
        "read.py",
        "from xml.etree.ElementTree import parse\n\
         for test in parse('out.xml').iter('testcase'):\n\
         \tprint(test.get('name'), *[part.tag + ': ' + part.get('message', '') for part in test])",
    );
    sandbox.shell("python3 read.py").exits(0).stdout
}

#[test]
fn junit_is_well_formed_whatever_the_inspector_says() {
    insta::assert_snapshot!(junit(&Sandbox::new(), "--claims no-bundle", "markup"));
}

#[test]
fn junit_fails_exactly_when_the_gate_does() {
    let sandbox = Sandbox::new();
    assert_eq!(junit(&sandbox, "", "exit").matches("error: refuses").count(), 2);
    let accepted = junit(&sandbox, "--write-baseline known.yaml", "wrong");
    assert!(accepted.matches("skipped: known failure").count() == 2 && !accepted.contains(" failure: L"), "{accepted}");
    let stale = junit(&sandbox, "--baseline known.yaml --claims no-pe", "sound");
    assert_eq!(stale.matches("failure: Listed as failing, and passes now").count(), 2, "{stale}");
    assert!(stale.contains("claims failure: No longer claimed: pe"), "{stale}");
}

#[test]
fn each_format_says_one_of_for_alternatives() {
    let sandbox = Sandbox::new();
    sandbox.write("sound", r#"echo '{"status": "complete", "objects": []}'"#);
    let line = "gfxconform run --case damaged-ccob/v2-zstd/not-a-bundle --claims inspect,containers,versions,notices \
                --markdown out.md --junit out.xml --json-file out.json -- sh sound {}";
    let terminal = sandbox.shell(line).exits(1).stdout;
    let junit = sandbox.read("out.xml").replace("&quot;", "\"");
    let page = sandbox.shell("gfxconform report out.json").exits(0).stdout.replace("\\\"", "\"");
    let words = r#"status: expected one of "partial", "malformed", "unsupported" or "over-limit", got "complete""#;
    for text in [terminal, sandbox.read("out.md"), junit, page] {
        assert!(text.contains(words), "{text}");
    }
    let report: Value = serde_json::from_str(&sandbox.read("out.json")).unwrap();
    let expected = &report["cases"][0]["differences"][0]["expected"];
    assert_eq!(*expected, json!(["partial", "malformed", "unsupported", "over-limit"]));
}

#[test]
fn the_scoreboard_joins_shards_and_escapes_text() {
    let sandbox = Sandbox::new();
    sandbox.run_faulty("--json-file 1.json --shard 1/2", "markup");
    sandbox.run_faulty("--json-file 2.json --shard 2/2", "markup");
    sandbox.run("--json-file 3.json --claims no-bundle,no-features").exits(0);
    let page = sandbox.shell("gfxconform report 1.json 2.json 3.json").exits(0).stdout;
    assert_eq!(page.matches("<li>").count(), 2);
    assert!(page.contains("1: 5 passed, 2 failed, 0 skipped</li>"));
    assert_eq!((page.matches("<script").count(), page.matches("</script").count()), (2, 2));
    assert!(page.contains("&lt;img src=x&gt;") && page.contains(r"\u003cimg src=x>") && !page.contains("<img"));
}

#[test]
fn the_scoreboard_works_in_a_browser() {
    let (Some(node), Some(chromium)) = (node_with("playwright-core"), tool("chromium")) else { return };
    let files = fs::read_dir(repository("tests/browser")).unwrap().map(|entry| entry.unwrap().path());
    let tests: Vec<_> = files.filter(|path| path.to_string_lossy().ends_with(".test.js")).collect();
    assert!(!tests.is_empty());
    let mut command = Command::new(node);
    command.arg("--test").args(tests).env("GFXCONFORM", GFXCONFORM).env("CHROMIUM", chromium);
    Ran::from(command.output().unwrap()).exits(0);
}

#[test]
fn a_file_that_is_no_report_is_named() {
    let sandbox = Sandbox::new();
    sandbox.shell("gfxconform report absent.json").refuses("cannot read the report absent.json");
    for (text, reason) in [("{\"schema\": 2}", "it has schema 2"), ("{\"schema\": 1}", "missing field"), ("", "EOF")] {
        sandbox.write("bad.json", text);
        sandbox.shell("gfxconform report bad.json --out page.html").refuses(reason);
        assert!(!sandbox.path("page.html").exists());
    }
}
