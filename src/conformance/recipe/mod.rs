//! Plain data that describes a fixture, damage included.
//!
//! [`synth`](crate::synth) turns a recipe into bytes and [`oracle`](crate::oracle) into the right answer. IDs are held
//! as parts, so that neither needs a parser. Recipes have the same shape here as in a case file:
//!
//! ```
//! use gfxconform::recipe::{Bundle, Entry, Part, Recipe, TargetId};
//!
//! let target = TargetId::new("gfx90a", [Part::XnackOn]);
//! let recipe = Recipe::Bundle(Bundle::of([Entry::host(), Entry::from(target)]));
//! let bytes = gfxconform::synth::bytes(&recipe)?;
//! assert!(bytes.starts_with(b"__CLANG_OFFLOAD_BUNDLE__"));
//! # Ok::<(), gfxconform::recipe::RecipeError>(())
//! ```

/// Declares a struct whose fields may all be left out of a case file, and are when it is written.
macro_rules! record {
    ($(#[$meta:meta])* pub struct $name:ident { $($(#[$field_meta:meta])* pub $field:ident: $type:ty,)* }) => {
        #[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(test, derive(schemars::JsonSchema))]
        #[serde(default, deny_unknown_fields)]
        #[non_exhaustive]
        $(#[$meta])*
        pub struct $name {
            $(#[serde(skip_serializing_if = "crate::recipe::is_default")] $(#[$field_meta])* pub $field: $type,)*
        }
    };
}
pub(crate) use record;

mod bundle;
mod carrier;
mod code_layout;
mod copies;
mod defect;
mod id;
mod json_tree;
mod kernel;
mod key;
mod kpack;
#[cfg(feature = "cli")]
mod lift;
mod needs;
mod object;
#[cfg(feature = "generate")]
mod parts;
mod placements;
#[cfg(feature = "cli")]
mod read_id;
mod repair;
pub(crate) mod shorthand;
mod traits;
mod validate;

use serde::{Deserialize, Serialize};

pub use bundle::{Bundle, Entry};
pub(crate) use bundle::{BundleDefect, CompressionDefect, Gap, OffloadDefect, Payload, TextDefect, TextQuirk};
pub(crate) use carrier::{ArchiveDefect, HostDefect, HostQuirk, Plain};
pub(crate) use code_layout::{Allocation, CodeLayout, KernelLayout, UNLISTED_KERNEL};
pub use id::{IdRecipe, Part, TargetId};
pub(crate) use id::{Repetition, Suffix};
pub(crate) use json_tree::JsonTree;
pub(crate) use kernel::{Argument, HIDDEN_PREFIX, Kernel};
pub(crate) use key::{KeyName, MetadataKey};
pub(crate) use kpack::{Kpack, KpackDefect};
#[cfg(feature = "cli")]
pub(crate) use lift::{Extent, Likeness};
pub(crate) use object::{FileType, Note, Os};
pub(crate) use placements::{Origin, Place, Placement, Placements};
pub(crate) use traits::{InputTraits, Traits};
pub(crate) use validate::MAX_MORE_SECTIONS;
pub use validate::RecipeError;
#[doc(hidden)]
pub use {
    bundle::{Compression, EntryDefect, Method, Offload, Text},
    carrier::{Archive, Host, HostFormat},
    defect::{Defect, Quirk},
    id::Id,
    object::{Encoding, Object},
};
pub(crate) use {kernel::value_kinds, needs::parse_claim, validate::fits_v2};

/// One fixture file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(clippy::large_enum_variant, reason = "recipes are few, and boxes would be in every user's way")]
pub enum Recipe {
    /// A bare code object.
    Object(Object),
    /// One binary bundle, plain or compressed.
    Bundle(Bundle),
    /// Bundles, one after another.
    Bundles(Vec<Bundle>),
    /// A text bundle.
    Text(Text),
    /// LLVM offload binaries.
    Offload(Offload),
    /// An ELF, COFF, PE or Mach-O file for the host.
    Host(Host),
    /// A `.a` archive.
    Archive(Archive),
    /// A wheel.
    Wheel(Archive),
    /// A file of none of these formats.
    Plain(Plain),
    /// A kpack archive.
    Kpack(Kpack),
}

record! {
    /// What is asked about a file, beyond its contents.
    pub struct Query {
        /// Select only objects with one of these targets.
        pub targets: Vec<TargetId>,
        /// Ask whether each object loads on this device.
        pub device: Option<TargetId>,
        /// Ask instead which payload of the file's one bundle that device should load.
        pub pick: bool,
    }
}

/// Lengthens a name to `length` bytes, unless it has them.
pub(crate) fn pad_name(name: &mut String, length: u32) {
    name.extend("_padded".chars().cycle().take((length as usize).saturating_sub(name.len())));
}

/// Whether a kernel's name or symbol is one that gfxconform makes up: a letter, and perhaps a number.
#[cfg(feature = "generate")]
pub(crate) fn is_own_name(name: &str) -> bool {
    name.strip_prefix(['k', 's']).is_some_and(|number| number.bytes().all(|byte| byte.is_ascii_digit()))
}

pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
