//! Case files as users write them, and as they must not.

use std::fs;

use gfxconform::suite::Suite;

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
        (GOOD.to_owned() + "    patch: [{at: 99999, u8: 1}]\n", 14, "lies past the file"),
        (GOOD.replace("    rules", "\trules"), 4, "remove the tab"),
        (GOOD.replace("[gfx90a,", "[!fast,"), 10, "without a `!` tag"),
        (GOOD.replace("version: 4", "version: *four"), 11, "no anchor `&four`"),
        (GOOD.replace("version: 4", "version: \u{1}"), 11, "control characters"),
        (format!("{GOOD}---\n{GOOD}"), 14, "one YAML document"),
        (again, 14, "`mine/one` is already used in mine.yaml"),
    ];
    for (yaml, line, hint) in mistakes {
        let message = refusal(&yaml);
        assert!(message.starts_with(&format!("mine.yaml:{line}: ")) && message.contains(hint), "{message}\n{yaml}");
    }
}

#[test]
fn how_a_file_was_saved_does_not_matter() {
    let fixture = |yaml: &str| Suite::from_yaml("", yaml).unwrap().cases()[0].fixture().unwrap().into_owned();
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
    for (written, meant) in
        [("Stop!, it", "Stop!, it"), ("'!a,'", "!a,"), ("007", "007"), ("1.2.3", "1.2.3"), ("|-\n      x", "x")]
    {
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
}

#[test]
fn a_small_file_cannot_ask_for_unbounded_memory() {
    let ten = "[0, 1, 2, 3, 4, 5, 6, 7, 8, 9]";
    let aliases = (1..12).map(|level| format!("  - &a{level} [{}]\n", vec![format!("*a{}", level - 1); 10].join(", ")));
    let hungry = [
        (GOOD.replace("version: 4", "kernels: [{name: k, args: 4000000000}]"), "64 MiB"),
        (GOOD.replace("entries:", "align: 4000000000\n        entries:"), "64 MiB"),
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
        Suite::load(&suite).map(|suite| suite.cases()[0].fixture().unwrap().into_owned()).map_err(|it| it.to_string())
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
