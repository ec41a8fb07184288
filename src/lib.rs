//! The conformance suite for programs that read AMD GPU code objects and Clang offload bundles.
//!
//! With `default-features = false`, each part builds alone:
//!
//! | to | use | Cargo feature |
//! |---|---|---|
//! | parse and compare IDs | `id` | `grammar` |
//! | read a file, or walk through packages | `inspect` | `inspect` |
//! | check that a release serves its GPUs | `gate` | `gate` |
//! | extract code objects, query kernels, compare two builds | `release` | `release` |
//! | build a fixture and know its right answer | `recipe`, `synth`, `oracle` | `fixtures` |
//! | draw random fixtures and IDs | `generate` | `generate` |
//! | judge or fuzz a parser in your own tests | `run`, `adapter`, `suite` | `runner` |
//!
//! What these pages hide is public only for the project's own tests, and may change.

// The command uses all of the code, and each smaller feature only a part.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod base;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "fixtures")]
mod conformance;
#[cfg(feature = "inspect")]
mod inspector;

// A module is named from here, whichever of the three folders it is in.
pub use base::*;
#[cfg(feature = "fixtures")]
pub use conformance::*;
#[cfg(feature = "inspect")]
pub use inspector::*;

/// The Rust examples of the manual, which `cargo test` compiles.
#[cfg(all(doctest, feature = "cli"))]
#[doc = include_str!("../docs/extracting.md")]
#[doc = include_str!("../docs/grammar.md")]
#[doc = include_str!("../docs/inspecting.md")]
#[doc = include_str!("../docs/validating.md")]
struct Manual;
