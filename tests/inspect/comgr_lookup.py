"""`comgr_lookup.py LIBRARY ISA FILE…`: prints comgr's release of ROCm, and whether it finds code in each bundle.

It asks as HIP does.
"""

import ctypes
import sys
from ctypes import byref, c_char_p, c_size_t, c_uint64
from pathlib import Path

# From amd_comgr.h.
EXECUTABLE, FATBIN, OBJECT_BUNDLE = 0x8, 0x10, 0x14
# By the version of the library: its release of ROCm, and the number of the action that unbundles.
VERSIONS = {(2, 8): ("6.3", 0x12), (3, 0): ("7.0", 0xF)}
# HIP does not know the size of a plain bundle, and hands over this much of it.
WINDOW = 4096


class Query(ctypes.Structure):
    _fields_ = [("isa", c_char_p), ("size", c_size_t), ("offset", c_uint64)]


class RefusedError(Exception):
    pass


def call(name, *arguments):
    if getattr(comgr, f"amd_comgr_{name}")(*arguments):
        raise RefusedError


def made(name, *arguments):
    handle = c_uint64()
    call(name, *arguments, byref(handle))
    return handle


def data_of(kind, content):
    data = made("create_data", kind)
    call("set_data", data, c_size_t(len(content)), content)
    return data


def size_in_plain(bundle, isa):
    query = Query(isa, 0, 0)
    call("lookup_code_object", data_of(FATBIN, bundle[:WINDOW]), byref(query), c_size_t(1))
    return query.size


def size_in_compressed(bundle, isa):
    size = c_size_t()
    data, action = data_of(OBJECT_BUNDLE, bundle), made("create_action_info")
    inputs, outputs = made("create_data_set"), made("create_data_set")
    call("set_data_name", data, b"fatbin.hipfb")
    call("data_set_add", inputs, data)
    call("action_info_set_bundle_entry_ids", action, (c_char_p * 1)(b"hipv4-" + isa), c_size_t(1))
    call("do_action", unbundle, action, inputs, outputs)
    call("get_data", made("action_data_get_data", outputs, EXECUTABLE, c_size_t(0)), byref(size), None)
    return size.value


def is_found(bundle, isa):
    try:
        return (size_in_compressed if bundle.startswith(b"CCOB") else size_in_plain)(bundle, isa) > 0
    except RefusedError:
        return False


comgr = ctypes.CDLL(sys.argv[1])
major, minor = c_size_t(), c_size_t()
comgr.amd_comgr_get_version(byref(major), byref(minor))
release, unbundle = VERSIONS[major.value, minor.value]
print(release)
for path in sys.argv[3:]:
    print("found" if is_found(Path(path).read_bytes(), sys.argv[2].encode()) else "missed", flush=True)
