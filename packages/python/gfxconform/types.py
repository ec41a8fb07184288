"""The types of results and replies. Written by scripts/write-types from the JSON Schemas: do not edit."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, TypedDict

Consistency = Literal["consistent", "processor-only", "conflict", "single-source", "unknown"]
Coverage = Literal["yes", "generic", "jit", "no"]
FileStatus = Literal["complete", "partial", "malformed", "unsupported", "no-code", "over-limit"]
Kind = Literal["host", "amdgpu", "spirv", "bitcode", "other"]
ObjectStatus = Literal["complete", "not-selected", "partial", "malformed", "unsupported"]
OffloadKind = Literal["host", "hip", "hipv4", "openmp", "hcc", "sycl"]
Setting = Literal["on", "off", "any", "unsupported"]
Severity = Literal["error", "warning", "note"]
Verdict = Literal["best", "yes", "jit", "no"]
Form = Literal["target", "note", "bundle"]


class _Answer(TypedDict):
    """How one file or set serves one device."""

    conditions: list[str]
    """The settings that the code needs and the device leaves open."""
    device: str
    """The device."""
    lacking: list[int]
    """The indexes of the bundles that lack code for it."""
    verdict: Coverage
    """That of the bundle which serves it worst."""


class Answer(_Answer, total=False):
    """How one file or set serves one device."""

    accepted: str | None
    """The baseline's reason, if it accepts the gap."""
    count: int | None
    """In a set, how many files load."""
    missing: list[str]
    """Where only a part is missing: a kernel of each bundle that lacks code, or each file of a set."""
    reason: str | None
    """Why it is not served."""
    runtime_conditions: list[str]
    """What the code needs of a runtime, where the release does not tell."""


class Argument(TypedDict):
    """One argument of a kernel."""

    offset: int | None
    """Where it starts in the kernarg segment."""
    size: int | None
    """Its size in bytes."""
    value_kind: str | None
    """How it is set up, such as `global_buffer`."""


class ArgumentReply(TypedDict, total=False):
    """As much of `Argument` as an adapter claims."""

    offset: int | None
    """Where it starts in the kernarg segment."""
    size: int | None
    """Its size in bytes."""
    value_kind: str | None
    """How it is set up, such as `global_buffer`."""


class _Check(TypedDict):
    """The result of `check`."""

    devices: list[str]
    """The GPUs that were asked about."""
    files: list[FileVerdict]
    """The files that are judged alone, and those with errors."""
    inspected: int
    """How many files and members of packages were read."""
    passed: bool
    """Whether there is AMD GPU code, all of it serves every device, and nothing is damaged or unread."""
    rocm: str
    """The release of ROCm for which it was judged."""
    schema: int
    """The format version: 1."""
    sets: list[SetVerdict]
    """The files that are shipped one for each GPU."""
    with_code: int
    """How many of those have AMD GPU code."""


class Check(_Check, total=False):
    """The result of `check`."""

    near_misses: list[NearMiss] | None
    """If no GPU was asked about: those that only a part of the release serves."""
    overrides: list[Override]
    """The GPUs without code that might run a sibling's."""
    runtimes: list[str]
    """The files with an HSA, HIP or OpenCL runtime's own kernels, which are not counted as code."""
    serves: list[str] | None
    """If no GPU was asked about: the processors that the whole release serves, in the table's order."""
    stale: list[str]
    """What the baseline accepts and is no gap any more."""
    unreadable: list[Unreadable]
    """The paths that could not be read."""
    without_code: list[str]
    """The named paths, and the packages under them, that hold no AMD GPU code."""


class Declared(TypedDict):
    """The three places that declare an object's target."""

    bundle: str | None
    """The target ID of the entry, as written."""
    flags: str | None
    """`e_flags` in canonical spelling; null if it names no known processor."""
    note: str | None
    """The first `amdhsa.target`, whole, as written."""


class DeclaredReply(TypedDict, total=False):
    """As much of `Declared` as an adapter claims."""

    bundle: str | None
    """The target ID of the entry, as written."""
    flags: str | None
    """`e_flags` in canonical spelling; null if it names no known processor."""
    note: str | None
    """The first `amdhsa.target`, whole, as written."""


class Descriptor(TypedDict):
    """The fields of a kernel descriptor, as stored."""

    entry_offset: int
    """From the descriptor to the code, in bytes; 0 in a relocatable object."""
    group_segment_fixed_size: int
    """Bytes of LDS."""
    kernarg_size: int
    """The size of the arguments, or 0 if it is not stated."""
    private_segment_fixed_size: int
    """Bytes of scratch."""
    properties: int
    """The 16 bits of kernel code properties."""
    rsrc1: int
    """`COMPUTE_PGM_RSRC1`."""
    rsrc2: int
    """`COMPUTE_PGM_RSRC2`."""
    rsrc3: int
    """`COMPUTE_PGM_RSRC3`."""


class DescriptorReply(TypedDict, total=False):
    """As much of `Descriptor` as an adapter claims."""

    entry_offset: int
    """From the descriptor to the code, in bytes; 0 in a relocatable object."""
    group_segment_fixed_size: int
    """Bytes of LDS."""
    kernarg_size: int
    """The size of the arguments, or 0 if it is not stated."""
    private_segment_fixed_size: int
    """Bytes of scratch."""
    properties: int
    """The 16 bits of kernel code properties."""
    rsrc1: int
    """`COMPUTE_PGM_RSRC1`."""
    rsrc2: int
    """`COMPUTE_PGM_RSRC2`."""
    rsrc3: int
    """`COMPUTE_PGM_RSRC3`."""


class Directives(TypedDict, total=False):
    """A descriptor's fields, under the names of LLVM's directives. It has those of one processor."""

    accum_offset: int
    """`.amdhsa_accum_offset`."""
    dx10_clamp: int
    """`.amdhsa_dx10_clamp`."""
    enable_private_segment: int
    """`.amdhsa_enable_private_segment`."""
    exception_fp_denorm_src: int
    """`.amdhsa_exception_fp_denorm_src`."""
    exception_fp_ieee_div_zero: int
    """`.amdhsa_exception_fp_ieee_div_zero`."""
    exception_fp_ieee_inexact: int
    """`.amdhsa_exception_fp_ieee_inexact`."""
    exception_fp_ieee_invalid_op: int
    """`.amdhsa_exception_fp_ieee_invalid_op`."""
    exception_fp_ieee_overflow: int
    """`.amdhsa_exception_fp_ieee_overflow`."""
    exception_fp_ieee_underflow: int
    """`.amdhsa_exception_fp_ieee_underflow`."""
    exception_int_div_zero: int
    """`.amdhsa_exception_int_div_zero`."""
    float_denorm_mode_16_64: int
    """`.amdhsa_float_denorm_mode_16_64`."""
    float_denorm_mode_32: int
    """`.amdhsa_float_denorm_mode_32`."""
    float_round_mode_16_64: int
    """`.amdhsa_float_round_mode_16_64`."""
    float_round_mode_32: int
    """`.amdhsa_float_round_mode_32`."""
    forward_progress: int
    """`.amdhsa_forward_progress`."""
    fp16_overflow: int
    """`.amdhsa_fp16_overflow`."""
    group_segment_fixed_size: int
    """`.amdhsa_group_segment_fixed_size`."""
    ieee_mode: int
    """`.amdhsa_ieee_mode`."""
    inst_pref_size: int
    """`.amdhsa_inst_pref_size`."""
    kernarg_size: int
    """`.amdhsa_kernarg_size`."""
    memory_ordered: int
    """`.amdhsa_memory_ordered`."""
    named_barrier_count: int
    """`.amdhsa_named_barrier_count`."""
    next_free_sgpr: int
    """`.amdhsa_next_free_sgpr`."""
    next_free_vgpr: int
    """`.amdhsa_next_free_vgpr`."""
    private_segment_fixed_size: int
    """`.amdhsa_private_segment_fixed_size`."""
    round_robin_scheduling: int
    """`.amdhsa_round_robin_scheduling`."""
    shared_vgpr_count: int
    """`.amdhsa_shared_vgpr_count`."""
    system_sgpr_private_segment_wavefront_offset: int
    """`.amdhsa_system_sgpr_private_segment_wavefront_offset`."""
    system_sgpr_workgroup_id_x: int
    """`.amdhsa_system_sgpr_workgroup_id_x`."""
    system_sgpr_workgroup_id_y: int
    """`.amdhsa_system_sgpr_workgroup_id_y`."""
    system_sgpr_workgroup_id_z: int
    """`.amdhsa_system_sgpr_workgroup_id_z`."""
    system_sgpr_workgroup_info: int
    """`.amdhsa_system_sgpr_workgroup_info`."""
    system_vgpr_workitem_id: int
    """`.amdhsa_system_vgpr_workitem_id`."""
    tg_split: int
    """`.amdhsa_tg_split`."""
    user_sgpr_count: int
    """`.amdhsa_user_sgpr_count`."""
    user_sgpr_dispatch_id: int
    """`.amdhsa_user_sgpr_dispatch_id`."""
    user_sgpr_dispatch_ptr: int
    """`.amdhsa_user_sgpr_dispatch_ptr`."""
    user_sgpr_flat_scratch_init: int
    """`.amdhsa_user_sgpr_flat_scratch_init`."""
    user_sgpr_kernarg_preload_length: int
    """`.amdhsa_user_sgpr_kernarg_preload_length`."""
    user_sgpr_kernarg_preload_offset: int
    """`.amdhsa_user_sgpr_kernarg_preload_offset`."""
    user_sgpr_kernarg_segment_ptr: int
    """`.amdhsa_user_sgpr_kernarg_segment_ptr`."""
    user_sgpr_private_segment_buffer: int
    """`.amdhsa_user_sgpr_private_segment_buffer`."""
    user_sgpr_private_segment_size: int
    """`.amdhsa_user_sgpr_private_segment_size`."""
    user_sgpr_queue_ptr: int
    """`.amdhsa_user_sgpr_queue_ptr`."""
    uses_dynamic_stack: int
    """`.amdhsa_uses_dynamic_stack`."""
    wavefront_size32: int
    """`.amdhsa_wavefront_size32`."""
    workgroup_processor_mode: int
    """`.amdhsa_workgroup_processor_mode`."""


class DirectivesReply(TypedDict, total=False):
    """As much of `Directives` as an adapter claims."""

    accum_offset: int
    """`.amdhsa_accum_offset`."""
    dx10_clamp: int
    """`.amdhsa_dx10_clamp`."""
    enable_private_segment: int
    """`.amdhsa_enable_private_segment`."""
    exception_fp_denorm_src: int
    """`.amdhsa_exception_fp_denorm_src`."""
    exception_fp_ieee_div_zero: int
    """`.amdhsa_exception_fp_ieee_div_zero`."""
    exception_fp_ieee_inexact: int
    """`.amdhsa_exception_fp_ieee_inexact`."""
    exception_fp_ieee_invalid_op: int
    """`.amdhsa_exception_fp_ieee_invalid_op`."""
    exception_fp_ieee_overflow: int
    """`.amdhsa_exception_fp_ieee_overflow`."""
    exception_fp_ieee_underflow: int
    """`.amdhsa_exception_fp_ieee_underflow`."""
    exception_int_div_zero: int
    """`.amdhsa_exception_int_div_zero`."""
    float_denorm_mode_16_64: int
    """`.amdhsa_float_denorm_mode_16_64`."""
    float_denorm_mode_32: int
    """`.amdhsa_float_denorm_mode_32`."""
    float_round_mode_16_64: int
    """`.amdhsa_float_round_mode_16_64`."""
    float_round_mode_32: int
    """`.amdhsa_float_round_mode_32`."""
    forward_progress: int
    """`.amdhsa_forward_progress`."""
    fp16_overflow: int
    """`.amdhsa_fp16_overflow`."""
    group_segment_fixed_size: int
    """`.amdhsa_group_segment_fixed_size`."""
    ieee_mode: int
    """`.amdhsa_ieee_mode`."""
    inst_pref_size: int
    """`.amdhsa_inst_pref_size`."""
    kernarg_size: int
    """`.amdhsa_kernarg_size`."""
    memory_ordered: int
    """`.amdhsa_memory_ordered`."""
    named_barrier_count: int
    """`.amdhsa_named_barrier_count`."""
    next_free_sgpr: int
    """`.amdhsa_next_free_sgpr`."""
    next_free_vgpr: int
    """`.amdhsa_next_free_vgpr`."""
    private_segment_fixed_size: int
    """`.amdhsa_private_segment_fixed_size`."""
    round_robin_scheduling: int
    """`.amdhsa_round_robin_scheduling`."""
    shared_vgpr_count: int
    """`.amdhsa_shared_vgpr_count`."""
    system_sgpr_private_segment_wavefront_offset: int
    """`.amdhsa_system_sgpr_private_segment_wavefront_offset`."""
    system_sgpr_workgroup_id_x: int
    """`.amdhsa_system_sgpr_workgroup_id_x`."""
    system_sgpr_workgroup_id_y: int
    """`.amdhsa_system_sgpr_workgroup_id_y`."""
    system_sgpr_workgroup_id_z: int
    """`.amdhsa_system_sgpr_workgroup_id_z`."""
    system_sgpr_workgroup_info: int
    """`.amdhsa_system_sgpr_workgroup_info`."""
    system_vgpr_workitem_id: int
    """`.amdhsa_system_vgpr_workitem_id`."""
    tg_split: int
    """`.amdhsa_tg_split`."""
    user_sgpr_count: int
    """`.amdhsa_user_sgpr_count`."""
    user_sgpr_dispatch_id: int
    """`.amdhsa_user_sgpr_dispatch_id`."""
    user_sgpr_dispatch_ptr: int
    """`.amdhsa_user_sgpr_dispatch_ptr`."""
    user_sgpr_flat_scratch_init: int
    """`.amdhsa_user_sgpr_flat_scratch_init`."""
    user_sgpr_kernarg_preload_length: int
    """`.amdhsa_user_sgpr_kernarg_preload_length`."""
    user_sgpr_kernarg_preload_offset: int
    """`.amdhsa_user_sgpr_kernarg_preload_offset`."""
    user_sgpr_kernarg_segment_ptr: int
    """`.amdhsa_user_sgpr_kernarg_segment_ptr`."""
    user_sgpr_private_segment_buffer: int
    """`.amdhsa_user_sgpr_private_segment_buffer`."""
    user_sgpr_private_segment_size: int
    """`.amdhsa_user_sgpr_private_segment_size`."""
    user_sgpr_queue_ptr: int
    """`.amdhsa_user_sgpr_queue_ptr`."""
    uses_dynamic_stack: int
    """`.amdhsa_uses_dynamic_stack`."""
    wavefront_size32: int
    """`.amdhsa_wavefront_size32`."""
    workgroup_processor_mode: int
    """`.amdhsa_workgroup_processor_mode`."""


class _FileVerdict(TypedDict):
    """A file with AMD GPU code, or with an error."""

    bundles: int
    """How many of its bundles have AMD entries. Objects in its ordinary data count as one more."""
    devices: list[Answer]
    """Empty if it has no such code, or is judged in a set or through a split library."""
    errors: list[Finding]
    """What is wrong with it."""
    path: str
    """The file, or the outermost package."""
    status: FileStatus
    """How much of it could be read."""
    uneven_kernels: int
    """How many kernels only some targets of their bundle have. That is no failure."""


class FileVerdict(_FileVerdict, total=False):
    """A file with AMD GPU code, or with an error."""

    accepted: str | None
    """The baseline's reason, if it accepts those errors."""
    member: str | None
    """Its name in the package."""
    unlaunchable: list[str]
    """If the errors are all about kernels that cannot be launched, their names."""


class _Finding(TypedDict):
    """Something that an inspector noticed."""

    message: str
    """What is wrong, in words."""
    offset: int | None
    """The place, in bytes from the start of the file or ID. Inside compressed data, where that data starts."""
    rule: str
    """The inspector's own name for what it checked."""
    severity: Severity
    """Only an error lowers a status."""


class Finding(_Finding, total=False):
    """Something that an inspector noticed."""

    count: int | None
    """How many findings it stands for, if it sums up those that are not listed."""


class FindingReply(TypedDict, total=False):
    """As much of `Finding` as an adapter claims."""

    count: int | None
    """How many findings it stands for, if it sums up those that are not listed."""
    message: str
    """What is wrong, in words."""
    offset: int | None
    """The place, in bytes from the start of the file or ID. Inside compressed data, where that data starts."""
    rule: str
    """The inspector's own name for what it checked."""
    severity: Severity
    """Only an error lowers a status."""


class Granules(TypedDict, total=False):
    """How many registers a block of a descriptor's count stands for. The count is one less than the blocks."""

    accum_offset: int | None
    """VGPRs in front of the accumulator registers; null unless the two share a file."""
    sgprs: int | None
    """SGPRs; null from GFX10, where they are not counted."""
    vgprs_wave32: int | None
    """VGPRs in wave32; null likewise."""
    vgprs_wave64: int | None
    """VGPRs in wave64; null if the processor has no such mode."""


class _IdOutcome(TypedDict):
    """The outcome of an ID. When it is not valid, only `findings` says more."""

    canonical: str | None
    """The ID in canonical spelling."""
    findings: list[Finding]
    """The fault of an invalid ID, or warnings on a valid one. Offsets count bytes of the ID."""
    isa_version: list[int] | None
    """The major and minor version and the stepping of its processor; null for a generic processor or none."""
    kind: OffloadKind | None
    """The offload kind of an entry ID."""
    target: Target | None
    """What its target ID means; null if it has none."""
    triple: str | None
    """The triple, without an empty or `unknown` environment."""
    valid: bool
    """Whether the ID is well formed and means something."""


class IdOutcome(_IdOutcome, total=False):
    """The outcome of an ID. When it is not valid, only `findings` says more."""

    message: str | None
    """Why the inspector refuses it, in the parser's own words. It is shown with a failure, and never judged."""


class IdOutcomeReply(TypedDict, total=False):
    """As much of `IdOutcome` as an adapter claims."""

    canonical: str | None
    """The ID in canonical spelling."""
    findings: Sequence[FindingReply]
    """The fault of an invalid ID, or warnings on a valid one. Offsets count bytes of the ID."""
    isa_version: Sequence[int] | None
    """The major and minor version and the stepping of its processor; null for a generic processor or none."""
    kind: OffloadKind | None
    """The offload kind of an entry ID."""
    message: str | None
    """Why the inspector refuses it, in the parser's own words. It is shown with a failure, and never judged."""
    target: TargetReply | None
    """What its target ID means; null if it has none."""
    triple: str | None
    """The triple, without an empty or `unknown` environment."""
    valid: bool
    """Whether the ID is well formed and means something."""


class _Kernel(TypedDict):
    """One kernel. A key that the metadata lacks is null, never 0 or false."""

    agpr_count: int | None
    """Accumulator registers."""
    arg_count: int | None
    """The length of `.args`, hidden arguments included."""
    directives: Directives | None
    """The descriptor, decoded; null without one, or if the processor is not known."""
    group_segment_fixed_size: int | None
    """Bytes of LDS for each work-group."""
    kernarg_segment_align: int | None
    """The alignment of the arguments."""
    kernarg_segment_size: int | None
    """The size of the arguments in bytes."""
    max_flat_workgroup_size: int | None
    """The largest work-group, in work-items."""
    name: str
    """`.name`."""
    private_segment_fixed_size: int | None
    """Bytes of scratch for each work-item; a lower bound if the stack is dynamic."""
    sgpr_count: int | None
    """Scalar registers."""
    sgpr_spill_count: int | None
    """Spills of scalar registers."""
    symbol: str | None
    """`.symbol`, which names the descriptor."""
    uses_dynamic_stack: bool | None
    """Whether the launcher must add stack."""
    vgpr_count: int | None
    """Vector registers."""
    vgpr_spill_count: int | None
    """Spills of vector registers."""
    wavefront_size: int | None
    """32 or 64."""


class Kernel(_Kernel, total=False):
    """One kernel. A key that the metadata lacks is null, never 0 or false."""

    allocated_registers: Registers | None
    """What the descriptor allocates; null without one, or if the processor is not known."""
    args: list[Argument] | None
    """`.args`, hidden arguments included."""
    code_size: int | None
    """The size in bytes of the symbol of its code, which is `.symbol` without `.kd`; null if there is none."""
    descriptor: Descriptor | None
    """The descriptor that `.symbol` names; null if there is none, as in v2."""


class KernelReply(TypedDict, total=False):
    """As much of `Kernel` as an adapter claims."""

    agpr_count: int | None
    """Accumulator registers."""
    allocated_registers: RegistersReply | None
    """What the descriptor allocates; null without one, or if the processor is not known."""
    arg_count: int | None
    """The length of `.args`, hidden arguments included."""
    args: Sequence[ArgumentReply] | None
    """`.args`, hidden arguments included."""
    code_size: int | None
    """The size in bytes of the symbol of its code, which is `.symbol` without `.kd`; null if there is none."""
    descriptor: DescriptorReply | None
    """The descriptor that `.symbol` names; null if there is none, as in v2."""
    directives: DirectivesReply | None
    """The descriptor, decoded; null without one, or if the processor is not known."""
    group_segment_fixed_size: int | None
    """Bytes of LDS for each work-group."""
    kernarg_segment_align: int | None
    """The alignment of the arguments."""
    kernarg_segment_size: int | None
    """The size of the arguments in bytes."""
    max_flat_workgroup_size: int | None
    """The largest work-group, in work-items."""
    name: str
    """`.name`."""
    private_segment_fixed_size: int | None
    """Bytes of scratch for each work-item; a lower bound if the stack is dynamic."""
    sgpr_count: int | None
    """Scalar registers."""
    sgpr_spill_count: int | None
    """Spills of scalar registers."""
    symbol: str | None
    """`.symbol`, which names the descriptor."""
    uses_dynamic_stack: bool | None
    """Whether the launcher must add stack."""
    vgpr_count: int | None
    """Vector registers."""
    vgpr_spill_count: int | None
    """Spills of vector registers."""
    wavefront_size: int | None
    """32 or 64."""


class Load(TypedDict):
    """Whether an object loads on a device."""

    reason: str
    """Why, in words."""
    verdict: Verdict
    """The answer."""


class LoadReply(TypedDict, total=False):
    """As much of `Load` as an adapter claims."""

    reason: str
    """Why, in words."""
    verdict: Verdict
    """The answer."""


class NearMiss(TypedDict):
    """A GPU that only a part of the release serves."""

    device: str
    """Its processor."""
    held_back_by: list[str]
    """The files and sets that do not."""


class _InspectedObject(TypedDict):
    """A bundle entry, an image of an offload binary, or a bare code object."""

    bundle: int | None
    """The index of the containing bundle in the file; null for a bare code object."""
    bundle_id: str | None
    """The entry ID as written; null for a bare code object and in an offload binary."""
    code_object_version: int | None
    """2 to 6, or higher if unsupported; null unless it is an HSA code object."""
    consistency: Consistency
    """How the sources agree."""
    declared: Declared
    """What each source says."""
    findings: list[Finding]
    """What concerns this object."""
    isa_version: list[int] | None
    """The major and minor version and the stepping of that processor; null for a generic processor or none."""
    kernel_count: int | None
    """How many kernels it has, even where they are not listed."""
    kernels: list[Kernel]
    """The kernels of all notes, in note order."""
    kind: Kind
    """What the payload is."""
    member: str | None
    """The archive member that holds it."""
    offset: int | None
    """Where the payload starts in the file; null inside compressed data."""
    size: int | None
    """The size of the payload in bytes, uncompressed."""
    status: ObjectStatus
    """How much of it could be read."""
    target: Target | None
    """From the entry ID, else the note, else `e_flags`."""


class InspectedObject(_InspectedObject, total=False):
    """A bundle entry, an image of an offload binary, or a bare code object."""

    embedded_in: str | None
    """The section in whose ordinary data it was found, which is empty in a file without sections; else absent."""
    load: Load | None
    """Whether it loads on the requested device; absent without one."""
    sha256: str | None
    """The SHA-256 of the payload, uncompressed, in lower-case hex. It is absent unless asked for."""
    stored_size: int | None
    """In a compressed container, its share of the compressed bytes, in proportion to `size`; else absent."""


class InspectedObjectReply(TypedDict, total=False):
    """As much of `InspectedObject` as an adapter claims."""

    bundle: int | None
    """The index of the containing bundle in the file; null for a bare code object."""
    bundle_id: str | None
    """The entry ID as written; null for a bare code object and in an offload binary."""
    code_object_version: int | None
    """2 to 6, or higher if unsupported; null unless it is an HSA code object."""
    consistency: Consistency
    """How the sources agree."""
    declared: DeclaredReply
    """What each source says."""
    embedded_in: str | None
    """The section in whose ordinary data it was found, which is empty in a file without sections; else absent."""
    findings: Sequence[FindingReply]
    """What concerns this object."""
    isa_version: Sequence[int] | None
    """The major and minor version and the stepping of that processor; null for a generic processor or none."""
    kernel_count: int | None
    """How many kernels it has, even where they are not listed."""
    kernels: Sequence[KernelReply]
    """The kernels of all notes, in note order."""
    kind: Kind
    """What the payload is."""
    load: LoadReply | None
    """Whether it loads on the requested device; absent without one."""
    member: str | None
    """The archive member that holds it."""
    offset: int | None
    """Where the payload starts in the file; null inside compressed data."""
    sha256: str | None
    """The SHA-256 of the payload, uncompressed, in lower-case hex. It is absent unless asked for."""
    size: int | None
    """The size of the payload in bytes, uncompressed."""
    status: ObjectStatus
    """How much of it could be read."""
    stored_size: int | None
    """In a compressed container, its share of the compressed bytes, in proportion to `size`; else absent."""
    target: TargetReply | None
    """From the entry ID, else the note, else `e_flags`."""


class _Outcome(TypedDict):
    """Everything that an inspector says of one file."""

    findings: list[Finding]
    """What concerns the file or its containers, and no single object."""
    objects: list[InspectedObject]
    """Every entry in file order, host entries included."""
    schema: int
    """The format version: 1."""
    status: FileStatus
    """How much could be read."""


class Outcome(_Outcome, total=False):
    """Everything that an inspector says of one file."""

    message: str | None
    """Why the inspector refuses it, in the parser's own words. It is shown with a failure, and never judged."""
    shallow: bool | None
    """True if only containers and their tables were read: no status then speaks of a payload, and each `kind` is the
    one that the entry's label suggests. Else absent."""


class OutcomeReply(TypedDict, total=False):
    """As much of `Outcome` as an adapter claims."""

    findings: Sequence[FindingReply]
    """What concerns the file or its containers, and no single object."""
    message: str | None
    """Why the inspector refuses it, in the parser's own words. It is shown with a failure, and never judged."""
    objects: Sequence[InspectedObjectReply]
    """Every entry in file order, host entries included."""
    schema: int
    """The format version: 1."""
    shallow: bool | None
    """True if only containers and their tables were read: no status then speaks of a payload, and each `kind` is the
    one that the entry's label suggests. Else absent."""
    status: FileStatus
    """How much could be read."""


class Override(TypedDict):
    """A GPU that might run a sibling's code, at the risk of wrong results or a crash."""

    device: str
    """The GPU without code."""
    sibling: str
    """The processor of its family that has code."""
    version: str
    """The value of `HSA_OVERRIDE_GFX_VERSION` that stands for the sibling."""


class _PickOutcome(TypedDict):
    """Which payload of a bundle a device should load."""

    sha256: str | None
    """The SHA-256 of that payload, uncompressed, in lower-case hex; null if there is none."""


class PickOutcome(_PickOutcome, total=False):
    """Which payload of a bundle a device should load."""

    message: str | None
    """Why there is none, or what is wrong with the file. It is shown with a failure, and never judged."""


class PickOutcomeReply(TypedDict, total=False):
    """As much of `PickOutcome` as an adapter claims."""

    message: str | None
    """Why there is none, or what is wrong with the file. It is shown with a failure, and never judged."""
    sha256: str | None
    """The SHA-256 of that payload, uncompressed, in lower-case hex; null if there is none."""


class _Processor(TypedDict):
    """One processor."""

    aliases: list[str]
    """Its other names."""
    features: list[str]
    """The features that its target ID may set, in canonical order."""
    features_disputed: bool
    """Whether LLVM's documents and releases disagree on those, so that a reader may also refuse them."""
    granules: Granules
    """How its descriptors count registers."""
    implied_by: list[str]
    """The sub-architectures that mean it where no processor is written."""
    is_generic: bool
    """Whether it stands for a family, and is no device."""
    mach: int
    """Its `EF_AMDGPU_MACH` value, which is the lowest byte of `e_flags`."""
    name: str
    """Its primary name."""
    retired: bool
    """Whether LLVM has dropped it."""
    subarchs: list[str]
    """What may follow `amdgpu` in its triple: its own sub-architecture, and then its family's."""


class Processor(_Processor, total=False):
    """One processor."""

    first_llvm: int | None
    """The first major release of LLVM that has this name, of 5 and later; null if no release has it yet."""
    generic: str | None
    """The generic processor whose code runs on this device; null if there is none."""
    isa_version: list[int] | None
    """Its major and minor version and its stepping; null for a generic processor."""


class ProcessorTable(TypedDict):
    """Every processor that this release knows."""

    processors: list[Processor]
    """The oldest first, and the generic ones last."""
    schema: int
    """The format version: 1."""


class Registers(TypedDict):
    """The registers that a descriptor allocates."""

    agprs: int
    """Accumulator registers."""
    sgprs: int | None
    """Scalar registers; null from GFX10, where the descriptor has no count."""
    vgprs: int
    """Vector registers. From gfx90a on they include the accumulator registers, as `.vgpr_count` does."""


class RegistersReply(TypedDict, total=False):
    """As much of `Registers` as an adapter claims."""

    agprs: int
    """Accumulator registers."""
    sgprs: int | None
    """Scalar registers; null from GFX10, where the descriptor has no count."""
    vgprs: int
    """Vector registers. From gfx90a on they include the accumulator registers, as `.vgpr_count` does."""


class _RunsOutcome(TypedDict):
    """Whether code for a target runs on a device."""

    runs: bool | None
    """The answer; null if the inspector refuses the question."""


class RunsOutcome(_RunsOutcome, total=False):
    """Whether code for a target runs on a device."""

    message: str | None
    """Why it does not, or why the inspector refuses. It is shown with a failure, and never judged."""


class RunsOutcomeReply(TypedDict, total=False):
    """As much of `RunsOutcome` as an adapter claims."""

    message: str | None
    """Why it does not, or why the inspector refuses. It is shown with a failure, and never judged."""
    runs: bool | None
    """The answer; null if the inspector refuses the question."""


class _SetVerdict(TypedDict):
    """Files that are shipped one for each GPU, and so are judged together."""

    devices: list[Answer]
    """How it serves each device."""
    files: int
    """How many files with code there are."""
    folder: str
    """Their folder."""
    has_index: bool
    """Whether it is judged by Tensile's index."""
    objects: int
    """How many AMD objects they hold."""
    processors: list[str]
    """The processors that those are for."""
    uneven_kernels: int
    """How many kernels only some targets of their bundle have."""


class SetVerdict(_SetVerdict, total=False):
    """Files that are shipped one for each GPU, and so are judged together."""

    only_file: str | None
    """The path of the file, if there is just one."""
    path: str | None
    """Their package; null on disk. Here and in `folder`, `gfx*` stands for the name of any GPU."""


class Target(TypedDict):
    """What a target ID means."""

    processor: str
    """The primary name, such as `gfx90a` or `gfx10-3-generic`."""
    sramecc: Setting
    """The `sramecc` feature."""
    xnack: Setting
    """The `xnack` feature."""


class TargetReply(TypedDict, total=False):
    """As much of `Target` as an adapter claims."""

    processor: str
    """The primary name, such as `gfx90a` or `gfx10-3-generic`."""
    sramecc: Setting
    """The `sramecc` feature."""
    xnack: Setting
    """The `xnack` feature."""


class Unreadable(TypedDict):
    """A path that could not be read."""

    error: str
    """What the system said."""
    path: str
    """The path."""
