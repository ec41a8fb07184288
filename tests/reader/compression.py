"""zlib and zstd streams. Each function gives the inflated bytes, and how many bytes the stream took."""

import zlib

import zstandard
from binary import Damage, OverLimit, require

MAX_SIZE = 1 << 29


def check_size(size: int) -> None:
    if size > MAX_SIZE:
        raise OverLimit


def inflate_zlib(data: bytes, size: int, window_bits: int = zlib.MAX_WBITS) -> tuple[bytes, int]:
    check_size(size)
    stream = zlib.decompressobj(window_bits)
    try:
        inflated = stream.decompress(data, size + 1)
    except zlib.error as error:
        raise Damage from error
    require(stream.eof and len(inflated) == size)
    return inflated, len(data) - len(stream.unused_data)


def inflate_zstd(data: bytes, size: int) -> tuple[bytes, int]:
    check_size(size)
    inflated = bytearray()
    at = 0
    while data.startswith(b"\x28\xb5\x2f\xfd", at) or data.startswith(b"\x2a\x4d\x18", at + 1):
        stream = zstandard.ZstdDecompressor().decompressobj()
        while not stream.eof:
            # In small steps, so that a stream which inflates without end is stopped early.
            step = data[at : at + 1024]
            require(step and len(inflated) <= size)
            try:
                inflated += stream.decompress(step)
            except zstandard.ZstdError as error:
                raise Damage from error
            at += len(step) - len(stream.unused_data)
    require(len(inflated) == size)
    return bytes(inflated), at
