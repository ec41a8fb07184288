//! The numbers that a kernel's metadata gives. A new one is a row here, a claim, and a value in the recipe.

use super::metadata::{KernelKey, Key};
use crate::outcome::{Claim, Claims};

/// Hands the table to a macro, so that the outcome and the expectation each get a field for each row.
///
/// A row: the field, the name of its [`Figure`], [`Claim`] and [`KernelKey`], and its key in a v2 kernel's `CodeProps`.
macro_rules! with_figures {
    ($declare:ident) => {
        $declare! {
            /// The size of the arguments in bytes.
            kernarg_segment_size KernargSegmentSize Some("KernargSegmentSize");
            /// The alignment of the arguments.
            kernarg_segment_align KernargSegmentAlign Some("KernargSegmentAlign");
            /// Bytes of LDS for each work-group.
            group_segment_fixed_size GroupSegmentFixedSize Some("GroupSegmentFixedSize");
            /// Bytes of scratch for each work-item; a lower bound if the stack is dynamic.
            private_segment_fixed_size PrivateSegmentFixedSize Some("PrivateSegmentFixedSize");
            /// 32 or 64.
            wavefront_size WavefrontSize Some("WavefrontSize");
            /// Scalar registers.
            sgpr_count SgprCount Some("NumSGPRs");
            /// Vector registers.
            vgpr_count VgprCount Some("NumVGPRs");
            /// Accumulator registers.
            agpr_count AgprCount None;
            /// Spills of scalar registers.
            sgpr_spill_count SgprSpillCount Some("NumSpilledSGPRs");
            /// Spills of vector registers.
            vgpr_spill_count VgprSpillCount Some("NumSpilledVGPRs");
            /// The largest work-group, in work-items.
            max_flat_workgroup_size MaxFlatWorkgroupSize Some("MaxFlatWorkGroupSize");
        }
    };
}
pub(crate) use with_figures;

macro_rules! declare_figure {
    ($($(#[$doc:meta])* $field:ident $name:ident $v2_key:expr;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(crate) enum Figure { $($name),* }

        impl Figure {
            pub const ALL: &[Figure] = &[$(Figure::$name),*];

            #[inline]
            pub fn with_key(key: KernelKey) -> Option<Figure> {
                match key {
                    $(KernelKey::$name => Some(Figure::$name),)*
                    _ => None,
                }
            }

            pub fn key(self) -> KernelKey {
                match self { $(Figure::$name => KernelKey::$name),* }
            }

            pub fn v2_key(self) -> Option<&'static str> {
                match self { $(Figure::$name => $v2_key),* }
            }

            pub const fn claim(self) -> Claim {
                match self { $(Figure::$name => Claim::$name),* }
            }
        }
    };
}
with_figures!(declare_figure);

impl Figure {
    /// The claims of all figures, of the symbol and of the number of arguments.
    pub const CLAIMS: Claims = {
        let (mut claims, mut index) = (Claims::of(Claim::Symbol).with(Claims::of(Claim::ArgCount)), 0);
        while index < Figure::ALL.len() {
            claims = claims.with(Claims::of(Figure::ALL[index].claim()));
            index += 1;
        }
        claims
    };

    /// The claims for every field of a kernel.
    pub const KERNEL_CLAIMS: Claims = Figure::CLAIMS
        .with(Claims::of(Claim::KernelNames))
        .with(Claims::of(Claim::UsesDynamicStack))
        .with(Claims::of(Claim::KernelArgs))
        .with(Claims::of(Claim::Descriptor))
        .with(Claims::of(Claim::Directives))
        .with(Claims::of(Claim::AllocatedRegisters))
        .with(Claims::of(Claim::CodeSize));

    /// Its name in an outcome: its key without the dot.
    pub fn field(self) -> &'static str {
        self.key().name().trim_start_matches('.')
    }
}
