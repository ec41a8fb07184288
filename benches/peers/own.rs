//! The rows that set gfxconform against itself: transports, and ten times the work.

use std::fs;

use anyhow::{Result, ensure};
use serde_json::{Value, json};

use crate::measure::{Bench, GFXCONFORM, Job};

const BUNDLES: usize = 2_000;
const KERNELS: usize = 12_000;
/// The kernels are spread over so many objects, since one recipe cannot hold them all.
const OBJECTS: usize = 20;
const CASES: usize = 10_000;

pub fn rows(bench: &Bench) -> Result<()> {
    transports(bench)?;
    fuzzing(bench)?;
    let bundle = fixture(json!({"bundle": {"entries": ["host", "gfx90a", "gfx1100"], "align": 8}}))?;
    scaling(bench, "bundles", BUNDLES, 2, |count| Ok(bundle.repeat(count)))?;
    scaling(bench, "kernels", KERNELS, 1, |count| {
        let kernels = (0..count / OBJECTS).map(|index| json!({"name": format!("kernel_{index}"), "args": index % 8}));
        Ok(fixture(json!({"bundle": {"entries": [{"object": {"kernels": Vec::from_iter(kernels)}}]}}))?.repeat(OBJECTS))
    })
}

fn fixture(recipe: Value) -> Result<Vec<u8>> {
    Ok(gfxconform::synth::bytes(&serde_json::from_value(recipe)?)?)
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
    let side = |count: usize| {
        let name = format!("{count} {things}");
        fs::write(bench.path(&name), make(count)?)?;
        let job = Job::ours(&["inspect", "--json", &name]);
        let outcome: gfxconform::outcome::Outcome = serde_json::from_value(bench.json(&job)?)?;
        let found: usize = outcome.objects.iter().map(|object| object.kernels.len()).sum();
        ensure!(found == count * kernels_each, "{name} gave {found} kernels");
        Ok((name, job))
    };
    let (many, few) = (side(count * 10)?, side(count)?);
    bench.row([(&many.0, &many.1), (&few.0, &few.1)], |many, few| format!("{:.1}× the time", many / few))
}
