//! A crash is never taken for a refusal, however the runtime reports it and whenever it comes.

use serde_json::Value;

use crate::common::tool;
use crate::sandbox::{Sandbox, ids, with_result};

const CUT: &str = "truncated/entry-table";

/// The result of a cut bundle on each transport, for an unbundler in this mode.
fn results(mode: &str, claims: &str) -> [Value; 2] {
    ["", "{}"].map(|placeholder| {
        let line = format!("--case {CUT} --claims {claims} -- python3 unbundler.py \"{mode}\" {placeholder}");
        let ran = Sandbox::new().shell(&format!("gfxconform run --json {line}"));
        let result = ran.json()["cases"][0]["result"].clone();
        ran.exits((result == "crash").into());
        result
    })
}

#[test]
fn a_runtimes_report_is_a_crash_whether_or_not_the_damage_is_claimed() {
    for mode in [
        "101:",
        "124:",
        "127:sh: 1: zstd: not found",
        "1:thread 'main' panicked at src/main.rs:2:5:",
        "2:panic: runtime error: slice bounds out of range",
        "1:==7==ERROR: AddressSanitizer: heap-buffer-overflow",
        ":a.cpp:3:14: runtime error: load of misaligned address",
    ] {
        for claims in ["unbundler", "unbundler,no-notices"] {
            assert_eq!(results(mode, claims), ["crash"; 2], "{mode} {claims}");
        }
    }
}

#[test]
fn a_plain_exit_and_a_panic_that_is_caught_are_refusals() {
    for mode in ["1:error: it is cut", "2:fatal error: it is cut", "255:", ":thread 'main' panicked at a.rs:2:5:"] {
        assert_eq!(results(mode, "unbundler"), ["passed"; 2], "{mode}");
    }
}

#[test]
fn a_claim_that_promises_an_answer_makes_an_uncaught_exception_a_crash() {
    assert_eq!(results("raising", "unbundler"), ["passed"; 2]);
    for claims in ["unbundler,status", "unbundler,recovers", "unbundler,no-notices,recovers"] {
        assert_eq!(results("raising", claims), ["crash"; 2], "{claims}");
    }
    assert_eq!(results("exiting", "unbundler,status"), ["crash", "passed"], "a command may refuse by its exit code");
}

#[test]
fn a_crash_on_the_twin_fails_its_case() {
    let sandbox = Sandbox::new();
    let ran = sandbox.shell(&format!("gfxconform run --json --case {CUT} -- python3 unbundler.py fragile")).exits(1);
    let message = &ran.json()["cases"][0]["fault"]["message"];
    assert_eq!(message, "on the sound twin, which is asked next: ended with signal: 11 (SIGSEGV)");
}

#[test]
fn each_crash_of_a_whole_run_is_reported() {
    let sandbox = Sandbox::new();
    sandbox.write("counted", "python3 unbundler.py fragile; code=$?; [ $code = 0 ] || echo >> deaths; exit $code");
    // An export has no recipes, so the search for causes asks no questions of its own.
    sandbox.shell("gfxconform export --claims unbundler all").exits(0);
    let report = sandbox.shell("gfxconform run --json -j 1 --suite all -- sh counted").exits(1).json();
    assert!(sandbox.read("deaths").len() > 10);
    assert_eq!(with_result(&report, "crash").len(), sandbox.read("deaths").len());
}

#[test]
fn a_crash_when_the_input_ends_fails_the_run_and_no_baseline_accepts_it() {
    let sandbox = Sandbox::new();
    sandbox.write("late", "gfxconform serve; sleep 1.5; echo 'double free' >&2; kill -ABRT $$");
    let ran = sandbox.run("--write-baseline b --json-file r.json --junit r.xml --markdown r.md -- sh late").exits(1);
    assert!(ran.stdout.contains("stderr: double free"), "{ran:?}");
    for text in [ran.stdout, sandbox.read("r.json"), sandbox.read("r.xml"), sandbox.read("r.md")] {
        assert!(text.contains("ended with signal: 6"), "{text}");
    }
    sandbox.run("--baseline b -- sh late").exits(1);
    let fuzzed = sandbox.shell("gfxconform fuzz --seed 1 --cases 5 --write-baseline b -- sh late").exits(1);
    assert!(fuzzed.stdout.contains("crashed when its input ended"), "{fuzzed:?}");
    sandbox.run("-- sh -c 'gfxconform serve; exit 1'").exits(0);
}

#[test]
fn last_words_on_standard_output_hide_no_crash() {
    let sandbox = Sandbox::new();
    let hello = r#"{"protocol": 1, "name": "", "claims": ["kernel-loader"]}"#;
    sandbox.write("loud", format!("read hello; echo '{hello}'; read request; echo oops; sleep 0.1; kill -SEGV $$"));
    let report = sandbox.shell("gfxconform run --json --case truncated/elf-header -- sh loud").exits(1).json();
    assert_eq!(report["cases"][0]["result"], "crash");
}

#[test]
#[cfg(target_os = "linux")]
fn an_exit_before_the_request_is_read_refuses_nothing() {
    let sandbox = Sandbox::new();
    let hello = r#"{"protocol": 1, "name": "", "claims": ["kernel-loader"]}"#;
    // The request meets a closed pipe, or is left in an open one.
    for rest in [format!("exec 0<&-; echo '{hello}'"), format!("echo '{hello}'; sleep 1")] {
        sandbox.write("gone", format!("read hello; {rest}; exit 1"));
        let report = sandbox.shell("gfxconform run --json --case truncated/elf-header -- sh gone").exits(1).json();
        assert_eq!(report["cases"][0]["fault"]["message"], "ended with exit status: 1 before it read the request");
    }
}

#[test]
fn a_real_panic_is_a_crash() {
    let Some(_) = tool("rustc") else { return };
    let sandbox = Sandbox::new();
    let source = r#"fn main() { println!("{}", std::fs::read(std::env::args().nth(1).unwrap()).unwrap()[1 << 20]); }"#;
    sandbox.write("loader.rs", source);
    sandbox.shell("rustc loader.rs").exits(0);
    // The wrappers lose the exit code.
    for command in ["./loader", "sh -c './loader $1 || exit 1' sh", "sh -c './loader $1 | cat' sh"] {
        let line =
            format!("gfxconform run --json --case truncated/elf-header --claims kernel-loader -- {command} {{}}");
        let message = sandbox.shell(&line).exits(1).json()["cases"][0]["fault"]["message"].to_string();
        assert!(message.contains("panicked at loader.rs"), "{message}");
    }
}

#[test]
fn a_real_sanitizer_gives_the_same_failures_however_it_is_set() {
    let Some(_) = tool("c++") else { return };
    let sandbox = Sandbox::new();
    sandbox.shell("gfxconform init cpp --profile unbundler").exits(0);
    let example = sandbox.read("conformance/example.hpp");
    let unchecked = example.replace("if (offset > data.size()", "if (false) if (offset > data.size()");
    sandbox.write("conformance/example.hpp", unchecked.replace("data.substr(", "std::string_view(data.data() + "));
    sandbox.shell("c++ -std=c++17 -fsanitize=address conformance/adapter.cpp -o adapter").exits(0);
    let [default, others @ ..] =
        ["", "abort_on_error=0", "abort_on_error=0:exitcode=0", "log_path=log"].map(|options| {
            let line =
                format!("ASAN_OPTIONS=detect_leaks=0:{options} gfxconform run --json --case truncated -- ./adapter");
            sandbox.shell(&line).exits(1).json()
        });
    let crashes = with_result(&default, "crash");
    assert!(ids(crashes.clone()).contains(&CUT), "{default:#}");
    assert!(crashes[0]["fault"]["message"].as_str().unwrap().contains("SUMMARY: AddressSanitizer"), "{}", crashes[0]);
    for other in others {
        assert_eq!(ids(with_result(&other, "crash")), ids(crashes.clone()));
    }
}
