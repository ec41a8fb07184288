//! The summary for a terminal.

use std::collections::HashMap;
use std::fmt::{self, Display, Formatter, Write};

use super::causes::{Causes, LINES};
use super::style::{BAD, CHANGED, GOOD, Palette, QUIET, STRONG};
use super::{digest, narrowing};
use crate::outcome::{Claims, Escaped};
use crate::run::{CaseReport, CaseResult, Change, Report, UnreadFile};

/// How many names a list gets, unless all is asked for.
const ITEMS: usize = 4;

/// A report as text.
pub(crate) struct Terminal<'a> {
    pub report: &'a Report,
    pub palette: Palette,
    /// Show every failure in full, known ones included.
    pub verbose: bool,
    /// Claims that it is no use to suggest.
    pub unreachable: Claims,
    /// The value of `--claims`.
    pub given_claims: Option<&'a str>,
    pub advice: Advice,
}

/// What to do next, in the terms of whoever shows the report.
pub(crate) struct Advice {
    /// How to see the failures that have no example.
    pub on_more_failures: &'static str,
    /// How to accept the departures from a baseline.
    pub on_changes: &'static str,
}

const LIBRARY_ADVICE: Advice = Advice {
    on_more_failures: "`Report::causes` has every cause",
    on_changes: "`Baseline::record` accepts these changes",
};

impl Display for Report {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (palette, unreachable) = (Palette::Plain, Claims::default());
        Terminal { report: self, palette, verbose: false, unreachable, given_claims: None, advice: LIBRARY_ADVICE }
            .fmt(f)
    }
}

impl Display for Terminal<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let mut ending = String::new();
        self.ending(&mut ending)?;
        let by_id: HashMap<_, _> = self.report.cases.iter().map(|case| (&case.id, case)).collect();
        let causes = Causes {
            causes: self.report.causes.iter().map(|cause| (cause, by_id.get(&cause.example).copied())).collect(),
            palette: self.palette,
            on_more: self.advice.on_more_failures,
        };
        if self.verbose {
            for cause in &self.report.causes {
                writeln!(f, "{}", causes.heading(cause))?;
                self.cases(f, cause.cases.iter().filter_map(|id| by_id.get(id).copied()))?;
            }
            self.known(f)?;
        } else if !self.report.causes.is_empty() {
            let saved = self.report.causes.iter().filter(|cause| cause.saved.is_some()).count();
            causes.write(f, (LINES + saved).saturating_sub(ending.lines().count() + 1))?;
            writeln!(f)?;
        }
        f.write_str(&ending)
    }
}

impl Terminal<'_> {
    /// Splits a list into what is shown and what is not.
    fn cut<'a, T>(&self, items: &'a [T]) -> (&'a [T], &'a [T]) {
        items.split_at(if self.verbose { items.len() } else { ITEMS.min(items.len()) })
    }

    /// All that follows the causes.
    fn ending(&self, out: &mut String) -> fmt::Result {
        let report = self.report;
        if let Some(crash) = &report.crash_at_exit {
            writeln!(
                out,
                "{} {}\n    {}",
                self.palette.paint(BAD, "FAIL"),
                digest::CRASH_AT_EXIT,
                Escaped(&crash.message)
            )?;
            self.stderr(out, &digest::lines(&crash.stderr))?;
        }
        self.changes(out)?;
        // However many there are: one may hold what must not be shared.
        for (number, saved) in (1..).zip(&report.causes).filter_map(|(number, it)| Some((number, it.saved.as_ref()?))) {
            writeln!(out, "Saved cause {number} as {}", digest::saved(saved))?;
        }
        let (shown, rest) = self.cut(&report.unread);
        for UnreadFile { file, message } in shown {
            writeln!(out, "{} {}: {}", self.palette.paint(BAD, "UNREAD"), Escaped(file), Escaped(message))?;
        }
        if !rest.is_empty() {
            writeln!(out, "and {} more, which --verbose names", rest.len())?;
        }
        let lacking = digest::helpful_claims(report, self.unreachable);
        if !lacking.is_empty() {
            let counts: Vec<_> = lacking.iter().map(|(claims, count)| format!("{claims} ({count})")).collect();
            writeln!(out, "Skipped for want of: {}", self.listed(&counts))?;
        }
        let survived = report.cases.iter().filter(|case| case.survived).count();
        if survived > 0 {
            writeln!(out, "Of the skipped, asked without a crash or a hang: {}", digest::cases(survived))?;
        }
        if let Some(line) = digest::early_end(report) {
            writeln!(out, "{line}")?;
        }
        let counts = self.palette.paint(if report.is_success() { GOOD } else { BAD }, digest::counts(report.summary));
        writeln!(out, "{}: {counts}", Escaped(&report.inspector.title()))?;
        match narrowing::advice(&report.causes, &report.inspector, self.given_claims) {
            Some(line) => writeln!(out, "{}", Escaped(&line)),
            None => Ok(()),
        }
    }

    /// Each in full, with the rule that it breaks where that changes.
    fn cases<'c>(&self, f: &mut Formatter<'_>, cases: impl Iterator<Item = &'c CaseReport>) -> fmt::Result {
        let mut last_rule = None;
        for case in cases {
            if let Some(rule) = case.blamed().filter(|rule| last_rule.replace(*rule) != Some(*rule)) {
                writeln!(
                    f,
                    "  {rule} ({}): {}\n  {}",
                    rule.level(),
                    rule.text(),
                    self.palette.paint(QUIET, rule.source())
                )?;
            }
            let about = case.about.as_deref().unwrap_or_default().trim();
            writeln!(f, "  {}: {}", self.palette.paint(STRONG, Escaped(&case.id)), Escaped(about))?;
            for line in digest::symptoms(case) {
                writeln!(f, "    {line}")?;
            }
            self.stderr(f, &digest::stderr(case))?;
            for (label, text) in [("it says:", &case.message), ("reason:", &case.reason), ("repeat:", &case.repeat)] {
                if let Some(text) = text {
                    writeln!(f, "    {} {}", self.palette.paint(QUIET, label), Escaped(text.trim()))?;
                }
            }
        }
        writeln!(f)
    }

    fn stderr(&self, out: &mut impl Write, lines: &[String]) -> fmt::Result {
        // The last lines are those that say what went wrong.
        let hidden = self.cut(lines).1.len();
        for line in &lines[hidden..] {
            writeln!(out, "    {} {line}", self.palette.paint(QUIET, "stderr:"))?;
        }
        Ok(())
    }

    fn known(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let count = self.report.summary.known;
        if count == 0 {
            return Ok(());
        }
        writeln!(f, "{} {}", self.palette.paint(CHANGED, "KNOWN"), digest::cases(count))?;
        self.cases(f, self.report.cases.iter().filter(|case| case.result == CaseResult::Known))
    }

    fn changes(&self, out: &mut String) -> fmt::Result {
        let (report, label) = (self.report, self.palette.paint(CHANGED, "BASELINE"));
        if !report.suite_changes.is_empty() {
            writeln!(out, "{}", digest::SUITE_CHANGES)?;
            self.change_list(out, &self.palette.paint(QUIET, "SUITE"), &report.suite_changes)?;
        }
        self.change_list(out, &label, &report.changes)?;
        if !report.dropped_claims.is_empty() {
            writeln!(out, "{label} No longer claimed: {}", report.dropped_claims)?;
        }
        if report.nothing_passes {
            writeln!(out, "{label} {}", digest::NOTHING_PASSES)?;
        }
        if let Some(line) = digest::unverified(report) {
            writeln!(out, "{label} {line}: {}", self.listed(&report.unverified))?;
        }
        if report.departs() || !report.suite_changes.is_empty() || !report.unverified.is_empty() {
            writeln!(out, "{}\n", self.palette.paint(QUIET, self.advice.on_changes))?;
        }
        Ok(())
    }

    fn change_list(&self, out: &mut String, label: &str, changes: &[Change]) -> fmt::Result {
        for (kind, ids) in digest::changes(changes) {
            writeln!(out, "{label} {}: {}\n  {}", kind.description(), digest::cases(ids.len()), self.listed(&ids))?;
        }
        Ok(())
    }

    fn listed(&self, items: &[impl AsRef<str>]) -> String {
        let (shown, rest) = self.cut(items);
        let more = if rest.is_empty() { String::new() } else { format!(", and {} more", rest.len()) };
        format!("{}{more}", Escaped(&Vec::from_iter(shown.iter().map(AsRef::as_ref)).join(", ")))
    }
}
