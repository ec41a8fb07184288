//! Asking a built-in case on the processors of a scope. Most cases use gfx900 for no reason of their own, and would say
//! nothing of a parser that leaves it out.

use serde::Deserialize;
use serde_json::{Value, json};

use super::compact::CompactTree;
use super::draft::Draft;
use super::source::CaseSource;
use super::stated::{self, StatedCase};
use super::{Case, CaseSpec, Scope, vary};
use crate::oracle::ExpectedObject;
use crate::outcome::Claim;
use crate::recipe::Part;
use crate::spec::{Processor, Rule, Support};

/// A processor outside a scope, and the one that takes its place.
type StandIn = (&'static Processor, &'static Processor);

impl Case {
    /// The case with processors of `scope` in place of others, and the oracle's answer. Nothing if it has no others, if
    /// it is about them, or if no processor of the scope makes the same test.
    pub(super) fn with_stand_ins(&self, scope: &Scope) -> Option<Case> {
        let is_about_processor = self.id.contains("gfx");
        let Some(CaseSource::Stated(stated)) = self.source().filter(|_| !is_about_processor) else { return None };
        let tree = json!(left_to_oracle(stated)?);
        let original = stated_case(&tree).draft_again()?;
        let names = original.content.traits.iter().flat_map(|traits| &traits.processors);
        let named = Vec::from_iter(Processor::all().iter().filter(|it| names.clone().any(|name| name == it.name)));
        let outside = Vec::from_iter(named.iter().copied().filter(|it| !scope.has_processor(it.name)));
        let is_free = |processor: &&Processor| scope.has_processor(processor.name) && !named.contains(processor);
        let mut free = Vec::from_iter(Processor::all().iter().filter(is_free));
        // Each case starts at another one, so that all get their turn.
        let start = vary::fnv1a(&self.id).checked_rem(free.len() as u64)?;
        free.rotate_left(start as usize);

        for _ in 0..free.len() {
            let stand_ins = pair(&outside, &free);
            if stand_ins.is_empty() {
                break;
            }
            let mut renamed = tree.clone();
            rename(&mut renamed, &stand_ins);
            let stated = stated_case(&renamed);
            if stated.draft_again().is_some_and(|draft| is_same_test(&self.rules, &original, &draft)) {
                let case = self.with_source(CaseSource::Stated(stated), about(&self.about, &stand_ins));
                if !case.with_content().is_outside_processors(scope) {
                    return Some(case);
                }
            }
            free.rotate_left(1);
        }
        None
    }
}

/// With each object's target written out, and without what holds only for those: its answer, and the rules that it
/// cites. The grounds of its draft are then the rules that the oracle finds in it.
fn left_to_oracle(stated: &StatedCase) -> Option<CaseSpec> {
    let mut spec = stated::read_spec(&stated.spec.expand()).ok()?;
    for object in spec.fixture.iter_mut().flat_map(|recipe| recipe.objects_mut()) {
        object.target = Some(object.built_for().into_owned());
    }
    Some(CaseSpec { expect: None, rules: vec![Rule::StatusSound], ..spec })
}

fn stated_case(tree: &Value) -> StatedCase {
    StatedCase { spec: CompactTree::of(tree), file: None }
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
        processor.subarch().map(|subarch| format!("amdgpu{subarch}")),
        processor.family().map(|family| format!("amdgpu{family}")),
    ]
}

/// Whether `other` still calls on the chief of the `cited` rules and on no new one, has the same traits, and gets the same
/// verdicts.
fn is_same_test(cited: &[Rule], original: &Draft, other: &Draft) -> bool {
    let chief = cited.iter().find(|rule| original.grounds.contains(rule));
    let has_its_rules = chief.is_none_or(|rule| other.grounds.contains(rule))
        && other.grounds.iter().all(|rule| original.grounds.contains(rule));
    // The kernels that a case leaves open are drawn anew for another processor.
    let traits = |draft: &Draft| Vec::from_iter(draft.content.traits.iter().map(|it| it.claims - Claim::KernelCounts));
    let verdicts = |draft: &Draft| {
        let expect = &draft.content.expect;
        let of_object = |object: &ExpectedObject| json!([object.status, object.consistency, object.load]);
        json!([expect.valid, expect.status, Vec::from_iter(expect.objects.iter().flatten().map(of_object))])
    };
    has_its_rules && traits(original) == traits(other) && verdicts(original) == verdicts(other)
}

fn about(sentence: &str, stand_ins: &[StandIn]) -> String {
    let changes = Vec::from_iter(stand_ins.iter().map(|(old, new)| format!("{} for {}", new.name, old.name)));
    format!("{} It is asked with {}.", sentence.trim_end(), changes.join(" and "))
}
