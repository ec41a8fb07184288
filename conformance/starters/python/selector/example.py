"""A selector of code for a device, which stands in for yours. Delete it when the adapter imports that."""

from __future__ import annotations

import struct

from gfxconform import PATTERNS, PROCESSORS

ROWS = {name: row for row in PROCESSORS for name in (row["name"], *row["aliases"], *row["implied_by"])}


def meaning(form: str, text: str) -> tuple[str, set[str]]:
    """The primary name of an ID's processor, and settings such as `xnack+`. The name is empty unless HIP takes it."""
    match = PATTERNS[form].match(text)
    part = match.groupdict("") if match else {}
    if form == "bundle" and (part.get("kind") not in ("hip", "hipv4") or part["os"] != "amdhsa"):
        return "", set()
    name, features = part["processor"] or part["subarch"], part["features"].replace("sram-ecc", "sramecc")
    row = ROWS.get(name)
    if row and features.startswith("+"):
        return row["name"], {it + ("+" if it in features else "-") for it in row["features"]}
    return row["name"] if row else name, set(features.split(":")[1:])


def rank(form: str, text: str, device: str) -> int:
    """2 for the device's own code, 1 for that of its family, and 0 for code that it cannot run."""
    (processor, needs), (own, settings) = meaning(form, text), meaning("target", device)
    if not needs <= settings:
        return 0
    return 2 if processor == own else int(own in ROWS and processor == ROWS[own]["generic"])


def select(bundle: bytes, device: str) -> bytes | None:
    """The payload that a device should load. Damage raises an exception."""
    best, code, at = 0, None, 32
    for _ in range(*struct.unpack_from("<Q", bundle, 24)):
        offset, size, length = struct.unpack_from("<QQQ", bundle, at)
        at += 24 + length
        if max(at, offset + size) > len(bundle):
            raise ValueError("an entry leaves the file")
        if (worth := rank("bundle", bundle[at - length : at].decode(), device)) > best:
            best, code = worth, bundle[offset : offset + size]
    return code
