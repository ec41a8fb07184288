import shutil
import typing
from pathlib import Path

import gfxconform
import pytest
from gfxconform import types

CORPUS = Path(__file__).parents[3] / "corpus/files"
LIBRARY = CORPUS / "host-object-v4-llvm14.o"


def assert_keys_fit(value, typed):
    assert typed.__required_keys__ <= value.keys() <= typed.__required_keys__ | typed.__optional_keys__


def test_inspect():
    (file,) = gfxconform.inspect(LIBRARY, targets=["gfx1030"], device="gfx1030", full=True)
    (selected,) = [it for it in file["objects"] if it["status"] == "complete"]
    assert (selected["target"]["processor"], selected["load"]["verdict"]) == ("gfx1030", "best")
    assert_keys_fit(file, gfxconform.InspectedFile)
    assert_keys_fit(selected, types.InspectedObject)
    assert_keys_fit(selected["kernels"][0], types.Kernel)
    for plain in gfxconform.inspect(LIBRARY, kernels=False)[0]["objects"]:
        assert_keys_fit(plain, types.InspectedObject)
        assert plain["kernels"] == [] and plain["kind"] in typing.get_args(types.Kind)


def test_an_unreadable_path_raises_and_loses_nothing():
    with pytest.raises(gfxconform.Error, match="absent.so") as caught:
        gfxconform.inspect("absent.so", LIBRARY)
    assert [file["status"] for file in caught.value.partial] == ["complete"]


def test_a_name_is_never_an_option(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(LIBRARY, "--help \u2028é")
    assert gfxconform.inspect("--help \u2028é")[0]["path"] == "--help \u2028é"
    assert not gfxconform.id("--help")["valid"]


def test_check():
    served = gfxconform.check(LIBRARY)
    assert "gfx1030" in served["serves"]
    assert_keys_fit(served, types.Check)
    assert gfxconform.check(LIBRARY, devices="gfx1030", rocm="6.4", jit=False, each_path=True)["passed"]
    assert not gfxconform.check(LIBRARY, devices=["gfx1030", "gfx1100"])["passed"]
    assert not gfxconform.check(LIBRARY, devices="gfx1030", max_code_object_version=3)["passed"]
    with pytest.raises(gfxconform.Error, match="--device is empty"):
        gfxconform.check(LIBRARY, devices=[])


def test_id():
    parsed = gfxconform.id("hipv4-amdgcn-amd-amdhsa--gfx90a:xnack+")
    assert parsed["target"] == {"processor": "gfx90a", "sramecc": "any", "xnack": "on"}
    assert_keys_fit(parsed, types.IdOutcome)
    assert not gfxconform.id("gfx90a", form="bundle")["valid"]


def test_the_tables_need_no_process(monkeypatch):
    monkeypatch.setenv("GFXCONFORM", "absent")
    parts = gfxconform.PATTERNS["bundle"].match("hip-amdgcn-amd-amdhsa-gfx10-3-generic")
    assert (parts["kind"], parts["processor"]) == ("hip", "gfx10-3-generic")
    assert [row["mach"] for row in gfxconform.PROCESSORS if row["name"] == "gfx90a"] == [0x3F]
