//! How a case fails, in a form that is the same from run to run.

use std::path::Path;

use serde_json::{Value, json};

use crate::outcome::{Claim, Hex};
use crate::run::Difference;
use crate::run::examiner::Trial;
use crate::suite::Case;

/// How many wrong fields are spelt out; one digest stands for the rest.
const MAX_SPELT: usize = 6;
/// The longest value that is spelt out.
const MAX_VALUE: usize = 48;
const REST: &str = "more=";
/// How the symptoms start of an answer that stops short of the fields.
const STOPS_SHORT: [&str; 8] = [
    "status=\"malformed",
    "status=\"partial",
    "status=\"unsupported",
    "valid=false",
    "objects=",
    "objects.length=",
    "objects.kernels=",
    "objects.kernels.length=",
];
/// The containers whose bytes come from a compression library.
const COMPRESSED: [Claim; 5] = [Claim::Ccob1, Claim::Ccob2, Claim::Ccob3, Claim::Wheel, Claim::Kpack];

/// A fault such as `crash`, or each wrong field, such as `target.xnack="any"`. None has a space or a semicolon.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Symptoms {
    /// Tells whether the question or the right answer has changed since.
    pub(super) case_digest: String,
    pub(super) list: Vec<String>,
}

impl Symptoms {
    /// Nothing unless the trial failed.
    pub(crate) fn of(case: &Case, trial: &Trial) -> Option<Symptoms> {
        let mut list: Vec<_> = match trial {
            Trial::Answered(answer) if !answer.differences.is_empty() => {
                answer.differences.iter().map(wrong_field).collect()
            }
            Trial::Fault(fault) => vec![fault.name()],
            _ => return None,
        };
        list.sort();
        if list.len() > MAX_SPELT {
            let rest = list.split_off(MAX_SPELT);
            list.push(format!("{REST}{}", digest(rest.concat())));
        }
        Some(Symptoms { case_digest: case_digest(case), list })
    }

    /// Stored ones; nothing if they are not as they were written.
    pub(super) fn new(case_digest: &str, list: Vec<String>) -> Option<Symptoms> {
        let is_word = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_graphic() && byte != b';');
        let is_sound = is_word(case_digest) && !list.is_empty() && list.iter().all(|symptom| is_word(symptom));
        is_sound.then(|| Symptoms { case_digest: case_digest.to_owned(), list })
    }

    /// Whether the case is still what it was when these were recorded.
    pub(super) fn are_of(&self, case: &Case) -> bool {
        self.case_digest == case_digest(case)
    }

    pub(super) fn are_like(&self, other: &Symptoms) -> bool {
        self.list == other.list
    }

    pub(super) fn include(&self, part: &Symptoms) -> bool {
        part.list.iter().all(|symptom| self.list.contains(symptom))
    }

    /// Whether the inspector gave up before it got to the fields, and so may have hidden wrong ones.
    pub(super) fn stop_short(&self) -> bool {
        let is_short =
            |symptom: &String| !symptom.contains('=') || STOPS_SHORT.iter().any(|it| symptom.starts_with(it));
        self.list.iter().any(is_short)
    }

    /// Whether `part` could be what remains of these when only the stronger rules count. Not all of these are spelt out.
    pub(super) fn may_include(&self, part: &Symptoms) -> bool {
        let has_rest = self.list.last().is_some_and(|last| last.starts_with(REST));
        part.list.iter().all(|symptom| self.list.contains(symptom) || has_rest && symptom.contains('='))
    }
}

/// Without indexes and orders, which an inspector that promises no order may change at will.
fn wrong_field(difference: &Difference) -> String {
    let field = difference.field_without_indexes();
    let value = match &difference.got {
        None => "missing".to_owned(),
        Some(_) if field.ends_with(".order") => "other".to_owned(),
        // A tool that extracts from the wrong place can give other bytes on each run.
        Some(Value::String(text)) if field.ends_with(".sha256") || field == "sha256" && !text.contains(' ') => {
            "other".to_owned()
        }
        Some(Value::Array(items)) => {
            let mut items: Vec<_> = items.iter().map(Value::to_string).collect();
            items.sort();
            format!("[{}]", items.join(","))
        }
        Some(value) => value.to_string(),
    };
    let is_plain = value.len() <= MAX_VALUE && value.bytes().all(|byte| byte.is_ascii_graphic() && byte != b';');
    format!("{field}={}", if is_plain { value } else { digest(value) })
}

/// It leaves out what another version of a compression library would change.
fn case_digest(case: &Case) -> String {
    // A user's file is no longer at hand when a run is compared, and no release of the suite changes it.
    if case.is_second_opinion() {
        return digest(case.id());
    }
    let mut expect = case.expectation().portable();
    let mut fixture = None;
    if case.needs().meets(COMPRESSED) {
        for object in expect.objects.iter_mut().flatten() {
            object.offset = Default::default();
        }
    } else {
        fixture = case.fixture();
    }
    let asked = json!([case.request(Path::new("")), expect, case.demands.damage]);
    digest([asked.to_string().as_bytes(), &fixture.unwrap_or_default()].concat())
}

fn digest(bytes: impl AsRef<[u8]>) -> String {
    Hex(&fast_md5::digest(bytes.as_ref())[..4]).to_string()
}
