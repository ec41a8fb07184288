//! `gfxconform serve`.

use serde_json::Value;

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
fn an_endless_line_is_refused() {
    Sandbox::new().shell("gfxconform serve < /dev/zero").refuses("longer than 16 MiB");
}
