//! The outcome of one kernel.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::{Directives, if_well_typed};
use crate::spec::figures::{Figure, with_figures};

macro_rules! declare_kernel {
    ($($(#[$doc:meta])* $field:ident $name:ident $v2_key:expr;)*) => {
        /// One kernel. A key that the metadata lacks is null, never 0 or false.
        #[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
        #[cfg_attr(test, derive(schemars::JsonSchema))]
        #[serde(default)]
        #[non_exhaustive]
        pub struct Kernel {
            /// `.name`.
            pub name: String,
            /// `.symbol`, which names the descriptor.
            pub symbol: Option<String>,
            $($(#[$doc])* pub $field: Option<u64>,)*
            /// Whether the launcher must add stack.
            pub uses_dynamic_stack: Option<bool>,
            /// The length of `.args`, hidden arguments included.
            pub arg_count: Option<u64>,
            /// The fields that are absent unless asked for.
            #[serde(flatten)]
            pub details: Option<Box<KernelDetails>>,
        }

        impl Kernel {
            #[inline]
            pub(crate) fn figure_mut(&mut self, figure: Figure) -> &mut Option<u64> {
                match figure { $(Figure::$name => &mut self.$field),* }
            }
        }
    };
}
with_figures!(declare_kernel);

/// What launching a kernel takes beyond its figures.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct KernelDetails {
    /// `.args`, hidden arguments included.
    // Naming the function makes the key required, so that a kernel without it is read as one without details.
    #[serde(deserialize_with = "Option::deserialize")]
    pub args: Option<Vec<Argument>>,
    /// The descriptor that `.symbol` names; null if there is none, as in v2.
    pub descriptor: Option<Descriptor>,
    /// The descriptor, decoded; null without one, or if the processor is not known.
    #[serde(default, deserialize_with = "if_well_typed")]
    pub directives: Option<Directives>,
    /// What the descriptor allocates; null without one, or if the processor is not known.
    pub allocated_registers: Option<Registers>,
    /// The size in bytes of the symbol of its code, which is `.symbol` without `.kd`; null if there is none.
    pub code_size: Option<u64>,
}

/// One argument of a kernel.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct Argument {
    /// Where it starts in the kernarg segment.
    pub offset: Option<u64>,
    /// Its size in bytes.
    pub size: Option<u64>,
    /// How it is set up, such as `global_buffer`.
    pub value_kind: Option<Cow<'static, str>>,
}

impl Argument {
    /// Whether the runtime fills it in. v2 writes such a kind with a capital.
    pub(crate) fn is_hidden(&self) -> bool {
        self.value_kind.as_ref().is_some_and(|kind| kind.starts_with("hidden_") || kind.starts_with("Hidden"))
    }
}

/// The fields of a kernel descriptor, as stored.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct Descriptor {
    /// Bytes of LDS.
    pub group_segment_fixed_size: u32,
    /// Bytes of scratch.
    pub private_segment_fixed_size: u32,
    /// The size of the arguments, or 0 if it is not stated.
    pub kernarg_size: u32,
    /// From the descriptor to the code, in bytes; 0 in a relocatable object.
    pub entry_offset: i64,
    /// `COMPUTE_PGM_RSRC1`.
    pub rsrc1: u32,
    /// `COMPUTE_PGM_RSRC2`.
    pub rsrc2: u32,
    /// `COMPUTE_PGM_RSRC3`.
    pub rsrc3: u32,
    /// The 16 bits of kernel code properties.
    pub properties: u16,
}

/// The registers that a descriptor allocates.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct Registers {
    /// Vector registers. From gfx90a on they include the accumulator registers, as `.vgpr_count` does.
    pub vgprs: u64,
    /// Accumulator registers.
    pub agprs: u64,
    /// Scalar registers; null from GFX10, where the descriptor has no count.
    pub sgprs: Option<u64>,
}
