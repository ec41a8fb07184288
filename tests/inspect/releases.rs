//! Small releases that ROCm's own tools wrote: split libraries, and what the runtime loads.

use std::fs;

use serde_json::{Value, json};

use crate::support::{checked, command, fixture, folder_of, inspected, passes, releases, session, tar, wheel};

#[test]
fn each_command_has_its_right_result() {
    let lists = [include_str!("../data/releases/expected.json"), include_str!("../data/releases/layouts.json")];
    let cases = lists.map(|list| serde_json::from_str::<Vec<Value>>(list).unwrap()).concat();
    assert!(cases.len() > 80);
    let folder = releases();
    for case in cases {
        let words = Vec::from_iter(case["run"].as_array().unwrap().iter().map(|word| word.as_str().unwrap()));
        let output = command(&folder, words[0]).args(&words[1..]).output().unwrap();
        assert_eq!(json!(output.status.code()), case["exit"], "{case}\n{output:?}");
        if words.contains(&"--json") {
            let outcomes: Vec<Value> =
                serde_json::Deserializer::from_slice(&output.stdout).into_iter().flatten().collect();
            let objects = outcomes.iter().flat_map(|outcome| outcome["objects"].as_array().unwrap());
            let objects = objects.filter(|object| object["kind"] == "amdgpu");
            let has_findings = outcomes.iter().chain(objects.clone()).any(|holder| holder["findings"] != json!([]));
            assert!(case["objects"].is_null() || case["objects"] == objects.count(), "{case}");
            assert!(case["findings"].is_null() || case["findings"] == has_findings, "{case}");
        }
    }
}

#[test]
fn what_check_says() {
    insta::assert_snapshot!(session(
        releases(),
        &[
            "check split --device gfx90a,gfx942,gfx1101",
            "check split uneven.whl gpu-folders.whl",
            "check gutted.whl empty-file.whl --device gfx1150",
            "check cpu-only.whl stripped.co compressed-v3.hipfb --device gfx1100 --each-path",
            "check libwide.so --device 9.0.10",
            "check libwide.so --devices-from rocminfo.txt --json",
            "check tensile-one-lost",
            "check bundles/stripped-and-generic.hipfb runtime-only empty-library",
            "check unrelated --device gfx900,gfx906",
            "inspect split-zstd embedded.so",
        ]
    ));
}

#[test]
fn a_library_that_is_named_alone_opens_the_archives_beside_it() {
    let folder = releases();
    assert!(passes(&folder, "split/lib/libtwo.so --device gfx1100,gfx90a:xnack-"));
    assert!(!passes(&folder, "split/lib/libtwo.so --device gfx90a:xnack+"));
    let verdict = checked(&folder, "split/lib/libtwo.so");
    assert_eq!((&verdict["serves"], &verdict["inspected"]), (&json!(["gfx90a", "gfx1100"]), &json!(3)));

    let archive = folder.path().join("split/.kpack/demo_lib_gfx1100.kpack");
    fs::write(&archive, &fs::read(&archive).unwrap()[..5000]).unwrap();
    let verdict = checked(&folder, "split/lib/libtwo.so --device gfx1100");
    assert_eq!(verdict["files"][1]["errors"][0]["rule"], "kpack.intact");
}

/// A library with two bundles that have moved, in ELF or PE.
fn split(format: &str) -> Vec<u8> {
    fixture(
        json!({"host": {"format": format, "split": true, "fatbin": [{"entries": ["gfx900"]}, {"entries": ["gfx900"]}]}}),
    )
}

/// An archive with the first `keys` bundles of that library.
fn archive(target: &str, keys: usize) -> Vec<u8> {
    let entry =
        |index| json!({"object": {"target": Vec::from_iter(target.split(':')), "kernels": [format!("k{index}")]}});
    fixture(json!({"kpack": {"entries": Vec::from_iter((0..keys).map(entry)), "compress": true}}))
}

#[test]
fn archives_are_sought_as_the_runtime_does() {
    for format in ["elf", "pe"] {
        let verdict = |archives: &[(&str, &str, usize)], device: &str| {
            let files = archives
                .iter()
                .map(|(name, target, keys)| (format!("p/.kpack/fixture_{name}.kpack"), archive(target, *keys)));
            let files = Vec::from_iter(files);
            let device_wheel = wheel(&Vec::from_iter(files.iter().map(|(name, bytes)| (name.as_str(), &bytes[..]))));
            let folder = folder_of(&[
                ("h.whl", &wheel(&[("h-1.data/platlib/p/lib/l", &split(format))])),
                ("d.whl", &device_wheel),
            ]);
            checked(&folder, &format!("h.whl d.whl --device {device}"))["files"][0]["devices"][0].clone()
        };
        let generic = ("gfx11-generic", "gfx11-generic", 2);
        assert_eq!(verdict(&[generic], "gfx1151")["verdict"], "generic");
        assert_eq!(verdict(&[generic], "gfx900")["verdict"], "no", "the old bundle is ignored");

        // Through ROCm 7.14 the first archive that lists the GPU decides, though a later one has the key.
        let overlaid = [("gfx1100", "gfx1100", 1), generic];
        assert_eq!(verdict(&overlaid, "gfx1100")["verdict"], "generic");
        let partial = verdict(&overlaid, "gfx1100 --rocm 7.14");
        assert_eq!((&partial["lacking"], &partial["missing"]), (&json!([1]), &json!(["k1"])));

        let xnack = [("gfx942:xnack+", "gfx942:xnack+", 2)];
        assert_eq!(verdict(&xnack, "gfx942:sramecc+:xnack+")["verdict"], "yes");
        assert_eq!(verdict(&xnack, "gfx942")["verdict"], "no");
        assert_eq!(verdict(&[("gfx1101", "gfx1100", 2)], "gfx1100")["verdict"], "no", "it is under another name");
    }
}

#[test]
fn archives_without_their_library_are_a_set() {
    let files = [("gfx942", archive("gfx942", 1)), ("gfx950", archive("gfx950", 1))];
    let members = files.each_ref().map(|(gpu, bytes)| (format!("k/blas_{gpu}.kpack"), bytes));
    let folder = folder_of(&[("a.tar", &tar(&members.each_ref().map(|(name, bytes)| (name.as_str(), &bytes[..]))))]);
    assert_eq!(checked(&folder, "a.tar")["serves"], json!(["gfx942", "gfx950"]));
}

#[test]
fn an_archive_serves_no_target_that_it_does_not_list() {
    let mut bytes = archive("gfx942", 1);
    assert!(passes(&folder_of(&[("a", &bytes)]), "a --device gfx942"));
    let listed = bytes.windows(12).position(|window| window == b"gfx_arches\x91\xa6").unwrap() + 12;
    bytes[listed..][..6].copy_from_slice(b"gfx950");
    assert!(!passes(&folder_of(&[("a", &bytes)]), "a --device gfx942"));
}

#[test]
fn no_cut_of_a_container_is_sound() {
    for name in
        ["kernels.aks2", "split-zstd/.kpack/demo_lib_gfx1100.kpack", "nested-offload-binary.bin", "narrow.tar.zst"]
    {
        let bytes = fs::read(format!("tests/data/releases/files/{name}")).unwrap();
        assert!(inspected(&bytes).status.is_sound());
        assert_eq!((8..bytes.len()).find(|&length| inspected(&bytes[..length]).status.is_sound()), None, "{name}");
    }
}

#[test]
fn only_an_undefined_symbol_that_is_relocated_keeps_code_from_loading() {
    let mut bytes = fs::read("tests/data/releases/files/undefined-symbol.co").unwrap();
    // The symbol's index is the upper half of `r_info`, in the one relocation of `.rela.dyn`.
    assert_eq!(std::mem::replace(&mut bytes[0x4f8 + 12], 0), 1);
    assert!(passes(&folder_of(&[("k.co", &bytes)]), "k.co --device gfx1100"));
}

#[test]
fn a_header_or_a_symbol_that_the_loader_refuses_fails_the_gate() {
    use object::{Object, ObjectSection, ObjectSymbol};
    let linked = fs::read("tests/data/releases/files/linked.co").unwrap();
    let elf = object::File::parse(&*linked).unwrap();
    let symbols_at = elf.section_by_name(".symtab").unwrap().file_range().unwrap().0 as usize;
    let descriptor = elf.symbols().find(|symbol| symbol.name().unwrap().ends_with(".kd")).unwrap().index().0;
    let (e_version, st_info, local_object) = (20, symbols_at + descriptor * 24 + 4, 1);
    for (at, byte, reason) in [(e_version, 0, "e_version"), (st_info, local_object, "local symbol")] {
        let mut bytes = linked.clone();
        bytes[at] = byte;
        let verdict = checked(&folder_of(&[("k.co", &bytes)]), "k.co --device gfx1100");
        assert!(verdict["sets"][0]["devices"][0]["reason"].as_str().unwrap().contains(reason), "{verdict}");
    }
}
