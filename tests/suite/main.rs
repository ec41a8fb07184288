//! The suite itself: its fixtures, its strength, its files and its generators.

mod anchors;
mod case_files;
mod causes;
mod choices;
mod commands;
#[path = "../common/mod.rs"]
mod common;
mod directives;
mod fairness;
mod faulty;
mod faulty_choices;
mod faulty_details;
mod faulty_sizes;
mod levels;
mod llvm;
mod neighbours;
mod properties;
mod scope;
mod strength;

use std::process::{Command, Output};
use std::sync::LazyLock;

use gfxconform::suite::Suite;

/// A case keeps its answer once that is asked for, which spares hundreds of runs from working it out again.
static SUITE: LazyLock<Suite> = LazyLock::new(|| {
    let suite = Suite::embedded().unwrap();
    suite.cases().iter().for_each(|case| _ = case.expectation());
    suite
});

fn gfxconform(arguments: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_gfxconform")).args(arguments).output().unwrap()
}

fn text(bytes: &[u8]) -> &str {
    std::str::from_utf8(bytes).unwrap()
}
