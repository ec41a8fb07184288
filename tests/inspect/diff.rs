//! `diff`: what counts as lost or changed, what fails, and snapshots.

use std::fs;
use std::io::Write;
use std::process::Stdio;

use serde_json::{Value, json};

use crate::support::{
    bundle_of, code, command, each, fixture, folder_of, library, library_of, releases, result, sample, session, wheel,
};

type Files<'f> = &'f [(&'f str, &'f [u8])];

fn builds(old: Files, new: Files) -> tempfile::TempDir {
    folder_of(&[("app-1.0.whl", &wheel(old)), ("app-1.1.whl", &wheel(new))])
}

fn compared(old: Files, new: Files) -> Value {
    result(builds(old, new), "diff app-1.0.whl app-1.1.whl")
}

fn target<'d>(diff: &'d Value, name: &str) -> &'d Value {
    diff["targets"].as_array().unwrap().iter().find(|target| target["target"] == name).unwrap()
}

/// Two builds that differ in most ways.
fn eventful() -> tempfile::TempDir {
    let old = json!([
        "gone", "same",
        {"name": "_Z4gemmILj64EEvPf", "vgpr_count": 200, "vgpr_spill_count": 0, "args": 2, "code_size": 400},
        {"name": "a|b`<c>\u{1b}", "group_segment_fixed_size": 64},
    ]);
    let new = json!([
        "same", "fresh",
        {"name": "_Z4gemmILj64EEvPf", "vgpr_count": 256, "vgpr_spill_count": 12, "private_segment_fixed_size": 48, "args": 3, "code_size": 800},
        {"name": "a|b`<c>\u{1b}", "group_segment_fixed_size": 32},
    ]);
    builds(
        &[("app.libs/libk-0a1b2c3d.so.1.0", &library_of(&["gfx906", "gfx942", "gfx1100"], old))],
        &[("app.libs/libk-99aabbcc.so.1.1", &library_of(&["gfx942", "gfx11-generic"], new))],
    )
}

#[test]
fn what_diff_says() {
    insta::assert_snapshot!(session(
        eventful(),
        &[
            "diff app-1.0.whl app-1.1.whl",
            "diff app-1.0.whl app-1.1.whl --target gfx942 --fail-on scratch --max-growth 1% --all",
            "diff app-1.0.whl app-1.1.whl --target gfx942,gfx906 --fail-on vgpr-spills --markdown",
            "diff app-1.0.whl --write-snapshot last.json",
            "diff last.json app-1.0.whl",
            "diff last.json app-1.1.whl --target gfx90a",
            "diff last.json app-1.1.whl --write-snapshot app-1.0.whl",
            "diff last.json app-1.1.whl --markdown last.json",
            "diff last.json app-1.2.whl",
        ]
    ));
}

#[test]
fn a_target_is_lost_only_if_some_gpu_that_ran_it_has_nothing() {
    let cases: [(&[_], &[_], &[&str], &[&str]); 9] = [
        (&["gfx90a", "gfx942"], &["gfx942", "gfx950"], &["gfx90a"], &["gfx950"]),
        (&["gfx1100", "gfx1151"], &["gfx11-generic"], &[], &["gfx11-generic"]),
        (&["gfx1100", "gfx1030"], &["gfx11-generic"], &["gfx1030"], &["gfx11-generic"]),
        (&["gfx11-generic"], &["gfx1100"], &["gfx11-generic"], &["gfx1100"]),
        (&["gfx90a"], &["gfx9-generic"], &["gfx90a"], &["gfx9-generic"]),
        (&["gfx90a:xnack-"], &["gfx90a"], &[], &["gfx90a"]),
        (&["gfx90a"], &["gfx90a:xnack+", "gfx90a:xnack-"], &[], &["gfx90a:xnack+", "gfx90a:xnack-"]),
        (&["gfx90a"], &["gfx90a:xnack-"], &["gfx90a"], &["gfx90a:xnack-"]),
        (&["gfx942"], &["gfx9-4-generic:xnack+"], &["gfx942"], &["gfx9-4-generic:xnack+"]),
    ];
    for (old, new, lost, gained) in cases {
        let diff = compared(&[("lib.so", &library(&[("k", old)]))], &[("lib.so", &library(&[("k", new)]))]);
        assert_eq!([&diff["targets_lost"], &diff["targets_new"]], [&json!(lost), &json!(gained)], "{old:?} {new:?}");
        assert_eq!(diff["passed"], lost.is_empty());
        assert!(diff["targets"].as_array().unwrap().iter().all(|target| target["kernels_lost"] == json!([])));
    }
    let stripped = result(releases(), "diff linked.co stripped.co");
    assert_eq!(target(&stripped, "gfx1100")["unloadable_in"], json!(["linked.co"]));
    assert_eq!(stripped["failed_on"], json!(["lost-targets"]));
}

#[test]
fn a_kernel_is_looked_for_in_the_code_that_takes_its_targets_place() {
    let old = library(&[("a", &["gfx1100"]), ("b", &["gfx1100"]), ("c", &["gfx1100"])]);
    for (targets, covered_by) in [("gfx1100", json!([])), ("gfx11-generic", json!(["gfx11-generic"]))] {
        let new = library(&[("a", &[targets]), ("b", &["gfx11-generic"]), ("c", &["gfx1101"])]);
        let diff = compared(&[("lib.so", &old)], &[("lib.so", &new)]);
        let gfx1100 = target(&diff, "gfx1100");
        assert_eq!([&gfx1100["kernels_lost"], &gfx1100["covered_by"]], [&json!(["c"]), &covered_by]);
    }
}

#[test]
fn one_library_does_not_hide_the_loss_of_another_whatever_it_is_now_called() {
    let (both, one) = (library(&[("k", &["gfx90a", "gfx942"])]), library(&[("other", &["gfx942"])]));
    let (same_kernel, host) = (library(&[("k", &["gfx942"])]), fixture(json!({"host": {}})));
    for (old, new, bytes) in [
        ("lib/libk.so", "lib/libk.so", &one),
        ("x.libs/libk-0a1b2c3d.so.1.2", "x.libs/libk-deadbeef.so.1.10", &one),
        ("x-1.0/libk.so.1", "x-2.0/libk.so.2", &one),
        ("libk.so", "x.libs/libk-0a1b2c3d.so", &one),
        ("k.cpython-311-x86_64-linux-gnu.so", "k.cpython-312-x86_64-linux-gnu.so", &one),
        ("libk_rocm70.so", "libk_rocm714.so", &one),
        ("before.so", "after.so", &same_kernel),
        ("libk.so", "libk.so", &host),
    ] {
        let diff = compared(&[("steady.so", &both), (old, &both)], &[("steady.so", &both), (new, bytes)]);
        assert_eq!(target(&diff, "gfx90a")["lost_in"], json!([old]), "{old}");
        assert_eq!([&diff["files_lost"], &diff["files_new"]], [&json!([]); 2], "{old}");
    }
}

#[test]
fn code_that_moves_or_is_still_shipped_elsewhere_is_not_lost() {
    let of = |kernel, targets| library(&[(kernel, targets)]);
    let (both, a90, a942, b942) =
        (of("a", &["gfx90a", "gfx942"]), of("a", &["gfx90a"]), of("a", &["gfx942"]), of("b", &["gfx942"]));
    let (ab942, host) = (library(&[("a", &["gfx942"]), ("b", &["gfx942"])]), fixture(json!({"host": {}})));
    let cases: [(Files, Files); 4] = [
        (&[("lib.so", &both)], &[("lib.so", &a90), ("plugin.so", &a942)]),
        (&[("lib.so", &both)], &[("lib.so", &host), ("plugin.so", &both)]),
        (&[("x.so", &a942), ("y.so", &b942)], &[("x.so", &ab942)]),
        (&[("lib.so", &both), ("copy.so", &both), ("cpu.so", &host)], &[("lib.so", &both)]),
    ];
    for (index, (old, new)) in cases.into_iter().enumerate() {
        let diff = result(builds(old, new), "diff app-1.0.whl app-1.1.whl --fail-on lost-kernels");
        // In the first, each library now serves one GPU, so that `check` passes neither.
        assert_eq!(diff["failed_on"], if index == 0 { json!(["new-gaps"]) } else { json!([]) }, "{index}: {diff}");
        assert!(diff["targets"].as_array().unwrap().iter().all(|target| target["kernels_new"] == json!([])), "{index}");
    }
    let removed = compared(&[("x.so", &a942), ("y.so", &b942), ("cpu.so", &host)], &[("x.so", &a942)]);
    assert_eq!(
        [&removed["files_lost"], &target(&removed, "gfx942")["kernels_lost"]],
        [&json!(["y.so"]), &json!(["b"])]
    );
    let dropped = compared(&[("x.so", &ab942), ("y.so", &b942)], &[("x.so", &a942), ("y.so", &b942)]);
    assert_eq!(target(&dropped, "gfx942")["kernels_lost"], json!(["b"]));
}

#[test]
fn a_set_loses_a_target_with_its_last_file_for_it() {
    let (gfx942, gfx950, fat) = (code("gfx942"), code("gfx950"), library(&[("f", &["gfx942", "gfx950"])]));
    for names in
        [["k/a_gfx942.co", "k/a_gfx950.co", "k/b_gfx950.co"], ["gfx942/x/a.co", "gfx950/x/a.co", "gfx950/b.co"]]
    {
        let files = [("lib.so", &fat[..]), (names[0], &gfx942), (names[1], &gfx950), (names[2], &gfx950)];
        assert_eq!(compared(&files, &files[..3])["targets_lost"], json!([]));
        assert_eq!(target(&compared(&files, &files[..2]), "gfx950")["lost_in"], json!(names[1..]));
    }
}

#[test]
fn a_split_library_is_compared_with_its_archives_code() {
    let folder = releases();
    let diff = result(&folder, "diff split/lib/libtwo.so split-one-gpu/lib/libtwo.so");
    assert_eq!(
        [&diff["targets_lost"], &target(&diff, "gfx1100")["new"]["objects"]],
        [&json!(["gfx90a:xnack-"]), &json!(2)]
    );
    let diff = result(&folder, "diff split split-zstd --target gfx1100");
    assert_eq!([&diff["passed"], &diff["old"]["size"]], [&json!(true), &diff["new"]["size"]]);
    assert!(diff["new"]["stored_size"].as_u64() < diff["old"]["stored_size"].as_u64());
}

#[test]
fn each_criterion_fails_on_its_own_change_and_on_no_other() {
    let all = "lost-kernels,vgpr-spills,new-spills,sgpr-spills,scratch,dynamic-stack,lds,registers,arguments";
    let arguments = |size: u32| json!([{"offset": 0, "size": size}]);
    let base =
        json!({"name": "k", "vgpr_count": 16, "sgpr_count": 16, "arguments": arguments(8), "kernarg_segment_size": 64});
    let hidden = json!([{"offset": 0, "size": 8}, {"offset": 8, "size": 8, "value_kind": "hidden_global_offset_x"}]);
    let cases: [(Value, &[&str], &[&str]); 13] = [
        (json!({"vgpr_spill_count": 1}), &["vgpr-spills"], &[]),
        (json!({"sgpr_spill_count": 1}), &["sgpr-spills"], &[]),
        (json!({"private_segment_fixed_size": 4}), &["scratch"], &[]),
        (json!({"uses_dynamic_stack": true}), &["scratch", "dynamic-stack"], &[]),
        (json!({"group_segment_fixed_size": 4}), &["lds"], &[]),
        (json!({"vgpr_count": 17}), &["registers"], &[]),
        (json!({"sgpr_count": 17}), &["registers"], &[]),
        (json!({"arguments": arguments(4)}), &["arguments"], &["arguments"]),
        (json!({"arguments": hidden}), &[], &[]),
        (json!({"name": "j"}), &["lost-kernels"], &["lost-kernels"]),
        (json!({"name": "j", "vgpr_spill_count": 1}), &["lost-kernels", "new-spills"], &["lost-kernels"]),
        (json!({"vgpr_spill_count": 0, "uses_dynamic_stack": false}), &[], &[]),
        (json!({"code_size": 4000}), &[], &[]),
    ];
    for (change, forward, backward) in cases {
        let mut changed = base.clone();
        changed.as_object_mut().unwrap().extend(change.as_object().unwrap().clone());
        let [old, new] = [&base, &changed].map(|kernel| library_of(&["gfx942"], json!([kernel])));
        let folder = folder_of(&[("old", &old), ("new", &new)]);
        assert_eq!(result(&folder, &format!("diff old new --fail-on {all}"))["failed_on"], json!(forward), "{change}");
        assert_eq!(result(&folder, &format!("diff new old --fail-on {all}"))["failed_on"], json!(backward), "{change}");
        assert_eq!(result(&folder, "diff old new")["passed"], true);
        assert_eq!(result(&folder, "diff old new --max-growth 50")["passed"], change["code_size"].is_null());
    }
    let folder = eventful();
    let failed_on =
        |list: &str| result(&folder, &format!("diff app-1.0.whl app-1.1.whl --fail-on {list}"))["failed_on"].take();
    assert_eq!([failed_on("lds"), failed_on("none,lds")], [json!(["lost-targets"]), json!([])]);
}

#[test]
fn one_copy_of_a_kernel_does_not_hide_another() {
    let with_spills = |spills: &[u32]| {
        let bundle = |count| bundle_of(&["gfx942"], json!([{"name": "k", "vgpr_spill_count": count}]));
        fixture(json!({"host": {"fatbin": Vec::from_iter(spills.iter().map(bundle))}}))
    };
    let cases: [(&[_], &[_], _); 5] = [
        (&[9, 0], &[0, 9], json!([])),
        (&[9, 0], &[9, 9, 0], json!([])),
        (&[9, 0], &[9, 5], json!([[{"figure": "vgpr_spill_count", "old": 0, "new": 5}]])),
        (&[9, 0], &[5, 9, 3], json!([[{"figure": "vgpr_spill_count", "old": 0, "new": 5}]])),
        (&[0], &[0, 7], json!([[{"figure": "vgpr_spill_count", "old": 0, "new": 7}]])),
    ];
    for (old, new, figures) in cases {
        let diff = compared(&[("lib.so", &with_spills(old))], &[("lib.so", &with_spills(new))]);
        assert_eq!(each(&target(&diff, "gfx942")["kernels_changed"], "figures"), figures, "{old:?} {new:?}");
    }
}

#[test]
fn a_side_that_was_not_read_whole_is_never_clean_and_hides_nothing() {
    let (two, one) = (library(&[("k", &["gfx90a", "gfx942"])]), library(&[("k", &["gfx942"])]));
    let lfs = b"version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 1\n";
    for damaged in [&two[..two.len() / 2], &sample("bundle-id-says-gfx1100-payload-gfx900-llvm22.hipfb"), lfs] {
        let folder = builds(&[("a.so", &two), ("b.so", damaged)], &[("a.so", &one)]);
        assert_eq!(
            command(&folder, "diff app-1.0.whl --write-snapshot s.json").output().unwrap().status.code(),
            Some(1)
        );
        for sides in ["app-1.0.whl app-1.0.whl", "s.json app-1.1.whl", "app-1.1.whl app-1.0.whl"] {
            assert_eq!(result(&folder, &format!("diff {sides} --fail-on none"))["passed"], false, "{sides}");
        }
        assert_eq!(target(&result(&folder, "diff s.json app-1.1.whl"), "gfx90a")["lost_in"], json!(["a.so"]));
    }
    let folder = folder_of(&[("empty", b""), ("a.so", &one)]);
    for sides in ["empty a.so", "a.so empty --fail-on none", "empty empty"] {
        assert_eq!(result(&folder, &format!("diff {sides}"))["passed"], false, "{sides}");
    }
}

#[test]
fn a_snapshot_stands_for_its_build_however_it_is_saved() {
    let folder = eventful();
    let direct = result(&folder, "diff app-1.0.whl app-1.1.whl --write-snapshot new.json");
    assert!(command(&folder, "diff app-1.0.whl --write-snapshot old.json").output().unwrap().status.success());
    let text = fs::read_to_string(folder.path().join("old.json")).unwrap();
    let saved: Value = serde_json::from_str(&text).unwrap();
    fs::write(folder.path().join("edited"), format!("\u{feff}\n{saved:#}\n\n").replace('\n', "\r\n")).unwrap();
    for sides in ["old.json app-1.1.whl", "edited new.json"] {
        assert_eq!(result(&folder, &format!("diff {sides}")), direct, "{sides}");
    }
    for piped in ["old.json", "app-1.0.whl"] {
        let mut child =
            command(&folder, "diff - new.json --json").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        child.stdin.take().unwrap().write_all(&fs::read(folder.path().join(piped)).unwrap()).unwrap();
        assert_eq!(serde_json::from_slice::<Value>(&child.wait_with_output().unwrap().stdout).unwrap(), direct);
    }

    let utf16 = Vec::from_iter(format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes));
    fs::write(folder.path().join("utf16"), utf16).unwrap();
    assert_eq!(result(&folder, "diff utf16 new.json"), direct);
    let with = |field: &str, value: Value| {
        let mut changed = saved.clone();
        changed[field] = value;
        changed.to_string().into_bytes()
    };
    for (bytes, cause) in [
        (format!("# main\n{text}").into_bytes(), "line 1 column 1"),
        (text.as_bytes()[..500].to_vec(), "line 1 column 500"),
        (with("schema", json!(3)), "it has schema 3, and this release reads 1 to 2"),
        (with("units", json!([])), "files[0]: its unit has an index past the end"),
        (with("names", json!([])), "files[0]: a kernel of gfx1100 has an index past the end"),
        (direct.to_string().into_bytes(), "its `format` is not"),
    ] {
        fs::write(folder.path().join("bad"), bytes).unwrap();
        let said = session(&folder, &["diff bad new.json"]);
        assert!(said.contains("the snapshot bad: ") && said.contains(cause) && said.ends_with("[exit 2]\n"), "{said}");
    }
}

/// Never rewrite those files: every later release must read them.
#[test]
fn a_snapshot_of_each_version_still_gates() {
    let diff = |new: &str| result(".", &format!("diff tests/data/v1/snapshot.json corpus/files/{new}"));
    let same = diff("bundle-v5-xnack-pair-llvm19.hipfb");
    assert_eq!([&same["old"], &each(&same["targets"], "kernels_changed")], [&same["new"], &json!([[], [], []])]);
    assert_eq!(same["passed"], true);
    assert_eq!(diff("ccob2-zstd-llvm19.hipfb")["targets_lost"], json!(["gfx90a:xnack+"]));

    let folder = releases();
    for version in ["v1", "v2"] {
        let snapshot = fs::canonicalize(format!("tests/data/{version}/tensile-snapshot.json")).unwrap();
        let failed_on = |new| result(&folder, &format!("diff {} {new}", snapshot.display()))["failed_on"].take();
        let expected = [json!([]), json!(["lost-code"]), json!(["new-gaps"])];
        assert_eq!(["tensile", "tensile-one-lost", "tensile-no-index"].map(failed_on), expected, "{version}");
    }
}

#[test]
fn the_summaries_stay_short_however_much_differs() {
    let targets = gfxconform::spec::Processor::all().iter().map(|row| row.name).filter(|name| name.starts_with("gfx1"));
    let targets = Vec::from_iter(targets);
    let build = |version: u32| {
        let kernel = |index: u32| {
            let (name, more) = (format!("{}{}", "k".repeat(300), index + version), 8 + version * (index % 2) * 8);
            json!({"name": name, "vgpr_count": more, "sgpr_count": more, "vgpr_spill_count": more, "sgpr_spill_count": 40 - more,
                "group_segment_fixed_size": more, "private_segment_fixed_size": more, "args": more, "code_size": more})
        };
        library_of(&targets[version as usize * 9..], (0..30).map(kernel).collect())
    };
    let folder = folder_of(&[("old", &build(0)), ("new", &build(1))]);
    let summary = session(&folder, &["diff old new --markdown out.md"]);
    assert!(summary.lines().count() < 38 && summary.lines().all(|line| line.chars().count() <= 132), "{summary}");
    let markdown = fs::read_to_string(folder.path().join("out.md")).unwrap();
    assert!((10_000..65_536).contains(&markdown.len()));
}

#[test]
fn the_summary_names_each_lost_target_however_many_files_lose_one() {
    let names = ["a", "b", "c"].map(|name| name.repeat(60));
    let all = library(&[("k", &["gfx906", "gfx90a", "gfx942", "gfx950"])]);
    let rest = [["gfx90a", "gfx942", "gfx950"], ["gfx906", "gfx942", "gfx950"], ["gfx906", "gfx90a", "gfx950"]];
    let rest = rest.map(|targets| library(&[("k", &targets)]));
    let old = names.each_ref().map(|name| (name.as_str(), &all[..]));
    let new = [0, 1, 2].map(|index| (names[index].as_str(), &rest[index][..]));
    let folder = builds(&old, &new);
    assert!(session(&folder, &["diff app-1.0.whl app-1.1.whl"]).contains("lost targets: gfx906, gfx90a, gfx942\n"));
}
