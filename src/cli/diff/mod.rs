//! `gfxconform diff`.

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
use super::output::{self, Outputs};
use super::{Exit, files, print_json, release};
use crate::inspect::Input;
use crate::outcome::Escaped;
use crate::release::{Criterion, Policy, Snapshot, diff};
use digest::Digest;

/// So many bytes show whether a file is a snapshot.
const HEAD: u64 = 4096;
/// In `--fail-on`, it drops the default.
const NONE: &str = "none";

const EXAMPLES: &str = "\
Examples:
  gfxconform diff app-1.0.whl app-1.1.whl                     What was lost and gained, worst first
  gfxconform diff old/ new/ --fail-on lost-kernels,vgpr-spills,scratch --markdown comment.md
  gfxconform diff dist/ --write-snapshot last.json            Keep this build's figures, and not the build
  gfxconform diff last.json dist/

--fail-on adds to lost-targets, unless its list has `none`:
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
    /// What fails beside a lost target, separated by commas
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = criterion, requires = "new")]
    fail_on: Vec<Option<Criterion>>,
    /// Fail if the stored size of the code grows by more than this
    #[arg(long, value_name = "PERCENT", value_parser = percent, requires = "new")]
    max_growth: Option<f64>,
    /// Compare only this target; can be repeated
    #[arg(long, value_name = "ID", requires = "new")]
    target: Vec<String>,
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

fn criterion(text: &str) -> Result<Option<Criterion>, String> {
    let known = || Vec::from_iter(Criterion::VARIANTS.iter().map(Criterion::to_string)).join(", ");
    match text.trim() {
        NONE => Ok(None),
        text => text.parse().map(Some).map_err(|_| format!("expected {}, or {NONE}", known())),
    }
}

fn percent(text: &str) -> Result<f64, &'static str> {
    let number = text.strip_suffix('%').unwrap_or(text).parse().ok();
    number.filter(|it: &f64| it.is_finite() && *it >= 0.0).ok_or("expected a percentage, such as 5 or 2.5%")
}

pub(super) fn run(args: Args) -> anyhow::Result<Exit> {
    let policy = policy(&args)?;
    let markdown_file = args.markdown.as_ref().and_then(Option::as_deref).filter(|path| !files::is_stdin(path));
    let prints_markdown = args.markdown.is_some() && markdown_file.is_none();
    ensure!(!(prints_markdown && args.json), "beside --json, --markdown needs a file");
    check_paths(&args, markdown_file)?;

    let old = read(&args.old, &args.limits)?;
    let Some(new_path) = &args.new else { return only_save(&old, args.write_snapshot.as_deref()) };
    let new = read(new_path, &args.limits)?;
    let saved = save(&new, args.write_snapshot.as_deref());
    let diff = diff(&old, &new, &policy);

    let digest = Digest::of(&diff, [&args.old, new_path]);
    let written = markdown_file.map_or(Ok(()), |path| output::write(path, markdown::text(&digest)));
    unless_closed(match args {
        Args { json: true, .. } => print_json(&diff),
        _ if prints_markdown => io::stdout().write_all(markdown::text(&digest).as_bytes()),
        Args { all, .. } => view::print(&digest, all),
    })?;
    saved.and(written)?;
    let problems = diff.old.problems.iter().chain(&diff.new.problems);
    problems.clone().filter(|it| it.status.is_none()).for_each(|it| files::complain(&it.path, &it.message));
    release::exit(diff.passed, problems)
}

fn policy(args: &Args) -> anyhow::Result<Policy> {
    let default = (!args.fail_on.contains(&None)).then_some(Criterion::LostTargets);
    let policy = Policy::default().fail_on(args.fail_on.iter().copied().chain([default]).flatten());
    Ok(files::targets(&args.target)?.into_iter().fold(policy.max_growth(args.max_growth), Policy::target))
}

/// Finds before the work what would spoil it.
fn check_paths(args: &Args, markdown: Option<&Path>) -> anyhow::Result<()> {
    let paths = Vec::from_iter([&args.old].into_iter().chain(&args.new).cloned());
    files::inputs(&paths)?;
    for path in paths.iter().filter(|path| !files::is_stdin(path)) {
        path.metadata().with_context(|| name(path))?;
    }
    let mut outputs = Outputs::beside(&paths);
    markdown.into_iter().chain(args.write_snapshot.as_deref()).try_for_each(|path| outputs.check_file(path))?;
    if let Some(path) = args.write_snapshot.as_deref().filter(|path| output::has_content(path)) {
        let refusal = || format!("cannot write {}: it exists, and is no snapshot", name(path));
        let mut file = File::open(path).with_context(|| name(path))?;
        let head = head(&mut file).with_context(|| name(path))?;
        ensure!(Snapshot::is_start(&head), refusal());
        Snapshot::read(head.chain(file)).with_context(refusal)?;
    }
    Ok(())
}

fn name(path: &Path) -> String {
    Escaped(&path.to_string_lossy()).to_string()
}

fn head(source: &mut impl Read) -> io::Result<Vec<u8>> {
    let mut head = Vec::new();
    source.take(HEAD).read_to_end(&mut head)?;
    Ok(head)
}

/// Reads a build or a snapshot, whichever it is.
fn read(path: &Path, limits: &LimitArgs) -> anyhow::Result<Snapshot> {
    let take = |input| Ok(release::open(vec![input], limits).snapshot()?);
    let mut source: Box<dyn Read> = match path {
        _ if files::is_stdin(path) => Box::new(io::stdin()),
        _ if path.is_file() => Box::new(File::open(path).with_context(|| name(path))?),
        _ => return take(Input::Path(path.to_owned())),
    };
    let head = head(&mut source).with_context(|| name(path))?;
    let (is_snapshot, whole) = (Snapshot::is_start(&head), io::Cursor::new(head).chain(source));
    match path {
        _ if is_snapshot => Snapshot::read(whole).with_context(|| format!("cannot read the snapshot {}", name(path))),
        _ if files::is_stdin(path) => take(Input::Stream(path.to_owned(), Box::new(whole))),
        _ => take(Input::Path(path.to_owned())),
    }
}

/// A build that could not be opened, or has no code, would only spoil the snapshot that is there.
fn save(snapshot: &Snapshot, path: Option<&Path>) -> anyhow::Result<bool> {
    let is_worth_it = snapshot.totals().objects > 0 && snapshot.problems().iter().all(|it| it.status.is_some());
    let Some(path) = path.filter(|_| is_worth_it) else { return Ok(false) };
    let mut bytes = Vec::new();
    snapshot.write(&mut bytes)?;
    output::write(path, bytes).map(|()| true)
}

fn only_save(snapshot: &Snapshot, path: Option<&Path>) -> anyhow::Result<Exit> {
    let (is_saved, totals) = (save(snapshot, path)?, snapshot.totals());
    let conclusion = match is_saved {
        true => format!("saved {} with {}", counted(totals.objects, "object"), counted(totals.kernels, "kernel")),
        false if totals.objects == 0 => "nothing was saved: there is no AMD GPU code".to_owned(),
        false => "nothing was saved".to_owned(),
    };
    release::complain(snapshot.problems(), &[conclusion]);
    release::exit(is_saved && snapshot.problems().is_empty(), snapshot.problems())
}
