//! The inspector that is judged where none is named.

use anyhow::ensure;

use super::baseline::Baselines;
use super::limits;
use crate::adapter::{InProcess, Inspector};
use crate::inspect;
use crate::outcome::{Escaped, Question};
use crate::run::Baseline;

pub(super) fn inspector(baselines: &Baselines) -> anyhow::Result<impl Inspector + use<>> {
    check_is_meant(baselines)?;
    Ok(InProcess::new(inspect::hello(), |question: Question<'_>| inspect::answer_within(question, limits::DEFAULT)))
}

/// With no command the in-tree inspector is judged, and passes. An unset variable must not lead there.
fn check_is_meant(baselines: &Baselines) -> anyhow::Result<()> {
    // The parser of arguments does not tell an empty list from none.
    ensure!(std::env::args_os().all(|word| word != "--"), "no command follows `--`; is a variable empty?");
    let own_name = inspect::hello().name;
    for title in baselines.iter().map(Baseline::inspector).filter(|title| !title.is_empty()) {
        // A per-file command is named by its words, and so may start with that name too.
        let version = title.strip_prefix(&own_name).map(str::trim_start);
        ensure!(
            version.is_some_and(|version| version.starts_with(|c: char| c.is_ascii_digit())),
            "the baseline is that of `{}`, and no inspector is named; give its command after `--`",
            Escaped(title)
        );
    }
    Ok(())
}
