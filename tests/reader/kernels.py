"""A kernel's metadata and its descriptor (AMDGPUUsage: Code Object Metadata; Kernel Descriptor)."""

import math
import re
from collections.abc import Mapping
from itertools import pairwise
from typing import Any

from binary import fields, require
from directives import directives
from elf import ET_DYN, Elf, Symbol
from messagepack import required, typed

Kernel = dict[str, Any]

# Each figure's name from v3 on, and in v2.
FIGURES = {
    "kernarg_segment_size": "KernargSegmentSize",
    "kernarg_segment_align": "KernargSegmentAlign",
    "group_segment_fixed_size": "GroupSegmentFixedSize",
    "private_segment_fixed_size": "PrivateSegmentFixedSize",
    "wavefront_size": "WavefrontSize",
    "sgpr_count": "NumSGPRs",
    "vgpr_count": "NumVGPRs",
    "agpr_count": "",
    "sgpr_spill_count": "NumSpilledSGPRs",
    "vgpr_spill_count": "NumSpilledVGPRs",
    "max_flat_workgroup_size": "MaxFlatWorkGroupSize",
}
DESCRIPTOR = (
    "group_segment_fixed_size private_segment_fixed_size kernarg_size entry_offset rsrc3 rsrc1 rsrc2 properties"
)
# The types of the documented keys that give no field. A number is the length of a list of integers.
TOP_TYPES = {"amdhsa.version": 2, "amdhsa.printf": list}
KERNEL_TYPES = {
    **dict.fromkeys([".language", ".vec_type_hint", ".device_enqueue_symbol", ".kind"], str),
    **{f".max_num_{groups}_{axis}": int for groups in ("work_groups", "workgroups") for axis in "xyz"},
    **dict.fromkeys([".reqd_workgroup_size", ".workgroup_size_hint", ".cluster_dims"], 3),
    ".language_version": 2,
    ".uniform_work_group_size": int,
}
ARGUMENT_TYPES = {
    **dict.fromkeys([".name", ".type_name", ".value_type", ".address_space", ".access", ".actual_access"], str),
    **dict.fromkeys([".is_const", ".is_restrict", ".is_volatile", ".is_pipe"], bool),
    ".pointee_align": int,
}
STT_OBJECT = 1


def check_types(pairs: object, types: Mapping[str, Any]) -> None:
    for key, kind in types.items():
        value = typed(pairs, key, list if isinstance(kind, int) else kind)
        if kind is list:
            require(all(isinstance(item, str) for item in value or []))
        elif isinstance(value, list):
            require(len(value) == kind and all(type(item) is int and item >= 0 for item in value))


def from_v2(record: object) -> Kernel:
    properties = typed(record, "CodeProps", dict) or {}
    args = typed(record, "Args", list) or []
    return {
        "name": required(record, "Name", str),
        "symbol": typed(record, "SymbolName", str),
        **{name: typed(properties, key, int) for name, key in FIGURES.items()},
        "uses_dynamic_stack": typed(properties, "IsDynamicCallStack", bool),
        "arg_count": len(args),
        "args": [
            {"offset": None, "size": typed(arg, "Size", int), "value_kind": typed(arg, "ValueKind", str)}
            for arg in args
        ],
        **dict.fromkeys(["descriptor", "directives", "allocated_registers", "code_size"]),
    }


def from_v3(record: object) -> Kernel:
    args = typed(record, ".args", list) or []
    return {
        "name": required(record, ".name", str),
        "symbol": typed(record, ".symbol", str),
        **{name: typed(record, "." + name, int) for name in FIGURES},
        "uses_dynamic_stack": typed(record, ".uses_dynamic_stack", bool),
        "arg_count": len(args),
        "args": [
            {key: typed(arg, "." + key, kind) for key, kind in [("offset", int), ("size", int), ("value_kind", str)]}
            for arg in args
        ],
        **dict.fromkeys(["descriptor", "directives", "allocated_registers", "code_size"]),
    }


def check(kernel: Kernel, record: dict[str, Any]) -> None:
    check_types(record, KERNEL_TYPES)
    require(isinstance(record.get(".workgroup_processor_mode", 0), int))
    for arg in record.get(".args", []):
        check_types(arg, ARGUMENT_TYPES)
    placed = (arg for arg in kernel["args"] if arg["size"] and arg["offset"] is not None)
    spans = sorted((arg["offset"], arg["offset"] + arg["size"]) for arg in placed)
    require(all(end <= start for (_, end), (start, _) in pairwise(spans)))
    if kernel["kernarg_segment_size"] is not None:
        require(all(end <= kernel["kernarg_segment_size"] for _, end in spans))
    if kernel["max_flat_workgroup_size"] is not None:
        require(kernel["max_flat_workgroup_size"] >= max(math.prod(record.get(".reqd_workgroup_size", [])), 1))


def add_descriptor(kernel: Kernel, file: Elf, symbol: Symbol, processor: str | None) -> None:
    require(symbol.type == STT_OBJECT)
    stored = file.symbol_bytes(symbol, 64)
    descriptor = dict(zip(DESCRIPTOR.split(), fields("<III4xq20xIIIH", stored)))
    kernel["descriptor"] = descriptor
    if processor:
        kernel["allocated_registers"] = allocated_registers(descriptor, processor)
        kernel["directives"] = directives(stored[:64], processor, kernel["allocated_registers"])
    if file.type == ET_DYN:
        entry = symbol.value + descriptor["entry_offset"]
        require(entry % 256 == 0 and any(start <= entry <= start + size for start, size in file.code()))


def allocated_registers(descriptor: dict[str, int], processor: str) -> dict[str, int | None]:
    blocks = (descriptor["rsrc1"] & 0x3F) + 1
    if re.fullmatch(r"gfx1\d(\w\w)?(-.*)?", processor):
        wave32 = descriptor["properties"] >> 10 & 0x1
        granule = (8 if wave32 else 4) * (2 if re.match("gfx12-?5", processor) else 1)
        return {"vgprs": blocks * granule, "agprs": 0, "sgprs": None}
    sgprs = ((descriptor["rsrc1"] >> 6 & 0xF) + 1) * 8
    if re.match("gfx(90a|9-?4|950)", processor):
        accum_offset = ((descriptor["rsrc3"] & 0x3F) + 1) * 4
        return {"vgprs": blocks * 8, "agprs": max(blocks * 8 - accum_offset, 0), "sgprs": sgprs}
    # gfx908 has a second register file of the same size.
    return {"vgprs": blocks * 4, "agprs": blocks * 4 if processor == "gfx908" else 0, "sgprs": sgprs}
