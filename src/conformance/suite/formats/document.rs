//! The text of a case file, and the way back from a mistake in its tree to its line.

use serde_json::Value;

use super::keyed_error::KeyedError;
use crate::store::yaml::{self, Items, Step, YamlError};
use crate::suite::SuiteError;

pub(crate) const CASES_KEY: &str = "cases";
/// What editors and web pages slip into a file, and the YAML parser refuses without naming it.
const STRAY_MARKS: [(&str, &str); 3] =
    [("\t", "tab, and indent with spaces"), ("\u{a0}", "no-break space"), ("```", "Markdown fence")];

/// The text of a case file, and its name in errors.
pub(crate) struct CaseDocument<'a> {
    pub name: &'a str,
    text: &'a str,
}

impl<'a> CaseDocument<'a> {
    pub fn new(name: &'a str, text: &'a str) -> CaseDocument<'a> {
        CaseDocument { name, text: text.trim_start_matches('\u{feff}') }
    }

    /// The tree, but for the cases that `take_case` gets as they are read. An error from that ends the reading.
    pub fn tree(&self, take_case: &mut dyn FnMut(Value) -> Result<(), String>) -> Result<Value, SuiteError> {
        yaml::tree(self.text, Some(Items { key: CASES_KEY, take: take_case })).map_err(|error| self.syntax_error(error))
    }

    /// The line of the case with this index, if the cases are an ordinary list. It needs no parser, which would first
    /// take thirty times the size of the text.
    pub fn line_of_case(&self, index: usize) -> Option<usize> {
        let below = self.text.lines().zip(1..).skip_while(|(line, _)| line.trim_end() != "cases:").skip(1);
        let list = below.take_while(|(line, _)| !line.starts_with(char::is_alphabetic));
        let (first, _) = list.clone().find(|(line, _)| line.trim_start().starts_with("- "))?;
        let dash = &first[..first.len() - first.trim_start().len() + "- ".len()];
        list.filter(|(line, _)| line.starts_with(dash)).nth(index).map(|(_, number)| number)
    }

    fn syntax_error(&self, YamlError { line, mut message }: YamlError) -> SuiteError {
        // A stray character can spoil the line after its own.
        let nearby: Vec<_> = self.text.lines().take(line).skip(line.saturating_sub(2)).collect();
        if let Some((_, name)) = STRAY_MARKS.iter().find(|(mark, _)| nearby.iter().any(|text| text.contains(mark))) {
            message += &format!("; remove the {name}");
        }
        SuiteError(format!("{}:{line}: {message}", self.name))
    }

    pub fn error(&self, KeyedError { path, message }: KeyedError) -> SuiteError {
        let line = yaml::line_of(&path, self.text).unwrap_or(1);
        match context_key(&path, &message) {
            Some(key) => SuiteError(format!("{}:{line}: in `{key}`: {message}", self.name)),
            None => SuiteError(format!("{}:{line}: {message}", self.name)),
        }
    }
}

/// The innermost key that tells more than the message does.
fn context_key<'a>(path: &'a [Step], message: &str) -> Option<&'a str> {
    for step in path.iter().rev() {
        match step {
            Step::Key(key) if key == CASES_KEY => return None,
            Step::Key(key) if !message.contains(&format!("`{key}`")) => return Some(key),
            _ => {}
        }
    }
    None
}
