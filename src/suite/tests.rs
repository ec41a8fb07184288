//! The embedded suite against the catalogue and the oracle.

use std::collections::{BTreeSet, HashMap};

use serde_json::{Value, json};

use super::{Case, Subject, Suite};
use crate::spec::{Level, Rule};

fn is_curated(case: &Case) -> bool {
    case.tags().iter().any(|tag| tag == "curated")
}

#[test]
fn every_rule_has_a_case_and_every_breakable_rule_one_of_each_sort() {
    let suite = Suite::embedded().unwrap();
    let (mut conforming, mut breaking, mut cited) = (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
    for case in suite.cases() {
        assert_ne!(case.level(), Level::May, "{} cites no rule that can fail", case.id());
        let mut answers = [&case.expect].into_iter().chain(case.oracle.as_deref());
        let findings = answers.find_map(|answer| answer.reference.findings.as_ref());
        for rule in case.rules() {
            cited.insert(*rule);
            findings.map(|found| if found.contains(rule) { &mut breaking } else { &mut conforming }.insert(*rule));
        }
    }
    let lacking = |have: &BTreeSet<Rule>, breakable_only: bool| -> Vec<_> {
        let wanted = Rule::all().iter().filter(|rule| !breakable_only || rule.severity().is_some());
        wanted.filter(|rule| !have.contains(rule)).map(|rule| rule.id()).collect()
    };
    let gaps = [lacking(&cited, false), lacking(&conforming, true), lacking(&breaking, true)];
    assert!(gaps.iter().all(Vec::is_empty), "no case, no conforming case, no breaking case: {gaps:?}");
}

#[test]
fn there_are_enough_distinct_cases() {
    let suite = Suite::embedded().unwrap();
    let mut by_input = HashMap::new();
    for case in suite.cases() {
        assert!(case.about().ends_with('.') && !case.about().contains('$'), "{} needs a sentence", case.id());
        let input = (format!("{:?}", case.request("".as_ref())), case.fixture());
        *by_input.entry(input).or_default() |= is_curated(case);
    }
    assert!(by_input.len() >= 2000, "{}", by_input.len());
    assert!(by_input.values().filter(|is_curated: &&bool| **is_curated).count() >= 300);
}

/// Where both state a field, the oracle must allow the first stated value.
fn disagreement(stated: &Value, oracle: &Value, key: &str) -> Option<String> {
    let is_list = matches!(key, "objects" | "kernels" | "findings");
    match (stated, oracle) {
        (Value::Object(stated), Value::Object(oracle)) => {
            stated.iter().find_map(|(key, stated)| disagreement(stated, oracle.get(key)?, key))
        }
        (Value::Array(stated), Value::Array(oracle))
            if is_list && key != "findings" && stated.len() == oracle.len() =>
        {
            stated.iter().zip(oracle).find_map(|(stated, oracle)| disagreement(stated, oracle, ""))
        }
        (Value::Array(choices), _) if !is_list => disagreement(&choices[0], oracle, key),
        (_, Value::Array(choices)) if !is_list && choices.contains(stated) => None,
        _ => (stated != oracle).then(|| format!("{key} is stated as {stated}, and the oracle says {oracle}")),
    }
}

#[test]
fn the_oracle_agrees_with_every_curated_answer_for_a_recipe() {
    let suite = Suite::embedded().unwrap();
    let curated = suite.cases().iter().filter(|case| is_curated(case) && matches!(case.subject, Subject::Recipe(_)));
    let mut unchecked = Vec::new();
    for case in curated {
        match &case.oracle {
            Some(oracle) => assert_eq!(disagreement(&json!(case.expect), &json!(oracle), ""), None, "{}", case.id()),
            None => unchecked.push(case.id()),
        }
    }
    assert_eq!(unchecked, ["select/prefix"], "only a request that is no ID is beyond the oracle");
    assert!(
        disagreement(&json!({"objects": [{"kind": "host"}]}), &json!({"objects": [{"kind": "other"}]}), "").is_some()
    );
}
