"""Containers of entries: plain, compressed and text bundles, offload binaries and kpack archives."""

import hashlib
import re
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, NamedTuple

from binary import Damage, Unsupported, c_string, cut, fields, require, text
from compression import inflate_zlib, inflate_zstd
from messagepack import decode_map, required

PLAIN = b"__CLANG_OFFLOAD_BUNDLE__"
COMPRESSED = b"CCOB"
OFFLOAD = b"\x10\xff\x10\xad"
KPACK = b"KPAK"
TEXT_MAGIC = re.compile(rb"(?:\xef\xbb\xbf)?\s*(//|#|;) __CLANG_OFFLOAD_BUNDLE__")
TEXT_START = re.compile(rb"(//|#|;) __CLANG_OFFLOAD_BUNDLE____START__ ([^\r\n]*)\r?\n")


@dataclass
class Entry:
    # None if the record does not lead to one.
    payload: bytes | None
    # From the start of the container; None if the payload is compressed.
    offset: int | None
    id: str | None = None
    # The target ID, in a container that has no entry IDs.
    arch: str | None = None
    overlaps: bool = False
    # An OpenMP image of bitcode is compiled at load time, if it is in a linked library.
    openmp: bool = False
    in_library: bool = False


class Bundle(NamedTuple):
    entries: list[Entry]
    size: int
    intact: bool = True


def payload(data: bytes, offset: int, size: int) -> bytes | None:
    # An entry without bytes may have any offset.
    return data[offset : offset + size] if not size or offset + size <= len(data) else None


def read_plain(data: bytes) -> Bundle:
    require(data.startswith(PLAIN))
    (count,) = fields("<Q", data, 24)
    at = 32
    entries, spans = [], []
    for _ in range(count):
        offset, size, id_size = fields("<QQQ", data, at)
        entry = Entry(payload(data, offset, size), offset, text(cut(data, at + 24, id_size)))
        entries.append(entry)
        if entry.payload:
            spans.append((offset, offset + size, entry))
        at += 24 + id_size
    spans.sort(key=lambda span: span[0])
    for (_, end, entry), (start, _, _) in pairwise(spans):
        entry.overlaps = end > start
    for start, _, entry in spans:
        entry.overlaps |= start < at
    return Bundle(entries, max([at, *(end for _, end, _ in spans)]))


def read_compressed(data: bytes) -> Bundle:
    version, method = fields("<HH", data, 4)
    if version == 1:
        size, digest = fields("<I8s", data, 8)
        start, total = 20, len(data)
    elif version == 2:
        total, size, digest = fields("<II8s", data, 8)
        start = 24
    elif version == 3:
        total, size, digest = fields("<QQ8s", data, 8)
        start = 32
    else:
        raise Unsupported
    if method not in (0, 1):
        raise Unsupported
    inflate = inflate_zstd if method else inflate_zlib
    inflated, used = inflate(cut(data, 0, total)[start:], size)
    require(version == 1 or start + used == total)
    entries = read_plain(inflated).entries
    for entry in entries:
        entry.offset = None
    return Bundle(entries, start + used, hashlib.md5(inflated).digest()[:8] == digest)


def read_text(data: bytes) -> Bundle:
    entries = []
    at = 0
    intact = True
    while start := TEXT_START.search(data, at):
        intact &= not data[at : start.start()].strip(b"\xef\xbb\xbf \r\n")
        comment, entry_id = start.groups()
        marker = re.escape(comment + b" " + PLAIN + b"__END__ " + entry_id)
        end = re.compile(rb"\r?\n" + marker + rb"(?=\r?\n|\Z)").search(data, start.end())
        entries.append(Entry(data[start.end() : end.start()] if end else None, start.end(), text(entry_id)))
        at = (end or start).end()
    return Bundle(entries, len(data), intact and not data[at:].strip())


def read_offload(data: bytes) -> Bundle:
    version, size, table, count = fields("<IQQQ", data, 4)
    if version not in (1, 2):
        raise Unsupported
    data = cut(data, 0, size)
    require(size >= 32)
    if version == 1:
        # Here the field is the size of the only entry.
        cut(data, table, count)
        count = 1
    entries = []
    for index in range(count):
        kind, flags, strings, string_count, offset, image_size = fields("<2xHIQQQQ", data, table + index * 40)
        if version == 2 and flags & 0x1:
            continue
        try:
            values = dict(offload_string(data, version, strings, index) for index in range(string_count))
        except Damage:
            entries.append(Entry(None, None))
            continue
        arch = values.get("arch") or None
        entries.append(Entry(payload(data, offset, image_size), offset, arch=arch, openmp=kind == 1))
    return Bundle(entries, size)


def offload_string(data: bytes, version: int, table: int, index: int) -> tuple[str, str]:
    if version == 1:
        key, value = fields("<QQ", data, table + index * 16)
        return c_string(data, key), c_string(data, value)
    key, value, size = fields("<QQQ", data, table + index * 24)
    return c_string(data, key), text(cut(data, value, size))


def read_kpack(data: bytes) -> list[Bundle]:
    """One bundle for each key of the table."""
    version, table_offset = fields("<IQ", data, 4)
    if version != 1:
        raise Unsupported
    table = decode_map(data[table_offset:])
    compressed = required(table, "compression_scheme", str) == "zstd-per-kernel"
    blobs = kpack_frames(data, table) if compressed else kpack_blobs(table)
    toc = required(table, "toc", dict)
    bundles = []
    for key in toc:
        entries = []
        for arch, record in required(toc, key, dict).items():
            try:
                ordinal = required(record, "ordinal", int)
                require(ordinal < len(blobs))
                offset, size = blobs[ordinal]
                blob = cut(data, offset, size)
                if compressed:
                    blob, _ = inflate_zstd(blob, required(record, "original_size", int))
                entries.append(Entry(blob, None if compressed else offset, arch=str(arch)))
            except Damage:
                entries.append(Entry(None, None, arch=str(arch)))
        bundles.append(Bundle(entries, len(data)))
    return bundles


def kpack_blobs(table: dict[str, Any]) -> list[tuple[int, int]]:
    return [(required(blob, "offset", int), required(blob, "size", int)) for blob in required(table, "blobs", list)]


def kpack_frames(data: bytes, table: dict[str, Any]) -> list[tuple[int, int]]:
    start = required(table, "zstd_offset", int)
    area = cut(data, start, required(table, "zstd_size", int))
    (count,) = fields("<I", area)
    frames = []
    at = 4
    for _ in range(count):
        (size,) = fields("<I", area, at)
        frames.append((start + at + 4, size))
        at += 4 + size
    return frames
