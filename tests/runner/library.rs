//! Judging Rust code from its own tests.

use gfxconform::adapter::{InProcess, Question};
use gfxconform::inspect;
use gfxconform::outcome::{Claim, Claims, Hello};
use gfxconform::run::{self, Baseline, CaseResult, Options};
use gfxconform::suite::Suite;
use serde_json::json;

use crate::sandbox::Sandbox;

#[test]
fn a_panic_costs_one_case_and_a_baseline_accepts_it() {
    let sandbox = Sandbox::new();
    let suite = Suite::load(&sandbox.path("suite")).unwrap();
    let hello = Hello::new("mine", "0.1", [Claim::ParseTarget, Claim::Processor].into());
    let inspector = InProcess::new(hello, |question| match question {
        Question::Parse { text, .. } if text.starts_with("gfx906") => {
            json!({"valid": true, "target": {"processor": "gfx906"}})
        }
        _ => panic!("not yet"),
    });
    let mut options = Options::default();
    let report = run::run(&suite, &inspector, &options).unwrap();
    assert_eq!((report.summary.passed, report.summary.failed, report.is_success()), (1, 1, false));
    assert_eq!(report.cases.last().unwrap().result, CaseResult::Crash);
    assert!(report.to_string().contains("crash: panicked: not yet"), "{report}");

    let baseline = Baseline::record(&report, &suite, None);
    sandbox.write("known.yaml", baseline.to_string());
    assert_eq!(Baseline::load(&sandbox.path("known.yaml")).unwrap().to_string(), baseline.to_string());
    options.baseline = Some(baseline);
    assert!(run::run(&suite, &inspector, &options).unwrap().is_success());
}

#[test]
fn claiming_nothing_is_no_success() {
    let inspector = InProcess::new(Hello::new("idle", "", Claims::default()), |_| json!({}));
    assert!(!run::run(&Suite::embedded().unwrap(), &inspector, &Options::default()).unwrap().is_success());
}

#[test]
fn the_in_tree_inspector_can_be_judged_from_the_library() {
    let sandbox = Sandbox::new();
    let suite = Suite::load(&sandbox.path("suite")).unwrap();
    let inspector = InProcess::new(inspect::hello(), inspect::answer);
    let report = run::run(&suite, &inspector, &Options::default()).unwrap();
    assert_eq!((report.summary.passed, report.summary.failed), (suite.cases().len(), 0), "{report}");
}
