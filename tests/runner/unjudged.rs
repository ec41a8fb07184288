//! What was not judged does not pass.

use serde_json::{Value, json};

use crate::sandbox::{CASES, SPOILED, Sandbox, ids, with_result};

/// The in-tree inspector with these claims, and a wrong hash for each payload.
fn with_wrong_hashes(sandbox: &Sandbox, claims: &str) {
    let edit = format!(r#"1s/"claims":.*/"claims":[{claims}]}}/; s/"sha256":"/&0/g"#);
    sandbox.write("adapter", format!("gfxconform serve | sed -u '{edit}'"));
}

fn claims(report: &Value) -> &Vec<Value> {
    report["inspector"]["claims"].as_array().unwrap()
}

#[test]
fn all_is_every_claim_and_a_baseline_pins_it() {
    let sandbox = Sandbox::new();
    with_wrong_hashes(&sandbox, r#""all""#);
    let report = sandbox.run("--json -- sh adapter").exits(1).json();
    assert!(with_result(&report, "failed")[0]["differences"][0]["field"].as_str().unwrap().ends_with("sha256"));

    // As if a later release had added `payload`.
    sandbox.run("--claims all,no-payload --write-baseline old -- sh adapter").exits(0);
    sandbox.write("old", sandbox.read("old").replace("claims: all,no-payload", "claims: all"));
    let pinned = sandbox.run("--json --baseline old -- sh adapter").exits(0);
    assert_eq!(claims(&pinned.json()).len(), claims(&report).len() - 1);
    assert!(pinned.stderr.contains("judging on the baseline's claims") && pinned.stderr.contains("payload"));
    sandbox.run("--baseline old --claims all,payload -- sh adapter").exits(1);
    sandbox.run("--write-baseline old -- sh adapter").exits(0);
    assert_eq!(claims(&sandbox.run("--json --baseline old -- sh adapter").exits(0).json()), claims(&report));

    sandbox.run("--claims kernel-loader,processor --write-baseline narrow -- sh adapter").exits(0);
    let widened = sandbox.run("--json --baseline narrow -- sh adapter").exits(1).json();
    assert_eq!(claims(&widened), claims(&report), "that baseline was not written for `all`");
}

#[test]
fn a_per_file_command_has_the_claims_of_its_baseline() {
    let sandbox = Sandbox::new();
    let [right, wrong] = ["-- gfxconform inspect --json --full {}", "-- gfxconform inspect --json {}"];
    let written = sandbox.run(&format!("--json --claims unbundler --write-baseline b {right}")).exits(0).json();
    for option in ["--baseline", "--write-baseline"] {
        assert_eq!(claims(&sandbox.run(&format!("--json {option} b {right}")).exits(0).json()), claims(&written));
    }
    let report = sandbox.run(&format!("--json --baseline b {wrong}")).exits(1).json();
    sandbox.shell(with_result(&report, "failed")[0]["repeat"].as_str().unwrap()).exits(1);
}

#[test]
fn a_misspelt_claim_is_an_error() {
    let sandbox = Sandbox::new();
    with_wrong_hashes(&sandbox, r#""id-reader", "no-processor", "procesor""#);
    for command in ["run --suite suite", "run --suite suite --claims no-v2", "fuzz --cases 5"] {
        let line = format!("gfxconform {command} -- sh adapter");
        sandbox.shell(&line).refuses("`procesor` is no claim; did you mean `processor`?");
    }
    sandbox.run("--claims id-reader -- sh adapter").exits(0);
}

#[test]
fn the_in_tree_inspector_is_not_judged_by_mistake() {
    let sandbox = Sandbox::new();
    sandbox.run_faulty("--write-baseline b", "sound").exits(0);
    sandbox.run("--write-baseline per-file -- gfxconform inspect --json {}").exits(0);
    let before = sandbox.read("b");
    for command in ["run --suite suite", "fuzz --cases 5"] {
        sandbox.shell(&format!("gfxconform {command} -- $UNSET")).refuses("no command follows `--`");
        for options in ["--baseline b", "--write-baseline b", "--baseline per-file"] {
            sandbox.shell(&format!("gfxconform {command} {options} $UNSET")).refuses("and no inspector is named");
        }
        sandbox.shell(&format!("gfxconform {command} --write-baseline own")).exits(0);
        sandbox.shell(&format!("gfxconform {command} --baseline own")).exits(0);
    }
    assert_eq!(sandbox.read("b"), before);
}

#[test]
fn a_baseline_in_which_nothing_passes_is_no_gate() {
    let sandbox = Sandbox::new();
    for command in ["run", "fuzz --seed 1 --cases 60"] {
        for option in ["--write-baseline", "--baseline"] {
            let line = format!("gfxconform {command} {option} b -- python3 unbundler.py refusing");
            assert!(sandbox.shell(&line).exits(1).stdout.contains("No case passes"), "{line}");
        }
    }
    sandbox.run_faulty("--write-baseline known", "wrong").exits(0);
    sandbox.run_faulty(&format!("--baseline known --case {}", SPOILED[0]), "wrong").exits(0);
}

#[test]
fn a_refusal_passes_nothing_for_an_inspector_that_refuses_everything() {
    let sandbox = Sandbox::new();
    // One case has a twin, and the other is an oddity, which has none.
    for case in ["truncated/entry-table", "payload/nothing-for-amdgpu"] {
        let line = format!("gfxconform run --case {case} -- python3 unbundler.py");
        sandbox.shell(&format!("{line} refusing")).refuses("because the inspector refuses sound input too");
    }
    let line = "gfxconform run --json --case payload/nothing-for-amdgpu -- python3 unbundler.py picky";
    assert_eq!(sandbox.shell(line).exits(0).json()["summary"]["passed"], 1, "it reads some other case");
}

#[test]
fn the_claims_that_are_named_as_lacking_get_a_case_judged() {
    let sandbox = Sandbox::new();
    for selection in ["", "--case truncated/entry-table", "--case truncated"] {
        let line = format!("gfxconform run --json {selection} --claims inspect,versions");
        let said = sandbox.shell(&line).exits(2).stderr;
        let (_, lacking) = said.trim_end().split_once("further claims: ").unwrap();
        let report = sandbox.shell(&format!("{line},{lacking}")).exits(0).json();
        assert!(report["summary"]["passed"].as_u64() > Some(0), "{said}");
    }
    sandbox.run("--case small/id -- cat {}").refuses("no further claim that this inspector can make");
}

#[test]
fn a_suite_is_all_that_its_folder_holds() {
    let sandbox = Sandbox::new();
    let count = |folder: &str| {
        let report = sandbox.shell(&format!("gfxconform run --json --suite {folder}")).exits(0).json();
        report["cases"].as_array().unwrap().len() as u64
    };
    sandbox.shell("gfxconform export out --suite suite && gfxconform export out/more --case bare/v5/gfx942").exits(0);
    sandbox
        .write("out/mine.yaml", "schema: 1\ncases: [{id: mine, rules: [target.processor], spell: {target: gfx906}}]");
    assert_eq!(count("out"), CASES + 2);

    let check = "gfxconform check $REPO/corpus/files/ccob3-zstd-llvm22.hipfb --device gfx803";
    sandbox
        .shell(&format!("{check} --write-baseline out/gaps.yaml; cp $REPO/conformance/starters/*.yaml out"))
        .exits(0);
    for _ in 0..2 {
        sandbox.shell("gfxconform run --suite out --write-baseline out/known.yaml").exits(0);
    }
    sandbox.write("suite/index.json", r#"{"pages": []}"#);
    assert_eq!((count("out"), count("suite")), (CASES + 2, CASES));
    sandbox.shell("gfxconform run --suite out/known.yaml").refuses("it is a baseline");

    sandbox.shell("cp suite/small.yaml out && gfxconform run --suite out").refuses("appears twice");
    sandbox.shell("rm out/small.yaml; truncate -s 20 out/index.json; gfxconform run --suite out").refuses("index.json");
}

#[test]
fn a_linked_folder_is_read_or_refused() {
    let sandbox = Sandbox::new();
    sandbox.shell("cd suite && mkdir .store && mv small.yaml .store && ln -s .store a && ln -s .store b").exits(0);
    sandbox.shell("cd suite && ln -s . loop && ln -s nowhere .#lock.yaml").exits(0);
    assert_eq!(sandbox.run("--json").exits(0).json()["summary"]["passed"], CASES);
    sandbox.shell("ln -s ../tmp suite/outer").exits(0);
    sandbox.run("").refuses("suite/outer: lies outside the suite's folder");
    sandbox.shell("ln -sfn moved suite/outer").exits(0);
    sandbox.run("").refuses("suite/outer");
}

#[test]
fn a_changed_case_excuses_no_new_mistake() {
    let sandbox = Sandbox::new();
    sandbox.run_faulty("--write-baseline known.yaml", "wrong").exits(0);
    sandbox.shell(r"sed -i -E 's/;[0-9a-f]{8};/;00000000;/g' known.yaml && grep -q 00000000 known.yaml").exits(0);
    sandbox.run_faulty("--baseline known.yaml", "wrong").exits(0);
    let report = sandbox.run_faulty("--json --baseline known.yaml", "worse").exits(1).json();
    assert_eq!(ids(report["changes"].as_array().unwrap()), SPOILED);
}

#[test]
fn the_digest_of_a_case_does_not_depend_on_its_compression() {
    let symptoms = ["zlib", "zstd"].map(|method| {
        let sandbox = Sandbox::new();
        let fixture = json!({"bundles": [
            {"entries": ["gfx908"], "compress": {"version": 2, "method": method}},
            {"entries": ["gfx906"]},
        ]});
        let case = json!({"id": "packed", "rules": ["bundle.concatenated"], "fixture": fixture});
        sandbox.write("suite/small.yaml", json!({"schema": 1, "cases": [case]}).to_string());
        with_wrong_hashes(&sandbox, r#""all""#);
        sandbox.run("--write-baseline b -- sh adapter");
        sandbox.read("b").split_once("packed=").unwrap().1.to_owned()
    });
    assert_eq!(symptoms[0], symptoms[1]);
}
