//! Text bundles.

use super::Placed;
use crate::recipe::{Text, TextDefect, TextQuirk};
use crate::spec::container::{TEXT_COMMENTS, TEXT_END, TEXT_START};

/// So many copies of an entry's text pass 64 KiB.
const LONG_TEXT_COPIES: usize = 3100;

pub(super) fn bundle(bundle: &Text) -> Placed {
    let has = |quirk| bundle.quirks.contains(&quirk);
    let comment = bundle.comment.as_deref().unwrap_or(TEXT_COMMENTS[0]);
    let newline = if has(TextQuirk::Crlf) { "\r\n" } else { "\n" };
    let mut file = Placed::from(Vec::from(if has(TextQuirk::ByteOrderMark) { "\u{feff}" } else { "" }));
    for (index, entry) in bundle.entries.iter().enumerate() {
        let id = entry.full_id();
        let is_last = index + 1 == bundle.entries.len();
        let before = if index == 0 && has(TextQuirk::Trimmed) { "" } else { newline };
        file.bytes.extend(format!("{before}{comment}{TEXT_START}{id}{newline}").bytes());
        // Neighbours differ, so that a reader which swaps them is caught.
        let name = ["line", "next", "last"][index % 3];
        let lines = format!("{comment} a comment{newline}int {name};{newline}");
        file.append(Placed::payload(
            entry,
            lines.repeat(if has(TextQuirk::LongText) { LONG_TEXT_COPIES } else { 1 }).into(),
        ));
        let end = match bundle.defect {
            Some(TextDefect::NoFirstEnd) if index == 0 => String::new(),
            Some(TextDefect::NoLastEnd) if is_last => String::new(),
            Some(TextDefect::OtherEnd) if is_last => format!("{newline}{comment}{TEXT_END}{id}0{newline}"),
            _ => format!("{newline}{comment}{TEXT_END}{id}{newline}"),
        };
        file.bytes.extend((end + &newline.repeat(if has(TextQuirk::BlankLines) { 2 } else { 0 })).bytes());
    }
    if has(TextQuirk::Trimmed) {
        file.bytes.truncate(file.bytes.trim_ascii_end().len());
    }
    file
}
