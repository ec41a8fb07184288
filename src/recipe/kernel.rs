//! Kernels and their arguments.

use std::borrow::Cow;

use crate::spec::descriptor::SYMBOL_SUFFIX;
use crate::spec::figures::Figure;
use crate::spec::metadata::VALUE_KINDS;

/// How far apart the arguments lie that a kernel only counts.
const ARGUMENT_STRIDE: u32 = 8;

record! {
    /// A kernel. A case file may write its name alone.
    pub struct Kernel {
        /// `.name`.
        pub name: String,
        /// The symbol of its code, by default its name. `.symbol` adds `.kd`.
        pub link_name: Option<String>,
        /// How many visible arguments it has, 8 bytes apart. Left out, there is no `.args`.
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
        /// The key, if it is present.
        pub uses_dynamic_stack: Option<bool>,
        /// 64 by default.
        pub wavefront_size: Option<u32>,
        /// Scalar registers.
        pub sgpr_count: u32,
        /// Vector registers; from gfx90a on, with the accumulator registers.
        pub vgpr_count: u32,
        /// The key, if it is present.
        pub agpr_count: Option<u32>,
        /// The key, if it is present.
        pub sgpr_spill_count: Option<u32>,
        /// The key, if it is present.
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
        /// A reserved bit that is set in its descriptor, numbered from 0 to 511 as in AMDGPUUsage.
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
}

impl From<String> for Kernel {
    fn from(name: String) -> Kernel {
        Kernel { name, ..Kernel::default() }
    }
}

impl Kernel {
    /// `.args`, if it is present.
    pub(crate) fn all_arguments(&self, version: u32) -> Option<Cow<'_, [Argument]>> {
        if !self.arguments.is_empty() {
            return Some(Cow::Borrowed(&self.arguments));
        }
        let visible = value_kinds(version, false).cycle().take(self.args.unwrap_or(0) as usize);
        let hidden = value_kinds(version, true).filter(|_| self.hidden_args);
        let argument = |((kind, size), index): ((&'static str, u32), u32)| Argument {
            offset: index * ARGUMENT_STRIDE,
            size,
            value_kind: Some(kind.into()),
        };
        self.arg_count(version).map(|_| visible.chain(hidden).zip(0..).map(argument).collect())
    }

    /// The length of `.args`, if it is present.
    pub(crate) fn arg_count(&self, version: u32) -> Option<u32> {
        if !self.arguments.is_empty() {
            Some(self.arguments.len() as u32)
        } else if self.hidden_args {
            Some(self.args.unwrap_or(0) + value_kinds(version, true).count() as u32)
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

    pub(crate) fn symbol(&self, version: u32) -> String {
        [self.code_symbol(), if version == 2 { "@kd" } else { SYMBOL_SUFFIX }].concat()
    }

    /// Whether an argument overlaps another, or leaves the kernarg segment.
    pub(crate) fn misplaces_arguments(&self, version: u32) -> bool {
        let arguments = self.all_arguments(version).unwrap_or_default();
        // Those that it only counts lie apart.
        let with_bytes = || self.arguments.iter().filter(|argument| argument.size > 0);
        let overlap = |a: &Argument, b: &Argument| u64::from(a.offset.max(b.offset)) < a.end().min(b.end());
        arguments.iter().any(|argument| argument.size > 0 && argument.end() > self.kernarg_size(version).into())
            || with_bytes().enumerate().any(|(index, one)| with_bytes().take(index).any(|other| overlap(one, other)))
    }

    /// Whether no work-group is both as large as required and as small as allowed.
    pub(crate) fn allows_no_workgroup(&self) -> bool {
        let required: u128 = self.reqd_workgroup_size.unwrap_or_default().into_iter().map(u128::from).product();
        u128::from(self.max_workgroup()) < required.max(1)
    }
}

/// The hidden or the visible kinds of a version, each with its usual size.
pub(crate) fn value_kinds(version: u32, is_hidden: bool) -> impl Iterator<Item = (&'static str, u32)> + Clone {
    let known = VALUE_KINDS.iter().filter(move |(_, since, _)| *since <= version.max(3));
    known.filter(move |(kind, ..)| kind.starts_with("hidden_") == is_hidden).map(|(kind, _, size)| (*kind, *size))
}
