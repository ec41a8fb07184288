//! What makes failures alike, whatever their inputs.

use std::cmp::Ordering;

use crate::adapter::is_word_field;
use crate::run::Difference;
use crate::run::examiner::Trial;
use crate::spec::Rule;
use crate::suite::Case;

/// How many characters of a wrong word tell it from another.
const WORD_LENGTH: usize = 20;

/// One way to fail: a symptom, and the rule that it breaks.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct FailureKind {
    pub rule: Rule,
    /// A fault, or a wrong field such as `objects.target.xnack=any`.
    pub symptom: String,
}

impl FailureKind {
    /// As a baseline lists it.
    pub fn name(&self) -> String {
        format!("{} {}", self.rule, self.symptom)
    }

    /// Each symptom of a trial once, in the order of its differences.
    pub fn all_of(case: &Case, trial: &Trial) -> Vec<FailureKind> {
        let mut kinds = Vec::<FailureKind>::new();
        match trial {
            Trial::Skipped(_) | Trial::Survived(_) | Trial::Unproven => {}
            Trial::Fault(fault) => kinds.push(FailureKind { rule: case.tested_rule(), symptom: fault.name() }),
            Trial::Answered(answer) => {
                for difference in &answer.differences {
                    let symptom = symptom(difference);
                    if kinds.iter().all(|kind| kind.symptom != symptom) {
                        kinds.push(FailureKind { rule: difference.rule, symptom });
                    }
                }
            }
        }
        kinds
    }
}

pub(super) fn symptom(difference: &Difference) -> String {
    let field = difference.field_without_indexes();
    let key = field.rsplit('.').next().unwrap_or_default();
    let Some(got) = &difference.got else { return format!("{field}=missing") };
    if is_word_field(key) || key == "valid" {
        let word = got.to_string().replace(|c: char| !c.is_ascii_alphanumeric() && c != '-', "");
        format!("{field}={}", &word[..word.len().min(WORD_LENGTH)])
    } else if key == "length" {
        let direction = match got.as_u64().cmp(&difference.expected.as_u64()) {
            _ if got == 0 => "none",
            Ordering::Less => "fewer",
            _ => "more",
        };
        format!("{field}={direction}")
    } else {
        field
    }
}
