//! The conformance suite for programs that read AMD GPU code objects and Clang offload bundles.

pub mod outcome;
pub mod spec;
