//! Markdown, for a CI job's summary page.

use std::fmt::{self, Display, Formatter};

use super::{digest, narrowing};
use crate::outcome::Escaped;
use crate::run::{Cause, Report};

/// How many causes get an example, and how long any other list is. GitHub takes 1 MiB.
const ITEMS: usize = 20;

/// A report as GitHub-flavoured Markdown. Text from outside appears only as code.
pub(crate) struct Markdown<'a>(pub &'a Report);

impl Display for Markdown<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let report = self.0;
        let verdict = if report.is_success() { "passed" } else { "failed" };
        writeln!(f, "## gfxconform: {} {verdict}\n", code(&report.inspector.title()))?;
        writeln!(f, "{}.", digest::counts(report.summary))?;
        if let Some(line) = digest::early_end(report) {
            writeln!(f, "{line}.")?;
        }
        if let Some(line) = digest::unverified(report) {
            writeln!(f, "{line}.")?;
        }
        if report.nothing_passes {
            writeln!(f, "{}.", digest::NOTHING_PASSES)?;
        }
        causes(f, report)?;
        if let Some(crash) = &report.crash_at_exit {
            writeln!(f, "\n### {}\n\n{}", digest::CRASH_AT_EXIT, code(&crash.message))?;
        }
        for unread in report.unread.iter().take(ITEMS) {
            writeln!(f, "\n{}: {}: {}", digest::UNREAD, code(&unread.file), code(&unread.message))?;
        }
        if report.unread.len() > ITEMS {
            writeln!(f, "\nand {} more", report.unread.len() - ITEMS)?;
        }
        if !report.dropped_claims.is_empty() {
            writeln!(f, "\n### No longer claimed\n\n{}", code(&report.dropped_claims.to_string()))?;
        }
        for (kind, ids) in digest::changes(&report.changes) {
            writeln!(f, "\n### {}: {}\n", kind.description(), digest::cases(ids.len()))?;
            for id in ids.iter().take(ITEMS) {
                writeln!(f, "- {}", code(id))?;
            }
            if ids.len() > ITEMS {
                writeln!(f, "- and {} more", ids.len() - ITEMS)?;
            }
        }
        if !report.suite_changes.is_empty() {
            writeln!(f, "\n### {}\n", digest::SUITE_CHANGES)?;
            for (kind, ids) in digest::changes(&report.suite_changes) {
                writeln!(f, "- {}: {}", kind.description(), digest::cases(ids.len()))?;
            }
        }
        Ok(())
    }
}

fn causes(f: &mut Formatter<'_>, report: &Report) -> fmt::Result {
    if report.causes.is_empty() {
        return Ok(());
    }
    writeln!(f, "\n### Causes")?;
    for (number, cause) in report.causes.iter().enumerate() {
        writeln!(f, "\n{}", code(&digest::cause(cause)))?;
        if number < ITEMS {
            example(f, cause, report)?;
        }
    }
    match narrowing::advice(&report.causes, &report.inspector, None) {
        Some(line) => writeln!(f, "\n{}", code(&line)),
        None => Ok(()),
    }
}

/// In the fence, each line starts with a word or four spaces, so that none can close it.
fn example(f: &mut Formatter<'_>, cause: &Cause, report: &Report) -> fmt::Result {
    let Some(case) = report.cases.iter().find(|case| case.id == cause.example) else { return Ok(()) };
    writeln!(f, "\n<details><summary>An example</summary>\n")?;
    if let Some(rule) = case.blamed() {
        writeln!(f, "`{rule}` ({}): {}\nSource: {}\n", rule.level(), rule.text(), rule.source())?;
    }
    writeln!(f, "```text\ncase: {}", Escaped(&case.id))?;
    for line in digest::symptoms(case) {
        writeln!(f, "    {line}")?;
    }
    for line in digest::stderr(case) {
        writeln!(f, "stderr: {line}")?;
    }
    for (label, text) in [("input", &cause.input), ("it says", &case.message), ("repeat", &case.repeat)] {
        if let Some(text) = text {
            writeln!(f, "{label}: {}", Escaped(text))?;
        }
    }
    if let Some(saved) = &cause.saved {
        writeln!(f, "saved: {}", digest::saved(saved))?;
    }
    writeln!(f, "```\n\n</details>")
}

/// A code span, fenced by more backticks than the text has in a row.
pub(crate) fn code(text: &str) -> String {
    let fence = "`".repeat(text.split(|c| c != '`').map(str::len).max().unwrap_or(0) + 1);
    let pad = if fence.len() > 1 || text.is_empty() { " " } else { "" };
    format!("{fence}{pad}{}{pad}{fence}", Escaped(text))
}
