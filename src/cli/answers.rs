//! The file of `run --answers`, and what to say of its flaws.

use std::path::Path;

use anyhow::{Context, anyhow};

use super::columns::counted;
use super::{files, warn};
use crate::adapter::answers::Answers;
use crate::outcome::Escaped;
use crate::suite::Suite;

/// A line that answers nothing fails no case by itself: the case that it was meant for fails as unanswered.
pub(super) fn load(path: &Path, suite: &Suite) -> anyhow::Result<Answers> {
    let shown = Escaped(&path.to_string_lossy()).to_string();
    let answers = read(path).with_context(|| format!("cannot read the answers {shown}"))?;
    if let Some(first) = answers.stray_lines.first() {
        let lines = counted(answers.stray_lines.len() as u64, "line");
        warn(format_args!("{shown}:{first}: this is no JSON object with an `id`; ignoring {lines} like it"));
    }
    let foreign = Vec::from_iter(answers.cases().filter(|(_, id)| suite.case(id).is_none()));
    if let Some((number, id)) = foreign.iter().min() {
        let (id, lines) = (Escaped(id), counted(foreign.len() as u64, "line"));
        warn(format_args!("{shown}:{number}: the suite has no case `{id}`; ignoring {lines} like it"));
    }
    Ok(answers)
}

fn read(path: &Path) -> anyhow::Result<Answers> {
    let source = files::open(path)?;
    Answers::read(&path.file_name().unwrap_or_default().to_string_lossy(), source).map_err(|message| anyhow!(message))
}

pub(super) fn warn_of_twins(answers: &Answers) {
    if answers.lacked_twin() {
        warn("some refusals count as skipped, since their sound twins are not answered; requests.jsonl has those too");
    }
}
