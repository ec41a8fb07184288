"""Target IDs, the values of `amdhsa.target`, and bundle entry IDs. An invalid one raises `Damage`."""

import re
from typing import NamedTuple

from binary import Damage, require
from processors import BY_NAME, FEATURES, IMPLIED, has, lookup

PROCESSOR = r"gfx[0-9]+(?:-[0-9]+)?-generic|gfx[0-9]+[0-9a-f]{2}(?:-(?!xnack|sram)[a-z][a-z0-9]*)?|amdgcnspirv"
FIELD = r"[A-Za-z0-9_.]"
TRIPLE = rf"(amdgcn|amdgpu([0-9]{FIELD}*)?)-(?:amd|mesa|hsa|unknown|)-(?:amdhsa|amdpal|mesa3d|unknown|)"
SIGNS = {"on": "+", "off": "-"}


class Target(NamedTuple):
    processor: str
    written: dict[str, str]
    plus_form: bool = False

    def settings(self, old: bool = False) -> dict[str, str]:
        """`old` is for code object v2 and v3, where an omitted feature is off."""
        omitted = "off" if old or self.plus_form else "any"
        return {
            name: self.written.get(name, omitted) if has(self.processor, name) else "unsupported" for name in FEATURES
        }

    def canonical(self) -> str:
        signed = (f":{name}{SIGNS[value]}" for name, value in self.settings().items() if value in SIGNS)
        return self.processor + "".join(signed)


class Id(NamedTuple):
    canonical: str
    target: Target | None
    target_text: str | None = None
    triple: str | None = None
    kind: str | None = None


def matched(pattern: str, text: str) -> re.Match[str]:
    match = re.fullmatch(pattern, text, re.DOTALL)
    if not match:
        raise Damage
    return match


def parse_target(text: str) -> Target:
    name, colon, plus = matched(
        r"([^:+]+)(?:((?::(?:sramecc|xnack)[+-])*)|((?:\+(?:sram-?ecc|xnack))+))", text
    ).groups()
    require(name in BY_NAME or re.fullmatch(PROCESSOR, name))
    if plus:
        features = [(word.replace("-", ""), "on") for word in plus.split("+")[1:]]
    else:
        features = [(word[:-1], "on" if word.endswith("+") else "off") for word in colon.split(":")[1:]]
    written = dict(features)
    require(len(written) == len(features) and all(has(name, feature) for feature in written))
    return Target(lookup(name).name, written, bool(plus))


def split_environment(tail: str) -> tuple[str, str]:
    """Splits what follows a triple's third field. With three fields, all of it is the target ID."""
    if tail.lower().startswith("gfx") or re.split("[-:+]", tail)[0] in (*BY_NAME, "amdgcnspirv"):
        return "", tail
    environment, _, target = tail.partition("-")
    return environment, target


def target_under(subarch: str | None, text: str) -> Target | None:
    if not subarch:
        return parse_target(text) if text else None
    subarch = {"9.5": "9.4", "10": "10.1"}.get(subarch, subarch)
    implied = IMPLIED.get(subarch)
    if not implied:
        # A later GPU may come with a sub-architecture of its own.
        target = parse_target(text)
        require(target.processor not in BY_NAME and re.sub(r"gfx(\d+)(\w\w)", r"\1.\2", target.processor) == subarch)
        return target
    target = parse_target(implied + text if text[:1] in ("", ":") else text)
    require(target.processor == implied or lookup(target.processor).family == subarch)
    return target


def parse_amdgpu(text: str) -> Id:
    triple, _, subarch, tail = matched(rf"({TRIPLE})(?:-(.*))?", text).groups("")
    environment, target_text = split_environment(tail)
    environment = matched(f"{FIELD}*", environment)[0].replace("unknown", "")
    target = target_under(subarch, target_text)
    canonical = f"{triple}-{environment}-{target.canonical() if target else ''}"
    return Id(canonical, target, target_text or None, f"{triple}-{environment}" if environment else triple)


def parse_note(text: str) -> Id:
    note = parse_amdgpu(text)
    require(note.target)
    return note


def parse_entry(text: str) -> Id:
    kind, rest = matched(r"(host|hipv4|hip|openmp|hcc|sycl)-(.*?)\0*", text).groups()
    if kind != "host" and rest.startswith(("amdgcn", "amdgpu")):
        # Bundler 19 appends a hyphen to a target ID that it does not know.
        appended = re.search(r"(?<!:xnack)(?<!:sramecc)-\Z", rest) and target_in(text) not in (None, "-")
        entry = parse_amdgpu(rest[:-1] if appended else rest)
        return entry._replace(canonical=f"{kind}-{entry.canonical}", kind=kind)
    pattern = rf"({FIELD}+(?:-{FIELD}*){{0,2}})(?:-({FIELD}*)(?:-(?:-|({FIELD}[A-Za-z0-9_.-]*))?)?)?"
    triple, environment, name = matched(pattern, rest).groups()
    if environment not in (None, "", "unknown"):
        triple += "-" + environment
    if kind == "host" or not name:
        return Id(text, None, None, triple, kind)
    return Id(text, Target(name, {}), name, triple, kind)


def target_in(entry_id: str) -> str | None:
    """The target ID of an entry as it is written, valid or not."""
    match = re.fullmatch("(?:[^-]*-){4}(.*)", entry_id, re.DOTALL)
    return split_environment(match[1])[1] or None if match else None
