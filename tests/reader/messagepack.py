"""MessagePack, as its specification gives it. A map may not repeat a key."""

import struct
from typing import Any

from binary import Damage, OverLimit, cut, fields, require, text

MAX_DEPTH = 256
CONSTANTS = {0xC0: None, 0xC2: False, 0xC3: True}
NUMBERS = {
    0xCA: ">f",
    0xCB: ">d",
    0xCC: ">B",
    0xCD: ">H",
    0xCE: ">I",
    0xCF: ">Q",
    0xD0: ">b",
    0xD1: ">h",
    0xD2: ">i",
    0xD3: ">q",
}
SIZED = {
    0xC4: ("bin", ">B"),
    0xC5: ("bin", ">H"),
    0xC6: ("bin", ">I"),
    0xD9: ("str", ">B"),
    0xDA: ("str", ">H"),
    0xDB: ("str", ">I"),
    0xDC: ("array", ">H"),
    0xDD: ("array", ">I"),
    0xDE: ("map", ">H"),
    0xDF: ("map", ">I"),
}


class Decoder:
    def __init__(self, data: bytes) -> None:
        self.data = data
        self.at = 0

    def number(self, layout: str) -> Any:
        (value,) = fields(layout, self.data, self.at)
        self.at += struct.calcsize(layout)
        return value

    def value(self, depth: int) -> Any:
        if depth > MAX_DEPTH:
            raise OverLimit
        tag = self.number(">B")
        if tag <= 0x7F:
            return tag
        if tag <= 0x8F:
            return self.sized("map", tag & 0x0F, depth)
        if tag <= 0x9F:
            return self.sized("array", tag & 0x0F, depth)
        if tag <= 0xBF:
            return self.sized("str", tag & 0x1F, depth)
        if tag >= 0xE0:
            return tag - 0x100
        if tag in CONSTANTS:
            return CONSTANTS[tag]
        if tag in NUMBERS:
            return self.number(NUMBERS[tag])
        if tag in SIZED:
            kind, layout = SIZED[tag]
            return self.sized(kind, self.number(layout), depth)
        # Extension values, which LLVM refuses too, and the tag that is never used.
        raise Damage

    def sized(self, kind: str, count: int, depth: int) -> Any:
        if kind == "array":
            return [self.value(depth + 1) for _ in range(count)]
        if kind == "map":
            pairs = {}
            for _ in range(count):
                key = self.value(depth + 1)
                require(not isinstance(key, list | dict) and key not in pairs)
                pairs[key] = self.value(depth + 1)
            return pairs
        raw = cut(self.data, self.at, count)
        self.at += count
        return text(raw) if kind == "str" else raw


def decode_map(data: bytes) -> dict[Any, Any]:
    decoder = Decoder(data)
    value = decoder.value(0)
    if not isinstance(value, dict) or decoder.at != len(data):
        raise Damage
    return value


def typed(pairs: object, key: str, kind: type) -> Any:
    """The value under a key, or None if that is absent. Every integer that is read is a size, a count or an offset."""
    if not isinstance(pairs, dict):
        raise Damage
    if key not in pairs:
        return None
    value = pairs[key]
    require(type(value) is kind and not (isinstance(value, int) and value < 0))
    return value


def required(pairs: object, key: str, kind: type) -> Any:
    value = typed(pairs, key, kind)
    require(value is not None)
    return value
