//! Reading YAML within limits. `yaml_serde` reads the values; `yaml-edit` only cuts a text into tokens, since its own
//! parser takes quadratic time on open brackets.

pub(crate) mod comments;
#[cfg(feature = "runner")]
mod place;
mod tree;

use serde::de::DeserializeOwned;
use yaml_edit::SyntaxKind;

#[cfg(feature = "runner")]
pub(crate) use place::{Step, line_of};
pub(crate) use tree::{Items, tree};

/// As in `yaml_serde`, which counts only after its scanner has spent quadratic time.
const MAX_DEPTH: usize = 128;
/// A pattern such as `*.so` is far more common than an alias.
const ALIAS_HINT: &str =
    "YAML takes a value that starts with `*` for an alias, so put a pattern in quotes, as in '*.so'";

/// What is wrong. The message has the line and the column, where they are known.
#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub(crate) struct YamlError {
    pub line: usize,
    pub message: String,
}

impl YamlError {
    fn at(text: &str, offset: usize, problem: &str) -> YamlError {
        let place = yaml_edit::byte_offset_to_line_column(text, offset);
        YamlError { line: place.line, message: format!("{problem} at line {} column {}", place.line, place.column) }
    }

    fn of(text: &str, error: yaml_serde::Error) -> YamlError {
        let mut message = error.to_string();
        let Some(place) = error.location() else { return YamlError { line: 1, message } };
        // The place is that of an unknown alias, or of the character after a `*` that starts none.
        let around = text.as_bytes().iter().take(place.index() + 1).skip(place.index().saturating_sub(1));
        if around.copied().any(|byte| byte == b'*') {
            message += &format!("; {ALIAS_HINT}");
        }
        YamlError { line: place.line(), message }
    }
}

/// Refuses what `yaml_serde` would be slow on, or would give no line for.
fn screen(text: &str) -> Result<(), YamlError> {
    if let Some(offset) = text.find(|c: char| c.is_control() && !matches!(c, '\t' | '\n' | '\r' | '\u{85}')) {
        return Err(YamlError::at(text, offset, "control characters are not allowed"));
    }
    let (mut depth, mut offset) = (0, 0);
    for (kind, token) in yaml_edit::lex(text) {
        match kind {
            SyntaxKind::LEFT_BRACKET | SyntaxKind::LEFT_BRACE => depth += 1,
            SyntaxKind::RIGHT_BRACKET | SyntaxKind::RIGHT_BRACE => depth = usize::saturating_sub(depth, 1),
            _ => {}
        }
        if depth > MAX_DEPTH {
            return Err(YamlError::at(text, offset, &format!("lists and maps nest more than {MAX_DEPTH} deep")));
        }
        offset += token.len();
    }
    Ok(())
}

/// A text that is within the limits.
pub(crate) struct Document<'t>(&'t str);

impl<'t> Document<'t> {
    pub fn new(text: &'t str) -> Result<Document<'t>, YamlError> {
        // Only the tree counts what aliases expand to.
        tree(text, None).map(|_| Document(text))
    }

    pub fn read<T: DeserializeOwned>(&self) -> Result<T, YamlError> {
        yaml_serde::from_str(self.0).map_err(|error| YamlError::of(self.0, error))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn brackets_in_text_are_no_nesting() {
        for item in ["see [x", "'{'", "x # [", "|\n  [", "a\n  [b", "\"[\n  [\""] {
            let text = format!("- {item}\n").repeat(2 * MAX_DEPTH);
            assert_eq!(tree(&text, None).unwrap().as_array().unwrap().len(), 2 * MAX_DEPTH, "{item}");
        }
    }

    #[test]
    fn an_error_has_its_line_and_column() {
        for (text, words) in [
            ("a: 1\nb: [x, *.so]", "line 2 column 9"),
            ("é: é\nb: *so", "line 2 column 4; YAML takes"),
            ("a: 1\nb: \u{1}", "line 2 column 4"),
            ("a: 1\na: 2", "appears twice at line 2 column 1"),
        ] {
            let error = tree(text, None).unwrap_err();
            assert!(error.line == 2 && error.message.contains(words), "{error}");
        }
    }
}
