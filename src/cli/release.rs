//! What `extract`, `kernels` and `diff` share: their selection, their progress bar, and what they say of bad input.

use std::io::{self, BufWriter, Write};
use std::ops::ControlFlow;

use anyhow::ensure;

use super::Exit;
use super::files::{self, Progress};
use super::limits::LimitArgs;
use crate::inspect::Input;
use crate::os::interrupt::interrupted;
use crate::release::{Problem, Release, Selection};

#[derive(clap::Args)]
pub(super) struct SelectionArgs {
    /// Only objects with exactly this target; can be repeated
    #[arg(long, value_name = "ID")]
    target: Vec<String>,
    /// Only the objects that the runtime would take for this GPU or family; can be repeated
    #[arg(long, value_name = "ID")]
    device: Vec<String>,
    /// A kernel's name, mangled or not, with `*` for anything; without a limit, a part of one will do; can be repeated
    #[arg(long, value_name = "NAME", visible_alias = "name", value_parser = clap::builder::NonEmptyStringValueParser::new())]
    kernel: Vec<String>,
}

impl SelectionArgs {
    pub fn selection(&self) -> anyhow::Result<Selection> {
        let mut selection = Selection::default();
        for target in files::targets(&self.target)? {
            selection = selection.target(target);
        }
        for device in files::devices(&self.device)? {
            selection = selection.device(device);
        }
        for kernel in &self.kernel {
            selection = selection.kernel(kernel);
        }
        Ok(selection)
    }
}

/// A release that shows a progress bar while it is read, and stops at a signal.
pub(super) fn open<'r>(inputs: Vec<Input<'r>>, limits: &LimitArgs) -> Release<'r> {
    let mut bar = Progress::new();
    Release::new(inputs).limits(limits.limits()).progress(move |done, total| {
        bar.advance(done, total);
        if interrupted() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    })
}

/// Says on standard error what could not be read, and what was not found.
pub(super) fn complain(problems: &[Problem], unmatched: &[String]) {
    let mut out = BufWriter::new(io::stderr());
    for complaint in problems.iter().map(Problem::to_string).chain(unmatched.iter().cloned()) {
        let _ = writeln!(out, "gfxconform: {complaint}");
    }
}

/// Damage fails the release, with exit code 1. A path that cannot be opened is an error of the command, with 2.
pub(super) fn exit<'p>(passed: bool, problems: impl IntoIterator<Item = &'p Problem>) -> anyhow::Result<Exit> {
    ensure!(problems.into_iter().all(|problem| problem.status.is_some()), "not every path could be read");
    Ok(Exit::success_if(passed))
}
