//! The terminal summary of a fuzz run.

use std::fmt;

use super::digest;
use crate::outcome::Escaped;
use crate::run::fuzz::{Group, Report};

const WIDTH: usize = 118;
const INDENT: usize = 14;

pub(crate) struct FuzzSummary<'a>(pub &'a Report);

impl fmt::Display for FuzzSummary<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Report { seed, cases, failed, groups, coverage, .. } = self.0;
        writeln!(f, "Covered")?;
        for (heading, counts) in coverage.iter().filter(|(_, counts)| !counts.is_empty()) {
            let (seen, unseen): (Vec<_>, Vec<_>) = counts.iter().partition(|(_, count)| **count > 0);
            wrapped(f, heading, seen.iter().map(|(name, count)| format!("{name} {count}")))?;
            // With none seen, it is the claims that leave them out.
            if !seen.is_empty() && !unseen.is_empty() {
                wrapped(f, "  never", unseen.iter().map(|(name, _)| name.to_string()))?;
            }
        }
        groups.iter().try_for_each(|failures| group(f, failures))?;
        write!(f, "\n{} passed, {failed} failed", cases - failed)?;
        if !groups.is_empty() {
            write!(f, " in {} {}", groups.len(), if groups.len() == 1 { "group" } else { "groups" })?;
        }
        writeln!(f, "; repeat with --seed {seed} --cases {cases}")
    }
}

fn wrapped(f: &mut fmt::Formatter<'_>, heading: &str, items: impl Iterator<Item = String>) -> fmt::Result {
    let mut line = format!("  {heading:<0$}", INDENT - 2);
    let mut items = items.peekable();
    if items.peek().is_none() {
        line += "none";
    }
    while let Some(item) = items.next() {
        if line.len() + item.len() > WIDTH {
            writeln!(f, "{}", line.trim_end())?;
            line = " ".repeat(INDENT);
        }
        line += &item;
        line += if items.peek().is_some() { ", " } else { "" };
    }
    writeln!(f, "{line}")
}

fn group(f: &mut fmt::Formatter<'_>, group: &Group) -> fmt::Result {
    let failure = &group.failure;
    let count = digest::cases(group.count as usize);
    match failure.differences.first().map(|difference| difference.rule) {
        Some(rule) => writeln!(f, "\nFAIL {rule} ({}): {count}\n  {}\n  {}", rule.level(), rule.text(), rule.source())?,
        None => writeln!(f, "\nFAIL {}: {count}", failure.result)?,
    }
    digest::symptoms(failure).iter().take(3).try_for_each(|line| writeln!(f, "    {line}"))?;
    digest::stderr(failure).iter().try_for_each(|line| writeln!(f, "    stderr: {line}"))?;
    match &failure.repeat {
        Some(command) => writeln!(f, "    repeat: {}", Escaped(command)),
        None => group.yaml.lines().skip(2).try_for_each(|line| writeln!(f, "    {}", Escaped(line))),
    }
}
