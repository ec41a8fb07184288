//! The project's own promises: who imports whom, and that the manual's commands, examples and links work.
#![cfg(feature = "cli")]

mod common;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

/// Each module's folder, and what it may import besides `spec` and `outcome`. `cli` may import all.
const IMPORTS: &[(&str, &str, &[&str])] = &[
    ("base", "spec", &[]),
    ("base", "outcome", &[]),
    ("base", "os", &[]),
    ("base", "store", &["os"]),
    ("base", "id", &[]),
    ("inspector", "inspect", &["id", "os"]),
    ("inspector", "names", &[]),
    ("inspector", "gate", &["id", "inspect", "names", "store"]),
    ("inspector", "release", &["id", "inspect", "names", "gate", "store"]),
    ("conformance", "recipe", &[]),
    ("conformance", "synth", &["recipe"]),
    ("conformance", "oracle", &["recipe"]),
    ("conformance", "generate", &["recipe"]),
    ("conformance", "suite", &["recipe", "synth", "oracle", "store"]),
    ("conformance", "adapter", &["os", "store"]),
    ("conformance", "run", &["suite", "adapter", "generate", "recipe", "synth", "oracle", "store"]),
    ("conformance", "report", &["run"]),
];

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

fn without_comments(code: &str) -> String {
    code.lines().filter(|line| !line.trim_start().starts_with("//")).collect()
}

/// The modules that lead to a file of `src`, as `crate::` names them.
fn module_path(file: &Path) -> Vec<String> {
    let parts = file.with_extension("").iter().map(|part| part.to_str().unwrap().to_owned()).collect::<Vec<_>>();
    let start = if parts[1] == "cli" { 1 } else { 2 };
    parts.into_iter().skip(start).filter(|part| part != "mod").collect()
}

/// What the code of the module at `own` names directly inside the module at `folder`.
fn imports(code: &str, own: &[String], folder: &[String]) -> BTreeSet<String> {
    let prefix = |path: &[String]| path.iter().fold("crate::".to_owned(), |prefix, part| prefix + part + "::");
    let mut code = without_comments(code);
    for (room, ..) in IMPORTS {
        code = code.replace(&format!("crate::{room}::"), "crate::");
    }
    for levels in (1..=own.len()).rev() {
        code = code.replace(&"super::".repeat(levels), &prefix(&own[..own.len() - levels]));
    }
    names_after(&prefix(folder), &code)
}

/// The first word of each path that starts with `prefix`.
fn names_after(prefix: &str, code: &str) -> BTreeSet<String> {
    let first_word =
        |path: &str| path.trim().split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap().to_owned();
    let named = |path: &str| match path.strip_prefix('{') {
        Some(list) => list.split(';').next().unwrap().split(',').map(first_word).collect(),
        None => vec![first_word(path)],
    };
    code.split(prefix).skip(1).flat_map(named).collect()
}

#[test]
fn modules_keep_to_the_import_rules() {
    let code = "use crate::{id, inspect::x};\nsuper::super::run::y(); crate::base::os::z();";
    let own = module_path("src/conformance/suite/case.rs".as_ref());
    assert_eq!(imports(code, &own, &[]), ["id", "inspect", "os", "run"].map(String::from).into());

    let is_module = |name: &str| name == "cli" || IMPORTS.iter().any(|(_, module, _)| *module == name);
    for file in files_under("src".as_ref()) {
        let own = module_path(&file);
        let Some(module) = own.first().map(String::as_str).filter(|module| *module != "cli") else { continue };
        let row = IMPORTS.iter().find(|(room, name, _)| file.starts_with(Path::new("src").join(room).join(name)));
        let (.., allowed) = row.unwrap_or_else(|| panic!("{} is in no module of the table", file.display()));
        let source = fs::read_to_string(&file).unwrap();
        for import in imports(&source, &own, &[]).iter().map(String::as_str).filter(|name| is_module(name)) {
            let is_allowed = ["spec", "outcome", module].contains(&import) || allowed.contains(&import);
            assert!(is_allowed, "{} imports {import}", file.display());
        }
        assert!(module == "os" || !source.contains("std::os::") && !source.contains("rustix"), "{}", file.display());
    }
}

/// The modules from which imports lead round in a circle.
fn in_a_circle(mut imports: BTreeMap<PathBuf, BTreeSet<PathBuf>>) -> Vec<PathBuf> {
    let imports_none_left = |imports: &BTreeMap<PathBuf, BTreeSet<PathBuf>>| {
        imports.iter().find(|(_, theirs)| !theirs.iter().any(|it| imports.contains_key(it))).map(|it| it.0.clone())
    };
    while let Some(file) = imports_none_left(&imports) {
        imports.remove(&file);
    }
    imports.into_keys().collect()
}

#[test]
fn the_files_and_folders_of_a_folder_do_not_import_each_other() {
    let example = [("a", "b"), ("b", "a"), ("c", "d")].map(|(file, import)| (file.into(), [import.into()].into()));
    assert_eq!(in_a_circle(example.into()), [Path::new("a"), Path::new("b")]);

    let mut graph = BTreeMap::<PathBuf, BTreeSet<PathBuf>>::new();
    for file in files_under("src".as_ref()) {
        let (own, source) = (module_path(&file), fs::read_to_string(&file).unwrap());
        for depth in 1..own.len() {
            let folder = PathBuf::from_iter(&own[..depth]);
            let named = imports(source.split("#[cfg(test)]").next().unwrap(), &own, &own[..depth]);
            let siblings = named.iter().filter(|name| **name != own[depth]).map(|name| folder.join(name));
            graph.entry(folder.join(&own[depth])).or_default().extend(siblings);
        }
    }
    assert!(graph[Path::new("run/fuzz")].contains(Path::new("run/baseline")));
    assert_eq!(in_a_circle(graph), [] as [PathBuf; 0]);
}

fn blocks(page: &str, language: &str) -> Vec<String> {
    let text = fs::read_to_string(page).unwrap();
    text.split(&format!("```{language}\n")).skip(1).map(|block| block.split("```").next().unwrap().to_owned()).collect()
}

fn pages() -> Vec<PathBuf> {
    let pages = files_under("docs".as_ref()).into_iter().filter(|page| page.extension().is_some_and(|it| it == "md"));
    pages.chain(["README.md", "CHANGELOG.md", "CONTRIBUTING.md", "corpus/README.md"].map(PathBuf::from)).collect()
}

#[cfg(unix)]
fn shell(command: &str, folder: &Path) -> std::process::Output {
    let binary = Path::new(env!("CARGO_BIN_EXE_gfxconform"));
    let path = format!("{}:{}", binary.parent().unwrap().display(), env::var("PATH").unwrap());
    Command::new("sh").args(["-c", command]).env("PATH", path).current_dir(folder).output().unwrap()
}

#[test]
#[cfg(unix)]
fn the_commands_in_the_readme_work() {
    let folder = tempfile::tempdir().unwrap();
    std::os::unix::fs::symlink(Path::new("corpus").canonicalize().unwrap(), folder.path().join("corpus")).unwrap();
    let mut count = 0;
    for line in blocks("README.md", "sh").iter().flat_map(|block| block.lines()) {
        let command = line.replace("cargo run --", "gfxconform");
        // CI itself installs the crate and runs the tests.
        if command.starts_with("cargo install ") || command.starts_with("cargo test") {
            continue;
        }
        let output = shell(&command, folder.path());
        assert_eq!(output.status.code(), Some(line.contains("exits 1").into()), "{line}\n{output:?}");
        count += 1;
    }
    assert!(count >= 4);
}

/// Each page is followed in a folder of its own, with the primer's sample files. A `…` stands for any text.
#[test]
#[cfg(unix)]
fn the_sessions_in_the_manual_print_what_is_shown() {
    if ["python3", "clang-22", "llvm-objdump-22"].into_iter().any(|name| common::tool(name).is_none()) {
        return;
    }
    let mut count = 0;
    // These pages measure, which depends on the machine or takes minutes.
    let is_followed = |page: &PathBuf| !["architecture.md", "performance.md"].iter().any(|it| page.ends_with(it));
    for page in pages().into_iter().filter(is_followed) {
        let sessions = blocks(page.to_str().unwrap(), "console").concat();
        if sessions.is_empty() {
            continue;
        }
        let root = tempfile::tempdir().unwrap();
        assert!(shell(&blocks("docs/primer.md", "sh")[0], root.path()).status.success());
        let folder = root.path().join("samples/fixtures/corpus");
        fs::write(folder.join("mine.py"), &blocks("docs/validating.md", "python")[0]).unwrap();
        fs::write(folder.join("mine.yaml"), &blocks("docs/cases.md", "yaml")[0]).unwrap();
        for step in format!("\n{sessions}").split("\n$ ").skip(1) {
            let (command, shown) = step.split_once('\n').unwrap();
            let printed = String::from_utf8(shell(&format!("{command} 2>&1"), &folder).stdout).unwrap();
            let mut rest = printed.as_str();
            for piece in shown.split('…').map(|piece| piece.trim_matches('\n')) {
                let found = rest.split_once(piece);
                rest = found.unwrap_or_else(|| panic!("{}: {command}\nlacks {piece:?}:\n{printed}", page.display())).1;
            }
            count += 1;
        }
    }
    assert!(count >= 15);
}

#[test]
fn the_case_files_in_the_manual_pass() {
    let examples = blocks("docs/cases.md", "yaml");
    assert!(examples.len() >= 2);
    for example in examples {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, &example).unwrap();
        let output =
            Command::new(env!("CARGO_BIN_EXE_gfxconform")).args(["run", "--suite"]).arg(file.path()).output().unwrap();
        assert!(output.status.success(), "{example}\n{output:?}");
    }
}

#[test]
fn links_in_the_manual_lead_somewhere() {
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        for link in
            text.split("](").skip(1).map(|rest| rest.split(')').next().unwrap()).filter(|it| !it.contains("://"))
        {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let slug = |line: &str| {
                line.to_lowercase().replace(' ', "-").replace(|c: char| !c.is_alphanumeric() && c != '-', "")
            };
            let has_heading = || {
                fs::read_to_string(&target).unwrap().lines().any(|it| it.starts_with('#') && slug(it)[1..] == *heading)
            };
            assert!(target.exists() && (heading.is_empty() || has_heading()), "{}: {link}", page.display());
        }
    }
}
