//! What the in-tree inspector says beyond the portable answer: its findings, their places and their words.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use gfxconform::id;
use gfxconform::inspect::{self, Options};
use gfxconform::oracle::Expectation;
use gfxconform::outcome::{Claims, Question, Request};
use gfxconform::run::judge;
use gfxconform::spec::{Level, Rule};
use gfxconform::suite::{Case, Suite};
use serde::Deserialize;
use serde_json::{Value, json};

static SUITE: LazyLock<Suite> = LazyLock::new(|| Suite::embedded().unwrap());
static OWN: LazyLock<Suite> =
    LazyLock::new(|| Suite::from_yaml("own_cases.yaml", include_str!("own_cases.yaml")).unwrap());

/// The `reference` of a case. Where `findings` is stated, the status must also be the first of the right ones.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Reference {
    /// The rules of its findings, on the file and on all objects, in any order.
    findings: Option<Vec<Rule>>,
    /// Further rules that it may report.
    optional: Vec<Rule>,
    /// Whether the damage leaves it free to find more, and to give any right value.
    open: bool,
    /// The offset of its first finding under the first of those rules.
    offset: Option<u64>,
    /// Texts that each appear in a finding's message or a reason for loading.
    says: Vec<String>,
    /// Its status, where other readers may give a milder one.
    status: Option<Value>,
    /// Its objects, where other readers may list less.
    objects: Option<Value>,
}

fn reply(case: &Case) -> Value {
    let (request, bytes) = (case.request("".as_ref()), case.fixture().unwrap_or_default());
    json!(inspect::answer(Question::new(&request, &bytes).unwrap()))
}

fn list<'v>(parent: &'v Value, key: &str) -> &'v [Value] {
    parent[key].as_array().map_or(&[], Vec::as_slice)
}

/// Whether a value fits a pattern. If `is_exact`, only the first of several right values does.
fn fits(key: &str, pattern: &Value, got: &Value, is_exact: bool) -> bool {
    match pattern {
        Value::Object(fields) => {
            fields.iter().all(|(key, field)| key == "optional" || fits(key, field, &got[key], is_exact))
        }
        Value::Array(items) if ["objects", "kernels", "args"].contains(&key) && items.iter().all(Value::is_object) => {
            let got = got.as_array().filter(|got| got.len() == items.len());
            got.is_some_and(|got| items.iter().zip(got).all(|(item, got)| fits("", item, got, is_exact)))
        }
        Value::Array(choices) if pattern != got => {
            choices.iter().take(if is_exact { 1 } else { usize::MAX }).any(|choice| fits(key, choice, got, is_exact))
        }
        _ => pattern == got,
    }
}

#[track_caller]
fn assert_answer(case: &Case, reference: Reference) {
    let (id, reply) = (case.id(), reply(case));
    assert_eq!(judge(case, &reply, Claims::all(), Level::Should), [], "{id}");

    let mut expect = json!(case.expectation());
    let fields = expect.as_object_mut().unwrap();
    fields.remove("reference");
    if fields.remove("more_objects").is_some()
        || list(&json!(fields), "objects").iter().any(|it| it["optional"] == true)
    {
        fields.remove("objects");
    }
    fields.extend(reference.status.map(|status| ("status".to_owned(), status)));
    if let Some(objects) = reference.objects {
        expect["objects"] = json!(serde_json::from_value::<Expectation>(json!({"objects": objects})).unwrap().objects);
    }
    // The judge does not compare `member` and `kernel_count`.
    let is_exact = reference.findings.is_some() && !reference.open;
    assert!(fits("", &expect, &reply, is_exact), "{id}: {expect} is not {reply}");

    let of_objects = list(&reply, "objects").iter().flat_map(|object| list(object, "findings"));
    let findings = Vec::from_iter(list(&reply, "findings").iter().chain(of_objects));
    let rules = BTreeSet::from_iter(findings.iter().map(|it| Rule::with_id(it["rule"].as_str().unwrap()).unwrap()));
    if let Some(expected) = &reference.findings {
        let is_allowed = |rule| reference.open || expected.contains(rule) || reference.optional.contains(rule);
        assert!(expected.iter().all(|rule| rules.contains(rule)) && rules.iter().all(is_allowed), "{id}: {rules:?}");
    }
    if let Some(offset) = reference.offset {
        let rule = reference.findings.iter().flatten().next();
        let first = findings.iter().find(|finding| rule.is_none_or(|rule| finding["rule"] == rule.id()));
        assert_eq!(first.map(|finding| &finding["offset"]), Some(&json!(offset)), "{id}");
    }
    let reasons = list(&reply, "objects").iter().map(|object| &object["load"]["reason"]);
    let messages = Vec::from_iter(findings.iter().map(|it| &it["message"]).chain(reasons).filter_map(Value::as_str));
    for text in &reference.says {
        assert!(messages.iter().any(|message| message.contains(text)), "{id}: {text} is not in {messages:?}");
    }
}

#[test]
fn findings_have_their_rules_offsets_and_words() {
    let references: BTreeMap<String, Reference> = yaml_serde::from_str(include_str!("findings.yaml")).unwrap();
    for (id, reference) in references {
        assert_answer(SUITE.case(&id).expect(&id), reference);
    }
}

#[test]
fn its_own_cases_have_their_answers_and_findings() {
    let second = Suite::from_yaml("second-findings.yaml", include_str!("../data/second-findings.yaml")).unwrap();
    assert_eq!([OWN.cases().len(), second.cases().len()], [90, 6]);
    for case in OWN.cases().iter().chain(second.cases()) {
        let reference = Option::deserialize(&case.expectation().reference).unwrap();
        assert_answer(case, reference.unwrap_or_default());
    }
}

/// A curated case may state little of its answer.
#[test]
fn each_recipe_gets_the_oracles_whole_answer() {
    for recipe in SUITE.cases().iter().chain(OWN.cases()).filter_map(Case::recipe) {
        let case = Case::of_recipe(recipe.clone(), &Default::default()).unwrap();
        assert_eq!(judge(&case, &reply(&case), Claims::all(), Level::Should), [], "{}", json!(recipe));
    }
}

fn reported_rules(case: &Case) -> BTreeSet<String> {
    let findings = match case.request("".as_ref()) {
        Request::Parse { form, text, .. } => id::outcome(form, &text).findings,
        Request::Runs { .. } => Vec::new(),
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
    for case in SUITE.cases().iter().chain(OWN.cases()) {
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
