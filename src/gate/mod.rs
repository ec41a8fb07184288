//! The release gate: does everything in a release have code that loads on each GPU?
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

// A `survey` of the walk lists what is shipped. `sets` groups it, and `judge` asks each file and each set about each
// device, through `runtime` for one bundle and `split` for kpack archives. A `baseline` then accepts known gaps.

mod baseline;
mod devices;
mod image;
#[cfg(feature = "release")]
pub(crate) mod inventory;
mod judge;
pub(crate) mod names;
mod runtime;
mod sets;
mod split;
mod survey;
mod verdict;

pub use baseline::{Baseline, BaselineError};
pub use devices::{DeviceError, devices, devices_in_report};
pub use verdict::{Answer, Coverage, FileVerdict, NearMiss, Override, SetVerdict, Unreadable, Verdict};
#[cfg(feature = "cli")]
pub(crate) use {baseline::BaselineFile, devices::list_items};

use crate::id::Device;
use crate::inspect::{Input, Limits, Options};
use crate::spec::{Processor, RocmRelease};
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

    /// Counts only what this release of ROCm loads. Without one, what depends on it is a stated condition.
    pub fn rocm(mut self, release: Option<RocmRelease>) -> Gate {
        self.runtime.release = release;
        self
    }

    /// Counts only code objects up to this version.
    pub fn max_code_object_version(mut self, version: Option<u32>) -> Gate {
        self.runtime.newest_version = version;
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
        let mut devices = if self.devices.is_empty() { every_device(&survey) } else { self.devices.clone() };
        let archives = Archives::find(&mut survey, &devices, &options, &mut |_, _| {});
        if self.devices.is_empty() {
            let offers = || survey.shipped.iter().flat_map(|file| file.content.offers());
            devices.retain(|device| runtime::comes_near(offers(), device));
        }
        let judge = Judge::new(&survey, &archives, self.runtime);

        let mut verdict = judge.verdict(&devices);
        verdict.needs_code_in_each_input = self.needs_code_in_each_input;
        if self.devices.is_empty() {
            verdict.ask_what_is_served();
        } else {
            verdict.overrides = devices.iter().filter_map(|device| judge.override_for(device, &verdict)).collect();
        }
        verdict.conclude();
        verdict
    }
}

/// The GPUs of the table, and then those that only the release knows.
fn every_device(survey: &Survey) -> Vec<Device> {
    let mut names = Vec::from_iter(Processor::all().iter().map(|row| row.name));
    for name in survey.shipped.iter().flat_map(|file| &file.content.processors) {
        if !names.contains(&name.as_str()) {
            names.push(name);
        }
    }
    // A generic processor is no device.
    names.into_iter().filter_map(|name| name.parse().ok()).collect()
}
