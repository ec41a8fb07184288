//! The rows for `run --files`.

use std::env;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use gfxconform::inspect::{self, Options};
use serde_json::{Value, json};

use crate::files::INPUT;
use crate::measure::{Bench, GFXCONFORM, Job, faster_or_slower};

/// What the faulty adapter keeps of a kernel's name.
const NAME_BUFFER: usize = 64;

pub fn rows(bench: &Bench, name: &str) -> Result<()> {
    let judging =
        Job::ours(&["run", "--json", "--claims", "all,no-pick,no-runs", "--files", INPUT, "--", GFXCONFORM, "serve"]);
    ensure!(bench.json(&judging)?["summary"]["skipped"] == 0, "`run --files` skips a part of {name}");
    let listing = Job::ours(&["inspect", "--json", "--full", INPUT]);
    let work = format!("{name}, `run --files` on `gfxconform serve`");
    bench.row([(&work, &judging), ("`inspect --json --full`", &listing)], faster_or_slower)?;

    let program = env::current_exe()?;
    let adapter = program.to_str().context("the benchmark's path is not UTF-8")?;
    let reducing = Job::ours(&["run", "--json", "--files", INPUT, "--out", "found", "--", adapter, "--adapter"]);
    let reducing = reducing.exiting(1).cleaned_by("rm -rf found");
    // The file may have no name that is long enough.
    let Some(report) = bench.output(&reducing)? else { return Ok(()) };
    bench.clean_up(&reducing)?;
    let size = &serde_json::from_str::<Value>(&report)?["causes"][0]["saved"]["size"];
    let work = format!("{name}, `run --files --out` on a loader that cuts names");
    bench.row([(&work, &reducing), ("`inspect --json --full`", &listing)], |ours, theirs| {
        format!("{}; a case of {size} bytes", faster_or_slower(ours, theirs))
    })
}

/// A fast loader of kernels with one fault.
pub fn serve_faulty_adapter() -> Result<()> {
    for line in io::stdin().lines() {
        let reply = match serde_json::from_str::<Value>(&line?)?["path"].as_str() {
            None => json!({"protocol": 1, "name": "short names", "claims": ["kernel-loader"]}),
            Some(path) => {
                let outcome = inspect::file(Path::new(path), &Options::default())?;
                let names = outcome.objects.iter().flat_map(|object| &object.kernels).map(|kernel| &kernel.name);
                let kernels = names.map(|name| json!({"name": name[..name.floor_char_boundary(NAME_BUFFER)]}));
                json!({"objects": [{"kernels": Vec::from_iter(kernels)}]})
            }
        };
        io::stdout().write_all(format!("{reply}\n").as_bytes())?;
    }
    Ok(())
}
