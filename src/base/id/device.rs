//! Devices, and which targets run on them.

use std::fmt;
use std::str::FromStr;

use super::IdError;
use crate::outcome::{Form, Setting, Target};
use crate::spec::{Feature, Processor, Rule, SPIRV_PROCESSOR};

/// A real GPU, named by a target ID or by the ISA name that `rocminfo` prints. A feature that it omits can have either
/// setting.
///
/// ```
/// use gfxconform::id::{Device, TargetId};
///
/// let device: Device = "amdgcn-amd-amdhsa--gfx90a:sramecc+:xnack+".parse()?;
/// let code = "gfx90a:xnack-".parse::<TargetId>()?.target();
/// assert_eq!(device.runs(&code).unwrap_err().to_string(), "built for xnack-, the device has xnack+");
/// assert!("gfx11-generic".parse::<Device>().is_err());
/// # Ok::<(), gfxconform::id::IdError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Device {
    target: Target,
    generic: Option<&'static Processor>,
}

/// How code runs on a device.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fit {
    /// Whether the code is for the device's family, and not for its own processor.
    pub generic: bool,
    /// The settings that the code needs and the device leaves open, such as `xnack+`.
    pub conditions: Vec<String>,
}

/// Why code does not run on a device.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("built for {code}, the device {device}")]
pub struct Mismatch {
    code: String,
    device: String,
}

impl Device {
    /// The primary name of its processor.
    pub fn processor(&self) -> &str {
        &self.target.processor
    }

    /// Whether code for `code` runs on it, going by the processor and the features.
    pub fn runs(&self, code: &Target) -> Result<Fit, Mismatch> {
        if !self.runs_code_for(&code.processor) {
            return Err(Mismatch { code: code.processor.clone(), device: format!("is {}", self.target.processor) });
        }
        let mut conditions = Vec::new();
        for (feature, needed) in code.settings().iter() {
            let present = self.target.settings()[feature];
            match (needed.explicit(), present.explicit()) {
                (Some(needed), Some(present)) if needed != present => {
                    return Err(Mismatch {
                        code: spell(feature, needed),
                        device: format!("has {}", spell(feature, present)),
                    });
                }
                (Some(needed), None) if present == Setting::Any => conditions.push(spell(feature, needed)),
                _ => {}
            }
        }
        Ok(Fit { generic: self.has_generic(&code.processor), conditions })
    }

    /// Whether that is its own processor, or the generic one of its family.
    pub(crate) fn runs_code_for(&self, processor: &str) -> bool {
        processor == self.processor() || self.has_generic(processor)
    }

    fn has_generic(&self, processor: &str) -> bool {
        self.generic.is_some_and(|row| row.name == processor)
    }
}

fn spell(feature: Feature, is_on: bool) -> String {
    format!("{}{}", feature.name(), if is_on { '+' } else { '-' })
}

impl Device {
    /// The device as it comes: with xnack off, unless it says otherwise.
    pub(crate) fn out_of_the_box(&self) -> Device {
        let mut settings = self.target.settings();
        if settings[Feature::Xnack] == Setting::Any {
            settings[Feature::Xnack] = Setting::Off;
        }
        Device { target: Target::with(self.processor(), settings), generic: self.generic }
    }

    /// The device with each setting that its open features can have: `gfx900` gives `gfx900:xnack-` and `gfx900:xnack+`.
    pub(crate) fn settled(&self) -> Vec<Device> {
        let mut variants = vec![self.target.settings()];
        for (feature, setting) in self.target.settings().iter() {
            if setting != Setting::Any {
                continue;
            }
            for mut settings in std::mem::take(&mut variants) {
                for setting in [Setting::Off, Setting::On] {
                    settings[feature] = setting;
                    variants.push(settings);
                }
            }
        }
        let device = |settings| Device { target: Target::with(self.processor(), settings), generic: self.generic };
        variants.into_iter().map(device).collect()
    }

    /// The target IDs that run on it, the closest first: its own name and then its generic one, with ever fewer features.
    pub(crate) fn spellings(&self) -> Vec<String> {
        let mut spellings = vec![self.processor().to_owned()];
        if let Some(generic) = self.generic {
            spellings.push(generic.name.to_owned());
        }
        for feature in self.to_string().split(':').skip(1) {
            for spelling in std::mem::take(&mut spellings) {
                spellings.push(format!("{spelling}:{feature}"));
                spellings.push(spelling);
            }
        }
        spellings
    }
}

impl FromStr for Device {
    type Err = IdError;

    fn from_str(text: &str) -> Result<Device, IdError> {
        let target = super::requested(text)?.target();
        let name = target.processor.as_str();
        if name.ends_with("-generic") || name == SPIRV_PROCESSOR {
            let message = format!("{name} is a target for many GPUs, and a device is one of them");
            return Err(IdError::new(Form::Target, text, Rule::LoadProcessor, text.find(name).unwrap_or(0), message));
        }
        Ok(Device { generic: Processor::named(name).and_then(Processor::generic), target })
    }
}

impl fmt::Display for Device {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.target.fmt(f)
    }
}
