//! Which cases an inspector is asked, and on what it is judged.

pub(crate) mod filter;
pub(crate) mod scope;
pub(crate) mod stand_in;
pub(crate) mod treatment;
