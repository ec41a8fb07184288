//! `gfxconform fuzz`.

mod saved;
mod summary;

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::baseline::{BaselineArgs, Record};
use super::columns::unless_closed;
use super::inspector::InspectorArgs;
use super::output::Outputs;
use super::own_files::Files;
use super::selection::level_parser;
use super::{Exit, print_json, stdout, warn};
use crate::adapter::Inspector;
use crate::outcome::Claims;
use crate::recipe::Recipe;
use crate::run::fuzz::{Group, Options, Progress, Report, fuzz_with_progress};
use crate::run::{UnreadFile, files};
use crate::spec::Level;
use saved::SavedCases;
use summary::FuzzSummary;

const EXAMPLES: &str = "\
Examples:
  gfxconform fuzz --time 5m --out found -- python3 adapter.py    Search, and keep a small case for each fault
  gfxconform run --suite found -- python3 adapter.py             Replay those cases
  gfxconform fuzz --seed 7 --cases 20000 -- ./inspect {}         The same cases every time
  gfxconform fuzz --time 1m --baseline known.yaml -- ./adapter   Fail only on a new kind of failure";

/// Judge an inspector on generated cases, and reduce each failure to a case file
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// Decides every case [default: a new one each run]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Stop after this many cases [default: 10000, unless --time is given]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    cases: Option<u64>,

    /// Stop after this long, reduction included, such as 30s or 5m
    #[arg(long, value_name = "TIME", value_parser = humantime::parse_duration)]
    time: Option<Duration>,

    /// Start half of the files from the shapes of these files, packages and folders; none of their names or code is used
    #[arg(long, value_name = "PATH", num_args = 1..)]
    files: Vec<PathBuf>,

    /// The weakest rules that count
    #[arg(long, default_value = "should", value_parser = level_parser())]
    level: Level,

    /// Write a case file and its fixture for each new kind of failure into this folder, as it is found
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,

    /// Print the report as JSON
    #[arg(long)]
    json: bool,

    /// Show every group of failures in full, and all that was covered
    #[arg(long, short, conflicts_with = "json")]
    verbose: bool,

    #[command(flatten)]
    baselines: BaselineArgs,

    #[command(flatten)]
    inspector: InspectorArgs,
}

pub(super) fn run(args: Args) -> anyhow::Result<Exit> {
    let start = Instant::now();
    let mut outputs = Outputs::beside(args.files.iter().map(PathBuf::as_path).chain(args.inspector.files()));
    let baselines = args.baselines.prepare(&mut outputs, Record::Kinds)?;
    if let Some(folder) = &args.out {
        outputs.check_folder(folder)?;
    }
    let (inspector, scope) = args.inspector.start(&baselines)?;
    let options = Options {
        // Short enough to type again, and exact in any JSON reader.
        seed: args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) >> 32),
        cases: args.cases.unwrap_or(if args.time.is_some() { u64::MAX } else { Options::default().cases }),
        time: args.time,
        scope: Some(scope.clone()),
        level: args.level,
        jobs: args.inspector.jobs,
        baseline: baselines.gate,
        every_symptom: args.baselines.is_written(),
        shapes: if args.files.is_empty() { Vec::new() } else { shapes_of(&args.files, scope.claims())? },
    };
    let is_gated = options.baseline.is_some();
    // The seed comes first, so that a run which is killed can be repeated.
    let mut out: Box<dyn Write> = if args.json { Box::new(io::stderr()) } else { Box::new(io::stdout()) };
    let _ = writeln!(out, "Seed {}", options.seed).and_then(|()| out.flush());

    let saved_cases = args.out.as_deref().map(|folder| SavedCases::new(folder, &outputs.guard));
    let mut report = explore(inspector, &options, saved_cases.as_ref())?;
    anyhow::ensure!(report.has_judged() || report.interrupted || report.crash_at_exit.is_some(), "no case was judged");
    // One output that fails costs no other. Files come first, since after SIGHUP there is no terminal.
    let saved = match saved_cases {
        Some(cases) => cases.save_reduced(&mut report, &args.inspector.arguments(&scope)),
        None => Ok(()),
    };
    let written = args.baselines.write(Record::Kinds, report.interrupted, |old| report.baseline(old));
    let printed = print(&args, &report, is_gated || args.baselines.is_written());
    saved?;
    // With no baseline to compare with, the one just written accepts the failures.
    let is_accepted = written?.is_some() && !is_gated && report.can_be_accepted();
    // The verdict stands even if the reader has had enough.
    unless_closed(printed)?;
    let seconds = start.elapsed().as_secs_f64();
    let _ = writeln!(io::stderr(), "{seconds:.1} s, {:.0} cases a second", report.cases as f64 / seconds);
    Ok(Exit::success_if(is_accepted || report.is_success()))
}

fn shapes_of(paths: &[PathBuf], claims: Claims) -> anyhow::Result<Vec<Recipe>> {
    let (shapes, unread) = files::shapes(&Files::new(paths, false)?, claims)?;
    if let Some(UnreadFile { file, message }) = unread.first() {
        anyhow::bail!("--files takes sound files, and {} cannot be read whole; {file}: {message}", unread.len());
    }
    anyhow::ensure!(
        !shapes.is_empty(),
        "the files hold no device code that lies within the claims and that a recipe can describe"
    );
    Ok(shapes)
}

/// The inspector's processes and scratch files are gone when this returns.
fn explore(
    inspector: Box<dyn Inspector>,
    options: &Options,
    saved_cases: Option<&SavedCases>,
) -> anyhow::Result<Report> {
    let (bar, template) = match options.time {
        Some(_) => (ProgressBar::no_length(), "{elapsed} {human_pos} cases {msg}"),
        None => (ProgressBar::new(options.cases), "{bar:30} {human_pos}/{human_len} cases {msg}"),
    };
    let bar = bar.with_style(ProgressStyle::with_template(template)?).with_finish(ProgressFinish::AndClear);
    Ok(fuzz_with_progress(&*inspector, options, &Watcher { bar, saved_cases })?)
}

struct Watcher<'a> {
    bar: ProgressBar,
    saved_cases: Option<&'a SavedCases<'a>>,
}

impl Progress for Watcher<'_> {
    fn asked(&self) {
        self.bar.inc(1);
    }

    fn found(&self, group: &Group) {
        self.bar.set_message(format!("last found: {}", group.kind));
        if let Some(cases) = self.saved_cases
            && let Err(error) = cases.save_early(group)
        {
            self.bar.suspend(|| warn(&error));
        }
    }

    fn reducing(&self, done: usize, of: usize) {
        self.bar.set_message(format!("reducing {} of {of}", done + 1));
        if done == 0 && self.bar.is_hidden() {
            let _ = writeln!(io::stderr(), "Reducing {of} {} of failure", if of == 1 { "kind" } else { "kinds" });
        }
    }
}

fn print(args: &Args, report: &Report, has_baseline: bool) -> io::Result<()> {
    if args.json {
        return print_json(report);
    }
    let mut out = stdout();
    let given = args.inspector.scope.claims.as_ref().map(ToString::to_string);
    write!(out, "{}", FuzzSummary { report, verbose: args.verbose, has_baseline, given_claims: given.as_deref() })?;
    out.flush()
}
