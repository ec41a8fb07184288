"""The sections of host files: ELF, COFF, big COFF, PE and Mach-O."""

from collections.abc import Iterator
from typing import NamedTuple

import elf
from binary import c_string, cut, fields, require, text

# x86-64, ARM64 and x86.
COFF_MACHINES = (b"\x64\x86", b"\x64\xaa", b"\x4c\x01")
BIG_COFF_CLASS = bytes.fromhex("c7a1bad1eebaa94baf20faf66aa4dcb8")
SHF_ALLOC = 2
# The magic and version of a record that registers a bundle in the same file.
WRAPPER = b"FPIH\1\0\0\0"


class Section(NamedTuple):
    name: str
    offset: int
    size: int
    loaded: bool = True


def sections(data: bytes) -> Iterator[Section] | None:
    """The sections that have bytes in the file, or None if this is no host file."""
    if data.startswith(elf.MAGIC):
        return elf_sections(data)
    if data.startswith(b"MZ"):
        return pe_sections(data)
    if data.startswith(COFF_MACHINES):
        return coff_sections(data, 0)
    if data[12:28] == BIG_COFF_CLASS:
        return big_coff_sections(data)
    if data.startswith(b"\xcf\xfa\xed\xfe"):
        return mach_o_sections(data)
    return None


def is_library(data: bytes) -> bool:
    return data.startswith(elf.MAGIC) and data[16:18] == b"\3\0"


def elf_sections(data: bytes) -> Iterator[Section]:
    file = elf.Elf(data)
    if file.sections:
        names = file.section_names()
        for it in file.stored_sections():
            yield Section(c_string(names, it.name_offset), it.offset, it.size, bool(it.flags & SHF_ALLOC))
        named = {c_string(names, it.name_offset): it for it in file.sections}
        fatbin, wrappers = named.get(".hip_fatbin"), named.get(".hipFatBinSegment")
        if fatbin and wrappers and fatbin.type == elf.SHT_NOBITS and wrappers.type != elf.SHT_NOBITS:
            require(WRAPPER not in file.contents(wrappers))
    else:
        yield Section("", 0, len(data))
    require(file.phoff + file.phnum * file.phentsize <= len(data))


def pe_sections(data: bytes) -> Iterator[Section]:
    (signature,) = fields("<I", data, 0x3C)
    require(cut(data, signature, 4) == b"PE\0\0")
    yield from coff_sections(data, signature + 4)
    # The certificates are the fifth data directory, and lie in no section.
    (magic,) = fields("<H", data, signature + 24)
    directories = signature + 24 + (108 if magic == 0x20B else 92)
    if fields("<I", data, directories)[0] > 4:
        cut(data, *fields("<II", data, directories + 36))


def coff_sections(data: bytes, header: int) -> Iterator[Section]:
    count, symbols, symbol_count, optional_size = fields("<2xH4xIIH2x", data, header)
    yield from coff_table(data, header + 20 + optional_size, count, symbols and symbols + symbol_count * 18)


def big_coff_sections(data: bytes) -> Iterator[Section]:
    count, symbols, symbol_count = fields("<III", data, 44)
    yield from coff_table(data, 56, count, symbols and symbols + symbol_count * 20)


def coff_table(data: bytes, table: int, count: int, strings: int) -> Iterator[Section]:
    for index in range(count):
        raw_name, virtual_size, size, offset = fields("<8sI4xII16x", data, table + index * 40)
        name = text(raw_name.rstrip(b"\0"))
        if name.startswith("/"):
            require(name[1:].isdecimal())
            name = c_string(data, strings + int(name[1:]))
        if offset:
            # An image pads its raw data, and an object has no virtual size.
            yield Section(name, offset, min(size, virtual_size or size))
            require(offset + size <= len(data))
    if strings:
        cut(data, strings, *fields("<I", data, strings))


def mach_o_sections(data: bytes) -> Iterator[Section]:
    (commands,) = fields("<16xI12x", data)
    at = 32
    for _ in range(commands):
        command, command_size = fields("<II", data, at)
        require(command_size >= 8)
        if command == 0x19:  # LC_SEGMENT_64
            (count,) = fields("<I", data, at + 64)
            for index in range(count):
                name, size, offset = fields("<16s24xQI28x", data, at + 72 + index * 80)
                if offset:
                    yield Section(text(name.rstrip(b"\0")), offset, size)
        elif command == 0x2:  # LC_SYMTAB
            strings, size = fields("<II", data, at + 16)
            require(strings + size <= len(data))
        at += command_size
