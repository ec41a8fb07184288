//! Comparing a reply with the right answer, on the fields that the inspector claims.

use std::collections::BTreeSet;
use std::fmt::Write;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::oracle::{Accept, Expectation, ExpectedKernel, ExpectedObject, ExpectedTarget, Reference};
use crate::outcome::{Claim, Claims, Verdict};
use crate::spec::{Level, Rule};
use crate::suite::{Case, Subject};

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

/// Keeps a null apart from an absent field.
fn present<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Option<Value>, D::Error> {
    Value::deserialize(deserializer).map(Some)
}

/// How a reply differs from a case's answer, under rules of `level` or a stronger one.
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
    let mut judge = Judge { case, claims, is_exact: false, path: Vec::new(), differences: Vec::new() };
    judge.outcome(&case.expect, reply);
    if let Some(oracle) =
        case.oracle.as_ref().filter(|_| claims.contains(Claim::Reference) && judge.differences.is_empty())
    {
        judge.outcome(oracle, reply);
    }
    judge.differences.retain(|difference| difference.rule.level() <= level);
    judge.differences
}

/// The rule for a field that none of the case's own rules speaks of.
fn usual_rule(claim: Claim, is_id: bool) -> Option<Rule> {
    Some(match claim {
        Claim::Processor if is_id => Rule::TargetProcessor,
        Claim::Features if is_id => Rule::TargetAbsentIsAny,
        Claim::Kind if is_id => Rule::EntryKind,
        Claim::Processor | Claim::Features => Rule::DeclaredPrecedence,
        Claim::Kind => Rule::EntryPayloadKind,
        Claim::Status => Rule::StatusSound,
        Claim::Order => Rule::BundleOrder,
        Claim::BundleIndex => Rule::BundleConcatenated,
        Claim::BundleId | Claim::DeclaredBundle => Rule::EntryAsWritten,
        Claim::CodeObjectVersion => Rule::ElfVersion,
        Claim::DeclaredNote => Rule::MetadataTarget,
        Claim::DeclaredFlags => Rule::FlagsProcessor,
        Claim::Consistency => Rule::DeclaredConsistency,
        Claim::KernelNames => Rule::KernelList,
        Claim::KernelFigures => Rule::KernelFigures,
        Claim::DynamicStack => Rule::KernelDynamicStack,
        Claim::LoadChoice | Claim::LoadVerdict => Rule::LoadCandidates,
        Claim::Canonical => Rule::TargetCanonical,
        Claim::Triple => Rule::TripleFourFields,
        _ => return None,
    })
}

enum Step {
    Key(&'static str),
    Index(usize),
}

struct Judge<'a> {
    case: &'a Case,
    claims: Claims,
    /// Whether only the first of several right values will do.
    is_exact: bool,
    path: Vec<Step>,
    differences: Vec<Difference>,
}

impl Judge<'_> {
    fn differ(&mut self, key: &'static str, claim: Claim, expected: Value, got: Option<&Value>) {
        let mut field = String::new();
        for step in self.path.iter().chain([&Step::Key(key)]) {
            let _ = match step {
                Step::Key(key) => write!(field, "{}{key}", if field.is_empty() { "" } else { "." }),
                Step::Index(index) => write!(field, "[{index}]"),
            };
        }
        let mut binding = self.case.rules().iter().copied().filter(|rule| rule.level() != Level::May);
        let rule = (binding.clone().find(|rule| rule.fields().contains(&claim)))
            .or_else(|| usual_rule(claim, matches!(self.case.subject, Subject::Id(..))))
            .or_else(|| binding.next())
            .unwrap_or(Rule::StatusSound);
        self.differences.push(Difference { field, expected, got: got.cloned(), rule });
    }

    fn inside(&mut self, step: Step, check: impl FnOnce(&mut Self)) {
        self.path.push(step);
        check(self);
        self.path.pop();
    }

    fn field<T: Serialize>(&mut self, parent: &Value, key: &'static str, right: &Accept<T>, claim: Claim) {
        if self.claims.contains(claim) {
            self.compare(parent, key, right, claim);
        }
    }

    fn compare<T: Serialize>(&mut self, parent: &Value, key: &'static str, right: &Accept<T>, claim: Claim) {
        let Some(first) = right.first() else { return };
        let got = parent.get(key);
        let mut candidates = right.iter().take(if self.is_exact { 1 } else { usize::MAX });
        if !got.is_some_and(|got| candidates.any(|candidate| is_equal(&json!(candidate), got))) {
            self.differ(key, claim, if self.is_exact { json!(first) } else { json!(right) }, got);
        }
    }

    fn outcome(&mut self, right: &Expectation, reply: &Value) {
        let is_reference = self.claims.contains(Claim::Reference);
        self.is_exact = is_reference && !right.reference.open && right.reference.findings.is_some();
        self.field(reply, "status", &right.status, Claim::Status);
        let salvaged = right.reference.objects.as_ref().filter(|_| is_reference);
        if let Some(objects) = salvaged.or(right.objects.as_ref()) {
            self.objects(objects, right.more_objects, reply);
        }
        // Whoever parses an ID says whether it is valid.
        let is_id = matches!(self.case.subject, Subject::Id(..));
        let implied = if is_id && right.valid.first().is_none() { &Accept::from(true) } else { &right.valid };
        self.compare(reply, "valid", implied, Claim::Status);
        if reply.get("valid") != Some(&Value::Bool(false)) {
            self.target(&right.target, reply);
            self.field(reply, "kind", &right.kind, Claim::Kind);
            self.field(reply, "triple", &right.triple, Claim::Triple);
            self.field(reply, "canonical", &right.canonical, Claim::Canonical);
        }
        if is_reference {
            self.findings(&right.reference, reply);
        }
    }

    fn objects(&mut self, right: &[ExpectedObject], allows_more: bool, reply: &Value) {
        let Some(got) = reply["objects"].as_array() else {
            return self.differ("objects", Claim::Inspect, json!("a list"), reply.get("objects"));
        };
        let with_hosts = self.claims.contains(Claim::HostEntries);
        let is_host =
            |it: &Value| it["kind"] == "host" || it["bundle_id"].as_str().is_some_and(|id| id.starts_with("host-"));
        let right: Vec<_> = right.iter().filter(|object| with_hosts || !object.is_host()).collect();
        let got: Vec<_> = got.iter().enumerate().filter(|(_, object)| with_hosts || !is_host(object)).collect();
        self.inside(Step::Key("objects"), |judge| {
            match got.len() == right.len() || allows_more && got.len() > right.len() {
                true => judge.list(&right, &got, Self::object),
                false => judge.differ("length", Claim::Inspect, json!(right.len()), Some(&json!(got.len()))),
            }
        });
    }

    /// Compares two lists in order or, if the inspector promises none, in the pairing that fits best.
    fn list<T>(&mut self, right: &[&T], got: &[(usize, &Value)], compare: fn(&mut Self, &T, &Value)) {
        let before = self.differences.len();
        let check = |judge: &mut Self, right: &T, (index, got): (usize, &Value)| {
            judge.inside(Step::Index(index), |judge| compare(judge, right, got));
        };
        right.iter().zip(got).for_each(|(right, got)| check(self, right, *got));
        if self.differences.len() == before || got.len() < 2 || right.len() * got.len() > 10_000 {
            return;
        }
        let in_order = self.differences.split_off(before);
        let mut cost = |right: &T, got| {
            check(self, right, got);
            self.differences.split_off(before).len()
        };
        let costs: Vec<Vec<usize>> =
            right.iter().map(|right| got.iter().map(|got| cost(right, *got)).collect()).collect();
        let pairing = pair_up(&costs);
        if !self.claims.contains(Claim::Order) {
            right.iter().zip(pairing).for_each(|(right, column)| check(self, right, got[column]));
        } else if costs.iter().zip(&pairing).all(|(row, column)| row[*column] == 0) {
            self.differ("order", Claim::Order, (0..right.len()).collect(), Some(&json!(pairing)));
        } else {
            self.differences.extend(in_order);
        }
    }

    fn object(&mut self, right: &ExpectedObject, got: &Value) {
        self.field(got, "bundle_id", &right.bundle_id, Claim::BundleId);
        self.field(got, "bundle", &right.bundle, Claim::BundleIndex);
        self.field(got, "kind", &right.kind, Claim::Kind);
        self.field(got, "status", &right.status, Claim::Status);
        self.field(got, "code_object_version", &right.code_object_version, Claim::CodeObjectVersion);
        self.target(&right.target, got);
        self.inside(Step::Key("declared"), |judge| {
            judge.field(&got["declared"], "bundle", &right.declared.bundle, Claim::DeclaredBundle);
            judge.field(&got["declared"], "note", &right.declared.note, Claim::DeclaredNote);
            judge.field(&got["declared"], "flags", &right.declared.flags, Claim::DeclaredFlags);
        });
        self.field(got, "consistency", &right.consistency, Claim::Consistency);
        self.inside(Step::Key("load"), |judge| judge.verdict(&right.load.verdict, &got["load"]));
        self.field(got, "member", &right.member, Claim::Reference);
        for (key, figure) in [("offset", &right.offset), ("size", &right.size), ("kernel_count", &right.kernel_count)] {
            self.field(got, key, figure, Claim::Reference);
        }
        let lists_kernels = !(self.claims & [Claim::KernelNames, Claim::KernelFigures, Claim::DynamicStack]).is_empty();
        let Some(kernels) = right.kernels.as_ref().filter(|_| lists_kernels) else { return };
        match got["kernels"].as_array() {
            Some(listed) if listed.len() == kernels.len() => self.inside(Step::Key("kernels"), |judge| {
                judge.list(&Vec::from_iter(kernels), &Vec::from_iter(listed.iter().enumerate()), Self::kernel);
            }),
            listed => {
                let names =
                    listed.map(|listed| listed.iter().take(100).map(|it| it["name"].clone()).collect::<Value>());
                let right_names = kernels.iter().map(|kernel| json!(kernel.name)).collect();
                self.differ("kernels", Claim::KernelNames, right_names, names.as_ref().or(got.get("kernels")));
            }
        }
    }

    fn verdict(&mut self, right: &Accept<Verdict>, load: &Value) {
        let Some(first) = right.first() else { return };
        let is_best = load.get("verdict").map(|verdict| verdict == "best");
        if self.claims.contains(Claim::LoadVerdict) {
            self.compare(load, "verdict", right, Claim::LoadVerdict);
        } else if self.claims.contains(Claim::LoadChoice) && is_best != Some(*first == Verdict::Best) {
            self.differ("verdict", Claim::LoadChoice, json!(first), load.get("verdict"));
        }
    }

    fn target(&mut self, right: &Accept<Option<ExpectedTarget>>, parent: &Value) {
        let Some(claim) = (self.claims & [Claim::Processor, Claim::Features]).iter().next() else { return };
        match (right.first(), parent.get("target")) {
            (None, _) => {}
            (_, Some(Value::Null)) if right.allows(&None) => {}
            (Some(Some(right)), Some(got @ Value::Object(_))) => self.inside(Step::Key("target"), |judge| {
                judge.field(got, "processor", &right.processor, Claim::Processor);
                judge.field(got, "sramecc", &right.sramecc, Claim::Features);
                judge.field(got, "xnack", &right.xnack, Claim::Features);
            }),
            (Some(right), got) => self.differ("target", claim, json!(right), got),
        }
    }

    fn kernel(&mut self, right: &ExpectedKernel, got: &Value) {
        self.field(got, "name", &right.name, Claim::KernelNames);
        self.field(got, "symbol", &right.symbol, Claim::KernelFigures);
        for (key, figure) in right.figures() {
            self.field(got, key, figure, Claim::KernelFigures);
        }
        self.field(got, "uses_dynamic_stack", &right.uses_dynamic_stack, Claim::DynamicStack);
    }

    fn findings(&mut self, right: &Reference, reply: &Value) {
        let objects = || reply["objects"].as_array().into_iter().flatten();
        let holders = [reply].into_iter().chain(objects());
        let findings: Vec<&Value> = holders.filter_map(|holder| holder["findings"].as_array()).flatten().collect();
        if let Some(rules) = &right.findings {
            let expected: BTreeSet<_> = rules.iter().map(|rule| rule.id()).collect();
            let got: BTreeSet<_> = findings.iter().filter_map(|finding| finding["rule"].as_str()).collect();
            let is_allowed = |id: &&str| right.open || right.optional.iter().any(|rule| rule.id() == *id);
            if !expected.is_subset(&got) || !got.difference(&expected).all(is_allowed) {
                self.differ("findings", Claim::Reference, json!(expected), Some(&json!(got)));
            }
        }
        let first_rule = right.findings.iter().flatten().next();
        let first = findings.iter().find(|finding| first_rule.is_none_or(|rule| finding["rule"] == rule.id()));
        let offset = first.and_then(|finding| finding.get("offset"));
        if right.offset.is_some() && right.offset != offset.and_then(Value::as_u64) {
            self.differ("findings.offset", Claim::Reference, json!(right.offset), offset);
        }
        for text in &right.says {
            let messages = findings.iter().map(|finding| &finding["message"]);
            let said: Vec<_> =
                messages.chain(objects().map(|it| &it["load"]["reason"])).filter_map(Value::as_str).collect();
            if !said.iter().any(|said| said.contains(text)) {
                self.differ("findings.message", Claim::Reference, json!(text), Some(&json!(said)));
            }
        }
    }
}

/// JSON has one number type, so 64.0 is 64.
fn is_equal(right: &Value, got: &Value) -> bool {
    right == got || got.is_f64() && right.as_f64() == got.as_f64()
}

/// A column for each row: a largest matching among the pairs that cost nothing, then the cheapest that are left.
fn pair_up(costs: &[Vec<usize>]) -> Vec<usize> {
    fn augment(row: usize, costs: &[Vec<usize>], owners: &mut [Option<usize>], tried: &mut [bool]) -> bool {
        (0..owners.len()).any(|column| {
            let is_free = costs[row][column] == 0
                && !std::mem::replace(&mut tried[column], true)
                && owners[column].is_none_or(|owner| augment(owner, costs, owners, tried));
            if is_free {
                owners[column] = Some(row);
            }
            is_free
        })
    }
    let columns = costs.first().map_or(0, Vec::len);
    let mut owners = vec![None; columns];
    let unmatched: Vec<_> =
        (0..costs.len()).filter(|row| !augment(*row, costs, &mut owners, &mut vec![false; columns])).collect();
    for row in unmatched {
        let cheapest = (0..columns).filter(|column| owners[*column].is_none()).min_by_key(|column| costs[row][*column]);
        cheapest.into_iter().for_each(|column| owners[column] = Some(row));
    }
    (0..costs.len()).filter_map(|row| owners.iter().position(|owner| *owner == Some(row))).collect()
}
