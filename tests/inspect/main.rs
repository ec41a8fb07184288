//! The in-tree inspector, as a library and behind `inspect` and `check`.

#![cfg(feature = "cli")]

mod corpus;
