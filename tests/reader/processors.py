"""The processors of AMDGPUUsage, and those that earlier and later LLVM releases add."""

import re
from typing import NamedTuple

FEATURES = ("sramecc", "xnack")

# Name, EF_AMDGPU_MACH, initials of its features, the sub-architecture of its family, aliases.
TABLE = """
gfx600 20 - 6 tahiti
gfx601 21 - 6 pitcairn verde
gfx602 3a - 6 hainan oland
gfx700 22 - 7 kaveri
gfx701 23 - 7 hawaii
gfx702 24 - 7
gfx703 25 - 7 kabini mullins
gfx704 26 - 7 bonaire
gfx705 3b - 7
gfx801 28 x 8 carrizo
gfx802 29 - 8 iceland tonga
gfx803 2a - 8 fiji polaris10 polaris11
gfx805 3c - 8 tongapro
gfx810 2b x - stoney
gfx9-generic 51 x 9
gfx900 2c x 9
gfx902 2d x 9
gfx904 2e x 9
gfx906 2f sx 9
gfx908 30 sx -
gfx909 31 x 9
gfx90a 3f sx -
gfx90c 32 x 9
gfx9-4-generic 5f sx 9.4
gfx940 40 sx -
gfx941 4b sx -
gfx942 4c sx 9.4
gfx950 4f sx 9.4
gfx10-1-generic 52 x 10.1
gfx1010 33 x 10.1
gfx1011 34 x 10.1
gfx1012 35 x 10.1
gfx1013 42 x 10.1
gfx10-3-generic 53 - 10.3
gfx1030 36 - 10.3
gfx1031 37 - 10.3
gfx1032 38 - 10.3
gfx1033 39 - 10.3
gfx1034 3e - 10.3
gfx1035 3d - 10.3
gfx1036 45 - 10.3
gfx11-generic 54 - 11
gfx1100 41 - 11
gfx1101 46 - 11
gfx1102 47 - 11
gfx1103 44 - 11
gfx1150 43 - 11
gfx1151 4a - 11
gfx1152 55 - 11
gfx1153 58 - 11
gfx1154 57 - 11
gfx11-7-generic 62 - 11.7
gfx1170 5d - 11.7
gfx1171 5e - 11.7
gfx1172 5c - 11.7
gfx12-generic 59 - 12
gfx1200 48 - 12
gfx1201 4e - 12
gfx12-5-generic 5b sx 12.5
gfx1250 49 sx 12.5
gfx1251 5a sx 12.5
gfx1250-strict eb sx -
gfx13-generic 63 - 13
gfx1310 50 - 13
"""


class Processor(NamedTuple):
    name: str
    features: str
    family: str


BY_NAME: dict[str, Processor] = {}
BY_MACH: dict[int, str] = {}
# What a sub-architecture means when no processor follows it. For a family, that is its first row.
IMPLIED: dict[str, str] = {}
for name, mach, features, family, *aliases in map(str.split, TABLE.strip().splitlines()):
    BY_NAME.update(dict.fromkeys([name, *aliases], Processor(name, features, family)))
    BY_MACH[int(mach, 16)] = name
    IMPLIED.setdefault(family, name)
    if (number := re.fullmatch(r"gfx(\d+)(\w\w)", name)) and name not in ("gfx940", "gfx941"):
        IMPLIED[".".join(number.groups())] = name
IMPLIED["12.50s"] = "gfx1250-strict"


def lookup(name: str) -> Processor:
    """A GPU that the table lacks may have any feature."""
    return BY_NAME.get(name, Processor(name, "sx" if name.startswith("gfx") else "-", "-"))


def has(name: str, feature: str) -> bool:
    return feature[0] in lookup(name).features


def covers(generic: str, name: str) -> bool:
    return generic.endswith("-generic") and IMPLIED[lookup(name).family] == generic


def isa_version(name: str) -> tuple[int, int, int] | None:
    match = re.fullmatch(r"gfx(\d+)([0-9a-f])([0-9a-f])(?!-generic)(-\w+)?", name)
    return (int(match[1]), int(match[2], 16), int(match[3], 16)) if match else None
