//! `extract`: what it selects, how it names it, and what it leaves alone.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use gfxconform::inspect::Input;
use gfxconform::release::{Release, Selection};
use serde_json::{Value, json};

use crate::support::{
    bundle_of, code, command, each, fixture, folder_of, gzip, library, library_of, releases, result, sample, session,
    tar, wheel,
};

/// Hidden files too.
fn listing(folder: impl AsRef<Path>) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let mut names = Vec::from_iter(entries);
    names.sort();
    names
}

/// One field of each file that is written, to a new folder.
fn extracted(folder: &tempfile::TempDir, arguments: &str, field: &str) -> Value {
    let out = tempfile::tempdir().unwrap();
    let files = result(folder, &format!("extract {arguments} --out {}", out.path().display()))["files"].take();
    let mut names: Vec<String> = serde_json::from_value(each(&files, "name")).unwrap();
    names.sort();
    assert_eq!(listing(&out), names);
    each(&files, field)
}

#[test]
fn what_extract_says() {
    let folder = folder_of(&[
        ("pair.hipfb", &sample("bundle-v5-xnack-pair-llvm19.hipfb")),
        ("x.whl", &wheel(&[("x/lib.so", &sample("ccob3-zstd-llvm22.hipfb"))])),
        ("odd.hipfb", &sample("bundle-id-says-gfx1100-payload-gfx900-llvm22.hipfb")),
        ("notes.txt", b"text"),
    ]);
    insta::assert_snapshot!(session(
        &folder,
        &[
            "extract pair.hipfb x.whl --out out",
            "extract x.whl --out out",
            "extract x.whl --out out --force --kernel scale --device gfx1151",
            "extract pair.hipfb --out other --target gfx90a,gfx1100",
            "extract pair.hipfb --out other --device gfx90a:xnack-,gfx900",
            "extract pair.hipfb --out other --kernel missing",
            "extract odd.hipfb missing --out other",
            "extract notes.txt --out other",
        ]
    ));
}

#[test]
fn a_device_gets_what_the_runtime_would_take_from_each_bundle() {
    let bundles: [(_, &[_]); 2] =
        [("a", &["gfx11-generic", "gfx1100", "gfx90a:xnack+", "gfx90a:xnack-"]), ("b", &["gfx11-generic", "gfx90a"])];
    let folder = folder_of(&[("lib.so", &library(&bundles)), ("jit", &sample("bundle-spirv-and-gfx900-llvm22.hipfb"))]);
    for (arguments, targets) in [
        ("lib.so --device gfx1100", json!(["gfx1100", "gfx11-generic"])),
        ("lib.so --device gfx1101", json!(["gfx11-generic", "gfx11-generic"])),
        ("lib.so --device gfx90a:xnack-", json!(["gfx90a:xnack-", "gfx90a"])),
        ("lib.so --device gfx90a", json!(["gfx90a:xnack+", "gfx90a:xnack-", "gfx90a"])),
        ("lib.so --device gfx1100 --target gfx11-generic", json!(["gfx11-generic"])),
        ("lib.so --device gfx1100 --kernel a", json!(["gfx1100"])),
        ("lib.so --target gfx90a", json!(["gfx90a"])),
        ("jit --device gfx900", json!(["gfx900"])),
        ("jit --device gfx942", json!(["amdgcnspirv"])),
    ] {
        assert_eq!(extracted(&folder, arguments, "target"), targets, "{arguments}");
    }
}

#[test]
fn a_whole_name_goes_before_the_names_that_contain_it() {
    let kernels = ["scale", "scale2", "_ZN2ns4fillILj4EEEvPf", "_ZN2ns4fillILj8EEEvPf", "_Z6refillv"];
    let folder = folder_of(&[("lib.so", &library(&kernels.map(|kernel| (kernel, &["gfx942"][..]))))]);
    for (name, bundles) in [
        ("scale", json!([0])),
        ("scal", json!([0, 1])),
        ("fill", json!([2, 3])),
        ("*fill", json!([2, 3, 4])),
        ("_ZN2ns4fillILj4EEEvPf", json!([2])),
        ("ns::fill<8u>", json!([3])),
        ("scale2 --kernel refill", json!([1, 4])),
    ] {
        assert_eq!(extracted(&folder, &format!("lib.so --kernel {name}"), "bundle"), bundles, "{name}");
    }
}

#[test]
fn a_split_library_brings_its_own_code_from_its_archives() {
    let folder = releases();
    let keys = json!(["stage/lib/libtwo.so#0", "stage/lib/libtwo.so#1"]);
    for arguments in ["split/lib/libtwo.so --device gfx90a", "split-zstd/lib/libtwo.so"] {
        assert_eq!(extracted(&folder, arguments, "key"), keys, "{arguments}");
    }
    let wheels = "split-host.whl split-gfx1100.whl --device gfx1100";
    assert_eq!(extracted(&folder, wheels, "key"), json!([null, "stage/lib/libsmall.so#0", keys[0], keys[1]]));
    let alone = result(&folder, "extract split-host.whl --out alone");
    assert_eq!(each(&alone["problems"], "member"), json!(["pkg/lib/libtwo.so"]));

    // One archive has the objects as they are, and the other has each in a zstd frame.
    for layout in ["split", "split-zstd"] {
        result(&folder, &format!("extract {layout} --target gfx1100 --out {layout}.out"));
    }
    let archive = fs::read(folder.path().join("split/.kpack/demo_lib_gfx1100.kpack")).unwrap();
    let out = folder.path().join("split-zstd.out");
    let objects = Vec::from_iter(listing(&out).iter().map(|name| fs::read(out.join(name)).unwrap()));
    assert!(objects.len() == 3 && archive[64..].starts_with(&objects.concat()));
}

#[test]
fn names_are_plain_distinct_and_the_same_whatever_is_selected() {
    let (long, object) = ("d/".repeat(1000) + "k.co", code("gfx90a:xnack+"));
    let members =
        ["../../up", "/abs", "C:\\w\\x", "a/k", "a_k", "A/K", "NUL.txt", "com1", "-rf", "e\x1b[0m\né?", &long];
    let mut members = Vec::from(members.map(|name| (name, &object[..])));
    let other = library(&[("only", &["gfx90a:xnack+"])]);
    members.extend([("b/l", &other[..]), ("b_l.0", &object[..])]);
    let folder = folder_of(&[("x.whl", &wheel(&members))]);

    let names: Vec<String> = serde_json::from_value(extracted(&folder, "x.whl", "name")).unwrap();
    let starts = ["_.._.._up", "_abs", "C__w_x", "a_k", "a_k", "A_K", "_NUL.txt", "_com1", "_-rf", "e__0m___"];
    let numbers = ["", "", "", "", ".2", ".3", "", "", "", ""];
    for ((name, start), number) in names.iter().zip(starts).zip(numbers) {
        assert_eq!(*name, format!("{start}.gfx90a_xnack+{number}.co"));
    }
    assert!(names[10].len() < 150 && names[10].ends_with("_d_k.co.gfx90a_xnack+.co"));
    assert_eq!(names[11..], ["b_l.0.gfx90a_xnack+.co", "b_l.0.gfx90a_xnack+.2.co"]);
    assert_eq!(extracted(&folder, "x.whl --kernel k", "name")[11], names[12]);
    assert_eq!(listing(&folder), ["x.whl"]);
}

#[test]
#[cfg(unix)]
fn nothing_is_overwritten_unasked_and_no_link_is_followed() {
    let folder = folder_of(&[("lib.so", &library(&[("k", &["gfx90a", "gfx942"])])), ("precious", b"mine")]);
    let (out, exit) = (folder.path().join("out"), |line| command(&folder, line).output().unwrap().status.code());
    fs::create_dir(&out).unwrap();
    for target in ["../precious", "../absent"] {
        _ = fs::remove_file(out.join("lib.so.0.gfx942.co"));
        std::os::unix::fs::symlink(target, out.join("lib.so.0.gfx942.co")).unwrap();
        assert_eq!(exit("extract lib.so --out out"), Some(2));
        assert_eq!(listing(&out), ["lib.so.0.gfx942.co"], "not even the name that is free");
        assert_eq!(exit("extract lib.so --out out --force --target gfx942"), Some(0));
        assert_eq!(fs::read(out.join("lib.so.0.gfx942.co")).unwrap(), code("gfx942"));
    }
    assert_eq!(listing(&folder), ["lib.so", "out", "precious"]);
    assert_eq!(fs::read(folder.path().join("precious")).unwrap(), b"mine");
}

#[test]
fn an_object_that_is_cut_is_not_written_and_hides_no_other() {
    let bundle = fixture(json!({"bundle": bundle_of(&["gfx90a", "gfx942"], json!(["k"]))}));
    let folder = folder_of(&[("in/a.hipfb", &bundle[..bundle.len() - 100]), ("in/b.co", &code("gfx1100"))]);
    let extraction = result(&folder, "extract in --out out");
    assert_eq!((&extraction["passed"], each(&extraction["problems"], "path")), (&json!(false), json!(["in/a.hipfb"])));
    assert_eq!(listing(folder.path().join("out")), ["a.hipfb.0.gfx90a.co", "b.co.gfx1100.co"]);
}

#[test]
fn entries_that_overlap_do_not_multiply_what_is_written() {
    let (count, id, size) = (500u64, b"hip-amdgcn-amd-amdhsa--gfx906", 1u64 << 20);
    let record = [32 + count * (24 + id.len() as u64), size, id.len() as u64].map(u64::to_le_bytes).concat();
    let table = [&record[..], id].concat().repeat(count as usize);
    let bundle = [b"__CLANG_OFFLOAD_BUNDLE__", &count.to_le_bytes()[..], &table, &vec![1; size as usize]].concat();
    let extraction = result(folder_of(&[("bomb", &bundle)]), "extract bomb --out out");
    assert_eq!(each(&extraction["problems"], "status"), json!(["over-limit"]));
    assert!(extraction["files"].as_array().unwrap().len() < 25);
}

#[test]
#[cfg(unix)]
fn a_full_disk_or_a_signal_leaves_nothing_behind() {
    let large = library_of(&["gfx942"], json!([{"name": "k", "code_size": 200_000}]));
    let folder = folder_of(&[("a.co", &code("gfx942")), ("b.so", &large)]);
    let script = format!("ulimit -f 64; exec {} extract . --out out", env!("CARGO_BIN_EXE_gfxconform"));
    let output = Command::new("sh").args(["-c", &script]).current_dir(&folder).output().unwrap();
    assert_eq!((output.status.code(), listing(folder.path().join("out"))), (Some(2), vec![]), "{output:?}");

    // It has written the first input, and waits for the second.
    let mut child = command(&folder, "extract a.co - --out out").stdin(Stdio::piped()).spawn().unwrap();
    let (_open, out) = (child.stdin.take(), folder.path().join("out"));
    while walkdir::WalkDir::new(&out).into_iter().count() < 3 {
        assert!(child.try_wait().unwrap().is_none());
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    assert!(Command::new("kill").arg(child.id().to_string()).status().unwrap().success());
    assert_eq!((child.wait().unwrap().code(), listing(&out)), (None, vec![]));
}

#[test]
fn every_byte_is_written_though_no_other_thread_is_free() {
    // The last is written in three parts, and there are more of the others than may wait for a writer.
    let mut objects = vec![code("gfx942"); 12];
    objects[11].extend((0..17 << 20).map(|index| (index % 251) as u8));
    let (pool, out) = (rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap(), tempfile::tempdir().unwrap());
    let extraction = pool.install(|| {
        let inputs = objects.iter().map(|object| Input::Stream("k".into(), Box::new(&object[..])));
        Release::new(inputs).extract(&Selection::default(), out.path(), false).unwrap()
    });
    assert_eq!(extraction.files.len(), objects.len());
    for (file, object) in extraction.files.iter().zip(&objects) {
        assert!(fs::read(out.path().join(&file.name)).unwrap() == *object, "{}", file.name);
    }
}

#[test]
fn a_long_name_that_is_not_found_is_cut_short() {
    let folder = folder_of(&[("k.co", &code("gfx942"))]);
    let extraction = result(&folder, &format!("extract k.co --out out --kernel {}", "x".repeat(300)));
    assert_eq!(extraction["unmatched"], json!([format!("no selected code has a kernel named `{}…`", "x".repeat(200))]));
}

#[test]
fn a_package_can_come_through_a_pipe() {
    let folder = folder_of(&[]);
    let mut child = command(&folder, "extract - --out .").stdin(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(&gzip(&tar(&[("lib/k.co", &code("gfx942"))]))).unwrap();
    assert!(child.wait().unwrap().success());
    assert_eq!(fs::read(folder.path().join("lib_k.co.gfx942.co")).unwrap(), code("gfx942"));
}

#[test]
fn an_image_gives_what_its_layers_leave() {
    let layers = ["gfx90a", "gfx942"].map(|target| tar(&[("k.co", &code(target))]));
    let manifest = br#"[{"Layers": ["1.tar", "2.tar"]}]"#;
    let image = tar(&[("1.tar", &layers[0]), ("2.tar", &layers[1]), ("manifest.json", manifest)]);
    assert_eq!(extracted(&folder_of(&[("image.tar", &image)]), "image.tar", "name"), json!(["k.co.gfx942.co"]));
}
