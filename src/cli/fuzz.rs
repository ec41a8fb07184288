//! `gfxconform fuzz`.

use std::collections::BTreeSet;
use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::baseline::{BaselineArgs, Record};
use super::inspector::Subject;
use super::output::{self, Outputs};
use super::selection::level_parser;
use super::{Exit, is_closed_pipe, print_json, shell, stdout, warn};
use crate::report::fuzz::FuzzSummary;
use crate::run::fuzz::{Group, Options, Progress, Report, fuzz_with_progress};
use crate::run::{Baseline, CaseResult};
use crate::spec::Level;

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
    subject: Subject,
}

pub(super) fn run(args: Args) -> anyhow::Result<Exit> {
    let start = Instant::now();
    let mut outputs = Outputs::beside(args.subject.possible_files());
    let baseline = args.baselines.prepare(&mut outputs, Record::Kinds)?;
    args.out.iter().try_for_each(|folder| outputs.check_folder(folder))?;
    let options = Options {
        // Short enough to type again, and exact in any JSON reader.
        seed: args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) >> 32),
        cases: args.cases.unwrap_or(if args.time.is_some() { u64::MAX } else { Options::default().cases }),
        time: args.time,
        claims: None,
        level: args.level,
        jobs: args.subject.jobs,
        baseline,
        every_symptom: args.baselines.is_written(),
    };
    let is_gated = options.baseline.is_some();
    let mut out: Box<dyn Write> = if args.json { Box::new(io::stderr()) } else { Box::new(io::stdout()) };
    let _ = writeln!(out, "Seed {}", options.seed).and_then(|()| out.flush());

    let found = Found { folder: args.out.as_deref(), early: Mutex::default() };
    let mut report = explore(&args, options, &found)?;
    anyhow::ensure!(report.cases > 0 || report.interrupted, "no case was judged");
    // One output that fails costs no other. Files come first, since after SIGHUP there is no terminal.
    let saved = found.save_reduced(&mut report, &args.subject);
    let written = args.baselines.write(Record::Kinds, report.interrupted, |old| Baseline::record_fuzz(&report, old));
    let printed = print(&args, &report);
    let is_accepted = saved.and(written)?.is_some() && !is_gated;
    // The verdict stands even if the reader has had enough.
    printed.or_else(|error| if is_closed_pipe(&error) { Ok(()) } else { Err(error) })?;
    let seconds = start.elapsed().as_secs_f64();
    let _ = writeln!(io::stderr(), "{seconds:.1} s, {:.0} cases a second", report.cases as f64 / seconds);
    Ok(Exit::success_if(is_accepted || report.is_success()))
}

/// The inspector's processes and scratch files are gone when this returns.
fn explore(args: &Args, mut options: Options, found: &Found) -> anyhow::Result<Report> {
    let (inspector, claims) = args.subject.start(options.baseline.as_ref())?;
    options.claims = Some(claims);
    let (bar, template) = match args.time {
        Some(_) => (ProgressBar::no_length(), "{elapsed} {human_pos} cases {msg}"),
        None => (ProgressBar::new(options.cases), "{bar:30} {human_pos}/{human_len} cases {msg}"),
    };
    let bar = bar.with_style(ProgressStyle::with_template(template)?).with_finish(ProgressFinish::AndClear);
    Ok(fuzz_with_progress(&*inspector, &options, &Watcher { bar, found })?)
}

struct Watcher<'a> {
    bar: ProgressBar,
    found: &'a Found<'a>,
}

impl Progress for Watcher<'_> {
    fn asked(&self) {
        self.bar.inc(1);
    }

    fn found(&self, group: &Group) {
        self.bar.set_message(format!("last found: {}", group.kind));
        if let Err(error) = self.found.save_early(group) {
            self.bar.suspend(|| warn(format_args!("{error:#}")));
        }
    }

    fn reducing(&self, done: usize, of: usize) {
        self.bar.set_message(format!("reducing {} of {of}", done + 1));
        if done == 0 && self.bar.is_hidden() {
            let _ = writeln!(io::stderr(), "Reducing {of} {} of failure", if of == 1 { "kind" } else { "kinds" });
        }
    }
}

/// The folder of `--out`. A failure is saved as soon as it is found, so that not even SIGKILL loses it.
struct Found<'a> {
    folder: Option<&'a Path>,
    /// The files that this run made for cases that were not yet reduced.
    early: Mutex<BTreeSet<PathBuf>>,
}

impl Found<'_> {
    /// The files of a group that the baseline does not list, with their contents.
    fn files(&self, group: &Group) -> Vec<(PathBuf, Vec<u8>)> {
        let Some(folder) = self.folder.filter(|_| group.failure.result != CaseResult::Known) else { return Vec::new() };
        let name = group.case.id().rsplit('/').next().unwrap_or_default();
        let fixture = group.case.fixture().map(|bytes| (folder.join(format!("{name}.bin")), bytes.into_owned()));
        fixture.into_iter().chain([(folder.join(format!("{name}.yaml")), group.yaml.clone().into_bytes())]).collect()
    }

    fn save_early(&self, group: &Group) -> anyhow::Result<()> {
        // One that is there is from an earlier run of this seed, and may be reduced.
        for (path, content) in self.files(group).into_iter().filter(|(path, _)| !path.exists()) {
            output::write(&path, content)?;
            self.early.lock().unwrap_or_else(PoisonError::into_inner).insert(path);
        }
        Ok(())
    }

    /// Writes the final groups, and then removes the early files that they stand for.
    fn save_reduced(&self, report: &mut Report, subject: &Subject) -> anyhow::Result<()> {
        let Some(folder) = self.folder else { return Ok(()) };
        let mut early = self.early.lock().unwrap_or_else(PoisonError::into_inner);
        for group in &mut report.groups {
            for (path, content) in self.files(group) {
                output::write(&path, content)?;
                early.remove(&path);
                let words = [
                    "gfxconform".into(),
                    "run".into(),
                    "--suite".into(),
                    folder.into(),
                    "--case".into(),
                    group.case.id().into(),
                ];
                group.failure.repeat = Some(shell::command(words.into_iter().chain(subject.arguments())));
            }
        }
        Ok(early.iter().try_for_each(fs::remove_file)?)
    }
}

fn print(args: &Args, report: &Report) -> anyhow::Result<()> {
    let mut out = stdout();
    match args.json {
        true => print_json(report)?,
        false => write!(out, "{}", FuzzSummary { report, verbose: args.verbose })?,
    }
    Ok(out.flush()?)
}
