//! The families of GPUs that ROCm's TheRock builds are named by (its `therock_amdgpu_targets.cmake`, at 89553ce3).

/// The last part of a family's name, and the GPUs of that class.
#[rustfmt::skip]
pub(crate) const CLASSES: [(&str, &[&str]); 3] = [
    (DATA_CENTER, &["gfx908", "gfx90a", "gfx942", "gfx950", "gfx1250"]),
    ("dgpu", &[
        "gfx900", "gfx906", "gfx1010", "gfx1011", "gfx1012", "gfx1030", "gfx1031", "gfx1032", "gfx1034",
        "gfx1100", "gfx1101", "gfx1102", "gfx1200", "gfx1201",
    ]),
    ("igpu", &["gfx90c", "gfx1033", "gfx1035", "gfx1036", "gfx1103", "gfx1150", "gfx1151", "gfx1152", "gfx1153"]),
];
pub(crate) const DATA_CENTER: &str = "dcgpu";
/// The last part that stands for every class.
pub(crate) const EVERY_CLASS: &str = "all";

/// The families of earlier builds that do not follow from the classes.
pub(crate) const FORMER_FAMILIES: [(&str, &[&str]); 2] =
    [("gfx90x-dcgpu", &["gfx906", "gfx908", "gfx90a"]), ("gfx90x-all", &["gfx906", "gfx908", "gfx90a"])];
