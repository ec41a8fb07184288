//! The numbers of a kernel, and the columns of the table of kernels.
//!
//! [`Figures`] has a field for each row of `spec::figures`. A [`Measure`] is one of those or one of three other numbers,
//! by which a user can filter, sort and compare. A new figure needs no change here: it goes by the name of its field.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::outcome::{Escaped, Kernel};
use crate::spec::figures::{Figure, with_figures};

macro_rules! declare_figures {
    ($($(#[$doc:meta])* $field:ident $name:ident $v2_key:expr;)*) => {
        /// What the metadata says of a kernel, as in an outcome. A key that it lacks is null.
        #[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[cfg_attr(test, derive(schemars::JsonSchema))]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Measure(Source);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Source {
    Figure(Figure),
    DynamicStack,
    ArgCount,
    CodeSize,
}

/// What users call a measure, where its JSON field is too long for that.
struct Label {
    measure: Measure,
    short_name: &'static str,
    /// Its heading in a table.
    heading: &'static str,
}

const fn label(measure: Measure, short_name: &'static str, heading: &'static str) -> Label {
    Label { measure, short_name, heading }
}

const LABELS: &[Label] = &[
    label(Measure::VGPRS, "vgprs", "VGPR"),
    label(Measure::AGPRS, "agprs", "AGPR"),
    label(Measure::SGPRS, "sgprs", "SGPR"),
    label(Measure::VGPR_SPILLS, "vgpr-spills", "VSPILL"),
    label(Measure::SGPR_SPILLS, "sgpr-spills", "SSPILL"),
    label(Measure::LDS, "lds", "LDS"),
    label(Measure::SCRATCH, "scratch", "SCRATCH"),
    label(Measure::DYNAMIC_STACK, "dynamic-stack", "STACK"),
    label(Measure::WAVE, "wave", "WAVE"),
    label(Measure::WORKGROUP, "workgroup", "GROUP"),
    label(Measure::ARGS, "args", "ARGS"),
    label(Measure::KERNARG_SIZE, "kernarg-size", "KERNARG"),
    label(Measure::CODE_SIZE, "code-size", "CODE"),
];

/// Compilers leave these keys out where they are 0.
const OMITTED_IF_ZERO: &[Measure] =
    &[Measure::AGPRS, Measure::VGPR_SPILLS, Measure::SGPR_SPILLS, Measure::DYNAMIC_STACK, Measure::ARGS];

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

    /// Its name in the JSON.
    pub(crate) fn field(self) -> &'static str {
        match self.0 {
            Source::Figure(figure) => figure.field(),
            Source::DynamicStack => "uses_dynamic_stack",
            Source::ArgCount => "arg_count",
            Source::CodeSize => "code_size",
        }
    }

    fn label(self) -> Option<&'static Label> {
        LABELS.iter().find(|label| label.measure == self)
    }

    pub(crate) fn short_name(self) -> &'static str {
        self.label().map_or(self.field(), |label| label.short_name)
    }

    pub(crate) fn heading(self) -> &'static str {
        self.label().map_or(self.field(), |label| label.heading)
    }

    /// Its value, if the kernel states it. A dynamic stack counts as 1.
    pub(super) fn stated(self, figures: &Figures, code_size: Option<u64>) -> Option<u64> {
        match self.0 {
            Source::Figure(figure) => figures.get(figure),
            Source::DynamicStack => figures.uses_dynamic_stack.map(u64::from),
            Source::ArgCount => figures.arg_count,
            Source::CodeSize => code_size,
        }
    }

    /// As [`Measure::stated`], with 0 for a key that compilers leave out where it is 0.
    pub(super) fn stated_or_implied(self, figures: &Figures, code_size: Option<u64>) -> Option<u64> {
        match self.stated(figures, code_size) {
            None if OMITTED_IF_ZERO.contains(&self) => Some(0),
            stated => stated,
        }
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
#[error("`{}` is not one of {others}{}, or a numeric field of the JSON", Escaped(text), short_names())]
pub struct UnknownColumn {
    text: String,
    /// The columns beside the measures that would have done, as the start of a list.
    others: &'static str,
}

fn short_names() -> String {
    Vec::from_iter(LABELS.iter().map(|label| label.short_name)).join(", ")
}

impl FromStr for Measure {
    type Err = UnknownColumn;

    fn from_str(text: &str) -> Result<Measure, UnknownColumn> {
        // People copy a name from the help, from the JSON or from the heading of a table.
        let typed = text.replace('_', "-");
        for measure in Measure::all() {
            let names = [measure.short_name(), measure.field(), measure.heading()];
            if names.iter().any(|name| name.replace('_', "-").eq_ignore_ascii_case(&typed)) {
                return Ok(measure);
            }
        }
        Err(UnknownColumn { text: text.to_owned(), others: "" })
    }
}

impl FromStr for Column {
    type Err = UnknownColumn;

    fn from_str(text: &str) -> Result<Column, UnknownColumn> {
        match text.to_ascii_lowercase().as_str() {
            "file" | "path" | "member" | "key" => Ok(Column::File),
            "bundle" => Ok(Column::Bundle),
            "target" => Ok(Column::Target),
            "name" | "kernel" | "demangled" => Ok(Column::Name),
            _ => match text.parse() {
                Ok(measure) => Ok(Column::Measure(measure)),
                Err(unknown) => Err(UnknownColumn { others: "file, bundle, target, name, ", ..unknown }),
            },
        }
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
