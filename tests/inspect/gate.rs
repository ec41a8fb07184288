//! The gate's verdicts on layouts, devices and runtimes.

use gfxconform::gate::{self, Coverage, Gate};
use gfxconform::id::Device;
use gfxconform::inspect::Input;
use gfxconform::outcome::FileStatus;
use object::{Architecture, BinaryFormat, Endianness};
use serde_json::{Value, json};

use crate::support::{checked, code, fixture, folder_of, gzip, inspected, library, passes, session, tar, wheel};

type Files = Vec<(String, Vec<u8>)>;

fn borrowed(files: &Files) -> Vec<(&str, &[u8])> {
    files.iter().map(|(name, bytes)| (name.as_str(), bytes.as_slice())).collect()
}

/// `count` files for each GPU, whose name takes the place of `@` in the path; their number takes that of `#`.
fn per_gpu(path: &str, counts: &[(&str, usize)]) -> Files {
    let mut files = Files::new();
    for &(gpu, count) in counts {
        let (path, bytes) = (path.replace('@', &gpu.replace(':', "-")), code(gpu));
        for index in 0..count {
            files.push((path.replace('#', &index.to_string()), bytes.clone()));
        }
    }
    files
}

/// The GPUs that the files serve, which must be the same on disk and in a package.
fn serves(files: &Files) -> Value {
    let on_disk = checked(&folder_of(&borrowed(files)), ".")["serves"].clone();
    let packaged = checked(&folder_of(&[("p", &gzip(&tar(&borrowed(files))))]), "p")["serves"].clone();
    assert_eq!(on_disk, packaged);
    on_disk
}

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
fn uneven_counts_pass_and_a_gpu_that_has_lost_most_files_fails() {
    let served = |counts: &[usize]| {
        let gpus = ["gfx942", "gfx950", "gfx1100"].into_iter().zip(counts.iter().copied());
        serves(&per_gpu("l/t#_@.co", &Vec::from_iter(gpus))).as_array().unwrap().len()
    };
    assert_eq!([&[30, 10, 5][..], &[30, 10, 4], &[3, 3, 1], &[4, 4, 1]].map(served), [3, 2, 3, 2]);
    assert_eq!([&[24, 3][..], &[25, 3]].map(served), [2, 1]);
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
fn a_link_brings_a_file_into_its_folder() {
    let folder = folder_of(&borrowed(
        &[per_gpu("a/t_@.co", &[("gfx942", 1), ("gfx950", 1)]), per_gpu("b/t_@.co", &[("gfx942", 1)])].concat(),
    ));
    assert!(!passes(&folder, ". --device gfx950"));
    std::os::unix::fs::symlink("../a/t_gfx950.co", folder.path().join("b/t_gfx950.co")).unwrap();
    assert!(passes(&folder, ". --device gfx950"));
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

/// How the bytes of a recipe serve one device, with this release of ROCm.
fn answer(recipe: Value, device: &str, release: Option<&str>) -> gate::Answer {
    let bytes = fixture(recipe);
    let gate = Gate::default().devices(gate::devices(device).unwrap()).rocm(release.map(|text| text.parse().unwrap()));
    gate.check([Input::Stream("x".into(), Box::new(&bytes[..]))]).answers().next().unwrap().clone()
}

#[test]
fn what_depends_on_the_release_is_a_condition_unless_one_is_named() {
    let bundle = |entry: Value, compress: Value| json!({"bundle": {"entries": [entry], "compress": compress}});
    let many = Vec::from_iter(std::iter::repeat_n("host", 80).chain(["gfx803"]));
    for (recipe, device, refusing, taking) in [
        (bundle(json!("gfx803"), json!({"version": 2})), "gfx803", "6.1.2", "6.2"),
        (bundle(json!("gfx803"), json!({"version": 3})), "gfx803", "6.3", "7.0"),
        (json!({"object": {"target": "gfx11-generic"}}), "gfx1100", "6.2", "6.3"),
        (json!({"object": {"target": "gfx11-generic"}}), "gfx1154", "7.1", "8.0"),
        (json!({"object": {"target": "gfx803", "version": 2}}), "gfx803", "5.6", "5.5"),
        (bundle(json!({"id": {"fields": 3}, "object": {"target": "gfx803"}}), Value::Null), "gfx803", "6.3", "4.0"),
        (
            bundle(json!({"id": {"env": "unknown"}, "object": {"target": "gfx803"}}), Value::Null),
            "gfx803",
            "6.3",
            "7.0",
        ),
        (json!({"bundle": {"entries": many}}), "gfx803", "6.3", "7.0"),
    ] {
        let [open, refused, taken] =
            [None, Some(refusing), Some(taking)].map(|release| answer(recipe.clone(), device, release));
        assert!(!open.is_gap() && !open.runtime_conditions.is_empty(), "{recipe}");
        assert!(refused.is_gap() && !taken.is_gap(), "{recipe}");
    }
    assert!(answer(json!({"object": {}}), "gfx900", None).runtime_conditions.is_empty());
}

#[test]
fn hip_does_not_find_every_valid_entry_id() {
    for (id, is_found_if_compressed) in [
        (json!({"arch": "amdgpu8.03"}), false),
        (json!({"target": ""}), false),
        (json!({"suffix": "hyphen"}), true),
        (json!({"target": "fiji"}), true),
        (json!({"os": "amdpal"}), true),
    ] {
        let verdict = |compress: Value| {
            let entries = [json!({"id": id, "object": {"target": "gfx803"}})];
            answer(json!({"bundle": {"entries": entries, "compress": compress}}), "gfx803", None).verdict
        };
        assert_eq!(
            (verdict(Value::Null), verdict(json!({})) == Coverage::Yes),
            (Coverage::No, is_found_if_compressed),
            "{id}"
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
    assert_eq!(answer(json!({"host": {"fatbin": fatbin}}), "gfx90a", None).missing, ["its_own"]);
}

#[test]
fn spirv_in_one_library_makes_no_gpu_a_near_miss() {
    let jit = fixture(json!({"bundle": {"entries": ["amdgcnspirv", "gfx900"]}}));
    let verdict = checked(&folder_of(&[("a", &jit), ("b", &library(&[("k", &["gfx942"])]))]), ".");
    assert_eq!(verdict["serves"], json!(["gfx942"]));
    assert_eq!(verdict["near_misses"], json!([{"device": "gfx900", "held_back_by": ["./b"]}]));
}
