//! Sentences and lists that keep to the width of a screen.

use anstyle::Style;

use crate::cli::columns::grouped;
use crate::outcome::{Escaped, shortened};

pub(super) const WIDTH: usize = 120;
/// A longer sentence is cut. It may quote any amount of text from a file.
const LONGEST_SENTENCE: usize = 4 * WIDTH;

/// The lines of a sentence that starts with a styled `label`. `text` is escaped, and is broken only at its spaces.
pub(super) fn lines(indent: usize, style: Style, label: &str, text: &str) -> Vec<String> {
    let text = Escaped(text).to_string();
    let (mut lines, mut line) = (Vec::new(), format!("{:indent$}{style}{label}{style:#}", ""));
    let mut length = indent + label.len();
    for (index, word) in shortened(&text, LONGEST_SENTENCE).split(' ').enumerate() {
        let width = word.chars().count();
        if index > 0 && length + 1 + width > WIDTH {
            length = indent + 4;
            lines.push(std::mem::replace(&mut line, " ".repeat(length)));
        } else if index > 0 {
            line.push(' ');
            length += 1;
        }
        line += word;
        length += width;
    }
    lines.push(line);
    lines
}

/// As many items as fit in `room` characters, but at least one, and a count of the rest.
pub(super) fn list(items: &[impl AsRef<str>], room: usize) -> String {
    let items = Vec::from_iter(items.iter().map(AsRef::as_ref));
    let whole = items.join(", ");
    if whole.len() <= room || items.len() == 1 {
        return whole;
    }
    let mut length = " and 99 more".len();
    let fits = |item: &&&str| {
        length += item.len() + ", ".len();
        length <= room
    };
    let shown = items.iter().take_while(fits).count().max(1);
    format!("{} and {} more", items[..shown].join(", "), grouped((items.len() - shown) as u64))
}

/// The end of a path, which says most of it.
pub(super) fn tail(path: &str, room: usize) -> String {
    match path.chars().count().checked_sub(room) {
        Some(excess @ 1..) => "…".chars().chain(path.chars().skip(excess + 1)).collect(),
        _ => path.to_owned(),
    }
}
