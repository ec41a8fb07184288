//! Kernels and their arguments.

use std::borrow::Cow;
use std::collections::BTreeMap;

use crate::spec::descriptor::{Agprs, Layout, SYMBOL_SUFFIX};
use crate::spec::figures::Figure;
use crate::spec::metadata::VALUE_KINDS;
use crate::spec::versions::{V2, V5};

/// How far apart the arguments lie that a kernel only counts.
const ARGUMENT_STRIDE: u32 = 8;
/// Starts the `.value_kind` of each argument that the runtime fills in.
pub(crate) const HIDDEN_PREFIX: &str = "hidden_";

record! {
    /// A kernel. A case file may write its name alone.
    pub struct Kernel {
        /// `.name`.
        pub name: String,
        /// `.name` is padded to this many bytes, as is that of each copy.
        pub name_length: u32,
        /// The symbol of its code, by default its name. `.symbol` adds `.kd`.
        pub link_name: Option<String>,
        /// How many visible arguments it has, 8 bytes apart. Left out, `.args` is empty.
        pub args: Option<u32>,
        /// Whether each hidden argument of the object's version follows them.
        pub hidden_args: bool,
        /// Its arguments one by one, in place of `args` and `hidden_args`.
        pub arguments: Vec<Argument>,
        /// By default the end of its last argument.
        pub kernarg_segment_size: Option<u32>,
        /// 8 by default.
        pub kernarg_segment_align: Option<u32>,
        /// Bytes of LDS.
        pub group_segment_fixed_size: u32,
        /// Bytes of scratch.
        pub private_segment_fixed_size: u32,
        /// By default false from v5 on, and absent before.
        pub uses_dynamic_stack: Option<bool>,
        /// 64 by default.
        pub wavefront_size: Option<u32>,
        /// Scalar registers.
        pub sgpr_count: u32,
        /// Vector registers; from gfx90a on, with the accumulator registers.
        pub vgpr_count: u32,
        /// By default 0 on a processor with accumulator registers, and absent on another.
        pub agpr_count: Option<u32>,
        /// 0 by default.
        pub sgpr_spill_count: Option<u32>,
        /// 0 by default.
        pub vgpr_spill_count: Option<u32>,
        /// 256 by default.
        pub max_flat_workgroup_size: Option<u32>,
        /// The key, if it is present.
        pub reqd_workgroup_size: Option<[u32; 3]>,
        /// The bytes of its code, a multiple of 4; by default 4.
        pub code_size: Option<u32>,
        /// For how many dimensions its descriptor enables work-group and work-item IDs: 1 by default, up to 3.
        pub dimensions: Option<u32>,
        /// Whether its descriptor enables the dispatch pointer.
        pub dispatch_ptr: bool,
        /// The user SGPRs that its descriptor counts; by default those that it enables and preloads.
        pub user_sgpr_count: Option<u32>,
        /// How many 32-bit words of its arguments are preloaded into SGPRs.
        pub kernarg_preload_length: u32,
        /// The first of those words.
        pub kernarg_preload_offset: u32,
        /// Fields of its descriptor that the metadata does not repeat, by their names in an outcome's `directives`.
        /// They replace what the other keys come to.
        pub directives: BTreeMap<String, u32>,
        /// A bit of its descriptor that is set, and is no part of a directive; numbered from 0 to 511 as in AMDGPUUsage.
        pub reserved_bit: Option<u16>,
    }
}

record! {
    /// An argument of a kernel.
    pub struct Argument {
        /// `.offset`.
        pub offset: u32,
        /// `.size`.
        pub size: u32,
        /// `.value_kind`, one that the object's version defines; by default `by_value`.
        pub value_kind: Option<Cow<'static, str>>,
    }
}

impl Argument {
    pub(crate) fn kind(&self) -> &str {
        self.value_kind.as_deref().unwrap_or(VALUE_KINDS[0].0)
    }

    pub(crate) fn end(&self) -> u64 {
        u64::from(self.offset) + u64::from(self.size)
    }

    /// An argument without bytes overlaps nothing.
    fn overlaps(&self, other: &Argument) -> bool {
        u64::from(self.offset.max(other.offset)) < self.end().min(other.end())
    }
}

impl From<String> for Kernel {
    fn from(name: String) -> Kernel {
        Kernel { name, ..Kernel::default() }
    }
}

impl Kernel {
    /// Adds the keys that clang writes for every kernel from v3 on. Only an object's `omit` leaves one out.
    pub(super) fn add_usual_keys(&mut self, version: u32, layout: Layout) {
        if self.arguments.is_empty() {
            self.args.get_or_insert(0);
        }
        self.sgpr_spill_count.get_or_insert(0);
        self.vgpr_spill_count.get_or_insert(0);
        if layout.agprs() != Agprs::None {
            self.agpr_count.get_or_insert(0);
        }
        if version >= V5 {
            self.uses_dynamic_stack.get_or_insert(false);
        }
    }

    /// `.args`, if it is present.
    pub(crate) fn all_arguments(&self, version: u32) -> Option<Cow<'_, [Argument]>> {
        if !self.arguments.is_empty() {
            return Some(Cow::Borrowed(&self.arguments));
        }
        let mut arguments = Vec::with_capacity(self.arg_count(version)? as usize);
        let visible = visible_kinds(version).cycle().take(self.args.unwrap_or(0) as usize);
        let hidden = hidden_kinds(version).filter(|_| self.hidden_args);
        for ValueKind { name, size } in visible.chain(hidden) {
            let offset = arguments.len() as u32 * ARGUMENT_STRIDE;
            arguments.push(Argument { offset, size, value_kind: Some(name.into()) });
        }
        Some(arguments.into())
    }

    /// The length of `.args`, if it is present.
    pub(crate) fn arg_count(&self, version: u32) -> Option<u32> {
        if !self.arguments.is_empty() {
            Some(self.arguments.len() as u32)
        } else if self.hidden_args {
            Some(self.args.unwrap_or(0) + hidden_kinds(version).count() as u32)
        } else {
            self.args
        }
    }

    /// The value of a figure, if its key is present.
    pub(crate) fn figure(&self, figure: Figure, version: u32) -> Option<u32> {
        match figure {
            Figure::KernargSegmentSize => Some(self.kernarg_size(version)),
            Figure::KernargSegmentAlign => Some(self.kernarg_segment_align.unwrap_or(8)),
            Figure::GroupSegmentFixedSize => Some(self.group_segment_fixed_size),
            Figure::PrivateSegmentFixedSize => Some(self.private_segment_fixed_size),
            Figure::WavefrontSize => Some(self.wavefront_size.unwrap_or(64)),
            Figure::SgprCount => Some(self.sgpr_count),
            Figure::VgprCount => Some(self.vgpr_count),
            Figure::AgprCount => self.agpr_count,
            Figure::SgprSpillCount => self.sgpr_spill_count,
            Figure::VgprSpillCount => self.vgpr_spill_count,
            Figure::MaxFlatWorkgroupSize => Some(self.max_workgroup()),
        }
    }

    pub(crate) fn kernarg_size(&self, version: u32) -> u32 {
        let listed_end = self.arguments.iter().map(|argument| argument.offset.saturating_add(argument.size)).max();
        self.kernarg_segment_size.or(listed_end).unwrap_or(self.arg_count(version).unwrap_or(0) * ARGUMENT_STRIDE)
    }

    pub(crate) fn max_workgroup(&self) -> u32 {
        self.max_flat_workgroup_size.unwrap_or(256)
    }

    pub(crate) fn code_bytes(&self) -> u32 {
        self.code_size.unwrap_or(4)
    }

    pub(crate) fn code_symbol(&self) -> &str {
        self.link_name.as_deref().unwrap_or(&self.name)
    }

    /// The symbol that its metadata names.
    pub(crate) fn symbol(&self, version: u32) -> String {
        [self.code_symbol(), if version == V2 { "@kd" } else { SYMBOL_SUFFIX }].concat()
    }

    /// Whether an argument overlaps another, or leaves the kernarg segment.
    pub(crate) fn misplaces_arguments(&self, version: u32) -> bool {
        let segment_size = u64::from(self.kernarg_size(version));
        let arguments = self.all_arguments(version).unwrap_or_default();
        if arguments.iter().any(|argument| argument.size > 0 && argument.end() > segment_size) {
            return true;
        }
        // Those that it only counts lie apart.
        for (index, argument) in self.arguments.iter().enumerate() {
            if self.arguments[..index].iter().any(|earlier| earlier.overlaps(argument)) {
                return true;
            }
        }
        false
    }

    /// Whether an argument starts before the one in front of it ends. Compilers list them in order.
    pub(crate) fn has_unsorted_arguments(&self) -> bool {
        !self.arguments.is_sorted_by(|earlier, later| earlier.end() <= later.offset.into())
    }

    /// Whether no work-group is both as large as `required` and as small as the kernel allows.
    pub(crate) fn allows_no_workgroup(&self, required: Option<[u32; 3]>) -> bool {
        let items: u128 = required.unwrap_or_default().into_iter().map(u128::from).product();
        u128::from(self.max_workgroup()) < items.max(1)
    }
}

/// A `.value_kind`, and the usual size of such an argument.
#[derive(Clone, Copy)]
pub(crate) struct ValueKind {
    pub name: &'static str,
    pub size: u32,
}

/// The kinds that a version defines, the visible ones first. v2 has other words, and takes its count from v3.
pub(crate) fn value_kinds(version: u32) -> impl Iterator<Item = ValueKind> {
    visible_kinds(version).chain(hidden_kinds(version))
}

fn visible_kinds(version: u32) -> impl Iterator<Item = ValueKind> + Clone {
    defined_kinds(version).filter(|kind| !kind.name.starts_with(HIDDEN_PREFIX))
}

fn hidden_kinds(version: u32) -> impl Iterator<Item = ValueKind> {
    defined_kinds(version).filter(|kind| kind.name.starts_with(HIDDEN_PREFIX))
}

fn defined_kinds(version: u32) -> impl Iterator<Item = ValueKind> + Clone {
    let defined = VALUE_KINDS.iter().filter(move |(_, since, _)| *since <= version.max(3));
    defined.map(|&(name, _, size)| ValueKind { name, size })
}
