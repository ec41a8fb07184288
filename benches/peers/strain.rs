//! The rows without a peer: inputs at a limit or past it, which must cost little memory.

use std::fs;
use std::io::{Cursor, Write};

use anyhow::Result;
use gfxconform::inspect::Limits;
use serde_json::json;
use zip::CompressionMethod::{self, Deflated, Stored};
use zip::write::SimpleFileOptions;

use crate::measure::{Bench, Job};
use crate::own::{fixture, user_cases};

const INPUT: &str = "strain";
const LEVELS: usize = 7;
const PADDING: usize = 60 << 20;
const KERNELS_IN_A_BUNDLE: u64 = 1000;

pub fn rows(bench: &Bench) -> Result<()> {
    let limits = Limits::default();
    let row = |work: &str, bytes: Vec<u8>, job: Job, says: &str| {
        fs::write(bench.path(INPUT), bytes)?;
        bench.alone(work, &job, says)
    };
    let inspect = || Job::ours(&["inspect", "--json", INPUT]);

    let mut nested = fixture(json!({"object": {}}))?;
    for _ in 1..LEVELS {
        nested = zip([("inner.whl", &nested[..], Deflated), ("padding", &vec![0; PADDING], Stored)])?;
    }
    let nested = zip([("inner.whl", &nested[..], Deflated)])?;
    row(
        "a wheel nested seven deep, with 60 MiB at each level",
        nested,
        Job::ours(&["inspect", INPUT]).exiting(1),
        "over-limit",
    )?;

    row("199,999 entries", bundle(limits.entries - 1), inspect(), r#""status":"complete""#)?;
    let two = [bundle(limits.entries / 2), bundle(limits.entries / 2)].concat();
    row("refusing 200,002 entries and bundles", two, inspect().exiting(1), "--max-entries")?;

    let with_kernels = |count: u64| {
        let object = json!({"kernels": Vec::from_iter((0..count).map(|index| format!("k{index}")))});
        fixture(json!({"bundle": {"entries": [{"object": object}], "compress": {}}}))
    };
    let full = with_kernels(KERNELS_IN_A_BUNDLE)?.repeat((limits.kernels / KERNELS_IN_A_BUNDLE) as usize);
    let kernels = [full, with_kernels(1)?].concat();
    row("refusing 4,000,001 kernels in compressed bundles", kernels, inspect().exiting(1), "--max-kernels")?;

    let list = Job::ours(&["list", "--suite", INPUT]);
    row("refusing 400,000 user cases", user_cases(400_000), list.exiting(2), "more than 100000 cases")?;

    let reply = format!(r#"{{"objects": [{}{{}}]}}"#, "{},".repeat(20_000_000));
    let run = ["run", "--case", "bare/v5/gfx942", "--", "sh", "-c", "cat strain", "{}"];
    row("refusing a reply of 60 MB", reply.into(), Job::ours(&run).exiting(1), "too many values")
}

pub fn zip<'m, N: ToString>(members: impl IntoIterator<Item = (N, &'m [u8], CompressionMethod)>) -> Result<Vec<u8>> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes, method) in members {
        zip.start_file(name.to_string(), SimpleFileOptions::default().compression_method(method))?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}

/// A bundle of so many empty entries, each for another processor.
fn bundle(entries: u64) -> Vec<u8> {
    let mut bytes = [b"__CLANG_OFFLOAD_BUNDLE__".as_slice(), &entries.to_le_bytes()].concat();
    for index in 0..entries {
        let id = format!("hip-nvptx64-nvidia-cuda--sm_{index}");
        bytes.extend([0, 0, id.len() as u64].map(u64::to_le_bytes).as_flattened());
        bytes.extend(id.as_bytes());
    }
    bytes
}
