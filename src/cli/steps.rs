//! The steps of a bug report: how to get a failed case's input, and give it to the inspector alone.

use std::ffi::OsString;
use std::path::Path;

use super::shell;
use crate::adapter::tools::FILE;
use crate::outcome::Claim;
use crate::run::{CaseReport, Report};

/// Gives each failure its steps. It needs the report's `commands`, and each failure's `repeat`.
pub(super) fn add(report: &mut Report, suite: Option<&Path>, is_per_file: bool) {
    let mut options = Vec::<OsString>::new();
    if let Some(suite) = suite {
        options.extend(["--suite".into(), suite.into()]);
    }
    // Fixtures are fitted to the processors.
    if !report.inspector.processors.is_empty() {
        options.extend(["--processors".into(), report.inspector.processors.join(",").into()]);
    }
    for case in report.cases.iter_mut().filter(|case| case.result.is_failure()) {
        case.steps = if report.second_opinion { from_own_files(case) } else { from_suite(case, &options) };
        case.steps.extend(case.invocations.drain(..).map(shell::command));
        if is_per_file {
            case.steps.extend_from_slice(&report.commands);
        }
    }
}

fn from_suite(case: &CaseReport, options: &[OsString]) -> Vec<String> {
    let command = |words: &[&str]| shell::command(words.iter().map(OsString::from).chain(options.iter().cloned()));
    if case.input.meets([Claim::Inspect, Claim::Pick]) {
        vec![command(&["gfxconform", "export", "fx", "--case", &case.id]), copy("fx/fixtures", case)]
    } else {
        vec![command(&["gfxconform", "explain", &case.id])]
    }
}

/// Only a run cuts a user's files into cases.
fn from_own_files(case: &CaseReport) -> Vec<String> {
    let keep = case.repeat.iter().map(|repeat| repeat.replacen(" run ", " run --keep kept ", 1));
    keep.chain([copy("kept", case)]).collect()
}

fn copy(folder: &str, case: &CaseReport) -> String {
    shell::command(["cp", &format!("{folder}/{}.bin", case.id), FILE].map(OsString::from))
}
