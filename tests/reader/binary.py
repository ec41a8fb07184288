"""Checked reads from bytes, and the ways in which a read can fail."""

import struct
from typing import Any


class Damage(Exception):
    status = "malformed"


class Unsupported(Damage):
    status = "unsupported"


class OverLimit(Damage):
    status = "over-limit"


def require(condition: object) -> None:
    if not condition:
        raise Damage


def cut(data: bytes, offset: int, size: int) -> bytes:
    require(offset + size <= len(data))
    return data[offset : offset + size]


def fields(layout: str, data: bytes, offset: int = 0) -> tuple[Any, ...]:
    require(offset + struct.calcsize(layout) <= len(data))
    return struct.unpack_from(layout, data, offset)


def text(data: bytes) -> str:
    return data.decode(errors="replace")


def c_string(data: bytes, offset: int) -> str:
    require(offset < len(data))
    end = data.find(b"\0", offset)
    require(end != -1)
    return text(data[offset:end])


def align(offset: int, unit: int) -> int:
    return offset + -offset % unit
