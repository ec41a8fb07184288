//! Comparing a reply with the right answer, on the fields that the inspector claims.
//!
//! A [`Judge`] walks the two side by side: `outcome` for the whole reply, `lists` to pair its objects and kernels with
//! the right ones, then `object` and `kernel` for their fields. `choice` has the replies to `pick` and `runs`, and
//! `blame` names the rule that each difference breaks.

mod blame;
mod choice;
mod difference;
mod kernel;
mod lists;
mod object;
mod outcome;
mod pairing;

use serde::Serialize;
use serde_json::{Value, json};

use crate::oracle::Accept;
use crate::outcome::{Claim, Claims, FileStatus};
use crate::spec::{Level, Rule};
use crate::suite::{Case, Duties, Scope, Treatment};
pub(super) use blame::Mistake;
pub use difference::Difference;

/// How a reply differs from a case's answer, under rules of `level` or a stronger one. What the scope leaves open, such
/// as damage that it does not notice or a trait that it takes away, has no wrong answer.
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
pub fn judge(case: &Case, reply: &Value, scope: impl Into<Scope>, level: Level) -> Vec<Difference> {
    let scope = scope.into();
    match case.treatment(&scope, level) {
        Treatment::Survive(_) => Vec::new(),
        // Whoever has a reply in hand has asked for it.
        Treatment::Judge | Treatment::Skip(_) => compare(case, reply, &scope, level).differences,
    }
}

/// What came of comparing a reply.
pub(super) struct Comparison {
    pub differences: Vec<Difference>,
    /// The fields that have a right value somewhere, other than null.
    pub given: Claims,
}

/// Compares the reply to a case that is judged.
pub(super) fn compare(case: &Case, reply: &Value, scope: &Scope, level: Level) -> Comparison {
    let (claims, duties) = (scope.claims(), &case.duties(scope));
    let mut judge = Judge { case, claims, duties, path: Vec::new(), differences: Vec::new(), given: Claims::default() };
    judge.outcome(case.expectation_under(claims), reply);
    judge.differences.retain(|difference| difference.rule.level() <= level);
    Comparison { differences: judge.differences, given: judge.given }
}

/// The reply that stands for an ordinary exit.
pub(super) fn refusal() -> Value {
    json!({"status": FileStatus::Malformed, "objects": [], "valid": false, "sha256": null})
}

/// Whether a reply says, in whatever word, that something is wrong with its input. To pick nothing, or to say no,
/// is the only way that `pick` and `runs` have.
pub(super) fn complains(case: &Case, reply: &Value) -> bool {
    match case.content().operation() {
        Claim::Inspect => calls_unsound(reply),
        Claim::Pick => !reply["sha256"].is_string(),
        Claim::Runs => reply["runs"] != true,
        _ => reply["valid"] == false,
    }
}

fn calls_unsound(reply: &Value) -> bool {
    reply["status"].as_str().is_some_and(|word| !word.parse().is_ok_and(FileStatus::is_sound))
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
    duties: &'a Duties,
    /// The way from the top of the reply to the part that is being compared.
    path: Vec<Step>,
    differences: Vec<Difference>,
    given: Claims,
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
        self.differences.push(Difference { field, expected, got: got.cloned(), rule, mistake });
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

    /// Compares a field if it is claimed.
    fn field<T: Serialize>(&mut self, parent: &Value, key: &'static str, right: &Accept<T>, claim: impl Into<Claims>) {
        let claim = claim.into();
        if self.claims.meets(claim) {
            self.compare(parent, key, right, Mistake::Field(claim));
        }
    }

    /// A field whose key may be absent. The documents do not say what a reader reports then.
    fn optional_field<T: Serialize>(
        &mut self,
        parent: &Value,
        key: &'static str,
        right: &Accept<Option<T>>,
        claim: Claims,
        if_absent: Rule,
    ) {
        match right.first() {
            Some(None) if self.claims.meets(claim) => {
                self.compare(parent, key, right, Mistake::BeyondDocuments(claim, if_absent))
            }
            _ => self.field(parent, key, right, claim),
        }
    }

    /// Compares a field, claimed or not, unless the right answer leaves it open.
    fn compare<T: Serialize>(&mut self, parent: &Value, key: &'static str, right: &Accept<T>, mistake: Mistake) {
        let got = parent.get(key);
        let is_right = got.is_some_and(|got| right.iter().any(|choice| is_equal(&json!(choice), got)));
        if right.is_stated() && !is_right {
            self.differ(key, mistake, json!(right), got);
        } else if is_right && got.is_some_and(|got| !got.is_null()) {
            self.given = self.given | mistake.field();
        }
    }
}

/// JSON has one number type, so 64.0 is 64.
fn is_equal(right: &Value, got: &Value) -> bool {
    right == got || got.is_f64() && right.as_f64() == got.as_f64()
}
