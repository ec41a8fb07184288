//! JUnit XML, for CI systems that list tests.

use std::collections::HashMap;

use quick_junit::{NonSuccessKind, SerializeError, TestCase, TestCaseStatus, TestSuite};

use super::digest;
use crate::outcome::Escaped;
use crate::run::{CaseReport, CaseResult, ChangeKind, Report};

/// One test for each case. A known failure is skipped, and each departure from the baseline fails.
pub(crate) fn render(report: &Report) -> Result<String, SerializeError> {
    let changes: HashMap<_, _> = report.changes.iter().map(|change| (change.id.as_str(), change.kind)).collect();
    let mut suite = TestSuite::new(text(&report.inspector.title()));
    for case in &report.cases {
        let mut test = TestCase::new(text(&case.id), status(case, changes.get(case.id.as_str()).copied()));
        if let Some(rule) = case.rules.first() {
            test.set_classname(rule.id());
        }
        if case.stderr.is_some() {
            test.set_system_err(digest::stderr(case).join("\n"));
        }
        suite.add_test_case(test);
    }
    for change in report.changes.iter().filter(|change| change.kind == ChangeKind::Gone) {
        suite.add_test_case(TestCase::new(text(&change.id), departure(change.kind.description())));
    }
    if !report.dropped_claims.is_empty() {
        suite.add_test_case(TestCase::new(
            "claims",
            departure(&format!("No longer claimed: {}", report.dropped_claims)),
        ));
    }
    if let Some(line) = digest::early_end(report).filter(|_| report.interrupted) {
        let mut status = TestCaseStatus::non_success(NonSuccessKind::Error);
        status.set_type("interrupted").set_message(line);
        suite.add_test_case(TestCase::new("run", status));
    }
    let mut document = quick_junit::Report::new("gfxconform");
    document.add_test_suite(suite);
    document.to_string()
}

fn status(case: &CaseReport, change: Option<ChangeKind>) -> TestCaseStatus {
    let skipped = |message: String| {
        let mut status = TestCaseStatus::skipped();
        status.set_message(text(&message));
        status
    };
    match (case.result, change) {
        (CaseResult::Passed | CaseResult::Skipped, Some(change)) => departure(change.description()),
        (CaseResult::Passed, None) => TestCaseStatus::success(),
        (CaseResult::Skipped, None) => {
            skipped(case.unclaimed.map_or("only survived".to_owned(), |claims| format!("not claimed: {claims}")))
        }
        (CaseResult::Known, _) => skipped(format!("known failure: {}", case.reason.as_deref().unwrap_or("no reason"))),
        (result, _) => {
            let kind = if case.fault.is_some() { NonSuccessKind::Error } else { NonSuccessKind::Failure };
            let mut lines = digest::symptoms(case);
            let mut status = TestCaseStatus::non_success(kind);
            status.set_type(result.to_string()).set_message(lines.first().cloned().unwrap_or_default());
            lines.extend(change.map(|change| change.description().to_owned()));
            lines.extend(case.blamed().map(|rule| format!("{rule}: {} ({})", rule.text(), rule.source())));
            lines.extend(case.repeat.iter().map(|command| format!("repeat: {}", text(command))));
            status.set_description(lines.join("\n"));
            status
        }
    }
}

fn departure(message: &str) -> TestCaseStatus {
    let mut status = TestCaseStatus::non_success(NonSuccessKind::Failure);
    status.set_type("baseline").set_message(message);
    status
}

/// XML cannot hold most controls, U+FFFE or U+FFFF, even as references.
fn text(text: &str) -> String {
    Escaped(text).to_string()
}
