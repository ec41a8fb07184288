//! `run` on the embedded suite, `list`, `explain`, `export` and `fuzz`, and the docs that they generate.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

use gfxconform::spec::Rule;
use serde_json::{Value, json};

use crate::{SUITE, gfxconform, text};

fn printed(arguments: &[&str]) -> String {
    let output = gfxconform(arguments);
    assert!(output.status.success(), "{}{}", text(&output.stdout), text(&output.stderr));
    text(&output.stdout).to_owned()
}

fn files_under(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let mut files = BTreeMap::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_name().unwrap().to_str().unwrap();
        match path.is_dir() {
            true => {
                files.extend(files_under(&path).into_iter().map(|(inner, bytes)| (format!("{name}/{inner}"), bytes)))
            }
            false => drop(files.insert(name.to_owned(), fs::read(&path).unwrap())),
        }
    }
    files
}

#[test]
fn the_in_tree_inspector_passes_every_case() {
    assert!(printed(&["run"]).contains(&format!("{} passed, 0 failed, 0 skipped", SUITE.cases().len())));
}

#[test]
fn list_and_explain() {
    insta::assert_snapshot!("list", printed(&["list", "--case", "plus-form"]));
    insta::assert_snapshot!("explain_case", printed(&["explain", "dynamic-stack/v4-twin"]));
    insta::assert_snapshot!("explain_rule", printed(&["explain", "entry.no-nul"]));
    let rules: Value = serde_json::from_str(&printed(&["list", "--rules", "--json"])).unwrap();
    assert_eq!(rules["rules"].as_array().unwrap().len(), Rule::all().len());
    for (typo, hint) in
        [(["explain", "ccob.hsah"].as_slice(), "`ccob.hash`"), (&["list", "--tag", "curatd"], "`curated`")]
    {
        let output = gfxconform(typo);
        assert!(output.status.code() == Some(2) && text(&output.stderr).contains(hint), "{output:?}");
    }
}

#[test]
fn the_tables_are_listed_for_people_and_as_json() {
    let table: Value = serde_json::from_str(&printed(&["list", "--processors", "--json"])).unwrap();
    let row = |name: &str| table["processors"].as_array().unwrap().iter().find(|row| row["name"] == name).unwrap();
    // From AMDGPUUsage.
    for (key, value) in [
        ("mach", json!(0x4c)),
        ("features", json!(["sramecc", "xnack"])),
        ("isa_version", json!([9, 4, 2])),
        ("generic", json!("gfx9-4-generic")),
    ] {
        assert_eq!(row("gfx942")[key], value, "{key}");
    }
    assert_eq!(row("gfx803")["aliases"], json!(["fiji", "polaris10", "polaris11"]));
    let for_people = printed(&["list", "--processors"]);
    assert!(for_people.lines().any(|line| line.contains(" gfx942 ") && line.contains("0x4c")), "{for_people}");

    let grammar: Value = serde_json::from_str(&printed(&["list", "--grammar", "--json"])).unwrap();
    let for_people = printed(&["list", "--grammar"]);
    for form in ["target", "note", "bundle"] {
        assert!(for_people.contains(&format!("{form}\n{}\n", grammar["patterns"][form].as_str().unwrap())));
    }
}

#[test]
fn an_export_is_the_same_each_time() {
    let folders = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let [first, second] = folders.each_ref().map(|folder| folder.path().to_str().unwrap());
    for folder in [first, second] {
        printed(&["export", folder]);
    }
    let files = files_under(first.as_ref());
    assert!(files == files_under(second.as_ref()));
    assert!(files.contains_key("schemas/cases.schema.json"));
    for name in ["processors", "grammar"] {
        let listed: Value = serde_json::from_str(&printed(&["list", &format!("--{name}"), "--json"])).unwrap();
        assert_eq!(serde_json::from_slice::<Value>(&files[&format!("{name}.json")]).unwrap(), listed);
    }
    let index: Value = serde_json::from_slice(&files["index.json"]).unwrap();
    for (exported, case) in index["cases"].as_array().unwrap().iter().zip(SUITE.cases()) {
        assert_eq!(exported["id"], case.id());
        assert_eq!(exported["file"].as_str().map(|file| files[file].as_slice()), case.fixture().as_deref());
    }
}

#[test]
fn seeds_are_files_ids_and_a_dictionary() {
    let folder = tempfile::tempdir().unwrap();
    printed(&["export", "--seeds", folder.path().to_str().unwrap()]);
    let files = files_under(folder.path());
    assert!(["files/", "ids/"].iter().all(|kind| files.keys().filter(|name| name.starts_with(kind)).count() > 100));
    let dictionary = text(&files["gfxconform.dict"]);
    assert!(
        ["\"\\x7fELF\"", "\":xnack+\"", "\"amdhsa.kernels\""]
            .iter()
            .all(|token| dictionary.lines().any(|it| it == *token))
    );
}

#[test]
fn fuzz_writes_cases_that_run_replays() {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().to_str().unwrap();
    let always_v5 = [
        "--claims",
        "inspect,bare,v4,v5,code-object-version",
        "--",
        "sh",
        "-c",
        r#"echo '{"objects": [{"code_object_version": 5}]}'"#,
        "{}",
    ];
    let found = gfxconform(&[&["fuzz", "--seed", "3", "--cases", "20", "--out", out], &always_v5[..]].concat());
    assert_eq!(found.status.code(), Some(1));
    insta::assert_snapshot!("fuzz", text(&found.stdout).replace(out, "OUT"));
    assert_eq!(files_under(folder.path()).len(), 2);
    assert_eq!(gfxconform(&[&["run", "--suite", out], &always_v5[..]].concat()).status.code(), Some(1));
    printed(&["run", "--suite", out]);

    let silent = gfxconform(&["fuzz", "--", "true", "{}"]);
    assert!(silent.status.code() == Some(2) && text(&silent.stderr).contains("answered none"), "{silent:?}");
}

#[test]
fn the_rule_table_in_the_docs_is_the_catalogue() {
    const TABLE: &str = "| rule | level | finding | statement | source |\n|---|---|---|---|---|\n";
    let committed = fs::read_to_string("docs/rules.md").unwrap();
    let mut page = committed.split(TABLE).next().unwrap().to_owned() + TABLE;
    for rule in Rule::all() {
        let severity = rule.severity().map(|severity| severity.to_string()).unwrap_or_default();
        writeln!(page, "| `{rule}` | {} | {severity} | {} | {} |", rule.level(), rule.text(), rule.source()).unwrap();
    }
    if env::var_os("UPDATE_RULES").is_some() {
        return fs::write("docs/rules.md", page).unwrap();
    }
    assert!(committed == page, "docs/rules.md has drifted; run `UPDATE_RULES=1 cargo test --test suite rule_table`");
}

#[test]
fn an_export_without_a_revision_passes_a_reader_that_lists_a_whole_decoy() {
    let folder = tempfile::tempdir().unwrap();
    let decoy = serde_json::json!({"host": {"embedded": [{"bundle": {"entries": ["gfx701"]}}]}});
    std::fs::write(folder.path().join("f"), gfxconform::synth::bytes(&serde_json::from_value(decoy).unwrap()).unwrap())
        .unwrap();
    let case = serde_json::json!({
        "id": "decoy", "about": "", "file": "f", "request": {"op": "inspect", "path": "f"}, "rules": ["carrier.no-code"],
        "expect": {"status": "no-code", "objects": []}, "level": "should", "needs": ["inspect", "status"], "tags": [],
    });
    for (revision, code) in [(None, 0), (Some(2), 1)] {
        let index = serde_json::json!({"schema": 1, "revision": revision, "cases": [case]});
        std::fs::write(folder.path().join("index.json"), index.to_string()).unwrap();
        let mut run = std::process::Command::new(crate::common::GFXCONFORM);
        assert_eq!(run.args(["run", "--suite"]).arg(folder.path()).output().unwrap().status.code(), Some(code));
    }
}
