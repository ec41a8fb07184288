//! `gfxconform diff`: reads two builds or snapshots, compares them, and prints or saves the result.
//!
//! `digest` and `kinds` pick from the result what a summary says. `view` prints that for a terminal, and `markdown` for a
//! pull request.

mod digest;
mod kinds;
mod markdown;
mod view;

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use strum::VariantArray;

use super::columns::{counted, unless_closed};
use super::limits::LimitArgs;
use super::output::Outputs;
use super::{Exit, files, gaps, print_json, release};
use crate::gate::Baseline;
use crate::inspect::Input;
use crate::outcome::Escaped;
use crate::release::{Criterion, Policy, Snapshot, diff, record_losses};
use crate::store::Kind;
use digest::Digest;
use view::Extent;

/// So many bytes show whether a file is a snapshot.
const HEAD: u64 = 4096;
/// In `--fail-on`, it drops the default.
const NONE: &str = "none";

const EXAMPLES: &str = "\
Examples:
  gfxconform diff app-1.0.whl app-1.1.whl                     What was lost and gained, worst first
  gfxconform diff old/ new/ --fail-on lost-kernels,vgpr-spills,scratch --markdown comment.md
  gfxconform diff dist/ --write-snapshot last.json            Keep this build's figures, and not the build
  gfxconform diff last.json dist/ --baseline gaps.yaml        Accept the losses and gaps that are meant

--fail-on adds to lost-targets, lost-code and new-gaps, unless its list has `none`:
  lost-files, lost-kernels, vgpr-spills, new-spills, sgpr-spills, scratch, dynamic-stack, lds, registers, arguments

Exit codes:
  0  Both sides were read whole, and nothing that fails has happened
  1  Something that fails has happened, or a side is damaged, unread or without AMD GPU code
  2  A path or a snapshot cannot be read, or an output cannot be written";

/// Compare a build with the last one: targets, kernels, registers, spills and size
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// The earlier build: a file, package or directory, or a snapshot; `-` is standard input
    #[arg(value_name = "OLD")]
    old: PathBuf,
    /// The later build, likewise
    #[arg(value_name = "NEW", required_unless_present = "write_snapshot")]
    new: Option<PathBuf>,
    /// What fails beside lost code and new gaps, separated by commas
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = parse_fail_on, requires = "new")]
    fail_on: Vec<FailOn>,
    /// Fail if the stored size of the code grows by more than this
    #[arg(long, value_name = "PERCENT", value_parser = parse_percent, requires = "new")]
    max_growth: Option<f64>,
    /// Compare only this target; can be repeated
    #[arg(long, value_name = "ID", requires = "new")]
    target: Vec<String>,
    /// Accept the losses and gaps that this file lists; it is the one that `check` takes
    #[arg(long, value_name = "FILE", requires = "new")]
    baseline: Option<PathBuf>,
    /// Add the losses and new gaps to this file, and keep its reasons; not if a side is damaged
    #[arg(long, value_name = "FILE", requires = "new")]
    write_baseline: Option<PathBuf>,
    /// Show every target, file and kernel that differs
    #[arg(long, requires = "new")]
    all: bool,
    /// Print one JSON object
    #[arg(long, requires = "new")]
    json: bool,
    /// Also write a summary as Markdown; without a file, print that in place of the usual one
    #[arg(long, value_name = "FILE", requires = "new")]
    markdown: Option<Option<PathBuf>>,
    /// Save the last build that is named, to be OLD another time
    #[arg(long, value_name = "FILE")]
    write_snapshot: Option<PathBuf>,
    #[command(flatten)]
    limits: LimitArgs,
}

/// One item of `--fail-on`.
#[derive(Clone, Copy, PartialEq)]
enum FailOn {
    Criterion(Criterion),
    NoDefault,
}

/// Where the summary in Markdown goes.
#[derive(Clone, Copy, PartialEq)]
enum MarkdownOutput<'a> {
    Nowhere,
    Stdout,
    File(&'a Path),
}

fn parse_fail_on(text: &str) -> Result<FailOn, String> {
    if text.trim() == NONE {
        return Ok(FailOn::NoDefault);
    }
    if let Ok(criterion) = text.trim().parse() {
        return Ok(FailOn::Criterion(criterion));
    }
    let known = Vec::from_iter(Criterion::VARIANTS.iter().map(Criterion::to_string));
    Err(format!("expected {}, or {NONE}", known.join(", ")))
}

fn parse_percent(text: &str) -> Result<f64, &'static str> {
    match text.strip_suffix('%').unwrap_or(text).parse::<f64>() {
        Ok(percent) if percent.is_finite() && percent >= 0.0 => Ok(percent),
        _ => Err("expected a percentage, such as 5 or 2.5%"),
    }
}

impl Args {
    fn markdown_output(&self) -> MarkdownOutput<'_> {
        match &self.markdown {
            None => MarkdownOutput::Nowhere,
            Some(Some(path)) if !files::is_stdin(path) => MarkdownOutput::File(path),
            Some(_) => MarkdownOutput::Stdout,
        }
    }
}

pub(super) fn run(args: Args) -> anyhow::Result<Exit> {
    let policy = policy(&args)?;
    ensure!(!(args.json && args.markdown_output() == MarkdownOutput::Stdout), "beside --json, --markdown needs a file");
    let outputs = check_paths(&args)?;
    let given = args.baseline.as_deref().map(gaps::read).transpose()?;

    let old = read(&args.old, &args.limits)?;
    let Some(new_path) = &args.new else { return only_save(&old, args.write_snapshot.as_deref(), &outputs) };
    let new = read(new_path, &args.limits)?;
    let snapshot_written = match &args.write_snapshot {
        Some(path) if is_worth_saving(&new) => save(&new, path, &outputs),
        _ => Ok(()),
    };
    let with = |baseline: Option<&Baseline>| policy.clone().baseline(baseline.cloned().unwrap_or_default());
    let record = |previous: Option<&Baseline>| {
        let recorded = record_losses(&old, &new, &with(previous));
        let is_whole = diff(&old, &new, &with(Some(&recorded))).is_sound();
        (recorded, is_whole)
    };
    let recorded = args.write_baseline.as_deref().map(|path| gaps::write(path, given.as_ref(), record)).transpose();
    // With no baseline to compare with, the one just written accepts the losses.
    let diff = diff(&old, &new, &with(given.as_ref().or(recorded.as_ref().ok().and_then(Option::as_ref))));
    let digest = Digest::of(&diff, &args.old, new_path);
    let markdown_written = match args.markdown_output() {
        MarkdownOutput::File(path) => outputs.write(path, Kind::DiffSummary, markdown::text(&digest)),
        _ => Ok(()),
    };
    // The result is printed even if a file could not be written, since reading the builds may have taken minutes.
    unless_closed(print(&digest, &args))?;
    snapshot_written?;
    recorded?;
    markdown_written?;

    let problems = diff.old.problems.iter().chain(&diff.new.problems);
    for unopened in problems.clone().filter(|problem| problem.status.is_none()) {
        files::complain(&unopened.path, &unopened.message);
    }
    release::exit(diff.passed, problems)
}

fn print(digest: &Digest, args: &Args) -> io::Result<()> {
    if args.json {
        print_json(digest.diff)
    } else if args.markdown_output() == MarkdownOutput::Stdout {
        io::stdout().write_all(Kind::DiffSummary.sealed(markdown::text(digest)).as_bytes())
    } else {
        view::print(digest, if args.all { Extent::Everything } else { Extent::OneScreen })
    }
}

fn policy(args: &Args) -> anyhow::Result<Policy> {
    let mut criteria = Vec::new();
    if !args.fail_on.contains(&FailOn::NoDefault) {
        criteria.extend(Criterion::DEFAULT);
    }
    for item in &args.fail_on {
        if let FailOn::Criterion(criterion) = item {
            criteria.push(*criterion);
        }
    }
    let mut policy = Policy::default().fail_on(criteria).max_growth(args.max_growth);
    for target in files::targets(&args.target)? {
        policy = policy.target(target);
    }
    Ok(policy)
}

/// Finds an input that is missing, or an output that cannot be written, before the long work of reading.
fn check_paths(args: &Args) -> anyhow::Result<Outputs> {
    let inputs = Vec::from_iter([&args.old].into_iter().chain(&args.new).cloned());
    // Standard input can be read only once.
    files::inputs(&[&inputs[..], args.baseline.as_slice()].concat())?;
    for path in inputs.iter().filter(|path| !files::is_stdin(path)) {
        path.metadata().with_context(|| name(path))?;
    }
    let mut outputs = Outputs::beside(&inputs);
    if let MarkdownOutput::File(path) = args.markdown_output() {
        outputs.check_file(path, Kind::DiffSummary)?;
    }
    if let Some(path) = &args.write_snapshot {
        outputs.check_file(path, Kind::Snapshot)?;
    }
    if let Some(path) = &args.write_baseline {
        gaps::check_writable(path, &mut outputs)?;
    }
    Ok(outputs)
}

fn name(path: &Path) -> String {
    Escaped(&path.to_string_lossy()).to_string()
}

fn read_head(source: &mut impl Read) -> io::Result<Vec<u8>> {
    let mut head = Vec::new();
    source.take(HEAD).read_to_end(&mut head)?;
    Ok(head)
}

/// Reads a build or a snapshot, whichever it is.
fn read(path: &Path, limits: &LimitArgs) -> anyhow::Result<Snapshot> {
    let mut source: Box<dyn Read> = if files::is_stdin(path) {
        Box::new(io::stdin())
    } else if path.is_file() {
        Box::new(File::open(path).with_context(|| name(path))?)
    } else {
        return read_build(Input::Path(path.to_owned()), limits);
    };
    let head = read_head(&mut source).with_context(|| name(path))?;
    let is_snapshot = Snapshot::is_start(&head);
    // Standard input cannot be rewound, so its head is put back in front.
    let whole = io::Cursor::new(head).chain(source);
    if is_snapshot {
        let snapshot = if files::is_stdin(path) { Snapshot::read(whole) } else { Snapshot::load(path) };
        snapshot.with_context(|| format!("cannot read the snapshot {}", name(path)))
    } else if files::is_stdin(path) {
        read_build(Input::Stream(path.to_owned(), Box::new(whole)), limits)
    } else {
        read_build(Input::Path(path.to_owned()), limits)
    }
}

fn read_build(input: Input, limits: &LimitArgs) -> anyhow::Result<Snapshot> {
    Ok(release::open(vec![input], limits).snapshot()?)
}

/// A build that could not be opened, or has no code, would only spoil the snapshot that is there.
fn is_worth_saving(snapshot: &Snapshot) -> bool {
    snapshot.totals().objects > 0 && snapshot.problems().iter().all(|problem| problem.status.is_some())
}

fn save(snapshot: &Snapshot, path: &Path, outputs: &Outputs) -> anyhow::Result<()> {
    let mut bytes = Vec::new();
    snapshot.write(&mut bytes)?;
    outputs.write(path, Kind::Snapshot, String::from_utf8(bytes)?)
}

/// The whole command, where only one build is named.
fn only_save(snapshot: &Snapshot, path: Option<&Path>, outputs: &Outputs) -> anyhow::Result<Exit> {
    let path = path.filter(|_| is_worth_saving(snapshot));
    let totals = snapshot.totals();
    let conclusion = match path {
        Some(path) => {
            save(snapshot, path, outputs)?;
            format!("saved {} with {}", counted(totals.objects, "object"), counted(totals.kernels, "kernel"))
        }
        None if totals.objects == 0 => "nothing was saved: there is no AMD GPU code".to_owned(),
        None => "nothing was saved".to_owned(),
    };
    release::complain(snapshot.problems(), &[conclusion]);
    release::exit(path.is_some() && snapshot.problems().is_empty(), snapshot.problems())
}
