//! The text of a baseline.

use std::collections::BTreeMap;
use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::comments::{self, Anchor, Comment, Place};
use super::{Baseline, Label, Labelled, REVISION};
use crate::outcome::{Claims, check_schema, yaml};
use crate::run::Cause;
use crate::spec::{Level, Rule};

/// The format version that is written.
const SCHEMA: u32 = 2;
const HEADER: &str = "\
# A gfxconform baseline. Give a group of failures a `reason`, and a `cause` of wrong, older or by-design; move cases
# between groups as you like. `--write-baseline` keeps these, and your comments.
";
/// The second line of the header in format version 1.
const OLD_HEADER: &str = "# between groups as you like. `--write-baseline` keeps these, and drops comments.";

/// A baseline file, in YAML.
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a baseline")]
#[schemars(rename = "Baseline")]
pub(crate) struct BaselineFile {
    /// The format version: 1 or 2.
    schema: u32,
    /// Which release's rules chose the cases that were judged; if absent, that of the format version.
    revision: Option<u32>,
    /// Whose results these are.
    #[serde(default)]
    inspector: String,
    /// The level of the run; `should` if absent.
    level: Option<Level>,
    /// The claims of the run, none of which may be dropped.
    #[serde(default)]
    claims: Claims,
    /// The cases that are known to fail.
    #[serde(default)]
    failures: Vec<Group>,
    /// The kinds of failure that `fuzz` is known to find, each as a rule and a symptom.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    fuzz: Vec<Group>,
    /// Groups with a reason whose cases fail no more. They decide nothing, and may be deleted.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    former: Vec<Group>,
    /// How each known case fails. One that is not here may fail in any way.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    symptoms: BTreeMap<String, String>,
    /// The cases that passed, and so must not become skipped.
    #[serde(default)]
    passed: Vec<String>,
    /// The cases that had no wrong answer, and did not crash or hang the inspector.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    survived: Vec<String>,
}

/// Failures with one reason.
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a group with `reason` and `cases`")]
struct Group {
    /// Why they fail.
    #[serde(default)]
    reason: Option<String>,
    /// The class of the reason.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    cause: Option<Cause>,
    /// The rule that they broke when they were first written down.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    rule: Option<Rule>,
    /// Their IDs.
    cases: Vec<String>,
}

impl Group {
    fn label(&self) -> Label {
        Label { cause: self.cause, reason: self.reason.clone().unwrap_or_default(), rule: self.rule }
    }

    fn extend_reason(&mut self, words: &str) {
        let reason = self.reason.get_or_insert_default();
        if !reason.is_empty() {
            reason.push(' ');
        }
        reason.push_str(words);
    }
}

impl BaselineFile {
    fn group_at(&mut self, place: &Place) -> Option<&mut Group> {
        let groups = match place.section {
            "failures" => &mut self.failures,
            "fuzz" => &mut self.fuzz,
            "former" => &mut self.former,
            _ => return None,
        };
        groups.get_mut(place.group?)
    }

    /// The comments that a person wrote in `text`, which this file was read from.
    fn take_comments(&mut self, text: &str) -> Result<Vec<Comment>, String> {
        let mut kept = Vec::new();
        for comment in comments::find(text)? {
            if comment.text == OLD_HEADER || HEADER.lines().any(|line| line == comment.text) {
                continue;
            }
            match self.group_at(&comment.place) {
                // YAML ends `reason: Fixed in PR #4521` at the `#`, and nobody who types that means it to.
                Some(group) if comment.continues_reason() => group.extend_reason(comment.text),
                _ => kept.push(comment),
            }
        }
        // An anchor holds its group's reason, so every reason must be whole first.
        Ok(kept.into_iter().map(|comment| comment.anchored(self.anchor(&comment.place))).collect())
    }

    /// What a line is about, in terms that outlast a rewrite.
    fn anchor(&mut self, place: &Place) -> Anchor {
        match (place.item, self.group_at(place)) {
            (Some(item), _) => Anchor::Item(item.to_owned()),
            (None, Some(group)) => Anchor::Group(group.label(), place.key.to_owned()),
            (None, None) => Anchor::Section(place.section.to_owned()),
        }
    }
}

pub(super) fn parse(text: &str) -> Result<Baseline, String> {
    /// Read first, since another version may have other fields.
    #[derive(Deserialize)]
    #[serde(expecting = "a baseline")]
    struct Version {
        schema: u32,
    }

    yaml::check_limits(text).map_err(|error| error.to_string())?;
    let Version { schema } = yaml_serde::from_str(text).map_err(|error| error.to_string())?;
    check_schema("it", schema, SCHEMA)?;
    let mut file: BaselineFile = yaml_serde::from_str(text).map_err(|error| error.to_string())?;

    let mut comments = file.take_comments(text)?;
    let mut former = labelled(&file.former, &mut comments)?;
    let failures = labelled(&file.failures, &mut comments)?;
    former.retain(|id, _| !failures.contains_key(id));
    let mut symptoms = BTreeMap::new();
    for (id, text) in file.symptoms {
        let parsed = text.parse().map_err(|problem| format!("the symptoms of {id} {problem}"))?;
        symptoms.insert(id, parsed);
    }
    Ok(Baseline {
        revision: file.revision.unwrap_or(if schema == 1 { 1 } else { REVISION }),
        inspector: file.inspector,
        level: file.level.unwrap_or(Level::Should),
        claims: file.claims,
        symptoms,
        kinds: labelled(&file.fuzz, &mut comments)?,
        passed: file.passed.into_iter().filter(|id| !failures.contains_key(id)).collect(),
        survived: file.survived.into_iter().collect(),
        failures,
        former,
        comments,
    })
}

/// The reason of a group without cases has no case to stay with, so it becomes a comment.
fn labelled(groups: &[Group], comments: &mut Vec<Comment>) -> Result<Labelled, String> {
    let mut labels = BTreeMap::new();
    for group in groups {
        let label = group.label();
        if group.cases.is_empty() {
            comments.extend(label.reason.lines().map(Comment::loose));
        }
        for id in &group.cases {
            if labels.insert(id.clone(), label.clone()).is_some_and(|other| other != label) {
                return Err(format!("{id} is in two groups of failures; keep it in one"));
            }
        }
    }
    Ok(labels)
}

fn groups(labels: &Labelled) -> Vec<Group> {
    let mut cases_by_label = BTreeMap::<&Label, Vec<String>>::new();
    for (id, label) in labels {
        cases_by_label.entry(label).or_default().push(id.clone());
    }
    let mut groups = Vec::new();
    for (label, cases) in cases_by_label {
        groups.push(Group { reason: Some(label.reason.clone()), cause: label.cause, rule: label.rule, cases });
    }
    groups
}

impl fmt::Display for Baseline {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut file = BaselineFile {
            schema: SCHEMA,
            revision: Some(self.revision),
            inspector: self.inspector.clone(),
            level: Some(self.level),
            claims: self.claims,
            failures: groups(&self.failures),
            fuzz: groups(&self.kinds),
            former: groups(&self.former),
            symptoms: self.symptoms.iter().map(|(id, symptoms)| (id.clone(), symptoms.to_string())).collect(),
            passed: self.passed.iter().cloned().collect(),
            survived: self.survived.iter().cloned().collect(),
        };
        let text = yaml_serde::to_string(&file).map_err(|_| fmt::Error)?;
        write!(f, "{HEADER}{}", comments::insert(&text, &self.comments, |place| file.anchor(place)))
    }
}
