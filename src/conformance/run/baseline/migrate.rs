//! Baselines of format versions 1 and 2, which group failures by rule and list one case on a line.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::Symptoms;
use super::record::{Entry, Record};
use super::shape::{BaselineFile, Group, SCHEMA};
use crate::outcome::{ClaimList, Claims, stored_list};
use crate::run::CauseClass;
use crate::spec::{Level, Rule};
use crate::suite::is_case_id;

/// The comments that their writers put at the top.
pub(super) const HEADERS: [&str; 3] = [
    "# A gfxconform baseline. Give a group of failures a `reason`, and a `cause` of wrong, older or by-design; move cases",
    "# between groups as you like. `--write-baseline` keeps these, and drops comments.",
    "# between groups as you like. `--write-baseline` keeps these, and your comments.",
];

/// What each name stood for then, if that has changed.
const MEANINGS: [(&str, &str); 5] = [
    ("all", "operations,no-pick,no-runs,containers,no-mach-o,no-big-coff,no-kpack,no-embedded,versions,fields"),
    ("operations", "operations,no-pick,no-runs"),
    ("details", "details,no-directives"),
    ("containers", "containers,no-mach-o,no-big-coff,no-kpack,no-embedded"),
    ("kernel-loader", "kernel-loader,relocatable"),
];

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a baseline")]
pub(super) struct EarlierFile {
    #[serde(rename = "schema")]
    _schema: IgnoredAny,
    #[serde(rename = "revision")]
    _revision: Option<IgnoredAny>,
    #[serde(default)]
    inspector: String,
    level: Option<Level>,
    #[serde(default, deserialize_with = "stored_list")]
    claims: ClaimList,
    #[serde(default)]
    failures: Vec<EarlierGroup>,
    #[serde(default)]
    fuzz: Vec<EarlierGroup>,
    #[serde(default)]
    former: Vec<EarlierGroup>,
    #[serde(default)]
    symptoms: BTreeMap<String, String>,
    #[serde(default)]
    passed: Vec<String>,
    #[serde(default)]
    survived: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a group with `reason` and `cases`")]
struct EarlierGroup {
    reason: Option<String>,
    cause: Option<CauseClass>,
    rule: Option<Rule>,
    cases: Vec<String>,
}

impl EarlierFile {
    /// Each group keeps its place, by which comments find it.
    pub fn migrated(self) -> Result<BaselineFile, String> {
        let mut entries = BTreeMap::new();
        entries.extend(self.passed.iter().map(|id| (id.as_str(), Entry::Passed)));
        entries.extend(self.survived.iter().map(|id| (id.as_str(), Entry::Survived)));
        for (id, text) in &self.symptoms {
            let mut parts = text.split("; ").map(str::to_owned);
            let symptoms = Symptoms::new(&parts.next().unwrap_or_default(), parts.collect()).ok_or_else(|| {
                format!("the symptoms of {id} are not as they were written; delete the line to accept any failure")
            })?;
            entries.insert(id, Entry::Failed { group: None, symptoms: Some(symptoms) });
        }
        // No suite can have another.
        entries.retain(|id, _| is_case_id(id));
        let claims = self.claims.words().next().map(|_| ClaimList::exactly(self.claims.claims()).to_string());
        let groups = |groups: Vec<EarlierGroup>| groups.into_iter().map(Group::from).collect();
        Ok(BaselineFile {
            schema: SCHEMA,
            inspector: self.inspector,
            level: self.level,
            claims: None,
            processors: Vec::new(),
            record: Record::new(claims, entries),
            failures: groups(self.failures),
            fuzz: groups(self.fuzz),
            former: groups(self.former),
        })
    }
}

impl From<EarlierGroup> for Group {
    fn from(EarlierGroup { reason, cause, rule, cases }: EarlierGroup) -> Group {
        let summary = rule.map(|rule| format!("breaks `{rule}`")).unwrap_or_default();
        Group { summary, reason, cause, cases, ..Group::default() }
    }
}

/// What a list came to when such a file was written. The file has that, and not the words.
pub(super) fn earlier_meaning(list: &ClaimList) -> Option<Claims> {
    let then =
        list.words().map(|word| MEANINGS.into_iter().find(|(name, _)| *name == word).map_or(word, |(_, words)| words));
    Some(ClaimList::parse(then.flat_map(|words| words.split(','))).ok()?.claims())
}
