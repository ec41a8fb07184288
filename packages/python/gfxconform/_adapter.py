"""A parser's functions behind the stream protocol."""

from __future__ import annotations

import faulthandler
import functools
import hashlib
import json
import os
import re
import subprocess
import sys
import traceback
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, BinaryIO, Union

from .types import Form, IdOutcomeReply, InspectedObjectReply, OutcomeReply, PickOutcomeReply, RunsOutcomeReply

PROTOCOL = 1
Json = Mapping[str, Any]
Bytes = Union[bytes, bytearray, memoryview]
# A Rust panic, and how a shell reports a command that timed out, is not there, or died of a signal.
CRASH_CODES = {101, 124, 126, 127, *range(129, 193)}


@dataclass(frozen=True)
class FileRequest:
    """A file to inspect. `targets` is empty unless `select` is claimed, and `device` is None unless `device` is."""

    data: bytes
    path: Path
    targets: Sequence[str] = ()
    device: str | None = None


@dataclass(frozen=True)
class IdRequest:
    """An ID to parse."""

    text: str
    form: Form


@dataclass(frozen=True)
class PickRequest:
    """A file with one bundle, and the target ID of the device that is to load from it."""

    data: bytes
    path: Path
    device: str


@dataclass(frozen=True)
class RunsRequest:
    """The target IDs of some code and of a device. Both are valid."""

    target: str
    device: str


def payload(data: Bytes) -> InspectedObjectReply:
    """The fields of the claim `payload`, for an entry with these bytes."""
    return {"size": len(data), "sha256": hashlib.sha256(data).hexdigest()}


class Adapter:
    """A profile or other claims, as in `--claims`, and a function for each operation that they have.

    An exception from a function is a refusal of its input, with its text as the `message`, unless it is about a missing
    module, an undefined name or a child process that crashed. An ID for which `parse` returns is valid, unless it says
    otherwise. `pick` may return the payload or None, and `runs` a bool. Whatever they print goes to standard error, and
    is shown if the case fails. `processors` is as in `--processors`.
    """

    def __init__(
        self,
        claims: str | Sequence[str],
        *,
        inspect: Callable[[FileRequest], OutcomeReply] | None = None,
        parse: Callable[[IdRequest], IdOutcomeReply] | None = None,
        pick: Callable[[PickRequest], Bytes | PickOutcomeReply | None] | None = None,
        runs: Callable[[RunsRequest], bool | RunsOutcomeReply] | None = None,
        processors: str | Sequence[str] = (),
        name: str | None = None,
        version: str = "",
    ) -> None:
        self._scope = {"claims": _words(claims), "processors": _words(processors)}
        self._inspect, self._parse, self._pick, self._runs = inspect, parse, pick, runs
        self._name, self._version = name, version

    def serve(self) -> None:
        """Answers requests on standard input until it ends."""
        requests, replies = take_standard_streams()
        for line in filter(bytes.strip, requests):
            request = json.loads(line)
            # The requests of an export have an ID, which `run --answers` wants back.
            label = {"id": request["id"]} if "id" in request else {}
            try:
                text = json.dumps({**self._answer(request), **label})
            except Exception as error:  # noqa: BLE001 - to die of it would pass for a refusal
                text = json.dumps({"adapter_error": f"{type(error).__name__}: {error}", **label})
            sys.stderr.flush()
            replies.write(text.encode() + b"\n")
            replies.flush()

    def _answer(self, request: Json) -> Json:
        if request["op"] == "hello":
            name = self._name or Path(sys.argv[0]).name
            return {"protocol": PROTOCOL, "name": name, "version": self._version, **self._scope}
        if request["op"] == "parse" and self._parse:
            return {"valid": True, **_call(self._parse, IdRequest(request["text"], request["form"]), {"valid": False})}
        if request["op"] == "inspect" and self._inspect:
            path = Path(request["path"])
            file = FileRequest(path.read_bytes(), path, request["targets"], request["device"])
            return _call(self._inspect, file, {"status": "malformed", "objects": []})
        if request["op"] == "pick" and self._pick:
            path = Path(request["path"])
            bundle = PickRequest(path.read_bytes(), path, request["device"])
            return _call(self._pick, bundle, {"sha256": None}, _picked)
        if request["op"] == "runs" and self._runs:
            return _call(self._runs, RunsRequest(request["target"], request["device"]), {"runs": None}, _verdict)
        raise TypeError(f"the adapter has no `{request['op']}` function, which its claims need")


def _words(words: str | Sequence[str]) -> list[str]:
    return [word.strip() for word in words.split(",")] if isinstance(words, str) else list(words)


def _outcome(result: object) -> Json:
    if not isinstance(result, Mapping):
        raise TypeError(f"the adapter returned {type(result).__name__}, and a reply is a dict")
    return result


def _picked(result: object) -> Json:
    if isinstance(result, (bytes, bytearray, memoryview)):
        return {"sha256": payload(result)["sha256"]}
    return {"sha256": None} if result is None else _outcome(result)


def _verdict(result: object) -> Json:
    return {"runs": result} if isinstance(result, bool) else _outcome(result)


def _call(
    function: Callable[[Any], object], request: object, refusal: Json, reply_of: Callable[[object], Json] = _outcome
) -> Json:
    try:
        result = function(request)
    except (Exception, SystemExit) as error:  # noqa: BLE001 - nearly any exception is a refusal
        parser_frames = error.__traceback__ and error.__traceback__.tb_next
        traceback.print_exception(type(error), error, parser_frames)
        if breakage := _breakage(error):
            raise breakage from None
        # An exception may quote bytes of its input that are no text.
        return {**refusal, "message": f"{type(error).__name__}: {error}".encode(errors="replace").decode()}
    return reply_of(result)


def _breakage(error: BaseException | None) -> Exception | None:
    """The exception, or the one that it was raised from, that says nothing about the input."""
    seen = set()
    while error is not None and id(error) not in seen:
        seen.add(id(error))
        if isinstance(error, (ImportError, NameError, subprocess.TimeoutExpired)):
            return error
        if isinstance(error, AttributeError) and re.match("(partially initialized )?module '", str(error)):
            return error
        if isinstance(error, subprocess.CalledProcessError) and (
            error.returncode < 0 or error.returncode in CRASH_CODES
        ):
            return error
        error = error.__cause__
    return None


@functools.cache
def take_standard_streams() -> tuple[BinaryIO, BinaryIO]:
    """Keeps them for the protocol. It moves the descriptors, so that C code and child processes miss them too."""
    streams = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    with open(os.devnull, "rb") as nothing:
        os.dup2(nothing.fileno(), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    faulthandler.enable()
    return streams
