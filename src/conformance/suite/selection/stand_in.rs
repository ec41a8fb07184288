//! Asking a built-in case on the processors of a scope. Most cases use gfx900 for no reason of their own, and would say
//! nothing of a parser that leaves it out.

use serde::Deserialize;
use serde_json::{Value, json};

use crate::oracle::ExpectedObject;
use crate::outcome::Claim;
use crate::recipe::Part;
use crate::spec::{Processor, Rule, Subarch, Support};
use crate::suite::draft::Draft;
use crate::suite::draft::vary;
use crate::suite::formats::compact::CompactTree;
use crate::suite::formats::stated::{self, StatedCase};
use crate::suite::source::CaseSource;
use crate::suite::{Case, CaseSpec, Scope};

/// What some processors call on in any input. They stand in only where a scope has no other that will do.
const RULES_OF_PROCESSORS: [Rule; 3] =
    [Rule::TargetUndocumentedProcessor, Rule::FlagsUndocumentedProcessor, Rule::FlagsFeaturesFit];

/// A processor outside a scope, and the one that takes its place.
type StandIn = (&'static Processor, &'static Processor);

impl Case {
    /// The case with processors of `scope` in place of others. Nothing if it has no others, if it is about them, if the
    /// oracle does not know its input, or if no processor of the scope makes the same test.
    pub(crate) fn with_stand_ins(&self, scope: &Scope) -> Option<Case> {
        let is_about_processor = self.id.contains("gfx");
        let Some(CaseSource::Stated(stated)) = self.source().filter(|_| !is_about_processor) else { return None };
        let mut spec = stated::read_spec(&stated.spec.expand()).ok()?;
        let (answer, input) = (spec.expect.take(), input_of(spec));
        let original = stated_case(&input).draft_again()?;

        let mut second_best = None;
        for stand_ins in choices(&original, &input, scope, &self.id) {
            let mut tree = input.clone();
            rename(&mut tree, &stand_ins);
            let renamed = stated_case(&tree).draft_again();
            let Some(renamed) = renamed.filter(|draft| is_same_test(&self.rules, &original, draft)) else { continue };
            let is_best = new_rules(&original, &renamed).next().is_none();
            if !is_best && second_best.is_some() {
                continue;
            }
            tree["about"] = json!(about(&self.about, &stand_ins));
            tree["rules"] = json!(self.rules);
            if let Some(answer) = &answer {
                let [old, new] = [&original, &renamed].map(|draft| json!(draft.content.full_expectation()));
                tree["expect"] = carried(&json!(answer), &old, &new);
            }
            let stated = stated_case(&tree);
            let case = Case::deferred(stated.draft_again()?, CaseSource::Stated(stated));
            if case.with_content().is_outside_processors(scope) {
                continue;
            } else if is_best {
                return Some(case);
            }
            second_best = Some(case);
        }
        second_best
    }
}

/// A case with each object's target written out. It cites no rule of its own, so that the grounds of its draft are those
/// that the oracle finds in the input.
fn input_of(mut spec: CaseSpec) -> Value {
    for object in spec.fixture.iter_mut().flat_map(|recipe| recipe.objects_mut()) {
        object.target = Some(object.built_for().into_owned());
    }
    json!(CaseSpec { rules: vec![Rule::StatusSound], ..spec })
}

fn stated_case(tree: &Value) -> StatedCase {
    StatedCase { spec: CompactTree::of(tree), file: None }
}

/// The stand-ins to try. Each case starts at another processor, so that all of a scope's get their turn.
fn choices(
    original: &Draft,
    input: &Value,
    scope: &Scope,
    case_id: &str,
) -> impl Iterator<Item = Vec<StandIn>> + use<> {
    let named = original.content.traits.processors();
    let all = Processor::all().iter();
    let mut outside = Vec::from_iter(all.clone().filter(|it| named.contains(it.name) && !scope.has_processor(it.name)));
    // Those of `more_entries` are not written, and stay.
    let text = input.to_string();
    outside.retain(|it| spellings(it).iter().flatten().any(|word| text.contains(&format!("\"{word}\""))));
    let mut free = Vec::from_iter(all.filter(|it| !named.contains(it.name) && scope.has_processor(it.name)));
    let start = vary::fnv1a(case_id).checked_rem(free.len() as u64).unwrap_or(0);
    free.rotate_left(start as usize);
    let turns = 0..free.len();
    let next = move |_| {
        free.rotate_left(1);
        pair(&outside, &free)
    };
    turns.map(next).take_while(|stand_ins| !stand_ins.is_empty())
}

/// Gives each processor the first free one of its sort, for as long as there are any.
fn pair(outside: &[&'static Processor], free: &[&'static Processor]) -> Vec<StandIn> {
    let pairs_of = |is_generic: bool| {
        let is_of_sort = move |processor: &&Processor| processor.is_generic() == is_generic;
        outside.iter().copied().filter(is_of_sort).zip(free.iter().copied().filter(is_of_sort))
    };
    pairs_of(false).chain(pairs_of(true)).collect()
}

/// A recipe holds IDs as parts, so a processor or an architecture is a whole string.
fn rename(tree: &mut Value, stand_ins: &[StandIn]) {
    match tree {
        Value::Object(fields) => fields.values_mut().for_each(|value| rename(value, stand_ins)),
        Value::Array(items) => {
            if let Some((_, new)) = stand_ins.iter().find(|(old, _)| items.first().is_some_and(|it| it == old.name)) {
                items.retain(|item| !is_feature_beyond(new, item));
            }
            items.iter_mut().for_each(|item| rename(item, stand_ins));
        }
        Value::String(text) => {
            let mut pairs = stand_ins.iter().flat_map(|(old, new)| spellings(old).into_iter().zip(spellings(new)));
            if let Some((_, Some(new))) = pairs.find(|(old, _)| old.as_ref() == Some(text)) {
                *text = new;
            }
        }
        _ => {}
    }
}

fn is_feature_beyond(processor: &Processor, part: &Value) -> bool {
    let setting = Part::deserialize(part).ok().and_then(Part::setting);
    setting.is_some_and(|(feature, _)| processor.support()[feature] != Support::Yes)
}

/// Its name, and the architectures of the triples that imply it and its family.
fn spellings(processor: &Processor) -> [Option<String>; 3] {
    [
        Some(processor.name.to_owned()),
        processor.subarch().map(Subarch::architecture),
        processor.family().map(Subarch::architecture),
    ]
}

/// Whether `other` still calls on the chief of the `cited` rules and on no new one but its processor's, has the
/// same traits, and gets the same verdicts.
fn is_same_test(cited: &[Rule], original: &Draft, other: &Draft) -> bool {
    let chief = cited.iter().find(|rule| original.grounds.contains(rule));
    let has_its_rules = chief.is_none_or(|rule| other.grounds.contains(rule))
        && new_rules(original, other).all(|rule| RULES_OF_PROCESSORS.contains(rule));
    // The kernels that a case leaves open are drawn anew for another processor.
    let traits = |draft: &Draft| Vec::from_iter(draft.content.traits.iter().map(|it| it.claims - Claim::KernelCounts));
    let verdicts = |draft: &Draft| {
        let expect = &draft.content.expect;
        let of_object = |object: &ExpectedObject| json!([object.status, object.consistency, object.load]);
        let objects = Vec::from_iter(expect.objects.iter().flatten().map(of_object));
        json!([expect.valid, expect.status, expect.entry, expect.runs, objects])
    };
    has_its_rules && traits(original) == traits(other) && verdicts(original) == verdicts(other)
}

fn new_rules<'a>(original: &'a Draft, other: &'a Draft) -> impl Iterator<Item = &'a Rule> {
    other.grounds.iter().filter(|rule| !original.grounds.contains(rule))
}

/// A stated answer, changed only where the oracle's has gone from `old` to `new`. What it leaves open stays open.
fn carried(stated: &Value, old: &Value, new: &Value) -> Value {
    match (stated, old, new) {
        _ if old == new => stated.clone(),
        (Value::Object(fields), Value::Object(_), Value::Object(_)) => {
            let kept = fields.iter().filter(|(key, _)| new.get(key).is_some() || old.get(key).is_none());
            Value::Object(kept.map(|(key, value)| (key.clone(), carried(value, &old[key], &new[key]))).collect())
        }
        (Value::Array(items), Value::Array(old), Value::Array(new))
            if items.len() == old.len() && old.len() == new.len() && items.iter().all(Value::is_object) =>
        {
            items.iter().zip(old).zip(new).map(|((item, old), new)| carried(item, old, new)).collect()
        }
        _ => new.clone(),
    }
}

fn about(sentence: &str, stand_ins: &[StandIn]) -> String {
    let changes = Vec::from_iter(stand_ins.iter().map(|(old, new)| format!("{} for {}", new.name, old.name)));
    format!("{} It is asked with {}.", sentence.trim_end(), changes.join(" and "))
}
