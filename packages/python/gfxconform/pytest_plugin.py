"""Gives pytest one test for each case of a `Conformance`."""

from __future__ import annotations

import warnings
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TypedDict

import pytest

from ._binary import Error
from ._conformance import Conformance

# The test of all that belongs to no case of the suite. No case's ID can have brackets.
WHOLE_RUN = "[whole run]"
# Up to so many selected cases are run alone. More would make too long a command line.
MOST_NAMED = 50


class Verdict(TypedDict):
    name: str
    status: str
    message: str
    details: list[str]
    stderr: list[str]
    of_run: bool
    cause: str | None


CAUSES = pytest.StashKey[list[str]]()


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.getgroup("gfxconform").addoption(
        "--gfxconform-write-baseline",
        action="store_true",
        help="accept today's failures in each Conformance's baseline",
    )


def pytest_pycollect_makeitem(collector: pytest.Module | pytest.Class, name: str, obj: object) -> Cases | None:
    # Some modules hold proxies, on which `isinstance` would run code.
    if issubclass(type(obj), Conformance) and collector.funcnamefilter(name):
        return Cases.from_parent(collector, name=name, conformance=obj)
    return None


def pytest_terminal_summary(terminalreporter: Any, config: pytest.Config) -> None:
    if causes := config.stash.get(CAUSES, None):
        terminalreporter.section("causes")
        for cause in causes:
            terminalreporter.line(cause)


class Cases(pytest.Collector):
    """The first of its tests to run starts the runner, once for all. Only a run tells which cases files have."""

    def __init__(self, *, conformance: Conformance, **arguments: Any) -> None:
        super().__init__(**arguments)
        self.conformance = conformance
        self.verdicts: dict[str, Verdict] | None = None
        self.trouble = ""
        self.selected: list[str] = []
        self.answerer = WHOLE_RUN
        self.first_asker = ""

    def collect(self) -> Iterator[pytest.Item]:
        for name in [*self.case_ids(), WHOLE_RUN]:
            yield Case.from_parent(self, name=name, cases=self)

    def case_ids(self) -> list[str]:
        if self.conformance._files is not None:
            return [name for name, verdict in self.run(None).items() if not verdict["of_run"]]
        try:
            return self.conformance._case_ids(self.path.parent)
        except Error as error:
            raise self.CollectError(str(error)) from None

    def judged(self, asker: str) -> dict[str, Verdict]:
        """The verdicts by name. If the runner gave none, the test that asked first fails, and the others are skipped."""
        if not self.first_asker:
            self.first_asker = asker
            self.selected = [item.name for item in self.session.items if item.parent is self]
            # What belongs to no case must fail some test, whatever is selected.
            self.answerer = WHOLE_RUN if WHOLE_RUN in self.selected else self.selected[0]
        if self.verdicts is None:
            is_few = len(self.selected) <= MOST_NAMED and WHOLE_RUN not in self.selected
            self.run(self.selected if is_few else None)
        # It fails each time, since a plugin may run a failed test again.
        if not self.verdicts and asker == self.first_asker:
            pytest.fail(self.trouble or "gfxconform gave no verdict", pytrace=False)
        return self.verdicts or pytest.skip("gfxconform could not run")

    def run(self, only: list[str] | None) -> dict[str, Verdict]:
        self.verdicts = {}
        writes_baseline = self.config.getoption("--gfxconform-write-baseline")
        try:
            done = self.conformance._run(self.path.parent, only, writes_baseline)
            self.verdicts = {verdict["name"]: verdict for verdicts in done.lines for verdict in verdicts}
            causes = Counter(filter(None, (verdict["cause"] for verdict in self.verdicts.values())))
            self.config.stash.setdefault(CAUSES, []).extend(cause for cause, _ in causes.most_common())
            done.results()
        except Error as error:
            self.trouble = str(error)
        else:
            if done.stderr:
                warnings.warn(done.stderr, stacklevel=1)
        return self.verdicts

    def beyond_cases(self, verdicts: dict[str, Verdict]) -> list[str]:
        """What fails the run besides its cases, such as a dropped claim, a crash at exit, or nothing judged."""
        faults = [
            "\n".join([f"{name}: {verdict['message']}", *quoted_stderr(verdict)])
            for name, verdict in verdicts.items()
            if verdict["of_run"]
        ]
        if self.trouble:
            return [*faults, self.trouble]
        # The runner may have judged more cases than were selected.
        statuses = {verdicts[name]["status"] for name in self.selected if name in verdicts}
        if "skipped" in statuses and statuses <= {"skipped", "survived"}:
            faults.append("no case was judged: the adapter's claims cover none of those that are selected")
        return faults


def quoted_stderr(verdict: Verdict) -> list[str]:
    return [f"stderr: {line}" for line in verdict["stderr"]]


class Case(pytest.Item):
    def __init__(self, *, cases: Cases, **arguments: Any) -> None:
        super().__init__(**arguments)
        self.cases = cases

    def runtest(self) -> None:
        verdicts = self.cases.judged(self.name)
        verdict = verdicts.get(self.name)
        faults = []
        if verdict is None and self.name != WHOLE_RUN:
            faults.append("the run ended before this case")
        elif verdict and verdict["status"] in ("failed", "error"):
            faults += [*(verdict["details"] or [verdict["message"]]), *quoted_stderr(verdict)]
        if self.name == self.cases.answerer:
            faults += self.cases.beyond_cases(verdicts)
        if faults:
            pytest.fail("\n".join(faults), pytrace=False)
        elif verdict and verdict["status"] == "known":
            pytest.xfail(verdict["message"])
        elif verdict and verdict["status"] != "passed":
            pytest.skip(verdict["message"])

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        # pytest would parse this file's source for each of thousands of known failures.
        return str(excinfo.value) if excinfo.errisinstance(pytest.fail.Exception) else super().repr_failure(excinfo)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.name
