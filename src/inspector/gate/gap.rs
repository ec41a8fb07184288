//! Why something does not serve a device, and which of its parts.

use std::sync::Arc;

use indexmap::IndexSet;
use serde::{Deserialize, Serialize};

use crate::outcome::words;

words! {
    /// What kind of gap it is.
    pub(crate) enum Fault {
        /// Nothing was built for the GPU, or a file that the other GPUs have is not there.
        Absent,
        /// The code for the GPU needs another setting of a feature.
        OtherSetting,
        /// The code for the GPU is there, and the runtime does not load it.
        Unloadable,
        /// An index is missing, or leads to something that is.
        BrokenIndex,
    }
}

impl Fault {
    /// Whether something was shipped for the device, and is broken.
    pub fn is_breakage(self) -> bool {
        matches!(self, Fault::Unloadable | Fault::BrokenIndex)
    }
}

/// Why nothing loads.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Refusal {
    pub fault: Fault,
    pub reason: String,
}

/// The names by which a baseline can accept one part of a gap: the kernels of a bundle, or the path of a file in a set.
/// The first is the one to show.
pub(crate) type PartNames = Arc<[Arc<str>]>;

/// A bundle of a file, or a file of a set, that fails a device.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct Part {
    pub names: PartNames,
    #[serde(flatten)]
    pub refusal: Refusal,
}

/// The paths by which a baseline knows a file or a set.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub(crate) struct BaselinePaths {
    /// From the root of its package, or from the directory that was named.
    pub short: String,
    /// With the packages around it as folders.
    pub full: String,
}

impl Refusal {
    pub fn new(fault: Fault, reason: impl Into<String>) -> Refusal {
        Refusal { fault, reason: reason.into() }
    }

    /// For a gap where all the code is for other processors.
    pub fn built_only_for<'p>(processors: impl Iterator<Item = &'p str>) -> Refusal {
        let distinct: IndexSet<&str, foldhash::fast::RandomState> = processors.collect();
        if distinct.is_empty() {
            return Refusal::new(Fault::Absent, "it has code for no GPU that the runtime would look up");
        }
        Refusal::new(Fault::Absent, format!("built only for {}", Vec::from_iter(distinct).join(", ")))
    }
}

impl Part {
    pub fn new<'n>(names: impl IntoIterator<Item = &'n str>, refusal: Refusal) -> Part {
        Part { names: IndexSet::<_>::from_iter(names).into_iter().map(Arc::from).collect(), refusal }
    }

    pub fn name(&self) -> &str {
        self.names.first().map_or("", |name| name)
    }
}
