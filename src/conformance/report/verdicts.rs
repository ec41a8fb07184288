//! A run as a list of tests, as JUnit XML and the plugins for pytest and `node --test` show it.

use std::collections::{HashMap, HashSet};

use serde::Serialize;

use super::digest;
use crate::outcome::Escaped;
use crate::run::{CaseReport, CaseResult, Cause, ChangeKind, Report};
use crate::spec::Rule;

/// No text has a control character, U+FFFE or U+FFFF, which XML cannot hold even as references.
#[derive(Serialize)]
pub(crate) struct Test {
    pub name: String,
    #[serde(skip)]
    pub rule: Option<Rule>,
    pub status: Status,
    /// The class of a failure or an error.
    #[serde(skip)]
    pub kind: String,
    pub message: String,
    /// All that is known of a failure or an error, where the message is not all.
    pub details: Vec<String>,
    pub stderr: Vec<String>,
    /// Whether it is about the run, and not one of its cases.
    pub of_run: bool,
    /// The cause of its failure, in a line.
    pub cause: Option<String>,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Status {
    Passed,
    Skipped,
    /// Skipped, though the inspector did all that its claims ask.
    Survived,
    Known,
    Failed,
    /// The inspector gave no answer.
    Error,
}

/// One test for each case, then one for each further thing that fails the run.
pub(crate) fn of(report: &Report) -> Vec<Test> {
    let changes: HashMap<_, _> = report.changes.iter().map(|change| (change.id.as_str(), change.kind)).collect();
    let causes = report.cause_of_each_case();
    let unverified: HashSet<_> = report.unverified.iter().collect();
    let mut tests = Vec::new();
    for case in &report.cases {
        let mut test = verdict(case, changes.get(case.id.as_str()).copied(), causes.get(case.id.as_str()).copied());
        if unverified.contains(&case.id) {
            test.message += " (unverified: the baseline does not say how it failed)";
        }
        tests.push(Test { rule: case.rules.first().copied(), stderr: digest::stderr(case), of_run: false, ..test });
    }
    for change in report.changes.iter().filter(|change| change.kind == ChangeKind::Gone) {
        tests.push(Test::departure(&change.id, change.kind.description()));
    }
    if !report.dropped_claims.is_empty() {
        tests.push(Test::departure("claims", &format!("No longer claimed: {}", report.dropped_claims)));
    }
    if report.nothing_passes {
        tests.push(Test::departure("[baseline]", digest::NOTHING_PASSES));
    }
    if let Some(crash) = &report.crash_at_exit {
        let test = Test::new("[exit]", Status::Error, &format!("{}: {}", digest::CRASH_AT_EXIT, crash.message));
        tests.push(Test { kind: CaseResult::Crash.to_string(), stderr: digest::lines(&crash.stderr), ..test });
    }
    for unread in &report.unread {
        let test =
            Test::new(&format!("[{}]", unread.file), Status::Error, &format!("{}: {}", digest::UNREAD, unread.message));
        tests.push(Test { kind: "unread".to_owned(), ..test });
    }
    if report.interrupted
        && let Some(line) = digest::early_end(report)
    {
        tests.push(Test { kind: "interrupted".to_owned(), ..Test::new("run", Status::Error, &line) });
    }
    tests
}

fn verdict(case: &CaseReport, change: Option<ChangeKind>, cause: Option<&Cause>) -> Test {
    match (case.result, change) {
        (CaseResult::Passed | CaseResult::Skipped, Some(change)) => Test::departure(&case.id, change.description()),
        (CaseResult::Passed, None) => Test::new(&case.id, Status::Passed, ""),
        (CaseResult::Skipped, None) => {
            let reason = match case.unclaimed {
                Some(claims) => format!("not claimed: {}", claims.in_outline()),
                None if case.is_unproven => "refused, as sound input is".to_owned(),
                None => "only survived".to_owned(),
            };
            let status = if case.needed_only_surviving() { Status::Survived } else { Status::Skipped };
            Test::new(&case.id, status, &reason)
        }
        (CaseResult::Known, _) => {
            let reason = format!("known failure: {}", case.reason.as_deref().unwrap_or("no reason"));
            Test::new(&case.id, Status::Known, &reason)
        }
        _ => failure(case, change, cause),
    }
}

/// Its message is its cause, so that a list of tests shows which fail together.
fn failure(case: &CaseReport, change: Option<ChangeKind>, cause: Option<&Cause>) -> Test {
    let (saved, cause) = (cause.and_then(|cause| cause.saved.as_ref()), cause.map(digest::cause));
    let mut details = Vec::from_iter(cause.clone().into_iter().chain(digest::symptoms(case)));
    let message = details.first().cloned().unwrap_or_default();
    if let Some(words) = &case.message {
        details.push(format!("it says: {}", Escaped(words)));
    }
    if let Some(change) = change {
        details.push(change.description().to_owned());
    }
    if let Some(rule) = case.blamed() {
        details.push(format!("{rule}: {} ({})", rule.text(), rule.source()));
    }
    if let Some(command) = &case.repeat {
        details.push(format!("repeat: {}", Escaped(command)));
    }
    details.extend(saved.map(|saved| format!("saved: {}", digest::saved(saved))));
    let status = if case.fault.is_some() { Status::Error } else { Status::Failed };
    Test { kind: case.result.to_string(), message, details, cause, ..Test::new(&case.id, status, "") }
}

impl Test {
    fn new(name: &str, status: Status, message: &str) -> Test {
        Test {
            name: Escaped(name).to_string(),
            rule: None,
            status,
            kind: String::new(),
            message: Escaped(message).to_string(),
            details: Vec::new(),
            stderr: Vec::new(),
            of_run: true,
            cause: None,
        }
    }

    fn departure(name: &str, message: &str) -> Test {
        Test { kind: "baseline".to_owned(), ..Test::new(name, Status::Failed, message) }
    }
}
