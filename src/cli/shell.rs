//! Commands to paste into a shell.

use std::ffi::{OsStr, OsString};

use crate::outcome::Escaped;

/// A line break, in any POSIX shell: the third character of the default `IFS`.
const LINE_BREAK: &str = r#""${IFS#??}""#;

/// The words as one line of printable text, so that no report has to escape it.
pub(super) fn command(words: impl IntoIterator<Item = OsString>) -> String {
    Vec::from_iter(words.into_iter().map(|word| quoted(&word))).join(" ")
}

fn quoted(word: &OsStr) -> String {
    match word.to_str().filter(|text| Escaped(text).to_string() == *text) {
        Some(text) if text == "{}" || !text.is_empty() && text.chars().all(needs_no_quotes) => text.to_owned(),
        Some(text) => shlex::try_quote(text).unwrap_or_default().into_owned(),
        None => by_printf(word.as_encoded_bytes()),
    }
}

fn needs_no_quotes(character: char) -> bool {
    character.is_ascii_alphanumeric() || std::path::is_separator(character) || "-_.:=+,".contains(character)
}

/// `$'…'` would be shorter, but dash lacks it.
fn by_printf(word: &[u8]) -> String {
    // A command substitution drops the line breaks at its end.
    let last_breaks = word.iter().rev().take_while(|&&byte| byte == b'\n').count();
    let mut format = String::new();
    for &byte in &word[..word.len() - last_breaks] {
        match byte {
            b'\n' => format += r"\n",
            b'%' | b'\\' => format.extend([char::from(byte); 2]),
            // printf would take a first `-` for an option.
            b' '..=b'~' if byte != b'\'' && !(byte == b'-' && format.is_empty()) => format.push(byte.into()),
            _ => format += &format!(r"\{byte:03o}"),
        }
    }
    format!(r#""$(printf '{format}')"{}"#, LINE_BREAK.repeat(last_breaks))
}
