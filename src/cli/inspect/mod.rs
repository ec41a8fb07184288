//! `gfxconform inspect`.

mod detail;
mod summary;

use std::borrow::Cow;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use anyhow::{Context, ensure};
use serde::Serialize;

use super::columns::{counted, unless_closed};
use super::files::{self, Subject};
use super::limits::LimitArgs;
use super::{Exit, stdout};
use crate::id;
use crate::inspect::Options;
use crate::outcome::{FileStatus, Finding, Outcome};
pub(super) use summary::write_finding;

const EXAMPLES: &str = "\
Examples:
  gfxconform inspect librocrand.so                           A row for each target
  gfxconform inspect librocrand.so --device gfx90a:xnack-    What loads there, and why
  gfxconform inspect app --target gfx1100 --kernels          Registers, LDS and scratch of each kernel
  gfxconform inspect /opt/rocm/lib dist/*.whl --json         One JSON line for each file and wheel member

Exit codes:
  0  Every file is complete or has no device code
  1  A file is damaged, in conflict, too new or over a limit
  2  A path cannot be read, or an ID is not valid";

/// List the GPU code in files, directories and wheels, and say what is wrong with it
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// Code objects, bundles, libraries, programs, archives, wheels or directories
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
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
    /// Show kernel names as they are stored
    #[arg(long)]
    no_demangle: bool,
    /// Print one JSON object a line, one for each file
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    limits: LimitArgs,
}

#[derive(Serialize)]
struct Line<'l> {
    path: Cow<'l, str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    member: Option<&'l str>,
    #[serde(flatten)]
    outcome: &'l Outcome,
}

/// How many files have come out in which way.
#[derive(Default)]
struct Tally {
    shown: u64,
    hidden: u64,
    with_code: u64,
    unsound: u64,
}

pub(super) fn run(args: Args) -> anyhow::Result<Exit> {
    let options = options(&args)?;
    let mut tally = Tally::default();
    let result =
        if args.json { print_json(&args, &options, &mut tally) } else { print_text(&args, &options, &mut tally) };
    ensure!(unless_closed(result)? != Some(false), "not every path could be read");
    Ok(Exit::success_if(tally.unsound == 0))
}

fn options(args: &Args) -> anyhow::Result<Options> {
    let list_kernels = if args.json { !args.no_kernels } else { args.kernels };
    let mut options = Options::default().kernels(list_kernels).limits(args.limits.limits());
    ensure!(args.target.is_empty() || files::list_items(&args.target).next().is_some(), "--target is empty");
    for target in files::list_items(&args.target) {
        options = options.target(id::requested(target).context("--target")?);
    }
    if let Some(device) = &args.device {
        ensure!(!device.contains([';', ',']), "--device takes one GPU here; `gfxconform check` takes a list");
        options = options.device(device.parse().context("--device")?);
    }
    Ok(options)
}

fn print_json(args: &Args, options: &Options, tally: &mut Tally) -> io::Result<bool> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    files::inspect_all(&args.paths, options, |Subject { path, member, .. }, report| {
        tally.unsound += u64::from(!report.outcome.status.is_sound());
        serde_json::to_writer(&mut out, &Line { path: path.to_string_lossy(), member, outcome: &report.outcome })?;
        writeln!(out)?;
        out.flush()
    })
}

fn print_text(args: &Args, options: &Options, tally: &mut Tally) -> io::Result<bool> {
    let mut out = stdout();
    let all_read = files::inspect_all(&args.paths, options, |subject, report| {
        let outcome = &report.outcome;
        tally.unsound += u64::from(!outcome.status.is_sound());
        tally.with_code += u64::from(outcome.status == FileStatus::Complete);
        if outcome.status == FileStatus::NoCode && !subject.named {
            tally.hidden += 1;
            return Ok(());
        }
        if tally.shown > 0 {
            writeln!(out)?;
        }
        tally.shown += 1;
        summary::write_heading(&mut out, subject, outcome)?;
        if args.objects || args.kernels {
            detail::write(&mut out, outcome, !args.no_demangle)?;
        } else {
            summary::write(&mut out, outcome)?;
        }
        out.flush()
    })?;
    if tally.shown != 1 && all_read || tally.shown > 1 || tally.hidden > 0 {
        let Tally { shown, hidden, with_code, unsound } = *tally;
        let (gap, files) = (if shown > 0 { "\n" } else { "" }, counted(shown + hidden, "file"));
        let without = shown + hidden - with_code - unsound;
        writeln!(out, "{gap}{files}: {with_code} complete, {without} without device code, {unsound} with errors")?;
    }
    out.flush()?;
    Ok(all_read)
}

/// The findings of a file, then those of each object with its index.
pub(super) fn all_findings(outcome: &Outcome) -> impl Iterator<Item = (Option<usize>, &Finding)> {
    let of_objects = outcome.objects.iter().enumerate();
    let of_objects = of_objects.flat_map(|(index, object)| object.findings.iter().map(move |it| (Some(index), it)));
    outcome.findings.iter().map(|finding| (None, finding)).chain(of_objects)
}
