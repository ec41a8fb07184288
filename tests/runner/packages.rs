//! The packages for Python and Node.js as they are in the checkout, and the starters that `init` writes for them.

use std::collections::BTreeSet;
use std::fs;
use std::sync::LazyLock;

use crate::common::{GFXCONFORM, node_with, repository, tool};
use crate::sandbox::{Ran, Sandbox};

const PROFILES: [&str; 4] = ["unbundler", "id-reader", "kernel-loader", "selector"];

fn with_packages(sandbox: &Sandbox, line: &str) -> Ran {
    let mut command = sandbox.command(line);
    command.env("GFXCONFORM", GFXCONFORM).env("PYTHONPATH", repository("packages/python"));
    command.env("PYTHONDONTWRITEBYTECODE", "1").env("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1").output().unwrap().into()
}

/// Whether the Node.js package can be used. It is compiled once for all tests.
fn has_node_package() -> bool {
    static COMPILED: LazyLock<Ran> = LazyLock::new(|| {
        Sandbox::new().shell("cd $REPO && node node_modules/typescript/bin/tsc -p packages/node").exits(0)
    });
    node_with("typescript").is_some() && COMPILED.code == Some(0)
}

#[test]
fn the_python_package_passes_its_tests() {
    let Some(_) = tool("pytest") else { return };
    with_packages(&Sandbox::new(), "pytest -q -p no:cacheprovider $REPO/packages/python/tests").exits(0);
}

#[test]
fn the_node_package_passes_its_tests() {
    if has_node_package() {
        with_packages(&Sandbox::new(), "node --test $REPO/packages/node/test/*.test.js").exits(0);
    }
}

/// Each starter's own test passes, and fails once the adapter's replies are spoilt by replacing some text.
fn starters_work(language: &str, test: &str, adapter: &str, spoilers: [(&str, &str); 4]) {
    for (profile, (right, wrong)) in PROFILES.into_iter().zip(spoilers) {
        let sandbox = Sandbox::new();
        sandbox.shell("mkdir node_modules && ln -s $REPO/packages/node node_modules/gfxconform").exits(0);
        sandbox.shell(&format!("gfxconform init {language} --profile {profile}")).exits(0);
        with_packages(&sandbox, test).exits(0);
        sandbox.write(adapter, sandbox.read(adapter).replace(right, wrong));
        let failed = with_packages(&sandbox, test);
        assert!(failed.code != Some(0) && failed.stdout.contains(": expected "), "{profile}: {failed:?}");
        assert!(failed.stdout.contains(" cases)"), "{profile} names no cause: {failed:?}");
    }
}

#[test]
fn the_python_starters_work() {
    let Some(_) = tool("pytest") else { return };
    let spoilers = [
        ("payload(code)", "payload(code[1:])"),
        ("request.text", "request.text[:-1]"),
        (": name}", ": name[1:]}"),
        ("> 0", "> 1"),
    ];
    starters_work("python", "pytest -qx -p gfxconform.pytest_plugin conformance", "conformance/adapter.py", spoilers);
}

#[test]
fn the_node_starters_work() {
    let spoilers = [
        ("bundle_id: id", "bundle_id: id + 1"),
        ("readId(form, text)", "readId(form, text.split(':')[0])"),
        ("{ name }", "{}"),
        ("select(data, device)", "data"),
    ];
    if has_node_package() {
        starters_work("node", "node --test conformance/conformance.test.mjs", "conformance/adapter.mjs", spoilers);
    }
}

const CPP_BUILD: &str =
    "CXXFLAGS='-Wall -Wextra -Wpedantic -Werror' cmake -S conformance -B build && cmake --build build";

#[test]
fn the_cpp_starters_work() {
    let (Some(_), Some(_)) = (tool("cmake"), tool("c++")) else { return };
    let spoilers = [
        ("sha256(code)", "sha256(id)"),
        ("id.text", "id.text.substr(1)"),
        ("\"name\", name", "\"name\", name + name"),
        ("> 0", "> 1"),
    ];
    let test = format!("{CPP_BUILD} && ctest --test-dir build --output-on-failure");
    starters_work("cpp", &test, "conformance/adapter.cpp", spoilers);
}

#[test]
fn a_cpp_adapter_may_print_and_throw_and_run_elsewhere() {
    let (Some(_), Some(_)) = (tool("cmake"), tool("c++")) else { return };
    let sandbox = Sandbox::new();
    sandbox.shell("gfxconform init cpp --profile id-reader").exits(0);
    let unruly = r#"std::printf("noise"); std::cout << "more"; if (id.text == "gfx942") throw 1; return read_id"#;
    sandbox.write("conformance/adapter.cpp", sandbox.read("conformance/adapter.cpp").replace("return read_id", unruly));
    sandbox.shell(&format!("{CPP_BUILD} --target gfxconform-baseline && ctest --test-dir build")).exits(0);
    assert!(sandbox.read("conformance/baseline.yaml").contains("valid=false"));

    sandbox
        .shell("gfxconform export out --claims id-reader,invalid-ids,features,canonical,kind,triple,isa-version")
        .exits(0);
    sandbox.shell("build/gfxconform-adapter < out/requests.jsonl > answers").exits(0);
    let ran = sandbox.shell("gfxconform run --answers answers --baseline conformance/baseline.yaml").exits(0);
    assert_eq!(ran.stderr, "");
}

#[test]
fn each_example_id_reader_has_under_40_lines_and_is_judged_on_every_id() {
    let sandbox = Sandbox::new();
    let lines = sandbox
        .shell("cat $REPO/conformance/starters/*/id-reader/adapter.* | grep -o '\"id-reader[^\"]*'")
        .exits(0)
        .stdout;
    let claims = BTreeSet::from_iter(lines.lines().map(|line| &line[1..]));
    let [claims] = Vec::from_iter(claims)[..] else { panic!("{lines}") };
    let passed = |claims: &str| sandbox.shell(&format!("gfxconform run --claims {claims} | tail -1")).exits(0).stdout;
    assert_eq!(passed(claims), passed("all,no-inspect,no-pick,no-runs"));
    for file in ["python/id-reader/example.py", "node/id-reader/example.mjs", "cpp/id-reader/example.hpp"] {
        let source = fs::read_to_string(repository(&format!("conformance/starters/{file}"))).unwrap();
        assert!(source.lines().count() < 40, "{file}");
    }
}

#[test]
fn init_overwrites_nothing_and_leaves_nothing_half_done() {
    let sandbox = Sandbox::new();
    sandbox.shell("mkdir conformance && ln -s elsewhere conformance/example.py").exits(0);
    sandbox.write("conformance/adapter.py", "mine");
    let init = "gfxconform init python --profile unbundler";
    sandbox.shell(init).refuses("these exist: conformance/adapter.py, conformance/example.py");
    assert_eq!(sandbox.read("conformance/adapter.py"), "mine");
    assert_eq!(fs::read_dir(sandbox.path("conformance")).unwrap().count(), 2);

    sandbox.shell(&format!("rm -r conformance && touch conformance && {init}")).refuses("cannot write conformance/");
    assert!(!sandbox.path(".github/workflows/gfxconform.yml").exists());
}

#[test]
fn the_workflows_pass_actionlint() {
    let Some(_) = tool("actionlint") else { return };
    Sandbox::new().shell("cd $REPO && actionlint .github/workflows/*.yml").exits(0);
    for language in ["python", "node", "cpp"] {
        let line = format!("gfxconform init {language} --profile unbundler && actionlint .github/workflows/*.yml");
        Sandbox::new().shell(&line).exits(0);
    }
}
