//! What the name of a file promises about its content.

use super::gpu_name::mentions_gpu;
use crate::names::file_name;
use crate::spec::tensile::is_named_as_catalog;

/// In front of a name in the layer of a container image, it deletes that file or folder.
pub(super) const WHITEOUT: &str = ".wh.";
/// macOS keeps the attributes of a file under its name with this in front.
const APPLE_DOUBLE: &str = "._";
const CODE_EXTENSIONS: [&str; 7] = ["co", "hsaco", "hipfb", "kpack", "aks2", "kdb", "ukdb"];
/// NVIDIA's files have this one too, so it counts only beside the name of a GPU.
const SHARED_EXTENSION: &str = "fatbin";
const COMPRESSION_EXTENSIONS: [&str; 4] = ["gz", "xz", "zst", "bz2"];
const BINARY_EXTENSIONS: [&str; 10] = ["so", "dll", "pyd", "dylib", "whl", "zip", "tgz", "deb", "rpm", "conda"];
/// Text files have these as well, though not `tar` in front of a compression.
const AMBIGUOUS_EXTENSIONS: [&str; 3] = ["a", "lib", "tar"];
/// The folders in which ROCm's libraries, and those built on them, look for code.
const CODE_FOLDERS: [&str; 8] =
    ["rocblas", "hipblaslt", "hipsparselt", "library", "kernels", "hsa", ".kpack", "aotriton.images"];
/// The extension in lower case, without any compression and any version of a shared library: `so` for `x.so.1.gz`.
fn extension(name: &str) -> Option<String> {
    let name = name.to_ascii_lowercase();
    let (_, extensions) = name.split_once('.')?;
    for extension in extensions.rsplit('.') {
        let is_version = extension.bytes().all(|byte| byte.is_ascii_digit());
        if !is_version && !COMPRESSION_EXTENSIONS.contains(&extension) {
            return Some(extension.to_owned());
        }
    }
    None
}

/// What the name of a file says that it is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Promise {
    /// AMD GPU code, or an index of it.
    Code,
    /// A library or a package.
    Binary,
    /// One of those, or else text.
    MaybeBinary,
}

pub(super) fn promise(path: &str) -> Option<Promise> {
    let name = file_name(path);
    // These take the name of the file that they are about.
    if name.starts_with(WHITEOUT) || name.starts_with(APPLE_DOUBLE) {
        return None;
    }
    match extension(name)?.as_str() {
        _ if is_named_as_catalog(name) => Some(Promise::Code),
        SHARED_EXTENSION => mentions_gpu(name).then_some(Promise::Code),
        extension if CODE_EXTENSIONS.contains(&extension) => Some(Promise::Code),
        // The manual page of the dynamic loader.
        _ if name.starts_with("ld.so.") || name.starts_with("ld-linux.so.8") => None,
        extension if BINARY_EXTENSIONS.contains(&extension) => Some(Promise::Binary),
        "tar" if name.to_ascii_lowercase().contains(".tar.") => Some(Promise::Binary),
        extension => AMBIGUOUS_EXTENSIONS.contains(&extension).then_some(Promise::MaybeBinary),
    }
}

/// Whether a path is named as code, as a library or a package that may hold some, or as a folder for it.
pub(super) fn should_have_code(path: &str) -> bool {
    let name = file_name(path);
    promise(name).is_some() || CODE_FOLDERS.contains(&name) || mentions_gpu(name) && extension(name).is_none()
}
