//! The text bundle, in which comments mark the start and the end of each entry.

use crate::inspect::entry::{Damage, Entry, Label};
use crate::inspect::region::Region;
use crate::inspect::scan::Scan;
use crate::spec::Rule;
use crate::spec::container::{BUNDLE_MAGIC, PAGE, TEXT_COMMENTS, TEXT_END, TEXT_START};

const BYTE_ORDER_MARK: &[u8] = b"\xef\xbb\xbf";

/// Whether a file that begins with `head` can be a text bundle.
pub(in crate::inspect) fn may_start(head: &[u8]) -> bool {
    let text = head.strip_prefix(BYTE_ORDER_MARK).unwrap_or(head).trim_ascii_start();
    TEXT_COMMENTS.iter().any(|comment| comment.bytes().chain(TEXT_START.bytes()).zip(text).all(|(a, &b)| a == b))
}

/// A start or end comment.
struct Marker {
    at: u64,
    starts: bool,
    id: String,
    /// The start of the next line.
    end: u64,
}

/// Reads `text` if it is a text bundle. `index` is given if a compressed bundle has already taken one.
pub(in crate::inspect) fn read<'a>(scan: &mut Scan<'a>, text: &Region<'a>, index: Option<u64>) -> bool {
    let mark = if *text.peek(0, 3) == *BYTE_ORDER_MARK { 3 } else { 0 };
    let Some(first) = next_word(text, mark) else { return false };
    let head = text.peek(first, (2 + TEXT_START.len()) as u64);
    let Some(comment) = TEXT_COMMENTS.into_iter().find(|comment| head.starts_with(comment.as_bytes())) else {
        return false;
    };
    let after_comment = &head[comment.len()..];
    if !after_comment.starts_with(TEXT_START.as_bytes()) {
        // A file that holds nothing but an empty comment is no bundle.
        let cut = after_comment.len() > 1 && TEXT_START.as_bytes().starts_with(after_comment);
        if cut {
            scan.report(Rule::BundleMagic, text.place(first), "a start comment is cut short");
        }
        return cut;
    }

    let bundle = Some(index.unwrap_or_else(|| scan.next_bundle(text.place(first))));
    let (mut at, mut open) = (first, None::<Marker>);
    loop {
        let marker = next_marker(scan, text, comment, at, first);
        match (open.take(), &marker) {
            (Some(start), _) => {
                let closed = marker.as_ref().is_some_and(|end| !end.starts && end.id == start.id);
                let end = marker.as_ref().map_or(text.len(), |next| line_break_before(text, next.at));
                let payload = text.clip(start.end, end.saturating_sub(start.end));
                let message = "the entry has no end comment with its ID".to_owned();
                let damage = (!closed).then_some(Damage { rule: Rule::TextEndMarker, message, readable: false });
                scan.add(Entry {
                    damage,
                    ..Entry::new(bundle, Label::TextId(start.id), text.place(start.at), payload)
                });
            }
            (None, Some(end)) if !end.starts => {
                scan.report(Rule::BundleMagic, text.place(end.at), "an end comment has no start comment");
            }
            (None, Some(_)) => {}
            (None, None) => report_cut_marker(scan, text, comment, at),
        }
        let Some(marker) = marker else { return true };
        at = marker.end;
        open = Some(marker).filter(|marker| marker.starts && scan.budget.entries(text.place(marker.at), 1));
    }
}

fn next_word(text: &Region, from: u64) -> Option<u64> {
    text.search(from, 1, |bytes| bytes.iter().position(|byte| !byte.is_ascii_whitespace()))
}

fn line_break_before(text: &Region, line: u64) -> u64 {
    line.saturating_sub(if *text.peek(line.saturating_sub(2), 2) == *b"\r\n" { 2 } else { 1 })
}

/// The next marker at the start of a line, or at `first`.
fn next_marker(scan: &mut Scan, text: &Region, comment: &str, mut from: u64, first: u64) -> Option<Marker> {
    let needle = format!("{comment} {BUNDLE_MAGIC}");
    loop {
        let at = text.find(from, needle.as_bytes())?;
        from = at + needle.len() as u64;
        let after_comment = at + comment.len() as u64;
        let head = text.peek(after_comment, TEXT_START.len() as u64);
        let word = [TEXT_START, TEXT_END].into_iter().find(|word| head.starts_with(word.as_bytes()));
        let Some(word) = word.filter(|_| at == first || *text.peek(at - 1, 1) == *b"\n") else {
            // The search has read a window for nothing.
            text.pay(at, PAGE);
            continue;
        };
        let id_at = after_comment + word.len() as u64;
        let line_end = text.find(id_at, b"\n").unwrap_or(text.len());
        if let Err(message) = scan.budget.id(line_end - id_at) {
            scan.report(Rule::LimitResources, text.place(at), message);
            return None;
        }
        let id = String::from_utf8_lossy(text.read(id_at, line_end - id_at)?.trim_ascii_end()).into_owned();
        return Some(Marker { at, starts: word == TEXT_START, id, end: line_end + 1 });
    }
}

/// After the last entry, the start of a start comment shows that the file is cut short.
fn report_cut_marker(scan: &mut Scan, text: &Region, comment: &str, from: u64) {
    let marker = format!("{comment}{TEXT_START}");
    // A whole marker is left over only if its ID is past the limit, which has been reported.
    let is_cut = |&at: &u64| marker.as_bytes().starts_with(&text.peek(at, marker.len() as u64 + 1));
    if let Some(at) = next_word(text, from).filter(is_cut) {
        scan.report(Rule::BundleMagic, text.place(at), "a start comment is cut short");
    }
}
