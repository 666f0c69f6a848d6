"""Runs the rules for a route, without holding up other requests."""

import time
from collections.abc import Callable, Sequence
from typing import Any

from anyio import CapacityLimiter, to_thread
from anyio.lowlevel import RunVar
from fastapi import Response
from pydantic_core import to_json

from hasteworte import budget

# Most requests are over sooner than a thread could take them.
_PROMPT_SECONDS = 0.004
_TEXTS = 300
_LETTERS = 60  # of one text, as its analysis is not interrupted
_threads: RunVar[CapacityLimiter] = RunVar("threads")


def json_response(content: Any) -> Response:
    """Spares FastAPI checking a reply that is valid by construction."""
    return Response(to_json(content), media_type="application/json")


def is_small(texts: Sequence[str]) -> bool:
    return len(texts) <= _TEXTS and max(map(len, texts), default=0) <= _LETTERS


async def reply(work: Callable[[], Any], *, small: bool) -> Response:
    """A small request is tried on the event loop; what that analyses is cached for the thread."""
    # The wait for a thread counts too, or a queue of costly requests would grow without end.
    began = time.monotonic()
    if small:
        try:
            return json_response(budget.within(began + _PROMPT_SECONDS, work))
        except budget.TooCostlyError:
            pass

    def in_time() -> Response:
        return json_response(budget.within(began + budget.SECONDS, work))

    if _threads.get(None) is None:
        _threads.set(CapacityLimiter(4))
    return await to_thread.run_sync(in_time, limiter=_threads.get())
