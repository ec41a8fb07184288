"""What an entry holds: its kind, its declarations, whether it is selected, and whether it loads."""

import hashlib
from contextlib import suppress
from typing import Any

import elf
from binary import Damage
from bundles import Entry
from code_object import CodeObject
from ids import Target, parse_entry, parse_target, target_in
from processors import FEATURES, covers, isa_version

MAGICS = {b"\x03\x02\x23\x07": "spirv", b"BC\xc0\xde": "bitcode"}
HIP_KINDS = ("hip-", "hipv4-", "hcc-")


def opposed(*settings: str | None) -> bool:
    return "on" in settings and "off" in settings


def suits(processor: str, settings: dict[str, str], device: Target) -> bool:
    if processor != device.processor and not covers(processor, device.processor):
        return False
    wanted = device.settings()
    return not any(opposed(settings[name], wanted[name]) for name in FEATURES)


class Object:
    def __init__(self, bundle: int | None, entry: Entry) -> None:
        self.bundle = bundle
        self.entry = entry
        self.code = code = CodeObject()
        payload = entry.payload or b""
        if (entry.id or "").startswith("host-"):
            self.kind = "host"
        else:
            self.kind = "amdgpu" if elf.is_amdgpu(payload) else MAGICS.get(payload[:4], "other")
        self.status = "malformed" if entry.payload is None else "complete"
        # Thousands of entries can share one payload, so only the last of them is read.
        if self.kind == "amdgpu" and not entry.overlaps:
            try:
                code.read(payload)
            except Damage as damage:
                self.status = damage.status
        valid = self.read_id()
        self.declarations = [it for it in (self.id_target, *code.note_targets, code.header_target) if it]
        self.consistency = self.compare()
        flawed = not valid or code.damaged or entry.overlaps or self.consistency == "conflict"
        if flawed and self.status == "complete":
            self.status = "partial"

    def read_id(self) -> bool:
        self.id_target: Target | None = None
        self.id_text = self.entry.arch
        try:
            if self.entry.id is not None:
                self.id_text = target_in(self.entry.id)
                parsed = parse_entry(self.entry.id)
                self.id_target, self.id_text = parsed.target, parsed.target_text
            elif self.id_text and self.id_text != "generic":
                amdgpu = self.kind == "amdgpu" or self.id_text.startswith("gfx")
                self.id_target = parse_target(self.id_text) if amdgpu else Target(self.id_text, {})
        except Damage:
            return False
        return True

    def meaning(self, target: Target) -> list[str]:
        settings = target.settings(self.code.old).values()
        return [target.processor, *("any" if value == "unsupported" else value for value in settings)]

    def compare(self) -> str:
        targets = self.declarations
        if self.code.conflict or len({it.processor for it in targets}) > 1:
            return "conflict"
        if any(opposed(*(it.written.get(name) for it in targets)) for name in FEATURES):
            return "conflict"
        if len(targets) < 2:
            return "single-source" if targets else "unknown"
        return "consistent" if all(self.meaning(it) == self.meaning(targets[0]) for it in targets) else "processor-only"

    def target(self) -> Target | None:
        if not self.declarations:
            return None
        first, flags = self.declarations[0], self.code.header_target
        if self.code.old and flags and flags.processor == first.processor:
            return first._replace(written=flags.written | first.written)
        return first

    def is_selected(self, requests: list[str]) -> bool:
        own = [self.meaning(it) for it in (self.target(), self.id_target) if it]
        for request in requests:
            # A request that is not valid selects nothing.
            with suppress(Damage):
                if self.meaning(parse_target(request)) in own:
                    return True
        return not requests

    def verdict(self, device: Target) -> str:
        """`yes`, `jit` or `no`. Which of those that load is the best is for the bundle to say."""
        target = self.target()
        if not target or self.status != "complete" or not (self.entry.id or "hip-").startswith(HIP_KINDS):
            return "no"
        if self.kind == "spirv" and target.processor == "amdgcnspirv":
            return "jit"
        bitcode = self.kind == "bitcode" and self.entry.openmp and self.entry.in_library
        if not (bitcode or self.code.loadable):
            return "no"
        settings = target.settings(self.code.old)
        for declaration in self.declarations:
            settings |= {name: value for name, value in declaration.written.items() if value in ("on", "off")}
        if self.code.version == 2:
            settings["sramecc"] = "off"
        if not suits(target.processor, settings, device):
            return "no"
        return "jit" if bitcode else "yes"

    def outcome(self, requests: list[str]) -> dict[str, Any]:
        entry, code, target = self.entry, self.code, self.target()
        selected = self.is_selected(requests)
        return {
            "bundle": self.bundle,
            "bundle_id": entry.id,
            "kind": self.kind,
            "status": self.status if selected else "not-selected",
            "code_object_version": code.version,
            "offset": entry.offset if entry.payload else None,
            "size": len(entry.payload or b""),
            "sha256": hashlib.sha256(entry.payload or b"").hexdigest(),
            "target": target and {"processor": target.processor, **target.settings(code.old)},
            "isa_version": target and isa_version(target.processor),
            "declared": {
                "bundle": self.id_text,
                "note": next(iter(code.note_texts), None),
                "flags": code.flags and code.flags.canonical(),
            },
            "consistency": self.consistency,
            "kernels": code.kernels if selected else [],
        }


def verdicts(objects: list[Object], device: Target) -> list[str]:
    found = [it.verdict(device) for it in objects]
    # Generic code comes last, and a bare object stands alone.
    loading = sorted(
        (it.declarations[0].processor != device.processor, index)
        for index, it in enumerate(objects)
        if found[index] == "yes"
    )
    served = set()
    for _, index in loading:
        bundle = objects[index].bundle
        if bundle is None or bundle not in served:
            found[index] = "best"
            served.add(bundle)
    return found
