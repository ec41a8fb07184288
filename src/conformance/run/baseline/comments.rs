//! Carrying a person's comments from one text of a baseline to the next. A YAML parser drops them.

use std::collections::BTreeMap;

use crate::outcome::Escaped;
use crate::store::yaml::comments::{self, Line};

/// A comment, with what it is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Comment {
    text: String,
    anchor: Anchor,
    /// Whether it ends its anchor's line, and does not stand above it.
    is_trailing: bool,
}

/// What a comment stays with when the file is written anew.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Anchor {
    /// A key at the top level; the empty one is the end of the file.
    Section(String),
    /// A key of the group with this reason or, if it has none, with this first case.
    Group(String, String),
    /// A case or a claim, in whichever list it stands.
    Item(String),
}

/// Where a line stands in a baseline.
#[derive(Clone, Copy, Default)]
pub(super) struct Place<'t> {
    pub section: &'t str,
    /// Which item of the section holds it.
    pub group: Option<usize>,
    /// The last key so far.
    pub key: &'t str,
    /// The plain list item that it is.
    pub item: Option<&'t str>,
}

/// A comment in a text.
pub(super) struct Found<'t> {
    pub text: &'t str,
    /// That of its own line, or of the next that holds more than a comment.
    pub place: Place<'t>,
    /// What precedes it on its line.
    before: &'t str,
}

impl Comment {
    /// A comment at the end of the file.
    pub(super) fn loose(text: &str) -> Comment {
        Comment { text: format!("# {}", Escaped(text)), anchor: Anchor::Section(String::new()), is_trailing: false }
    }

    pub(super) fn is_about(&self, case: &str) -> bool {
        matches!(&self.anchor, Anchor::Item(item) if item == case)
    }
}

impl Found<'_> {
    /// Whether it is a `#` with no space after it, in a reason without quotes.
    pub(super) fn continues_reason(&self) -> bool {
        let is_plain = !self.before.is_empty() && !self.before.ends_with(['\'', '"', '|', '>', '-', '}']);
        is_plain && self.place.key == "reason" && self.text[1..].starts_with(|c: char| !c.is_whitespace())
    }

    pub(super) fn anchored(&self, anchor: Anchor) -> Comment {
        Comment { text: self.text.to_owned(), anchor, is_trailing: !self.before.is_empty() }
    }
}

/// The comments of a YAML text.
pub(super) fn find(text: &str) -> Vec<Found<'_>> {
    let lines = comments::lines(text);
    let places = places(lines.iter().map(|line| line.content));
    // From the end, so that a comment on a line of its own takes the place of the line below it.
    let (mut found, mut next) = (Vec::new(), Place::default());
    for (Line { content, comment }, place) in lines.into_iter().zip(places).rev() {
        next = place.unwrap_or(next);
        if !comment.is_empty() {
            found.push(Found { text: comment.trim_end(), place: next, before: content.trim() });
        }
    }
    found.reverse();
    found
}

/// Puts comments into a text that has none. One whose anchor is gone ends the file.
pub(super) fn insert(text: &str, comments: &[Comment], mut anchor: impl FnMut(&Place) -> Anchor) -> String {
    let mut waiting = BTreeMap::<_, Vec<_>>::new();
    for comment in comments {
        waiting.entry(&comment.anchor).or_default().push(comment);
    }
    let mut result = String::new();
    for (line, place) in text.lines().zip(places(text.lines())) {
        let mut trailing = String::new();
        // Deeper lines are those of a long reason.
        if let Some(place) = place
            && !waiting.is_empty()
            && indent(line) <= 2
        {
            for comment in waiting.remove(&anchor(&place)).unwrap_or_default() {
                if comment.is_trailing {
                    trailing += &format!(" {}", comment.text);
                } else {
                    result += &format!("{}{}\n", &line[..indent(line)], comment.text);
                }
            }
        }
        result.extend([line, &trailing, "\n"]);
    }
    for comment in comments.iter().filter(|comment| waiting.contains_key(&comment.anchor)) {
        result += &format!("{}\n", comment.text);
    }
    result
}

fn indent(line: &str) -> usize {
    line.len() - line.trim_start_matches(' ').len()
}

/// The place of each line that is not blank.
fn places<'t>(lines: impl Iterator<Item = &'t str>) -> Vec<Option<Place<'t>>> {
    let (mut place, mut group_indent) = (Place::default(), None);
    let mut places = Vec::new();
    for line in lines {
        let content = line.trim();
        let item = content.strip_prefix("- ").map(str::trim_start);
        let key = group_key(item.unwrap_or(content));
        let starts_item = item.is_some() || content == "-";
        if indent(line) == 0
            && item.is_none()
            && let Some((section, _)) = content.split_once(':')
        {
            place = Place { section, ..Place::default() };
            group_indent = None;
        } else if starts_item && *group_indent.get_or_insert(indent(line)) == indent(line) {
            // A section's first item sets the indentation of its groups; deeper items are their cases.
            place.group = Some(place.group.map_or(0, |group| group + 1));
            place.key = "";
        }
        place.key = key.unwrap_or(place.key);
        place.item = item.filter(|item| key.is_none() && place.key != "reason" && !item.starts_with('{'));
        places.push((!content.is_empty()).then_some(place));
    }
    places
}

/// The key of a group that a line starts with.
fn group_key(content: &str) -> Option<&str> {
    let (key, _) = content.split_once(':')?;
    ["reason", "cause", "summary", "rule", "cases", "more", "id"].contains(&key).then_some(key)
}
