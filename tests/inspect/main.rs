//! The in-tree inspector, as a library and behind `id`, `inspect` and `check`.
//!
//! What the conformance suite already asks of every inspector is not repeated here.

#![cfg(feature = "cli")]

mod bad_input;
mod commands;
#[path = "../common/mod.rs"]
mod common;
mod corpus;
mod details;
mod findings;
mod gaps;
mod gate;
mod limits;
mod packages;
mod releases;
mod support;
mod toolchain;
