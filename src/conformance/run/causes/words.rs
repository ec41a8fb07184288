//! The parser's own words for a failure.

use std::collections::HashSet;

use crate::outcome::shortened;
use crate::spec::descriptor::SYMBOL_SUFFIX;

/// How many characters of them are kept.
const LENGTH: usize = 500;
/// How many of the first words tell two messages apart. A long one is cut, and where depends on what it quotes.
const TELLING_WORDS: usize = 20;
/// How the lines start that a runtime prints after the one that says what went wrong.
const EPILOGUES: [&str; 7] =
    ["note: run with", "Node.js v", "exit status", "stack backtrace", "Stack dump", "PLEASE submit", "}"];

/// Without a `message`, the end of standard error stands in.
pub(super) fn said(message: Option<&str>, stderr: &str) -> Option<String> {
    let is_telling = |line: &&str| !is_frame(line) && !EPILOGUES.iter().any(|start| line.starts_with(start));
    // A sanitizer goes on for pages after its summary.
    let summary = || stderr.lines().find(|line| line.starts_with("SUMMARY: "));
    let text =
        message.filter(|text| !text.trim().is_empty()).or_else(summary).or_else(|| stderr.lines().rfind(is_telling))?;
    Some(shortened(&Vec::from_iter(text.split_whitespace()).join(" "), LENGTH).into_owned())
}

/// The frames of a stack are indented or numbered, and their addresses differ from run to run.
fn is_frame(line: &str) -> bool {
    let after_number = line.trim_start_matches(|c: char| c == '#' || c.is_ascii_digit());
    let is_numbered = after_number.len() < line.len() && (after_number.starts_with(".\t") || line.contains(" 0x"));
    is_numbered || line.chars().next().is_none_or(char::is_whitespace)
}

/// A message without what it quotes of its input: numbers, quoted text, the parts of an ID, and its kernels.
pub(super) fn pattern(message: &str, id: Option<&str>, kernels: &HashSet<&str>) -> String {
    let mut pattern = Vec::new();
    let mut open_quote = None;
    for word in message.split(' ').take(TELLING_WORDS) {
        let bare = word.trim_matches(|c: char| c.is_ascii_punctuation());
        let quote = open_quote.take().or(word.chars().next().filter(|first| "'\"`".contains(*first)));
        let is_variable = quote.is_some()
            || kernels.contains(word.trim_end_matches([':', ',', '.']).trim_end_matches(SYMBOL_SUFFIX))
            || bare.contains(|c: char| c.is_ascii_digit()) && !is_place_in_source(bare)
            || id.is_some_and(|id| id.contains(bare) && bare.len() > 2 || bare.contains(id) && !id.is_empty());
        open_quote = quote.filter(|quote| !word.get(1..).unwrap_or_default().contains(*quote));
        if !is_variable {
            pattern.push(word);
        }
    }
    pattern.join(" ")
}

/// Such as `src/reader.rs:12:5`, which tells one check from another.
fn is_place_in_source(word: &str) -> bool {
    let Some((file, line)) = word.split_once(':') else { return false };
    file.rsplit_once('.').is_some_and(|(_, extension)| extension.chars().all(char::is_alphabetic))
        && line.starts_with(|c: char| c.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn messages_that_differ_only_in_their_input_have_one_pattern() {
        for (message, id, expected) in [
            ("offset 0x40 is past 12 bytes", None, "offset is past bytes"),
            ("unknown key 'a b c' in map", None, "unknown key in map"),
            ("Unknown target: fiji", Some("hip-amdgcn-amd-amdhsa--fiji"), "Unknown target:"),
            ("panicked at src/a.rs:12:5: index 7", None, "panicked at src/a.rs:12:5: index"),
            ("no symbol saxpy.kd: skipping saxpy", None, "no symbol skipping"),
        ] {
            assert_eq!(pattern(message, id, &["saxpy"].into()), expected);
        }
    }

    #[test]
    fn the_last_line_that_says_anything_stands_in_for_a_message() {
        let stderr = "reading\nError: not ET_DYN\n    at read (a.js:1:2)\n\nNode.js v20\n";
        assert_eq!(said(None, stderr).as_deref(), Some("Error: not ET_DYN"));
        assert_eq!(said(Some("two\nlines"), stderr).as_deref(), Some("two lines"));
        assert_eq!(said(Some(" "), ""), None);
        let llvm =
            "LLVM ERROR: out of memory\nStack dump:\n0.\tProgram arguments: x\n11 tool 0x0000561b\n#12 0x7f3a main\n";
        assert_eq!(said(None, llvm).as_deref(), Some("LLVM ERROR: out of memory"));
    }
}
