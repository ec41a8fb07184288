//! The release gate: does everything in a release have code that loads on each GPU?
//!
//! A [`Gate`] takes files, directories, packages and streams, and the GPUs that they must serve. It reads each file
//! once, and then asks for each GPU what ROCm's runtime would load from each library. Files that are shipped one for
//! each GPU are judged together, as a *set*. The result is a [`Verdict`], with an [`Answer`] for each library or set and
//! each GPU. Where nothing loads there is a *gap*, which fails the release unless a [`Baseline`] accepts it.
//!
//! ```
//! use gfxconform::gate::{self, Gate};
//! use gfxconform::inspect::Input;
//!
//! let release = || [Input::Path("corpus/files/bundle-v5-xnack-pair-llvm19.hipfb".into())];
//! assert!(Gate::default().devices(gate::devices("gfx90a:xnack-")?).check(release()).passed);
//! assert!(!Gate::default().devices(gate::devices("gfx110X-all")?).check(release()).passed);
//! assert_eq!(Gate::default().check(release()).serves.unwrap(), ["gfx90a", "gfx1100"]);
//! # Ok::<(), gate::DeviceError>(())
//! ```

// The steps, in order:
//
// 1. `survey` walks the inputs, and keeps a `shipped` record of each file with code. `promise` holds a file to its name,
//    and `vendored` sets a runtime's own kernels aside. `links` follows links, in the `tree` of a package or an `image`.
// 2. `split` finds the kpack archives of the libraries whose code has been moved out.
// 3. `sets` groups the files that are shipped one for each GPU, by their paths and their `ties`.
// 4. `judge` has the `examiner` ask each file and each set about each device: `runtime` says what loads from one bundle,
//    `tensile` what an index leads to, and `census` which files all other GPUs have. `overrides` adds hints for the GPUs
//    that have nothing.
// 5. `verdict` concludes, and concludes again if a `baseline` accepts some gaps.

pub(crate) mod baseline;
mod census;
mod devices;
mod examiner;
mod extensions;
mod folder;
pub(crate) mod gap;
pub(crate) mod gpu_name;
mod image;
#[cfg(feature = "release")]
pub(crate) mod inventory;
mod judge;
mod kernel_names;
#[cfg(feature = "release")]
pub(crate) mod ledger;
mod links;
mod overrides;
pub(crate) mod partition;
mod promise;
mod runtime;
mod sets;
mod shipped;
mod split;
mod survey;
mod tensile;
mod ties;
mod tree;
mod vendored;
mod verdict;

#[cfg(test)]
pub(crate) use baseline::BaselineFile;
pub use baseline::{Baseline, BaselineError};
#[doc(hidden)]
pub use devices::devices_in_report;
pub(crate) use devices::list_items;
pub use devices::{DeviceError, devices};
pub use verdict::{Answer, Coverage, FileVerdict, NearMiss, Override, SetVerdict, Unreadable, Verdict};

use crate::id::Device;
use crate::inspect::{Input, Limits, Options};
use crate::spec::RocmRelease;
use judge::Judge;
use runtime::Runtime;
use split::Archives;
use survey::Survey;

/// What a release must serve. Without devices, the gate says which GPUs it does serve.
#[derive(Clone, Debug, Default)]
pub struct Gate {
    devices: Vec<Device>,
    runtime: Runtime,
    needs_code_in_each_input: bool,
    limits: Limits,
}

impl Gate {
    /// Adds GPUs that must be served.
    pub fn devices(mut self, devices: impl IntoIterator<Item = Device>) -> Gate {
        for device in devices {
            if !self.devices.contains(&device) {
                self.devices.push(device);
            }
        }
        self
    }

    /// Counts only what this release of ROCm loads. Without one, it is [the newest](RocmRelease::NEWEST).
    pub fn rocm(mut self, release: Option<RocmRelease>) -> Gate {
        self.runtime.release = release.unwrap_or(RocmRelease::NEWEST);
        self
    }

    /// Counts only code objects up to this version.
    pub fn max_code_object_version(mut self, version: Option<u32>) -> Gate {
        self.runtime.max_code_object_version = version;
        self
    }

    /// Whether code that is compiled at load time counts, as it does by default.
    pub fn jit(mut self, counts: bool) -> Gate {
        self.runtime.refuses_jit = !counts;
        self
    }

    /// Whether an input without AMD GPU code fails.
    pub fn each_path(self, needs_code_in_each_input: bool) -> Gate {
        Gate { needs_code_in_each_input, ..self }
    }

    /// Replaces the limits.
    pub fn limits(self, limits: Limits) -> Gate {
        Gate { limits, ..self }
    }

    /// Judges everything under the inputs as one release. A path that cannot be read is in the verdict, and fails it.
    pub fn check<'r>(&self, inputs: impl IntoIterator<Item = Input<'r>>) -> Verdict {
        self.check_with_progress(inputs, |_, _| {})
    }

    /// As [`Gate::check`]. `progress` gets the bytes that have been read, and their total.
    pub fn check_with_progress<'r>(
        &self,
        inputs: impl IntoIterator<Item = Input<'r>>,
        mut progress: impl FnMut(u64, u64),
    ) -> Verdict {
        let mut options = Options::default().limits(self.limits);
        options.is_for_gate = true;
        let mut survey = Survey::of(inputs.into_iter().collect(), &options, &mut progress);
        let mut verdict = if self.devices.is_empty() {
            self.find_served_devices(&mut survey, &options)
        } else {
            self.judge_named_devices(&mut survey, &options)
        };
        verdict.needs_code_in_each_input = self.needs_code_in_each_input;
        verdict.conclude();
        verdict
    }

    fn judge_named_devices(&self, survey: &mut Survey, options: &Options) -> Verdict {
        let archives = Archives::find(survey, &self.devices, options, &mut |_, _| {});
        let judge = Judge::new(survey, &archives, self.runtime);
        let mut verdict = judge.verdict(&self.devices);
        verdict.overrides = overrides::suggest(&judge, &self.devices, &verdict);
        verdict
    }

    fn find_served_devices(&self, survey: &mut Survey, options: &Options) -> Verdict {
        let mut devices = survey.every_device();
        let archives = Archives::find(survey, &devices, options, &mut |_, _| {});
        // Only now, with the archives read, is it known which processors have any code.
        devices.retain(|device| survey.has_something_for(device));
        let mut verdict = Judge::new(survey, &archives, self.runtime).verdict(&devices);
        verdict.turn_into_overview();
        verdict
    }
}
