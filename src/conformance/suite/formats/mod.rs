//! The two formats in which cases are stored: case files, and the index of an export.

pub(crate) mod case_file;
pub(crate) mod compact;
pub(crate) mod document;
pub(crate) mod index;
pub(crate) mod keyed_error;
pub(crate) mod lists;
pub(crate) mod matrix;
pub(crate) mod stated;
