//! The rows for a wheel or a Debian package that the user names.

use anyhow::Result;
use serde_json::{Value, json};

use crate::files::INPUT;
use crate::measure::{Bench, Job};

pub fn wheel(bench: &Bench, name: &str) -> Result<()> {
    against(bench, name, ("`unzip -p`", &["unzip", "-p", INPUT]), "unzip -q input -d unpacked")
}

pub fn deb(bench: &Bench, name: &str) -> Result<()> {
    let unpack = "mkdir unpacked && dpkg-deb --fsys-tarfile input | tar -x -C unpacked";
    against(bench, name, ("`dpkg-deb --fsys-tarfile`", &["dpkg-deb", "--fsys-tarfile", INPUT]), unpack)
}

/// The peer only inflates, so its answer is ours on what it unpacks.
fn against(bench: &Bench, name: &str, (peer, words): (&str, &[&str]), unpack: &str) -> Result<()> {
    let answer = |path: &str| -> Result<Value> {
        let verdict = bench.json(&Job::ours(&["check", "--json", path]))?;
        Ok(json!([verdict["serves"], verdict["inspected"], verdict["files"].as_array().map(Vec::len)]))
    };
    let theirs = bench.output(&Job::shell(unpack))?.map(|_| answer("unpacked")).transpose()?;
    bench.output(&Job::shell("rm -rf unpacked"))?;
    let sides = [(&*format!("{name}, `check`"), &Job::ours(&["check", INPUT])), (peer, &Job::new(words))];
    bench.race(sides, answer(INPUT)?, theirs)
}
