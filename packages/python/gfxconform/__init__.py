"""Judge a Python parser of AMD GPU code objects and offload bundles, or ask gfxconform's own inspector."""

from ._adapter import Adapter, FileRequest, IdRequest, PickRequest, RunsRequest, payload
from ._binary import Error, binary
from ._commands import InspectedFile, check, id, inspect
from ._conformance import Conformance
from ._tables import PATTERNS, PROCESSORS
from .types import Check, IdOutcome, IdOutcomeReply, OutcomeReply, Processor

__all__ = [
    "PATTERNS",
    "PROCESSORS",
    "Adapter",
    "Check",
    "Conformance",
    "Error",
    "FileRequest",
    "IdOutcome",
    "IdOutcomeReply",
    "IdRequest",
    "InspectedFile",
    "OutcomeReply",
    "PickRequest",
    "Processor",
    "RunsRequest",
    "binary",
    "check",
    "id",
    "inspect",
    "payload",
]
