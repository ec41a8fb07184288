//! The areas of the rule catalogue. A rule's ID starts with the name of its area.

use crate::outcome::Claim::{self, *};

/// Each area, with what its rules are about, and the containers whose format they describe.
pub(crate) const AREAS: &[(&str, &str, &[Claim])] = &[
    ("target", "Target IDs: a processor and its features", &[]),
    ("triple", "Target triples and sub-architectures", &[]),
    ("entry", "The ID and the kind of a bundle's entry", &[]),
    ("bundle", "Binary Clang offload bundles", &[Bundle, Concatenated]),
    ("ccob", "Compressed offload bundles", &[Ccob1, Ccob2, Ccob3]),
    ("text", "Offload bundles in text form", &[TextBundle]),
    ("sections", "Objects with a section for each target", &[BundleSections]),
    ("offload", "LLVM offload binaries", &[OffloadBinary1, OffloadBinary2]),
    ("carrier", "Host files, archives and wheels", &[HostElf, Coff, BigCoff, Pe, MachO, Archive, Wheel, Embedded]),
    ("elf", "A code object's ELF header and tables", &[]),
    ("flags", "The processor and features in `e_flags`", &[]),
    ("note", "A code object's ELF note records", &[]),
    ("metadata", "The MessagePack metadata in a note", &[]),
    ("kernel", "Kernels: names, figures and arguments", &[]),
    ("descriptor", "Kernel descriptors and their symbols", &[]),
    ("declared", "Whether ID, note and `e_flags` agree", &[]),
    ("select", "Choosing objects by a requested target", &[]),
    ("load", "Which object a given device loads", &[]),
    ("status", "Calling a file sound or damaged", &[]),
    ("limit", "Inputs that ask for unbounded resources", &[]),
    ("size", "Large lengths, counts, offsets and indexes", &[]),
    ("payload", "The bytes and offset of each entry", &[]),
    ("kpack", "kpack archives and split libraries", &[Kpack]),
];

#[cfg(test)]
mod tests {
    use super::*;
    use crate::spec::Rule;

    #[test]
    fn each_area_of_the_catalogue_has_one_meaning() {
        let mut used: Vec<_> = Rule::all().iter().map(|rule| rule.area()).collect();
        used.sort_unstable();
        used.dedup();
        let mut explained: Vec<_> = AREAS.iter().filter(|row| !row.1.is_empty()).map(|row| row.0).collect();
        explained.sort_unstable();
        assert_eq!(explained, used);
    }
}
