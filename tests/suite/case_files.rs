//! Case files as users write them, and as they must not.

use std::fs;

use gfxconform::suite::{Filter, Suite};
use serde_json::{Value, json};

use crate::{gfxconform, text};

const GOOD: &str = "\
schema: 1
cases:
  - id: mine/one
    rules: [target.colon-form]
    fixture:
      bundle:
        entries:
          - host
          - object:
              target: [gfx90a, xnack+]
              version: 4
    expect:
      objects: [host, {target: {xnack: on}}]
";

fn patched(patches: &str) -> String {
    format!("{GOOD}    patch: [{patches}]\n")
}

fn fixture(yaml: &str) -> Vec<u8> {
    Suite::from_yaml("", yaml).unwrap().cases()[0].fixture().unwrap().into_owned()
}

fn refusal(yaml: &str) -> String {
    Suite::from_yaml("mine.yaml", yaml).unwrap_err().to_string()
}

#[test]
fn a_mistake_is_refused_with_its_file_its_line_and_a_hint() {
    let again = format!("{GOOD}{}", GOOD.split_once("cases:\n").unwrap().1);
    let mistakes = [
        (GOOD.replace("version:", "verison:"), 11, "did you mean `version`?"),
        (GOOD.replace("version: 4", "version: four"), 11, "in `version`: invalid type: string \"four\""),
        (GOOD.replace("bundle:", "bundel:"), 6, "did you mean `bundle`?"),
        (GOOD.replace("xnack+]", "xnak+]"), 10, "did you mean `xnack+`?"),
        (GOOD.replace("[gfx90a, xnack+]", "'gfx90a:xnack+'"), 5, "write [gfx90a, xnack+]"),
        (GOOD.replace("gfx90a,", "gfx1100,"), 5, "not a valid target ID"),
        (GOOD.replace("colon-form", "colon-from"), 4, "did you mean `target.colon-form`?"),
        (GOOD.replace("{xnack: on}", "{xnak: on}"), 13, "did you mean `xnack`?"),
        (GOOD.replace("{xnack: on}", "{xnack: true}"), 13, "invalid type: boolean"),
        (
            GOOD.replace("objects: [host, {target: {xnack: on}}]", "valid: true"),
            12,
            "a file has `status` and `objects`",
        ),
        (GOOD.replace("version: 4", "target: gfx900"), 11, "the key `target` appears twice"),
        (GOOD.replace("    rules: [target.colon-form]\n", ""), 3, "cites a `must` or `should` rule"),
        (GOOD.replace("mine/one", "../one"), 3, "is no case ID"),
        (GOOD.replace("schema: 1", "schema: 2"), 1, "upgrade gfxconform"),
        (GOOD.replace("schema: 1\n", ""), 1, "start the file with `schema: 1`"),
        (GOOD.replace("version: 4", "version: $verison") + "    for: {version: [4]}\n", 5, "did you mean `version`?"),
        (patched("{at: 99999, u8: 1}"), 14, "lies past the file"),
        (patched("{field: bundle/0/entry/1/payload/e_flag, value: 1}"), 14, "did you mean `e_flags`?"),
        (patched("{field: bundle/1/magic, text: x}"), 14, "`bundle` has no field `1`; it has 0"),
        (patched("{field: bundle/0/entry/0, value: 1}"), 14, "it has offset, size, id_length, id, payload"),
        (patched("{field: bundle/0/entry/1/payload/e_type, value: 65536}"), 14, "does not fit the 16 bits"),
        (patched("{field: bundle/0/entry_count, u8: 1}"), 14, "give it a `value`"),
        (patched("{field: bundle/0/entry_count, at: 1, value: 1}"), 14, "takes no `at`"),
        (patched("{field: bundle/0/magic, value: 1}"), 14, "give it `bytes` or `text`"),
        (patched("{field: bundle/0/magic, at: 25, text: x}"), 14, "past the 24 bytes"),
        (patched("{at: 8, value: 1}"), 14, "takes its width from a `field`"),
        (patched("{at: 8, u8: 1, text: x}"), 14, "exactly one of"),
        (GOOD.replace("version: 4", "omit: [.sgpr_cuont]"), 11, "did you mean `.sgpr_count`?"),
        (GOOD.replace("{xnack: on}", "{xnack: [on, of]}"), 13, "did you mean `off`?"),
        (GOOD.replace("{xnack: on}", "{xnack: 'a`b'}"), 13, "unknown variant `a`b`, expected one of"),
        (GOOD.replace("    rules", "\trules"), 4, "remove the tab"),
        (GOOD.replace("[gfx90a,", "[!fast,"), 10, "without a `!` tag"),
        (GOOD.replace("version: 4", "version: *four"), 11, "unknown anchor at line 11 column 24"),
        (GOOD.replace("version: 4", "version: \u{1}"), 11, "control characters"),
        (format!("{GOOD}---\n{GOOD}"), 15, "one YAML document"),
        (again, 14, "`mine/one` is already used in mine.yaml"),
    ];
    for (yaml, line, hint) in mistakes {
        let message = refusal(&yaml);
        assert!(message.starts_with(&format!("mine.yaml:{line}: ")) && message.contains(hint), "{message}\n{yaml}");
    }
}

#[test]
fn a_value_takes_the_width_and_byte_order_of_its_field() {
    assert_eq!(fixture(&patched("{field: bundle/0/entry_count, value: 258}")), fixture(&patched("{at: 24, u64: 258}")));
    let host = "{id: a, rules: [carrier.no-code], fixture: {host: {format: elf-big-endian}}, expect: {status: no-code}";
    let file = fixture(&format!("schema: 1\ncases: [{host}, patch: [{{field: e_flags, value: 258}}]}}]"));
    assert_eq!(file[48..52], [0, 0, 1, 2]);
}

#[test]
fn explain_shows_each_change_to_a_fixture() {
    let folder = tempfile::tempdir().unwrap();
    let patches = "{field: bundle/0/entry_count, value: 99}, {at: 2, text: x}, {at: 32, u64: 1}, {at: 60, u8: 255}";
    let yaml = patched(patches).replace("entries:", "align: 256\n        entries:") + "    cut: 60\n";
    fs::write(folder.path().join("mine.yaml"), &yaml).unwrap();
    let explain = ["explain", "mine/one", "--suite", folder.path().to_str().unwrap(), "--json"];
    let shown = text(&gfxconform(&explain[..4]).stdout).to_string();
    for line in [
        "Fixture\n  bundle:\n    align: 256",
        "bundle/0/entry/host-x86_64-unknown-linux-gnu-/id + 4 (offset 60): the file of ",
        "bundle/0/entry_count (offset 24): 2 becomes 99 (0x63)\n",
        "bundle/0/magic + 2 (offset 2): \"C\" becomes \"x\"\n",
        "/offset (offset 32): 256 (0x100) becomes 1\n",
        "(offset 60): nothing becomes 255 (0xff)\n",
    ] {
        assert!(shown.contains(line), "{line}\n{shown}");
    }
    let json: Value = serde_json::from_slice(&gfxconform(&explain).stdout).unwrap();
    assert_eq!(json["fixture"], json!({"bytes": 61}));
    assert_eq!(json["altered"]["original"]["bundle"]["align"], 256);
    assert_eq!(
        json["altered"]["changes"][2],
        json!({"kind": "patch", "field": "bundle/0/magic", "offset_in_field": 2, "offset": 2, "size": 1, "old": "43", "new": "78"})
    );
}

#[test]
fn explain_spells_out_a_choice_of_answers() {
    let shown = text(&gfxconform(&["explain", "altered/object/segment-too-long"]).stdout).to_string();
    assert!(shown.contains("Right answer\n  status: partial or malformed\n"), "{shown}");
}

#[test]
fn a_mistake_in_an_export_is_refused_with_its_line() {
    let folder = tempfile::tempdir().unwrap();
    Suite::from_yaml("", GOOD).unwrap().export(&Filter::default(), folder.path()).unwrap();
    let index = folder.path().join("index.json");
    fs::write(&index, fs::read_to_string(&index).unwrap().replace("colon-form", "colon-from")).unwrap();
    let message = Suite::load(folder.path()).unwrap_err().to_string();
    assert!(message.contains("unknown rule `target.colon-from`") && message.contains("at line 2 "), "{message}");
}

#[test]
fn how_a_file_was_saved_does_not_matter() {
    let saved = [
        GOOD.replace('\n', "\r\n"),
        format!("\u{feff}{GOOD}"),
        format!("# hello\n\n---\n{}", GOOD.replace('\n', "  # why\n\n")),
    ];
    assert!(saved.iter().all(|yaml| fixture(yaml) == fixture(GOOD)));
}

#[test]
fn each_way_to_write_yaml_means_the_same() {
    let case = |yaml: &str| {
        let case = Suite::from_yaml("", yaml).unwrap().cases()[0].clone();
        (case.recipe().cloned(), case.about().to_owned())
    };
    let list = GOOD.split_once("cases:\n").unwrap().1;
    let mut spellings = vec![
        format!("anchors: &all\n{list}cases: *all\nschema: 1"),
        format!("cases:\n{list}schema: 1"),
        GOOD.replace("version: 4", "<<: {version: 4, target: gfx900}"),
        GOOD.replace("[gfx90a, xnack+]", "[\ngfx90a,#why\n!!str xnack+\n]"),
    ];
    spellings.extend(["0x4", "+4", "0o4", "0b100", "!!int '4'"].map(|four| GOOD.replace(": 4", &format!(": {four}"))));
    assert!(spellings.iter().all(|yaml| case(yaml) == case(GOOD)));
    let plain = ["Stop!, it", "007", "1.2.3", ".inf", ".nan", "99999999999999999999", "-99999999999999999999"];
    for (written, meant) in plain.map(|text| (text, text)).into_iter().chain([("'!a,'", "!a,"), ("|-\n      x", "x")]) {
        assert_eq!(case(&format!("{GOOD}    about: {written}")).1, meant);
    }
}

#[test]
fn a_suite_of_too_many_cases_is_refused_for_that_before_any_is_built() {
    let message = refusal(&format!(
        "schema: 1\ncases:\n{}",
        "- {id: unfinished, about: a, rules: [], tags: []}\n".repeat(100_050)
    ));
    assert_eq!(message, "mine.yaml:100003: the suite comes to more than 100000 cases here; split it into several");
    let in_brackets = refusal(&format!("schema: 1\ncases: [\n{}]", "{id: unfinished},\n".repeat(100_050)));
    assert!(in_brackets.starts_with("mine.yaml:100003: ") && in_brackets.contains("100000 cases"), "{in_brackets}");
}

#[test]
fn a_small_file_cannot_ask_for_unbounded_memory() {
    let ten = "[0, 1, 2, 3, 4, 5, 6, 7, 8, 9]";
    let aliases = (1..12).map(|level| format!("  - &a{level} [{}]\n", vec![format!("*a{}", level - 1); 10].join(", ")));
    let hungry = [
        (GOOD.replace("version: 4", "kernels: [{name: k, args: 4000000000}]"), "2 GiB"),
        (GOOD.replace("entries:", "align: 4000000000\n        entries:"), "2 GiB"),
        (format!("{GOOD}    for: {{a: {ten}, b: {ten}, c: {ten}, d: {ten}, e: {ten}, f: {ten}}}\n"), "100000 cases"),
        (format!("{GOOD}anchors:\n  - &a0 {ten}\n{}", aliases.collect::<String>()), "limit"),
        (format!("{GOOD}anchors: {}", "[".repeat(1_000_000)), "nest"),
    ];
    for (yaml, limit) in hungry {
        assert!(refusal(&yaml).contains(limit), "{}", refusal(&yaml));
    }
}

#[test]
fn a_case_reads_only_inside_its_suite() {
    let root = tempfile::tempdir().unwrap();
    let (suite, secret) = (root.path().join("suite"), root.path().join("secret"));
    fs::create_dir(&suite).unwrap();
    fs::write(&secret, "secret").unwrap();
    fs::write(suite.join("inside"), "text").unwrap();
    let load = |file: &str| {
        let case = format!("{{id: a, rules: [carrier.no-code], file: '{file}', expect: {{status: no-code}}}}");
        fs::write(suite.join("cases.yaml"), format!("schema: 1\ncases: [{case}]")).unwrap();
        Suite::load(&suite)
            .map(|suite| suite.cases()[0].fixture().unwrap().into_owned())
            .map_err(|error| error.to_string())
    };
    assert_eq!(load("inside").unwrap(), b"text");
    #[cfg(unix)]
    std::os::unix::fs::symlink(&secret, suite.join("link")).unwrap();
    for file in [
        "../secret",
        secret.to_str().unwrap(),
        #[cfg(unix)]
        "link",
    ] {
        assert!(load(file).unwrap_err().contains("outside the suite's folder"), "{file}");
    }
}

#[test]
fn a_wrong_answer_in_a_users_case_fails() {
    let folder = tempfile::tempdir().unwrap();
    for (yaml, code) in
        [(GOOD.to_owned(), 0), (GOOD.replace("xnack: on", "xnack: off"), 1), (GOOD.replace("host,", "hots,"), 2)]
    {
        fs::write(folder.path().join("mine.yml"), yaml).unwrap();
        let output = gfxconform(&["run", "--suite", folder.path().to_str().unwrap()]);
        assert_eq!(output.status.code(), Some(code), "{}{}", text(&output.stdout), text(&output.stderr));
    }
}

#[test]
fn files_of_format_version_1_still_run() {
    for (path, cases) in [("tests/data/v1/cases.yaml", 7), ("tests/data/v1/export", 7)] {
        let output = gfxconform(&["run", "--suite", path]);
        assert!(text(&output.stdout).contains(&format!("{cases} passed, 0 failed, 0 skipped")), "{path}: {output:?}");
    }
}
