//! The rows for a file that the user names.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use gfxconform::outcome::Outcome;
use gfxconform::spec::Processor;

use crate::measure::{Bench, Job, faster_or_slower};
use crate::{own_files, packages};

/// llvm-objdump writes beside its input, so every job reads a link in the benchmark's folder.
pub const INPUT: &str = "input";
const REMOVE_OBJECTS: &str = "rm -f input.*";

pub fn rows(bench: &Bench, file: &Path) -> Result<()> {
    symlink(file.canonicalize().with_context(|| file.display().to_string())?, bench.path(INPUT))?;
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    match file.extension().and_then(|extension| extension.to_str()) {
        Some("whl") => packages::wheel(bench, &name)?,
        Some("deb") => packages::deb(bench, &name)?,
        _ => code(bench, &name)?,
    }
    Ok(fs::remove_file(bench.path(INPUT))?)
}

fn code(bench: &Bench, name: &str) -> Result<()> {
    let outcome = inspect(bench, INPUT)?;
    if let [object] = outcome.objects.as_slice()
        && object.bundle.is_none()
    {
        return small_object(bench, name, object.declared.flags.as_deref().context("the object names no processor")?);
    }
    entries(bench, name, "--shallow")?;
    entries(bench, name, "--no-kernels")?;
    own_files::rows(bench, name)?;
    // llvm-objdump takes the wrong bytes out of a compressed bundle.
    if outcome.objects.iter().any(|object| object.offset.is_none()) {
        return inflation(bench, name, &outcome);
    }
    kernels(bench, name, &outcome)?;
    extraction(bench, name)?;
    tables(bench, name, &outcome)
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

fn entries(bench: &Bench, name: &str, flag: &str) -> Result<()> {
    let ours = Job::ours(&["inspect", flag, "--json", INPUT]);
    let outcome: Outcome = serde_json::from_value(bench.json(&ours)?)?;
    let theirs = Job::new(&["llvm-readobj-22", "--offloading", INPUT]);
    let listing = bench.output(&theirs)?;
    let listed =
        listing.as_ref().map(|text| sorted(text.lines().filter_map(|line| Some(line.split_once("\tfile://")?.0))));
    let ids = sorted(outcome.objects.iter().filter_map(|object| object.bundle_id.as_deref()));
    // On a format that it cannot read, it lists nothing and still succeeds.
    let listed = listed.filter(|ids| !ids.is_empty());
    bench.race([(&format!("{name}, `{flag}`"), &ours), ("`llvm-readobj --offloading`", &theirs)], ids, listed)
}

fn kernels(bench: &Bench, name: &str, outcome: &Outcome) -> Result<()> {
    let ours = Job::ours(&["inspect", "--json", INPUT]);
    let theirs = Job::shell("llvm-objdump-22 --offloading input >/dev/null && llvm-readobj-22 --notes input.*amdg*")
        .cleaned_by(REMOVE_OBJECTS);
    let notes = bench.output(&theirs)?;
    bench.clean_up(&theirs)?;
    let listed = notes
        .as_ref()
        .map(|text| sorted(text.lines().filter_map(|line| Some(line.strip_prefix("    .name:")?.trim()))));
    let sides =
        [(&*format!("{name}, kernels"), &ours), ("`llvm-objdump --offloading`, `llvm-readobj --notes`", &theirs)];
    bench.race(sides, kernel_names(outcome), listed)
}

fn extraction(bench: &Bench, name: &str) -> Result<()> {
    let ours = Job::ours(&["extract", INPUT, "--out", "out"]).cleaned_by("rm -rf out");
    let theirs = Job::new(&["llvm-objdump-22", "--offloading", INPUT]).cleaned_by(REMOVE_OBJECTS);
    let checksums = |job: &Job, files: &str| -> Result<Option<String>> {
        let sums = Job::shell(&format!("cksum {files} | cut -d ' ' -f 1,2 | sort"));
        let sums = bench.output(job)?.map(|_| bench.output(&sums)).transpose()?.flatten();
        bench.clean_up(job).map(|()| sums)
    };
    let (our_sums, their_sums) =
        (checksums(&ours, "out/*")?.context("`extract` failed")?, checksums(&theirs, "input.*amdg*")?);
    bench.race([(&format!("{name}, `extract`"), &ours), ("`llvm-objdump --offloading`", &theirs)], our_sums, their_sums)
}

/// `kernels` and `diff` have no peer, so they stand against reading the same kernels.
fn tables(bench: &Bench, name: &str, outcome: &Outcome) -> Result<()> {
    let listing = Job::ours(&["inspect", "--json", INPUT]);
    for (command, job, count) in [
        ("`kernels --json`", Job::ours(&["kernels", "--json", INPUT]), "/matched"),
        ("`diff` with itself", Job::ours(&["diff", "--json", INPUT, INPUT]), "/new/kernels"),
    ] {
        let count = bench.json(&job)?.pointer(count).and_then(|count| count.as_u64());
        ensure!(count == Some(kernel_names(outcome).len() as u64), "{command} counts {count:?} kernels");
        bench.row([(&format!("{name}, {command}"), &job), ("`inspect --json`", &listing)], faster_or_slower)?;
    }
    Ok(())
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
