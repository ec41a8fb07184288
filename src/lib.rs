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

#[cfg(feature = "runner")]
pub mod adapter;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "gate")]
pub mod gate;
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
#[cfg(feature = "release")]
pub mod release;
#[cfg(feature = "runner")]
mod report;
#[cfg(feature = "runner")]
pub mod run;
pub mod spec;
#[cfg(any(feature = "release", feature = "runner"))]
mod store;
#[cfg(feature = "runner")]
pub mod suite;
#[cfg(feature = "fixtures")]
pub mod synth;

/// The Rust examples of the manual, which `cargo test` compiles.
#[cfg(all(doctest, feature = "cli"))]
#[doc = include_str!("../docs/extracting.md")]
#[doc = include_str!("../docs/grammar.md")]
#[doc = include_str!("../docs/inspecting.md")]
#[doc = include_str!("../docs/validating.md")]
struct Manual;
