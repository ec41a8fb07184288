"""A lister of plain bundles that never looks into a payload.

unbundler.py MODE [FILE]

With `trusting` it checks no bounds, and dies of a signal on a table that is cut short. With `exiting` it refuses a file
by exiting, and with `picky` it so refuses every file but those that name gfx1036. With `raising` it dies of its
exception, with `refusing` it answers that every file is broken, and with `fragile` it dies of a signal on the request
after each error. With `CODE:TEXT` it meets an error by writing TEXT and exiting with CODE, or by answering if CODE is
empty.
"""

import hashlib
import json
import os
import signal
import struct
import sys
from pathlib import Path

MODE, *FILE = sys.argv[1:]
MAGIC = b"__CLANG_OFFLOAD_BUNDLE__"
errors = []


def entries(data):
    if not data.startswith(MAGIC) or MODE == "refusing" or MODE == "picky" and b"gfx1036" not in data:
        raise ValueError("no bundle")
    (count,), at = struct.unpack_from("<Q", data, len(MAGIC)), len(MAGIC) + 8
    for _ in range(count):
        offset, size, length = struct.unpack_from("<QQQ", data, at)
        (name,) = struct.unpack_from(f"{length}s", data, at + 24)
        if offset + size > len(data) and MODE != "trusting":
            raise ValueError("a payload leaves the file")
        at += 24 + length
        sha256 = hashlib.sha256(data[offset : offset + size]).hexdigest()
        yield {"bundle_id": name.decode(errors="replace"), "size": size, "sha256": sha256}


def answer(path):
    if MODE == "fragile" and errors:
        os.kill(os.getpid(), signal.SIGSEGV)
    try:
        return {"objects": list(entries(Path(path).read_bytes()))}
    except (ValueError, struct.error) as error:
        if MODE == "trusting" and isinstance(error, struct.error):
            os.kill(os.getpid(), signal.SIGSEGV)
        if MODE in ("exiting", "picky"):
            os._exit(3)
        if MODE == "raising":
            raise
        if ":" in MODE:
            code, text = MODE.split(":", 1)
            print(text, "and so on\n" * 1000, sep="\n", file=sys.stderr, flush=True)
            if code:
                os._exit(int(code))
        errors.append(error)
        return {"status": "broken", "objects": []}


for line in [json.dumps({"op": "inspect", "path": path}) for path in FILE] or sys.stdin:
    request = json.loads(line)
    hello = {"protocol": 1, "name": "unbundler", "claims": ["unbundler", "no-v2"]}
    print(json.dumps(hello if request["op"] == "hello" else answer(request["path"])), flush=True)
