//! What the cases of a fuzz run had in them, so that a gap in a generator shows as a zero.

use std::collections::BTreeMap;

use crate::outcome::{Claim, Claims, Role, Severity};
use crate::spec::{Level, Rule};
use crate::suite::Case;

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
        case.needs().iter().for_each(|claim| *self.claims.entry(claim).or_default() += 1);
        case.rules().iter().for_each(|rule| *self.rules.entry(*rule).or_default() += 1);
    }

    pub fn table(&self, claims: Claims) -> BTreeMap<&'static str, BTreeMap<String, u64>> {
        let of_role = |role| {
            let count = |claim: Claim| (claim.to_string(), self.claims.get(&claim).copied().unwrap_or(0));
            (claims & Claims::of_role(role)).iter().map(count).collect()
        };
        let of_rules = |keep: &dyn Fn(Rule) -> bool| {
            let count = |rule: &Rule| (rule.to_string(), self.rules.get(rule).copied().unwrap_or(0));
            Rule::all().iter().filter(|rule| rule.level() != Level::May && keep(**rule)).map(count).collect()
        };
        BTreeMap::from([
            ("operations", of_role(Role::Operation)),
            ("containers", of_role(Role::Container)),
            ("versions", of_role(Role::Version)),
            ("spellings", of_rules(&|rule| SPELLINGS.contains(&rule))),
            ("oddities", of_rules(&|rule| rule.severity() > Some(Severity::Error))),
            ("damage", of_rules(&|rule| rule.severity() == Some(Severity::Error))),
        ])
    }
}
