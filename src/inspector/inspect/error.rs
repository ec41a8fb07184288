//! The error that the reader of a format returns.

use std::borrow::Cow;

use crate::spec::Rule;

/// A rule that the input breaks, and where. The scan turns it into a finding.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct FormatError {
    pub rule: Rule,
    /// The offset to give in the finding: see [`Region::place`](super::region::Region::place).
    pub place: u64,
    pub message: Cow<'static, str>,
    /// Whether the input may be sound, in a version that is newer than this release.
    pub is_too_new: bool,
}

impl FormatError {
    pub fn new(rule: Rule, place: u64, message: impl Into<Cow<'static, str>>) -> FormatError {
        FormatError { rule, place, message: message.into(), is_too_new: false }
    }

    /// The error for a container, which `what` names, of a version that is not known.
    pub fn unknown_version(rule: Rule, place: u64, what: &str, version: u64) -> FormatError {
        let message = format!("{what} has version {version}, which this release does not know");
        // No format ever had a version 0, so that is damage.
        FormatError { is_too_new: version != 0, ..FormatError::new(rule, place, message) }
    }

    /// The error for a format, which `what` names, that is recognised and not read.
    pub fn unread(place: u64, what: &str) -> FormatError {
        FormatError::new(Rule::CarrierUnread, place, format!("it is {what}, which this release does not read"))
    }

    /// Starts the message with the name of what it is about.
    pub fn about(self, what: &str) -> FormatError {
        FormatError { message: format!("{what}: {}", self.message).into(), ..self }
    }
}
