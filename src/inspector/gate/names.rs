//! The names of files: what their extensions promise, which parts a rebuild changes, and patterns that match them.

use super::gpu_name::mentions_gpu;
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
/// auditwheel adds 8 hexadecimal digits to the name of a library.
const SHORTEST_HEX_HASH: usize = 8;
/// Triton names a folder with 52 digits of base 32.
const SHORTEST_BASE32_HASH: usize = 32;
/// What stands for a hash in a [`stable`] name.
pub(crate) const ANY_HASH: &str = "{hash}";
/// What stands for a version in a [`stable`] name.
pub(crate) const ANY_VERSION: &str = "{version}";

/// The folder of a path, which is empty at the top.
pub(crate) fn folder_of(path: &str) -> &str {
    &path[..path.rfind('/').unwrap_or(0)]
}

/// The folder of a path with its final slash, so that a name can follow.
pub(crate) fn folder_prefix(path: &str) -> &str {
    &path[..path.len() - file_name(path).len()]
}

/// The deepest folder that has all of these paths in it or below it, with its final slash.
pub(crate) fn folder_above<'p>(paths: impl Iterator<Item = &'p str> + Clone) -> &'p str {
    let mut above = paths.clone().next().map_or("", folder_prefix);
    while !paths.clone().all(|path| path.starts_with(above)) {
        above = folder_prefix(folder_of(above));
    }
    above
}

/// The last part of a path.
pub(crate) fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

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

/// A name without what a rebuild changes: `{hash}` stands for a hash, and `{version}` for numbers with dots.
pub(crate) fn stable(name: &str) -> String {
    let (mut result, mut rest) = (String::new(), name);
    while let Some(first) = rest.chars().next() {
        // A token is a word, or else one character.
        let (token, after) = rest.split_at(first_word(rest).len().max(first.len_utf8()));
        rest = after;
        // One number alone is a version only at the end of a shared library's name, as in `libx.so.4`.
        if is_number(token) && (strip_dotted_number(rest).is_some() || result.ends_with(".so.")) {
            while let Some(shorter) = strip_dotted_number(rest) {
                rest = shorter;
            }
            result += ANY_VERSION;
        } else if is_hash(token) {
            result += ANY_HASH;
        } else {
            result += token;
        }
    }
    result
}

/// The letters and digits with which a text starts.
pub(crate) fn first_word(text: &str) -> &str {
    &text[..text.find(|c: char| !c.is_ascii_alphanumeric()).unwrap_or(text.len())]
}

/// Takes a dot and a number off the front.
fn strip_dotted_number(text: &str) -> Option<&str> {
    let rest = text.strip_prefix('.')?;
    let word = first_word(rest);
    is_number(word).then_some(&rest[word.len()..])
}

fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_hash(word: &str) -> bool {
    let is_hex = word.len() >= SHORTEST_HEX_HASH && word.bytes().all(|byte| byte.is_ascii_hexdigit());
    is_hex || word.len() >= SHORTEST_BASE32_HASH && word.bytes().all(|byte| matches!(byte, b'A'..=b'Z' | b'2'..=b'7'))
}

/// Whether `text` is `pattern`, in which `*` stands for any characters.
pub(crate) fn matches(pattern: &str, text: &str) -> bool {
    let Some((start, after_star)) = pattern.split_once('*') else { return pattern == text };
    let (middle, end) = after_star.rsplit_once('*').unwrap_or(("", after_star));
    let Some(text) = text.strip_prefix(start) else { return false };
    let Some(mut text) = text.strip_suffix(end) else { return false };
    for piece in middle.split('*') {
        let Some((_, rest)) = text.split_once(piece) else { return false };
        text = rest;
    }
    true
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stable_name_has_no_hash_and_no_version() {
        assert_eq!(stable("x.libs/libggml-hip-0a1b2c3d.so.0.9.4"), "x.libs/libggml-hip-{hash}.so.{version}");
        assert_eq!(stable("rocm-7.0.2/é/liba.so.4"), "rocm-{version}/é/liba.so.{version}");
        assert_eq!(stable("libbitsandbytes_rocm72.cpython-312.so"), "libbitsandbytes_rocm72.cpython-312.so");
    }

    #[test]
    fn a_star_matches_any_characters_once() {
        assert!(matches("a*c*e", "abcde") && matches("*", "") && matches("ab", "ab"));
        assert!(!matches("a*a", "a") && !matches("a*c*c", "abc") && !matches("ab", "abc"));
    }
}
