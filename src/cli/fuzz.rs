//! `gfxconform fuzz`.

use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish};

use super::inspector::Subject;
use super::selection::level_parser;
use super::{Exit, is_closed_pipe, output, shell_command, stdout};
use crate::os;
use crate::report::fuzz::FuzzSummary;
use crate::run::fuzz::{Options, Report, fuzz_with_progress};
use crate::spec::Level;

const EXAMPLES: &str = "\
Examples:
  gfxconform fuzz --time 5m --out found -- python3 adapter.py    Search, and keep a small case for each fault
  gfxconform run --suite found -- python3 adapter.py             Replay those cases
  gfxconform fuzz --seed 7 --cases 20000 -- ./inspect {}         The same cases every time";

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

    /// Stop generating after this long, such as 30s or 5m
    #[arg(long, value_name = "TIME", value_parser = humantime::parse_duration)]
    time: Option<Duration>,

    /// The weakest rules that count
    #[arg(long, default_value = "should", value_parser = level_parser())]
    level: Level,

    /// Write a case file and its fixture for each sort of failure into this folder
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,

    /// Print the report as JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    subject: Subject,
}

pub(super) fn run(args: Args) -> anyhow::Result<Exit> {
    let start = Instant::now();
    let mut report = explore(&args)?;
    anyhow::ensure!(report.cases > 0, "no case was judged");
    if let Some(folder) = &args.out {
        write_cases(&mut report, folder, &args.subject)?;
    }
    // The verdict stands even if the reader has had enough.
    print(&args, &report).or_else(|error| if is_closed_pipe(&error) { Ok(()) } else { Err(error) })?;
    let seconds = start.elapsed().as_secs_f64();
    let _ = writeln!(std::io::stderr(), "{seconds:.1} s, {:.0} cases a second", report.cases as f64 / seconds);
    Ok(Exit::success_if(report.failed == 0))
}

/// The inspector's processes and scratch files are gone when this returns.
fn explore(args: &Args) -> anyhow::Result<Report> {
    let (inspector, claims) = args.subject.start()?;
    let usual = Options::default();
    let options = Options {
        // Short enough to type again, and exact in any JSON reader.
        seed: args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) >> 32),
        cases: args.cases.unwrap_or(if args.time.is_some() { u64::MAX } else { usual.cases }),
        time: args.time,
        claims: Some(claims),
        level: args.level,
        jobs: args.subject.jobs,
    };
    let bar = match args.time {
        Some(_) => {
            ProgressBar::no_length().with_style(indicatif::ProgressStyle::with_template("{elapsed} {human_pos} cases")?)
        }
        None => ProgressBar::new(options.cases),
    };
    let bar = bar.with_finish(ProgressFinish::AndClear);
    let progress = || {
        bar.inc(1);
        !os::process::interrupted()
    };
    Ok(fuzz_with_progress(&*inspector, &options, &progress)?)
}

fn write_cases(report: &mut Report, folder: &Path, subject: &Subject) -> anyhow::Result<()> {
    for group in &mut report.groups {
        let id = group.case.id();
        let name = id.rsplit('/').next().unwrap_or(id);
        if let Some(bytes) = group.case.fixture() {
            output::write(&folder.join(format!("{name}.bin")), bytes)?;
        }
        output::write(&folder.join(format!("{name}.yaml")), &group.yaml)?;
        let words = ["gfxconform", "run", "--suite", &folder.display().to_string(), "--case", id].map(str::to_owned);
        group.failure.repeat = Some(shell_command(words.into_iter().chain(subject.arguments())));
    }
    Ok(())
}

fn print(args: &Args, report: &Report) -> anyhow::Result<()> {
    let mut out = stdout();
    match args.json {
        true => writeln!(out, "{}", serde_json::to_string(report)?)?,
        false => write!(out, "{}", FuzzSummary(report))?,
    }
    Ok(out.flush()?)
}
