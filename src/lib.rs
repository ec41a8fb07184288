//! The conformance suite for programs that read AMD GPU code objects and Clang offload bundles.

#[cfg(feature = "runner")]
pub mod adapter;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "generate")]
pub mod generate;
#[cfg(feature = "grammar")]
pub mod id;
#[cfg(feature = "inspect")]
pub mod inspect;
#[cfg(feature = "fixtures")]
pub mod oracle;
mod os;
pub mod outcome;
#[cfg(feature = "fixtures")]
pub mod recipe;
#[cfg(feature = "runner")]
mod report;
#[cfg(feature = "runner")]
pub mod run;
pub mod spec;
#[cfg(feature = "runner")]
pub mod suite;
#[cfg(feature = "fixtures")]
pub mod synth;
