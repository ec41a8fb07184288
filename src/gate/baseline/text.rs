//! Rewrites a baseline's text, and leaves the entries that have not changed as a person wrote them.
//!
//! The YAML library drops comments, so the old text is cut into one block of lines for each entry, and only the blocks
//! that change are written anew. If the result does not parse to the right entries, the whole list is written anew,
//! with all the old comments above it.

use std::mem;

use super::{Baseline, Entry};
use crate::outcome::SCHEMA;
use crate::outcome::yaml::LINE_BREAKS;

const HEADER: &str = "\
# The gaps that `gfxconform check` accepts. Give each a `reason`; `--write-baseline` keeps those, and your comments.
";

/// What becomes of one entry of the old baseline.
pub(super) enum Revision {
    Keep,
    /// These entries, which may be none, take its place.
    Replace(Vec<Entry>),
}

/// There is one revision for each old entry.
pub(super) fn rewrite(old: &Baseline, revisions: &[Revision], added: &[Entry]) -> Baseline {
    let mut entries = Vec::new();
    for (entry, revision) in old.entries.iter().zip(revisions) {
        match revision {
            Revision::Keep => entries.push(entry.clone()),
            Revision::Replace(replacements) => entries.extend_from_slice(replacements),
        }
    }
    entries.extend_from_slice(added);
    if entries == old.entries && !old.text.is_empty() {
        return old.clone();
    }
    // The blocks are told apart without a parser, so the parser has the last word.
    if let Ok(edited) = edit_blocks(&old.text, revisions, added).parse::<Baseline>()
        && edited.entries == entries
    {
        return edited;
    }
    let start = if old.text.is_empty() { HEADER.to_owned() } else { comments(&old.text) };
    Baseline { text: format!("{start}schema: {SCHEMA}\ngaps:\n{}", yaml_list(&entries, "")), entries }
}

fn edit_blocks(old_text: &str, revisions: &[Revision], added: &[Entry]) -> String {
    let Blocks { preamble: mut text, items, indent } = Blocks::of(old_text);
    for (item, revision) in items.iter().zip(revisions) {
        match revision {
            Revision::Keep => text += item,
            Revision::Replace(entries) => {
                text += &comments(item);
                text += &yaml_list(entries, indent);
            }
        }
    }
    text + &yaml_list(added, indent)
}

/// A text that is cut at the items of its outermost list.
struct Blocks<'t> {
    /// What stands in front of the list.
    preamble: String,
    /// The lines of each item, with the comments above it.
    items: Vec<String>,
    /// What stands in front of the dash of each item.
    indent: &'t str,
}

impl<'t> Blocks<'t> {
    fn of(text: &'t str) -> Blocks<'t> {
        let indent = text.lines().find_map(item_indent).unwrap_or_default();
        let mut blocks = Blocks { preamble: String::new(), items: Vec::new(), indent };
        // Comments and empty lines wait for the next line that has content, and go with that.
        let mut waiting = String::new();
        for line in text.lines() {
            if item_indent(line) == Some(indent) {
                blocks.items.push(String::new());
            }
            waiting.extend([line, "\n"]);
            if !line.trim().is_empty() && !line.trim_start().starts_with('#') {
                blocks.append(&mem::take(&mut waiting));
            }
        }
        blocks.append(&waiting);
        blocks
    }

    fn append(&mut self, lines: &str) {
        self.items.last_mut().unwrap_or(&mut self.preamble).push_str(lines);
    }
}

/// The indentation of a line, if it starts an item of a list.
fn item_indent(line: &str) -> Option<&str> {
    let content = line.trim_start();
    let starts_item = content == "-" || content.starts_with("- ");
    starts_item.then_some(&line[..line.len() - content.len()])
}

/// The comments of a text, each on a line of its own.
fn comments(text: &str) -> String {
    let mut comments = String::new();
    for comment in text.split(LINE_BREAKS).filter_map(comment_in) {
        comments.extend([comment, "\n"]);
    }
    comments
}

/// In YAML, `#` starts a comment only at the start of a line or behind white space.
fn comment_in(line: &str) -> Option<&str> {
    for (at, _) in line.match_indices('#') {
        if at == 0 || line[..at].ends_with(char::is_whitespace) {
            return Some(&line[at..]);
        }
    }
    None
}

fn yaml_list(entries: &[Entry], indent: &str) -> String {
    if entries.is_empty() {
        return String::new();
    }
    // Strings and lists of them can always be written.
    let text = yaml_serde::to_string(entries).unwrap_or_default();
    text.lines().map(|line| format!("{indent}{line}\n")).collect()
}
