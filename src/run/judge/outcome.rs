//! Comparing a whole reply: whether it rightly accepts or rejects its input, and which of its parts are then compared.

use serde_json::{Value, json};

use super::lists::Extras;
use super::{Judge, Mistake, complains, lists_nothing};
use crate::oracle::{Accept, Expectation};
use crate::outcome::{Claim, Claims, FileStatus, Role};

const SOUND: [FileStatus; 2] = [FileStatus::Complete, FileStatus::NoCode];
const UNSOUND: [FileStatus; 4] =
    [FileStatus::Partial, FileStatus::Malformed, FileStatus::Unsupported, FileStatus::OverLimit];

impl Judge<'_> {
    pub(super) fn outcome(&mut self, right: &Expectation, reply: &Value) {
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

    /// For an inspector that claims `status`: the word must be right, and so must the list.
    fn file_in_full(&mut self, right: &Expectation, reply: &Value) {
        let complains = complains(self.case, reply);
        let is_false_alarm = complains && !right.is_unsound();
        let mistake = if is_false_alarm { Mistake::Refusal } else { Mistake::Field(Claim::Status) };
        self.compare(reply, "status", &right.status, mistake);
        if self.claims.contains(Claim::Reference)
            && let Some(salvaged) = &right.reference.objects
        {
            return self.objects(salvaged.iter(), Extras::under(right), reply);
        }
        // A reader that may refuse the file, and does, owes no list.
        let refuses_oddity = is_false_alarm && allows_complaint(right);
        let refuses_damage =
            complains && right.status.iter().any(|status| *status == FileStatus::Malformed) && lists_nothing(reply);
        if (refuses_oddity || refuses_damage) && !self.is_exact {
            return;
        }
        if let Some(objects) = &right.objects {
            self.objects(objects.iter(), Extras::under(right), reply);
        }
        // A case may leave the word open where the oracle knows that the file is sound. A wrong list already says it.
        let is_sound = self
            .case
            .content()
            .oracle
            .as_deref()
            .is_some_and(|oracle| oracle.status.first().is_some() && !allows_complaint(oracle));
        if complains && right.status.first().is_none() && is_sound && self.differences.is_empty() {
            self.differ("status", Mistake::Refusal, json!(SOUND), reply.get("status"));
        }
    }

    /// Without `status`, only the soundness of the file's status counts, and no status is no complaint.
    fn sound_file(&mut self, right: &Expectation, reply: &Value) {
        if complains(self.case, reply) {
            // To a reader of one format, a file without code is one to refuse.
            let may_have_no_code = right.status.iter().any(|status| *status != FileStatus::Complete);
            if allows_complaint(right) || may_have_no_code && lists_nothing(reply) {
                return;
            } else if self.claims.meets(Claims::of_role(Role::Notice)) {
                self.differ("status", Mistake::Refusal, json!(SOUND), reply.get("status"));
            }
        }
        if let Some(objects) = &right.objects {
            self.objects(objects.iter(), Extras::under(right), reply);
        }
    }

    /// Without `status`, damage is judged only as far as the claims promise to notice it or to read past it.
    fn damaged_file(&mut self, right: &Expectation, reply: &Value) {
        let (case, claims) = (self.case, self.claims);
        let complains = complains(case, reply);
        if case.must_be_noticed(claims) && !complains {
            self.differ("status", Mistake::Unnoticed, json!(UNSOUND), reply.get("status"));
        }
        if case.shows_conflict(claims) && !(complains && lists_nothing(reply)) {
            self.objects(right.objects.iter().flatten(), Extras::under(right), reply);
        } else if case.must_be_recovered(claims) && !(complains && right.status.allows(&FileStatus::Malformed)) {
            self.objects(right.sound_objects(), Extras::Allowed, reply);
        }
    }
}

fn allows_complaint(right: &Expectation) -> bool {
    right.status.iter().any(|status| !status.is_sound())
}
