//! The options of an inspection.

use super::limits::Limits;
use crate::id::{self, Device, IdError, TargetId};

/// What to select, which device to ask about, and the limits. By default every object is listed with its kernels.
#[derive(Clone, Debug, Default)]
pub struct Options {
    pub(super) targets: Option<Vec<TargetId>>,
    pub(super) device: Option<Device>,
    pub(super) count_kernels_only: bool,
    pub(super) is_full: bool,
    is_detailed: bool,
    pub(super) depth: Depth,
    pub(super) limits: Limits,
    /// Whether to look for what hinders loading though no device is named, and to keep only an object's errors.
    pub(crate) is_for_gate: bool,
    /// Whether to keep how each object is built, for a [`Reading`](crate::outcome::Reading).
    pub(super) keeps_anatomy: bool,
}

/// How much of each entry is read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Depth {
    /// What its container says of it.
    Tables,
    /// How many kernels its metadata says it has. Nothing else of the outcome is of use.
    KernelCounts,
    #[default]
    Everything,
}

impl Options {
    /// The options of a protocol request, which gets every field. A target that is not valid selects nothing.
    ///
    /// # Errors
    ///
    /// If the device is not valid.
    pub fn for_request(targets: &[String], device: Option<&str>) -> Result<Options, IdError> {
        let valid = targets.iter().filter_map(|target| id::requested(target).ok());
        let targets = (!targets.is_empty()).then(|| valid.collect());
        Ok(Options { targets, device: device.map(str::parse).transpose()?, is_full: true, ..Options::default() })
    }

    /// Adds a target to select. Objects with none of the selected targets are `not-selected`.
    pub fn target(mut self, target: TargetId) -> Options {
        self.targets.get_or_insert_default().push(target);
        self
    }

    /// Asks whether each object loads on a device.
    pub fn device(self, device: Device) -> Options {
        Options { device: Some(device), ..self }
    }

    /// Whether to list kernels. They are checked and counted either way.
    pub fn kernels(self, list: bool) -> Options {
        Options { count_kernels_only: !list, ..self }
    }

    /// Whether to give the costly fields too: each payload's hash, which takes reading all of it, and each listed
    /// kernel's details.
    pub fn full(self, is_full: bool) -> Options {
        Options { is_full, ..self }
    }

    /// Whether to give each listed kernel's details, as [`Options::full`] does, without reading the payloads whole.
    pub fn details(self, is_detailed: bool) -> Options {
        Options { is_detailed, ..self }
    }

    /// Whether to list containers and entries without reading any payload. Nothing in a payload is then checked or given,
    /// no hash is compared, no object is said to load, and the outcome says that it is `shallow`.
    pub fn shallow(self, is_shallow: bool) -> Options {
        Options { depth: if is_shallow { Depth::Tables } else { Depth::Everything }, ..self }
    }

    pub(super) fn with_anatomy(self) -> Options {
        Options { keeps_anatomy: true, ..self }
    }

    pub(super) fn is_shallow(&self) -> bool {
        self.depth == Depth::Tables
    }

    pub(super) fn judges_loading(&self) -> bool {
        self.is_for_gate || self.device.is_some()
    }

    pub(super) fn gives_details(&self) -> bool {
        (self.is_full || self.is_detailed) && !self.count_kernels_only
    }

    /// Replaces the limits.
    pub fn limits(self, limits: Limits) -> Options {
        Options { limits, ..self }
    }
}
