//! `gfxconform serve`.

use serde_json::{Value, json};

use crate::common::repository;
use crate::sandbox::Sandbox;

#[test]
fn a_bad_request_gets_an_error_and_the_next_is_served() {
    let sandbox = Sandbox::new();
    let requests: [&[u8]; 7] = [
        b"not json",
        b"\xff",
        br#"{"op": "dance"}"#,
        br#"{"op": "inspect", "path": "absent"}"#,
        br#"{"op": "inspect", "path": "faulty.py", "device": "gfx906:bogus+"}"#,
        b"",
        br#"{"op": "parse", "form": "target", "text": "fiji", "novel": 1}"#,
    ];
    sandbox.write("requests", requests.join(&b"\r\n"[..]));
    let stdout = sandbox.shell("gfxconform serve < requests").exits(0).stdout;
    let replies: Vec<Value> = stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(
        replies.iter().map(|reply| reply["error"].is_string()).collect::<Vec<_>>(),
        [true, true, true, true, true, false]
    );
    assert!(replies[3]["error"].as_str().unwrap().starts_with("absent: "));
    assert_eq!(replies[5]["canonical"], "gfx803");
}

#[test]
fn pick_and_runs_are_served() {
    let sandbox = Sandbox::new();
    let path = repository("corpus/files/bundle-v6-generic-llvm22.hipfb");
    let pick = |device| json!({"op": "pick", "path": path, "device": device}).to_string();
    let runs = |target, device| json!({"op": "runs", "target": target, "device": device}).to_string();
    let requests = [
        pick("gfx1031"),
        pick("gfx1100"),
        runs("gfx11-generic", "gfx1151"),
        runs("gfx11-generic", "gfx1170"),
        runs("gfx9", "gfx900"),
    ];
    sandbox.write("requests", requests.join("\n"));
    let stdout = sandbox.shell("gfxconform serve < requests").exits(0).stdout;
    let replies: Vec<Value> = stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    // That of what the bundler extracts for gfx10-3-generic.
    assert_eq!(replies[0]["sha256"], "8ad6d037c09e81c07d466f95c05cc8496079ca416404d6e2af108fcdd3ecad40");
    assert_eq!(replies[1].get("sha256"), Some(&Value::Null));
    assert_eq!([&replies[2]["runs"], &replies[3]["runs"]], [true, false]);
    assert!(replies[4]["error"].as_str().unwrap().contains("gfx9"));
}

#[test]
fn an_endless_line_is_refused() {
    Sandbox::new().shell("gfxconform serve < /dev/zero").refuses("longer than 16 MiB");
}
