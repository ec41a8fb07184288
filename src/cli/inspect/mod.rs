//! `gfxconform inspect`.

mod detail;
mod json;
mod summary;

use std::collections::BTreeMap;
use std::fmt::Display;
use std::io::{self, BufWriter, Write};

use anyhow::{Context, ensure};

use super::Exit;
use super::columns::{UnlessClosed, counted, grouped};
use super::files::{self, PathArgs};
use super::limits::LimitArgs;
use crate::inspect::{File, FileLocation, Input, Options};
use crate::outcome::{FileStatus, Object, Outcome};

const EXAMPLES: &str = "\
Examples:
  gfxconform inspect librocrand.so                           A row for each target
  gfxconform inspect librocrand.so --device gfx90a:xnack-    What loads there, and why
  gfxconform inspect app --target gfx1100 --kernels          Registers, LDS and scratch of each kernel
  gfxconform inspect /opt/rocm/lib dist/*.whl --json         One JSON line for each file and member

Exit codes:
  0  Every file is complete or has no device code
  1  A file is damaged, in conflict, too new, of a format that is not read, or over a limit
  2  A path cannot be read, or an ID is not valid";

/// List the GPU code in files, directories and packages, and say what is wrong with it
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    #[command(flatten)]
    input: PathArgs,
    /// Select only objects with exactly this target; can be repeated
    #[arg(long, value_name = "ID")]
    target: Vec<String>,
    /// Say whether each object loads on this GPU
    #[arg(long, value_name = "ID")]
    device: Option<String>,
    /// Show each object, with its declarations and all its findings
    #[arg(long)]
    objects: bool,
    /// Show each object and each of its kernels
    #[arg(long)]
    kernels: bool,
    /// Leave the kernels out of the JSON; they are still checked and counted
    #[arg(long, conflicts_with = "kernels")]
    no_kernels: bool,
    /// List containers and entries without reading any payload, and so without checking one
    #[arg(long, conflicts_with_all = ["kernels", "full", "device"])]
    shallow: bool,
    /// Show kernel names as they are stored
    #[arg(long)]
    no_demangle: bool,
    /// Print one JSON object a line, one for each file
    #[arg(long)]
    json: bool,
    /// Add the costly fields to the JSON: each payload's SHA-256, and each kernel's arguments, descriptor and code size
    #[arg(long, requires = "json")]
    full: bool,
    #[command(flatten)]
    limits: LimitArgs,
}

/// How many files have come out in which way.
#[derive(Default)]
struct Tally {
    complete: u64,
    no_code: u64,
    unsound: u64,
}

impl Tally {
    fn add(&mut self, status: FileStatus) {
        *match status {
            FileStatus::Complete => &mut self.complete,
            FileStatus::NoCode => &mut self.no_code,
            _ => &mut self.unsound,
        } += 1;
    }
}

pub(super) fn run(args: Args) -> anyhow::Result<Exit> {
    let options = options(&args)?;
    let (inputs, mut tally) = (files::inputs(&args.input.paths)?, Tally::default());
    let result = if args.json {
        print_json(inputs, &options, &mut tally)
    } else {
        print_text(&args, inputs, &options, &mut tally)
    };
    ensure!(result?, "not every path could be read");
    Ok(Exit::success_if(tally.unsound == 0))
}

fn options(args: &Args) -> anyhow::Result<Options> {
    let list_kernels = if args.json { !args.no_kernels } else { args.kernels };
    let mut options =
        Options::default().kernels(list_kernels).full(args.full).shallow(args.shallow).limits(args.limits.limits());
    options = files::targets(&args.target)?.into_iter().fold(options, Options::target);
    if let Some(device) = &args.device {
        ensure!(!device.contains([';', ',']), "--device takes one GPU here; `gfxconform check` takes a list");
        options = options.device(device.parse().context("--device")?);
    }
    Ok(options)
}

fn print_json(inputs: Vec<Input>, options: &Options, tally: &mut Tally) -> io::Result<bool> {
    let mut out = BufWriter::with_capacity(1 << 16, UnlessClosed(io::stdout().lock()));
    files::inspect_all(inputs, options, |File { location, outcome, .. }| {
        tally.add(outcome.status);
        json::write_line(&mut out, &location, outcome)?;
        out.flush()
    })
}

fn print_text(args: &Args, inputs: Vec<Input>, options: &Options, tally: &mut Tally) -> io::Result<bool> {
    let mut out = BufWriter::new(UnlessClosed(anstream::stdout()));
    let detailed = args.objects || args.kernels;
    let (mut sections, mut pools) = (0, Pools::new());
    let mut section = |out: &mut _, title: &dyn Display, outcome: &Outcome| {
        sections += 1;
        summary::write_heading(out, sections > 1, title, outcome)?;
        if detailed { detail::write(out, outcome, !args.no_demangle) } else { summary::write(out, outcome) }
    };
    let all_read = files::inspect_all(inputs, options, |File { location, input, outcome, traits, .. }| {
        tally.add(outcome.status);
        let is_named = location.members.is_empty() && location.path == args.input.paths[input];
        let only_bare = outcome.findings.is_empty() && outcome.objects.iter().map(|it| it.bundle).max() == Some(None);
        match outcome.status {
            FileStatus::NoCode if !is_named && traits.split.is_none() => {}
            FileStatus::Complete if !is_named && only_bare && !traits.is_program && !detailed => {
                pool(&mut pools, &location, outcome)
            }
            _ => section(&mut out, &location, &outcome)?,
        }
        out.flush()
    })?;
    for (title, outcome) in &pools {
        section(&mut out, title, outcome)?;
    }
    let Tally { complete, no_code, unsound } = *tally;
    let files = complete + no_code + unsound;
    if files > 1 || sections == 0 && all_read {
        let (gap, files) = (if sections > 0 { "\n" } else { "" }, counted(files, "file"));
        let [complete, no_code, unsound] = [complete, no_code, unsound].map(grouped);
        writeln!(out, "{gap}{files}: {complete} complete, {no_code} without device code, {unsound} with errors")?;
    }
    if args.shallow {
        writeln!(out, "\nOnly containers and their tables were checked; no payload was read (--shallow).")?;
    }
    out.flush()?;
    Ok(all_read)
}

/// Libraries ship bare code objects by the thousand, so the sound ones of a package, or all on disk, share a table.
type Pools = BTreeMap<String, Outcome>;

fn pool(pools: &mut Pools, location: &FileLocation, outcome: Outcome) {
    let title =
        location.package().map_or_else(|| "bare code objects".to_owned(), |it| format!("bare code objects in {it}"));
    let name = location.own_path();
    let empty = || Outcome { status: FileStatus::Complete, shallow: outcome.shallow, ..Outcome::default() };
    let pool = pools.entry(title).or_insert_with(empty);
    pool.objects.extend(outcome.objects.into_iter().map(|it| Object { member: Some(name.clone()), ..it }));
}
