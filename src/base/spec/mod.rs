//! Facts as data: processors, format constants and the rule catalogue.

pub(crate) mod areas;
pub(crate) mod container;
mod damage;
pub(crate) mod descriptor;
pub(crate) mod directives;
pub(crate) mod documents;
pub(crate) mod elf;
mod features;
pub(crate) mod figures;
pub(crate) mod metadata;
mod processors;
mod rules;
pub(crate) mod runtime;
pub(crate) mod shipped;
pub(crate) mod tensile;
pub(crate) mod therock;
pub(crate) mod versions;

pub(crate) use features::{Feature, PerFeature};
pub(crate) use processors::{FIRST_GENERIC_VERSION, R600_PROCESSORS, SPIRV_PROCESSOR, Subarch, XnackInV2};
pub use processors::{Processor, Standing, Support};
pub use rules::{Level, Rule, Source};
pub use runtime::{ReleaseError, RocmRelease};
