//! A run's report for each of its readers: a terminal, a CI system, a job summary and a browser.

pub(crate) mod causes;
pub(crate) mod digest;
#[cfg(feature = "cli")]
pub(crate) mod html;
#[cfg(feature = "cli")]
pub(crate) mod junit;
#[cfg(feature = "cli")]
pub(crate) mod markdown;
pub(crate) mod narrowing;
pub(crate) mod style;
pub(crate) mod terminal;
#[cfg(feature = "cli")]
pub(crate) mod verdicts;
