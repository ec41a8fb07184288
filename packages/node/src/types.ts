// The types of results and replies. Written by scripts/write-types from the JSON Schemas: do not edit.

export type Consistency = "consistent" | "processor-only" | "conflict" | "single-source" | "unknown";
export type Coverage = "yes" | "generic" | "jit" | "no";
export type FileStatus = "complete" | "partial" | "malformed" | "unsupported" | "no-code" | "over-limit";
export type Kind = "host" | "amdgpu" | "spirv" | "bitcode" | "other";
export type ObjectStatus = "complete" | "not-selected" | "partial" | "malformed" | "unsupported";
export type OffloadKind = "host" | "hip" | "hipv4" | "openmp" | "hcc" | "sycl";
export type Setting = "on" | "off" | "any" | "unsupported";
export type Severity = "error" | "warning" | "note";
export type Verdict = "best" | "yes" | "jit" | "no";
export type Form = "target" | "note" | "bundle";

/** How one file or set serves one device. */
export interface Answer {
  /** The baseline's reason, if it accepts the gap. */
  accepted?: string | null;
  /** The settings that the code needs and the device leaves open. */
  conditions: Array<string>;
  /** In a set, how many files load. */
  count?: number | null;
  /** The device. */
  device: string;
  /** The indexes of the bundles that lack code for it. */
  lacking: Array<number>;
  /** Where only a part is missing: a kernel of each bundle that lacks code, or each file of a set. */
  missing?: Array<string>;
  /** Why it is not served. */
  reason?: string | null;
  /** What the code needs of a runtime, where the release does not tell. */
  runtime_conditions?: Array<string>;
  /** That of the bundle which serves it worst. */
  verdict: Coverage;
}

/** One argument of a kernel. */
export interface Argument {
  /** Where it starts in the kernarg segment. */
  offset: number | null;
  /** Its size in bytes. */
  size: number | null;
  /** How it is set up, such as `global_buffer`. */
  value_kind: string | null;
}

/** As much of `Argument` as an adapter claims. */
export interface ArgumentReply {
  /** Where it starts in the kernarg segment. */
  offset?: number | bigint | null;
  /** Its size in bytes. */
  size?: number | bigint | null;
  /** How it is set up, such as `global_buffer`. */
  value_kind?: string | null;
}

/** The result of `check`. */
export interface Check {
  /** The GPUs that were asked about. */
  devices: Array<string>;
  /** The files that are judged alone, and those with errors. */
  files: Array<FileVerdict>;
  /** How many files and members of packages were read. */
  inspected: number;
  /** If no GPU was asked about: those that only a part of the release serves. */
  near_misses?: Array<NearMiss> | null;
  /** The GPUs without code that might run a sibling's. */
  overrides?: Array<Override>;
  /** Whether there is AMD GPU code, all of it serves every device, and nothing is damaged or unread. */
  passed: boolean;
  /** The release of ROCm for which it was judged. */
  rocm: string;
  /** The files with an HSA, HIP or OpenCL runtime's own kernels, which are not counted as code. */
  runtimes?: Array<string>;
  /** The format version: 1. */
  schema: number;
  /** If no GPU was asked about: the processors that the whole release serves, in the table's order. */
  serves?: Array<string> | null;
  /** The files that are shipped one for each GPU. */
  sets: Array<SetVerdict>;
  /** What the baseline accepts and is no gap any more. */
  stale?: Array<string>;
  /** The paths that could not be read. */
  unreadable?: Array<Unreadable>;
  /** How many of those have AMD GPU code. */
  with_code: number;
  /** The named paths, and the packages under them, that hold no AMD GPU code. */
  without_code?: Array<string>;
}

/** The three places that declare an object's target. */
export interface Declared {
  /** The target ID of the entry, as written. */
  bundle: string | null;
  /** `e_flags` in canonical spelling; null if it names no known processor. */
  flags: string | null;
  /** The first `amdhsa.target`, whole, as written. */
  note: string | null;
}

/** As much of `Declared` as an adapter claims. */
export interface DeclaredReply {
  /** The target ID of the entry, as written. */
  bundle?: string | null;
  /** `e_flags` in canonical spelling; null if it names no known processor. */
  flags?: string | null;
  /** The first `amdhsa.target`, whole, as written. */
  note?: string | null;
}

/** The fields of a kernel descriptor, as stored. */
export interface Descriptor {
  /** From the descriptor to the code, in bytes; 0 in a relocatable object. */
  entry_offset: number;
  /** Bytes of LDS. */
  group_segment_fixed_size: number;
  /** The size of the arguments, or 0 if it is not stated. */
  kernarg_size: number;
  /** Bytes of scratch. */
  private_segment_fixed_size: number;
  /** The 16 bits of kernel code properties. */
  properties: number;
  /** `COMPUTE_PGM_RSRC1`. */
  rsrc1: number;
  /** `COMPUTE_PGM_RSRC2`. */
  rsrc2: number;
  /** `COMPUTE_PGM_RSRC3`. */
  rsrc3: number;
}

/** As much of `Descriptor` as an adapter claims. */
export interface DescriptorReply {
  /** From the descriptor to the code, in bytes; 0 in a relocatable object. */
  entry_offset?: number | bigint;
  /** Bytes of LDS. */
  group_segment_fixed_size?: number;
  /** The size of the arguments, or 0 if it is not stated. */
  kernarg_size?: number;
  /** Bytes of scratch. */
  private_segment_fixed_size?: number;
  /** The 16 bits of kernel code properties. */
  properties?: number;
  /** `COMPUTE_PGM_RSRC1`. */
  rsrc1?: number;
  /** `COMPUTE_PGM_RSRC2`. */
  rsrc2?: number;
  /** `COMPUTE_PGM_RSRC3`. */
  rsrc3?: number;
}

/** A descriptor's fields, under the names of LLVM's directives. It has those of one processor. */
export interface Directives {
  /** `.amdhsa_accum_offset`. */
  accum_offset?: number;
  /** `.amdhsa_dx10_clamp`. */
  dx10_clamp?: number;
  /** `.amdhsa_enable_private_segment`. */
  enable_private_segment?: number;
  /** `.amdhsa_exception_fp_denorm_src`. */
  exception_fp_denorm_src?: number;
  /** `.amdhsa_exception_fp_ieee_div_zero`. */
  exception_fp_ieee_div_zero?: number;
  /** `.amdhsa_exception_fp_ieee_inexact`. */
  exception_fp_ieee_inexact?: number;
  /** `.amdhsa_exception_fp_ieee_invalid_op`. */
  exception_fp_ieee_invalid_op?: number;
  /** `.amdhsa_exception_fp_ieee_overflow`. */
  exception_fp_ieee_overflow?: number;
  /** `.amdhsa_exception_fp_ieee_underflow`. */
  exception_fp_ieee_underflow?: number;
  /** `.amdhsa_exception_int_div_zero`. */
  exception_int_div_zero?: number;
  /** `.amdhsa_float_denorm_mode_16_64`. */
  float_denorm_mode_16_64?: number;
  /** `.amdhsa_float_denorm_mode_32`. */
  float_denorm_mode_32?: number;
  /** `.amdhsa_float_round_mode_16_64`. */
  float_round_mode_16_64?: number;
  /** `.amdhsa_float_round_mode_32`. */
  float_round_mode_32?: number;
  /** `.amdhsa_forward_progress`. */
  forward_progress?: number;
  /** `.amdhsa_fp16_overflow`. */
  fp16_overflow?: number;
  /** `.amdhsa_group_segment_fixed_size`. */
  group_segment_fixed_size?: number;
  /** `.amdhsa_ieee_mode`. */
  ieee_mode?: number;
  /** `.amdhsa_inst_pref_size`. */
  inst_pref_size?: number;
  /** `.amdhsa_kernarg_size`. */
  kernarg_size?: number;
  /** `.amdhsa_memory_ordered`. */
  memory_ordered?: number;
  /** `.amdhsa_named_barrier_count`. */
  named_barrier_count?: number;
  /** `.amdhsa_next_free_sgpr`. */
  next_free_sgpr?: number;
  /** `.amdhsa_next_free_vgpr`. */
  next_free_vgpr?: number;
  /** `.amdhsa_private_segment_fixed_size`. */
  private_segment_fixed_size?: number;
  /** `.amdhsa_round_robin_scheduling`. */
  round_robin_scheduling?: number;
  /** `.amdhsa_shared_vgpr_count`. */
  shared_vgpr_count?: number;
  /** `.amdhsa_system_sgpr_private_segment_wavefront_offset`. */
  system_sgpr_private_segment_wavefront_offset?: number;
  /** `.amdhsa_system_sgpr_workgroup_id_x`. */
  system_sgpr_workgroup_id_x?: number;
  /** `.amdhsa_system_sgpr_workgroup_id_y`. */
  system_sgpr_workgroup_id_y?: number;
  /** `.amdhsa_system_sgpr_workgroup_id_z`. */
  system_sgpr_workgroup_id_z?: number;
  /** `.amdhsa_system_sgpr_workgroup_info`. */
  system_sgpr_workgroup_info?: number;
  /** `.amdhsa_system_vgpr_workitem_id`. */
  system_vgpr_workitem_id?: number;
  /** `.amdhsa_tg_split`. */
  tg_split?: number;
  /** `.amdhsa_user_sgpr_count`. */
  user_sgpr_count?: number;
  /** `.amdhsa_user_sgpr_dispatch_id`. */
  user_sgpr_dispatch_id?: number;
  /** `.amdhsa_user_sgpr_dispatch_ptr`. */
  user_sgpr_dispatch_ptr?: number;
  /** `.amdhsa_user_sgpr_flat_scratch_init`. */
  user_sgpr_flat_scratch_init?: number;
  /** `.amdhsa_user_sgpr_kernarg_preload_length`. */
  user_sgpr_kernarg_preload_length?: number;
  /** `.amdhsa_user_sgpr_kernarg_preload_offset`. */
  user_sgpr_kernarg_preload_offset?: number;
  /** `.amdhsa_user_sgpr_kernarg_segment_ptr`. */
  user_sgpr_kernarg_segment_ptr?: number;
  /** `.amdhsa_user_sgpr_private_segment_buffer`. */
  user_sgpr_private_segment_buffer?: number;
  /** `.amdhsa_user_sgpr_private_segment_size`. */
  user_sgpr_private_segment_size?: number;
  /** `.amdhsa_user_sgpr_queue_ptr`. */
  user_sgpr_queue_ptr?: number;
  /** `.amdhsa_uses_dynamic_stack`. */
  uses_dynamic_stack?: number;
  /** `.amdhsa_wavefront_size32`. */
  wavefront_size32?: number;
  /** `.amdhsa_workgroup_processor_mode`. */
  workgroup_processor_mode?: number;
}

/** As much of `Directives` as an adapter claims. */
export interface DirectivesReply {
  /** `.amdhsa_accum_offset`. */
  accum_offset?: number;
  /** `.amdhsa_dx10_clamp`. */
  dx10_clamp?: number;
  /** `.amdhsa_enable_private_segment`. */
  enable_private_segment?: number;
  /** `.amdhsa_exception_fp_denorm_src`. */
  exception_fp_denorm_src?: number;
  /** `.amdhsa_exception_fp_ieee_div_zero`. */
  exception_fp_ieee_div_zero?: number;
  /** `.amdhsa_exception_fp_ieee_inexact`. */
  exception_fp_ieee_inexact?: number;
  /** `.amdhsa_exception_fp_ieee_invalid_op`. */
  exception_fp_ieee_invalid_op?: number;
  /** `.amdhsa_exception_fp_ieee_overflow`. */
  exception_fp_ieee_overflow?: number;
  /** `.amdhsa_exception_fp_ieee_underflow`. */
  exception_fp_ieee_underflow?: number;
  /** `.amdhsa_exception_int_div_zero`. */
  exception_int_div_zero?: number;
  /** `.amdhsa_float_denorm_mode_16_64`. */
  float_denorm_mode_16_64?: number;
  /** `.amdhsa_float_denorm_mode_32`. */
  float_denorm_mode_32?: number;
  /** `.amdhsa_float_round_mode_16_64`. */
  float_round_mode_16_64?: number;
  /** `.amdhsa_float_round_mode_32`. */
  float_round_mode_32?: number;
  /** `.amdhsa_forward_progress`. */
  forward_progress?: number;
  /** `.amdhsa_fp16_overflow`. */
  fp16_overflow?: number;
  /** `.amdhsa_group_segment_fixed_size`. */
  group_segment_fixed_size?: number;
  /** `.amdhsa_ieee_mode`. */
  ieee_mode?: number;
  /** `.amdhsa_inst_pref_size`. */
  inst_pref_size?: number;
  /** `.amdhsa_kernarg_size`. */
  kernarg_size?: number;
  /** `.amdhsa_memory_ordered`. */
  memory_ordered?: number;
  /** `.amdhsa_named_barrier_count`. */
  named_barrier_count?: number;
  /** `.amdhsa_next_free_sgpr`. */
  next_free_sgpr?: number;
  /** `.amdhsa_next_free_vgpr`. */
  next_free_vgpr?: number;
  /** `.amdhsa_private_segment_fixed_size`. */
  private_segment_fixed_size?: number;
  /** `.amdhsa_round_robin_scheduling`. */
  round_robin_scheduling?: number;
  /** `.amdhsa_shared_vgpr_count`. */
  shared_vgpr_count?: number;
  /** `.amdhsa_system_sgpr_private_segment_wavefront_offset`. */
  system_sgpr_private_segment_wavefront_offset?: number;
  /** `.amdhsa_system_sgpr_workgroup_id_x`. */
  system_sgpr_workgroup_id_x?: number;
  /** `.amdhsa_system_sgpr_workgroup_id_y`. */
  system_sgpr_workgroup_id_y?: number;
  /** `.amdhsa_system_sgpr_workgroup_id_z`. */
  system_sgpr_workgroup_id_z?: number;
  /** `.amdhsa_system_sgpr_workgroup_info`. */
  system_sgpr_workgroup_info?: number;
  /** `.amdhsa_system_vgpr_workitem_id`. */
  system_vgpr_workitem_id?: number;
  /** `.amdhsa_tg_split`. */
  tg_split?: number;
  /** `.amdhsa_user_sgpr_count`. */
  user_sgpr_count?: number;
  /** `.amdhsa_user_sgpr_dispatch_id`. */
  user_sgpr_dispatch_id?: number;
  /** `.amdhsa_user_sgpr_dispatch_ptr`. */
  user_sgpr_dispatch_ptr?: number;
  /** `.amdhsa_user_sgpr_flat_scratch_init`. */
  user_sgpr_flat_scratch_init?: number;
  /** `.amdhsa_user_sgpr_kernarg_preload_length`. */
  user_sgpr_kernarg_preload_length?: number;
  /** `.amdhsa_user_sgpr_kernarg_preload_offset`. */
  user_sgpr_kernarg_preload_offset?: number;
  /** `.amdhsa_user_sgpr_kernarg_segment_ptr`. */
  user_sgpr_kernarg_segment_ptr?: number;
  /** `.amdhsa_user_sgpr_private_segment_buffer`. */
  user_sgpr_private_segment_buffer?: number;
  /** `.amdhsa_user_sgpr_private_segment_size`. */
  user_sgpr_private_segment_size?: number;
  /** `.amdhsa_user_sgpr_queue_ptr`. */
  user_sgpr_queue_ptr?: number;
  /** `.amdhsa_uses_dynamic_stack`. */
  uses_dynamic_stack?: number;
  /** `.amdhsa_wavefront_size32`. */
  wavefront_size32?: number;
  /** `.amdhsa_workgroup_processor_mode`. */
  workgroup_processor_mode?: number;
}

/** A file with AMD GPU code, or with an error. */
export interface FileVerdict {
  /** The baseline's reason, if it accepts those errors. */
  accepted?: string | null;
  /** How many of its bundles have AMD entries. Objects in its ordinary data count as one more. */
  bundles: number;
  /** Empty if it has no such code, or is judged in a set or through a split library. */
  devices: Array<Answer>;
  /** What is wrong with it. */
  errors: Array<Finding>;
  /** Its name in the package. */
  member?: string | null;
  /** The file, or the outermost package. */
  path: string;
  /** How much of it could be read. */
  status: FileStatus;
  /** How many kernels only some targets of their bundle have. That is no failure. */
  uneven_kernels: number;
  /** If the errors are all about kernels that cannot be launched, their names. */
  unlaunchable?: Array<string>;
}

/** Something that an inspector noticed. */
export interface Finding {
  /** How many findings it stands for, if it sums up those that are not listed. */
  count?: number | null;
  /** What is wrong, in words. */
  message: string;
  /** The place, in bytes from the start of the file or ID. Inside compressed data, where that data starts. */
  offset: number | null;
  /** The inspector's own name for what it checked. */
  rule: string;
  /** Only an error lowers a status. */
  severity: Severity;
}

/** As much of `Finding` as an adapter claims. */
export interface FindingReply {
  /** How many findings it stands for, if it sums up those that are not listed. */
  count?: number | bigint | null;
  /** What is wrong, in words. */
  message?: string;
  /** The place, in bytes from the start of the file or ID. Inside compressed data, where that data starts. */
  offset?: number | bigint | null;
  /** The inspector's own name for what it checked. */
  rule?: string;
  /** Only an error lowers a status. */
  severity?: Severity;
}

/** How many registers a block of a descriptor's count stands for. The count is one less than the blocks. */
export interface Granules {
  /** VGPRs in front of the accumulator registers; null unless the two share a file. */
  accum_offset?: number | null;
  /** SGPRs; null from GFX10, where they are not counted. */
  sgprs?: number | null;
  /** VGPRs in wave32; null likewise. */
  vgprs_wave32?: number | null;
  /** VGPRs in wave64; null if the processor has no such mode. */
  vgprs_wave64?: number | null;
}

/** The outcome of an ID. When it is not valid, only `findings` says more. */
export interface IdOutcome {
  /** The ID in canonical spelling. */
  canonical: string | null;
  /** The fault of an invalid ID, or warnings on a valid one. Offsets count bytes of the ID. */
  findings: Array<Finding>;
  /** The major and minor version and the stepping of its processor; null for a generic processor or none. */
  isa_version: Array<number> | null;
  /** The offload kind of an entry ID. */
  kind: OffloadKind | null;
  /** Why the inspector refuses it, in the parser's own words. It is shown with a failure, and never judged. */
  message?: string | null;
  /** What its target ID means; null if it has none. */
  target: Target | null;
  /** The triple, without an empty or `unknown` environment. */
  triple: string | null;
  /** Whether the ID is well formed and means something. */
  valid: boolean;
}

/** As much of `IdOutcome` as an adapter claims. */
export interface IdOutcomeReply {
  /** The ID in canonical spelling. */
  canonical?: string | null;
  /** The fault of an invalid ID, or warnings on a valid one. Offsets count bytes of the ID. */
  findings?: ReadonlyArray<FindingReply>;
  /** The major and minor version and the stepping of its processor; null for a generic processor or none. */
  isa_version?: ReadonlyArray<number> | null;
  /** The offload kind of an entry ID. */
  kind?: OffloadKind | null;
  /** Why the inspector refuses it, in the parser's own words. It is shown with a failure, and never judged. */
  message?: string | null;
  /** What its target ID means; null if it has none. */
  target?: TargetReply | null;
  /** The triple, without an empty or `unknown` environment. */
  triple?: string | null;
  /** Whether the ID is well formed and means something. */
  valid?: boolean;
}

/** One kernel. A key that the metadata lacks is null, never 0 or false. */
export interface Kernel {
  /** Accumulator registers. */
  agpr_count: number | null;
  /** What the descriptor allocates; null without one, or if the processor is not known. */
  allocated_registers?: Registers | null;
  /** The length of `.args`, hidden arguments included. */
  arg_count: number | null;
  /** `.args`, hidden arguments included. */
  args?: Array<Argument> | null;
  /** The size in bytes of the symbol of its code, which is `.symbol` without `.kd`; null if there is none. */
  code_size?: number | null;
  /** The descriptor that `.symbol` names; null if there is none, as in v2. */
  descriptor?: Descriptor | null;
  /** The descriptor, decoded; null without one, or if the processor is not known. */
  directives: Directives | null;
  /** Bytes of LDS for each work-group. */
  group_segment_fixed_size: number | null;
  /** The alignment of the arguments. */
  kernarg_segment_align: number | null;
  /** The size of the arguments in bytes. */
  kernarg_segment_size: number | null;
  /** The largest work-group, in work-items. */
  max_flat_workgroup_size: number | null;
  /** `.name`. */
  name: string;
  /** Bytes of scratch for each work-item; a lower bound if the stack is dynamic. */
  private_segment_fixed_size: number | null;
  /** Scalar registers. */
  sgpr_count: number | null;
  /** Spills of scalar registers. */
  sgpr_spill_count: number | null;
  /** `.symbol`, which names the descriptor. */
  symbol: string | null;
  /** Whether the launcher must add stack. */
  uses_dynamic_stack: boolean | null;
  /** Vector registers. */
  vgpr_count: number | null;
  /** Spills of vector registers. */
  vgpr_spill_count: number | null;
  /** 32 or 64. */
  wavefront_size: number | null;
}

/** As much of `Kernel` as an adapter claims. */
export interface KernelReply {
  /** Accumulator registers. */
  agpr_count?: number | bigint | null;
  /** What the descriptor allocates; null without one, or if the processor is not known. */
  allocated_registers?: RegistersReply | null;
  /** The length of `.args`, hidden arguments included. */
  arg_count?: number | bigint | null;
  /** `.args`, hidden arguments included. */
  args?: ReadonlyArray<ArgumentReply> | null;
  /** The size in bytes of the symbol of its code, which is `.symbol` without `.kd`; null if there is none. */
  code_size?: number | bigint | null;
  /** The descriptor that `.symbol` names; null if there is none, as in v2. */
  descriptor?: DescriptorReply | null;
  /** The descriptor, decoded; null without one, or if the processor is not known. */
  directives?: DirectivesReply | null;
  /** Bytes of LDS for each work-group. */
  group_segment_fixed_size?: number | bigint | null;
  /** The alignment of the arguments. */
  kernarg_segment_align?: number | bigint | null;
  /** The size of the arguments in bytes. */
  kernarg_segment_size?: number | bigint | null;
  /** The largest work-group, in work-items. */
  max_flat_workgroup_size?: number | bigint | null;
  /** `.name`. */
  name?: string;
  /** Bytes of scratch for each work-item; a lower bound if the stack is dynamic. */
  private_segment_fixed_size?: number | bigint | null;
  /** Scalar registers. */
  sgpr_count?: number | bigint | null;
  /** Spills of scalar registers. */
  sgpr_spill_count?: number | bigint | null;
  /** `.symbol`, which names the descriptor. */
  symbol?: string | null;
  /** Whether the launcher must add stack. */
  uses_dynamic_stack?: boolean | null;
  /** Vector registers. */
  vgpr_count?: number | bigint | null;
  /** Spills of vector registers. */
  vgpr_spill_count?: number | bigint | null;
  /** 32 or 64. */
  wavefront_size?: number | bigint | null;
}

/** Whether an object loads on a device. */
export interface Load {
  /** Why, in words. */
  reason: string;
  /** The answer. */
  verdict: Verdict;
}

/** As much of `Load` as an adapter claims. */
export interface LoadReply {
  /** Why, in words. */
  reason?: string;
  /** The answer. */
  verdict?: Verdict;
}

/** A GPU that only a part of the release serves. */
export interface NearMiss {
  /** Its processor. */
  device: string;
  /** The files and sets that do not. */
  held_back_by: Array<string>;
}

/** A bundle entry, an image of an offload binary, or a bare code object. */
export interface InspectedObject {
  /** The index of the containing bundle in the file; null for a bare code object. */
  bundle: number | null;
  /** The entry ID as written; null for a bare code object and in an offload binary. */
  bundle_id: string | null;
  /** 2 to 6, or higher if unsupported; null unless it is an HSA code object. */
  code_object_version: number | null;
  /** How the sources agree. */
  consistency: Consistency;
  /** What each source says. */
  declared: Declared;
  /** The section in whose ordinary data it was found, which is empty in a file without sections; else absent. */
  embedded_in?: string | null;
  /** What concerns this object. */
  findings: Array<Finding>;
  /** The major and minor version and the stepping of that processor; null for a generic processor or none. */
  isa_version: Array<number> | null;
  /** How many kernels it has, even where they are not listed. */
  kernel_count: number | null;
  /** The kernels of all notes, in note order. */
  kernels: Array<Kernel>;
  /** What the payload is. */
  kind: Kind;
  /** Whether it loads on the requested device; absent without one. */
  load?: Load | null;
  /** The archive member that holds it. */
  member: string | null;
  /** Where the payload starts in the file; null inside compressed data. */
  offset: number | null;
  /** The SHA-256 of the payload, uncompressed, in lower-case hex. It is absent unless asked for. */
  sha256?: string | null;
  /** The size of the payload in bytes, uncompressed. */
  size: number | null;
  /** How much of it could be read. */
  status: ObjectStatus;
  /** In a compressed container, its share of the compressed bytes, in proportion to `size`; else absent. */
  stored_size?: number | null;
  /** From the entry ID, else the note, else `e_flags`. */
  target: Target | null;
}

/** As much of `InspectedObject` as an adapter claims. */
export interface InspectedObjectReply {
  /** The index of the containing bundle in the file; null for a bare code object. */
  bundle?: number | bigint | null;
  /** The entry ID as written; null for a bare code object and in an offload binary. */
  bundle_id?: string | null;
  /** 2 to 6, or higher if unsupported; null unless it is an HSA code object. */
  code_object_version?: number | null;
  /** How the sources agree. */
  consistency?: Consistency;
  /** What each source says. */
  declared?: DeclaredReply;
  /** The section in whose ordinary data it was found, which is empty in a file without sections; else absent. */
  embedded_in?: string | null;
  /** What concerns this object. */
  findings?: ReadonlyArray<FindingReply>;
  /** The major and minor version and the stepping of that processor; null for a generic processor or none. */
  isa_version?: ReadonlyArray<number> | null;
  /** How many kernels it has, even where they are not listed. */
  kernel_count?: number | bigint | null;
  /** The kernels of all notes, in note order. */
  kernels?: ReadonlyArray<KernelReply>;
  /** What the payload is. */
  kind?: Kind;
  /** Whether it loads on the requested device; absent without one. */
  load?: LoadReply | null;
  /** The archive member that holds it. */
  member?: string | null;
  /** Where the payload starts in the file; null inside compressed data. */
  offset?: number | bigint | null;
  /** The SHA-256 of the payload, uncompressed, in lower-case hex. It is absent unless asked for. */
  sha256?: string | null;
  /** The size of the payload in bytes, uncompressed. */
  size?: number | bigint | null;
  /** How much of it could be read. */
  status?: ObjectStatus;
  /** In a compressed container, its share of the compressed bytes, in proportion to `size`; else absent. */
  stored_size?: number | bigint | null;
  /** From the entry ID, else the note, else `e_flags`. */
  target?: TargetReply | null;
}

/** Everything that an inspector says of one file. */
export interface Outcome {
  /** What concerns the file or its containers, and no single object. */
  findings: Array<Finding>;
  /** Why the inspector refuses it, in the parser's own words. It is shown with a failure, and never judged. */
  message?: string | null;
  /** Every entry in file order, host entries included. */
  objects: Array<InspectedObject>;
  /** The format version: 1. */
  schema: number;
  /** True if only containers and their tables were read: no status then speaks of a payload, and each `kind` is the one
  that the entry's label suggests. Else absent. */
  shallow?: boolean | null;
  /** How much could be read. */
  status: FileStatus;
}

/** As much of `Outcome` as an adapter claims. */
export interface OutcomeReply {
  /** What concerns the file or its containers, and no single object. */
  findings?: ReadonlyArray<FindingReply>;
  /** Why the inspector refuses it, in the parser's own words. It is shown with a failure, and never judged. */
  message?: string | null;
  /** Every entry in file order, host entries included. */
  objects?: ReadonlyArray<InspectedObjectReply>;
  /** The format version: 1. */
  schema?: number;
  /** True if only containers and their tables were read: no status then speaks of a payload, and each `kind` is the one
  that the entry's label suggests. Else absent. */
  shallow?: boolean | null;
  /** How much could be read. */
  status?: FileStatus;
}

/** A GPU that might run a sibling's code, at the risk of wrong results or a crash. */
export interface Override {
  /** The GPU without code. */
  device: string;
  /** The processor of its family that has code. */
  sibling: string;
  /** The value of `HSA_OVERRIDE_GFX_VERSION` that stands for the sibling. */
  version: string;
}

/** Which payload of a bundle a device should load. */
export interface PickOutcome {
  /** Why there is none, or what is wrong with the file. It is shown with a failure, and never judged. */
  message?: string | null;
  /** The SHA-256 of that payload, uncompressed, in lower-case hex; null if there is none. */
  sha256: string | null;
}

/** As much of `PickOutcome` as an adapter claims. */
export interface PickOutcomeReply {
  /** Why there is none, or what is wrong with the file. It is shown with a failure, and never judged. */
  message?: string | null;
  /** The SHA-256 of that payload, uncompressed, in lower-case hex; null if there is none. */
  sha256?: string | null;
}

/** One processor. */
export interface Processor {
  /** Its other names. */
  aliases: Array<string>;
  /** The features that its target ID may set, in canonical order. */
  features: Array<string>;
  /** Whether LLVM's documents and releases disagree on those, so that a reader may also refuse them. */
  features_disputed: boolean;
  /** The first major release of LLVM that has this name, of 5 and later; null if no release has it yet. */
  first_llvm?: number | null;
  /** The generic processor whose code runs on this device; null if there is none. */
  generic?: string | null;
  /** How its descriptors count registers. */
  granules: Granules;
  /** The sub-architectures that mean it where no processor is written. */
  implied_by: Array<string>;
  /** Whether it stands for a family, and is no device. */
  is_generic: boolean;
  /** Its major and minor version and its stepping; null for a generic processor. */
  isa_version?: Array<number> | null;
  /** Its `EF_AMDGPU_MACH` value, which is the lowest byte of `e_flags`. */
  mach: number;
  /** Its primary name. */
  name: string;
  /** Whether LLVM has dropped it. */
  retired: boolean;
  /** What may follow `amdgpu` in its triple: its own sub-architecture, and then its family's. */
  subarchs: Array<string>;
}

/** Every processor that this release knows. */
export interface ProcessorTable {
  /** The oldest first, and the generic ones last. */
  processors: Array<Processor>;
  /** The format version: 1. */
  schema: number;
}

/** The registers that a descriptor allocates. */
export interface Registers {
  /** Accumulator registers. */
  agprs: number;
  /** Scalar registers; null from GFX10, where the descriptor has no count. */
  sgprs: number | null;
  /** Vector registers. From gfx90a on they include the accumulator registers, as `.vgpr_count` does. */
  vgprs: number;
}

/** As much of `Registers` as an adapter claims. */
export interface RegistersReply {
  /** Accumulator registers. */
  agprs?: number | bigint;
  /** Scalar registers; null from GFX10, where the descriptor has no count. */
  sgprs?: number | bigint | null;
  /** Vector registers. From gfx90a on they include the accumulator registers, as `.vgpr_count` does. */
  vgprs?: number | bigint;
}

/** Whether code for a target runs on a device. */
export interface RunsOutcome {
  /** Why it does not, or why the inspector refuses. It is shown with a failure, and never judged. */
  message?: string | null;
  /** The answer; null if the inspector refuses the question. */
  runs: boolean | null;
}

/** As much of `RunsOutcome` as an adapter claims. */
export interface RunsOutcomeReply {
  /** Why it does not, or why the inspector refuses. It is shown with a failure, and never judged. */
  message?: string | null;
  /** The answer; null if the inspector refuses the question. */
  runs?: boolean | null;
}

/** Files that are shipped one for each GPU, and so are judged together. */
export interface SetVerdict {
  /** How it serves each device. */
  devices: Array<Answer>;
  /** How many files with code there are. */
  files: number;
  /** Their folder. */
  folder: string;
  /** Whether it is judged by Tensile's index. */
  has_index: boolean;
  /** How many AMD objects they hold. */
  objects: number;
  /** The path of the file, if there is just one. */
  only_file?: string | null;
  /** Their package; null on disk. Here and in `folder`, `gfx*` stands for the name of any GPU. */
  path?: string | null;
  /** The processors that those are for. */
  processors: Array<string>;
  /** How many kernels only some targets of their bundle have. */
  uneven_kernels: number;
}

/** What a target ID means. */
export interface Target {
  /** The primary name, such as `gfx90a` or `gfx10-3-generic`. */
  processor: string;
  /** The `sramecc` feature. */
  sramecc: Setting;
  /** The `xnack` feature. */
  xnack: Setting;
}

/** As much of `Target` as an adapter claims. */
export interface TargetReply {
  /** The primary name, such as `gfx90a` or `gfx10-3-generic`. */
  processor?: string;
  /** The `sramecc` feature. */
  sramecc?: Setting;
  /** The `xnack` feature. */
  xnack?: Setting;
}

/** A path that could not be read. */
export interface Unreadable {
  /** What the system said. */
  error: string;
  /** The path. */
  path: string;
}
