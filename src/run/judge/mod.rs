//! Comparing a reply with the right answer, on the fields that the inspector claims.

mod blame;
mod kernel;
mod lists;
mod pairing;
mod reference;

use std::fmt::Write;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::oracle::{Accept, Expectation, ExpectedObject, ExpectedTarget};
use crate::outcome::{Claim, Claims, FileStatus, Role, Setting, Verdict};
use crate::spec::{Level, Rule};
use crate::suite::Case;
use blame::Mistake;

const SOUND: [FileStatus; 2] = [FileStatus::Complete, FileStatus::NoCode];
const UNSOUND: [FileStatus; 4] =
    [FileStatus::Partial, FileStatus::Malformed, FileStatus::Unsupported, FileStatus::OverLimit];

/// One field in which a reply is wrong.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Difference {
    /// Its path in the reply, such as `objects[1].target.xnack`.
    pub field: String,
    /// The right value, or a list of the right values.
    pub expected: Value,
    /// The inspector's value; absent if the field is missing.
    #[serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "present")]
    pub got: Option<Value>,
    /// The rule that it breaks.
    pub rule: Rule,
}

impl Difference {
    /// Its field, whichever item of a list it is in: `objects.target.xnack`.
    pub(crate) fn field_without_indexes(&self) -> String {
        let steps = self.field.split('.').map(|step| step.split_once('[').map_or(step, |(name, _)| name));
        steps.collect::<Vec<_>>().join(".")
    }

    /// Whether `expected` lists several right values. A report does not say so, but few fields hold a list themselves.
    pub(crate) fn has_alternatives(&self) -> bool {
        let Value::Array(items) = &self.expected else { return false };
        match self.field.rsplit('.').next() {
            Some("kernels" | "args" | "order" | "findings") => false,
            Some("isa_version") => !items.iter().all(Value::is_number),
            _ => items.len() > 1,
        }
    }
}

/// Keeps a null apart from an absent field.
fn present<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Option<Value>, D::Error> {
    Value::deserialize(deserializer).map(Some)
}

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
    if let Some(oracle) = case.content().oracle.as_ref().filter(|_| is_reference && judge.differences.is_empty()) {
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
    match case.is_id() {
        true => reply["valid"] == false,
        false => reply["status"].as_str().is_some_and(|word| !word.parse().is_ok_and(FileStatus::is_sound)),
    }
}

enum Step {
    Key(&'static str),
    Index(usize),
}

struct Judge<'a> {
    case: &'a Case,
    claims: Claims,
    /// Whether each status is held to its word.
    is_full: bool,
    /// Whether only the first of several right values will do.
    is_exact: bool,
    path: Vec<Step>,
    differences: Vec<Difference>,
}

impl Judge<'_> {
    fn differ(&mut self, key: &'static str, mistake: Mistake, expected: Value, got: Option<&Value>) {
        let mut field = String::new();
        for step in self.path.iter().chain([&Step::Key(key)]) {
            let _ = match step {
                Step::Key(key) => write!(field, "{}{key}", if field.is_empty() { "" } else { "." }),
                Step::Index(index) => write!(field, "[{index}]"),
            };
        }
        let rule = blame::rule(self.case, self.claims, mistake);
        self.differences.push(Difference { field, expected, got: got.cloned(), rule });
    }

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
        (claim, if_absent): (Claim, Rule),
    ) {
        match right.first() {
            Some(None) if self.claims.contains(claim) => {
                self.compare(parent, key, right, Mistake::BeyondDocuments(claim, if_absent))
            }
            _ => self.field(parent, key, right, claim),
        }
    }

    fn compare<T: Serialize>(&mut self, parent: &Value, key: &'static str, right: &Accept<T>, mistake: Mistake) {
        let Some(first) = right.first() else { return };
        let got = parent.get(key);
        let mut candidates = right.iter().take(if self.is_exact { 1 } else { usize::MAX });
        if !got.is_some_and(|got| candidates.any(|candidate| is_equal(&json!(candidate), got))) {
            self.differ(key, mistake, if self.is_exact { json!(first) } else { json!(right) }, got);
        }
    }

    fn outcome(&mut self, right: &Expectation, reply: &Value) {
        let is_reference = self.claims.contains(Claim::Reference);
        self.is_exact = is_reference && !right.reference.open && right.reference.findings.is_some();
        if self.case.is_id() {
            self.id(right, reply);
        } else if self.is_full {
            self.file_in_full(right, reply);
        } else if self.case.demands.damage.is_some() {
            self.damaged_file(right, reply);
        } else {
            self.sound_file(right, reply);
        }
        if is_reference {
            self.findings(&right.reference, reply);
        }
    }

    fn id(&mut self, right: &Expectation, reply: &Value) {
        let is_lenient = self.claims.contains(Claim::LenientIds);
        if self.case.is_invalid_id() {
            if !is_lenient {
                self.compare(reply, "valid", &right.valid, Mistake::Field(Claim::Status));
            }
            return;
        }
        // Whoever validates an ID says whether it is valid.
        if !is_lenient || reply.get("valid").is_some() {
            let valid = if right.valid.first().is_none() { &Accept::from(true) } else { &right.valid };
            self.compare(reply, "valid", valid, Mistake::Refusal);
        }
        if !complains(self.case, reply) {
            self.target(&right.target, reply);
            self.field(reply, "isa_version", &right.isa_version, Claim::IsaVersion);
            self.field(reply, "kind", &right.kind, Claim::Kind);
            self.field(reply, "triple", &right.triple, Claim::Triple);
            self.field(reply, "canonical", &right.canonical, Claim::Canonical);
        }
    }

    fn file_in_full(&mut self, right: &Expectation, reply: &Value) {
        let complains = complains(self.case, reply);
        let is_false_alarm = complains && !right.is_unsound();
        self.compare(
            reply,
            "status",
            &right.status,
            if is_false_alarm { Mistake::Refusal } else { Mistake::Field(Claim::Status) },
        );
        if let Some(salvaged) = right.reference.objects.as_ref().filter(|_| self.claims.contains(Claim::Reference)) {
            return self.objects(salvaged.iter(), right.more_objects, reply);
        }
        let may_complain = right.status.iter().any(|status| !status.is_sound());
        let may_refuse = right.status.iter().any(|status| *status == FileStatus::Malformed);
        let is_settled = is_false_alarm && may_complain || complains && may_refuse && lists_nothing(reply);
        if let Some(objects) = right.objects.as_ref().filter(|_| !is_settled || self.is_exact) {
            self.objects(objects.iter(), right.more_objects, reply);
        }
    }

    /// Without `status`, only the soundness of the file's status counts, and no status is no complaint.
    fn sound_file(&mut self, right: &Expectation, reply: &Value) {
        if complains(self.case, reply) {
            // To a reader of one format, a file without code is one to refuse.
            let may_complain = right.status.iter().any(|status| *status != FileStatus::Complete);
            if may_complain && (lists_nothing(reply) || right.status.iter().any(|status| !status.is_sound())) {
                return;
            } else if self.claims.meets(Claims::of_role(Role::Notice)) {
                self.differ("status", Mistake::Refusal, json!(SOUND), reply.get("status"));
            }
        }
        if let Some(objects) = &right.objects {
            self.objects(objects.iter(), right.more_objects, reply);
        }
    }

    fn damaged_file(&mut self, right: &Expectation, reply: &Value) {
        let (case, claims) = (self.case, self.claims);
        let complains = complains(case, reply);
        if case.must_be_noticed(claims) && !complains {
            self.differ("status", Mistake::Unnoticed, json!(UNSOUND), reply.get("status"));
        }
        if case.shows_conflict(claims) && !(complains && lists_nothing(reply)) {
            self.objects(right.objects.iter().flatten(), right.more_objects, reply);
        } else if case.must_be_recovered(claims) && !(complains && right.status.allows(&FileStatus::Malformed)) {
            self.objects(right.sound_objects(), true, reply);
        }
    }

    fn object(&mut self, right: &ExpectedObject, got: &Value) {
        self.field(got, "bundle_id", &right.bundle_id, Claim::BundleId);
        self.field(got, "bundle", &right.bundle, Claim::BundleIndex);
        self.field(got, "kind", &right.kind, Claim::Kind);
        if self.is_full {
            self.field(got, "status", &right.status, Claim::Status);
        }
        self.field(got, "code_object_version", &right.code_object_version, Claim::CodeObjectVersion);
        self.target(&right.target, got);
        self.inside(Step::Key("declared"), |judge| {
            let (right, got) = (&right.declared, &got["declared"]);
            judge.field(got, "bundle", &right.bundle, Claim::DeclaredBundle);
            judge.optional_field(got, "note", &right.note, (Claim::DeclaredNote, Rule::MetadataTargetPresent));
            judge.field(got, "flags", &right.flags, Claim::DeclaredFlags);
        });
        self.field(got, "consistency", &right.consistency, Claim::Consistency);
        self.inside(Step::Key("load"), |judge| judge.verdict(&right.load.verdict, &got["load"]));
        self.field(got, "member", &right.member, Claim::Reference);
        self.field(got, "kernel_count", &right.kernel_count, Claim::Reference);
        // A case file's `size` and `offset` have always bound the in-tree inspector.
        let or_reference = |claim| if self.claims.contains(claim) { claim } else { Claim::Reference };
        let (size, offset) = (or_reference(Claim::Payload), or_reference(Claim::Offset));
        self.field(got, "size", &right.size, size);
        self.field(got, "sha256", &right.sha256, Claim::Payload);
        self.field(got, "offset", &right.offset, offset);
        self.kernels(right, got);
    }

    fn verdict(&mut self, right: &Accept<Verdict>, load: &Value) {
        let Some(first) = right.first() else { return };
        let is_best = load.get("verdict").map(|verdict| verdict == "best");
        if self.claims.contains(Claim::LoadVerdict) {
            self.compare(load, "verdict", right, Mistake::Field(Claim::LoadVerdict));
        } else if self.claims.contains(Claim::LoadChoice)
            && !right.iter().any(|it| is_best == Some(*it == Verdict::Best))
        {
            self.differ("verdict", Mistake::Field(Claim::LoadChoice), json!(first), load.get("verdict"));
        }
    }

    fn target(&mut self, right: &Accept<Option<ExpectedTarget>>, parent: &Value) {
        let Some(claim) = (self.claims & [Claim::Processor, Claim::Features]).iter().next() else { return };
        let Some(first) = right.first() else { return };
        match (first, parent.get("target")) {
            (_, Some(Value::Null)) if right.allows(&None) && !(self.is_exact && first.is_some()) => {}
            (Some(first), Some(got @ Value::Object(_))) => self.inside(Step::Key("target"), |judge| {
                let mut others = right.iter().flatten().skip(if judge.is_exact { usize::MAX } else { 1 });
                if !others.any(|other| judge.cost(|judge| judge.target_fields(other, got)) == 0) {
                    judge.target_fields(first, got);
                }
            }),
            (first, got) => {
                let expected = first.as_ref().map(|target| self.claimed_fields(target));
                self.differ("target", Mistake::Field(claim), json!(expected), got);
            }
        }
    }

    fn target_fields(&mut self, right: &ExpectedTarget, got: &Value) {
        self.field(got, "processor", &right.processor, Claim::Processor);
        for (feature, setting) in right.settings().iter() {
            // Only a table of processors tells that a feature which is not written is unsupported.
            let has_no_table =
                self.claims.contains(Claim::LenientIds) && setting.first() == Some(&Setting::Unsupported);
            let setting = if has_no_table { &setting.clone().or(Setting::Any).or(Setting::Off) } else { setting };
            self.field(got, feature.name(), setting, Claim::Features);
        }
    }

    fn claimed_fields(&self, target: &ExpectedTarget) -> Map<String, Value> {
        let Value::Object(mut fields) = json!(target) else { return Map::new() };
        fields
            .retain(|key, _| self.claims.contains(if key == "processor" { Claim::Processor } else { Claim::Features }));
        fields
    }
}

fn lists_nothing(reply: &Value) -> bool {
    reply["objects"].as_array().is_none_or(Vec::is_empty)
}

/// JSON has one number type, so 64.0 is 64.
fn is_equal(right: &Value, got: &Value) -> bool {
    right == got || got.is_f64() && right.as_f64() == got.as_f64()
}
