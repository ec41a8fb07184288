//! `gfxconform run`.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{bail, ensure};
use indicatif::{ProgressBar, ProgressFinish};

use super::inspector::Subject;
use super::selection::Selection;
use super::{Exit, is_closed_pipe, output, shell_command, stdout};
use crate::outcome::Claims;
use crate::report::junit;
use crate::report::markdown::Markdown;
use crate::report::terminal::Terminal;
use crate::run::{self, Baseline, Options, Report, Shard};
use crate::spec::Level;
use crate::suite::{Case, Suite, write_whole};

const EXAMPLES: &str = "\
Examples:
  gfxconform run                                             Judge the in-tree inspector
  gfxconform run --inspector llvm-readobj=llvm-readobj-22    Judge a known tool
  gfxconform run -- python3 adapter.py                       Judge a stream adapter
  gfxconform run --claims no-wheel,no-pe -- ./inspect {}     Judge a command that reads one file
  gfxconform run --write-baseline known.yaml -- ./adapter    Accept today's failures
  gfxconform run --baseline known.yaml -- ./adapter          Fail only on a change";

/// Judge an inspector on the suite
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    #[command(flatten)]
    selection: Selection,

    /// Run only the I-th of N equal shares of the selected cases
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,

    /// Stop at the first failure that the baseline does not list
    #[arg(long, conflicts_with = "write_baseline")]
    fail_fast: bool,

    #[command(flatten)]
    subject: Subject,

    /// Pass when just the cases that this file lists fail, and nothing that it judged is skipped
    #[arg(long, value_name = "FILE", help_heading = "Baseline")]
    baseline: Option<PathBuf>,

    /// Record this run as a baseline, keeping the file's reasons and the cases that were not selected
    #[arg(long, value_name = "FILE", help_heading = "Baseline")]
    write_baseline: Option<PathBuf>,

    /// Print the report as JSON
    #[arg(long, help_heading = "Output")]
    json: bool,

    /// Show every failure in full, known ones included
    #[arg(long, short, conflicts_with = "json", help_heading = "Output")]
    verbose: bool,

    /// Also write the report as JSON
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    json_file: Option<PathBuf>,

    /// Also write the report as JUnit XML
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    junit: Option<PathBuf>,

    /// Also write a summary as Markdown
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    markdown: Option<PathBuf>,

    /// Write the fixture of each failed case into this folder
    #[arg(long, value_name = "DIR", help_heading = "Output")]
    keep: Option<PathBuf>,
}

pub(super) fn run(args: Args) -> anyhow::Result<Exit> {
    let suite = args.selection.load()?;
    let mut options = Options {
        filter: args.selection.filter()?,
        shard: args.shard.unwrap_or_default(),
        claims: None,
        baseline: args.baseline.as_deref().map(Baseline::load).transpose()?,
        jobs: args.subject.jobs,
        fail_fast: args.fail_fast,
    };
    let previous = previous_baseline(args.write_baseline.as_deref(), &options)?;
    let mut report = judge(&suite, &args.subject, &mut options)?;
    for case in report.cases.iter_mut().filter(|case| case.result.is_failure()) {
        case.repeat = Some(repeat_command(&args, &case.id, report.level));
    }

    if let Some(path) = args.write_baseline.as_ref().filter(|_| report.summary.judged() > 0) {
        let baseline = Baseline::record(&report, &suite, previous.as_ref());
        output::write(path, baseline.to_string())?;
        let _ = writeln!(io::stderr(), "Wrote the baseline {}", path.display());
        if options.baseline.is_none() {
            baseline.apply(&mut report, &suite);
        }
    }
    write_files(&args, &report, &suite)?;
    // The verdict stands even if the reader has had enough.
    print(&args, &report).or_else(|error| if is_closed_pipe(&error) { Ok(()) } else { Err(error) })?;

    if report.summary.judged() == 0 && !report.departs() {
        let unclaimed = report.cases.iter().filter_map(|case| case.unclaimed);
        match unclaimed.min_by_key(|claims: &Claims| claims.iter().count()) {
            Some(claims) => bail!("no case was judged; the nearest one needs these further claims: {claims}"),
            None => bail!("no case was judged, because none is selected"),
        }
    }
    Ok(Exit::success_if(report.is_success()))
}

/// The baseline whose reasons a new one keeps. It is read before the run, so that a bad file costs no time.
fn previous_baseline(destination: Option<&Path>, options: &Options) -> anyhow::Result<Option<Baseline>> {
    let has_content = |path: &&Path| path.metadata().is_ok_and(|metadata| metadata.len() > 0);
    let Some(path) = destination.filter(has_content) else { return Ok(options.baseline.clone()) };
    let (previous, level) = (Baseline::load(path)?, options.filter.level());
    ensure!(
        previous.level() <= level,
        "{} was written at level {}, and a run at level {level} would lose failures from it; write another file",
        path.display(),
        previous.level()
    );
    Ok(Some(previous))
}

/// The inspector's processes and scratch files are gone when this returns.
fn judge(suite: &Suite, subject: &Subject, options: &mut Options) -> anyhow::Result<Report> {
    let (inspector, claims) = subject.start()?;
    options.claims = Some(claims);
    let bar = ProgressBar::no_length().with_finish(ProgressFinish::AndClear);
    let progress = |total: usize| {
        bar.set_length(total as u64);
        bar.inc(1);
    };
    Ok(run::run_with_progress(suite, &*inspector, options, &progress)?)
}

fn repeat_command(args: &Args, id: &str, level: Level) -> String {
    let mut words = ["gfxconform", "run", "--case", id].map(str::to_owned).to_vec();
    if let Some(folder) = &args.selection.suite {
        words.extend(["--suite".to_owned(), folder.display().to_string()]);
    }
    if level != Level::Should {
        words.extend(["--level".to_owned(), level.to_string()]);
    }
    shell_command(words.into_iter().chain(args.subject.arguments()))
}

fn write_files(args: &Args, report: &Report, suite: &Suite) -> anyhow::Result<()> {
    if let Some(path) = &args.json_file {
        output::write(path, serde_json::to_string(report)? + "\n")?;
    }
    if let Some(path) = &args.junit {
        output::write(path, junit::render(report)?)?;
    }
    if let Some(path) = &args.markdown {
        output::write(path, Markdown(report).to_string())?;
    }
    if let Some(folder) = &args.keep {
        for id in report.cases.iter().filter(|case| case.result.is_failure()).map(|case| &case.id) {
            if let Some(bytes) = suite.case(id).and_then(Case::fixture) {
                write_whole(&folder.join(format!("{id}.bin")), &bytes)?;
            }
        }
    }
    Ok(())
}

fn print(args: &Args, report: &Report) -> anyhow::Result<()> {
    if args.json {
        let mut out = BufWriter::new(io::stdout().lock());
        serde_json::to_writer(&mut out, report)?;
        writeln!(out)?;
        return Ok(out.flush()?);
    }
    let mut out = stdout();
    write!(out, "{}", Terminal { report, colour: true, verbose: args.verbose })?;
    Ok(out.flush()?)
}
