"""A reader of IDs, made of gfxconform's patterns and table. It stands in for yours; delete it then."""

import re
from typing import Any

from gfxconform import PATTERNS, PROCESSORS

ROWS = {name: row for row in PROCESSORS for name in (row["name"], *row["aliases"], *row["implied_by"])}
FEATURES, SIGNS = ["sramecc", "xnack"], {"on": "+", "off": "-"}


def read_id(form: str, text: str) -> Any:
    """What an ID means. One that is not valid raises an exception."""
    if not (match := PATTERNS[form].match(text)):
        raise ValueError("it is not well formed")
    part = match.groupdict("").get
    name, subarch, features = part("processor") or part("subarch", ""), part("subarch"), part("features", "")
    row = ROWS.get(name)
    has = row["features"] if row else FEATURES if name.startswith("gfx") else []
    named = re.findall("(sramecc|xnack)(-?)", features.replace("sram-ecc", "sramecc"))
    written = {feature: "off" if sign else "on" for feature, sign in named}
    if len(written) < len(named) or not set(written) <= set(has):
        raise ValueError("a feature stands twice, or the processor lacks it")
    if (subarch and not (row and subarch in row["subarchs"])) or (form == "note" and not name):
        raise ValueError("there is no processor that fits the triple")
    omitted = "off" if features.startswith("+") else "any"
    settings = {it: written.get(it, omitted) if it in has else "unsupported" for it in FEATURES}
    name = row["name"] if row else name or part("foreign_target", "") * (part("kind") != "host")
    canonical = name + "".join(f":{it}{SIGNS[setting]}" for it, setting in settings.items() if setting in SIGNS)
    fields = part("foreign_triple") or "-".join(part(it, "") for it in ("architecture", "vendor", "os", "environment"))
    triple = re.sub("^([^-]*-[^-]*-[^-]*)-(unknown)?$", r"\1", fields) if form != "target" else None
    if triple:
        prefix = part("kind", "") + "-" * (form == "bundle") + triple + "-" * (4 - triple.count("-"))
        canonical = text.rstrip("\0") if part("foreign_triple") else prefix + canonical
    target, version = {"processor": name, **settings} if name else None, row and row["isa_version"]
    return {"canonical": canonical, "kind": part("kind"), "triple": triple, "target": target, "isa_version": version}
