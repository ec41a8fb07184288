"""A run of the suite, as the pytest plugin needs it. The runner does all the judging."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Literal

from ._binary import Error, Finished, Options, StrPath, run


class Conformance:
    """Under a name that starts with `test`, in a test file, pytest makes one test of each case.

    `adapter` is a file that defines an `adapter`, or any command as a list of words. The rest are the options of
    `gfxconform run`. Every path starts at the test file's folder.
    """

    def __init__(
        self,
        adapter: StrPath | Sequence[str],
        *,
        baseline: StrPath | None = None,
        suite: StrPath | None = None,
        files: StrPath | Iterable[StrPath] | None = None,
        out: StrPath | None = None,
        cases: Sequence[str] | None = None,
        rules: Sequence[str] | None = None,
        level: Literal["must", "should"] | None = None,
        claims: str | Sequence[str] | None = None,
        processors: str | Sequence[str] | None = None,
        timeout: str | None = None,
        jobs: int | None = None,
    ) -> None:
        self._adapter, self._baseline, self._suite, self._out = adapter, baseline, suite, out
        self._files = None if files is None else [files] if isinstance(files, (str, os.PathLike)) else list(files)
        self._selection: Options = {"case": cases, "rule": rules, "level": level}
        self._options: Options = {"claims": claims, "processors": processors, "timeout": timeout, "jobs": jobs}

    def _case_ids(self, folder: Path) -> list[str]:
        (listed,) = run("list", {"json": True, **self._selected(folder)}, []).results()
        return [case["id"] for case in listed["cases"]]

    def _run(self, folder: Path, only: Sequence[str] | None, writes_baseline: bool) -> Finished:
        if isinstance(self._adapter, (str, os.PathLike)):
            command = [sys.executable, "-m", "gfxconform.serve", str(folder / self._adapter)]
        else:
            command = list(self._adapter)
        baseline = None if self._baseline is None else folder / self._baseline
        if baseline and not writes_baseline and not baseline.exists():
            raise Error(f"there is no baseline {baseline} yet; write it with `pytest --gfxconform-write-baseline`")
        if self._files == []:
            raise Error("`files` names no file")
        options = {"tests-json": True, **self._selected(folder), **self._options}
        options["files"] = [folder / path for path in self._files] if self._files else None
        options["out"] = self._out and folder / self._out
        options["write-baseline" if writes_baseline else "baseline"] = baseline
        if only:
            options["case"] = only
        # The adapter can import what the tests can, such as the folders of pytest's `pythonpath`.
        return run("run", options, command, {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)})

    def _selected(self, folder: Path) -> Options:
        return {**self._selection, "suite": self._suite and folder / self._suite}
