//! What the cases of a fuzz run had in them, so that a gap in a generator shows as a zero.

use std::collections::BTreeMap;

use crate::outcome::{Claim, ClaimGroup, Claims, Severity};
use crate::spec::{Level, Rule};
use crate::suite::Case;

/// The rules on the ways in which one ID can be written.
const SPELLINGS: [Rule; 11] = [
    Rule::TargetColonForm,
    Rule::TargetPlusForm,
    Rule::TargetPlusSpelling,
    Rule::TargetAlias,
    Rule::TargetStoredForm,
    Rule::TargetGenericName,
    Rule::TripleEnvironment,
    Rule::TripleSubarch,
    Rule::TripleImpliedProcessor,
    Rule::EntryHistoricKind,
    Rule::EntryForeignTarget,
];

#[derive(Default)]
pub(super) struct Coverage {
    claims: BTreeMap<Claim, u64>,
    rules: BTreeMap<Rule, u64>,
}

impl Coverage {
    pub fn count(&mut self, case: &Case) {
        for claim in case.needs().iter() {
            *self.claims.entry(claim).or_default() += 1;
        }
        for rule in case.rules() {
            *self.rules.entry(*rule).or_default() += 1;
        }
    }

    /// The counts by heading and name, with a zero for what no case had.
    pub fn table(&self, claims: Claims) -> BTreeMap<&'static str, BTreeMap<String, u64>> {
        BTreeMap::from([
            ("operations", self.of_claims(claims & ClaimGroup::Operations)),
            ("containers", self.of_claims(claims & ClaimGroup::Containers)),
            ("versions", self.of_claims(claims & ClaimGroup::Versions)),
            ("spellings", self.of_rules(|rule| SPELLINGS.contains(&rule))),
            ("oddities", self.of_rules(|rule| rule.severity() > Some(Severity::Error))),
            ("damage", self.of_rules(Rule::is_damage)),
        ])
    }

    fn of_claims(&self, claims: Claims) -> BTreeMap<String, u64> {
        claims.iter().map(|claim| (claim.to_string(), self.claims.get(&claim).copied().unwrap_or(0))).collect()
    }

    fn of_rules(&self, is_wanted: fn(Rule) -> bool) -> BTreeMap<String, u64> {
        let mut counts = BTreeMap::new();
        for rule in Rule::all() {
            if rule.level() != Level::May && is_wanted(*rule) {
                counts.insert(rule.to_string(), self.rules.get(rule).copied().unwrap_or(0));
            }
        }
        counts
    }
}
