//! The text bundle, in which comments mark the start and the end of each entry.

use std::mem;

use crate::inspect::entry::{Entry, EntryDamage, Label};
use crate::inspect::error::FormatError;
use crate::inspect::region::Region;
use crate::spec::Rule;
use crate::spec::container::{BUNDLE_MAGIC, PAGE, TEXT_COMMENTS, TEXT_END, TEXT_START};

const BYTE_ORDER_MARK: &[u8] = b"\xef\xbb\xbf";
/// The longest of the signs that start a comment is `//`.
const LONGEST_SIGN: usize = 2;

/// Whether a file that begins with `head` can be a text bundle.
pub(in crate::inspector::inspect) fn may_start(head: &[u8]) -> bool {
    let text = head.strip_prefix(BYTE_ORDER_MARK).unwrap_or(head).trim_ascii_start();
    TEXT_COMMENTS.iter().any(|sign| sign.bytes().chain(TEXT_START.bytes()).zip(text).all(|(a, &b)| a == b))
}

/// An iterator over the entries of a text bundle, and over the errors between them.
pub(in crate::inspector::inspect) struct TextBundle<'r, 'a> {
    text: &'r Region<'a>,
    /// What starts a comment in the bundle's language.
    sign: &'static str,
    /// Where the first start comment is.
    first: u64,
    /// Where the search for the next marker starts.
    at: u64,
    state: TextState,
}

enum TextState {
    BetweenEntries,
    /// This start comment has been read, and its entry has not been given.
    Open(Marker),
    /// This error is the last thing to give.
    Failed(FormatError),
    Ended,
}

/// A start or end comment.
struct Marker {
    at: u64,
    is_start: bool,
    id: String,
    /// The start of the next line.
    end: u64,
}

impl<'r, 'a> TextBundle<'r, 'a> {
    /// Returns nothing if `text` is no text bundle.
    pub fn read(text: &'r Region<'a>) -> Result<Option<Self>, FormatError> {
        let start = if text.starts_with(BYTE_ORDER_MARK) { BYTE_ORDER_MARK.len() } else { 0 };
        let Some(first) = next_word(text, start as u64) else { return Ok(None) };
        let head = text.peek(first, (LONGEST_SIGN + TEXT_START.len()) as u64);
        let Some(sign) = TEXT_COMMENTS.into_iter().find(|sign| head.starts_with(sign.as_bytes())) else {
            return Ok(None);
        };
        let comment = &head[sign.len()..];
        if comment.starts_with(TEXT_START.as_bytes()) {
            return Ok(Some(TextBundle { text, sign, first, at: first, state: TextState::BetweenEntries }));
        }
        // A file that holds nothing but an empty comment is no bundle.
        let is_cut = comment.len() > 1 && TEXT_START.as_bytes().starts_with(comment);
        if is_cut { Err(cut_marker(text, first)) } else { Ok(None) }
    }

    /// Where the bundle starts.
    pub fn place(&self) -> u64 {
        self.text.place(self.first)
    }

    /// The next marker that starts a line, or the bundle.
    fn next_marker(&mut self) -> Result<Option<Marker>, FormatError> {
        let (text, needle) = (self.text, format!("{} {BUNDLE_MAGIC}", self.sign));
        let mut from = self.at;
        while let Some(at) = text.find(from, needle.as_bytes()) {
            from = at + needle.len() as u64;
            let comment_at = at + self.sign.len() as u64;
            let head = text.peek(comment_at, TEXT_START.len() as u64);
            let word = [TEXT_START, TEXT_END].into_iter().find(|word| head.starts_with(word.as_bytes()));
            if let Some(word) = word
                && (at == self.first || *text.peek(at - 1, 1) == *b"\n")
            {
                return self.read_marker(at, word);
            }
            // The search has read a window for nothing.
            if text.charge(at, PAGE).is_err() {
                break;
            }
        }
        Ok(None)
    }

    /// Reads the ID that follows `word` in the comment at `at`.
    fn read_marker(&mut self, at: u64, word: &str) -> Result<Option<Marker>, FormatError> {
        let text = self.text;
        let id_at = at + (self.sign.len() + word.len()) as u64;
        let line_end = text.find(id_at, b"\n").unwrap_or(text.len());
        text.limits().check_id_length(line_end - id_at).map_err(|error| error.at(text.place(at)))?;
        let Some(id) = text.read(id_at, line_end - id_at) else { return Ok(None) };
        let id = String::from_utf8_lossy(id.trim_ascii_end()).into_owned();
        self.at = line_end + 1;
        Ok(Some(Marker { at, is_start: word == TEXT_START, id, end: self.at }))
    }

    /// Reads the entry that `start` opens. It reaches to the next marker of either kind.
    fn entry(&mut self, start: Marker) -> Entry<'a> {
        let text = self.text;
        let (mut end, mut is_closed) = (text.len(), false);
        self.state = match self.next_marker() {
            Ok(Some(marker)) => {
                end = line_break_before(text, marker.at);
                is_closed = !marker.is_start && marker.id == start.id;
                if marker.is_start { TextState::Open(marker) } else { TextState::BetweenEntries }
            }
            Ok(None) => TextState::Ended,
            Err(error) => TextState::Failed(error),
        };
        let payload = text.clip(start.end, end.saturating_sub(start.end));
        let mut entry = Entry::new(Label::TextId(start.id), text.place(start.at), payload);
        if !is_closed {
            let message = "the entry has no end comment with its ID";
            entry.damage = Some(EntryDamage::unreadable(Rule::TextEndMarker, message));
        }
        entry
    }

    /// After the last entry, the start of a start comment shows that the file is cut short.
    fn error_at_end(&self) -> Option<FormatError> {
        let whole = format!("{}{TEXT_START}", self.sign);
        let at = next_word(self.text, self.at)?;
        // One byte more than the comment has shows whether the file ends there.
        let is_cut = whole.as_bytes().starts_with(&self.text.peek(at, whole.len() as u64 + 1));
        is_cut.then_some(cut_marker(self.text, at))
    }
}

impl<'a> Iterator for TextBundle<'_, 'a> {
    type Item = Result<Entry<'a>, FormatError>;

    fn next(&mut self) -> Option<Self::Item> {
        match mem::replace(&mut self.state, TextState::Ended) {
            TextState::BetweenEntries => match self.next_marker() {
                Ok(Some(start)) if start.is_start => Some(Ok(self.entry(start))),
                Ok(Some(end)) => {
                    self.state = TextState::BetweenEntries;
                    let message = "an end comment has no start comment";
                    Some(Err(FormatError::new(Rule::BundleMagic, self.text.place(end.at), message)))
                }
                Ok(None) => self.error_at_end().map(Err),
                Err(error) => Some(Err(error)),
            },
            TextState::Open(start) => Some(Ok(self.entry(start))),
            TextState::Failed(error) => Some(Err(error)),
            TextState::Ended => None,
        }
    }
}

fn cut_marker(text: &Region, at: u64) -> FormatError {
    FormatError::new(Rule::BundleMagic, text.place(at), "a start comment is cut short")
}

fn next_word(text: &Region, from: u64) -> Option<u64> {
    text.search(from, 1, |bytes| bytes.iter().position(|byte| !byte.is_ascii_whitespace()))
}

/// The bundler puts a line break in front of each comment, which is no part of the payload.
fn line_break_before(text: &Region, line: u64) -> u64 {
    line.saturating_sub(if *text.peek(line.saturating_sub(2), 2) == *b"\r\n" { 2 } else { 1 })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::inspect::testing::{bytes_of, damage, region};

    /// The items of a text in which `<` and `>` stand for the comments that start and end an entry.
    fn items(text: &str) -> Vec<Result<(String, Option<Rule>), Rule>> {
        let text = text.replace('<', "# __CLANG_OFFLOAD_BUNDLE____START__ ");
        let text = text.replace('>', "# __CLANG_OFFLOAD_BUNDLE____END__ ");
        let text = region(text.as_bytes());
        let describe = |item: Result<Entry, FormatError>| match item {
            Ok(entry) => Ok((String::from_utf8(bytes_of(&entry.payload)).unwrap(), damage(&entry))),
            Err(error) => Err(error.rule),
        };
        TextBundle::read(&text).unwrap().unwrap().map(describe).collect()
    }

    #[test]
    fn a_payload_lies_between_the_lines_of_its_comments() {
        let expected = [Ok(("one".to_owned(), None)), Ok(("two".to_owned(), None))];
        assert_eq!(items("\n<a\none\n>a\n\n<b\r\ntwo\r\n>b\r\n"), expected);
    }

    #[test]
    fn a_missing_comment_hides_no_other_entry() {
        let unclosed = Ok(("one".to_owned(), Some(Rule::TextEndMarker)));
        assert_eq!(
            items("<a\none\n<b\ntwo\n>b\n>c\n"),
            [unclosed, Ok(("two".to_owned(), None)), Err(Rule::BundleMagic)]
        );
    }

    #[test]
    fn an_ordinary_comment_is_no_bundle_and_a_cut_one_is_damage() {
        assert!(matches!(TextBundle::read(&region(b"# text")), Ok(None)));
        assert_eq!(TextBundle::read(&region(b"# __CLANG")).err().unwrap().rule, Rule::BundleMagic);
    }
}
