"""The packages in $DIST as new users meet them: in an empty folder, with no Rust on the path.

$OLDEST names a folder with the oldest Python and the oldest glibc that are promised; .ci/run installs them.
"""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

ROOT = Path(__file__).parents[2]
DIST, OLDEST = Path(os.environ["DIST"]), Path(os.environ["OLDEST"])
ALL_PASS = re.compile(r"gfxconform \S+: \d{4,} passed, 0 failed, 0 skipped")
REPOSITORY = "https://example.org/owner/gfxconform"
PIP_INSTALL = "python3 -m venv .venv && . .venv/bin/activate && pip install -q --no-index vendor/*.whl"
NPM_INSTALL = "npm init --yes && npm install --offline --save-optional ./vendor/*.tgz"


@pytest.fixture
def shell(tmp_path):
    shutil.copytree(DIST, tmp_path / "vendor")
    folders = [OLDEST / "bin", *os.get_exec_path()]
    folders = [
        str(it) for it in folders if not any(Path(it, name).exists() for name in ("cargo", "rustc", "gfxconform"))
    ]
    env = {name: value for name, value in os.environ.items() if name not in ("GFXCONFORM", "PYTHONPATH")}
    env.update(PATH=os.pathsep.join(folders), GITHUB_STEP_SUMMARY=str(tmp_path / "summary.md"))

    def run(script, code=0, **more):
        command = ["bash", "-eo", "pipefail", "-c", script]
        done = subprocess.run(command, cwd=tmp_path, env=env | more, capture_output=True, text=True, check=False)
        assert done.returncode == code, done.stdout[-3000:] + done.stderr[-3000:]
        return done.stdout + done.stderr

    return run


def manual_blocks(heading):
    section = (ROOT / "docs/adopting.md").read_text().split(f"## {heading}\n")[1].split("\n##")[0]
    return re.findall(r"```\w+\n(.*?)```", section, re.DOTALL)


def test_the_wheel_runs_the_main_job(shell):
    assert "Python 3.9" in shell(f"{PIP_INSTALL}; python --version")
    for command in (".venv/bin/gfxconform", ".venv/bin/python -m gfxconform"):
        assert ALL_PASS.search(shell(f"{command} run"))


def test_the_npm_packages_run_the_main_job(shell):
    assert ALL_PASS.search(shell(f"{NPM_INSTALL}; npx --no -- gfxconform run"))


def test_npm_takes_its_own_platform_from_a_whole_release(shell, tmp_path):
    (wheel,) = (tmp_path / "vendor").glob("*.whl")
    for platform in ("win_amd64", "macosx_11_0_arm64"):
        shutil.copy(wheel, wheel.with_name(f"{wheel.name.rpartition('-')[0]}-{platform}.whl"))
    subprocess.run([ROOT / "scripts/dist", wheel.parent, "--only", "npm", "--repository", REPOSITORY], check=True)
    packages = list(wheel.parent.glob("*.tgz"))
    assert len(packages) == 4
    for package in packages:
        manifest = json.loads(shell(f"tar -xOf {package} package/package.json"))
        assert manifest["repository"] == {"type": "git", "url": f"git+{REPOSITORY}.git"}
    shell(f"{NPM_INSTALL}; rm -r node_modules; npm ci --offline; npx --no -- gfxconform id gfx90a")
    assert [path.name.split("-")[1] for path in tmp_path.glob("node_modules/gfxconform-*")] == ["linux"]


def test_the_binary_runs_on_the_oldest_glibc(shell):
    (libc,) = OLDEST.glob("*/sysroot/lib64/libc-2.17.so")
    loader = f"{libc.parent}/ld-2.17.so --inhibit-cache --library-path {libc.parent}"
    assert ALL_PASS.search(shell(f"tar xf vendor/gfxconform-linux-*.tgz; {loader} package/bin/gfxconform run"))
    assert "GLIBC_2" in shell(f"{loader} /bin/true", code=1), "this loader must refuse a newer program"


@pytest.mark.parametrize(
    ("heading", "file", "prelude", "type_check"),
    [
        (
            "Python",
            "conformance/adapter.py",
            ". .venv/bin/activate",
            f"{sys.executable} -m mypy --strict --python-executable .venv/bin/python",
        ),
        (
            "TypeScript",
            "adapter.mts",
            ":",
            f"node {ROOT}/node_modules/typescript/bin/tsc --strict --noEmit --module nodenext --skipLibCheck",
        ),
    ],
    ids=["python", "typescript"],
)
def test_the_manual_leads_to_a_gate(shell, tmp_path, heading, file, prelude, type_check):
    install, adapter, commands, *_ = manual_blocks(heading)
    assert len(adapter.splitlines()) <= 10
    shell(install)
    (tmp_path / file).write_text(adapter)
    shell(f"{prelude}\n{commands}")
    assert '"generic"' in (tmp_path / file).with_name("baseline.yaml").read_text()
    shell(f"{type_check} {file}")

    (tmp_path / file).write_text(adapter.replace('.split(":")[0]', ""))
    assert "`with a feature`" in shell(f"{prelude}\n{commands.splitlines()[-1]}", code=1)
    (tmp_path / file).write_text(adapter.replace("target", "targett"))
    assert "targett" in shell(f"! {type_check} {file}")


@pytest.mark.parametrize("language", ["python", "node", "cpp"])
def test_the_job_that_init_writes(shell, tmp_path, language):
    setup = f"{NPM_INSTALL}; npx" if language == "node" else f"{PIP_INSTALL};"
    shell(f"{setup} gfxconform init {language} --profile unbundler; rm -rf .venv node_modules")
    steps = yaml.safe_load((tmp_path / ".github/workflows/gfxconform.yml").read_text())["jobs"]["conformance"]["steps"]
    shell("\n".join(["python3 -m venv .venv && . .venv/bin/activate", *(step.get("run", "") for step in steps)]))
    assert re.search(r"\d{3} passed, 0 failed", (tmp_path / "summary.md").read_text())


def test_the_action(shell, tmp_path):
    action = yaml.safe_load((ROOT / "action.yml").read_text())
    (step,) = action["runs"]["steps"]
    version = next(DIST.glob("*.whl")).name.split("-")[1]
    shutil.copytree(ROOT / "conformance/starters/python/unbundler", tmp_path / "my parser")
    (tmp_path / "temp").mkdir()

    def act(code, **given):
        inputs = {name: it.get("default", "") for name, it in action["inputs"].items()}
        inputs |= {
            "version": version,
            "wheels": "vendor",
            "command": "python -m gfxconform.serve 'my parser/adapter.py'",
        }
        env = {
            name: (inputs | given)[re.fullmatch(r"\$\{\{ inputs\.(\w+) }}", it)[1]] for name, it in step["env"].items()
        }
        (tmp_path / "summary.md").write_text("")
        said = shell(step["run"], code, GITHUB_ACTION_PATH=str(ROOT), RUNNER_TEMP=str(tmp_path / "temp"), **env)
        return (tmp_path / "summary.md").read_text() or said

    assert " 0 failed" in act(0)
    more = "--claims unbundler,processor"
    assert " 0 failed" not in act(1, options=more)
    act(0, options=f"{more} --write-baseline 'known gaps.yaml'")
    assert " known" in act(0, options=more, baseline="known gaps.yaml")
    assert "could not judge" in act(2, command="absent")
    assert "`command` is empty" in act(2, command=" ")
    assert "exact version" in act(2, version=">=0.1")
    assert "No matching distribution" in act(2, version="0.0.1")
