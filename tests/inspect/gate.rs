//! The gate's verdicts on layouts and devices.

use gfxconform::gate::{self, Gate};
use gfxconform::id::Device;
use gfxconform::inspect::Input;
use gfxconform::outcome::FileStatus;
use object::{Architecture, BinaryFormat, Endianness};
use serde_json::{Value, json};

use crate::support::{
    Files, borrowed, checked, code, code_with, fixture, folder_of, gzip, inspected, library, passes, per_gpu, serves,
    session, wheel,
};

#[test]
fn each_folder_is_a_set_whether_the_gpu_names_a_file_or_a_folder() {
    for layout in ["@/t#.co", "t#_@.co", "@/t#_@.co", "amd-@/below-@/t#.co"] {
        let blas = per_gpu(&format!("blas/{layout}"), &[("gfx90a:xnack-", 2), ("gfx942", 3)]);
        let other = per_gpu(&format!("other/{layout}"), &[("gfx942", 1), ("gfx1100", 1)]);
        assert_eq!(serves(&blas), json!(["gfx90a", "gfx942"]), "{layout}");
        assert_eq!(serves(&[blas, other].concat()), json!(["gfx942"]), "{layout}");
    }
}

#[test]
fn a_gpu_in_the_name_of_a_build_folder_joins_no_sets() {
    let files =
        [per_gpu("build-gfx942/a/t_@.co", &[("gfx942", 1)]), per_gpu("build-gfx942/b/t_@.co", &[("gfx90a", 1)])];
    assert_eq!(serves(&files.concat()), json!([]));
}

#[test]
fn bundles_for_one_gpu_are_a_set_and_a_fat_file_beside_them_stands_alone() {
    let bundle = |targets: &[&str]| fixture(json!({"bundle": {"entries": targets, "compress": {"version": 2}}}));
    let gpus = ["gfx90a", "gfx942", "gfx1100"];
    let mut files = Files::from_iter(gpus.map(|gpu| (format!("library/T_{gpu}.co"), bundle(&["host", gpu]))));
    assert_eq!(serves(&files), json!(gpus));
    files.push(("library/transform.hsaco".into(), bundle(&["gfx942", "gfx1100", "gfx1201"])));
    assert_eq!(serves(&files), json!(["gfx942", "gfx1100"]));
}

#[test]
fn libraries_for_one_gpu_stand_in_only_for_their_like() {
    let named = |name: &str, gpu: &str| (name.replace('@', gpu), library(&[("k", &[gpu])]));
    let mut files = vec![named("liba_@.so", "gfx942"), named("liba_@.so", "gfx1100")];
    assert_eq!(serves(&files), json!(["gfx942", "gfx1100"]));
    files.push(named("libb_@.so", "gfx942"));
    assert_eq!(serves(&files), json!(["gfx942"]));

    let mut trees = vec![named("@/a.so", "gfx942"), named("@/a.so", "gfx1100")];
    trees.push(named("gfx1100/b.so", "gfx942"));
    assert_eq!(serves(&trees), json!(["gfx942"]), "b.so is built for the wrong GPU");
}

#[test]
fn every_file_for_a_gpu_must_load() {
    let healthy = per_gpu("l/t#_@.co", &[("gfx942", 3), ("gfx1100", 3)]);
    let with = |name: &str, object: Value| {
        [healthy.clone(), vec![(name.to_owned(), fixture(json!({"object": object})))]].concat()
    };
    assert_eq!(serves(&with("l/u_gfx942.co", json!({"target": "gfx942", "quirks": ["stripped"]}))), json!(["gfx1100"]));
    assert_eq!(serves(&with("l/u_gfx942.co", json!({"target": "gfx1100"}))), json!(["gfx1100"]), "it is misnamed");
    assert_eq!(serves(&with("l/u_gfx942.o", json!({"target": "gfx942", "type": "rel"}))), json!(["gfx942", "gfx1100"]));
}

#[test]
fn generic_code_in_a_set_must_load_only_where_a_gpu_has_none_of_its_own() {
    let object = |name: &str, object: Value| (format!("l/{name}.co"), fixture(json!({"object": object})));
    let mut files = vec![
        object("a", json!({"target": "gfx1100"})),
        object("b", json!({"target": "gfx11-generic"})),
        object("c", json!({"target": "gfx11-generic", "quirks": ["stripped"]})),
    ];
    let passes_on = |files: &Files, gpu: &str| passes(&folder_of(&borrowed(files)), &format!(". --device {gpu}"));
    assert!(passes_on(&files, "gfx1100"));
    assert!(!passes_on(&files, "gfx1101"));
    files.pop();
    assert!(passes_on(&files, "gfx1101"));
}

#[test]
fn a_file_that_two_other_gpus_all_have_is_missing_by_its_name() {
    let missing = |layout: &str, counts: &[usize]| {
        let gpus = ["gfx1100", "gfx942", "gfx950", "gfx11-generic"].into_iter().zip(counts.iter().copied());
        let folder = folder_of(&borrowed(&per_gpu(layout, &Vec::from_iter(gpus))));
        checked(&folder, ". --device gfx1100")["sets"][0]["devices"][0]["missing"].clone()
    };
    assert_eq!(missing("t#_@.co", &[2, 30, 3]), json!(["t2_gfx1100.co"]));
    assert_eq!(missing("@/sub/t#.co", &[1, 3, 3]), json!(["sub/t1.co", "sub/t2.co"]));
    assert_eq!(missing("t#_@.co", &[0, 2, 2, 1]), json!(["t1_gfx1100.co"]), "generic code is held to the same");
    for healthy in [&[3, 30, 3][..], &[1, 30], &[1, 2, 2, 2]] {
        assert_eq!(missing("t#_@.co", healthy), Value::Null, "{healthy:?}");
    }

    let hashed = ["gfx942/a-00000001.co", "gfx942/b-00000002.co", "gfx950/a-00000003.co", "gfx950/b-00000004.co"];
    let mut files = Files::from_iter(hashed.map(|name| (name.to_owned(), code(&name[..6]))));
    files.push(("gfx90a/a-00000005.co".to_owned(), code("gfx90a")));
    assert_eq!(serves(&files), json!(["gfx942", "gfx950"]));
}

#[test]
fn the_line_that_is_printed_for_a_new_gpu_accepts_it() {
    let folder = folder_of(&borrowed(&per_gpu("hsa/@/k#.co", &[("gfx942", 40), ("gfx950", 40), ("gfx1250", 2)])));
    let printed = session(&folder, &["check hsa --device gfx1250"]);
    let line = printed.lines().find(|line| line.contains("{paths:")).unwrap();
    std::fs::write(folder.path().join("gaps.yaml"), format!("schema: 1\ngaps:\n{line}\n")).unwrap();
    assert!(passes(&folder, "hsa --device gfx942,gfx1250 --baseline gaps.yaml"));
    std::fs::remove_dir_all(folder.path().join("hsa/gfx1250")).unwrap();
    assert!(!passes(&folder, "hsa --device gfx1250 --baseline gaps.yaml"), "it does not accept losing the rest");
}

#[test]
fn files_stand_in_for_each_other_only_if_something_ties_them() {
    let both = json!(["gfx942", "gfx1100"]);
    let served = |files: &[(&str, &str, &[&str])]| {
        serves(&files.iter().map(|(name, gpu, kernels)| (name.to_string(), code_with(gpu, kernels))).collect())
    };
    assert_eq!(served(&[("gemm.co", "gfx942", &["a"]), ("softmax.co", "gfx1100", &["b"])]), json!([]));
    assert_eq!(served(&[("gemm.co", "gfx942", &["a", "init"]), ("softmax.co", "gfx1100", &["b", "init"])]), json!([]));
    assert_eq!(served(&[("a/gemm.co", "gfx942", &["a"]), ("b/softmax.co", "gfx1100", &["b"])]), json!([]));
    assert_eq!(served(&[("a_gfx942.co", "gfx942", &["a"]), ("b_gfx1100.co", "gfx1100", &["b"])]), both);
    assert_eq!(served(&[("mi300.co", "gfx942", &["a", "b"]), ("navi.co", "gfx1100", &["b", "a"])]), both);
    assert_eq!(served(&[("c/A/add.co", "gfx942", &["a"]), ("c/B/add.co", "gfx1100", &["b"])]), both);
    assert_eq!(served(&[("mi300/x/a.co", "gfx942", &["a"]), ("navi/y/b.co", "gfx1100", &["a"])]), both);

    let pair: [(_, _, &[_]); 2] = [("v1/mi300.co", "gfx942", &["a"]), ("v1/navi.co", "gfx1100", &["a"])];
    for lonely in [("v1/extra.co", "gfx942", &["b"][..]), ("v2/mi300.co", "gfx942", &["a"])] {
        assert_eq!(served(&[pair[0], pair[1], lonely]), json!(["gfx942"]), "{}", lonely.0);
    }
    let bundle = |gpu: &str| (format!("{}.hipfb", gpu.len()), fixture(json!({"bundle": {"entries": [gpu]}})));
    assert_eq!(serves(&vec![bundle("gfx942"), bundle("gfx1100")]), both);
}

#[test]
fn kernels_that_only_some_targets_have_are_counted_and_pass() {
    let entry = |target, kernels: &[&str]| json!({"object": {"target": target, "kernels": kernels}});
    let entries = [entry("gfx942", &["a", "fp8"]), entry("gfx950", &["fp8", "a", "fp4"]), entry("gfx90a", &["a"])];
    let folder = folder_of(&[("l.so", &fixture(json!({"host": {"fatbin": [{"entries": entries}]}})))]);
    let verdict = checked(&folder, "l.so --device gfx90a");
    assert_eq!([&verdict["passed"], &verdict["files"][0]["uneven_kernels"]], [&json!(true), &json!(2)]);
    assert!(session(&folder, &["check l.so"]).contains("2 kernels that only some targets of a bundle have"));
}

#[test]
fn a_verdict_keeps_to_one_screen_and_gives_its_reason() {
    let gpus = gfxconform::spec::Processor::all().iter().map(|row| row.name).filter(|name| !name.contains('-'));
    let gpus = Vec::from_iter(gpus.filter(|name| name.starts_with("gfx1")));
    let name = |index: usize| format!("some/long/path/to/site-packages/{}/lib{index}.so", "x".repeat(40));
    let files =
        Files::from_iter(gpus.iter().enumerate().map(|(index, _)| (name(index), library(&[("k", &gpus[..=index])]))));
    let mut files = [files, per_gpu("k/t#_@.co", &[("gfx942", 30), ("gfx950", 30), (gpus[0], 1)])].concat();
    files.push(("README".to_owned(), b"text".to_vec()));
    let folder = folder_of(&borrowed(&files));
    for arguments in ["check .".to_owned(), format!("check . --device {}", gpus.join(","))] {
        let printed = session(&folder, &[&arguments]);
        let lines = Vec::from_iter(printed.lines().skip(1));
        assert!(lines.len() <= 48 && lines.iter().all(|line| line.chars().count() <= 120), "{printed}");
        assert!(printed.contains("built only for") && printed.contains("[exit 1]"), "{printed}");
    }
    assert!(session(&folder, &["check k README --device gfx942"]).contains("code in 61 of 62 files"));
}

#[test]
fn wheels_for_one_gpu_unpack_into_one_tree_and_builds_of_one_wheel_do_not() {
    let [gfx942, gfx1100] = ["gfx942", "gfx1100"].map(|gpu| wheel(&borrowed(&per_gpu("l/t_@.co", &[(gpu, 1)]))));
    let devices = folder_of(&[("sdk_gfx942-1.whl", &gfx942), ("sdk_gfx1100-1.whl", &gfx1100)]);
    assert!(passes(&devices, ". --device gfx942,gfx1100"));
    let builds = folder_of(&[("sdk-1-cp311.whl", &gfx942), ("sdk-1-cp312.whl", &gfx1100)]);
    assert!(!passes(&builds, ". --device gfx942"));
}

#[test]
fn like_folders_share_a_row() {
    let files = [per_gpu("aot/m#/k.hsaco", &[("gfx950", 4)]), per_gpu("hsa/@/k#.co", &[("gfx942", 2), ("gfx950", 1)])];
    let folder = folder_of(&[("p.whl", &wheel(&borrowed(&files.concat())))]);
    insta::assert_snapshot!(session(&folder, &["check p.whl --device gfx942,gfx950", "check p.whl"]));
    assert_eq!(checked(&folder, "p.whl")["near_misses"][0]["held_back_by"].as_array().unwrap().len(), 4);
}

#[test]
fn a_library_whose_bundles_need_opposite_settings_loads_under_neither() {
    let folder = folder_of(&[("l.so", &library(&[("a", &["gfx90a:xnack+"]), ("b", &["gfx90a:xnack-"])]))]);
    assert!(!passes(&folder, "l.so --device gfx90a"));
}

#[test]
fn a_program_picks_among_what_it_embeds() {
    let embedded = json!([{"object": {"target": "gfx900"}}, {"bundle": {"entries": ["gfx942"]}}, {"bundle": {"entries": ["gfx950"]}}]);
    assert_eq!(
        serves(&vec![("app".into(), fixture(json!({"host": {"embedded": embedded}})))]),
        json!(["gfx900", "gfx942", "gfx950"])
    );
}

#[test]
fn compressed_bundles_that_touch_in_ordinary_data_are_inflated_once() {
    // Together they are far below the limit of inflation, and past it if each brings the next ones along again.
    let object = json!({"target": "gfx942", "kernels": Vec::from_iter((0..64).map(|index| format!("k{index}")))});
    let bundles = fixture(json!({"bundle": {"entries": [{"object": object}], "compress": {}}})).repeat(256);
    let mut program = object::write::Object::new(BinaryFormat::Elf, Architecture::X86_64, Endianness::Little);
    let data = program.section_id(object::write::StandardSection::ReadOnlyData);
    program.append_section_data(data, &bundles, 1);
    let outcome = inspected(&program.write().unwrap());
    assert_eq!((outcome.status, outcome.objects.len()), (FileStatus::Complete, 256));
}

#[test]
fn what_is_not_read_or_not_what_it_is_named_fails() {
    let lfs = b"version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 9\n";
    let database = |schema: &str| [b"SQLite format 3\0", &[0; 3000][..], schema.as_bytes()].concat();
    for (name, bytes, is_harmless) in [
        ("k.7z", &b"7z\xbc\xaf\x27\x1c\0\x04"[..], false),
        ("cache", &database("CREATE TABLE cache_v1 (code BLOB)"), false),
        ("miopen", &database("CREATE TABLE kern_db (kernel_blob BLOB)"), false),
        ("proj.db", &database("CREATE TABLE units (name TEXT)"), true),
        ("k.hsaco", b"", false),
        ("k.co.gz", &gzip(b"text"), false),
        ("k_gfx942.fatbin", b"text", false),
        ("cuda.fatbin", b"text", true),
        ("k.co", lfs, false),
        ("libk.so.1", lfs, false),
        ("weights.bin", lfs, true),
        ("._k.co", b"attributes", true),
        ("libk.so.1", b"", false),
        ("k.dll", &[0; 5000], false),
        ("libk.a", b"\n<!DOCTYPE html>", false),
        ("k.tar.gz", &gzip(b"<html>"), false),
        ("k.tar.zst", b"Not Found", false),
        ("README.tar", b"How to pack it", true),
        ("k.tar", &[0; 10240], false),
        ("k.whl", b"404: Not Found", false),
        ("k.pyd", b"MZ and then nothing that an image has, for as long as its header would be......", false),
        ("0/layer.tar", &[0; 1024], true),
        ("libc.so", b"/* GNU ld script */\nGROUP ( libc.so.6 )", true),
        ("libm.a", b"INPUT(-lk)", true),
        ("libk.so", b"\0asm\x01\0\0\0", true),
        ("models.lib", b".model 2N2222", true),
        ("ld.so.8.gz", &gzip(b".TH ld.so 8"), true),
        ("__init__.py", b"", true),
        ("device.bc", b"BC\xc0\xde llvm.amdgcn", true),
        ("lto.o", b"BC\xc0\xde __hip_fatbin_wrapper", false),
    ] {
        let folder = folder_of(&[("p.whl", &wheel(&[(name, bytes), ("l.so", &library(&[("k", &["gfx942"])]))]))]);
        let verdict = checked(&folder, "p.whl --device gfx942");
        assert_eq!(
            (&verdict["passed"], verdict["files"][0]["member"] != name),
            (&json!(is_harmless), is_harmless),
            "{name}"
        );
    }
}

/// The names of the devices, or the error.
fn names(devices: Result<Vec<Device>, gate::DeviceError>) -> String {
    match devices {
        Ok(devices) => Vec::from_iter(devices.iter().map(ToString::to_string)).join(" "),
        Err(error) => error.to_string(),
    }
}

#[test]
fn devices_are_read_from_lists_families_and_reports() {
    for (list, expected) in [
        ("gfx110X-all", "gfx1100 gfx1101 gfx1102 gfx1103"),
        ("gfx110x-dgpu;gfx94X-dcgpu", "gfx1100 gfx1101 gfx1102 gfx942"),
        ("gfx120X", "gfx1200 gfx1201"),
        ("gfx90X-dcgpu", "gfx906 gfx908 gfx90a"),
        ("dcgpu-all", "gfx908 gfx90a gfx942 gfx950 gfx1250"),
        ("gfx000", "no GPU is named"),
    ] {
        assert_eq!(names(gate::devices(list)), expected);
    }
    assert!(names(gate::devices("11.0.0")).contains("`gfx1100`"));
    assert!(gate::devices("gfx942 gfx11-generic").is_err());

    let rocminfo = "\u{feff}  Name:  AMD EPYC\r\n  Name:  gfx90a  \r\n  Marketing Name: gfx card\r\n  Name: amdgcn-amd-amdhsa--gfx90a:sramecc+:xnack-\r\n";
    assert_eq!(names(gate::devices_in_report(rocminfo)), "gfx90a:sramecc+:xnack-");
    assert_eq!(names(gate::devices_in_report("# ours\ngfx000\n\ngfx1030 # old\n")), "gfx1030");
    let gfx906 =
        "Name: amdgcn-amd-amdhsa--gfx906:sramecc+:xnack-\nName: amdgcn-amd-amdhsa--gfx9-generic:sramecc+:xnack-";
    assert_eq!(names(gate::devices_in_report(gfx906)), "gfx906:sramecc+:xnack-");
    assert!(names(gate::devices_in_report("gfx1030\nROCk module is NOT loaded\n")).starts_with("line 2: "));
}

#[test]
fn a_sibling_is_offered_only_where_it_has_code() {
    let folder = folder_of(&[("l.so", &library(&[("k", &["gfx950", "gfx1030"])]))]);
    let verdict = checked(&folder, "l.so --device gfx1031,gfx942,gfx1100");
    assert_eq!(verdict["overrides"], json!([{"device": "gfx1031", "sibling": "gfx1030", "version": "10.3.0"}]));
}

#[test]
fn counts_of_findings_are_true_counts() {
    let kernels = (0..20).map(|index| json!({"name": format!("k{index}"), "max_flat_workgroup_size": 0}));
    let folder = folder_of(&[("k", &fixture(json!({"object": {"kernels": Vec::from_iter(kernels)}})))]);
    let printed = session(&folder, &["inspect k", "check k --device gfx900"]);
    assert!(printed.contains("20 errors") && printed.matches("and 17 more").count() == 2, "{printed}");
}

#[test]
fn a_bundle_is_named_by_a_kernel_that_no_other_has() {
    let bundle = |target, kernels: &[&str]| json!({"entries": [{"object": {"target": target, "kernels": kernels}}]});
    let fatbin = [bundle("gfx942", &["init", "its_own"]), bundle("gfx90a", &["init"])];
    let bytes = fixture(json!({"host": {"fatbin": fatbin}}));
    let gate = Gate::default().devices(gate::devices("gfx90a").unwrap());
    assert_eq!(gate.check([Input::Stream("x".into(), Box::new(&bytes[..]))]).files[0].devices[0].missing, ["its_own"]);
}

#[test]
fn spirv_in_one_library_makes_no_gpu_a_near_miss() {
    let jit = fixture(json!({"bundle": {"entries": ["amdgcnspirv", "gfx900"]}}));
    let verdict = checked(&folder_of(&[("a", &jit), ("b", &library(&[("k", &["gfx942"])]))]), ".");
    assert_eq!(verdict["serves"], json!(["gfx942"]));
    assert_eq!(verdict["near_misses"], json!([{"device": "gfx900", "held_back_by": ["./b"]}]));
}

/// A library with two bundles for gfx942, a page apart, after `change` has had its bytes and the offset of each bundle.
fn changed_library(change: impl Fn(&mut Vec<u8>, [usize; 2])) -> bool {
    let mut bytes = library(&[("a", &["gfx942"]), ("b", &["gfx942"])]);
    let mut starts = (0..bytes.len()).filter(|&at| bytes[at..].starts_with(b"__CLANG_OFFLOAD_BUNDLE__"));
    let starts = [(); 2].map(|()| starts.next().unwrap());
    change(&mut bytes, starts);
    passes(&folder_of(&[("l.so", &bytes), ("other.so", &library(&[("k", &["gfx942"])]))]), ". --device gfx942")
}

#[test]
fn a_library_fails_if_a_bundle_is_wiped_or_it_cannot_be_mapped() {
    use object::{Object, ObjectSection};
    let end = |bytes: &[u8]| {
        let (offset, size) =
            object::File::parse(bytes).unwrap().section_by_name(".hip_fatbin").unwrap().file_range().unwrap();
        (offset + size) as usize
    };
    assert!(changed_library(|_, _| {}));
    assert!(!changed_library(|bytes, [first, second]| bytes[first..second].fill(0)));
    assert!(!changed_library(|bytes, [_, second]| {
        let end = end(bytes);
        bytes[second..end].fill(0);
    }));

    let whole = std::fs::read("tests/data/releases/files/two-sources.so").unwrap();
    // The second program header is that of the first loadable segment.
    assert_eq!(whole[64 + 56], 1);
    for (field, value) in [("p_offset", 8), ("p_filesz", 32), ("p_align", 48)] {
        let mut bytes = whole.clone();
        bytes[64 + 56 + value] ^= 0x7f;
        bytes[64 + 56 + value + 1] |= 0x10;
        let verdict = checked(&folder_of(&[("l.so", &bytes)]), "l.so --device gfx90a");
        assert!(verdict["files"][0]["errors"][0]["message"].as_str().unwrap().contains("cannot be mapped"), "{field}");
        assert_eq!(inspected(&bytes).status, FileStatus::Complete, "its device code is sound");
    }
}

#[test]
fn a_runtimes_own_kernels_count_only_where_it_is_the_release() {
    let embedding =
        |kernel: &str| fixture(json!({"host": {"embedded": [{"object": {"target": "gfx900", "kernels": [kernel]}}]}}));
    let (blit, own, product) = (embedding("copy_image_default"), embedding("gemm"), library(&[("k", &["gfx942"])]));
    for (name, bytes) in [("libhsa-runtime64-0a1b2c3d.so.1", &own), ("libamdhip64.so.7", &own), ("static-app", &blit)] {
        let folder = folder_of(&[(&format!("libs/{name}"), bytes), ("l.so", &product)]);
        assert!(passes(&folder, ". --device gfx942") && !passes(&folder, "libs --device gfx900"), "{name}");
        assert_eq!(checked(&folder, ".")["runtimes"], json!([format!("./libs/{name}")]));
    }
    let folder = folder_of(&[("libhsa-runtime64.so.1", &blit), ("app", &own)]);
    assert!(passes(&folder, "libhsa-runtime64.so.1 --device gfx900") && passes(&folder, "app --device gfx900"));
}
