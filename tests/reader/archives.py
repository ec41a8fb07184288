"""The members of `.a` archives and of zip files."""

import zlib
from collections.abc import Iterator
from typing import NamedTuple

from binary import Unsupported, align, cut, fields, require
from compression import inflate_zlib

AR_MAGIC = b"!<arch>\n"
ZIP_MAGICS = (b"PK\3\4", b"PK\5\6")


class Member(NamedTuple):
    data: bytes
    # None if it is compressed.
    offset: int | None


class ZipRecord(NamedTuple):
    method: int
    crc: int
    stored_size: int
    size: int
    header: int


def decimal(field: bytes) -> int:
    require(field.strip().isdigit())
    return int(field)


def ar_members(data: bytes) -> Iterator[Member]:
    at = len(AR_MAGIC)
    indexed: list[int] = []
    while at < len(data):
        name, size_field, end = fields("<16s32x10s2s", data, at)
        require(end == b"`\n")
        size = decimal(size_field)
        body = cut(data, at + 60, size)
        name = name.rstrip()
        if name == b"/":
            (count,) = fields(">I", body)
            indexed = [fields(">I", body, 4 + index * 4)[0] for index in range(count)]
        elif name not in (b"//", b"/SYM64/"):
            yield Member(body, at + 60)
        at = align(at + 60 + size, 2)
    # Only the symbol index shows that an archive was cut between two members.
    require(all(offset < len(data) for offset in indexed))


def zip_records(data: bytes) -> Iterator[ZipRecord]:
    end = data.rfind(b"PK\5\6")
    require(end != -1)
    count, at = fields("<10xH4xI2x", data, end)
    if data.endswith(b"PK\6\7", 0, end - 16):
        (end64,) = fields("<Q", data, end - 12)
        count, at = fields("<32xQ8xQ", data, end64)
    for _ in range(count):
        magic, method, crc, stored_size, size, name_size, extra_size, comment_size, header = fields(
            "<4s6xH4xIIIHHH8xI", data, at
        )
        require(magic == b"PK\1\2")
        extra = cut(data, at + 46 + name_size, extra_size)
        size, stored_size, header = widened([size, stored_size, header], extra)
        yield ZipRecord(method, crc, stored_size, size, header)
        at += 46 + name_size + extra_size + comment_size


def widened(values: list[int], extra: bytes) -> Iterator[int]:
    """Takes each value that is too large for its field from the ZIP64 extra field."""
    at = 0
    while 0xFFFFFFFF in values:
        tag, size = fields("<HH", extra, at)
        at += 4
        if tag == 1:
            break
        at += size
    for value in values:
        if value == 0xFFFFFFFF:
            (value,) = fields("<Q", extra, at)
            at += 8
        yield value


def zip_member(data: bytes, record: ZipRecord) -> Member:
    magic, name_size, extra_size = fields("<4s22xHH", data, record.header)
    require(magic == b"PK\3\4")
    start = record.header + 30 + name_size + extra_size
    stored = cut(data, start, record.stored_size)
    if record.method == 0:
        member = Member(stored, start)
    elif record.method == 8:
        member = Member(inflate_zlib(stored, record.size, -zlib.MAX_WBITS)[0], None)
    else:
        raise Unsupported
    require(len(member.data) == record.size and zlib.crc32(member.data) == record.crc)
    return member
