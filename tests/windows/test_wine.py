"""The command for Windows, under wine. `scripts/windows wine` builds it, and runs these."""

import json
import os
import shutil
import subprocess
import time
from pathlib import Path

import pytest

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
WINE = shutil.which("wine") or "/usr/lib/wine/wine64"
EXE = "gfxconform.exe"


@pytest.fixture(scope="session")
def programs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("programs")
    shutil.copy(os.environ["GFXCONFORM_EXE"], folder / EXE)
    for options in (
        ["unruly.c", "-o", folder / "unruly.exe"],
        ["random.c", "-shared", "-o", folder / "bcryptprimitives.dll"],
    ):
        subprocess.run(["x86_64-w64-mingw32-gcc", *options], cwd=HERE, check=True)
    os.environ.update(WINEPREFIX=str(folder / "wine"), WINEPATH=str(folder), WINEDEBUG="-all", LANG="C.UTF-8")
    # The services that the first process starts would keep a test's pipes open. This one holds them for all tests.
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    subprocess.run([WINE, "wineboot", "--init"], check=True, **quiet)
    with subprocess.Popen([WINE, EXE, "serve"], stdin=subprocess.PIPE, **quiet):
        yield


@pytest.fixture
def run(programs, tmp_path):
    def run(*words, code=0, **options):
        done = subprocess.run([WINE, EXE, *words], cwd=tmp_path, capture_output=True, check=False, **options)
        assert done.returncode == code, done
        return (done.stdout if code < 2 else done.stderr).decode()

    return run


def test_the_main_job(run):
    summary = json.loads(run("run", "--json"))["summary"]
    assert summary["passed"] > 3000 and summary["skipped"] == 0


@pytest.mark.parametrize("command", [["serve"], ["inspect", "--json", "{}"]])
def test_each_transport(run, command):
    report = json.loads(run("run", "--json", "--case", "truncated/e*,bare/v5/gfx94*", "--", EXE, *command))
    assert report["summary"]["passed"] > 5


@pytest.mark.parametrize(
    ("mode", "result"),
    [
        ("refuse", "skipped"),
        ("abort", "crash"),
        ("segfault", "crash"),
        ("hang", "timeout"),
        ("flood", "protocol-error"),
    ],
)
def test_misbehaviour_on_a_file_that_may_be_refused(run, mode, result):
    options = [
        "--case",
        "truncated/elf-header",
        "--claims",
        "kernel-loader",
        "--timeout",
        "5s" if mode == "hang" else "2m",
    ]
    printed = run("run", "--json", *options, "--", "unruly.exe", mode, "{}", code=int(mode != "refuse"))
    (case,) = json.loads(printed)["cases"]
    assert case["result"] == result
    assert mode == "refuse" or case["stderr"].startswith("a complaint")


def test_what_an_inspector_starts_ends_with_it(run, tmp_path):
    run("run", "--case", "truncated/elf-header", "--claims", "kernel-loader", "--", "unruly.exe", "orphan", "{}")
    for _ in range(200):
        if not (tmp_path / "orphan").exists():
            return
        time.sleep(0.1)
    pytest.fail("the inspector's child is still running")


def test_shards_write_one_baseline_at_once(run, tmp_path):
    selection = ["--case", "bare/v5/gfx9*"]
    words = [WINE, EXE, "run", *selection, "--write-baseline", "new\\known.yaml", "--shard"]
    shards = [subprocess.Popen([*words, f"{shard}/3"], cwd=tmp_path) for shard in (1, 2, 3)]
    assert [shard.wait() for shard in shards] == [0, 0, 0]
    cases = json.loads(run("run", "--json", *selection, "--baseline", "new/known.yaml"))["cases"]
    recorded = (tmp_path / "new/known.yaml").read_text().split("bare: v5/")[1].split()
    assert [f"bare/v5/{name}" for name in recorded] == sorted(case["id"] for case in cases)
    assert os.listdir(tmp_path / "new") == ["known.yaml"]
    assert "overwrite the input" in run("run", "--baseline", "new\\known.yaml", "--junit", "NEW/Known.yaml", code=2)


def test_an_export_is_read_back(run):
    run("export", "out", "--case", "truncated/*")
    assert json.loads(run("run", "--json", "--suite", "out"))["summary"]["passed"] > 5


def test_a_release_is_checked_extracted_and_compared(run, tmp_path):
    files = ROOT / "tests/data/releases/files"
    shutil.copytree(files / "split-one-gpu", tmp_path / "é split")
    run("check", "é split\\lib\\libsmall.so", "--device", "gfx1100")
    run("check", "é split", "--device", "gfx90a", code=1)
    run("diff", "é split", "é split")
    bundle = (ROOT / "corpus/files/ccob3-zstd-llvm22.hipfb").read_bytes()
    (written,) = json.loads(run("extract", "-", "--out", "objects", "--device", "gfx1100", "--json", input=bundle))[
        "files"
    ]
    assert json.loads(run("kernels", f"objects\\{written['name']}", "--json"))["kernels"]
