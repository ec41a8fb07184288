//! The rows that need no file: the runner, the fuzzer, and ten times the work.

use std::fs;
use std::io::Write;

use anyhow::{Context, Result, ensure};
use flate2::write::GzEncoder;
use serde_json::{Value, json};
use zip::CompressionMethod::{Deflated, Stored};

use crate::measure::{Bench, GFXCONFORM, Job, faster_or_slower};
use crate::strain::zip;

const BUNDLES: usize = 2_000;
const KERNELS: usize = 12_000;
/// The kernels are spread over so many objects, since one recipe cannot hold them all.
const OBJECTS: usize = 20;
const CASES: usize = 10_000;
const LIBRARIES: usize = 2_000;
const CASE: &str = "plus-form/entry-keeps-target";

pub fn rows(bench: &Bench) -> Result<()> {
    one_case(bench)?;
    bench.alone("`run`, the whole suite", &Job::ours(&["run"]), " 0 failed")?;
    transports(bench)?;
    fuzzing(bench)?;
    large_wheels(bench)?;
    large_suites(bench)?;
    let bundle = fixture(json!({"bundle": {"entries": ["host", "gfx90a", "gfx1100"], "align": 8}}))?;
    scaling(bench, "bundles", BUNDLES, 2, |count| Ok(bundle.repeat(count)))?;
    scaling(bench, "kernels", KERNELS, 1, |count| {
        let kernels = (0..count / OBJECTS).map(|index| json!({"name": format!("kernel_{index}"), "args": index % 8}));
        Ok(fixture(json!({"bundle": {"entries": [{"object": {"kernels": Vec::from_iter(kernels)}}]}}))?.repeat(OBJECTS))
    })
}

pub fn fixture(recipe: Value) -> Result<Vec<u8>> {
    Ok(gfxconform::synth::bytes(&serde_json::from_value(recipe)?)?)
}

/// The peer stands for the start of a tool that users find quick.
fn one_case(bench: &Bench) -> Result<()> {
    let start = Job::new(&["llvm-readobj-22", "--version"]);
    for (work, words, says) in
        [("`run --case ONE`", &["run", "--case", CASE][..], "1 passed"), ("`explain CASE`", &["explain", CASE], CASE)]
    {
        let job = Job::ours(words);
        ensure!(bench.output(&job)?.is_some_and(|text| text.contains(says)), "{work} does not say `{says}`");
        bench.row([(work, &job), ("`llvm-readobj --version`", &start)], faster_or_slower)?;
    }
    Ok(())
}

fn large_wheels(bench: &Bench) -> Result<()> {
    let library = &include_bytes!("../../corpus/files/host-library-two-bundles-llvm19.so")[..];
    let mut gzip = GzEncoder::new(Vec::new(), flate2::Compression::default());
    gzip.write_all(library)?;
    let gzipped = gzip.finish()?;
    for (things, bytes, method) in [("libraries", library, Deflated), ("gzip files", &gzipped, Stored)] {
        tenfold(bench, things, "`check` on a wheel of ", LIBRARIES, |count, name| {
            fs::write(bench.path(name), zip((0..count).map(|index| (format!("p/lib{index}.so"), bytes, method)))?)?;
            let job = Job::ours(&["check", "--json", name]);
            Ok((bench.json(&job)?["files"].as_array().map(Vec::len) == Some(count)).then_some(job))
        })?;
    }
    Ok(())
}

pub fn user_cases(count: usize) -> Vec<u8> {
    let case = |index| {
        format!(
            "- id: mine/{index}\n  rules: [target.processor]\n  fixture: {{bundle: {{entries: [host, gfx90a, gfx1100]}}}}\n"
        )
    };
    format!("schema: 1\ncases:\n{}", String::from_iter((0..count).map(case))).into()
}

fn large_suites(bench: &Bench) -> Result<()> {
    tenfold(bench, "user cases", "`run` on ", CASES, |count, name| {
        fs::write(bench.path(name), user_cases(count))?;
        let job = Job::ours(&["run", "--json", "--suite", name]);
        Ok((bench.json(&job)?["summary"]["passed"] == count).then_some(job))
    })
}

fn transports(bench: &Bench) -> Result<()> {
    // A process for each case takes no selection and no ID, so both sides are judged without those.
    let run = ["run", "--json", "--claims", "inspect,containers,versions,fields", "--", GFXCONFORM];
    let stream = Job::ours(&[&run[..], &["serve"]].concat());
    let per_file = Job::ours(&[&run[..], &["inspect", "--json", "{}"]].concat());
    let (ours, theirs) = (bench.json(&stream)?["summary"].take(), bench.json(&per_file)?["summary"].take());
    let work = format!("`run -- gfxconform serve`, {} cases", ours["passed"]);
    bench.race([(&work, &stream), ("a process for each case", &per_file)], ours, Some(theirs))
}

fn fuzzing(bench: &Bench) -> Result<()> {
    let [many, few] =
        [CASES * 10, CASES].map(|cases| Job::ours(&["fuzz", "--seed", "1", "--cases", &cases.to_string()]));
    let sides = [(&*format!("`fuzz`, {} cases", CASES * 10), &many), (&*format!("{CASES} cases"), &few)];
    bench.row(sides, |many, few| {
        format!("{:.1}× the time; {:.0} cases a second", many / few, (CASES * 10) as f64 / many)
    })
}

/// `make` gives a file with so many `things`, each of which has `kernels_each` kernels.
fn scaling(
    bench: &Bench,
    things: &str,
    count: usize,
    kernels_each: usize,
    make: impl Fn(usize) -> Result<Vec<u8>>,
) -> Result<()> {
    tenfold(bench, things, "", count, |count, name| {
        fs::write(bench.path(name), make(count)?)?;
        let job = Job::ours(&["inspect", "--json", name]);
        let outcome: gfxconform::outcome::Outcome = serde_json::from_value(bench.json(&job)?)?;
        let found: usize = outcome.objects.iter().map(|object| object.kernels.len()).sum();
        Ok((found == count * kernels_each).then_some(job))
    })
}

/// `prepare` writes a file of so many `things` under a name, and gives the job if that finds them all.
fn tenfold(
    bench: &Bench,
    things: &str,
    work: &str,
    count: usize,
    prepare: impl Fn(usize, &str) -> Result<Option<Job>>,
) -> Result<()> {
    let side = |count: usize| -> Result<_> {
        let name = format!("{count} {things}");
        let job = prepare(count, &name)?.with_context(|| format!("not all of {name} were found"))?;
        Ok((name, job))
    };
    let (many, few) = (side(count * 10)?, side(count)?);
    let sides = [(&*format!("{work}{}", many.0), &many.1), (&few.0, &few.1)];
    bench.row(sides, |many, few| format!("{:.1}× the time", many / few))
}
