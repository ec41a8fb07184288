//! The fault of an ID that is not valid.

use std::fmt;

use super::suggest;
use crate::outcome::spelling::did_you_mean;
use crate::outcome::{Escaped, Finding, Form};
use crate::spec::Rule;

/// The first fault of an ID.
///
/// ```
/// use gfxconform::id::TargetId;
///
/// let error = "gfx90a:xnak+".parse::<TargetId>().unwrap_err();
/// assert_eq!((error.rule().id(), error.offset()), ("target.feature-syntax", 6));
/// assert_eq!(error.suggestion().as_deref(), Some("gfx90a:xnack+"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct IdError {
    pub(super) form: Form,
    pub(super) text: String,
    rule: Rule,
    offset: usize,
    message: String,
}

impl IdError {
    pub(super) fn new(form: Form, text: &str, rule: Rule, offset: usize, message: String) -> IdError {
        IdError { form, text: text.to_owned(), rule, offset, message }
    }

    /// The rule that the ID breaks.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// Where the fault starts, in bytes.
    pub fn offset(&self) -> usize {
        self.offset
    }

    /// What is wrong, in words.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// A valid ID that may be the one that was meant.
    pub fn suggestion(&self) -> Option<String> {
        suggest::repaired(self)
    }

    fn advice(&self) -> String {
        self.message.clone() + &did_you_mean(self.suggestion().as_deref())
    }

    pub(super) fn finding(&self) -> Finding {
        Finding::new(self.rule, self.offset as u64, self.advice())
    }
}

impl fmt::Display for IdError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "at byte {} of `{}`: {}", self.offset, Escaped(&self.text), self.advice())
    }
}

impl std::error::Error for IdError {}
