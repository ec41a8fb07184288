//! The numbers of a kernel, and the columns of the table of kernels.

use std::fmt;
use std::str::FromStr;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::outcome::{Escaped, Kernel};
use crate::spec::figures::{Figure, with_figures};

macro_rules! declare_figures {
    ($($(#[$doc:meta])* $field:ident $name:ident $v2_key:expr;)*) => {
        /// What the metadata says of a kernel, as in an outcome. A key that it lacks is null.
        #[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
        #[serde(default)]
        #[non_exhaustive]
        pub struct Figures {
            $($(#[$doc])* pub $field: Option<u64>,)*
            /// Whether the launcher must add stack.
            pub uses_dynamic_stack: Option<bool>,
            /// The length of `.args`, hidden arguments included.
            pub arg_count: Option<u64>,
        }

        impl Figures {
            pub(super) fn of(kernel: &Kernel) -> Figures {
                let Kernel { $($field,)* uses_dynamic_stack, arg_count, .. } = *kernel;
                Figures { $($field,)* uses_dynamic_stack, arg_count }
            }

            fn get(&self, figure: Figure) -> Option<u64> {
                match figure { $(Figure::$name => self.$field),* }
            }
        }
    };
}
with_figures!(declare_figures);

/// A number of a kernel. It is parsed from its short name, such as `vgpr-spills`, or its JSON field, and prints as that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Measure(Source);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Source {
    Figure(Figure),
    DynamicStack,
    ArgCount,
    CodeSize,
}

/// The short name of a measure, and its heading in a table.
const NAMES: [(Measure, &str, &str); 13] = [
    (Measure::VGPRS, "vgprs", "VGPR"),
    (Measure::AGPRS, "agprs", "AGPR"),
    (Measure::SGPRS, "sgprs", "SGPR"),
    (Measure::VGPR_SPILLS, "vgpr-spills", "VSPILL"),
    (Measure::SGPR_SPILLS, "sgpr-spills", "SSPILL"),
    (Measure::LDS, "lds", "LDS"),
    (Measure::SCRATCH, "scratch", "SCRATCH"),
    (Measure::DYNAMIC_STACK, "dynamic-stack", "STACK"),
    (Measure::WAVE, "wave", "WAVE"),
    (Measure::WORKGROUP, "workgroup", "GROUP"),
    (Measure::ARGS, "args", "ARGS"),
    (Measure::KERNARG_SIZE, "kernarg-size", "KERNARG"),
    (Measure::CODE_SIZE, "code-size", "CODE"),
];

impl Measure {
    pub(crate) const VGPRS: Measure = Measure(Source::Figure(Figure::VgprCount));
    pub(crate) const AGPRS: Measure = Measure(Source::Figure(Figure::AgprCount));
    pub(crate) const SGPRS: Measure = Measure(Source::Figure(Figure::SgprCount));
    pub(crate) const VGPR_SPILLS: Measure = Measure(Source::Figure(Figure::VgprSpillCount));
    pub(crate) const SGPR_SPILLS: Measure = Measure(Source::Figure(Figure::SgprSpillCount));
    pub(crate) const LDS: Measure = Measure(Source::Figure(Figure::GroupSegmentFixedSize));
    pub(crate) const SCRATCH: Measure = Measure(Source::Figure(Figure::PrivateSegmentFixedSize));
    pub(crate) const DYNAMIC_STACK: Measure = Measure(Source::DynamicStack);
    pub(crate) const WAVE: Measure = Measure(Source::Figure(Figure::WavefrontSize));
    pub(crate) const WORKGROUP: Measure = Measure(Source::Figure(Figure::MaxFlatWorkgroupSize));
    pub(crate) const ARGS: Measure = Measure(Source::ArgCount);
    pub(crate) const KERNARG_SIZE: Measure = Measure(Source::Figure(Figure::KernargSegmentSize));
    pub(crate) const CODE_SIZE: Measure = Measure(Source::CodeSize);

    /// In the order of the JSON.
    pub(crate) fn all() -> impl Iterator<Item = Measure> {
        let figures = Figure::ALL.iter().map(|&figure| Measure(Source::Figure(figure)));
        figures.chain([Measure::DYNAMIC_STACK, Measure::ARGS, Measure::CODE_SIZE])
    }

    pub(crate) fn field(self) -> &'static str {
        match self.0 {
            Source::Figure(figure) => figure.field(),
            Source::DynamicStack => "uses_dynamic_stack",
            Source::ArgCount => "arg_count",
            Source::CodeSize => "code_size",
        }
    }

    /// Its short name and its heading.
    pub(crate) fn names(self) -> (&'static str, &'static str) {
        NAMES.iter().find(|row| row.0 == self).map_or((self.field(), self.field()), |row| (row.1, row.2))
    }

    /// A dynamic stack counts as 1.
    pub(super) fn of(self, figures: &Figures, code_size: Option<u64>) -> Option<u64> {
        match self.0 {
            Source::Figure(figure) => figures.get(figure),
            Source::DynamicStack => figures.uses_dynamic_stack.map(u64::from),
            Source::ArgCount => figures.arg_count,
            Source::CodeSize => code_size,
        }
    }

    /// As [`Measure::of`], with 0 for a key that compilers leave out where it is 0.
    pub(super) fn implied_by(self, figures: &Figures, code_size: Option<u64>) -> Option<u64> {
        let omitted =
            [Measure::AGPRS, Measure::VGPR_SPILLS, Measure::SGPR_SPILLS, Measure::DYNAMIC_STACK, Measure::ARGS];
        self.of(figures, code_size).or(omitted.contains(&self).then_some(0))
    }
}

/// A column of the table of kernels. It is parsed from `file`, `bundle`, `target`, `name` or a [`Measure`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Column {
    /// The file, with its package.
    File,
    /// The index of the bundle.
    Bundle,
    /// The target, in the order of the processor table.
    Target,
    /// The demangled name.
    Name,
    /// A number.
    Measure(Measure),
}

/// Why text names no column.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{}` is not one of {others}{}, or a numeric field of the JSON", Escaped(text), NAMES.map(|row| row.1).join(", "))]
pub struct UnknownColumn {
    text: String,
    others: &'static str,
}

impl FromStr for Measure {
    type Err = UnknownColumn;

    fn from_str(text: &str) -> Result<Measure, UnknownColumn> {
        let is_typed = |name: &str| name.replace('_', "-").eq_ignore_ascii_case(&text.replace('_', "-"));
        let is_named =
            |measure: &Measure| [measure.field(), measure.names().0, measure.names().1].into_iter().any(is_typed);
        Measure::all().find(is_named).ok_or_else(|| UnknownColumn { text: text.to_owned(), others: "" })
    }
}

impl FromStr for Column {
    type Err = UnknownColumn;

    fn from_str(text: &str) -> Result<Column, UnknownColumn> {
        Ok(match text.to_ascii_lowercase().as_str() {
            "file" | "path" | "member" | "key" => Column::File,
            "bundle" => Column::Bundle,
            "target" => Column::Target,
            "name" | "kernel" | "demangled" => Column::Name,
            _ => Column::Measure(
                text.parse().map_err(|it| UnknownColumn { others: "file, bundle, target, name, ", ..it })?,
            ),
        })
    }
}

impl fmt::Display for Measure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.field())
    }
}

impl Serialize for Measure {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.field())
    }
}
