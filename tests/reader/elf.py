"""ELF files, as the System V ABI gives them: any class for a host's sections, and 64 bits for the rest."""

from collections.abc import Iterator
from typing import NamedTuple

from binary import Damage, align, c_string, cut, fields, require

MAGIC = b"\x7fELF"
ET_DYN = 3
SHT_NULL, SHT_SYMTAB, SHT_STRTAB, SHT_RELA, SHT_NOTE, SHT_NOBITS, SHT_DYNSYM = 0, 2, 3, 4, 7, 8, 11
SHF_EXECINSTR = 4
PT_LOAD, PT_DYNAMIC, PT_NOTE = 1, 2, 4
PF_X = 1
DT_HASH, DT_STRTAB, DT_SYMTAB, DT_GNU_HASH = 4, 5, 6, 0x6FFFFEF5


class Section(NamedTuple):
    name_offset: int
    type: int
    flags: int
    address: int
    offset: int
    size: int
    link: int
    info: int


class Segment(NamedTuple):
    type: int
    flags: int
    offset: int
    address: int
    file_size: int
    memory_size: int
    alignment: int


class Symbol(NamedTuple):
    name: str
    local: bool
    type: int
    section: int
    value: int
    size: int


class Note(NamedTuple):
    owner: bytes
    type: int
    desc: bytes


def is_amdgpu(data: bytes) -> bool:
    return data.startswith(MAGIC) and data[18:20] in (b"\xe0\0", b"\0\xe0", b"\xe0")


def read_symbols(records: bytes, names: bytes) -> list[Symbol]:
    symbols = []
    for at in range(0, len(records), 24):
        name, info, section, value, size = fields("<IBxHQQ", records, at)
        symbols.append(Symbol(c_string(names, name), info >> 4 == 0, info & 0xF, section, value, size))
    return symbols


def gnu_hash_symbols(table: bytes) -> int:
    """The table holds no count, but its last chain ends with the last symbol."""
    buckets, first, bloom_words = fields("<III", table)
    start = 16 + bloom_words * 8
    last: int = max((fields("<I", table, start + index * 4)[0] for index in range(buckets)), default=0)
    if last < first:
        return 0
    while not fields("<I", table, start + (buckets + last - first) * 4)[0] & 0x1:
        last += 1
    return last + 1


class Elf:
    def __init__(self, data: bytes) -> None:
        self.data = data
        elf_class, encoding = fields("<BB", data, 4)
        require(elf_class in (1, 2) and encoding in (1, 2))
        self.wide = elf_class == 2
        self.big_endian = encoding == 2
        header = self.fields("<H2xI8xQQI2xHHHHH" if self.wide else "<H2xI4xIII2xHHHHH", 16)
        self.type, self.version, self.phoff, shoff, self.flags, self.phentsize, self.phnum, *rest = header
        shentsize, shnum, self.shstrndx = rest
        self.sections: list[Section] = []
        self.table_end = 0
        if shoff:
            require(shentsize == (64 if self.wide else 40))
            # What is too large for the header is in section 0.
            first = self.section(shoff)
            shnum = shnum or first.size
            if self.shstrndx == 0xFFFF:
                self.shstrndx = first.link
            if self.phnum == 0xFFFF:
                self.phnum = first.info
            self.table_end = shoff + shnum * shentsize
            self.sections = [self.section(at) for at in range(shoff, self.table_end, shentsize)]

    def fields(self, layout: str, offset: int) -> tuple[int, ...]:
        return fields(layout.replace("<", ">") if self.big_endian else layout, self.data, offset)

    def section(self, offset: int) -> Section:
        return Section(*self.fields("<IIQQQQII16x" if self.wide else "<IIIIIIII8x", offset))

    def contents(self, section: Section) -> bytes:
        return cut(self.data, section.offset, section.size)

    def linked(self, index: int) -> Section:
        require(index < len(self.sections))
        return self.sections[index]

    def stored_sections(self) -> list[Section]:
        return [section for section in self.sections if section.type not in (SHT_NULL, SHT_NOBITS)]

    def section_names(self) -> bytes:
        return self.contents(self.linked(self.shstrndx))

    def segments(self) -> list[Segment]:
        require(not self.phnum or self.phentsize == 56)
        return [Segment(*self.fields("<IIQQ8xQQQ", self.phoff + index * 56)) for index in range(self.phnum)]

    def extent(self) -> int:
        """Where the last of the tables, sections and segments ends."""
        ends = [section.offset + section.size for section in self.stored_sections()]
        ends += [segment.offset + segment.file_size for segment in self.segments()]
        return max([self.table_end, *ends])

    def mapped(self, address: int) -> bytes:
        """The bytes from an address to the end of its segment."""
        for load in self.segments():
            if load.type == PT_LOAD and load.address <= address < load.address + load.file_size:
                return cut(self.data, load.offset, load.file_size)[address - load.address :]
        raise Damage

    def code(self) -> list[tuple[int, int]]:
        """The address and size of all that is executable."""
        if self.sections:
            return [(it.address, it.size) for it in self.sections if it.flags & SHF_EXECINSTR]
        return [(it.address, it.file_size) for it in self.segments() if it.flags & PF_X]

    def symbol_bytes(self, symbol: Symbol, size: int) -> bytes:
        if not self.sections:
            return cut(self.mapped(symbol.value), 0, size)
        section = self.linked(symbol.section)
        require(section.type != SHT_NOBITS and symbol.value >= section.address)
        return cut(self.contents(section), symbol.value - section.address, size)

    def symbols(self, table: Section) -> list[Symbol]:
        names = self.linked(table.link)
        require(names.type == SHT_STRTAB)
        return read_symbols(self.contents(table), self.contents(names))

    def all_symbols(self) -> Iterator[Symbol]:
        for table in self.sections:
            if table.type in (SHT_SYMTAB, SHT_DYNSYM):
                yield from self.symbols(table)
        for segment in [] if self.sections else self.segments():
            if segment.type == PT_DYNAMIC:
                yield from self.dynamic_symbols(cut(self.data, segment.offset, segment.file_size))

    def dynamic_symbols(self, dynamic: bytes) -> list[Symbol]:
        tags = dict(fields("<QQ", dynamic, at) for at in range(0, len(dynamic), 16))
        require(DT_SYMTAB in tags and DT_STRTAB in tags)
        if DT_HASH in tags:
            (count,) = fields("<4xI", self.mapped(tags[DT_HASH]))
        else:
            require(DT_GNU_HASH in tags)
            count = gnu_hash_symbols(self.mapped(tags[DT_GNU_HASH]))
        return read_symbols(cut(self.mapped(tags[DT_SYMTAB]), 0, count * 24), self.mapped(tags[DT_STRTAB]))

    def relocated_symbols(self) -> Iterator[Symbol]:
        for section in self.sections:
            if section.type == SHT_RELA:
                symbols = self.symbols(self.linked(section.link))
                records = self.contents(section)
                for at in range(0, len(records), 24):
                    (index,) = fields("<12xI8x", records, at)
                    require(index < len(symbols))
                    yield symbols[index]

    def notes(self) -> Iterator[Note]:
        if self.sections:
            areas = [self.contents(section) for section in self.sections if section.type == SHT_NOTE]
        else:
            areas = [cut(self.data, it.offset, it.file_size) for it in self.segments() if it.type == PT_NOTE]
        for area in areas:
            at = 0
            while at < len(area):
                name_size, desc_size, note_type = fields("<III", area, at)
                desc = align(at + 12 + name_size, 4)
                yield Note(cut(area, at + 12, name_size), note_type, cut(area, desc, desc_size))
                at = align(desc + desc_size, 4)

    def check_segments(self) -> None:
        loads = sorted((it for it in self.segments() if it.type == PT_LOAD), key=lambda it: it.address)
        require(loads)
        end = 0
        for load in loads:
            require(load.address >= end and load.file_size <= load.memory_size)
            unit = load.alignment or 1
            require(unit.bit_count() == 1 and load.offset % unit == load.address % unit)
            end = load.address + load.memory_size
