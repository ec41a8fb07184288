//! Comparing a reply with the right answer, on the fields that the inspector claims.
//!
//! A [`Judge`] walks the two side by side: `outcome` for the whole reply, `lists` to pair its objects and kernels with
//! the right ones, then `object` and `kernel` for their fields. `blame` names the rule that each difference breaks.

mod blame;
mod difference;
mod kernel;
mod lists;
mod object;
mod outcome;
mod pairing;
mod reference;

use serde::Serialize;
use serde_json::{Value, json};

use crate::oracle::Accept;
use crate::outcome::{Claim, Claims, FileStatus};
use crate::spec::{Level, Rule};
use crate::suite::Case;
use blame::Mistake;
pub use difference::Difference;

/// How a reply differs from a case's answer, under rules of `level` or a stronger one. What the claims leave open, such
/// as damage that they do not notice, has no wrong answer.
///
/// ```
/// use gfxconform::outcome::{Claim, Claims};
/// use gfxconform::{generate::Space, run::judge, spec::Level, suite::Case};
/// use proptest::prelude::*;
///
/// let claims = Claims::from([Claim::Inspect, Claim::Bare, Claim::V4, Claim::V5, Claim::CodeObjectVersion]);
/// proptest!(|((recipe, query) in Space::within(claims).queried_recipes())| {
///     let case = Case::of_recipe(recipe, &query)?;
///     let version = case.fixture().unwrap()[8] + 2; // The parser under test.
///     let reply = serde_json::json!({"objects": [{"code_object_version": version}]});
///     prop_assert_eq!(judge(&case, &reply, claims, Level::Should), []);
/// });
/// ```
pub fn judge(case: &Case, reply: &Value, claims: Claims, level: Level) -> Vec<Difference> {
    let claims = claims.with_implied();
    let is_reference = claims.contains(Claim::Reference);
    if case.level() > level || case.is_in_tree_only() && !is_reference {
        return Vec::new();
    }
    let is_full = case.is_judged_in_full(claims);
    let mut judge = Judge { case, claims, is_full, is_exact: false, path: Vec::new(), differences: Vec::new() };
    judge.outcome(case.expectation_under(claims), reply);
    // Where a case states its answer, the in-tree inspector must give the oracle's fuller one too.
    if is_reference
        && judge.differences.is_empty()
        && let Some(oracle) = &case.content().oracle
    {
        judge.outcome(oracle, reply);
    }
    judge.differences.retain(|difference| difference.rule.level() <= level);
    judge.differences
}

/// The reply that stands for an ordinary exit.
pub(super) fn refusal() -> Value {
    json!({"status": FileStatus::Malformed, "objects": [], "valid": false})
}

/// Whether a reply says, in whatever word, that something is wrong with its input.
pub(super) fn complains(case: &Case, reply: &Value) -> bool {
    if case.is_id() {
        return reply["valid"] == false;
    }
    match reply["status"].as_str() {
        Some(word) => !word.parse().is_ok_and(FileStatus::is_sound),
        None => false,
    }
}

pub(super) fn lists_nothing(reply: &Value) -> bool {
    reply["objects"].as_array().is_none_or(Vec::is_empty)
}

/// One step of the path to a field of a reply.
enum Step {
    Key(&'static str),
    Index(usize),
}

/// The comparison of one reply. In its methods, `right` is a part of the right answer and `got` that part of the reply.
struct Judge<'a> {
    case: &'a Case,
    claims: Claims,
    /// Whether a status must be the right word, and not just sound or unsound.
    is_full: bool,
    /// Whether only the first of several right values will do.
    is_exact: bool,
    /// The way from the top of the reply to the part that is being compared.
    path: Vec<Step>,
    differences: Vec<Difference>,
}

impl Judge<'_> {
    /// Records that the field `key` of the current part is wrong.
    fn differ(&mut self, key: &'static str, mistake: Mistake, expected: Value, got: Option<&Value>) {
        let mut field = String::new();
        for step in self.path.iter().chain([&Step::Key(key)]) {
            match step {
                Step::Key(key) if field.is_empty() => field += key,
                Step::Key(key) => field.extend([".", key]),
                Step::Index(index) => field += &format!("[{index}]"),
            }
        }
        let rule = blame::rule(self.case, self.claims, mistake);
        self.differences.push(Difference { field, expected, got: got.cloned(), rule });
    }

    /// Runs a check one step further into the reply.
    fn inside(&mut self, step: Step, check: impl FnOnce(&mut Self)) {
        self.path.push(step);
        check(self);
        self.path.pop();
    }

    /// How many differences a check would find.
    fn cost(&mut self, check: impl FnOnce(&mut Self)) -> usize {
        let before = self.differences.len();
        check(self);
        self.differences.drain(before..).count()
    }

    /// Compares with each of several right values. If none fits, the differences from the first are recorded.
    fn any_of<'r, T: 'r>(&mut self, mut right: impl Iterator<Item = &'r T>, compare: impl Fn(&mut Self, &T)) {
        let Some(first) = right.next() else { return };
        for other in right {
            if self.cost(|judge| compare(judge, other)) == 0 {
                return;
            }
        }
        compare(self, first);
    }

    /// How many of several right values will do.
    fn choices(&self) -> usize {
        if self.is_exact { 1 } else { usize::MAX }
    }

    /// Compares a field if it is claimed.
    fn field<T: Serialize>(&mut self, parent: &Value, key: &'static str, right: &Accept<T>, claim: Claim) {
        if self.claims.contains(claim) {
            self.compare(parent, key, right, Mistake::Field(claim));
        }
    }

    /// A field that is null where its key is absent. The documents do not say what a reader reports then.
    fn optional_field<T: Serialize>(
        &mut self,
        parent: &Value,
        key: &'static str,
        right: &Accept<Option<T>>,
        claim: Claim,
        if_absent: Rule,
    ) {
        match right.first() {
            Some(None) if self.claims.contains(claim) => {
                self.compare(parent, key, right, Mistake::BeyondDocuments(claim, if_absent))
            }
            _ => self.field(parent, key, right, claim),
        }
    }

    /// Compares a field, claimed or not, unless the right answer leaves it open.
    fn compare<T: Serialize>(&mut self, parent: &Value, key: &'static str, right: &Accept<T>, mistake: Mistake) {
        let Some(first) = right.first() else { return };
        let got = parent.get(key);
        if let Some(got) = got
            && right.iter().take(self.choices()).any(|choice| is_equal(&json!(choice), got))
        {
            return;
        }
        let expected = if self.is_exact { json!(first) } else { json!(right) };
        self.differ(key, mistake, expected, got);
    }
}

/// JSON has one number type, so 64.0 is 64.
fn is_equal(right: &Value, got: &Value) -> bool {
    right == got || got.is_f64() && right.as_f64() == got.as_f64()
}
