//! Comparing one object of a reply, and its target.

use serde_json::{Map, Value, json};

use super::{Judge, Mistake, Step};
use crate::oracle::{Accept, ExpectedObject, ExpectedTarget};
use crate::outcome::{Claim, Setting, Verdict};
use crate::spec::Rule;

impl Judge<'_> {
    pub(super) fn object(&mut self, right: &ExpectedObject, got: &Value) {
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
            judge.optional_field(got, "note", &right.note, Claim::DeclaredNote, Rule::MetadataTargetPresent);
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
        if self.claims.contains(Claim::LoadVerdict) {
            self.compare(load, "verdict", right, Mistake::Field(Claim::LoadVerdict));
        } else if self.claims.contains(Claim::LoadChoice) {
            // Such an inspector says only which object is chosen, so all words but `best` are alike.
            let got = load.get("verdict");
            let is_best = got.map(|verdict| verdict == "best");
            if !right.iter().any(|verdict| is_best == Some(*verdict == Verdict::Best)) {
                self.differ("verdict", Mistake::Field(Claim::LoadChoice), json!(first), got);
            }
        }
    }

    pub(super) fn target(&mut self, right: &Accept<Option<ExpectedTarget>>, parent: &Value) {
        let Some(claim) = (self.claims & [Claim::Processor, Claim::Features]).iter().next() else { return };
        let Some(first) = right.first() else { return };
        match (first, parent.get("target")) {
            (_, Some(Value::Null)) if right.allows(&None) && !(self.is_exact && first.is_some()) => {}
            (Some(_), Some(got @ Value::Object(_))) => self.inside(Step::Key("target"), |judge| {
                let choices = right.iter().flatten().take(judge.choices());
                judge.any_of(choices, |judge, target| judge.target_fields(target, got));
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
