//! What one case says about causes: its facts, what went wrong in it, and what could have.

use std::collections::HashSet;

use serde_json::Value;

use super::facts::Facts;
use super::words;
use crate::adapter::{Fault, FaultKind};
use crate::outcome::{Claim, Claims};
use crate::run::Difference;
use crate::run::examiner::{Answer, ON_TWIN, Trial};
use crate::run::judge::Mistake;
use crate::suite::Case;

/// One way to go wrong, whatever the input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Symptom {
    Fault(FaultKind),
    /// It complains of an input that it should read.
    Refuses,
    /// It lists nothing, and does not complain.
    FindsNothing,
    /// It takes damage, or an invalid ID, for sound.
    Overlooks,
    ListsTooFew,
    ListsTooMany,
    /// Its reply would pass without this claim on its manner.
    Lacks(Claims),
    /// The field of this claim is missing or null.
    Omits(Claims),
    Wrong(Claims),
}

impl Symptom {
    pub fn is_loss(self) -> bool {
        matches!(self, Symptom::Refuses | Symptom::FindsNothing | Symptom::ListsTooFew)
    }
}

/// How a cause shows in a case, whatever its input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::conformance::run) struct Signature {
    symptom: Symptom,
    pattern: String,
}

impl Signature {
    pub(in crate::conformance::run) fn fits(&self, case: &Evidence) -> bool {
        let has_symptom = match self.symptom {
            Symptom::Lacks(claim) => case.excess == Some(claim),
            // The fields that are never given are one cause.
            Symptom::Omits(all) => {
                case.symptoms.iter().any(|it| matches!(it, Symptom::Omits(one) if all.contains(*one)))
            }
            symptom => case.symptoms.contains(&symptom),
        };
        has_symptom && case.pattern == self.pattern
    }
}

/// A case that was asked.
#[derive(Clone, Debug)]
pub(in crate::conformance::run) struct Evidence {
    pub(super) facts: Facts,
    /// The operation that it asks for.
    pub(super) operation: Option<Claim>,
    /// None if it did not fail.
    pub(super) symptoms: Vec<Symptom>,
    /// A claim on the manner of a reply, without which it would have passed.
    pub(super) excess: Option<Claims>,
    /// The parser's own words, if it failed.
    pub(super) message: Option<String>,
    /// Its refusal or its crash, without what differs from input to input.
    pub(super) pattern: String,
    /// Whether its message is about its symptom.
    pub(super) has_own_words: bool,
    /// How much its input takes to read, for choosing an example.
    pub(super) size: usize,
    pub(super) has_recipe: bool,
    pub(super) is_second_opinion: bool,
    /// Whether several answers are right, which makes it a poor example.
    pub(super) is_oddity: bool,
    /// Whether `fuzz` has made it as small as it can.
    pub(in crate::conformance::run) is_reduced: bool,
    /// It was judged, and answered without a complaint.
    is_read: bool,
    /// It was judged, and the inspector complained of its damage.
    is_noticed: bool,
    has_objects: bool,
    /// The fields that are given, and nowhere wrong.
    right_fields: Claims,
}

impl Evidence {
    /// Nothing for a case that was not asked.
    pub(in crate::conformance::run) fn of(case: &Case, trial: &Trial) -> Option<Evidence> {
        if matches!(trial, Trial::Skipped(_)) {
            return None;
        }
        let is_unsound = case.content().expect.is_unsound() || case.is_invalid_id();
        let answer = if let Trial::Answered(answer) = trial { Some(answer) } else { None };
        let (symptoms, message) = match trial {
            Trial::Fault(fault) => (vec![of_fault(fault)], words::said(None, &fault.stderr)),
            Trial::Answered(answer) if !answer.differences.is_empty() => {
                (of_answer(answer, is_unsound), words::said(answer.message.as_deref(), &answer.stderr))
            }
            _ => (Vec::new(), None),
        };
        // What is logged beside a wrong field is not about it.
        let is_explained = matches!(symptoms[..], [Symptom::Fault(_) | Symptom::Refuses | Symptom::FindsNothing]);
        let pattern_of = |message: &str| words::pattern(message, case.id_text(), &kernel_names(case));
        let mut pattern = message.as_deref().filter(|_| is_explained).map(pattern_of).unwrap_or_default();
        if let (Trial::Fault(fault), [Symptom::Fault(_)]) = (trial, &symptoms[..]) {
            pattern += &pattern_of(fault.message.trim_start_matches(ON_TWIN));
        }
        let size = if symptoms.is_empty() { 0 } else { case.size() };
        Some(Evidence {
            facts: Facts::of(case),
            operation: case.needs().iter().next(),
            has_own_words: is_explained && message.is_some(),
            is_reduced: false,
            excess: answer.and_then(|answer| answer.excess),
            has_recipe: case.recipe().is_some(),
            is_second_opinion: case.is_second_opinion(),
            is_oddity: case.is_oddity(),
            is_read: answer.is_some_and(|answer| !answer.complains) && !is_unsound,
            is_noticed: answer.is_some_and(|answer| answer.complains) && is_unsound,
            has_objects: answer.is_some_and(|answer| !answer.lists_nothing),
            right_fields: answer.map(right_fields).unwrap_or_default(),
            symptoms,
            message,
            pattern,
            size,
        })
    }

    pub(super) fn signature(&self, symptom: Symptom) -> Signature {
        Signature { symptom, pattern: self.pattern.clone() }
    }

    /// Whether it fails as it would if some of its input were passed over.
    pub(super) fn may_have_lost_input(&self) -> bool {
        self.symptoms.iter().any(|symptom| symptom.is_loss() || *symptom == Symptom::Overlooks && !self.has_objects)
    }

    /// Whether it would have had a symptom if its input brought that on, and does not have it.
    pub(super) fn speaks_against(&self, symptom: Symptom) -> bool {
        !self.symptoms.contains(&symptom)
            && match symptom {
                Symptom::Fault(_) => true,
                Symptom::Refuses => self.is_read,
                Symptom::Overlooks => self.is_noticed,
                Symptom::FindsNothing => self.has_objects,
                Symptom::ListsTooFew | Symptom::ListsTooMany | Symptom::Lacks(_) => {
                    self.has_objects && self.symptoms.is_empty()
                }
                Symptom::Omits(field) | Symptom::Wrong(field) => self.right_fields.meets(field),
            }
    }
}

fn kernel_names(case: &Case) -> HashSet<&str> {
    let kernels = case.content().expect.objects.iter().flatten().flat_map(|object| object.kernels.iter().flatten());
    kernels.filter_map(|kernel| kernel.name.first().map(String::as_str)).collect()
}

fn right_fields(answer: &Answer) -> Claims {
    answer.given - Claims::from_iter(answer.differences.iter().map(|difference| difference.mistake.field()))
}

fn of_fault(fault: &Fault) -> Symptom {
    if fault.is_refusal() { Symptom::Refuses } else { Symptom::Fault(fault.kind) }
}

fn of_answer(answer: &Answer, is_unsound: bool) -> Vec<Symptom> {
    let is_about_status = |difference: &Difference| matches!(difference.field.as_str(), "status" | "valid");
    // A complaint may be allowed, and then it is not what fails.
    let is_about_more = |difference: &Difference| is_about_status(difference) || difference.mistake.field().is_empty();
    if answer.complains && !is_unsound && answer.differences.iter().any(is_about_more) {
        return vec![Symptom::Refuses];
    } else if !answer.complains && is_unsound && answer.differences.iter().any(is_about_status) {
        return vec![Symptom::Overlooks];
    }
    let mut symptoms: Vec<_> = answer.differences.iter().map(of_difference).collect();
    symptoms.sort_unstable();
    symptoms.dedup();
    symptoms
}

fn of_difference(difference: &Difference) -> Symptom {
    match difference.mistake {
        Mistake::Refusal if difference.field == "valid" => Symptom::Omits(Claim::InvalidIds.into()),
        Mistake::Refusal => Symptom::FindsNothing,
        Mistake::Unnoticed => Symptom::Overlooks,
        Mistake::Listing if difference.got.as_ref().and_then(|got| got.as_u64()) < difference.expected.as_u64() => {
            Symptom::ListsTooFew
        }
        Mistake::Listing => Symptom::ListsTooMany,
        Mistake::Field(field) | Mistake::BeyondDocuments(field, _) => match &difference.got {
            None | Some(Value::Null) => Symptom::Omits(field),
            Some(Value::Array(numbers)) if field.meets(Claim::IsaVersion) && numbers.len() < 3 => Symptom::Omits(field),
            // One piece of code reads both features.
            Some(_) if field.meets(Claim::Features) => Symptom::Wrong(Claim::Features.into()),
            Some(_) => Symptom::Wrong(field),
        },
    }
}
