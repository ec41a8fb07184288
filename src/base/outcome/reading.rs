//! What the in-tree inspector says of a user's file: a second opinion for the runner, and the facts to build its like.

use super::{Claim, Claims, Descriptor, Kind, Object, Outcome, Severity};
use crate::spec::descriptor::*;
use crate::spec::versions::Version;

/// An outcome, with how its file is built.
#[derive(Clone)]
pub(crate) struct Reading {
    pub outcome: Outcome,
    /// One for each object.
    pub anatomies: Vec<Anatomy>,
    /// Whether a bundle is not alone in its file or section.
    pub is_concatenated: bool,
}

/// What an outcome leaves unsaid of one object.
#[derive(Clone, Default)]
pub(crate) struct Anatomy {
    pub enclosure: Enclosure,
    /// Where its payload starts: in the file, or in what its bundle inflates to.
    pub start: u64,
    /// Whether its host file is a program or a shared library.
    pub is_in_linked_host: bool,
    /// Whether an offload binary says that it is for OpenMP.
    pub is_openmp: bool,
    /// Present if it is a code object.
    pub code: Option<CodeAnatomy>,
}

/// The containers around an object.
#[derive(Clone, Copy, Default)]
pub(crate) struct Enclosure {
    /// The claims that it takes to open them.
    pub needs: Claims,
    /// Whether there is one for which no claim exists, such as a tar file.
    pub is_unclaimable: bool,
    /// Whether it is in a member that its zip file does not compress.
    pub is_stored: bool,
    /// Present if its bundle is compressed.
    pub packing: Option<Packing>,
}

/// How a bundle is compressed.
#[derive(Clone, Copy)]
pub(crate) struct Packing {
    pub version: u16,
    pub is_zlib: bool,
    /// The exponent of a zstd window, unless the window is the content.
    pub window_log: Option<u8>,
}

#[derive(Clone, Default)]
pub(crate) struct CodeAnatomy {
    pub file_type: u16,
    pub os_abi: u8,
    pub flags: u32,
    pub sections: usize,
    pub has_symtab: bool,
    pub has_hash: bool,
    pub has_gnu_hash: bool,
    pub has_merged_constants: bool,
    /// Whether it lacks something that ROCm's loader needs, although the documents let it load.
    pub is_refused_by_runtime: bool,
    /// Whether its metadata has a MessagePack extension.
    pub has_extension: bool,
    /// How many kernels each metadata note of v3 or later has.
    pub kernels_by_note: Vec<usize>,
}

impl Reading {
    pub fn objects(&self) -> impl Iterator<Item = (&Object, &Anatomy)> {
        self.outcome.objects.iter().zip(&self.anatomies)
    }

    /// The containers and versions in it, if an inspector can claim them all.
    pub fn needs(&self) -> Option<Claims> {
        let mut needs = if self.is_concatenated { Claim::Concatenated.into() } else { Claims::default() };
        for (object, Anatomy { enclosure, .. }) in self.objects() {
            if enclosure.is_unclaimable {
                return None;
            }
            needs = needs | enclosure.needs | object.version_claim();
        }
        Some(needs)
    }

    pub fn has_device_code(&self) -> bool {
        self.outcome.objects.iter().any(|object| object.kind != Kind::Host)
    }
}

impl Outcome {
    /// What is wrong with its file, in a line; nothing if it is sound.
    pub(crate) fn first_error(&self) -> Option<String> {
        let error = self.all_findings().find(|(_, finding)| finding.severity == Severity::Error);
        let detail = error.map(|(_, finding)| format!(": {}: {}", finding.rule, finding.message));
        (!self.status.is_sound()).then(|| format!("{}{}", self.status, detail.unwrap_or_default()))
    }
}

impl Object {
    /// The claim for its version, if it is a code object.
    pub(crate) fn version_claim(&self) -> Claims {
        match self.code_object_version {
            Some(number) => Version::numbered(number).map(|version| version.claim).into_iter().collect(),
            None if self.kind == Kind::Amdgpu => Claim::NonHsa.into(),
            None => Claims::default(),
        }
    }
}

impl Descriptor {
    /// Its bytes, with zeros for the fields that an outcome lacks.
    pub(crate) fn words(&self) -> Words {
        let mut words = Words::default();
        for (field, value) in [
            (GROUP_SEGMENT_SIZE, self.group_segment_fixed_size.into()),
            (PRIVATE_SEGMENT_SIZE, self.private_segment_fixed_size.into()),
            (KERNARG_SIZE, self.kernarg_size.into()),
            (ENTRY_OFFSET, self.entry_offset.cast_unsigned()),
            (RSRC1, self.rsrc1.into()),
            (RSRC2, self.rsrc2.into()),
            (RSRC3, self.rsrc3.into()),
            (PROPERTIES, self.properties.into()),
        ] {
            field.set(&mut words, value);
        }
        words
    }
}
