//! The embedded suite against the catalogue and the oracle.

use std::collections::{BTreeSet, HashMap};

use serde_json::{Value, json};

use super::{Case, CaseInput, Filter, Suite};
use crate::spec::{Level, Rule};

#[test]
fn every_rule_has_a_portable_case() {
    let suite = Suite::embedded().unwrap();
    assert!(suite.cases().iter().all(|case| case.level() != Level::May));
    let cited: BTreeSet<_> = suite.cases().iter().flat_map(Case::rules).collect();
    assert_eq!(Vec::from_iter(Rule::all().iter().filter(|rule| !cited.contains(rule))), [&Rule::StatusSound; 0]);
}

#[test]
fn no_portable_case_holds_a_reader_to_our_own_findings() {
    for case in Suite::embedded().unwrap().cases() {
        let mut answers = [&case.content().expect].into_iter().chain(case.content().oracle.as_deref());
        assert!(answers.all(|answer| answer.reference.is_null()), "{}", case.id());
    }
}

/// Otherwise a reader that refuses everything would get credit for it.
#[test]
fn a_case_that_a_refusal_passes_has_a_sound_twin() {
    for case in Suite::embedded().unwrap().cases() {
        if case.demands.damage.is_some() && case.content().expect.objects.is_none() || case.is_invalid_id() {
            assert!(case.content().twin.is_some(), "{}", case.id());
        }
        if let Some(CaseInput::Recipe(twin)) = &case.content().twin {
            assert!(
                crate::oracle::file(twin, &Default::default()).unwrap().status.first().unwrap().is_sound(),
                "{}",
                case.id()
            );
        }
    }
}

#[test]
fn there_are_enough_distinct_cases() {
    let suite = Suite::embedded().unwrap();
    let mut by_input = HashMap::new();
    for case in suite.cases() {
        assert!(case.about().ends_with('.') && !case.about().contains('$'), "{} needs a sentence", case.id());
        let input = (format!("{:?}", case.request("".as_ref())), case.fixture());
        *by_input.entry(input).or_default() |= case.is_curated();
    }
    assert!(by_input.len() >= 2000, "{}", by_input.len());
    assert!(by_input.values().filter(|is_curated: &&bool| **is_curated).count() >= 300);
}

/// Where both state a field, the oracle must allow the first stated value.
fn disagreement(stated: &Value, oracle: &Value, key: &str) -> Option<String> {
    let is_list = matches!(key, "objects" | "kernels" | "args" | "isa_version");
    match (stated, oracle) {
        (Value::Object(stated), Value::Object(oracle)) => {
            stated.iter().find_map(|(key, stated)| disagreement(stated, oracle.get(key)?, key))
        }
        (Value::Array(stated), Value::Array(oracle)) if is_list && stated.len() == oracle.len() => {
            stated.iter().zip(oracle).find_map(|(stated, oracle)| disagreement(stated, oracle, ""))
        }
        (Value::Array(choices), _) if !is_list => disagreement(&choices[0], oracle, key),
        (_, Value::Array(choices))
            if !is_list && choices.iter().any(|choice| disagreement(stated, choice, key).is_none()) =>
        {
            None
        }
        _ => (stated != oracle).then(|| format!("{key} is stated as {stated}, and the oracle says {oracle}")),
    }
}

#[test]
fn the_oracle_agrees_with_every_curated_answer_for_a_recipe() {
    let suite = Suite::embedded().unwrap();
    let curated =
        suite.cases().iter().filter(|case| case.is_curated() && matches!(case.content().input, CaseInput::Recipe(_)));
    let mut unchecked = Vec::new();
    for case in curated {
        match &case.content().oracle {
            Some(oracle) => {
                assert_eq!(disagreement(&json!(case.content().expect), &json!(oracle), ""), None, "{}", case.id())
            }
            None => unchecked.push(case.id()),
        }
    }
    assert_eq!(unchecked, ["select/prefix"], "only a request that is no ID is beyond the oracle");
    assert!(
        disagreement(&json!({"objects": [{"kind": "host"}]}), &json!({"objects": [{"kind": "other"}]}), "").is_some()
    );
}

#[test]
fn the_part_that_a_filter_names_is_as_in_the_whole_suite() {
    let whole = Suite::embedded().unwrap();
    let groups = BTreeSet::from_iter(whole.cases().iter().filter_map(|case| case.id().split('/').next()));
    for pattern in groups.into_iter().chain(["*/gfx90a", "l{arge,imit}/m*", "plus-form/entry-keeps-target"]) {
        let filter = Filter::default().with_cases([pattern]).unwrap();
        let part = Suite::embedded_for(&filter).unwrap();
        let [few, all] = [&part, &whole].map(|suite| format!("{:?}", suite.select(&filter)));
        assert!(few == all && all != "[]" && part.whole.get().is_none(), "{pattern}");
    }
    let part = Suite::embedded_for(&Filter::default().with_cases(["ccob"]).unwrap()).unwrap();
    assert_eq!(part.select(&Filter::default()).len(), whole.cases().len());
}
