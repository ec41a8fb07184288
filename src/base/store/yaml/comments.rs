//! Where a YAML text has comments. A baseline that is written anew must keep them.

use yaml_edit::SyntaxKind;

/// What ends a line for `yaml_serde`, and so a comment. For the lexer, only the first two do.
const LINE_BREAKS: [char; 5] = ['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}'];

/// A line, cut in front of its comment. The last part that is not empty has the line break.
pub(crate) struct Line<'t> {
    pub content: &'t str,
    pub comment: &'t str,
}

pub(crate) fn lines(text: &str) -> Vec<Line<'_>> {
    let mut comments = comment_offsets(text).into_iter().peekable();
    let mut lines = Vec::new();
    let mut start = 0;
    while start < text.len() {
        let line = first_line(&text[start..]);
        let end = start + line.len();
        let (content, comment) = line.split_at(comments.next_if(|at| *at < end).unwrap_or(end) - start);
        lines.push(Line { content, comment });
        start = end;
    }
    lines
}

/// With its line break, of which CRLF is one.
fn first_line(text: &str) -> &str {
    let line = text.split_inclusive(LINE_BREAKS).next().unwrap_or_default();
    let is_crlf = line.ends_with('\r') && text[line.len()..].starts_with('\n');
    &text[..line.len() + usize::from(is_crlf)]
}

fn comment_offsets(text: &str) -> Vec<usize> {
    // As many line feeds as the break has bytes, which keeps the offsets.
    let text = LINE_BREAKS[2..].iter().fold(text.to_owned(), |text, c| text.replace(*c, &"\n".repeat(c.len_utf8())));
    let (mut offsets, mut offset) = (Vec::new(), 0);
    for (kind, token) in yaml_edit::lex(&text) {
        offsets.extend((kind == SyntaxKind::COMMENT).then_some(offset));
        offset += token.len();
    }
    offsets
}
