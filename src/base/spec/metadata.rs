//! The keys of the MessagePack metadata (AMDGPUUsage 22.1.8: Code Object V3 to V6 Metadata).

/// The type that a key's value must have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Type {
    Integer,
    Boolean,
    /// The documents say boolean and LLVM writes an integer.
    Flag,
    String,
    Integers(u32),
    Strings,
    Maps,
}

/// Declares the keys of one map: an enum, with each key's spelling, type, and whether it is required.
macro_rules! keys {
    ($map:ident { $($key:ident = $name:literal, $kind:expr, $required:literal;)* }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum $map { $($key),* }

        impl Key for $map {
            const ALL: &'static [Self] = &[$(Self::$key),*];
            const REQUIRED: u64 = 0 $(| ($required as u64) << Self::$key as u64)*;

            #[inline]
            fn named(name: &[u8]) -> Option<Self> {
                $(if name == $name.as_bytes() { return Some(Self::$key); })*
                None
            }

            fn name(self) -> &'static str {
                match self { $(Self::$key => $name),* }
            }

            #[inline]
            fn kind(self) -> Type {
                use Type::*;
                match self { $(Self::$key => $kind),* }
            }

            #[inline]
            fn bit(self) -> u64 {
                1 << self as u64
            }
        }
    };
}

/// A documented key of one of the metadata maps.
pub(crate) trait Key: Copy + 'static {
    const ALL: &'static [Self];
    /// The [`Key::bit`] of each key that every version requires.
    const REQUIRED: u64;
    fn named(name: &[u8]) -> Option<Self>;
    fn name(self) -> &'static str;
    fn kind(self) -> Type;
    fn bit(self) -> u64;
}

keys!(TopKey {
    Kernels = "amdhsa.kernels", Maps, true;
    Printf = "amdhsa.printf", Strings, false;
    Target = "amdhsa.target", String, false;
    Version = "amdhsa.version", Integers(2), true;
});

// `.agpr_count` is documented as required, but LLVM leaves it out where there are no such registers.
keys!(KernelKey {
    AgprCount = ".agpr_count", Integer, false;
    Args = ".args", Maps, false;
    ClusterDims = ".cluster_dims", Integers(3), false;
    DeviceEnqueueSymbol = ".device_enqueue_symbol", String, false;
    GroupSegmentFixedSize = ".group_segment_fixed_size", Integer, true;
    KernargSegmentAlign = ".kernarg_segment_align", Integer, true;
    KernargSegmentSize = ".kernarg_segment_size", Integer, true;
    Kind = ".kind", String, false;
    Language = ".language", String, false;
    LanguageVersion = ".language_version", Integers(2), false;
    MaxFlatWorkgroupSize = ".max_flat_workgroup_size", Integer, true;
    MaxNumWorkGroupsX = ".max_num_work_groups_x", Integer, false;
    MaxNumWorkGroupsY = ".max_num_work_groups_y", Integer, false;
    MaxNumWorkGroupsZ = ".max_num_work_groups_z", Integer, false;
    MaxNumWorkgroupsX = ".max_num_workgroups_x", Integer, false;
    MaxNumWorkgroupsY = ".max_num_workgroups_y", Integer, false;
    MaxNumWorkgroupsZ = ".max_num_workgroups_z", Integer, false;
    Name = ".name", String, true;
    PrivateSegmentFixedSize = ".private_segment_fixed_size", Integer, true;
    ReqdWorkgroupSize = ".reqd_workgroup_size", Integers(3), false;
    SgprCount = ".sgpr_count", Integer, true;
    SgprSpillCount = ".sgpr_spill_count", Integer, false;
    Symbol = ".symbol", String, true;
    UniformWorkGroupSize = ".uniform_work_group_size", Integer, false;
    UsesDynamicStack = ".uses_dynamic_stack", Boolean, false;
    VecTypeHint = ".vec_type_hint", String, false;
    VgprCount = ".vgpr_count", Integer, true;
    VgprSpillCount = ".vgpr_spill_count", Integer, false;
    WavefrontSize = ".wavefront_size", Integer, true;
    WorkgroupProcessorMode = ".workgroup_processor_mode", Flag, false;
    WorkgroupSizeHint = ".workgroup_size_hint", Integers(3), false;
});

keys!(ArgumentKey {
    Access = ".access", String, false;
    ActualAccess = ".actual_access", String, false;
    AddressSpace = ".address_space", String, false;
    IsConst = ".is_const", Boolean, false;
    IsPipe = ".is_pipe", Boolean, false;
    IsRestrict = ".is_restrict", Boolean, false;
    IsVolatile = ".is_volatile", Boolean, false;
    Name = ".name", String, false;
    Offset = ".offset", Integer, true;
    PointeeAlign = ".pointee_align", Integer, false;
    Size = ".size", Integer, true;
    TypeName = ".type_name", String, false;
    ValueKind = ".value_kind", String, true;
    ValueType = ".value_type", String, false;
});

/// Each `.value_kind`, with the first code object version that has it, and its usual size.
#[rustfmt::skip]
pub(crate) const VALUE_KINDS: &[(&str, u32, u32)] = &[
    ("by_value", 3, 8), ("global_buffer", 3, 8), ("dynamic_shared_pointer", 3, 4), ("sampler", 3, 8), ("image", 3, 8),
    ("pipe", 3, 8), ("queue", 3, 8), ("hidden_global_offset_x", 3, 8), ("hidden_global_offset_y", 3, 8),
    ("hidden_global_offset_z", 3, 8), ("hidden_none", 3, 8), ("hidden_printf_buffer", 3, 8),
    ("hidden_hostcall_buffer", 3, 8), ("hidden_default_queue", 3, 8), ("hidden_completion_action", 3, 8),
    ("hidden_multigrid_sync_arg", 3, 8), ("hidden_block_count_x", 5, 4), ("hidden_block_count_y", 5, 4),
    ("hidden_block_count_z", 5, 4), ("hidden_group_size_x", 5, 2), ("hidden_group_size_y", 5, 2),
    ("hidden_group_size_z", 5, 2), ("hidden_remainder_x", 5, 2), ("hidden_remainder_y", 5, 2),
    ("hidden_remainder_z", 5, 2), ("hidden_grid_dims", 5, 2), ("hidden_heap_v1", 5, 8),
    ("hidden_dynamic_lds_size", 5, 4), ("hidden_private_base", 5, 4), ("hidden_shared_base", 5, 4),
    ("hidden_queue_ptr", 5, 8),
];

pub(crate) const KERNEL_KINDS: &[&str] = &["normal", "init", "fini"];
pub(crate) const ADDRESS_SPACES: &[&str] = &["private", "global", "constant", "local", "generic", "region"];
