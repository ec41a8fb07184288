//! What the names of files, folders and kernels say.

use std::borrow::Cow;
use std::fmt;
use std::ops::Range;

use crate::spec::therock::{CLASSES, EVERY_CLASS};
use crate::spec::{Feature, Processor};

/// What stands for a GPU's name, where files or folders differ only in it.
const ANY_GPU: &str = "gfx*";
/// In front of a name in an image's layer, it deletes that file or folder.
pub(super) const WHITEOUT: &str = ".wh.";
const CODE_EXTENSIONS: [&str; 7] = ["co", "hsaco", "hipfb", "kpack", "aks2", "kdb", "ukdb"];
/// NVIDIA's files have this one too, so it counts only beside the name of a GPU.
const SHARED_EXTENSION: &str = "fatbin";
const COMPRESSION_EXTENSIONS: [&str; 4] = ["gz", "xz", "zst", "bz2"];
/// Libraries and packages, which may hold code.
const CARRIER_EXTENSIONS: [&str; 12] =
    ["so", "dll", "pyd", "a", "lib", "whl", "zip", "tar", "tgz", "deb", "rpm", "conda"];
/// auditwheel adds 8 hexadecimal digits to a name, and Triton names a folder with 52 of base 32.
const SHORTEST_HEX_HASH: usize = 8;
const SHORTEST_HASH: usize = 32;
/// Substitutions let a short mangled name stand for an enormous one.
const LONGEST_DEMANGLED: usize = 1 << 16;
const LITERAL_SUFFIXES: [(&str, &str); 5] =
    [("unsigned int", "u"), ("long", "l"), ("unsigned long", "ul"), ("long long", "ll"), ("unsigned long long", "ull")];

/// A GPU or a family as a name spells it: `gfx90a-xnack+`, `gfx11xx`, `gfx110X-all` or `gfx10_3_generic`.
pub(super) struct GpuName {
    /// In lower case, without what follows the digits. A generic processor has its whole name.
    stem: String,
    range: Range<usize>,
}

impl GpuName {
    /// Those in one part of a path.
    pub fn all_in(name: &str) -> Vec<GpuName> {
        let name = name.to_ascii_lowercase();
        name.match_indices("gfx").filter_map(|(start, _)| GpuName::at(&name, start)).collect()
    }

    fn at(name: &str, start: usize) -> Option<GpuName> {
        let after = &name[start + "gfx".len()..];
        let mut rest = after.trim_start_matches(|c: char| c.is_ascii_hexdigit() || c == 'x');
        let digits = after[..after.len() - rest.len()].trim_end_matches('x');
        let mut stem = format!("gfx{digits}");
        let is_known = Processor::all().iter().any(|row| row.name.starts_with(&stem));
        if !digits.starts_with(|c: char| c.is_ascii_digit()) || digits.len() < 3 && !is_known {
            return None;
        }
        let whole = name[start..].replace('_', "-");
        if let Some(row) = Processor::all().iter().find(|row| row.is_generic() && whole.starts_with(row.name)) {
            (stem, rest) = (row.name.to_owned(), &name[start + row.name.len()..]);
        }
        while let Some(shorter) = without_suffix(rest) {
            rest = shorter;
        }
        Some(GpuName { stem, range: start..name.len() - rest.len() })
    }

    pub fn is(&self, processor: &str) -> bool {
        self.stem == processor
    }

    /// Whether it is this processor, its family, or a member of its family. MIOpen appends a count to the name.
    pub fn covers(&self, processor: &str) -> bool {
        let is_prefix = |name: &str| name.starts_with(&self.stem) || self.stem.starts_with(name);
        let members = Processor::all().iter().filter_map(|row| Some((row.name, row.generic()?.name)));
        let mut related = members.filter_map(|(member, generic)| match processor {
            _ if processor == generic => Some(member),
            _ => (processor == member && self.stem == generic).then_some(generic),
        });
        is_prefix(processor) || related.any(is_prefix)
    }
}

/// Takes a feature with its sign, or a class of TheRock, off the front.
fn without_suffix(text: &str) -> Option<&str> {
    let word = text.strip_prefix(['-', '_', ':']).unwrap_or(text);
    let feature = Feature::all().find_map(|feature| word.strip_prefix(feature.name()));
    let class = || CLASSES.iter().map(|class| class.0).chain([EVERY_CLASS]).find_map(|class| word.strip_prefix(class));
    feature
        .map(|rest| rest.strip_prefix(['+', '-']).unwrap_or(rest))
        .or_else(|| class().filter(|rest| !rest.starts_with(|c: char| c.is_ascii_alphanumeric())))
}

/// The name with `gfx*` for each GPU in it.
pub(super) fn for_any_gpu(name: &str) -> String {
    let mut general = name.to_owned();
    for gpu in GpuName::all_in(name).into_iter().rev() {
        general.replace_range(gpu.range, ANY_GPU);
    }
    general
}

/// A path's folder, which is empty at the top, and its last part.
pub(crate) fn split_path(path: &str) -> (&str, &str) {
    path.rsplit_once('/').unwrap_or(("", path))
}

/// The extension in lower case, behind any compression and any version of a shared library.
fn extension(name: &str) -> Option<String> {
    let is_added = |part: &&str| COMPRESSION_EXTENSIONS.contains(part) || part.bytes().all(|it| it.is_ascii_digit());
    name.to_ascii_lowercase().split_once('.')?.1.rsplit('.').find(|part| !is_added(part)).map(str::to_owned)
}

pub(super) fn is_named_as_code(path: &str) -> bool {
    let name = split_path(path).1;
    // An image's whiteout, and macOS's attribute file, take the name of the file that they are about.
    let is_about_another = name.starts_with(WHITEOUT) || name.starts_with("._");
    let is_code =
        |it: String| CODE_EXTENSIONS.contains(&&*it) || it == SHARED_EXTENSION && !GpuName::all_in(name).is_empty();
    !is_about_another && extension(name).is_some_and(is_code)
}

pub(super) fn is_named_as_carrier(path: &str) -> bool {
    extension(split_path(path).1).is_some_and(|extension| CARRIER_EXTENSIONS.contains(&&*extension))
}

/// A name without what a rebuild changes: `{hash}` stands for a hash, and `{version}` for numbers with dots.
pub(crate) fn stable(name: &str) -> String {
    let is_number = |word: &str| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit());
    let is_hash = |word: &str| {
        word.len() >= SHORTEST_HEX_HASH && word.bytes().all(|byte| byte.is_ascii_hexdigit())
            || word.len() >= SHORTEST_HASH && word.bytes().all(|byte| matches!(byte, b'A'..=b'Z' | b'2'..=b'7'))
    };
    let word_length = |text: &str| text.find(|c: char| !c.is_ascii_alphanumeric()).unwrap_or(text.len());
    let number_after_dot = |text: &str| {
        let rest = text.strip_prefix('.')?;
        is_number(&rest[..word_length(rest)]).then(|| 1 + word_length(rest))
    };
    let (mut result, mut rest) = (String::new(), name);
    while let Some(first) = rest.chars().next() {
        let (word, after) = rest.split_at(word_length(rest).max(first.len_utf8()));
        rest = after;
        if is_number(word) && (number_after_dot(rest).is_some() || result.ends_with(".so.")) {
            while let Some(length) = number_after_dot(rest) {
                rest = &rest[length..];
            }
            result += "{version}";
        } else {
            result += if is_hash(word) { "{hash}" } else { word };
        }
    }
    result
}

/// Whether `text` is `pattern`, in which `*` stands for any characters.
pub(crate) fn matches(pattern: &str, text: &str) -> bool {
    let Some((start, rest)) = pattern.split_once('*') else { return pattern == text };
    let (middle, end) = rest.rsplit_once('*').unwrap_or(("", rest));
    let inner = text.strip_prefix(start).and_then(|text| text.strip_suffix(end));
    inner.and_then(|inner| middle.split('*').try_fold(inner, |text, part| Some(text.split_once(part)?.1))).is_some()
}

/// A kernel's name as its source has it, or as it is if it is not mangled.
pub(crate) fn demangled(name: &str) -> Cow<'_, str> {
    // The demangler also reads bare types, and would turn a kernel named `f` into `float`.
    let symbol = name.starts_with("_Z").then(|| cpp_demangle::Symbol::new(name).ok()).flatten();
    let mut text = Bounded(String::new());
    match symbol.map(|symbol| symbol.structured_demangle(&mut text, &Default::default())) {
        Some(Ok(())) => with_literal_suffixes(&text.0).into(),
        _ => name.into(),
    }
}

/// Writes `(unsigned int)2` as `2u`, as `c++filt` and the profilers do from which people copy names.
fn with_literal_suffixes(name: &str) -> String {
    let mut parts = name.split('(');
    let mut result = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let literal = part.split_once(')').and_then(|(cast, rest)| {
            let (_, suffix) = LITERAL_SUFFIXES.iter().find(|(name, _)| *name == cast)?;
            let digits = rest.strip_prefix('-').unwrap_or(rest);
            let after = digits.trim_start_matches(|c: char| c.is_ascii_digit());
            (after.len() < digits.len()).then(|| [&rest[..rest.len() - after.len()], suffix, after])
        });
        result.extend(literal.unwrap_or(["(", part, ""]));
    }
    result
}

struct Bounded(String);

impl fmt::Write for Bounded {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.push_str(text);
        if self.0.len() > LONGEST_DEMANGLED { Err(fmt::Error) } else { Ok(()) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_gpu_is_found_in_each_spelling() {
        for (name, general, processor) in [
            ("Kernels.so-000-gfx90a-xnack+.hsaco", "Kernels.so-000-gfx*.hsaco", "gfx90a"),
            ("lib_gfx942:sramecc+:xnack-.kpack", "lib_gfx*.kpack", "gfx942"),
            ("amd-gfx11xx", "amd-gfx*", "gfx1151"),
            ("dist-gfx110X-all-7.0", "dist-gfx*-7.0", "gfx1102"),
            ("k_gfx10_3_generic.co", "k_gfx*.co", "gfx1031"),
            ("k_gfx1150.co", "k_gfx*.co", "gfx11-generic"),
            ("GFX1499_allreduce", "gfx*_allreduce", "gfx1499"),
            ("gfx90a68.kdb", "gfx*.kdb", "gfx90a"),
        ] {
            assert_eq!(for_any_gpu(name), general);
            let gpu = &GpuName::all_in(name)[0];
            assert!(gpu.covers(processor) && !gpu.covers("gfx803"), "{name}");
        }
        assert!(["libgfx.so", "gfx2d", "gfxconform", "gfx"].iter().all(|name| GpuName::all_in(name).is_empty()));
    }

    #[test]
    fn a_stable_name_has_no_hash_and_no_version() {
        assert_eq!(stable("x.libs/libggml-hip-0a1b2c3d.so.0.9.4"), "x.libs/libggml-hip-{hash}.so.{version}");
        assert_eq!(stable("rocm-7.0.2/é/liba.so.4"), "rocm-{version}/é/liba.so.{version}");
        assert_eq!(stable("libbitsandbytes_rocm72.cpython-312.so"), "libbitsandbytes_rocm72.cpython-312.so");
    }

    /// As `llvm-cxxfilt` 22 has it.
    #[test]
    fn literals_are_demangled_with_suffixes() {
        assert_eq!(demangled("_Z1kILj2ELln3ELm1ELs4EEvj"), "void k<2u, -3l, 1ul, (short)4>(unsigned int)");
    }

    #[test]
    fn a_star_matches_any_characters_once() {
        assert!(matches("a*c*e", "abcde") && matches("*", "") && matches("ab", "ab"));
        assert!(!matches("a*a", "a") && !matches("a*c*c", "abc") && !matches("ab", "abc"));
    }
}
