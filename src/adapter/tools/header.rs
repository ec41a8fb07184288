//! What a dump of an ELF header says, in our words.

use crate::outcome::{Object, Setting, Target};
use crate::spec::versions::{V2, V4};
use crate::spec::{Feature, Processor, Support};

/// A tool prints the names of the bits that are set. It has no table that tells a feature which is off from one that
/// the processor lacks.
pub(super) const CLAIMS: &str = "processor,features,no-features.unsupported";

/// The fields of an AMDGPU ELF header that a tool printed.
pub(super) struct Header {
    /// `EI_ABIVERSION`, if the tool named the OS ABI as HSA.
    pub hsa_abi_version: Option<u8>,
    pub processor: Option<String>,
    pub sramecc: Option<Setting>,
    pub xnack: Option<Setting>,
}

impl Header {
    pub(super) fn into_object(self) -> Object {
        let code_object_version = self.hsa_abi_version.map(|abi| u32::from(abi) + V2);
        let target = self.processor.map(|name| {
            let sramecc = self.sramecc.unwrap_or(clear_bits(&name, Feature::Sramecc, code_object_version));
            let xnack = self.xnack.unwrap_or(clear_bits(&name, Feature::Xnack, code_object_version));
            Target::new(name, sramecc, xnack)
        });
        Object { target, ..Object::default() }
    }
}

/// Tools print nothing for a feature whose bits are clear. From v4 that means `unsupported`; before, it means `off` if the
/// processor has the feature.
fn clear_bits(processor: &str, feature: Feature, version: Option<u32>) -> Setting {
    let has_feature = Processor::named(processor).is_some_and(|row| row.support()[feature] != Support::No);
    if has_feature && version.is_none_or(|version| version < V4) { Setting::Off } else { Setting::Unsupported }
}
