//! The suite: fixtures, their right answers, and the judging of any inspector. It never imports our own.

#[cfg(feature = "runner")]
pub mod adapter;
#[cfg(feature = "generate")]
pub mod generate;
pub mod oracle;
pub mod recipe;
#[cfg(feature = "runner")]
pub(crate) mod report;
#[cfg(feature = "runner")]
pub mod run;
#[cfg(feature = "runner")]
pub mod suite;
pub mod synth;
