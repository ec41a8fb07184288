//! The reports as the scoreboard holds them: what each inspector's result on each case says of each rule.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::Hash;

use indexmap::{IndexMap, IndexSet};
use serde::Serialize;

use crate::outcome::{Claim, Claims, Escaped};
use crate::report::digest;
use crate::run::{CaseReport, CaseResult, Cause, CauseClass, Report};
use crate::spec::{Level, Rule};

/// Verdicts and texts repeat thousands of times, so each is stored once and named by its index.
#[derive(Serialize)]
pub(super) struct Results {
    /// Each case of any report, with the rules that it counts under in every column.
    cases: Vec<(String, Vec<usize>)>,
    tools: Vec<Tool>,
    verdicts: IndexSet<Verdict>,
    texts: IndexSet<String>,
}

/// One inspector.
#[derive(Serialize)]
struct Tool {
    name: String,
    version: String,
    level: Level,
    claims: Claims,
    /// Its verdict on each case.
    verdicts: Vec<usize>,
    /// By the index of the case.
    failures: BTreeMap<usize, Failure>,
}

#[derive(PartialEq, Eq, Hash, Serialize)]
#[serde(tag = "result", content = "rules", rename_all = "kebab-case")]
enum Verdict {
    /// With the rules that the pass shows to be kept.
    Passed(Vec<usize>),
    /// With the rules that were broken. It says nothing of the others.
    Failed(Vec<usize>),
    Skipped,
    /// The report lacks the case.
    NotRun,
}

/// Each number is the index of a text, which may be empty.
#[derive(Serialize)]
struct Failure {
    cause: Option<CauseClass>,
    reason: usize,
    /// What it is grouped under for want of a reason.
    heading: usize,
    about: usize,
    symptoms: usize,
    stderr: usize,
    repeat: usize,
}

/// The rules of each case, by its ID.
type Cases<'a> = IndexMap<&'a str, BTreeSet<Rule>>;

impl Results {
    pub(super) fn of(reports: &[Report]) -> Results {
        let cases = cases(reports);
        let mut results = Results {
            cases: cases.iter().map(|(id, rules)| (Escaped(id).to_string(), numbers(rules.iter().copied()))).collect(),
            tools: Vec::new(),
            verdicts: IndexSet::new(),
            texts: IndexSet::new(),
        };
        for report in reports {
            results.add_tool(report, &cases);
        }
        results
    }

    fn add_tool(&mut self, report: &Report, cases: &Cases) {
        let mut tool = Tool {
            name: Escaped(&report.inspector.name).to_string(),
            version: Escaped(&report.inspector.version).to_string(),
            level: report.level,
            claims: report.inspector.claims,
            verdicts: vec![intern(&mut self.verdicts, Verdict::NotRun); cases.len()],
            failures: BTreeMap::new(),
        };
        let causes = report.cause_of_each_case();
        for case in &report.cases {
            let Some((index, _, rules)) = cases.get_full(case.id.as_str()) else { continue };
            // If a report has a case twice, a failure stands.
            if tool.failures.contains_key(&index) {
                continue;
            }
            let verdict = match case.result {
                CaseResult::Skipped => Verdict::Skipped,
                CaseResult::Passed => {
                    Verdict::Passed(numbers(rules.iter().copied().filter(|rule| tool.shows(*rule, case))))
                }
                _ => {
                    tool.failures.insert(index, self.failure(case, causes.get(case.id.as_str()).copied()));
                    Verdict::Failed(numbers(broken_rules(case)))
                }
            };
            tool.verdicts[index] = intern(&mut self.verdicts, verdict);
        }
        self.tools.push(tool);
    }

    fn failure(&mut self, case: &CaseReport, cause: Option<&Cause>) -> Failure {
        // A known failure has no cause in its report, and may lack a reason too.
        let heading = match (cause, &case.fault, case.blamed()) {
            (Some(cause), ..) => Escaped(&cause.summary).to_string(),
            (None, Some(fault), _) => format!("No answer: {}", fault.kind),
            (None, None, Some(rule)) => format!("Breaks {rule}"),
            (None, None, None) => "Fails".to_owned(),
        };
        let reason = case.reason.as_deref().unwrap_or_default().replace('\n', " ");
        Failure {
            cause: case.cause,
            reason: self.line(&reason),
            heading: intern(&mut self.texts, heading),
            about: self.line(case.about.as_deref().unwrap_or_default()),
            symptoms: intern(&mut self.texts, digest::symptoms(case).join("\n")),
            stderr: intern(&mut self.texts, digest::stderr(case).join("\n")),
            repeat: self.line(case.repeat.as_deref().unwrap_or_default()),
        }
    }

    /// Stores a text from outside as one line, and gives its index.
    fn line(&mut self, text: &str) -> usize {
        intern(&mut self.texts, Escaped(text.trim()).to_string())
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

/// A case counts under each rule that it cites and each that any inspector breaks in it, so all columns count alike.
fn cases(reports: &[Report]) -> Cases<'_> {
    let mut cases = Cases::new();
    for case in reports.iter().flat_map(|report| &report.cases) {
        let rules = cases.entry(&case.id).or_default();
        rules.extend(&case.rules);
        if case.result.is_failure() {
            rules.extend(broken_rules(case));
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
