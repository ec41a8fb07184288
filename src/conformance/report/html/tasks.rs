//! What people do with the programs that the suite judges.

use serde::Serialize;

use crate::outcome::Claim::{self, *};

#[derive(Serialize)]
pub(super) struct Task {
    /// For the page's address.
    name: &'static str,
    title: &'static str,
    /// A search finds its cases by these words too.
    meaning: &'static str,
    inputs: &'static [Claim],
}

/// A case belongs to the last task that names any claim of its input, so a wheel's bundles count as a package. Without
/// one, it belongs to the very last.
pub(super) const TASKS: &[Task] = &[
    Task {
        name: "fat-binaries",
        title: "List or extract the code in a fat binary",
        meaning: "A program, library or object file for the host, with GPU code in a section.",
        inputs: &[HostElf, Coff, BigCoff, Pe, MachO],
    },
    Task {
        name: "bundles",
        title: "List or unbundle an offload bundle",
        meaning: "A fat binary without its host, such as a `.hipfb` or `.co` file, or a temporary file of clang.",
        inputs: &[Bundle, TextBundle, BundleSections],
    },
    Task {
        name: "offload-binaries",
        title: "List the images of an offload binary",
        meaning: "What OpenMP and clang's new offload driver write, alone or in `.llvm.offloading`.",
        inputs: &[OffloadBinary1, OffloadBinary2],
    },
    Task {
        name: "code-objects",
        title: "Read a code object",
        meaning: "The target and the kernels of one `.hsaco` file.",
        inputs: &[Bare],
    },
    Task {
        name: "ids",
        title: "Parse a target ID",
        meaning: "The name of a processor with its features, alone or behind a triple.",
        inputs: &[ParseTarget, ParseNote, ParseBundle],
    },
    Task {
        name: "packages",
        title: "Find the code in a package",
        meaning: "GPU code that is shipped inside other files.",
        inputs: &[Archive, Wheel, Kpack, Embedded],
    },
    Task {
        name: "devices",
        title: "Choose the code for a GPU",
        meaning: "Whether code runs on a device, and which entry a runtime should load.",
        inputs: &[Select, Device, Pick, Runs],
    },
    Task {
        name: "other",
        title: "Other cases",
        meaning: "Files of no known format, and cases whose report does not say what their input is.",
        inputs: &[],
    },
];

#[cfg(test)]
mod tests {
    use super::*;
    use crate::outcome::{ClaimGroup, Claims};

    #[test]
    fn each_operation_and_container_has_a_task() {
        let named: Claims = TASKS.iter().flat_map(|task| task.inputs).copied().collect();
        let unnamed = (Claims::group(ClaimGroup::Operations) | ClaimGroup::Containers) - named;
        // None of these comes without another container.
        assert_eq!(unnamed, [Inspect, Concatenated, Ccob1, Ccob2, Ccob3].into());
    }
}
