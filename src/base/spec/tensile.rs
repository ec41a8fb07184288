//! How Tensile's loader, which rocBLAS and hipBLASLt use, names its files (`tensile_host.cpp`, `PlaceholderLibrary.hpp`
//! and `HipSolutionAdapter.cpp`). A *catalog* is an index or a shard: both have one format.

/// How the names of catalogs and of their code objects start.
pub(crate) const PREFIX: &str = "TensileLibrary";
/// How the name of the helpers for a GPU starts.
pub(crate) const HELPERS_PREFIX: &str = "Kernels.so-000-";
pub(crate) const CATALOG_EXTENSION: &str = ".dat";
/// hipBLASLt's loader prefers such a catalog, which is a zlib stream.
pub(crate) const DEFLATED_EXTENSION: &str = ".dat.zlib";
/// The extension of code that was written in assembly, and of code that was compiled from source.
pub(crate) const ASSEMBLY_EXTENSION: &str = ".co";
pub(crate) const SOURCE_EXTENSION: &str = ".hsaco";
/// In the name of a shard that is not tuned for one GPU.
pub(crate) const FALLBACK: &str = "fallback";
/// The loader tries each in front of the extension of a code object, until one loads.
pub(crate) const XNACK_VARIANTS: [&str; 3] = ["", "-xnack-", "-xnack+"];

/// The names of a processor's index without their extension, in the order in which they are tried.
pub(crate) fn index_stems(processor: &str) -> [String; 3] {
    [format!("{PREFIX}_lazy_{processor}"), format!("{PREFIX}_{processor}"), PREFIX.to_owned()]
}

/// The name of a catalog without its extension, if it has that of one.
pub(crate) fn catalog_stem(name: &str) -> Option<&str> {
    name.strip_suffix(DEFLATED_EXTENSION).or(name.strip_suffix(CATALOG_EXTENSION))
}

/// Whether the last part of a path is what Tensile calls its catalogs.
pub(crate) fn is_named_as_catalog(path: &str) -> bool {
    path.rsplit('/').next().and_then(catalog_stem).is_some_and(|stem| stem.starts_with(PREFIX))
}
