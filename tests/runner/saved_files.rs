//! Files as users save them, and names and arguments that are not plain text.

use crate::sandbox::{CASES, Sandbox, utf16, with_result};

#[test]
fn each_file_that_powershell_saves_reads_the_same() {
    let sandbox = Sandbox::new();
    sandbox.run_faulty("--write-baseline known.yaml --json-file report.json", "wrong").exits(0);
    let check = "gfxconform check $REPO/corpus/files/ccob3-zstd-llvm22.hipfb --devices-from gpus";
    sandbox.write("gpus", "gfx803\n");
    sandbox.shell(&format!("gfxconform export --suite suite exported && {check} --write-baseline gaps.yaml")).exits(0);
    let lines = [
        "gfxconform run --suite suite --baseline known.yaml -- python3 faulty.py wrong",
        "gfxconform run --suite exported",
        "gfxconform report report.json",
        &format!("{check} --baseline gaps.yaml"),
    ];
    let clean = lines.map(|line| sandbox.shell(line).exits(0).stdout);
    for name in ["suite/small.yaml", "known.yaml", "report.json", "exported/index.json", "gpus", "gaps.yaml"] {
        sandbox.write(name, utf16(&sandbox.read(name)));
    }
    assert_eq!(lines.map(|line| sandbox.shell(line).exits(0).stdout), clean);

    sandbox.write("known.yaml", b"schema: 2\n# caf\xe9\n");
    sandbox.run("--baseline known.yaml").refuses("known.yaml: line 2 is not in UTF-8");
}

#[test]
fn a_baseline_that_would_swamp_its_parser_is_refused() {
    let sandbox = Sandbox::new();
    let aliases = format!("schema: 1\ninspector: &a {}\npassed: [{}]", "x".repeat(100_000), "*a,".repeat(10_000));
    for (text, cause) in [
        (format!("schema: 1\nx: {}", "[".repeat(500_000)), "nest more than 128 deep at line 2 column 132"),
        (aliases, "aliases expand this file past the limit at line"),
    ] {
        sandbox.write("b.yaml", text);
        sandbox.run("--baseline b.yaml").refuses(cause);
        sandbox.shell("gfxconform check suite --baseline b.yaml").refuses(cause);
    }
}

#[test]
fn a_pattern_without_quotes_is_explained() {
    let sandbox = Sandbox::new();
    for pattern in ["[*.so]", "[*]", "[lib, *lib]", "\n  - */lib.so"] {
        sandbox.write("b.yaml", format!("schema: 1\ngaps:\n- paths: {pattern}"));
        for command in ["check suite --baseline", "run --baseline", "run --suite"] {
            sandbox.shell(&format!("gfxconform {command} b.yaml")).refuses("put a pattern in quotes");
        }
    }
}

#[test]
fn the_command_that_repeats_a_case_keeps_every_byte_of_an_argument() {
    let sandbox = Sandbox::new();
    sandbox.write("keep.sh", "printf %s \"$1\" >argument; exec python3 faulty.py wrong");
    let argument = b"-a\n'%s' \\n \"$HOME\"\t\x1b\xff\xe2\x80\xae\n\n";
    sandbox.write("wanted", argument);
    let first =
        r#"word=$(cat wanted; echo .); gfxconform run --suite suite --json-file r.json -- sh keep.sh "${word%.}""#;
    let shown = sandbox.shell(first).exits(1).stdout;
    let report = serde_json::from_str(&sandbox.read("r.json")).unwrap();
    assert_eq!(with_result(&report, "passed").len() as u64, CASES - 2);
    let repeat = with_result(&report, "failed")[1]["repeat"].as_str().unwrap();
    assert!(shown.contains(&format!("repeat: {repeat}\n")), "{shown}");
    sandbox.write("argument", "");
    sandbox.shell(repeat).exits(1);
    assert_eq!(std::fs::read(sandbox.path("argument")).unwrap(), argument);
}

#[test]
fn an_error_shows_a_name_as_text() {
    for line in ["report \"$name\"", "run --case \"$name\"", "run --tag \"$name\"", "run --suite \"$name\""] {
        let said = Sandbox::new().shell(&format!(r"name=$(printf 'a\033]0;b\007'); gfxconform {line}")).exits(2).stderr;
        assert!(said.contains(r"a\u{1b}]0;b") && !said.trim_end().contains(char::is_control), "{said:?}");
    }
}

#[test]
fn a_comment_ends_where_yaml_ends_its_line() {
    let sandbox = Sandbox::new();
    sandbox.write("known.yaml", "schema: 2 # mine\rlevel: should\u{2028}failures: [{reason: \"a\\rb\", cases: []}]\r");
    sandbox.write("gaps.yaml", "{schema: 1, # mine\r\tgaps: []}");
    let check = "gfxconform check $REPO/corpus/files/ccob3-zstd-llvm22.hipfb --device gfx803";
    for (command, file) in [("gfxconform run --suite suite", "known.yaml"), (check, "gaps.yaml")] {
        sandbox.shell(&format!("{command} --write-baseline {file} && {command} --baseline {file}")).exits(0);
        assert!(sandbox.read(file).contains("# mine\n"), "{}", sandbox.read(file));
    }
}
