#!/usr/bin/env python3
"""The search of AMD's Code Object Manager for a device's entry in a bundle, behind the stream transport.

    gfxconform run -- python3 comgr_lookup.py [LIBRARY]

HIP makes this call with the device's ISA name, and a second one with a generic name from a table of its own.
"""

import hashlib
import json
import sys
from ctypes import Structure, byref, c_char_p, c_size_t, c_uint64
from pathlib import Path

from comgr import Comgr, Json, RefusedError

# From amd_comgr.h.
DATA_KIND_FATBIN = 0x10


class Query(Structure):
    _fields_ = (("isa", c_char_p), ("size", c_size_t), ("offset", c_uint64))


def pick(comgr: Comgr, bundle: bytes, device: str) -> Json:
    data, query = comgr.get("create_data", c_uint64, DATA_KIND_FATBIN), Query(f"amdgcn-amd-amdhsa--{device}".encode())
    try:
        comgr.call("set_data", data, c_size_t(len(bundle)), bundle)
        comgr.call("lookup_code_object", data, byref(query), c_size_t(1))
    except RefusedError as error:
        return {"sha256": None, "message": str(error)}
    finally:
        comgr.call("release_data", data)
    payload = bundle[query.offset : query.offset + query.size]
    return {"sha256": hashlib.sha256(payload).hexdigest() if query.size else None}


def main(library: str = "libamd_comgr.so.2") -> None:
    comgr = Comgr(library)
    for request in map(json.loads, sys.stdin):
        if request["op"] == "hello":
            version = "{}.{}".format(*comgr.version())
            reply = {"protocol": 1, "name": "comgr-lookup", "version": version, "claims": ["selector"]}
        else:
            reply = pick(comgr, Path(request["path"]).read_bytes(), request["device"])
        print(json.dumps(reply), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
