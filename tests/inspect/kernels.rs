//! `kernels`: its filters, order, limits and formats; and the stored size in `inspect`.

use std::io::ErrorKind;
use std::ops::ControlFlow;

use gfxconform::inspect::Input;
use gfxconform::release::{Query, Release};
use serde_json::{Value, json};

use crate::support::{
    bundle_of, command, each, fixture, folder_of, inspected, library_of, releases, result, sample, session, wheel,
};

fn release() -> tempfile::TempDir {
    let kernels = json!([
        {"name": "_Z5scaleIfEvPT_", "vgpr_count": 8, "sgpr_spill_count": 30, "vgpr_spill_count": 0, "code_size": 400, "args": 2},
        {"name": "heavy", "vgpr_count": 256, "vgpr_spill_count": 7, "private_segment_fixed_size": 1024, "code_size": 2000},
        {"name": "calls", "vgpr_count": 32, "uses_dynamic_stack": true, "code_size": 100},
    ]);
    let (big, small) = (library_of(&["gfx1100", "gfx942"], kernels), library_of(&["gfx942"], json!(["stub"])));
    let folder = folder_of(&[("x.whl", &wheel(&[("x/big.so", &big), ("x/small.so", &small)])), ("none.txt", b"text")]);
    std::fs::write(folder.path().join("cut.so"), &big[..big.len() / 2]).unwrap();
    folder
}

#[test]
fn what_kernels_says() {
    insta::assert_snapshot!(session(
        release(),
        &[
            "kernels x.whl",
            "kernels x.whl --device gfx1100 --sort args,code-size --top 2 --no-demangle",
            "kernels x.whl --target gfx942 --kernel scale --details",
            "kernels x.whl --target gfx942 --max vgpr-spills=0 --min code-size=100",
            "kernels x.whl --max vgpr-spills=7",
            "kernels x.whl --max vgpr-spills=7 --target gfx90a",
            "kernels x.whl --kernel heavy --csv",
            "kernels none.txt",
            "kernels x.whl --max name=1",
        ]
    ));
}

#[test]
fn filters_and_orders() {
    let (folder, scale) = (release(), "_Z5scaleIfEvPT_");
    for (arguments, names) in [
        ("--spills", json!([scale, "heavy"])),
        ("--vgpr-spills", json!(["heavy"])),
        ("--sgpr-spills", json!([scale])),
        ("--scratch", json!(["heavy", "calls"])),
        ("--dynamic-stack", json!(["calls"])),
        ("--scratch --spills", json!(["heavy"])),
        ("--kernel scale<float> --kernel stub", json!([scale, "stub"])),
        ("--sort vgprs", json!(["heavy", "calls", scale, "stub"])),
        ("--sort code_size --reverse --top 2", json!(["stub", "calls"])),
        ("--sort vgpr-spills --reverse", json!([scale, "calls", "stub", "heavy"])),
        ("--sort agprs,vgprs --reverse", json!(["stub", scale, "calls", "heavy"])),
        ("--sort name", json!(["calls", "heavy", "stub", scale])),
        ("--sort file,SCRATCH,name --reverse", json!(["stub", scale, "calls", "heavy"])),
    ] {
        let table = result(&folder, &format!("kernels x.whl --target gfx942 {arguments}"));
        assert_eq!(each(&table["kernels"], "name"), names, "{arguments}");
    }
    let by_age = result(&folder, "kernels x.whl --kernel heavy --sort target");
    assert_eq!(each(&by_age["kernels"], "target"), json!(["gfx942", "gfx1100"]));
}

#[test]
fn a_limit_holds_for_every_kernel_that_is_selected_and_never_passes_in_vain() {
    let folder = release();
    for (arguments, passed, over) in [
        ("x.whl --max vgpr-spills=7,sgpr-spills=30", true, 0),
        ("x.whl --max vgpr-spills=6 --top 0", false, 2),
        ("x.whl --max vgpr-spills=0 --kernel stub", true, 0),
        ("x.whl --max scratch=4096", false, 2),
        ("x.whl --max dynamic-stack=0 --spills", true, 0),
        ("x.whl --min code-size=4", true, 0),
        ("x.whl --min code-size=5", false, 1),
        ("x.whl --max vgprs=999 --kernel typo", false, 0),
        ("x.whl --max vgprs=999 --target gfx942,gfx90a", false, 0),
        ("x.whl --max vgprs=999 --device gfx90a", false, 0),
        ("none.txt --max vgprs=999", false, 0),
        ("x.whl cut.so --max vgprs=999", false, 0),
    ] {
        let table = result(&folder, &format!("kernels {arguments}"));
        assert_eq!((&table["passed"], &table["over_limit"]), (&json!(passed), &json!(over)), "{arguments}");
    }
    let damaged = result(&folder, "kernels cut.so x.whl");
    assert_eq!((each(&damaged["problems"], "path"), &damaged["matched"]), (json!(["cut.so"]), &json!(7)));
}

#[test]
fn a_row_says_what_the_outcome_says_of_its_kernel() {
    let options = gfxconform::inspect::Options::default().full(true);
    for name in ["ccob3-zstd-llvm22.hipfb", "raw-v5-gfx1100-many-args-llvm19.o", "raw-v2-fiji-llvm14.o"] {
        let outcome = gfxconform::inspect::bytes(&sample(name), &options);
        let kernels = json!(Vec::from_iter(outcome.objects.iter().flat_map(|object| &object.kernels)));
        let rows = result("corpus/files", &format!("kernels {name} --details"))["kernels"].take();
        for field in kernels[0].as_object().unwrap().keys() {
            assert_eq!(each(&rows, field), each(&kernels, field), "{name}: {field}");
        }
    }
}

#[test]
fn in_csv_no_name_is_a_formula() {
    let names = ["=1+1", "+a", "-a", "@a", " =a", "\t=a", "a,\"b\"\r\n=c", "a;=b", "a-b"];
    let folder = folder_of(&[("=lib", &library_of(&["gfx942"], json!(names)))]);
    let output = command(&folder, "kernels =lib --csv").output().unwrap().stdout;
    let rows = Vec::from_iter(csv::Reader::from_reader(&output[..]).into_records().map(Result::unwrap));
    let shown = ["'=1+1", "'+a", "'-a", "'@a", "' =a", "\\t=a", "a,\"b\"\\r\\n=c", "a;'=b", "a-b"];
    assert_eq!(
        Vec::from_iter(rows.iter().map(|row| [&row[0], &row[5], &row[6]])),
        shown.map(|name| ["'=lib", name, name])
    );
    assert_eq!(each(&result(&folder, "kernels =lib")["kernels"], "name"), json!(names));
}

#[test]
fn the_stored_sizes_of_a_compressed_container_add_up_to_it() {
    let stored = |bytes: &[u8]| Vec::from_iter(inspected(bytes).objects.iter().map(|object| object.stored_size));
    let aks2 = std::fs::read(releases().path().join("kernels.aks2")).unwrap();
    for bytes in [sample("ccob1-zstd-llvm18.hipfb"), sample("ccob3-zlib-llvm22.hipfb"), aks2] {
        assert_eq!(stored(&bytes).into_iter().sum::<Option<u64>>(), Some(bytes.len() as u64));
    }
    assert_eq!(stored(&sample("bundle-v4-llvm14.hipfb")), [None; 4]);

    let mut bundle: Value = bundle_of(&["gfx90a", "gfx942"], json!([{"name": "k", "code_size": 100_000}]));
    bundle["entries"][1]["object"]["kernels"][0]["code_size"] = json!(300_000);
    bundle["compress"] = json!({});
    let shares =
        Vec::from_iter(stored(&fixture(json!({"bundle": bundle}))).into_iter().flatten().filter(|size| *size > 0));
    assert_eq!((shares[1] as f64 / shares[0] as f64).round(), 3.0);
    insta::assert_snapshot!(session("corpus/files", &["inspect host-library-ccob1-plain-ccob3-llvm22.so"]));
}

#[test]
fn progress_is_told_inside_a_long_member_and_can_end_the_job_there() {
    let package = wheel(&[("large.bin", &vec![0; 8 << 20])]);
    let mut calls = 0;
    let input = Input::Stream("x.whl".into(), Box::new(&package[..]));
    let release = Release::new([input]).progress(|_, _| {
        calls += 1;
        if calls < 3 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    assert_eq!(release.kernels(&Query::default()).unwrap_err().kind(), ErrorKind::Interrupted);
    assert_eq!(calls, 4, "it is asked once more at the end");
}

#[test]
fn a_target_is_absent_though_another_one_selects_a_like_object() {
    let folder = folder_of(&[("v3.o", &sample("raw-v3-gfx906-xnack-llvm11.o"))]);
    for (targets, passed) in [("gfx906:xnack+", true), ("gfx906", false), ("gfx906,gfx906:xnack+", false)] {
        for command in ["kernels --max vgprs=999", "extract --force --out objects"] {
            let result = result(&folder, &format!("{command} v3.o --target {targets}"));
            assert_eq!(result["passed"], passed, "{command} {targets}");
        }
    }
}

#[test]
fn json_keeps_every_character_of_a_name() {
    let folder = folder_of(&[("a\x7fb.so", &library_of(&["gfx942"], json!(["k"])))]);
    for arguments in ["inspect .", "kernels .", "check . --device gfx90a", "export --case bare/v5/gfx942 a\x7fb"] {
        let printed = command(&folder, &format!("{arguments} --json")).output().unwrap().stdout;
        assert!(String::from_utf8(printed).unwrap().contains("a\x7fb"), "{arguments}");
    }
}

#[test]
fn a_limit_fails_on_a_number_that_is_not_stated_unless_that_means_0() {
    let table = |limit: &str| result(releases(), &format!("kernels bundles/no-code-size.co {limit}"));
    for limit in ["--min code-size=1", "--max code-size=99"] {
        assert_eq!([&table(limit)["passed"], &table(limit)["unstated"]], [&json!(false), &json!(1)], "{limit}");
    }
    assert_eq!(table("--max vgpr-spills=0,agprs=0,dynamic-stack=0")["passed"], true);
}

#[test]
fn a_limit_goes_by_the_descriptor_only_where_the_metadata_understates_it() {
    let table = result(releases(), "kernels vgprs-only-in-descriptor.co --max vgprs=168");
    let row = &table["kernels"][0];
    assert_eq!([&row["vgpr_count"], &row["understated"]["vgpr_count"]], [&json!(0), &json!(252)]);
    assert!(session(releases(), &["kernels vgprs-only-in-descriptor.co --max vgprs=168"]).contains(" 252*"));

    for count in [0, 1, 65, 72] {
        let kernels = json!([{"name": "k", "vgpr_count": count, "sgpr_count": count}]);
        let folder = folder_of(&[("l.so", &library_of(&["gfx803", "gfx908", "gfx942", "gfx1100"], kernels))]);
        let limits = format!("kernels l.so --max vgprs={count},sgprs={count},agprs=0,lds=0,scratch=0");
        assert_eq!(result(&folder, &limits)["passed"], true, "rounding {count} up is no understatement");
    }
}

#[test]
fn registers_that_only_pad_a_descriptor_are_no_agprs() {
    let kernels = json!([{"name": "k", "vgpr_count": 176, "agpr_count": 92}]);
    let understated = |vgprs: u8| {
        let mut bytes = library_of(&["gfx942"], kernels.clone());
        for (key, value) in [(&b".vgpr_count\xcc"[..], vgprs), (b".agpr_count", 0)] {
            let at = bytes.windows(key.len()).position(|window| window == key).unwrap();
            bytes[at + key.len()] = value;
        }
        result(folder_of(&[("l.so", &bytes)]), "kernels l.so")["kernels"][0]["understated"].take()
    };
    assert_eq!(understated(84), json!({"vgpr_count": 176}));
    assert_eq!(understated(176), json!({"agpr_count": 92}));
    assert_eq!(understated(0), json!({"vgpr_count": 176, "agpr_count": 92}));
}

#[test]
fn under_a_limit_a_name_is_whole_unless_it_has_a_star() {
    let matched =
        |arguments: &str| result(release(), &format!("kernels x.whl --target gfx942 {arguments}"))["matched"].take();
    let counts = [
        "--kernel heav",
        "--kernel heav --max vgprs=999",
        "--kernel heav* --max vgprs=999",
        "--kernel scale --max vgprs=999",
    ];
    assert_eq!(counts.map(matched), [1, 0, 1, 1].map(|count| json!(count)));
}

#[test]
fn a_row_has_the_key_that_tells_it_from_the_others_of_its_file() {
    let printed = session(releases(), &["kernels split-zstd/.kpack/demo_lib_gfx1100.kpack", "kernels linked.co"]);
    assert!(
        printed.contains("libtwo.so#0") && printed.contains("libtwo.so#1") && printed.matches("KEY").count() == 1,
        "{printed}"
    );
}
