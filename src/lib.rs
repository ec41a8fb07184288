//! The conformance suite for programs that read AMD GPU code objects and Clang offload bundles.

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
pub mod outcome;
pub mod spec;
