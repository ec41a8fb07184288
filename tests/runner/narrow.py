"""The in-tree inspector with one fault that small files seldom show. It logs the first bytes of each file to `asked`.

narrow.py MODE
"""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

(MODE,) = sys.argv[1:]


def spoiled(reply, data):
    kernels = [kernel for found in reply.get("objects", []) for kernel in found["kernels"]]
    match MODE:
        case "no-gfx11" if b"gfx11" in data:
            return {"sha256": None}
        case "short-names":
            for kernel in kernels:
                kernel["name"] = kernel["name"][:255]
        case "one-name" if any(kernel["name"] == "trade_secret" for kernel in kernels):
            return {"status": "malformed", "objects": []}
        case "linker" if b"Linker: " in data and kernels:
            return {"status": "malformed", "objects": []}
        case "slow":
            time.sleep(3)
        case "inflated" if data.startswith(b"CCOB"):
            # Only a patch fills an ID with one character, and only a right hash lets this reader get so far.
            is_filled = any(len(set(found["bundle_id"])) == 1 < len(found["bundle_id"]) for found in reply["objects"])
            if is_filled and "ccob.hash" not in json.dumps(reply):
                os.kill(os.getpid(), signal.SIGSEGV)
    return reply


server = subprocess.Popen(["gfxconform", "serve"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
for line in sys.stdin:
    print(line, end="", file=server.stdin, flush=True)
    reply = json.loads(server.stdout.readline())
    if path := json.loads(line).get("path"):
        data = Path(path).read_bytes()
        with open("asked", "a") as log:
            print(data[:4].hex(), file=log)
        reply = spoiled(reply, data)
    print(json.dumps(reply), flush=True)
