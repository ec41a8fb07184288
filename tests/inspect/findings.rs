//! What the in-tree inspector says beyond the portable answer: its findings, their places and their words.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::process::Command;

use gfxconform::inspect::{self, Options};
use gfxconform::outcome::Request;
use gfxconform::spec::Rule;
use gfxconform::suite::{Case, Filter, Suite};
use gfxconform::{id, oracle::Reference};
use serde_json::json;

use crate::common::GFXCONFORM;

/// Each portable case that `findings.yaml` names becomes a case with that `reference`.
#[test]
fn findings_have_their_rules_offsets_and_words() {
    let references: BTreeMap<String, Reference> = yaml_serde::from_str(include_str!("findings.yaml")).unwrap();
    let (suite, folder) = (Suite::embedded().unwrap(), tempfile::tempdir().unwrap());
    let mut cases = Vec::new();
    for (index, (id, reference)) in references.iter().enumerate() {
        let case = suite.case(id).expect(id);
        let mut expect = case.expectation().clone();
        expect.reference = reference.clone();
        let mut written = match case.request("".as_ref()) {
            Request::Parse { form, text, .. } => json!({"parse": {form.to_string(): text}}),
            Request::Inspect { targets, device, .. } => {
                fs::write(folder.path().join(index.to_string()), case.fixture().unwrap()).unwrap();
                json!({"file": index.to_string(), "targets": targets, "device": device})
            }
            _ => unreachable!(),
        };
        (written["id"], written["rules"], written["expect"]) = (json!(id), json!(case.rules()), json!(expect));
        cases.push(written);
    }
    fs::write(folder.path().join("cases.yaml"), json!({"schema": 1, "cases": cases}).to_string()).unwrap();
    let output = Command::new(GFXCONFORM).args(["run", "--suite"]).arg(folder.path()).output().unwrap();
    let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert!(printed.contains(&format!(": {} passed, 0 failed, 0 skipped", references.len())), "{printed}");
}

fn reported_rules(case: &Case) -> BTreeSet<String> {
    let findings = match case.request("".as_ref()) {
        Request::Parse { form, text, .. } => id::outcome(form, &text).findings,
        _ => {
            let outcome = inspect::bytes(&case.fixture().unwrap(), &Options::default());
            outcome.objects.into_iter().flat_map(|object| object.findings).chain(outcome.findings).collect()
        }
    };
    findings.into_iter().map(|finding| finding.rule).collect()
}

#[test]
fn each_rule_with_a_finding_is_reported_on_one_of_its_cases_and_not_on_another() {
    let (mut reported, mut kept) = (BTreeSet::new(), BTreeSet::new());
    for case in Suite::embedded().unwrap().select(&Filter::default().with_cases(["*"]).unwrap()) {
        let found = reported_rules(case);
        for rule in case.rules() {
            if found.contains(rule.id()) { &mut reported } else { &mut kept }.insert(*rule);
        }
    }
    let breakable = Rule::all().iter().filter(|rule| rule.severity().is_some());
    assert_eq!(
        Vec::from_iter(breakable.filter(|rule| !reported.contains(rule) || !kept.contains(rule))),
        [&Rule::StatusSound; 0]
    );
}
