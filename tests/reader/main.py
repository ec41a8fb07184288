"""A reader of all that the suite asks, on the stream transport. `scripts/mutants` measures the suite with it.

It is written from LLVM's documents, the formats' specifications and the manual, and must share nothing with `src/`.
"""

import json
import sys
from pathlib import Path
from typing import Any

import ids
from binary import Damage
from objects import Object, suits, verdicts
from processors import isa_version
from scan import Scan


def parse(form: str, text: str) -> dict[str, Any]:
    try:
        if form == "target":
            whole = ids.parse_target(text)
            parsed = ids.Id(whole.canonical(), whole)
        else:
            parsed = ids.parse_note(text) if form == "note" else ids.parse_entry(text)
    except Damage:
        return {"valid": False}
    target = parsed.target
    return {
        "valid": True,
        "canonical": parsed.canonical,
        "kind": parsed.kind,
        "triple": parsed.triple,
        "target": target and {"processor": target.processor, **target.settings()},
        "isa_version": target and isa_version(target.processor),
    }


def status(scan: Scan, objects: list[Object]) -> str:
    errors = scan.errors | {it.status for it in objects} - {"complete"}
    if not errors:
        return "complete" if objects or scan.bundles else "no-code"
    if "over-limit" in errors:
        return "over-limit"
    if any(it.status in ("complete", "partial") for it in objects):
        return "partial"
    return "malformed" if "malformed" in errors else "unsupported"


def inspect(path: str, targets: list[str], device: str | None) -> dict[str, Any]:
    scan = Scan()
    scan.file(Path(path).read_bytes(), 0, 0)
    objects = [Object(bundle, entry) for bundle, entry in scan.entries]
    outcomes = [it.outcome(targets) for it in objects]
    if device:
        for outcome, verdict in zip(outcomes, verdicts(objects, ids.parse_target(device))):
            outcome["load"] = {"verdict": verdict}
    return {"status": status(scan, objects), "objects": outcomes}


def pick(path: str, device: str) -> dict[str, Any]:
    objects = inspect(path, [], device)["objects"]
    best = [it for verdict in ("best", "jit") for it in objects if it["load"]["verdict"] == verdict]
    return {"sha256": best[0]["sha256"] if best else None}


def answer(request: dict[str, Any]) -> dict[str, Any]:
    if request["op"] == "inspect":
        return inspect(request["path"], request["targets"], request["device"])
    if request["op"] == "parse":
        return parse(request["form"], request["text"])
    if request["op"] == "pick":
        return pick(request["path"], request["device"])
    if request["op"] == "runs":
        code = ids.parse_target(request["target"])
        return {"runs": suits(code.processor, code.settings(), ids.parse_target(request["device"]))}
    return {"protocol": request["protocol"], "name": "reader", "version": "1", "claims": ["all"]}


if __name__ == "__main__":
    for line in sys.stdin:
        print(json.dumps(answer(json.loads(line))), flush=True)
