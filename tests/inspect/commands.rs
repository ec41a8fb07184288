//! What `id`, `inspect` and `check` print, and how they exit.

use std::os::unix::fs::symlink;

use insta::assert_snapshot;
use serde_json::json;

use crate::support::{fixture, folder_of, json_lines, sample, session, wheel};

const CORPUS: &str = "corpus/files";

#[test]
fn id() {
    assert_snapshot!(session(
        ".",
        &[
            "id gfx906+xnack",
            "id amdgpu9.4-amd-amdhsa--:xnack-",
            "id hip-amdgcn-amd-amdhsa-fiji",
            "id host-x86_64-unknown-linux-gnu-",
            "id hipv4-amdgcn-amd-amdhsa--gfx90a:xnak+",
            "id gfx90a --as note",
            "id gfx90a:xnack+ --json",
            "id gfx1100:xnack+ --json",
        ]
    ));
}

#[test]
fn inspect() {
    assert_snapshot!(session(
        CORPUS,
        &[
            "inspect host-library-two-bundles-llvm19.so",
            "inspect bundle-v3-single-dash-llvm11.hipfb host-debug-nobits-llvm19.debug",
            "inspect bundle-spirv-and-gfx900-llvm22.hipfb --device gfx900:xnack+",
            "inspect bundle-v5-xnack-pair-llvm19.hipfb --target gfx90a:xnack- --kernels",
            "inspect bundle-v5-xnack-pair-llvm19.hipfb --target gfx90a",
            "inspect bundle-id-says-gfx1100-payload-gfx900-llvm22.hipfb --objects",
            "inspect raw-v5-gfx1030-dynamic-stack-llvm19.o --kernels",
            "inspect raw-v3-gfx906-xnack-llvm11.o --json --no-kernels",
        ]
    ));
}

#[test]
fn usage_errors() {
    assert_snapshot!(session(
        CORPUS,
        &[
            "inspect missing.so raw-v2-fiji-llvm14.o",
            "inspect /dev/null",
            "inspect raw-v2-fiji-llvm14.o --target gfx90A",
            "inspect raw-v2-fiji-llvm14.o --device gfx11-generic",
            "check raw-v2-fiji-llvm14.o --device gfx900;gfx1100:xnack+",
            "check raw-v2-fiji-llvm14.o --device ;",
            "check missing.so bundle-v4-llvm14.hipfb --device gfx900",
        ]
    ));
}

#[test]
fn kernel_names_are_demangled_and_stay_text() {
    let kernels = ["_Z4fillIfEvPT_i", "f", "_Zbroken", "red\u{1b}[31m\n\u{202e}"];
    let folder = folder_of(&[("a\u{1b}.co", &fixture(json!({"object": {"kernels": kernels}})))]);
    assert_snapshot!(session(&folder, &["inspect . --kernels", "inspect . --kernels --no-demangle"]));
}

/// A release: a wheel, and a tree with a library, bare code objects and other files.
fn release() -> tempfile::TempDir {
    let library = fixture(json!({"host": {"fatbin": [
        {"entries": ["host", ["gfx90a", "xnack-"], "gfx11-generic", "gfx942"]},
        {"entries": ["host", ["gfx90a", "xnack-"], "gfx1100"]},
    ]}}));
    let [gfx90a, gfx1100] = ["gfx90a", "gfx1100"].map(|target| fixture(json!({"object": {"target": target}})));
    let wheel = wheel(&[("pkg/__init__.py", b"\n"), ("pkg/_native.so", &library), ("pkg/gfx90a.co", &gfx90a)]);
    let folder = folder_of(&[
        ("dist/pkg.whl", &wheel),
        ("lib/libpkg.so.1", &library),
        ("lib/kernels/gfx90a.co", &gfx90a),
        ("lib/kernels/gfx1100.co", &gfx1100),
        ("doc/README", b"# Nothing here\n"),
        ("cut/libpkg.so", &library[..library.len() - 1]),
        ("jit.hipfb", &sample("bundle-spirv-and-gfx900-llvm22.hipfb")),
        ("cuda.hipfb", &fixture(json!({"bundle": {"entries": ["host"]}}))),
    ]);
    symlink("libpkg.so.1", folder.path().join("lib/libpkg.so")).unwrap();
    folder
}

#[test]
fn directories_and_wheels() {
    let folder = release();
    assert_snapshot!(session(&folder, &["inspect dist doc cut lib/kernels"]));

    let (lines, code) = json_lines(&folder, "inspect dist lib --json");
    let subjects = lines.iter().map(|line| json!([line["path"], line["member"], line["status"]]));
    let expected = json!([
        ["dist/pkg.whl", "pkg/__init__.py", "no-code"],
        ["dist/pkg.whl", "pkg/_native.so", "complete"],
        ["dist/pkg.whl", "pkg/gfx90a.co", "complete"],
        ["lib/kernels/gfx1100.co", null, "complete"],
        ["lib/kernels/gfx90a.co", null, "complete"],
        ["lib/libpkg.so.1", null, "complete"],
    ]);
    assert_eq!((subjects.collect(), code), (expected, 0));
    assert_eq!(lines[1]["objects"], lines[5]["objects"], "a member reads as the file that it unpacks to");

    std::fs::rename(folder.path().join("dist/pkg.whl"), folder.path().join("dist/pkg")).unwrap();
    let (lines, _) = json_lines(&folder, "inspect dist --json");
    assert_eq!((lines.len(), &lines[2]["member"]), (3, &json!("pkg/gfx90a.co")), "a zip file is known by its content");
}

#[test]
fn check() {
    assert_snapshot!(session(
        release(),
        &[
            "check lib cuda.hipfb --device gfx90a:xnack- --device gfx1100",
            "check lib dist --device gfx90a;gfx90a:xnack+,gfx942 --device gfx1100",
            "check lib/libpkg.so --device gfx1100 --max-code-object-version 5",
            "check jit.hipfb --device gfx900,gfx1201",
            "check jit.hipfb --device gfx1201 --no-jit",
            "check lib cut --device gfx1100",
            "check doc cuda.hipfb --device gfx1100",
            "check dist --device gfx942 --json",
        ]
    ));
}
