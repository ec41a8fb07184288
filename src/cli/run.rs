//! `gfxconform run`.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use anyhow::{bail, ensure};
use indicatif::{ProgressBar, ProgressFinish};

use super::baseline::{BaselineArgs, Record};
use super::columns::unless_closed;
use super::inspector::InspectorArgs;
use super::output::{self, Outputs};
use super::selection::Selection;
use super::{Exit, answers, print_json, shell, stdout};
use crate::adapter::Inspector;
use crate::outcome::Claims;
use crate::report::markdown::Markdown;
use crate::report::terminal::{Advice, Terminal};
use crate::report::{junit, verdicts};
use crate::run::{self, Baseline, CaseReport, Options, Report, Shard};
use crate::spec::Level;
use crate::suite::{Case, Filter, Suite, SuiteError, write_whole};

const EXAMPLES: &str = "\
Examples:
  gfxconform run                                             Judge the in-tree inspector
  gfxconform run --inspector llvm-readobj=llvm-readobj-22    Judge a known tool
  gfxconform run -- python3 adapter.py                       Judge a stream adapter
  gfxconform run --claims unbundler -- ./list-entries {}     Judge a command that reads one file
  gfxconform run --suite exported --answers replies.jsonl    Judge a parser that ran elsewhere
  gfxconform run --write-baseline known.yaml -- ./adapter    Accept today's failures
  gfxconform run --baseline known.yaml -- ./adapter          Fail only on a change";

const ADVICE: Advice = Advice {
    on_more_failures: "--case ID shows one of these, and --verbose every failure",
    on_changes: "--write-baseline FILE accepts these changes",
};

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
    inspector: InspectorArgs,

    /// Judge the replies to an export's requests.jsonl: a JSON line for each, with its `id`; `-` is standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["tool", "command"], help_heading = "Inspector")]
    answers: Option<PathBuf>,

    #[command(flatten)]
    baselines: BaselineArgs,

    /// Print the report as JSON
    #[arg(long, help_heading = "Output")]
    json: bool,

    /// Print a verdict for each test as JSON, for the plugins of the test frameworks. They ship with the command
    #[arg(long, hide = true, conflicts_with_all = ["json", "verbose"])]
    tests_json: bool,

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
    let (suite, filter) = (args.selection.load()?, args.selection.filter()?);
    let record = Record::Cases(&suite, filter.level());
    let mut outputs = Outputs::beside(suite.files.iter().map(PathBuf::as_path).chain(args.inspector.possible_files()));
    outputs.add_input(args.answers.as_deref());
    let baseline = args.baselines.prepare(&mut outputs, record)?;
    check_outputs(&args, &mut outputs, &suite, &filter)?;

    let (shard, jobs) = (args.shard.unwrap_or_default(), args.inspector.jobs);
    let mut options = Options { filter, shard, claims: None, baseline, jobs, fail_fast: args.fail_fast };
    // The first error of `--keep`, which must not cost the report.
    let not_kept = OnceLock::new();
    let mut report = judge(&suite, &args, &mut options, &not_kept)?;
    for case in report.cases.iter_mut().filter(|case| case.result.is_failure()) {
        case.repeat = Some(repeat_command(&args, &case.id, report.level));
    }

    let mut written = Ok(None);
    if report.shows_something() {
        written = args.baselines.write(record, report.interrupted, |old| Baseline::record(&report, &suite, old));
    }
    // With no baseline to compare with, the one just written accepts the failures.
    if let (Ok(Some(baseline)), None) = (&written, &options.baseline) {
        baseline.apply(&mut report, &suite);
    }
    // One output that fails costs no other. Files come first, since after SIGHUP there is no terminal.
    let files = write_files(&args, &report);
    let printed = print(&args, &report);
    written?;
    files?;
    if let Some(error) = not_kept.into_inner() {
        return Err(error.into());
    }
    // The verdict stands even if the reader has had enough.
    unless_closed(printed)?;

    if !report.shows_something() && !report.departs() {
        let unclaimed = report.cases.iter().filter_map(|case| case.unclaimed);
        match unclaimed.min_by_key(|claims: &Claims| claims.iter().count()) {
            Some(claims) => bail!("no case was judged; the nearest one needs these further claims: {claims}"),
            None => bail!("no case was judged, because none is selected"),
        }
    }
    Ok(Exit::success_if(report.is_success()))
}

fn check_outputs(args: &Args, outputs: &mut Outputs, suite: &Suite, filter: &Filter) -> anyhow::Result<()> {
    for path in [&args.json_file, &args.junit, &args.markdown].into_iter().flatten() {
        outputs.check_file(path)?;
    }
    let Some(folder) = &args.keep else { return Ok(()) };
    outputs.check_folder(folder)?;
    for case in suite.select(filter) {
        outputs.check_spares_inputs(&kept_path(folder, case))?;
    }
    Ok(())
}

fn kept_path(folder: &Path, case: &Case) -> PathBuf {
    folder.join(format!("{}.bin", case.id()))
}

/// The inspector's processes and scratch files are gone when this returns. Fixtures are kept as their cases fail.
fn judge(suite: &Suite, args: &Args, options: &mut Options, not_kept: &OnceLock<SuiteError>) -> anyhow::Result<Report> {
    let answers = args.answers.as_deref().map(|path| answers::load(path, suite)).transpose()?;
    let (inspector, claims) = match &answers {
        Some(answers) => {
            let claims = args.inspector.claims_of(&answers);
            ensure!(answers.has_hello() || !claims.is_empty(), "the answers have no reply to hello, so give --claims");
            (Box::new(answers) as Box<dyn Inspector>, claims)
        }
        None => args.inspector.start(options.baseline.as_ref())?,
    };
    options.claims = Some(claims);
    let bar = ProgressBar::no_length().with_finish(ProgressFinish::AndClear);
    let progress = |done: &CaseReport, total: usize| {
        bar.set_length(total as u64);
        bar.inc(1);
        if let Some(folder) = &args.keep
            && done.result.is_failure()
            && let Err(error) = keep_fixture(suite, &done.id, folder)
        {
            not_kept.get_or_init(|| error);
        }
    };
    let report = run::run_with_progress(suite, &*inspector, options, &progress)?;
    if let Some(answers) = &answers {
        answers::warn_of_twins(answers);
    }
    Ok(report)
}

fn keep_fixture(suite: &Suite, id: &str, folder: &Path) -> Result<(), SuiteError> {
    let Some(case) = suite.case(id).map(Case::with_content) else { return Ok(()) };
    match case.fixture() {
        Some(bytes) => write_whole(&kept_path(folder, &case), &bytes),
        None => Ok(()),
    }
}

fn repeat_command(args: &Args, id: &str, level: Level) -> String {
    let mut words = ["gfxconform", "run", "--case", id].map(OsString::from).to_vec();
    for (option, path) in [("--suite", &args.selection.suite), ("--answers", &args.answers)] {
        if let Some(path) = path {
            words.extend([option.into(), path.into()]);
        }
    }
    if level != Level::Should {
        words.extend(["--level".into(), level.to_string().into()]);
    }
    shell::command(words.into_iter().chain(args.inspector.arguments()))
}

/// Tries each file, and gives the first error.
fn write_files(args: &Args, report: &Report) -> anyhow::Result<()> {
    let json = args.json_file.iter().try_for_each(|path| output::write(path, serde_json::to_string(report)? + "\n"));
    let junit = args.junit.iter().try_for_each(|path| output::write(path, junit::render(report)?));
    let markdown = args.markdown.iter().try_for_each(|path| output::write(path, Markdown(report).to_string()));
    json.and(junit).and(markdown)
}

fn print(args: &Args, report: &Report) -> io::Result<()> {
    if args.json {
        return print_json(report);
    } else if args.tests_json {
        return print_json(&verdicts::of(report));
    }
    let unreachable = args.inspector.unreachable_claims();
    let mut out = stdout();
    write!(out, "{}", Terminal { report, colour: true, verbose: args.verbose, unreachable, advice: ADVICE })?;
    out.flush()
}
