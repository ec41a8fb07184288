//! The terminal summary of a fuzz run. Unless all is asked for, it fits a screen of 24 lines.

use std::collections::BTreeMap;
use std::fmt;

use crate::outcome::{Escaped, shortened};
use crate::report::digest;
use crate::run::CaseResult;
use crate::run::fuzz::{Group, Report};

const WIDTH: usize = 118;
const INDENT: usize = 14;
/// How many groups get an example, and how many more get a line.
const EXAMPLES: usize = 3;
const HEADINGS: usize = 4;

pub(super) struct FuzzSummary<'a> {
    pub report: &'a Report,
    /// Show every group in full, known ones included, and all that was covered.
    pub verbose: bool,
    /// Whether a baseline is read or written.
    pub has_baseline: bool,
}

impl fmt::Display for FuzzSummary<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Report { seed, generated, cases, failed, survived, groups, .. } = self.report;
        let new = groups.iter().filter(|group| group.failure.result != CaseResult::Known).count();
        if self.verbose {
            for group in groups {
                whole_group(f, group)?;
            }
            self.whole_coverage(f)?;
        } else {
            // New groups come before known ones.
            short_groups(f, &groups[..new])?;
            self.short_coverage(f)?;
        }
        if let Some(crash) = &self.report.crash_at_exit {
            writeln!(f, "FAIL {}: {}", digest::CRASH_AT_EXIT, Escaped(&crash.message))?;
            for line in digest::lines(&crash.stderr).iter().filter(|_| self.verbose) {
                writeln!(f, "    stderr: {line}")?;
            }
        }
        if self.report.nothing_passes && self.has_baseline {
            writeln!(f, "BASELINE {}", digest::NOTHING_PASSES)?;
        }
        if !self.report.dropped_claims.is_empty() {
            writeln!(f, "BASELINE No longer claimed: {}", self.report.dropped_claims)?;
        }
        let interrupted = if self.report.interrupted { "Interrupted: " } else { "" };
        write!(f, "{interrupted}{} passed, {failed} failed", cases - failed - survived)?;
        if !groups.is_empty() {
            write!(f, " in {} {}", groups.len(), if groups.len() == 1 { "group" } else { "groups" })?;
        }
        if new < groups.len() {
            write!(f, " ({} known)", groups.len() - new)?;
        }
        if *survived > 0 {
            write!(f, ", {survived} only survived")?;
        }
        writeln!(f, "; repeat with --seed {seed} --cases {generated}")
    }
}

impl FuzzSummary<'_> {
    /// The headings that the claims leave anything under.
    fn coverage(&self) -> impl Iterator<Item = (&&str, &BTreeMap<String, u64>)> {
        self.report.coverage.iter().filter(|(_, counts)| !counts.is_empty())
    }

    fn short_coverage(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut shares = Vec::new();
        for (heading, counts) in self.coverage() {
            let covered = counts.values().filter(|count| **count > 0).count();
            shares.push(format!("{heading} {covered}/{}", counts.len()));
        }
        writeln!(f, "Covered: {}", shares.join(", "))
    }

    fn whole_coverage(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "Covered")?;
        for (heading, counts) in self.coverage() {
            let (seen, unseen): (Vec<_>, Vec<_>) = counts.iter().partition(|(_, count)| **count > 0);
            wrapped(f, heading, seen.iter().map(|(name, count)| format!("{name} {count}")))?;
            // With none seen, it is the claims that leave them out.
            if !seen.is_empty() && !unseen.is_empty() {
                wrapped(f, "  never", unseen.iter().map(|(name, _)| name.to_string()))?;
            }
        }
        Ok(())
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

fn heading(group: &Group) -> String {
    let (failure, rule) = (&group.failure, group.case.rules()[0]);
    let label = if failure.result == CaseResult::Known { "KNOWN" } else { "FAIL" };
    let name = match &failure.fault {
        Some(fault) => format!("{} under {rule}", fault.kind),
        None => format!("{rule} ({})", rule.level()),
    };
    let recurs = if group.recurs { "" } else { "; the first did not fail so when asked again" };
    format!("{label} {name}: {}{recurs}", digest::cases(group.count as usize))
}

fn short_groups(f: &mut fmt::Formatter<'_>, groups: &[Group]) -> fmt::Result {
    for group in groups.iter().take(EXAMPLES) {
        writeln!(f, "{}", heading(group))?;
        if let Some(line) = digest::symptoms(&group.failure).first() {
            writeln!(f, "    {line}")?;
        }
        if let Some(line) = digest::stderr(&group.failure).last() {
            writeln!(f, "    stderr: {}", shortened(line, WIDTH - 1))?;
        }
        match &group.failure.repeat {
            Some(command) => writeln!(f, "    repeat: {}", Escaped(command))?,
            None => {
                let input = Escaped(&group.case.input_in_a_line()).to_string();
                writeln!(f, "    input: {}", shortened(&input, WIDTH - 1))?;
            }
        }
    }
    for group in groups.iter().skip(EXAMPLES).take(HEADINGS) {
        let symptom = group.kind.split_once(' ').map_or("", |(_, symptom)| symptom);
        writeln!(f, "{}, with {symptom}", heading(group))?;
    }
    match groups.len().saturating_sub(EXAMPLES + HEADINGS) {
        0 if groups.is_empty() => Ok(()),
        0 => writeln!(f, "--verbose shows each group in full"),
        more => writeln!(f, "and {more} more; --verbose shows each group in full"),
    }
}

fn whole_group(f: &mut fmt::Formatter<'_>, group: &Group) -> fmt::Result {
    let (failure, rule) = (&group.failure, group.case.rules()[0]);
    writeln!(f, "{}\n  {}\n  {}", heading(group), rule.text(), rule.source())?;
    for line in digest::symptoms(failure) {
        writeln!(f, "    {line}")?;
    }
    for line in digest::stderr(failure) {
        writeln!(f, "    stderr: {line}")?;
    }
    if let Some(reason) = &failure.reason {
        writeln!(f, "    reason: {}", Escaped(reason))?;
    }
    if let Some(command) = &failure.repeat {
        writeln!(f, "    repeat: {}", Escaped(command))?;
    }
    // Without `schema:` and `cases:`.
    for line in group.yaml.lines().skip(2) {
        writeln!(f, "    {}", Escaped(line))?;
    }
    writeln!(f)
}
