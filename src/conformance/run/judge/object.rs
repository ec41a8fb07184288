//! Comparing one object of a reply, and its target.

use serde_json::{Map, Value, json};

use super::{Judge, Mistake, Step, is_equal};
use crate::oracle::{Accept, ExpectedObject, ExpectedTarget};
use crate::outcome::{Claim, Claims, Setting, Verdict};
use crate::spec::Rule;

impl Judge<'_> {
    pub(super) fn object(&mut self, right: &ExpectedObject, got: &Value) {
        self.field(got, "bundle_id", &right.bundle_id, Claim::BundleId);
        self.field(got, "bundle", &right.bundle, Claim::BundleIndex);
        self.field(got, "kind", &right.kind, Claim::Kind);
        if self.duties.is_in_full {
            self.field(got, "status", &right.status, Claim::Status);
        }
        self.field(got, "code_object_version", &right.code_object_version, Claim::CodeObjectVersion);
        self.target(&right.target, got);
        self.isa_version(&right.isa_version, got);
        self.inside(Step::Key("declared"), |judge| {
            let (right, got) = (&right.declared, &got["declared"]);
            judge.field(got, "bundle", &right.bundle, Claim::DeclaredBundle);
            judge.optional_field(got, "note", &right.note, Claim::DeclaredNote.into(), Rule::MetadataTargetPresent);
            judge.field(got, "flags", &right.flags, Claim::DeclaredFlags);
        });
        self.field(got, "consistency", &right.consistency, Claim::Consistency);
        self.inside(Step::Key("load"), |judge| judge.verdict(&right.load.verdict, &got["load"]));
        self.field(got, "size", &right.size, Claim::Payload.part("size"));
        self.field(got, "sha256", &right.sha256, Claim::Payload.part("sha256"));
        self.field(got, "offset", &right.offset, Claim::Offset);
        self.kernels(right, got);
    }

    fn verdict(&mut self, right: &Accept<Verdict>, load: &Value) {
        let Some(first) = right.first() else { return };
        if self.claims.contains(Claim::LoadVerdict) {
            self.field(load, "verdict", right, Claim::LoadVerdict);
        } else if self.claims.contains(Claim::LoadChoice) {
            self.given = self.given | Claim::LoadChoice;
            // Such an inspector says only which object is chosen, so all words but `best` are alike.
            let got = load.get("verdict");
            let is_best = got.map(|verdict| verdict == "best");
            if !right.iter().any(|verdict| is_best == Some(*verdict == Verdict::Best)) {
                self.differ("verdict", Mistake::Field(Claim::LoadChoice.into()), json!(first), got);
            }
        }
    }

    pub(super) fn target(&mut self, right: &Accept<Option<ExpectedTarget>>, parent: &Value) {
        let mut claims = TARGET_KEYS.into_iter().map(claim_of).filter(|claim| self.claims.meets(*claim));
        let Some((claim, first)) = claims.next().zip(right.first()) else { return };
        match (first, parent.get("target")) {
            (_, Some(Value::Null)) if right.allows(&None) => {}
            (Some(_), Some(got @ Value::Object(_))) => self.inside(Step::Key("target"), |judge| {
                judge.any_of(right.iter().flatten(), |judge, target| judge.target_fields(target, got));
            }),
            (first, got) => {
                let expected = first.as_ref().map(|target| self.claimed_fields(target));
                self.differ("target", Mistake::Field(claim), json!(expected), got);
            }
        }
    }

    /// Each of its numbers is claimed alone, so a reply may end before the last.
    pub(super) fn isa_version(&mut self, right: &Accept<Option<[u32; 3]>>, reply: &Value) {
        if !right.is_stated() || !self.claims.meets(Claim::IsaVersion) {
            return;
        }
        let got = reply.get("isa_version");
        if got.is_some_and(Value::is_array) {
            self.given = self.given | Claim::IsaVersion;
        }
        let wrong_parts = |choice: &Option<[u32; 3]>| match (choice, got) {
            (None, Some(Value::Null)) => Claims::default(),
            (Some(numbers), Some(got @ Value::Array(items))) if items.len() <= numbers.len() => {
                let parts = Claim::IsaVersion.parts().iter().enumerate();
                let wrong = parts.filter(|(index, _)| !is_equal(&json!(numbers[*index]), &got[index]));
                self.claims & Claims::from_iter(wrong.map(|(_, part)| Claim::IsaVersion.part(part)))
            }
            _ => self.claims & Claim::IsaVersion,
        };
        let wrong = right
            .iter()
            .map(wrong_parts)
            .min_by_key(|parts| (!parts.is_empty(), parts.contains(self.claims & Claim::IsaVersion)));
        if let Some(parts) = wrong.filter(|parts| !parts.is_empty()) {
            self.differ("isa_version", Mistake::Field(parts), json!(right), got);
        }
    }

    fn target_fields(&mut self, right: &ExpectedTarget, got: &Value) {
        self.field(got, "processor", &right.processor, Claim::Processor);
        // Only a table of processors tells that a feature which is not written is unsupported, and who does not validate
        // IDs has none.
        let has_table = self.claims.contains(Claim::Features.part("unsupported") | Claim::InvalidIds);
        for (feature, setting) in right.settings().iter() {
            let setting = match setting.first() {
                Some(Setting::Unsupported) if !has_table => &setting.clone().or(Setting::Any).or(Setting::Off),
                Some(Setting::Any) if !self.claims.meets(Claim::Features.part("unsupported")) => {
                    &setting.clone().or(Setting::Unsupported)
                }
                _ => setting,
            };
            self.field(got, feature.name(), setting, claim_of(feature.name()));
        }
    }

    fn claimed_fields(&self, target: &ExpectedTarget) -> Map<String, Value> {
        let Value::Object(mut fields) = json!(target) else { return Map::new() };
        fields.retain(|key, _| self.claims.meets(claim_of(key)));
        fields
    }
}

const TARGET_KEYS: [&str; 3] = ["processor", "sramecc", "xnack"];

fn claim_of(key: &str) -> Claims {
    if key == "processor" { Claim::Processor.into() } else { Claim::Features.part(key) }
}
