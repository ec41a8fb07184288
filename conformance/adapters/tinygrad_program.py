#!/usr/bin/env python3
"""The loader of tinygrad's own AMD runtime (PyPI: tinygrad) behind the stream transport.

    gfxconform run -- python3 tinygrad_program.py

It builds an `AMDProgram` for a device that is not there, and reports what that read from the kernel's descriptor.
"""

import json
import sys
from importlib.metadata import version
from pathlib import Path
from typing import Any
from unittest.mock import MagicMock

from tinygrad.runtime.ops_amd import AMDProgram

CLAIMS = ["inspect", "bare", "v3", "v4", "v5", "v6", "one-kernel"]
CLAIMS += ["group-segment-fixed-size", "private-segment-fixed-size", "kernarg-segment-size", "wavefront-size"]

Json = dict[str, Any]


def load(content: bytes) -> Json:
    device = MagicMock(sqtt_enabled=False)
    device.iface.props = {"lds_size_in_kb": 320}
    program = AMDProgram(device, MagicMock(lib=content))
    return {
        "group_segment_fixed_size": program.group_segment_size,
        "private_segment_fixed_size": program.private_segment_size,
        "kernarg_segment_size": program.kernargs_segment_size,
        "wavefront_size": 32 if program.wave32 else 64,
    }


def inspect(content: bytes) -> Json:
    try:
        return {"objects": [{"kernels": [load(content)]}]}
    except Exception as error:  # noqa: BLE001 - It refuses a file with whatever Python raises.
        print(repr(error), file=sys.stderr)
        return {"status": "malformed", "objects": []}


def main() -> None:
    for line in sys.stdin:
        request = json.loads(line)
        if request["op"] == "hello":
            reply = {"protocol": 1, "name": "tinygrad", "version": version("tinygrad"), "claims": CLAIMS}
        else:
            reply = inspect(Path(request["path"]).read_bytes())
        print(json.dumps(reply), flush=True)


if __name__ == "__main__":
    main()
