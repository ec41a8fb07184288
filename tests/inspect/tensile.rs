//! Tensile libraries, whose index says what each GPU needs.

use std::io::Write;

use serde_json::{Value, json};

use crate::support::{
    Files, borrowed, checked, code, code_with, fixture, folder_of, passes, releases, result, serves, session, wheel,
};

const GPUS: [&str; 2] = ["gfx90a", "gfx1100"];

fn packed(value: Value) -> Vec<u8> {
    rmp_serde::to_vec(&value).unwrap()
}

fn only_on(gpu: &str) -> Value {
    json!({"type": "AMDGPU", "value": {"type": "Processor", "value": gpu}})
}

fn index(shards: &[&str]) -> Vec<u8> {
    let row =
        |name: &&str| json!({"predicate": {"type": "TruePred"}, "library": {"type": "Placeholder", "value": name}});
    packed(json!({"solutions": [], "library": {"type": "Problem", "rows": Vec::from_iter(shards.iter().map(row))}}))
}

fn shard(solutions: Value) -> Vec<u8> {
    packed(json!({"solutions": solutions, "library": {}}))
}

/// For each GPU a tuned shard and helpers, with a fallback shard that they share. `@` in the folder is the GPU.
fn lazy_library(folder: &str) -> Files {
    let mut files = Files::new();
    for gpu in GPUS {
        let tuned = format!("TensileLibrary_SS_{gpu}");
        for (name, bytes) in [
            (format!("TensileLibrary_lazy_{gpu}.dat"), index(&[&tuned, "TensileLibrary_DD_fallback"])),
            (format!("{tuned}.dat"), shard(json!([{"name": "solution", "kernelName": "tuned"}]))),
            (format!("{tuned}.co"), code_with(gpu, &["tuned"])),
            ("TensileLibrary_DD_fallback.dat".to_owned(), shard(json!([{"name": "slow"}]))),
            (format!("TensileLibrary_DD_fallback_{gpu}.hsaco"), code_with(gpu, &["slow"])),
            (format!("Kernels.so-000-{gpu}.hsaco"), code_with(gpu, &["helper"])),
        ] {
            files = with(&files, &format!("{}/{name}", folder.replace('@', gpu)), bytes);
        }
    }
    files
}

fn without(files: &Files, name: &str) -> Files {
    files.iter().filter(|(other, _)| other != name).cloned().collect()
}

fn with(files: &Files, name: &str, bytes: Vec<u8>) -> Files {
    [without(files, name), vec![(name.to_owned(), bytes)]].concat()
}

fn missing_on(files: &Files, device: &str) -> Value {
    checked(&folder_of(&borrowed(files)), &format!(". --device {device}"))["sets"][0]["devices"][0]["missing"].clone()
}

#[test]
fn each_file_that_the_index_leads_to_is_missed_by_its_name() {
    for layout in ["library", "library/@", "sdk-@/rocblas/library"] {
        let files = lazy_library(layout);
        assert_eq!(serves(&files), json!(GPUS), "{layout}");
        for (name, _) in &files {
            let folder =
                folder_of(&[("old", &wheel(&borrowed(&files))), ("new", &wheel(&borrowed(&without(&files, name))))]);
            for arguments in ["check new", "check new --device gfx90a,gfx1100", "diff old new"] {
                let printed = session(&folder, &[arguments]);
                assert!(
                    printed.contains(name.rsplit('/').next().unwrap()) && printed.contains("[exit 1]"),
                    "{printed}"
                );
            }
        }
    }
}

#[test]
fn a_code_object_must_load_and_have_the_kernels_of_its_shard() {
    let (files, name) = (lazy_library("l"), "TensileLibrary_SS_gfx90a.co");
    let stripped = fixture(json!({"object": {"target": "gfx90a", "kernels": ["tuned"], "quirks": ["stripped"]}}));
    for bytes in [code_with("gfx90a", &["solution"]), code_with("gfx1100", &["tuned"]), stripped, Vec::new()] {
        assert_eq!(missing_on(&with(&files, &format!("l/{name}"), bytes), "gfx90a"), json!([name]));
    }
}

#[test]
fn the_index_alone_decides() {
    let mut files = lazy_library("l");
    let stripped = fixture(json!({"object": {"target": "gfx90a", "quirks": ["stripped"]}}));
    files.push(("l/TensileLibrary_unused_gfx90a.co".to_owned(), stripped));
    files.extend(["gfx90a", "gfx942"].map(|gpu| (format!("l/extop_{gpu}.co"), code(gpu))));
    assert_eq!(serves(&files), json!(GPUS));
    assert!(passes(&folder_of(&borrowed(&files)), "."));
}

#[test]
fn helpers_may_come_once_for_each_setting_of_xnack() {
    let files = without(&lazy_library("l"), "l/Kernels.so-000-gfx90a.hsaco");
    let files = with(&files, "l/Kernels.so-000-gfx90a-xnack-.hsaco", code("gfx90a:xnack-"));
    assert_eq!([missing_on(&files, "gfx90a").is_null(), missing_on(&files, "gfx90a:xnack+").is_null()], [true, false]);
    let files = with(&files, "l/Kernels.so-000-gfx90a-xnack+.hsaco", code("gfx90a:xnack+"));
    assert_eq!(missing_on(&files, "gfx90a:xnack+"), Value::Null);
}

#[test]
fn one_index_for_all_gpus_goes_by_its_predicates() {
    let solutions = GPUS.map(|gpu| json!({"name": format!("on_{gpu}"), "hardwarePredicate": only_on(gpu)}));
    let rows = json!([{"library": {"type": "Placeholder", "value": "more"}, "predicate": only_on("gfx1100")}]);
    let mut files =
        vec![("TensileLibrary.dat".to_owned(), packed(json!({"solutions": solutions, "library": {"rows": rows}})))];
    files.extend([("more.dat".to_owned(), shard(json!([{"name": "k"}]))), ("more.co".to_owned(), code("gfx1100"))]);
    for gpu in GPUS {
        files.push((format!("TensileLibrary_{gpu}.co"), code_with(gpu, &[&format!("on_{gpu}")])));
        files.push((format!("Kernels.so-000-{gpu}.hsaco"), code(gpu)));
    }
    assert_eq!(serves(&files), json!(GPUS));
    assert_eq!(serves(&without(&files, "more.co")), json!(["gfx90a"]));
    assert_eq!(missing_on(&without(&files, "TensileLibrary_gfx90a.co"), "gfx90a"), json!(["TensileLibrary_gfx90a.co"]));
}

#[test]
fn a_catalog_may_be_deflated_or_have_its_solutions_in_a_blob() {
    let deflate = |(name, bytes): (String, Vec<u8>)| {
        let mut encoder = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
        encoder.write_all(&bytes).unwrap();
        if name.ends_with(".dat") { (name + ".zlib", encoder.finish().unwrap()) } else { (name, bytes) }
    };
    let deflated = Files::from_iter(lazy_library("l/@").into_iter().map(deflate));
    assert_eq!(serves(&deflated), json!(GPUS));
    assert_eq!(serves(&without(&deflated, "l/gfx90a/TensileLibrary_SS_gfx90a.co")), json!(["gfx1100"]));

    let with_blob = |kernel: &str| {
        let blob = [packed(json!({"name": "tuned"})), packed(json!({"name": kernel}))].concat();
        let bytes = [&b"\x82\xa7library\x80\xaesolutions_blob\xc4"[..], &[blob.len() as u8], &blob].concat();
        serves(&with(&lazy_library("l"), "l/TensileLibrary_SS_gfx90a.dat", bytes))
    };
    assert_eq!([with_blob("tuned"), with_blob("absent")], [json!(GPUS), json!(["gfx1100"])]);
}

#[test]
fn packages_for_gpus_may_leave_their_common_shards_to_another() {
    let files = lazy_library("l");
    let part = |text: &str| wheel(&borrowed(&files.iter().filter(|(name, _)| name.contains(text)).cloned().collect()));
    let folder = folder_of(&[
        ("d_gfx90a.whl", &part("gfx90a")),
        ("d_gfx1100.whl", &part("gfx1100")),
        ("h.whl", &part("fallback.dat")),
    ]);
    assert!(passes(&folder, ". --device gfx90a,gfx1100"));
    assert!(!passes(&folder, "d_gfx90a.whl --device gfx90a"));
}

#[test]
fn a_damaged_catalog_is_an_error_that_names_it() {
    let (files, name) = (lazy_library("l"), "l/TensileLibrary_lazy_gfx90a.dat");
    let whole = &files[0].1;
    let deep = [&b"\x81\xa7library"[..], &b"\x91".repeat(100_000)].concat();
    let cuts = (0..whole.len()).step_by(7).map(|length| (whole[..length].to_vec(), ""));
    for (bytes, cause) in cuts.chain([
        (deep, "nests over 128 deep"),
        (b"\x81\xa9solutions\xdd\xff\xff\xff\xff".to_vec(), "cut short"),
        (b"\x81\xdb\xff\xff\xff\xff".to_vec(), "(--max-id-length)"),
        ([whole, &b"\0"[..]].concat(), "more follows"),
        (shard(json!([{"index": 1}])), "names no kernel"),
        (b"<html>".to_vec(), "no MessagePack map"),
        (packed(json!({})), "no `library`"),
    ]) {
        let verdict = checked(&folder_of(&borrowed(&with(&files, name, bytes))), "l --device gfx1100");
        let file = &verdict["files"][0];
        assert_eq!([&verdict["passed"], &file["path"]], [&json!(false), &json!(name)], "{cause}");
        assert!(file["errors"][0]["message"].as_str().unwrap().contains(cause), "{file}");
    }
}

#[test]
fn shards_that_name_each_other_end_and_no_name_leaves_the_folder() {
    let files = lazy_library("l");
    let circle = with(
        &files,
        "l/TensileLibrary_SS_gfx90a.dat",
        index(&["TensileLibrary_lazy_gfx90a", "TensileLibrary_SS_gfx90a"]),
    );
    assert_eq!(serves(&circle), json!(GPUS));
    let mut escaping = with(&files, "l/TensileLibrary_lazy_gfx90a.dat", index(&["../outside"]));
    escaping.push(("outside.dat".to_owned(), shard(json!([]))));
    assert_eq!(missing_on(&escaping, "gfx90a"), json!(["../outside.dat"]));
}

#[test]
fn a_library_that_has_lost_every_catalog_fails_against_the_build_before() {
    let files = lazy_library("l");
    let code_only = Files::from_iter(files.iter().filter(|(name, _)| !name.ends_with(".dat")).cloned());
    let folder = folder_of(&[("old", &wheel(&borrowed(&files))), ("new", &wheel(&borrowed(&code_only)))]);
    assert_eq!(result(&folder, "diff old new")["failed_on"], json!(["lost-code"]));
}

#[test]
fn a_gpu_that_is_added_with_a_broken_index_fails_against_the_build_before() {
    let folder = releases();
    let failed_on = |arguments: &str| result(&folder, &format!("diff {arguments}"))["failed_on"].take();
    assert_eq!(failed_on("elsewhere tensile"), json!([]));
    for broken in ["tensile-one-lost", "tensile-no-index"] {
        assert_eq!(failed_on(&format!("elsewhere {broken}")), json!(["new-gaps"]), "{broken}");
        assert_eq!(failed_on(&format!("elsewhere {broken} --target gfx90a")), json!([]), "{broken}");
        assert_eq!(failed_on(&format!("{broken} {broken}")), json!([]), "{broken}");
    }
}
