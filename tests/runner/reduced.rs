//! The cases that `run --out` saves, and those that `fuzz` finds from a user's files and from boundary values.

use std::fs;

use serde_json::{Value, json};

use crate::sandbox::Sandbox;

/// The case of a run's only cause.
struct Saved {
    holds: Value,
    case_file: String,
    fixture: Vec<u8>,
    answer: Value,
}

impl Saved {
    /// It checks that the case fails the faulty inspector, and only that one.
    fn by(sandbox: &Sandbox, claims: &str, options: &str, mode: &str) -> Saved {
        let run = |options: &str, mode: &str| {
            sandbox.shell(&format!("gfxconform run --json --claims {claims} {options} -- python3 narrow.py {mode}"))
        };
        let report = run(&format!("--out found {options}"), mode).exits(1).json();
        let [cause] = &report["causes"].as_array().unwrap()[..] else { panic!("{}", report["causes"]) };
        run("--suite found", mode).exits(1);
        run("--suite found", "right").exits(0);
        let path = sandbox.path(cause["saved"]["path"].as_str().unwrap());
        let read = |extension| fs::read(path.with_extension(extension)).unwrap();
        assert_eq!(cause["saved"]["size"], read("bin").len());
        Saved {
            holds: cause["saved"]["holds"].clone(),
            case_file: String::from_utf8(read("yaml")).unwrap(),
            fixture: read("bin"),
            answer: serde_json::from_slice(&read("json")).unwrap(),
        }
    }

    fn mentions(&self, word: &str) -> bool {
        [&self.case_file, &*String::from_utf8_lossy(&self.fixture), &self.answer.to_string()].concat().contains(word)
    }

    fn kernels(&self) -> &[Value] {
        self.answer["expect"]["objects"].as_array().unwrap().last().unwrap()["kernels"].as_array().unwrap()
    }
}

#[test]
fn a_fault_on_a_users_file_becomes_a_small_recipe_without_its_names() {
    for claims in ["kernel-loader", "all"] {
        let saved = Saved::by(&Sandbox::with_release(), claims, "--files dist", "short-names");
        assert_eq!(saved.holds, "nothing");
        assert!(!["acme", "secret", "dist", "wheel"].iter().any(|word| saved.mentions(word)), "{}", saved.case_file);
        assert!(saved.fixture.len() < 4096 && saved.case_file.contains("fixture:"), "{}", saved.case_file);
        let [kernel] = saved.kernels() else { panic!("{}", saved.case_file) };
        assert_eq!(kernel["name"].as_str().unwrap().len(), 256);
    }
}

#[test]
fn only_a_name_that_the_fault_needs_is_kept() {
    let saved = Saved::by(&Sandbox::with_release(), "kernel-loader", "--files dist", "one-name");
    assert_eq!(saved.holds, "names");
    assert!(saved.mentions("trade_secret") && !saved.mentions("acme"), "{}", saved.case_file);
}

#[test]
fn a_fault_that_no_recipe_shows_is_cut_from_the_file_and_said_to_be() {
    for (claims, file) in [
        ("kernel-loader", "raw-v5-gfx90a-two-notes-llvm22.co"),
        ("unbundler,kernel-names", "bundle-v5-xnack-pair-llvm19.hipfb"),
    ] {
        let sandbox = Sandbox::with_release();
        sandbox.shell(&format!("cp $REPO/corpus/files/{file} mine")).exits(0);
        let saved = Saved::by(&sandbox, claims, "--files mine", "linker");
        assert_eq!((&saved.holds, saved.kernels().len()), (&json!("bytes"), 1), "{}", saved.case_file);
        assert_eq!(saved.answer["expect"]["objects"].as_array().unwrap().len(), 1);
        assert!(saved.case_file.contains("whose bytes it holds"));
        let line = format!("gfxconform run --claims {claims} --files mine --out found -- python3 narrow.py linker");
        assert!(sandbox.shell(&line).stdout.contains("it holds bytes of your file"));
    }
}

#[test]
fn a_fault_in_the_suite_is_saved_with_its_fixture_and_its_answer() {
    let sandbox = Sandbox::with_release();
    let saved = Saved::by(&sandbox, "kernel-loader", "--case shipped/kernel-library", "short-names");
    assert_eq!(saved.answer["request"]["op"], "inspect");
    let [kernel] = saved.kernels() else { panic!("{}", saved.case_file) };
    assert!(String::from_utf8_lossy(&saved.fixture).contains(kernel["name"].as_str().unwrap()));
}

#[test]
fn fuzzing_starts_from_the_shapes_of_files_and_not_from_their_names() {
    let sandbox = Sandbox::with_release();
    let fuzz = |files: &str| {
        let options = "--seed 3 --cases 30 --claims kernel-loader --out found";
        sandbox.shell(&format!("gfxconform fuzz {options} {files} -- python3 narrow.py short-names"))
    };
    fuzz("").exits(0);
    fuzz("--files dist").exits(1);
    sandbox.shell("grep -rq acme found").exits(1);
    fuzz("--files narrow.py").refuses("no device code");
}

#[test]
fn a_crash_on_a_boundary_value_inside_compressed_data_is_reduced_and_saved() {
    let sandbox = Sandbox::with_release();
    let (claims, adapter) = ("--claims inspect,bundle,ccob3,v5,bundle-id", "-- python3 narrow.py inflated");
    sandbox.shell(&format!("gfxconform fuzz --seed 2 --cases 1500 --out found {claims} {adapter}")).exits(1);
    sandbox.shell("grep -l 'inflated: 0' found/*.yaml | xargs grep -q 'any_answer: true'").exits(0);
    sandbox.shell(&format!("gfxconform run --suite found {claims} {adapter}")).exits(1);
    sandbox.shell("gfxconform run --suite found").exits(0);
}
