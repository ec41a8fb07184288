"""Tests a Python parser on an exported suite, with no Rust at hand.

gfxconform export suite
GFXCONFORM_EXPORT=suite pytest
"""

import json
import os
from pathlib import Path

import pytest

SUITE = Path(os.environ["GFXCONFORM_EXPORT"])
CLAIMS = {"parse-target", "processor", "features"}
CASES = [case for case in json.loads((SUITE / "index.json").read_text())["cases"] if set(case["needs"]) <= CLAIMS]


def parse_target(text):
    """The parser under test. It has no processor table, so it reports only what is written."""
    processor, *features = text.split(":") if ":" in text else text.split("+")
    settings = {name.rstrip("+-").replace("-", ""): "off" if name.endswith("-") else "on" for name in features}
    return {"processor": processor, **settings}


def allows(expected, got):
    """A list in place of a value means any of its items."""
    return got in expected if isinstance(expected, list) else got == expected


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_target_id(case):
    if "target" not in case["expect"] or "target.alias" in case["rules"]:
        pytest.skip("this parser neither validates nor knows aliases")
    got, expected = parse_target(case["request"]["text"]), case["expect"]["target"]
    for field in got.keys() & expected.keys():
        assert allows(expected[field], got[field]), f"{field}: see `gfxconform explain {case['id']}`"
