//! The names of files and kernels, as the commands for releases take them apart and match them.

mod demangle;
mod paths;
mod pattern;
mod stable;

pub(crate) use demangle::*;
pub(crate) use paths::*;
pub(crate) use pattern::*;
pub(crate) use stable::*;
