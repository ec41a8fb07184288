//! A stored file past its limit is refused before it takes memory.

#![cfg(target_os = "linux")]

use crate::sandbox::Sandbox;

/// With room for the program and its threads' stacks, and far less than the files.
const CAPPED: &str = "ulimit -d 250000; gfxconform";

#[test]
fn a_file_past_its_limit_is_refused_under_a_cap_on_memory() {
    let sandbox = Sandbox::new();
    sandbox.write("big", r#"{"format": "gfxconform-snapshot", "#);
    sandbox.shell("truncate -s 1100M big && truncate -s 1000M line").exits(0);
    for (arguments, reason) in [
        ("report big", "larger than the limit of 1024 MiB"),
        ("diff big suite", "larger than the limit of 1024 MiB"),
        ("diff - suite < big", "larger than the limit of 1024 MiB"),
        ("run --suite suite --answers big", "larger than the limit of 1024 MiB"),
        ("run --suite suite --answers line", "line 1: it is larger than the limit of 64 MiB"),
        ("run --suite suite --answers - < line", "line 1: it is larger than the limit of 64 MiB"),
        ("run --suite suite --baseline big", "larger than the limit of 64 MiB"),
        ("check suite --baseline big", "larger than the limit of 16 MiB"),
    ] {
        sandbox.shell(&format!("{CAPPED} {arguments}")).refuses(reason);
    }
}

#[test]
fn answers_below_the_limit_need_not_fit_in_memory() {
    let sandbox = Sandbox::new();
    let writer = r#"
import json
for id in "small/bare/gfx900 small/bare/gfx908 small/bare/gfx909 small/bare/gfx90a small/bundle/gfx1030".split():
    for id in id, id + "~twin":
        print(json.dumps({"id": id, "log": "x" * (30 << 20)}))
print(json.dumps({"id": "small/id/gfx906", "target": {"processor": "gfx906"}}))
"#;
    sandbox.write("write.py", writer);
    let run = "run --suite suite -j 1 --case small/id/gfx906 --claims id-reader --answers -";
    sandbox.shell(&format!("python3 write.py | ({CAPPED} {run})")).exits(0);
}
