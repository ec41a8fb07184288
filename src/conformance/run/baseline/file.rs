//! The text of a baseline.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};
use std::fmt;

use serde::Deserialize;

use super::comments::{self, Anchor, Comment, Place};
use super::migrate::{self, EarlierFile};
use super::record::{Entry, Record};
use super::shape::{BaselineFile, Group, SCHEMA};
use super::{Baseline, Label, Labelled};
use crate::outcome::ClaimList;
use crate::spec::Level;
use crate::store::{check_schema, yaml};
use crate::suite::{Scope, is_case_id};

const HEADER: &str = "\
# A gfxconform baseline. Give each group of failures a `reason`, and a `cause` of wrong, older or by-design.
# `--write-baseline` keeps these, and your comments. Only gfxconform reads `record`.
";
/// How many of its cases a group names, beside those that have a comment.
const NAMED_CASES: usize = 3;

impl Group {
    fn label(&self) -> Label {
        Label { class: self.cause, reason: self.reason.clone().unwrap_or_default(), summary: self.summary.clone() }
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
        for comment in comments::find(text) {
            if HEADER.lines().chain(migrate::HEADERS).any(|line| line == comment.text) {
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
            (None, Some(Group { reason: Some(reason), .. })) if !reason.is_empty() => {
                Anchor::Group(reason.clone(), place.key.to_owned())
            }
            (None, Some(group)) => {
                Anchor::Group(group.cases.first().cloned().unwrap_or_default(), place.key.to_owned())
            }
            (None, None) => Anchor::Section(place.section.to_owned()),
        }
    }

    /// Its list of claims, with the meaning that it had; nothing if it has no claims.
    fn scope(&self) -> Result<Option<Scope>, String> {
        let parse = |text: &String| ClaimList::parse(text.split(','));
        let Some(meant) = self.record.claims.as_ref().or(self.claims.as_ref()).map(parse).transpose()? else {
            return Ok(None);
        };
        let list = self.claims.as_ref().map(parse).transpose()?.unwrap_or_default();
        let scope = Scope::from(list).meaning(meant.claims()).with_processors(&self.processors);
        scope.map(Some).map_err(|error| error.to_string())
    }
}

pub(super) fn parse(text: &str) -> Result<Baseline, String> {
    /// Read first, since another version may have other fields.
    #[derive(Deserialize)]
    #[serde(expecting = "a baseline")]
    struct Version {
        schema: u32,
    }

    let document = yaml::Document::new(text).map_err(|error| error.message)?;
    let Version { schema } = document.read().map_err(|error| error.message)?;
    check_schema("it", schema, SCHEMA)?;
    let mut file: BaselineFile = match schema {
        SCHEMA => document.read().map_err(|error| error.message)?,
        _ => document.read::<EarlierFile>().map_err(|error| error.message)?.migrated()?,
    };

    let mut baseline = Baseline::empty(file.level.unwrap_or(Level::Should));
    baseline.comments = file.take_comments(text)?;
    baseline.scope = file.scope()?;
    baseline.failures = labelled(&file.failures)?;
    baseline.add_record(&file)?;
    baseline.kinds = labelled(&file.fuzz)?;
    baseline.former = labelled(&file.former)?;
    baseline.former.retain(|id, _| !baseline.failures.contains_key(id));
    // A reason that has no case to stay with becomes a comment.
    let in_use: HashSet<_> = baseline.failures.values().collect();
    for group in [&file.failures, &file.fuzz, &file.former].into_iter().flatten() {
        if group.cases.is_empty() && !in_use.contains(&group.label()) {
            baseline.comments.extend(group.label().reason.lines().map(Comment::loose));
        }
    }
    Ok(Baseline { inspector: file.inspector, ..baseline })
}

fn labelled(groups: &[Group]) -> Result<Labelled, String> {
    let mut labels = BTreeMap::new();
    for group in groups {
        let label = group.label();
        for id in &group.cases {
            if labels.insert(id.clone(), label.clone()).is_some_and(|other| other != label) {
                return Err(format!("{id} is in two groups of failures; keep it in one"));
            }
        }
    }
    Ok(labels)
}

impl Baseline {
    /// A case that a group names belongs to that one. A failure whose group is deleted is no longer known.
    fn add_record(&mut self, file: &BaselineFile) -> Result<(), String> {
        let mut labels = BTreeMap::new();
        for group in &file.failures {
            if let Some(id) = group.id
                && labels.insert(id, group.label()).is_some()
            {
                return Err(format!("two groups of failures have `id: {id}`; take it off the one that you added"));
            }
        }
        for (id, entry) in file.record.entries()? {
            if !is_case_id(&id) {
                return Err(format!("under `record`, `{id}` is no case ID"));
            }
            match entry {
                Entry::Failed { group, symptoms } => {
                    if let Some(label) = group.and_then(|group| labels.get(&group)) {
                        self.failures.entry(id.clone()).or_insert_with(|| label.clone());
                    }
                    if let Some(symptoms) = symptoms.filter(|_| self.failures.contains_key(&id)) {
                        self.symptoms.insert(id, symptoms);
                    }
                }
                _ if self.failures.contains_key(&id) => {}
                Entry::Passed => _ = self.passed.insert(id),
                Entry::Survived => _ = self.survived.insert(id),
            }
        }
        Ok(())
    }

    /// The largest first. Each names all of its cases.
    fn groups(labels: &Labelled) -> Vec<Group> {
        let mut cases_by_label = BTreeMap::<&Label, Vec<String>>::new();
        for (id, label) in labels {
            cases_by_label.entry(label).or_default().push(id.clone());
        }
        let group = |(label, cases): (&Label, _)| {
            let Label { class, reason, summary } = label.clone();
            Group { reason: Some(reason), cause: class, summary, cases, ..Group::default() }
        };
        let mut groups: Vec<_> = cases_by_label.into_iter().map(group).collect();
        groups.sort_by_key(|group| Reverse(group.cases.len()));
        groups
    }

    /// Takes the cases out of a group that it need not name.
    fn shorten(&self, group: &mut Group) -> Vec<String> {
        let mut place = 0;
        let is_spare = |id: &mut String| {
            place += 1;
            place > NAMED_CASES && is_case_id(id) && !self.comments.iter().any(|comment| comment.is_about(id))
        };
        group.cases.extract_if(.., is_spare).collect()
    }

    fn file(&self) -> BaselineFile {
        let (mut failures, mut former) = (Baseline::groups(&self.failures), Baseline::groups(&self.former));
        let mut numbers = BTreeMap::new();
        for (number, group) in (1..).zip(&mut failures) {
            let unnamed = self.shorten(group);
            if !unnamed.is_empty() {
                (group.more, group.id) = (Some(unnamed.len()), Some(number));
            }
            numbers.extend(unnamed.into_iter().map(|id| (id, number)));
        }
        for group in &mut former {
            self.shorten(group);
        }
        let mut entries = BTreeMap::new();
        entries.extend(self.passed.iter().map(|id| (id.as_str(), Entry::Passed)));
        entries.extend(self.survived.iter().map(|id| (id.as_str(), Entry::Survived)));
        for id in self.failures.keys().filter(|id| is_case_id(id)) {
            entries.insert(
                id,
                Entry::Failed { group: numbers.get(id).copied(), symptoms: self.symptoms.get(id).cloned() },
            );
        }
        let scope = self.scope.as_ref();
        let claims = scope.map(|scope| scope.list().to_string()).filter(|list| !list.is_empty());
        let meant = scope.map(|scope| ClaimList::exactly(scope.claims()).to_string());
        BaselineFile {
            schema: SCHEMA,
            inspector: self.inspector.clone(),
            level: Some(self.level),
            claims,
            processors: scope.iter().flat_map(|scope| scope.processors()).map(str::to_owned).collect(),
            failures,
            fuzz: Baseline::groups(&self.kinds),
            former,
            record: Record::new(meant, entries),
        }
    }
}

impl fmt::Display for Baseline {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut file = self.file();
        let text = yaml_serde::to_string(&file).map_err(|_| fmt::Error)?;
        write!(f, "{HEADER}{}", comments::insert(&text, &self.comments, |place| file.anchor(place)))
    }
}
