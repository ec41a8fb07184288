//! Markdown, for a CI job's summary page.

use std::fmt::{self, Display, Formatter};

use super::digest::{self, Heading};
use crate::outcome::Escaped;
use crate::run::{CaseReport, Report};

/// How many groups of failures get an example, and how long any other list is. GitHub takes 1 MiB.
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
        if report.nothing_passes {
            writeln!(f, "{}.", digest::NOTHING_PASSES)?;
        }
        if let Some(crash) = &report.crash_at_exit {
            writeln!(f, "\n### {}\n\n{}", digest::CRASH_AT_EXIT, code(&crash.message))?;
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
        failures(f, &digest::failures(report))
    }
}

fn failures(f: &mut Formatter<'_>, groups: &[(Heading, Vec<&CaseReport>)]) -> fmt::Result {
    if groups.is_empty() {
        return Ok(());
    }
    writeln!(f, "\n### Failures\n\n| Rule | Level | Cases | Statement |\n|---|---|--:|---|")?;
    for (heading, cases) in groups {
        match heading {
            Heading::Fault(result) => writeln!(f, "| {result} | | {} | The inspector gave no answer. |", cases.len())?,
            Heading::Rule(rule) => {
                let statement = rule.text().replace('|', "\\|");
                writeln!(f, "| `{rule}` | {} | {} | {statement} |", rule.level(), cases.len())?;
            }
        }
    }
    for (heading, cases) in groups.iter().take(ITEMS) {
        let (name, source) = match heading {
            Heading::Fault(result) => (result.to_string(), String::new()),
            Heading::Rule(rule) => (rule.to_string(), format!("Source: {}\n\n", rule.source())),
        };
        writeln!(f, "\n<details><summary>{name}: an example</summary>\n\n{source}```text")?;
        if let Some(case) = cases.first() {
            example(f, case)?;
        }
        writeln!(f, "```\n\n</details>")?;
    }
    Ok(())
}

/// Each line starts with a word or four spaces, so that none can close the fence.
fn example(f: &mut Formatter<'_>, case: &CaseReport) -> fmt::Result {
    writeln!(f, "case: {}", Escaped(&case.id))?;
    for line in digest::symptoms(case) {
        writeln!(f, "    {line}")?;
    }
    for line in digest::stderr(case) {
        writeln!(f, "stderr: {line}")?;
    }
    if let Some(command) = &case.repeat {
        writeln!(f, "repeat: {}", Escaped(command))?;
    }
    Ok(())
}

/// A code span, fenced by more backticks than the text has in a row.
pub(crate) fn code(text: &str) -> String {
    let fence = "`".repeat(text.split(|c| c != '`').map(str::len).max().unwrap_or(0) + 1);
    let pad = if fence.len() > 1 || text.is_empty() { " " } else { "" };
    format!("{fence}{pad}{}{pad}{fence}", Escaped(text))
}
