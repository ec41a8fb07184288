//! `run`, `serve` and `report` as their users meet them, mostly on the small suite beside this file.

#![cfg(feature = "cli")]

mod adapters;
mod answers;
mod baseline;
#[path = "../common/mod.rs"]
mod common;
mod crashes;
mod damage;
mod formats;
mod fuzzing;
mod library;
mod limits;
mod misbehaviour;
mod options;
mod outputs;
mod own_files;
mod packages;
mod reduced;
mod reports;
mod sandbox;
mod saved_files;
mod serve;
mod tools;
mod unjudged;
