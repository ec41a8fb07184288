#!/usr/bin/env python3
"""AMD's Code Object Manager library (Debian: libamd-comgr2) behind the stream transport.

    gfxconform run -- python3 comgr.py [LIBRARY]

It only renames what comgr says of a bare code object: its ISA name and its metadata.
"""

import ctypes
import json
import sys
from ctypes import byref, c_int, c_size_t, c_uint64
from pathlib import Path
from typing import Any

CLAIMS = ["inspect", "bare", "v2", "v3", "v4", "processor", "features", "declared-note"]
CLAIMS += ["kernel-names", "kernel-figures", "dynamic-stack", "kernel-args"]
# Each with the first version of the library that is known to read it: 2.8 is that of ROCm 6.3.
LATER_CLAIMS = {"v5": (2, 8), "v6": (2, 8)}

# From amd_comgr.h. A handle is a struct of one uint64_t.
DATA_KIND_EXECUTABLE = 8
METADATA_STRING, METADATA_MAP, METADATA_LIST = 1, 2, 3

# Our field, which from v3 is also the metadata key after a dot, and its key in a v2 kernel's CodeProps.
FIGURES = {
    "kernarg_segment_size": "KernargSegmentSize",
    "kernarg_segment_align": "KernargSegmentAlign",
    "group_segment_fixed_size": "GroupSegmentFixedSize",
    "private_segment_fixed_size": "PrivateSegmentFixedSize",
    "wavefront_size": "WavefrontSize",
    "sgpr_count": "NumSGPRs",
    "vgpr_count": "NumVGPRs",
    "agpr_count": None,
    "sgpr_spill_count": "NumSpilledSGPRs",
    "vgpr_spill_count": "NumSpilledVGPRs",
    "max_flat_workgroup_size": "MaxFlatWorkGroupSize",
}
KEYS = ["amdhsa.target", "amdhsa.kernels", ".name", ".symbol", ".args", ".uses_dynamic_stack"]
KEYS += ["Kernels", "Name", "SymbolName", "Args", "CodeProps", "IsDynamicCallStack"]
KEYS += [".offset", ".size", ".value_kind", "Size", "ValueKind"]
KEYS += ["Processor", "Features", "sramecc", "xnack"]
KEYS += [f".{field}" for field in FIGURES] + [key for key in FIGURES.values() if key]
BOOLEANS = {"1": True, "true": True, "0": False, "false": False}

Json = dict[str, Any]


class RefusedError(Exception):
    """A call returned a status other than success."""


class Comgr:
    def __init__(self, library: str) -> None:
        self.library = ctypes.CDLL(library)

    def version(self) -> tuple[int, int]:
        major, minor = c_size_t(), c_size_t()
        self.library.amd_comgr_get_version(byref(major), byref(minor))
        return major.value, minor.value

    def call(self, name: str, *arguments: object) -> None:
        if status := getattr(self.library, f"amd_comgr_{name}")(*arguments):
            raise RefusedError(f"amd_comgr_{name} returned {status}")

    def get(self, name: str, result_type: Any, *arguments: object) -> Any:
        """Calls a function whose last parameter receives its result."""
        result = result_type()
        self.call(name, *arguments, byref(result))
        return result

    def string(self, name: str, handle: c_uint64) -> str:
        size = c_size_t()
        self.call(name, handle, byref(size), None)
        text = ctypes.create_string_buffer(size.value)
        self.call(name, handle, byref(size), text)
        return text.value.decode(errors="replace")

    def tree(self, node: c_uint64) -> Any:
        """Turns a metadata node into dicts, lists and strings, and frees it. To comgr, every scalar is a string."""
        try:
            kind = self.get("get_metadata_kind", c_int, node).value
            if kind == METADATA_LIST:
                indexes = range(self.get("get_metadata_list_size", c_size_t, node).value)
                return [self.tree(self.get("index_list_metadata", c_uint64, node, c_size_t(i))) for i in indexes]
            if kind == METADATA_MAP:
                return self.known_keys(node)
            return self.string("get_metadata_string", node) if kind == METADATA_STRING else None
        finally:
            self.call("destroy_metadata", node)

    def known_keys(self, node: c_uint64) -> Json:
        """Looks keys up one by one, as a runtime does."""
        found = {}
        for key in KEYS:
            try:
                value = self.get("metadata_lookup", c_uint64, node, key.encode())
            except RefusedError:
                continue
            found[key] = self.tree(value)
        return found

    def target(self, data: c_uint64) -> Json:
        """Has comgr take apart the ISA name that it gives, such as amdgcn-amd-amdhsa--gfx906:xnack+."""
        name = self.string("get_data_isa_name", data)
        isa = self.tree(self.get("get_isa_metadata", c_uint64, name.encode()))
        features = isa.get("Features") or {}
        settings = {feature: features.get(feature, "unsupported") for feature in ("sramecc", "xnack")}
        return {"processor": isa.get("Processor"), **settings}

    def read(self, content: bytes) -> tuple[Json | None, Json | None]:
        """The target and the metadata; None for either that comgr refuses."""
        target = metadata = None
        data = self.get("create_data", c_uint64, DATA_KIND_EXECUTABLE)
        try:
            self.call("set_data", data, c_size_t(len(content)), content)
            target = self.target(data)
        except RefusedError as error:
            print(error, file=sys.stderr)
        try:
            metadata = self.tree(self.get("get_data_metadata", c_uint64, data))
        except RefusedError as error:
            print(error, file=sys.stderr)
        self.call("release_data", data)
        return target, metadata


def number(text: object) -> int | None:
    return int(text) if isinstance(text, str) and text.isdigit() else None


def argument(keys: Any) -> Json:
    keys = keys if isinstance(keys, dict) else {}
    return {
        "offset": number(keys.get(".offset")),
        "size": number(keys.get(".size", keys.get("Size"))),
        "value_kind": keys.get(".value_kind", keys.get("ValueKind")),
    }


def kernel(keys: Json) -> Json:
    properties = keys.get("CodeProps") or {}
    figures = {field: number(keys.get(f".{field}", properties.get(v2))) for field, v2 in FIGURES.items()}
    arguments = keys.get(".args", keys.get("Args"))
    return {
        "name": str(keys.get(".name", keys.get("Name", ""))),
        "symbol": keys.get(".symbol", keys.get("SymbolName")),
        **figures,
        "uses_dynamic_stack": BOOLEANS.get(str(keys.get(".uses_dynamic_stack", properties.get("IsDynamicCallStack")))),
        "arg_count": len(arguments) if isinstance(arguments, list) else None,
        "args": [argument(keys) for keys in arguments] if isinstance(arguments, list) else None,
    }


def outcome(target: Json | None, metadata: Json | None) -> Json:
    if target is None and metadata is None:
        return {"status": "malformed", "objects": []}
    status = "partial" if target is None or metadata is None else "complete"
    metadata = metadata if isinstance(metadata, dict) else {}
    kernels = metadata.get("amdhsa.kernels", metadata.get("Kernels")) or []
    code_object = {
        "status": status,
        "target": target,
        "declared": {"note": metadata.get("amdhsa.target")},
        "kernels": [kernel(keys) for keys in kernels if isinstance(keys, dict)],
    }
    return {"status": status, "objects": [code_object]}


def main(library: str = "libamd_comgr.so.2") -> None:
    try:
        comgr = Comgr(library)
    except OSError as error:
        sys.exit(f"{error}; on Debian it is in the package libamd-comgr2")
    for line in sys.stdin:
        request = json.loads(line)
        if request["op"] == "hello":
            claims = CLAIMS + [claim for claim, since in LATER_CLAIMS.items() if comgr.version() >= since]
            reply = {"protocol": 1, "name": "comgr", "version": "{}.{}".format(*comgr.version()), "claims": claims}
        else:
            reply = outcome(*comgr.read(Path(request["path"]).read_bytes()))
        print(json.dumps(reply), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
