//! Comparing a whole reply: whether it rightly accepts or rejects its input, and which of its parts are then compared.

use std::borrow::Cow;

use serde_json::{Value, json};

use super::lists::Extras;
use super::{Judge, Mistake, complains, lists_nothing};
use crate::oracle::{Accept, Expectation, ExpectedObject};
use crate::outcome::{Claim, ClaimGroup, FileStatus, Verdict};

const SOUND: [FileStatus; 2] = [FileStatus::Complete, FileStatus::NoCode];
const UNSOUND: [FileStatus; 4] =
    [FileStatus::Partial, FileStatus::Malformed, FileStatus::Unsupported, FileStatus::OverLimit];

impl Judge<'_> {
    pub(super) fn outcome(&mut self, right: &Expectation, reply: &Value) {
        match self.case.content().operation() {
            Claim::Pick => return self.pick(right, reply),
            Claim::Runs => return self.runs(right, reply),
            _ => {}
        }
        let is_damaged = self.case.demands.damage.is_some();
        let right = &*without_entries(right, &self.duties.outside);
        if self.case.is_id() {
            self.id(right, reply);
        } else if !self.duties.outside.is_empty() && !is_damaged {
            self.mixed_file(right, reply);
        } else if self.duties.is_in_full {
            self.file_in_full(right, reply);
        } else if is_damaged {
            self.damaged_file(right, reply);
        } else {
            self.sound_file(right, reply);
        }
    }

    fn id(&mut self, right: &Expectation, reply: &Value) {
        if self.case.is_invalid_id() {
            return self.compare(reply, "valid", &right.valid, Mistake::STATUS);
        }
        // Whoever validates an ID says whether it is valid.
        if self.claims.contains(Claim::InvalidIds) || reply.get("valid").is_some() {
            let valid = if right.valid.first().is_none() { &Accept::from(true) } else { &right.valid };
            self.compare(reply, "valid", valid, Mistake::Refusal);
        }
        if !complains(self.case, reply) {
            self.target(&right.target, reply);
            self.isa_version(&right.isa_version, reply);
            self.field(reply, "kind", &right.kind, Claim::Kind);
            self.field(reply, "triple", &right.triple, Claim::Triple);
            self.field(reply, "canonical", &right.canonical, Claim::Canonical);
        }
    }

    /// A reader may complain of the entries outside its scope, and owes the others all the same.
    fn mixed_file(&mut self, right: &Expectation, reply: &Value) {
        if !(complains(self.case, reply) && allows_complaint(right)) {
            self.objects(right.objects.iter().flatten(), Extras::under(right), reply);
        }
    }

    /// For an inspector that claims `status`: the word must be right, and so must the list.
    fn file_in_full(&mut self, right: &Expectation, reply: &Value) {
        let complains = complains(self.case, reply);
        let is_false_alarm = complains && !right.is_unsound();
        self.compare(reply, "status", &right.status, if is_false_alarm { Mistake::Refusal } else { Mistake::STATUS });
        // A reader that may refuse the file, and does, owes no list.
        let refuses_oddity = is_false_alarm && allows_complaint(right);
        let refuses_damage =
            complains && right.status.iter().any(|status| *status == FileStatus::Malformed) && lists_nothing(reply);
        if refuses_oddity || refuses_damage {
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
            } else if self.claims.meets(ClaimGroup::Notices) {
                self.differ("status", Mistake::Refusal, json!(SOUND), reply.get("status"));
            }
        }
        if let Some(objects) = &right.objects {
            self.objects(objects.iter(), Extras::under(right), reply);
        }
    }

    /// Without `status`, damage is judged only as far as the claims promise to notice it or to read past it.
    fn damaged_file(&mut self, right: &Expectation, reply: &Value) {
        let (duties, complains) = (self.duties, complains(self.case, reply));
        if duties.must_notice && !complains {
            self.differ("status", Mistake::Unnoticed, json!(UNSOUND), reply.get("status"));
        }
        if duties.must_show_conflict && !(complains && lists_nothing(reply)) {
            self.objects(right.objects.iter().flatten(), Extras::under(right), reply);
        } else if duties.must_recover && !(complains && right.status.allows(&FileStatus::Malformed)) {
            self.objects(right.sound_objects(), Extras::Allowed, reply);
        }
    }
}

fn allows_complaint(right: &Expectation) -> bool {
    right.status.iter().any(|status| !status.is_sound())
}

/// The right answer for a reader that may say anything of these entries, or nothing.
fn without_entries<'r>(right: &'r Expectation, outside: &[usize]) -> Cow<'r, Expectation> {
    if outside.is_empty() {
        return Cow::Borrowed(right);
    }
    let mut right = right.clone();
    for (index, object) in right.objects.iter_mut().flatten().enumerate() {
        if outside.binary_search(&index).is_ok() {
            *object = ExpectedObject { optional: true, ..ExpectedObject::default() };
        } else if object.load.verdict.allows(&Verdict::Yes) {
            // The one that is preferred to it may be outside.
            object.load.verdict.allow(Verdict::Best);
        }
    }
    Cow::Owned(right)
}
