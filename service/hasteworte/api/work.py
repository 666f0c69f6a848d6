"""Runs the rules for a route, without holding up other requests."""

import time
from collections.abc import Callable, Iterable
from typing import Any

from anyio import CapacityLimiter, to_thread
from anyio.lowlevel import RunVar
from fastapi import Response
from pydantic_core import to_json

from hasteworte import budget
from hasteworte.german.analyser import default_analyser

# Up to here the work is over sooner than a thread could take it.
_NEW_LETTERS = 40
_TEXTS = 120
_LETTERS = 2_000
_threads: RunVar[CapacityLimiter] = RunVar("threads")


def json_response(content: Any) -> Response:
    """Spares FastAPI checking a reply that is valid by construction."""
    return Response(to_json(content), media_type="application/json")


def is_small(texts: Iterable[str]) -> bool:
    analyser, texts = default_analyser(), list(texts)
    if len(texts) > _TEXTS or sum(map(len, texts)) > _LETTERS:
        return False
    stored, known = analyser.outlines.get, analyser.answers
    new = [text for text in texts if not stored(text) and text not in known]
    return (
        sum(map(len, new)) <= _NEW_LETTERS and max(map(len, texts), default=0) <= 2 * _NEW_LETTERS
    )


async def reply(work: Callable[[], Any], *, small: bool) -> Response:
    if small:
        return json_response(work())
    # The wait for a thread counts too, or a queue of costly requests would grow without end.
    until = time.monotonic() + budget.SECONDS

    def in_time() -> Response:
        budget.deadline.set(until)
        return json_response(work())

    if _threads.get(None) is None:
        _threads.set(CapacityLimiter(4))
    return await to_thread.run_sync(in_time, limiter=_threads.get())
