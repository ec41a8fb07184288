"""The in-tree inspector's commands, with typed results."""

from __future__ import annotations

from collections.abc import Sequence
from typing import cast

from ._binary import Options, StrPath, run
from .types import Check, Form, IdOutcome, Outcome


class _Located(Outcome):
    path: str


class InspectedFile(_Located, total=False):
    """The outcome of a file on disk, or of a `member` of the package there."""

    member: str


def inspect(
    *paths: StrPath,
    targets: str | Sequence[str] | None = None,
    device: str | None = None,
    kernels: bool = True,
    full: bool = False,
    shallow: bool = False,
) -> list[InspectedFile]:
    """What files, folders and packages hold. Damage is a `status`; a path that cannot be read raises `Error`."""
    options: Options = {"json": True, "target": targets, "device": device, "no-kernels": not kernels, "full": full}
    return run("inspect", {**options, "shallow": shallow}, paths).results()


def check(
    *paths: StrPath,
    devices: str | Sequence[str] | None = None,
    rocm: str | None = None,
    max_code_object_version: int | None = None,
    jit: bool = True,
    each_path: bool = False,
    baseline: StrPath | None = None,
) -> Check:
    """Whether a release has code for each device, as `passed`; without devices, which GPUs it `serves`."""
    options: Options = {
        "json": True,
        "device": devices,
        "rocm": rocm,
        "max-code-object-version": max_code_object_version,
        "no-jit": not jit,
        "each-path": each_path,
        "baseline": baseline,
    }
    return cast(Check, run("check", options, paths).results()[0])


def id(text: str, *, form: Form | None = None) -> IdOutcome:
    """What a target ID, a note target or an entry ID means. A bad one is not `valid`, and `findings` says why."""
    return cast(IdOutcome, run("id", {"json": True, "as": form}, [text]).results()[0])
