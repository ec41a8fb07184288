//! `gfxconform check`.

mod gate;
mod view;

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, ensure};

use super::columns::unless_closed;
use super::limits::LimitArgs;
use super::{Exit, files, stdout};
use crate::id::Device;
use crate::inspect::Options;
use crate::spec::Processor;
use gate::{Gate, Runtime};

const EXAMPLES: &str = "\
Examples:
  gfxconform check librocrand.so --device gfx90a:xnack- --device gfx1100
  gfxconform check dist/*.whl --device 'gfx90a;gfx942;gfx1100'
  gfxconform check build/lib --device gfx906,gfx1030 --max-code-object-version 5

Bare code objects are shipped one for each GPU, so they are judged together: those of each wheel, and all others.

Exit codes:
  0  Every bundle has code for every device, and nothing is damaged
  1  Code is missing, a file is damaged or in conflict, or there is no AMD GPU code at all
  2  A path cannot be read, or a device is not valid";

/// Gate a release: every bundle has code that loads on each device
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// Code objects, bundles, libraries, programs, archives, wheels or directories
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// GPUs that must be served, separated by `;`, `,` or spaces; can be repeated
    #[arg(long, required = true, value_name = "ID")]
    device: Vec<String>,
    /// Count only code objects up to this version, as an older runtime does
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(2..))]
    max_code_object_version: Option<u32>,
    /// Do not count SPIR-V, which the runtime must compile at load time
    #[arg(long)]
    no_jit: bool,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    limits: LimitArgs,
}

pub(super) fn run(args: Args) -> anyhow::Result<Exit> {
    let runtime = Runtime { newest_version: args.max_code_object_version, jit: !args.no_jit };
    let mut gate = Gate::new(devices(&args.device)?, runtime);
    let options = Options::default().kernels(false).limits(args.limits.limits());
    let all_read = files::inspect_all(&args.paths, &options, |subject, report| {
        gate.add(subject, &report);
        Ok(())
    })?;
    let result = gate.finish(all_read);

    let mut out = stdout();
    let printed = match args.json {
        true => writeln!(out, "{}", serde_json::to_string(&result)?),
        false => view::write(&mut out, &result),
    };
    unless_closed(printed.and_then(|()| out.flush()))?;
    ensure!(all_read, "not every path could be read");
    Ok(Exit::success_if(result.passed))
}

fn devices(lists: &[String]) -> anyhow::Result<Vec<Device>> {
    let mut devices = Vec::new();
    for text in files::list_items(lists) {
        let device: Device = text.parse().context("--device")?;
        if Processor::named(device.processor()).is_none() {
            let name = device.processor();
            writeln!(
                io::stderr(),
                "gfxconform: {name} is not in this release's table, so no generic code counts for it"
            )?;
        }
        if !devices.contains(&device) {
            devices.push(device);
        }
    }
    ensure!(!devices.is_empty(), "--device is empty");
    Ok(devices)
}
