//! The rows for a file that the user names.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::Path;

use anyhow::{Context, Result};
use gfxconform::outcome::Outcome;
use gfxconform::spec::Processor;

use crate::measure::{Bench, Job};

/// llvm-objdump writes beside its input, so every job reads a link in the benchmark's folder.
const INPUT: &str = "input";

pub fn rows(bench: &Bench, file: &Path) -> Result<()> {
    symlink(file.canonicalize().with_context(|| file.display().to_string())?, bench.path(INPUT))?;
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    let outcome = inspect(bench, INPUT)?;
    if let [object] = outcome.objects.as_slice()
        && object.bundle.is_none()
    {
        small_object(bench, &name, object.declared.flags.as_deref().context("the object names no processor")?)?;
    } else {
        entries(bench, &name, &outcome)?;
        kernels(bench, &name, &outcome)?;
        if outcome.objects.iter().any(|object| object.offset.is_none()) {
            inflation(bench, &name, &outcome)?;
        }
    }
    Ok(fs::remove_file(bench.path(INPUT))?)
}

fn inspect(bench: &Bench, file: &str) -> Result<Outcome> {
    Ok(serde_json::from_value(bench.json(&Job::ours(&["inspect", "--json", file]))?)?)
}

fn sorted<'a>(names: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let mut names: Vec<_> = names.collect();
    names.sort_unstable();
    names
}

fn kernel_names(outcome: &Outcome) -> Vec<&str> {
    sorted(outcome.objects.iter().flat_map(|object| &object.kernels).map(|kernel| kernel.name.as_str()))
}

fn entries(bench: &Bench, name: &str, outcome: &Outcome) -> Result<()> {
    let ours = Job::ours(&["inspect", "--no-kernels", "--json", INPUT]);
    let theirs = Job::new(&["llvm-readobj-22", "--offloading", INPUT]);
    let listing = bench.output(&theirs)?;
    let listed =
        listing.as_ref().map(|text| sorted(text.lines().filter_map(|line| Some(line.split_once("\tfile://")?.0))));
    let ids = sorted(outcome.objects.iter().filter_map(|object| object.bundle_id.as_deref()));
    // On a format that it cannot read, it lists nothing and still succeeds.
    let listed = listed.filter(|ids| !ids.is_empty());
    bench.race([(&format!("{name}, entries"), &ours), ("`llvm-readobj --offloading`", &theirs)], ids, listed)
}

fn kernels(bench: &Bench, name: &str, outcome: &Outcome) -> Result<()> {
    let ours = Job::ours(&["inspect", "--json", INPUT]);
    let theirs = Job::shell("llvm-objdump-22 --offloading input >/dev/null && llvm-readobj-22 --notes input.*amdg*");
    let notes = bench.output(&theirs)?;
    let listed = notes
        .as_ref()
        .map(|text| sorted(text.lines().filter_map(|line| Some(line.strip_prefix("    .name:")?.trim()))));
    let sides =
        [(&*format!("{name}, kernels"), &ours), ("`llvm-objdump --offloading`, `llvm-readobj --notes`", &theirs)];
    bench.race(sides, kernel_names(outcome), listed)?;
    bench.output(&Job::shell("rm -f input.*")).map(drop)
}

/// The floor for a compressed file: zstd alone, on the same frames.
fn inflation(bench: &Bench, name: &str, outcome: &Outcome) -> Result<()> {
    let bytes = fs::read(bench.path(INPUT))?;
    let (mut frames, mut rest) = (Vec::new(), bytes.as_slice());
    while let Some(at) = memchr::memmem::find(rest, b"CCOB") {
        rest = &rest[at + 4..];
        // What is left of the header, for each version with zstd.
        let header = match rest {
            [1, 0, 1, 0, ..] => 16,
            [2, 0, 1, 0, ..] => 20,
            [3, 0, 1, 0, ..] => 28,
            _ => continue,
        };
        let stream = rest.get(header..).unwrap_or_default();
        if let Ok(size) = zstd::zstd_safe::find_frame_compressed_size(stream) {
            frames.extend_from_slice(&stream[..size]);
            rest = &stream[size..];
        }
    }
    fs::write(bench.path("frames.zst"), frames)?;
    let inflated =
        bench.output(&Job::new(&["zstd", "-dqf", "frames.zst"]))?.map(|_| inspect(bench, "frames")).transpose()?;
    let (ours, theirs) = (Job::ours(&["inspect", "--json", INPUT]), Job::new(&["zstd", "-dc", "frames.zst"]));
    let sides = [(&*format!("{name}, kernels"), &ours), ("`zstd -d`, which only inflates", &theirs)];
    bench.race(sides, kernel_names(outcome), inflated.as_ref().map(kernel_names))
}

fn small_object(bench: &Bench, name: &str, target: &str) -> Result<()> {
    let theirs = Job::new(&["readelf", "-h", INPUT]);
    let header = bench.output(&theirs)?;
    let flags = header.as_ref().and_then(|text| text.lines().find_map(|line| line.trim().strip_prefix("Flags:")));
    let flags = flags.and_then(|text| u32::from_str_radix(text.trim().split(',').next()?.strip_prefix("0x")?, 16).ok());
    let processor = flags.and_then(|flags| Processor::with_mach(flags as u8)).map(|row| row.name);
    for (work, ours, pointer) in [
        (format!("{name}, one object"), Job::ours(&["inspect", "--json", INPUT]), "/objects/0/target/processor"),
        (format!("`id {target}`"), Job::ours(&["id", "--json", target]), "/target/processor"),
    ] {
        let answer = bench.json(&ours)?;
        let answer = answer.pointer(pointer).and_then(|name| name.as_str()).unwrap_or_default();
        bench.race([(&work, &ours), ("`readelf -h`", &theirs)], answer, processor)?;
    }
    Ok(())
}
