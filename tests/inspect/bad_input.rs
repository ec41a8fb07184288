//! Damage that no recipe describes, and a world that changes during the work.

use std::fs::File;
use std::io::Read;
use std::process::Stdio;

use gfxconform::gate::Gate;
use gfxconform::inspect::{self, Input, Options};
use gfxconform::outcome::{FileStatus, Severity};
use proptest::prelude::RngExt;
use proptest::test_runner::{RngAlgorithm, TestRng};
use serde_json::json;

use crate::corpus::corpus;
use crate::support::{command, each, findings, fixture, folder_of, inspected, json_lines, result, sample, tar, wheel};

#[test]
fn altered_bytes_get_an_answer_whose_status_follows_its_findings() {
    let mut rng = TestRng::deterministic_rng(RngAlgorithm::ChaCha);
    let options = Options::default().device("gfx906".parse().unwrap());
    let zipped = wheel(&[("a.a", &sample("archive-fatbin-and-rdc-llvm19.a")), ("b", b"text")]);
    let mut damaged = 0;
    for bytes in corpus().into_iter().map(|(_, bytes, _)| bytes).chain([zipped]) {
        // Most of a file is padding, where a change shows nothing.
        let places: Vec<_> = (0..bytes.len()).filter(|&at| bytes[at] != 0).collect();
        for _ in 0..150 {
            let mut bytes = bytes.clone();
            for _ in 0..rng.random_range(1..4) {
                let (at, byte) =
                    (places[rng.random_range(0..places.len())], [0, 0xff, rng.random()][rng.random_range(0..3)]);
                bytes[at..].iter_mut().take(rng.random_range(1..=8)).for_each(|it| *it = byte);
            }
            let outcome = inspect::bytes(&bytes, &options);
            let has_error = findings(&outcome).any(|finding| finding.severity == Severity::Error);
            assert_eq!(has_error, !outcome.status.is_sound(), "{outcome:?}");
            assert!(findings(&outcome).all(|finding| finding.offset <= Some(bytes.len() as u64)), "{outcome:?}");
            damaged += u32::from(has_error);
        }
    }
    assert!(damaged > 3000, "only {damaged} changes were noticed");
}

#[test]
fn an_altered_release_gets_a_verdict_that_fails_on_any_error() {
    let mut rng = TestRng::deterministic_rng(RngAlgorithm::ChaCha);
    let read = |name: &str| std::fs::read(format!("tests/data/releases/files/{name}")).unwrap();
    let [library, archive] = ["split-zstd/lib/libtwo.so", "split-zstd/.kpack/demo_lib_gfx1100.kpack"].map(read);
    let mut releases = ["kernels.aks2", "embedded.so", "split.dll", "narrow.tar.zst", "bzip2.whl"].map(read).to_vec();
    releases.push(tar(&[("lib/l.so", &library), (".kpack/demo_lib_gfx1100.kpack", &archive)]));
    let mut damaged = 0;
    for whole in releases {
        let places: Vec<_> = (0..whole.len()).filter(|&at| whole[at] != 0).collect();
        for _ in 0..200 {
            let mut bytes = whole.clone();
            bytes[places[rng.random_range(0..places.len())]] = [0, 0xff, rng.random()][rng.random_range(0..3)];
            let verdict = Gate::default().check([Input::Stream("x".into(), Box::new(&bytes[..]))]);
            let is_sound = inspected(&bytes).status.is_sound();
            // Only the gate asks whether a host library can be mapped, and whether its code has been cut out.
            let is_of_host = |message: &str| message.contains("cannot be mapped") || message.contains("cut out");
            let mut errors = verdict.files.iter().flat_map(|file| &file.errors);
            assert_eq!(errors.all(|error| is_of_host(&error.message)), is_sound, "{verdict:?}");
            assert!(is_sound || !verdict.passed);
            damaged += u32::from(!is_sound);
        }
    }
    assert!(damaged > 400, "only {damaged} changes were noticed");
}

#[test]
fn no_change_to_the_magic_of_a_later_bundle_loses_it_quietly() {
    let first = sample("ccob3-zstd-llvm22.hipfb");
    for (second, magic) in [(first.clone(), 4), (fixture(json!({"bundle": {"entries": ["gfx900"], "align": 1}})), 24)] {
        for (at, byte) in (0..magic).flat_map(|at| [(at, 0), (at, b'x')]) {
            let mut bytes = [&first[..], &[0; 100], &second].concat();
            bytes[first.len() + 100 + at] = byte;
            assert_eq!(inspected(&bytes).status, FileStatus::Partial, "byte {at} set to {byte}");
        }
    }
}

#[test]
fn a_wheel_that_broke_off_still_shows_its_first_members() {
    let object = sample("raw-v4-gfx90a-any-llvm14.o");
    let whole = wheel(&[("one.o", &object), ("two.o", &object)]);
    assert!((1..whole.len()).all(|length| !inspected(&whole[..length]).status.is_sound()));

    let folder = folder_of(&[("cut.whl", &whole[..whole.len() * 3 / 4])]);
    let (lines, code) = json_lines(&folder, "inspect cut.whl --json");
    let statuses = lines.iter().map(|line| json!([line["member"], line["status"]])).collect();
    assert_eq!((statuses, code), (json!([["one.o", "complete"], ["two.o", "malformed"], [null, "malformed"]]), 1));
}

#[test]
fn a_damaged_member_header_hides_no_earlier_member() {
    let mut bytes = sample("archive-fatbin-and-rdc-llvm19.a");
    let whole = inspected(&bytes);
    let last = whole.objects.last().unwrap().member.clone();
    let terminator = bytes.windows(6).rposition(|window| window == b"`\n\x7fELF").unwrap();
    bytes[terminator] = b'?';
    let outcome = inspected(&bytes);
    assert_eq!(outcome.status, FileStatus::Partial);
    assert_eq!(outcome.objects, Vec::from_iter(whole.objects.into_iter().filter(|object| object.member != last)));
}

#[test]
fn a_wrong_count_invents_no_entries_and_hides_no_bundle() {
    let one = sample("bundle-v4-llvm14.hipfb");
    let whole = [one.clone(), vec![0; 8 << 20], one].concat();
    let expected = inspected(&whole).objects;
    for (count, status) in
        [(100, FileStatus::Partial), (300_000, FileStatus::OverLimit), (u64::MAX, FileStatus::Partial)]
    {
        let mut bytes = whole.clone();
        bytes[24..32].copy_from_slice(&count.to_le_bytes());
        let outcome = inspected(&bytes);
        assert_eq!((outcome.status, &outcome.objects), (status, &expected), "{count}");
    }
}

#[test]
fn repeated_findings_are_counted() {
    let kernels = (0..20).map(|index| json!({"name": format!("k{index}"), "uses_dynamic_stack": true}));
    let outcome = inspected(&fixture(json!({"object": {"kernels": Vec::from_iter(kernels)}})));
    let messages: Vec<_> = findings(&outcome).map(|finding| finding.message.as_str()).collect();
    assert_eq!((messages.len(), messages[8]), (9, "and 12 more, the last one here"));
}

/// Its output, one line for each member, fills a pipe long before the last member is read.
fn long_wheel() -> tempfile::TempDir {
    let object = sample("raw-v5-gfx1100-many-args-llvm19.o");
    let names: Vec<_> = (0..1000).map(|index| format!("{index}.o")).collect();
    folder_of(&[("long.whl", &wheel(&Vec::from_iter(names.iter().map(|name| (name.as_str(), object.as_slice())))))])
}

#[test]
fn a_file_that_shrinks_is_an_error() {
    let folder = long_wheel();
    let mut child =
        command(&folder, "inspect long.whl --json").stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    File::create(folder.path().join("long.whl")).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(output.stderr.starts_with(b"gfxconform: long.whl: the file shrank"), "{output:?}");
}

#[test]
fn a_closed_pipe_ends_quietly_and_changes_no_verdict() {
    let folder = long_wheel();
    std::fs::write(folder.path().join("cut"), &sample("bundle-v4-llvm14.hipfb")[..100]).unwrap();
    for (arguments, code) in [
        ("inspect long.whl cut --json", 1),
        ("inspect long.whl cut --kernels", 1),
        ("inspect long.whl --json", 0),
        ("inspect long.whl --kernels", 0),
        ("check long.whl --device gfx900", 1),
        ("id gfx90", 1),
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = command(&folder, arguments).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(code), Vec::new()), "{arguments}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn names_that_are_not_utf8_stay_apart() {
    use std::os::unix::ffi::OsStrExt;
    let names: [&[u8]; 4] = ["a\u{fffd}".as_bytes(), "a\u{fffd}ff".as_bytes(), b"a\xfe", b"a\xff"];
    let shown = ["a\u{fffd}", "a\u{fffd}ef\u{fffd}bf\u{fffd}bdff", "a\u{fffd}fe", "a\u{fffd}ff"];
    let (folder, library) = (folder_of(&[]), sample("host-library-two-bundles-llvm19.so"));
    let mut archive = tar::Builder::new(Vec::new());
    std::fs::create_dir(folder.path().join("d")).unwrap();
    for name in names.map(std::ffi::OsStr::from_bytes) {
        let path = folder.path().join("d").join(name);
        std::fs::write(&path, &library).unwrap();
        archive.append_path_with_name(path, name).unwrap();
    }
    std::fs::write(folder.path().join("t"), archive.into_inner().unwrap()).unwrap();
    for (input, field, prefix) in [("d", "path", "d/"), ("t", "member", "")] {
        let expected = json!(shown.map(|name| format!("{prefix}{name}")));
        assert_eq!(each(&json!(json_lines(&folder, &format!("inspect {input} --json")).0), field), expected);
        assert_eq!(each(&result(&folder, &format!("check {input}"))["files"], field), expected);
    }
}
