//! The terminal summary of a fuzz run.

use std::collections::BTreeMap;
use std::fmt;

use crate::outcome::Escaped;
use crate::report::causes::{Causes, LINES};
use crate::report::style::Palette;
use crate::report::{digest, narrowing};
use crate::run::CaseResult;
use crate::run::fuzz::{Group, Report};

const WIDTH: usize = 118;
const INDENT: usize = 14;
/// The most lines that are no causes: the seed, the coverage, the counts, and what else may fail the run.
const OTHER_LINES: usize = 9;

pub(super) struct FuzzSummary<'a> {
    pub report: &'a Report,
    /// Show every group in full, known ones included, and all that was covered.
    pub verbose: bool,
    /// Whether a baseline is read or written.
    pub has_baseline: bool,
    /// The value of `--claims`.
    pub given_claims: Option<&'a str>,
}

impl fmt::Display for FuzzSummary<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Report { seed, generated, cases, failed, survived, causes, groups, .. } = self.report;
        let new = groups.iter().filter(|group| group.failure.result != CaseResult::Known).count();
        let example = |id: &str| groups.iter().map(|group| &group.failure).find(|failure| failure.id == id);
        let listed = Causes {
            causes: causes.iter().map(|cause| (cause, example(&cause.example))).collect(),
            palette: Palette::Coloured,
            on_more: "--verbose shows each reduced case in full",
        };
        listed.write(f, if self.verbose { usize::MAX } else { LINES - OTHER_LINES })?;
        if self.verbose {
            for group in groups {
                whole_group(f, group)?;
            }
            self.whole_coverage(f)?;
        } else {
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
        writeln!(f, "; repeat with --seed {seed} --cases {generated}")?;
        match narrowing::advice(causes, &self.report.inspector, self.given_claims) {
            Some(line) => writeln!(f, "{}", Escaped(&line)),
            None => Ok(()),
        }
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
    let label = if failure.result == CaseResult::Known { "KNOWN" } else { "GROUP" };
    let name = match &failure.fault {
        Some(fault) => format!("{} under {rule}", fault.kind),
        None => format!("{rule} ({})", rule.level()),
    };
    let recurs = if group.recurs { "" } else { "; the first did not fail so when asked again" };
    format!("{label} {name}: {}{recurs}", digest::cases(group.count as usize))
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
