//! The summary for a terminal.

use std::fmt::{self, Display, Formatter};

use anstyle::{AnsiColor, Style};

use super::digest::{self, Heading};
use crate::outcome::{Claims, Escaped};
use crate::run::{CaseReport, CaseResult, Change, Report};

const BAD: Style = AnsiColor::Red.on_default().bold();
const GOOD: Style = AnsiColor::Green.on_default().bold();
const CHANGED: Style = AnsiColor::Yellow.on_default().bold();
const STRONG: Style = Style::new().bold();
const QUIET: Style = Style::new().dimmed();

/// How many groups of failures get an example, unless all is asked for.
const GROUPS: usize = 10;
/// How many lines or names any other list gets.
const ITEMS: usize = 6;

/// A report as text.
pub(crate) struct Terminal<'a> {
    pub report: &'a Report,
    pub colour: bool,
    /// Show every failure in full, known ones included.
    pub verbose: bool,
    /// Claims that it is no use to suggest.
    pub unreachable: Claims,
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
    on_more_failures: "`Report::cases` has every failure",
    on_changes: "`Baseline::record` accepts these changes",
};

impl Display for Report {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Terminal { report: self, colour: false, verbose: false, unreachable: Claims::default(), advice: LIBRARY_ADVICE }
            .fmt(f)
    }
}

impl Display for Terminal<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let report = self.report;
        self.failures(f)?;
        if let Some(crash) = &report.crash_at_exit {
            writeln!(f, "{} {}\n    {}", self.paint(BAD, "FAIL"), digest::CRASH_AT_EXIT, Escaped(&crash.message))?;
            self.stderr(f, &digest::lines(&crash.stderr))?;
            writeln!(f)?;
        }
        if self.verbose {
            self.known(f)?;
        }
        self.changes(f)?;
        if report.summary.failed > 1 {
            self.tally(f, "Wrong fields", digest::wrong_fields(report))?;
        }
        self.tally(f, "If that is outside its job, add to its claims", digest::hints(report))?;
        self.tally(f, "Skipped for want of", digest::helpful_claims(report, self.unreachable))?;
        let survived = report.cases.iter().filter(|case| case.survived).count();
        if survived > 0 {
            writeln!(f, "Of the skipped, asked without a crash or a hang: {}", digest::cases(survived))?;
        }
        if let Some(line) = digest::early_end(report) {
            writeln!(f, "{line}")?;
        }
        let counts = self.paint(if report.is_success() { GOOD } else { BAD }, digest::counts(report.summary));
        writeln!(f, "{}: {counts}", Escaped(&report.inspector.title()))
    }
}

impl Terminal<'_> {
    fn paint(&self, style: Style, text: impl Display) -> String {
        if self.colour { format!("{style}{text}{style:#}") } else { text.to_string() }
    }

    /// Splits a list into what is shown and what is not.
    fn cut<'a, T>(&self, items: &'a [T], most: usize) -> (&'a [T], &'a [T]) {
        items.split_at(if self.verbose { items.len() } else { most.min(items.len()) })
    }

    fn failures(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let groups = digest::failures(self.report);
        let (shown, others) = self.cut(&groups, GROUPS);
        for (heading, cases) in shown {
            writeln!(f, "{}", self.heading(*heading, cases.len()))?;
            if let Heading::Rule(rule) = heading {
                writeln!(f, "  {}\n  {}", rule.text(), self.paint(QUIET, rule.source()))?;
            }
            let (examples, rest) = self.cut(cases, 1);
            for case in examples {
                self.case(f, case)?;
            }
            if !rest.is_empty() {
                writeln!(f, "  and {} more like it", rest.len())?;
            }
            writeln!(f)?;
        }
        for (heading, cases) in others {
            writeln!(f, "{}, such as {}", self.heading(*heading, cases.len()), Escaped(&cases[0].id))?;
        }
        if !others.is_empty() {
            writeln!(f, "{}\n", self.paint(QUIET, self.advice.on_more_failures))?;
        }
        Ok(())
    }

    fn heading(&self, heading: Heading, count: usize) -> String {
        let name = match heading {
            Heading::Fault(result) => self.paint(STRONG, result),
            Heading::Rule(rule) => format!("{} ({})", self.paint(STRONG, rule), rule.level()),
        };
        format!("{} {name}: {}", self.paint(BAD, "FAIL"), digest::cases(count))
    }

    fn case(&self, f: &mut Formatter<'_>, case: &CaseReport) -> fmt::Result {
        let about = case.about.as_deref().unwrap_or_default().trim();
        writeln!(f, "  {}: {}", self.paint(STRONG, Escaped(&case.id)), Escaped(about))?;
        let symptoms = digest::symptoms(case);
        let (shown, rest) = self.cut(&symptoms, ITEMS);
        for line in shown {
            writeln!(f, "    {line}")?;
        }
        if !rest.is_empty() {
            writeln!(f, "    and {} more", rest.len())?;
        }
        self.stderr(f, &digest::stderr(case))?;
        for (label, text) in [("reason:", &case.reason), ("repeat:", &case.repeat)] {
            if let Some(text) = text {
                writeln!(f, "    {} {}", self.paint(QUIET, label), Escaped(text.trim()))?;
            }
        }
        Ok(())
    }

    fn stderr(&self, f: &mut Formatter<'_>, lines: &[String]) -> fmt::Result {
        // The last lines are those that say what went wrong.
        let hidden = self.cut(lines, ITEMS).1.len();
        for line in &lines[hidden..] {
            writeln!(f, "    {} {line}", self.paint(QUIET, "stderr:"))?;
        }
        Ok(())
    }

    fn known(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let known: Vec<_> = self.report.cases.iter().filter(|case| case.result == CaseResult::Known).collect();
        if known.is_empty() {
            return Ok(());
        }
        writeln!(f, "{} {}", self.paint(CHANGED, "KNOWN"), digest::cases(known.len()))?;
        for case in &known {
            self.case(f, case)?;
        }
        writeln!(f)
    }

    fn changes(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (report, label) = (self.report, self.paint(CHANGED, "BASELINE"));
        if !report.suite_changes.is_empty() {
            writeln!(f, "{}", digest::SUITE_CHANGES)?;
            self.change_list(f, &self.paint(QUIET, "SUITE"), &report.suite_changes)?;
        }
        self.change_list(f, &label, &report.changes)?;
        if !report.dropped_claims.is_empty() {
            writeln!(f, "{label} No longer claimed: {}", report.dropped_claims)?;
        }
        if report.nothing_passes {
            writeln!(f, "{label} {}", digest::NOTHING_PASSES)?;
        }
        if report.departs() || !report.suite_changes.is_empty() {
            writeln!(f, "{}\n", self.paint(QUIET, self.advice.on_changes))?;
        }
        Ok(())
    }

    fn change_list(&self, f: &mut Formatter<'_>, label: &str, changes: &[Change]) -> fmt::Result {
        for (kind, ids) in digest::changes(changes) {
            writeln!(f, "{label} {}: {}", kind.description(), digest::cases(ids.len()))?;
            let (shown, rest) = self.cut(&ids, ITEMS);
            for id in shown {
                writeln!(f, "  {}", Escaped(id))?;
            }
            if !rest.is_empty() {
                writeln!(f, "  and {} more", rest.len())?;
            }
        }
        Ok(())
    }

    fn tally(&self, f: &mut Formatter<'_>, title: &str, counts: Vec<(impl Display, usize)>) -> fmt::Result {
        let (shown, rest) = self.cut(&counts, ITEMS);
        let mut items: Vec<_> = shown.iter().map(|(name, count)| format!("{name} ({count})")).collect();
        if !rest.is_empty() {
            items.push(format!("and {} more", rest.len()));
        }
        if items.is_empty() { Ok(()) } else { writeln!(f, "{title}: {}", Escaped(&items.join(", "))) }
    }
}
