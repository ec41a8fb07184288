//! `--shallow`: the same entries as a full reading, no word on a payload, and the outcome says so.

use std::fs;

use gfxconform::inspect::{self, Options};
use gfxconform::outcome::{FileStatus, Kind, Outcome, Verdict};
use gfxconform::suite::Suite;
use serde_json::{Value, json};

use crate::support::{findings, fixture, folder_of, inspected, json_lines, releases, sample, session};

fn shallow(bytes: &[u8]) -> Outcome {
    inspect::bytes(bytes, &Options::default().shallow(true))
}

fn entries(outcome: &Outcome) -> Value {
    let objects = outcome.objects.iter();
    objects
        .map(|it| json!([it.member, it.bundle, it.bundle_id, it.offset, it.size, it.stored_size, it.declared.bundle]))
        .collect()
}

#[test]
fn a_sound_file_has_the_same_entries_and_no_new_finding() {
    let (suite, releases) = (Suite::embedded().unwrap(), releases());
    let on_disk = walkdir::WalkDir::new(&releases).into_iter().filter_map(|entry| fs::read(entry.unwrap().path()).ok());
    let mut compared = 0;
    for bytes in suite.cases().iter().filter_map(|case| Some(case.fixture()?.into_owned())).chain(on_disk) {
        let (deep, shallow) = (inspected(&bytes), shallow(&bytes));
        assert_eq!((deep.shallow, shallow.shallow), (None, Some(true)));
        assert!(shallow.objects.iter().all(|it| it.kernel_count.is_none() && it.declared.flags.is_none()));
        if deep.status.is_sound() {
            assert_eq!((shallow.status, entries(&shallow)), (deep.status, entries(&deep)));
            assert!(findings(&shallow).all(|new| findings(&deep).any(|known| known.rule == new.rule)), "{shallow:?}");
            compared += 1;
        }
    }
    assert!(compared > 1500, "{compared}");
}

#[test]
fn damage_shows_in_a_table_and_not_in_a_payload() {
    let bundle =
        |entry: Value, compress: Value| fixture(json!({"bundle": {"entries": ["host", entry], "compress": compress}}));
    for (bytes, is_seen) in [
        (bundle(json!({"object": {}, "defect": "size-past-end"}), Value::Null), true),
        (bundle(json!({"object": {}, "defect": "size-past-end"}), json!({})), true),
        (bundle(json!({"object": {"defect": "nameless-kernel", "kernels": ["k"]}}), Value::Null), false),
        (bundle(json!("gfx942"), json!({"defect": "wrong-hash"})), false),
    ] {
        assert!(!inspected(&bytes).status.is_sound());
        assert_eq!(shallow(&bytes).status.is_sound(), !is_seen);
    }
}

#[test]
fn only_the_front_of_a_compressed_bundle_is_inflated() {
    let compress = json!({"method": "zlib", "magics_inside": true});
    let mut bytes = fixture(json!({"bundle": {"align": 200_000, "entries": ["gfx942"], "compress": compress}}));
    let whole = shallow(&bytes);
    bytes[100_000..].fill(0xff);
    assert_eq!((inspected(&bytes).status, shallow(&bytes)), (FileStatus::Malformed, whole));
}

#[test]
fn nothing_unread_is_said_to_load() {
    let options = Options::default().device("gfx900".parse().unwrap()).full(true).shallow(true);
    let objects = inspect::bytes(&sample("bundle-spirv-and-gfx900-llvm22.hipfb"), &options).objects;
    let mut kinds = Vec::from_iter(objects.iter().map(|it| it.kind));
    kinds.sort();
    assert_eq!(kinds, [Kind::Host, Kind::Amdgpu, Kind::Spirv]);
    assert!(objects.iter().all(|it| it.load.as_ref().unwrap().verdict == Verdict::No && it.sha256.is_none()));
}

#[test]
fn the_command_says_that_it_has_checked_no_more() {
    let folder = folder_of(&[("l.so", &sample("host-library-ccob1-plain-ccob3-llvm22.so"))]);
    assert_eq!(json_lines(&folder, "inspect l.so --shallow --json").0[0]["shallow"], true);
    insta::assert_snapshot!(session(&folder, &["inspect l.so --shallow", "inspect l.so --shallow --device gfx90a"]));
}
