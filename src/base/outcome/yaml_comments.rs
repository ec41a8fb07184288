//! Where a YAML text has comments. Parsers drop them, and a baseline that is written anew must keep them.

use std::collections::HashSet;

/// What ends a line, and so a comment.
const LINE_BREAKS: [char; 5] = ['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}'];
/// A private-use character, which no baseline holds.
const MARK: char = '\u{e000}';

/// A line, cut in front of its comment. The last part that is not empty has the line break.
pub(crate) struct Line<'t> {
    pub content: &'t str,
    pub comment: &'t str,
}

/// The lines of a text, or why it is not YAML.
pub(crate) fn lines(text: &str) -> Result<Vec<Line<'_>>, String> {
    let in_strings = hashes_in_strings(text)?;
    let mut lines = Vec::new();
    let mut start = 0;
    while start < text.len() {
        let line = first_line(&text[start..]);
        let hash = line.match_indices('#').map(|(at, _)| at).find(|at| !in_strings.contains(&(start + at)));
        let (content, comment) = line.split_at(hash.unwrap_or(line.len()));
        lines.push(Line { content, comment });
        start += line.len();
    }
    Ok(lines)
}

/// With its line break, of which CRLF is one.
fn first_line(text: &str) -> &str {
    let line = text.split_inclusive(LINE_BREAKS).next().unwrap_or_default();
    let is_crlf = line.ends_with('\r') && text[line.len()..].starts_with('\n');
    &text[..line.len() + usize::from(is_crlf)]
}

/// The offsets of each `#` that is part of a string, and so starts no comment.
fn hashes_in_strings(text: &str) -> Result<HashSet<usize>, String> {
    // Only the parser can tell: each `#` gets its offset written after it, and those in strings come back.
    let mut marked = String::new();
    for (offset, character) in text.char_indices() {
        marked.push(character);
        if character == '#' {
            marked += &format!("{MARK}{offset}{MARK}");
        }
    }
    let tree: serde_json::Value = yaml_serde::from_str(&marked).map_err(|error| error.to_string())?;
    Ok(tree.to_string().split(MARK).filter_map(|piece| piece.parse().ok()).collect())
}
