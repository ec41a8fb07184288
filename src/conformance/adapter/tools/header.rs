//! What a dump of an ELF header says, in our words.

use crate::outcome::{Object, Setting, Target};
use crate::spec::versions::{V2, V4};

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
        // Tools print nothing for a feature whose bits are clear. From v4 that means `unsupported`, and before it `off`.
        let has_v4_flags = self.hsa_abi_version.is_some_and(|abi| u32::from(abi) + V2 >= V4);
        let clear = if has_v4_flags { Setting::Unsupported } else { Setting::Off };
        let (sramecc, xnack) = (self.sramecc.unwrap_or(clear), self.xnack.unwrap_or(clear));
        let target = self.processor.map(|name| Target::new(name, sramecc, xnack));
        Object { target, ..Object::default() }
    }
}
