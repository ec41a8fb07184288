#!/usr/bin/env python3
"""A stream adapter to copy: put your parser in place of `read_object`, and claim what it handles.

gfxconform run -- python3 stream.py
"""

import hashlib
import json
import struct
import sys
from pathlib import Path
from typing import Any

CLAIMS = ["unbundler", "bare", "code-object-version"]

BUNDLE_MAGIC = b"__CLANG_OFFLOAD_BUNDLE__"
EM_AMDGPU, ELFOSABI_AMDGPU_HSA = 224, 64

Json = dict[str, Any]


def is_code_object(data: bytes) -> bool:
    return data.startswith(b"\x7fELF") and int.from_bytes(data[18:20], "little") == EM_AMDGPU


def read_object(bundle_id: str | None, payload: bytes) -> Json:
    is_host = bundle_id is not None and bundle_id.startswith("host-")
    is_hsa = not is_host and is_code_object(payload) and payload[7] == ELFOSABI_AMDGPU_HSA
    return {
        "bundle_id": bundle_id,
        "size": len(payload),
        "sha256": hashlib.sha256(payload).hexdigest(),
        "code_object_version": payload[8] + 2 if is_hsa else None,
    }


def read_bundle(data: bytes) -> list[Json]:
    (count,) = struct.unpack_from("<Q", data, len(BUNDLE_MAGIC))
    objects, at = [], len(BUNDLE_MAGIC) + 8
    for _ in range(count):
        offset, size, id_size = struct.unpack_from("<QQQ", data, at)
        (bundle_id,) = struct.unpack_from(f"{id_size}s", data, at + 24)
        if offset + size > len(data):
            raise ValueError(f"the payload of {bundle_id!r} leaves the file")
        objects.append(read_object(bundle_id.decode(errors="replace"), data[offset : offset + size]))
        at += 24 + id_size
    return objects


def inspect(data: bytes) -> Json:
    """Bad input gets an answer too. An exception that escapes is also a refusal, but costs a restart."""
    try:
        if data.startswith(BUNDLE_MAGIC):
            return {"objects": read_bundle(data)}
        return {"objects": [read_object(None, data)] if is_code_object(data) else []}
    except (struct.error, ValueError) as error:
        return {"status": "malformed", "objects": [], "message": str(error)}


def main() -> None:
    for line in sys.stdin:
        request = json.loads(line)
        if request["op"] == "hello":
            reply = {"protocol": 1, "name": "stream.py", "version": "1.0", "claims": CLAIMS}
        else:
            reply = inspect(Path(request["path"]).read_bytes())
        print(json.dumps(reply), flush=True)


if __name__ == "__main__":
    main()
