//! Each limit stops an input that passes it, and its flag lets that input through.

use gfxconform::inspect::{self, Limits, Options};
use gfxconform::outcome::FileStatus;
use serde_json::json;

use crate::support::{
    assert_stopped_by, command, findings, fixture, folder_of, gzip, inspected, json_lines, result, sample, session,
    wheel,
};

/// A bundle whose entries all have one payload.
fn bundle(entries: u64, payload: &[u8]) -> Vec<u8> {
    let id = b"hipv4-amdgcn-amd-amdhsa--gfx900";
    let start = 32 + entries * (24 + id.len() as u64);
    let record = [[start, payload.len() as u64, id.len() as u64].map(u64::to_le_bytes).as_flattened(), id].concat();
    [b"__CLANG_OFFLOAD_BUNDLE__".as_slice(), &entries.to_le_bytes(), &record.repeat(entries as usize), payload].concat()
}

/// A compressed bundle of version 3, which claims to inflate to `size`.
fn compressed(plain: &[u8], size: u64) -> Vec<u8> {
    let stream = zstd::encode_all(plain, 1).unwrap();
    let sizes = [32 + stream.len() as u64, size].map(u64::to_le_bytes);
    [b"CCOB\x03\0\x01\0", sizes.as_flattened(), &fast_md5::digest(plain)[..8], &stream].concat()
}

fn kernels(count: usize) -> Vec<u8> {
    fixture(json!({"object": {"kernels": Vec::from_iter((0..count).map(|index| format!("kernel{index}")))}}))
}

#[test]
fn each_flag_sets_its_limit_exactly() {
    let plain = bundle(1, &kernels(3));
    let ccob = compressed(&plain, plain.len() as u64);
    let with_arguments = fixture(json!({"object": {"kernels": [{"name": "k", "args": 1}]}}));
    for (flag, needed, bytes) in [
        ("--max-inflated-size", plain.len(), ccob.clone()),
        ("--max-nesting", 3, wheel(&[("inner.zip", &wheel(&[("a.co", &ccob)]))])),
        ("--max-metadata-depth", 5, with_arguments),
        ("--max-entries", 4, plain.repeat(2)),
        ("--max-id-length", 31, plain.clone()),
        ("--max-kernels", 6, plain.repeat(2)),
        (
            "--max-table-size",
            5000,
            fixture(json!({"bundle": {"entries": [{"object": {"printf": ["x".repeat(4000)]}}]}})),
        ),
    ] {
        let folder = folder_of(&[("input", &bytes)]);
        let run = |limit| json_lines(&folder, &format!("inspect input --json {flag} {limit}"));
        let too_few = if flag == "--max-table-size" { 4000 } else { needed - 1 };
        let ((passed, code), (stopped, stopped_code)) = (run(needed), run(too_few));
        assert_eq!((&passed[0]["status"], code), (&json!("complete"), 0), "{flag}");
        assert_eq!((&stopped[0]["status"], stopped_code), (&json!("over-limit"), 1), "{flag}");
        assert!(stopped[0].to_string().contains(&format!("({flag})")), "the finding names {flag}");
    }
}

#[test]
fn every_command_names_the_flag_and_the_library_the_field() {
    let bytes = compressed(b"", u64::MAX);
    assert_stopped_by("inflated_size", &bytes);
    let folder = folder_of(&[("input", &bytes), ("request", br#"{"op": "inspect", "path": "input"}"#)]);
    let mut commands = vec![command(&folder, "serve")];
    commands[0].stdin(std::fs::File::open(folder.path().join("request")).unwrap());
    for line in ["inspect input", "check input", "extract input --out out", "kernels input", "diff input input"] {
        commands.extend([command(&folder, line), command(&folder, &format!("{line} --json"))]);
    }
    for mut command in commands {
        let output = command.output().unwrap();
        let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(printed.contains("(--max-inflated-size)") && !printed.contains("Limits::"), "{command:?}: {printed}");
    }
}

#[test]
fn entries_that_share_a_payload_do_not_multiply_the_work() {
    let payload = fixture(json!({"object": {"printf": ["x".repeat(60_000)]}}));
    assert_stopped_by("read_ratio", &bundle(100_000, &payload));

    let folder = folder_of(&[("input", &bundle(400, &payload))]);
    assert_eq!(json_lines(&folder, "inspect input --json").0[0]["status"], "over-limit");
    assert!(session(&folder, &["inspect input"]).contains("(--max-read-ratio)"));
    assert_eq!(json_lines(&folder, "inspect input --json --max-read-ratio 1K").0[0]["status"], "partial");
}

#[test]
fn a_flood_of_magics_ends() {
    let text = b"// __CLANG_OFFLOAD_BUNDLE____START__ host-x\n";
    for bytes in [
        b"CCOB\x01\0\x01\0\0\0\0\0".repeat(50_000),
        b"\x10\xff\x10\xad\x01\0\0\0".repeat(50_000),
        [text, &text[..28].repeat(50_000)[..]].concat(),
    ] {
        assert_stopped_by("read_ratio", &bytes);
    }
}

#[test]
fn yaml_that_would_swamp_its_parser_is_refused() {
    // A long kernel name makes room for each document.
    let room = "k".repeat(1 << 20);
    let object = fixture(json!({"object": {"version": 2, "kernels": [room]}}));
    let start = object.windows(4).position(|window| window == b"---\n").unwrap();
    for (field, yaml) in [
        ("metadata_depth", format!("X: {}", "[\"]\",".repeat(100_000))),
        ("read_ratio", format!("X: &a {}\nKernels: [{}]", &room[..1000], "{Name: *a},".repeat(1000))),
        ("table_size", format!("X: [{}]", ",".repeat(1_100_000))),
    ] {
        let mut bytes = object.clone();
        bytes[start..][..yaml.len()].copy_from_slice(yaml.as_bytes());
        assert_stopped_by(field, &bytes);
    }
}

#[test]
fn a_bomb_in_many_parts_is_refused_from_its_headers() {
    let part = compressed(&bundle(1, b""), 100 << 20);
    let outcome = inspected(&part.repeat(6));
    assert_eq!((outcome.status, outcome.findings.len()), (FileStatus::OverLimit, 1));
    assert_stopped_by("inflation_ratio", &part.repeat(6));

    let folder = folder_of(&[("input", &part.repeat(6))]);
    assert_eq!(json_lines(&folder, "inspect input --json --max-inflation-ratio 1G").0[0]["status"], "malformed");
}

#[test]
fn one_oversized_bundle_hides_no_neighbour() {
    let sound = sample("ccob3-zstd-llvm22.hipfb");
    let outcome = inspected(&[compressed(b"", u64::MAX), sound.clone()].concat());
    assert_eq!((outcome.status, outcome.objects.len()), (FileStatus::OverLimit, inspected(&sound).objects.len()));
}

#[test]
fn a_bundle_too_large_for_memory_reads_the_same() {
    let object = kernels(3);
    let plain = bundle(1, &[object.clone(), vec![0; 65 << 20]].concat());
    let outcome = inspected(&compressed(&plain, plain.len() as u64));
    assert_eq!(outcome.status, FileStatus::Complete);
    assert_eq!(outcome.objects[0].kernels, inspected(&object).objects[0].kernels);
}

#[test]
fn threads_keep_the_order_of_objects() {
    let targets = ["gfx900", "gfx906", "gfx1030", "gfx1100", "gfx942"];
    let one = fixture(json!({"bundle": {"entries": targets}}));
    let outcome = inspected(&one.repeat(500));
    let found = outcome.objects.iter().map(|it| (it.bundle.unwrap(), it.declared.flags.as_deref().unwrap()));
    assert!(found.eq((0..500).flat_map(|bundle| targets.map(|target| (bundle, target)))));

    // Each compressed bundle is told by its size, and every seventh lies about it.
    let sizes = || (0..300).map(|index| (index, 20_000 + index));
    let parts = sizes().flat_map(|(index, size)| {
        let plain = bundle(1, &vec![1; size as usize]);
        [compressed(&plain, plain.len() as u64 + u64::from(index % 7 == 0)), vec![0; 5]].concat()
    });
    let outcome = inspected(&Vec::from_iter(parts));
    let found = outcome.objects.iter().map(|it| (it.bundle.unwrap(), it.size.unwrap()));
    assert!(found.eq(sizes().filter(|(index, _)| index % 7 != 0)));
}

#[test]
fn too_many_kernels_are_counted_before_they_are_listed() {
    let plain = bundle(1, &kernels(1000));
    let within = |bytes: &[u8], most| {
        let mut limits = Limits::default();
        limits.kernels = most;
        let outcome = inspect::bytes(bytes, &Options::default().limits(limits));
        (outcome.status, outcome.objects.iter().map(|object| object.kernels.len()).sum::<usize>())
    };
    for part in [compressed(&plain, plain.len() as u64), plain] {
        let bytes = part.repeat(130);
        assert_eq!(within(&bytes, 130_000), (FileStatus::Complete, 130_000));
        let (status, listed) = within(&bytes, 129_999);
        assert!(status == FileStatus::OverLimit && (50_000..=100_000).contains(&listed), "{status} {listed}");
    }
}

#[test]
#[cfg(unix)]
fn packages_inside_one_another_share_the_memory_for_inflated_data() {
    // A zip file is kept whole while those inside it are read.
    let padded = |inner: Vec<u8>| {
        let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
        let stored = zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
        for (name, bytes) in [("inner.zip", inner), ("padding", vec![0; 50 << 20])] {
            zip.start_file(name, stored).unwrap();
            std::io::Write::write_all(&mut zip, &bytes).unwrap();
        }
        gzip(&zip.finish().unwrap().into_inner())
    };
    let twice = padded(padded(kernels(1)));
    let folder = folder_of(&[("thrice", &padded(twice.clone())), ("twice", &twice)]);
    let code = |name: &str, temporary: &str| {
        let mut inspect = command(&folder, &format!("inspect {name} --max-inflation-ratio 1M"));
        inspect.env("TMPDIR", temporary).output().unwrap().status.code().unwrap()
    };
    assert_eq!([code("twice", "missing"), code("thrice", "missing"), code("thrice", ".")], [0, 2, 0]);
}

#[test]
fn a_kpack_table_of_empty_strings_is_refused_unread() {
    let table = [b"\x81\xaagfx_arches\xdd".as_slice(), &7_000_000u32.to_be_bytes(), &[0xa0].repeat(7_000_000)].concat();
    assert_stopped_by("entries", &[b"KPAK\x01\0\0\0".as_slice(), &16u64.to_le_bytes(), &table].concat());
}

#[test]
fn a_large_zstd_stream_is_held_to_its_header_as_a_small_one_is() {
    let rules = |bytes: &[u8]| Vec::from_iter(findings(&inspected(bytes)).map(|finding| finding.rule.clone()));
    for padding in [1000, 3 << 20] {
        let noise = (0u64..padding / 16).flat_map(|index| fast_md5::digest(&(index / 3).to_le_bytes()));
        let plain = bundle(1, &Vec::from_iter(kernels(3).into_iter().chain(noise)));
        let (size, sound) = (plain.len() as u64, compressed(&plain, plain.len() as u64));
        let with_stream =
            |stream: &[u8]| [&sound[..8], &(32 + stream.len() as u64).to_le_bytes(), &sound[16..32], stream].concat();
        let frames = [&plain[..500], &plain[500..]].map(|part| zstd::encode_all(part, 1).unwrap()).concat();
        let mut wrong_hash = sound.clone();
        wrong_hash[24] ^= 1;
        for (bytes, broken) in [
            (sound.clone(), None),
            (with_stream(&frames), None),
            (wrong_hash, Some("ccob.hash")),
            (compressed(&plain, size - 1), Some("ccob.inflated-size")),
            (compressed(&plain, size + 1), Some("ccob.inflated-size")),
            (with_stream(&sound[32..sound.len() - 1]), Some("ccob.stream")),
            (with_stream(&[&sound[32..], &[0; 9]].concat()), Some("ccob.total-size")),
        ] {
            assert_eq!(rules(&bytes), Vec::from_iter(broken), "{padding}");
        }
    }
}

#[test]
fn a_line_of_json_is_what_serde_writes_however_long() {
    let bytes =
        Vec::from_iter([0, 900, 5000, 2, 1500, 700, 2500, 1].into_iter().flat_map(|it| bundle(1, &kernels(it))));
    let odd_names = fixture(json!({"object": {"kernels": ["a\"b", "a\\b", "a\tb", "é\u{7f}"]}}));
    for bytes in [bytes, odd_names, sample("raw-v2-fiji-llvm14.o"), sample("raw-v5-gfx1030-dynamic-stack-llvm19.o")] {
        let expected = serde_json::to_string(&inspected(&bytes)).unwrap().replacen('{', r#"{"path":"input","#, 1);
        let printed = command(folder_of(&[("input", &bytes)]).path(), "inspect input --json").output().unwrap().stdout;
        assert!(printed == (expected + "\n").as_bytes());
    }
}

#[test]
fn a_payload_of_several_parts_is_extracted_whole() {
    let payload = Vec::from_iter(kernels(1).into_iter().chain((0..251).cycle().take(17 << 20)));
    let folder = folder_of(&[("input", &bundle(1, &payload))]);
    let name = result(&folder, "extract input --out out")["files"][0]["name"].take();
    assert!(std::fs::read(folder.path().join("out").join(name.as_str().unwrap())).unwrap() == payload);
}
