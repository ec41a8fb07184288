"""A descriptor under the names of the assembler's directives (AMDGPUUsage: Kernel Descriptor; .amdhsa_kernel)."""

import re

ALL = ""
UNIFIED = "90a|9-?4|950"
FROM_10, FROM_12, BEFORE_12 = "1", "1[23]", "[6-9]|10|11"
ARCHITECTED = "9-?4|950|1[1-3]"
WIDE = "12-?5|13"
EXCEPTIONS = "fp_ieee_invalid_op fp_denorm_src fp_ieee_div_zero fp_ieee_overflow fp_ieee_underflow fp_ieee_inexact"
USER_SGPRS = "private_segment_buffer dispatch_ptr queue_ptr kernarg_segment_ptr dispatch_id flat_scratch_init"

# Its name, what follows `gfx` in the processors that have it, its first bit in the descriptor, and its width.
FIELDS = [
    ("group_segment_fixed_size", ALL, 0, 32),
    ("private_segment_fixed_size", ALL, 32, 32),
    ("kernarg_size", ALL, 64, 32),
    ("tg_split", UNIFIED, 368, 1),
    ("shared_vgpr_count", "1[01]", 352, 4),
    ("inst_pref_size", "11", 356, 6),
    ("inst_pref_size", FROM_12, 356, 8),
    ("named_barrier_count", WIDE, 366, 3),
    ("float_round_mode_32", ALL, 396, 2),
    ("float_round_mode_16_64", ALL, 398, 2),
    ("float_denorm_mode_32", ALL, 400, 2),
    ("float_denorm_mode_16_64", ALL, 402, 2),
    ("dx10_clamp", BEFORE_12, 405, 1),
    ("round_robin_scheduling", FROM_12, 405, 1),
    ("ieee_mode", BEFORE_12, 407, 1),
    ("fp16_overflow", "9|1", 410, 1),
    ("workgroup_processor_mode", FROM_10, 413, 1),
    ("memory_ordered", FROM_10, 414, 1),
    ("forward_progress", FROM_10, 415, 1),
    ("enable_private_segment", ARCHITECTED, 416, 1),
    ("system_sgpr_private_segment_wavefront_offset", f"(?!{ARCHITECTED})", 416, 1),
    ("user_sgpr_count", f"(?!{WIDE})", 417, 5),
    ("user_sgpr_count", WIDE, 417, 6),
    *((f"system_sgpr_workgroup_{it}", ALL, bit, 1) for bit, it in enumerate(["id_x", "id_y", "id_z", "info"], 423)),
    ("system_vgpr_workitem_id", ALL, 427, 2),
    *((f"exception_{it}", ALL, bit, 1) for bit, it in enumerate([*EXCEPTIONS.split(), "int_div_zero"], 440)),
    *((f"user_sgpr_{it}", ALL, bit, 1) for bit, it in enumerate([*USER_SGPRS.split(), "private_segment_size"], 448)),
    ("wavefront_size32", FROM_10, 458, 1),
    ("uses_dynamic_stack", ALL, 459, 1),
    ("user_sgpr_kernarg_preload_length", f"{UNIFIED}|12-?5", 464, 7),
    ("user_sgpr_kernarg_preload_offset", f"{UNIFIED}|12-?5", 471, 9),
]


def directives(stored: bytes, processor: str, registers: dict[str, int | None]) -> dict[str, int | None]:
    bits, number = int.from_bytes(stored, "little"), processor.removeprefix("gfx")
    found = {name: bits >> first & (1 << width) - 1 for name, has, first, width in FIELDS if re.match(has, number)}
    if re.match(UNIFIED, number):
        found["accum_offset"] = ((bits >> 352 & 0x3F) + 1) * 4
    return {**found, "next_free_vgpr": registers["vgprs"], "next_free_sgpr": registers["sgprs"]}
