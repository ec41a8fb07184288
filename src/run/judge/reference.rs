//! What a case file may ask of the in-tree inspector alone: the rules, offsets and words of its findings.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::{Judge, Mistake};
use crate::oracle::Reference;
use crate::outcome::Claim;

const MISTAKE: Mistake = Mistake::Field(Claim::Reference);

impl Judge<'_> {
    pub(super) fn findings(&mut self, right: &Reference, reply: &Value) {
        let objects = || reply["objects"].as_array().into_iter().flatten();
        let holders = [reply].into_iter().chain(objects());
        let findings: Vec<&Value> = holders.filter_map(|holder| holder["findings"].as_array()).flatten().collect();
        if let Some(rules) = &right.findings {
            let expected: BTreeSet<_> = rules.iter().map(|rule| rule.id()).collect();
            let got: BTreeSet<_> = findings.iter().filter_map(|finding| finding["rule"].as_str()).collect();
            let is_allowed = |id: &&str| right.open || right.optional.iter().any(|rule| rule.id() == *id);
            if !expected.is_subset(&got) || !got.difference(&expected).all(is_allowed) {
                self.differ("findings", MISTAKE, json!(expected), Some(&json!(got)));
            }
        }
        let first_rule = right.findings.iter().flatten().next();
        let first = findings.iter().find(|finding| first_rule.is_none_or(|rule| finding["rule"] == rule.id()));
        let offset = first.and_then(|finding| finding.get("offset"));
        if right.offset.is_some() && right.offset != offset.and_then(Value::as_u64) {
            self.differ("findings.offset", MISTAKE, json!(right.offset), offset);
        }
        for text in &right.says {
            let messages = findings.iter().map(|finding| &finding["message"]);
            let said: Vec<_> =
                messages.chain(objects().map(|it| &it["load"]["reason"])).filter_map(Value::as_str).collect();
            if !said.iter().any(|said| said.contains(text)) {
                self.differ("findings.message", MISTAKE, json!(text), Some(&json!(said)));
            }
        }
    }
}
