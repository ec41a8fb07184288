//! `gfxconform run`.

use std::borrow::Cow;
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering;

use anyhow::ensure;
use indicatif::{ProgressBar, ProgressFinish};

use super::baseline::{BaselineArgs, Baselines, Record};
use super::columns::unless_closed;
use super::found::FoundCases;
use super::inspector::InspectorArgs;
use super::kept::KeptFixtures;
use super::output::Outputs;
use super::own_files::Files;
use super::selection::Selection;
use super::{Exit, answers, print_json, shell, stdout, steps};
use crate::adapter::Inspector;
use crate::adapter::answers::Answers;
use crate::os::interrupt;
use crate::report::markdown::Markdown;
use crate::report::style::Palette;
use crate::report::terminal::{Advice, Terminal};
use crate::report::{junit, verdicts};
use crate::run::files::OwnFiles;
use crate::run::{self, Baseline, CaseReport, Options, Report, Shard};
use crate::spec::Level;
use crate::store::Kind;
use crate::suite::{Case, Scope, Suite};

const EXAMPLES: &str = "\
Examples:
  gfxconform run                                             Judge the in-tree inspector
  gfxconform run --inspector llvm-readobj=llvm-readobj-22    Judge a known tool
  gfxconform run -- python3 adapter.py                       Judge a stream adapter
  gfxconform run --claims unbundler -- ./list-entries {}     Judge a command that reads one file
  gfxconform run --files dist/*.whl --out found -- ./adapter    Compare on real files, and save a small case for each cause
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

    /// Judge on these files, packages and folders, against gfxconform's own reading of them; `-` is standard input
    #[arg(long, value_name = "PATH", num_args = 1.., conflicts_with_all = ["suite", "answers"])]
    files: Vec<PathBuf>,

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

    /// Reduce each cause to a small case, and write it into this folder with its fixture and its right answer
    #[arg(long, value_name = "DIR", help_heading = "Output")]
    out: Option<PathBuf>,
}

pub(super) fn run(args: Args) -> anyhow::Result<Exit> {
    let filter = args.selection.filter()?;
    let source = match args.files[..] {
        [] => Source::Suite(args.selection.load()?),
        _ => Source::Files(Files::new(&args.files, args.out.is_some())?),
    };
    let (record, inputs, selected) = match &source {
        Source::Suite(suite) => (Record::Cases(suite, filter.level()), &suite.files, suite.select(&filter)),
        Source::Files(_) => (Record::OwnFiles(filter.level()), &args.files, Vec::new()),
    };
    let inputs = inputs.iter().chain(&args.answers).map(PathBuf::as_path);
    let mut outputs = Outputs::beside(inputs.chain(args.inspector.files()));
    let baselines = args.baselines.prepare(&mut outputs, record)?;
    for (path, kind, _) in args.report_files() {
        outputs.check_file(path, kind)?;
    }
    let kept = args.keep.as_deref().map(|path| KeptFixtures::open(path, &outputs, &selected)).transpose()?;
    let found = args.out.as_deref().map(|path| FoundCases::open(path, &outputs)).transpose()?;
    let answers = match (&args.answers, &source) {
        (Some(path), Source::Suite(suite)) => Some(answers::load(path, suite)?),
        _ => None,
    };

    let (inspector, scope) = start(&args, answers.as_ref(), &baselines)?;
    let options = Options {
        filter,
        shard: args.shard.unwrap_or_default(),
        scope: Some(scope.clone()),
        baseline: baselines.gate,
        jobs: args.inspector.jobs,
        fail_fast: args.fail_fast,
    };
    let judged = judge(&source, &*inspector, &options, &scope, kept.as_ref());
    let all_kept = kept.map_or(Ok(()), KeptFixtures::close);
    let (mut report, suite) = judged?;
    for case in report.cases.iter_mut().filter(|case| case.result.is_failure()) {
        case.repeat = Some(repeat_command(&args, &case.id, report.level, &scope));
    }
    report.commands = args.inspector.usage();
    steps::add(&mut report, args.selection.suite.as_deref(), args.inspector.is_per_file());
    let all_saved =
        found.map_or(Ok(()), |found| found.save(&mut report, &suite, source.files(), (&*inspector, &scope)));
    // Its processes and scratch files go before anything can end this process.
    drop(inspector);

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
    all_saved?;
    // The verdict stands even if the reader has had enough.
    unless_closed(printed)?;

    if source.files().is_some() && !report.interrupted {
        args.selection.check_matches(&suite)?;
    }
    if !report.finds_fault() {
        let unread = report.unread.len();
        ensure!(unread == 0, "gfxconform itself cannot read all of {unread} of the files, so they were not judged");
        answers.iter().try_for_each(answers::check_all_judged)?;
        ensure!(report.shows_something(), "no case was judged{}", why_none_is_judged(&report, &suite, &scope, &args));
    }
    Ok(Exit::success_if(report.is_success()))
}

/// Where the cases come from.
enum Source {
    Suite(Suite),
    Files(Files),
}

impl Source {
    fn files(&self) -> Option<&dyn OwnFiles> {
        if let Source::Files(files) = self { Some(files) } else { None }
    }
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

/// The report, and the cases as they were asked. Fixtures are kept as their cases fail.
fn judge<'s>(
    source: &'s Source,
    inspector: &dyn Inspector,
    options: &Options,
    scope: &Scope,
    kept: Option<&KeptFixtures>,
) -> Result<(Report, Cow<'s, Suite>), run::Error> {
    let bar = ProgressBar::no_length().with_finish(ProgressFinish::AndClear);
    let progress = |case: &Case, done: &CaseReport, total: Option<usize>| {
        if let Some(total) = total {
            bar.set_length(total as u64);
            bar.inc(1);
        } else if let Source::Files(files) = source {
            files.asked.fetch_add(1, Ordering::Relaxed);
        }
        kept.filter(|_| done.result.is_failure()).inspect(|kept| kept.keep(case));
    };
    match source {
        Source::Suite(suite) => {
            let suite = suite.fitted_to(scope);
            Ok((run::run_with_progress(&suite, inspector, options, &progress)?, suite))
        }
        Source::Files(files) => {
            let (report, suite) = run::files::run(files, inspector, options, &progress)?;
            Ok((report, Cow::Owned(suite)))
        }
    }
}

/// The rest of the sentence that says that no case was judged.
fn why_none_is_judged(report: &Report, suite: &Suite, scope: &Scope, args: &Args) -> String {
    if suite.cases().is_empty() {
        return ", because the files hold no device code".to_owned();
    } else if report.cases.is_empty() {
        return ", because none is selected".to_owned();
    } else if report.cases.iter().any(|case| case.is_unproven) {
        return ", because the inspector refuses sound input too".to_owned();
    } else if report.needed_only_surviving() {
        return ", because all of the code has a trait or a processor that is left out".to_owned();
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
    for path in &args.files {
        words.push(OsString::from_iter(["--files=".as_ref(), path.as_os_str()]));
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
