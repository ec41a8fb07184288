//! Showing text that came from a file or an inspector.

use std::borrow::Cow;
use std::fmt::{self, Write};

/// Prints text with its control and direction-changing characters escaped, so that it stays text.
#[cfg_attr(not(feature = "cli"), allow(dead_code))]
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

/// The first `length` characters of a text, with `…` for the rest.
#[cfg_attr(not(feature = "runner"), allow(dead_code))]
pub(crate) fn shortened(text: &str, length: usize) -> Cow<'_, str> {
    text.char_indices().nth(length).map_or(text.into(), |(end, _)| format!("{}…", &text[..end]).into())
}

/// Bytes in lower-case hex.
#[cfg_attr(not(any(feature = "inspect", feature = "fixtures")), allow(dead_code))]
pub(crate) struct Hex<'a>(pub &'a [u8]);

impl fmt::Display for Hex<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|byte| write!(f, "{byte:02x}"))
    }
}
