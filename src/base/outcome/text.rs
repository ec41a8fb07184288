//! Showing text that came from a file or an inspector.

use std::borrow::Cow;
use std::fmt::{self, Write};
use std::path::{MAIN_SEPARATOR, Path};

/// Prints text with its control and direction-changing characters escaped, so that it stays text.
pub(crate) struct Escaped<'a>(pub &'a str);

impl fmt::Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
            return f.pad(self.0);
        }
        let mut text = String::with_capacity(self.0.len());
        for c in self.0.chars() {
            let invisible = matches!(c, '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
            if c.is_control() || invisible || matches!(c, '\u{feff}' | '\u{fffe}' | '\u{ffff}') {
                write!(text, "{}", c.escape_default())?;
            } else {
                text.push(c);
            }
        }
        f.pad(&text)
    }
}

/// The name of a file as text, and another text for each other name. A byte that is not UTF-8 becomes U+FFFD and its two
/// hex digits.
pub(crate) fn name_text(name: &[u8]) -> Cow<'_, str> {
    const MARK: char = char::REPLACEMENT_CHARACTER;
    if let Some(text) = str::from_utf8(name).ok().filter(|text| !text.contains(MARK)) {
        return text.into();
    }
    let spelt = |bytes: &[u8]| String::from_iter(bytes.iter().map(|byte| format!("{MARK}{byte:02x}")));
    let mut text = String::new();
    for chunk in name.utf8_chunks() {
        let mut pieces = chunk.valid().split(MARK);
        text.extend(pieces.next());
        for piece in pieces {
            match piece.as_bytes() {
                // The name's own mark would pass for ours here.
                [b'8' | b'9' | b'a'..=b'f', b'0'..=b'9' | b'a'..=b'f', ..] => {
                    text += &spelt(MARK.to_string().as_bytes())
                }
                _ => text.push(MARK),
            }
            text += piece;
        }
        text += &spelt(chunk.invalid());
    }
    text.into()
}

/// As [`name_text`].
pub(crate) fn path_text(path: &Path) -> Cow<'_, str> {
    name_text(path.as_os_str().as_encoded_bytes())
}

/// As [`path_text`], with `/` between its parts on every system.
pub(crate) fn slashed_path(path: &Path) -> String {
    path_text(path).replace(MAIN_SEPARATOR, "/")
}

/// The first `length` characters of a text, with `…` for the rest.
pub(crate) fn shortened(text: &str, length: usize) -> Cow<'_, str> {
    match text.char_indices().nth(length) {
        Some((end, _)) => format!("{}…", &text[..end]).into(),
        None => text.into(),
    }
}

/// Bytes in lower-case hex.
pub(crate) struct Hex<'a>(pub &'a [u8]);

impl fmt::Display for Hex<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut digits = self.0.iter().flat_map(|byte| [byte >> 4, byte & 0xf]);
        digits.try_for_each(|digit| f.write_char(b"0123456789abcdef"[usize::from(digit)].into()))
    }
}
