//! Rewrites a baseline's text, and leaves the entries that have not changed as a person wrote them.

use super::{Baseline, Entry};
use crate::outcome::SCHEMA;
use crate::outcome::yaml::LINE_BREAKS;

const HEADER: &str = "\
# The gaps that `gfxconform check` accepts. Give each a `reason`; `--write-baseline` keeps those, and your comments.
";

/// `revisions` has, for each entry that changes, those that take its place.
pub(super) fn rewrite(old: &Baseline, revisions: Vec<Option<Vec<Entry>>>, added: Vec<Entry>) -> Baseline {
    let kept = old.entries.iter().zip(&revisions).flat_map(|(entry, revision)| match revision {
        Some(entries) => entries.as_slice(),
        None => std::slice::from_ref(entry),
    });
    let entries = Vec::from_iter(kept.chain(&added).cloned());
    if entries == old.entries && !old.text.is_empty() {
        return old.clone();
    }
    let (mut text, blocks, indent) = blocks(&old.text);
    for (block, revision) in blocks.into_iter().zip(&revisions) {
        text += &revision.as_ref().map_or_else(|| block.clone(), |entries| comments(&block) + &list(entries, indent));
    }
    text += &list(&added, indent);
    // The lines are told apart without a parser, so the parser has the last word.
    match text.parse::<Baseline>() {
        Ok(edited) if edited.entries == entries => edited,
        _ => {
            let start = if old.text.is_empty() { HEADER.to_owned() } else { comments(&old.text) };
            Baseline { text: format!("{start}schema: {SCHEMA}\ngaps:\n{}", list(&entries, "")), entries }
        }
    }
}

/// What stands in front of the list, each item with the comments above it, and the items' indentation.
fn blocks(text: &str) -> (String, Vec<String>, &str) {
    let is_item = |line: &str| line.trim_start() == "-" || line.trim_start().starts_with("- ");
    let indent =
        text.lines().find(|line| is_item(line)).map_or("", |line| &line[..line.len() - line.trim_start().len()]);
    let (mut blocks, mut waiting) = (vec![String::new()], String::new());
    for line in text.lines() {
        if is_item(line) && line.strip_prefix(indent).is_some_and(|rest| rest.starts_with('-')) {
            blocks.push(String::new());
        }
        waiting += &format!("{line}\n");
        if !line.trim().is_empty() && !line.trim_start().starts_with('#') {
            blocks.last_mut().into_iter().for_each(|block| *block += &std::mem::take(&mut waiting));
        }
    }
    blocks.last_mut().into_iter().for_each(|block| *block += &waiting);
    (blocks.remove(0), blocks, indent)
}

/// The comments of a text, each on a line of its own.
fn comments(text: &str) -> String {
    let comment = |line: &str| {
        let start =
            line.match_indices('#').find(|(at, _)| line[..*at].chars().next_back().is_none_or(char::is_whitespace))?.0;
        Some(format!("{}\n", &line[start..]))
    };
    text.split(LINE_BREAKS).filter_map(comment).collect()
}

fn list(entries: &[Entry], indent: &str) -> String {
    // Strings and lists of them can always be written.
    let text = if entries.is_empty() { String::new() } else { yaml_serde::to_string(entries).unwrap_or_default() };
    text.lines().map(|line| format!("{indent}{line}\n")).collect()
}
