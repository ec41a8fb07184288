//! Rewrites a baseline's text, and leaves the entries that have not changed as a person wrote them.
//!
//! The YAML library drops comments, so the old text is cut into one block of lines for each entry, and only the blocks
//! that change are written anew. If the result does not parse to the right entries, the whole list is written anew,
//! with all the old comments above it.

use super::{Baseline, Entry};
use crate::outcome::{Escaped, SCHEMA};
use crate::store::yaml::comments::{self, Line};

const HEADER: &str = "\
# The gaps that `gfxconform check` and `diff` accept. Give each a `reason`; `--write-baseline` keeps those and comments.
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
    let old_lines = comments::lines(&old.text);
    // The blocks are told apart without a parser, so the parser has the last word.
    if let Ok(edited) = edit_blocks(&old.entries, &old_lines, revisions, added).parse::<Baseline>()
        && edited.entries == entries
    {
        return edited;
    }
    let mut start = if old.text.is_empty() { HEADER.to_owned() } else { comments(&old_lines) };
    start.extend(old.entries.iter().zip(revisions).map(|(entry, revision)| former_reason(entry, revision)));
    Baseline { text: format!("{start}schema: {SCHEMA}\ngaps:\n{}", yaml_list(&entries, "")), entries }
}

fn edit_blocks(old_entries: &[Entry], old_lines: &[Line], revisions: &[Revision], added: &[Entry]) -> String {
    let Blocks { preamble, items, indent } = Blocks::of(old_lines);
    let mut text = as_written(preamble);
    for ((item, entry), revision) in items.iter().zip(old_entries).zip(revisions) {
        match revision {
            Revision::Keep => text += &as_written(item),
            Revision::Replace(entries) => {
                text += &comments(item);
                text += &former_reason(entry, revision);
                text += &yaml_list(entries, indent);
            }
        }
    }
    text + &yaml_list(added, indent)
}

/// The reason of an entry that is dropped, as a comment: a person typed it.
fn former_reason(entry: &Entry, revision: &Revision) -> String {
    let is_dropped = matches!(revision, Revision::Replace(entries) if entries.is_empty());
    let reason = entry.reason.as_deref().filter(|_| is_dropped).unwrap_or_default();
    reason.lines().map(|line| format!("# No longer a gap: {}\n", Escaped(line))).collect()
}

/// A text that is cut at the items of its outermost list.
struct Blocks<'t> {
    /// What stands in front of the list.
    preamble: &'t [Line<'t>],
    /// The lines of each item, with the comments above it.
    items: Vec<&'t [Line<'t>]>,
    /// What stands in front of the dash of each item.
    indent: &'t str,
}

impl<'t> Blocks<'t> {
    fn of(lines: &'t [Line<'t>]) -> Blocks<'t> {
        let indent = lines.iter().find_map(item_indent).unwrap_or_default();
        let mut blocks = Vec::new();
        let (mut start, mut end_of_content) = (0, 0);
        for (index, line) in lines.iter().enumerate() {
            // Comments and empty lines go with the next line that has content.
            if item_indent(line) == Some(indent) {
                blocks.push(&lines[start..end_of_content]);
                start = end_of_content;
            }
            if !line.content.trim().is_empty() {
                end_of_content = index + 1;
            }
        }
        blocks.push(&lines[start..]);
        Blocks { preamble: blocks.remove(0), items: blocks, indent }
    }
}

/// The indentation of a line, if it starts an item of a list.
fn item_indent<'t>(line: &Line<'t>) -> Option<&'t str> {
    let content = line.content.trim_start();
    let starts_item = content.trim_end() == "-" || content.starts_with("- ");
    starts_item.then_some(&line.content[..line.content.len() - content.len()])
}

/// The lines as they were, each ended by a line feed.
fn as_written(lines: &[Line]) -> String {
    let text: String = lines.iter().flat_map(|line| [line.content, line.comment]).collect();
    text.lines().flat_map(|line| [line, "\n"]).collect()
}

/// The comments alone, each on a line of its own.
fn comments(lines: &[Line]) -> String {
    let commented = lines.iter().filter(|line| !line.comment.is_empty());
    commented.flat_map(|line| [line.comment.trim_end(), "\n"]).collect()
}

fn yaml_list(entries: &[Entry], indent: &str) -> String {
    if entries.is_empty() {
        return String::new();
    }
    // Strings and lists of them can always be written.
    let text = yaml_serde::to_string(entries).unwrap_or_default();
    text.lines().map(|line| format!("{indent}{line}\n")).collect()
}
