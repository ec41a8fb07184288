//! A device, and how code suits it.

use super::entry::{Loadable, PredictedObject};
use super::id::ParsedTarget;
use crate::outcome::Setting;
use crate::recipe::TargetId;
use crate::spec::{FIRST_GENERIC_VERSION, PerFeature, Processor, Standing};

/// How code suits a device. A loader prefers the first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fit {
    /// It is built for the device's own processor.
    Exact,
    /// It is built for the generic processor that covers the device.
    Generic,
    /// It is SPIR-V, which the runtime has yet to compile.
    Compiled,
}

pub(super) struct Gpu {
    processor: String,
    generic: Option<&'static str>,
    pub settings: PerFeature<Setting>,
}

impl Gpu {
    pub fn of(device: &TargetId) -> Gpu {
        let device = ParsedTarget::of(device);
        let generic = Processor::named(&device.processor).and_then(Processor::generic).map(|generic| generic.name);
        Gpu { settings: device.settings(false), processor: device.processor, generic }
    }

    /// How code for a processor suits it, if it needs each feature on, off or neither.
    pub fn fit(&self, processor: &str, needs: PerFeature<Option<bool>>) -> Option<Fit> {
        if self.contradicts(needs) {
            None
        } else if processor == self.processor {
            Some(Fit::Exact)
        } else if Some(processor) == self.generic {
            Some(Fit::Generic)
        } else {
            None
        }
    }

    /// A feature that the device's ID leaves out rules out nothing.
    fn contradicts(&self, needs: PerFeature<Option<bool>>) -> bool {
        let mut features = needs.values().zip(self.settings.values());
        features.any(|(need, has)| has != Setting::Any && need.is_some() && need != has.explicit())
    }

    /// Whether the sources leave it open if such code suits it.
    pub fn is_open_to(&self, processor: &str, needs: PerFeature<Option<bool>>) -> bool {
        let mut features = needs.values().zip(self.settings.values());
        match self.fit(processor, needs) {
            // To the bundler an omitted feature asks for `any`, and a real device has one setting or the other.
            Some(_) => features.any(|(need, has)| need.is_some() && has == Setting::Any),
            None => !self.contradicts(needs) && self.may_be_akin_to(processor),
        }
    }

    /// Of a variant, and of a processor without a family in the documents, no source says which code it takes.
    fn may_be_akin_to(&self, processor: &str) -> bool {
        let own_version = Processor::isa_version(&self.processor);
        let Some([major, ..]) = Processor::generic_isa_version(processor) else {
            return own_version == Processor::isa_version(processor);
        };
        match (Processor::named(&self.processor), Processor::named(processor)) {
            (Some(own), Some(generic)) => {
                self.generic.is_none() && own.standing != Standing::Documented && own.layout == generic.layout
            }
            _ => own_version.is_some_and(|[own_major, ..]| own_major == major),
        }
    }

    /// How a code object suits it, if the runtime loads it.
    pub fn loads(&self, object: &PredictedObject) -> Option<Fit> {
        self.fit_of_code(object).filter(|_| !object.is_refused)
    }

    /// How a code object suits it, if the documents let it load.
    pub fn fit_of_code(&self, object: &PredictedObject) -> Option<Fit> {
        let Loadable::Code { needs, generic_version } = object.loadable.as_ref()? else { return None };
        let fit = self.fit(&object.target.as_ref()?.target.processor, *needs)?;
        if fit == Fit::Generic && *generic_version < FIRST_GENERIC_VERSION { None } else { Some(fit) }
    }

    /// As [`Gpu::is_open_to`], by all that a code object declares.
    pub fn is_open_to_code(&self, object: &PredictedObject) -> bool {
        match (&object.loadable, &object.target) {
            (Some(Loadable::Code { needs, .. }), Some(declared)) => self.is_open_to(&declared.target.processor, *needs),
            _ => false,
        }
    }

    /// Whether the runtime compiles a payload for it.
    pub fn compiles(&self, object: &PredictedObject) -> bool {
        match (&object.loadable, &object.target) {
            (Some(Loadable::Bitcode), Some(declared)) => {
                self.fit(&declared.target.processor, declared.settings.map(Setting::explicit)).is_some()
            }
            (Some(Loadable::Spirv), _) => true,
            _ => false,
        }
    }
}
