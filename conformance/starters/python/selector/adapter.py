from __future__ import annotations

from example import rank, select  # Import your own selector here.
from gfxconform import Adapter, PickRequest, RunsRequest


def pick(request: PickRequest) -> bytes | None:
    return select(request.data, request.device)


def runs(request: RunsRequest) -> bool:
    return rank("target", request.target, request.device) > 0


# Keep the claim, and the function, for each question that your code answers.
adapter = Adapter("selector,runs", pick=pick, runs=runs)
