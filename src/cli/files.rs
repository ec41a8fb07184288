//! The inputs of the commands that walk through files, and their progress bar.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::gate;
use crate::id::{self, Device, TargetId};
use crate::inspect::{self, File, Input, Options, Visitor};
use crate::outcome::{Escaped, path_text};

/// Work that ends sooner shows no bar.
const BAR_DELAY: Duration = Duration::from_millis(300);

#[derive(clap::Args)]
pub(super) struct PathArgs {
    /// Code objects, bundles, libraries, programs, archives, packages or directories; `-` is standard input
    #[arg(required = true, value_name = "PATH")]
    pub paths: Vec<PathBuf>,
}

pub(super) fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

pub(super) fn inputs(paths: &[PathBuf]) -> anyhow::Result<Vec<Input<'static>>> {
    ensure!(paths.iter().filter(|path| is_stdin(path)).count() <= 1, "standard input can be read only once");
    Ok(paths.iter().map(|path| if is_stdin(path) { Input::stdin() } else { Input::Path(path.clone()) }).collect())
}

/// Inspects everything under the inputs, in order, until `take` fails. Returns whether every path could be read; one
/// that cannot is named on stderr, and hides no other.
pub(super) fn inspect_all(
    inputs: Vec<Input>,
    options: &Options,
    take: impl FnMut(File) -> io::Result<()>,
) -> io::Result<bool> {
    let mut visit = Visit { progress: Progress::new(), take, all_read: true };
    inspect::walk(inputs, options, &mut visit)?;
    Ok(visit.all_read)
}

struct Visit<F> {
    progress: Progress,
    take: F,
    all_read: bool,
}

impl<F: FnMut(File) -> io::Result<()>> Visitor for Visit<F> {
    fn file(&mut self, file: File) -> io::Result<()> {
        self.progress.bar.suspend(|| (self.take)(file))
    }

    fn unreadable(&mut self, path: &Path, error: io::Error) -> io::Result<()> {
        self.all_read = false;
        self.progress.bar.suspend(|| complain(&path_text(path), &error.to_string()));
        Ok(())
    }

    fn progress(&mut self, done: u64, total: u64) {
        self.progress.advance(done, total);
    }
}

/// Names a path that cannot be read.
pub(super) fn complain(path: &str, error: &str) {
    let _ = writeln!(io::stderr(), "gfxconform: {}: {}", Escaped(path), Escaped(error));
}

pub(super) struct Progress {
    pub bar: ProgressBar,
    /// When to show the bar, if it is still hidden and there is a terminal.
    due: Option<Instant>,
}

impl Progress {
    pub fn new() -> Progress {
        let bar = ProgressBar::with_draw_target(None, ProgressDrawTarget::hidden());
        Progress { bar, due: io::stderr().is_terminal().then(|| Instant::now() + BAR_DELAY) }
    }

    pub fn advance(&mut self, position: u64, total: u64) {
        // A stream has no length to show.
        if total > 0 && self.due.take_if(|due| Instant::now() >= *due).is_some() {
            let style =
                ProgressStyle::with_template("{spinner} {wide_bar} {bytes}/{total_bytes} read, {elapsed} {msg}");
            self.bar.set_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
            self.bar.set_length(total);
            self.bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        self.bar.set_position(position);
        // The position stands still for as long as a member's bundles take to inflate.
        self.bar.tick();
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}

/// The values of `--target`.
pub(super) fn targets(lists: &[String]) -> anyhow::Result<Vec<TargetId>> {
    ensure!(lists.is_empty() || list_items(lists).next().is_some(), "--target is empty");
    list_items(lists).map(|target| id::requested(target).context("--target")).collect()
}

/// The values of a `--device` that takes lists and families.
pub(super) fn devices(lists: &[String]) -> anyhow::Result<Vec<Device>> {
    if lists.is_empty() {
        return Ok(Vec::new());
    }
    ensure!(list_items(lists).next().is_some(), "--device is empty");
    gate::devices(&lists.join(",")).context("--device")
}

/// The items of a flag that can be repeated, each time with a list.
fn list_items(lists: &[String]) -> impl Iterator<Item = &str> {
    lists.iter().flat_map(|list| gate::list_items(list))
}
