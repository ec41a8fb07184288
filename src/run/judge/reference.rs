//! What a case file may ask of the in-tree inspector alone: the rules, offsets and words of its findings.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::{Judge, Mistake};
use crate::oracle::Reference;
use crate::outcome::Claim;

const MISTAKE: Mistake = Mistake::Field(Claim::Reference);

impl Judge<'_> {
    pub(super) fn findings(&mut self, right: &Reference, reply: &Value) {
        let mut findings = Vec::from_iter(list(reply, "findings"));
        for object in list(reply, "objects") {
            findings.extend(list(object, "findings"));
        }
        self.rules_of_findings(right, &findings);
        self.offset_of_finding(right, &findings);
        if !right.says.is_empty() {
            self.words_of_findings(right, &findings, reply);
        }
    }

    fn rules_of_findings(&mut self, right: &Reference, findings: &[&Value]) {
        let Some(rules) = &right.findings else { return };
        let expected: BTreeSet<_> = rules.iter().map(|rule| rule.id()).collect();
        let got: BTreeSet<_> = findings.iter().filter_map(|finding| finding["rule"].as_str()).collect();
        let mut allowed = expected.clone();
        allowed.extend(right.optional.iter().map(|rule| rule.id()));
        if !expected.is_subset(&got) || !(right.open || got.is_subset(&allowed)) {
            self.differ("findings", MISTAKE, json!(expected), Some(&json!(got)));
        }
    }

    /// The stated offset is that of the first finding under the first stated rule.
    fn offset_of_finding(&mut self, right: &Reference, findings: &[&Value]) {
        let Some(expected) = right.offset else { return };
        let finding = match right.findings.iter().flatten().next() {
            Some(rule) => findings.iter().find(|finding| finding["rule"] == rule.id()),
            None => findings.first(),
        };
        let got = finding.and_then(|finding| finding.get("offset"));
        if got.and_then(Value::as_u64) != Some(expected) {
            self.differ("findings.offset", MISTAKE, json!(expected), got);
        }
    }

    /// Each stated text must be in a finding's message, or in the reason why an object does not load.
    fn words_of_findings(&mut self, right: &Reference, findings: &[&Value], reply: &Value) {
        let mut messages: Vec<_> = findings.iter().filter_map(|finding| finding["message"].as_str()).collect();
        messages.extend(list(reply, "objects").iter().filter_map(|object| object["load"]["reason"].as_str()));
        for text in &right.says {
            if !messages.iter().any(|message| message.contains(text)) {
                self.differ("findings.message", MISTAKE, json!(text), Some(&json!(messages)));
            }
        }
    }
}

/// The items of a field, or none if it is no list.
fn list<'v>(parent: &'v Value, key: &str) -> &'v [Value] {
    parent[key].as_array().map_or(&[], Vec::as_slice)
}
