//! What the suite and the inspector share.

#[cfg(feature = "grammar")]
pub mod id;
pub(crate) mod os;
pub mod outcome;
pub mod spec;
#[cfg(any(feature = "gate", feature = "runner"))]
pub(crate) mod store;
