//! The file of `run --answers`, and what to say of its flaws.

use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, anyhow, bail};

use super::columns::counted;
use super::{files, warn};
use crate::adapter::answers::{Answers, MAX_SIZE, Unused};
use crate::outcome::Escaped;
use crate::store::saved;
use crate::suite::Suite;

/// A line that answers nothing fails no case by itself: the case that it was meant for fails as unanswered.
pub(super) fn load(path: &Path, suite: &Suite) -> anyhow::Result<Answers> {
    let shown = Escaped(&path.to_string_lossy()).to_string();
    let answers = read(path, suite).with_context(|| format!("cannot read the answers {shown}"))?;
    if let Some(Unused { count, number, .. }) = &answers.stray {
        let lines = counted(*count, "line");
        warn(format_args!("{shown}:{number}: this is no JSON object with an `id`; ignoring {lines} like it"));
    }
    if let Some(Unused { count, number, id }) = &answers.foreign {
        let (id, lines) = (Escaped(id), counted(*count, "line"));
        warn(format_args!("{shown}:{number}: the suite has no case `{id}`; there is no verdict on {lines} like it"));
    }
    Ok(answers)
}

fn read(path: &Path, suite: &Suite) -> anyhow::Result<Answers> {
    let source: Box<dyn Read> =
        if files::is_stdin(path) { Box::new(io::stdin()) } else { Box::new(saved::open(path, MAX_SIZE)?) };
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    Answers::read(&name, source, &|id| suite.case(id).is_some()).map_err(|message| anyhow!(message))
}

/// An answer to a case of another suite may be wrong, so a run that has passed over one is no success.
pub(super) fn check_all_judged(answers: &Answers) -> anyhow::Result<()> {
    if answers.foreign.is_some() {
        bail!("some answers were not judged; give the export that they answer as --suite");
    }
    Ok(())
}
