//! Finds the GPUs that the name of a file, a folder or a package mentions.
//!
//! Projects spell them in many ways, so a name is searched for `gfx` and digits, and then for the features or the class
//! that may follow. [`for_any_gpu`] blanks them out, which makes the names of one file for several GPUs equal.

use std::ops::Range;

use crate::spec::therock::{CLASSES, EVERY_CLASS};
use crate::spec::{Feature, Processor};

const PREFIX: &str = "gfx";
/// What stands for a GPU's name, where files or folders differ only in it.
pub(super) const ANY_GPU: &str = "gfx*";
/// With fewer digits, a name that starts no known processor's is some other word, such as `gfx2d`.
const FEWEST_DIGITS: usize = 3;

/// A GPU or a family as a name spells it: `gfx90a-xnack+`, `gfx11xx`, `gfx110X-all` or `gfx10_3_generic`.
pub(super) struct GpuName {
    /// `gfx` and the digits, in lower case. For a generic processor it is the whole name, as LLVM spells it.
    stem: String,
    /// Where the whole spelling lies in the name that was searched.
    range: Range<usize>,
}

impl GpuName {
    /// Every GPU that one part of a path mentions.
    pub fn all_in(name: &str) -> Vec<GpuName> {
        let name = name.to_ascii_lowercase();
        name.match_indices(PREFIX).filter_map(|(start, _)| GpuName::parse_at(&name, start)).collect()
    }

    fn parse_at(name: &str, start: usize) -> Option<GpuName> {
        let after_prefix = &name[start + PREFIX.len()..];
        // A family has `x` in place of its last digits.
        let mut rest = after_prefix.trim_start_matches(|c: char| c.is_ascii_hexdigit() || c == 'x');
        let digits = after_prefix[..after_prefix.len() - rest.len()].trim_end_matches('x');
        let mut stem = format!("{PREFIX}{digits}");
        if !digits.starts_with(|c: char| c.is_ascii_digit()) {
            return None;
        }
        if digits.len() < FEWEST_DIGITS && !Processor::all().iter().any(|row| row.name.starts_with(&stem)) {
            return None;
        }
        if let Some(generic) = generic_at_start(&name[start..]) {
            stem = generic.to_owned();
            rest = &name[start + generic.len()..];
        }
        while let Some(shorter) = strip_feature(rest).or_else(|| strip_class(rest)).or_else(|| strip_revision(rest)) {
            rest = shorter;
        }
        Some(GpuName { stem, range: start..name.len() - rest.len() })
    }

    /// Whether it is exactly this processor.
    pub fn is(&self, processor: &str) -> bool {
        self.stem == processor
    }

    /// Whether both spell the same processor or family.
    pub fn is_same(&self, other: &GpuName) -> bool {
        self.is(&other.stem)
    }

    /// Whether it is this processor, its family, or a member of its family.
    pub fn covers(&self, processor: &str) -> bool {
        if self.overlaps(processor) {
            return true;
        }
        for member in Processor::all() {
            let Some(generic) = member.generic() else { continue };
            let names_a_member = processor == generic.name && self.overlaps(member.name);
            let names_the_generic = processor == member.name && self.is(generic.name);
            if names_a_member || names_the_generic {
                return true;
            }
        }
        false
    }

    /// A family's stem is shorter than its processors' names. MIOpen's is longer: it appends the count of compute units.
    fn overlaps(&self, processor: &str) -> bool {
        processor.starts_with(&self.stem) || self.stem.starts_with(processor)
    }
}

/// The generic processor with which a text starts. Names of files often have `_` for its hyphens.
fn generic_at_start(text: &str) -> Option<&'static str> {
    let text = text.replace('_', "-");
    let row = Processor::all().iter().find(|row| row.is_generic() && text.starts_with(row.name))?;
    Some(row.name)
}

fn strip_separator(text: &str) -> &str {
    text.strip_prefix(['-', '_', ':']).unwrap_or(text)
}

/// Takes a feature and its sign, such as `-xnack+`, off the front.
fn strip_feature(text: &str) -> Option<&str> {
    let rest = Feature::all().find_map(|feature| strip_separator(text).strip_prefix(feature.name()))?;
    Some(rest.strip_prefix(['+', '-']).unwrap_or(rest))
}

/// Takes one of TheRock's classes, such as `-dcgpu`, off the front.
fn strip_class(text: &str) -> Option<&str> {
    let mut classes = CLASSES.iter().map(|(class, _)| *class).chain([EVERY_CLASS]);
    let rest = classes.find_map(|class| strip_separator(text).strip_prefix(class))?;
    // `_allreduce` is not the class `all`.
    if rest.starts_with(|c: char| c.is_ascii_alphanumeric()) { None } else { Some(rest) }
}

/// Takes the revision of a chip, as in hipBLASLt's folder `gfx1250v0`, off the front.
fn strip_revision(text: &str) -> Option<&str> {
    text.strip_prefix('v')?.strip_prefix(|c: char| c.is_ascii_digit())
}

/// Whether a name mentions a GPU.
pub(super) fn mentions_gpu(name: &str) -> bool {
    !GpuName::all_in(name).is_empty()
}

/// Whether a name mentions exactly this processor.
pub(super) fn names_gpu(name: &str, processor: &str) -> bool {
    GpuName::all_in(name).iter().any(|gpu| gpu.is(processor))
}

/// The name with `gfx*` for each GPU in it.
pub(crate) fn for_any_gpu(name: &str) -> String {
    let mut general = name.to_owned();
    for gpu in GpuName::all_in(name).into_iter().rev() {
        general.replace_range(gpu.range, ANY_GPU);
    }
    general
}

/// What a name from [`for_any_gpu`] is for one processor.
pub(super) fn for_gpu(general: &str, processor: &str) -> String {
    general.replace(ANY_GPU, processor)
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
            ("tuning-gfx94X", "tuning-gfx*", "gfx942"),
            ("k_gfx12.co", "k_gfx*.co", "gfx1201"),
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
        assert!(
            ["libgfx.so", "gfx2d", "gfx2", "gfxconform", "gfx"].iter().all(|name| GpuName::all_in(name).is_empty())
        );
    }
}
