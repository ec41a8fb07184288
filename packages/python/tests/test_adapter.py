import json
import subprocess
import sys

import gfxconform
import pytest

SOUND = ["--case", "bare/v5/gfx942"]
VERSION_READER = """
adapter = Adapter("inspect, bare, v5, code-object-version", inspect=inspect, version="2.1")
"""


def test_no_print_reaches_the_protocol(judge):
    source = """
import os, subprocess, sys
print("on import", flush=True)
def inspect(file):
    print("print", end="", flush=True)
    os.write(1, b" descriptor ")
    subprocess.run([sys.executable, "-c", "import sys; print('child', len(sys.stdin.read()))"])
    return {"objects": [{"code_object_version": file.data[8] + OFFSET}]}
"""
    code, (case,) = judge(source + "OFFSET = 2" + VERSION_READER, *SOUND)
    assert (code, case["result"]) == (0, "passed")
    code, (case,) = judge(source + "OFFSET = 3" + VERSION_READER, *SOUND)
    assert (code, case["result"], case["stderr"]) == (1, "failed", "print descriptor child 0")


@pytest.mark.parametrize("statement", ["raise KeyError('cut')", "raise SystemExit('cut')"])
def test_an_exception_is_a_refusal(judge, statement):
    source = f"""
        def parse(request):
            if request.text.count("xnack") > 1 or "gfx942" in request.text:
                {statement}
            return {{"target": {{"processor": request.text.split(":")[0]}}}}
        adapter = Adapter(["parse-target", "processor"], parse=parse)
    """
    _, cases = judge(source, "--rule", "target.feature-once", "--case", "target-id/*")
    assert "passed" in [case["result"] for case in cases]
    code, (case,) = judge(source, "--case", "target-id/colon/gfx942")
    assert (code, case["result"], case["differences"][0]["got"]) == (1, "failed", False)
    assert "cut" in case["stderr"] and "adapter.py" in case["stderr"] and "_adapter.py" not in case["stderr"]


@pytest.mark.parametrize(
    ("statement", "is_broken"),
    [
        ("import absent", True),
        ("from os import absent", True),
        ("absent()", True),
        ("subprocess.absent()", True),
        ("raise ValueError('needs zstandard') from ImportError()", True),
        ("subprocess.run(['sh', '-c', 'kill -SEGV $$'], check=True)", True),
        ("subprocess.run(['sh', '-c', 'exit 101'], check=True)", True),
        ("subprocess.run(['sh', '-c', 'exit 1'], check=True)", False),
        ("None.group(1)", False),
    ],
)
@pytest.mark.parametrize("claims", ["kernel-loader", "kernel-loader,notices-elf"])
def test_a_broken_path_for_errors_is_no_refusal(judge, statement, is_broken, claims):
    source = f"""
        import subprocess
        def inspect(file):
            if len(file.data) < 64:
                {statement}
            return {{"objects": []}}
        adapter = Adapter({claims!r}, inspect=inspect)
    """
    code, (case,) = judge(source, "--case", "truncated/elf-header")
    assert (code, case["result"] == "protocol-error") == (int(is_broken), is_broken)


def test_a_crash_is_no_refusal(judge):
    code, (case,) = judge("import os\ninspect = lambda file: os.abort()" + VERSION_READER, *SOUND)
    assert (code, case["result"]) == (1, "crash")


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("inspect = lambda file: None" + VERSION_READER, "the adapter returned NoneType"),
        ("inspect = lambda file: {'objects': [{'bundle_id': b'x'}]}" + VERSION_READER, "bytes is not JSON"),
        ("adapter = Adapter('id-reader', inspect=print)", "no `parse` function"),
        ("", "must define `adapter"),
        ("import absent", "No module named 'absent'"),
    ],
)
def test_a_mistake_of_the_adapter_is_named_and_passes_for_nothing(judge, source, message):
    code, said = judge(source)
    assert code == 2 and message in said


def test_a_script_can_serve_an_export(tmp_path):
    subprocess.run([gfxconform.binary(), "export", tmp_path, *SOUND], check=True)
    source = "from gfxconform import *\ninspect = lambda file: {'objects': [payload(file.data)]}\nprint('early')"
    (tmp_path / "mine.py").write_text(source + VERSION_READER + "adapter.serve()")
    requests = (tmp_path / "requests.jsonl").read_bytes()
    printed = subprocess.check_output([sys.executable, "-E", "-c", PRELUDE], input=requests, cwd=tmp_path)
    hello, reply = map(json.loads, printed.splitlines())
    assert (hello["version"], hello["claims"][1], reply["id"]) == ("2.1", "bare", SOUND[1])
    (file,) = gfxconform.inspect(tmp_path / f"fixtures/{SOUND[1]}.bin", full=True)
    assert reply["objects"] == [{key: file["objects"][0][key] for key in ("size", "sha256")}]


# Without the environment, so that output is buffered as it is by default.
PRELUDE = f"import sys; sys.path[:0] = {sys.path!r}; import mine"


@pytest.mark.parametrize(
    ("statement", "results"),
    [
        ("return None", ["failed", "skipped"]),
        ("raise KeyError('no code')", ["failed", "skipped"]),
        ("return memoryview(it.data)", ["failed", "failed"]),
        ("return code if it.device == 'gfx1030' else None", ["passed", "passed"]),
        ("return {'sha256': payload(code)['sha256'] if it.device == 'gfx1030' else None}", ["passed", "passed"]),
    ],
)
def test_pick_returns_a_payload_or_nothing(judge, statement, results):
    source = f"""
        def pick(it):
            entries = inspect(it.path, kernels=False)[0]["objects"]
            last = entries[-1] if entries else {{"offset": 0, "size": 0}}
            code = it.data[last["offset"] :][: last["size"]]
            {statement}
        adapter = Adapter("selector", pick=pick)
    """
    _, cases = judge(source, "--case", "pick/last-entry", "--case", "pick/no-entry")
    assert [case["result"] for case in cases] == results


def test_runs_returns_a_bool(judge):
    source = "adapter = Adapter('runs', runs=lambda it: {})"
    assert judge(source.format("it.target == 'fiji'"), "--case", "runs/alias-as-target")[0] == 0
    _, (case,) = judge(source.format("1"), "--case", "runs/alias-as-target")
    assert case["result"] == "protocol-error"
