//! `gfxconform check`: runs the gate, applies or writes a baseline of gaps, and prints the verdict.
//!
//! For a terminal, `rows` arranges the files and sets, `view` prints them, `reasons` explains each gap,
//! and `conclusion` says what holds of the whole release.

mod conclusion;
mod prose;
mod reasons;
mod rows;
mod view;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};

use super::columns::unless_closed;
use super::files::{self, PathArgs, Progress};
use super::limits::LimitArgs;
use super::output::Outputs;
use super::{Exit, gaps, print_json};
use crate::gate::{self, Baseline, Gate};
use crate::id::Device;
use crate::outcome::Escaped;
use crate::spec::{Processor, RocmRelease};

const EXAMPLES: &str = "\
Examples:
  gfxconform check dist/*.whl                                   Which GPUs does this release serve?
  gfxconform check dist/*.whl --device 'gfx90a;gfx942;gfx110X-all' --rocm 6.4
  rocminfo | gfxconform check /opt/rocm/lib --devices-from -    Does it serve this machine?
  gfxconform check app.deb --device gfx90a --write-baseline gaps.yaml

Files that are shipped one for each GPU are judged together, as a set.
A device that omits xnack has it off.

Exit codes:
  0  Everything has code for every device, and nothing is damaged or unread
  1  Code is missing or does not load, a file is damaged or unread, the baseline is stale, or there is no AMD GPU code
  2  A path or the baseline cannot be read, or a device is not valid";

/// Gate a release: every library has code that loads on each device
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, group = clap::ArgGroup::new("gpus").multiple(true))]
pub(super) struct Args {
    #[command(flatten)]
    input: PathArgs,
    /// GPUs or families that must be served, separated by `;`, `,` or spaces; without any, say which are served
    #[arg(long, value_name = "ID", group = "gpus")]
    device: Vec<String>,
    /// Take the GPUs from the output of rocminfo or rocm_agent_enumerator; `-` is standard input
    #[arg(long, value_name = "FILE", group = "gpus")]
    devices_from: Vec<PathBuf>,
    /// Count only what this ROCm release loads, and not the newest that is known
    #[arg(long, value_name = "X.Y")]
    rocm: Option<RocmRelease>,
    /// Count only code objects up to this version, as an older runtime does
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(2..))]
    max_code_object_version: Option<u32>,
    /// Do not count SPIR-V or bitcode, which the runtime must compile at load time
    #[arg(long)]
    no_jit: bool,
    /// Fail if a path that is named holds no AMD GPU code
    #[arg(long)]
    each_path: bool,
    /// Accept the gaps that this file lists; a new gap or a stale entry fails
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,
    /// Write the gaps to this file, and keep its reasons; not if the release fails for more than its gaps
    #[arg(long, value_name = "FILE", requires = "gpus")]
    write_baseline: Option<PathBuf>,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    limits: LimitArgs,
}

pub(super) fn run(args: Args) -> anyhow::Result<Exit> {
    // Standard input can be read only once, as a path or as the list of devices.
    files::inputs(&[&args.input.paths[..], &args.devices_from].concat())?;
    let gate = Gate::default()
        .devices(devices(&args)?)
        .rocm(args.rocm)
        .max_code_object_version(args.max_code_object_version)
        .jit(!args.no_jit)
        .each_path(args.each_path)
        .limits(args.limits.limits());
    let mut baseline = args.baseline.as_deref().map(gaps::read).transpose()?;
    if let Some(path) = &args.write_baseline {
        gaps::check_writable(path, &mut Outputs::beside(args.input.paths.iter().chain(&args.devices_from)))?;
    }

    let mut progress = Progress::new();
    let mut verdict =
        gate.check_with_progress(files::inputs(&args.input.paths)?, move |done, total| progress.advance(done, total));
    for unreadable in &verdict.unreadable {
        files::complain(&unreadable.path, &unreadable.error);
    }
    if let Some(path) = &args.write_baseline {
        let recorded = gaps::write(path, baseline.as_ref(), |previous| {
            let (recorded, mut accepted) = (Baseline::record(&verdict, previous), verdict.clone());
            accepted.accept(&recorded);
            (recorded, accepted.passed)
        })?;
        // With no baseline to compare with, the one just written accepts the gaps.
        baseline.get_or_insert(recorded);
    }
    if let Some(baseline) = &baseline {
        verdict.accept(baseline);
    }

    unless_closed(if args.json { print_json(&verdict) } else { view::print(&verdict) })?;
    ensure!(verdict.unreadable.is_empty(), "not every path could be read");
    Ok(Exit::success_if(verdict.passed))
}

fn devices(args: &Args) -> anyhow::Result<Vec<Device>> {
    let mut devices = files::devices(&args.device)?;
    for path in &args.devices_from {
        let listed = read_devices(path).with_context(|| format!("--devices-from {}", Escaped(&path.to_string_lossy())));
        devices.extend(listed?);
    }
    for name in devices.iter().map(Device::processor) {
        if Processor::named(name).is_none() {
            writeln!(
                io::stderr(),
                "gfxconform: {name} is not in this release's table, so no generic code counts for it"
            )?;
        }
    }
    Ok(devices)
}

fn read_devices(path: &Path) -> anyhow::Result<Vec<Device>> {
    Ok(gate::devices_in_report(&gaps::read_text(path)?)?)
}
