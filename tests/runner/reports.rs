//! The terminal summary, JUnit, Markdown and the scoreboard.

use crate::common::tool;
use crate::sandbox::Sandbox;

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
fn hundreds_of_failures_fit_on_a_few_screens() {
    let sandbox = Sandbox::new();
    sandbox.write("renames", "gfxconform serve | sed -u 's/\"xnack\":/\"XNACK\":/g'");
    let stdout = sandbox.shell("gfxconform run -- sh renames").exits(1).stdout;
    assert!(stdout.contains("Wrong fields: objects.target.xnack ("), "{stdout}");
    assert!(stdout.lines().count() < 200, "{stdout}");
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
    assert_eq!(junit(&sandbox, "", "exit").matches("error: crash").count(), 2);
    let accepted = junit(&sandbox, "--write-baseline known.yaml", "wrong");
    assert!(accepted.matches("skipped: known failure").count() == 2 && !accepted.contains(" failure: L"), "{accepted}");
    let stale = junit(&sandbox, "--baseline known.yaml --claims no-pe", "sound");
    assert_eq!(stale.matches("failure: Listed as failing, and passes now").count(), 2, "{stale}");
    assert!(stale.contains("claims failure: No longer claimed: pe"), "{stale}");
}

/// A page with two columns: the faulty inspector, from two shards, and the in-tree one.
fn scoreboard(sandbox: &Sandbox) -> String {
    sandbox.run_faulty("--json-file 1.json --shard 1/2", "markup");
    sandbox.run_faulty("--json-file 2.json --shard 2/2", "markup");
    sandbox.run("--json-file 3.json --claims no-bundle,no-features").exits(0);
    sandbox.shell("gfxconform report 1.json 2.json 3.json").exits(0).stdout
}

#[test]
fn the_scoreboard_is_self_contained_and_escapes_text() {
    let page = scoreboard(&Sandbox::new());
    assert_eq!(page.matches("<th scope=\"col\"").count(), 2);
    assert_eq!(page.matches("<script").count(), 1);
    assert!(page.contains("&lt;img src=x&gt;") && !page.contains("<img") && !page.contains("href="));
}

#[test]
fn the_scoreboard_works_in_a_browser() {
    let Some(chromium) = tool("chromium") else { return };
    let sandbox = Sandbox::new();
    sandbox.write("page.html", format!("{}<script>{}</script>", scoreboard(&sandbox), include_str!("visitor.js")));
    // Chromium does not start as root with its sandbox.
    let as_root = if sandbox.shell("id -u").stdout.trim() == "0" { "--no-sandbox" } else { "" };
    let offline = "--disable-background-networking --disable-component-update";
    let line =
        format!("{} --headless {as_root} {offline} --user-data-dir=profile --dump-dom page.html", chromium.display());
    let dom = sandbox.shell(&line).exits(0).stdout;
    let (_, seen) = dom.rsplit_once("<output>").expect(&dom);
    insta::assert_snapshot!(seen.split_once("</output>").unwrap().0);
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
