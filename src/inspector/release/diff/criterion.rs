//! The kinds of change that can fail a comparison.

use crate::outcome::words;
use crate::release::Measure;

words! {
    /// A kind of change that can fail a comparison. Each on a number is met if it has gone up for some kernel.
    pub enum Criterion {
        /// A library or a set has lost a target.
        LostTargets,
        /// A file has no counterpart.
        LostFiles,
        /// A kernel is gone from a target that is still there.
        LostKernels,
        /// Spills of vector registers.
        VgprSpills,
        /// A new kernel spills vector registers.
        NewSpills,
        /// Spills of scalar registers.
        SgprSpills,
        /// Scratch, or a kernel has come to need a dynamic stack.
        Scratch,
        /// A kernel has come to need a dynamic stack.
        DynamicStack,
        /// LDS.
        Lds,
        /// Vector, accumulator or scalar registers.
        Registers,
        /// The arguments that a caller passes are laid out otherwise.
        Arguments,
        /// A file's code or an index is now nowhere, or a kernel is gone for some targets while others keep it.
        LostCode,
        /// `check` fails a GPU that the old build served, or an index that is newly broken.
        NewGaps,
    }
}

impl Criterion {
    /// Those that fail a comparison unless others are chosen.
    pub const DEFAULT: [Criterion; 3] = [Criterion::LostTargets, Criterion::LostCode, Criterion::NewGaps];

    /// The numbers that it is about.
    pub(crate) fn measures(self) -> &'static [Measure] {
        match self {
            Criterion::VgprSpills => &[Measure::VGPR_SPILLS],
            Criterion::SgprSpills => &[Measure::SGPR_SPILLS],
            Criterion::Scratch => &[Measure::SCRATCH, Measure::DYNAMIC_STACK],
            Criterion::DynamicStack => &[Measure::DYNAMIC_STACK],
            Criterion::Lds => &[Measure::LDS],
            Criterion::Registers => &[Measure::VGPRS, Measure::AGPRS, Measure::SGPRS],
            _ => &[],
        }
    }
}
