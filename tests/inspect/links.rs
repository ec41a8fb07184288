//! Links, which the gate follows on disk, in packages and in images.

use std::io::{Cursor, Write};
use std::os::unix::fs::symlink;

use serde_json::{Value, json};

use crate::support::{Files, borrowed, checked, code, fixture, folder_of, library, passes, per_gpu, tar};

/// Each is a name and what it says.
type Links<'l> = &'l [(&'l str, &'l str)];

fn tar_with(files: &Files, links: Links, kind: tar::EntryType) -> Vec<u8> {
    let mut builder = tar::Builder::new(Vec::new());
    for (name, target) in links {
        let mut header = tar::Header::new_gnu();
        header.set_entry_type(kind);
        header.set_size(0);
        builder.append_link(&mut header, name, target).unwrap();
    }
    [if files.is_empty() { Vec::new() } else { tar(&borrowed(files)) }, builder.into_inner().unwrap()].concat()
}

fn zip_with(files: &Files, links: Links) -> Vec<u8> {
    let (mut zip, options) = (zip::ZipWriter::new(Cursor::new(Vec::new())), zip::write::SimpleFileOptions::default());
    for (name, bytes) in files {
        zip.start_file(name, options).unwrap();
        zip.write_all(bytes).unwrap();
    }
    links.iter().for_each(|(name, target)| zip.add_symlink(name, target, options).unwrap());
    zip.finish().unwrap().into_inner()
}

fn image(layers: &[Vec<u8>]) -> Vec<u8> {
    let mut files =
        Files::from_iter(layers.iter().enumerate().map(|(index, it)| (format!("{index}/layer.tar"), it.clone())));
    let manifest = json!([{"Layers": Vec::from_iter(files.iter().map(|(name, _)| name))}]);
    files.push(("manifest.json".to_owned(), manifest.to_string().into_bytes()));
    tar(&borrowed(&files))
}

/// Whether a tree passes, which must be the same on disk, in a tar and a zip file, and with its links in a higher layer.
fn passes_everywhere(files: &Files, links: Links, devices: &str) -> bool {
    let on_disk = folder_of(&borrowed(files));
    for (name, target) in links {
        let path = on_disk.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        symlink(target, path).unwrap();
    }
    let expected = passes(&on_disk, &format!(". --device {devices}"));
    let layers = [tar(&borrowed(files)), tar_with(&Files::new(), links, tar::EntryType::Symlink)];
    for (form, bytes) in [("tar", layers.concat()), ("zip", zip_with(files, links)), ("image", image(&layers))] {
        let verdict = checked(&folder_of(&[("p", &bytes)]), &format!("p --device {devices}"));
        assert_eq!(verdict["passed"], expected, "{form} with {links:?}: {verdict}");
    }
    expected
}

#[test]
fn a_link_brings_a_file_or_a_folder_to_its_own_place() {
    let files = [per_gpu("a/t_@.co", &[("gfx942", 1), ("gfx950", 1)]), per_gpu("b/t_@.co", &[("gfx942", 1)])].concat();
    assert!(!passes_everywhere(&files, &[], "gfx950"));
    assert!(passes_everywhere(&files, &[("b/t_gfx950.co", "../a/t_gfx950.co")], "gfx950"));
    assert!(passes_everywhere(
        &files,
        &[("b/t_gfx950.co", "../c/next"), ("c", "a"), ("a/next", "t_gfx950.co")],
        "gfx950"
    ));

    let mut stored = per_gpu("k/@/t.co", &[("gfx942", 1)]);
    stored.push(("blobs/0a".to_owned(), code("gfx950")));
    assert!(passes_everywhere(&stored, &[("k/gfx950/t.co", "../../blobs/0a")], "gfx942,gfx950"));
}

#[test]
fn a_link_for_one_gpu_to_the_code_of_another_fails() {
    let files = [per_gpu("k/@/a.co", &[("gfx942", 1), ("gfx950", 1)]), per_gpu("k/@/b.co", &[("gfx942", 1)])].concat();
    assert!(passes_everywhere(&files, &[], "gfx950"));
    assert!(!passes_everywhere(&files, &[("k/gfx950/b.co", "../gfx942/b.co")], "gfx950"));
    assert!(!passes_everywhere(&files, &[("k/gfx950/sub-gfx950", "../gfx942")], "gfx950"));
}

#[test]
fn a_link_that_leads_nowhere_fails_where_code_should_be() {
    let files = vec![("lib/l.so.1".to_owned(), library(&[("k", &["gfx942"])])), ("notes".to_owned(), b"text".to_vec())];
    for link in [
        ("k.co", "gone"),
        ("lib/m.so", "m.so.1"),
        ("lib/rocblas", "../gone"),
        ("gfx942", "gone"),
        ("k.co", "notes"),
        ("k.co", "k.co"),
    ] {
        assert!(!passes_everywhere(&files, &[link], "gfx942"), "{link:?}");
    }
    let harmless = [
        ("docs", "gone"),
        ("lib/l.so", "l.so.1"),
        ("lib64", "lib"),
        ("lib/up", ".."),
        ("lib/here", "."),
        ("a", "b"),
        ("b", "a"),
    ];
    assert!(passes_everywhere(&files, &harmless, "gfx942"));
}

#[test]
fn a_split_library_finds_its_archives_through_a_linked_folder() {
    let host = fixture(json!({"host": {"split": true, "fatbin": [{"entries": ["gfx900"]}]}}));
    let archive = fixture(json!({"kpack": {"entries": [{"object": {"target": "gfx942"}}]}}));
    let files = vec![("lib/l.so".to_owned(), host), ("store/fixture_gfx942.kpack".to_owned(), archive)];
    assert!(!passes_everywhere(&files, &[], "gfx942"));
    assert!(passes_everywhere(&files, &[(".kpack", "store")], "gfx942"));
}

#[test]
fn what_lies_outside_a_folder_is_read_once_however_links_lead_there() {
    let folder =
        folder_of(&[("outside/sub/l.so", &library(&[("k", &["gfx942"])])), ("in/notes", b"text"), ("beside.co", b"")]);
    for (name, target) in [
        ("in/a", "../outside/sub"),
        ("in/b", "../outside"),
        ("in/c", "../outside/sub/l.so"),
        ("outside/back", "../in"),
        ("in/up", ".."),
    ] {
        symlink(target, folder.path().join(name)).unwrap();
    }
    let verdict = checked(&folder, "in --device gfx942");
    assert_eq!([&verdict["passed"], &verdict["inspected"]], [&json!(true), &json!(2)], "{verdict}");
}

#[test]
fn a_link_may_lead_into_another_package_but_not_into_another_build() {
    let (files, links) = (vec![("l.so.1".to_owned(), library(&[("k", &["gfx942"])]))], [("l.so", "l.so.1")]);
    let [dev, whole] = [&Files::new(), &files].map(|files| tar_with(files, &links, tar::EntryType::Symlink));
    let folder = folder_of(&[("dev", &dev), ("runtime", &tar(&borrowed(&files))), ("whole", &whole)]);
    assert!(passes(&folder, "dev runtime") && !passes(&folder, "dev whole"));
}

#[test]
fn a_hard_link_keeps_what_a_later_layer_deletes_and_a_symbolic_one_does_not() {
    let files = vec![
        ("cache/l.so".to_owned(), library(&[("k", &["gfx942"])])),
        ("m.so".to_owned(), library(&[("m", &["gfx942"])])),
    ];
    let checked_with = |target, kind| -> Value {
        let layers = [tar_with(&files, &[("venv/l.so", target)], kind), tar(&[(".wh.cache", b"")])];
        checked(&folder_of(&[("p", &image(&layers))]), "p --device gfx942")
    };
    let (hard, symbolic) =
        (checked_with("cache/l.so", tar::EntryType::Link), checked_with("/cache/l.so", tar::EntryType::Symlink));
    assert_eq!([&hard["passed"], &hard["files"][0]["member"]], [&json!(true), &json!("venv/l.so")]);
    assert_eq!([&symbolic["passed"], &symbolic["files"][1]["member"]], [&json!(false), &json!("venv/l.so")]);
}
