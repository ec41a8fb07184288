//! Comparing the replies to `pick` and `runs`.

use serde_json::{Value, json};

use super::{Judge, Mistake, calls_unsound};
use crate::oracle::Expectation;
use crate::outcome::Claim;

impl Judge<'_> {
    pub(super) fn runs(&mut self, right: &Expectation, reply: &Value) {
        // A wrong no refuses the code, as a selector's null does.
        let could_be_wrong_yes = reply["runs"].is_boolean() && !right.runs.allows(&true);
        let mistake = if could_be_wrong_yes { Mistake::Field(Claim::Runs.into()) } else { Mistake::Refusal };
        self.compare(reply, "runs", &right.runs, mistake);
    }

    pub(super) fn pick(&mut self, right: &Expectation, reply: &Value) {
        let (entries, got) = (right.objects.as_deref().unwrap_or_default(), reply.get("sha256"));
        let mut hashes = right.sha256.clone();
        // An entry outside the scope has no wrong answer, if it is for this device at all.
        for entry in self.duties.outside.iter().filter_map(|index| entries.get(*index)) {
            if let Some(hash) = entry.sha256.first().filter(|_| entry.load.verdict.is_stated()) {
                hashes.allow(Some(hash.clone()));
            }
        }
        let may_refuse = right.status.iter().any(|status| !status.is_sound());
        if hashes.iter().any(|hash| got == Some(&json!(hash))) || got.is_none() && may_refuse && calls_unsound(reply) {
            self.given = self.given | Claim::Pick;
            return;
        }
        // A hash tells a maintainer nothing, and an entry ID does.
        let named = |hash: &Value| {
            let entry = entries.iter().find(|entry| entry.sha256.first().is_some_and(|own| hash == own));
            let id = entry.and_then(|entry| entry.bundle_id.first()?.as_ref());
            id.map_or(hash.clone(), |id| json!(format!("that of {id}")))
        };
        let mut expected = Vec::from_iter(right.sha256.iter().map(|hash| named(&json!(hash))));
        let expected = if expected.len() == 1 { expected.remove(0) } else { expected.into() };
        let is_answer = got.is_some_and(Value::is_string) || !hashes.iter().any(Option::is_some);
        let mistake = if is_answer { Mistake::Field(Claim::Pick.into()) } else { Mistake::Refusal };
        self.differ("sha256", mistake, expected, got.map(named).as_ref());
    }
}
