"""One AMDGPU code object: its header, its notes and its kernels (AMDGPUUsage: ELF Code Object)."""

from collections.abc import Iterator
from contextlib import contextmanager

import kernels
import yaml
from binary import Damage, Unsupported, fields, require
from elf import ET_DYN, SHT_SYMTAB, Elf, Symbol
from ids import Target, parse_note
from messagepack import decode_map, typed
from processors import BY_MACH, BY_NAME, FEATURES, has

OS_ABI_HSA = 64
SETTINGS = ("unsupported", "any", "off", "on")
V2_NAMES = {"gfx800": "gfx802", "gfx804": "gfx803"}
V2_WITH_XNACK = {"gfx901": "gfx900", "gfx903": "gfx902", "gfx905": "gfx904", "gfx907": "gfx906"}
V2_WITH_XNACK |= {"gfx801": "gfx801", "gfx810": "gfx810"}


class CodeObject:
    def __init__(self) -> None:
        self.version: int | None = None
        self.flags: Target | None = None
        # That of `e_flags`, or else that of the ISA version note.
        self.header_target: Target | None = None
        self.note_texts: list[str] = []
        self.note_targets: list[Target] = []
        self.kernels: list[kernels.Kernel] = []
        self.damaged = False
        self.conflict = False
        self.loadable = False

    @property
    def old(self) -> bool:
        return self.version in (2, 3)

    @contextmanager
    def recovering(self) -> Iterator[None]:
        try:
            yield
        except Damage:
            self.damaged = True

    def read(self, data: bytes) -> None:
        """Raises `Damage` if the header or the tables cannot be read."""
        os_abi, abi_version = fields("<BB", data, 7)
        if os_abi == OS_ABI_HSA:
            self.version = abi_version + 2
            if self.version > 6:
                raise Unsupported
        self.file = file = Elf(data)
        require(not file.big_endian and (file.wide or not self.version))
        self.header_target = self.flags = self.target_of_flags(file.flags)
        if not self.version:
            return
        require(file.extent() <= len(data))
        if file.sections:
            file.section_names()
        with self.recovering():
            if file.type == ET_DYN:
                file.check_segments()
        self.symbols: dict[str, Symbol] = {}
        self.has_metadata = False
        with self.recovering():
            self.symbols = {symbol.name: symbol for symbol in file.all_symbols() if symbol.section}
        with self.recovering():
            for owner, note_type, desc in file.notes():
                with self.recovering():
                    if self.version > 2:
                        if (owner, note_type) == (b"AMDGPU\0", 32):
                            self.read_metadata(desc)
                    elif (owner, note_type) == (b"AMD\0", 3):
                        self.read_isa(desc)
                    elif (owner, note_type) == (b"AMD\0", 10):
                        self.read_yaml(desc)
        with self.recovering():
            self.loadable = self.runtime_takes_it()

    def target_of_flags(self, flags: int) -> Target | None:
        processor = BY_MACH.get(flags & 0xFF)
        if not processor:
            return None
        if self.old or not self.version:
            sramecc, xnack = ("on" if flags & bit else "off" for bit in (0x200, 0x100))
        else:
            sramecc, xnack = SETTINGS[flags >> 10 & 0x3], SETTINGS[flags >> 8 & 0x3]
        settings = zip(FEATURES, (sramecc, xnack))
        return Target(processor, {name: value for name, value in settings if has(processor, name)})

    def read_isa(self, desc: bytes) -> None:
        vendor_size, architecture_size, major, minor, stepping = fields("<HHIII", desc)
        require(16 + vendor_size + architecture_size <= len(desc))
        name = f"gfx{major}{minor:x}{stepping:x}"
        processor = (V2_NAMES | V2_WITH_XNACK).get(name, name)
        if self.flags:
            self.conflict |= self.flags.processor != processor
        elif processor in BY_NAME:
            xnack = name in V2_WITH_XNACK or self.file.flags & 0x1
            self.header_target = Target(processor, {"sramecc": "off", "xnack": "on" if xnack else "off"})

    def read_yaml(self, desc: bytes) -> None:
        try:
            metadata = yaml.load(desc.rstrip(b"\0"), yaml.CSafeLoader)
        except yaml.YAMLError as error:
            raise Damage from error
        self.has_metadata = True
        for record in typed(metadata, "Kernels", list) or []:
            with self.recovering():
                kernel = kernels.from_v2(record)
                self.kernels.append(kernel)
                if code := self.symbols.get((kernel["symbol"] or "").removesuffix("@kd")):
                    kernel["code_size"] = code.size

    def read_metadata(self, desc: bytes) -> None:
        metadata = decode_map(desc)
        self.has_metadata = True
        with self.recovering():
            kernels.check_types(metadata, kernels.TOP_TYPES)
        with self.recovering():
            if (target := typed(metadata, "amdhsa.target", str)) is not None:
                self.note_texts.append(target)
                self.note_targets += filter(None, [parse_note(target).target])
        for record in typed(metadata, "amdhsa.kernels", list) or []:
            with self.recovering():
                kernel = kernels.from_v3(record)
                self.kernels.append(kernel)
                if self.symbols and kernel["symbol"] is not None:
                    if code := self.symbols.get(kernel["symbol"].removesuffix(".kd")):
                        kernel["code_size"] = code.size
                    require(kernel["symbol"] in self.symbols)
                    processor = self.flags.processor if self.flags else None
                    kernels.add_descriptor(kernel, self.file, self.symbols[kernel["symbol"]], processor)
                kernels.check(kernel, record)

    def runtime_takes_it(self) -> bool:
        file = self.file
        descriptors = (self.symbols.get(kernel["symbol"]) for kernel in self.kernels)
        generic = self.flags and self.flags.processor.endswith("-generic")
        return (
            file.type == ET_DYN
            and file.version == 1
            and self.has_metadata
            and any(section.type == SHT_SYMTAB for section in file.sections)
            and not any(symbol and symbol.local for symbol in descriptors)
            and not any(symbol.name and not symbol.section for symbol in file.relocated_symbols())
            and (not generic or file.flags >> 24 >= 1)
        )
