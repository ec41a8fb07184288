//! JUnit XML, for CI systems that list tests.

use quick_junit::{NonSuccessKind, SerializeError, TestCase, TestCaseStatus, TestSuite};

use super::verdicts::{self, Status, Test};
use crate::outcome::Escaped;
use crate::run::Report;

/// One test for each case. A known failure is skipped, and each departure from the baseline fails.
pub(crate) fn render(report: &Report) -> Result<String, SerializeError> {
    let mut suite = TestSuite::new(Escaped(&report.inspector.title()).to_string());
    for test in verdicts::of(report) {
        let mut case = TestCase::new(&test.name, status(&test));
        if let Some(rule) = test.rule {
            case.set_classname(rule.id());
        }
        if !test.stderr.is_empty() {
            case.set_system_err(test.stderr.join("\n"));
        }
        suite.add_test_case(case);
    }
    let mut document = quick_junit::Report::new("gfxconform");
    document.add_test_suite(suite);
    document.to_string()
}

fn status(test: &Test) -> TestCaseStatus {
    let mut status = match test.status {
        Status::Passed => return TestCaseStatus::success(),
        Status::Skipped | Status::Survived | Status::Known => TestCaseStatus::skipped(),
        Status::Failed => TestCaseStatus::non_success(NonSuccessKind::Failure),
        Status::Error => TestCaseStatus::non_success(NonSuccessKind::Error),
    };
    status.set_message(&test.message);
    if !test.kind.is_empty() {
        status.set_type(&test.kind);
    }
    if !test.details.is_empty() {
        status.set_description(test.details.join("\n"));
    }
    status
}
