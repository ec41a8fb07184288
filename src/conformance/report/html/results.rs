//! The reports as the scoreboard holds them: what each inspector's result on each case says of each rule.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::Hash;

use indexmap::{IndexMap, IndexSet};
use serde::Serialize;

use crate::outcome::{Claim, Claims, Escaped};
use crate::report::digest;
use crate::run::{CaseReport, CaseResult, Cause, CauseClass, Report};
use crate::spec::{Level, Rule};

/// Inputs, verdicts and texts repeat thousands of times, so each is stored once and named by its index.
#[derive(Default, Serialize)]
pub(super) struct Results {
    /// Each case of any report: its ID, level, input, what it is about, and its rules.
    cases: Vec<(String, Level, usize, usize, Vec<usize>)>,
    tools: Vec<Tool>,
    inputs: IndexSet<Claims>,
    verdicts: IndexSet<Verdict>,
    texts: IndexSet<String>,
}

/// One inspector.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Tool {
    name: String,
    version: String,
    is_ours: bool,
    commands: Vec<String>,
    level: Level,
    claims: Claims,
    /// Its verdict on each case.
    verdicts: Vec<usize>,
    /// By the index of the case.
    failures: BTreeMap<usize, Failure>,
}

/// The default is that of a case which was skipped or not run.
#[derive(Default, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "camelCase")]
struct Verdict {
    is_judged: bool,
    /// The rules that a pass shows to be kept.
    shown: Vec<usize>,
    broken: Vec<usize>,
    /// The strongest `--level` at which it fails; nothing for a pass.
    fails_at: Option<Level>,
}

/// Each number is the index of a text, which may be empty.
#[derive(Serialize)]
struct Failure {
    cause: Option<CauseClass>,
    reason: usize,
    symptoms: usize,
    stderr: usize,
    steps: usize,
    repeat: usize,
}

/// What the reports say of a case between them.
#[derive(Default)]
struct Facts<'a> {
    level: Option<Level>,
    input: Claims,
    about: Option<&'a str>,
    /// Those that it cites and those that any inspector breaks in it, so that all columns count alike.
    rules: BTreeSet<Rule>,
}

type Cases<'a> = IndexMap<&'a str, Facts<'a>>;

impl Results {
    pub(super) fn of(reports: &[Report]) -> Results {
        let (cases, mut results) = (cases(reports), Results::default());
        for (id, Facts { level, input, about, rules }) in &cases {
            let (input, about) = (intern(&mut results.inputs, *input), results.text(about));
            let level = level.unwrap_or(Level::Should);
            results.cases.push((Escaped(id).to_string(), level, input, about, numbers(rules.iter().copied())));
        }
        for report in reports {
            results.add_tool(report, &cases);
        }
        results
    }

    fn add_tool(&mut self, report: &Report, cases: &Cases) {
        let mut tool = Tool {
            name: Escaped(&report.inspector.name).to_string(),
            version: Escaped(&report.inspector.version).to_string(),
            is_ours: is_ours(report),
            commands: report.commands.iter().map(|command| Escaped(command).to_string()).collect(),
            level: report.level,
            claims: report.inspector.claims,
            verdicts: vec![intern(&mut self.verdicts, Verdict::default()); cases.len()],
            failures: BTreeMap::new(),
        };
        let causes = report.cause_of_each_case();
        for case in report.cases.iter().filter(|case| case.result != CaseResult::Skipped) {
            let Some((index, _, Facts { rules, .. })) = cases.get_full(case.id.as_str()) else { continue };
            // If a report has a case twice, a failure stands.
            if tool.failures.contains_key(&index) {
                continue;
            }
            let shown = numbers(rules.iter().copied().filter(|rule| tool.shows(*rule, case)));
            let mut verdict = Verdict { is_judged: true, shown, ..Verdict::default() };
            if case.result.is_failure() {
                tool.failures.insert(index, self.failure(case, causes.get(case.id.as_str()).copied()));
                verdict.broken = numbers(broken_rules(case));
                // To give no answer fails at any level.
                let levels = case.differences.iter().map(|difference| difference.rule.level());
                verdict.fails_at = Some(levels.min().unwrap_or(Level::Must));
            }
            tool.verdicts[index] = intern(&mut self.verdicts, verdict);
        }
        self.tools.push(tool);
    }

    fn failure(&mut self, case: &CaseReport, cause: Option<&Cause>) -> Failure {
        // A known failure has no cause in its report, and may lack a reason too.
        let reason = match (case.reason.as_ref().filter(|it| !it.trim().is_empty()), cause, &case.fault) {
            (Some(reason), ..) => reason.replace('\n', " "),
            (None, Some(cause), _) => format!("It {}.", cause.summary),
            (None, None, Some(fault)) => format!("No answer: {}.", fault.kind),
            (None, None, None) => case.blamed().map_or("It fails.".to_owned(), |rule| format!("It breaks {rule}.")),
        };
        Failure {
            cause: case.cause,
            reason: self.text([reason]),
            symptoms: self.text(digest::symptoms(case).iter().chain(&case.message)),
            stderr: self.text(digest::stderr(case)),
            steps: self.text(&case.steps),
            repeat: self.text(&case.repeat),
        }
    }

    /// Stores lines from outside without control characters, and gives the index of their text.
    fn text(&mut self, lines: impl IntoIterator<Item = impl AsRef<str>>) -> usize {
        let lines = Vec::from_iter(lines.into_iter().map(|line| Escaped(line.as_ref().trim_end()).to_string()));
        intern(&mut self.texts, lines.join("\n"))
    }
}

impl Tool {
    /// Whether its pass of a case shows that it keeps a rule. That takes a claim for the rule's telling field, or for
    /// any of its fields if the case is chiefly about that rule.
    fn shows(&self, rule: Rule, case: &CaseReport) -> bool {
        // Such a run lets a breach of any weaker rule pass.
        if self.level == Level::Must && rule.level() != Level::Must {
            return false;
        }
        // To parse an ID is to say whether it is valid.
        let is_shown = rule.is_shown_by(self.claims) || rule.fields() == [Claim::Status.into()];
        rule.noticed_by().is_some_and(|claim| self.claims.meets(claim))
            || rule.fields().first().is_some_and(|field| self.claims.meets(*field))
            || case.rules.first() == Some(&rule) && is_shown
    }
}

/// Whether it is of the in-tree inspector, directly or through `serve`.
pub(super) fn is_ours(report: &Report) -> bool {
    report.inspector.name == env!("CARGO_PKG_NAME")
}

fn cases(reports: &[Report]) -> Cases<'_> {
    let mut cases = Cases::new();
    for case in reports.iter().flat_map(|report| &report.cases) {
        let facts = cases.entry(&case.id).or_default();
        // An old report gives no level, which is mostly that of the rule that the case tests.
        facts.level =
            case.level.or(facts.level).or(case.rules.iter().map(|it| it.level()).find(|it| *it != Level::May));
        facts.input = facts.input | case.input;
        facts.about = facts.about.or(case.about.as_deref());
        facts.rules.extend(&case.rules);
        if case.result.is_failure() {
            facts.rules.extend(broken_rules(case));
        }
    }
    cases
}

fn broken_rules(failure: &CaseReport) -> BTreeSet<Rule> {
    failure.differences.iter().map(|difference| difference.rule).chain(failure.blamed()).collect()
}

fn numbers(rules: impl IntoIterator<Item = Rule>) -> Vec<usize> {
    rules.into_iter().map(|rule| rule as usize).collect()
}

/// The index of an item in a table, to which it is added if it is new.
fn intern<T: Eq + Hash>(table: &mut IndexSet<T>, item: T) -> usize {
    table.insert_full(item).0
}
