//! The in-tree inspector, as a library and behind the commands that read IDs and files.
//!
//! What the conformance suite already asks of every inspector is not repeated here.

#![cfg(feature = "cli")]

mod bad_input;
mod commands;
#[path = "../common/mod.rs"]
mod common;
mod corpus;
mod details;
mod diff;
mod extract;
mod extract_corpus;
mod findings;
mod gaps;
mod gate;
mod kernels;
mod limits;
mod links;
mod loading;
mod losses;
mod packages;
mod release_properties;
mod releases;
mod shallow;
mod support;
mod tensile;
mod toolchain;
