"""Finds the entries of a file, through its archives, host files and runs of bundles."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import archives
import bundles
import elf
import hosts
from binary import Damage, OverLimit, Unsupported, cut, require
from bundles import Bundle, Entry

MAX_NESTING = 8
READERS = {
    bundles.PLAIN: bundles.read_plain,
    bundles.COMPRESSED: bundles.read_compressed,
    bundles.OFFLOAD: bundles.read_offload,
}
BUNDLE_SECTIONS = (".hip_fatbin", ".hip_fat", "__hip_fatbin", ".llvm.offloading")
KPACK_SECTIONS = (".rocm_kpack_ref", ".kpackrf")
NOT_ZERO = re.compile(rb"[^\0]")
MAGICS = re.compile(b"|".join(READERS))
EMBEDDED = re.compile(b"|".join([elf.MAGIC, bundles.PLAIN, bundles.COMPRESSED]))


def shifted(base: int | None, offset: int | None) -> int | None:
    return None if base is None or offset is None else base + offset


class Scan:
    """In each method, `base` is where `data` starts in the file, or None inside compressed data."""

    def __init__(self) -> None:
        self.entries: list[tuple[int | None, Entry]] = []
        self.bundles = 0
        self.errors: set[str] = set()

    @contextmanager
    def recovering(self) -> Iterator[None]:
        try:
            yield
        except Damage as damage:
            self.errors.add(damage.status)

    def new_bundle(self) -> int:
        self.bundles += 1
        return self.bundles - 1

    def add(self, index: int | None, entries: list[Entry], base: int | None) -> None:
        for entry in entries:
            entry.offset = shifted(base, entry.offset)
            self.entries.append((index, entry))

    def add_bundle(self, index: int, bundle: Bundle, base: int | None) -> None:
        self.add(index, bundle.entries, base)
        if not bundle.intact:
            self.errors.add(Damage.status)

    def file(self, data: bytes, base: int | None, depth: int) -> None:
        with self.recovering():
            if depth > MAX_NESTING:
                raise OverLimit
            if elf.is_amdgpu(data):
                self.add(None, [Entry(data, 0)], base)
            elif bundles.TEXT_MAGIC.match(data):
                self.add_bundle(self.new_bundle(), bundles.read_text(data), base)
            elif data.startswith(tuple(READERS)):
                self.run(data, base)
            elif data.startswith(bundles.KPACK):
                for bundle in bundles.read_kpack(data):
                    self.add(self.new_bundle(), bundle.entries, base)
            elif data.startswith(archives.AR_MAGIC):
                for member in archives.ar_members(data):
                    self.file(member.data, shifted(base, member.offset), depth + 1)
            elif data.startswith(archives.ZIP_MAGICS):
                for record in archives.zip_records(data):
                    with self.recovering():
                        member = archives.zip_member(data, record)
                        self.file(member.data, shifted(base, member.offset), depth + 1)
            elif data.startswith(b"!<thin>\n"):
                raise Unsupported
            elif sections := hosts.sections(data):
                first = len(self.entries)
                self.host(data, sections, base)
                for _, entry in self.entries[first:]:
                    entry.in_library = hosts.is_library(data)

    def run(self, data: bytes, base: int | None) -> None:
        """Bundles that follow one another, with zeros between them. A run of offload binaries is one bundle."""
        at = 0
        index = None
        while start := NOT_ZERO.search(data, at):
            at = start.start()
            try:
                magic = MAGICS.match(data, at)
                if not magic:
                    raise Damage
                bundle = READERS[magic[0]](data[at:])
            except Damage as damage:
                self.errors.add(damage.status)
                # The sizes are lost, so only a search can find the next bundle.
                later = MAGICS.search(data, at + 1)
                at = later.start() if later else len(data)
                continue
            if index is None or magic[0] != bundles.OFFLOAD:
                index = self.new_bundle()
            self.add_bundle(index, bundle, shifted(base, at))
            at += bundle.size

    def host(self, data: bytes, found: Iterator[hosts.Section], base: int | None) -> None:
        sections: list[hosts.Section] = []
        with self.recovering():
            # What was found before any damage is kept.
            sections.extend(found)
        split = any(section.name in KPACK_SECTIONS for section in sections)
        per_target = None
        for name, offset, size, loaded in sections:
            with self.recovering():
                if name.startswith(bundles.PLAIN.decode()):
                    if per_target is None:
                        per_target = self.new_bundle()
                    entry = Entry(bundles.payload(data, offset, size), offset, name[len(bundles.PLAIN) :])
                    self.add(per_target, [entry], base)
                    continue
                contents = cut(data, offset, size)
                if name in BUNDLE_SECTIONS:
                    if not split:
                        self.run(contents, shifted(base, offset))
                elif loaded:
                    self.embedded(contents, shifted(base, offset))

    def embedded(self, data: bytes, base: int | None) -> None:
        """In ordinary data only what is whole counts, and a stray magic is no damage."""
        at = 0
        while match := EMBEDDED.search(data, at):
            start, at = match.span()
            rest = data[start:]
            with suppress(Damage):
                if match[0] == elf.MAGIC:
                    require(elf.is_amdgpu(rest))
                    size = elf.Elf(rest).extent()
                    self.add(None, [Entry(cut(rest, 0, size), start)], base)
                else:
                    entries, size, intact = READERS[match[0]](rest)
                    require(intact and entries and all(entry.payload is not None for entry in entries))
                    self.add(self.new_bundle(), entries, shifted(base, start))
                at = max(at, start + size)
