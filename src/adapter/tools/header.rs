//! What a dump of an ELF header says, in our words.

use crate::outcome::{Claim, Object, Setting, Target};
use crate::spec::{Processor, Support};

/// A tool prints the names of the bits that are set. It has no table that tells a feature which is off from one that
/// the processor lacks, and `lenient-ids` asks for none.
pub(super) const CLAIMS: &[Claim] = &[Claim::Processor, Claim::Features, Claim::LenientIds];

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
        let code_object_version = self.hsa_abi_version.map(|abi| u32::from(abi) + 2);
        let target = self.processor.map(|name| {
            // Tools print nothing for clear bits. Our word for that is `unsupported` from v4; before, it is `off` if
            // the processor has the feature.
            let known = Processor::named(&name).filter(|_| code_object_version.is_none_or(|version| version < 4));
            let clear = |support: Option<Support>| match support {
                Some(Support::Yes | Support::Disputed) => Setting::Off,
                _ => Setting::Unsupported,
            };
            let sramecc = self.sramecc.unwrap_or(clear(known.map(|processor| processor.sramecc)));
            Target::new(name, sramecc, self.xnack.unwrap_or(clear(known.map(|processor| processor.xnack))))
        });
        let mut object = Object { code_object_version, ..Object::default() };
        object.declared.flags = target.as_ref().map(Target::to_string);
        Object { target, ..object }
    }
}
