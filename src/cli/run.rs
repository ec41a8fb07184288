//! `gfxconform run`.

use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use anyhow::{bail, ensure};
use indicatif::{ProgressBar, ProgressFinish};

use super::baseline::{BaselineArgs, Record};
use super::inspector::Subject;
use super::output::{self, Outputs};
use super::selection::Selection;
use super::{Exit, answers, is_closed_pipe, print_json, shell, stdout};
use crate::adapter::Inspector;
use crate::outcome::Claims;
use crate::report::markdown::Markdown;
use crate::report::terminal::Terminal;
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

    /// Judge the replies to an export's requests.jsonl: a JSON line for each, with its `id`; `-` is standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["inspector", "command"], help_heading = "Inspector")]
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
    let mut outputs = Outputs::beside(suite.files.iter().map(PathBuf::as_path).chain(args.subject.possible_files()));
    outputs.add_input(args.answers.as_deref());
    let baseline = args.baselines.prepare(&mut outputs, record)?;
    check_outputs(&args, &mut outputs, &suite, &filter)?;

    let (shard, jobs) = (args.shard.unwrap_or_default(), args.subject.jobs);
    let mut options = Options { filter, shard, claims: None, baseline, jobs, fail_fast: args.fail_fast };
    let not_kept = OnceLock::new();
    let mut report = judge(&suite, &args, &mut options, &not_kept)?;
    for case in report.cases.iter_mut().filter(|case| case.result.is_failure()) {
        case.repeat = Some(repeat_command(&args, &case.id, report.level));
    }

    let mut written = Ok(None);
    if report.shows_something() {
        written = args.baselines.write(record, report.interrupted, |old| Baseline::record(&report, &suite, old));
    }
    if let (Ok(Some(baseline)), None) = (&written, &options.baseline) {
        baseline.apply(&mut report, &suite);
    }
    // One output that fails costs no other. Files come first, since after SIGHUP there is no terminal.
    let (files, printed) = (write_files(&args, &report), print(&args, &report));
    written.map(drop).and(files).and(not_kept.into_inner().map_or(Ok(()), |error| Err(error.into())))?;
    // The verdict stands even if the reader has had enough.
    printed.or_else(|error| if is_closed_pipe(&error) { Ok(()) } else { Err(error) })?;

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
    suite.select(filter).iter().try_for_each(|case| outputs.check_spares_inputs(&kept_path(folder, case)))
}

fn kept_path(folder: &Path, case: &Case) -> PathBuf {
    folder.join(format!("{}.bin", case.id()))
}

/// The inspector's processes and scratch files are gone when this returns. Fixtures are kept as their cases fail.
fn judge(suite: &Suite, args: &Args, options: &mut Options, not_kept: &OnceLock<SuiteError>) -> anyhow::Result<Report> {
    let answers = args.answers.as_deref().map(|path| answers::load(path, suite)).transpose()?;
    let (inspector, claims) = match &answers {
        Some(answers) => {
            let claims = args.subject.claims_of(&answers);
            ensure!(answers.has_hello() || !claims.is_empty(), "the answers have no reply to hello, so give --claims");
            (Box::new(answers) as Box<dyn Inspector>, claims)
        }
        None => args.subject.start(options.baseline.as_ref())?,
    };
    options.claims = Some(claims);
    let bar = ProgressBar::no_length().with_finish(ProgressFinish::AndClear);
    let progress = |done: &CaseReport, total: usize| {
        bar.set_length(total as u64);
        bar.inc(1);
        if let Some(folder) = args.keep.as_ref().filter(|_| done.result.is_failure())
            && let Some(case) = suite.case(&done.id).map(Case::unfolded)
            && let Some(Err(error)) = case.fixture().map(|bytes| write_whole(&kept_path(folder, &case), &bytes))
        {
            let _ = not_kept.set(error);
        }
    };
    let report = run::run_with_progress(suite, &*inspector, options, &progress)?;
    answers.iter().for_each(answers::warn_of_twins);
    Ok(report)
}

fn repeat_command(args: &Args, id: &str, level: Level) -> String {
    let mut words = ["gfxconform", "run", "--case", id].map(OsString::from).to_vec();
    for (option, path) in [("--suite", &args.selection.suite), ("--answers", &args.answers)] {
        words.extend(path.iter().flat_map(|path| [option.into(), path.into()]));
    }
    if level != Level::Should {
        words.extend(["--level".into(), level.to_string().into()]);
    }
    shell::command(words.into_iter().chain(args.subject.arguments()))
}

fn write_files(args: &Args, report: &Report) -> anyhow::Result<()> {
    let json = args.json_file.iter().try_for_each(|path| output::write(path, serde_json::to_string(report)? + "\n"));
    let junit = args.junit.iter().try_for_each(|path| output::write(path, junit::render(report)?));
    let markdown = args.markdown.iter().try_for_each(|path| output::write(path, Markdown(report).to_string()));
    json.and(junit).and(markdown)
}

fn print(args: &Args, report: &Report) -> anyhow::Result<()> {
    if args.json {
        return Ok(print_json(report)?);
    } else if args.tests_json {
        return Ok(print_json(&verdicts::of(report))?);
    }
    let mut out = stdout();
    write!(
        out,
        "{}",
        Terminal { report, colour: true, verbose: args.verbose, unreachable: args.subject.unreachable_claims() }
    )?;
    Ok(out.flush()?)
}
