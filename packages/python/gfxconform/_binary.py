"""Finding and running the command."""

from __future__ import annotations

import json
import os
import shutil
import subprocess
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Union

StrPath = Union[str, "os.PathLike[str]"]
# None and False leave an option out. The words of a list are joined by commas, and a list of paths repeats its option.
Options = Mapping[str, Union[None, bool, int, StrPath, Sequence[str], Sequence[Path]]]


class Error(Exception):
    """The job could not be done. `partial` has the results that the command gave all the same."""

    def __init__(self, message: str, partial: Sequence[Any] = ()) -> None:
        super().__init__(message)
        self.partial = partial


@dataclass(frozen=True)
class Finished:
    code: int
    lines: list[Any]
    stderr: str

    def results(self) -> list[Any]:
        """Exit code 1 is a verdict, which the results hold too."""
        if self.code not in (0, 1):
            raise Error(self.stderr or f"gfxconform ended with status {self.code}", self.lines)
        return self.lines


def binary() -> str:
    """The path of the command: `$GFXCONFORM`, or else the one that was installed with this package."""
    if chosen := os.environ.get("GFXCONFORM"):
        return chosen
    # Scripts lie beside the package after `pip install --target`, and else at most three folders above it.
    folders = [above / name for above in list(Path(__file__).parents)[1:5] for name in ("bin", "Scripts")]
    found = shutil.which("gfxconform", path=os.pathsep.join([*map(str, folders), *os.get_exec_path()]))
    if found is None:
        raise Error("the gfxconform command is not installed; install the wheel again, or set GFXCONFORM")
    return found


def run(command: str, options: Options, operands: Sequence[StrPath], env: Mapping[str, str] | None = None) -> Finished:
    """Runs a subcommand that prints JSON lines. No value and no operand is ever read as an option."""
    words = [binary(), command]
    for name, value in options.items():
        if value is True:
            words.append(f"--{name}")
        elif isinstance(value, os.PathLike):
            words.append(f"--{name}={os.fspath(value)}")
        elif isinstance(value, (str, int)):
            words += [] if value is False else [f"--{name}={value}"]
        elif value and isinstance(value[0], Path):
            words += [f"--{name}={path}" for path in value]
        elif value is not None:
            words.append(f"--{name}={','.join(map(str, value))}")
    words += ["--", *(os.fspath(operand) for operand in operands)]
    done = subprocess.run(words, stdin=subprocess.DEVNULL, capture_output=True, env=env, check=False)
    # What follows the last newline is nothing, or a line that a signal cut short.
    lines = [json.loads(line) for line in done.stdout.split(b"\n")[:-1]]
    return Finished(done.returncode, lines, done.stderr.decode(errors="replace").strip())
