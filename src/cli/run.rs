//! `gfxconform run`.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::ensure;
use indicatif::{ProgressBar, ProgressFinish};

use super::baseline::{BaselineArgs, Baselines, Record};
use super::columns::unless_closed;
use super::inspector::InspectorArgs;
use super::kept::KeptFixtures;
use super::output::Outputs;
use super::selection::Selection;
use super::{Exit, answers, print_json, shell, stdout};
use crate::adapter::Inspector;
use crate::adapter::answers::Answers;
use crate::os::interrupt;
use crate::report::markdown::Markdown;
use crate::report::style::Palette;
use crate::report::terminal::{Advice, Terminal};
use crate::report::{junit, verdicts};
use crate::run::{self, Baseline, CaseReport, Options, Report, Shard};
use crate::spec::Level;
use crate::store::Kind;
use crate::suite::{Scope, Suite};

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
    let inputs = suite.files.iter().chain(&args.answers).map(PathBuf::as_path);
    let mut outputs = Outputs::beside(inputs.chain(args.inspector.files()));
    let baselines = args.baselines.prepare(&mut outputs, record)?;
    for (path, kind, _) in args.report_files() {
        outputs.check_file(path, kind)?;
    }
    let kept = args.keep.as_deref().map(|path| KeptFixtures::open(path, &outputs, &suite, &filter)).transpose()?;
    let answers = args.answers.as_deref().map(|path| answers::load(path, &suite)).transpose()?;

    let (inspector, scope) = start(&args, answers.as_ref(), &baselines)?;
    let suite = suite.fitted_to(&scope);
    let (shard, jobs) = (args.shard.unwrap_or_default(), args.inspector.jobs);
    let options = Options {
        filter,
        shard,
        scope: Some(scope.clone()),
        baseline: baselines.gate,
        jobs,
        fail_fast: args.fail_fast,
    };
    let report = judge(&suite, inspector, &options, kept.as_ref());
    let all_kept = kept.map_or(Ok(()), KeptFixtures::close);
    let mut report = report?;
    for case in report.cases.iter_mut().filter(|case| case.result.is_failure()) {
        case.repeat = Some(repeat_command(&args, &case.id, report.level, &scope));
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
    let files =
        Vec::from_iter(args.report_files().map(|(path, kind, render)| outputs.write(path, kind, render(&report)?)));
    let printed = print(&args, &report);
    written?;
    files.into_iter().collect::<anyhow::Result<()>>()?;
    all_kept?;
    // The verdict stands even if the reader has had enough.
    unless_closed(printed)?;

    if !report.finds_fault() {
        answers.iter().try_for_each(answers::check_all_judged)?;
        ensure!(report.shows_something(), "no case was judged{}", why_none_is_judged(&report, &suite, &scope, &args));
    }
    Ok(Exit::success_if(report.is_success()))
}

type Render = fn(&Report) -> anyhow::Result<String>;

impl Args {
    /// The files that the report is to be written to.
    fn report_files(&self) -> impl Iterator<Item = (&Path, Kind, Render)> {
        let files: [(_, _, Render); 3] = [
            (&self.json_file, Kind::Report, |report| Ok(serde_json::to_string(report)? + "\n")),
            (&self.junit, Kind::Junit, |report| Ok(junit::render(report)?)),
            (&self.markdown, Kind::RunSummary, |report| Ok(Markdown(report).to_string())),
        ];
        files.into_iter().filter_map(|(path, kind, render)| Some((path.as_deref()?, kind, render)))
    }
}

/// The inspector, and what to judge it on.
fn start<'a>(
    args: &Args,
    answers: Option<&'a Answers>,
    baselines: &Baselines,
) -> anyhow::Result<(Box<dyn Inspector + 'a>, Scope)> {
    let Some(answers) = answers else { return args.inspector.start(baselines) };
    interrupt::catch()?;
    let has_claims = answers.has_hello() || !args.inspector.scope.needs_own_claims();
    ensure!(has_claims, "the answers have no reply to hello, so give --claims");
    let scope = args.inspector.scope_of(&answers, baselines.gate.as_ref())?;
    // Only the export shows whether its fixtures were given those processors.
    let knows_fixtures = args.selection.suite.is_some() || scope.processors().next().is_none();
    ensure!(knows_fixtures, "the answers are for some processors only, so give the folder of their export as --suite");
    Ok((Box::new(answers), scope))
}

/// The inspector's processes and scratch files are gone when this returns. Fixtures are kept as their cases fail.
fn judge(
    suite: &Suite,
    inspector: Box<dyn Inspector + '_>,
    options: &Options,
    kept: Option<&KeptFixtures>,
) -> Result<Report, run::Error> {
    let bar = ProgressBar::no_length().with_finish(ProgressFinish::AndClear);
    let progress = |done: &CaseReport, total: usize| {
        bar.set_length(total as u64);
        bar.inc(1);
        if let Some(kept) = kept
            && done.result.is_failure()
            && let Some(case) = suite.case(&done.id)
        {
            kept.keep(case);
        }
    };
    run::run_with_progress(suite, &*inspector, options, &progress)
}

/// The rest of the sentence that says that no case was judged.
fn why_none_is_judged(report: &Report, suite: &Suite, scope: &Scope, args: &Args) -> String {
    if report.cases.is_empty() {
        return ", because none is selected".to_owned();
    } else if report.cases.iter().any(|case| case.is_unproven) {
        return ", because the inspector refuses sound input too".to_owned();
    }
    let cases = report.cases.iter().filter_map(|result| suite.case(&result.id));
    let lacking = cases.filter_map(|case| case.with_content().lacking(scope));
    let unreachable = args.inspector.unreachable_claims();
    match lacking.filter(|claims| !claims.is_empty() && !claims.meets(unreachable)).min_by_key(|it| it.iter().count()) {
        Some(claims) => format!("; the nearest one needs these further claims: {claims}"),
        None => ", and no further claim that this inspector can make would change that".to_owned(),
    }
}

fn repeat_command(args: &Args, id: &str, level: Level, scope: &Scope) -> String {
    let mut words = ["gfxconform", "run", "--case", id].map(OsString::from).to_vec();
    for (option, path) in [("--suite", &args.selection.suite), ("--answers", &args.answers)] {
        if let Some(path) = path {
            words.extend([option.into(), path.into()]);
        }
    }
    if level != Level::Should {
        words.extend(["--level".into(), level.to_string().into()]);
    }
    shell::command(words.into_iter().chain(args.inspector.arguments(scope)))
}

fn print(args: &Args, report: &Report) -> io::Result<()> {
    if args.json {
        return print_json(report);
    } else if args.tests_json {
        return print_json(&verdicts::of(report));
    }
    let unreachable = args.inspector.unreachable_claims();
    let mut out = stdout();
    let given = args.inspector.scope.claims.as_ref().map(ToString::to_string);
    let (palette, given_claims) = (Palette::Coloured, given.as_deref());
    write!(out, "{}", Terminal { report, palette, verbose: args.verbose, unreachable, given_claims, advice: ADVICE })?;
    out.flush()
}
