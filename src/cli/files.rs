//! Takes `inspect` and `check` through files, directories and wheels, with a progress bar.

use std::cell::{Cell, RefCell};
use std::collections::HashSet;
use std::fmt::{self, Display};
use std::fs;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use walkdir::WalkDir;

use crate::inspect::{self, Observer, Options, Report};
use crate::outcome::Escaped;

/// Work that ends sooner shows no bar.
const PATIENCE: Duration = Duration::from_millis(300);

/// A file, or a member of a wheel.
#[derive(Clone, Copy)]
pub(super) struct Subject<'s> {
    pub path: &'s Path,
    pub member: Option<&'s str>,
    /// Whether the user named it, and did not just name what holds it.
    pub named: bool,
}

impl Display for Subject<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Escaped(&self.path.to_string_lossy()).fmt(f)?;
        self.member.iter().try_for_each(|member| write!(f, "({})", Escaped(member)))
    }
}

/// Inspects everything under `paths`, in order, until `take` fails. Returns whether every path could be read; one that
/// cannot is named on stderr, and hides no other.
pub(super) fn inspect_all(
    paths: &[PathBuf],
    options: &Options,
    take: impl FnMut(Subject, Report) -> io::Result<()>,
) -> io::Result<bool> {
    let mut all_read = true;
    let mut complain = |path: &Path, error: &dyn Display| {
        all_read = false;
        let _ = writeln!(io::stderr(), "gfxconform: {}: {error}", Escaped(&path.to_string_lossy()));
    };
    let mut files = Vec::new();
    for path in paths {
        if path.is_dir() {
            files.extend(files_under(path, &mut complain).into_iter().map(|file| (file, false)));
        } else {
            files.push((path.clone(), true));
        }
    }

    let sizes: Vec<_> = files.iter().map(|(path, _)| fs::metadata(path).map_or(0, |it| it.len())).collect();
    let progress = Progress::new(sizes.iter().sum());
    let take = RefCell::new(take);
    let mut done = 0;
    for ((path, named), size) in files.iter().zip(sizes) {
        let visit =
            Visit { path, progress: &progress, done, take: &take, members: Cell::new(0), failure: Cell::new(None) };
        let result = inspect::observed(path, options, Some(&visit));
        visit.failure.take().map_or(Ok(()), Err)?;
        match result {
            // A sound wheel has said everything through its members.
            Ok(report) if visit.members.get() > 0 && report.outcome.findings.is_empty() => {}
            Ok(report) => visit.hand_over(Subject { path, member: None, named: *named }, report)?,
            Err(error) => progress.bar.suspend(|| complain(path, &error)),
        }
        done += size;
        progress.advance(done);
    }
    Ok(all_read)
}

/// The regular files under a directory, by name. A link to a file counts unless that file is already there.
fn files_under(directory: &Path, complain: &mut impl FnMut(&Path, &dyn Display)) -> Vec<PathBuf> {
    let inside = fs::canonicalize(directory).unwrap_or_else(|_| directory.to_owned());
    let (mut files, mut linked) = (Vec::new(), HashSet::new());
    for entry in WalkDir::new(directory).sort_by_file_name() {
        match entry {
            Ok(entry) if entry.file_type().is_file() => files.push(entry.into_path()),
            Ok(entry) if entry.file_type().is_symlink() && entry.path().is_file() => {
                if fs::canonicalize(entry.path()).is_ok_and(|file| !file.starts_with(&inside) && linked.insert(file)) {
                    files.push(entry.into_path());
                }
            }
            Ok(_) => {}
            Err(error) => {
                complain(error.path().unwrap_or(directory), &error.io_error().map_or(&error as &dyn Display, |it| it))
            }
        }
    }
    files
}

struct Progress {
    bar: ProgressBar,
    /// When to show the bar, if it is still hidden and there is a terminal.
    due: Cell<Option<Instant>>,
}

impl Progress {
    fn new(total: u64) -> Progress {
        let bar = ProgressBar::with_draw_target(Some(total), ProgressDrawTarget::hidden());
        Progress { bar, due: Cell::new(io::stderr().is_terminal().then(|| Instant::now() + PATIENCE)) }
    }

    fn advance(&self, position: u64) {
        if self.due.get().is_some_and(|due| Instant::now() >= due) {
            self.due.set(None);
            let style = ProgressStyle::with_template("{wide_bar} {bytes}/{total_bytes}, {eta} left");
            self.bar.set_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
            self.bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        self.bar.set_position(position);
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}

/// The inspection of one file.
struct Visit<'v, F> {
    path: &'v Path,
    progress: &'v Progress,
    /// The bytes of the files before it.
    done: u64,
    take: &'v RefCell<F>,
    members: Cell<u64>,
    failure: Cell<Option<io::Error>>,
}

impl<F: FnMut(Subject, Report) -> io::Result<()>> Visit<'_, F> {
    fn hand_over(&self, subject: Subject, report: Report) -> io::Result<()> {
        self.progress.bar.suspend(|| self.take.borrow_mut()(subject, report))
    }
}

impl<F: FnMut(Subject, Report) -> io::Result<()>> Observer for Visit<'_, F> {
    fn progress(&self, offset: u64) {
        self.progress.advance(self.done + offset);
    }

    /// A file with such a name stands for a directory. Any other gives one outcome, as the per-file transport needs.
    fn takes_members(&self) -> bool {
        self.path.extension().is_some_and(|it| it.eq_ignore_ascii_case("whl") || it.eq_ignore_ascii_case("zip"))
    }

    fn member(&self, name: &str, report: Report) -> bool {
        self.members.set(self.members.get() + 1);
        let result = self.hand_over(Subject { path: self.path, member: Some(name), named: false }, report);
        result.map_err(|error| self.failure.set(Some(error))).is_ok()
    }
}

/// Splits lists as build systems write them: `gfx90a;gfx942`, with commas, or with spaces.
pub(super) fn list_items(lists: &[String]) -> impl Iterator<Item = &str> {
    lists.iter().flat_map(|list| list.split([';', ',']).flat_map(str::split_whitespace))
}
