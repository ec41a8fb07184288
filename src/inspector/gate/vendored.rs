//! Tells the kernels that an HSA, HIP or OpenCL runtime carries for itself from the code of a release that ships it.
//!
//! They copy and clear memory on some thirty GPUs, so they would keep a release passing that has lost all its own code.

use std::collections::HashSet;
use std::path::PathBuf;

use crate::inspect::File;
use crate::names::file_name;
use crate::outcome::{Kernel, Object, slashed_path};

/// How the names of the runtimes' libraries and packages start, after any `lib`.
const RUNTIME_NAMES: [&str; 6] = ["hsa-runtime", "amdhip64", "amdocl", "hsa-rocr", "hip-runtime", "rocm-runtime"];
/// How the names of their kernels start, which finds a runtime that is renamed or linked into a program.
const KERNEL_NAMES: [&str; 3] = ["copy_image_default", "copy_image_linear_to_standard", "__amd_rocclr_"];

fn is_named_as_runtime(path: &str) -> bool {
    let name = file_name(path);
    RUNTIME_NAMES.iter().any(|runtime| name.strip_prefix("lib").unwrap_or(name).starts_with(runtime))
}

/// Whether the release is a runtime itself: its library or its package is all that was named.
pub(super) fn is_the_release(inputs: &[PathBuf]) -> bool {
    matches!(inputs, [only] if is_named_as_runtime(&slashed_path(only)) && !only.is_dir())
}

/// The objects of one file that are known by their kernels.
#[derive(Default)]
pub(super) struct RuntimeObjects {
    offsets: HashSet<Option<u64>>,
}

impl RuntimeObjects {
    /// Keeps an object in mind if it is a runtime's, and says whether it is.
    pub fn note(&mut self, object: &Object, kernels: &[Kernel]) -> bool {
        let is_runtimes = |kernel: &Kernel| KERNEL_NAMES.iter().any(|start| kernel.name.starts_with(start));
        let is_found = object.embedded_in.is_some() && kernels.iter().any(is_runtimes);
        if is_found {
            self.offsets.insert(object.offset);
        }
        is_found
    }

    /// For each object of the file, whether it is a runtime's. Its trap handlers have no kernels.
    pub fn of(&self, file: &File) -> Vec<bool> {
        let is_runtime = file.traits.is_program && is_named_as_runtime(&file.location.own_path());
        let is_known = |object: &Object| {
            let is_handler = object.kernel_count == Some(0) && !self.offsets.is_empty();
            object.embedded_in.is_some() && (is_handler || self.offsets.contains(&object.offset))
        };
        file.outcome.objects.iter().map(|object| is_runtime || is_known(object)).collect()
    }
}
