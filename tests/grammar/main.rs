//! The ID grammar, held against its own derivations, a second recogniser, and LLVM.

#![cfg(feature = "grammar")]

#[path = "../common/mod.rs"]
mod common;
mod derive;
mod faults;
mod llvm;
mod near_misses;
#[cfg(feature = "runner")]
mod patterns;
mod properties;
mod recogniser;
